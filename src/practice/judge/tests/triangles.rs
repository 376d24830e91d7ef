use super::{Wrong, exposes};
use crate::rules::triangles::Grid;

#[derive(Clone, Copy)]
struct Marks {
    rows: i64,
    columns: i64,
    /// Row and column, in reading order.
    first: (i64, i64),
    second: (i64, i64),
}

fn read(line: &str) -> Marks {
    let rows: Vec<_> = line.split('"').skip(1).step_by(2).collect();
    let in_row = |(row, text): (i64, &&'_ str)| -> Vec<_> {
        text.match_indices('#').map(|(column, _)| (row, column as i64)).collect()
    };
    let marks: Vec<_> = (0..).zip(&rows).flat_map(in_row).collect();
    assert!(marks.len() == 2 && rows.iter().all(|row| row.len() == rows[0].len()), "{line}");
    Marks { rows: rows.len() as i64, columns: rows[0].len() as i64, first: marks[0], second: marks[1] }
}

impl Marks {
    fn share(&self, band: impl Fn(i64, i64) -> i64) -> bool {
        band(self.first.0, self.first.1) == band(self.second.0, self.second.1)
    }

    fn moved(&self, place: impl Fn(i64, i64) -> (i64, i64)) -> Self {
        Self {
            first: place(self.first.0, self.first.1),
            second: place(self.second.0, self.second.1),
            ..*self
        }
    }

    fn down(&self) -> i64 {
        self.second.0 - self.first.0
    }

    fn across(&self) -> i64 {
        self.second.1 - self.first.1
    }
}

fn rising(row: i64, column: i64) -> i64 {
    (row + column) >> 1
}

fn falling(row: i64, column: i64) -> i64 {
    (column - row + 1) >> 1
}

fn right(it: &Marks) -> bool {
    it.down() == 0 || it.share(rising) || it.share(falling)
}

#[rustfmt::skip]
const WRONG: &[Wrong<Marks>] = &[
    ("always true", 4, |_| true),
    ("only rows", 2, |it| it.down() == 0),
    ("swaps rows and columns", 3, |it| right(&it.moved(|row, column| (column, row)))),
    ("counts rows from the bottom", 4, |it| right(&it.moved(|row, column| (it.rows - 1 - row, column)))),
    ("counts columns from the right", 4, |it| right(&it.moved(|row, column| (row, it.columns - 1 - column)))),
    ("takes the first mark to point up", 4, |it| right(&it.moved(|row, column| (row - it.first.0, column - it.first.1)))),
    ("leaves out the +1", 4, |it| it.down() == 0 || it.share(rising) || it.share(|row, column| (column - row) >> 1)),
    ("takes the absolute difference", 12, |it| {
        it.down() == 0 || it.share(rising) || it.share(|row, column| falling(row, column).abs())
    }),
    ("wants exactly one shared band", 2, |it| (it.down() == 0) ^ it.share(rising) ^ it.share(falling)),
    ("finds one mark a row", 2, |it| it.down() > 0 && right(it)),
    ("wraps round the edge", 6, |it| {
        right(it) || [-1, 1].iter().any(|laps| right(&Marks { second: (it.second.0, it.second.1 + laps * it.columns), ..*it }))
    }),
    ("takes the grid to be square", 2, |it| right(it) && it.first.1.max(it.second.1) < it.rows),
    ("walks only as many steps as there are columns", 6, |it| right(it) && it.down() + it.across().abs() <= it.columns),
    ("walks at most 20 steps along a slant", 132, |it| it.down() == 0 || (right(it) && it.down() + it.across().abs() <= 20)),
    ("walks at most 200 steps along a slant", 10_302, |it| it.down() == 0 || (right(it) && it.down() + it.across().abs() <= 200)),
    ("looks at ten rows", 22, |it| right(it) && it.second.0 < 10),
    ("keeps columns in a byte", 2 * 257, |it| right(&it.moved(|row, column| (row, column % 256)))),
    ("compares bands by identity, which holds up to 256", 2 * 515, |it| {
        it.down() == 0 || [rising, falling].iter().any(|band| it.share(band) && band(it.first.0, it.first.1) <= 256)
    }),
    ("allows slack in the slope", 132, |it| right(it) || (it.down() - it.across().abs()).abs() * 10 <= it.down()),
    ("misses the far corner", 4, |it| right(it) && (it.down() == 0 || it.columns == 1 || it.second != (it.rows - 1, it.columns - 1))),
];

#[test]
fn wrong_validators_are_exposed_on_few_cells() {
    exposes::<Grid, _>(read, right, |it| (it.rows * it.columns) as u64, WRONG);
}
