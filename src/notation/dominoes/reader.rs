//! Walks through a text and hands out its games one by one.

use super::columns::Columns;
use super::games::Games;
use super::tokens::{Piece, Token, pair_up, scan};
use super::write::{AS_TYPED, NEXT_GAME};
use super::{Cause, Fault, Game, json, words};
use crate::notation::error::{Error, Syntax, excerpt};
use crate::notation::json::Finder;
use crate::notation::record_title::{self as title, Title};
use crate::notation::{table, text};

/// What the line above was.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Above<'a> {
    Gap,
    Title(&'a str),
    OneTile,
    Tiles,
    /// A word or a date. Between two lines of one tile each, it stands for a tile.
    Doubtful(&'a str),
}

pub struct Reader<'a> {
    text: &'a str,
    rest: &'a str,
    by_line: bool,

    finder: Finder,
    /// The games of a JSON value that have not been read yet.
    listed: std::vec::IntoIter<(Title<'a>, &'a str)>,
    columns: Option<Columns>,

    above: Above<'a>,
    games: Games<'a>,
}

impl<'a> Reader<'a> {
    pub fn new(text: &'a str, by_line: bool, most: usize) -> Self {
        let (finder, listed, games) = (Finder::new(), Vec::new().into_iter(), Games::new(text, most));
        Self { text, rest: text, by_line, finder, listed, columns: None, above: Above::Gap, games }
    }

    /// What `convert` makes of each game. A text without any has one that is empty. The caller stops at the first error.
    pub fn games<T>(
        mut self,
        convert: impl Fn(&Game<'a>) -> Result<T, Fault<'a>>,
    ) -> impl Iterator<Item = Result<T, Error<Cause>>> {
        let mut is_first = true;
        std::iter::from_fn(move || {
            let empty = std::mem::take(&mut is_first).then(|| Ok(Game::default()));
            let game = self.next_game().transpose().or(empty)?;
            let converted = game.and_then(|game| {
                let converted = convert(&game);
                self.games.reuse(game);
                converted
            });
            Some(converted.map_err(|fault| fault.locate(self.text)))
        })
    }

    fn next_game(&mut self) -> Result<Option<Game<'a>>, Fault<'a>> {
        while self.games.ready.is_empty() {
            if let Some((title, value)) = self.listed.next() {
                self.begin(title);
                self.games.add_json(value)?;
                self.games.end();
            } else if self.rest.is_empty() {
                self.games.finish()?;
                break;
            } else {
                self.advance()?;
            }
        }
        Ok(self.games.ready.pop_front())
    }

    fn begin(&mut self, title: Title<'a>) {
        self.games.begin(title);
        self.above = Above::Gap;
    }

    fn take_line(&mut self) -> &'a str {
        let line;
        let may_be_row = !self.rest.starts_with('#');
        (line, self.rest) =
            if may_be_row { table::split_row(self.rest) } else { text::split_line(self.rest) };
        line
    }

