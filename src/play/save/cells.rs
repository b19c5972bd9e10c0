//! One cell as a save holds it: its whole state, with whatever is empty left out.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::error::Damage;
use super::names::SavedColour;
use crate::engine::grid::{Cell, Digit, DigitSet};
use crate::play::{BoardState, CellState};

#[derive(Default, Serialize, Deserialize)]
pub struct SavedCell {
    cell: Cell,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    entry: Option<Digit>,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    notes: String,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    struck: String,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    box_marks: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    colour: Option<SavedColour>,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    candidate_colours: BTreeMap<Digit, SavedColour>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    cleared_notes: Vec<Cell>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    cleared_box_marks: Vec<Cell>,
}

impl SavedCell {
    pub fn new(cell: Cell, state: &CellState) -> Self {
        let coloured = |digit: Digit| Some((digit, state.candidate_colours[digit.index()]?.into()));
        Self {
            cell,
            entry: state.entry,
            notes: state.notes.to_string(),
            struck: state.struck.to_string(),
            box_marks: state.box_marks.to_string(),
            colour: state.colour.map(Into::into),
            candidate_colours: Digit::all().filter_map(coloured).collect(),
            cleared_notes: state.cleared_notes.iter().collect(),
            cleared_box_marks: state.cleared_box_marks.iter().collect(),
        }
    }

    pub fn write_to(&self, state: &mut BoardState) -> Result<(), Damage> {
        let cell = self.cell;
        let digits = |text: &str| {
            let digits: Option<DigitSet> = text.chars().map(Digit::from_char).collect();
            digits.ok_or(Damage::Marks(cell))
        };
        if self.entry.is_some() && state.puzzle.givens[cell].is_some() {
            return Err(Damage::EntryOnAGiven(cell));
        }
        state[cell] = CellState {
            entry: self.entry,
            notes: digits(&self.notes)?,
            struck: digits(&self.struck)?,
            box_marks: digits(&self.box_marks)?,
            colour: self.colour.map(Into::into),
            candidate_colours: std::array::from_fn(|index| {
                self.candidate_colours.get(&Digit::at(index)).map(|&colour| colour.into())
            }),
            cleared_notes: self.cleared_notes.iter().copied().collect(),
            cleared_box_marks: self.cleared_box_marks.iter().copied().collect(),
        };
        Ok(())
    }
}
