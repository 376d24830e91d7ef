use super::{Screen, theme};
use crate::app::App;
use crate::kinds::Kind;
use crate::wording::{Language, Words};

#[test]
fn triangles_share_their_edges_and_the_shared_band_is_filled() {
    let mut app = App::holding(Kind::Triangles, ".....\n.#...\n..#..");
    app.press("k{End}<<<<<<<");
    Screen::of(&mut app, 40, 24).assert_shows(
        "
                1 2 3 4 5
             1  ╱╲  ╱╲  ╱╲
               ╱░░╲╱__╲╱[]╲
             2 ╲░░▟▙  ╱╲  ╱
                ╲▟██▙╱__╲╱
             3  ╱╲░░▟▙  ╱╲
               ╱__╲▟██▙╱__╲
",
    );
}

#[test]
fn seven_by_eleven_is_whole_and_the_equal_band_stands_out() {
    let mut app = App::fresh(Language::English);
    app.press("{S-Tab}");
    let screen = Screen::of(&mut app, 80, 24);
    screen.assert_says(&["✓ Aligned", "r2c4 and r6c8 lie in one falling band.", "2 ≠ 6"]);
    assert_eq!(screen.words_in(theme().good), "2 = 2");
    assert!(!screen.says("As a program") && !screen.says("\\1"));
    assert!(!screen.scrolls() && screen.count('░') > 20 && screen.count('▒') == 2, "{}", screen.text());
}

#[test]
fn marks_that_are_not_aligned_are_a_conflict_on_their_closest_bands() {
    let screen = Screen::of(&mut App::holding(Kind::Triangles, "...#...\n.......\n...#..."), 80, 24);
    screen.assert_says(&["✗ Not aligned", "side by side"]);
    assert_eq!(screen.styled(theme().conflict).iter().filter(|run| run.contains("!!")).count(), 2);
    assert!(screen.count('▒') > 10 && screen.count('·') > 10, "{}", screen.text());
}

#[test]
fn one_mark_shows_three_textures_and_other_counts_say_what_is_needed() {
    let mut app = App::holding(Kind::Triangles, ".......\n...#...\n.......");
    let screen = Screen::of(&mut app, 80, 24);
    screen.assert_says(&["One more mark is needed"]);
    assert!(['═', '▒', '░'].iter().all(|&texture| screen.count(texture) > 10));
    app.press("l l ");
    Screen::of(&mut app, 80, 24).assert_says(&["Remove one"]);
}

#[test]
fn a_large_grid_scrolls_with_the_cursor() {
    let mut app = App::holding(Kind::Triangles, &format!("{}\n", ".".repeat(200)).repeat(200));
    app.press(&format!("{{End}}{}", "j".repeat(200)));
    let screen = Screen::of(&mut app, 80, 24);
    assert!(
        screen.styled(theme().cursor).contains(&"[]".into())
            && screen.styled(theme().pointer()).contains(&"200".into())
    );
}

#[test]
fn band_numbers_stay_when_a_row_is_added_and_the_text_stands_beside_the_grid() {
    let mut app = App::holding(Kind::Triangles, "...#.\n....#\n.....");
    for keys in ["b", "]]"] {
        Screen::of(app.press(keys), 80, 30).assert_says(&["falling \\ 3 = 3", "...#. ....# ....."]);
    }
}

#[test]
fn the_rising_bands_are_numbered_down_the_left_edge_and_the_falling_ones_down_the_right() {
    let mut app = App::holding(Kind::Triangles, "...#.\n....#\n.....");
    Screen::of(app.press("{Home}b<<<<<<<<"), 40, 24).assert_shows(
        "
                1 2 3 4 5
          1     ╱╲  ╱▜██▛╲
               ╱[]╲╱__▜▛░░╲
          2    ╲  ╱╲  ╱▜██▛
             1/ ╲╱__╲╱__▜▛ \\3
          3     ╱╲  ╱╲  ╱╲
               ╱__╲╱__╲╱__╲
               2/  3/  4/
                 \\0  \\1  \\2
",
    );
}

#[test]
fn where_column_numbers_do_not_fit_every_second_one_is_shown() {
    let screen =
        Screen::of(&mut App::holding(Kind::Triangles, &format!("{}\n", ".".repeat(20)).repeat(8)), 80, 24);
    screen.assert_says(&["2 4 6 8 10 12 14 16 18 20"]);
}

#[test]
fn the_cursor_leaves_a_mark_whole() {
    let mut app = App::holding(Kind::Triangles, "..#..\n.....\n....#");
    Screen::of(app.press("<<<<<<"), 80, 24).assert_says(&["[▟██▙]"]);
}

#[test]
fn a_picture_in_plain_text_fills_its_marks_with_characters() {
    let (grid, words) = (crate::app::testing::puzzle(Kind::Triangles, "##"), Words::new(Language::English));
    let picture = crate::view::picture(&grid, &words);
    assert!(picture.contains("╱##╲##╱") && picture.contains("╱####╲╱"), "{picture}");
}

#[test]
fn a_wide_grid_takes_the_whole_width_until_bands_asks_for_the_panel() {
    let mut app = App::holding(Kind::Triangles, &format!("##{0}\n..{0}", ".".repeat(28)));
    let whole = Screen::of(&mut app, 80, 24);
    assert!(!whole.scrolls() && !whole.says("Band"), "{}", whole.text());
    Screen::of(app.press("b"), 80, 24).assert_says(&["Band", "As a program gets it: ##....", "▶"]);
}
