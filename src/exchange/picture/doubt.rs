//! Which cells a person should confirm.
//!
//! The solver points at cells, and never changes one: a reading bent until it has one solution is
//! more often a wrong puzzle than the right one.

use super::cells::Seen;
use crate::engine::exact::{self, Verdict};
use crate::engine::grid::{Board, CLASSIC, Cell, CellSet, Position, Puzzle};

/// A given that leaves one solution has that to speak for it. A missed given or an entry has not.
const SURE_OF_A_GIVEN: f32 = 0.75;
const SURE: f32 = 0.9;
/// A wrong entry is more often our mistake than the player's.
const SURE_OF_A_MISTAKE: f32 = 0.99;
/// How many of the least certain cells are tried with their next reading.
const TRIED: usize = 16;
/// How many cells are doubted for being the least certain, and for mending the puzzle.
const MOST_SUSPECTS: usize = 2;
const MOST_MENDING: usize = 3;
/// The share of a digit's strength that is more than dirt.
const INKED: f32 = 0.35;

/// The cells that would explain why the givens do not have one solution.
fn culprits(cells: &[Seen], position: &Position, verdict: Verdict) -> CellSet {
    let givens = &position.puzzle.givens;
    let mut weakest: Vec<Cell> = (CellSet::ALL - position.entries.filled()).iter().collect();
    weakest.sort_by(|one, other| {
        cells[one.index()].chance().total_cmp(&cells[other.index()].chance())
    });
    let would_mend = |&cell: &Cell| {
        let with =
            |digit| Board::from_fn(|other| if other == cell { digit } else { givens[other] });
        let seen = &cells[cell.index()];
        let next = seen.guess.readings().into_iter().find(|&other| other != seen.digit);
        next.is_some_and(|next| exact::judge(&Puzzle::classic(with(next))).solution().is_some())
    };
    let among = match verdict {
        Verdict::Duplicate(_) => return givens.conflicts(&CLASSIC),
        Verdict::None => {
            Some(exact::mending_givens(&position.puzzle)).filter(|cells| !cells.is_empty())
        }
        _ => None,
    };
    let suspects =
        weakest.iter().copied().filter(|&cell| among.is_none_or(|among| among.contains(cell)));
    let mending = weakest.iter().copied().take(TRIED).filter(would_mend);
    let mut culprits: CellSet =
        suspects.take(MOST_SUSPECTS).chain(mending.take(MOST_MENDING)).collect();
    // A given that is lacking has left its ink, or was taken for an entry.
    let is_inked = |&cell: &Cell| {
        let seen = &cells[cell.index()];
        seen.digit.is_none() && seen.strength > INKED && position.marks(cell).is_empty()
    };
    if verdict == Verdict::Multiple {
        culprits |= position.entries.filled() | Cell::all().filter(is_inked).collect();
    }
    culprits
}

pub fn doubtful(cells: &[Seen], position: &Position) -> CellSet {
    let verdict = exact::judge(&position.puzzle);
    let is_unsure = |&cell: &Cell| {
        let seen = &cells[cell.index()];
        let bar = match verdict.solution() {
            Some(_) if position.puzzle.givens[cell].is_some() => SURE_OF_A_GIVEN,
            Some(solution) if position.entries[cell].is_some() && seen.digit != solution[cell] => {
                SURE_OF_A_MISTAKE
            }
            _ => SURE,
        };
        seen.chance() < bar
    };
    let mut doubtful: CellSet = Cell::all().filter(is_unsure).collect();
    if verdict.solution().is_none() {
        doubtful |= culprits(cells, position, verdict);
    }
    doubtful
}
