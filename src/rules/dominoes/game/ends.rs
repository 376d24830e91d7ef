//! The open ends of a game: which tile lies on which, and which numbers can be open.

use super::{Game, LedgerPlace, ends_shown};
use crate::rules::dominoes::Join;
use crate::rules::dominoes::ledger::Half;

impl Game {
    /// Puts each tile on the newest end that shows the number it covers.
    pub fn placement(&self) -> Vec<Option<Join>> {
        let mut placement = vec![None; self.len()];
        // The tiles that show the ledger's number, once for each open end, the newest last.
        let mut open = Vec::new();
        for ledger in &self.ledgers {
            open.clear();
            for entry in &ledger.entries {
                let tile = entry.half.tile();
                if self.covers(entry.half) {
                    placement[tile] = open.pop().map(|on| Join { on, by: ledger.number });
                } else {
                    let ends = ends_shown(entry.half, self.is_double(tile));
                    open.extend((0..ends).map(|_| tile));
                }
            }
        }
        placement
    }

    fn is_double(&self, tile: usize) -> bool {
        let [first, second] = Half::both(tile).map(|half| self.place(half).ledger);
        first == second
    }

    /// Every number that is open in some placement, by one search backwards from the free ends.
    ///
    /// A tile whose other half could cover a free end can turn round. That opens the number which it covers now,
    /// and so frees an end for further tiles.
    pub fn can_open(&self) -> Vec<u128> {
        let mut is_open: Vec<_> = self.ledgers.iter().map(|ledger| ledger.open_ends() > 0).collect();
        // In each ledger, the halves from this slot on are known to have a free end.
        let mut free_from: Vec<_> = self.ledgers.iter().map(|ledger| ledger.entries.len()).collect();
        // Places in a ledger where no total, there or later, can fall short. At first, these are the ends of
        // the ledgers.
        let mut to_visit: Vec<_> =
            free_from.iter().enumerate().map(|(ledger, &slot)| LedgerPlace { ledger, slot }).collect();
        while let Some(LedgerPlace { ledger, slot }) = to_visit.pop() {
            if slot > free_from[ledger] {
                continue;
            }
            let from = self.ledgers[ledger].spare_from(slot);
            for entry in &self.ledgers[ledger].entries[from..free_from[ledger]] {
                if self.can_uncover(entry.half.opposite()) {
                    let freed = self.place(entry.half.opposite());
                    is_open[freed.ledger] = true;
                    to_visit.push(freed);
                }
            }
            free_from[ledger] = from;
        }
        let open = self.ledgers.iter().zip(is_open).filter(|&(_, is_open)| is_open);
        let mut numbers: Vec<_> = open.map(|(ledger, _)| ledger.number).collect();
        numbers.sort_unstable();
        numbers
    }
}
