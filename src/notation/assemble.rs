//! Runs the phases of a reader, which `docs/architecture.md` describes.

use std::collections::VecDeque;

use super::error::{Error, Fault, Syntax};
use super::slots::{Finds, Slots};
use super::unwrap::{Dialect, Line, Lines};

/// Whether a reader may take the short cuts in its `exact.rs`. The tests compare the two routes.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Route {
    #[default]
    ShortCut,
    #[cfg(test)]
    AllPhases,
}

/// Classifies a file's lines one by one, and puts them together into puzzles.
pub trait Assembler<'a> {
    type Puzzle;
    type Cause: From<Syntax>;

    /// May take lines from the start of `rest` before they are unwrapped, and says whether it did.
    fn take_raw(&mut self, _rest: &mut &'a str) -> Result<bool, Fault<'a, Self::Cause>> {
        Ok(false)
    }

    /// May read a list before it is unwrapped, and says whether it did. If so, the next line that `take` gets
    /// stands for that list.
    fn read_exact(&mut self, _list: &'a str) -> bool {
        false
    }

    fn take(&mut self, line: &Line<'a>) -> Result<(), Fault<'a, Self::Cause>>;

    /// Called at the end of the file.
    fn finish(&mut self) -> Result<(), Fault<'a, Self::Cause>>;

    /// The puzzles that have been put together, and not handed out yet.
    fn ready(&mut self) -> &mut VecDeque<Self::Puzzle>;

    /// Where the assembler has found puzzles or tiles.
    fn finds(&mut self) -> &mut Finds;

    /// The first line of a puzzle that is still waiting for more lines.
    fn unfinished(&self) -> Option<&'a str> {
        None
    }

    /// Whether what follows a label looks like the remains of a puzzle.
    fn looks_damaged(_line: &Line) -> bool {
        false
    }

    /// The fault for a value that stands in a puzzle's slot but is not a puzzle.
    fn misplaced(value: &'a str) -> Fault<'a, Self::Cause>;

    /// The result for a file that holds no puzzle.
    fn nothing_in(file: &'a str) -> Result<Self::Puzzle, Fault<'a, Self::Cause>>;
}

/// The puzzles of a text, up to and including the first error.
pub fn assemble<'a, A: Assembler<'a>>(
    text: &'a str,
    dialect: Dialect,
    mut assembler: A,
) -> impl Iterator<Item = Result<A::Puzzle, Error<A::Cause>>> {
    let mut lines = Lines::new(text, dialect);
    let mut slots = Slots::new(A::looks_damaged);
    let mut has_more = true;
    let mut is_first = true;
    let mut fault = None;
    std::iter::from_fn(move || {
        // The last puzzle waits, since the lines below it may add to it.
        while has_more && assembler.ready().len() < 2 {
            match advance(&mut lines, &mut assembler, &mut slots) {
                Ok(goes_on) => has_more = goes_on,
                Err(found) => {
                    has_more = false;
                    fault = Some(found);
                }
            }
        }
        let was_first = std::mem::take(&mut is_first);
        if let Some(puzzle) = assembler.ready().pop_front() {
            return Some(Ok(puzzle));
        }
        let last = fault.take().map(Err).or_else(|| was_first.then(|| A::nothing_in(text)))?;
        Some(last.map_err(|fault| fault.locate(text)))
    })
}

/// Feeds the next part of the file to the assembler and the slots. Returns false at the end of the file.
fn advance<'a, A: Assembler<'a>>(
    lines: &mut Lines<'a>,
    assembler: &mut A,
    slots: &mut Slots<'a>,
) -> Result<bool, Fault<'a, A::Cause>> {
    if let Some(rest) = lines.raw()
        && assembler.take_raw(rest)?
    {
        return slots.take_raw().map(|()| true).map_err(A::misplaced);
    }
    let Some(line) =
        lines.next(|list| assembler.read_exact(list)).map_err(|fault| fault.cause.at(fault.at))?
    else {
        assembler.finish()?;
        // The last game may be the one that lacks a tile, so it gets no verdict.
        let checked = slots.finish(assembler.finds()).inspect_err(|_| assembler.ready().clear());
        return checked.map(|()| false).map_err(A::misplaced);
    };
    assembler.take(&line)?;
    let unfinished = assembler.unfinished();
    slots.take(line, assembler.finds(), unfinished).map(|()| true).map_err(A::misplaced)
}
