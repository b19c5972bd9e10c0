//! Givens in the solver's layout, from which one at a time can be taken away cheaply.

use super::bands::Bands;
use super::plane::{ALL_CELLS, peers, position};
use super::search;
use crate::engine::grid::{Board, Candidate, Cell, Digit};

#[derive(Clone, Copy)]
pub struct Clues {
    /// For each digit, the cells that hold it and their peers.
    held: [u128; 9],
    seen: [u128; 9],
    empty: u128,
}

impl Clues {
    pub fn new(givens: &Board) -> Self {
        let mut clues = Self { held: [0; 9], seen: [0; 9], empty: ALL_CELLS };
        // Listing the filled cells first needs no branch, and where they lie cannot be predicted.
        let mut filled = [(0, 0); 82];
        let mut count = 0;
        for cell in Cell::all() {
            filled[count] = (position(cell) as u8, givens[cell].map_or(0, Digit::get));
            count += usize::from(givens[cell].is_some());
        }
        for &(position, value) in &filled[..count] {
            let position = usize::from(position);
            let digit = usize::from(value - 1);
            clues.held[digit] |= 1 << position;
            clues.seen[digit] |= peers(position);
            clues.empty ^= 1 << position;
        }
        clues
    }

    /// Takes a given away, and says whether every solution of the rest has it anyway.
    pub fn remove_and_test(&mut self, given: Candidate) -> bool {
        let cell = 1 << position(given.cell);
        let digit = given.digit.index();
        self.held[digit] &= !cell;
        self.empty |= cell;
        let mut others = self.held[digit];
        let mut seen = 0;
        while others != 0 {
            seen |= peers(others.trailing_zeros() as usize);
            others &= others - 1;
        }
        self.seen[digit] = seen | cell;
        let without = self.bands();
        self.seen[digit] = seen;
        search(without, 1, &mut |_| ()) == 0
    }

    /// Givens that clash see each other, which leaves their cells with no digit at all.
    pub(super) fn bands(&self) -> Bands {
        Bands::from_planes(|digit| (self.empty | self.held[digit]) & !self.seen[digit])
    }
}
