use std::collections::BTreeSet;

use maud::Render;

use super::{Edition, Print};
use crate::app::lesson::Numbering;
use crate::notation::lesson::read_lesson;
use crate::notation::sudoku::{Alphabet, Sheet};
use crate::rules::Cell;
use crate::rules::sudoku::{Board, BoxShape};
use crate::shell::printing;
use crate::wording::{Language, Words};

fn lesson(steps: &[&str]) -> String {
    format!("version = 2\ntitle = 'A lesson'\n[[step]]\n{}", steps.join("\n[[step]]\n"))
}

fn step(tab: &str, puzzle: &str) -> String {
    format!("tab = '{tab}'\npuzzle = {puzzle:?}")
}

fn page(source: &str, edition: Edition) -> String {
    let words = Words::new(Language::English);
    let lesson = read_lesson(source).unwrap();
    printing::of_lesson(&words, "", &lesson, &Vec::from_iter(1..=lesson.steps.len()), edition).unwrap().text
}

/// What stands between each `start` and the next `end`.
fn between<'a>(text: &'a str, start: &str, end: &str) -> Vec<&'a str> {
    text.split(start).skip(1).map(|rest| rest.split(end).next().unwrap()).collect()
}

/// The card of each puzzle.
fn cards(tab: &str, puzzles: &[&str], edition: Edition) -> Vec<String> {
    let steps: Vec<_> = puzzles.iter().map(|puzzle| step(tab, puzzle)).collect();
    let page = page(&lesson(&Vec::from_iter(steps.iter().map(String::as_str))), edition);
    between(&page, "<article>", "</article>").into_iter().map(String::from).collect()
}

fn key(tab: &str, puzzle: &str) -> String {
    cards(tab, &[puzzle], Edition::Key).remove(0)
}

fn attribute(element: &str, name: &str) -> i32 {
    between(element, &format!(" {name}=\""), "\"")[0].parse().unwrap()
}

/// The shapes that are painted in an ink.
fn inked<'a>(card: &'a str, class: &str) -> Vec<&'a str> {
    between(card, &format!("<g class=\"{class}\""), "</g>")
}

fn texts(svg: &str) -> Vec<&str> {
    between(svg, "<text ", "</text>").into_iter().map(|text| text.split_once('>').unwrap().1).collect()
}

/// The middle and the number of pips of both halves of each tile in a picture.
fn halves(svg: &str) -> Vec<[(i32, i32, usize); 2]> {
    let tile = |shapes: &str| {
        let [x, y, width, height] = ["x", "y", "width", "height"].map(|name| attribute(shapes, name));
        let side = width.min(height);
        let point = |pip: &str| pip.split_once(' ').map(|(x, y)| [x, y].map(|it| it.parse::<i32>().unwrap()));
        let pips: Vec<_> = between(shapes, "M", "m").into_iter().filter_map(point).collect();
        [(x, y), (x + width - side, y + height - side)].map(|(x, y)| {
            let is_inside =
                |[at_x, at_y]: &&[i32; 2]| (x..x + side).contains(at_x) && (y..y + side).contains(at_y);
            (x + side / 2, y + side / 2, pips.iter().filter(is_inside).count())
        })
    };
    between(svg, "<rect", "</g>").into_iter().map(tile).collect()
}

#[test]
fn the_worksheet_asks_the_questions_shows_the_examples_and_leaves_out_solutions() {
    let source = lesson(&[
        "tab = 'dominoes'\npuzzle = '1-2 3-4'\ntitle = 'shown'\ncaption = 'shown'\nanswer = 'told'",
        "tab = 'triangles'\npuzzle = '.#.'\ncaption = 'shown'\nnotes = 'private'",
        "text = 'told'\ncaption = 'told'\nsolution = true\nnotes = 'private'\nminutes = 7",
        "tab = 'dominoes'\npuzzle = '1-2'\nask = true\ntitle = 'shown'\ncaption = 'shown'\nanswer = 'told'",
        "text = 'shown'\nask = true\nanswer = 'told'",
        "title = 'Break'\nscreen_only = true",
    ]);
    let counts = |edition| {
        let page = page(&source, edition);
        [">shown<", ">told<", ">private<", "7 min", "class=\"lines", "✗"].map(|it| page.matches(it).count())
    };
    assert_eq!(counts(Edition::Worksheet), [6, 0, 0, 0, 2, 1]);
    assert_eq!(counts(Edition::Key), [6, 5, 0, 0, 0, 1]);
    assert_eq!(counts(Edition::Script), [6, 5, 2, 1, 0, 1]);
    let numbers = |edition| between(&page(&source, edition), "<span class=\"number\">", "<").concat();
    assert_eq!([Edition::Worksheet, Edition::Key].map(numbers), ["1245", "123456"]);
}

