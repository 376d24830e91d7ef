//! How people and programs get Sudoku's rule wrong.

use super::digits::{CELLS, Digits, UNITS, UnitOf, box_of, cells_of, column, row, share_a_unit};
use crate::practice::pitfall::{Errs, Mistake, Subtlety};
use crate::rules::Cell;
use crate::rules::sudoku::{Solutions, Solved};
use crate::wording::{Words, say};

pub const ALL: &[Mistake<Digits>] = &[
    Mistake {
        name: "no_rows",
        words: |words| [say!(words, "pitfall-no-rows"), say!(words, "pitfall-no-rows-why")],
        errs: Errs::Lenient,
        subtlety: Subtlety::Plain,
        in_a_quiz: Some(|it, words| {
            Some(say!(words, "trap-no-rows", twins = named_twins(it, share_a_unit, words)?))
        }),
        ways: &[|digits| no_repeats(digits, &[column, box_of])],
    },
    Mistake {
        name: "no_columns",
        words: |words| [say!(words, "pitfall-no-columns"), say!(words, "pitfall-no-columns-why")],
        errs: Errs::Lenient,
        subtlety: Subtlety::Plain,
        in_a_quiz: Some(|it, words| {
            Some(say!(words, "trap-no-columns", twins = named_twins(it, share_a_unit, words)?))
        }),
        ways: &[|digits| no_repeats(digits, &[row, box_of])],
    },
    Mistake {
        name: "no_boxes",
        words: |words| [say!(words, "pitfall-no-boxes"), say!(words, "pitfall-no-boxes-why")],
        errs: Errs::Lenient,
        subtlety: Subtlety::Tricky,
        in_a_quiz: Some(|it, words| {
            Some(say!(words, "trap-no-boxes", twins = named_twins(it, share_a_unit, words)?))
        }),
        ways: &[|digits| no_repeats(digits, &[row, column])],
    },
    Mistake {
        name: "stops_short",
        words: |words| [say!(words, "pitfall-stops-short"), say!(words, "pitfall-stops-short-why")],
        errs: Errs::Lenient,
        subtlety: Subtlety::Subtle,
        in_a_quiz: None,
        ways: &[without_the_last_lines],
    },
    Mistake {
        name: "neighbours_only",
        words: |words| [say!(words, "pitfall-neighbours-only"), say!(words, "pitfall-neighbours-only-why")],
        errs: Errs::Lenient,
        subtlety: Subtlety::Subtle,
        in_a_quiz: Some(|it, words| {
            Some(say!(words, "trap-neighbours-only", twins = named_twins(it, in_one_line, words)?))
        }),
        ways: &[no_equal_neighbours],
    },
    Mistake {
        name: "blanks_count",
        words: |words| [say!(words, "pitfall-blanks-count"), say!(words, "pitfall-blanks-count-why")],
        errs: Errs::Strict,
        subtlety: Subtlety::Plain,
        in_a_quiz: None,
        ways: &[no_symbol_twice, |digits| !digits.0.contains(&0) && is_valid(digits)],
    },
    Mistake {
        name: "diagonals",
        words: |words| [say!(words, "pitfall-diagonals"), say!(words, "pitfall-diagonals-why")],
        errs: Errs::Strict,
        subtlety: Subtlety::Plain,
        in_a_quiz: Some(|it, words| {
            Some(say!(words, "trap-diagonals", twins = named_twins(it, on_one_diagonal, words)?))
        }),
        ways: &[|digits| is_valid(digits) && !has_twins(digits, on_one_diagonal)],
    },
    Mistake {
        name: "loose_boxes",
        words: |words| [say!(words, "pitfall-loose-boxes"), say!(words, "pitfall-loose-boxes-why")],
        errs: Errs::Strict,
        subtlety: Subtlety::Tricky,
        in_a_quiz: Some(|it, words| {
            Some(say!(words, "trap-loose-boxes", twins = named_twins(it, in_any_square, words)?))
        }),
        ways: &[|digits| is_valid(digits) && !has_twins(digits, in_any_square)],
    },
    Mistake {
        name: "box_index",
        words: |words| [say!(words, "pitfall-box-index"), say!(words, "pitfall-box-index-why")],
        errs: Errs::Strict,
        subtlety: Subtlety::Subtle,
        in_a_quiz: None,
        ways: &[|digits| no_repeats(digits, &[row, column, |cell| row(cell) / 3 + column(cell) / 3])],
    },
    Mistake {
        name: "solvable",
        words: |words| [say!(words, "pitfall-solvable"), say!(words, "pitfall-solvable-why")],
        errs: Errs::Strict,
        subtlety: Subtlety::Subtle,
        in_a_quiz: Some(name_dead_end),
        ways: &[is_solvable],
    },
];

