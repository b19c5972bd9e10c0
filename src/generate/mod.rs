//! Seeded puzzles: minimal ones, by level, by technique, and the daily one.

mod daily;
mod disguise;
mod graded;
#[cfg(test)]
mod miner;
mod minimal;
mod practice;
mod random;
mod symmetry;

pub use daily::daily;
pub use disguise::Disguise;
pub use graded::at_level;
pub use minimal::{Generated, minimal};
pub use practice::{Exercise, exercise, has_practice, worked_example};
pub use random::Random;
pub use symmetry::Symmetry;
