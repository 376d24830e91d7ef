use fastrand::Rng;
use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::Rect;

use super::{SIZES, Screen, theme};
use crate::app::App;
use crate::app::settings::ThemeName;
use crate::app::testing::{puzzle, random_event};
use crate::notation::kinds::Kind;
use crate::rules::dominoes::oracle::full_game;
use crate::rules::dominoes::{Tile, judge};
use crate::view::{Memory, draw, picture};
use crate::wording::{Language, Words};

const EIGHTEEN: &str = "5-5 5-4 5-0 0-6 6-6 6-4 6-2 2-1 6-3 5-1 1-1 1-6 4-1 1-0 0-0 2-0 3-0 0-4";

/// Tile 6 should be `6-4`.
const MISTYPED: &str =
    "5-5 5-0 5-6 0-0 6-6 6-3 0-3 5-2 4-4 4-1 3-3 2-2 6-1 1-1 3-6 2-4 5-4 0-1 1-3 4-0 3-2 6-2 1-5 0-6 4-3";

fn screen(game: &str, keys: &str) -> Screen {
    Screen::of(App::holding(Kind::Dominoes, game).press(keys), 80, 24)
}

/// A lesson of one step, with further lines for that step.
fn slide(game: &str, options: &str) -> App {
    let step = format!("tab = 'dominoes'\ncaption = 'Look.'\npuzzle = '{game}'\n{options}");
    App::presenting(&format!("version = 2\ntitle = 'Lesson'\n[[step]]\n{step}"))
}

fn written(tiles: &[Tile]) -> String {
    tiles.iter().map(Tile::to_string).collect::<Vec<_>>().join(" ")
}

/// Where each tile's top left corner is, whatever its frame.
fn corners(screen: &Screen) -> Vec<(usize, usize)> {
    let cells =
        screen.rows().enumerate().flat_map(|(y, row)| row.iter().enumerate().map(move |(x, it)| (x, y, it)));
    cells.filter(|(.., cell)| "╭┏╔".contains(cell.symbol())).map(|(x, y, _)| (x, y)).collect()
}

/// How many tiles of the first screen are not in the same place on the second.
fn moved(before: &Screen, after: &Screen) -> usize {
    let after = corners(after);
    corners(before).iter().filter(|corner| !after.contains(corner)).count()
}

#[test]
fn the_illegal_tile_lies_beside_the_table_with_its_causes_marked() {
    let screen = screen("6-6 6-3 6-2 2-3 2-5 3-4 4-4", "{Up}");
    screen.assert_shows(
        "
  1    2    3    4*   5*   6!   7
  6-6  6-3  6-2  2-3  2-5  3-4  4-4



                                                          ┏━━━┯━━━┓
                                                        ! ┃ 3 │ 4 ┃
                          6                               ┗━━━┷━━━┛
                        ╭───╮
               ╭───┬───╮│ 6 │╭───┬───╮╔═══╤═══╗╔═══╤═══╗
             2 │ 2 │ 6 ├┼───┼┤ 6 │ 3 ├╢ 3 │ 2 ╟╢ 2 │ 5 ║ 5
               ╰───┴───╯│ 6 │╰───┴───╯╚═══╧═══╝╚═══╧═══╝
                        ╰───╯
                          6
",
    );
    assert_eq!(screen.styled(theme().cause)[..4], ["4*", "5*", "2-3", "2-5"]);
    assert_eq!(screen.styled(theme().conflict), [" ✗ Illegal at tile 6 ", "3-4"]);
    assert!(screen.styled(theme().faint).contains(&"4-4".into()));
}

