use super::saved_again;
use crate::kinds::Kind;
use crate::notation::Cause;
use crate::notation::dominoes::{read_draft, read_games};
use crate::rules::dominoes::Tile;

#[test]
fn one_game_in_many_forms() {
    for form in [
        "6-6 6-5 12-0\n",
        "6-6, 6-5,\n12-0\n",
        "[6-6] [6-5] [12-0]\n",
        "[6|6][6|5][12|0]\n",
        "6 - 6; 6 – 5; 12—0\n",
        "[[6, 6], [6, 5], [12, 0]]\n",
        "[\n  [\n    6,\n    6\n  ],\n  [6,5],[12,0]\n]\n",
        "{\"tiles\": [\"6-6\", \"6-5\", \"12-0\"]}\n",
        "game = [(6, 6), (6, 5), (12, 0)]\n",
        "left;right\n6;6\n6;5\n;\n\"12\";\"0\"\n",
        "6\t6\n6\t5\n12\t0\n",
        "1. 6-6  # the lead\n2. 6-5\n3. 12-0\n",
    ] {
        for text in saved_again(form) {
            let games = Vec::from_iter(read_games(&text, false, 10));
            assert_eq!(games, [Ok(vec![Tile(6, 6), Tile(6, 5), Tile(12, 0)])], "{text}");
            assert_eq!(read_draft(&text).as_deref(), Ok("6-6 6-5 12-0"), "{text}");
        }
    }
}

#[test]
fn each_line_can_be_a_game() {
    let games = Vec::from_iter(read_games("Monday\n0-6\n\nGame 2: 1-1 1-2\n", true, 10));
    assert_eq!(games, [Ok(vec![Tile(0, 6)]), Ok(vec![Tile(1, 1), Tile(1, 2)])]);
}

#[test]
fn damage_is_an_error_at_its_place() {
    for (text, line, column, cause) in [
        ("6-6\n6-5 5-", 2, 5, Cause::HalfTile("5-".into())),
        ("6-o\n6-5", 1, 1, Cause::NotATile("6-o".into())),
        ("6,6\n6\n5,3", 2, 1, Cause::HalfTile("6".into())),
        ("6;6\n#N/A;5\n5;3", 2, 1, Cause::NotATile("#N/A".into())),
        ("6;6\n#DIV/0!;#REF!", 2, 1, Cause::NotATile("#DIV/0!".into())),
        ("6-6 -6-5", 1, 5, Cause::NotATile("-6-5".into())),
        ("1-340282366920938463463374607431768211456", 1, 1, Cause::NumberTooLarge),
        ("[[6, 6], [6, 5]", 1, 1, Cause::Unclosed),
        ("0-1 1-2 2-3 3-4", 1, 13, Cause::TileLimit(3)),
        ("Only a title", 1, 1, Cause::NoPuzzle(Kind::Dominoes)),
    ] {
        let error = read_games(text, false, 3).find_map(Result::err).unwrap();
        assert_eq!((error.line, error.column, error.cause), (line, column, cause), "{text}");
    }
}

#[test]
fn unfinished_work_opens_in_the_editor() {
    assert_eq!(read_draft("Monday\n6|6 6-o\n5-").as_deref(), Ok("6-6 6-o 5-"));
    assert_eq!(read_draft("").as_deref(), Ok(""));
}
