//! A move as three numbers, on one line or on several.

use crate::engine::grid::{Cell, Digit};
use crate::exchange::clean_text;

const PARTS: [&str; 3] = ["row", "column", "digit"];

#[derive(Debug, thiserror::Error)]
pub enum NotAMove {
    #[error("\"{0}\" is neither a move nor a command. Type help for the list.")]
    Words(String),
    #[error("The {part} {typed} is out of range: use 1 to 9.")]
    OutOfRange { part: &'static str, typed: String },
}

/// The numbers of a move so far.
#[derive(Default)]
pub struct Numbers(Vec<u8>);

fn is_number(field: &str) -> bool {
    let digits = field.trim_start_matches('-');
    !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit())
}

fn fields(line: &str) -> Result<Vec<&str>, NotAMove> {
    let separators = [' ', '\t', ',', ';', '=', 'r', 'c', 'R', 'C'];
    let fields: Vec<&str> = line.split(separators).filter(|field| !field.is_empty()).collect();
    if !(1..=PARTS.len()).contains(&fields.len()) || !fields.iter().all(|field| is_number(field)) {
        return Err(NotAMove::Words(clean_text(line)));
    }
    Ok(match fields[..] {
        [all] if all.len() == 3 && !all.starts_with('-') => vec![&all[..1], &all[1..2], &all[2..]],
        _ => fields,
    })
}

impl Numbers {
    /// The names of those that are still to come.
    pub fn missing(&self) -> String {
        PARTS[self.0.len()..].join(" ")
    }

    /// Adds the line's numbers. If they are too many, they begin another move.
    pub fn and(mut self, line: &str) -> Result<Self, NotAMove> {
        let fields = fields(line)?;
        if self.0.len() + fields.len() > PARTS.len() {
            self.0.clear();
        }
        for field in fields {
            let part = PARTS[self.0.len()];
            let least = if part == "digit" { 0 } else { 1 };
            match field.parse() {
                Ok(number) if (least..=9).contains(&number) => self.0.push(number),
                _ => return Err(NotAMove::OutOfRange { part, typed: clean_text(field) }),
            }
        }
        Ok(self)
    }

    /// The cell and its digit, once all three are there. The digit 0 erases.
    pub fn whole(&self) -> Option<(Cell, Option<Digit>)> {
        let [row, column, digit] = self.0[..] else { return None };
        Some((Cell::numbered(row, column)?, Digit::new(digit)))
    }
}
