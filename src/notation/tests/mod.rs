//! What holds for every reader. The forms of each puzzle are in `tests/catalogue`.

mod catalogue;
mod damage;
mod dominoes;
mod random;
mod saving;
mod sudoku;
pub mod surprises;

use std::fmt::Debug;

use fastrand::Rng;

use super::kinds::{Kind, Puzzle};
use super::lesson::read_lesson;
use super::{Error, Page, ReadOptions, decode, doubt, load, printable, triangles};
use crate::wording::{Explained, Language, Words};

thread_local!(static WORDS: Words = Words::new(Language::English));

fn read(kind: Kind, text: &str) -> Result<Vec<Page>, Error<String>> {
    load(kind, text, &ReadOptions::default()).map_err(in_words)
}

fn in_words(error: Error<impl Explained>) -> Error<String> {
    error.map(|cause| WORDS.with(|words| words.cause(&cause)))
}

/// Checks the line, the column and the cause of the first error, and that the cause's message is filled in.
#[track_caller]
fn assert_refused<T, C: Debug + PartialEq + Explained>(
    mut results: impl Iterator<Item = Result<T, Error<C>>>,
    expected: (usize, usize, C),
    text: &str,
) {
    let error = results.find_map(Result::err).unwrap_or_else(|| panic!("accepted:\n{text:.400}"));
    assert!(!WORDS.with(|words| words.cause(&error.cause)).contains('{'));
    assert_eq!((error.line, error.column, error.cause), expected, "{text:.400}");
}

/// The same text as other programs and people save it.
fn saved_again(text: &str) -> Vec<String> {
    vec![
        text.into(),
        text.replace('\n', "\r\n"),
        text.replace('\n', "\r"),
        text.trim_end_matches('\n').into(),
        format!("\n\n{text}\n\n"),
        format!("Puzzle of the week, 2024-03-01\n{text}"),
        format!("Can anyone help me with this one?\n\n{text}"),
        format!("/*\n * Kept for class 7.\n */\n{text}"),
        format!("# from a forum\n\n{text}\nHave fun with it!\n"),
    ]
}

/// Puts a character of two, three or four bytes at each of the first positions. None may make the reader panic.
fn try_beyond_ascii(kind: Kind, form: &str) {
    for ((at, _), character) in form.char_indices().take(200).zip("é界🎲".chars().cycle()) {
        let mut text = form.to_owned();
        text.insert(at, character);
        match read(kind, &text) {
            Ok(pages) => assert!(!pages.is_empty(), "{text}"),
            Err(error) => assert!(error.line <= super::text::lines(&text).count(), "{text}"),
        }
    }
}

fn random_text(pieces: &[&str], most: usize, rng: &mut Rng) -> String {
    (0..rng.usize(..most)).map(|_| *rng.choice(pieces).unwrap()).collect()
}

/// What readers look for, and what they must survive.
fn pieces() -> Vec<&'static str> {
    let all = "1~23~.~....~#~-~|~+~ ~\t~,~;~\n~\n~\r~[~]~{~}~\"~“~:~=~x~A~word~é~界~🎲~\"é\"~…~│~\x1b[1m~\u{2028}~\\~0~[Puzzle]~[State]~<a>~</a>~- ~/*~\\n~6-5~Game 1: ~I380~# entries: r1c1=~🁡~# box 2x2\n";
    all.split('~').collect()
}

#[test]
fn no_line_makes_a_reader_panic_when_there_are_thousands_of_it() {
    let rng = &mut Rng::with_seed(4);
    let random = (0..40).map(|_| random_text(&pieces(), 6, rng));
    for line in ["| |".into(), ",,,".into(), "1|".into()].into_iter().chain(random) {
        let text = format!("{line}\n").repeat(2500);
        for error in Kind::ALL.iter().copied().filter_map(|kind| read(kind, &text).err()) {
            assert!(error.line <= super::text::lines(&text).count(), "{line:?}");
        }
    }
}

#[test]
fn no_text_makes_a_reader_panic_or_quote_a_control_character() {
    let pieces = pieces();
    let rng = &mut Rng::with_seed(2);
    for kind in Kind::ALL.repeat(4000) {
        let mut text = if rng.bool() {
            Puzzle::example(*rng.choice(Kind::ALL).unwrap()).text()
        } else {
            random_text(&pieces, 6, rng).repeat(rng.usize(..12))
        };
        for _ in 0..rng.usize(1..5) {
            let at = (0..=rng.usize(..=text.len())).rfind(|&at| text.is_char_boundary(at)).unwrap();
            text.insert_str(at, &random_text(&pieces, 5, rng));
        }
        let errors = [read(kind, &text).err(), read_lesson(&text).err().map(in_words)];
        for error in errors.into_iter().flatten() {
            assert_eq!(error.quote, printable(&error.quote));
            assert!(
                error.quote.chars().count() <= 73 && error.line <= super::text::lines(&text).count() + 1,
                "{text:?}"
            );
        }
    }
}

