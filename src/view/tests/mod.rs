//! Whole screens, by their text and their highlights.

mod dominoes;
// Windows quits with another key, which most screens name.
#[cfg(unix)]
mod gallery;
mod lessons;
mod prompter;
mod questions;
mod sudoku;
mod triangles;

use std::ops::Range;

use fastrand::Rng;
use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::Rect;
use ratatui::style::{Color, Modifier, Style};

use super::theme::Theme;
use super::{Memory, draw};
use crate::app::App;
use crate::app::documents::Document;
use crate::app::settings::ThemeName;
use crate::app::testing::random_event;
use crate::notation::kinds::{Kind, Puzzle};
use crate::wording::Language;

const SIZES: [(u16, u16); 3] = [(80, 24), (106, 30), (200, 50)];

struct Screen(Buffer);

impl Screen {
    fn of(app: &mut App, width: u16, height: u16) -> Self {
        Self::after(&mut Memory::default(), app, width, height)
    }

    /// The next frame of a session.
    fn after(memory: &mut Memory, app: &mut App, width: u16, height: u16) -> Self {
        let mut buffer = Buffer::empty(Rect::new(0, 0, width, height));
        app.finish_jobs();
        app.is_picture_cut = draw(app, memory, &mut buffer).is_picture_cut;
        app.window = super::window(buffer.area);
        Self(buffer)
    }

    fn rows(&self) -> impl Iterator<Item = &[Cell]> {
        self.0.content.chunks(self.0.area.width.into())
    }

    fn text(&self) -> String {
        self.rows().map(|row| row.iter().map(Cell::symbol).collect::<String>() + "\n").collect()
    }

    /// Whether a sentence is there, however it is wrapped and whatever picture stands to its left.
    fn says(&self, sentence: &str) -> bool {
        let from = |column: usize| {
            let lines: Vec<String> =
                self.rows().map(|row| row[column..].iter().map(Cell::symbol).collect()).collect();
            lines.join(" ").split_whitespace().collect::<Vec<_>>().join(" ")
        };
        (0..self.0.area.width.into()).any(|column| from(column).contains(sentence))
    }

    #[track_caller]
    fn assert_says(&self, sentences: &[&str]) {
        sentences.iter().for_each(|it| assert!(self.says(it), "no {it:?} in\n{}", self.text()));
    }

    #[track_caller]
    fn assert_shows(&self, picture: &str) {
        let text: String = self.text().lines().flat_map(|line| [line.trim_end(), "\n"]).collect();
        assert!(text.contains(picture), "{text}");
    }

    /// Each run of cells that has a style, below the tabs and above the hints.
    fn styled(&self, style: Style) -> Vec<String> {
        let has_style = |cell: &Cell| {
            style.fg.is_none_or(|it| it == cell.fg)
                && style.bg.is_none_or(|it| it == cell.bg)
                && cell.modifier.contains(style.add_modifier)
        };
        let rows = self.rows().take(usize::from(self.0.area.height) - 1).skip(1);
        let runs = rows.flat_map(|row| row.split(move |cell| !has_style(cell)));
        runs.filter(|run| !run.is_empty()).map(|run| run.iter().map(Cell::symbol).collect()).collect()
    }

    fn words_in(&self, style: Style) -> String {
        self.styled(style).join(" ").split_whitespace().collect::<Vec<_>>().join(" ")
    }

    fn key_line(&self) -> String {
        self.text().lines().last().unwrap().into()
    }

    fn count(&self, symbol: char) -> usize {
        self.text().matches(symbol).count()
    }

    fn has_block_elements(&self) -> bool {
        self.text().contains(|c| ('▀'..='▐').contains(&c) || ('▖'..='▟').contains(&c))
    }

    fn scrolls(&self) -> bool {
        self.text().contains(['◀', '▶', '▲', '▼'])
    }
}

/// The theme that the apps of these tests start with.
fn theme() -> Theme {
    Theme::named(ThemeName::Light)
}

#[test]
fn random_keys_at_random_sizes_never_panic_and_undo_gives_back_the_start() {
    let rng = &mut Rng::with_seed(1);
    for round in 0..60 {
        let mut app = App::fresh(Language::ALL[round % 2]);
        let mut memory = Memory::default();
        app.press(
            ["", "{Tab}", "{S-Tab}", ":workshop{Enter}", ":size 25{Enter}", ":quiz{Enter}{Enter}"]
                [round / 2 % 6],
        );
        for _ in 0..150 {
            app.handle(random_event(rng));
            if rng.u8(..4) == 0 {
                app.press("{Esc}");
            }
            let [width, height] =
                rng.choice([[3, 3], [50, 16], [90, 30], [210, 60]]).unwrap().map(|most| rng.u16(..most));
            app.refresh();
            app.jobs.clear();
            draw(&app, &mut memory, &mut Buffer::empty(Rect::new(0, 0, width, height)));
        }
        app.overlay = None;
        app.presentation = None;
        app.press("{Esc}");
        for _ in Kind::ALL {
            app.press(&format!("{{Tab}}{}", "{C-z}".repeat(151)));
            let start = Document::of(Puzzle::example(app.kind()));
            assert_eq!(app.tab().document().pages, start.pages);
        }
    }
}

#[test]
fn a_window_that_is_too_small_says_what_it_needs() {
    let app = &mut App::fresh(Language::English);
    Screen::of(app, 20, 5).assert_says(&["Needs 40×12"]);
    for verdict in ["✓ Valid", "✓ Legal", "✓ Aligned"] {
        Screen::of(app, 40, 12).assert_says(&[verdict]);
        app.press("{Tab}");
    }
}

