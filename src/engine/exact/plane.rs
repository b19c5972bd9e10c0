//! How the solver lays out a set of cells.
//!
//! A band is three rows of boxes, and takes one 32-bit word: three rows of nine bits, each with a
//! spare bit above it to catch a carry. Three such words and an empty one make a *plane*.

use crate::engine::grid::{CLASSIC, Cell};

/// The first cell of each row of a band.
pub const FIRST_COLUMN: u32 = 1 | 1 << 10 | 1 << 20;
pub const BAND: u32 = 0o777 * FIRST_COLUMN;
pub const ALL_CELLS: u128 = in_each_band(BAND);

pub const fn in_each_band(word: u32) -> u128 {
    word as u128 * (1 | 1 << 32 | 1 << 64)
}

/// A cell's position in a plane.
pub const fn position(cell: Cell) -> usize {
    cell.row() / 3 * 32 + cell.row() % 3 * 10 + cell.column()
}

/// The cell at each position of a plane, and that cell's peers.
static LAYOUT: ([Cell; 128], [u128; 128]) = {
    let mut cells = [Cell::at(0); 128];
    let mut peers = [0; 128];
    let mut pair = 0;
    while pair < 81 * 81 {
        let cell = Cell::at(pair / 81);
        let other = Cell::at(pair % 81);
        let shares_house = cell.row() == other.row()
            || cell.column() == other.column()
            || cell.block(&CLASSIC).index() == other.block(&CLASSIC).index();
        if shares_house && cell.index() != other.index() {
            peers[position(cell)] |= 1 << position(other);
        }
        cells[position(cell)] = cell;
        pair += 1;
    }
    (cells, peers)
};

#[inline(always)]
pub fn cell_at(position: usize) -> Cell {
    LAYOUT.0[position % 128]
}

#[inline(always)]
pub fn peers(position: usize) -> u128 {
    LAYOUT.1[position % 128]
}