#[test]
fn a_lesson_without_questions_has_its_puzzles_asked_without_their_words() {
    let source = lesson(&[
        "tab = 'triangles'\npuzzle = '.#.'\ncaption = 'told'",
        "tab = 'dominoes'\npuzzle = '1-2 3-4'\ntitle = 'told'\ncaption = 'told'",
    ]);
    let page = page(&source, Edition::Worksheet);
    assert!(page.contains("Legal?") && !page.contains("told") && !page.contains('✗'));
    assert_eq!(between(&page, "<span class=\"number\">", "<"), ["2"]);
}

#[test]
fn an_authors_own_question_takes_the_place_of_the_rules_in_every_edition() {
    for body in [step("sudoku", ".123....4......."), step("dominoes", "1-2 3-4"), "text = 'code'".into()] {
        for correct in ["correct = false", ""] {
            let source = lesson(&[&format!("{body}\nquestion = '<Solvable?>'\nanswer = 'told'\n{correct}")]);
            let has_choice = !correct.is_empty();
            for edition in [Edition::Worksheet, Edition::Key, Edition::Script] {
                let page = page(&source, edition);
                let is_asked = edition == Edition::Worksheet;
                let card = between(&page, "<article>", "</article>")[0];
                assert_eq!(card.matches("&lt;Solvable?&gt;").count(), 1);
                assert!(["Valid", "egal", "✓", "✗", "reason"].iter().all(|it| !card.contains(it)), "{card}");
                let parts = ["boxes", "lines", ">told<", "\"correct\">No<"].map(|it| card.contains(it));
                assert_eq!(parts, [is_asked && has_choice, is_asked, !is_asked, !is_asked && has_choice]);
            }
        }
    }
}

#[test]
fn code_stands_beside_a_picture_that_counts_as_it_does() {
    let source =
        lesson(&[&(step("triangles", "#.#") + "\nask = true\nfrom_zero = true\ntext = \"a\\n> b\"")]);
    for edition in [Edition::Worksheet, Edition::Key] {
        let page = page(&source, edition);
        let card = between(&page, "<article>", "</article>")[0];
        assert_eq!(
            between(card, "<g class=\"label\"", "</")
                .iter()
                .map(|it| it.rsplit('>').next().unwrap())
                .collect::<String>(),
            "0120"
        );
        assert!(card.contains("</figure><pre>a\n<b>&gt; b</b></pre>") && !card.contains("r1c1"));
    }
}

#[test]
fn a_whole_page_stands_between_an_exercise_and_its_first_try() {
    let first_try = step("triangles", "#.#") + "\nquestion = 'So?'\ntext = 'code'";
    let source = lesson(&[&first_try, "text = 'exercise'", &first_try, &first_try]);
    let numbers = |edition| {
        let page = page(&source, edition);
        Vec::from_iter(
            page.split("class=\"working").map(|run| between(run, "class=\"number\">", "<").concat()),
        )
    };
    assert_eq!(numbers(Edition::Worksheet), ["12", "34"]);
    assert_eq!(numbers(Edition::Key), ["1234"]);
}

#[test]
fn an_empty_grid_is_drawn_large_enough_to_write_in() {
    let source =
        lesson(&[&step("triangles", "...\n..."), &step("triangles", "#.."), "text = 'So?'\nask = true"]);
    assert_eq!(between(&page(&source, Edition::Worksheet), "<figure", ">"), [" class=\"empty\"", ""]);
}

