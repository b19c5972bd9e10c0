//! Seeded puzzles: minimal ones, by level, by technique, and the daily one.

mod daily;
mod disguise;
mod example;
mod graded;
#[cfg(test)]
mod miner;
mod minimal;
mod practice;
mod random;
mod symmetry;

pub use daily::daily;
pub use disguise::Disguise;
pub use example::worked_example;
#[cfg(test)]
pub use example::{givens_of, read_position};
pub use graded::at_level;
pub use minimal::{Generated, minimal};
pub use practice::{Exercise, exercise, has_practice};
pub use random::Random;
pub use symmetry::Symmetry;
