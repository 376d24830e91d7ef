//! What a standalone starter carries: puzzles with their answers, and the judge's words.

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use serde_json::json;

use super::CodeLanguage;
use crate::notation::kinds::{Kind, with_kind};
use crate::practice::Practice;
use crate::practice::judge::{Grade, last_line, selection, wrong_answer};
use crate::wording::{Words, say};

/// The longest that the function may take for one puzzle.
const SECONDS: usize = 5;
const PACKED_WIDTH: usize = 120;
const BEST_COMPRESSION: u8 = 10;

/// Fills in what a template `standalone.ENDING` has left open. The packed text comes last, as it may spell any word.
pub fn filled(template: &str, kind: Kind, language: &CodeLanguage, words: &Words) -> String {
    let tests = with_kind!(kind, |P| tests::<P>(words));
    template
        .replace("SELF_TEST", &say!(words, "standalone-test"))
        .replace("OWN_PRINTS", &say!(words, "standalone-prints"))
        .replace("NO_INPUT", &say!(words, "standalone-no-input"))
        .replace("OWN_THREAD", &say!(words, "standalone-thread"))
        .replace("LAST_RESORT", &say!(words, "standalone-last-resort"))
        .replace("MUTING", &say!(words, "standalone-muting"))
        .replace("PUTTING_BACK", &say!(words, "standalone-putting-back"))
        .replace("PACKING", &say!(words, "standalone-packing"))
        .replace("SECONDS", &SECONDS.to_string())
        .replace("SENTENCES", &sentences(words, language, tests.len()))
        .replace("PACKED_TEXT", &packed(&tests.join("\n")))
}

/// A line for each puzzle: its JSON, the right answer, and what to say about a wrong answer, separated by
/// tabs.
fn tests<P: Practice>(words: &Words) -> Vec<String> {
    let test = |case: &P::Case| {
        let right = P::answer(case);
        format!("{}\t{right}\t{}", P::json(case), wrong_answer(words, &P::from_case(case).into(), right))
    };
    selection::<P>().iter().map(test).collect()
}

/// The text as zlib in Base64, which Python and Node.js can unpack with their standard libraries.
fn packed(text: &str) -> String {
    let compressed = miniz_oxide::deflate::compress_to_vec_zlib(text.as_bytes(), BEST_COMPRESSION);
    textwrap::fill(&BASE64_STANDARD.encode(compressed), PACKED_WIDTH)
}

/// The starter's messages, as an object that is valid in both Python and JavaScript. A fault has a sentence
/// and a last line, and `{}` stands for the function's result.
fn sentences(words: &Words, language: &CodeLanguage, count: usize) -> String {
    let nothing = if *language == CodeLanguage::PYTHON { "None" } else { "undefined" };
    let failed = |outcome: String| last_line(words, Grade::Failed, &outcome);
    let sentences = json!({
        "printed": say!(words, "judge-errors"),
        "passed": last_line(words, Grade::Passed, &say!(words, "outcome-passed", count = count)),
        "wrong": failed(say!(words, "outcome-wrong")),
        "state": [say!(words, "standalone-state"), failed(say!(words, "outcome-wrong"))],
        "crash": [say!(words, "standalone-crash"), failed(say!(words, "outcome-crash"))],
        "timeout": [say!(words, "judge-timeout", seconds = SECONDS), failed(say!(words, "outcome-timeout"))],
        "nothing": [say!(words, "judge-no-return", line = nothing), failed(say!(words, "outcome-no-return"))],
        "other": [say!(words, "judge-no-answer", line = "{}"), failed(say!(words, "outcome-no-answer"))],
    });
    format!("{sentences:#}")
}
