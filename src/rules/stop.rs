//! How a long search is told to give up.

use std::time::{Duration, Instant};

/// Asked again and again during a search, which gives up once it answers true.
pub type Stop<'a> = &'a dyn Fn() -> bool;

/// Stops a search as `stop` does, and also once `limit` has passed.
pub fn within(limit: Duration, stop: Stop<'_>) -> impl Fn() -> bool {
    let due = Instant::now() + limit;
    move || stop() || Instant::now() >= due
}
