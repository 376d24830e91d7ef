//! What must hold for every table, checked on its rectangles alone.

use fastrand::Rng;

use super::fit::{Growth, Layouts, Request, Tableau};
use super::form::{Heading, TileFace, TileForm};
use super::layout::Layout;
use super::table::{End, Laid, Table};
use crate::rules::dominoes::oracle::{cover, full_game, lead};
use crate::rules::dominoes::{Game, Tile, highest_number};
use crate::view::region::Region;

fn lay_out(game: &[Tile], form: TileForm, bounds: Option<Region>) -> Vec<Table> {
    Layout::new(form, bounds).tables(game).cloned().collect()
}

fn touch(a: Region, b: Region) -> bool {
    !a.overlaps(b) && (a.grown(1, 0).overlaps(b) || a.grown(0, 1).overlaps(b))
}

/// Where each of a tile's numbers is drawn, without the line between them.
fn halves(laid: &Laid) -> [(u128, Region); 2] {
    let whole = laid.region;
    let along = Laid::length_heading(laid.tile, laid.heading);
    let half = if along.is_level() {
        Region { width: whole.width / 2, ..whole }
    } else {
        Region { height: whole.height / 2, ..whole }
    };
    let other = Region { x: whole.right() - half.width, y: whole.bottom() - half.height, ..half };
    let [first, second] =
        if matches!(along, Heading::East | Heading::South) { [half, other] } else { [other, half] };
    [(laid.tile.0, first), (laid.tile.1, second)]
}

fn assert_sound(table: &Table, game: &[Tile]) {
    let tiles: Vec<_> = table.tiles.iter().map(|laid| laid.unwrap()).collect();
    let mut ends = lead(game[0]);
    for (position, laid) in tiles.iter().enumerate() {
        assert_eq!(lead(laid.tile), lead(game[position]));
        assert!(table.bounds.is_none_or(|bounds| bounds.union(laid.region) == bounds));
        assert_eq!(
            laid.region.height == table.form.size(Heading::East).1,
            laid.heading.is_level() != laid.tile.is_double()
        );
        let (across, down) = table.form.gap;
        let is_near = |&other: &usize| tiles[other].region.grown(across, down).overlaps(laid.region);
        let parent = laid.on.map(|(on, _)| on);
        assert!((0..position).filter(is_near).all(|it| Some(it) == parent), "tile {position} of {game:?}");
        if let Some(parent) = parent {
            assert!(touch(tiles[parent].region, laid.region));
            let link = table.link(laid).unwrap();
            assert!(
                link.from.overlaps(tiles[parent].region)
                    && link.to.overlaps(laid.region)
                    && touch(link.from, link.to)
            );
            // No link begins in a corner of a frame.
            let is_on_a_side = |cell: Region, tile: Region| {
                cell.overlaps(tile.grown(-1, 0)) || cell.overlaps(tile.grown(0, -1))
            };
            let is_framed = table.form.face > TileFace::Compact;
            assert!(
                !is_framed
                    || is_on_a_side(link.from, tiles[parent].region) && is_on_a_side(link.to, laid.region)
            );
            for (theirs, their_half) in halves(&tiles[parent]) {
                let mut meeting = halves(laid).into_iter().filter(|&(_, half)| touch(half, their_half));
                assert!(meeting.all(|(ours, _)| ours == theirs), "tile {position} of {game:?}");
            }
            ends = cover(&ends, laid.tile, laid.tile.0).unwrap();
            if position == 1 && game[0].is_double() {
                assert_eq!(laid.heading.is_level(), tiles[0].heading.is_level(), "{game:?}");
            }
        }
    }
    let mut labelled = Vec::new();
    for (laid, side) in
        tiles.iter().flat_map(|laid| laid.sides(|end| end == End::Open).map(move |side| (laid, side)))
    {
        assert_eq!(
            tiles.iter().find(|other| other.region.overlaps(laid.label(side, table.form))),
            None,
            "{laid:?}"
        );
        labelled.push(laid.number(side));
    }
    labelled.sort_unstable();
    assert_eq!(labelled, ends);
}

#[test]
fn no_tiles_overlap_and_each_is_linked_to_its_parent_with_matching_numbers() {
    let rng = &mut Rng::with_seed(1);
    let mut checked = 0;
    for highest in [[6; 60].as_slice(), &[12; 8], &[18; 2]].concat() {
        let game = full_game(highest, rng);
        let form = rng.choice(TileForm::all(highest)).unwrap();
        for table in lay_out(&game, form, rng.choice([None, Some(Region::new(0, 0, 200, 40))]).unwrap()) {
            assert_sound(&table, &game);
            checked += 1;
        }
    }
    assert!(checked > 1500, "{checked}");
}

fn request(tiles: &[Tile], game: &Game, beside: Option<Tile>, bounds: Region) -> Request {
    let shown = Tableau { laid: game.as_laid(tiles), beside };
    let growth = Growth::Expected;
    let forms = TileForm::all(highest_number(tiles));
    Request { game: tiles.to_vec(), growth, shown, foreseen: Vec::new(), forms, bounds, zoom: 0 }
}

