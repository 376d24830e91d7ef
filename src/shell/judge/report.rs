//! The judge's report: in full, in a few sentences for the editor, or as JSON.

use std::time::Duration;

use serde_json::{Value, json};

use super::process::OUTPUT_MEBIBYTES;
use crate::app::Finding;
use crate::notation::printable;
use crate::practice::Pitfall;
use crate::practice::judge::{Exit, Fault, Flaw, Phase, Report};
use crate::view;
use crate::wording::{Words, say};

/// Enough for a stack trace with its message.
const ERROR_LINES: usize = 20;
const ERROR_WIDTH: usize = 200;
/// So many of the puzzles that have to come first are printed. JSON has all.
const MOST_EARLIER: usize = 5;

pub fn progress(words: &Words, phase: Phase, seconds: u64) -> String {
    let doing = match phase {
        Phase::Trying { done, total } => say!(words, "judge-trying", done = done, total = total),
        Phase::Tracing => say!(words, "judge-tracing"),
        Phase::Shrinking => say!(words, "judge-shrinking"),
    };
    format!("{doing} ({seconds} s)")
}

pub fn json(report: &Report) -> String {
    let parsed = |line: &String| serde_json::from_str::<Value>(line).unwrap_or_default();
    let flaw = report.flaw.as_ref();
    let mut object = json!({
        "agrees": flaw.is_none(),
        "tried": report.tried,
        "puzzle": flaw.map(|flaw| parsed(&flaw.line)),
        "expected": flaw.map(|flaw| flaw.expected),
        "got": flaw.map(got),
        "pitfall": flaw.and_then(|flaw| flaw.pitfall).map(Pitfall::name),
        "skipped": report.skipped,
    });
    if let Some(flaw) = flaw {
        if !flaw.after.is_empty() {
            object["after"] = flaw.after.iter().map(parsed).collect();
        }
        object["erratic"] = flaw.is_erratic.into();
        object["stderr"] = last_errors(flaw).into();
    }
    object.to_string()
}

fn got(flaw: &Flaw) -> Value {
    match flaw.fault {
        Fault::Wrong => json!(!flaw.expected),
        Fault::Crash(_) => json!("crash"),
        Fault::Timeout | Fault::NeverEnds => json!("timeout"),
        Fault::Flood | Fault::DebugPrint(_) | Fault::NoAnswer(_) | Fault::Miscount(_) => json!("unreadable"),
    }
}

pub fn text(words: &Words, report: &Report, timeout: Duration) -> String {
    let Some(flaw) = &report.flaw else { return no_flaw(words, report) };
    let indented = |text: &str| textwrap::indent(text.trim_end(), "    ");
    let verdict = words.verdict(flaw.puzzle.kind(), flaw.expected);
    let mut paragraphs = vec![
        what_happened(words, flaw, timeout),
        indented(&view::picture(&flaw.puzzle, words)),
        indented(&flaw.line),
        reason(&verdict, &flaw.puzzle.explanation(words)),
    ];
    paragraphs.extend(flaw.note.map(|note| note(words)));
    paragraphs.extend(circumstances(words, flaw));
    if !flaw.after.is_empty() {
        let more = (flaw.after.len() > MOST_EARLIER).then_some("…");
        let lines: Vec<_> = flaw.after.iter().take(MOST_EARLIER).map(String::as_str).chain(more).collect();
        paragraphs.push(indented(&lines.join("\n")));
    }
    if let Some(pitfall) = flaw.pitfall {
        paragraphs.push(format!("{}\n{}", matches(words, pitfall), pitfall.sentence(words)));
    }
    if flaw.fault.is_timeout() && report.tried > 1 {
        paragraphs.push(say!(words, "judge-right-so-far"));
    }
    let errors = last_errors(flaw);
    if !errors.is_empty() {
        paragraphs.extend([say!(words, "judge-errors"), indented(&errors)]);
    }
    paragraphs.join("\n\n")
}

pub fn finding(words: &Words, report: Report, timeout: Duration) -> Finding {
    let Some(flaw) = report.flaw else { return Finding { puzzle: None, said: no_flaw(words, &report) } };
    let mut sentences = vec![what_happened(words, &flaw, timeout)];
    sentences.extend(circumstances(words, &flaw));
    sentences.extend(flaw.pitfall.map(|pitfall| matches(words, pitfall)));
    sentences.extend(flaw.note.map(|note| note(words)));
    Finding { puzzle: Some(flaw.puzzle), said: sentences.join(" ") }
}

/// Some explanations begin with their verdict.
fn reason(verdict: &str, explanation: &str) -> String {
    let word = verdict.trim_start_matches(|c: char| !c.is_alphabetic());
    match explanation.strip_prefix(word) {
        Some(rest) => format!("{verdict}{rest}"),
        None => format!("{verdict}: {explanation}"),
    }
}

fn no_flaw(words: &Words, report: &Report) -> String {
    match report.skipped {
        0 => say!(words, "judge-passed", count = report.tried),
        skipped => say!(words, "judge-slow", count = report.tried, skipped = skipped),
    }
}

fn what_happened(words: &Words, flaw: &Flaw, timeout: Duration) -> String {
    let seconds = timeout.as_secs_f64();
    match &flaw.fault {
        Fault::Wrong => {
            say!(words, "judge-wrong", said = (!flaw.expected).to_string(), right = flaw.expected.to_string())
        }
        Fault::Crash(Exit::Status(status)) => say!(words, "judge-crash-status", status = status.to_string()),
        Fault::Crash(Exit::Signal(signal)) => say!(words, "judge-crash-signal", signal = signal.to_string()),
        Fault::Timeout => say!(words, "judge-timeout", seconds = seconds),
        Fault::NeverEnds => say!(words, "judge-never-ends", seconds = seconds),
        Fault::Flood => say!(words, "judge-flood", mebibytes = OUTPUT_MEBIBYTES),
        Fault::DebugPrint(line) => say!(words, "judge-debug-print", line = printable(line)),
        Fault::NoAnswer(line) => say!(words, "judge-no-answer", line = printable(line)),
        &Fault::Miscount(given) if given <= flaw.after.len() => {
            say!(words, "judge-too-few", given = given, asked = (flaw.after.len() + 1))
        }
        &Fault::Miscount(given) => {
            say!(words, "judge-too-many", given = given, asked = (flaw.after.len() + 1))
        }
    }
}

/// Why the puzzle alone may not show the fault.
fn circumstances(words: &Words, flaw: &Flaw) -> Option<String> {
    match (&flaw.fault, flaw.after.len()) {
        _ if flaw.is_erratic => Some(say!(words, "judge-erratic")),
        (_, 0) => None,
        (Fault::Miscount(_), count) => Some(say!(words, "judge-earlier", count = count)),
        (Fault::Wrong, count) => Some(say!(words, "judge-carries-state", count = count)),
        (_, count) => Some(say!(words, "judge-only-in-company", count = count)),
    }
}

fn matches(words: &Words, pitfall: Pitfall) -> String {
    say!(words, "judge-pitfall", title = pitfall.title(words))
}

fn last_errors(flaw: &Flaw) -> String {
    let lines: Vec<_> = flaw.errors.trim_end().lines().collect();
    let shown = |line: &&str| printable(line).chars().take(ERROR_WIDTH).collect::<String>();
    lines[lines.len().saturating_sub(ERROR_LINES)..].iter().map(shown).collect::<Vec<_>>().join("\n")
}
