//! Reads all puzzles of a text for the editor, within its limits, and notices a text of another kind.

use super::kinds::{Kind, OwnCause, Page, Variant, with_kind};
use super::{Error, Notation, ReadOptions, Titled};

const MOST_PUZZLES: usize = 1_000_000;
/// The editor's puzzles may take this much memory, plus `BYTES_PER_BYTE` for each byte of their text.
const FREE_BYTES: usize = 20 << 20;
const BYTES_PER_BYTE: usize = 9;
/// This much of a text is enough to see which kind of puzzle it holds.
const SAMPLE_BYTES: usize = 1 << 16;

/// Why a text cannot be read as puzzles of one kind.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Unreadable {
    pub obstacle: Obstacle,
    /// The other kind that the text seems to hold.
    pub looks_like: Option<Kind>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Obstacle {
    Own(OwnCause),
    PuzzleLimit(usize),
    MemoryLimit { bytes: usize },
}

/// A reason to suspect that a readable text was meant differently from how it was read.
pub enum Doubt {
    Own(OwnCause),
    LooksLike(Kind),
}

/// Reads all puzzles of a text. On success there is at least one.
pub fn load(kind: Kind, text: &str, options: &ReadOptions) -> Result<Vec<Page>, Error<Unreadable>> {
    with_kind!(kind, |P, options = [&options]| load_as::<P>(text, options))
}

fn load_as<P: Variant>(text: &str, options: &P::Options) -> Result<Vec<Page>, Error<Unreadable>> {
    let past_limit = |obstacle| Error::new(text, 0, unreadable(P::KIND, text, obstacle));
    let room = FREE_BYTES + BYTES_PER_BYTE * text.len();
    let mut pages = Vec::new();
    let mut weight = 0;
    for read in P::read(text, options) {
        let Titled { title, puzzle } = read.map_err(|error| unreadable_as::<P>(text, error))?;
        weight += size_of::<Page>() + puzzle.weight();
        if pages.len() == MOST_PUZZLES {
            return Err(past_limit(Obstacle::PuzzleLimit(MOST_PUZZLES)));
        }
        if weight > room {
            return Err(past_limit(Obstacle::MemoryLimit { bytes: room }));
        }
        pages.push(Page { title, puzzle: puzzle.into() });
    }
    Ok(pages)
}

/// Reads a text that the editor itself wrote. Unlike `load`, it has no limit on the number of puzzles or on
/// their memory.
pub fn load_own(kind: Kind, text: &str) -> Result<Vec<Page>, Error<OwnCause>> {
    with_kind!(kind, |P| {
        let page = |Titled { title, puzzle }: Titled<P>| Page { title, puzzle: puzzle.into() };
        let pages: Result<_, _> = P::read(text, &Default::default()).map(|read| read.map(page)).collect();
        pages.map_err(|error| error.map(P::own_cause))
    })
}

/// Adds to a reader's error which other kind the text seems to hold.
pub fn unreadable_as<P: Variant>(text: &str, error: Error<P::Cause>) -> Error<Unreadable> {
    error.map(|cause| unreadable(P::KIND, text, Obstacle::Own(P::own_cause(cause))))
}

fn unreadable(kind: Kind, text: &str, obstacle: Obstacle) -> Unreadable {
    Unreadable { obstacle, looks_like: other_kind(kind, text) }
}

pub fn doubt(kind: Kind, text: &str, options: &ReadOptions) -> Option<Doubt> {
    let own = with_kind!(kind, |P, options = [&options]| P::doubt(text, options).map(P::own_cause));
    own.map(Doubt::Own).or_else(|| other_kind(kind, text).map(Doubt::LooksLike))
}

fn other_kind(kind: Kind, text: &str) -> Option<Kind> {
    let sample = sample(text)?;
    let is_of = |kind| with_kind!(kind, |P| begins_with::<P>(sample));
    if is_of(kind) {
        return None;
    }
    Kind::ALL.iter().copied().find(|&other| other != kind && is_of(other))
}

/// The start of a long text, up to a space or a line break. `None` if it has neither.
fn sample(text: &str) -> Option<&str> {
    let Some(start) = text.as_bytes().get(..SAMPLE_BYTES) else { return Some(text) };
    let end = start.iter().rposition(|byte| b" \n".contains(byte))?;
    Some(&text[..end])
}

/// Whether a text begins with a puzzle of that kind which is finished and not empty.
fn begins_with<P: Notation>(text: &str) -> bool {
    let first = P::read(text, &P::Options::default()).next().and_then(Result::ok);
    first.is_some_and(|Titled { puzzle, .. }| puzzle.holds().is_some() && puzzle != puzzle.emptied())
}
