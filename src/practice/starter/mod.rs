//! Programs for the judge, with the one function left to write.

use super::{Practice, Sentence};
use crate::kinds::{Kind, with_kind};
use crate::wording::{Words, say};

/// A puzzle as a programming task.
pub(super) struct Task {
    /// The function is named after it: `valid` gives `isValid` or `is_valid`.
    pub adjective: &'static str,
    pub parameter: &'static str,
    pub rule: Sentence,
    /// Its input and output.
    pub shape: Sentence,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Script {
    JavaScript,
    Python,
}

impl Script {
    pub const ALL: [Self; 2] = [Self::JavaScript, Self::Python];

    pub fn name(self) -> &'static str {
        match self {
            Self::JavaScript => "javascript",
            Self::Python => "python",
        }
    }
}

pub fn starter(kind: Kind, script: Script, words: &Words) -> String {
    let Task { adjective, parameter, rule, shape } = with_kind!(kind, |P| P::TASK);
    let (template, marker, function, command) = match script {
        Script::JavaScript => (
            include_str!("../../assets/starters/starter.js"),
            "// ",
            format!("is{}{}", adjective[..1].to_uppercase(), &adjective[1..]),
            "node mine.js",
        ),
        Script::Python => (
            include_str!("../../assets/starters/starter.py"),
            "# ",
            format!("is_{adjective}"),
            if cfg!(windows) { "py mine.py" } else { "python3 mine.py" },
        ),
    };
    let comment = |text: String| {
        let filled = textwrap::fill(&text, 96);
        textwrap::indent(&filled, marker)
    };
    let usage =
        say!(words, "starter-usage", command = format!("rulebench judge {} -- {command}", kind.name()));
    template
        .replace("FUNCTION", &function)
        .replace("PARAMETER", parameter)
        .replace("YOUR_CODE", &say!(words, "starter-your-code"))
        .replace("PLUMBING", &say!(words, "starter-plumbing"))
        .replace("TASK", &comment([rule(words), shape(words), usage].join("\n\n")))
}
