//! Programs for the judge, with the one function left to write.

mod language;
mod standalone;

pub use language::{Build, CodeLanguage, JAVA_COMPILER, Tool, quoted};

use rust_embed::RustEmbed;

use super::{Practice, Sentence};
use crate::kinds::{Kind, with_kind};
use crate::wording::{Words, capitalised, say};
use language::Naming;

/// A starter passes on what is printed for so many puzzles of a run. A print for each cell of them all takes many seconds.
const LOUD_PUZZLES: usize = 20;

/// `starter.ENDING` is the program. Where the language has types, `KIND.ENDING` holds the function and reads its input.
/// `standalone.ENDING` takes the place of what follows the line `START`.
#[derive(RustEmbed)]
#[folder = "assets/starters"]
struct Templates;

/// A puzzle as a programming task.
pub(super) struct Task {
    /// The function is named after it: `valid` gives `isValid` or `is_valid`.
    pub adjective: &'static str,
    pub parameter: &'static str,
    pub rule: Sentence,
    /// Its input and output.
    pub shape: Sentence,
}

/// What tests a starter.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tester {
    Judge,
    Itself,
}

/// `file` is the name that its comment uses. `None` if the language has no such starter.
pub fn starter(
    kind: Kind,
    language: &CodeLanguage,
    tester: Tester,
    file: &str,
    words: &Words,
) -> Option<String> {
    let task = with_kind!(kind, |P| P::TASK);
    let frame = template("starter", language)?;
    let (program, start) = frame.split_once("START\n").unwrap_or((&frame, ""));
    let typed_part = template(kind.name(), language).unwrap_or_default();
    let program = program.replace("TYPED_PART", &typed_part);
    let paragraph = |text: String| textwrap::fill(&text, 96);
    let instruction =
        |text, commands: String| format!("{}\n{}", paragraph(text), textwrap::indent(&commands, "    "));
    let mut comment = vec![paragraph((task.rule)(words)), paragraph((task.shape)(words))];
    let judging = format!("rulebench judge {} {}", kind.name(), quoted(file));
    let code = match tester {
        Tester::Judge => {
            comment.push(instruction(say!(words, "starter-usage"), judging));
            if language.makes_executables() {
                comment.push(instruction(say!(words, "starter-building"), language.direct_command(file)));
            }
            filled(&(program + start), &task, language, words)
        }
        Tester::Itself => {
            let code = filled(&(program + &template("standalone", language)?), &task, language, words);
            comment.push(instruction(say!(words, "standalone-usage"), language.direct_command(file)));
            comment.push(instruction(say!(words, "standalone-judge"), judging));
            standalone::filled(&code, kind, language, words)
        }
    };
    Some(format!("{}\n\n{code}", textwrap::indent(&comment.join("\n\n"), language.comment)))
}

fn filled(template: &str, task: &Task, language: &CodeLanguage, words: &Words) -> String {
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
    // Git may have given it Windows line ends.
    Some(String::from_utf8_lossy(&file.data).replace('\r', ""))
}
