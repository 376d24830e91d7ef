//! The grids that the judge tries, and smaller ones for a grid that a program fails on.

use super::Marked;
use crate::practice::judge::Trials;
use crate::rules::Cell;
use crate::rules::dice::Dice;

/// The programming task's own examples: rows, columns, and the row and column of each mark.
const EXAMPLES: [[usize; 6]; 16] = [
    [1, 6, 0, 1, 0, 4],
    [2, 1, 0, 0, 1, 0],
    [7, 11, 1, 3, 5, 7],
    [7, 11, 1, 7, 5, 3],
    [7, 11, 0, 1, 5, 7],
    [7, 11, 1, 3, 6, 7],
    [7, 11, 0, 9, 5, 3],
    [7, 11, 1, 7, 6, 3],
    [5, 11, 1, 1, 1, 7],
    [2, 6, 0, 0, 1, 5],
    [2, 6, 0, 5, 1, 0],
    [7, 11, 0, 3, 5, 7],
    [7, 11, 1, 3, 6, 9],
    [7, 11, 0, 7, 5, 3],
    [7, 11, 1, 7, 6, 1],
    [3, 5, 0, 4, 1, 1],
];

pub fn trials(dice: &mut Dice) -> Trials<Marked> {
    let example = |[rows, columns, a, b, c, d]: [usize; 6]| {
        Marked::new(rows, columns, Cell::new(a, b), Cell::new(c, d))
    };
    let sizes = (1..=5).flat_map(|rows| (1..=5).map(move |columns| (rows, columns)));
    let mut small: Vec<_> = sizes.flat_map(|(rows, columns)| every_grid(rows, columns)).collect();
    small.sort_by_key(size);

    let mut larger = Vec::new();
    for (count, rows, columns) in
        [(2000, 14, 26), (200, 4, 600), (200, 600, 4), (300, 50, 70), (40, 170, 170)]
    {
        for _ in 0..count {
            let [rows, columns] =
                [rows, columns].map(|most| dice.between(1, most).max(dice.between(1, most)));
            larger.extend(near_a_band(rows, columns, dice));
        }
    }
    larger.extend(every_grid(7, 11).chain(far_apart()));
    Trials {
        small,
        examples: EXAMPLES.into_iter().filter_map(example).collect(),
        larger: dice.shuffled(larger),
        demanding: Vec::new(),
    }
}

fn every_grid(rows: usize, columns: usize) -> impl Iterator<Item = Marked> {
    let pairs = (0..rows * columns).flat_map(|second| (0..second).map(move |first| [first, second]));
    let marks = pairs.map(move |pair| pair.map(|index| Cell::at(index, columns)));
    marks.filter_map(move |[first, second]| Marked::new(rows, columns, first, second))
}

/// Grids whose marks lie about as far apart as it takes to overflow a bit mask or a byte.
fn far_apart() -> Vec<Marked> {
    let mut grids = Vec::new();
    for far in [32, 64, 128, 256, 512].into_iter().flat_map(|power| power - 1..=power + 2) {
        let slant = (far < 260).then_some((far, far & !1));
        for (down, across) in [(1, far), (far, 0), (far, 1)].into_iter().chain(slant) {
            for (top, bottom) in [(0, across), (across, 0)] {
                grids.extend(Marked::new(down + 1, across + 1, Cell::new(0, top), Cell::new(down, bottom)));
            }
        }
    }
    grids
}

/// A grid whose marks are usually aligned or nearly so. In a large grid, random marks hardly ever are.
fn near_a_band(rows: usize, columns: usize, dice: &mut Dice) -> Option<Marked> {
    let anywhere = |count: usize, dice: &mut Dice| match dice.below(6) {
        0 => 0,
        1 => count - 1,
        _ => dice.below(count),
    };
    let first = Cell::new(anywhere(rows, dice), anywhere(columns, dice));
    let course = dice.below(6);
    (0..100).find_map(|_| {
        let row = anywhere(rows, dice);
        let column = anywhere(columns, dice);
        let steps = row.abs_diff(first.row);
        let aside = dice.below(5);
        let second = match course {
            0 => Cell::new(row, column),
            1 => Cell::new(first.row, column),
            2 | 3 => Cell::new(row, (first.column + steps + aside).checked_sub(2)?),
            _ => Cell::new(row, (first.column + aside).checked_sub(steps + 2)?),
        };
        Marked::new(rows, columns, first, second)
    })
}

pub fn size(grid: &Marked) -> [u64; 3] {
    let places = grid.marks.iter().map(|mark| mark.index(grid.columns)).sum();
    [grid.rows * grid.columns, grid.rows, places].map(|it| it as u64)
}

/// Smaller grids, and grids with a mark moved up or left. Rows and columns are cut out together, as only that
/// keeps the marks on a slanting band.
pub fn simpler(grid: &Marked) -> Vec<Marked> {
    let [first, second] = grid.marks;
    let mut grids = Vec::new();
    for (rows, [a, b]) in cuts(grid.rows, [first.row, second.row]) {
        for (columns, [c, d]) in cuts(grid.columns, [first.column, second.column]) {
            grids.extend(Marked::new(rows, columns, Cell::new(a, c), Cell::new(b, d)));
        }
    }
    for (moved, other) in [(first, second), (second, first)] {
        for (up, left) in [(1, 0), (0, 1), (1, 1)] {
            let moved = Cell::new(moved.row.saturating_sub(up), moved.column.saturating_sub(left));
            grids.extend(Marked::new(grid.rows, grid.columns, moved, other));
        }
    }
    grids
}

/// The length and the marks' places after cutting lines before, between or after them, or cutting none.
fn cuts(length: usize, places: [usize; 2]) -> Vec<(usize, [usize; 2])> {
    let low = places[0].min(places[1]);
    let high = places[0].max(places[1]);
    let mut cuts = vec![(length, places)];
    for (start, end) in [(0, low), (low, high), (high, length - 1)] {
        let counts = [1, 2, 8, 32].into_iter().filter(|&count| count < end - start).chain([end - start]);
        let cut =
            |count| (length - count, places.map(|place| if place >= end { place - count } else { place }));
        cuts.extend(counts.map(cut));
    }
    cuts
}