#[test]
fn an_error_shows_the_character_that_it_is_about() {
    let blanks = ".".repeat(70);
    let digits = "1234567890".repeat(3);
    for (kind, text, is_named) in [
        (Kind::Sudoku, format!("5{blanks}§.........."), true),
        (Kind::Sudoku, format!("5{blanks} §........"), false),
        (Kind::Dominoes, format!("6-6 {digits}-§{digits}"), true),
        (Kind::Dominoes, r#"[[6, 6], {"player": "South by southeast", "tile": [6, §]}]"#.into(), true),
        (Kind::Dominoes, format!("note,tile\nfirst,6-6\nlater on at {digits} {digits},6-§"), false),
    ] {
        let error = catalogue::finished_pages(kind, &text).unwrap_err();
        assert!(error.quote.contains('§') && (!is_named || error.cause.contains('§')), "{error:?}");
    }
}

#[test]
fn a_comment_ends_where_it_is_closed() {
    for (kind, text, bare) in [
        (Kind::Dominoes, "6-6 /* the spinner */ 6-5 /* good */ /* very */ 3-0", "6-6 6-5 3-0"),
        (Kind::Dominoes, "6-6 /* taken back:\n3-0\n*/\n6-5 /* good */ // 1-1", "6-6 6-5"),
        (Kind::Dominoes, "6-6 /* never closed 1-1\n6-5", "6-6 6-5"),
        (Kind::Sudoku, "12.............4 /* or */ .3..........1...", "12.............4\n.3..........1..."),
    ] {
        let puzzles = |text| Vec::from_iter(read(kind, text).unwrap().into_iter().map(|page| page.puzzle));
        assert_eq!(puzzles(text), puzzles(bare), "{text}");
    }
}

#[test]
fn what_would_take_too_much_memory_is_refused() {
    let full_grid = format!("{}\n", "#".repeat(200)).repeat(200) + "\n";
    assert_eq!(read(Kind::Triangles, &full_grid.repeat(10)).unwrap().len(), 10);
    for text in [full_grid.repeat(30), "#\n\n".repeat(100_000)] {
        assert!(read(Kind::Triangles, &text).unwrap_err().cause.contains("MiB, the editor's limit"));
    }
    let games = read(Kind::Dominoes, &"# next game\n0-0\n".repeat(1_000_001));
    assert!(games.unwrap_err().cause.contains("limit of 1000000"));
}

#[test]
fn a_grid_past_the_limit_is_refused() {
    let text = "#........#";
    assert_refused(triangles::read_marks(text, 9), (1, 1, triangles::Cause::GridLimit(9)), text);
}

#[test]
fn a_title_past_the_limit_is_refused_as_a_long_line() {
    for &kind in Kind::ALL {
        let text = format!("{}\n{}", "Title ".repeat(200_000), Puzzle::example(kind).text());
        assert_eq!(read(kind, &text).unwrap_err().cause, "this line is longer than the limit of 1 MiB");
    }
}

#[test]
fn a_file_of_another_kind_is_named_as_that() {
    for (&kind, &other) in Kind::ALL.iter().flat_map(|kind| Kind::ALL.iter().map(move |other| (kind, other)))
    {
        let text = Puzzle::example(other).text();
        WORDS.with(|words| {
            // An editor that takes unfinished work may open the text all the same.
            let said = read(kind, &text).err().map(|error| error.cause);
            let said =
                said.or_else(|| doubt(kind, &text, &ReadOptions::default()).map(|it| words.cause(&it)));
            let hint = format!("looks like {}", words.tab(other));
            assert_eq!(
                said.as_ref().map(|it| it.contains(&hint)),
                (kind != other).then_some(true),
                "{said:?}"
            );
        });
    }
}

#[test]
fn a_text_is_encoded_as_it_came_unless_it_had_bad_bytes() {
    for (bytes, text, has_bad_bytes) in [
        (&b"f\xc3\xbcr"[..], "für", false),
        (b"\xef\xbb\xbff\xef\xbf\xbdr", "f\u{fffd}r", false),
        (b"\xff\xfef\0\xfc\0r\0", "für", false),
        (b"\xfe\xff\0f\0\xfc\0r", "für", false),
        (b"f\xfcr", "f\u{fffd}r", true),
    ] {
        let decoded = decode(bytes.into());
        assert_eq!((decoded.text.as_str(), decoded.has_bad_bytes), (text, has_bad_bytes));
        assert_eq!(decoded.bom.encode(text) == bytes, !has_bad_bytes);
    }
}
