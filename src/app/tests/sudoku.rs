use super::assert_edits;
use crate::app::App;
use crate::app::overlay::Overlay;
use crate::app::puzzles::sudoku::{Advice, Aid, SolverStatus};
use crate::app::testing::CHAINS;
use crate::notation::kinds::{Kind, Variant};
use crate::notation::sudoku::Sheet;
use crate::rules::Cell;
use crate::rules::sudoku::{Hint, Solutions, SolvingStep};
use crate::wording::Language;

const EMPTY: &str = "..../..../..../....";
/// A puzzle with one solution, in which singles do not get far.
const HARD: &str = "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";

fn sheet(app: &App) -> &Sheet {
    Sheet::of(app.shown()).unwrap()
}

fn first_values(app: &App, count: usize) -> &[u8] {
    &sheet(app).board.values()[..count]
}

fn hinted(app: &App) -> Advice {
    let Some(Aid::Hint(advice, _)) = &app.states.sudoku.aid else { panic!("no hint but {:?}", app.notice) };
    advice.clone()
}

#[test]
fn keys() {
    assert_edits(
        Kind::Sudoku,
        &[
            (EMPTY, "12", "2.../..../..../...."),
            (EMPTY, "{Right}1{Down}2hj3{End}4{Home}k1", ".1../12../3..4/...."),
            (EMPTY, "{Left}{Up}5x1", "1.../..../..../...."),
            (EMPTY, "{C-Right}1{C-Down}2{C-Left}3{C-Up}4", "4.1./..../3.2./...."),
            ("12.4/.3../..../....", "{Enter}3{Enter}4", "1234/43../..../...."),
            ("1234/1.../..../....", "0l.l l{Delete}{Home}j{Backspace}", EMPTY),
            ("1.1./..../.2../.2..", "!3!4", "1.3./..../.4../.2.."),
            ("12../..../..../...3", ":size 6{Enter}", "....../....../....../....../....../......"),
            ("12../..../..../...3", ":size 9x9{Enter}{C-z}", "12../..../..../...3"),
            ("12../..../..../...3", ":size 7{Enter}:size 26{Enter}:size 4{Enter}", "12../..../..../...3"),
            ("12../3412/2143/4321", ":adopt{Enter}", "1234/3412/2143/4321"),
        ],
    );
}

#[test]
fn while_advancing_backspace_erases_what_was_just_typed() {
    assert_edits(
        Kind::Sudoku,
        &[
            (EMPTY, "{C-a}12.43", "12.4/3.../..../...."),
            (EMPTY, "{C-a}1 03", "1..3/..../..../...."),
            ("..../..../..../...4", "{C-a}123{Backspace}{Backspace}4", "14../..../..../...4"),
            (EMPTY, "{C-a}jjj1234{Backspace}{Backspace}", "..../..../..../12.."),
        ],
    );
}

#[test]
fn a_symbol_of_the_board_is_never_a_command() {
    let board = |header: &str, start: &str, side: usize| format!("# box {header}\n{start:.<0$}", side * side);
    for (header, side, keys, after) in [
        ("5x5, symbols 1-9A-P", 25, "h{Right}L", "HL"),
        ("4x4, symbols 1-9A-G", 16, "glA", "GA"),
        ("4x4, symbols 0-9A-F", 16, "0l1.", "0"),
    ] {
        assert_edits(Kind::Sudoku, &[(&board(header, "", side), keys, &board(header, after, side))]);
    }
}

#[test]
fn a_board_in_numbers_takes_two_digits_and_hjkl_still_move() {
    let board = format!("{}25\n", ". ".repeat(624));
    for (keys, values) in [
        ("17l20l27", [17, 20, 7, 0]),
        ("1lh7", [7, 0, 0, 0]),
        ("bljkH", [11, 17, 0, 0]),
        ("{C-a}17 1 . 25", [17, 1, 0, 25]),
        ("{C-a}271310", [2, 7, 13, 10]),
        ("{C-a}3 1{Backspace}4", [3, 4, 0, 0]),
    ] {
        assert_eq!(first_values(App::holding(Kind::Sudoku, &board).press(keys), 4), values, "{keys}");
    }
    assert_eq!(sheet(App::holding(Kind::Sudoku, &board).press("/17 /")).marks.len(), 0);
    assert_eq!(
        Vec::from_iter(sheet(App::holding(Kind::Sudoku, &board).press("/173")).marks_in(Cell::new(0, 0))),
        [3, 17]
    );
}

