//! The rows of the scale that need no chain.

mod confinement;
mod exclusion;
mod grave;
mod locked;
mod subsets;
mod unique_loop;
mod wings;

pub use confinement::Confinement;
pub use exclusion::aligned_exclusion;
pub use grave::grave;
pub use subsets::Plane;
pub use unique_loop::unique_loop;
pub use wings::wing_victims;

use super::marks::{Marks, Rule, bits};
use crate::engine::grid::{CLASSIC, Candidate, Cell, CellSet, Digit, House};

/// Eliminations and their rating.
pub struct Step {
    pub tenths: u8,
    pub victims: Vec<Candidate>,
}

impl Step {
    pub fn eliminating(tenths: u8, victims: Vec<Candidate>) -> Option<Self> {
        (!victims.is_empty()).then_some(Self { tenths, victims })
    }

    /// A placement clears all four of its rules, itself included.
    pub fn placing(tenths: u8, marks: &Marks, candidate: Candidate) -> Self {
        Self {
            tenths,
            victims: Rule::of(candidate)
                .iter()
                .flat_map(|&(rule, _)| marks.members(rule))
                .collect(),
        }
    }
}

/// Some rules whose members all lie within the same few places, and the candidates that this rules
/// out.
pub struct Pattern {
    pub rules: Vec<Rule>,
    pub places: u16,
    pub victims: Vec<Candidate>,
}

impl Pattern {
    /// A hidden single that the eliminations would leave in a house of the pattern's own kind.
    pub fn single(&self, marks: &Marks) -> Option<Candidate> {
        let kind = self.rules.first()?.kind();
        self.victims.iter().find_map(|&victim| {
            let mut left = marks
                .members(Rule::of(victim)[kind].0)
                .filter(|member| !self.victims.contains(member));
            match (left.next(), left.next()) {
                (only, None) => only,
                _ => None,
            }
        })
    }
}

/// The candidates of `cells` among `digits`.
fn candidates_in(marks: &Marks, cells: CellSet, digits: u16) -> Vec<Candidate> {
    cells.iter().flat_map(|cell| Rule::cell(cell).members(marks.digits(cell) & digits)).collect()
}

/// The houses that hold all the cells: box, row, column.
fn shared_houses(cells: CellSet) -> impl Iterator<Item = House> + Clone {
    let own = |cell: Cell| [cell.block(&CLASSIC), cell.lines()[0], cell.lines()[1]];
    let houses = cells.first().into_iter().flat_map(own);
    houses.filter(move |house| cells.is_subset(house.cells(&CLASSIC)))
}

/// The cells of a house at the given places.
fn cells_at(house: House, places: u16) -> CellSet {
    bits(places).map(|place| house.cell(place, &CLASSIC)).collect()
}

/// The places of a house that hold one of `cells`.
fn places_of(house: House, cells: CellSet) -> u16 {
    (0..9)
        .filter(|&place| cells.contains(house.cell(place, &CLASSIC)))
        .map(|place| 1 << place)
        .sum()
}

/// The digits of each cell of a house.
fn digits_by_place(marks: &Marks, house: House) -> [u16; 9] {
    std::array::from_fn(|place| marks.digits(house.cell(place, &CLASSIC)))
}

/// The places of each digit in a house.
fn places_by_digit(marks: &Marks, house: House) -> [u16; 9] {
    std::array::from_fn(|digit| marks[Rule::house(house, Digit::at(digit))])
}
