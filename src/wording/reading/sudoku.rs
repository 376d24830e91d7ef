use super::Explained;
use crate::notation::sudoku::Cause;
use crate::wording::{Words, say};

impl Explained for Cause {
    fn explain(&self, words: &Words) -> String {
        match self.clone() {
            Self::Syntax(syntax) => syntax.explain(words),
            Self::NoBoard => say!(words, "error-no-board"),
            Self::NotABoard(text) if text.is_empty() => say!(words, "error-no-board-in-record"),
            Self::NotABoard(text) => say!(words, "error-not-a-board", text = text),
            Self::Exponent(text) => say!(words, "error-exponent", text = text),
            Self::RowLength { found, expected } => {
                say!(words, "error-row-length", found = found, expected = expected)
            }
            Self::NotACell(text) => say!(words, "error-not-a-cell", text = text),
            Self::NotASymbol { symbol, side, symbols } => {
                say!(words, "error-not-a-symbol", symbol = symbol, side = side, symbols = symbols)
            }
            Self::RowCount { found, side } => say!(words, "error-row-count", found = found, side = side),
            Self::NotARow { found, side } => say!(words, "error-not-a-row", found = found, side = side),
            Self::CellCount(count) => say!(words, "error-cell-count", count = count),
            Self::RowsLeftOver { side } => say!(words, "error-rows-left-over", side = side),
            Self::UnknownForm => say!(words, "error-unknown-form"),
            Self::UnclearEdge => say!(words, "error-unclear-edge"),
            Self::NoUsualBox { side } => say!(words, "error-no-usual-box", side = side),
            Self::BoxMismatch { side, box_side } => {
                say!(words, "error-box-mismatch", side = side, boxed = box_side)
            }
            Self::SideLimit(limit) => say!(words, "error-side-limit", limit = limit),
            Self::MisplacedCandidate(text) => say!(words, "error-misplaced-candidate", text = text),
            Self::NotAMove(text) => say!(words, "error-not-a-move", text = text),
        }
    }
}
