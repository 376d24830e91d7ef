use std::collections::BTreeSet;

use ratatui::buffer::Cell;
use ratatui::style::{Color, Style};

use super::{SIZES, Screen, theme};
use crate::app::App;
use crate::app::settings::ThemeName;
use crate::notation::kinds::Kind;
use crate::wording::{Language, Words};

const HORIZONTAL: u8 = 179;
const RISING: u8 = 72;
const FALLING: u8 = 140;

fn in_mono(grid: &str) -> App {
    let mut app = App::holding(Kind::Triangles, grid);
    app.theme = ThemeName::Mono;
    app
}

/// The backgrounds, other than the paper, that fill more than a sample in the table.
fn areas(screen: &Screen) -> BTreeSet<u8> {
    let own = [theme().text, theme().cursor, theme().conflict, theme().agreement].map(|style| style.bg);
    let is_area = |&index: &u8| {
        let colour = Color::Indexed(index);
        !own.contains(&Some(colour)) && screen.0.content.iter().filter(|cell| cell.bg == colour).count() > 2
    };
    (16..=255).filter(is_area).collect()
}

#[test]
fn triangles_share_their_edges_and_a_band_is_solid_up_to_its_border() {
    let mut app = App::holding(Kind::Triangles, ".....\n.#...\n..#..");
    let screen = Screen::of(app.press("k{End}<<<<<<<"), 40, 24);
    screen.assert_shows(
        "
                1 2 3 4 5
             1  ▟▙  ╱╲  ╱╲
               ▟__▙╱__╲╱[]╲
             2 ▜  ▟▙  ╱╲  ╱
                ▜▟██▙╱__╲╱
             3  ╱▜  ▟▙  ╱╲
               ╱__▜▟██▙╱__╲
",
    );
    assert_eq!(screen.styled(Style::new().bg(Color::Indexed(FALLING))), ["__", "  ▟", "▟", "  ▟", "▟"]);
}

#[test]
fn seven_by_eleven_is_whole_and_the_equal_band_stands_out() {
    let screen = Screen::of(App::fresh(Language::English).press("{S-Tab}"), 80, 24);
    screen.assert_says(&["✓ Aligned", "r2c4 and r6c8 lie in one falling band.", "2 ≠ 6"]);
    assert_eq!(screen.words_in(theme().good), "2 = 2");
    assert!(!screen.scrolls());
    assert_eq!(areas(&screen), [FALLING].into());
}

#[test]
fn marks_that_are_not_aligned_are_a_conflict_on_their_closest_bands() {
    let screen = Screen::of(&mut App::holding(Kind::Triangles, "...#...\n.......\n...#..."), 80, 24);
    screen.assert_says(&["✗ Not aligned", "Their rising bands come closest, and lie side by side."]);
    assert_eq!(screen.styled(theme().conflict).iter().filter(|run| run.contains("!!")).count(), 2);
    assert_eq!(areas(&screen), [RISING, 151].into());
}

#[test]
fn one_mark_shows_a_colour_for_each_direction_and_grey_where_two_cross() {
    let mut app = App::holding(Kind::Triangles, ".......\n...#...\n.......");
    let screen = Screen::of(&mut app, 80, 24);
    screen.assert_says(&["One more mark is needed"]);
    assert_eq!(areas(&screen), [HORIZONTAL, RISING, FALLING, 243].into());
    assert!(!screen.text().contains(['═', '▒', '░']));
    Screen::of(app.press("l l "), 80, 24).assert_says(&["Remove one"]);

    let slide = Screen::of(App::fresh(Language::English).press(":workshop{Enter}:go 24{Enter}"), 80, 24);
    slide.assert_says(&["─ horizontal / rising \\ falling"]);
    assert_eq!(areas(&slide), areas(&screen));
}

