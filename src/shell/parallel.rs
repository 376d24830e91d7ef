//! Independent jobs on all cores, with their results in order.

use std::collections::VecDeque;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;

use crate::rules::stop::Stop;

/// How many jobs for each core may be started ahead of `take`. The limit bounds the memory, yet lets the
/// other cores go on past a slow job.
const JOBS_PER_CORE: usize = 16;
const LONGEST_SILENCE: Duration = Duration::from_millis(10);

/// Runs `work` on each job. `take` gets the results in order on this thread, and `None` now and then during a
/// wait. If `take` fails, the work is stopped.
pub fn in_order<J: Send, R: Send, E>(
    mut jobs: impl Iterator<Item = J>,
    work: impl Fn(J, Stop) -> R + Sync,
    mut take: impl FnMut(Option<R>) -> Result<(), E>,
) -> Result<(), E> {
    let has_failed = &AtomicBool::new(false);
    let work = &work;
    rayon::in_place_scope_fifo(|scope| {
        let mut pending = VecDeque::new();
        loop {
            for job in jobs.by_ref().take(JOBS_PER_CORE * rayon::current_num_threads() - pending.len()) {
                let (sender, receiver) = mpsc::sync_channel(1);
                scope.spawn_fifo(move |_| _ = sender.send(work(job, &|| has_failed.load(Ordering::Relaxed))));
                pending.push_back(receiver);
            }
            let Some(first) = pending.front() else { return Ok(()) };
            let result = match first.recv_timeout(LONGEST_SILENCE) {
                Ok(result) => pending.pop_front().map(|_| result),
                Err(RecvTimeoutError::Timeout) => None,
                // The job has panicked, and the scope passes that on.
                Err(RecvTimeoutError::Disconnected) => return Ok(()),
            };
            take(result).inspect_err(|_| has_failed.store(true, Ordering::Relaxed))?;
        }
    })
}
