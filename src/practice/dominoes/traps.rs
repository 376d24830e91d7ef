//! For each pitfall, a sentence on how a quiz's game leads into it. A slide marks the tiles that it names.

use super::{Tiles, tile};
use crate::rules::dominoes::{Illegal, Join, Reason, Tile, judge, turns};
use crate::wording::{Words, say};

struct TriedGame {
    tiles: Vec<Tile>,
    placement: Vec<Option<Join>>,
    illegal: Option<Illegal>,
}

impl TriedGame {
    fn new(tiles: &Tiles) -> Self {
        let tiles: Vec<_> = tiles.iter().copied().map(tile).collect();
        let verdict = judge(&tiles);
        Self { tiles, placement: verdict.placement, illegal: verdict.illegal }
    }

    fn name(&self, position: usize) -> String {
        self.tiles[position].to_string()
    }

    fn names(&self, positions: &[usize], words: &Words) -> String {
        words.list(positions.iter().map(|&position| self.name(position)), positions.len())
    }

    /// Each tile after the lead, and where it lies.
    fn joins(&self) -> impl Iterator<Item = (usize, Join)> {
        self.placement.iter().enumerate().filter_map(|(position, join)| Some((position, (*join)?)))
    }

    /// Each double that has been laid, and the tiles that were then laid on it.
    fn doubles(&self) -> impl Iterator<Item = (usize, Vec<usize>)> {
        let arms = |double| self.joins().filter(|(_, join)| join.on == double).map(|(at, _)| at).collect();
        (0..self.placement.len()).filter(|&at| self.tiles[at].is_double()).map(move |at| (at, arms(at)))
    }

    fn full_double(&self) -> Option<(usize, Vec<usize>)> {
        self.doubles().find(|(double, arms)| arms.len() == if *double == 0 { 4 } else { 3 })
    }
}

pub fn duplicates(tiles: &Tiles, words: &Words) -> Option<String> {
    let game = TriedGame::new(tiles);
    Some(say!(words, "trap-duplicates", tile = game.name(game.illegal.as_ref()?.position)))
}

pub fn turned_copy(tiles: &Tiles, words: &Words) -> Option<String> {
    let game = TriedGame::new(tiles);
    let Illegal { position, reason: Reason::Duplicate { earlier }, .. } = game.illegal.clone()? else {
        return None;
    };
    Some(say!(words, "trap-turned-copy", tile = game.name(position), earlier = game.name(earlier)))
}

pub fn ends_never_close(tiles: &Tiles, words: &Words) -> Option<String> {
    let game = TriedGame::new(tiles);
    let Illegal { position, reason: Reason::Covered, covering, .. } = game.illegal.as_ref()? else {
        return None;
    };
    let tile = game.name(*position);
    let count = covering.len();
    let others = game.names(covering, words);
    Some(say!(words, "trap-ends-never-close", tile = tile, count = count, others = others))
}

pub fn too_many_ends(tiles: &Tiles, words: &Words) -> Option<String> {
    let game = TriedGame::new(tiles);
    let tile = game.illegal.as_ref()?.position;
    let (double, _) = game.full_double()?;
    let sentence = say!(words, "trap-too-many-ends", tile = game.name(tile), double = game.name(double));
    (double > 0 && tiles[tile].contains(&tiles[double][0])).then_some(sentence)
}

pub fn both_ways(tiles: &Tiles, words: &Words) -> Option<String> {
    let game = TriedGame::new(tiles);
    let Illegal { position, reason: Reason::Needed { holder, stranded, .. }, .. } = game.illegal.clone()?
    else {
        return None;
    };
    let [tile, holder, stranded] = [position, holder, stranded].map(|it| game.name(it));
    Some(say!(words, "trap-both-ways", tile = tile, holder = holder, stranded = stranded))
}

pub fn last_tile_only(tiles: &Tiles, words: &Words) -> Option<String> {
    let game = TriedGame::new(tiles);
    let is_stranger = |position: usize| tiles[position].iter().all(|it| !tiles[position - 1].contains(it));
    let (position, join) = game.joins().find(|&(position, _)| is_stranger(position))?;
    Some(say!(words, "trap-last-tile-only", tile = game.name(position), on = game.name(join.on)))
}

pub fn as_written(tiles: &Tiles, words: &Words) -> Option<String> {
    let game = TriedGame::new(tiles);
    let (position, join) = game.joins().find(|(position, join)| join.by != game.tiles[*position].0)?;
    Some(say!(words, "trap-as-written", tile = game.name(position), number = join.by.to_string()))
}

pub fn only_first_double(tiles: &Tiles, words: &Words) -> Option<String> {
    let game = TriedGame::new(tiles);
    let (double, arms) = game.doubles().skip(1).find(|(_, arms)| arms.len() > 1)?;
    Some(say!(words, "trap-only-first-double", double = game.name(double), arms = game.names(&arms, words)))
}

pub fn too_few_ends(tiles: &Tiles, words: &Words) -> Option<String> {
    let game = TriedGame::new(tiles);
    let (double, arms) = game.full_double()?;
    Some(say!(words, "trap-too-few-ends", double = game.name(double), arms = game.names(&arms, words)))
}

pub fn first_fit(tiles: &Tiles, words: &Words) -> Option<String> {
    let game = TriedGame::new(tiles);
    let (position, turned) = turns(&game.tiles).pop()?;
    let [holder] = turned[..] else { return None };
    Some(say!(words, "trap-first-fit", tile = game.name(position), holder = game.name(holder)))
}
