//! One cell as a save holds it: its whole state, with whatever is empty left out.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::SaveError;
use crate::game::{CellState, Colour, Sheet};
use crate::grid::{Cell, Digit, DigitSet};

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
    colour: Option<Colour>,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    candidate_colours: BTreeMap<Digit, Colour>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    cleared_notes: Vec<Cell>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    cleared_box_marks: Vec<Cell>,
}

impl SavedCell {
    pub fn new(cell: Cell, state: &CellState) -> Self {
        let [cleared_notes, cleared_box_marks] = state.cleared.map(|cells| cells.iter().collect());
        Self {
            cell,
            entry: state.entry,
            notes: state.notes.to_string(),
            struck: state.struck.to_string(),
            box_marks: state.box_marks.to_string(),
            colour: state.colour,
            candidate_colours: Digit::all()
                .filter_map(|digit| Some((digit, state.candidate_colours[digit.index()]?)))
                .collect(),
            cleared_notes,
            cleared_box_marks,
        }
    }

    pub fn write_to(&self, sheet: &mut Sheet) -> Result<(), SaveError> {
        let cell = self.cell;
        let digits = |text: &str| {
            let digits: Option<DigitSet> = text.chars().map(Digit::from_char).collect();
            digits.ok_or_else(|| SaveError::Damaged(format!("the marks of {cell} are not digits from 1 to 9")))
        };
        if self.entry.is_some() && sheet.givens[cell].is_some() {
            return Err(SaveError::Damaged(format!("it has an entry in {cell}, which is a given")));
        }
        sheet[cell] = CellState {
            entry: self.entry,
            notes: digits(&self.notes)?,
            struck: digits(&self.struck)?,
            box_marks: digits(&self.box_marks)?,
            colour: self.colour,
            candidate_colours: std::array::from_fn(|index| self.candidate_colours.get(&Digit::at(index)).copied()),
            cleared: [&self.cleared_notes, &self.cleared_box_marks].map(|cells| cells.iter().copied().collect()),
        };
        Ok(())
    }
}
