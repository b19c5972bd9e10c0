//! What the candidates of an imported position say that its givens do not.

use crate::engine::exact;
use crate::engine::grid::{Board, Position};

/// Whether the givens allow several solutions, and the candidates only one.
pub fn is_sukaku(position: &Position) -> bool {
    let unplayed = Position { entries: Board::EMPTY, ..position.clone() };
    !position.struck.is_empty()
        && exact::count(&position.puzzle, 2) == 2
        && exact::solutions(&unplayed.grid(), 2).len() == 1
}

/// What to tell whoever opens the position, if it is a Sukaku or has a cell with no candidate.
pub fn caveat(position: &Position) -> Option<String> {
    let grid = position.grid();
    match grid.empty().iter().find(|&cell| grid.digits(cell).is_empty()) {
        Some(cell) => Some(format!("In this position {cell} has no candidate left.")),
        None => is_sukaku(position).then(|| {
            "This is a Sukaku: its givens allow several solutions, its candidates only one."
                .to_owned()
        }),
    }
}
