//! Simple Sudoku's starred frames. Its clipboard has the givens, then perhaps the progress and the
//! candidates; its saved game has the givens and the moves.

use super::cell::{completes, extends};
use super::claim::{Claim, Found};
use super::grid;
use super::lines::{Line, Lines};
use crate::engine::grid::{Cell, Digit, Position};

fn is_starred(line: &Line) -> bool {
    line.text.trim_start().starts_with("*--")
}

pub fn read(lines: &mut Lines) -> Option<Claim> {
    if !is_starred(lines.peek(0)?) {
        return None;
    }
    let first = grid::gather(lines).filter(|claim| !claim.found.is_empty())?;
    let mut found = lines.accept(first);
    while let Some(puzzle) = found.last_mut()
        && let Some(mut position) = puzzle.position()
        && let Some(line) = lines.peek(0)
    {
        if line.is_empty() || grid::is_move(&line.text) {
            play(&mut position, line.text.trim());
            puzzle.content = Ok(position).into();
            lines.take();
        } else if is_starred(line)
            && let Some(claim) = grid::gather(lines)
        {
            match &claim.found[..] {
                [later] if adds_to(&position, later) => puzzle.resume(later),
                _ => break,
            };
            lines.accept(claim);
        } else {
            break;
        }
    }
    Some(Claim::of(0, found))
}

/// Whether a further grid is progress, as opposed to the same again, the solution or another.
fn adds_to(position: &Position, later: &Found) -> bool {
    let Some(later) = later.position() else { return false };
    let so_far = position.board();
    (later.board() != so_far || !later.notes.is_empty())
        && position.notes.is_empty()
        && extends(&later.board(), &so_far)
        && !completes(&later.board(), &so_far)
}

/// A move is `I`, a cell from 00 to 80 and the digit inserted; or `E`, a cell, a serial number and
/// the digits excluded.
fn play(position: &mut Position, text: &str) {
    let cell = text.get(1..3).and_then(|index| Cell::all().nth(index.parse().ok()?));
    let Some(cell) = cell.filter(|&cell| position.puzzle.givens[cell].is_none()) else { return };
    if text.starts_with('I') {
        position.entries[cell] = text.chars().next_back().and_then(Digit::from_char);
    } else {
        let excluded = text[5..].chars().filter_map(Digit::from_char);
        position.struck.extend(excluded.map(|digit| cell.with(digit)));
    }
}
