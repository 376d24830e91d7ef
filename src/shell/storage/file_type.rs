//! What a file's ending promises, so that nothing else is written under it.

use std::path::Path;

use anyhow::{Result, bail, ensure};

use crate::notation::kinds::Kind;
use crate::notation::{self, Form};
use crate::practice::starter::CodeLanguage;
use crate::wording::{Words, say, short_name};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileType {
    /// A form of puzzles that other programs read.
    Puzzles(Form),
    Text,
    Lesson,
    Picture,
    Handout,
    Program(&'static CodeLanguage),
    // Rulebench creates no files of the types below.
    Bitmap,
    Pdf,
    Document,
    Spreadsheet,
    Markup,
}

/// What is to be written.
#[derive(Clone, Copy)]
pub enum Product {
    Puzzles { kind: Kind, count: usize },
    Lesson,
    Picture,
    Handout,
    Program(&'static CodeLanguage),
}

impl FileType {
    /// `None` for an ending that promises nothing.
    pub fn of(path: &Path) -> Option<Self> {
        let ending = path.extension()?.to_str()?.to_ascii_lowercase();
        Some(match ending.as_str() {
            _ if Form::of(path) != Form::Own => Self::Puzzles(Form::of(path)),
            "txt" => Self::Text,
            "toml" => Self::Lesson,
            "svg" => Self::Picture,
            "html" | "htm" => Self::Handout,
            "png" | "jpg" | "jpeg" | "gif" | "webp" | "bmp" | "tif" | "tiff" | "svgz" => Self::Bitmap,
            "pdf" | "ps" | "eps" => Self::Pdf,
            "docx" | "doc" | "odt" | "rtf" | "pptx" | "ppt" | "odp" | "odg" | "tex" => Self::Document,
            "xlsx" | "xls" | "ods" | "tsv" => Self::Spreadsheet,
            "xml" | "yaml" | "yml" => Self::Markup,
            other => Self::Program(CodeLanguage::ALL.into_iter().find(|it| it.endings.contains(&other))?),
        })
    }
}

impl Product {
    /// The product's name in words, and the file ending that fits it.
    fn describe(self, words: &Words) -> (String, &'static str) {
        match self {
            Self::Puzzles { kind, .. } => (say!(words, "product-puzzles", tab = words.tab(kind)), "txt"),
            Self::Lesson => (say!(words, "product-lesson"), "toml"),
            Self::Picture => (say!(words, "product-picture"), "svg"),
            Self::Handout => (say!(words, "product-handout"), "html"),
            Self::Program(language) => {
                (say!(words, "product-program", language = language.title), language.endings[0])
            }
        }
    }

    /// Refuses a file name whose ending promises something else. The error says what to do instead.
    pub fn ensure_fits(self, words: &Words, path: &Path) -> Result<()> {
        let Some(promised) = FileType::of(path) else { return Ok(()) };
        let file = short_name(path);
        match (promised, self) {
            (FileType::Puzzles(form), Self::Puzzles { kind, count }) if notation::has_form(kind, form) => {
                ensure!(
                    count == 1 || form != Form::Rows,
                    say!(words, "type-holds-one", file = file, count = count)
                );
                Ok(())
            }
            (FileType::Program(promised), Self::Program(language)) if promised == language => Ok(()),
            (FileType::Text, Self::Puzzles { .. } | Self::Lesson | Self::Program(_))
            | (FileType::Lesson, Self::Lesson)
            | (FileType::Picture, Self::Picture)
            | (FileType::Handout, Self::Handout) => Ok(()),
            (FileType::Bitmap, _) => bail!(say!(words, "type-convert", file = file, format = "png")),
            (FileType::Pdf, Self::Picture) => bail!(say!(words, "type-convert", file = file, format = "pdf")),
            (FileType::Pdf, _) => bail!(say!(words, "type-pdf", file = file)),
            (FileType::Document, _) => bail!(say!(words, "type-document", file = file)),
            (FileType::Spreadsheet, Self::Puzzles { .. }) => {
                bail!(say!(words, "type-spreadsheet", file = file))
            }
            _ => {
                let (product, ending) = self.describe(words);
                let refusal = say!(words, "type-other", file = file, product = product, ending = ending);
                match promised {
                    FileType::Picture => bail!("{refusal} {}", say!(words, "way-to-picture")),
                    FileType::Handout => bail!("{refusal} {}", say!(words, "way-to-handout")),
                    _ => bail!(refusal),
                }
            }
        }
    }
}