#[test]
fn the_shape_of_a_question_does_not_depend_on_its_verdict() {
    let tiles = ["0-0", "0-1", "1-1", "2-1", "0-2", "3-3"];
    let games = (0..216).map(|nth| [tiles[nth / 36], tiles[nth / 6 % 6], tiles[nth % 6]].join(" "));
    let boards =
        (0..64).map(|nth| format!("{}.{}..{}..........", nth / 16 + 1, nth / 4 % 4 + 1, nth % 4 + 1));
    let grids = (0..15).map(|nth| {
        let cells = format!("#{}#{}", ".".repeat(nth), ".".repeat(14 - nth));
        [&cells[..4], &cells[4..8], &cells[8..12], &cells[12..]].join("\n")
    });
    // Numbers and the places of pips and marks are the question itself.
    let shape = |card: &String| {
        let parts = card.split(" d=\"").enumerate();
        let kept = parts.map(|(nth, part)| if nth == 0 { part } else { part.split_once('"').unwrap().1 });
        let kept: String = kept.collect();
        let tags = between(&kept, "<", ">").join(" ");
        (tags, kept.replace(|c: char| c.is_ascii_digit(), ""))
    };
    for (tab, puzzles) in
        [("dominoes", Vec::from_iter(games)), ("sudoku", boards.collect()), ("triangles", grids.collect())]
    {
        let puzzles: Vec<_> = puzzles.iter().map(String::as_str).collect();
        let keys = cards(tab, &puzzles, Edition::Key).concat();
        assert!(keys.contains('✓') && keys.contains('✗'), "{tab}");
        let shapes: BTreeSet<_> = cards(tab, &puzzles, Edition::Worksheet).iter().map(shape).collect();
        assert_eq!(shapes.len(), 1, "{tab}");
    }
}

#[test]
fn a_game_is_asked_with_all_its_tiles_as_written() {
    let card = &cards("dominoes", &["0-1 3-2 4-5 7-6 8-9 10-11 12-12"], Edition::Worksheet)[0];
    let pips: Vec<_> = halves(card).iter().flatten().map(|&(.., pips)| pips).collect();
    assert_eq!(pips, [0, 1, 3, 2, 4, 5, 7, 6, 8, 9, 10, 11, 12, 12]);
}

#[test]
fn on_the_table_each_tile_touches_its_number_and_covers_no_other_tile() {
    let card = key("dominoes", "5-5 5-4 5-0 0-6 6-6 6-4 6-2 2-1 6-3 5-1 1-1 1-6 4-1 1-0 0-0 2-0 3-0 0-4");
    let tiles = halves(between(&card, "<svg", "</svg>")[1]);
    assert_eq!(tiles.len(), 18);
    let side = (tiles[0][1].0 - tiles[0][0].0) + (tiles[0][1].1 - tiles[0][0].1);
    for (position, tile) in tiles.iter().enumerate().skip(1) {
        let pairs = tiles[..position].iter().flatten().flat_map(|earlier| tile.map(|half| (half, *earlier)));
        let gaps: Vec<_> =
            pairs.map(|(a, b)| ((a.0 - b.0).abs().max((a.1 - b.1).abs()) - side, a.2 == b.2)).collect();
        assert!(gaps.iter().all(|&(gap, _)| gap >= 0), "tile {position}");
        assert!(gaps.iter().any(|&(gap, is_same)| is_same && gap <= side / 4), "tile {position}");
    }
}

#[test]
fn the_key_marks_the_illegal_tile_and_its_cause() {
    let card = key("dominoes", "1-2 2-3 2-4 3-5");
    let pips = |class| {
        let tiles = inked(&card, class).into_iter().flat_map(halves);
        Vec::from_iter(tiles.map(|[first, second]| first.2 + second.2))
    };
    // The cause is marked in the row of tiles, and again on the table.
    assert_eq!([pips("black"), pips("grey"), pips("faint")], [vec![6], vec![5, 5], vec![8]]);
    assert!(card.contains("✗ Illegal") && card.contains("at tile 3"));
}

#[test]
fn the_key_marks_repeats_and_their_unit() {
    let card = key("sudoku", "1...3..3..4..2..");
    let cells = |class| {
        let side = attribute(inked(&card, "light-grey")[0], "width");
        Vec::from_iter(inked(&card, class).iter().map(|it| ["y", "x"].map(|name| attribute(it, name) / side)))
    };
    assert_eq!(cells("black"), [[1, 0], [1, 3]]);
    assert_eq!(cells("light-grey"), [[1, 0], [1, 1], [1, 2], [1, 3]]);
    assert!(card.contains("✗ Invalid") && card.contains("Two 3s in row 2: r2c1 and r2c4."));
}

#[test]
fn a_board_in_progress_keeps_its_givens_entries_and_pencil_marks_apart() {
    let board = |first_row: [u8; 4]| {
        Board::new(BoxShape::new(2, 2).unwrap(), [&first_row[..], &[0; 12]].concat()).unwrap()
    };
    let mut sheet = Sheet::new(board([1, 2, 0, 0]), Alphabet::Digits);
    sheet.givens = Some(board([1, 0, 0, 0]));
    sheet.marks = [(Cell::new(0, 2), 3), (Cell::new(0, 2), 4)].into();
    let svg = sheet.posed(Numbering::FromOne).render().into_string();
    let [given, entry, three, four] = between(&svg, "<text", "</text>")[..4] else { unreachable!() };
    assert!(given.ends_with("\"bold\">1") && entry.ends_with(">2") && !entry.contains("bold"));
    let side = attribute(entry, "x") - attribute(given, "x");
    let quarter = |mark| ["y", "x"].map(|name| 2 * attribute(mark, name) / side);
    assert_eq!([three, four].map(quarter), [[1, 4], [1, 5]]);
}

