//! Texts that were typed and not saved: discarded ones, and the one that each run is in the middle of.

use std::io;
use std::path::Path;

use super::records::Records;
use crate::app::Stamp;
use crate::app::documents::Shelf;
use crate::app::typed::{TypedText, Whereabouts};

#[derive(Clone)]
pub struct TypedTexts {
    records: Records,
    /// The time of the text that this run is in the middle of.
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

    /// Returns its time.
    pub fn add(&self, typed: &TypedText) -> io::Result<Stamp> {
        self.all().into_iter().skip(Shelf::ROOM - 1).for_each(|(time, _)| self.remove(time));
        let time = Stamp::now();
        self.records.put(time, typed).map(|()| time)
    }

    /// One that stays behind is no loss.
    pub fn remove(&self, time: Stamp) {
        _ = self.records.remove(time);
    }

    /// `None` once the prompt has closed.
    pub fn keep(&mut self, typed: Option<&TypedText>) -> io::Result<()> {
        match (typed, self.own) {
            (Some(typed), Some(time)) => self.records.put(time, typed)?,
            (Some(typed), None) => self.own = Some(self.add(typed)?),
            (None, _) => self.own.take().into_iter().for_each(|time| self.remove(time)),
        }
        Ok(())
    }
}
