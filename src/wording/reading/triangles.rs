use super::Explained;
use crate::notation::triangles::Cause;
use crate::wording::{Words, say};

impl Explained for Cause {
    fn explain(&self, words: &Words) -> String {
        let cause = match self.clone() {
            Self::Syntax(syntax) => syntax.explain(words),
            Self::NoGrid => say!(words, "error-no-grid"),
            Self::NotAGrid(text) if text.is_empty() => say!(words, "error-no-grid-in-record"),
            Self::NotAGrid(text) => say!(words, "error-not-a-grid", text = text),
            Self::RowLength { found, expected, .. } => {
                say!(words, "error-row-length", found = found, expected = expected)
            }
            Self::NotATriangle(text) => say!(words, "error-not-a-triangle", text = text),
            Self::EmptyField => say!(words, "error-empty-field"),
            Self::SplitRow => say!(words, "error-split-row"),
            Self::SpacesForCells => say!(words, "error-spaces-for-cells"),
            Self::MarkCount(count) => say!(words, "error-mark-count", count = count),
            Self::GridLimit(limit) => say!(words, "error-grid-limit", limit = limit),
        };
        match self {
            Self::RowLength { may_be_next_grid: true, .. } | Self::MarkCount(4..) => {
                say!(words, "error-part-grids", cause = cause)
            }
            _ => cause,
        }
    }
}
