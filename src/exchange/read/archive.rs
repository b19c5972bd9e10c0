//! A table of puzzles under a header, in which every row must give one.

use super::cell::{DELIMITERS, is_full};
use super::claim::Found;
use crate::exchange::extra_rules;
use crate::exchange::fault::{Fault, malformed};
use crate::exchange::text::{letters_of, quoted};

const PUZZLE_NAMES: [&str; 7] =
    ["puzzle", "puzzles", "quiz", "quizzes", "question", "mission", "givens"];

/// The header of such a table.
pub struct Archive {
    delimiter: u8,
    names: Vec<String>,
    /// Whether a column is one that could state a rule.
    may_state_rules: bool,
}

fn fields(line: &str, delimiter: u8) -> Vec<String> {
    let mut table = csv::ReaderBuilder::new();
    let mut table = table.delimiter(delimiter).buffer_capacity(256).from_reader(line.as_bytes());
    table.headers().into_iter().flatten().map(|field| field.trim().to_owned()).collect()
}

impl Archive {
    /// Reads the line if it names a column of puzzles or of solutions.
    pub fn headed_by(line: &str) -> Option<Self> {
        let is_name = |field: &str| {
            let name = field.trim_matches(['"', ' ']).to_ascii_lowercase();
            PUZZLE_NAMES.contains(&name.as_str()) || name.trim_end_matches('s') == "solution"
        };
        let mut delimiters = DELIMITERS.into_iter().filter(|&mark| line.contains(mark));
        let delimiter = delimiters.find(|&mark| line.split(mark).any(is_name))? as u8;
        let names = fields(line, delimiter);
        let is_for_rules = |name: &String| extra_rules::in_value(name, &"killer".into()).is_some();
        let may_state_rules = names.iter().any(is_for_rules);
        // As in `puzzle, solution = make()`.
        let is_code = line.contains(['=', '{']);
        (!is_code).then_some(Self { delimiter, names, may_state_rules })
    }

    /// What is wrong with a row, given what the formats have found in it.
    pub fn fault_in(&self, line: &str, found: &[Found]) -> Option<Fault> {
        let is_solution = |only: &Found| only.givens().is_some_and(|board| is_full(&board));
        let may_lack_puzzle = found.len() <= 1 && found.iter().all(is_solution);

        if !may_lack_puzzle && !self.may_state_rules {
            return None;
        }
        let fields = fields(line, self.delimiter);
        let mut named = self.names.iter().zip(&fields);
        if !may_lack_puzzle {
            let value = |field: &str| serde_json::from_str(field).unwrap_or(field.into());
            return named.find_map(|(name, field)| extra_rules::in_value(name, &value(field)));
        }
        let is_puzzle_name = |name: &str| PUZZLE_NAMES.contains(&letters_of(name).as_str());
        let puzzle = named.find(|(name, _)| is_puzzle_name(name)).map(|(_, field)| field);
        match (found, puzzle) {
            ([_], _) if fields.len() > 1 && puzzle.is_none_or(|field| field.len() < 81) => {
                Some(malformed!("this row has a solution and no puzzle: {}", quoted(line)))
            }
            ([], Some(field)) if fields.len() == self.names.len() && !field.is_empty() => {
                Some(malformed!("the puzzle of this row is {}, not 81 cells", quoted(field)))
            }
            _ => None,
        }
    }
}
