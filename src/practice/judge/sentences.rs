//! What the judge has found, in words.

use std::time::Duration;

use super::{
    Blame, Diagnosis, Exit, Flaw, Grade, LONGEST_LINE_KILOBYTES, OUTPUT_MEBIBYTES, Report, Shortcoming,
};
use crate::notation::kinds::Puzzle;
use crate::notation::printable;
use crate::wording::{Words, say};

/// A line longer than this may not fit a buffer that someone has sized without thinking.
const LONG_LINE: usize = 80;

impl Grade {
    pub fn sign(self) -> char {
        match self {
            Self::Passed => '✓',
            Self::Failed => '✗',
        }
    }
}

impl Report {
    /// What the program did, as the rest of a sentence that begins with its name.
    pub fn outcome(&self, words: &Words) -> String {
        match &self.flaw {
            Some(flaw) => flaw.shortcoming.outcome(words),
            None if self.skipped > 0 => say!(words, "outcome-passed-but-bonus", count = self.tried),
            None => say!(words, "outcome-passed", count = self.tried),
        }
    }

    pub fn last_line(&self, words: &Words) -> String {
        last_line(words, self.grade(), &self.outcome(words))
    }

    pub fn sentences(&self, words: &Words, timeout: Duration) -> Vec<String> {
        let Some(flaw) = &self.flaw else {
            return Vec::from_iter(
                (self.skipped > 0).then(|| say!(words, "judge-bonus", skipped = self.skipped)),
            );
        };
        let mut sentences = vec![flaw.what_happened(words, self, timeout)];
        if flaw.shortcoming.is_timeout() && self.tried > 1 {
            sentences.push(say!(words, "judge-right-so-far"));
        }
        sentences.extend(flaw.line_length(words));
        sentences.extend(flaw.note.map(|note| note(words)));
        sentences.extend(flaw.circumstances(words));
        sentences.extend(flaw.diagnosis.map(|diagnosis| diagnosis.sentence(words)));
        sentences
    }
}

pub fn last_line(words: &Words, grade: Grade, outcome: &str) -> String {
    format!("{} {}", grade.sign(), say!(words, "judge-verdict", outcome = outcome))
}

pub fn wrong_answer(words: &Words, puzzle: &Puzzle, right: bool) -> String {
    let said = (!right).to_string();
    let reason = puzzle.because(words);
    say!(words, "judge-wrong", said = said, right = right.to_string(), reason = reason)
}

impl Shortcoming {
    pub fn outcome(&self, words: &Words) -> String {
        match self {
            Self::Wrong => say!(words, "outcome-wrong"),
            Self::NoStart(_) => say!(words, "outcome-no-start"),
            Self::Crash(_) => say!(words, "outcome-crash"),
            Self::Timeout => say!(words, "outcome-timeout"),
            Self::TooSlow => say!(words, "outcome-too-slow"),
            Self::NeverEnds => say!(words, "outcome-never-ends"),
            Self::Flood => say!(words, "outcome-flood"),
            Self::DebugPrint(_) => say!(words, "outcome-debug-print"),
            Self::NoAnswer(_) => say!(words, "outcome-no-answer"),
            Self::NoReturn(_) => say!(words, "outcome-no-return"),
            Self::Miscount(_) => say!(words, "outcome-miscount"),
        }
    }
}

impl Exit {
    fn name(self, words: &Words) -> String {
        match self {
            Self::Status(status) => say!(words, "judge-status", status = status.to_string()),
            Self::Signal(signal) => say!(words, "judge-signal", signal = signal),
        }
    }
}

impl Flaw {
    fn what_happened(&self, words: &Words, report: &Report, timeout: Duration) -> String {
        let seconds = timeout.as_secs_f64();
        let asked = self.after.len() + 1;
        match &self.shortcoming {
            Shortcoming::Wrong => wrong_answer(words, &self.puzzle, self.expected),
            Shortcoming::NoStart(exit) => say!(words, "judge-no-start", exit = exit.name(words)),
            Shortcoming::Crash(exit) => say!(words, "judge-crash", exit = exit.name(words)),
            Shortcoming::Timeout => say!(words, "judge-timeout", seconds = seconds),
            Shortcoming::TooSlow => say!(words, "judge-slow", count = report.tried, skipped = report.skipped),
            Shortcoming::NeverEnds => say!(words, "judge-never-ends", seconds = seconds),
            Shortcoming::Flood => say!(words, "judge-flood", mebibytes = OUTPUT_MEBIBYTES),
            Shortcoming::DebugPrint(line) => say!(words, "judge-debug-print", line = printable(line)),
            Shortcoming::NoAnswer(line) => say!(words, "judge-no-answer", line = printable(line)),
            Shortcoming::NoReturn(line) => say!(words, "judge-no-return", line = line.as_str()),
            _ if self.is_silent() => say!(words, "judge-silent"),
            &Shortcoming::Miscount(given) if given < asked => {
                say!(words, "judge-too-few", given = given, asked = asked)
            }
            &Shortcoming::Miscount(given) => say!(words, "judge-too-many", given = given, asked = asked),
        }
    }

    /// Whether the program has not printed a single answer.
    fn is_silent(&self) -> bool {
        self.shortcoming == Shortcoming::Miscount(0) && self.blame == Blame::NoPuzzle
    }

    /// A hint about long lines, if they may explain a miscount. A program whose buffer is too small takes a
    /// long line for several, or for the end of the input.
    fn line_length(&self, words: &Words) -> Option<String> {
        let longest = self.after.iter().map(String::len).fold(self.line.len(), usize::max);
        let may_matter =
            matches!(self.shortcoming, Shortcoming::Miscount(_)) && !self.is_silent() && longest > LONG_LINE;
        may_matter
            .then(|| say!(words, "judge-long-line", length = longest, kilobytes = LONGEST_LINE_KILOBYTES))
    }

    /// Why the puzzle alone may not show the fault.
    fn circumstances(&self, words: &Words) -> Option<String> {
        match (&self.shortcoming, self.after.len()) {
            _ if self.is_erratic => Some(say!(words, "judge-erratic")),
            (_, 0) | (Shortcoming::Miscount(_), _) => None,
            (Shortcoming::Wrong, count) => Some(say!(words, "judge-carries-state", count = count)),
            (_, count) => Some(say!(words, "judge-only-in-company", count = count)),
        }
    }
}

impl Diagnosis {
    fn sentence(self, words: &Words) -> String {
        match self {
            Self::Match(pitfall) => say!(words, "judge-pitfall", as_if = pitfall.as_if(words)),
            Self::AlwaysTrue => say!(words, "judge-always-true"),
        }
    }
}