#[test]
fn each_kind_of_illegal_tile_has_its_reason_and_its_repair() {
    for (game, reason, repair, on_a_slide) in [
        (
            "0-6 6-0",
            "at tile 2 6-0 was already played as tile 1",
            "tile 2: take out 6-0",
            "6-0 is played twice.",
        ),
        (
            "6-6 6-5 3-0 5-3",
            "No 3 or 0 is in play yet",
            "tile 3: move 3-0 after tile 4 (5-3)",
            "No 3 or 0 is in play yet.",
        ),
        ("6-6 6-5 3-0", "No 3 or 0 is in play yet", "tile 3: 3-5 in place of 3-0", "6-6 6-5 3-0!"),
        (
            "1-1 1-2 1-3 1-4 1-5 1-6",
            "by tiles 2 (1-2), 3 (1-3), 4 (1-4) and 5 (1-5)",
            "tile 6: 2-6 in place of 1-6",
            "1-4 1-5 1-6!",
        ),
        (
            "12-12 12-1 3-12 3-1 1-2 3-3",
            "Tile 4 (3-1) has to cover the 3, or tile 5 (1-2) would have had no place",
            "tile 6: move 3-3 before tile 4 (3-1)",
            "3-1 has to cover the 3, or 1-2 has no place.",
        ),
    ] {
        screen(game, "").assert_says(&["✗ Illegal", reason, "Ctrl+K repair"]);
        screen(game, "{C-k}").assert_says(&["✗ Illegal", reason, game, "makes the whole game legal", repair]);
        let slide = Screen::of(&mut slide(game, ""), 80, 24);
        slide.assert_says(&[on_a_slide]);
        assert!(!slide.says("repair") && slide.styled(theme().cursor).is_empty());
    }
}

#[test]
fn the_list_of_repairs_says_how_far_they_go() {
    screen("6-6 0-0 1-2 6-0 3-4", "{C-k}")
        .assert_says(&["No single change makes the whole game legal", "then stops at tile 3"]);
    screen("6-6 0-0", " x{C-k}").assert_says(&["makes tiles 1 to 2 legal"]);
}

#[test]
fn the_starred_tiles_are_those_that_the_sentence_names() {
    let rng = &mut Rng::with_seed(3);
    let mut fewer = 0;
    for _ in 0..300 {
        let mut tiles = full_game(5, rng);
        tiles.truncate(rng.usize(4..14));
        tiles.push(Tile(rng.u128(..6), rng.u128(..6)));
        let Some(illegal) = judge(&tiles).illegal else { continue };
        let text = Screen::of(&mut App::holding(Kind::Dominoes, &written(&tiles)), 300, 12).text();
        let reason = text.lines().nth(1).unwrap();
        let numbers = text.lines().nth(4).unwrap();
        let is_named =
            |it: &usize| reason.contains(&format!(" {it} (")) || reason.contains(&format!("as tile {it}."));
        let starred = numbers.split(' ').filter_map(|it| it.strip_suffix('*')?.parse().ok());
        let starred: Vec<usize> = starred.collect();
        assert_eq!(starred, Vec::from_iter((1..tiles.len()).filter(is_named)), "{text}");
        fewer += usize::from(starred.len() < illegal.because.len());
    }
    assert!(fewer > 0);
}

#[test]
fn only_a_last_tile_that_is_being_typed_leaves_a_game_legal() {
    let pending = screen("6-6 6-5", " 5-");
    pending.assert_says(&["✓ Legal so far", "Tile 3 is half typed"]);
    screen("6-6 6-5", "53").assert_says(&["Tile 3 has no dash yet"]);
    assert!(pending.styled(theme().bad).is_empty());
    for (keys, reason, marked) in [
        ("6-6 6-5 5-3x", "“5-3x” is not a tile", ["3?", "5-3x"]),
        ("66 65", "The dash is missing in “66”", ["1?", "66"]),
        ("6-6 6- 5-3", "“6-” is only half a tile", ["2?", "6-"]),
    ] {
        let screen = screen("", keys);
        screen.assert_says(&["Unfinished", reason]);
        assert!(!screen.says("Legal") && screen.styled(theme().bad) == marked, "{}", screen.text());
    }
    screen("", "").assert_says(&["Type the first tile"]);
}

#[test]
fn a_long_sequence_scrolls_by_whole_tiles_and_points_to_the_rest() {
    let mut app =
        App::holding(Kind::Dominoes, &(10..60).map(|it| format!("{it}-{} ", it + 1)).collect::<String>());
    for presses in 0..300 {
        let screen = Screen::of(app.press("{Left}"), 40, 12);
        let text = screen.text();
        let line = text.lines().nth(5).unwrap();
        assert!(line.split([' ', '◀', '▶']).all(|tile| [0, 5].contains(&tile.len())), "{text}");
        assert_eq!(
            [line.contains('◀'), line.contains('▶')],
            [!line.contains("10-11"), !line.contains("59-60")]
        );
        assert!(screen.rows().nth(5).unwrap().iter().any(|it| Some(it.bg) == theme().cursor.bg), "{presses}");
    }
}

