//! Signals.

use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGXFSZ};
use signal_hook::iterator::Signals;
use signal_hook::low_level::emulate_default_handler;

const ENDINGS: [i32; 4] = [SIGTERM, SIGHUP, SIGINT, SIGQUIT];
/// A program that is stuck, be it on the disk or on a pipe, still ends this long after a signal.
const LAST_RESORT: Duration = Duration::from_secs(10);

/// The signal that has asked for the end, or 0. It is set ahead of any call.
#[derive(Default)]
pub struct Ending(Arc<AtomicUsize>);

impl Ending {
    /// From now on, a signal that would end the program calls `tell` instead.
    pub fn watch(&self, tell: impl Fn() + Send + Sync + 'static) -> io::Result<()> {
        // A limit on the size of files becomes a failed write, like a full disk.
        signal_hook::flag::register(SIGXFSZ, Arc::default())?;
        for signal in ENDINGS {
            signal_hook::flag::register_usize(signal, Arc::clone(&self.0), signal as usize)?;
        }
        let mut signals = Signals::new(ENDINGS)?;
        std::thread::Builder::new().spawn(move || {
            let Some(signal) = signals.forever().next() else { return };
            tell();
            std::thread::sleep(LAST_RESORT);
            let _ = emulate_default_handler(signal);
        })?;
        Ok(())
    }

    pub fn has_come(&self) -> bool {
        self.0.load(Ordering::Relaxed) != 0
    }

    /// If a signal has come, ends the program as that signal would have.
    pub fn pass_on(&self) {
        if self.has_come() {
            let _ = emulate_default_handler(self.0.load(Ordering::Relaxed) as i32);
        }
    }
}

/// Calls `stop` when the shell asks the program to stop, and `go_on` when it has been woken.
pub fn watch_job(
    stop: impl Fn() + Send + 'static,
    go_on: impl Fn() + Send + 'static,
) -> io::Result<()> {
    let mut signals = Signals::new([SIGTSTP, SIGCONT])?;
    std::thread::Builder::new().spawn(move || {
        for signal in &mut signals {
            if signal == SIGTSTP { stop() } else { go_on() }
        }
    })?;
    Ok(())
}

/// Stops the whole job, a wrapper script included, and returns when the shell lets it go on. Where
/// no shell could, the system ignores this signal, as it would not ignore SIGSTOP.
pub fn stop_this_job() {
    // SAFETY: all zeros is a valid `sigaction`, and every pointer is to a live local or null. The
    // handler that is read out is put back unchanged, and no other thread sets this signal's.
    unsafe {
        let mut handler: libc::sigaction = std::mem::zeroed();
        libc::sigaction(libc::SIGTSTP, std::ptr::null(), &raw mut handler);
        // This process stops by `raise`, which does not return until it has.
        libc::signal(libc::SIGTSTP, libc::SIG_IGN);
        libc::kill(0, libc::SIGTSTP);
        libc::signal(libc::SIGTSTP, libc::SIG_DFL);
        libc::raise(libc::SIGTSTP);
        libc::sigaction(libc::SIGTSTP, &raw const handler, std::ptr::null_mut());
    }
}
