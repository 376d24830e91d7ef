//! The judge against pretended programs, on a pretended clock.

mod dominoes;
mod misbehaviour;
mod sudoku;
mod triangles;

use super::*;

const TIMEOUT: Duration = Duration::from_secs(10);
const START: Duration = Duration::from_millis(40);

/// What a program does about one puzzle.
enum Act {
    Say(bool),
    Print(&'static str),
    Ponder(Duration, bool),
    Crash,
    Hang,
}

struct Pretended<'a> {
    /// Gets the lines of this run so far, of which the last is new.
    act: &'a dyn Fn(&[&str]) -> Act,
    /// Whether the program's output is lost unless it ends well.
    buffers: bool,
    clock: Duration,
}

impl<'a> Pretended<'a> {
    fn new(act: &'a dyn Fn(&[&str]) -> Act) -> Self {
        Self { act, buffers: true, clock: Duration::ZERO }
    }

    fn sits<P: Practice>(&mut self, suite: &Suite<P::Case>) -> Report {
        Examiner::<P>::new(self, TIMEOUT).examine(suite).unwrap()
    }
}

impl Program for Pretended<'_> {
    fn run(&mut self, input: String, limit: Duration, _: Activity) -> Result<Run, Halt> {
        assert!(limit <= TIMEOUT);
        let mut run =
            Run { output: String::new(), errors: String::new(), ending: Ending::Finished, elapsed: START };
        let lines: Vec<_> = input.lines().collect();
        for count in 1..=lines.len() {
            match (self.act)(&lines[..count]) {
                Act::Say(answer) => run.output += &format!("{answer}\n"),
                Act::Print(text) => run.output += text,
                Act::Ponder(time, answer) if run.elapsed + time < limit => {
                    run.elapsed += time;
                    run.output += &format!("{answer}\n");
                }
                Act::Ponder(..) | Act::Hang => {
                    run.ending = Ending::TimedOut;
                    run.elapsed = limit;
                }
                Act::Crash => run.ending = Ending::Failed(Exit::Status(1)),
            }
            if run.ending != Ending::Finished {
                run.output.retain(|_| !self.buffers);
                break;
            }
        }
        self.clock += run.elapsed;
        Ok(run)
    }
}

/// The suite with few of the small puzzles, which makes a test quicker and no easier.
fn thinned<Case>(mut suite: Suite<Case>) -> Suite<Case> {
    let small = &mut suite.groups[3].cases;
    small.drain(600..small.len() - 100);
    suite
}

/// A validator's mistake, the size to which its failure should shrink, and the validator.
type Wrong<T> = (&'static str, u64, fn(&T) -> bool);

/// Checks that `right` passes. Each `wrong` validator is exposed, on a puzzle that it really gets wrong, and
/// is no pitfall. Nine in ten are exposed by a standalone starter too.
fn exposes<P: Practice, T>(
    read: fn(&str) -> T,
    right: fn(&T) -> bool,
    size: fn(&T) -> u64,
    wrong: &[Wrong<T>],
) {
    let sit = |validator: fn(&T) -> bool, suite: &Suite<P::Case>| {
        let act = |lines: &[&str]| Act::Say(validator(&read(lines[lines.len() - 1])));
        let mut program = Pretended::new(&act);
        (program.sits::<P>(suite), program.clock)
    };
    let suite = Suite::new::<P>();
    let (report, _) = sit(right, &suite);
    assert!(report.flaw.is_none() && report.tried == suite.count(), "{report:?}");

    let suite = thinned(suite);
    let mut misses = Vec::new();
    for &(mistake, largest, validator) in wrong {
        let (report, clock) = sit(validator, &suite);
        let Some(flaw) = report.flaw else {
            misses.push(format!("{mistake}: passed"));
            continue;
        };
        let puzzle = read(&flaw.line);
        assert_eq!((right(&puzzle), validator(&puzzle)), (flaw.expected, !flaw.expected), "{mistake}");
        let is_match = matches!(flaw.diagnosis, Some(Diagnosis::Match(_)));
        if size(&puzzle) > largest || is_match || clock > 60 * START {
            misses.push(format!("{mistake}: {} after {clock:?}, {:?}", flaw.line, flaw.diagnosis));
        }
    }
    assert_eq!(misses, [""; 0]);

    // The selection knows nothing of these validators.
    let chosen: Vec<_> = selection::<P>().iter().map(|case| read(&P::json(case))).collect();
    let escapes = |(_, _, validator): &&Wrong<T>| chosen.iter().all(|it| validator(it) == right(it));
    let escaped: Vec<_> = wrong.iter().filter(escapes).map(|(mistake, ..)| mistake).collect();
    assert!(10 * escaped.len() <= wrong.len(), "a standalone starter passes {escaped:?}");
}

#[test]
fn each_pitfall_is_named_in_every_way_of_making_it() {
    fn check<P: Practice>() {
        let suite = Suite::new::<P>();
        let cases: Vec<_> = suite.groups.iter().flat_map(|group| &group.cases).collect();
        for pitfall in P::PITFALLS {
            for way in pitfall.ways {
                let mut program = Pretended::new(&|_| Act::Crash);
                let mut examiner = Examiner::<P>::new(&mut program, TIMEOUT);
                examiner.answers = cases.iter().step_by(7).map(|&case| (case.clone(), way(case))).collect();
                examiner.answers.extend(suite.groups[2].cases.iter().map(|case| (case.clone(), way(case))));
                assert!(
                    examiner.answers.iter().any(|(case, &said)| said != P::answer(case)),
                    "{}",
                    pitfall.name
                );
                assert_eq!(examiner.pitfall().map(|index| P::PITFALLS[index].name), Some(pitfall.name));
            }
        }
    }
    Kind::ALL.iter().for_each(|&kind| with_kind!(kind, |P| check::<P>()));
}

#[test]
fn the_suite_is_the_same_every_time_and_has_plenty_of_both_answers() {
    fn check<P: Practice>() {
        let [first, second] = [(); 2].map(|()| Suite::new::<P>());
        assert!(first.groups.iter().zip(&second.groups).all(|(a, b)| a.cases == b.cases));
        for group in &first.groups[2..] {
            let percent = group.cases.iter().filter(|it| P::answer(it)).count() * 100 / group.cases.len();
            assert!((15..=85).contains(&percent), "{percent}% of {}", group.cases.len());
        }
    }
    Kind::ALL.iter().for_each(|&kind| with_kind!(kind, |P| check::<P>()));
}

#[test]
fn no_line_is_longer_than_reports_and_the_manual_say() {
    fn longest<P: Practice>() -> Option<usize> {
        Suite::new::<P>().groups.iter().flat_map(|group| &group.cases).map(|case| P::json(case).len()).max()
    }
    let longest = Kind::ALL.iter().filter_map(|&kind| with_kind!(kind, |P| longest::<P>())).max().unwrap();
    assert_eq!(longest.div_ceil(1000), LONGEST_LINE_KILOBYTES, "{longest}");
    assert!(include_str!("../../../../docs/judge.md").contains(&format!("{LONGEST_LINE_KILOBYTES} KB")));
}
