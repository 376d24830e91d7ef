//! The state folder: each tab's autosave, the settings, backups, typed texts and the list of presenters.
//! `docs/formats.md` describes its files.

pub mod autosave;
pub mod backups;
pub mod presenters;
mod records;
mod settings;
pub mod typed_texts;

use std::collections::HashSet;
use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use etcetera::BaseStrategy;
use serde::{Deserialize, Serialize};

use super::files::{self, Source};
use crate::app::documents::{Document, Editor, Piece, Shelf, StoredFile, Work};
use crate::notation::kinds::{Kind, PerKind, Puzzle};
use crate::wording::{Words, full_name, say};
use backups::Backups;
use presenters::Presenters;
use records::Records;
use typed_texts::TypedTexts;

const VERSION: u32 = 4;

#[derive(Serialize, Deserialize)]
struct TabFile {
    version: u32,
    #[serde(flatten)]
    present: Piece,
    replaced: Vec<Replaced>,
}

#[derive(Serialize, Deserialize)]
#[serde(untagged)]
enum Replaced {
    Piece(Arc<Piece>),
    /// Version 1 kept single puzzles, without their files.
    Puzzle(Arc<str>),
}

impl Replaced {
    fn piece(self) -> Piece {
        match self {
            Self::Piece(piece) => Arc::unwrap_or_clone(piece),
            Self::Puzzle(puzzles) => Piece { page: 1, count: 1, puzzles: Some(puzzles), ..Piece::default() },
        }
    }
}

enum Stored {
    Nothing,
    /// The present piece, and the shelf.
    Work(Piece, Vec<Piece>),
    /// The file could not be read, and has been renamed to this path.
    SetAside(PathBuf),
}

/// What this copy of the program knows about a tab's file, which other copies may write too.
#[derive(Default)]
struct Known {
    /// The checksum of the file as this copy last read or wrote it.
    checksum: Option<u32>,
    /// The checksums of all the pieces that this copy has held.
    own: HashSet<u32>,
    /// The work of other copies, which this copy's writes must preserve. The first piece was on their tab.
    foreign: Vec<Piece>,
}

pub struct StateFolder {
    /// `None` where the user has no home folder.
    folder: Option<PathBuf>,
    tabs: PerKind<Known>,
    /// The settings as this copy of the program last read or wrote them.
    preferences: toml::Table,
    pub presenters: Presenters,
    pub typed_texts: TypedTexts,
}

impl StateFolder {
    pub fn of_user() -> Self {
        let base = etcetera::choose_base_strategy().ok();
        Self::new(base.map(|base| base.state_dir().unwrap_or_else(|| base.data_dir()).join("rulebench")))
    }

    pub fn new(folder: Option<PathBuf>) -> Self {
        Self {
            presenters: Presenters::new(folder.clone()),
            typed_texts: TypedTexts::new(records(&folder, "typed")),
            folder,
            tabs: PerKind::default(),
            preferences: toml::Table::new(),
        }
    }

    pub fn backups(&self) -> Backups {
        Backups::new(records(&self.folder, "backups"))
    }

    /// Creates or removes the marker file that tells the next start of work that only `:bring-back` can
    /// reach.
    pub fn mark_unfinished(&self, is_unfinished: bool) -> io::Result<()> {
        let sign = self.folder.as_ref().ok_or(ErrorKind::NotFound)?.join("unfinished");
        if is_unfinished { File::create(sign).map(drop) } else { fs::remove_file(sign) }
    }

    /// Whether the last run has left the marker of `mark_unfinished`. This also removes it.
    pub fn take_unfinished(&self) -> bool {
        self.mark_unfinished(false).is_ok()
    }

    fn path(&self, name: &str) -> io::Result<PathBuf> {
        Ok(self.folder.as_ref().ok_or(ErrorKind::NotFound)?.join(name).with_extension("toml"))
    }

    /// What a tab's file holds, unless this copy has seen the file as it is now.
    fn read(&mut self, kind: Kind) -> io::Result<Stored> {
        let path = self.path(kind.name())?;
        let text = match files::ensure_ordinary(&path).and_then(|()| fs::read_to_string(&path)) {
            Err(_) if !path.exists() => return Ok(Stored::Nothing),
            text => text.unwrap_or_default(),
        };
        let checksum = Some(files::checksum(&text));
        if checksum == self.tabs[kind].checksum {
            return Ok(Stored::Nothing);
        }
        let Some(file) =
            toml::from_str::<TabFile>(&text).ok().filter(|it| (1..=VERSION).contains(&it.version))
        else {
            return set_aside(&path).map(Stored::SetAside);
        };
        self.tabs[kind].checksum = checksum;
        Ok(Stored::Work(file.present, file.replaced.into_iter().map(Replaced::piece).collect()))
    }

