//! What the editor says about the game.

use ratatui::text::{Line, Span};

use super::Outlook;
use super::camera::Visibility;
use crate::notation::dominoes::{Lexeme, flaw};
use crate::view::Context;
use crate::view::remarks::Remarks;
use crate::view::verdict_label::VerdictLabel;
use crate::wording::{Wording, capitalised, say};

impl<'a> Outlook<'a> {
    pub fn remarks(&self, visibility: Visibility) -> Remarks<'a> {
        let mut remarks = Remarks::new(self.context, self.verdict_in_full());
        if !self.is_hidden() {
            self.say_reason(&mut remarks);
            self.say_turns(&mut remarks);
        }
        self.say_visibility(&mut remarks, visibility);
        remarks
    }

    /// A sentence saying that the table shows only the start of the game, if that is so.
    pub fn replaying(&self) -> Option<String> {
        let laid = self.replay.table.len();
        let count = self.judged.tokens.len();
        let is_replaying = laid < self.judged.legal() && !self.is_hidden();
        is_replaying.then(|| say!(self.context.words, "replaying", position = laid, count = count))
    }

    /// The rule, and what the numbers on the table have to do with it.
    pub fn rule(&self) -> Line<'static> {
        let Context { words, theme, .. } = *self.context;
        let mut line = Line::from(Span::styled(
            say!(words, "the-rule", rule = self.game.short_rule(words)),
            theme.faint,
        ));
        if self.replay.table.len() > 0 && !self.is_hidden() {
            line.push_span(Span::styled(format!(" {}", say!(words, "ends-legend")), theme.accent));
        }
        line
    }

    /// The first token that is no tile, unless an illegal tile comes before it.
    fn unjudged(&self) -> Option<usize> {
        let position = self.judged.tiles.len();
        (position < self.judged.tokens.len() && self.judged.illegal.is_none()).then_some(position)
    }

    /// Whether the game is legal. `None` if it is empty or if text that is no tile comes before any illegal
    /// tile.
    /// A last tile that is still being typed is ignored.
    pub fn holds(&self) -> Option<bool> {
        let judged = self.judged;
        let is_on_its_way = |position| position + 1 == judged.tokens.len() && self.is_being_typed(position);
        let is_judged = !judged.tiles.is_empty() && self.unjudged().is_none_or(is_on_its_way);
        is_judged.then_some(judged.illegal.is_none())
    }

    fn verdict_in_full(&self) -> Option<VerdictLabel> {
        let words = self.context.words;
        let mut verdict = VerdictLabel::of(self.context, self.holds())?;
        if let Some(illegal) = &self.judged.illegal {
            verdict.text =
                say!(words, "verdict-at", verdict = verdict.text, position = (illegal.position + 1));
        } else if !self.is_hidden() && self.holds().is_some() && self.unjudged().is_some() {
            verdict.text = say!(words, "verdict-so-far", verdict = verdict.text);
        }
        Some(verdict)
    }

    /// Why there is no verdict on the whole game, if there is none.
    pub fn why_unfinished(&self) -> Option<String> {
        let words = self.context.words;
        let position = self.unjudged()?;
        if self.is_being_typed(position) {
            return Some(match self.judged.tokens[position].lexeme {
                Lexeme::Number(_) => say!(words, "tile-needs-dash", position = (position + 1)),
                _ => say!(words, "tile-pending", position = (position + 1)),
            });
        }
        Some(capitalised(&words.cause(&flaw(&self.game.0, &self.judged.tokens[position]))) + ".")
    }

    fn say_reason(&self, remarks: &mut Remarks) {
        let words = self.context.words;
        let judged = self.judged;
        let tiles = &judged.tiles;
        remarks.say(&match (&judged.illegal, self.why_unfinished()) {
            (Some(illegal), _) => capitalised(&words.why_illegal(tiles, illegal)),
            (None, Some(reason)) => reason,
            (None, None) if tiles.is_empty() => say!(words, "first-tile"),
            (None, None) => say!(words, "all-laid", count = tiles.len()),
        });
    }

    fn say_turns(&self, remarks: &mut Remarks) {
        let Context { words, theme, .. } = *self.context;
        let tiles = &self.judged.tiles;
        let replay = self.replay;
        if let [turned, with_it @ ..] = &replay.turned[..] {
            let tile = words.tiles(tiles, &[*turned]);
            let others = words.tiles(tiles, with_it);
            let sentence = say!(words, "turned", tile = tile, count = with_it.len(), others = others);
            remarks.say_after("*", theme.cause, &sentence);
        } else if !replay.made_room.is_empty() {
            let sentence = words.turned_for(tiles, replay.table.len() - 1, &replay.made_room);
            remarks.say_after("*", theme.cause, &sentence);
        }
        if self.tells_turnable() && !replay.turnable.is_empty() {
            let numbers = Vec::from_iter(replay.turnable.iter().map(|&(number, _)| number));
            remarks.say_after(
                "↔",
                theme.pointer(),
                &say!(words, "turning-opens", count = numbers.len(), numbers = words.numbers(&numbers)),
            );
        }
    }

    fn say_visibility(&self, remarks: &mut Remarks, visibility: Visibility) {
        let words = self.context.words;
        match (visibility, self.state.pan) {
            (Visibility::Outline, _) => remarks.say(&say!(words, "outline")),
            (Visibility::All, Some(_)) => remarks.say(&say!(words, "table-in-sight")),
            (Visibility::Part, None) => remarks.say(&say!(words, "table-goes-on")),
            _ => {}
        }
        // A table that is all in sight shows its open ends itself.
        if visibility != Visibility::All && !self.replay.openings.shown.is_empty() {
            remarks.say(&words.can_open(&self.replay.openings.shown));
        }
    }
}
