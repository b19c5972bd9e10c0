//! sudokumaker.app, whose JSON is packed into its links.

use serde::Deserialize;

use super::packed::{after, unpack};
use crate::engine::grid::{Board, CLASSIC, Cell, Digit, DigitSet};
use crate::exchange::candidates::note;
use crate::exchange::extra_rules::{self, is_beyond_classic};
use crate::exchange::fault::{Fault, Parsed};
use crate::exchange::read::cell;
use crate::exchange::read::claim::Found;
use crate::exchange::text;

/// The types of constraint that a classic puzzle has.
const GIVENS: u32 = 0;
const REGIONS: u32 = 1;

#[derive(Deserialize)]
pub struct Made {
    puzzle: MadePuzzle,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct MadePuzzle {
    name: String,
    /// The rules in prose.
    comment: String,
    cells: Vec<MadeCell>,
    constraints: Vec<Constraint>,
}

/// In the masks, bit 1 is the digit 1.
#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct MadeCell {
    value: Option<Digit>,
    given: bool,
    candidates: u16,
    corner_pencil_marks: u16,
}

#[derive(Deserialize)]
struct Constraint {
    r#type: u32,
    #[serde(default)]
    regions: Vec<i64>,
}

pub fn in_link(link: &str) -> Option<Found> {
    let code = after(link.split_once("sudokumaker.app")?.1, "puzzle=")?;
    Some(unpack(code, "sudokumaker").map_or_else(|fault| Found::new(Err(fault)), Made::found))
}

impl Made {
    pub fn found(self) -> Found {
        Found::new(self.puzzle.position()).titled(text::title(&self.puzzle.name))
    }
}

impl MadePuzzle {
    fn classic_rules(&self) -> Result<(), Fault> {
        let boxes: Vec<_> = Cell::all().map(|cell| cell.block(&CLASSIC).number() as i64).collect();
        for Constraint { r#type, regions } in &self.constraints {
            match *r#type {
                GIVENS => {}
                REGIONS if *regions == boxes => {}
                REGIONS => return Err(Fault::Variant("a jigsaw Sudoku".into())),
                other => return Err(extra_rules::with(&format!("constraint of type {other}"))),
            }
        }
        if is_beyond_classic(&self.comment) {
            Err(extra_rules::with(&self.comment))
        } else {
            Ok(())
        }
    }

    fn position(&self) -> Parsed {
        let givens = self.cells.iter().map(|cell| if cell.given { cell.value } else { None });
        let mut position = cell::puzzle_of(&Vec::from_iter(givens), "this sudokumaker puzzle")?;
        self.classic_rules()?;
        cell::enter(&mut position, &Board::from_fn(|cell| self.cells[cell.index()].value));
        for (cell, made) in Cell::all().zip(&self.cells).filter(|(_, made)| made.value.is_none()) {
            let marks = DigitSet::from_bits((made.candidates | made.corner_pencil_marks) >> 1);
            note(&mut position, cell, marks);
        }
        Ok(position)
    }
}
