//! Stronger and slower reasoning, for a search that has gone long without a solution.
//!
//! A sparse grid can hide a small contradiction far from where the search is guessing. Without
//! this, the search would meet it again under every filling of the rest of the grid.

use super::bands::Bands;
use super::lanes::Portable;
use crate::engine::grid::{CLASSIC, Candidate, Cell, Digit};

/// Eliminates each candidate that fails at once or leaves too few places for some digits. False on
/// a contradiction.
#[cold]
pub fn probe(bands: &mut Bands) -> bool {
    let is_viable = |bands: &mut Bands| bands.propagate::<Portable>() && has_room(bands);
    is_viable(bands)
        && (0..729).map(|index| Candidate::at(index).into()).all(|guess| {
            let mut trial = *bands;
            trial.place::<Portable>(guess);
            !bands.has(guess) || is_viable(&mut trial) || {
                bands.eliminate::<Portable>(guess);
                is_viable(bands)
            }
        })
}

/// Whether each house can give its cells different digits, and each digit its rows different
/// columns.
fn has_room(bands: &Bands) -> bool {
    let mut digits = [0; 81];
    let mut columns = [[0; 9]; 9];
    for cell in Cell::all() {
        for digit in Digit::all() {
            let is_live = u16::from(bands.has(cell.with(digit).into()));
            digits[cell.index()] |= is_live << digit.index();
            columns[digit.index()][cell.row()] |= is_live << cell.column();
        }
    }
    let houses = CLASSIC
        .houses()
        .map(|house| std::array::from_fn(|place| digits[house.cell(place, &CLASSIC).index()]));
    houses.chain(columns).all(|choices| {
        let mut owners = [None; 9];
        (0..9).all(|chooser| assign(chooser, &choices, &mut owners, &mut 0))
    })
}

/// Gives `chooser` one of its choices, moving earlier choosers to others of theirs if need be.
fn assign(
    chooser: usize,
    choices: &[u16; 9],
    owners: &mut [Option<usize>; 9],
    tried: &mut u16,
) -> bool {
    while choices[chooser] & !*tried != 0 {
        let choice = (choices[chooser] & !*tried).trailing_zeros() as usize;
        *tried |= 1 << choice;
        if owners[choice].is_none_or(|owner| assign(owner, choices, owners, tried)) {
            owners[choice] = Some(chooser);
            return true;
        }
    }
    false
}
