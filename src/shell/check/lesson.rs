//! What is wrong with a lesson that loads: its verdicts, its puzzles, and what does not fit the smallest usual window.

use serde_json::json;

use super::Stop;
use super::output::Output;
use crate::app::commands;
use crate::kinds::Kind;
use crate::notation::lesson::{Body, Field, Step, Text};
use crate::notation::{ReadOptions, printable};
use crate::shell::files::Source;
use crate::view::{CAPTION_LINES, caption_lines};
use crate::wording::{Language, Words, say};

struct Problem {
    /// For programs.
    name: &'static str,
    sentence: String,
}

pub(super) fn judge(output: &mut Output, source: &Source) -> Result<(), Stop> {
    let words = output.words;
    let lesson = words.read_lesson(&source.text).map_err(Stop::Unreadable)?;
    let mut found = Vec::new();
    for (number, step) in (1_usize..).zip(&lesson.steps) {
        let mut texts: Vec<_> = Field::ALL.into_iter().filter_map(|field| step.text(field)).collect();
        texts.extend((number == 1).then_some(&lesson.title));
        let problems =
            puzzle_problem(words, step, lesson.version).into_iter().chain(long_captions(words, step));
        let problems = problems.chain(unknown_languages(words, &texts)).chain(unknown_command(words, step));
        found.extend(problems.map(|problem| (number, step.line, problem)));
    }
    let json = || {
        let problems = found
            .iter()
            .map(|(step, line, problem)| json!({ "step": step, "line": line, "problem": problem.name }));
        json!({ "steps": lesson.steps.len(), "problems": Vec::from_iter(problems) })
    };
    output.verdict(found.is_empty(), None, json, |words| {
        say!(words, "lesson-checked", count = lesson.steps.len())
    })?;
    if !output.options.json {
        for (step, line, Problem { sentence, .. }) in found {
            let file = source.name.as_str();
            output.line(&say!(
                words,
                "step-problem",
                source = file,
                line = line,
                step = step,
                problem = sentence
            ))?;
        }
    }
    Ok(())
}

fn puzzle_problem(words: &Words, step: &Step, version: i64) -> Option<Problem> {
    let Body::Puzzle { puzzle, as_written } = &step.body else { return None };
    let verdict = |holds| words.verdict(puzzle.kind(), holds);
    let wrong_verdict = |expected, found: String| {
        ("wrong_verdict", say!(words, "wrong-verdict", expected = verdict(expected), found = found))
    };
    let (name, sentence) = match (puzzle.holds(), step.expect) {
        (Some(holds), Some(expected)) if holds != expected => wrong_verdict(expected, verdict(holds)),
        (Some(_), _) => return None,
        (None, Some(expected)) => {
            wrong_verdict(expected, say!(words, "unfinished") + ": " + &puzzle.explanation(words))
        }
        (None, None) if step.unfinished => return None,
        (None, None) => match kind_of_finished(words, as_written) {
            Some(kind) => ("wrong_tab", say!(words, "wrong-tab", tab = words.tab(kind), name = kind.name())),
            // It had no key to say that this is meant.
            None if version == 1 => return None,
            None => ("unfinished", say!(words, "no-verdict", reason = puzzle.explanation(words))),
        },
    };
    Some(Problem { name, sentence })
}

/// The kind as which a text is a whole puzzle, if there is one.
fn kind_of_finished(words: &Words, text: &str) -> Option<Kind> {
    Kind::ALL.iter().copied().find(|&kind| {
        let pages = words.read(kind, text, &ReadOptions::default());
        pages.is_ok_and(|pages| pages.iter().all(|page| page.puzzle.holds().is_some()))
    })
}

fn long_captions(words: &Words, step: &Step) -> Vec<Problem> {
    let (mut problems, mut seen) = (Vec::new(), Vec::new());
    for caption in step.answer.iter().chain(&step.caption) {
        for language in Language::ALL.map(Language::code) {
            let text = caption.get(language);
            let lines = caption_lines(&text);
            if lines > CAPTION_LINES && !seen.contains(&text) {
                let sentence =
                    say!(words, "long-caption", language = language, lines = lines, limit = CAPTION_LINES);
                problems.push(Problem { name: "long_caption", sentence });
            }
            seen.push(text);
        }
    }
    problems
}

fn unknown_languages(words: &Words, texts: &[&Text]) -> Vec<Problem> {
    let known = Language::ALL.map(Language::code);
    let codes = texts.iter().flat_map(|text| text.languages()).filter(|code| !known.contains(code));
    let sentence = |code| say!(words, "unknown-language", code = printable(code), known = known.join(", "));
    codes.map(|code| Problem { name: "unknown_language", sentence: sentence(code) }).collect()
}

fn unknown_command(words: &Words, step: &Step) -> Option<Problem> {
    let name = step.then.as_deref()?;
    let known = step.puzzle().and_then(|puzzle| commands::own_named(puzzle.kind(), name));
    let sentence = say!(words, "unknown-command", name = name);
    known.is_none().then_some(Problem { name: "unknown_command", sentence })
}
