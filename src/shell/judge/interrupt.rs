//! Ctrl+C and its like. They need not end the judged program, so Rulebench has to live on and do that.

use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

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
        /// As after SIGINT on Unix.
        const INTERRUPTED: usize = 130;

        let interrupt = Self::default();
        let (mut ctrl_c, status) = (tokio::signal::windows::ctrl_c()?, Arc::clone(&interrupt.0));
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
