//! What is wrong with a lesson that loads: its verdicts, its puzzles, and what does not fit the smallest
//! usual window.

use serde_json::json;

use super::Abort;
use super::output::Output;
use super::translations::{KeyedText, Translations, texts_at};
use crate::app::commands;
use crate::app::lesson::{Slide, Window};
use crate::notation::kinds::Kind;
use crate::notation::lesson::{Step, Text, read_lesson};
use crate::notation::{self, ReadOptions, printable};
use crate::shell::complain;
use crate::shell::storage::files::Source;
use crate::view::{CAPTION_LINES, caption_lines};
use crate::wording::{Language, Words, say};

struct Problem {
    /// The problem's name in the JSON output.
    name: &'static str,
    sentence: String,
}

pub(super) fn judge(output: &mut Output, source: &Source) -> Result<(), Abort> {
    let words = output.words;
    let lesson = read_lesson(&source.text).map_err(Abort::Lesson)?;
    let mut found = Vec::new();
    let mut warnings = Vec::new();
    let translations = Translations::of(&lesson);
    for (number, step) in (1_usize..).zip(&lesson.steps) {
        let texts = texts_at(&lesson, number);
        let problems =
            puzzle_problem(words, step, lesson.version).into_iter().chain(long_captions(words, step));
        let problems = problems.chain(unknown_languages(words, &texts)).chain(unknown_command(words, step));
        found.extend(problems.map(|problem| (number, step.line, problem)));
        let doubts =
            missing_translations(words, &texts, &translations).into_iter().chain(further_pages(words, step));
        warnings.extend(doubts.map(|problem| (number, step.line, problem)));
    }
    let listed = |all: &[(usize, usize, Problem)]| {
        Vec::from_iter(
            all.iter().map(|(step, line, it)| json!({ "step": step, "line": line, "problem": it.name })),
        )
    };
    let json =
        || json!({ "steps": lesson.steps.len(), "problems": listed(&found), "warnings": listed(&warnings) });
    output
        .verdict(found.is_empty(), json, |words| say!(words, "lesson-checked", count = lesson.steps.len()))?;
    if !output.options.json {
        let placed = |(step, line, problem): (usize, usize, Problem)| {
            let file = source.name.as_str();
            say!(words, "step-problem", source = file, line = line, step = step, problem = problem.sentence)
        };
        found.into_iter().for_each(|problem| output.verdicts.line(&placed(problem)));
        output.finish_file()?;
        warnings.into_iter().for_each(|warning| complain(&placed(warning)));
    }
    Ok(())
}

fn puzzle_problem(words: &Words, step: &Step, version: i64) -> Option<Problem> {
    let puzzle = step.puzzle()?;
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
        (None, None) => match kind_of_finished(&step.puzzle_as_written) {
            Some(kind) => ("wrong_tab", say!(words, "wrong-tab", tab = words.tab(kind), name = kind.name())),
            // Version 1 had no key `unfinished`, so there any puzzle may lack a verdict.
            None if version == 1 => return None,
            None => ("unfinished", say!(words, "no-verdict", reason = puzzle.explanation(words))),
        },
    };
    Some(Problem { name, sentence })
}

/// The first kind that reads the text as finished puzzles, if there is one.
fn kind_of_finished(text: &str) -> Option<Kind> {
    Kind::ALL.iter().copied().find(|&kind| {
        let pages = notation::load(kind, text, &ReadOptions::default());
        pages.is_ok_and(|pages| pages.iter().all(|page| page.puzzle.holds().is_some()))
    })
}

/// The languages in which a text has a version of its own.
fn versions(text: &Text) -> Vec<&'static str> {
    let mut languages = Vec::from(Language::ALL.map(Language::code));
    languages.dedup_by_key(|language| text.get(language));
    languages
}

fn long_captions(words: &Words, step: &Step) -> Vec<Problem> {
    let mut problems = Vec::new();
    for caption in step.answer.iter().chain(&step.caption).chain(&step.question) {
        for language in versions(caption) {
            let lines = caption_lines(&caption.get(language));
            if lines > CAPTION_LINES {
                let sentence =
                    say!(words, "long-caption", language = language, lines = lines, limit = CAPTION_LINES);
                problems.push(Problem { name: "long_caption", sentence });
            }
        }
    }
    problems
}

/// Warnings about a text or notes that take several pages. They are no errors, as every page can be shown.
fn further_pages(words: &Words, step: &Step) -> Vec<Problem> {
    let mut warnings = Vec::new();
    if let Some(text) = &step.text {
        for language in versions(text) {
            let pages = Window::USUAL.text_pages(&Slide::of(step, language)).len();
            let sentence = say!(words, "long-text", language = language, pages = pages);
            warnings.extend((pages > 1).then_some(Problem { name: "long_text", sentence }));
        }
    }
    if let Some(notes) = &step.notes {
        for language in versions(notes) {
            let pages = Window::USUAL.note_pages(&notes.get(language)).len();
            let sentence = say!(words, "long-notes", language = language, pages = pages);
            warnings.extend((pages > 1).then_some(Problem { name: "long_notes", sentence }));
        }
    }
    warnings
}

fn missing_translations(words: &Words, texts: &[KeyedText], translations: &Translations) -> Vec<Problem> {
    let mut warnings = Vec::new();
    for &(text_key, text) in texts {
        for language in translations.missing_from(text_key, text) {
            let sentence = match text_key {
                Some(text_key) => {
                    say!(words, "missing-translation", key = text_key.key(), language = language)
                }
                None => say!(words, "missing-title-translation", language = language),
            };
            warnings.push(Problem { name: "missing_translation", sentence });
        }
    }
    warnings
}

fn unknown_languages(words: &Words, texts: &[KeyedText]) -> Vec<Problem> {
    let known = Language::ALL.map(Language::code);
    let codes = texts.iter().flat_map(|(_, text)| text.languages()).filter(|code| !known.contains(code));
    let sentence = |code| say!(words, "unknown-language", code = printable(code), known = known.join(", "));
    codes.map(|code| Problem { name: "unknown_language", sentence: sentence(code) }).collect()
}

fn unknown_command(words: &Words, step: &Step) -> Option<Problem> {
    let name = step.then.as_deref()?;
    let known = step.puzzle().and_then(|puzzle| commands::own_named(puzzle.kind(), name));
    let sentence = say!(words, "unknown-command", name = name);
    known.is_none().then_some(Problem { name: "unknown_command", sentence })
}
