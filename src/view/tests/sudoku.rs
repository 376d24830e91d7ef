use ratatui::buffer::Cell;
use ratatui::style::{Modifier, Style};

use super::{SIZES, Screen, theme};
use crate::app::App;
use crate::app::puzzles::sudoku::{Advice, Aid};
use crate::app::settings::ThemeName;
use crate::app::testing::CHAINS;
use crate::notation::kinds::Kind;
use crate::rules::sudoku::{Hint, Need, SolvingStep};
use crate::view::Memory;
use crate::wording::Language;

fn after(keys: &str) -> App {
    let mut app = App::fresh(Language::English);
    app.press(keys);
    app
}

#[test]
fn conflicts_are_named_highlighted_and_their_units_framed() {
    let screen = Screen::of(&mut after("8l"), 80, 24);
    screen.assert_says(&[
        "✗ Invalid",
        "Two 8s in column 1: r1c1 and r4c1.",
        "Two 8s in box 1: r1c1 and r3c3.",
    ]);
    assert_eq!(screen.words_in(theme().conflict), "✗ Invalid !8! !8! !8!");
    assert_eq!(screen.styled(theme().cursor), ["[3]"]);
    let frames = screen.styled(theme().bad);
    assert_eq!([&frames[0], &frames[frames.len() - 1]], ["┏━━ box 1 ━━┳", "┗━━━┛"]);
    assert!(!frames.concat().contains(['·', '3', '6']) && screen.count('░') == 0);
}

#[test]
fn without_colour_a_frame_is_double_and_a_board_without_lines_has_frames_too() {
    let mut app = after("{C-n}jl1llll1jj1j");
    app.theme = ThemeName::Mono;
    Screen::of(&mut app, 80, 24).assert_says(&["╔═══╗", "╚═══╝", "║ · │!1!│"]);
    for smaller in ["<", "<"] {
        let screen = Screen::of(app.press(smaller), 80, 24);
        assert_eq!([screen.count('╔'), screen.count('╝')], [1, 1], "{}", screen.text());
        assert_eq!(
            screen.styled(Style::new().add_modifier(Modifier::UNDERLINED)).len(),
            2 + 1,
            "{}",
            screen.text()
        );
    }
}

#[test]
fn a_box_that_a_caption_names_shows_its_number_as_the_step_counts() {
    let step =
        format!("tab = 'sudoku'\npuzzle = '{:.<81}'\nask = true\ncaption = 'Boxes 1 and 5, not box 12'", "1");
    for (counting, borders) in [
        ("", ["┏━━ box 1 ━━┳", "━ box 5 ━"]),
        ("text = 'x'\nfrom_zero = true", ["┳━ index 1 ━┳", "━ index 5 ━"]),
    ] {
        let mut app = App::presenting(&format!("version = 3\ntitle = 'A'\n[[step]]\n{step}\n{counting}"));
        Screen::of(&mut app, 80, 24).assert_says(&borders);
    }
}

#[test]
fn the_cursor_shows_candidates_and_its_symbol_across_the_board() {
    Screen::of(&mut after("lj"), 80, 24).assert_says(&[
        "✓ Valid",
        "r2c2 can take 7.",
        "Solutions: exactly one Level: easy",
    ]);
    let screen = Screen::of(&mut after("j"), 80, 24);
    assert_eq!(screen.styled(theme().strong.add_modifier(Modifier::UNDERLINED)), ["6"; 4]);
    assert!(!screen.says("can take"));
}

#[test]
fn a_valid_board_with_no_solution_shows_its_culprits() {
    let mut app = App::holding(Kind::Sudoku, "....\n.123\n....\n4...");
    app.press(&"<".repeat(9));
    let screen = Screen::of(&mut app, 80, 24);
    screen.assert_says(&["✓ Valid", "Solutions: none", "cannot all stay"]);
    assert_eq!(screen.styled(theme().cause).concat(), "*1*2*3*4*");
}