#[test]
fn the_illegal_tile_and_the_cursor_are_both_always_in_sight() {
    screen(MISTYPED, "").assert_says(&["6-3 0-3 5-2 4-4 4-1 3-3 … 1-3", "0-6 4-3"]);
    for illegal in [1, 9, 30, 49] {
        let mut tiles = Vec::from_iter((10..60).map(|number| Tile(number, number + 1)));
        tiles[illegal] = Tile(88, 99);
        let mut app = App::holding(Kind::Dominoes, &written(&tiles));
        for presses in 0..150 {
            let screen = Screen::of(app.press("{Left}{Left}"), [40, 80][presses % 2], 12);
            let line = screen
                .text()
                .lines()
                .find(|line| line.contains("88-99") && !line.contains("No"))
                .map(String::from);
            let is_whole = |word: &str| [0, 5].contains(&word.len());
            assert!(
                line.is_some_and(|line| line.split([' ', '◀', '▶', '…']).all(is_whole)),
                "{}",
                screen.text()
            );
            assert!(screen.says(&format!("{}!", illegal + 1)) && !screen.styled(theme().cursor).is_empty());
        }
        for options in ["", "text = 'beside'"] {
            Screen::of(&mut slide(&written(&tiles), options), 80, 24).assert_says(&["88-99!"]);
        }
    }
}

#[test]
fn up_replays_the_game_and_the_tile_at_the_cursor_stands_out_in_both_places() {
    let mut app = App::holding(Kind::Dominoes, "6-6 6-5 5-3");
    let [whole, earlier] = ["", "{Up}"].map(|keys| Screen::of(app.press(keys), 106, 30));
    earlier.assert_says(&["after tile 2 of 3"]);
    assert_eq!([whole.count('●'), earlier.count('●')], [31, 23]);
    assert_eq!(earlier.styled(theme().pointer())[..2], ["2", "6-5"]);
    assert_eq!(earlier.styled(theme().pointer()).concat().matches('●').count(), 11);
}

#[test]
fn adding_undoing_and_replaying_move_no_other_tile() {
    let mut app = App::holding(Kind::Dominoes, "6-6 6-5 6-3 5-4 4-4 4-1");
    let memory = &mut Memory::default();
    let start = Screen::after(memory, &mut app, 80, 24);
    for (keys, tiles) in [(" 3-", 6), ("2", 7), (" 0-0", 8), (&"{C-z}".repeat(8), 6), ("{Up}{Up}{Up}", 3)] {
        let now = Screen::after(memory, app.press(keys), 80, 24);
        assert_eq!((corners(&now).len(), moved(&start, &now)), (tiles, 6 - tiles.min(6)), "{}", now.text());
    }
}

#[test]
fn typing_eighteen_tiles_keeps_all_in_sight_and_moves_the_table_at_most_twice() {
    for (width, height) in SIZES.into_iter().chain([(100, 30), (120, 40)]) {
        let mut app = App::holding(Kind::Dominoes, "");
        let memory = &mut Memory::default();
        let typed = |tile: &str| {
            let frames = format!("{tile} ")
                .chars()
                .map(|key| Screen::after(memory, app.press(&key.to_string()), width, height))
                .collect::<Vec<_>>();
            frames.into_iter().last().unwrap()
        };
        let screens: Vec<_> = EIGHTEEN.split(' ').map(typed).collect();
        assert!(screens.iter().map(|it| corners(it).len()).eq(1..=18));
        // One or two tiles move when a tile has to turn round.
        let moves = screens.windows(2).filter(|pair| moved(&pair[0], &pair[1]) > 2).count();
        assert!(moves <= 2, "{moves} at {width}×{height}");
    }
}

#[test]
fn a_double_nine_game_is_whole_on_a_projector() {
    let rng = &mut Rng::with_seed(4);
    for game in (0..10).map(|_| full_game(9, rng)) {
        let screen = Screen::of(&mut App::holding(Kind::Dominoes, &written(&game)), 106, 30);
        assert_eq!(
            screen.count('[') + screen.count('┌') + corners(&screen).len(),
            game.len(),
            "{}",
            screen.text()
        );
    }
}

