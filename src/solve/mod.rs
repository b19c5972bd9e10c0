//! Solving by logic: the next step, a whole path, the steps that a result needs, and grades.

mod ladder;
mod mistakes;
mod path;
mod sift;
mod trim;

pub use ladder::{Solver, Stopped};
pub use mistakes::{Mistake, mistakes, without_mistakes};
pub use path::Path;
pub use sift::fill_singles;

#[cfg(test)]
mod tests;
