//! The three rungs, as slow and obvious searches in a set of candidates.

use std::collections::BTreeSet;

use super::*;

pub type Candidates = BTreeSet<Candidate>;

#[derive(Clone)]
pub struct Paper {
    pub board: Board,
    pub left: Candidates,
}

impl Paper {
    pub fn new(board: &Board) -> Self {
        let all = board.blanks().flat_map(|cell| (1..=board.side() as u8).map(move |value| (cell, value)));
        Self { board: board.clone(), left: all.filter(|&(cell, value)| fits(board, cell, value)).collect() }
    }

    pub fn place(&mut self, (cell, value): Candidate) {
        assert!(self.left.contains(&(cell, value)));
        self.board.set(cell, value);
        let shape = self.board.shape();
        self.left.retain(|&(other, held)| {
            other != cell && !(held == value && shared(shape, cell, other).contains(&true))
        });
    }

    fn within(&self, unit: Unit) -> impl Iterator<Item = Candidate> {
        let cells = self.board.shape().cells_of(unit);
        cells.flat_map(|cell| self.left.range((cell, 0)..(cell, u8::MAX)).copied())
    }

    pub fn ways(&self, need: Need) -> Vec<Candidate> {
        match need {
            Need::ValueFor(cell) => self.left.range((cell, 0)..(cell, u8::MAX)).copied().collect(),
            Need::PlaceFor(value, unit) => self.within(unit).filter(|it| it.1 == value).collect(),
        }
    }

    /// The needs that are not met yet.
    pub fn needs(&self) -> Vec<Need> {
        let mut needs = Vec::from_iter(self.board.blanks().map(Need::ValueFor));
        let shape = self.board.shape();
        for unit in shape.units() {
            let lacks = |&value: &u8| shape.cells_of(unit).all(|cell| self.board.get(cell) != value);
            needs.extend((1..=shape.side() as u8).filter(lacks).map(|value| Need::PlaceFor(value, unit)));
        }
        needs
    }

    pub fn has_single(&self) -> bool {
        self.needs().into_iter().any(|need| self.ways(need).len() == 1)
    }

    /// Every pattern that removes something.
    pub fn patterns(&self) -> Vec<Pattern> {
        let shape = self.board.shape();
        let mut all = Vec::new();
        let values = || 1..=shape.side() as u8;
        for unit in shape.units() {
            let inside = Vec::from_iter(self.within(unit));
            let places = |value| Vec::from_iter(inside.iter().filter(|it| it.1 == value).map(|it| it.0));
            let mut add =
                |kind, cells, values, removes| all.push(Pattern { kind, unit, cells, values, removes });
            for (value, cells) in values().map(|value| (value, places(value))).filter(|it| !it.1.is_empty()) {
                let holds_all = |other: &Unit| cells.iter().all(|&cell| shape.units_of(cell).contains(other));
                for other in shape.units().filter(holds_all) {
                    let removes = self.within(other).filter(|it| it.1 == value && !cells.contains(&it.0));
                    add(PatternKind::Locked(other), cells.clone(), vec![value], Vec::from_iter(removes));
                }
            }
            for pair in values().flat_map(|second| (1..second).map(move |first| vec![first, second])) {
                let holds_pair =
                    |&cell: &Cell| self.ways(Need::ValueFor(cell)).iter().map(|it| &it.1).eq(&pair);
                let cells = Vec::from_iter(shape.cells_of(unit).filter(holds_pair));
                if cells.len() == 2 {
                    let removes = inside.iter().filter(|it| pair.contains(&it.1) && !cells.contains(&it.0));
                    add(PatternKind::NakedPair, cells.clone(), pair.clone(), removes.copied().collect());
                }
                let cells = places(pair[0]);
                if cells.len() == 2 && cells == places(pair[1]) {
                    let removes = inside.iter().filter(|it| !pair.contains(&it.1) && cells.contains(&it.0));
                    add(PatternKind::HiddenPair, cells.clone(), pair.clone(), removes.copied().collect());
                }
            }
        }
        all.retain(|pattern| !pattern.removes.is_empty());
        all
    }

    pub fn is_chain(&self, chain: &Chain) -> bool {
        let mut paper = self.clone();
        paper.place(chain.supposed);
        for link in &chain.links {
            if paper.ways(link.need) != [link.candidate] {
                return false;
            }
            paper.place(link.candidate);
        }
        paper.needs().contains(&chain.dead_end) && paper.ways(chain.dead_end).is_empty()
    }

    pub fn has_chain(&self) -> bool {
        self.left.iter().any(|&supposed| {
            let mut paper = self.clone();
            let mut next = vec![supposed];
            while let [single] = next[..] {
                paper.place(single);
                let all_ways = paper.needs().into_iter().map(|need| paper.ways(need));
                let Some(fewest) = all_ways.min_by_key(Vec::len) else { return false };
                next = fewest;
            }
            next.is_empty()
        })
    }

    /// Checks that the step is what it claims to be, and that no lower rung helps. Returns its rung.
    #[track_caller]
    pub fn assert_next(&self, step: &SolvingStep) -> Level {
        if let SolvingStep::Single(single) = step {
            assert_eq!(self.ways(single.need), [single.candidate]);
            return Level::Easy;
        }
        assert!(!self.has_single(), "{step:?}");
        if let SolvingStep::Pattern(pattern) = step {
            assert!(self.patterns().contains(pattern), "{step:?}");
            return Level::Medium;
        }
        assert_eq!(self.patterns(), []);
        if let SolvingStep::Chain(chain) = step {
            assert!(self.is_chain(chain), "{step:?}");
            return Level::Hard;
        }
        assert!(!self.has_chain());
        Level::Extreme
    }
}
