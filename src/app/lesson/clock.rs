//! The time that a lesson and its step have taken.

use serde::{Deserialize, Serialize};

#[cfg(test)]
pub use crate::app::testing::now;

/// Seconds since 1970, on which two programs agree.
pub type Moment = u64;

/// In minutes. A presenter who is away for longer has not been with the room meanwhile.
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
    /// The step with which it was started, from 1.
    pub first_step: usize,
    pub began: Moment,
    /// Earlier than the arrival by the time that the step has been on show before.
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

    /// Goes on with a step that has had so many seconds already.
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

    /// Whether the room has probably gone on working since.
    pub fn is_running(self) -> bool {
        self.minutes_away() < LONGEST_ERRAND
    }

    /// After an errand it has run on. On another day it goes on where it stood.
    pub fn taken_up(self) -> Clock {
        let pause = if self.is_running() { 0 } else { now().saturating_sub(self.left) };
        let Clock { first_step, began, step_began } = self.clock;
        Clock { first_step, began: began.saturating_add(pause), step_began: step_began.saturating_add(pause) }
    }
}
