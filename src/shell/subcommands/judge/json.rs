//! The judge's report for other programs.

use serde_json::{Value, json};

use super::entrant::{Entrant, Target};
use super::errors;
use super::hearing::Ruling;
use crate::practice::Pitfall;
use crate::practice::judge::{Flaw, Report, Shortcoming};

pub fn of_ruling(entrant: &Entrant, ruling: &Ruling) -> Value {
    let mut object = match ruling {
        Ruling::Judged(report) => of_report(report),
        Ruling::NotRun(reason) => not_run(reason),
    };
    if let Target::File(_) = entrant.target {
        object["file"] = entrant.name().into();
    }
    object
}

pub fn not_run(reason: &str) -> Value {
    let mut object = of_report(&Report::default());
    object["agrees"] = false.into();
    object["error"] = reason.into();
    object
}

fn of_report(report: &Report) -> Value {
    let parsed = |line: &String| serde_json::from_str::<Value>(line).unwrap_or_default();
    let flaw = report.flaw.as_ref();
    let mut object = json!({
        "agrees": flaw.is_none(),
        "tried": report.tried,
        "puzzle": flaw.map(|flaw| parsed(&flaw.line)),
        "expected": flaw.map(|flaw| flaw.expected),
        "got": flaw.map(got),
        "pitfall": flaw.and_then(Flaw::pitfall).map(Pitfall::name),
        "skipped": report.skipped,
    });
    if let Some(flaw) = flaw {
        if !flaw.after.is_empty() {
            object["after"] = flaw.after.iter().map(parsed).collect();
        }
        object["erratic"] = flaw.is_erratic.into();
        object["stderr"] = errors::last_lines(&flaw.errors).into();
    }
    object
}

fn got(flaw: &Flaw) -> Value {
    match flaw.shortcoming {
        Shortcoming::Wrong => json!(!flaw.expected),
        Shortcoming::NoStart(_) | Shortcoming::Crash(_) => json!("crash"),
        Shortcoming::Timeout | Shortcoming::TooSlow | Shortcoming::NeverEnds => json!("timeout"),
        Shortcoming::Flood
        | Shortcoming::DebugPrint(_)
        | Shortcoming::NoAnswer(_)
        | Shortcoming::NoReturn(_)
        | Shortcoming::Miscount(_) => {
            json!("unreadable")
        }
    }
}
