//! Runs the stages of a reader, which `docs/architecture.md` describes.

use std::collections::VecDeque;

use super::error::{Fault, Syntax};
use super::unwrap::{Dialect, Line, Lines};

/// Classifies a file's lines one by one, and puts them together into puzzles.
pub trait Assembler<'a> {
    type Puzzle;
    type Cause: From<Syntax>;

    const DIALECT: Dialect;

    /// May take lines from the start of `rest` before they are unwrapped, and says whether it did.
    fn take_raw(&mut self, _rest: &mut &'a str) -> Result<bool, Fault<'a, Self::Cause>> {
        Ok(false)
    }

    fn take(&mut self, line: Line<'a>) -> Result<(), Fault<'a, Self::Cause>>;

    /// The file has ended.
    fn finish(&mut self) -> Result<(), Fault<'a, Self::Cause>>;

    /// The puzzles that have been put together, and not handed out yet.
    fn ready(&mut self) -> &mut VecDeque<Self::Puzzle>;
}

/// The puzzles of a text, up to and with the first fault.
pub fn assemble<'a, A: Assembler<'a>>(
    text: &'a str,
    mut assembler: A,
) -> impl Iterator<Item = Result<A::Puzzle, Fault<'a, A::Cause>>> {
    let mut lines = Lines::new(text, A::DIALECT);
    let (mut has_more, mut fault) = (true, None);
    std::iter::from_fn(move || {
        // The last puzzle waits, since the lines below it may add to it.
        while has_more && assembler.ready().len() < 2 {
            match advance(&mut lines, &mut assembler) {
                Ok(goes_on) => has_more = goes_on,
                Err(found) => (has_more, fault) = (false, Some(found)),
            }
        }
        assembler.ready().pop_front().map(Ok).or_else(|| fault.take().map(Err))
    })
}

/// False at the end of the file.
fn advance<'a, A: Assembler<'a>>(
    lines: &mut Lines<'a>,
    assembler: &mut A,
) -> Result<bool, Fault<'a, A::Cause>> {
    if let Some(rest) = lines.raw()
        && assembler.take_raw(rest)?
    {
        return Ok(true);
    }
    match lines.next().map_err(|fault| fault.cause.at(fault.at))? {
        Some(line) => assembler.take(line).map(|()| true),
        None => assembler.finish().map(|()| false),
    }
}

/// The items, or else the one that `fallback` makes.
pub fn or_else<T>(items: impl Iterator<Item = T>, fallback: impl FnOnce() -> T) -> impl Iterator<Item = T> {
    let mut items = items.peekable();
    let only = items.peek().is_none().then(fallback);
    items.chain(only)
}
