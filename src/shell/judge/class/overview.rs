//! A class at a glance: the table of people by puzzles, their mistakes, and what was not judged.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use super::Class;
use super::folder::Program;
use crate::kinds::Kind;
use crate::practice::judge::{Diagnosis, Fault, Flaw};
use crate::shell::files;
use crate::shell::judge::hearing::Outcome;
use crate::shell::judge::table::{mistake, total};
use crate::wording::{Words, say, short_name};

pub struct Mistake {
    /// It marks the cells of those who made it.
    pub letter: char,
    pub kind: Kind,
    pub text: String,
    pub people: usize,
}

impl Mistake {
    pub fn sentence(&self, words: &Words) -> String {
        format!("{}: {}", words.tab(self.kind), self.text)
    }
}

impl Class<'_> {
    /// The commonest first, and as many as there are letters.
    pub(super) fn mistakes(&self) -> Vec<Mistake> {
        let mut makers = BTreeMap::<_, BTreeSet<_>>::new();
        for (program, outcome) in self.judged() {
            let Some(flaw) = outcome.flaw() else { continue };
            // Among equally common ones, a pitfall is the best to discuss.
            let sort = (flaw.pitfall().is_none(), program.candidate.kind, mistake(self.words, flaw));
            makers.entry(sort).or_default().insert(&program.person);
        }
        let mut makers = Vec::from_iter(makers);
        makers.sort_by_key(|(_, people)| Reverse(people.len()));
        let lettered = ('A'..='Z').zip(makers);
        lettered
            .map(|(letter, ((_, kind, text), people))| Mistake { letter, kind, text, people: people.len() })
            .collect()
    }

    /// The heads, and a row for each person. A second program for one puzzle gets a row of its own.
    pub(super) fn table(&self, mistakes: &[Mistake]) -> Vec<Vec<String>> {
        let kinds = self.kinds();
        let row = |name: String, cell: &dyn Fn(Kind) -> String| {
            Vec::from_iter([name].into_iter().chain(kinds.iter().copied().map(cell)))
        };
        let mut rows = vec![row(String::new(), &|kind| self.words.tab(kind))];
        for person in &self.folder.people {
            let first = |kind| {
                self.judged_of(person, kind)
                    .next()
                    .map(|(program, outcome)| self.cell(program, outcome, mistakes))
            };
            rows.push(row(person.clone(), &|kind| first(kind).unwrap_or_else(|| "–".into())));
            for (program, outcome) in kinds.iter().flat_map(|&kind| self.judged_of(person, kind).skip(1)) {
                let cell = |kind| {
                    if kind == program.candidate.kind {
                        self.cell(program, outcome, mistakes)
                    } else {
                        String::new()
                    }
                };
                rows.push(row(format!("└ {}", short_name(&program.file)), &cell));
            }
        }
        rows
    }

    fn cell(&self, program: &Program, outcome: &Outcome, mistakes: &[Mistake]) -> String {
        let words = self.words;
        let Outcome::Judged(report) = outcome else { return format!("? {}", say!(words, "cell-not-run")) };
        let sign = report.verdict().sign();
        let Some(flaw) = &report.flaw else {
            let passed =
                if report.skipped > 0 { say!(words, "cell-no-bonus") } else { say!(words, "cell-passed") };
            return format!("{sign} {passed}");
        };
        let text = mistake(words, flaw);
        let listed = mistakes.iter().find(|it| it.kind == program.candidate.kind && it.text == text);
        let letter = listed.map(|it| format!(" ({})", it.letter)).unwrap_or_default();
        format!("{sign} {}{letter}", in_a_word(words, flaw))
    }

    /// Each reason once, with all its files.
    pub(super) fn not_judged(&self) -> Vec<String> {
        let mut by_reason = BTreeMap::<&str, Vec<&Path>>::new();
        for unplaced in &self.folder.unplaced {
            by_reason.entry(&unplaced.reason).or_default().push(&unplaced.file);
        }
        for (program, outcome) in self.judged() {
            if let Outcome::NotRun(reason) = outcome {
                by_reason.entry(reason).or_default().push(&program.file);
            }
        }
        let line = |(reason, paths): (&str, Vec<&Path>)| not_judged(self.words, &paths, reason);
        by_reason.into_iter().map(line).collect()
    }

    pub(super) fn last_line(&self) -> String {
        let total = total(self.words, self.failures(), self.outcomes.len());
        if self.has_pages || self.failures() == 0 {
            return total;
        }
        format!("{total} {}", say!(self.words, "class-advice"))
    }
}

pub fn not_judged(words: &Words, paths: &[&Path], reason: &str) -> String {
    let names = Vec::from_iter(paths.iter().copied().map(files::name));
    say!(words, "class-not-judged", files = names.join(", "), reason = reason)
}

fn in_a_word(words: &Words, flaw: &Flaw) -> String {
    match flaw.fault {
        Fault::Wrong if flaw.diagnosis == Some(Diagnosis::AlwaysTrue) => say!(words, "cell-always-true"),
        Fault::Wrong => say!(words, "cell-wrong"),
        Fault::NoStart(_) => say!(words, "cell-no-start"),
        Fault::Crash(_) => say!(words, "cell-crash"),
        Fault::Timeout | Fault::NeverEnds => say!(words, "cell-stuck"),
        Fault::TooSlow => say!(words, "cell-too-slow"),
        Fault::NoReturn(_) => say!(words, "cell-no-return"),
        Fault::Flood | Fault::DebugPrint(_) | Fault::NoAnswer(_) | Fault::Miscount(_) => {
            say!(words, "cell-unreadable")
        }
    }
}
