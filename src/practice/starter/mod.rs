//! Programs for the judge, with the one function left to write.

pub mod clues;
mod language;
mod standalone;

pub use language::{Build, CodeLanguage, JAVA_COMPILER, Tool, quoted};

use regex::Captures;
use rust_embed::RustEmbed;

use super::{Practice, Sentence};
use crate::notation::kinds::{Kind, with_kind};
use crate::notation::pattern;
use crate::wording::{Words, capitalised, say};
use language::Naming;

/// A starter shows the function's own prints only for this many puzzles of a run. Printing each cell of every
/// puzzle would take many seconds.
const LOUD_PUZZLES: usize = 20;

/// | Template | Holds |
/// |---|---|
/// | `starter.ENDING`, `standalone.ENDING` | the program around the line `PUZZLE_PART` |
/// | `KIND.ENDING`, or `any.ENDING` in a language without types | that part: the blank function, and what calls it |
/// | `solved/KIND.ENDING` | what takes the blank function's place. `NOTE(name)` is the message `solved-KIND-name` |
#[derive(RustEmbed)]
#[folder = "assets/starters"]
struct Templates;

/// A puzzle as a programming task.
pub(super) struct Assignment {
    /// The word that names the function: `valid` gives `isValid` or `is_valid`.
    pub adjective: &'static str,
    pub parameter: &'static str,
    /// A regex for what people call the puzzle in a file's name, in any language.
    pub in_names: &'static str,
    pub rule: Sentence,
    /// Describes the function's input and output.
    pub shape: Sentence,
}

/// What tests a starter.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tester {
    Judge,
    Itself,
}

/// What stands in a starter's function.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Body {
    Blank,
    Solved,
}

pub struct Starter<'a> {
    pub kind: Kind,
    pub language: &'a CodeLanguage,
    pub tester: Tester,
    pub body: Body,
    /// The file name that the starter's opening comment uses in its commands.
    pub file: &'a str,
}

impl Starter<'_> {
    /// `None` if the language has no such starter.
    pub fn text(&self, words: &Words) -> Option<String> {
        let Self { kind, language, .. } = *self;
        let task = with_kind!(kind, |P| P::TASK);
        let frame = template(if self.tester == Tester::Judge { "starter" } else { "standalone" }, language)?;
        let mut code =
            filled(&frame.replace("PUZZLE_PART\n", &self.puzzle_part(words)?), &task, language, words);
        if self.tester == Tester::Itself {
            code = standalone::filled(&code, kind, language, words);
        }
        Some(format!("{}\n\n{code}", textwrap::indent(&self.comment(&task, words), language.comment)))
    }

    fn puzzle_part(&self, words: &Words) -> Option<String> {
        let kind = self.kind.name();
        let blank = template(kind, self.language).or_else(|| template("any", self.language))?;
        if self.body == Body::Blank {
            return Some(blank);
        }
        let solution = template(&format!("solved/{kind}"), self.language)?;
        let note = |name: &Captures| words.catalogue.get(&format!("solved-{kind}-{}", &name[1]));
        let plumbing = pattern!(r"(?s)\n\n+[ #/]*PLUMBING.*").find(&blank)?.as_str();
        Some(pattern!(r"NOTE\((\w+)\)").replace_all(solution.trim_end(), note).into_owned() + plumbing)
    }

    /// The task, and the commands that test the program.
    fn comment(&self, task: &Assignment, words: &Words) -> String {
        let paragraph = |text: String| textwrap::fill(&text, 96);
        let instruction = |text, command: &str| format!("{}\n    {command}", paragraph(text));
        let judging = &format!("rulebench judge {} {}", self.kind.name(), quoted(self.file));
        let direct = &self.language.direct_command(self.file);

        let mut paragraphs = vec![paragraph((task.rule)(words)), paragraph((task.shape)(words))];
        paragraphs.push(match (self.tester, self.body) {
            (Tester::Judge, Body::Blank) => instruction(say!(words, "starter-usage"), judging),
            (Tester::Judge, Body::Solved) => instruction(say!(words, "solved-usage"), judging),
            (Tester::Itself, Body::Blank) => instruction(say!(words, "standalone-usage"), direct),
            (Tester::Itself, Body::Solved) => instruction(say!(words, "solved-standalone-usage"), direct),
        });
        if self.tester == Tester::Itself {
            paragraphs.push(instruction(say!(words, "standalone-judge"), judging));
        }
        if self.language.makes_executables() {
            paragraphs.push(instruction(say!(words, "starter-building"), direct));
        }
        paragraphs.join("\n\n")
    }
}

fn filled(template: &str, task: &Assignment, language: &CodeLanguage, words: &Words) -> String {
    let function = match language.naming {
        Naming::CamelCase => format!("is{}", capitalised(task.adjective)),
        Naming::SnakeCase => format!("is_{}", task.adjective),
    };
    template
        .replace("FUNCTION", &function)
        .replace("PARAMETER", task.parameter)
        .replace("LOUD_PUZZLES", &LOUD_PUZZLES.to_string())
        .replace("REDIRECTION", &say!(words, "starter-redirection"))
        .replace("SILENCE", &say!(words, "starter-silence"))
        .replace("YOUR_CODE", &say!(words, "starter-your-code"))
        .replace("NOT_JUDGED", &say!(words, "starter-not-judged"))
        .replace("PLUMBING", &say!(words, "starter-plumbing"))
}

/// A puzzle's JSON as a short line for a test. Rows of single characters become strings, which code splits again.
pub fn test_line(kind: Kind, json: &str, language: Option<&CodeLanguage>) -> String {
    let name = with_kind!(kind, |P| P::TASK.parameter);
    let has_characters = json.starts_with(r#"[[""#);
    let strings = has_characters.then(|| json[1..json.len() - 1].replace(r#"",""#, "").replace("],[", ","));
    match (language, strings) {
        (Some(&CodeLanguage::PYTHON), Some(rows)) => format!("{name} = [list(row) for row in {rows}]"),
        (Some(&CodeLanguage::PYTHON), None) => format!("{name} = {json}"),
        (Some(&CodeLanguage::JAVASCRIPT), Some(rows)) => {
            format!("const {name} = {rows}.map((row) => [...row]);")
        }
        (Some(&CodeLanguage::JAVASCRIPT), None) => format!("const {name} = {json};"),
        (_, strings) => strings.unwrap_or_else(|| json.into()),
    }
}

fn template(name: &str, language: &CodeLanguage) -> Option<String> {
    let file = Templates::get(&format!("{name}.{}", language.endings[0]))?;
    // Git may have given the template Windows line ends.
    Some(String::from_utf8_lossy(&file.data).replace('\r', ""))
}
