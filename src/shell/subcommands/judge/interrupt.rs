//! Ctrl+C, Ctrl+Z and their like. They need not reach the judged program, so Rulebench catches them and
//! passes them on.

use std::collections::BTreeSet;
use std::io;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

/// Holds the exit status that is due, or 0.
#[derive(Default)]
pub struct Interrupt(Arc<AtomicUsize>);

impl Interrupt {
    #[cfg(unix)]
    pub fn catch() -> io::Result<Self> {
        use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};

        let interrupt = Self::default();
        for signal in [SIGHUP, SIGINT, SIGQUIT, SIGTERM] {
            signal_hook::flag::register_usize(signal, Arc::clone(&interrupt.0), 128 + signal as usize)?;
        }
        Ok(interrupt)
    }

    #[cfg(windows)]
    pub fn catch() -> io::Result<Self> {
        /// The exit status that SIGINT gives on Unix.
        const INTERRUPTED: usize = 130;

        let interrupt = Self::default();
        let mut ctrl_c = tokio::signal::windows::ctrl_c()?;
        let status = Arc::clone(&interrupt.0);
        let runtime = tokio::runtime::Builder::new_current_thread().build()?;
        std::thread::spawn(move || {
            runtime.block_on(ctrl_c.recv());
            status.store(INTERRUPTED, Ordering::Relaxed);
        });
        Ok(interrupt)
    }

    /// The exit status, once Rulebench has been asked to end.
    pub fn status(&self) -> Option<u8> {
        Some(self.0.load(Ordering::Relaxed) as u8).filter(|&status| status != 0)
    }
}

/// Passes Ctrl+Z on to all programs that are running. `Pause::default()` catches no signal, so it never
/// pauses.
#[derive(Default)]
pub struct Pause {
    #[cfg_attr(windows, expect(dead_code))]
    is_due: Arc<AtomicBool>,
    process_groups: Mutex<BTreeSet<u32>>,
}

impl Pause {
    pub fn process_groups(&self) -> MutexGuard<'_, BTreeSet<u32>> {
        self.process_groups.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

#[cfg(unix)]
impl Pause {
    pub fn catch() -> io::Result<Self> {
        let pause = Self::default();
        signal_hook::flag::register(signal_hook::consts::SIGTSTP, Arc::clone(&pause.is_due))?;
        Ok(pause)
    }

    /// If Ctrl+Z has been pressed, stops the programs and Rulebench, and returns after `fg`.
    pub fn take_if_due(&self) {
        use rustix::process::{Pid, Signal, kill_process_group};

        if !self.is_due.swap(false, Ordering::Relaxed) {
            return;
        }
        let groups = self.process_groups();
        let signal_all = |signal| {
            for group in groups.iter().filter_map(|&id| Pid::from_raw(id as i32)) {
                // The program may have ended already.
                _ = kill_process_group(group, signal);
            }
        };
        signal_all(Signal::STOP);
        _ = signal_hook::low_level::emulate_default_handler(signal_hook::consts::SIGTSTP);
        signal_all(Signal::CONT);
    }
}

/// Windows has no Ctrl+Z.
#[cfg(windows)]
impl Pause {
    pub fn catch() -> io::Result<Self> {
        Ok(Self::default())
    }

    pub fn take_if_due(&self) {}
}
