//! Seeded puzzles.

mod disguise;
mod minimal;
mod random;
mod symmetry;

pub use disguise::Disguise;
pub use minimal::{Generated, minimal};
pub use random::Random;
pub use symmetry::Symmetry;
