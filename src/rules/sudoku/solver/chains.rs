//! The third rung: suppose a candidate, follow singles, and reach a dead end.

use super::Candidate;
use super::position::Position;
use super::singles::{Need, Single};
use crate::rules::Cell;
use crate::rules::stop::Stop;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Chain {
    /// The candidate that is supposed to hold. It leads to the dead end, so the chain removes it.
    pub supposed: Candidate,
    /// Each link is a single once the supposed candidate and the earlier links are placed.
    pub links: Vec<Single>,
    pub dead_end: Need,
}

impl Chain {
    /// The candidates that the chain places, in order, starting with the supposed one.
    pub fn placements(&self) -> impl Iterator<Item = Candidate> {
        std::iter::once(self.supposed).chain(self.links.iter().map(|link| link.candidate))
    }
}

impl Position<'_> {
    /// The shortest chain or, if the search is stopped, the shortest so far. Of equally short chains, it
    /// takes the one whose supposed cell has the fewest candidates.
    pub fn shortest_chain(&self, stop: Stop) -> Option<Chain> {
        let mut suppositions = self.all_candidates();
        suppositions.sort_by_key(|&(cell, _)| self.values_of(cell).count_ones());
        let mut shortest: Option<Chain> = None;
        for supposed in suppositions.into_iter().take_while(|_| !stop()) {
            let to_beat = shortest.as_ref().map_or(usize::MAX, |chain| chain.links.len());
            if to_beat == 0 {
                break;
            }
            shortest = self.follow(supposed, to_beat).filter(|it| it.links.len() < to_beat).or(shortest);
        }
        shortest
    }

    /// Supposes a candidate, and places singles breadth first until a dead end shows. It gives up after
    /// `waves` waves: each adds at least one link, so more could not give a shorter chain.
    fn follow(&self, supposed: Candidate, waves: usize) -> Option<Chain> {
        let mut position = self.clone();
        let mut links = Vec::new();
        position.enter(supposed);
        for number in 1..=waves {
            let chains = position.dead_ends().map(|dead_end| self.trimmed(supposed, &links, dead_end));
            if let Some(chain) = chains.min_by_key(|chain| chain.links.len()) {
                return Some(chain);
            }
            if number == waves {
                break;
            }
            let mut wave = Vec::from_iter(position.singles());
            if wave.is_empty() {
                break;
            }
            // A cell can be a single for several reasons, so prefer the need that had the fewest ways: it
            // depends on the fewest earlier links.
            wave.sort_by_cached_key(|single| self.count_ways(single.need));
            for single in wave {
                if position.has(single.candidate) {
                    position.enter(single.candidate);
                    links.push(single);
                }
            }
        }
        None
    }

    /// Works back from the dead end, and keeps only the links that it rests on.
    fn trimmed(&self, supposed: Candidate, links: &[Single], dead_end: Need) -> Chain {
        let excludes = |placed, way| self.excludes(placed, way);
        // A link is needed if it is the first to rule out one of these.
        let mut ruled_out = self.ways(dead_end);
        let mut kept = Vec::new();
        for (nth, link) in links.iter().enumerate().rev() {
            let earlier = || links[..nth].iter().map(|link| link.candidate).chain([supposed]);
            let is_needed_for = |way| excludes(link.candidate, way) && !earlier().any(|it| excludes(it, way));
            if ruled_out.iter().any(|&way| is_needed_for(way)) {
                ruled_out.extend(self.ways(link.need).into_iter().filter(|&way| way != link.candidate));
                kept.push(*link);
            }
        }
        kept.reverse();
        Chain { supposed, links: kept, dead_end }
    }

    /// Strikes each candidate that some chain removes, without working out the chains. Says whether there was any.
    pub fn strike_by_chains(&mut self, stop: Stop) -> bool {
        let mut has_struck = false;
        for supposed in self.all_candidates().into_iter().take_while(|_| !stop()) {
            if self.has(supposed) && self.leads_to_dead_end(supposed) {
                self.strike(supposed);
                self.fill_singles();
                has_struck = true;
            }
        }
        has_struck
    }

    fn leads_to_dead_end(&self, supposed: Candidate) -> bool {
        let mut position = self.clone();
        position.enter(supposed);
        position.fill_singles().is_none()
    }

    /// Whether placing one candidate rules out another.
    fn excludes(&self, (cell, value): Candidate, (other_cell, other_value): Candidate) -> bool {
        if cell == other_cell {
            return value != other_value;
        }
        let units_of = |cell: Cell| self.units.of_cell[cell.index(self.board.side())];
        value == other_value && units_of(cell).iter().any(|unit| units_of(other_cell).contains(unit))
    }
}
