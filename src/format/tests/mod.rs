//! Tests of the reader and the writers together, through the module's own interface.

mod round_trip;

use super::{Item, Record, read};
use crate::generate::{Random, Symmetry, minimal};
use crate::grid::{Cell, Position};

/// Every record of an input that must hold nothing but puzzles.
fn records(input: impl AsRef<[u8]>) -> Vec<Record> {
    let input = input.as_ref();
    let record = |item| match item {
        Ok(Item::Puzzle(record)) => record,
        other => panic!("{other:?} from:\n{}", String::from_utf8_lossy(input)),
    };
    read(input).map(record).collect()
}

/// A game in progress, with some right entries, some struck candidates and notes that are not complete.
fn game(random: &mut Random) -> Position {
    let puzzle = minimal(random, Symmetry::None);
    let mut position = Position::new(puzzle.givens);
    for cell in Cell::all().filter(|&cell| puzzle.givens[cell].is_none() && random.below(5) == 0) {
        position.entries[cell] = puzzle.solution[cell];
    }
    for candidate in position.grid().live().iter() {
        match random.below(4) {
            0 if !puzzle.solution.holds(candidate) => position.struck.insert(candidate),
            1 => position.notes.insert(candidate),
            _ => {}
        }
    }
    position
}