#[test]
fn several_solutions_are_marked_where_they_differ_and_one_can_lie_over_the_board() {
    let mut app = App::holding(Kind::Sudoku, "12..\n3412\n21..\n4321");
    let screen = Screen::of(app.press("<<<"), 80, 24);
    screen.assert_says(&["Solutions: 2"]);
    assert_eq!(screen.styled(theme().aid).iter().filter(|it| *it == "?").count(), 4 + 1, "{}", screen.text());
    app.press("{C-t}");
    let screen = Screen::of(&mut app, 80, 24);
    assert_eq!(screen.styled(theme().aid).iter().filter(|it| ["3?", "4?"].contains(&it.as_str())).count(), 4);
    assert!(app.tab().history.earlier().is_none());
}

#[test]
fn a_large_board_scrolls_with_the_cursor() {
    let screen = Screen::of(&mut after(&format!(":size 25{{Enter}}{}{{End}}P", "{Down}".repeat(24))), 80, 24);
    assert_eq!(screen.styled(theme().cursor), ["▲", "[P]"]);
}

#[test]
fn the_board_grows_with_the_window_and_by_hand() {
    let height = |keys| {
        Screen::of(&mut after(keys), 200, 50).text().lines().filter(|it| it.contains(['┃', '┠', '━'])).count()
    };
    assert!(height("") >= 44 && height("<") < height("") && height("<<=") == height(""));
    assert!(Screen::of(&mut after(">>"), 200, 50).scrolls());
}

#[test]
fn an_almost_empty_board_has_no_question_marks() {
    assert_eq!(Screen::of(&mut after("{C-n}1l2"), 80, 24).count('?'), "? help".matches('?').count());
}

#[test]
fn an_empty_board_offers_advancing() {
    Screen::of(&mut after("{C-n}"), 80, 24).assert_says(&["Ctrl+A advance"]);
    assert!(!Screen::of(&mut after(""), 200, 50).says("advance"));
}

#[test]
fn entries_look_unlike_givens() {
    let screen = Screen::of(&mut after(":lock{Enter}j{Enter}7{Home}kll1jj"), 80, 24);
    let is_entry = |cell: &&Cell| Some(cell.fg) == theme().accent.fg && cell.modifier.is_empty();
    let entries = screen.0.content.iter().filter(is_entry).map(Cell::symbol).collect::<String>();
    assert_eq!(entries.replace(' ', ""), "17");
    Screen::of(&mut after(":lock{Enter}:adopt{Enter}"), 80, 24).assert_says(&["✓ Valid", "Solved"]);
}

#[test]
fn while_solving_a_wrong_entry_looks_like_a_right_one_and_no_candidates_are_told() {
    let [right, wrong] =
        ["4", "1"].map(|digit| Screen::of(&mut after(&format!("{{C-l}}ll{digit}j")), 80, 24));
    let differences = right.0.content.iter().zip(&wrong.0.content).filter(|(right, wrong)| right != wrong);
    assert_eq!(differences.count(), 1);
    right.assert_says(&["✓ Valid", "Level: easy"]);
    assert!(!right.says("can take") && !right.says("Solutions"));
    assert!(after("{C-l}ll1!").said().ends_with("or a box. + looks for a wrong entry."));
    Screen::of(&mut after("{C-l}ll5"), 80, 24).assert_says(&["✗ Invalid", "Two 5s in row 1"]);
}

#[test]
fn a_board_without_exactly_one_solution_has_no_level() {
    let screen = Screen::of(&mut after("{C-n}1"), 80, 24);
    assert!(screen.says("Solutions: more than 20") && !screen.says("evel"));
    Screen::of(&mut after("{C-n}1{C-l}l"), 80, 24).assert_says(&["No level: more than 20 solutions"]);
    Screen::of(&mut after("ll1{C-l}l"), 80, 24).assert_says(&["No level: no solution"]);
}

#[test]
fn the_cursor_covers_no_mark() {
    for (marks, cell) in
        [("5", "│[⁵]┃"), ("57", "[⁵⁷ ]"), ("157", "[¹⁵⁷]"), ("1357", "│[¹³⁵⁷ ]┃"), ("1235679", "[¹²³⁵⁶⁷⁹]")]
    {
        Screen::of(&mut after(&format!("ll/{marks}")), 80, 24).assert_says(&[cell]);
    }
}