    /// The tab as it was left, or else with its example. What went wrong is added to `warnings`.
    pub fn load(&mut self, words: &Words, kind: Kind, warnings: &mut Vec<String>) -> Editor {
        let example = || Document::of(Puzzle::example(kind));
        let mut start_afresh = |aside: Option<PathBuf>| {
            let warning = |path: PathBuf| {
                say!(words, "autosave-set-aside", tab = words.tab(kind), file = full_name(&path))
            };
            warnings.extend(aside.map(warning));
            Editor::new(example(), Shelf::default())
        };
        let (present, mut shelf) = match self.read(kind) {
            Ok(Stored::Work(present, shelf)) => (present, Shelf::new(shelf)),
            Ok(Stored::SetAside(path)) => return start_afresh(Some(path)),
            // If the folder is at fault, the first write will say so.
            Ok(Stored::Nothing) | Err(_) => return start_afresh(None),
        };
        self.tabs[kind].own.extend(shelf.pieces().iter().map(Arc::as_ref).chain([&present]).map(checksum));
        let document = match present.needed_file() {
            None => match present.document(words, kind) {
                Ok(document) => document,
                Err(_) => return start_afresh(self.path(kind.name()).and_then(|path| set_aside(&path)).ok()),
            },
            Some(file) => read_again(words, kind, file, present.page).unwrap_or_else(|error| {
                warnings.push(say!(
                    words,
                    "file-not-restored",
                    reason = error.to_string(),
                    tab = words.tab(kind)
                ));
                shelf.put(present.clone());
                example()
            }),
        };
        Editor::new(document, shelf)
    }

    /// Writes a tab's file. Work that another copy of the program has left in it goes on the shelf.
    pub fn save(&mut self, work: &Work) -> io::Result<()> {
        let kind = work.pages.kind();
        let present = Piece::new(&work.pages, work.page, work.file.clone());
        let _lock = self.lock()?;
        if let Stored::Work(theirs, their_shelf) = self.read(kind)? {
            let known = &mut self.tabs[kind];
            let unknown = their_shelf.into_iter().filter(|piece| !known.own.contains(&checksum(piece)));
            known.foreign = [theirs].into_iter().chain(unknown).collect();
        }
        let known = &mut self.tabs[kind];
        let mut shelf = work.shelf.clone();
        work.in_steps.iter().for_each(|(step, puzzle)| shelf.put(Piece::of_step(step.clone(), puzzle)));
        known.own.extend(shelf.pieces().iter().map(Arc::as_ref).chain([&present]).map(checksum));
        let (present, foreign) = match known.foreign.split_first() {
            // A lesson's window must not take the tab from the window in which it is being edited.
            Some((theirs, rest)) if !work.is_document_changed => (theirs.clone(), rest),
            _ => (present, &known.foreign[..]),
        };
        foreign.iter().rev().for_each(|piece| shelf.put(piece.clone()));

        let file = TabFile {
            version: VERSION,
            present,
            replaced: shelf.pieces().iter().cloned().map(Replaced::Piece).collect(),
        };
        let text = toml::to_string_pretty(&file).map_err(io::Error::other)?;
        files::write(&self.path(kind.name())?, &text)?;
        self.tabs[kind].checksum = Some(files::checksum(&text));
        Ok(())
    }

    /// Keeps other copies from writing between this one's reading and writing, until the file is dropped.
    fn lock(&self) -> io::Result<File> {
        files::locked(&self.folder.as_ref().ok_or(ErrorKind::NotFound)?.join("lock"))
    }
}

fn records(folder: &Option<PathBuf>, name: &str) -> Records {
    Records(folder.as_ref().map(|folder| folder.join(name)))
}

fn read_again(words: &Words, kind: Kind, file: &StoredFile, page: usize) -> anyhow::Result<Document> {
    let path = Path::new(&file.path);
    let mut document = Source::read_file(words, path)?.document(words, kind, Some(path), &file.options)?;
    document.turn_to(page.saturating_sub(1));
    Ok(document)
}

fn checksum(piece: &Piece) -> u32 {
    files::checksum(piece.identity())
}

fn set_aside(path: &Path) -> io::Result<PathBuf> {
    let mut names = (1..).map(|nth| path.with_extension(format!("unreadable-{nth}.toml")));
    let aside = names.find(|name| !name.exists()).ok_or(ErrorKind::AlreadyExists)?;
    fs::rename(path, &aside).map(|()| aside)
}
