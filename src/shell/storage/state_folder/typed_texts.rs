//! Texts that were typed and not saved: discarded ones, and the one that is being typed in each run.

use std::io;
use std::path::Path;

use super::records::Records;
use crate::app::Stamp;
use crate::app::documents::Shelf;
use crate::app::typed::{TypedText, Whereabouts};

#[derive(Clone)]
pub struct TypedTexts {
    records: Records,
    /// The time that names the record of the text being typed in this run.
    own: Option<Stamp>,
}

impl TypedTexts {
    pub fn new(records: Records) -> Self {
        Self { records, own: None }
    }

    /// All kept texts, the latest first. A text forgets its step if the lesson's file is gone.
    pub fn all(&self) -> Vec<(Stamp, TypedText)> {
        let mut texts = self.records.all::<TypedText>();
        for (_, typed) in &mut texts {
            typed
                .at
                .take_if(|at| matches!(at, Whereabouts::Step(step) if !Path::new(&step.lesson).is_file()));
        }
        texts
    }

    /// Stores a text, dropping the oldest if there is no room. Returns the time that names its record.
    pub fn add(&self, typed: &TypedText) -> io::Result<Stamp> {
        self.all().into_iter().skip(Shelf::ROOM - 1).for_each(|(time, _)| self.remove(time));
        let time = Stamp::now();
        self.records.put(time, typed).map(|()| time)
    }

    /// Ignores a failure, because a record that stays behind does no harm.
    pub fn remove(&self, time: Stamp) {
        _ = self.records.remove(time);
    }

    /// Stores the text that is being typed. `None` means that the prompt has closed, and removes the record.
    pub fn keep(&mut self, typed: Option<&TypedText>) -> io::Result<()> {
        match (typed, self.own) {
            (Some(typed), Some(time)) => self.records.put(time, typed)?,
            (Some(typed), None) => self.own = Some(self.add(typed)?),
            (None, _) => self.own.take().into_iter().for_each(|time| self.remove(time)),
        }
        Ok(())
    }
}