#[test]
fn cells_widen_until_every_candidate_of_a_hard_puzzle_is_whole() {
    let hard = "4.....8.5.3..........7......2.....6.....8.4......1.......6.3.7.5..2.....1.4......";
    for (width, height) in SIZES {
        let screen = Screen::of(App::holding(Kind::Sudoku, hard).press("*jll"), width, height);
        assert!(screen.count('…') == 0 && !screen.scrolls(), "{}", screen.text());
        screen.assert_says(&["✓ Valid", if width < 200 { "│ ¹⁶⁷⁹ │ ¹²⁶⁷⁹ ┃" } else { "7 8 9" }]);
    }
}

#[test]
fn marks_that_still_do_not_fit_end_in_an_ellipsis_and_are_told_at_the_cursor() {
    Screen::of(&mut after("ll/123456789"), 80, 24).assert_says(&["[¹²³⁴⁵⁶…]", "in r1c3: 1 2 3 4 5 6 7 8 9"]);
    Screen::of(&mut after("ll/123456789"), 106, 30).assert_says(&["[¹²³⁴⁵⁶⁷⁸⁹]"]);
}

#[test]
fn a_given_an_entry_a_mark_and_the_solution_each_have_a_look_of_their_own() {
    let look = |screen: &Screen, column: usize| {
        let row = screen.rows().find(|row| {
            row.iter().any(|cell| cell.symbol() == "3") && row.iter().any(|cell| cell.symbol() == "┃")
        });
        let symbols = row.unwrap().iter().filter(|cell| !" │┃[]".contains(cell.symbol()));
        symbols.map(|cell| (cell.fg, cell.modifier)).nth(column).unwrap()
    };
    let mut app = after(":lock{Enter}ll4l/6jj");
    let marked = Screen::of(&mut app, 80, 24);
    let solved = Screen::of(app.press("{C-t}"), 80, 24);
    let looks = [look(&marked, 2), look(&marked, 3), look(&marked, 4), look(&solved, 4)];
    assert!((0..4).all(|it| !looks[..it].contains(&looks[it])), "{looks:?}");
}

#[test]
fn a_large_symbol_never_stands_on_a_fill() {
    for keys in ["8", "8l", ""] {
        let screen = Screen::of(&mut after(keys), 200, 50);
        for fill in [theme().conflict, theme().cursor] {
            assert!(!screen.styled(Style { fg: None, ..fill }).concat().contains('█'), "{}", screen.text());
        }
        assert_eq!(screen.styled(theme().bad).concat().contains('█'), !keys.is_empty());
    }
}

#[test]
fn a_hint_shows_its_reason_on_the_board() {
    let screen = Screen::of(&mut after("+"), 80, 24);
    screen.assert_says(&["the only place for 8 in box 2 is r1c6", "+ again adds it to the givens"]);
    assert_eq!(screen.styled(theme().aid)[0], "┳━━ box 2 ━━┳");
    assert_eq!(Screen::of(&mut after("+l"), 80, 24).words_in(reversed(theme().aid)), "›·‹");
    assert_eq!(screen.styled(theme().aid.add_modifier(Modifier::UNDERLINED)), ["8"; 2]);
}

fn reversed(style: Style) -> Style {
    style.add_modifier(Modifier::REVERSED)
}

fn raised_digits(runs: Vec<String>) -> Vec<u8> {
    let value = |raised| "⁰¹²³⁴⁵⁶⁷⁸⁹".chars().position(|it| it == raised).unwrap() as u8;
    runs.concat().chars().map(value).collect()
}

#[test]
fn every_hint_is_whole_in_a_small_window_and_highlights_what_it_rests_on_and_removes() {
    for language in Language::ALL {
        let mut app = App::fresh(language);
        app.pasted(CHAINS);
        app.press("{C-l}+");
        while let Some(Aid::Hint(Advice::Next(Hint { step, .. }), _)) = app.states.sudoku.aid.clone() {
            let screen = Screen::of(&mut app, 80, 24);
            assert!(screen.count('…') == 0 && !screen.scrolls(), "{}", screen.text());
            let reasons = screen.styled(reversed(theme().aid));
            let struck = screen.styled(reversed(theme().cause));
            match &step {
                SolvingStep::Pattern(pattern) => {
                    assert_eq!(raised_digits(struck), Vec::from_iter(step.removes().iter().map(|it| it.1)));
                    assert_eq!(raised_digits(reasons), pattern.values.repeat(pattern.cells.len()));
                }
                SolvingStep::Chain(chain) => {
                    assert_eq!(struck.concat().trim(), format!("(1) {}", chain.supposed.1));
                    for (order, link) in (2..).zip(&chain.links) {
                        assert!(reasons.concat().contains(&format!("({order}) {}", link.candidate.1)));
                    }
                    let ends_in_a_cell = matches!(chain.dead_end, Need::ValueFor(_));
                    assert_eq!(screen.styled(theme().conflict).len(), usize::from(ends_in_a_cell));
                    assert_eq!(screen.words_in(theme().aid).contains('━'), !ends_in_a_cell);
                }
                _ => {}
            }
            app.press("++");
        }
        assert!(Screen::of(&mut app, 80, 24).says(["Solved", "Gelöst"][language as usize]));
    }
}

