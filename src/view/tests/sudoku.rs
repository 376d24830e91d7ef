use ratatui::style::Modifier;

use super::{Screen, theme};
use crate::app::App;
use crate::kinds::Kind;
use crate::wording::Language;

fn after(keys: &str) -> App {
    let mut app = App::fresh(Language::English);
    app.press(keys);
    app
}

#[test]
fn conflicts_are_named_highlighted_and_their_units_shaded() {
    let screen = Screen::of(&mut after("8l"), 80, 24);
    screen.assert_says(&["✗ Invalid", "8 twice in column 1: r1c1, r4c1", "8 twice in box 1: r1c1, r3c3"]);
    assert_eq!(screen.styled(theme().conflict), ["✗ Invalid", "!8!", "!8!", "!8!"]);
    assert_eq!(screen.styled(theme().cursor), ["[3]"]);
    let (column_and_box, highlighted) = (15, 4);
    assert_eq!(screen.styled(theme().shade.0).len(), column_and_box - highlighted);
}

#[test]
fn the_cursor_shows_candidates_and_its_symbol_across_the_board() {
    Screen::of(&mut after("lj"), 80, 24).assert_says(&[
        "✓ Valid",
        "r2c2 can take 2 4 7",
        "Solutions: exactly one",
    ]);
    let screen = Screen::of(&mut after("j"), 80, 24);
    assert_eq!(screen.styled(theme().pointer().add_modifier(Modifier::UNDERLINED)), ["6"; 4]);
}

#[test]
fn a_valid_board_with_no_solution_shows_its_culprits() {
    let mut app = App::holding(Kind::Sudoku, "....\n.123\n....\n4...");
    app.press(&"<".repeat(9));
    let screen = Screen::of(&mut app, 80, 24);
    screen.assert_says(&["✓ Valid", "Solutions: none", "cannot all stay"]);
    assert_eq!(screen.styled(theme().cause.add_modifier(Modifier::REVERSED)), ["*1*", "*2*3*", "*4*"]);
}

#[test]
fn several_solutions_are_marked_where_they_differ_and_one_can_lie_over_the_board() {
    let mut app = App::holding(Kind::Sudoku, "12..\n3412\n21..\n4321");
    let screen = Screen::of(&mut app, 50, 24);
    screen.assert_says(&["Solutions: several"]);
    assert_eq!(
        screen.styled(theme().accent).iter().filter(|it| *it == "?").count(),
        4 + 1,
        "{}",
        screen.text()
    );
    app.press("{C-t}");
    let screen = Screen::of(&mut app, 50, 24);
    assert_eq!(
        screen.styled(theme().accent).iter().filter(|it| ["3?", "4?"].contains(&it.as_str())).count(),
        4
    );
    assert!(app.editor().history.earlier().is_none());
}

#[test]
fn a_large_board_scrolls_with_the_cursor() {
    let screen = Screen::of(&mut after(&format!(":25x25{{Enter}}{}{{End}}P", "{Down}".repeat(24))), 80, 24);
    assert_eq!(screen.styled(theme().cursor), ["▲", "◀", "[P]"]);
}

#[test]
fn the_board_grows_with_the_window_and_by_hand() {
    let height = |keys| {
        Screen::of(&mut after(keys), 200, 50).text().lines().filter(|it| it.contains(['┃', '┠', '━'])).count()
    };
    assert!(height("") >= 44 && height("<") < height("") && height("<<=") == height(""));
    assert!(Screen::of(&mut after(">>"), 200, 50).scrolls());
}
