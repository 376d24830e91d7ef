use super::*;

/// The middle of an equilateral triangle with sides of length 1.
fn centre(cell: Cell) -> (f64, f64) {
    let depth = if cell.row % 2 == cell.column % 2 { 2.0 / 3.0 } else { 1.0 / 3.0 };
    ((cell.column + 1) as f64 / 2.0, (cell.row as f64 + depth) * 0.75_f64.sqrt())
}

/// Which strip between two neighbouring grid lines of that slope holds the cell's middle.
fn strip(axis: Axis, cell: Cell) -> f64 {
    let degrees: f64 = match axis {
        Axis::Horizontal => 0.0,
        Axis::Rising => 60.0,
        Axis::Falling => -60.0,
    };
    let (sine, cosine) = degrees.to_radians().sin_cos();
    let (x, y) = centre(cell);
    // A line of each slope passes through the top of the first triangle, at (0.5, 0).
    (((x - 0.5) * sine + y * cosine) / 0.75_f64.sqrt()).floor()
}

#[test]
fn shared_axes_agree_with_geometry() {
    let cells: Vec<_> = (0..13 * 17).map(|index| Cell::at(index, 17)).collect();
    for &a in &cells {
        for &b in &cells {
            let expected: Vec<_> =
                Axis::ALL.into_iter().filter(|&axis| strip(axis, a) == strip(axis, b)).collect();
            assert_eq!(shared_axes(a, b), expected, "{a:?} {b:?}");
        }
    }
}

#[test]
fn a_miss_names_the_axis_that_passes_closest() {
    let marks = [Cell::new(1, 3), Cell::new(6, 9)];
    let grid = Grid { rows: 7, columns: 11, marks: marks.into() };
    assert_eq!(grid.verdict(), Verdict::NotAligned { marks, closest: Axis::Falling });
}

#[test]
fn bands_are_numbered_from_the_top_left_cell() {
    let numbers = |row, column| Axis::ALL.map(|axis| axis.band_number(Cell::new(row, column)));
    assert_eq!([numbers(0, 0), numbers(0, 3), numbers(4, 0)], [[1, 1, 1], [1, 2, 3], [5, 3, -1]]);
}

#[test]
fn only_two_marks_get_an_answer() {
    let holds = |cells: &[(usize, usize)]| {
        let marks = cells.iter().map(|&(row, column)| Cell::new(row, column)).collect();
        Grid { rows: 2, columns: 3, marks }.verdict().holds()
    };
    assert_eq!([holds(&[(0, 0), (1, 1)]), holds(&[(0, 0), (1, 2)])], [Some(true), Some(false)]);
    assert_eq!([holds(&[]), holds(&[(0, 0)]), holds(&[(0, 0), (0, 1), (0, 2)])], [None; 3]);
}

#[test]
fn triangles_alternate_from_one_that_points_up() {
    let cells = [Cell::new(0, 0), Cell::new(0, 1), Cell::new(1, 0), Cell::new(1, 1)];
    assert_eq!(cells.map(points_up), [true, false, false, true]);
}

#[test]
fn malformed_rows_are_refused_with_their_place() {
    for (rows, error, text) in [
        (&["#.", ".#", "."][..], Malformed::RowLength(2), "row 3 is"),
        (&["#..", ".#·"], Malformed::Symbol(Cell::new(1, 2)), "row 2, column 3"),
        (&["###"], Malformed::MarkCount(3), "has 3"),
        (&[], Malformed::MarkCount(0), "has 0"),
    ] {
        assert_eq!(are_aligned(rows), Err(error));
        assert!(error.to_string().contains(text), "{error}");
    }
}
