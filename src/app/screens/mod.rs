//! The screens. Those that are only a list of choices are built on `menu`.

mod bookmarks;
mod check;
mod export;
mod help;
mod hint;
mod import;
mod keys;
mod lesson;
mod load;
mod menu;
mod new_game;
mod options;
mod page;
mod picker;
mod play;
mod practice;
mod prompt;
mod reader;
mod replay;
mod review;
mod save_as;
mod statistics;
mod steps;
mod techniques;
mod text_box;

pub use help::help;
pub use import::Import;
pub use picker::picker;
pub use play::Play;
pub use review::solved;

use crate::grid::{Cell, CellSet};
use crate::keymap::Action;

/// Where an action moves a cursor on the board, if it does. The arrows wrap.
fn moved(cursor: Cell, action: Action) -> Option<Cell> {
    let (row, column) = (cursor.row(), cursor.column());
    let (row, column) = match action {
        Action::Up => (row + 8, column),
        Action::Down => (row + 1, column),
        Action::Left => (row, column + 8),
        Action::Right => (row, column + 1),
        Action::Home => (row, 0),
        Action::End => (row, 8),
        Action::PageUp => (0, column),
        Action::PageDown => (8, column),
        _ => return None,
    };
    Some(Cell::new(row % 9, column % 9))
}

/// The nearest of `stops` after the cursor, or with `Previous` before it, going round the board.
fn next_among(stops: CellSet, cursor: Cell, action: Action) -> Option<Cell> {
    let step = if action == Action::Previous { 80 } else { 1 };
    (1..=81).map(|count| Cell::at((cursor.index() + count * step) % 81)).find(|&cell| stops.contains(cell))
}

/// Where an action moves the choice in a list of `length`, if it does.
fn chosen(at: usize, length: usize, page: usize, action: Action) -> Option<usize> {
    let last = length.checked_sub(1)?;
    Some(match action {
        Action::Up => at.checked_sub(1).unwrap_or(last),
        Action::Down if at >= last => 0,
        Action::Down => at + 1,
        Action::PageUp => at.saturating_sub(page.max(1)),
        Action::PageDown => last.min(at + page.max(1)),
        Action::Home => 0,
        Action::End => last,
        _ => return None,
    })
}

/// The part of a long list that can be on the screen while `at` is chosen.
fn window(at: usize, length: usize) -> std::ops::Range<usize> {
    at.saturating_sub(80)..length.min(at + 80)
}
