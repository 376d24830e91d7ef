//! The time at which a backup, a shelved puzzle or an unfinished text was stored.

use std::time::SystemTime;

use serde::{Deserialize, Serialize};

/// Microseconds since 1970. That is fine enough to put things in order, and to name their files.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Stamp(pub u64);

impl Stamp {
    pub fn now() -> Self {
        Self(SystemTime::UNIX_EPOCH.elapsed().map_or(0, |time| time.as_micros() as u64))
    }

    pub fn minutes_ago(self) -> u64 {
        Self::now().0.saturating_sub(self.0) / 60_000_000
    }
}
