//! The table for several programs. Each gets a row that says that it passes, or names its mistake.

use anyhow::Result;
use unicode_width::UnicodeWidthStr;

use super::entrant::Entrant;
use super::hearing::{Court, Ruling};
use super::together::hear_all;
use super::{Format, errors, json, terminal_window};
use crate::practice::judge::{Diagnosis, Flaw, Grade, Shortcoming};
use crate::shell::subcommands::output::print;
use crate::wording::{Words, say, wrap};

/// The least width of a row's text, however long the file names are.
const NARROWEST_TEXT: u16 = 30;

/// Prints each row as soon as it is known, and returns the exit status.
pub fn run(words: &Words, court: &Court, entrants: &[Entrant], format: Format) -> Result<u8> {
    let name_width = entrants.iter().map(|it| it.name().width()).max().unwrap_or(0);
    let print_row = |index: usize, ruling: &Ruling| {
        let entrant = &entrants[index];
        let row = match format {
            Format::Json => json::of_ruling(entrant, ruling).to_string(),
            Format::Text => {
                let text = summary(words, entrant, ruling);
                row(&entrant.name(), name_width, ruling.grade().sign(), &text)
            }
        };
        print(words, &(row + "\n"))
    };
    let Some(rulings) = hear_all(words, court, &Vec::from_iter(entrants), Some(print_row))? else {
        return Ok(court.status_after_interrupt());
    };

    let failures = failures(&rulings);
    if format == Format::Text {
        let advice = if failures > 0 { format!(" {}", say!(words, "table-advice")) } else { String::new() };
        print(words, &format!("\n{}{advice}\n", total(words, &rulings)))?;
    }
    Ok((failures > 0).into())
}

pub fn failures(rulings: &[Ruling]) -> usize {
    rulings.iter().filter(|ruling| ruling.grade() == Grade::Failed).count()
}

pub fn total(words: &Words, rulings: &[Ruling]) -> String {
    let failures = failures(rulings);
    let grade = if failures > 0 { Grade::Failed } else { Grade::Passed };
    format!("{} {}", grade.sign(), say!(words, "table-total", failures = failures, count = rulings.len()))
}

/// One program's row. On a terminal, a long text wraps within its own column.
fn row(name: &str, name_width: usize, sign: char, text: &str) -> String {
    let start = format!("{name}{}  {sign} ", " ".repeat(name_width - name.width()));
    let room = terminal_window().map_or(u16::MAX, |window| window.width.saturating_sub(start.width() as u16));
    beside(&start, &wrap(text, room.max(NARROWEST_TEXT))).join("\n")
}

/// The rows in a column of their own, which begins after `start`.
pub fn beside(start: &str, rows: &[String]) -> Vec<String> {
    let indent = " ".repeat(start.width());
    let starts = [start].into_iter().chain(std::iter::repeat(indent.as_str()));
    starts.zip(rows).map(|(start, row)| format!("{start}{row}")).collect()
}

fn summary(words: &Words, entrant: &Entrant, ruling: &Ruling) -> String {
    let failure = match ruling {
        Ruling::NotRun(reason) => format!("{}: {reason}", say!(words, "outcome-no-start")),
        Ruling::Judged(report) => match &report.flaw {
            Some(flaw) => mistake(words, flaw),
            None => return report.outcome(words),
        },
    };
    match entrant.doubt(words) {
        Some(doubt) => format!("{failure} ({doubt})"),
        None => failure,
    }
}

pub fn mistake(words: &Words, flaw: &Flaw) -> String {
    let outcome = flaw.shortcoming.outcome(words);
    match (&flaw.shortcoming, flaw.diagnosis) {
        (_, Some(Diagnosis::Match(pitfall))) => say!(words, "table-pitfall", as_if = pitfall.as_if(words)),
        (_, Some(Diagnosis::AlwaysTrue)) => say!(words, "table-always-true"),
        (Shortcoming::Wrong, _) if flaw.is_erratic => say!(words, "table-erratic"),
        (Shortcoming::Wrong, _) if !flaw.after.is_empty() => say!(words, "table-carries-state"),
        (Shortcoming::Wrong, _) => {
            say!(
                words,
                "table-wrong",
                said = (!flaw.expected).to_string(),
                reason = flaw.puzzle.because(words)
            )
        }
        (Shortcoming::NoStart(_) | Shortcoming::Crash(_), _) => match errors::gist(&flaw.errors) {
            Some(gist) => format!("{outcome}: {gist}"),
            None => outcome,
        },
        _ => outcome,
    }
}
