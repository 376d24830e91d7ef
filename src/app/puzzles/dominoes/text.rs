//! Moving in the line of text, and changing it.

use super::Edit;
use crate::app::Outcome;
use crate::app::documents::index_of;
use crate::notation::dominoes::{self, MAX_TYPED_BYTES, Token, TypedGame};
use crate::notation::{Limits, pattern};
use crate::rules::dominoes::Tile;
use crate::wording::{Words, say};

/// The token that the cursor is in or has just passed.
pub fn focus(tokens: &[Token], cursor: usize) -> usize {
    tokens.partition_point(|token| token.span.start <= cursor).saturating_sub(1)
}

pub fn before(edit: &Edit<TypedGame>) -> usize {
    edit.cursor - edit.puzzle.0[..edit.cursor].chars().next_back().map_or(0, char::len_utf8)
}

pub fn after(edit: &Edit<TypedGame>) -> usize {
    edit.cursor + edit.puzzle.0[edit.cursor..].chars().next().map_or(0, char::len_utf8)
}

pub fn go_to(edit: &mut Edit<TypedGame>, offset: usize) -> Outcome {
    edit.cursor = offset;
    Ok(())
}

/// Notes that the user is editing the tile at the cursor, so that a digit may lengthen its number.
pub fn stay_in_tile(edit: &mut Edit<TypedGame>) -> Outcome {
    edit.state.in_tile = Some((edit.puzzle.clone(), edit.cursor));
    Ok(())
}

pub fn step_to(edit: &mut Edit<TypedGame>, offset: usize) -> Outcome {
    go_to(edit, offset)?;
    stay_in_tile(edit)
}

pub fn go_to_neighbour(edit: &mut Edit<TypedGame>, by: isize) -> Outcome {
    let tokens: Vec<_> = dominoes::typed(&edit.puzzle.0).collect();
    let neighbour = tokens.get(focus(&tokens, edit.cursor).saturating_add_signed(by));
    go_to(edit, neighbour.map_or(edit.cursor, |token| token.span.end))
}

pub fn go_to_number(edit: &mut Edit<TypedGame>) -> Outcome {
    let tokens: Vec<_> = dominoes::typed(&edit.puzzle.0).collect();
    if tokens.is_empty() {
        return Err(say!(edit.words, "no-tiles-yet"));
    }
    go_to(edit, tokens[index_of(edit.words, edit.argument, tokens.len())?].span.end)
}

/// Where the program has put the cursor after a tile, a digit begins the next one: `3-2` and `0` make `3-2 0`.
pub fn add_space_after_finished_tile(edit: &mut Edit<TypedGame>) -> Outcome {
    let is_in_tile =
        edit.state.in_tile.as_ref().is_some_and(|(game, at)| (game, *at) == (&edit.puzzle, edit.cursor));
    let ends_here = |token: Token| token.is_tile() && token.span.end == edit.cursor;
    if !is_in_tile && dominoes::typed(&edit.puzzle.0).any(ends_here) {
        insert(edit, " ")?;
    }
    Ok(())
}

/// Whoever types `2-5` right after `3-4` means a new tile. At the dash, `3-42` becomes `3-4 2`.
pub fn add_space_after_last_tile(edit: &mut Edit<TypedGame>) -> Outcome {
    if pattern!(r"(^| )[0-9]-[0-9]{2}$").is_match(&edit.puzzle.0[..edit.cursor]) {
        edit.cursor -= 1;
        insert(edit, " ")?;
        edit.cursor += 1;
    }
    Ok(())
}

pub fn swap(edit: &mut Edit<TypedGame>, by: isize) -> Outcome {
    let game = &mut edit.puzzle.0;
    let tokens: Vec<_> = dominoes::typed(game).collect();
    let from = focus(&tokens, edit.cursor);
    let Some(to) = from.checked_add_signed(by).filter(|&to| to < tokens.len()) else {
        return Err(say!(edit.words, "tile-at-end"));
    };
    let first = &tokens[from.min(to)];
    let second = &tokens[from.max(to)];
    let spelled = |token: &Token| token.tile().map_or_else(|| token.text(game).into(), |it| it.to_string());
    let earlier = spelled(second);
    let later = spelled(first);
    let swapped = [&earlier, &game[first.span.end..second.span.start], &later].concat();
    edit.cursor = first.span.start + if to < from { earlier.len() } else { swapped.len() };
    game.replace_range(first.span.start..second.span.end, &swapped);
    Ok(())
}

pub fn erase(edit: &mut Edit<TypedGame>, from: usize, to: usize) -> Outcome {
    edit.puzzle.0.replace_range(from..to, "");
    step_to(edit, from)
}

pub fn insert(edit: &mut Edit<TypedGame>, text: &str) -> Outcome {
    edit.puzzle.0.reserve_exact(text.len());
    edit.puzzle.0.insert_str(edit.cursor, text);
    edit.cursor += text.len();
    within_limits(&edit.puzzle.0, edit.words)
}

/// The game with these tiles in place of the judged ones, and the cursor after the first `passed` of them.
/// From the first token that is not a tile, the text stays as it was typed.
pub fn with_tiles(
    old: &TypedGame,
    tiles: &[Tile],
    passed: usize,
    words: &Words,
) -> Result<(TypedGame, usize), String> {
    let rest = dominoes::typed(&old.0).find(|token| !token.is_tile()).map(|token| token.span.start);
    let mut game = dominoes::written(tiles);
    let inside = game.match_indices(' ').nth(passed - 1).map(|(space, _)| space);
    // A space typed after the last tile stays, so that the user can go straight on with the next tile.
    if rest.is_none() && old.0.ends_with(' ') {
        game.push(' ');
    }
    let cursor = inside.unwrap_or(game.len());
    if let Some(rest) = rest {
        game.extend([" ", &old.0[rest..]]);
    }
    within_limits(&game, words)?;
    Ok((TypedGame(game), cursor))
}

fn within_limits(game: &str, words: &Words) -> Outcome {
    let most = Limits::EDITOR.tiles;
    if game.len() > MAX_TYPED_BYTES || dominoes::has_more_tokens(game, most) {
        return Err(say!(words, "game-too-long", tiles = most, mebibytes = (MAX_TYPED_BYTES >> 20)));
    }
    Ok(())
}
