//! KSudoku's saved games.

use crate::engine::grid::{Cell, Digit, DigitSet, Position, Puzzle};
use crate::exchange::candidates::note;
use crate::exchange::read::cell::board_of;
use crate::exchange::text::{quoted, variant};

/// A game, as far as its elements have been read.
pub struct KSudoku {
    pub line: usize,
    values: String,
    refusal: Option<String>,
    /// The digit or the marks that the history last put in each cell.
    played: [(Option<Digit>, DigitSet); 81],
}

impl KSudoku {
    pub fn new(line: usize) -> Self {
        let played = [(None, DigitSet::EMPTY); 81];
        Self { line, values: String::new(), refusal: None, played }
    }

    pub fn start(&mut self, name: &str, attribute: impl Fn(&str) -> Option<String>) {
        let number = |name| attribute(name)?.parse::<u8>().ok();
        if name == "graph" {
            let classic = [("specific-type", "Plain"), ("type", "sudoku"), ("order", "9")];
            self.refusal = classic.into_iter().find_map(|(name, classic)| {
                let found = attribute(name).filter(|found| found != classic)?;
                Some(variant(&format!("a KSudoku game of the {name} {}", quoted(&found))))
            });
        } else if name == "simple-event"
            && let Some(cell) = number("index").and_then(|at| self.played.get_mut(usize::from(at)))
        {
            let flags = attribute("markers").unwrap_or_default();
            let marks = Digit::all().zip(flags.chars()).filter(|&(_, flag)| flag == '1');
            *cell = (number("value").and_then(Digit::new), marks.map(|(digit, _)| digit).collect());
        }
    }

    pub fn end(&mut self, name: &str, text: &str) {
        if name == "values" {
            self.values = text.trim().to_owned();
        }
    }

    pub fn finish(self) -> Result<Position, String> {
        if let Some(refusal) = self.refusal {
            return Err(refusal);
        }
        let cells = self.values.bytes().map(|letter| match letter {
            b'_' => Some(None),
            b'b'..=b'j' => Some(Digit::new(letter - b'a')),
            _ => None,
        });
        let givens = cells.collect::<Option<Vec<_>>>().and_then(|cells| board_of(&cells));
        let mut position = Position::start(Puzzle::classic(givens.ok_or_else(|| {
            format!("this KSudoku game has {}, not 81 of _ and b to j", quoted(&self.values))
        })?));
        for (cell, (entry, marks)) in Cell::all().zip(self.played) {
            if position.puzzle.givens[cell].is_none() {
                position.entries[cell] = entry;
                note(&mut position, cell, marks);
            }
        }
        Ok(position)
    }
}