#[test]
fn the_monochrome_theme_sets_no_colour_and_keeps_cursor_and_conflicts_apart() {
    let mut app = App::fresh(Language::English);
    app.theme = ThemeName::Mono;
    app.press("8l");
    Screen::of(&mut app, 80, 24).assert_says(&["!8!║[3]"]);
    Screen::of(app.press("h"), 80, 24).assert_says(&["[!8!] 3 "]);
    for keys in ["", "{Tab} 0-0", "{Tab} ", "?", "{Esc}:"] {
        app.press(keys);
        assert!(
            Screen::of(&mut app, 120, 40)
                .0
                .content
                .iter()
                .all(|cell| (cell.fg, cell.bg) == (Color::Reset, Color::Reset))
        );
    }
}

#[test]
fn the_help_states_the_rule_and_the_hints_show_only_what_applies() {
    let mut app = App::fresh(Language::English);
    assert!(!Screen::of(&mut app, 200, 50).says("undo"));
    app.press("{Tab} ");
    Screen::of(&mut app, 200, 50).assert_says(&["Ctrl+Z undo", "↑↓ replay"]);
    app.press("?");
    Screen::of(&mut app, 80, 24).assert_says(&["A double lies crosswise", "Shift+←→"]);
}

#[test]
fn the_editors_verdict_is_a_label_of_one_line_at_every_size() {
    let mut app = App::fresh(Language::English);
    for verdict in ["✓ Valid", "✓ Legal", "✓ Aligned"] {
        for (width, height) in SIZES {
            let screen = Screen::of(&mut app, width, height);
            assert_eq!(screen.styled(Style { fg: None, ..theme().agreement }), [format!(" {verdict} ")]);
            assert!(screen.0.content.iter().all(|cell| !cell.modifier.contains(Modifier::HIDDEN)));
        }
        app.press("{Tab}");
    }
}

#[test]
fn words_that_have_no_room_end_in_an_ellipsis() {
    let mut app = App::holding(Kind::Dominoes, "12-12 12-1 3-12 3-1 1-2 3-3");
    assert_eq!([40, 80].map(|width| Screen::of(&mut app, width, 12).count('…')), [1, 0]);
}

#[test]
fn the_menu_is_grouped_with_the_tabs_own_commands_first() {
    let mut app = App::fresh(Language::English);
    let headings = Screen::of(app.press("{S-Tab}:"), 80, 24).styled(theme().strong);
    let place = |heading| headings.iter().position(|it| it == heading).unwrap();
    assert!(place("Triangles") < place("Editing"), "{headings:?}");
}

#[test]
fn a_picture_for_a_report_is_plain_text_with_its_highlights() {
    let words = &App::fresh(Language::English).words;
    let picture =
        super::picture(&crate::app::testing::puzzle(Kind::Sudoku, &format!("{:.<81}", "1.1")), words);
    assert!(picture.contains("!1! · !1!") && picture.lines().count() == 14, "{picture}");
}

#[test]
fn the_default_theme_leaves_out_the_grey_that_light_terminals_make_nearly_white() {
    let mut app = App::fresh(Language::English);
    app.theme = ThemeName::Default;
    for _ in Kind::ALL {
        let screen = Screen::of(app.press("{Tab}"), 80, 24);
        assert!(screen.0.content.iter().all(|cell| ![Color::DarkGray, Color::Indexed(8)].contains(&cell.fg)));
    }
}

#[test]
fn at_80_columns_the_key_line_names_what_is_needed_now() {
    let collection = ":add{Enter}{PageUp}{C-l}ll4";
    for (keys, english, german) in [
        ("{S-Tab}", "carry", "verschieben"),
        ("8", "undo", "rückgängig"),
        ("{Tab} 0-0", "repair undo", "korrigieren rückgängig"),
        ("{S-Tab}]", "bands carry undo", "verschieben rückgängig"),
        ("{S-Tab} ", "mark move undo", "bewegen rückgängig"),
        (collection, "page marks hint undo tabs menu", "blättern Notizen Tipp rückgängig"),
        (":workshop{Enter}:go 4{Enter}{Enter}2", "reset undo", "zurücksetzen rückgängig"),
    ] {
        for (language, wanted) in Language::ALL.into_iter().zip([english, german]) {
            let line = Screen::of(App::fresh(language).press(keys), 80, 24).key_line();
            assert!(wanted.split(' ').chain(["? "]).all(|word| line.contains(word)), "{keys}: {line}");
        }
    }
}

#[test]
fn the_terminals_cursor_stands_on_the_selection_or_in_the_prompt() {
    for (keys, before, from_cursor) in [
        ("l", "[", "3]"),
        ("{C-e}j", "[", "6]"),
        ("{Tab}{Up}{Left}", "4-", "1  3-2"),
        ("{Tab}{C-u}", "•", "1-0"),
        ("{S-Tab}{End}", "", "[]"),
        (":{Down}", "│ ", "▸ lock"),
        (":size{Left}", "› siz", "e "),
        ("{C-o}界a.txt{Home}{Right}", "界 ", "a.txt"),
        ("?", "│ ", "A board"),
        (":workshop{Enter}:go 7{Enter}{Enter}j", "[", "6]"),
    ] {
        let mut app = App::fresh(Language::English);
        app.press(keys).finish_jobs();
        let mut buffer = Buffer::empty(Rect::new(0, 0, 80, 24));
        let cursor = draw(&app, &mut Memory::default(), &mut buffer).cursor;
        let text = |columns: Range<u16>| String::from_iter(columns.map(|x| buffer[(x, cursor.y)].symbol()));
        let left = text(0..cursor.x);
        let right = text(cursor.x..80);
        assert!(left.ends_with(before) && right.starts_with(from_cursor), "{keys}: {left}^{right}");
    }
}
