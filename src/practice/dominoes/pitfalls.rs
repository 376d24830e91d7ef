//! How people and programs get Five Up's rule wrong.

use std::collections::BTreeSet;

use super::{Pair, Tiles, is_legal, traps};
use crate::practice::pitfall::{Errs, Mistake, Subtlety};
use crate::wording::say;

pub const ALL: &[Mistake<Tiles>] = &[
    Mistake {
        name: "duplicates",
        words: |words| [say!(words, "pitfall-duplicates"), say!(words, "pitfall-duplicates-why")],
        errs: Errs::Lenient,
        subtlety: Subtlety::Plain,
        in_a_quiz: Some(traps::duplicates),
        ways: &[|tiles| finds_ends(tiles, ends_of_a_double)],
    },
    Mistake {
        name: "turned_copy",
        words: |words| [say!(words, "pitfall-turned-copy"), say!(words, "pitfall-turned-copy-why")],
        errs: Errs::Lenient,
        subtlety: Subtlety::Plain,
        in_a_quiz: Some(traps::turned_copy),
        ways: &[|tiles| !has_copy(tiles, |tile, other| tile == other) && finds_ends(tiles, ends_of_a_double)],
    },
    Mistake {
        name: "ends_never_close",
        words: |words| [say!(words, "pitfall-ends-never-close"), say!(words, "pitfall-ends-never-close-why")],
        errs: Errs::Lenient,
        subtlety: Subtlety::Tricky,
        in_a_quiz: Some(traps::ends_never_close),
        ways: &[numbers_are_in_play],
    },
    Mistake {
        name: "too_many_ends",
        words: |words| [say!(words, "pitfall-too-many-ends"), say!(words, "pitfall-too-many-ends-why")],
        errs: Errs::Lenient,
        subtlety: Subtlety::Subtle,
        in_a_quiz: Some(traps::too_many_ends),
        ways: &[
            |tiles| with_doubles(tiles, 4, 4),
            |tiles| with_doubles(tiles, 5, 4),
            |tiles| with_doubles(tiles, 5, 3),
        ],
    },
    Mistake {
        name: "both_ways",
        words: |words| [say!(words, "pitfall-both-ways"), say!(words, "pitfall-both-ways-why")],
        errs: Errs::Lenient,
        subtlety: Subtlety::Subtle,
        in_a_quiz: Some(traps::both_ways),
        ways: &[never_settling],
    },
    Mistake {
        name: "last_tile_only",
        words: |words| [say!(words, "pitfall-last-tile-only"), say!(words, "pitfall-last-tile-only-why")],
        errs: Errs::Strict,
        subtlety: Subtlety::Plain,
        in_a_quiz: Some(traps::last_tile_only),
        ways: &[
            |tiles| is_legal(tiles) && is_one_chain(tiles),
            |tiles| is_one_set(tiles) && is_one_chain(tiles),
        ],
    },
    Mistake {
        name: "as_written",
        words: |words| [say!(words, "pitfall-as-written"), say!(words, "pitfall-as-written-why")],
        errs: Errs::Strict,
        subtlety: Subtlety::Plain,
        in_a_quiz: Some(traps::as_written),
        ways: &[|tiles| at_once(tiles, |ends, [first, _]| end_with(ends, first))],
    },
    Mistake {
        name: "only_first_double",
        words: |words| {
            [say!(words, "pitfall-only-first-double"), say!(words, "pitfall-only-first-double-why")]
        },
        errs: Errs::Strict,
        subtlety: Subtlety::Tricky,
        in_a_quiz: Some(traps::only_first_double),
        ways: &[with_one_spinner, |tiles| with_doubles(tiles, 4, 1)],
    },
    Mistake {
        name: "too_few_ends",
        words: |words| [say!(words, "pitfall-too-few-ends"), say!(words, "pitfall-too-few-ends-why")],
        errs: Errs::Strict,
        subtlety: Subtlety::Subtle,
        in_a_quiz: Some(traps::too_few_ends),
        ways: &[
            |tiles| with_doubles(tiles, 3, 2),
            |tiles| with_doubles(tiles, 2, 1),
            |tiles| with_doubles(tiles, 4, 2),
            |tiles| with_doubles(tiles, 3, 3),
            |tiles| with_doubles(tiles, 2, 3),
            |tiles| with_doubles(tiles, 2, 2),
        ],
    },
    Mistake {
        name: "first_fit",
        words: |words| [say!(words, "pitfall-first-fit"), say!(words, "pitfall-first-fit-why")],
        errs: Errs::Strict,
        subtlety: Subtlety::Subtle,
        in_a_quiz: Some(traps::first_fit),
        ways: &[
            |tiles| at_once(tiles, |ends, [a, b]| end_with(ends, a).or(end_with(ends, b))),
            |tiles| at_once(tiles, |ends, [a, b]| end_with(ends, b).or(end_with(ends, a))),
            |tiles| at_once(tiles, |ends, [a, b]| end_with(ends, a.min(b)).or(end_with(ends, a.max(b)))),
            |tiles| at_once(tiles, |ends, tile| ends.iter().position(|end| tile.contains(end))),
            |tiles| at_once(tiles, |ends, tile| ends.iter().rposition(|end| tile.contains(end))),
            first_fit_in_place,
        ],
    },
];

