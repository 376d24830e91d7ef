use super::{Screen, theme};
use crate::app::App;
use crate::kinds::Kind;

const EIGHTEEN: &str = "5-5 5-4 5-0 0-6 6-6 6-4 6-2 2-1 6-3 5-1 1-1 1-6 4-1 1-0 0-0 2-0 3-0 0-4";

fn screen(game: &str, keys: &str) -> Screen {
    let mut app = App::holding(Kind::Dominoes, game);
    app.press(keys);
    Screen::of(&mut app, 80, 24)
}

#[test]
fn the_illegal_tile_lies_beside_the_table_with_its_causes_marked() {
    let screen = screen("6-6 6-3 6-2 2-3 2-5 3-4 4-4", "{Up}");
    screen.assert_shows(
        "
 6-6  6-3  6-2 *2-3**2-5*!3-4! 4-4

             5
         ╔═══════╗
         ║ ●   ● ║                     6
         ║   ●   ║                 ╭───────╮
         ║ ●   ● ║                 │ ●   ● │
         ╟───────╢╭───────┬───────╮│ ●   ● │╭───────┬───────╮╔═══════╗
         ║     ● ║│     ● │ ● ● ● ││ ●   ● ││ ● ● ● │     ● │║     ● ║
         ║       ║│       │       │├───────┤│       │   ●   │║   ●   ║
         ║ ●     ║│ ●     │ ● ● ● ││ ●   ● ││ ● ● ● │ ●     │║ ●     ║
         ╚═══════╝╰───────┴───────╯│ ●   ● │╰───────┴───────╯╟───────╢
                                   │ ●   ● │                 ║     ● ║
                                   ╰───────╯                 ║       ║
                                       6                     ║ ●     ║
                                                             ╚═══════╝
                                                                 2
 ┏━━━┯━━━┓  ✗ Illegal at tile 6: no 3 or 4 can be open. Tile 4 (2-3) has to
 ┃ 3 │ 4 ┃  cover the 3, or tile 5 (2-5) would have had no place.
 ┗━━━┷━━━┛  The next tile can go on: 2, 5 and 6.",
    );
    assert_eq!(screen.styled(theme().conflict), ["!3-4!", "✗ Illegal", " 3 ", " 4 "]);
    assert_eq!(screen.styled(theme().cause)[0], "*2-3**2-5*");
    assert_eq!(screen.styled(theme().faint)[0], "4-4");
}

#[test]
fn each_kind_of_illegal_tile_has_its_reason() {
    for (game, reason) in [
        ("0-6 6-0", "6-0 was already played as tile 1"),
        ("6-6 6-5 3-0 5-3", "no 3 or 0 is in play yet"),
        ("1-1 1-2 1-3 1-4 1-5 1-6", "covered, by tiles 2 (1-2), 3 (1-3), 4 (1-4) and 5 (1-5)"),
        (
            "12-12 12-1 3-12 3-1 1-2 3-3",
            "Tile 4 (3-1) has to cover the 3, or tile 5 (1-2) would have had no place",
        ),
    ] {
        screen(game, "").assert_says(&["✗ Illegal", reason]);
    }
}

#[test]
fn a_half_typed_tile_is_pending_and_other_text_is_marked() {
    let pending = screen("6-6 6-5", " 5-");
    pending.assert_says(&["✓ Legal", "Tile 3 is half typed", "can go on: 5 and 6"]);
    assert!(pending.styled(theme().bad).is_empty());
    assert_eq!(screen("6-6 6-5", " 5-x").styled(theme().bad)[0], "?5-x?");
    screen("", "").assert_says(&["Type the first tile"]);
}

#[test]
fn up_replays_the_game_and_the_tile_at_the_cursor_stands_out_in_both_places() {
    let (whole, earlier) = (screen("6-6 6-5 5-3", ""), screen("6-6 6-5 5-3", "{Up}"));
    earlier.assert_says(&["After tile 2 of 3"]);
    assert_eq!([whole.count('●'), earlier.count('●')], [31, 23]);
    assert_eq!(earlier.styled(theme().pointer())[0], "6-5");
    assert_eq!(earlier.styled(theme().pointer()).concat().matches('●').count(), 11);
}

#[test]
fn a_tile_that_could_turn_is_marked_shown_turned_and_said_to_move() {
    let game = "6-6 6-3 6-2 2-3";
    screen(game, "").assert_says(&["↔ marks tile 4 (2-3), which could lie the other way round"]);
    let open_ends = |keys| {
        screen(game, keys)
            .styled(theme().pointer())
            .into_iter()
            .filter(|it| ["2", "3"].contains(&it.as_str()))
            .collect::<String>()
    };
    assert_eq!([open_ends(""), open_ends("{C-t}")], ["33", "22"]);
    screen(game, " 2-5").assert_says(&["To make room for 2-5, tile 4 (2-3) has to turn round"]);
    assert!(!screen(game, " 3-5").says("To make room"));
}

#[test]
fn the_form_is_the_largest_that_fits() {
    let compact = screen(EIGHTEEN, "");
    assert!(!compact.scrolls() && compact.count('[') + compact.count('┌') == 18, "{}", compact.text());
    let large = Screen::of(&mut App::holding(Kind::Dominoes, EIGHTEEN), 160, 40);
    let pips: usize = EIGHTEEN.split([' ', '-']).map(|number| number.parse::<usize>().unwrap()).sum();
    assert_eq!(large.count('●'), pips);
    assert!(screen(EIGHTEEN, ">>").scrolls());
}

#[test]
fn past_a_double_eighteen_set_the_tree_is_an_outline() {
    let chain = |tiles: usize| (0..tiles).map(|nth| format!("{nth}-{} ", nth + 1)).collect::<String>();
    assert!(!screen(&chain(190), "").says("outline"));
    let outline = screen(&chain(191), "");
    outline.assert_says(&["outline", "[189|190] #190"]);
    assert!(outline.styled(theme().cursor).contains(&"[190|191]".into()));
}
