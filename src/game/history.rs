//! Moves, undo, redo and bookmarks. A move stores what it did, never a request to do it again.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{CellState, Sheet};
use crate::grid::Cell;

/// What the player meant by a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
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
    /// A return to a bookmark, or to before a mistake.
    Rewind,
    SetBookmark,
    /// Drops the bookmark that the move with this index set.
    DropBookmark(usize),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Move {
    pub gesture: Gesture,
    pub seconds: u32,
    /// Each changed cell, before and after. Shared, so that copying a long game to save it is cheap.
    pub changes: Arc<[(Cell, [CellState; 2])]>,
}

impl Move {
    fn apply(&self, sheet: &mut Sheet, forward: bool) {
        self.changes.iter().for_each(|&(cell, states)| sheet[cell] = states[usize::from(forward)]);
    }
}

pub struct Bookmark {
    /// The index of the move that set it.
    pub set_by: usize,
    pub seconds: u32,
    pub sheet: Sheet,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct History {
    start: Sheet,
    now: Sheet,
    moves: Vec<Move>,
    /// How many of the moves are in force. The rest can be redone.
    done: usize,
}

impl History {
    pub fn new(start: Sheet) -> Self {
        Self { now: start.clone(), start, moves: Vec::new(), done: 0 }
    }

    pub fn start(&self) -> &Sheet {
        &self.start
    }

    pub fn now(&self) -> &Sheet {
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
    pub fn record(&mut self, gesture: Gesture, next: &Sheet, seconds: u32) -> bool {
        let changed = Cell::all().filter(|&cell| self.now[cell] != next[cell]);
        let changes: Arc<[_]> = changed.map(|cell| (cell, [self.now[cell], next[cell]])).collect();
        if changes.is_empty() && !matches!(gesture, Gesture::SetBookmark | Gesture::DropBookmark(_)) {
            return false;
        }
        if changes.is_empty() {
            // A bookmark leaves the board as it is, so what was undone can still be redone.
            self.make_room();
        } else {
            self.moves.truncate(self.done);
        }
        self.moves.insert(self.done, Move { gesture, seconds, changes });
        self.redo().is_some()
    }

    /// Renumbers for a move about to be inserted before those that can be redone.
    fn make_room(&mut self) {
        for later in &mut self.moves[self.done..] {
            if let Gesture::DropBookmark(set_by) = &mut later.gesture
                && *set_by >= self.done
            {
                *set_by = set_by.saturating_add(1);
            }
        }
    }

    pub fn undo(&mut self) -> Option<&Move> {
        self.done = self.done.checked_sub(1)?;
        self.moves[self.done].apply(&mut self.now, false);
        Some(&self.moves[self.done])
    }

    pub fn redo(&mut self) -> Option<&Move> {
        let next = self.moves.get(self.done)?;
        next.apply(&mut self.now, true);
        self.done += 1;
        Some(next)
    }

    /// The sheet at the start, and after each move in force.
    pub fn sheets(&self) -> impl Iterator<Item = Sheet> + '_ {
        let after = self.done().iter().scan(self.start.clone(), |sheet, made| {
            made.apply(sheet, true);
            Some(sheet.clone())
        });
        std::iter::once(self.start.clone()).chain(after)
    }

    pub fn bookmarks(&self) -> Vec<Bookmark> {
        let dropped = |set_by: usize| self.done().iter().any(|made| made.gesture == Gesture::DropBookmark(set_by));
        let moves = self.done().iter().zip(self.sheets()).enumerate();
        let set = moves.filter(|(index, (made, _))| made.gesture == Gesture::SetBookmark && !dropped(*index));
        set.map(|(set_by, (made, sheet))| Bookmark { set_by, seconds: made.seconds, sheet }).collect()
    }
}
