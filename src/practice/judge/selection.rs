//! The part of the judge's puzzles that fits into a standalone starter.

use super::suite::{Sort, Suite};
use crate::practice::Practice;
use crate::rules::dice::Dice;

/// For each sort of puzzle, a number n: of every n puzzles in a row, one is kept.
pub struct Thinning {
    pub small_true: usize,
    pub small_false: usize,
    pub larger: usize,
}

/// The puzzles for a standalone starter. The smallest come first, so that the first failure is the one to
/// show.
pub(in crate::practice) fn selection<P: Practice>() -> Vec<P::Case> {
    let dice = &mut Dice::new(0);
    let mut chosen = Vec::new();
    for group in Suite::new::<P>().groups {
        let strides = match group.sort {
            Sort::Opening | Sort::NearMisses => [1, 1],
            Sort::Small => [P::THINNING.small_true, P::THINNING.small_false],
            Sort::Larger => [P::THINNING.larger; 2],
            Sort::Demanding => continue,
        };
        // Choosing only among neighbours with the same answer keeps the spread, for mistakes that nobody has listed.
        let (true_ones, false_ones): (Vec<_>, Vec<_>) = group.cases.into_iter().partition(P::answer);
        for neighbours in true_ones.chunks(strides[0]).chain(false_ones.chunks(strides[1])) {
            chosen.extend(dice.shuffled(neighbours.to_vec()).into_iter().max_by_key(validators_exposed::<P>));
        }
    }
    chosen.sort_by_key(P::size);
    chosen
}

fn validators_exposed<P: Practice>(case: &P::Case) -> usize {
    let right = P::answer(case);
    P::PITFALLS.iter().flat_map(|pitfall| pitfall.ways).filter(|way| way(case) != right).count()
}
