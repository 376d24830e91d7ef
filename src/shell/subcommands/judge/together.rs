//! Several programs at once, one on each core.

use std::sync::RwLock;
use std::sync::atomic::{AtomicUsize, Ordering};

use anyhow::Result;

use super::entrant::Entrant;
use super::hearing::{Court, Ruling};
use super::interrupt::Pause;
use super::process::Runner;
use crate::rules::stop::Stop;
use crate::shell::parallel;
use crate::shell::subcommands::progress_line::ProgressLine;
use crate::wording::{Words, say};

/// The rulings in the order of the entrants, or `None` if Rulebench is asked to end.
/// `announce` gets each with its index, as soon as those before it are known.
pub fn hear_all(
    words: &Words,
    court: &Court,
    entrants: &[&Entrant],
    announce: Option<impl Fn(usize, &Ruling) -> Result<()>>,
) -> Result<Option<Vec<Ruling>>> {
    let pause = Pause::catch()?;
    let machine = RwLock::new(());
    let finished = AtomicUsize::new(0);
    let work = |entrant, stop: Stop| {
        let runner = Runner::new(&court.interrupt, stop, &pause, &|_| {});
        let ruling = hear_fairly(words, court, entrant, &runner, &machine);
        finished.fetch_add(1, Ordering::Relaxed);
        ruling
    };

    let line = ProgressLine::on_a_terminal();
    let progress = |seconds: u64| {
        let done = finished.load(Ordering::Relaxed);
        say!(words, "judge-programs-done", done = done, total = entrants.len(), seconds = seconds)
    };
    let mut rulings = Vec::new();
    let unfinished = entrants.iter().copied().take_while(|_| !court.is_interrupted());
    parallel::in_order(unfinished, work, |result| -> Result<()> {
        if let Some(ruling) = result.flatten().filter(|_| !court.is_interrupted()) {
            if let Some(announce) = &announce {
                line.iter().for_each(ProgressLine::wipe);
                announce(rulings.len(), &ruling)?;
            }
            rulings.push(ruling);
        }
        line.iter().for_each(|line| line.show(progress));
        Ok(())
    })?;
    Ok((rulings.len() == entrants.len()).then_some(rulings))
}

/// A program that may have run out of time because of the others is heard again, with the machine to itself.
fn hear_fairly(
    words: &Words,
    court: &Court,
    entrant: &Entrant,
    runner: &Runner,
    machine: &RwLock<()>,
) -> Option<Ruling> {
    let shared = machine.read();
    let ruling = court.hear(words, entrant, runner)?;
    drop(shared);
    if !(ruling.ran_out_of_time() && runner.has_waited.get()) {
        return Some(ruling);
    }
    let _alone = machine.write();
    court.hear(words, entrant, runner)
}
