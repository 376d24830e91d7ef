//! How far a lesson has come, as another window needs to know it.

use std::time::SystemTime;

use serde::{Deserialize, Serialize};

use super::Presentation;
use crate::wording::Language;

/// The name of the built-in lesson. That of any other is its file's whole path.
pub const WORKSHOP_NAME: &str = "workshop";

/// Seconds since 1970, on which two programs agree.
pub type Moment = u64;

pub fn now() -> Moment {
    SystemTime::UNIX_EPOCH.elapsed().map_or(0, |time| time.as_secs())
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Clock {
    /// The step with which it was started, from 1.
    pub first_step: usize,
    pub began: Moment,
    pub step_began: Moment,
}

impl Clock {
    pub fn start(first_step: usize) -> Self {
        let began = now();
        Self { first_step, began, step_began: began }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Progress {
    pub lesson: String,
    pub language: Language,
    /// From 1.
    pub step: usize,
    /// Whether the step has come to its answer.
    pub is_answered: bool,
    pub clock: Clock,
}

impl Presentation {
    /// `None` for a lesson that no other program could read.
    pub fn progress(&self, language: Language) -> Option<Progress> {
        let (step, is_answered) = (self.index + 1, self.visit.is_answered());
        Some(Progress { lesson: self.name()?, language, step, is_answered, clock: self.clock })
    }
}
