//! The time that a lesson and its step have taken.

use serde::{Deserialize, Serialize};

#[cfg(test)]
pub use crate::app::testing::now;

/// Seconds since 1970, so that the lesson's window and the notes' window agree on the time.
pub type Moment = u64;

/// The longest absence from a lesson, in minutes, during which the audience is taken to have gone on working.
const LONGEST_ERRAND: u64 = 60;

#[cfg(not(test))]
pub fn now() -> Moment {
    std::time::SystemTime::UNIX_EPOCH.elapsed().map_or(0, |time| time.as_secs())
}

pub fn minutes_since(began: Moment, now: Moment) -> u64 {
    now.saturating_sub(began) / 60
}

/// The seconds until `minutes_since` gives one more.
pub fn next_minute(began: Moment, now: Moment) -> u64 {
    60 - now.saturating_sub(began) % 60
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Clock {
    /// The step at which the clock was started, from 1.
    pub first_step: usize,
    pub began: Moment,
    /// When the step came on show, moved back by the time spent on it in earlier visits.
    pub step_began: Moment,
}

impl Clock {
    pub fn start(first_step: usize) -> Self {
        let began = now();
        Self { first_step, began, step_began: began }
    }

    pub fn seconds_on_step(self) -> u64 {
        now().saturating_sub(self.step_began)
    }

    /// Starts timing a step that has already been on show for `seconds`.
    pub fn arrive(&mut self, seconds: u64) {
        self.step_began = now().saturating_sub(seconds);
    }
}

/// The clock of a lesson that is no longer on show.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LeftClock {
    #[serde(flatten)]
    clock: Clock,
    left: Moment,
}

impl LeftClock {
    pub fn of(clock: Clock) -> Self {
        Self { clock, left: now() }
    }

    pub fn minutes_away(self) -> u64 {
        minutes_since(self.left, now())
    }

    /// Whether the lesson was left so recently that the audience has probably gone on working.
    pub fn is_running(self) -> bool {
        self.minutes_away() < LONGEST_ERRAND
    }

    /// The clock to resume with. After a short absence it has kept running, and after a long one it goes on
    /// from where it stopped.
    pub fn taken_up(self) -> Clock {
        let pause = if self.is_running() { 0 } else { now().saturating_sub(self.left) };
        let Clock { first_step, began, step_began } = self.clock;
        Clock { first_step, began: began.saturating_add(pause), step_began: step_began.saturating_add(pause) }
    }
}
