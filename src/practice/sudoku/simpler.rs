//! Boards with fewer givens, smaller digits, or givens nearer to the top left.

use super::digits::{CELLS, Digits, UNITS};
use crate::practice::with_gaps;

/// Single givens are moved only on boards with at most this many. With more, there are too many ways.
const FEW: usize = 5;

pub fn size(digits: &Digits) -> [u64; 3] {
    let add = |[count, values, cells]: [u64; 3], (cell, digit): (usize, u8)| {
        [count + 1, values + u64::from(digit), cells + cell as u64]
    };
    digits.givens().fold([0; 3], add)
}

pub fn simpler(digits: &Digits) -> Vec<Digits> {
    [fewer(digits), renamed(digits), moved(digits)].concat()
}

fn fewer(digits: &Digits) -> Vec<Digits> {
    let givens: Vec<_> = digits.givens().collect();
    let mut boards: Vec<_> = with_gaps(&givens).map(Digits::of).collect();
    let mut split = |belongs: &dyn Fn((usize, u8)) -> bool| {
        let (inside, outside): (Vec<_>, Vec<_>) = givens.iter().partition(|&&given| belongs(given));
        boards.extend([inside, outside].map(Digits::of));
    };
    for nth in 0..9 {
        split(&|(_, digit)| usize::from(digit) == nth + 1);
        UNITS.iter().for_each(|unit_of| split(&|(cell, _)| unit_of(cell) == nth));
    }
    for (position, &second) in givens.iter().enumerate() {
        let twins = givens[..position].iter().filter(|first| first.1 == second.1).take(8);
        boards.extend(twins.map(|&first| Digits::of([first, second])));
    }
    boards
}

/// The boards in which two digits trade places, or become the same digit.
fn renamed(digits: &Digits) -> Vec<Digits> {
    let mut boards = Vec::new();
    for (low, high) in (1..=9).flat_map(|high| (1..high).map(move |low| (low, high))) {
        let merged = Digits(digits.0.map(|digit| if digit == high { low } else { digit }));
        let lows = digits.givens().filter(|&(_, digit)| digit == low);
        boards.extend([merged, lows.fold(merged, |board, (cell, _)| board.with(cell, high))]);
    }
    boards
}

fn moved(digits: &Digits) -> Vec<Digits> {
    let swaps = |board: Digits| {
        let rows =
            (0..9).flat_map(move |second| (0..second).map(move |it| board.with_rows_swapped(it, second)));
        let bands = [3, 6].map(|band| (0..3).fold(board, |board, it| board.with_rows_swapped(it, band + it)));
        rows.chain(bands)
    };
    let mut boards = vec![digits.transposed()];
    boards.extend(swaps(*digits));
    boards.extend(swaps(digits.transposed()).map(Digits::transposed));
    if digits.givens().count() <= FEW {
        for (cell, digit) in digits.givens() {
            boards.extend((0..CELLS).map(|target| digits.with(cell, 0).with(target, digit)));
        }
    }
    boards
}
