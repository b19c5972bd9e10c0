//! The 324 rules, each of which says that exactly one of nine candidates holds.

use super::{Cell, Digit, House};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Rule {
    /// The cell holds a digit.
    Cell(Cell),
    /// The house holds the digit somewhere.
    House(House, Digit),
}
