use std::cell::Cell;
use std::sync::LazyLock;

use super::dominoes::{Tiles, read, right, unique_by};
use super::*;
use crate::notation::dominoes::TypedGame;

static SUITE: LazyLock<Suite<Vec<[u32; 2]>>> = LazyLock::new(|| thinned(Suite::new::<TypedGame>()));

/// The report on a program that is right, except where `quirk` says what it does with a game after earlier lines.
fn sit(buffers: bool, quirk: impl Fn(&Tiles, &[&str]) -> Option<Act>) -> (Report, Duration) {
    let act = |lines: &[&str]| {
        let (line, earlier) = lines.split_last().unwrap();
        let tiles = read(line);
        quirk(&tiles, earlier).unwrap_or_else(|| Act::Say(right(&tiles)))
    };
    let mut program = Pretended { buffers, ..Pretended::new(&act) };
    (program.sits::<TypedGame>(&SUITE), program.clock)
}

fn flaw(quirk: impl Fn(&Tiles, &[&str]) -> Option<Act>) -> Flaw {
    sit(true, quirk).0.flaw.unwrap()
}

fn has(tiles: &Tiles, number: u64) -> bool {
    tiles.as_flattened().contains(&number)
}

#[test]
fn a_crash_is_traced_and_shrunk_whether_or_not_the_output_is_held_back() {
    for buffers in [false, true] {
        let (report, clock) = sit(buffers, |tiles, _| has(tiles, 256).then_some(Act::Crash));
        let flaw = report.flaw.unwrap();
        assert_eq!(
            (flaw.shortcoming, flaw.line.as_str()),
            (Shortcoming::Crash(Exit::Status(1)), "[[0,256]]")
        );
        assert!(flaw.after.is_empty() && flaw.diagnosis.is_none() && clock < 100 * START, "{clock:?}");
    }
}

#[test]
fn a_hang_is_traced_without_waiting_out_every_run() {
    for buffers in [false, true] {
        let (report, clock) = sit(buffers, |tiles, _| has(tiles, 256).then_some(Act::Hang));
        let flaw = report.flaw.unwrap();
        assert!(flaw.shortcoming == Shortcoming::Timeout && flaw.after.is_empty(), "{flaw:?}");
        assert!(has(&read(&flaw.line), 256) && read(&flaw.line).len() <= 2, "{flaw:?}");
        assert!(clock < 4 * TIMEOUT, "{clock:?}");
    }
}

#[test]
fn a_program_that_never_answers_is_waited_for_once() {
    let (report, clock) = sit(true, |_, _| Some(Act::Hang));
    assert_eq!((report.flaw.unwrap().shortcoming, report.tried, clock), (Shortcoming::Timeout, 1, TIMEOUT));
}

#[test]
fn stray_lines_and_miscounts_are_told_apart() {
    for (printed, shortcoming) in [
        ("here\ntrue\n", Shortcoming::DebugPrint("here".into())),
        ("yes\n", Shortcoming::NoAnswer("yes".into())),
        ("None\n", Shortcoming::NoReturn("None".into())),
        ("here\nundefined\n", Shortcoming::NoReturn("undefined".into())),
        ("None\ntrue\n", Shortcoming::DebugPrint("None".into())),
        ("", Shortcoming::Miscount(0)),
        ("1\ntrue\n", Shortcoming::Miscount(2)),
    ] {
        let flaw = flaw(|tiles, _| has(tiles, 9).then_some(Act::Print(printed)));
        assert_eq!((flaw.shortcoming, flaw.line.as_str()), (shortcoming, "[[0,9]]"));
    }
    let only_the_first = flaw(|_, earlier| (!earlier.is_empty()).then_some(Act::Print("")));
    assert_eq!((only_the_first.shortcoming, only_the_first.after.len()), (Shortcoming::Miscount(1), 1));
}

#[test]
fn answers_come_in_any_letter_case_and_with_any_line_end() {
    let forms = [["\u{feff}FALSE\r\n", " True \n\n"], ["0\n", "1\r\n"]];
    let (report, _) =
        sit(true, |tiles, earlier| Some(Act::Print(forms[earlier.len() % 2][usize::from(right(tiles))])));
    assert!(report.flaw.is_none() && report.tried == SUITE.count());
}

#[test]
fn state_is_traced_to_the_fewest_earlier_puzzles() {
    let far_apart = |tiles: &Tiles, earlier: &[&str]| {
        has(tiles, 1 << 24)
            && [",128]", ",100]"].iter().all(|it| earlier.iter().any(|line| line.contains(it)))
    };
    let wrong = flaw(|tiles, earlier| far_apart(tiles, earlier).then(|| Act::Say(!right(tiles))));
    assert_eq!((wrong.shortcoming, wrong.after.len(), wrong.diagnosis), (Shortcoming::Wrong, 2, None));

    let crash = flaw(|_, earlier| (earlier.len() == 5).then_some(Act::Crash));
    assert_eq!((crash.shortcoming, crash.after.len()), (Shortcoming::Crash(Exit::Status(1)), 5));

    let hang = flaw(|tiles, earlier| (tiles.len() == 2 && earlier.contains(&"[[0,1]]")).then_some(Act::Hang));
    assert_eq!((hang.shortcoming, hang.after), (Shortcoming::Timeout, vec!["[[0,1]]".to_owned()]));
}

