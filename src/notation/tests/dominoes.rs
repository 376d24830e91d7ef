use super::{WORDS, assert_refused, read, saved_again, titles, try_beyond_ascii};
use crate::kinds::{Kind, Puzzle};
use crate::notation::dominoes::{Cause, Options, TypedGame, read_games, read_paste};
use crate::notation::{Notation, ReadOptions, Syntax};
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
fn one_game_in_many_forms() {
    for form in [
        "6-6 6-5 12-0\n",
        "6-6, 6-5,\n12-0\n",
        "[6-6] [6-5] [12-0]\n",
        "[6|6][6|5][12|0]\n",
        "|6|6| |6|5||12|0|\n",
        "6 6, 6 5, 12 0\n",
        "6,6 6,5 12,0\n",
        "6 - 6; 6 – 5; 12—0\n",
        "🁡🂒 12-0\n",
        "[[6, 6], [6, 5], [12, 0]]\n",
        "[\n  [\n    6,\n    6\n  ],\n  [6,5],[12,0]\n]\n",
        "{\"time\": \"12:30\", \"final\": [10, 5], \"season\": \"2023-24\", \"any\": [\"6-6\", \"6-5\", \"12-0\"]}\n",
        "[{\"left\": 6, \"right\": 6, \"player\": 1}, {\"tile\": [6, 5]}, {\"at\": \"14:05\", \"tile\": \"12-0\"}]\n",
        r#"[{"place":"Café","tile":[6,6]}, {"tile":[6,5],"place":"界"}, {"🎲":"é","tile":[12,0]}]"#,
        "game = [(6, 6), (6, 5), (12, 0)]\nprint(game)\n",
        "fn main() {\n  let game: Vec<(u8, u8)> = vec![\n    (6, 6), // lead\n    (6, 5), (12, 0),\n  ];\n}\n",
        "var g = new Tile[]{new Tile(6, 6), new Tile(6, 5), new Tile(12, 0)};\n",
        "tiles:\n  - [6, 6]\n  - [6, 5]\n  - [12, 0]\nscore: [10, 5]\n",
        "left;right\n6;6\n6;5\n;\n\"12\";\"0\"\n",
        "6\t6\n6\t5\n12\t0\n",
        "6.0,6.0\n6.0,5.0\n12.0,0.0\n",
        "6,0;6,0\n6,0;5,0\n12,0;0,0\n",
        "move,left,right,score\n1,6,6,0\n2,6,5,5\n3,12,0,0\n",
        ",0,1\n0,6,6\n1,6,5\n2,12,0\n",
        "who,left,right\nN,6,6\nE,6,5\nS,12,0\nTotal,24,11\n",
        "who,left,right,note\nN,6,6,good; very\nE,6,5,\nS,12,0,\n",
        "6,6,North\n6,5,East\n12,0,South\n",
        "time,tile,note\n14:05,6-6,\"one,\ntwo\"\n14:06,6-5,#2\n14:10,12-0,\n",
        "| left | right | who |\n|---|---|---|\n| 6 | 6 | N |\n| 6 | 5 | E |\n| 12 | 0 | S |\n",
        "14:05 6-6\n14:06 6-5\n14:10 12-0\n",
        "Anna: 6-6\nTile #2: 6-5\nMove 3: 12 0\n",
        "1. 6-6  # the lead\n2. 6-5\n3. 12-0\n",
    ] {
        try_beyond_ascii(Kind::Dominoes, form);
        for text in saved_again(form) {
            assert_eq!(games(&text, false), ["6-6 6-5 12-0"], "{text}");
            assert_eq!(drafts(&text), ["6-6 6-5 12-0"], "{text}");
        }
    }
}

