//! The solver's state and its propagation.
//!
//! A band is three rows of boxes: 27 cells, one bit each. A digit takes one cell in each row and each box of a band, so
//! of the nine triads where a row crosses a box it takes three that form a permutation. Tables answer which triads can.

use crate::grid::{Board, Candidate, CandidateSet, Cell, Digit};

const BAND: u32 = (1 << 27) - 1;
const ROW: u32 = 0o777;
const COLUMN: u32 = 0o001_001_001;

macro_rules! table {
    (|$index:ident| $entry:expr) => {{
        let mut table = [0; 512];
        let mut $index = 0u32;
        while $index < 512 {
            table[$index as usize] = $entry;
            $index += 1;
        }
        table
    }};
}

/// For the cells of a row, the boxes that they touch.
static TRIADS: [u8; 512] =
    table!(|row| (row & 0o7 != 0) as u8 | ((row & 0o70 != 0) as u8) << 1 | ((row & 0o700 != 0) as u8) << 2);

/// For a set of triads, the cells of those that lie on some permutation.
static PERMITTED: [u32; 512] = table!(|triads| {
    let permutations = [0o124, 0o142, 0o214, 0o241, 0o412, 0o421];
    let (mut cells, mut index) = (0, 0);
    while index < 6 * 9 {
        let (permutation, triad) = (permutations[index / 9], index % 9);
        if triads & permutation == permutation && permutation >> triad & 1 != 0 {
            cells |= 7 << (3 * triad);
        }
        index += 1;
    }
    cells
});

/// For a set of columns, the cells of each that is alone in its box.
static LONE_COLUMNS: [u32; 512] = table!(|columns| {
    let (mut lone, mut block) = (0, 0);
    while block < 3 {
        let inside = columns & 7 << (3 * block);
        if inside.is_power_of_two() {
            lone |= inside;
        }
        block += 1;
    }
    lone * COLUMN
});

/// For the cells of a row, the cell if it is alone.
static LONE_CELL: [u16; 512] = table!(|row| if row.is_power_of_two() { row as u16 } else { 0 });

#[derive(Clone, Copy)]
pub struct Bands {
    /// Where each digit can go in each band, the cells that hold it included.
    places: [[u32; 9]; 3],
    /// What `places` was when it was last propagated.
    settled: [[u32; 9]; 3],
    /// The cells whose digit is not known yet.
    open: [u32; 3],
}

/// A digit in a cell, in the solver's terms.
#[derive(Clone, Copy)]
pub struct Guess {
    band: usize,
    digit: usize,
    bit: u32,
}

impl From<Candidate> for Guess {
    fn from(Candidate { cell, digit }: Candidate) -> Self {
        Self { band: cell.index() / 27, digit: digit.index(), bit: 1 << (cell.index() % 27) }
    }
}

impl Bands {
    pub fn from_givens(givens: &Board) -> Self {
        let empty = !givens.filled();
        let mut allowed = CandidateSet::from_fn(|_| empty);
        allowed.extend(givens.placed());
        Self::from_candidates(&allowed)
    }

    pub fn from_candidates(allowed: &CandidateSet) -> Self {
        let places = std::array::from_fn(|band| {
            std::array::from_fn(|digit| (allowed[Digit::at(digit)].bits() >> (27 * band)) as u32 & BAND)
        });
        Self { places, settled: [[u32::MAX; 9]; 3], open: [BAND; 3] }
    }

    pub fn board(&self) -> Board {
        Board::from_fn(|cell| Digit::all().find(|&digit| self.has(cell.with(digit).into())))
    }

    pub fn is_solved(&self) -> bool {
        self.open == [0; 3]
    }

    pub fn has(&self, guess: Guess) -> bool {
        self.places[guess.band][guess.digit] & guess.bit != 0
    }

    pub fn place(&mut self, Guess { band, digit, bit }: Guess) {
        self.places[band][digit] &= !(ROW << (bit.trailing_zeros() / 9 * 9)) | bit;
    }

    pub fn eliminate(&mut self, guess: impl Into<Guess>) {
        let Guess { band, digit, bit } = guess.into();
        self.places[band][digit] &= !bit;
    }

    /// Applies singles and locked candidates until none is left. False on a contradiction.
    pub fn propagate(&mut self) -> bool {
        loop {
            while self.places != self.settled {
                for band in 0..3 {
                    for digit in 0..9 {
                        if self.places[band][digit] != self.settled[band][digit] && !self.settle(band, digit) {
                            return false;
                        }
                    }
                }
            }
            let mut placed = false;
            for band in 0..3 {
                let [one, two, _] = self.at_least(band);
                if one != BAND {
                    return false;
                }
                let mut singles = self.open[band] & !two;
                while singles != 0 {
                    let bit = singles & singles.wrapping_neg();
                    singles ^= bit;
                    let Some(digit) = (0..9).find(|&digit| self.places[band][digit] & bit != 0) else { return false };
                    self.place(Guess { band, digit, bit });
                    placed = true;
                }
            }
            if !placed {
                return true;
            }
        }
    }

    fn settle(&mut self, band: usize, digit: usize) -> bool {
        let rows = |cells: u32| [cells & ROW, cells >> 9 & ROW, cells >> 18 & ROW].map(|row| row as usize);
        let mut cells = self.places[band][digit];
        let [top, middle, bottom] = rows(cells).map(|row| usize::from(TRIADS[row]));
        cells &= PERMITTED[(top | middle << 3 | bottom << 6) & 511];
        if cells == 0 {
            return false;
        }
        let [top, middle, bottom] = rows(cells);
        let taken = LONE_COLUMNS[top | middle | bottom];
        self.places[(band + 1) % 3][digit] &= !taken;
        self.places[(band + 2) % 3][digit] &= !taken;
        let [top, middle, bottom] = rows(cells).map(|row| u32::from(LONE_CELL[row]));
        let solved = top | middle << 9 | bottom << 18;
        self.open[band] &= !solved;
        self.places[band].iter_mut().for_each(|places| *places &= !solved);
        self.places[band][digit] = cells;
        self.settled[band][digit] = cells;
        true
    }

    /// The cells of a band with at least one, two and three candidates.
    fn at_least(&self, band: usize) -> [u32; 3] {
        self.places[band]
            .iter()
            .fold([0; 3], |[one, two, three], &cells| [one | cells, two | one & cells, three | two & cells])
    }

    /// A candidate to branch on, in a propagated state that is not solved.
    pub fn choose(&self) -> Guess {
        let pairs = (0..3).map(|band| (band, self.open[band] & !self.at_least(band)[2]));
        let (band, cells) =
            pairs.chain(self.open.into_iter().enumerate()).find(|&(_, cells)| cells != 0).unwrap_or_default();
        let bit = cells & cells.wrapping_neg();
        Guess { band, digit: (0..9).find(|&digit| self.places[band][digit] & bit != 0).unwrap_or(0), bit }
    }
}
