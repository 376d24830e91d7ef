use std::collections::BTreeSet;

use super::{Wrong, exposes};
use crate::notation::dominoes::TypedGame;

pub type Tiles = Vec<[u64; 2]>;

pub fn read(line: &str) -> Tiles {
    let numbers: Vec<u64> = line.split(['[', ']', ',']).filter_map(|it| it.parse().ok()).collect();
    assert!(!numbers.is_empty() && numbers.iter().all(|&it| it < 1 << 31), "{line}");
    numbers.chunks(2).map(|pair| [pair[0], pair[1]]).collect()
}

type Tables = BTreeSet<Vec<u64>>;

/// Keeps every possible list of open ends. `meddle` may change them after each tile.
fn lay(tiles: &[[u64; 2]], meddle: impl Fn(usize, Tables) -> Tables) -> bool {
    let [a, b] = tiles[0];
    let mut tables = meddle(0, Tables::from([if a == b { vec![a; 4] } else { vec![a, b] }]));
    for (position, &[a, b]) in tiles.iter().enumerate().skip(1) {
        let cover = |ends: &Vec<u64>, covered, other| {
            let mut ends = ends.clone();
            ends.remove(ends.iter().position(|&end| end == covered)?);
            ends.extend(vec![other; if a == b { 3 } else { 1 }]);
            ends.sort_unstable();
            Some(ends)
        };
        let next = tables.iter().flat_map(|ends| [cover(ends, a, b), cover(ends, b, a)]).flatten();
        tables = meddle(position, next.collect());
    }
    !tables.is_empty()
}

fn fits(tiles: &[[u64; 2]]) -> bool {
    lay(tiles, |_, tables| tables)
}

pub fn unique_by<K: Ord>(tiles: &[[u64; 2]], key: impl Fn(u64, u64) -> K) -> bool {
    tiles.iter().map(|&[a, b]| key(a.min(b), a.max(b))).collect::<BTreeSet<_>>().len() == tiles.len()
}

fn unique(tiles: &[[u64; 2]]) -> bool {
    unique_by(tiles, |a, b| (a, b))
}

pub fn right(tiles: &Tiles) -> bool {
    unique(tiles) && fits(tiles)
}

fn with_ends(tiles: &Tiles, change: impl Fn(usize, &mut Vec<u64>)) -> bool {
    let changed = |position, mut ends| {
        change(position, &mut ends);
        ends
    };
    unique(tiles)
        && lay(tiles, |position, tables| tables.into_iter().map(|it| changed(position, it)).collect())
}

fn with_beam(tiles: &Tiles, width: usize) -> bool {
    unique(tiles) && lay(tiles, |_, tables| tables.into_iter().take(width).collect())
}

fn renamed(tiles: &Tiles, rename: fn(u64) -> u64) -> Tiles {
    tiles.iter().map(|tile| tile.map(rename)).collect()
}

fn without_doubles(tiles: &[[u64; 2]]) -> Tiles {
    tiles.iter().copied().filter(|[a, b]| a != b).collect()
}

#[rustfmt::skip]
const WRONG: &[Wrong<Tiles>] = &[
    ("always true", 2, |_| true),
    ("wants a double to lead", 1, |it| right(it) && it[0][0] == it[0][1]),
    ("skips the last tile", 2, |it| unique(it) && fits(&it[..1.max(it.len() - 1)])),
    ("keeps only the last tile's verdict", 3, |it| {
        let mut laid = vec![it[0]];
        let mut lay = |&tile: &_| right(&[laid.as_slice(), &[tile]].concat()).then(|| laid.push(tile)).is_some();
        it[1..].iter().fold(true, |_, tile| lay(tile))
    }),
    ("forgets the lead among the played", 2, |it| unique(&it[1..]) && fits(it)),
    ("lets a double come twice", 2, |it| unique(&without_doubles(it)) && fits(it)),
    ("remembers the last ten tiles", 11, |it| (0..it.len()).all(|at| unique(&it[at..it.len().min(at + 10)])) && fits(it)),
    ("knows a tile by its sum", 3, |it| unique_by(it, |a, b| a + b) && fits(it)),
    ("knows a tile by 10a + b", 3, |it| unique_by(it, |a, b| 10 * a + b) && fits(it)),
    ("knows a tile by 1000a + b", 3, |it| unique_by(it, |a, b| 1000 * a + b) && fits(it)),
    ("knows a tile by its digits", 3, |it| unique_by(it, |a, b| format!("{a}{b}")) && fits(it)),
    ("knows a tile by a float", 2, |it| unique_by(it, |a, b| (((a << 31) + b) as f64).to_bits()) && fits(it)),
    ("takes the ends for a set", 3, |it| with_ends(it, |_, ends| ends.dedup())),
    ("takes 0 for no end", 2, |it| with_ends(it, |_, ends| ends.retain(|&end| end != 0))),
    ("has room for eight ends", 9, |it| with_ends(it, |_, ends| ends.truncate(8))),
    ("has room for twelve ends", 16, |it| with_ends(it, |_, ends| ends.truncate(12))),
    ("counts at most four ends of a number", 10, |it| with_ends(it, |_, ends| {
        let all = ends.clone();
        *ends = (0..all.len()).filter(|&at| at < 3 || all[at - 3] != all[at] || it[0] == [all[at]; 2]).map(|at| all[at]).collect();
    })),
    ("has room for four ends of a number", 12, |it| with_ends(it, |_, ends| {
        *ends = (0..ends.len()).filter(|&at| at < 4 || ends[at - 4] != ends[at]).map(|at| ends[at]).collect();
    })),
    ("keeps two tables", 7, |it| with_beam(it, 2)),
    ("keeps eight tables", 14, |it| with_beam(it, 8)),
    ("keeps a hundred tables", 40, |it| with_beam(it, 100)),
    ("settles every fourth tile", 5, |it| {
        unique(it) && lay(it, |at, tables| tables.into_iter().take(if at % 4 == 3 { 1 } else { usize::MAX }).collect())
    }),
    ("knows a table by the set of its ends", 8, |it| {
        let first_of_each = |_, tables: Tables| {
            let mut seen = BTreeSet::new();
            tables.into_iter().filter(|ends| seen.insert(BTreeSet::from_iter(ends.clone()))).collect()
        };
        unique(it) && lay(it, first_of_each)
    }),
    ("knows only a double-six set", 1, |it| right(it) && it.as_flattened().iter().all(|&number| number <= 6)),
    ("reads one digit", 2, |it| right(&renamed(it, |number| number % 10))),
    ("keeps a number in a byte", 2, |it| right(&renamed(it, |number| number % 256))),
    ("keeps a number in 16 bits", 2, |it| right(&renamed(it, |number| number % 65_536))),
    ("keeps a number in a short float", 2, |it| right(&renamed(it, |number| number as f32 as u64))),
    ("allows 28 tiles", 29, |it| right(it) && it.len() <= 28),
    ("checks 100 tiles", 101, |it| right(&it[..it.len().min(100)].to_vec())),
    ("lets the tiles come in any order", 3, |it| right(it) || (it.len() > 2 && {
        let mut swapped = it.clone();
        swapped.swap(it.len() - 1, it.len() - 2);
        right(&swapped)
    })),
];

#[test]
fn wrong_validators_are_exposed_on_few_tiles() {
    exposes::<TypedGame, _>(read, right, |it| it.len() as u64, WRONG);
}