#[test]
fn labelled_or_listed_games_are_several() {
    for (text, expected) in [
        ("Spiel 1: 6-6 6-5\nSpiel 2: 0-6", ["Spiel 1", "Spiel 2"]),
        ("## Game A\n6-6\n6-5\n## Game B\n0-6", ["Game A", "Game B"]),
        ("game,left,right\n1,6,6\n1,6,5\n2,0,6", ["1", "2"]),
        ("[[[6, 6], [6, 5]], [[0, 6]]]", ["", ""]),
        (r#"["6-6 6-5", "0-6"]"#, ["", ""]),
        (r#"[{"tiles": [[6, 6], [6, 5]], "name": "Monday"}, {"late": [[0, 6]]}]"#, ["Monday", "late"]),
        ("games = [\n  [(6, 6), (6, 5)],\n  [(0, 6)],\n]", ["", ""]),
    ] {
        assert_eq!(games(text, false), ["6-6 6-5", "0-6"], "{text}");
        assert_eq!(titles(Kind::Dominoes, text), expected, "{text}");
        try_beyond_ascii(Kind::Dominoes, text);
    }
}

#[test]
fn each_line_can_be_a_game() {
    assert_eq!(games("Monday\n0-6\n\nGame 2: 1-1 1-2\n[[3, 3]]\n", true), ["0-6", "1-1 1-2", "3-3"]);
}

#[test]
fn lines_are_suggested_when_a_game_fails_where_one_begins() {
    for (text, is_suggested) in [
        ("0-6 6-1\n6-0 0-2", true),
        ("0-6\n6-1 6-0", false),
        ("0-6\n6-1", false),
        ("Game 1\n0-6\n6-0", false),
    ] {
        let remark = WORDS.with(|words| words.remark(Kind::Dominoes, text, &ReadOptions::default()));
        assert_eq!(remark.map(|it| it.contains("--lines")), is_suggested.then_some(true), "{text}");
    }
}

#[test]
fn damage_is_an_error_at_its_place() {
    for (text, line, column, cause) in [
        ("6-6\n6-5 5-", 2, 5, Cause::HalfTile("5-".into())),
        ("6-o\n6-5", 1, 1, Cause::NotATile("6-o".into())),
        ("6,6\n6\n5,3", 2, 1, Cause::HalfTile("6".into())),
        ("6 6 6 5", 1, 1, Cause::HalfTile("6".into())),
        ("6;6\n#N/A;5\n5;3", 2, 1, Cause::NotATile("#N/A".into())),
        ("6;6\n#DIV/0!;#REF!", 2, 1, Cause::NotATile("#DIV/0!".into())),
        ("6-6 -6-5", 1, 5, Cause::NotATile("-6-5".into())),
        ("6-6\n6 blank\n0-3", 2, 1, Cause::HalfTile("6".into())),
        ("6-6\nlost\n0-3", 2, 1, Cause::NotATile("lost".into())),
        ("double six\n6-5", 1, 1, Cause::NotATile("double".into())),
        ("06-Jun\n3-0", 1, 1, Cause::Date("06-Jun".into())),
        ("3-0\n06.03.2024", 2, 1, Cause::Date("06.03.2024".into())),
        ("who;tile\nN;06. Mai\nE;5-0", 2, 3, Cause::Date("06. Mai".into())),
        ("who,tile\nN,6-6\nE,", 3, 3, Cause::EmptyField),
        ("left,right,who\nNaN,6,N\n6,5,E", 2, 1, Cause::NotATile("NaN".into())),
        ("left,right,who\nlost,lost,N\n6,5,E", 2, 1, Cause::NotATile("lost,lost,N".into())),
        ("6-6\n6 5 East\n5-3 3-0", 2, 5, Cause::NotATile("East".into())),
        ("6-6 6-5\nAnna:5-3", 2, 1, Cause::NotATile("Anna:5-3".into())),
        ("a,b,c\n6,6,1", 2, 1, Cause::UnclearColumns),
        ("[[6, 6], [6, -5]]", 1, 10, Cause::NotATile("[6, -5]".into())),
        ("[[[6, 6]], [[6]]]", 1, 12, Cause::NotAGame("[[6]]".into())),
        ("1-340282366920938463463374607431768211456", 1, 1, Cause::NumberTooLarge),
        ("[[6, 6], [6, 5]", 1, 1, Syntax::Unclosed.into()),
        (&"(".repeat(100), 1, 65, Syntax::TooDeep.into()),
        (&"0-1 ".repeat(10), 1, 37, Cause::TileLimit(9)),
        ("Only a title", 1, 1, Cause::NoTiles),
    ] {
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
