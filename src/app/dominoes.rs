//! Editing a game of Five Up as a line of text.

use super::command::{Direction, Edit};
use crate::notation::dominoes::{self, MAX_TYPED_BYTES, Token};
use crate::notation::{Cause, Limits, printable};

/// The token that the cursor is in or has just passed.
pub fn focus(tokens: &[Token], cursor: usize) -> usize {
    tokens.partition_point(|token| token.span.start <= cursor).saturating_sub(1)
}

pub fn edit(game: &mut String, cursor: &mut usize, edit: Edit) -> Result<(), Cause> {
    let before = game[..*cursor].chars().next_back().map_or(0, char::len_utf8);
    let after = game[*cursor..].chars().next().map_or(0, char::len_utf8);
    match edit {
        Edit::Type(key) => return insert(game, cursor, &printable(&key.to_string())),
        Edit::Erase => game.replace_range(*cursor..*cursor + after, ""),
        Edit::EraseBack => {
            game.replace_range(*cursor - before..*cursor, "");
            *cursor -= before;
        }
        Edit::Move(Direction::Left) => *cursor -= before,
        Edit::Move(Direction::Right) => *cursor += after,
        Edit::Start => *cursor = 0,
        Edit::End => *cursor = game.len(),
        Edit::Move(direction) | Edit::Carry(direction) => {
            let tokens: Vec<_> = dominoes::typed(game).collect();
            let from = focus(&tokens, *cursor);
            let to = if matches!(direction, Direction::Left | Direction::Up) {
                from.saturating_sub(1)
            } else {
                from + 1
            };
            let Some(target) = tokens.get(to) else { return Ok(()) };
            *cursor = target.span.end;
            if matches!(edit, Edit::Carry(_)) && to != from {
                let (first, second) = (&tokens[from.min(to)], &tokens[from.max(to)]);
                let spelled = |token: &Token| {
                    token.tile().map_or_else(|| game[token.span.clone()].into(), |it| it.to_string())
                };
                let (earlier, later) = (spelled(second), spelled(first));
                let swapped = [&earlier, &game[first.span.end..second.span.start], &later].concat();
                *cursor = first.span.start + if to < from { earlier.len() } else { swapped.len() };
                game.replace_range(first.span.start..second.span.end, &swapped);
            }
        }
        Edit::Stretch(_) | Edit::ToggleMark | Edit::Side(_) => {}
    }
    Ok(())
}

/// Inserts tiles beside the tile that the cursor is in, never into it.
pub fn paste(game: &mut String, cursor: &mut usize, tiles: &str) -> Result<(), Cause> {
    if let Some(split) =
        dominoes::typed(game).find(|token| token.span.start < *cursor && *cursor < token.span.end)
    {
        *cursor = split.span.end;
    }
    let gap = |neighbour: Option<char>| if neighbour.is_none_or(|c| c == ' ') { "" } else { " " };
    let (before, after) = (gap(game[..*cursor].chars().next_back()), gap(game[*cursor..].chars().next()));
    insert(game, cursor, &[before, tiles, after].concat())?;
    *cursor -= after.len();
    Ok(())
}

fn insert(game: &mut String, cursor: &mut usize, text: &str) -> Result<(), Cause> {
    game.reserve_exact(text.len());
    game.insert_str(*cursor, text);
    *cursor += text.len();
    within_limits(game)
}

fn within_limits(game: &str) -> Result<(), Cause> {
    let most = Limits::EDITOR.tiles;
    if game.len() > MAX_TYPED_BYTES {
        Err(Cause::GameLength { limit: MAX_TYPED_BYTES })
    } else if dominoes::has_more_tokens(game, most) {
        Err(Cause::TileLimit(most))
    } else {
        Ok(())
    }
}
