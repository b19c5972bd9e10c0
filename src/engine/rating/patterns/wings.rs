//! XY-Wings and XYZ-Wings.

use super::candidates_in;
use crate::engine::grid::{CLASSIC, Candidate, CellSet};
use crate::engine::rating::marks::{Marks, size};

/// What all the wings eliminate whose pivot has `pivot_size` candidates.
pub fn wing_victims(marks: &Marks, pivot_size: usize) -> Vec<Candidate> {
    let mut victims = Vec::new();
    let pairs = marks.cells_of_size(2..=2);
    for pivot in if pivot_size == 2 { pairs } else { marks.cells_of_size(3..=3) } {
        let digits = marks.digits(pivot);
        let mut earlier = CellSet::EMPTY;
        for wing in (pairs & pivot.peers(&CLASSIC))
            .iter()
            .filter(|&wing| size(digits & !marks.digits(wing)) == 1)
        {
            for other in earlier {
                let first = marks.digits(wing);
                let second = marks.digits(other);
                if first != second && size(digits | first | second) == 3 {
                    let sees_pivot =
                        if pivot_size == 3 { pivot.peers(&CLASSIC) } else { CellSet::ALL };
                    victims.extend(candidates_in(
                        marks,
                        wing.peers(&CLASSIC) & other.peers(&CLASSIC) & sees_pivot,
                        first & second,
                    ));
                }
            }
            earlier.insert(wing);
        }
    }
    victims
}
