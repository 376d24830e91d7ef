//! Quiz boards. Each has a *lure*: givens that look wrong and are not. Valid and invalid boards both have
//! one, so a lure says nothing about the answer.

use super::digits::{CELLS, Digits, any_digit, cells_of, column, row, share_a_unit};
use super::pitfalls;
use crate::practice::pitfall::{Errs, Mistake};
use crate::rules::dice::Dice;

pub fn draft(pitfall: &Mistake<Digits>, holds: bool, givens: usize, dice: &mut Dice) -> Option<Digits> {
    let strict: Vec<_> = pitfalls::ALL.iter().filter(|it| it.errs == Errs::Strict).collect();
    let lured = if holds { pitfall } else { dice.pick(&strict) };
    let digits = lure(lured, dice).filled_to(givens - 1, dice);

    // The last given repeats a digit, with one conflict or with none.
    let (_, digit) = dice.pick(&digits.givens().collect::<Vec<_>>());
    let clashes = usize::from(!holds);
    let cells = dice.shuffled(0..CELLS).into_iter();
    cells
        .filter(|&cell| digits.0[cell] == 0 && digits.clashes(cell, digit) == clashes)
        .map(|cell| digits.with(cell, digit))
        .find(|digits| pitfall.answer(digits) != holds)
}

/// A few givens that have no conflict, but that the strict `pitfall` rejects.
fn lure(pitfall: &Mistake<Digits>, dice: &mut Dice) -> Digits {
    loop {
        let lure = if dice.one_in(10) { dead_end(dice) } else { harmless_twins(dice) };
        if !pitfall.answer(&lure) {
            return lure;
        }
    }
}

fn harmless_twins(dice: &mut Dice) -> Digits {
    loop {
        let first = dice.below(CELLS);
        let second = dice.below(CELLS);
        let digit = any_digit(dice);
        if !share_a_unit(first, second) {
            return Digits::of([(first, digit), (second, digit)]);
        }
    }
}

/// A line with one gap, and the digit that it lacks in the line across the gap.
fn dead_end(dice: &mut Dice) -> Digits {
    let gap = dice.below(CELLS);
    let [along, across] = dice.pick(&[[row, column], [column, row]]);
    let mut cells: Vec<_> = cells_of(along, along(gap)).filter(|&cell| cell != gap).collect();
    let crossing: Vec<_> = cells_of(across, across(gap)).filter(|&cell| cell != gap).collect();
    cells.push(dice.pick(&crossing));
    Digits::of(cells.into_iter().zip(dice.shuffled(1..=9)))
}