fn is_valid(digits: &Digits) -> bool {
    no_repeats(digits, &UNITS)
}

fn no_repeats(digits: &Digits, units: &[UnitOf]) -> bool {
    units.iter().all(|&unit_of| all_differ(digits.givens(), unit_of))
}

fn no_symbol_twice(digits: &Digits) -> bool {
    UNITS.iter().all(|&unit_of| all_differ(digits.0.into_iter().enumerate(), unit_of))
}

fn all_differ(mut symbols: impl Iterator<Item = (usize, u8)>, unit_of: UnitOf) -> bool {
    let mut seen = [[false; 10]; 9];
    symbols.all(|(cell, symbol)| !std::mem::replace(&mut seen[unit_of(cell)][usize::from(symbol)], true))
}

fn without_the_last_lines(digits: &Digits) -> bool {
    is_valid(&Digits::of(digits.givens().filter(|&(cell, _)| row(cell) < 8 && column(cell) < 8)))
}

/// Compares each digit only with the one before it in its unit.
fn no_equal_neighbours(digits: &Digits) -> bool {
    UNITS.iter().all(|unit_of| {
        let mut last = [0; 9];
        digits.givens().all(|(cell, digit)| std::mem::replace(&mut last[unit_of(cell)], digit) != digit)
    })
}

/// Two cells that hold the same digit, and for which `together` is true.
fn twins(digits: &Digits, together: fn(usize, usize) -> bool) -> Option<[usize; 2]> {
    digits.givens().find_map(|(cell, digit)| {
        let twin = (cell + 1..CELLS).find(|&it| digits.0[it] == digit && together(cell, it))?;
        Some([cell, twin])
    })
}

fn has_twins(digits: &Digits, together: fn(usize, usize) -> bool) -> bool {
    twins(digits, together).is_some()
}

/// Names the twins, as in `The 5s in r1c2 and r2c4`.
fn named_twins(digits: &Digits, together: fn(usize, usize) -> bool, words: &Words) -> Option<String> {
    let cells = twins(digits, together)?;
    let [first, second] = cells.map(|cell| words.cell(Cell::at(cell, 9)));
    Some(say!(words, "trap-twins", digit = digits.0[cells[0]], first = first, second = second))
}

/// A sentence that names the only gap in a unit, and the given that keeps the missing digit out of it.
fn name_dead_end(digits: &Digits, words: &Words) -> Option<String> {
    let mut units = UNITS.into_iter().flat_map(|unit_of| (0..9).map(move |unit| cells_of(unit_of, unit)));
    units.find_map(|cells| {
        let (gaps, filled): (Vec<_>, Vec<_>) = cells.partition(|&cell| digits.0[cell] == 0);
        let [gap] = gaps[..] else { return None };
        let missing = (1..=9).find(|&digit| filled.iter().all(|&cell| digits.0[cell] != digit))?;
        let (given, _) =
            digits.givens().find(|&(cell, digit)| digit == missing && share_a_unit(cell, gap))?;
        let [gap, given] = [gap, given].map(|cell| words.cell(Cell::at(cell, 9)));
        Some(say!(words, "trap-solvable", gap = gap, digit = missing, given = given))
    })
}

fn in_one_line(first: usize, second: usize) -> bool {
    row(first) == row(second) || column(first) == column(second)
}

fn on_one_diagonal(first: usize, second: usize) -> bool {
    let both = [first, second];
    both.iter().all(|&it| row(it) == column(it)) || both.iter().all(|&it| row(it) + column(it) == 8)
}

fn in_any_square(first: usize, second: usize) -> bool {
    row(first).abs_diff(row(second)) < 3 && column(first).abs_diff(column(second)) < 3
}

fn is_solvable(digits: &Digits) -> bool {
    // It takes at least five givens to leave a valid board without a solution.
    let is_too_bare = digits.givens().count() < 5;
    !has_twins(digits, share_a_unit)
        && (is_too_bare || Solved::search(&digits.board(), &|| false).solutions != Solutions::None)
}
