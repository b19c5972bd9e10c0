//! f-puzzles, whose JSON is packed into its own links and SudokuPad's.

use serde::Deserialize;
use serde_json::{Map, Value};

use super::packed::{after, is_on_sudokupad, unpack};
use crate::exchange::extra_rules::{is_beyond_classic, is_set};
use crate::exchange::fault::{Fault, Parsed, malformed};
use crate::exchange::read::cell_list::{self, Described};
use crate::exchange::read::claim::Found;
use crate::exchange::text::{self, quoted};

/// The lists and switches that are no rules.
const HARMLESS: [&str; 4] =
    ["solution", "highlightConflicts", "disabledlogic", "truecandidatesoptions"];

#[derive(Deserialize)]
pub struct FPuzzle {
    grid: Vec<Vec<Map<String, Value>>>,
    title: Option<String>,
    ruleset: Option<String>,
    #[serde(default)]
    cage: Vec<Cage>,
    #[serde(flatten)]
    others: Map<String, Value>,
}

/// One without cells holds a remark, as `name: text`.
#[derive(Deserialize)]
struct Cage {
    #[serde(default)]
    cells: Vec<Value>,
    #[serde(default)]
    value: Value,
}

pub fn in_link(link: &str) -> Option<Found> {
    if link.contains("f-puzzles.com") {
        after(link, "load=").map(packed)
    } else if is_on_sudokupad(link) {
        after(link, "fpuzzles").or_else(|| after(link, "fpuz")).map(packed)
    } else {
        None
    }
}

pub fn read(word: &str) -> Option<Found> {
    word.strip_prefix("fpuzzles").filter(|code| code.starts_with("N4")).map(packed)
}

fn packed(code: &str) -> Found {
    unpack(code, "f-puzzles").map_or_else(|fault| Found::new(Err(fault)), FPuzzle::found)
}

impl FPuzzle {
    /// Other programs write a `size` and a `grid` of objects too.
    pub fn has_own_cells(&self) -> bool {
        let is_foreign = |cell: &Map<_, _>| cell.get("value").is_some_and(|value| !is_set(value));
        let is_given = |cell: &Map<_, _>| cell.get("given").is_some_and(is_set);
        let cells = || self.grid.iter().flatten();
        cells().any(is_given) && !cells().any(is_foreign) || cells().any(Map::is_empty)
    }

    pub fn found(self) -> Found {
        Found::new(self.position()).titled(self.title.as_deref().and_then(text::title))
    }

    /// Every rule is a list or a switch, so one that is not known counts too.
    fn extra_rule(&self) -> Option<&str> {
        let is_rule = |(name, value): &(&String, &Value)| {
            !HARMLESS.contains(&name.as_str()) && (**value == true || value.get(0).is_some())
        };
        let remarks =
            self.cage.iter().filter_map(|cage| cage.value.as_str()?.strip_prefix("rules:"));
        let restricts = |cell: &Map<_, _>| cell.get("givenPencilMarks").is_some_and(is_set);
        if let Some((name, _)) = self.others.iter().find(is_rule) {
            Some(name)
        } else if self.cage.iter().any(|cage| !cage.cells.is_empty()) {
            Some("cage")
        } else if self.grid.iter().flatten().any(restricts) {
            Some("givenPencilMarks")
        } else {
            let mut sentences =
                remarks.chain(self.ruleset.as_deref()).flat_map(|all| all.split(['.', '\n']));
            sentences.find(|sentence| is_beyond_classic(sentence))
        }
    }

    fn position(&self) -> Parsed {
        if let Some(rule) = self.extra_rule().map(quoted) {
            return Err(Fault::Variant(format!("an f-puzzles puzzle with the extra rule {rule}")));
        }
        if self.grid.len() != 9 || self.grid.iter().any(|row| row.len() != 9) {
            return Err(malformed!(
                "the grid of this f-puzzles code is not 9x9, the only size supported"
            ));
        }
        cell_list::position(&Vec::from_iter(self.grid.iter().flatten().map(described)))
    }
}

fn described(cell: &Map<String, Value>) -> Described {
    let mut described = Described { is_given: Some(false), ..Described::default() };
    // Here `c` is a colour, and no column.
    for (name, value) in cell.iter().filter(|(name, _)| *name != "c") {
        described.set(name, value.to_string().trim_matches('"'));
    }
    described
}
