//! A game on paper: its tiles in the order played and, only in the key, its table.
//!
//! A table would answer the question, as only the tiles before an illegal one can be laid.

use maud::{Markup, html};

use super::geometry::form::{Heading, TileForm};
use super::geometry::layout::{Layout, rearranged};
use super::geometry::table::{End, Laid, Table};
use crate::app::commands::Role;
use crate::app::lesson::Numbering;
use crate::notation::dominoes::{TypedGame, leading_tiles, typed};
use crate::rules::dominoes::{Game, Illegal, TABLE_TILES, Tile, judge, turns};
use crate::view::handout::{Figure, Illustration, Ink, MEDIUM, Print, THIN, Weight, label, text};
use crate::view::region::Region;
use crate::wording::{Wording, Words, say};

/// The side of half a tile.
const HALF: i32 = 64;
/// A longer game takes the width of the page.
const MOST_IN_NARROW: usize = 12;
/// A larger number cannot be read on a tile.
const LARGEST_NUMBER: u128 = 9999;

impl Print for TypedGame {
    fn printed_rule(words: &Words) -> String {
        say!(words, "printed-rule-dominoes")
    }

    fn legend(words: &Words) -> String {
        say!(words, "legend-dominoes")
    }

    fn posed(&self, _: Numbering) -> Figure {
        in_order(self, |_| Ink::Plain)
    }

    fn explained(&self, (): &(), words: &Words, numbering: Numbering, then: Option<Role>) -> Illustration {
        let Some(tiles) = whole(self) else {
            return Illustration {
                pictures: vec![self.posed(numbering)],
                reasons: vec![self.explanation(words)],
            };
        };
        let verdict = judge(&tiles);
        let laid = &tiles[..verdict.placement.len()];
        let illegal = verdict.illegal.as_ref();
        let mut pictures = vec![in_order(self, |position| ink(illegal, position))];
        let table = lay_out(laid);
        pictures.extend(table.as_ref().map(|table| on_table(table, |position| ink(illegal, position))));
        let mut reasons = match (illegal, &table) {
            // The table says better than words where each tile lies.
            (None, Some(_)) => {
                let turns = turns(laid).into_iter().take(3).map(|(at, it)| words.turned_for(laid, at, &it));
                [say!(words, "all-laid", count = laid.len())].into_iter().chain(turns).collect()
            }
            _ => vec![self.explanation(words)],
        };
        if then == Some(Role::ShowMore)
            && let Some(other) = table.and_then(|table| another_placement(&table, laid))
        {
            pictures.push(other);
            reasons.push(say!(words, "handout-other-placement"));
        }
        Illustration { pictures, reasons }
    }

    fn check_drawable(&self, words: &Words) -> Result<(), String> {
        match whole(self) {
            None => Err(say!(words, "picture-needs-whole-game", reason = self.explanation(words))),
            Some(tiles) if can_be_drawn(&tiles) => Ok(()),
            Some(_) => Err(say!(
                words,
                "picture-game-too-large",
                tiles = TABLE_TILES,
                number = LARGEST_NUMBER.to_string()
            )),
        }
    }
}

/// All the tiles of a game. `None` if it is empty or holds something that is no tile.
fn whole(game: &TypedGame) -> Option<Vec<Tile>> {
    let tokens: Vec<_> = typed(&game.0).collect();
    Some(leading_tiles(&tokens)).filter(|tiles| !tiles.is_empty() && tiles.len() == tokens.len())
}

fn can_be_drawn(tiles: &[Tile]) -> bool {
    tiles.len() <= TABLE_TILES && tiles.iter().all(|tile| tile.0.max(tile.1) <= LARGEST_NUMBER)
}

fn ink(illegal: Option<&Illegal>, position: usize) -> Ink {
    match illegal {
        Some(illegal) if position == illegal.position => Ink::Black,
        Some(illegal) if position > illegal.position => Ink::Faint,
        Some(illegal) if illegal.because.contains(&position) => Ink::Grey,
        _ => Ink::Plain,
    }
}

/// The tiles as written, in numbered rows.
fn in_order(game: &TypedGame, ink: impl Fn(usize) -> Ink) -> Figure {
    const ACROSS: i32 = 2 * HALF + 14;
    const DOWN: i32 = HALF + 48;
    let Some(tiles) = whole(game).filter(|tiles| can_be_drawn(tiles)) else {
        return Figure::list(typed(&game.0).zip(0..).map(|(token, at)| (&game.0[token.span], ink(at))));
    };
    let rows = tiles.len().div_ceil(if tiles.len() <= MOST_IN_NARROW { 6 } else { 12 });
    let in_a_row = tiles.len().div_ceil(rows) as i32;
    let drawing = html! {
        @for (position, &tile) in (0..).zip(&tiles) {
            @let x = position % in_a_row * ACROSS + HALF;
            @let y = position / in_a_row * DOWN;
            (label(x, y - HALF / 2 - 18, format!("{}: {tile}", position + 1)))
            (domino(tile, (x, y), Heading::East, ink(position as usize)))
        }
    };
    let last = ((in_a_row - 1) * ACROSS + 2 * HALF, (rows as i32 - 1) * DOWN + HALF / 2);
    Figure::svg((0, -HALF), last, drawing)
}

// `TileForm::ON_PAPER` has halves of 17×9 cells, which is 16×8 between the middles of their frames.
const CELL_WIDTH: i32 = HALF / 16;
const CELL_HEIGHT: i32 = HALF / 8;

