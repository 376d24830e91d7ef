use super::saved_again;
use crate::notation::Cause;
use crate::notation::triangles::{read, read_marks};
use crate::rules::Cell;

#[test]
fn one_grid_in_many_forms() {
    for form in [
        "....\n#...\n...#\n",
        "    ....\n    #...\n    ...#\n",
        ". . . .\n# . . .\n. . . #\n",
        ".;.;.;.\n#;.;.;.\n.;.;.;#\n",
        "[\"....\", \"#...\", \"...#\"]\n",
        "{\"grid\": [\n  \"....\",\n  \"#...\",\n  \"...#\"\n]}\n",
        "[['.','.','.','.'], ['#','.','.','.'], ['.','.','.','#']]\n",
        "….\n#…\n…#\n",
    ] {
        for text in saved_again(form) {
            assert_eq!(
                Vec::from_iter(read_marks(&text, 9)),
                [Ok([Cell::new(1, 0), Cell::new(2, 3)])],
                "{text}"
            );
        }
    }
}

#[test]
fn a_blank_line_or_a_title_parts_two_grids() {
    let sizes = read("#.#\n\n#.\n.#\nThird grid\n##\n", 9).map(|grid| grid.map(|it| (it.rows, it.columns)));
    assert_eq!(Vec::from_iter(sizes), [Ok((1, 3)), Ok((2, 2)), Ok((1, 2))]);
}

#[test]
fn a_damaged_row_is_never_taken_for_a_title() {
    for (text, line, column, cause) in [
        ("..o.\n#...\n...#", 1, 3, Cause::NotATriangle("o".into())),
        ("oooo\n#...\n...#", 1, 1, Cause::NotATriangle("o".into())),
        ("#...\n...#\n..x.", 3, 3, Cause::NotATriangle("x".into())),
        ("#...\n..#", 2, 1, Cause::RowLength { found: 3, expected: 4 }),
        ("#,,.\n.,.,#", 1, 3, Cause::EmptyField),
        ("Title\n#...\n....", 2, 1, Cause::MarkCount(1)),
        ("#........#", 1, 1, Cause::GridLimit(9)),
    ] {
        let error = read_marks(text, 9).find_map(Result::err).unwrap();
        assert_eq!((error.line, error.column, error.cause), (line, column, cause), "{text}");
    }
}
