use super::assert_edits;
use crate::app::App;
use crate::notation::kinds::Kind;
use crate::rules::triangles::Axis;

#[test]
fn keys() {
    assert_edits(
        Kind::Triangles,
        &[
            (".../...", " lj#", "#../.#."),
            ("#../.#.", " lj{Delete}", ".../..."),
            ("#../..#", "{S-Right}{S-Down}{S-Right}", ".../.##"),
            ("#../..#", "{S-Down}!{S-Up}", "..#/#.."),
            (".../.#./..#", "{S-Up}", ".#./.../..#"),
            (".../.#./..#", " ", ".../.../..#"),
            ("#../..#", ")]", "#.../..#./...."),
            ("#../..#", ")](", "#../..#/..."),
            ("#../..#", "([[", "#."),
            ("#../..#", "[{C-z}", "#../..#"),
            ("#../..#", ":size 3x4{Enter}", "#.../..#./...."),
        ],
    );
}

#[test]
fn a_key_that_can_do_nothing_or_loses_a_mark_says_so() {
    for (keys, said) in [
        ("l{S-Right}", "no mark under the cursor"),
        ("{S-Left}", "at the edge"),
        ("{S-Right}{S-Right}", "in the way"),
        ("(", "The mark on r1c3 is gone"),
        (":size 201x3{Enter}", "200×200"),
        ("[", "from 1×1"),
        (":bands up{Enter}", "horizontal, rising and falling"),
        ("{C-y}", "nothing to redo"),
    ] {
        let mut app = App::holding(Kind::Triangles, "#.#");
        assert!(app.press(keys).said().contains(said), "{keys}: {}", app.said());
    }
}

#[test]
fn a_new_grid_keeps_its_size_and_is_sometimes_aligned() {
    let mut app = App::holding(Kind::Triangles, &"...........\n".repeat(5));
    let verdicts: Vec<_> = (0..60).map(|_| app.press("{C-r}").shown().holds()).collect();
    assert!(verdicts.contains(&Some(true)) && verdicts.contains(&Some(false)) && !verdicts.contains(&None));
    assert_eq!(app.shown().summary(&app.words).size, "5×11");
}

#[test]
fn bands_begins_with_the_direction_that_matters_and_ends_after_the_third() {
    use Axis::{Falling, Horizontal, Rising};
    for (grid, keys, numbered) in [
        ("....#\n.....\n..#..", "b", Some(Rising)),
        ("#....\n.....\n.....\n.#...", "b", Some(Falling)),
        ("#...#", "b", Some(Horizontal)),
        ("#...#", "bB", Some(Rising)),
        ("#...#", "bbb", Some(Falling)),
        ("#...#", "bbbb", None),
        ("#...#", "b{Esc}", None),
        ("#...#", ":bands Falling{Enter}", Some(Falling)),
        ("#...#", ":de{Enter}:bands steigend{Enter}", Some(Rising)),
        ("#...#", ":bands up{Enter}", None),
    ] {
        assert_eq!(
            App::holding(Kind::Triangles, grid).press(keys).states.triangles.numbered,
            numbered,
            "{keys}"
        );
    }
}