#[test]
fn only_a_tile_that_would_open_another_number_is_marked() {
    let game = "6-6 6-3 6-2 2-3";
    screen(game, "").assert_says(&["↔ marks a tile that could lie the other way round, and leave a 2 open."]);
    screen(game, "@").assert_says(&["Another placement: tile 4 (2-3)"]);
    assert_eq!(screen(game, "@").count('↔'), 0);
    screen(game, "@ 3-5").assert_says(&["To make room for 3-5, tile 4 (2-3) has to turn round"]);
    assert!(!screen(game, "@ 2-5").says("To make room"));
    screen(game, " 2-5").assert_says(&["To make room for 2-5, tile 4 (2-3) has to turn round"]);
    assert!(!screen(game, " 3-5").says("To make room"));
    // Five of its tiles could lie the other way round. The second sign is in the sentence.
    let long = screen(EIGHTEEN, "");
    assert_eq!(long.count('↔') + long.count('↕'), 2, "{}", long.text());
}

#[test]
fn the_rule_stands_under_the_table_with_what_its_numbers_mean() {
    for language in Language::ALL {
        let screen = Screen::of(App::fresh(language).press("{Tab}"), 80, 24);
        let [rule, legend] =
            [["Rule: Each tile must match an open end.", "are open ends."], ["Regel:", "Zahlen außen."]]
                [language as usize];
        assert!(
            screen.words_in(theme().faint).contains(rule)
                && screen.words_in(theme().accent).ends_with(legend)
        );
    }
}

#[test]
fn each_remark_begins_a_line_and_none_is_cut_off() {
    screen("6-6 6-3 6-2 2-3 2-5 3-4", "{Up}{Up}@").assert_shows(
        "
 or tile 5 (2-5) would have had no place.
 * Another placement: tile 4 (2-3) the other way round.
",
    );
    let rng = &mut Rng::with_seed(5);
    for round in 0..100 {
        let mut tiles = full_game(6, rng);
        tiles.truncate(rng.usize(4..14));
        tiles.push(Tile(rng.u128(..7), rng.u128(..7)));
        let mut app = App::holding(Kind::Dominoes, &written(&tiles));
        app.press([":en{Enter}", ":de{Enter}"][round % 2]).press(&"{Up}".repeat(rng.usize(..4)));
        for keys in ["", "@"] {
            let screen = Screen::of(app.press(keys), 80, 24);
            assert_eq!(screen.count('…'), 0, "{}", screen.text());
        }
    }
}

#[test]
fn the_tray_comes_when_asked_for_and_needs_no_colour() {
    let mut app = App::holding(Kind::Dominoes, "6-6 6-5");
    app.theme = ThemeName::Mono;
    assert_eq!(Screen::of(&mut app, 80, 24).count('•'), 0);
    let open = Screen::of(app.press("{C-u}"), 80, 24);
    open.assert_says(&["Double-6 set, 26 left", "4-4 •5-0", "Enter play"]);
    assert_eq!(open.count('•'), 1 + 11);
    assert_eq!(Screen::of(app.press("{Esc}"), 80, 24).count('•'), 0);
    screen("18-18", "{C-u}{Up}").assert_says(&["•18-17", "▲"]);
}

#[test]
fn the_form_is_the_largest_that_fits() {
    let small = screen(EIGHTEEN, "");
    assert_eq!(corners(&small).len(), 18, "{}", small.text());
    let with_tray = screen(EIGHTEEN, " 5-2 2-2{C-u}");
    assert_eq!(with_tray.count('[') + with_tray.count('┌'), 20, "{}", with_tray.text());
    let large = Screen::of(&mut App::holding(Kind::Dominoes, EIGHTEEN), 200, 50);
    let pips: usize = EIGHTEEN.split([' ', '-']).map(|number| number.parse::<usize>().unwrap()).sum();
    assert_eq!(large.count('●'), pips);
    let slide = Screen::of(&mut slide(EIGHTEEN, ""), 80, 24);
    assert!(!slide.scrolls() && corners(&slide).len() == 18, "{}", slide.text());
}

