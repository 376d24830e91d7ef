use super::assert_edits;
use crate::app::App;
use crate::kinds::Kind;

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
