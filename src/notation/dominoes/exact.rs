//! Short cuts for the games that programs write in bulk. Each gives up at the first surprise, and then the general
//! reader takes over. Where one does not give up, that reader would have found the same.

use super::tokens::{Lexeme, Token, plain_tile, small_number, split_number};
use crate::notation::text::{self, Span, after_line_break};
use crate::notation::unwrap::{Field, Line, table};
use crate::rules::dominoes::Tile;

/// Adds the tiles of a line such as `6-6 6-5` to `tokens`, up to `most`, and gives what follows the line.
pub fn line<'a>(file: &str, mut text: &'a str, tokens: &mut Vec<Token>, most: usize) -> Option<&'a str> {
    while tokens.len() < most {
        let (lexeme, written, after) = plain_tile(text)?;
        tokens.push(Token::new(lexeme, file, written));
        match after.strip_prefix(' ') {
            Some(more) => text = more,
            None => return after_line_break(after),
        }
    }
    None
}

/// Adds the tiles of `[[6, 6], [6, 5]]` to `tokens`, up to `most`.
pub fn json(file: &str, list: &str, tokens: &mut Vec<Token>, most: usize) -> Option<()> {
    let mut rest = list.strip_prefix('[')?;
    while tokens.len() < most {
        let pair = rest.trim_ascii_start();
        let (left, after) = number_after('[', pair)?;
        let (right, after) = number_after(',', after)?;
        let after = after.strip_prefix(']')?;
        tokens.push(Token::new(Lexeme::Tile(Tile(left, right)), file, &pair[..pair.len() - after.len()]));
        match after.trim_ascii_start() {
            "]" => return Some(()),
            more => rest = more.strip_prefix(',')?,
        }
    }
    None
}

fn number_after(sign: char, text: &str) -> Option<(u128, &str)> {
    let (digits, after) = split_number(text.strip_prefix(sign)?.trim_ascii_start())?;
    Some((small_number(digits)?, after.trim_ascii_start()))
}

#[derive(Clone, Copy)]
enum ColumnContent<'a> {
    Tile,
    Half,
    Number,
    Letters,
    /// Text that must be the same in the next row, such as the name of the game.
    Fixed(&'a str),
}

/// What the columns of a table's last row held. A row that is just like it has its tile in the same place.
pub struct RecordShape<'a> {
    delimiter: char,
    columns: Vec<ColumnContent<'a>>,
}

impl<'a> RecordShape<'a> {
    /// `tile` is the text of the row's tile, and `game` that of the field which names its game.
    pub fn of(row: &Line<'a>, tile: &str, game: Option<Field>) -> Option<Self> {
        let delimiter =
            row.whole.get(row.fields[0].text.len()..)?.chars().next().filter(|&it| ",;\t".contains(it))?;
        let tile = Span::of(tile);
        let column = |field: &Field<'a>| match Span::of(field.text) {
            span if span == tile => Some(ColumnContent::Tile),
            span if span.start == tile.start || span.end == tile.end => Some(ColumnContent::Half),
            _ if !field.text.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b' ') => None,
            span if game.is_some_and(|game| Span::of(game.text) == span) => {
                Some(ColumnContent::Fixed(field.text))
            }
            _ if text::is_number(field.text) => Some(ColumnContent::Number),
            _ if is_letters(field.text) => Some(ColumnContent::Letters),
            _ => Some(ColumnContent::Fixed(field.text)),
        };
        let shape = Self { delimiter, columns: row.fields.iter().map(column).collect::<Option<_>>()? };
        shape.fields(row.whole).is_some_and(|(_, _, rest)| rest.is_empty()).then_some(shape)
    }

    /// The tile of the row that a text begins with, and what follows the row.
    pub fn row(&self, file: &str, text: &'a str) -> Option<(Token, &'a str)> {
        let (lexeme, written, rest) = self.fields(text)?;
        Some((Token::new(lexeme, file, written), after_line_break(rest)?))
    }

    /// The tile, its text, and what follows the last field.
    fn fields(&self, row: &'a str) -> Option<(Lexeme, &'a str, &'a str)> {
        let mut tile = None;
        let mut first_half = None;
        let mut rest = row;
        for (nth, column) in self.columns.iter().enumerate() {
            let field = if nth == 0 { rest } else { rest.strip_prefix(self.delimiter)? };
            rest = match *column {
                ColumnContent::Tile => {
                    let (lexeme, written, after) = plain_tile(field)?;
                    tile = Some((lexeme, written));
                    after
                }
                ColumnContent::Half => {
                    let (half, after) = split_number(field)?;
                    if let Some(first) = first_half.replace(half) {
                        let lexeme = Lexeme::Tile(Tile(small_number(first)?, small_number(half)?));
                        tile = Some((lexeme, text::through(row, first, half)));
                    }
                    after
                }
                ColumnContent::Number => split_number(field)?.1,
                ColumnContent::Letters => {
                    let (word, after) =
                        field.split_at(field.bytes().take_while(u8::is_ascii_alphabetic).count());
                    Some(after).filter(|_| !word.is_empty() && !table::names_total(word))?
                }
                ColumnContent::Fixed(text) => field.strip_prefix(text)?,
            };
        }
        tile.map(|(lexeme, written)| (lexeme, written, rest))
    }
}

fn is_letters(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_alphabetic())
}
