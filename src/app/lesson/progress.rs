//! How far a lesson has come, as another window needs to know it.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::clock::Clock;
use super::{ChosenSteps, Origin, Presentation};
use crate::wording::Language;

/// Where another program finds a lesson.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Address {
    Workshop,
    File(PathBuf),
    /// The whole text of a lesson that has no file, such as a quiz.
    Text(String),
}

impl Address {
    pub fn path(&self) -> Option<&Path> {
        if let Self::File(path) = self { Some(path) } else { None }
    }

    /// The name under which the lesson's bookmark is stored.
    pub fn name(&self) -> Option<String> {
        match self {
            Self::Workshop => Some("workshop".into()),
            Self::File(path) => path.to_str().map(Into::into),
            Self::Text(_) => None,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Progress {
    pub lesson: Address,
    pub language: Language,
    /// The number of the step on show, from 1.
    pub step: usize,
    /// 0 once the step has come to its answer.
    pub clicks_to_answer: usize,
    pub clock: Clock,
    pub chosen: ChosenSteps,
}

impl Presentation {
    /// Where another window finds this lesson. `None` for what `judge` has found, which nobody presents.
    pub(super) fn address(&self) -> Option<Address> {
        match &self.origin {
            Origin::Workshop => Some(Address::Workshop),
            Origin::File(file) => Some(Address::File(file.target.clone())),
            Origin::Pipe | Origin::Quiz(_) => Some(Address::Text(self.text().into())),
            Origin::Finding(_) => None,
        }
    }

    pub fn progress(&self, language: Language) -> Option<Progress> {
        let step = self.index + 1;
        let clicks_to_answer = self.visit.clicks_to_answer();
        Some(Progress {
            lesson: self.address()?,
            language,
            step,
            clicks_to_answer,
            clock: self.clock,
            chosen: self.chosen.clone(),
        })
    }
}