#[test]
fn givens_cannot_be_changed_and_restart_goes_back_to_them() {
    let mut app = App::holding(Kind::Sudoku, "1.3.............");
    assert!(app.press(":restart{Enter}").said().contains("no givens"));
    assert!(app.press(":lock{Enter}2").said().contains("r1c1 is a given"));
    assert_eq!(first_values(app.press("{Delete}l{C-a}24{C-a}/12"), 4), [1, 2, 3, 4]);
    let worked = sheet(&app).clone();
    assert_eq!(worked.marks.len(), 2);
    assert_eq!(first_values(app.press(":restart{Enter}"), 4), [1, 0, 3, 0]);
    assert!(sheet(&app).marks.is_empty());
    assert_eq!(*sheet(app.press("{C-z}")), worked);
    assert_eq!(first_values(app.press(":lock{Enter}/k2"), 1), [2]);
}

#[test]
fn a_pencil_mark_toggles_and_goes_with_the_cell_being_filled() {
    let mut app = App::holding(Kind::Sudoku, "................");
    let marks = |app: &App| Vec::from_iter(sheet(app).marks_in(Cell::new(0, 0)));
    assert_eq!(marks(app.press("/3121")), [2, 3]);
    assert_eq!(marks(app.press("/4")), [0; 0]);
    assert!(app.press("/1").said().contains("empty cells"));
    assert_eq!(marks(app.press("{C-z}")), [2, 3]);
}

#[test]
fn candidates_fill_the_marks_which_can_be_struck_and_follow_each_entry() {
    let mut app = App::holding(Kind::Sudoku, "1...............");
    let marks = |app: &App, row, column| Vec::from_iter(sheet(app).marks_in(Cell::new(row, column)));
    assert_eq!([marks(app.press("*"), 0, 3), marks(&app, 3, 3)], [vec![2, 3, 4], vec![1, 2, 3, 4]]);
    assert!(sheet(app.press("*")).marks.is_empty());
    assert_eq!(marks(app.press("{C-z}{End}/4/"), 0, 3), [2, 3]);
    let struck = sheet(&app).clone();
    app.press("j2");
    assert_eq!(
        [marks(&app, 0, 3), marks(&app, 1, 0), marks(&app, 3, 3)],
        [vec![3], vec![3, 4], vec![1, 3, 4]]
    );
    assert_eq!(marks(&app, 0, 1), [2, 3, 4]);
    assert_eq!(*sheet(app.press("{C-z}")), struck);
    assert_eq!(marks(app.press("*"), 0, 3), [2, 3, 4]);
    assert!(app.said().contains("Ctrl+Z"));
}

#[test]
fn the_first_digit_of_a_number_takes_no_marks_away() {
    let mut app = App::holding(Kind::Sudoku, &format!("{}25\n", ". ".repeat(624)));
    let marks = Vec::from_iter(sheet(app.press("*17")).marks_in(Cell::new(0, 1)));
    assert_eq!(marks, Vec::from_iter((1..=25).filter(|&value| value != 17)));
}

#[test]
fn a_hint_names_a_wrong_entry_first_and_never_a_given() {
    // The first is valid but has no solution, and the second repeats a given.
    for wrong in ["1", "5"] {
        let mut app = App::fresh(Language::English);
        app.press(":lock{Enter}j{Enter}7{Home}kll").press(wrong).press("{End}+");
        assert_eq!(hinted(&app), Advice::WrongEntry(Cell::new(0, 2)));
        assert!(matches!(hinted(app.press("++")), Advice::Next(_)));
    }
}

#[test]
fn hints_solve_a_board_and_offer_no_step_twice() {
    for (board, gives_cells_away) in [(CHAINS, false), (HARD, true)] {
        let mut app = App::holding(Kind::Sudoku, board);
        let mut offered = Vec::new();
        app.press("{C-l}").finish_jobs();
        while sheet(&app).board.blanks().next().is_some() {
            let before = sheet(&app).clone();
            let Advice::Next(Hint { step, .. }) = hinted(app.press("+")) else { panic!("a wrong entry") };
            assert!(*sheet(&app) == before && !offered.contains(&step), "{step:?}");
            assert_eq!(*sheet(app.press("+{C-z}")), before);
            app.press("{C-y}");
            offered.push(step);
        }
        assert!(sheet(&app).board.is_valid() && app.press("+").said().contains("No cell is empty"));
        assert_eq!(offered.iter().any(|step| matches!(step, SolvingStep::Solution(_))), gives_cells_away);
    }
}

