//! A class at a glance: the table of people by puzzles, their mistakes, and what was not judged.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::ops::RangeInclusive;
use std::path::Path;

use super::Class;
use super::folder::Submission;
use crate::notation::kinds::Kind;
use crate::practice::judge::{Diagnosis, Flaw, Grade, Shortcoming};
use crate::shell::subcommands::judge::hearing::Ruling;
use crate::shell::subcommands::judge::table::{failures, mistake, total};
use crate::wording::{Words, full_name, say};

pub struct SharedMistake<'a> {
    kind: Kind,
    text: String,
    is_pitfall: bool,
    pub people: BTreeSet<&'a str>,
}

/// The letters that link a cell of the table to a listed mistake. Their number limits the list.
pub const LETTERS: RangeInclusive<char> = 'A'..='Z';

impl Class<'_> {
    /// The class's mistakes, the commonest first. In a tie a pitfall comes first, as it is the best to
    /// discuss.
    pub(super) fn mistakes(&self) -> Vec<SharedMistake<'_>> {
        let mut mistakes = Vec::<SharedMistake>::new();
        for (program, ruling) in self.judged() {
            let Some(flaw) = ruling.flaw() else { continue };
            let kind = program.entrant.kind;
            let text = mistake(self.words, flaw);
            match mistakes.iter_mut().find(|it| it.kind == kind && it.text == text) {
                Some(known) => _ = known.people.insert(&program.person),
                None => mistakes.push(SharedMistake {
                    kind,
                    text,
                    is_pitfall: flaw.pitfall().is_some(),
                    people: [&*program.person].into(),
                }),
            }
        }
        mistakes.sort_by_key(|it| (Reverse(it.people.len()), !it.is_pitfall, it.kind));
        mistakes
    }

    pub(super) fn mistakes_heading(&self, listed: usize, count: usize) -> String {
        if listed < count {
            say!(self.words, "class-some-mistakes", listed = listed, count = count)
        } else {
            say!(self.words, "class-mistakes")
        }
    }

    pub(super) fn sentence(&self, mistake: &SharedMistake) -> String {
        let sentence = format!("{}: {}", self.words.tab(mistake.kind), mistake.text);
        let passes = |person: &&&str| {
            self.judged_of(person, mistake.kind).any(|(_, ruling)| ruling.grade() == Grade::Passed)
        };
        match mistake.people.iter().filter(passes).count() {
            0 => sentence,
            count => format!("{sentence} ({})", say!(self.words, "class-also-right", count = count)),
        }
    }

    /// The column heads, and a row for each person. Several programs for one puzzle get a row each, below
    /// their person's row.
    pub(super) fn table(&self, mistakes: &[SharedMistake]) -> Vec<Vec<String>> {
        let kinds = self.kinds();
        let tabs = kinds.iter().map(|&kind| self.words.tab(kind));
        let mut rows = vec![Vec::from_iter([String::new()].into_iter().chain(tabs))];
        for person in &self.folder.people {
            let mut row = vec![person.clone()];
            let mut rows_below = Vec::new();
            for &kind in &kinds {
                let judged = Vec::from_iter(self.judged_of(person, kind));
                let own_row = |&(program, ruling): &(&Submission, &Ruling)| {
                    let mut own = vec![String::new(); 1 + kinds.len()];
                    own[0] = format!("└ {}", program.own_name());
                    own[row.len()] = self.cell(program, ruling, mistakes);
                    own
                };
                let cell = match judged[..] {
                    [] => "–".into(),
                    [(program, ruling)] => self.cell(program, ruling, mistakes),
                    _ => {
                        rows_below.extend(judged.iter().map(own_row));
                        say!(self.words, "cell-files", count = judged.len())
                    }
                };
                row.push(cell);
            }
            rows.push(row);
            rows.append(&mut rows_below);
        }
        rows
    }

    fn cell(&self, program: &Submission, ruling: &Ruling, mistakes: &[SharedMistake]) -> String {
        let words = self.words;
        let Ruling::Judged(report) = ruling else { return format!("? {}", say!(words, "cell-not-run")) };
        let sign = report.grade().sign();
        let Some(flaw) = &report.flaw else {
            let passed =
                if report.skipped > 0 { say!(words, "cell-no-bonus") } else { say!(words, "cell-passed") };
            return format!("{sign} {passed}");
        };
        let text = mistake(words, flaw);
        let listed = LETTERS.zip(mistakes).find(|(_, it)| it.kind == program.entrant.kind && it.text == text);
        let letter = listed.map(|(letter, _)| format!(" ({letter})")).unwrap_or_default();
        format!("{sign} {}{letter}", in_a_word(words, flaw))
    }

    /// A line for each reason why files were not judged, naming all those files.
    pub(super) fn not_judged(&self) -> Vec<String> {
        let mut by_reason = BTreeMap::<&str, Vec<&Path>>::new();
        for unplaced in &self.folder.unplaced {
            by_reason.entry(&unplaced.reason).or_default().push(&unplaced.file);
        }
        for (program, ruling) in self.judged() {
            if let Ruling::NotRun(reason) = ruling {
                by_reason.entry(reason).or_default().push(&program.file);
            }
        }
        let line = |(reason, paths): (&str, Vec<&Path>)| not_judged(self.words, &paths, reason);
        by_reason.into_iter().map(line).collect()
    }

    pub(super) fn last_line(&self) -> String {
        let total = total(self.words, &self.rulings);
        if self.has_pages || failures(&self.rulings) == 0 {
            return total;
        }
        format!("{total} {}", say!(self.words, "class-advice"))
    }
}

pub fn not_judged(words: &Words, paths: &[&Path], reason: &str) -> String {
    let names = Vec::from_iter(paths.iter().copied().map(full_name));
    say!(words, "class-not-judged", files = names.join(", "), reason = reason)
}

fn in_a_word(words: &Words, flaw: &Flaw) -> String {
    match flaw.shortcoming {
        Shortcoming::Wrong if flaw.diagnosis == Some(Diagnosis::AlwaysTrue) => {
            say!(words, "cell-always-true")
        }
        Shortcoming::Wrong => say!(words, "cell-wrong"),
        Shortcoming::NoStart(_) => say!(words, "cell-no-start"),
        Shortcoming::Crash(_) => say!(words, "cell-crash"),
        Shortcoming::Timeout | Shortcoming::NeverEnds => say!(words, "cell-stuck"),
        Shortcoming::TooSlow => say!(words, "cell-too-slow"),
        Shortcoming::NoReturn(_) => say!(words, "cell-no-return"),
        Shortcoming::Flood
        | Shortcoming::DebugPrint(_)
        | Shortcoming::NoAnswer(_)
        | Shortcoming::Miscount(_) => {
            say!(words, "cell-unreadable")
        }
    }
}