#[test]
fn a_table_larger_than_the_window_pans_to_each_edge_and_steps_past_one_do_not_pile_up() {
    let mut app = App::holding(Kind::Dominoes, EIGHTEEN);
    let mut memory = Memory::default();
    let mut after = |keys: &str| Screen::after(&mut memory, app.press(keys), 80, 24);
    let start = after(">");
    start.assert_says(&["There is more to see"]);
    for (key, back, arrow) in
        [("Left", "Right", '◀'), ("Right", "Left", '▶'), ("Up", "Down", '▲'), ("Down", "Up", '▼')]
    {
        // The line of text has arrows of its own, above the table.
        let shows = |screen: Screen| screen.text().lines().skip(7).any(|row| row.contains(arrow));
        after("{C-d}");
        assert!(!shows(after(&format!("{{{key}}}").repeat(60))));
        assert!(shows(after(&format!("{{{back}}}"))));
        after("{C-d}");
    }
    screen("6-6", "{C-d}").assert_says(&["Everything is in sight"]);
}

#[test]
fn past_a_double_eighteen_set_the_tree_is_an_outline() {
    let chain = |tiles: usize| (0..tiles).map(|nth| format!("{nth}-{} ", nth + 1)).collect::<String>();
    assert!(!screen(&chain(190), "").says("outline"));
    let outline = screen(&chain(191), "");
    outline.assert_says(&["outline", "[189|190] #190", "[190|191] 191 #191"]);
    assert!(outline.styled(theme().cursor).contains(&"[190|191]".into()));
}

/// Two games of one length differ in their numbers alone, which are taken off the screen.
#[test]
fn while_hidden_nothing_on_screen_depends_on_the_verdict() {
    let without_numbers = |app: &mut App, (width, height)| {
        let is_of_a_number = |c: char| "0123456●".contains(c) || ('▀'..='▟').contains(&c);
        let screen = Screen::of(app, width, height);
        (screen.text().replace(is_of_a_number, " "), Vec::from_iter(screen.0.content.iter().map(Cell::style)))
    };
    let rng = &mut Rng::with_seed(1);
    let mut illegal_games = 0;
    for round in 0..90 {
        let mut legal = full_game(6, rng);
        legal.truncate(rng.usize(2..=28));
        let mut other = legal.clone();
        other[rng.usize(..legal.len())] = Tile(rng.u128(..7), rng.u128(..7));
        illegal_games += usize::from(judge(&other).illegal.is_some());
        let keys = rng.choice(["", "{Up}", "{Home}", "!", "{C-u}", "{C-k}", "@", "{C-Down}", ">"]).unwrap();
        let [legal, other] = [legal, other].map(|tiles| {
            let game = written(&tiles);
            let size = SIZES[round % 3];
            [
                without_numbers(App::holding(Kind::Dominoes, &game).press("{C-u}{C-e}").press(keys), size),
                without_numbers(&mut slide(&game, "ask = true"), size),
                without_numbers(slide(&game, "ask = true").press("{Enter}").press(keys), size),
            ]
        });
        for (legal, other) in legal.iter().zip(&other) {
            assert!(legal == other, "{keys}\n{}{}", legal.0, other.0);
        }
    }
    assert!(illegal_games > 45, "{illegal_games}");
}

#[test]
fn a_hidden_game_is_its_tiles_in_pips_and_a_slide_draws_no_tile_twice() {
    for (width, height) in SIZES {
        let mut app = slide("12-12 12-1 3-12 3-1 1-2 3-3", "ask = true");
        let hidden = Screen::of(&mut app, width, height);
        assert_eq!((hidden.count('╭'), hidden.count('●')), (6, 65), "{}", hidden.text());
        assert!(hidden.says("Legal?") && !hidden.says("be laid") && !hidden.says("12-1"));
        assert_eq!(corners(&Screen::of(app.press("{PageDown}"), width, height)).len(), 6);
    }
    for (game, (width, height)) in [(&EIGHTEEN[..9 * 4], SIZES[0]), (EIGHTEEN, SIZES[1])] {
        let hidden = Screen::of(&mut slide(game, "ask = true"), width, height);
        assert!(hidden.says("Legal?") && hidden.count('●') > 60 && !hidden.scrolls(), "{}", hidden.text());
    }
    assert_eq!(screen("6-6 6-5 3-0 5-3 6-1", "{C-e}").count('╭'), 5);
}

