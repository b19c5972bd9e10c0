//! The ways in which the system asks a program to end or to stop. Each becomes a call, so that the
//! game is saved and the terminal restored first.
#![expect(unsafe_code, reason = "each system needs a call that no crate wraps")]

#[cfg(unix)]
mod unix;
#[cfg(windows)]
mod windows;

#[cfg(unix)]
pub use unix::{Ending, stop_this_job, watch_job};
#[cfg(windows)]
pub use windows::{Ending, stop_this_job, watch_job};
