//! Making a puzzle of some level: fill a board at random, and empty cells while the puzzle stays sound.

use std::ops::RangeInclusive;
use std::time::Duration;

use super::guess::{SMALL_SIDE, by_guessing};
use super::position::Position;
use super::steps::Level;
use super::units::Units;
use super::{Board, BoxShape, Symmetry, Unit};
use crate::rules::Cell;
use crate::rules::dice::Dice;
use crate::rules::stop::Stop;

#[derive(Clone, Debug)]
pub(crate) struct Recipe {
    pub shape: BoxShape,
    /// `None` for any level.
    pub level: Option<Level>,
    pub symmetry: Symmetry,
    /// How many chains the puzzle may need. `None` for any number.
    pub chains: Option<RangeInclusive<usize>>,
}

/// Why no puzzle can follow a recipe.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Contradiction {
    TooSmallForLevel,
    /// The level and the number of chains disagree: hard puzzles need a chain, and easier ones need none.
    ChainsAgainstLevel,
}

impl Recipe {
    /// The levels that can be asked for.
    pub const LEVELS: [Level; 3] = [Level::Easy, Level::Medium, Level::Hard];
    /// On smaller boards, singles have solved every puzzle that was tried.
    pub const LEAST_SIDE_BEYOND_EASY: usize = 6;

    pub fn any(shape: BoxShape) -> Self {
        Self { shape, level: None, symmetry: Symmetry::None, chains: None }
    }

    fn needs_chain(&self) -> bool {
        self.level == Some(Level::Hard) || self.chains.as_ref().is_some_and(|chains| !chains.contains(&0))
    }

    pub fn contradiction(&self) -> Option<Contradiction> {
        let is_beyond_easy = self.level > Some(Level::Easy) || self.needs_chain();
        let forbids_chain =
            matches!(self.level, Some(Level::Easy | Level::Medium)) || self.chains == Some(0..=0);
        if is_beyond_easy && self.shape.side() < Self::LEAST_SIDE_BEYOND_EASY {
            Some(Contradiction::TooSmallForLevel)
        } else if self.needs_chain() && forbids_chain {
            Some(Contradiction::ChainsAgainstLevel)
        } else {
            None
        }
    }

    /// How long to look for one puzzle. `None` unless the recipe asks for a number of chains, which is the
    /// only demand that can be out of reach.
    pub fn time_limit(&self) -> Option<Duration> {
        let seconds = if self.shape.side() <= SMALL_SIDE { 3 } else { 20 };
        self.chains.as_ref().map(|_| Duration::from_secs(seconds))
    }

    /// A puzzle with exactly one solution. Which one depends only on the dice, never on timing. `None` if the
    /// search was stopped.
    pub fn generate(&self, dice: &mut Dice, stop: Stop) -> Option<Board> {
        let units = Units::of(self.shape);
        while !stop() {
            let solution = full_board(self.shape, dice);
            let cells = dice.shuffled(self.symmetry.groups(self.shape.side()));
            let mut pit = Pit { units, board: solution, cells, stop };
            match (self.level, &self.chains) {
                (Some(Level::Easy), _) => pit.dig_for_beginners(),
                _ if self.shape.side() <= SMALL_SIDE => pit.dig_to_the_last_clue(),
                (_, Some(chains)) if self.needs_chain() => pit.dig_to_chains(chains),
                (None, _) => pit.dig_for_beginners(),
                (Some(level), _) => pit.dig_to_level(level),
            }
            if self.is_met_by(&pit) && !stop() {
                return Some(pit.board);
            }
        }
        None
    }

    fn is_met_by(&self, pit: &Pit) -> bool {
        let has_level = |level| pit.level(level) == Some(level);
        let has_chains =
            |chains: &RangeInclusive<usize>| pit.chains(*chains.end()).is_some_and(|it| chains.contains(&it));
        self.level.is_none_or(has_level) && self.chains.as_ref().is_none_or(has_chains)
    }
}

/// A board that is being emptied. It has exactly one solution all the while.
struct Pit<'a> {
    units: &'a Units,
    board: Board,
    /// The groups of cells that the next dig tries.
    cells: Vec<Vec<Cell>>,
    stop: Stop<'a>,
}

