//! Frees an end by turning earlier tiles round: the augmenting path of a matching.
//!
//! A half that finds no free end can take one from a tile that covers the same number. That tile must then cover
//! its other number, where it may have to take an end in turn, until one of them finds a free end.

use std::collections::BinaryHeap;
use std::iter;

use foldhash::{HashMap, HashMapExt};

use super::{Game, LedgerPlace};
use crate::rules::dominoes::ledger::{Entry, Half};

/// In the search's order, turning one more tile costs as much as going back this many tiles in the game. That
/// is more than `TABLE_TILES`, so the chains that people see are the shortest.
const TURN_COST: usize = 200;

/// A half that should cover an end.
#[derive(Clone, Copy)]
struct Claim {
    half: Half,
    /// The claim that would take the end which this half's tile covers now.
    taken_by: Option<usize>,
    /// How many tiles turn round on the way here.
    turns: usize,
}

/// Entries whose tiles could give up an end to a claim. The last is tried first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Untried<'a> {
    /// Higher for short chains, because they turn the fewest tiles. Also higher for late tiles: free ends are
    /// mostly near the end of a game, and going by length alone would read all of a long game for every tile.
    priority: isize,
    claim: usize,
    entries: &'a [Entry],
}

struct Search<'a> {
    game: &'a Game,
    claims: Vec<Claim>,
    untried: BinaryHeap<Untried<'a>>,
    /// How many entries of each ledger have been queued, so that none is tried twice.
    queued: HashMap<usize, usize>,
}

/// The halves that have to cover an end so that one of `halves` can, in the order in which to lay them.
/// If there is no such chain, the error has the tiles that stood in the way.
pub(super) fn chain(game: &Game, halves: &[Half]) -> Result<Vec<Half>, Vec<usize>> {
    let mut search = Search { game, claims: Vec::new(), untried: BinaryHeap::new(), queued: HashMap::new() };
    for &half in halves {
        if let Some(chain) = search.take(Claim { half, taken_by: None, turns: 0 }) {
            return Ok(chain);
        }
    }
    let mut in_the_way = Vec::new();
    while let Some(Untried { entries: [earlier @ .., entry], claim, .. }) = search.untried.pop() {
        search.queue(earlier, claim);
        if game.covers(entry.half) {
            in_the_way.push(entry.half.tile());
        }
        if game.can_uncover(entry.half) {
            let turns = search.claims[claim].turns + 1;
            if let Some(chain) =
                search.take(Claim { half: entry.half.opposite(), taken_by: Some(claim), turns })
            {
                return Ok(chain);
            }
        }
    }
    in_the_way.sort_unstable();
    Err(in_the_way)
}

impl<'a> Search<'a> {
    /// Returns the whole chain if the claim finds a free end. Otherwise queues the entries that could free one.
    fn take(&mut self, claim: Claim) -> Option<Vec<Half>> {
        let LedgerPlace { ledger, slot } = self.game.place(claim.half);
        let queued = self.queued.entry(ledger).or_default();
        if slot < *queued {
            return None;
        }
        let ledger = &self.game.ledgers[ledger];
        let Some(shortfall) = ledger.shortfall(slot) else {
            let claims = iter::successors(Some(claim), |claim| Some(self.claims[claim.taken_by?]));
            return Some(claims.map(|claim| claim.half).collect());
        };
        let entries = &ledger.entries[*queued..=shortfall];
        *queued = shortfall + 1;
        self.claims.push(claim);
        self.queue(entries, self.claims.len() - 1);
        None
    }

    fn queue(&mut self, entries: &'a [Entry], claim: usize) {
        if let Some(last) = entries.last() {
            let priority = last.half.tile() as isize - (TURN_COST * self.claims[claim].turns) as isize;
            self.untried.push(Untried { priority, claim, entries });
        }
    }
}
