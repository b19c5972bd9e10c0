//! The 324 rules, each of which says that exactly one of nine candidates holds.

use super::{Candidate, Cell, Digit, House};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Rule {
    /// The cell holds a digit.
    Cell(Cell),
    /// The house holds the digit somewhere.
    House(House, Digit),
}

impl Rule {
    /// The nine candidates of which one holds.
    pub fn members(self) -> impl Iterator<Item = Candidate> + Clone {
        (0..9).map(move |place| match self {
            Self::Cell(cell) => cell.with(Digit::at(place)),
            Self::House(house, digit) => house.cell(place).with(digit),
        })
    }
}