#[test]
fn one_by_one_moves_only_the_asked_tile_and_one_that_turns_for_it() {
    for (width, height) in SIZES {
        for (game, asked, may_move) in [("6-6 6-3 6-2 2-3 2-5", 5, 2), ("1-1 1-2 1-3 1-4 1-5 1-6", 6, 0)] {
            let mut app = slide(game, "ask = true\none_by_one = true");
            let mut before = Screen::of(&mut app, width, height);
            for _ in 1..asked {
                assert!(!before.says("Legal"));
                let now = Screen::of(app.press("{PageDown}"), width, height);
                assert_eq!(moved(&before, &now), 0, "{}{}", before.text(), now.text());
                before = now;
            }
            before.assert_says(&[&format!("Can {} be laid?", &game[game.len() - 3..]), "Legal?"]);
            assert_eq!(before.count('╔') + before.count('↔') + before.count('!'), 0);
            let after = Screen::of(app.press("{PageDown}"), width, height);
            assert_eq!(corners(&after).len(), asked);
            assert!(moved(&before, &after) <= may_move, "{}{}", before.text(), after.text());
        }
    }
}

#[test]
fn going_on_shows_the_other_placement_and_moves_only_that_tile() {
    for (width, height) in SIZES {
        let mut app = slide("6-6 6-3 6-2 2-3", "then = 'turn'");
        let first = Screen::of(&mut app, width, height);
        let second = Screen::of(app.press("{PageDown}"), width, height);
        assert!(!first.says("round"));
        second.assert_says(&["2-3 can also lie the other way round."]);
        assert_eq!(moved(&first, &second), 1);
    }
}

#[test]
fn on_paper_there_is_only_the_table_with_the_illegal_tile() {
    let on_paper = |game| picture(&puzzle(Kind::Dominoes, game), &Words::new(Language::English));
    assert_eq!(
        format!("\n{}", on_paper("6-6 6-3 6-2 2-3 2-5 3-4")),
        "
             6
           ╭───╮
  ╭───┬───╮│ 6 │╭───┬───╮╔═══╤═══╗╔═══╤═══╗         ┏━━━┯━━━┓
2 │ 2 │ 6 ├┼───┼┤ 6 │ 3 ├╢ 3 │ 2 ╟╢ 2 │ 5 ║ 5     ! ┃ 3 │ 4 ┃
  ╰───┴───╯│ 6 │╰───┴───╯╚═══╧═══╝╚═══╧═══╝         ┗━━━┷━━━┛
           ╰───╯
             6
"
    );
    assert!(on_paper(EIGHTEEN).lines().all(|line| line.chars().count() <= 76));
}

#[test]
fn odd_games_survive_random_keys_in_the_editor_and_one_by_one() {
    let rng = &mut Rng::with_seed(2);
    let huge = format!("1-1 1-{0} 2-{0} 3-3", u128::MAX);
    for game in ["", "x", "6-6 6-x 5-4", "0-6 6-0 1-1 1-2", &huge, EIGHTEEN] {
        for mut app in [App::holding(Kind::Dominoes, game), slide(game, "ask = true\none_by_one = true")] {
            let mut memory = Memory::default();
            for _ in 0..60 {
                app.press(
                    rng.choice(["{PageDown}", "{PageUp}", "{Enter}", "{Esc}", "{C-e}", "{C-u}", ""]).unwrap(),
                );
                app.handle(random_event(rng));
                app.overlay = None;
                app.preferences.tab = Kind::Dominoes;
                app.refresh();
                let area = Rect::new(0, 0, rng.u16(40..170), rng.u16(12..44));
                let mut buffer = Buffer::empty(area);
                draw(&app, &mut memory, &mut buffer);
                let screen = Screen(buffer);
                let verdicts = ["✓ Legal", "✗ Illegal"].map(|verdict| screen.text().matches(verdict).count());
                assert!(
                    verdicts[0] + verdicts[1] <= usize::from(!app.answer().is_hidden()),
                    "{}",
                    screen.text()
                );
            }
        }
    }
}
