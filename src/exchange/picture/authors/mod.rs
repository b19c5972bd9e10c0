//! Tells the setter's digits from the player's: by hand, colour, the cell's shade or weight.
//!
//! No digit is changed here. The solver only helps to say which look is the givens'.

mod digits;
mod handwriting;
mod inks;
mod screen;

use super::cells::{Seen, SeenGrid};
use super::raster::quantile;
use crate::engine::grid::{Cell, CellSet};
use digits::{Authors, Digits, cells_of, is_symmetric};
use inks::Inks;

/// Below this chance of handwriting, an odd digit may be a given after all.
const PRINT_LIKE: f32 = 0.1;
/// On a clean page, up to this many odd digits may be stains, and up to the second likely are.
const MOST_STAINS: usize = 4;
const LIKELY_STAINS: usize = 2;
/// The quantile of the handwriting that is its faintest. A blank cell with this share of that
/// strength may hold more.
const FAINTEST_PENCIL: f32 = 0.1;
const TRACE: f32 = 0.4;

/// The blank cells that are not much cleaner than the faintest writing.
fn traces(cells: &[Seen], by_hand: CellSet) -> CellSet {
    let strength = |cell: Cell| cells[cell.index()].strength;
    let least = TRACE * quantile(by_hand.iter().map(strength), FAINTEST_PENCIL);
    Cell::all()
        .filter(|&cell| cells[cell.index()].digit.is_none() && strength(cell) > least)
        .collect()
}

/// A different ink is a pen's, or a trick of the light.
fn on_paper(digits: &Digits, cells: &[Seen], by_hand: CellSet, is_written_on: bool) -> Authors {
    let Inks { entries: coloured, unclear, .. } = inks::sort(digits, false);
    let givens = cells_of(&digits.looks) - coloured;
    let odd = by_hand | coloured;
    // What seems faded print may be a plainer pen, if the puzzle has no need of it.
    let is_spare =
        !unclear.is_empty() && !is_symmetric(givens) && digits.is_puzzle(givens - unclear);
    let faded = if is_spare { unclear } else { CellSet::EMPTY };
    let mut authors = if is_written_on {
        let print_like = odd.iter().filter(|cell| cells[cell.index()].guess.by_hand < PRINT_LIKE);
        Authors { entries: odd - digits.needed(givens, print_like.collect()), unsure: odd }
    } else {
        match odd.len() {
            ..=MOST_STAINS if !digits.is_puzzle(givens) => {
                Authors { entries: CellSet::EMPTY, unsure: by_hand }
            }
            ..=LIKELY_STAINS => {
                Authors { entries: odd - digits.completing(givens, odd), unsure: odd }
            }
            _ => Authors { entries: odd, unsure: by_hand },
        }
    };
    authors.unsure |= faded;
    authors
}

pub fn authors(SeenGrid { cells, usual }: &SeenGrid) -> Authors {
    let mut digits = Digits::of(cells, usual.is_screenshot);
    let is_written_on = handwriting::is_any(&digits.looks);
    let mut by_hand = handwriting::find(&digits.looks, cells);
    if usual.is_screenshot {
        // A scan is as even as a screen, and an app may have a font like handwriting.
        let is_scan = is_written_on && usual.is_dark_ink && !handwriting::is_a_font(by_hand, cells);
        if !is_scan {
            by_hand = CellSet::EMPTY;
        }
    }
    digits.set_aside(by_hand);
    let mut authors = if usual.is_screenshot {
        let Authors { entries, unsure } = screen::authors(&digits, cells);
        Authors { entries, unsure: unsure | by_hand }
    } else {
        on_paper(&digits, cells, by_hand, is_written_on)
    };
    if is_written_on && !by_hand.is_empty() {
        authors.unsure |= traces(cells, by_hand);
    }
    authors
}
