//! Whether a running program gets a core to itself.

use std::time::Duration;

use sysinfo::{Pid, ProcessRefreshKind, ProcessesToUpdate, System};

const BETWEEN_SAMPLES: Duration = Duration::from_millis(200);
/// An allowance for a launcher script, whose work is done in other processes and so is not measured.
const LAUNCHING: Duration = Duration::from_millis(100);

/// At its first use `sysinfo` raises the limit on open files, and later programs would inherit that.
/// This has it do so now, and puts the limit back.
#[cfg(target_os = "linux")]
pub fn keep_limit_on_open_files() {
    use rustix::process::{Resource, getrlimit, setrlimit};

    let limit = getrlimit(Resource::Nofile);
    sysinfo::set_open_files_limit(0);
    // Lowering a limit is always allowed.
    _ = setrlimit(Resource::Nofile, limit);
}

pub struct Gauge {
    process: Pid,
    next_sample: Duration,
}

impl Gauge {
    pub fn new(process: u32) -> Self {
        Self { process: Pid::from_u32(process), next_sample: BETWEEN_SAMPLES }
    }

    /// Whether a new sample shows that the program has waited for more than a fifth of its time. Cheap enough
    /// to call all the time.
    ///
    /// A program that sleeps, or has its children do the work, looks the same.
    pub fn shows_waiting(&mut self, elapsed: Duration) -> bool {
        if elapsed < self.next_sample {
            return false;
        }
        self.next_sample = elapsed + BETWEEN_SAMPLES;
        self.processor_time() + LAUNCHING < elapsed * 4 / 5
    }

    fn processor_time(&self) -> Duration {
        let mut system = System::new();
        let only_time = ProcessRefreshKind::nothing().without_tasks().with_cpu();
        system.refresh_processes_specifics(ProcessesToUpdate::Some(&[self.process]), false, only_time);
        Duration::from_millis(system.process(self.process).map_or(0, |it| it.accumulated_cpu_time()))
    }
}
