use super::Screen;
use crate::app::{Answer, App};
use crate::kinds::Kind;
use crate::wording::Language;

#[test]
fn every_screen_of_the_workshop_fits_80_by_24_in_both_languages() {
    for language in Language::ALL {
        let mut app = App::fresh(language);
        app.press(":workshop{Enter}");
        while app.notice.is_none() {
            let screen = Screen::of(&mut app, 80, 24);
            screen.assert_says(&[&app
                .presentation
                .as_ref()
                .unwrap()
                .caption(app.answer)
                .get(language.code())]);
            assert!(!screen.scrolls(), "{}", screen.text());
            if let (Answer::Shown, Some(holds)) = (app.answer, app.editor().puzzle().holds()) {
                screen.assert_says(&[&app.words.verdict(app.kind(), holds)]);
            }
            app.press("{PageDown}");
        }
    }
}

fn hidden(kind: Kind, puzzle: &str, keys: &str, (width, height): (u16, u16)) -> Screen {
    let mut app = App::holding(kind, puzzle);
    app.press(&format!("{{C-e}}{keys}"));
    Screen::of(&mut app, width, height)
}

#[test]
fn a_hidden_answer_looks_the_same_whether_it_is_right_or_wrong() {
    // The cells that differ: a digit; a tile's digit in the line, beside the table and in the question; two marks.
    for (kind, right, wrong, most) in [
        (Kind::Sudoku, format!("{:.<81}", "1.2"), format!("{:.<81}", "1.1"), 1),
        (Kind::Dominoes, "6-6 6-3 6-2 2-3 2-5 4-5".into(), "6-6 6-3 6-2 2-3 2-5 4-3 4-1".into(), 3),
        (
            Kind::Triangles,
            "...........\n...#.......\n.....#.....\n".into(),
            "...........\n...#.......\n.......#...\n".into(),
            24,
        ),
    ] {
        for keys in ["", "{C-t}"] {
            let [right, wrong] = [&right, &wrong].map(|puzzle| hidden(kind, puzzle, keys, (80, 24)));
            let differing = right.0.content.iter().zip(&wrong.0.content).filter(|(a, b)| a != b);
            assert!((1..=most).contains(&differing.count()), "{}{}", right.text(), wrong.text());
            assert!(!wrong.text().contains(['✓', '✗', '░', '▒', '═', '!', '↔', '≠']), "{}", wrong.text());
            assert!(!["can take", "Solutions", "can go on"].iter().any(|it| right.says(it)));
        }
    }
}

#[test]
fn the_large_picture_gives_nothing_away_either() {
    let [right, wrong] =
        ["1.2", "1.1"].map(|start| hidden(Kind::Sudoku, &format!("{start:.<81}"), "", (200, 50)));
    let (xs, ys): (Vec<_>, Vec<_>) =
        right.0.area.positions().filter(|&at| right.0[at] != wrong.0[at]).map(|at| (at.x, at.y)).unzip();
    let span = |all: Vec<u16>| all.iter().max().unwrap() - all.iter().min().unwrap();
    assert!(span(xs) < 9 && span(ys) < 4);
}
