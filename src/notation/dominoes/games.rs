//! Gathers tiles into games, and follows the brackets of a program's lists.

use std::collections::VecDeque;

use super::tokens::{Piece, Token, scan};
use super::{Cause, Fault, Game, json, words};
use crate::notation::error::Syntax;
use crate::notation::record_title::Title;
use crate::notation::text;
use crate::rules::dominoes::Tile;

struct OpenBracket<'a> {
    at: &'a str,
    /// How many tokens the game had before it.
    start: usize,
    holds_pair: bool,
}

pub struct Games<'a> {
    text: &'a str,
    most: usize,
    are_times_tiles: bool,
    open: Vec<OpenBracket<'a>>,
    pub current: Game<'a>,
    pub ready: VecDeque<Game<'a>>,
}

impl<'a> Games<'a> {
    pub fn new(text: &'a str, most: usize) -> Self {
        let are_times_tiles = words::are_times_tiles(text);
        Self {
            text,
            most,
            are_times_tiles,
            open: Vec::new(),
            current: Game::default(),
            ready: VecDeque::new(),
        }
    }

    pub fn has_begun(&self) -> bool {
        !self.current.tokens.is_empty() || !self.current.typed.is_empty()
    }

    pub fn is_in_brackets(&self) -> bool {
        !self.open.is_empty()
    }

    pub fn is_tile_like_a_time(&self, word: &str) -> bool {
        self.are_times_tiles && words::is_time(word)
    }

    pub fn begin(&mut self, title: Title<'a>) {
        self.end();
        (self.current.title, self.current.is_marked_off) = (title, true);
    }

    pub fn end(&mut self) {
        if self.has_begun() {
            self.ready.push_back(std::mem::take(&mut self.current));
            self.open.iter_mut().for_each(|bracket| (bracket.start, bracket.holds_pair) = (0, false));
        }
    }

    /// Keeps the room of a game that has been handed out, as games may come by the million.
    pub fn reuse(&mut self, mut game: Game<'a>) {
        if self.current.tokens.is_empty() {
            game.tokens.clear();
            self.current.tokens = game.tokens;
        }
    }

    /// A list that is cut short may have lost tiles, or the end of a number.
    pub fn finish(&mut self) -> Result<(), Fault<'a>> {
        self.open.first().map_or(Ok(()), |bracket| Err(Syntax::Unclosed.at(bracket.at)))?;
        self.end();
        Ok(())
    }

    pub fn push(&mut self, token: Token) -> Result<(), Fault<'a>> {
        // The halves of a pair are tokens until its bracket closes.
        if self.current.tokens.len() >= self.most + usize::from(matches!(token.piece, Piece::Number(_))) {
            return Err(Cause::TileLimit(self.most).at(&self.text[token.span]));
        }
        self.current.tokens.push(token);
        Ok(())
    }

    pub fn add_json(&mut self, game: &'a str) -> Result<(), Fault<'a>> {
        json::tokens(self.text, game, self.most)?.into_iter().try_for_each(|token| self.push(token))
    }

    /// Adds a line that is nothing but tiles such as `6-5`, and gives their number.
    pub fn add_plain_tiles(&mut self, line: &'a str) -> Result<Option<usize>, Fault<'a>> {
        if !line.bytes().all(|byte| matches!(byte, b'0'..=b'9' | b'-' | b' ')) {
            return Ok(None);
        }
        let before = self.current.tokens.len();
        for token in scan(self.text, line) {
            if token.tile().is_none() {
                self.current.tokens.truncate(before);
                return Ok(None);
            }
            self.push(token)?;
        }
        Ok(Some(self.current.tokens.len() - before))
    }

    pub fn add_line(&mut self, line: &'a str) -> Result<(), Fault<'a>> {
        let mut tokens = scan(self.text, line);
        let (mut added, mut has_only_pairs) = (0, true);
        while let Some(token) = tokens.next() {
            let (written, after) = (&self.text[token.span.clone()], &self.text[token.span.end..]);
            match token.piece {
                Piece::Open => self.open_bracket(written)?,
                Piece::Close => self.close_bracket(written),
                Piece::Junk if self.is_code(written, after) => {}
                // The time of a move stands before or after its tile.
                _ if added < 2 && !self.are_times_tiles && words::is_time(written) => {}
                _ => {
                    let may_pair = has_only_pairs && self.open.is_empty();
                    let pair = may_pair.then(|| self.pair(&token, tokens.clone())).flatten();
                    (added, has_only_pairs) = (added + 1, pair.is_some());
                    self.push(pair.inspect(|_| _ = tokens.next()).unwrap_or(token))?;
                }
            }
        }
        Ok(())
    }

    /// Two numbers are a tile if they stand closer to each other than to the next, as in `4 4, 4 2`.
    fn pair(&self, first: &Token, mut rest: impl Iterator<Item = Token>) -> Option<Token> {
        let Piece::Number(a) = first.piece else { return None };
        let second = rest.next()?;
        let Piece::Number(b) = second.piece else { return None };
        let inner = &self.text[first.span.end..second.span.start];
        let is_closer = rest.next().is_none_or(|third| {
            let outer = &self.text[second.span.end..third.span.start];
            third.piece == Piece::Junk || text::trim(inner) != text::trim(outer) || inner.len() < outer.len()
        });
        is_closer.then_some(Token { piece: Piece::Tile(Tile(a, b)), span: first.span.start..second.span.end })
    }

    /// Whether a word belongs to a program's list: `vec![`, `new Tile(` or a key.
    fn is_code(&self, word: &str, after: &str) -> bool {
        let is_name = word.starts_with(char::is_alphabetic) && !text::has_digit(word);
        let is_key = word == ":" || (is_name && (word.ends_with(':') || after.starts_with("\":")));
        let is_new = word == "new" && after.chars().take(40).any(text::is_opener);
        (is_name && after.starts_with(text::is_opener)) || is_new || (is_key && self.is_in_brackets())
    }

    fn open_bracket(&mut self, at: &'a str) -> Result<(), Fault<'a>> {
        self.open.push(OpenBracket { at, start: self.current.tokens.len(), holds_pair: false });
        if self.open.len() > Syntax::MAX_DEPTH { Err(Syntax::TooDeep.at(at)) } else { Ok(()) }
    }

    /// Two numbers in brackets are a tile, and a list of tiles inside another list is a game.
    fn close_bracket(&mut self, closer: &str) {
        let Some(bracket) = self.open.pop() else { return };
        let inside = &self.current.tokens[bracket.start..];
        if let [first, second] = inside
            && let Some(tile) = self.pair(first, [second.clone()].into_iter())
        {
            self.current.tokens.truncate(bracket.start);
            self.current.tokens.push(tile);
            self.open.last_mut().into_iter().for_each(|outer| outer.holds_pair = true);
        } else if (bracket.holds_pair || inside.len() > 1) && closer != ")" && self.is_in_brackets() {
            self.current.is_marked_off = true;
            self.begin(Title::None);
        }
    }
}
