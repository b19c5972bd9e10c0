//! The save format, kept apart from the game's own types so that either can change. docs/saves.md
//! describes it.

mod cells;
mod error;
mod names;
mod opened;
mod whole;

pub use error::SaveError;
pub use opened::Opened;
pub use whole::{Summary, read, write};

#[cfg(test)]
mod tests;
