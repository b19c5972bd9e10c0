//! The Sudoku Explainer 1.2.1 rating: the hardest step of a solve that always takes the first row of a fixed ladder.
//!
//! The scale is frozen, so this module shares no finder with the teaching techniques. It keeps no proofs either.
//! Which of two equal steps is taken can change the rating, so ties fall here as they do in the Explainer.

mod chains;
mod effort;
mod ladder;
mod marks;
mod patterns;

pub use effort::effort;

use std::fmt;

use crate::budget::{Budget, Cancelled};
use crate::grid::Board;
use ladder::Climb;

/// A place on the Sudoku Explainer scale, from 1.0 to about 12. A full board is rated 0.0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Rating(u8);

impl Rating {
    /// The rating of a puzzle that the scale's last row cannot finish. The Explainer prints 20.0 for these too.
    pub const OFF_SCALE: Self = Self(200);

    /// The rating `tenths / 10`.
    pub const fn from_tenths(tenths: u8) -> Self {
        Self(tenths)
    }

    /// Ten times the rating.
    pub const fn tenths(self) -> u8 {
        self.0
    }

    /// Whether the puzzle is past the scale's last row.
    pub const fn is_off_scale(self) -> bool {
        self.0 >= Self::OFF_SCALE.0
    }
}

impl fmt::Display for Rating {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{}.{}", self.0 / 10, self.0 % 10))
    }
}

/// Rates givens whose only solution is `solution`. The solution serves only to skip searches that cannot succeed.
pub fn rate(givens: &Board, solution: &Board, budget: &Budget) -> Result<Rating, Cancelled> {
    Ok(Climb::new(givens, solution).up_to(Rating::OFF_SCALE, budget)?.unwrap_or(Rating::OFF_SCALE))
}

/// The rating, unless it is above `cap`. No row above the cap is searched.
pub fn rate_up_to(givens: &Board, solution: &Board, cap: Rating) -> Option<Rating> {
    let rating = Budget::unlimited(|budget| Climb::new(givens, solution).up_to(cap, budget));
    rating.or(cap.is_off_scale().then_some(Rating::OFF_SCALE))
}

#[cfg(test)]
mod tests;