#[test]
fn a_failure_that_does_not_repeat_is_called_so() {
    let has_failed = Cell::new(false);
    let flaw =
        flaw(|tiles, _| (tiles.len() == 4 && !has_failed.replace(true)).then(|| Act::Say(!right(tiles))));
    assert!(flaw.is_erratic && flaw.shortcoming == Shortcoming::Wrong, "{flaw:?}");
}

#[test]
fn a_slow_program_fails_without_being_called_wrong_but_is_still_exposed_if_it_is() {
    for milliseconds in [20, 100, 1500] {
        let time = Duration::from_millis(milliseconds);
        let (report, clock) = sit(true, |tiles, _| Some(Act::Ponder(time, right(tiles))));
        assert_eq!(report.flaw.map(|flaw| flaw.shortcoming), Some(Shortcoming::TooSlow), "{milliseconds}");
        assert_eq!(report.tried + report.skipped, SUITE.count());
        assert!(clock < 12 * TIMEOUT, "{milliseconds}: {clock:?}");
    }
    let time = Duration::from_millis(5);
    let (report, _) = sit(true, |tiles, _| Some(Act::Ponder(time, right(tiles) && !has(tiles, 256))));
    assert_eq!(report.flaw.unwrap().line, "[[0,256]]");
}

#[test]
fn an_exponential_method_learns_that_its_answers_were_right() {
    let time = |tiles: &Tiles| Duration::from_micros(1 << tiles.len().min(40));
    let (report, _) = sit(true, |tiles, _| Some(Act::Ponder(time(tiles), right(tiles))));
    assert!(report.tried > 800 && report.skipped > 0, "{report:?}");
    let flaw = report.flaw.unwrap();
    assert!(flaw.shortcoming == Shortcoming::TooSlow && time(&read(&flaw.line)) > TIMEOUT, "{flaw:?}");
}

#[test]
fn a_program_that_is_too_slow_only_for_the_demanding_games_passes() {
    let demanding = SUITE.groups.iter().filter(|group| group.sort == Sort::Demanding);
    let lines: Vec<_> = demanding.flat_map(|group| &group.cases).map(TypedGame::json).collect();
    let games: Vec<_> = lines.iter().map(|line| read(line)).collect();
    let (report, _) = sit(true, |tiles, _| games.contains(tiles).then_some(Act::Hang));
    assert!(matches!(report.grade(), Grade::Passed) && report.skipped == games.len(), "{report:?}");
}

#[test]
fn a_pitfall_is_named_only_if_it_explains_every_answer() {
    let chain = |tiles: &Tiles| {
        right(tiles) && tiles.windows(2).all(|two| two[0].iter().any(|it| two[1].contains(it)))
    };
    let named = |flaw: Flaw| match flaw.diagnosis {
        Some(Diagnosis::Match(pitfall)) => pitfall.name().to_owned(),
        Some(Diagnosis::AlwaysTrue) => "always true".into(),
        None => String::new(),
    };
    assert_eq!(named(flaw(|tiles, _| Some(Act::Say(chain(tiles))))), "last_tile_only");
    assert_eq!(named(flaw(|tiles, _| Some(Act::Say(chain(tiles) || has(tiles, 256))))), "");
    let crashing = flaw(|tiles, _| Some(if has(tiles, 256) { Act::Crash } else { Act::Say(chain(tiles)) }));
    assert_eq!(named(crashing), "");
    assert_eq!(named(flaw(|_, _| Some(Act::Say(true)))), "always true");
    let lenient = |tiles: &Tiles| tiles.iter().all(|tile| tiles[0].iter().any(|it| tile.contains(it)));
    assert_eq!(named(flaw(|tiles, _| Some(Act::Say(lenient(tiles))))), "");
    assert_eq!(named(flaw(|tiles, _| Some(Act::Say(right(tiles) && !has(tiles, 256))))), "");
    let by_digits = |tiles: &Tiles| right(tiles) && unique_by(tiles, |a, b| format!("{a}{b}"));
    assert_eq!(named(flaw(|tiles, _| Some(Act::Say(by_digits(tiles))))), "");
}

#[test]
fn a_puzzle_is_blamed_only_if_the_program_can_answer_others() {
    let blame = |act: fn() -> Act, when: fn(&Tiles, &[&str]) -> bool| {
        flaw(|tiles, earlier| when(tiles, earlier).then(act)).blame
    };
    assert_eq!(blame(|| Act::Say(false), |_, _| true), Blame::ThisPuzzle);
    assert_eq!(blame(|| Act::Crash, |tiles, _| has(tiles, 9)), Blame::ThisPuzzle);
    assert_eq!(blame(|| Act::Crash, |_, _| true), Blame::PerhapsAny);
    assert_eq!(blame(|| Act::Crash, |_, earlier| !earlier.is_empty()), Blame::PerhapsAny);
    assert_eq!(blame(|| Act::Print("None\n"), |_, _| true), Blame::PerhapsAny);
    assert_eq!(blame(|| Act::Print("here\ntrue\n"), |tiles, _| has(tiles, 9)), Blame::NoPuzzle);
    assert_eq!(blame(|| Act::Print(""), |_, earlier| !earlier.is_empty()), Blame::NoPuzzle);
}

#[test]
fn the_disputed_example_gets_its_note() {
    let line = "[[12,12],[12,1],[3,12],[3,1],[1,2],[3,3]]";
    let copied = flaw(|tiles, _| (*tiles == read(line)).then_some(Act::Say(true)));
    assert!(copied.line == line && copied.note.is_some() && !copied.expected);
    assert!(flaw(|_, _| Some(Act::Say(true))).note.is_none());
}