#[test]
fn the_key_shades_the_shared_band_or_the_closest_two() {
    let triangles = |card: &str, class| inked(card, class).concat().matches('M').count();
    let aligned = key("triangles", "#...#\n.....");
    let missed = key("triangles", "#..\n...\n#..");
    assert_eq!(["black", "grey", "light-grey"].map(|class| triangles(&aligned, class)), [2, 5, 0]);
    assert_eq!(["black", "grey", "light-grey"].map(|class| triangles(&missed, class)), [2, 3, 5]);
}

#[test]
fn only_the_key_shows_what_then_shows() {
    let source = lesson(&[
        &(step("sudoku", "1234341221434...") + "\nthen = 'solution'"),
        &(step("dominoes", "6-6 6-3 6-2 2-3") + "\nthen = 'turn'"),
    ]);
    let key = page(&source, Edition::Key);
    assert_eq!(Vec::from_iter(inked(&key, "faint").into_iter().flat_map(texts)), ["3", "2", "1"]);
    let ends = |table| BTreeSet::from_iter(between(table, "\"bold\">", "<"));
    let tables: BTreeSet<_> = between(&key, "<svg", "</svg>")[2..].iter().copied().map(ends).collect();
    assert_eq!(tables, [["2", "6"].into(), ["3", "6"].into()].into());
    let without = source.replace("then =", "# then =");
    assert_eq!(page(&source, Edition::Worksheet), page(&without, Edition::Worksheet));
}

#[test]
fn what_cannot_be_drawn_is_written_out_whole() {
    let long = Vec::from_iter((0..300).map(|number| format!("{number}-{}", number + 1))).join(" ");
    for game in [&long, "123456789012345678901234567890-1 1-2", "6-6 6-x 6-5"] {
        let source = lesson(&[&(step("dominoes", game) + "\nask = true")]);
        for edition in [Edition::Worksheet, Edition::Key] {
            assert_eq!(between(&page(&source, edition), "<li>", "</li>").join(" "), game);
        }
    }
}

#[test]
fn words_stay_text_and_keep_their_indentation() {
    let keys = ["title", "caption", "answer"].map(|key| format!("{key} = '<script>'\n")).concat();
    let source = lesson(&[&format!("{keys}ask = true\ntext = \"  if a <b:\\n\\tgo\\u001b[2J\"")]);
    for edition in [Edition::Worksheet, Edition::Key] {
        let page = page(&source.replace("A lesson", "</title><script>"), edition);
        assert!(!page.contains("<script") && !page.contains('\x1b') && page.contains("&lt;script&gt;"));
        assert!(page.contains("<pre>  if a &lt;b:\n    go"));
    }
}

#[test]
fn paper_names_the_bands_of_one_mark_and_numbers_them_where_it_has_the_verdict() {
    let inside = |edition, number: usize| {
        let page = page(crate::app::lesson::WORKSHOP, edition);
        let heading = format!("<span class=\"number\">{number}<");
        let card = between(&page, &heading, "</article>").concat();
        texts(card.split("<g class=\"label\"").next().unwrap()).join(" ")
    };
    assert_eq!(inside(Edition::Worksheet, 24), "horizontal rising falling");
    assert_eq!(inside(Edition::Worksheet, 40), "0 1 2 1 2 1 2 3");
    assert_eq!(inside(Edition::Worksheet, 43), "");
    for number in [43, 44] {
        assert_eq!(inside(Edition::Key, number), "0 1 2 0 1 -1 0 1 -1 0");
    }
}

#[test]
fn the_key_turns_the_tile_that_the_slide_turns() {
    let source = lesson(&[&(step("dominoes", "6-6 6-1 6-2 1-2 6-4 6-5 4-5") + "\nthen = 'turn'")]);
    let mut app = crate::app::App::presenting(&source);
    app.press("{PageDown}").refresh();
    assert_eq!(app.states.dominoes.replay.turned, [3]);

    let page = page(&source, Edition::Key);
    let turned = halves(&inked(&page, "light-grey").concat());
    assert_eq!(Vec::from_iter(turned.iter().map(|[first, second]| first.2 + second.2)), [1 + 2]);
}
