//! Texts that were being typed. Each run has at most one, and takes it away again unless it is ended meanwhile.

use std::io;
use std::path::Path;

use super::records::Records;
use crate::app::Stamp;
use crate::app::documents::Shelf;
use crate::app::typed::{TypedText, Whereabouts};

#[derive(Clone)]
pub struct TypedTexts {
    records: Records,
    /// The time of this run's record, while it has one.
    own: Option<Stamp>,
}

impl TypedTexts {
    pub fn new(records: Records) -> Self {
        Self { records, own: None }
    }

    /// The latest first.
    pub fn all(&self) -> Vec<(Stamp, TypedText)> {
        let mut texts = self.records.all::<TypedText>();
        for (_, typed) in &mut texts {
            typed
                .at
                .take_if(|at| matches!(at, Whereabouts::Step(step) if !Path::new(&step.lesson).is_file()));
        }
        texts
    }

    /// `None` once the text has been saved or given up.
    pub fn keep(&mut self, typed: Option<&TypedText>) -> io::Result<()> {
        match (typed, self.own) {
            (Some(typed), Some(time)) => self.records.put(time, typed),
            (Some(typed), None) => {
                for (time, _) in self.all().into_iter().skip(Shelf::ROOM - 1) {
                    _ = self.records.remove(time);
                }
                self.records.put(*self.own.insert(Stamp::now()), typed)
            }
            (None, _) => {
                // One that stays behind is no loss.
                _ = self.own.take().map(|time| self.records.remove(time));
                Ok(())
            }
        }
    }
}
