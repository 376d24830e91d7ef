//! Quiz games with a double-six set. All are played in the same way, except that an illegal game has one
//! cheat.

use super::pitfalls::{end_with, is_same_tile};
use super::{Tiles, either_way};
use crate::rules::dice::Dice;

pub fn draft(holds: bool, length: usize, dice: &mut Dice) -> Option<Tiles> {
    let doubles = [dice.below(3), dice.below(2 * length)];
    let cheat = (!holds).then(|| dice.between(length - 3, length - 1));
    let cheats_by_a_copy = dice.one_in(5);
    // It takes many tiles with one number to use up a double. Legal games must look like that as often.
    let favourite = dice.below(7) as u32;
    let loyalty = if dice.one_in(if holds { 3 } else { 30 }) { 20 } else { 1 };

    let mut ends = vec![favourite; 2];
    let mut tiles = Tiles::with_capacity(length);
    for position in 0..length {
        let may_copy = cheat == Some(position) && cheats_by_a_copy;
        let joins_an_open_end = cheat != Some(position) || cheats_by_a_copy;
        let suits = |joint: &u32| ends.contains(joint) == joins_an_open_end;
        let is_loyal = position == 0 || !dice.one_in(loyalty);
        let preferred = [favourite, ends[ends.len() - 1]].into_iter().filter(|_| is_loyal);
        let joint = preferred.chain((0..10).map(|_| dice.pick(tiles.as_flattened()))).find(suits)?;
        let is_free = |a, b| a != b && (may_copy || !tiles.iter().any(|&it| is_same_tile(it, [a, b])));
        let other = if doubles.contains(&position) {
            joint
        } else if is_loyal && is_free(joint, favourite) {
            favourite
        } else {
            let suits = |&other: &u32| is_free(joint, other) && (!is_loyal || is_free(favourite, other));
            (0..20).map(|_| dice.below(7) as u32).find(suits)?
        };
        if let Some(end) = end_with(&ends, joint) {
            ends.swap_remove(end);
        }
        ends.extend(std::iter::repeat_n(other, if other == joint { 3 } else { 1 }));
        tiles.push(either_way([joint, other], dice));
    }
    (!is_telling(&tiles, holds) || dice.one_in(3)).then_some(tiles)
}

/// A double with all its ends covered makes five tiles with one number, and a sixth is often one too many.
/// This says whether that count gives the answer away. Most such games are thrown away, so that counting is
/// no short cut.
fn is_telling(tiles: &Tiles, holds: bool) -> bool {
    let showing = |number| tiles.iter().filter(|tile| tile.contains(&number)).count();
    (0..7).map(showing).max() == Some(if holds { 5 } else { 6 })
}
