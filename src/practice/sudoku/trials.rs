//! The boards that the judge tries.

use super::digits::{CELLS, Digits, UNITS, any_digit, box_of, cells_of, column, row, share_a_unit};
use crate::practice::judge::Trials;
use crate::rules::dice::Dice;

const EXAMPLE: &[u8] = b"530070000600195000098000060800060003400803001700020006060000280000419005000080079";

/// Units with repeats that a checksum misses. Both have the sum of 1 to 9. The first has its product too, and the second its
/// sum of squares and its xor. Laid in a row, a column or a box, they conflict in no other unit.
const LOOKALIKES: [[u8; 9]; 2] = [[4, 1, 9, 9, 4, 2, 5, 7, 4], [3, 4, 6, 4, 9, 3, 9, 6, 1]];

pub fn trials(dice: &mut Dice) -> Trials<Digits> {
    let example = Digits::of(EXAMPLE.iter().map(|symbol| symbol - b'0').enumerate());
    // This board's first row lacks only the 9, which the last column has. Even a plain solver sees that at
    // once.
    let dead_end = Digits::of((0..8).zip(1..)).with(17, 9);
    let solutions: Vec<_> = (0..20).filter_map(|_| completed(Digits::EMPTY, 0, dice)).collect();
    let mut larger: Vec<_> = (1..=9).map(|digit| Digits([digit; CELLS])).collect();
    for _ in 0..1800 {
        let names = dice.shuffled(1..=9);
        let solution = renamed(dice.pick(&solutions), &names);
        larger.push(if dice.one_in(5) { full(solution, dice) } else { partial(solution, dice) });
    }
    let mut examples = vec![example, example.with(0, 8), dead_end, solutions[0]];
    examples.extend(LOOKALIKES.map(|names| renamed(solutions[0], &names)));
    Trials { small: small(dice), examples, larger, demanding: Vec::new() }
}

fn renamed(solution: Digits, names: &[u8]) -> Digits {
    Digits(solution.0.map(|digit| names[usize::from(digit) - 1]))
}

fn small(dice: &mut Dice) -> Vec<Digits> {
    let mut boards = vec![Digits::EMPTY];
    boards.extend((0..CELLS).map(|cell| Digits::of([(cell, 1)])));
    for second in 0..CELLS {
        boards.extend((0..second).map(|first| Digits::of([(first, 1), (second, 1)])));
    }
    // Each cell with each digit, in a conflict that one unit alone has.
    for (cell, digit) in (0..CELLS).flat_map(|cell| (2..=9).map(move |digit| (cell, digit))) {
        for unit_of in UNITS {
            let shares_one = |&other: &usize| UNITS.iter().filter(|it| it(cell) == it(other)).count() == 1;
            let others: Vec<_> = cells_of(unit_of, unit_of(cell)).filter(shares_one).collect();
            boards.push(Digits::of([(cell, digit), (dice.pick(&others), digit)]));
        }
    }
    for (unit_of, unit) in UNITS.into_iter().flat_map(|unit_of| (0..9).map(move |unit| (unit_of, unit))) {
        // Three of a kind in one unit alone.
        boards.push(Digits::of(cells_of(unit_of, unit).step_by(4).map(|cell| (cell, 1))));
        boards.extend(LOOKALIKES.map(|digits| Digits::of(cells_of(unit_of, unit).zip(digits))));
    }
    boards
}

/// Fills the cells from `cell` on at random.
fn completed(digits: Digits, cell: usize, dice: &mut Dice) -> Option<Digits> {
    if cell == CELLS {
        return Some(digits);
    }
    let mut fitting = dice.shuffled(1..=9).into_iter().filter(|&digit| digits.clashes(cell, digit) == 0);
    fitting.find_map(|digit| completed(digits.with(cell, digit), cell + 1, dice))
}

/// A full board, often with a flaw that leaves some kinds of unit, or all their sums, as they were.
fn full(solution: Digits, dice: &mut Dice) -> Digits {
    let cell = dice.below(CELLS);
    let mut digits = solution;
    let mates: Vec<_> = cells_of(box_of, box_of(cell)).filter(|&other| other != cell).collect();
    let mate = dice.pick(&mates);
    match dice.below(6) {
        0 => digits.0[cell] = any_digit(dice),
        1 => digits.0.swap(cell, mate),
        2 => digits = digits.with_rows_swapped(row(cell), dice.below(9)),
        3 => digits = digits.with_rows_swapped(row(cell), dice.below(9)).transposed(),
        4 => {
            let crossings = [9 * row(cell) + column(mate), 9 * row(mate) + column(cell)];
            if [cell, mate].iter().all(|&it| digits.0[it] < 9) && crossings.iter().all(|&it| digits.0[it] > 1)
            {
                [cell, mate].iter().for_each(|&it| digits.0[it] += 1);
                crossings.iter().for_each(|&it| digits.0[it] -= 1);
            }
        }
        _ => {}
    }
    digits
}

/// A board with any number of givens. About half are valid, and many of those have no solution.
fn partial(solution: Digits, dice: &mut Dice) -> Digits {
    let count = dice.between(3, CELLS - 1);
    let mut digits = Digits::of(dice.shuffled(solution.givens()).into_iter().take(count));
    if dice.one_in(4) {
        // Some units are full, and some are empty.
        let unit_of = dice.pick(&UNITS);
        let full = dice.below(9);
        let empty = dice.below(9);
        cells_of(unit_of, full).for_each(|cell| digits.0[cell] = solution.0[cell]);
        cells_of(unit_of, empty).for_each(|cell| digits.0[cell] = 0);
    }
    match dice.below(8) {
        0 | 1 => digits,
        2 => Digits::EMPTY.filled_to(count, dice),
        3 => with_copies(digits, 1, dice),
        4 | 5 => with_copies(digits, 2, dice),
        6 => with_copies(digits, dice.between(3, 9), dice),
        _ => with_copies(with_copies(digits, 2, dice), 2, dice),
    }
}

/// Puts one digit into `count` cells of a unit, and takes away whatever else they would conflict with.
fn with_copies(digits: Digits, count: usize, dice: &mut Dice) -> Digits {
    let unit_of = dice.pick(&UNITS);
    let unit = dice.below(9);
    let digit = any_digit(dice);
    let cells = &dice.shuffled(cells_of(unit_of, unit))[..count];
    let is_in_the_way = |(cell, own)| own == digit && cells.iter().any(|&it| share_a_unit(it, cell));
    let kept = digits.givens().filter(|&given| !is_in_the_way(given));
    Digits::of(kept.chain(cells.iter().map(|&cell| (cell, digit))))
}