#[test]
fn the_cursor_tells_why_a_cell_of_a_chain_is_forced() {
    let mut app = App::holding(Kind::Sudoku, CHAINS);
    let link = loop {
        let aid = &app.press("+").states.sudoku.aid;
        if let Some(Aid::Hint(Advice::Next(Hint { step: SolvingStep::Chain(chain), .. }), _)) = aid {
            break chain.links[0];
        }
    };
    let (cell, value) = link.candidate;
    app.press(&format!("{{Home}}kkkkkkkk{}{}", "j".repeat(cell.row), "l".repeat(cell.column)));
    let screen = Screen::of(&mut app, 80, 24);
    screen.assert_says(&[
        "before (2) filled in",
        &format!("the only place for {value} in row 4 is r4c4"),
        "(1) 4",
    ]);
    assert!(screen.words_in(reversed(theme().aid)).contains("› ⁴⁷⁸ ‹"), "{}", screen.text());
    let row_4 = screen.rows().find(|row| row.iter().any(|cell| cell.symbol() == "›")).unwrap();
    let frame = row_4.iter().filter(|cell| cell.symbol() == "┃" && Some(cell.fg) == theme().aid.fg);
    assert_eq!(frame.count(), 2);
}

#[test]
fn a_setter_sees_the_number_of_clues_and_the_redundant_ones() {
    let mut app = App::holding(Kind::Sudoku, "12..\n3412\n2143\n4321");
    let screen = Screen::of(app.press("<<<:clues{Enter}"), 80, 24);
    screen.assert_says(&["14 clues: 14 are redundant"]);
    assert_eq!(screen.count('~'), 14 + 1);
}

#[test]
fn a_board_in_numbers_takes_the_width_and_shows_no_half_number() {
    let mut app = App::holding(Kind::Sudoku, &format!("{}{}", "25 ".repeat(25), ". ".repeat(600)));
    let first_row =
        |screen: &Screen| screen.text().lines().find(|it| it.contains("25!25")).unwrap().to_owned();
    assert_eq!(first_row(&Screen::of(&mut app, 106, 30)).matches("25").count(), 25);
    for width in 70..80 {
        let row = first_row(&Screen::of(app.press("{End}"), width, 24));
        assert_eq!(row.matches('5').count(), row.matches('2').count(), "{row}");
    }
}

#[test]
fn the_sentences_name_the_units_and_what_the_board_is_written_in() {
    for (board, sign, conflict) in [
        (format!("{:.<81}", "1"), "digit", "Two 1s in row 1: r1c1 and r1c9."),
        (format!("G{}", ".".repeat(255)), "symbol", "The symbol G stands twice in row 1"),
        (format!("16{}", " .".repeat(255)), "number", "Two 16s in row 1"),
    ] {
        let mut app = App::holding(Kind::Sudoku, &board);
        let valid = format!("No {sign} stands twice in a row, a column or a box.");
        Screen::of(&mut app, 120, 40).assert_says(&[&valid, &format!("may hold a {sign} only once")]);
        app.press("{End}").press(board.split([' ', '.']).next().unwrap());
        Screen::of(&mut app, 120, 40).assert_says(&[conflict]);
    }
}

