//! Files in an exact form, most of them with one surprise, for the tests of the short cuts.

use fastrand::Rng;

/// What stands before the puzzles, how one is written, what parts two, and what stands after them.
pub type Form<P> = (&'static str, fn(&P) -> String, &'static str, &'static str);

const SIGNS: &[&str] =
    &["", "1", ".", "0", " ", ",", "\n", "x", "é", "\"", "]", "#", "-", ":", "\n\n", "\nMonday\n"];

/// Calls `compare` with each text, and with true if no surprise was put into it.
pub fn try_forms<P>(
    forms: &[Form<P>],
    random: fn(&mut Rng) -> P,
    lines: &[&str],
    compare: impl Fn(&str, bool),
) {
    let rng = &mut Rng::with_seed(1);
    for (before, written, between, after) in forms {
        for _ in 0..1500 {
            let puzzles = Vec::from_iter((0..rng.usize(1..5)).map(|_| written(&random(rng))));
            let mut text = format!("{before}{}{after}", puzzles.join(between));
            let is_sound = rng.u8(..4) == 0;
            if !is_sound {
                let line_ends = Vec::from_iter(text.match_indices('\n').map(|(at, _)| at));
                let at = rng.choice(line_ends).filter(|_| rng.bool()).unwrap_or(rng.usize(..text.len()));
                let surprises = if rng.bool() { SIGNS } else { lines };
                text.replace_range(at..at + rng.usize(..2), rng.choice(surprises).unwrap());
            }
            compare(&text, is_sound);
        }
    }
}
