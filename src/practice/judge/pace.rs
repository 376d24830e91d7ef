//! How fast a program has been, so that a slow one is not given more than it can do.

use std::time::Duration;

/// A program's start may take longer than usual by a quarter, plus this much.
const JITTER: Duration = Duration::from_millis(30);
/// A run with fewer puzzles than this says little about the time for each, unless they took a second or more.
const FAIR_SAMPLE: usize = 8;

#[derive(Default)]
pub struct Pace {
    /// The time that the program takes to start, estimated as its quickest run.
    start: Option<Duration>,
    per_puzzle: Duration,
}

impl Pace {
    /// Records a run that answered all its puzzles.
    pub fn note(&mut self, count: usize, elapsed: Duration) {
        self.start = Some(self.start.map_or(elapsed, |start| start.min(elapsed)));
        let work = self.work_in(elapsed);
        if count >= FAIR_SAMPLE || work.as_secs() > 0 {
            self.per_puzzle = work / count as u32;
        }
    }

    /// The part of a run that was surely not spent on starting.
    pub fn work_in(&self, elapsed: Duration) -> Duration {
        elapsed.saturating_sub(self.expected(0) * 5 / 4 + JITTER)
    }

    pub fn work_for(&self, count: usize) -> Duration {
        self.per_puzzle * count as u32
    }

    pub fn expected(&self, count: usize) -> Duration {
        self.start.unwrap_or_default() + self.work_for(count)
    }

    /// A run of `count` puzzles that takes longer than this has probably got stuck.
    pub fn patience(&self, count: usize) -> Duration {
        let slack = Duration::from_millis(250) + Duration::from_micros(200) * count as u32;
        2 * self.expected(count) + slack
    }

    /// How many puzzles the program can answer in `time`. At least one.
    pub fn room(&self, time: Duration) -> usize {
        let count = time.as_nanos().checked_div(self.per_puzzle.as_nanos());
        count.and_then(|count| usize::try_from(count).ok()).unwrap_or(usize::MAX).max(1)
    }
}
