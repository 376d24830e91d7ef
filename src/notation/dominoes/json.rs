//! Finds the games in a JSON value by their shape: a game is a list of tiles, or a string of them.

use super::tokens::{Piece, Token, pair_up, scan};
use super::{Cause, Fault, words};
use crate::notation::error::{Syntax, excerpt};
use crate::notation::json::{children, inside};
use crate::notation::record_title::{self as title, Title};
use crate::notation::records::Record;
use crate::notation::text;
use crate::rules::dominoes::Tile;

/// Adds the games in a value, in order, and says whether there were any.
pub fn find<'a>(
    value: &'a str,
    mut title: Title<'a>,
    depth: usize,
    games: &mut Vec<(Title<'a>, &'a str)>,
) -> Result<bool, Fault<'a>> {
    if depth > Syntax::MAX_DEPTH {
        return Err(Syntax::TooDeep.at(value));
    }
    let (items, before) = (children(value), games.len());
    if is_game(value, &items, depth) {
        games.push((title, value));
    } else if value.starts_with('{') {
        let has_lists = members(&items).any(|(_, value)| is_list_of_more(value));
        for (key, value) in members(&items) {
            title.follow(Record::Key(key));
            title.follow(Record::Value(inside(value)));
            // Beside a list of tiles, "2023-24" is no game of one tile.
            let is_note = value.starts_with('"')
                && (title::is_name(key) || (has_lists && tile(value, value, depth).is_some()));
            if !is_note {
                find(value, title, depth + 1, games)?;
            }
        }
    } else {
        // A title or a number may stand beside a game, unless the games are strings too.
        let are_strings = items.iter().all(|item| item.starts_with('"'));
        let mut stray = None;
        for item in items {
            if !find(item, Title::None, depth + 1, games)?
                && (are_strings || item.starts_with(['[', '{', 'n']))
            {
                stray = stray.or(Some(item));
            }
        }
        if let Some(stray) = stray.filter(|_| games.len() > before) {
            return Err(Cause::NotAGame(excerpt(stray)).at(stray));
        }
    }
    Ok(games.len() > before)
}

fn members<'a>(children: &[&'a str]) -> impl Iterator<Item = (&'a str, &'a str)> + Clone {
    children
        .chunks_exact(2)
        .map(|pair| (inside(pair[0]), pair[1]))
        .filter(|(key, _)| !words::names_other(key))
}

/// A list that may hold tiles, unlike `[6, 5]`.
fn is_list_of_more(value: &str) -> bool {
    value.starts_with('[') && inside(value).contains(['[', '{', '-'])
}

fn is_game(value: &str, items: &[&str], depth: usize) -> bool {
    let is_several = |item: &&str| {
        item.starts_with('"') && in_string(item, item).filter(|it| it.tile().is_some()).nth(1).is_some()
    };
    match value.as_bytes()[0] {
        b'"' => {
            !words::is_time(inside(value))
                && !words::is_title(inside(value), false)
                && in_string(value, value).any(|it| it.tile().is_some())
        }
        b'[' => items.iter().any(|item| tile(value, item, depth).is_some()) && !items.iter().any(is_several),
        _ => false,
    }
}

fn in_string<'a>(text: &'a str, string: &'a str) -> impl Iterator<Item = Token> {
    pair_up(inside(string).split("\\n").flat_map(move |line| scan(text, line)))
}

/// The tile that a value is: `[6, 5]`, `"6-5"`, `{"left": 6, "right": 5}`, or a record with one of these in it.
pub fn tile(text: &str, value: &str, depth: usize) -> Option<Token> {
    let start = text::offset(text, value);
    let pair = |first: &str, second: &str| match [first, second]
        .map(|half| scan(half, half).next().map(|it| it.piece))
    {
        [Some(Piece::Number(a)), Some(Piece::Number(b))] => Some(Piece::Tile(Tile(a, b))),
        pieces if pieces.contains(&Some(Piece::TooLarge)) => Some(Piece::TooLarge),
        _ => (first.contains('-') || second.contains('-')).then_some(Piece::Junk),
    };
    let is_number = |half: &str| {
        inside(half).trim_start_matches('-').bytes().all(|byte| byte.is_ascii_digit() || byte == b'.')
            && !half.starts_with(['[', '{'])
    };
    let piece = match value.as_bytes()[0] {
        b'"' => {
            let mut tokens = in_string(text, value);
            return tokens.next().filter(|it| it.tile().is_some() && tokens.next().is_none());
        }
        b'[' => {
            let (first, second) = inside(value).split_once(',')?;
            [first, second]
                .iter()
                .all(|half| is_number(text::unquote(half)))
                .then(|| pair(first, second))??
        }
        b'{' if depth < Syntax::MAX_DEPTH => {
            let items = children(value);
            let members =
                members(&items).filter(|(key, value)| !title::is_name(key) && !words::is_time(inside(value)));
            if members.clone().any(|(_, value)| is_list_of_more(value)) {
                return None;
            }
            let tiles = Vec::from_iter(members.clone().filter_map(|(_, value)| tile(text, value, depth + 1)));
            let halves = members.filter(|(key, value)| {
                is_number(value) && value != &"\"\"" && !super::columns::is_counter(key)
            });
            match (&tiles[..], &Vec::from_iter(halves)[..]) {
                ([only], _) => only.piece,
                ([], [(_, first), (_, second)]) => pair(first, second)?,
                _ => return None,
            }
        }
        _ => return None,
    };
    Some(Token { piece, span: start..start + value.len() })
}

/// The tokens of a game that `find` has found, up to one more than `most`.
pub fn tokens<'a>(text: &'a str, game: &'a str, most: usize) -> Result<Vec<Token>, Fault<'a>> {
    if game.starts_with('"') {
        return Ok(in_string(text, game).take(most + 1).collect());
    }
    let token = |item: &'a str| {
        let flawed = || in_string(text, item).find(|it| matches!(it.piece, Piece::TooLarge | Piece::Begun));
        tile(text, item, 0).or_else(flawed).ok_or_else(|| Cause::NotATile(excerpt(item)).at(item))
    };
    children(game).into_iter().take(most + 1).map(token).collect()
}
