//! Frees an end by turning earlier tiles round: the augmenting path of a matching.
//!
//! A half that finds no free end can take one from a tile that covers the same number. That tile must then cover
//! its other number, where it may have to take an end in turn, until one of them finds a free end.

use std::collections::BinaryHeap;
use std::iter;

use foldhash::{HashMap, HashMapExt};

use super::{Game, Place};
use crate::rules::dominoes::ledger::{Entry, Half};

/// One turned tile more is worth going back this many tiles in the game. It is more than a table holds, so
/// the chains that people see are the shortest.
const TURN_COST: usize = 200;

/// A half that should cover an end.
#[derive(Clone, Copy)]
struct Step {
    half: Half,
    /// The step that would take the end which this half's tile covers now.
    taken_by: Option<usize>,
    /// How many tiles turn round on the way here.
    turns: usize,
}

/// Entries whose tiles could give up an end to a step. The last is tried first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Untried<'a> {
    /// Short chains come first, because they turn the fewest tiles. So do late tiles: free ends are mostly near
    /// the end of a game, and going by length alone would read all of a long game for every tile.
    priority: isize,
    step: usize,
    entries: &'a [Entry],
}

struct Search<'a> {
    game: &'a Game,
    steps: Vec<Step>,
    untried: BinaryHeap<Untried<'a>>,
    /// How many entries of each ledger have been queued, so that none is tried twice.
    queued: HashMap<usize, usize>,
}

/// The halves that have to cover an end so that one of `halves` can, in the order in which to lay them.
/// If there is no way, the tiles that stood in the way.
pub(super) fn chain(game: &Game, halves: &[Half]) -> Result<Vec<Half>, Vec<usize>> {
    let mut search = Search { game, steps: Vec::new(), untried: BinaryHeap::new(), queued: HashMap::new() };
    for &half in halves {
        if let Some(chain) = search.take(Step { half, taken_by: None, turns: 0 }) {
            return Ok(chain);
        }
    }
    let mut in_the_way = Vec::new();
    while let Some(Untried { entries: [earlier @ .., entry], step, .. }) = search.untried.pop() {
        search.queue(earlier, step);
        if game.covers(entry.half) {
            in_the_way.push(entry.half.tile());
        }
        if game.can_uncover(entry.half) {
            let turns = search.steps[step].turns + 1;
            if let Some(chain) =
                search.take(Step { half: entry.half.opposite(), taken_by: Some(step), turns })
            {
                return Ok(chain);
            }
        }
    }
    in_the_way.sort_unstable();
    Err(in_the_way)
}

impl<'a> Search<'a> {
    /// Returns the whole chain if the step finds a free end. Otherwise queues the entries that could free one.
    fn take(&mut self, step: Step) -> Option<Vec<Half>> {
        let Place { ledger, slot } = self.game.place(step.half);
        let queued = self.queued.entry(ledger).or_default();
        if slot < *queued {
            return None;
        }
        let ledger = &self.game.ledgers[ledger];
        let Some(shortfall) = ledger.shortfall(slot) else {
            let steps = iter::successors(Some(step), |step| Some(self.steps[step.taken_by?]));
            return Some(steps.map(|step| step.half).collect());
        };
        let entries = &ledger.entries[*queued..=shortfall];
        *queued = shortfall + 1;
        self.steps.push(step);
        self.queue(entries, self.steps.len() - 1);
        None
    }

    fn queue(&mut self, entries: &'a [Entry], step: usize) {
        if let Some(last) = entries.last() {
            let priority = last.half.tile() as isize - (TURN_COST * self.steps[step].turns) as isize;
            self.untried.push(Untried { priority, step, entries });
        }
    }
}
