use super::Explained;
use crate::notation::dominoes::{Cause, Finished};
use crate::rules::dominoes::Verdict;
use crate::wording::{Words, say};

impl Words {
    /// Suggests `--lines` if the illegal tile begins a line, because the text may really be several games.
    pub fn lines_hint(&self, game: &Finished, verdict: &Verdict) -> Option<String> {
        game.line_starts.contains(&verdict.illegal.as_ref()?.position).then(|| say!(self, "try-lines"))
    }
}

impl Explained for Cause {
    fn explain(&self, words: &Words) -> String {
        match self.clone() {
            Self::Syntax(syntax) => syntax.explain(words),
            Self::NoTiles => say!(words, "error-no-tiles"),
            Self::HalfTile(text) => say!(words, "error-half-tile", text = text),
            Self::NoDash(text) => say!(words, "error-no-dash", text = text),
            Self::NotATile(text) => say!(words, "error-not-a-tile", text = text),
            Self::Date(text) => say!(words, "error-date", text = text),
            Self::NotAGame(text) => say!(words, "error-not-a-game", text = text),
            Self::NoTileInRow => say!(words, "error-no-tile-in-row"),
            Self::NoGameInRow => say!(words, "error-no-game-in-row"),
            Self::SeveralTilesInRow => say!(words, "error-several-tiles-in-row"),
            Self::UnclearColumns => say!(words, "error-unclear-columns"),
            Self::UnclearRounds => say!(words, "error-unclear-rounds"),
            Self::LinesAsOneGame(count) => say!(words, "lines-as-one-game", count = count),
            Self::NumberTooLarge => say!(words, "error-number-too-large", limit = u128::MAX.to_string()),
            Self::TileLimit(limit) => say!(words, "error-tile-limit", limit = limit),
            Self::GameLength { limit } => say!(words, "error-game-length", limit = (limit >> 20)),
        }
    }
}