#[test]
fn without_colours_or_blocks_each_band_has_a_texture() {
    let grid = ".......\n...#...\n.......";
    let mut console = App::holding(Kind::Triangles, grid);
    console.has_block_elements = false;
    for mut app in [in_mono(grid), console] {
        let screen = Screen::of(&mut app, 80, 24);
        assert!(['═', '▒', '░', '+'].iter().all(|&texture| screen.count(texture) > 10), "{}", screen.text());
        assert!(areas(&screen).is_empty());
    }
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
fn band_numbers_stay_when_a_row_is_added() {
    let mut app = App::holding(Kind::Triangles, "...#.\n....#\n.....");
    for keys in ["b", "]]"] {
        Screen::of(app.press(keys), 80, 30).assert_says(&["falling 3 = 3"]);
    }
}

#[test]
fn the_bands_of_one_direction_are_stripes_with_their_numbers_inside() {
    let mut app = in_mono("...#.\n....#\n.....");
    let screen = Screen::of(app.press("jj{Home}b<<<<<<<<"), 40, 24);
    screen.assert_says(&["The falling bands are numbered."]);
    screen.assert_shows(
        "
                1 2 3 4 5
             1  ╱╲  ╱▜█3▛╲
               ╱░1╲╱ 2▜▛░3╲
             2 ╲░░╱╲  ╱▜█3▛
                ╲╱░1╲╱ 2▜▛
             3  ╱╲░░╱╲  ╱╲
               ╱[0]╱░1╲╱ 2╲
",
    );
}

#[test]
fn numbering_the_bands_neither_shrinks_nor_moves_the_grid() {
    let is_of_grid = |cell: &Cell| "╱╲▟▙▜▛".contains(cell.symbol());
    let wide = format!("##{0}\n..{0}", ".".repeat(28));
    for grid in [include_str!("../../../assets/examples/triangles.txt"), &wide, "...\n...", ".#.\n..."] {
        let step = format!(
            "version = 3\ntitle = 'A'\n[[step]]\ntab = 'triangles'\npuzzle = '''{grid}'''\nthen = 'bands'"
        );
        for (width, height) in SIZES {
            for (mut app, key) in
                [(App::holding(Kind::Triangles, grid), "b"), (App::presenting(&step), "{PageDown}")]
            {
                let [before, after] = ["", key].map(|keys| {
                    let screen = Screen::of(app.press(keys), width, height);
                    let cells = &screen.0.content;
                    (cells.iter().position(is_of_grid), cells.iter().rposition(is_of_grid))
                });
                assert_eq!(before, after, "{grid} {key} {width}");
                assert!(app.states.triangles.numbered.is_some());
            }
        }
    }
}

#[test]
fn a_hidden_answer_has_no_bands() {
    for keys in ["{C-e}", "b{C-e}", "{C-e}b", "{C-e}:bands falling{Enter}"] {
        let screen = Screen::of(App::fresh(Language::English).press("{S-Tab}").press(keys), 80, 24);
        assert!(areas(&screen).is_empty() && screen.says("Aligned?"), "{keys}");
    }
}

#[test]
fn where_column_numbers_do_not_fit_every_second_one_is_shown() {
    let screen =
        Screen::of(&mut App::holding(Kind::Triangles, &format!("{}\n", ".".repeat(20)).repeat(8)), 80, 24);
    screen.assert_says(&["2 4 6 8 10 12 14 16 18 20"]);
}

#[test]
fn the_cursor_leaves_a_mark_whole() {
    Screen::of(in_mono("..#..\n.....\n....#").press("<<<<<<"), 80, 24).assert_says(&["[▟██▙]"]);
}

#[test]
fn a_picture_in_plain_text_fills_its_marks_with_characters() {
    let grid = crate::app::testing::puzzle(Kind::Triangles, "##");
    let words = Words::new(Language::English);
    let picture = crate::view::picture(&grid, &words);
    assert!(picture.contains("╱##╲##╱") && picture.contains("╱####╲╱"), "{picture}");
}

#[test]
fn a_wide_grid_takes_the_whole_width() {
    let mut app = App::holding(Kind::Triangles, &format!("##{0}\n..{0}", ".".repeat(28)));
    let whole = Screen::of(&mut app, 80, 24);
    assert!(!whole.scrolls() && !whole.says("Band"), "{}", whole.text());
}
