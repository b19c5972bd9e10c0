//! Console events: closing the window, Ctrl-Break, logging off and shutting down.

use std::io;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, Ordering};

use windows_sys::Win32::System::Console::SetConsoleCtrlHandler;
use windows_sys::core::BOOL;

/// The system's handler takes no data, so what it needs is static.
static TELL: OnceLock<Box<dyn Fn() + Send + Sync>> = OnceLock::new();
static HAS_COME: AtomicBool = AtomicBool::new(false);
/// The status of a program that a console event has ended.
const INTERRUPTED: u32 = 0xC000_013A;

/// It runs on a thread of its own. The process is killed as soon as it returns, so the first call
/// never does: the program ends by itself once it has saved. A second event is left to the system.
extern "system" fn on_event(_: u32) -> BOOL {
    if let Some(tell) = TELL.get()
        && !HAS_COME.swap(true, Ordering::Relaxed)
    {
        tell();
        loop {
            std::thread::park();
        }
    }
    false.into()
}

#[derive(Default)]
pub struct Ending(());

impl Ending {
    /// From now on, an event that would end the program calls `tell` instead.
    pub fn watch(&self, tell: impl Fn() + Send + Sync + 'static) -> io::Result<()> {
        TELL.get_or_init(|| Box::new(tell));
        // SAFETY: the handler has the signature that the system calls, and lives for ever.
        let is_set = unsafe { SetConsoleCtrlHandler(Some(on_event), true.into()) } != 0;
        if is_set { Ok(()) } else { Err(io::Error::last_os_error()) }
    }

    pub fn has_come(&self) -> bool {
        HAS_COME.load(Ordering::Relaxed)
    }

    /// If an event has come, ends the program as that event would have.
    pub fn pass_on(&self) {
        if self.has_come() {
            std::process::exit(INTERRUPTED as i32);
        }
    }
}

/// A console has no jobs to stop.
pub fn watch_job(_stop: impl Fn(), _go_on: impl Fn()) -> io::Result<()> {
    Ok(())
}

pub fn stop_this_job() {}
