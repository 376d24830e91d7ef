//! `--show`: what the judge has found, in the editor, where a key runs the program again.

use std::sync::{Arc, mpsc};

use anyhow::Result;

use super::entrant::Entrant;
use super::hearing::{Court, Ruling};
use super::interrupt::Pause;
use super::process::Runner;
use super::terminal_window;
use crate::app::lesson::{Evidence, Exhibit, Window};
use crate::app::settings::Appearance;
use crate::practice::judge::{Blame, Grade, Shortcoming};
use crate::shell::terminal::start::{self, Opening};
use crate::wording::{Words, say};

/// Returns the latest ruling, and the editor's exit status.
pub fn run(
    words: &Words,
    appearance: Appearance,
    court: Arc<Court>,
    entrant: Arc<Entrant>,
    first: Ruling,
) -> Result<(Ruling, u8)> {
    let language = words.language;
    let finding = exhibits(words, &court, &entrant, &first);
    let (sender, later) = mpsc::channel();
    let again = move |stop: &dyn Fn() -> bool| {
        let words = &Words::new(language);
        // The editor handles Ctrl+Z now, so this `Pause` does not catch it.
        let pause = Pause::default();
        let Some(ruling) = court.hear(words, &entrant, &Runner::new(&court.interrupt, stop, &pause, &|_| {}))
        else {
            return vec![Exhibit::text(say!(words, "judge-stopped"))];
        };
        let finding = exhibits(words, &court, &entrant, &ruling);
        _ = sender.send(ruling);
        finding
    };
    let status = start::edit(Words::new(language), Opening::Finding(finding, Arc::new(again)), appearance)?;
    Ok((later.try_iter().last().unwrap_or(first), status))
}

/// The steps to show. After a wrong answer the puzzle comes first. After any other fault the report does, as
/// it has the program's own error.
fn exhibits(words: &Words, court: &Court, entrant: &Entrant, ruling: &Ruling) -> Vec<Exhibit> {
    let report = match ruling {
        Ruling::Judged(report) => report,
        Ruling::NotRun(reason) => return vec![Exhibit::text(entrant.did_not_start(words, reason))],
    };
    let window = terminal_window().unwrap_or(Window::USUAL);
    // A step has a top line and a key line, and the conclusion takes one more with its gap.
    let room = Window { width: window.column(), height: window.height.saturating_sub(3) };
    let conclusion = report.last_line(words);
    let details = court.page(words, entrant, report, room).without_grade(report);
    let headline = match report.grade() {
        Grade::Passed => say!(words, "finding-passes"),
        Grade::Failed => say!(words, "finding-fails"),
    };
    let whole = Exhibit {
        headline: headline.clone(),
        caption: conclusion.clone(),
        evidence: Evidence::Text(details),
    };
    let Some(flaw) = report.flaw.as_ref().filter(|flaw| flaw.blame == Blame::ThisPuzzle) else {
        return vec![whole];
    };
    let sentences = report.sentences(words, court.timeout).join(" ");
    let puzzle = |caption| Exhibit { headline, caption, evidence: Evidence::Puzzle(flaw.puzzle.clone()) };
    match flaw.shortcoming {
        Shortcoming::Wrong => vec![puzzle(format!("{} {sentences}", report.grade().sign())), whole],
        _ => vec![whole, puzzle(format!("{conclusion} {sentences}"))],
    }
}