impl Pit<'_> {
    fn level(&self, highest: Level) -> Option<Level> {
        Position::new(self.units, &self.board).level(highest, self.stop)
    }

    fn chains(&self, most: usize) -> Option<usize> {
        Position::new(self.units, &self.board).chains_needed(most, self.stop)
    }

    /// Leaves four ninths of the cells, which are 36 on a classic board.
    fn dig_for_beginners(&mut self) {
        let is_done = |pit: &Self| 9 * pit.board.filled().count() <= 4 * pit.board.values().len();
        self.dig(|pit| pit.level(Level::Easy).is_some(), is_done);
    }

    fn dig_to_the_last_clue(&mut self) {
        let solutions =
            |pit: &Self| by_guessing(Position::new(pit.units, &pit.board), 2, usize::MAX, &|| false);
        self.dig(|pit| solutions(pit).is_some_and(|found| found.len() == 1), |_| false);
    }

    /// Digs while the rungs still solve the board, which proves that it has one solution. The lower rungs are
    /// quick, so it first digs as far as they allow.
    fn dig_to_level(&mut self, level: Level) {
        self.dig(|pit| pit.level(Level::Easy).is_some(), |_| false);
        self.dig(|pit| pit.level(Level::Medium).is_some(), |_| false);
        if level == Level::Hard {
            // The lower rungs allow no more digging, so emptying one more group makes the board need a chain.
            self.dig(|pit| pit.level(Level::Hard).is_some(), |_| true);
        }
    }

    /// A large board that is dug to the end needs a hundred chains, so this stops as soon as it needs enough.
    fn dig_to_chains(&mut self, wanted: &RangeInclusive<usize>) {
        let least = (*wanted.start()).max(1);
        self.dig(|pit| pit.level(Level::Easy).is_some(), |_| false);
        self.dig(|pit| pit.chains(*wanted.end()).is_some(), |pit| pit.chains(least - 1).is_none());
    }

    /// Empties one group after another, and puts it back unless the board `is_sound` without it.
    fn dig(&mut self, is_sound: impl Fn(&Self) -> bool, is_done: impl Fn(&Self) -> bool) {
        for group in std::mem::take(&mut self.cells) {
            let before = self.board.clone();
            group.iter().for_each(|&cell| self.board.set(cell, 0));
            if (self.stop)() || !is_sound(self) {
                self.board = before;
                self.cells.push(group);
            } else if is_done(self) {
                break;
            }
        }
    }
}

/// Starts from rows that are shifted copies of one another, and mixes them by swaps that keep the board valid.
fn full_board(shape: BoxShape, dice: &mut Dice) -> Board {
    let side = shape.side();
    let height = shape.rows();
    let width = shape.columns();
    let values = dice.shuffled(1..=side as u8);
    let mut board = Board::empty(shape);
    for cell @ Cell { row, column } in (0..side * side).map(|index| Cell::at(index, side)) {
        board.set(cell, values[(row % height * width + row / height + column) % side]);
    }
    for _ in 0..4 * side * side {
        let (line, per_box): (fn(usize) -> Unit, _) =
            if dice.one_in(2) { (Unit::Row, height) } else { (Unit::Column, width) };
        let first = dice.below(side);
        let second = first / per_box * per_box + dice.below(per_box);
        let [first, second] = [first, second].map(|nth| Vec::from_iter(shape.cells_of(line(nth))));
        swap_chain(&mut board, &first, &second, dice.below(side));
    }
    board
}

/// Takes two lines through the same boxes, and swaps their values at `start`. It goes on swapping wherever
/// that made a repeat.
fn swap_chain(board: &mut Board, first: &[Cell], second: &[Cell], start: usize) {
    let mut next = Some(start);
    while let Some(place) = next {
        let leaving = board.get(first[place]);
        let arriving = board.get(second[place]);
        board.set(first[place], arriving);
        board.set(second[place], leaving);
        next = (0..first.len()).find(|&other| other != place && board.get(first[other]) == arriving);
    }
}