/// The table of a legal game, in the least room that it fits.
fn lay_out(tiles: &[Tile]) -> Option<Table> {
    let form = TileForm::ON_PAPER;
    let room = |(width, height)| Some(Region::new(0, 0, width / CELL_WIDTH, height / CELL_HEIGHT));
    let width = if tiles.len() <= MOST_IN_NARROW { Figure::NARROW } else { Figure::WIDE };
    let rooms = [(width, 520), (width, 700), (Figure::WIDE, 900), (Figure::WIDE, 1400)];
    let attempt = |bounds| Layout::new(form, bounds).tables(tiles).nth(tiles.len() - 1).cloned();
    let mut bounds = rooms.into_iter().map(room).chain([None]);
    can_be_drawn(tiles).then(|| bounds.find_map(attempt))?
}

fn another_placement(table: &Table, tiles: &[Tile]) -> Option<Figure> {
    let mut game = Game::lay(tiles);
    let turned = game.turn_some_tile()?;
    let ink = |at| if turned.contains(&at) { Ink::LightGrey } else { Ink::Plain };
    Some(on_table(&rearranged(table, &game.as_laid(tiles))?, ink))
}

fn on_table(table: &Table, ink: impl Fn(usize) -> Ink) -> Figure {
    let middle = |it: Region| (CELL_WIDTH * (it.x + it.right()) / 2, CELL_HEIGHT * (it.y + it.bottom()) / 2);
    let mut drawn = Vec::new();
    let mut parts = Vec::new();
    for (position, laid) in table.laid() {
        let heading = Laid::length_heading(laid.tile, laid.heading);
        drawn.push(laid.region);
        parts.push(domino(laid.tile, middle(laid.region), heading, ink(position)));
        for side in laid.sides(|end| end == End::Open) {
            let region = laid.label(side, table.form);
            drawn.push(region);
            parts.push(number(laid.number(side), middle(region), region.width * CELL_WIDTH));
        }
    }
    let all = drawn.into_iter().reduce(Region::union).unwrap_or_default();
    let corner = |x, y| (x * CELL_WIDTH, y * CELL_HEIGHT);
    Figure::svg(
        corner(all.x, all.y),
        corner(all.right(), all.bottom()),
        html! { @for part in parts { (part) } },
    )
}

/// A tile centred on a point. `heading` is the direction from its first number to its second.
fn domino(tile: Tile, (x, y): (i32, i32), heading: Heading, ink: Ink) -> Markup {
    let (dx, dy) = match heading {
        Heading::East => (1, 0),
        Heading::South => (0, 1),
        Heading::West => (-1, 0),
        Heading::North => (0, -1),
    };
    let (width, height) = if heading.is_level() { (2 * HALF, HALF) } else { (HALF, 2 * HALF) };
    let shift = HALF / 2;
    let reach = HALF / 2 - 7;
    let edge = if ink == Ink::Black { ink.paper() } else { ink.pen() };
    ink.paint(html! {
        rect x=(x - width / 2) y=(y - height / 2) width=(width) height=(height) rx="8"
            fill=(ink.paper()) stroke=(edge) stroke-width=(MEDIUM) {}
        line x1=(x - dy * reach) y1=(y - dx * reach) x2=(x + dy * reach) y2=(y + dx * reach)
            stroke=(ink.pen()) stroke-width=(THIN) {}
        (face(tile.0, (x - dx * shift, y - dy * shift), heading))
        (face(tile.1, (x + dx * shift, y + dy * shift), heading))
    })
}

/// One half of a tile: pips up to 12, and digits above that.
/// Each pattern has three rows of seven places, as on a level tile.
fn face(value: u128, (x, y): (i32, i32), heading: Heading) -> Markup {
    let rows = match value {
        0 => ["", "", ""],
        1 => ["", "   o", ""],
        2 => ["      o", "", "o"],
        3 => ["      o", "   o", "o"],
        4 => ["o     o", "", "o     o"],
        5 => ["o     o", "   o", "o     o"],
        6 => ["o  o  o", "", "o  o  o"],
        7 => ["o  o  o", "   o", "o  o  o"],
        8 => ["o  o  o", "o     o", "o  o  o"],
        9 => ["o  o  o", "o  o  o", "o  o  o"],
        10 => ["o o o o", "o     o", "o o o o"],
        11 => ["o o o o", "o  o  o", "o o o o"],
        12 => ["o o o o", "o o o o", "o o o o"],
        _ => return number(value, (x, y), HALF - 10),
    };
    let radius = if value < 10 { 6.0 } else { 4.5 };
    let circle =
        format!("m-{radius} 0a{radius} {radius} 0 0 0 {0} 0a{radius} {radius} 0 0 0 -{0} 0z", 2.0 * radius);
    let mut path = String::new();
    for (across, row) in [-17, 0, 17].into_iter().zip(rows) {
        for (place, _) in row.match_indices('o') {
            let along = 6 * (place as i32 - 3);
            let (dx, dy) = if heading.is_level() { (along, across) } else { (across, along) };
            path += &format!("M{} {}{circle}", x + dx, y + dy);
        }
    }
    html! { path d=(path) {} }
}

/// A number, in type that is small enough to fit `width`.
fn number(value: u128, middle: (i32, i32), width: i32) -> Markup {
    let digits = value.to_string();
    let size = (width * 7 / (4 * digits.len() as i32)).min(width * 3 / 4);
    text(middle, size, Weight::Bold, digits)
}