#[test]
fn a_step_that_strikes_marks_first_makes_them_all() {
    let mut app = App::holding(Kind::Sudoku, CHAINS);
    while let Advice::Next(Hint { candidates: None, .. }) = hinted(app.press("+")) {
        app.press("+");
    }
    // Making a mark closes the hint, so the next key only shows it again.
    let Advice::Next(Hint { step, .. }) = hinted(app.press("{Enter}/9+")) else { panic!("a wrong entry") };
    let mut expected = sheet(&app).all_candidates();
    expected.retain(|mark| !step.removes().contains(mark));
    assert!(app.said().contains("completes your marks") && !step.removes().is_empty());
    assert_eq!(sheet(app.press("+")).marks, expected);
}

#[test]
fn among_several_solutions_no_entry_is_wrong_and_no_cell_is_given_away() {
    for digit in ["3", "4"] {
        let mut app = App::holding(Kind::Sudoku, "12..\n3412\n21..\n4321");
        assert!(app.press("{C-l}+").said().contains("several solutions"));
        assert!(matches!(hinted(app.press("ll").press(digit).press("+")), Advice::Next(_)));
    }
}

#[test]
fn nothing_gives_a_hidden_answer_away() {
    for name in ["hint", "fault", "solution", "adopt", "clues", "candidates", "failing"] {
        let mut app = App::fresh(Language::English);
        assert_eq!(app.press(&format!("{{C-e}}:{name}{{Enter}}")).said(), "Reveal the answer first.");
    }
}

#[test]
fn an_answer_about_an_earlier_board_is_never_shown() {
    let mut app = App::holding(Kind::Sudoku, "1...............");
    app.refresh();
    let earlier = app.jobs.remove(0);
    app.press("l1").refresh();
    earlier(&|| panic!("a cancelled job has no news"));
    app.refresh();
    assert_eq!(app.states.sudoku.status(sheet(&app)), &SolverStatus::Asked);
    app.finish_jobs();
    assert!(
        matches!(app.states.sudoku.status(sheet(&app)), SolverStatus::Known(it) if it.solutions == Solutions::None)
    );
}

#[test]
fn a_new_board_has_the_present_size_and_a_large_one_can_be_cancelled() {
    let mut app = App::holding(Kind::Sudoku, &".".repeat(36));
    app.press(":new{Enter}").finish_jobs();
    assert!((8..18).contains(&sheet(&app).board.filled().count()) && sheet(&app).board.side() == 6);

    app.press(":size 25{Enter}:new hard{Enter}");
    assert!(app.waiting.is_some());
    assert_eq!(app.press("{Esc}").said(), "Cancelled.");
    app.finish_jobs();
    assert_eq!(sheet(&app).board.filled().count(), 0);
}

#[test]
fn a_large_new_board_arrives_on_its_own_tab() {
    let mut app = App::holding(Kind::Sudoku, "1...............");
    app.press(":size 25{Enter}:new medium{Enter}{Tab}").finish_jobs();
    assert!(sheet(app.press("{S-Tab}")).board.filled().count() > 100);
}

#[test]
fn a_large_new_board_joins_a_collection_that_was_begun_meanwhile() {
    let mut app = App::holding(Kind::Sudoku, "1...............");
    app.press(":size 25{Enter}1:new medium{Enter}:add{Enter}{PageUp}").finish_jobs();
    assert_eq!((app.tab().document().pages.len(), app.tab().document().page), (3, 1));
}

#[test]
fn a_new_puzzle_is_locked_and_ready_to_solve() {
    let mut app = App::fresh(Language::English);
    app.press("{C-a}/:new Easy{Enter}").finish_jobs();
    assert_eq!(sheet(&app).givens.as_ref().map(|givens| givens.filled().count()), Some(36));
    let first = sheet(&app).board.blanks().next().unwrap();
    assert_eq!(sheet(app.press("12")).board.get(first), 2);
    assert_eq!(sheet(&app).board.filled().count(), 37);
}

