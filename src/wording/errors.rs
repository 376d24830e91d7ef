use std::io::{self, ErrorKind};

use super::{Words, say};
use crate::notation::{Cause, Error, Kind};

impl Words {
    /// Where and why, then the piece of the line.
    pub fn error(&self, source: &str, error: &Error) -> String {
        let (line, column, cause) = (error.line, error.column, self.cause(&error.cause));
        let message = say!(self, "error-at", source = source, line = line, column = column, cause = cause);
        if error.quote.is_empty() { message } else { format!("{message}\n  │ {}", error.quote) }
    }

    /// The system's own words are English, so they are the last resort.
    pub fn io_error(&self, error: &io::Error) -> String {
        match error.kind() {
            ErrorKind::NotFound | ErrorKind::NotADirectory => say!(self, "io-not-found"),
            ErrorKind::PermissionDenied => say!(self, "io-denied"),
            ErrorKind::ReadOnlyFilesystem => say!(self, "io-read-only"),
            ErrorKind::IsADirectory => say!(self, "io-folder"),
            ErrorKind::Unsupported => say!(self, "io-not-a-file"),
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded => say!(self, "io-full"),
            _ => error.to_string(),
        }
    }

    pub fn cause(&self, cause: &Cause) -> String {
        match cause.clone() {
            Cause::NoPuzzle(Kind::Sudoku) => say!(self, "error-no-board"),
            Cause::NoPuzzle(Kind::Dominoes) => say!(self, "error-no-tiles"),
            Cause::NoPuzzle(Kind::Triangles) => say!(self, "error-no-grid"),
            Cause::Unclosed => say!(self, "error-unclosed"),
            Cause::TooDeep { limit } => say!(self, "error-too-deep", limit = limit),
            Cause::RowLength { found, expected } => {
                say!(self, "error-row-length", found = found, expected = expected)
            }
            Cause::NotACell(text) => say!(self, "error-not-a-cell", text = text),
            Cause::NotASymbol { symbol, side, symbols } => {
                say!(self, "error-not-a-symbol", symbol = symbol, side = side, symbols = symbols)
            }
            Cause::RowCount { found, side } => say!(self, "error-row-count", found = found, side = side),
            Cause::NotARow { found, side } => say!(self, "error-not-a-row", found = found, side = side),
            Cause::CellCount(count) => say!(self, "error-cell-count", count = count),
            Cause::UnclearEdge => say!(self, "error-unclear-edge"),
            Cause::NoUsualBox { side } => say!(self, "error-no-usual-box", side = side),
            Cause::BoxMismatch { side, box_side } => {
                say!(self, "error-box-mismatch", side = side, boxed = box_side)
            }
            Cause::SideLimit(limit) => say!(self, "error-side-limit", limit = limit),
            Cause::HalfTile(text) => say!(self, "error-half-tile", text = text),
            Cause::NotATile(text) => say!(self, "error-not-a-tile", text = text),
            Cause::NumberTooLarge => say!(self, "error-number-too-large", limit = u128::MAX.to_string()),
            Cause::TileLimit(limit) => say!(self, "error-tile-limit", limit = limit),
            Cause::GameLength { limit } => say!(self, "error-game-length", limit = (limit >> 20)),
            Cause::NotATriangle(text) => say!(self, "error-not-a-triangle", text = text),
            Cause::EmptyField => say!(self, "error-empty-field"),
            Cause::SplitRow => say!(self, "error-split-row"),
            Cause::MarkCount(count) => say!(self, "error-mark-count", count = count),
            Cause::GridLimit(limit) => say!(self, "error-grid-limit", limit = limit),
            Cause::PuzzleLimit(limit) => say!(self, "error-puzzle-limit", limit = limit),
            Cause::LessonLimit(limit) => say!(self, "error-lesson-limit", limit = limit),
            Cause::Toml(detail) => say!(self, "error-toml", detail = detail),
            Cause::UnknownKey { key, known } => say!(self, "error-unknown-key", key = key, known = known),
            Cause::MissingKey(key) => say!(self, "error-missing-key", key = key),
            Cause::LessonVersion { found, known } => {
                say!(self, "error-lesson-version", found = found, known = known)
            }
            Cause::NoSteps => say!(self, "error-no-steps"),
            Cause::ManyPuzzles(count) => say!(self, "error-many-puzzles", count = count),
            Cause::OneByOneNeedsTiles => say!(self, "error-one-by-one"),
        }
    }
}
