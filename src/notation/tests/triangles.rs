use super::{assert_refused, read, saved_again, try_beyond_ascii};
use crate::kinds::{Kind, Puzzle};
use crate::notation::Syntax;
use crate::notation::triangles::{Cause, read_marks};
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
        "Input: ....\n#...\n...#\nOutput: false\n",
        "A grid:\n```text\n....\n#...\n...#\n````\nAre they aligned?\n",
        "Row 1: ....\nRow 2: #...\nRow 3: ...#\n",
        "rows:\n  - \"....\"\n  - \"#...\"\n  - \"...#\"\n",
        "grid = [\n  '....',\n  '#...',\n  '...#',\n]\n",
        "<grid>\n<r>....</r>\n<r>#...</r>\n<r>...#</r>\n</grid>\n",
        "{\"mark\": \"#\", \"version\": \"1.0\", \"any key\": \"....\\n#...\\n...#\"}\n",
    ] {
        try_beyond_ascii(Kind::Triangles, form);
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
    let pages = read(Kind::Triangles, "#.#\n\n#.\n.#\nThird grid\n##\n").unwrap();
    let found = pages.iter().filter_map(|page| match &page.puzzle {
        Puzzle::Triangles(grid) => Some((page.title.as_str(), grid.rows, grid.columns)),
        _ => None,
    });
    assert_eq!(Vec::from_iter(found), [("", 1, 3), ("", 2, 2), ("Third grid", 1, 2)]);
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
        ("Input ....\n#...\n...#", 1, 1, Cause::NotATriangle("I".into())),
        ("Input: ..o.\n#...\n...#", 1, 10, Cause::NotATriangle("o".into())),
        ("#.. ..#", 1, 1, Cause::SplitRow),
        ("#\n     #", 2, 6, Cause::SpacesForCells),
        ("[\"#.\", \".#\"", 1, 1, Syntax::Unclosed.into()),
        ("Only a title", 1, 1, Cause::NoGrid),
    ] {
        assert_refused(read_marks(text, 9), (line, column, cause), text);
    }
}
