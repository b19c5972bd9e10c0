//! One rule of a cell or a house, which says that exactly one of nine candidates holds.

use super::{Cell, Digit, House};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Rule {
    /// The cell holds a digit.
    Cell(Cell),
    /// The house holds the digit somewhere.
    House(House, Digit),
}

impl Rule {
    pub fn house(self) -> Option<House> {
        if let Self::House(house, _) = self { Some(house) } else { None }
    }
}