#[test]
fn a_board_that_has_widened_stays_wide_until_another_puzzle_comes() {
    let mut app = App::holding(Kind::Sudoku, CHAINS);
    let memory = &mut Memory::default();
    let mut width_after = |keys: &str| {
        let text = Screen::after(memory, app.press(keys), 80, 24).text();
        text.lines().find(|line| line.contains('┛') || line.contains('┻')).unwrap().matches('━').count()
    };
    let narrow = width_after("{C-l}");
    let mut widths = Vec::from_iter((0..90).map(|_| width_after("++")));
    widths.extend(["{Tab}{S-Tab}", ":restart{Enter}"].map(&mut width_after));
    assert!(widths.is_sorted() && widths[widths.len() - 1] > narrow, "{widths:?}");
    assert_eq!(width_after("{C-n}"), narrow);
}

#[test]
fn a_large_entry_has_a_dot_in_its_corner_and_no_sign_of_arithmetic() {
    let screen = Screen::of(&mut after("{C-l}ll4j"), 200, 50);
    assert_eq!(screen.count('•'), 1);
    assert_eq!(screen.count('+'), "+ hint".matches('+').count() + screen.text().matches("Ctrl+").count());
}

#[test]
fn conflicts_do_not_crowd_out_a_hint_above_a_wide_board() {
    let screen = Screen::of(App::holding(Kind::Sudoku, CHAINS).press("{C-l}*4l4+"), 80, 24);
    screen.assert_says(&["✗ Invalid", "is wrong."]);
}

#[test]
fn a_setter_is_told_which_digits_leave_a_solution_and_a_solver_is_not() {
    let screen = Screen::of(&mut after("ll"), 80, 24);
    screen.assert_says(&["r1c3 can take 4.", "1 and 2 break no rule, but leave", "no solution."]);

    let mut app = App::holding(Kind::Sudoku, "12..\n3412\n21..\n4321");
    Screen::of(app.press("ll"), 106, 30)
        .assert_says(&["r1c3 can take 3 4.", "Each of 3 and 4 leaves exactly one"]);
    for keys in ["{C-l}l", "{C-l}{C-e}j"] {
        app.press(keys).refresh();
        assert!(app.jobs.is_empty() && !Screen::of(&mut app, 106, 30).says("can take"), "{keys}");
    }
}

#[test]
fn a_symmetric_setter_sees_the_partner_the_givens_that_lack_one_and_redundant_pairs() {
    let mut app = after("{C-n}:symmetric{Enter}1l2%3jjkkk");
    let screen = Screen::of(&mut app, 80, 24);
    screen.assert_says(&[
        "Symmetry: one given (°) lacks",
        "4 ┃ · │(·)│",
        "6 ┃ · │ · │ · ┃ · │ · │ · ┃ · │[·]│",
        "% partner",
    ]);
    assert_eq!(screen.words_in(theme().cause), "1°");
    assert!(Screen::of(app.press("!%4"), 80, 24).says("Symmetry: complete"));
    assert_eq!(Screen::of(app.press("{C-l}"), 80, 24).count('('), 0);

    let screen = Screen::of(&mut after(":symmetric{Enter}:clues{Enter}"), 106, 30);
    screen.assert_says(&["30 clues: any one of these", "r1c1+r9c9"]);
    let mut app = after(":symmetric{Enter}:clues{Enter}");
    app.finish_jobs();
    let screen = Screen::of(app.press("!{Delete}"), 106, 30);
    screen.assert_says(&["29 clues", "one given (°) lacks", "8°"]);
    app.press(":new{Enter}").finish_jobs();
    assert!(Screen::of(app.press("{C-l}"), 106, 30).says("Symmetry: complete"));
}

#[test]
fn a_hint_says_that_the_right_digit_is_struck_and_brings_the_candidates_back() {
    // The second way is a mistyped entry, which strikes its digit from the marks around it.
    for keys in ["ll/4", "jl4{Backspace}{End}"] {
        let mut app = after("{C-l}*");
        Screen::of(app.press(keys).press("+"), 106, 30)
            .assert_says(&["the right digit has been struck from the marks in r1c3"]);
        Screen::of(app.press("+"), 106, 30).assert_says(&["¹²⁴"]);
    }
    let first = Screen::of(&mut after("{C-l}/lllll26+"), 106, 30);
    assert!(!first.says("struck"));
    first.assert_says(&["only place for 8", "Your marks there lack the 8."]);
}