fn has_copy(tiles: &[Pair], is_same: fn(Pair, Pair) -> bool) -> bool {
    (1..tiles.len()).any(|at| tiles[..at].iter().any(|&earlier| is_same(earlier, tiles[at])))
}

pub fn is_same_tile([a, b]: Pair, other: Pair) -> bool {
    other == [a, b] || other == [b, a]
}

fn is_one_set(tiles: &[Pair]) -> bool {
    !has_copy(tiles, is_same_tile)
}

fn is_one_chain(tiles: &[Pair]) -> bool {
    tiles.windows(2).all(|two| two[1].iter().any(|number| two[0].contains(number)))
}

fn numbers_are_in_play(tiles: &Tiles) -> bool {
    let is_in_play = |at: usize| tiles[..at].iter().flatten().any(|number| tiles[at].contains(number));
    (1..tiles.len()).all(is_in_play) && is_one_set(tiles)
}

/// How many ends a double leaves open at that position in a game.
fn ends_of_a_double(position: usize) -> usize {
    if position == 0 { 4 } else { 3 }
}

fn with_doubles(tiles: &[Pair], as_lead: usize, later: usize) -> bool {
    is_one_set(tiles) && finds_ends(tiles, |position| if position == 0 { as_lead } else { later })
}

fn with_one_spinner(tiles: &Tiles) -> bool {
    let spinner = tiles.iter().position(|[a, b]| a == b);
    is_one_set(tiles) && finds_ends(tiles, |at| if Some(at) == spinner { ends_of_a_double(at) } else { 1 })
}

pub fn end_with(ends: &[u32], number: u32) -> Option<usize> {
    ends.iter().position(|&end| end == number)
}

pub fn lead([a, b]: Pair, of_a_double: usize) -> Vec<u32> {
    if a == b { vec![a; of_a_double] } else { vec![a, b] }
}

/// The ends that a tile leaves open when it covers that number.
pub fn left_open([a, b]: Pair, covered: u32, of_a_double: usize) -> impl Iterator<Item = u32> {
    std::iter::repeat_n(if a == covered { b } else { a }, if a == b { of_a_double } else { 1 })
}

/// Whether the tiles can be laid if `of_a_double` gives the ends that a double leaves at each position. Tries
/// every set of open ends, which takes exponential time at worst.
fn finds_ends(tiles: &[Pair], of_a_double: impl Fn(usize) -> usize) -> bool {
    let mut tables = vec![(1, lead(tiles[0], of_a_double(0)))];
    let mut seen = BTreeSet::new();
    while let Some((position, ends)) = tables.pop() {
        let Some(&tile) = tiles.get(position) else { return true };
        let numbers = if tile[0] == tile[1] { &tile[..1] } else { &tile[..] };
        for end in numbers.iter().filter_map(|&number| end_with(&ends, number)) {
            let mut ends = ends.clone();
            let covered = ends.swap_remove(end);
            ends.extend(left_open(tile, covered, of_a_double(position)));
            ends.sort_unstable();
            if seen.insert((position, ends.clone())) {
                tables.push((position + 1, ends));
            }
        }
    }
    false
}

/// Lays each tile for good where `lay` puts it. `lay` returns `None` if the tile has no place.
fn tile_by_tile(tiles: &[Pair], lay: impl Fn(&mut Vec<u32>, Pair) -> Option<()>) -> bool {
    let mut ends = lead(tiles[0], 4);
    tiles[1..].iter().all(|&tile| lay(&mut ends, tile).is_some()) && is_one_set(tiles)
}

/// Lays each tile for good on the end that `choose` picks. It sees the oldest ends first.
fn at_once(tiles: &[Pair], choose: fn(&[u32], Pair) -> Option<usize>) -> bool {
    tile_by_tile(tiles, |ends, tile| {
        let covered = ends.remove(choose(ends, tile)?);
        ends.extend(left_open(tile, covered, 3));
        Some(())
    })
}

/// Lays each tile on the first end that fits, and puts the new end in the covered one's place in the list.
fn first_fit_in_place(tiles: &Tiles) -> bool {
    tile_by_tile(tiles, |ends, tile| {
        let end = ends.iter().position(|end| tile.contains(end))?;
        let mut opened = left_open(tile, ends[end], 3);
        ends[end] = opened.next()?;
        ends.extend(opened);
        Some(())
    })
}

/// Never decides how a tile that fits two ways lies: it leaves open whatever either way would.
fn never_settling(tiles: &Tiles) -> bool {
    tile_by_tile(tiles, |ends, tile @ [a, b]| {
        if a != b && ends.contains(&a) && ends.contains(&b) {
            ends.extend(tile);
        } else {
            let covered = ends.remove(end_with(ends, a).or(end_with(ends, b))?);
            ends.extend(left_open(tile, covered, 3));
        }
        Some(())
    })
}
