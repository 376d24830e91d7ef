//! What a program did in one run, and what is amiss with that.

use std::time::Duration;

/// How many characters are kept of a line that is not an answer.
const EXCERPT: usize = 200;
/// What languages print for the result of a function that has none.
const NOTHING: [&str; 4] = ["None", "undefined", "null", "nil"];

#[derive(Clone)]
pub struct Run {
    pub output: String,
    /// The end of the program's standard error.
    pub errors: String,
    pub ending: Ending,
    pub elapsed: Duration,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Finished,
    Failed(Exit),
    TimedOut,
    /// The program was ended for printing too much.
    Flooded,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exit {
    Status(i32),
    #[cfg_attr(not(unix), allow(dead_code))]
    Signal(i32),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Shortcoming {
    Wrong,
    /// The program crashes in just the same way without any input.
    NoStart(Exit),
    Crash(Exit),
    Timeout,
    /// The program hangs on no puzzle, but is too slow to finish the required ones.
    TooSlow,
    /// The program gave every answer, and then ran into the timeout.
    NeverEnds,
    Flood,
    /// The program gave every answer, but also printed this line.
    DebugPrint(String),
    /// The program printed this line in place of an answer.
    NoAnswer(String),
    /// What a language prints for a function without a result, in place of an answer.
    NoReturn(String),
    /// The program gave this many answers, which is too few or too many.
    Miscount(usize),
}

impl Shortcoming {
    pub fn is_timeout(&self) -> bool {
        matches!(self, Self::Timeout | Self::NeverEnds)
    }
}

/// A run's output, split into answers and other lines.
pub(super) struct Transcript {
    pub answers: Vec<bool>,
    /// A line that is not an answer, and how many answers came before it. It is the first line that is in
    /// `NOTHING` or, if there is none, the first of any sort.
    stray: Option<(String, usize)>,
    ending: Ending,
}

impl Transcript {
    pub fn read(run: &Run) -> Self {
        let mut transcript = Self { answers: Vec::new(), stray: None, ending: run.ending };
        for line in run.output.split_inclusive('\n') {
            let is_cut_off = !line.ends_with('\n') && run.ending != Ending::Finished;
            let line = line.trim_start_matches('\u{feff}').trim();
            if line == "1" || line.eq_ignore_ascii_case("true") {
                transcript.answers.push(true);
            } else if line == "0" || line.eq_ignore_ascii_case("false") {
                transcript.answers.push(false);
            } else if !line.is_empty() && !is_cut_off {
                transcript.note_stray(line);
            }
        }
        transcript
    }

    fn note_stray(&mut self, line: &str) {
        let tells_more = |(first, _): &(String, usize)| is_nothing(line) && !is_nothing(first);
        if self.stray.as_ref().is_none_or(tells_more) {
            self.stray = Some((line.chars().take(EXCERPT).collect(), self.answers.len()));
        }
    }

    /// Whether the answers line up with the `asked` puzzles: the first with the first, and so on.
    pub fn is_in_step(&self, asked: usize) -> bool {
        let was_cut_short = self.answers.len() < asked && self.ending != Ending::Finished;
        self.stray.is_none()
            && self.ending != Ending::Flooded
            && (self.answers.len() == asked || was_cut_short)
    }

    /// What is amiss, and the position of the puzzle that is most likely to blame.
    ///
    /// An exit status counts only where answers are missing: some programs use it to say whether all answers
    /// were true.
    pub fn shortcoming(&self, expected: &[bool]) -> Option<(Shortcoming, usize)> {
        let asked = expected.len();
        let given = self.answers.len();
        let wrong = self.answers.iter().zip(expected).position(|(said, right)| said != right);
        if let Some(position) = wrong.filter(|_| self.is_in_step(asked)) {
            return Some((Shortcoming::Wrong, position));
        }
        let (shortcoming, position) = match (self.ending, self.stray.clone()) {
            (Ending::Flooded, _) => (Shortcoming::Flood, given),
            (Ending::TimedOut, _) if given < asked => (Shortcoming::Timeout, given),
            (Ending::TimedOut, _) => (Shortcoming::NeverEnds, given),
            (Ending::Failed(exit), _) if given < asked => (Shortcoming::Crash(exit), given),
            (_, Some((line, position))) if given < asked && is_nothing(&line) => {
                (Shortcoming::NoReturn(line), position)
            }
            (_, Some((line, position))) if given < asked => (Shortcoming::NoAnswer(line), position),
            (_, Some((line, position))) => (Shortcoming::DebugPrint(line), position),
            (_, None) if given != asked => (Shortcoming::Miscount(given), wrong.unwrap_or(given)),
            (_, None) => return None,
        };
        Some((shortcoming, position.min(asked - 1)))
    }
}

fn is_nothing(line: &str) -> bool {
    NOTHING.contains(&line)
}
