use super::{WORDS, assert_refused, read};
use crate::notation::dominoes::{Cause, Options, TypedGame, read_games, read_paste};
use crate::notation::kinds::{Kind, Puzzle, Variant};
use crate::notation::{Notation, ReadOptions, Syntax, doubt};
use crate::rules::dominoes::Tile;

/// The games as `check` gets them.
fn games(text: &str, by_line: bool) -> Vec<String> {
    let games =
        read_games(text, by_line, 10).map(|game| game.unwrap_or_else(|error| panic!("{error:?} in\n{text}")));
    games.map(|game| Vec::from_iter(game.tiles.iter().map(Tile::to_string)).join(" ")).collect()
}

/// The games as the editor gets them.
fn drafts(text: &str) -> Vec<String> {
    let line = |puzzle: &Puzzle| TypedGame::of(puzzle).unwrap().0.clone();
    read(Kind::Dominoes, text).unwrap().iter().map(|page| line(&page.puzzle)).collect()
}

#[test]
fn each_line_can_be_a_game() {
    assert_eq!(games("Monday\n0-6\n\nGame 2: 1-1 1-2\n[[3, 3]]\n", true), ["0-6", "1-1 1-2", "3-3"]);
}

#[test]
fn lines_are_suggested_for_a_lone_illegal_game_on_several() {
    for (text, is_suggested) in [
        ("0-6 6-1\n6-0 0-2", true),
        ("# title: A\n0-6 1-2\n3-4 4-5", true),
        ("0-6 6-1\n1-2 2-3", false),
        ("0-6\n6-1", false),
        ("Game 1\n0-6\n6-0", false),
    ] {
        let remark = doubt(Kind::Dominoes, text, &ReadOptions::default())
            .map(|it| WORDS.with(|words| words.cause(&it)));
        assert_eq!(remark.map(|it| it.contains("--lines")), is_suggested.then_some(true), "{text}");
    }
}

#[test]
fn a_game_past_a_limit_is_refused() {
    for (text, line, column, cause) in
        [(&"(".repeat(100), 1, 65, Syntax::TooDeep.into()), (&"0-1 ".repeat(10), 1, 37, Cause::TileLimit(9))]
    {
        assert_refused(read_games(text, false, 9), (line, column, cause), text);
    }
    let text = format!("6-6 6-5 {}", "x".repeat(1 << 20));
    assert_refused(
        TypedGame::read(&text, &Options::default()),
        (1, 1, Cause::GameLength { limit: 1 << 20 }),
        &text,
    );
}

#[test]
fn unfinished_work_opens_in_the_editor() {
    assert_eq!(drafts("Monday\n6|6 6-o\n5-"), ["6-6 6-o 5-"]);
    assert_eq!(drafts(""), [""]);
    assert_eq!(drafts("# Five Up, as typed\n6|6  6-5\n5-3\n"), ["6-6 6-5 5-3"]);
}

#[test]
fn a_paste_has_to_be_mostly_tiles() {
    assert_eq!(read_paste("6|6\n6-5 5-").as_deref(), Ok("6-6 6-5 5-"));
    assert_eq!(read_paste("we began with 6-6").unwrap_err().cause, Cause::NotATile("we".into()));
}
