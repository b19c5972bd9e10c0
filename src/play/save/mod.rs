//! The save format, kept apart from the game's own types so that either can change.
//! docs/reference/stored-formats.md describes it.

mod cells;
mod error;
mod names;
mod opened;
mod summary;
mod whole;

pub use error::SaveError;
pub use opened::Opened;
pub use summary::{DraftKind, Filing, Summary};
pub use whole::{read, write, write_filed};

#[cfg(test)]
mod tests;
