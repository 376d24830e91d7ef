//! Whether a lesson's stated verdicts hold, and whether its captions fit the smallest usual window.

use serde_json::json;

use super::Stop;
use super::output::Output;
use crate::notation::lesson::{Step, read};
use crate::shell::files::Source;
use crate::view::{CAPTION_LINES, caption_lines};
use crate::wording::{Language, Words, say};

enum Problem {
    WrongVerdict { expected: bool },
    LongCaption { language: Language, lines: usize },
}

pub(super) fn judge(output: &mut Output, source: &Source) -> Result<(), Stop> {
    let lesson = read(&source.text)?;
    let numbered = (1_usize..).zip(&lesson.steps);
    let found: Vec<_> = numbered
        .flat_map(|(number, step)| problems(step).map(move |problem| (number, step, problem)))
        .collect();
    let json = || {
        let problem = |(number, step, problem): &(usize, &Step, Problem)| {
            let name = if matches!(problem, Problem::WrongVerdict { .. }) {
                "wrong_verdict"
            } else {
                "long_caption"
            };
            json!({ "step": number, "line": step.line, "problem": name })
        };
        json!({ "steps": lesson.steps.len(), "problems": Vec::from_iter(found.iter().map(problem)) })
    };
    output.verdict(found.is_empty(), None, json, |words| {
        say!(words, "lesson-checked", count = lesson.steps.len())
    })?;
    for (number, step, problem) in found.iter().filter(|_| !output.options.json) {
        let (words, file) = (output.words, source.name.as_str());
        output.line(&say!(
            words,
            "step-problem",
            source = file,
            line = step.line,
            step = (*number),
            problem = explain(words, step, problem)
        ))?;
    }
    Ok(())
}

fn problems(step: &Step) -> impl Iterator<Item = Problem> {
    let wrong = step.expect.filter(|&expected| step.puzzle.holds() != Some(expected));
    let mut seen = Vec::new();
    let captions = step.answer.iter().chain([&step.caption]);
    let in_each_language =
        captions.flat_map(|caption| Language::ALL.map(|language| (language, caption.get(language.code()))));
    let long = in_each_language.filter_map(move |(language, text)| {
        let (lines, is_new) = (caption_lines(&text), !seen.contains(&text));
        seen.push(text);
        (is_new && lines > CAPTION_LINES).then_some(Problem::LongCaption { language, lines })
    });
    wrong.map(|expected| Problem::WrongVerdict { expected }).into_iter().chain(long)
}

fn explain(words: &Words, step: &Step, problem: &Problem) -> String {
    let verdict = |holds| words.verdict(step.puzzle.kind(), holds);
    match *problem {
        Problem::WrongVerdict { expected } => {
            let found = step.puzzle.holds().map_or_else(|| say!(words, "unfinished"), verdict);
            say!(words, "wrong-verdict", expected = verdict(expected), found = found)
        }
        Problem::LongCaption { language, lines } => {
            say!(words, "long-caption", language = language.code(), lines = lines, limit = CAPTION_LINES)
        }
    }
}