#[test]
fn a_new_puzzle_has_the_symmetry_and_chains_wished_for_and_a_hard_one_at_most_five() {
    let wishes = [
        ("hard", 1..=5, false),
        ("--level hard --chains 7-9", 7..=9, false),
        ("Symmetric hard", 1..=5, true),
    ];
    for (wish, chains, is_symmetric) in wishes.into_iter().cycle().take(15) {
        let mut app = App::fresh(Language::English);
        app.press(&format!(":new {wish}{{Enter}}")).finish_jobs();
        let SolverStatus::Known(solved) = app.states.sudoku.status(sheet(&app)) else { panic!("{wish}") };
        assert!(chains.contains(&solved.chains.unwrap()), "{wish}");
        let blanks = || sheet(&app).board.values().iter().map(|&value| value == 0);
        assert_eq!(blanks().eq(blanks().rev()), is_symmetric);
    }
}

#[test]
fn locking_ends_advancing() {
    assert_eq!(
        first_values(App::holding(Kind::Sudoku, EMPTY.replace('/', "\n").as_str()).press("{C-a}1{C-l}23"), 3),
        [1, 3, 0]
    );
}

#[test]
fn a_level_that_cannot_be_made_is_refused() {
    for (keys, refusal) in [
        (":size 4{Enter}:new hard{Enter}", "4×4 Sudoku can only be made easy"),
        (":new extreme{Enter}", "easy, medium or hard"),
        (":new medium 3{Enter}", "does not go with"),
        ("{Tab}:new easy{Enter}", "nothing follows"),
    ] {
        let mut app = App::fresh(Language::English);
        assert!(app.press(keys).said().contains(refusal) && app.waiting.is_none(), "{keys}");
    }
}

fn collection(boards: &[&str]) -> App {
    let mut app = App::fresh(Language::English);
    app.pasted(&String::from_iter(boards.iter().map(|board| format!("{board:.<81}\n"))));
    app
}

/// The notes of the items that the list shows, and the place of the selected one.
fn listed(app: &App) -> (Vec<&str>, usize) {
    let Some(Overlay::Picker(picker)) = &app.overlay else { panic!("no list") };
    (picker.matches.iter().map(|&index| picker.items[index].note.as_str()).collect(), picker.selected)
}

#[test]
fn the_list_opens_at_once_and_gains_levels_which_can_be_searched_for() {
    let mut app = collection(&[CHAINS, HARD, "1", "12345678.........9", "11"]);
    assert_eq!(listed(app.press("{C-g}")).0, ["✓ Valid", "✓ Valid", "✓ Valid", "✓ Valid", "✗ Invalid"]);
    app.finish_jobs();
    let rated = ["hard, 4 chains", "extreme", "more than 20 solutions", "no solution"]
        .map(|it| format!("{it}  ✓ Valid"));
    assert_eq!(
        (&listed(&app).0[..4], listed(&app).0[4]),
        (&rated.each_ref().map(String::as_str)[..], "✗ Invalid")
    );
    app.press("{Esc}{C-g}extreme").finish_jobs();
    assert_eq!(listed(&app).0, ["extreme  ✓ Valid"]);
    app.press("{Esc}{C-e}{C-g}").finish_jobs();
    assert_eq!(listed(&app).0, [""; 5]);
}

#[test]
fn failing_stops_at_boards_without_exactly_one_solution() {
    let mut app = collection(&[CHAINS, "1", HARD, "12345678.........9", CHAINS, "11"]);
    for page in [1, 3, 5, 1] {
        app.press(":failing{Enter}").finish_jobs();
        assert_eq!(app.tab().document().page, page);
    }
}

#[test]
fn a_long_search_for_a_failing_board_blocks_no_key() {
    let mut app = collection(&[&[HARD; 1000][..], &["1"]].concat());
    assert!(app.press(":failing{Enter}").waiting.is_some());
    app.press("{PageDown}").finish_jobs();
    assert_eq!(app.tab().document().page, 1);
    app.press(":failing{Enter}{C-g}").finish_jobs();
    assert_eq!((app.tab().document().page, listed(&app).1), (1000, 1000));
}
