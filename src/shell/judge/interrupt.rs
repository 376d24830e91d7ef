//! Ctrl+C, Ctrl+Z and their like. They need not reach the judged program, so Rulebench catches them and passes them on.

use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};

use process_wrap::std::ChildWrapper;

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

/// Whether Ctrl+Z has been pressed. The default one never is.
#[derive(Default)]
pub struct Pause(#[cfg_attr(windows, expect(dead_code))] Arc<AtomicBool>);

#[cfg(unix)]
impl Pause {
    pub fn catch() -> io::Result<Self> {
        let pause = Self::default();
        signal_hook::flag::register(signal_hook::consts::SIGTSTP, Arc::clone(&pause.0))?;
        Ok(pause)
    }

    /// Stops the program and Rulebench, and returns after `fg`.
    pub fn take_if_due(&self, program: &dyn ChildWrapper) {
        use signal_hook::consts::{SIGCONT, SIGSTOP, SIGTSTP};

        if self.0.swap(false, Ordering::Relaxed) {
            // The program may have ended already.
            _ = program.signal(SIGSTOP);
            _ = signal_hook::low_level::emulate_default_handler(SIGTSTP);
            _ = program.signal(SIGCONT);
        }
    }
}

/// Windows has no Ctrl+Z.
#[cfg(windows)]
impl Pause {
    pub fn catch() -> io::Result<Self> {
        Ok(Self::default())
    }

    pub fn take_if_due(&self, _: &dyn ChildWrapper) {}
}