    /// Reads one line, or a comment or a JSON value of several.
    fn advance(&mut self) -> Result<(), Fault<'a>> {
        let start = self.rest.trim_start_matches(' ');
        if let Some(after) = text::after_block_comment(start)? {
            self.rest = after;
        } else if !self.games.is_in_brackets()
            && let Some((value, after)) = self.finder.split(start)?
        {
            self.rest = after;
            self.take_json(value)?;
        } else {
            match self.take_line() {
                AS_TYPED => {
                    let line;
                    (line, self.rest) = text::split_line(self.rest);
                    self.games.current.typed.push(line);
                    pair_up(scan(self.text, line)).try_for_each(|token| self.games.push(token))?;
                    return Ok(());
                }
                NEXT_GAME => self.begin(Title::None),
                line if line.starts_with(title::SAVED) => {
                    self.begin(Title::Stated(&line[title::SAVED.len()..]))
                }
                line => self.take_text(text::trim(line))?,
            }
        }
        if self.by_line && !self.games.is_in_brackets() {
            self.games.end();
        }
        Ok(())
    }

    /// A tile or a bare list of them goes on with the game. Games in a list or under keys stand alone.
    fn take_json(&mut self, value: &'a str) -> Result<(), Fault<'a>> {
        let mut games = Vec::new();
        if let Some(tile) = json::tile(self.text, value, 0) {
            return self.games.push(tile);
        }
        json::find(value, Title::None, 0, &mut games)?;
        match games[..] {
            [(_, game)] if game.len() == value.len() => {
                self.games.current.is_marked_off |= value.contains(text::is_line_end);
                self.games.add_json(game)
            }
            [] if value.starts_with('[') || self.games.has_begun() => self.take_tiles(value),
            _ => {
                self.listed = games.into_iter();
                Ok(())
            }
        }
    }

    fn take_text(&mut self, whole: &'a str) -> Result<(), Fault<'a>> {
        if whole.is_empty() {
            self.above = Above::Gap;
            return Ok(());
        }
        let line = text::without_comment(whole).trim_end();
        // Short cuts for what large files are made of: words, or tiles such as `6-5` or `6 5` and nothing else.
        if self.columns.is_none() {
            if words::is_plain_title(whole, self.games.has_begun()) {
                return self.take_title(line);
            }
            if let Some(count) = self.games.add_plain_tiles(whole)? {
                return self.follow(if count == 1 { Above::OneTile } else { Above::Tiles });
            }
            if whole.bytes().all(|byte| byte.is_ascii_digit() || byte == b' ') {
                return self.take_tiles(whole);
            }
        }
        let may_be_row =
            !line.is_empty() && whole.contains([',', ';', '\t', '|']) && !self.games.is_in_brackets();
        if may_be_row && self.take_row(line, whole)? {
            return Ok(());
        }
        let line = self.take_label(line, whole);
        if words::is_title(line, self.games.has_begun()) && !self.games.is_tile_like_a_time(line) {
            self.take_title(line)
        } else if words::is_date(line) {
            let start = text::offset(self.text, line);
            self.games.push(Token { piece: Piece::Junk, span: start..start + line.len() })
        } else {
            self.take_tiles(line)
        }
    }

    /// Begins a game at a label or a program's variable, and gives the rest of the line.
    fn take_label(&mut self, mut line: &'a str, whole: &'a str) -> &'a str {
        if let Some((label, tiles)) = words::game_label(whole) {
            // Each tile of a game may have its label.
            if self.games.current.title != Title::Text(label) || self.above != Above::OneTile {
                self.begin(Title::Text(label));
            }
            self.columns = None;
            line = if line.is_empty() { line } else { text::without_comment(tiles).trim_end() };
        }
        let (label, line) = words::split_label(line);
        if words::names_other(label) {
            return &line[..0];
        }
        let is_variable = text::has_word(label, 1) && whole.contains('=') && line.contains(text::is_opener);
        if is_variable && !self.games.is_in_brackets() && self.games.has_begun() {
            self.begin(Title::Text(label));
        }
        line
    }

    fn take_title(&mut self, line: &'a str) -> Result<(), Fault<'a>> {
        if line.len() > Syntax::MAX_LINE_BYTES {
            return Err(Syntax::LongLine.at(line));
        }
        let is_date = words::is_date(line);
        let follows_date = matches!(self.above, Above::Doubtful(above) if words::is_date(above));
        if is_date && (follows_date || self.above == Above::OneTile) {
            return Err(Cause::Date(excerpt(line)).at(line));
        }
        if !line.contains(|c: char| c.is_alphanumeric() || c == '?') {
            return Ok(());
        }
        if !self.games.has_begun() && !self.games.current.is_marked_off {
            self.games.current.title = Title::Text(line);
        }
        // Under the names of a table's columns, a line of as many words stands for a row.
        let count = |line: &str| {
            line.split([',', ';', '\t']).filter(|field| !field.is_empty() && !field.contains(' ')).count()
        };
        let is_row = matches!(self.above, Above::Title(above) if above.len() > 2 && count(line) > 1 && count(line) == count(above));
        let is_short = line.bytes().filter(|&it| it == b' ').count() < 3 && !line.contains(':');
        self.above = match self.above {
            Above::OneTile | Above::Doubtful(_) if is_short && !self.by_line => Above::Doubtful(line),
            _ if is_date || is_row => Above::Doubtful(line),
            _ => Above::Title(line),
        };
        Ok(())
    }

    /// Takes a line as a row of a table, and says whether it was one.
    fn take_row(&mut self, line: &'a str, whole: &'a str) -> Result<bool, Fault<'a>> {
        // In a row that needs all its fields, `#` starts no comment.
        let fitting = |columns: &Columns| columns.fields(line).or_else(|| columns.fields(whole));
        let fields = match self.columns.as_ref().and_then(fitting) {
            Some(fields) => fields,
            None if self.games.has_begun() && self.columns.is_none() => return Ok(false),
            // This is how pandas names the columns.
            None if line == ",0,1" && !self.games.has_begun() => {
                self.above = Above::Title(line);
                return Ok(true);
            }
            None => {
                let heading = if let Above::Title(above) = self.above { above } else { "" };
                let Some(columns) = Columns::of(line, heading, text::split_line(self.rest).0)? else {
                    return Ok(false);
                };
                if self.games.current.title == Title::Text(heading) && heading.contains([',', ';', '\t', '|'])
                {
                    self.games.current.title = Title::None;
                }
                self.columns = Some(columns);
                table::fields(line).unwrap_or_default()
            }
        };
        let Some(columns) = &self.columns else { return Ok(false) };
        if table::is_total(&fields) {
            return Ok(true);
        }
        let (tile, game) = (columns.tile(self.text, &fields)?, columns.game.map(|nth| fields[nth]));
        if let Some(name) =
            game.filter(|name| !name.is_empty() && self.games.current.title != Title::Text(name))
        {
            self.begin(Title::Text(name));
        }
        self.games.push(tile)?;
        self.follow(Above::OneTile).map(|()| true)
    }

    fn take_tiles(&mut self, line: &'a str) -> Result<(), Fault<'a>> {
        let before = self.games.current.tokens.len();
        self.games.add_line(line)?;
        let is_one = self.games.current.tokens.len() == before + 1;
        self.follow(if is_one { Above::OneTile } else { Above::Tiles })
    }

    fn follow(&mut self, line: Above<'a>) -> Result<(), Fault<'a>> {
        match (std::mem::replace(&mut self.above, line), line) {
            (Above::Doubtful(word), Above::OneTile) if words::is_date(word) => {
                Err(Cause::Date(excerpt(word)).at(word))
            }
            (Above::Doubtful(word), Above::OneTile) => Err(Cause::NotATile(excerpt(word)).at(word)),
            _ => Ok(()),
        }
    }
}