#[test]
fn every_double_six_game_is_whole_in_the_table_of_an_80_by_24_window_in_each_placement() {
    let rng = &mut Rng::with_seed(2);
    let bounds = Region::new(0, 0, 80, 16);
    for _ in 0..100 {
        let tiles = full_game(6, rng);
        let mut layouts = Layouts::default();
        let mut game = Game::lay(&tiles);
        assert_eq!(
            layouts.picture(request(&tiles, &game, None, bounds)).0.unwrap().table.bounds,
            Some(bounds)
        );
        (0..tiles.len()).rev().find(|&position| game.turn(position).is_some());
        assert_sound(&layouts.picture(request(&tiles, &game, None, bounds)).0.unwrap().table, &tiles);
    }
}

#[test]
fn a_tile_beside_the_table_is_inside_the_bounds_and_touches_nothing() {
    let rng = &mut Rng::with_seed(5);
    let bounds = Region::new(0, 0, 106, 16);
    for _ in 0..100 {
        let mut tiles = full_game(6, rng);
        let mut layouts = Layouts::default();
        tiles.truncate(rng.usize(1..12));
        let picture =
            layouts.picture(request(&tiles, &Game::lay(&tiles), Some(Tile(3, 4)), bounds)).0.unwrap();
        let table = &picture.table;
        let loose = picture.loose.unwrap();
        assert_eq!(bounds.union(loose), bounds);
        let mut regions = table.laid().flat_map(|(_, laid)| laid.footprint(table.form));
        assert!(regions.all(|(region, _)| !region.grown(3, 1).overlaps(loose)), "{tiles:?}");
    }
}

#[test]
fn a_replay_moves_no_tile_until_one_turns_even_where_the_room_ran_out() {
    let rng = &mut Rng::with_seed(6);
    let form = TileForm::all(1)[1];
    let bounds = Some(Region::new(0, 0, 110, 24));
    let mut spared = 0;
    for game in (0..20).map(|_| full_game(6, rng)) {
        let mut layout = Layout::new(form, bounds);
        let grown = lay_out(&game, form, bounds);
        for count in (1..game.len()).filter(|_| grown.len() == game.len()) {
            let [before, after] =
                [count, count + 1].map(|count| layout.replayed(&game, count).unwrap().clone());
            assert_sound(&before, &game);
            if Game::lay(&game[..count]).play(game[count]) == Ok(Vec::new()) {
                assert!(before.laid().zip(after.laid()).all(|((_, old), (_, new))| old.region == new.region));
                spared += usize::from(!grown[count - 1].agrees_with(&grown[count]));
            }
        }
    }
    assert!(spared > 20, "{spared}");
}

#[test]
fn a_tile_that_has_room_moves_no_other() {
    let rng = &mut Rng::with_seed(3);
    let mut calm = 0;
    for game in (0..50).map(|_| full_game(6, rng)) {
        let form = TileForm::all(1)[1];
        let tables = lay_out(&game, form, None);
        assert_eq!(lay_out(&game[..5], form, None)[4].tiles, tables[4].tiles);
        for (before, after) in tables.iter().zip(&tables[1..]) {
            let new = after.tiles.last().unwrap().unwrap().tile;
            let has_room = before.laid().any(|(on, parent)| {
                let matching =
                    parent.sides(|end| end == End::Open).filter(|&side| parent.number(side) == new.0);
                matching
                    .flat_map(|side| before.ways(new, on, parent, side))
                    .any(|way| before.in_the_way(&way).count() == 0)
            });
            let pairs = || before.laid().zip(after.laid()).map(|((_, old), (_, new))| (old, new));
            if has_room && pairs().all(|(old, new)| old.tile == new.tile) {
                assert!(pairs().all(|(old, new)| old.region == new.region));
                calm += 1;
            }
        }
    }
    assert!(calm > 900, "{calm}");
}

#[test]
fn a_table_that_reaches_its_edge_shifts_and_keeps_its_shape() {
    let chain: Vec<_> = (0..6).map(|number| Tile(number, number + 1)).collect();
    let tables = lay_out(&chain, TileForm::all(1)[1], Some(Region::new(0, 0, 62, 3)));
    let starts: Vec<_> = tables[5].laid().map(|(_, laid)| laid.region.x).collect();
    assert_eq!(starts, [4, 13, 22, 31, 40, 49]);
}

#[test]
fn a_table_depends_on_the_game_alone_and_not_on_the_edits_that_led_to_it() {
    let rng = &mut Rng::with_seed(4);
    let form = TileForm::all(1)[1];
    let bounds = Some(Region::new(0, 0, 80, 20));
    let mut edited = Layout::new(form, bounds);
    for game in (0..30).map(|_| full_game(6, rng)) {
        for length in [5, 28, 27, 12, 20].map(|length| game.len().min(length)) {
            let fresh = lay_out(&game[..length], form, bounds);
            assert!(edited.tables(&game[..length]).map(|it| &it.tiles).eq(fresh.iter().map(|it| &it.tiles)));
        }
    }
}
