//! Programs for the judge, with the one function left to write.

mod language;

pub use language::{CodeLanguage, Interpreter, Tool, quoted};

use rust_embed::RustEmbed;

use super::{Practice, Sentence};
use crate::kinds::{Kind, with_kind};
use crate::wording::{Words, capitalised, say};
use language::Naming;

/// A starter passes on what is printed for so many puzzles of a run. A print for each cell of them all takes many seconds.
const LOUD_PUZZLES: usize = 20;

/// `starter.ENDING` is the program. Where the language has types, `KIND.ENDING` holds the function and reads its input.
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

/// `file` is the name that its comment uses.
pub fn starter(kind: Kind, language: &CodeLanguage, file: &str, words: &Words) -> String {
    let Task { adjective, parameter, rule, shape } = with_kind!(kind, |P| P::TASK);
    let function = match language.naming {
        Naming::CamelCase => format!("is{}", capitalised(adjective)),
        Naming::SnakeCase => format!("is_{adjective}"),
    };
    let commands = textwrap::indent(&language.commands(kind.name(), file), "    ");
    let prose = [rule(words), shape(words), say!(words, "starter-usage")].join("\n\n");
    let task = format!("{}\n{commands}", textwrap::fill(&prose, 96));
    template("starter", language)
        .replace("TYPED_PART", &template(kind.name(), language))
        .replace("START\n", "")
        .replace("FUNCTION", &function)
        .replace("PARAMETER", parameter)
        .replace("LOUD_PUZZLES", &LOUD_PUZZLES.to_string())
        .replace("REDIRECTION", &say!(words, "starter-redirection"))
        .replace("SILENCE", &say!(words, "starter-silence"))
        .replace("YOUR_CODE", &say!(words, "starter-your-code"))
        .replace("PLUMBING", &say!(words, "starter-plumbing"))
        .replace("TASK", &textwrap::indent(&task, language.comment))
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

/// Empty if the language has none of that name.
fn template(name: &str, language: &CodeLanguage) -> String {
    let file = Templates::get(&format!("{name}.{}", language.endings[0]));
    // Git may have given it Windows line ends.
    file.map(|file| String::from_utf8_lossy(&file.data).replace('\r', "")).unwrap_or_default()
}
