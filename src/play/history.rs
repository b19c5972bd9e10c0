//! Moves, undo, redo and bookmarks. A move stores what it did, never a request to do it again.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::{BoardState, CellState};
use crate::engine::grid::{Cell, CellSet};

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

    fn apply(&self, state: &mut BoardState, forward: bool) {
        for &(cell, states) in self.changes.iter() {
            state[cell] = states[usize::from(forward)];
        }
    }
}

pub struct Bookmark {
    /// The index of the move that set it.
    pub set_by: usize,
    pub seconds: u32,
    pub state: BoardState,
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
        if changes.is_empty() && !matches!(gesture, Gesture::SetBookmark | Gesture::DropBookmark(_))
        {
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

    /// Once the history is too long, merges its older half into one move from each bookmark to the
    /// next, so that a game never grows without bound.
    pub fn bound(&mut self) {
        let weight = |made: &Move| made.changes.len().max(1);
        if self.moves.iter().map(weight).sum::<usize>() <= MOST_CHANGES {
            return;
        }
        let mut recent = 0;
        let old = self.done().iter().rposition(|made| {
            recent += weight(made);
            recent > MOST_CHANGES / 2
        });
        let Some(old) = old else { return };
        let is_dropped_by = |moves: &[Move], set_by| {
            moves.iter().any(|made| made.gesture == Gesture::DropBookmark(set_by))
        };
        let mut merged = Self::new(self.start.clone());
        let mut state = self.start.clone();
        let mut places = BTreeMap::new();
        for (index, made) in self.moves[..=old].iter().enumerate() {
            made.apply(&mut state, true);
            let is_kept =
                made.gesture == Gesture::SetBookmark && !is_dropped_by(&self.moves[..=old], index);
            if is_kept || index == old {
                merged.record(Gesture::Rewind, &state, made.seconds);
            }
            if is_kept {
                places.insert(index, merged.moves.len());
                merged.record(Gesture::SetBookmark, &state, made.seconds);
            }
        }
        let removed = old + 1 - merged.moves.len();
        self.moves.splice(..=old, merged.moves);
        self.done -= removed;
        for made in &mut self.moves {
            if let Gesture::DropBookmark(set_by) = &mut made.gesture {
                let later = (*set_by > old).then(|| *set_by - removed);
                *set_by = later.or(places.get(set_by).copied()).unwrap_or(usize::MAX);
            }
        }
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

    /// The board at the start, and after each move in force.
    pub fn states(&self) -> impl Iterator<Item = BoardState> + '_ {
        let after = self.done().iter().scan(self.start.clone(), |state, made| {
            made.apply(state, true);
            Some(state.clone())
        });
        std::iter::once(self.start.clone()).chain(after)
    }

    pub fn bookmarks(&self) -> Vec<Bookmark> {
        let dropped = |set_by: usize| {
            self.done().iter().any(|made| made.gesture == Gesture::DropBookmark(set_by))
        };
        let moves = self.done().iter().zip(self.states()).enumerate();
        let set = moves
            .filter(|(index, (made, _))| made.gesture == Gesture::SetBookmark && !dropped(*index));
        set.map(|(set_by, (made, state))| Bookmark { set_by, seconds: made.seconds, state })
            .collect()
    }
}
