//! The rules of a puzzle, as tables. They hold three separate things:
//!
//! - *Houses*: nine cells that hold every digit. Only a house can be short of places for a digit.
//! - *Peers*: cells that cannot hold the same digit, whether or not they share a house.
//! - *Constraints*: any other two candidates that cannot both be true.
//!
//! A rule is a few lines that fill them in: `variants.rs` has one of each kind.

use std::fmt;
use std::ops::Deref;
use std::sync::Arc;

use super::{Candidate, CandidateSet, Cell, CellSet, House};

/// Rows, columns and 3x3 boxes. Code that is for classic puzzles alone names this.
pub static CLASSIC: Rules = Rules::with_boxes(SQUARE_BOXES);

/// The box of each cell.
const SQUARE_BOXES: [u8; 81] = {
    let mut boxes = [0; 81];
    let mut index = 0;
    while index < 81 {
        boxes[index] = (index / 27 * 3 + index % 9 / 3) as u8;
        index += 1;
    }
    boxes
};

#[derive(PartialEq, Eq, Hash)]
pub struct Rules {
    pub(super) house_cells: [CellSet; House::COUNT],
    /// The same cells, in reading order.
    pub(super) house_lists: [[Cell; 9]; House::COUNT],
    /// Each cell's row, column and box.
    pub(super) cell_houses: [[House; 3]; 81],
    /// For each row and each set of its cells, the houses that hold any, one bit each.
    houses_by_row: [[u32; 512]; 9],
    pub(super) peers: [CellSet; 81],
    /// For each candidate, those that a constraint sets against it.
    constraints: Option<Box<[CandidateSet; 729]>>,
    has_square_boxes: bool,
    is_classic: bool,
}

impl Rules {
    /// Rows, then columns, then boxes.
    pub fn houses(&self) -> impl DoubleEndedIterator<Item = House> + Clone + use<> {
        (0..House::COUNT).map(House::at)
    }

    /// The houses that hold any of `cells`, as one bit for each index.
    pub fn houses_meeting(&self, cells: CellSet) -> u32 {
        let in_row = |row: usize| (cells.bits() >> (9 * row)) as usize & 511;
        (0..9).fold(0, |all, row| all | self.houses_by_row[row][in_row(row)])
    }

    /// What `candidate` rules out beyond its own cell and its digit in its peers.
    pub fn constrained_by(&self, candidate: Candidate) -> Option<&CandidateSet> {
        Some(&self.constraints.as_ref()?[candidate.index()])
    }

    pub fn meet(&self, need: Need) -> bool {
        match need {
            Need::Any => true,
            Need::SquareBoxes => self.has_square_boxes,
            Need::Classic => self.is_classic,
        }
    }
}

/// What an argument needs of the rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Need {
    /// It speaks only of houses and clashes, so it holds under any rules.
    Any,
    /// The boxes are the 3x3 ones. More rules do no harm.
    SquareBoxes,
    /// There is no other rule.
    Classic,
}

/// Writing the tables.
impl Rules {
    /// Rows, columns, and the boxes to which `boxes` gives nine cells each, numbered from 0.
    pub const fn with_boxes(boxes: [u8; 81]) -> Self {
        let mut rules = Self {
            house_cells: [CellSet::EMPTY; House::COUNT],
            house_lists: [[Cell::at(0); 9]; House::COUNT],
            cell_houses: [[House::at(0); 3]; 81],
            houses_by_row: [[0; 512]; 9],
            peers: [CellSet::EMPTY; 81],
            constraints: None,
            has_square_boxes: true,
            is_classic: true,
        };
        let mut index = 0;
        while index < 81 {
            let cell = Cell::at(index);
            rules.join(cell, House::row(cell.row()));
            rules.join(cell, House::column(cell.column()));
            rules.join(cell, House::block(boxes[index] as usize));
            rules.has_square_boxes &= boxes[index] == SQUARE_BOXES[index];
            index += 1;
        }
        rules.is_classic = rules.has_square_boxes;
        rules
    }

    /// Adds `cell` to `house`, after the cells that it has.
    const fn join(&mut self, cell: Cell, house: House) {
        let size = self.house_cells[house.index()].len();
        let mut place = 0;
        while place < size {
            self.make_peers(cell, self.house_lists[house.index()][place]);
            place += 1;
        }
        self.house_lists[house.index()][size] = cell;
        self.house_cells[house.index()] = self.house_cells[house.index()].with(cell);
        self.cell_houses[cell.index()][house.kind() as usize] = house;
        let mut columns = 0;
        while columns < 512 {
            if columns >> cell.column() & 1 == 1 {
                self.houses_by_row[cell.row()][columns] |= 1 << house.index();
            }
            columns += 1;
        }
    }

    const fn make_peers(&mut self, one: Cell, other: Cell) {
        let peers = &mut self.peers;
        peers[one.index()] = peers[one.index()].with(other);
        peers[other.index()] = peers[other.index()].with(one);
    }
}

/// No format brings rules other than the classic ones, so only the tests write them.
#[cfg(test)]
impl Rules {
    pub fn classic() -> Self {
        Self::with_boxes(SQUARE_BOXES)
    }

    /// The two cells hold different digits.
    pub fn keep_apart(&mut self, one: Cell, other: Cell) {
        self.make_peers(one, other);
        self.is_classic = false;
    }

    /// The two candidates are not both true.
    pub fn forbid(&mut self, one: Candidate, other: Candidate) {
        let table = self.constraints.get_or_insert_with(|| Box::new([CandidateSet::EMPTY; 729]));
        table[one.index()].insert(other);
        table[other.index()].insert(one);
        self.is_classic = false;
    }

    pub fn shared(self) -> SharedRules {
        SharedRules((!self.is_classic).then(|| Arc::new(self)))
    }
}

/// A handle on some rules. The classic ones are static, so that their handle costs nothing to copy.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct SharedRules(Option<Arc<Rules>>);

impl SharedRules {
    pub const CLASSIC: Self = Self(None);
}

impl Deref for SharedRules {
    type Target = Rules;

    fn deref(&self) -> &Rules {
        self.0.as_deref().unwrap_or(&CLASSIC)
    }
}

impl fmt::Debug for SharedRules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(if self.is_classic { "classic" } else { "variant" })
    }
}
