//! The Five Up verdict, through the public function.

use anyhow::{Result, ensure};
use fastrand::Rng;
use rulebench::rules::dominoes::judge;

use crate::oracle::{every_placement, full_game};
use crate::samples::long_game;
use crate::timing::{side_by_side, timed};

pub fn verdicts() -> Result<()> {
    let rng = &mut Rng::with_seed(1);
    let (matching, every_set) = side_by_side(21, |_| {
        let game = full_game(15, rng);
        (timed(|| (0..100).for_each(|_| _ = judge(&game))) / 100, timed(|| every_placement(&game, None)))
    });
    let ratio = every_set / matching;
    println!(
        "  double-15: {:.1} µs; every set of open ends {every_set:.1} ms; {ratio:.0}× as fast",
        matching * 1e3
    );
    for percent in [10, 1] {
        let games: Vec<_> =
            (0..11).map(|_| [10_000, 100_000].map(|tiles| long_game(tiles, percent, rng))).collect();
        ensure!(games.iter().flatten().all(|game| judge(game).illegal.is_none()), "a game is not legal");
        let (short, long) =
            side_by_side(games.len(), |nth| games[nth].each_ref().map(|it| timed(|| judge(it))).into());
        println!(
            "  {percent}% doubles: 10,000 tiles {short:.2} ms; 100,000 tiles {long:.1} ms; {:.1}×",
            long / short
        );
    }
    Ok(())
}
