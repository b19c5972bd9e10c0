//! The state machine: events go in, effects come out, and a scene says what to draw. It does no
//! I/O.
//!
//! The board is the bottom of a stack of screens. Each screen owns its data and describes its own
//! scene.

mod autosave;
mod burst;
mod collection;
mod context;
mod current;
mod cursor;
mod effects;
mod flushes;
mod job;
mod lens;
mod machine;
mod paint;
pub mod scene;
mod screen;
mod screens;
mod supply;
mod sweep;
mod wording;

pub use autosave::Autosave;
pub use collection::Opening;
pub use context::{Context, Setup};
pub use effects::Effect;
pub use job::{Task, panic_message};
pub use machine::{App, Event};
pub use wording::GOING_ON;

#[cfg(test)]
pub mod tests;
