//! Moves, undo and redo. A move stores what it did, never a request to do it again.

use std::sync::Arc;

use super::{BoardState, CellState};
use crate::engine::grid::{Cell, CellSet, Puzzle};

/// The changed cells that a history keeps one by one. A long real game has a few thousand.
const MOST_CHANGES: usize = 20_000;

/// What the player meant by a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gesture {
    Enter,
    Erase,
    Mark,
    FillMarks,
    FillSingles,
    Colour,
    Hint,
    /// A position taken from a replay.
    Replay,
    /// A leap to another position: a bookmark's, that before a mistake, or one from the editor.
    Rewind,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Move {
    pub gesture: Gesture,
    pub seconds: u32,
    /// Each changed cell, before and after. Shared, so that copying a long game to save it is
    /// cheap.
    pub changes: Arc<[(Cell, [CellState; 2])]>,
}

impl Move {
    /// The cells whose digit changed, or the one cell that changed at all.
    pub fn cells(&self) -> CellSet {
        let alone = self.changes.len() == 1;
        let entered =
            self.changes.iter().filter(|(_, [before, after])| alone || before.entry != after.entry);
        entered.map(|&(cell, _)| cell).collect()
    }

    fn make(&self, state: &mut BoardState) {
        for &(cell, [_, after]) in self.changes.iter() {
            state[cell] = after;
        }
    }

    fn take_back(&self, state: &mut BoardState) {
        for &(cell, [before, _]) in self.changes.iter() {
            state[cell] = before;
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct History {
    start: BoardState,
    now: BoardState,
    moves: Vec<Move>,
    /// How many of the moves are in force. The rest can be redone.
    done: usize,
}

impl History {
    pub fn new(start: BoardState) -> Self {
        Self { now: start.clone(), start, moves: Vec::new(), done: 0 }
    }

    pub fn start(&self) -> &BoardState {
        &self.start
    }

    pub fn now(&self) -> &BoardState {
        &self.now
    }

    /// Every move, those that can be redone included.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    pub fn done(&self) -> &[Move] {
        &self.moves[..self.done]
    }

    /// Adds the move that leads to `next`, unless it would change nothing.
    pub fn record(&mut self, gesture: Gesture, next: &BoardState, seconds: u32) -> bool {
        let changed = Cell::all().filter(|&cell| self.now[cell] != next[cell]);
        let changes: Arc<[_]> = changed.map(|cell| (cell, [self.now[cell], next[cell]])).collect();
        if changes.is_empty() {
            return false;
        }
        self.moves.truncate(self.done);
        self.moves.push(Move { gesture, seconds, changes });
        self.redo().is_some()
    }

    /// Once the history is too long, merges its older half, so that a game never grows without
    /// bound.
    pub fn bound(&mut self) {
        if self.moves.iter().map(|made| made.changes.len()).sum::<usize>() <= MOST_CHANGES {
            return;
        }
        let mut recent = 0;
        let last_old = self.done().iter().rposition(|made| {
            recent += made.changes.len();
            recent > MOST_CHANGES / 2
        });
        self.merge_first(last_old.map_or(0, |index| index + 1));
    }

    /// Leaves one move, from the start to the board as it is.
    pub fn merge_all(&mut self) {
        self.moves.truncate(self.done);
        self.merge_first(self.done);
    }

    /// Makes one move of the first `count`, which are in force.
    fn merge_first(&mut self, count: usize) {
        let mut state = self.start.clone();
        let mut seconds = 0;
        for made in &self.moves[..count] {
            made.make(&mut state);
            seconds = made.seconds;
        }
        let mut merged = Self::new(self.start.clone());
        merged.record(Gesture::Rewind, &state, seconds);
        self.done = self.done - count + merged.done;
        self.moves.splice(..count, merged.moves);
    }

    /// The moves in force, as if they had been made on another puzzle.
    pub fn under(&self, puzzle: &Puzzle) -> Self {
        let mut history = Self::new(self.start.under(puzzle));
        for (made, state) in self.done().iter().zip(self.states().skip(1)) {
            history.record(made.gesture, &state.under(puzzle), made.seconds);
        }
        history
    }

    pub fn undo(&mut self) -> Option<&Move> {
        self.done = self.done.checked_sub(1)?;
        self.moves[self.done].take_back(&mut self.now);
        Some(&self.moves[self.done])
    }

    pub fn redo(&mut self) -> Option<&Move> {
        let next = self.moves.get(self.done)?;
        next.make(&mut self.now);
        self.done += 1;
        Some(next)
    }

    /// The board at the start, and after each move in force.
    pub fn states(&self) -> impl Iterator<Item = BoardState> + '_ {
        let after = self.done().iter().scan(self.start.clone(), |state, made| {
            made.make(state);
            Some(state.clone())
        });
        std::iter::once(self.start.clone()).chain(after)
    }
}
