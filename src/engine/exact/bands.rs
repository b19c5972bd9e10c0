//! The solver's state: where each digit can still go.

use super::lanes::{Lanes, Vector};
use super::plane::{cell_at, peers, position};
use super::propagation::{count_digits, propagate};
use crate::engine::grid::{Board, Candidate, CandidateSet, Digit};

/// For each digit, a state in which its own plane is all ones.
static PLANES: [[Lanes; 5]; 9] = {
    let mut planes = [[Lanes([0; 8]); 5]; 9];
    let mut digit = 0;
    while digit < 9 {
        planes[digit][digit / 2] =
            Lanes::from_halves(if digit % 2 == 0 { [!0, 0] } else { [0, !0] });
        digit += 1;
    }
    planes
};

/// A plane for each digit, with the cells that hold it or can. Two planes fill a vector, and the
/// tenth is empty.
#[derive(Clone, Copy)]
pub struct Bands([Lanes; 5]);

/// A digit in a cell, in the solver's terms.
#[derive(Clone, Copy)]
pub struct Guess {
    digit: usize,
    position: usize,
}

impl From<Candidate> for Guess {
    fn from(Candidate { cell, digit }: Candidate) -> Self {
        Self { digit: digit.index(), position: position(cell) }
    }
}

impl Bands {
    pub fn from_candidates(allowed: &CandidateSet) -> Self {
        Self::from_planes(|digit| {
            allowed[Digit::at(digit)].iter().map(|cell| 1 << position(cell)).sum()
        })
    }

    pub fn from_planes(plane: impl Fn(usize) -> u128) -> Self {
        Self([0, 2, 4, 6, 8].map(|digit| {
            Lanes::from_halves([plane(digit), if digit < 8 { plane(digit + 1) } else { 0 }])
        }))
    }

    /// The digits of a solved state.
    pub fn board(&self) -> Board {
        let mut board = Board::EMPTY;
        for digit in Digit::all() {
            for band in 0..3 {
                let mut word = self.0[digit.index() / 2].0[digit.index() % 2 * 4 + band];
                for _ in 0..3 {
                    board[cell_at(band * 32 + word.trailing_zeros() as usize)] = Some(digit);
                    word &= word.wrapping_sub(1);
                }
            }
        }
        board
    }

    #[inline(always)]
    pub fn has(&self, Guess { digit, position }: Guess) -> bool {
        self.0[digit / 2].0[digit % 2 * 4 + position / 32] >> (position % 32) & 1 != 0
    }

    #[inline(always)]
    pub fn place<V: Vector>(&mut self, Guess { digit, position }: Guess) {
        let cell = V::twice(1 << position);
        let seen = V::twice(peers(position));
        for (cells, own) in self.0.iter_mut().zip(PLANES[digit]) {
            *cells = (V::load(*cells) & !(seen & V::load(own) | cell & !V::load(own))).store();
        }
    }

    #[inline(always)]
    pub fn eliminate<V: Vector>(&mut self, Guess { digit, position }: Guess) {
        let cell = V::twice(1 << position);
        for (cells, own) in self.0.iter_mut().zip(PLANES[digit]) {
            *cells = (V::load(*cells) & !(cell & V::load(own))).store();
        }
    }

    #[inline(always)]
    fn load<V: Vector>(&self) -> [V; 5] {
        let [a, b, c, d, e] = self.0;
        [V::load(a), V::load(b), V::load(c), V::load(d), V::load(e)]
    }

    /// Applies singles and locked candidates until no single is left. False on a contradiction.
    #[inline(always)]
    pub fn propagate<V: Vector>(&mut self) -> bool {
        let Some(vectors) = propagate(self.load::<V>()) else { return false };
        for (lanes, vector) in self.0.iter_mut().zip(vectors) {
            *lanes = vector.store();
        }
        true
    }

    /// A candidate to branch on in a propagated state, or `None` if that is solved.
    ///
    /// Of the cells with two candidates, the one with the most open peers halves the search against
    /// taking the first.
    #[inline(always)]
    pub fn choose<V: Vector>(&self) -> Option<Guess> {
        let [_, open, many] = count_digits(&self.load::<V>());
        let (open, pairs) = (open.store().half(0), (open & !many).store().half(0));
        if open == 0 {
            return None;
        }
        let mut cells = if pairs == 0 { self.fewest_candidates(open) } else { pairs };
        let mut best = 0;
        while cells != 0 {
            let position = cells.trailing_zeros() % 128;
            cells &= cells - 1;
            best = best.max((peers(position as usize) & open).count_ones() * 128 + position);
        }
        let position = best as usize % 128;
        let mut digits = 0u32;
        for digit in 0..9 {
            digits |= u32::from(self.has(Guess { digit, position })) << digit;
        }
        Some(Guess { digit: digits.trailing_zeros() as usize, position })
    }

    /// The open cells with three candidates, or all of them if there is none.
    fn fewest_candidates(&self, open: u128) -> u128 {
        let mut at_least = [0; 4];
        for plane in (0..9).map(|digit| self.0[digit / 2].half(digit % 2)) {
            at_least = [
                at_least[0] | plane,
                at_least[1] | at_least[0] & plane,
                at_least[2] | at_least[1] & plane,
                at_least[3] | at_least[2] & plane,
            ];
        }
        Some(open & !at_least[3]).filter(|&cells| cells != 0).unwrap_or(open)
    }
}
