//! The short form of Sudoku Exchange and of SudokuPad's `scf`: character `n` is the digit `n % 10`,
//! then `n / 10` blanks.

use super::packed::{after, is_on_sudokupad};
use crate::engine::grid::Digit;
use crate::exchange::fault::{Fault, Parsed, malformed};
use crate::exchange::read::cell::{is_cell_symbol, puzzle_of};
use crate::exchange::read::claim::Found;
use crate::exchange::text::{self, quoted};

const SYMBOLS: &str = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwx";

pub fn in_link(link: &str) -> Option<Found> {
    let code = if is_on_sudokupad(link) {
        after(link, "/scf").or_else(|| after(link, "=scf"))?
    } else {
        let query = link.split_once("sudokuexchange")?.1;
        let code = after(query, "?s=").or_else(|| after(query, "&s="));
        // The same parameter may hold 81 plain cells.
        code.filter(|code| !code.chars().all(is_cell_symbol))?
    };
    Some(titled(code.trim_end_matches(['.', '!', ':'])))
}

/// Outside a link, a word that starts so may be anything.
pub fn read(word: &str) -> Option<Found> {
    word.strip_prefix("scf").map(titled).filter(|found| found.givens().is_some())
}

/// After a `*` come any rules, then `t` and the title, then `*a` and the author. `**` is a star.
fn titled(code: &str) -> Found {
    let (cells, rest) = code.split_once('*').unwrap_or((code, ""));
    if !rest.is_empty() && !rest.starts_with(['t', 'a', '*']) {
        return Found::new(Err(further_rules()));
    }
    let rest = rest.replace("**", "\0");
    let title = rest.split('*').find_map(|field| field.strip_prefix('t')).unwrap_or("");
    Found::new(position(cells)).titled(text::title(&title.replace('\0', "*")))
}

fn further_rules() -> Fault {
    Fault::Variant("a link with further rules after its 81 cells".into())
}

fn position(code: &str) -> Parsed {
    let mut cells = Vec::new();
    for symbol in code.chars() {
        if cells.len() == 81 {
            return Err(further_rules());
        }
        let Some(value) = SYMBOLS.find(symbol) else {
            let stray = quoted(&symbol.to_string());
            return Err(malformed!("the link's code holds {stray}, which is not a cell"));
        };
        cells.push(Digit::new(value as u8 % 10));
        cells.resize(cells.len() + value / 10, None);
    }
    puzzle_of(&cells, "the link")
}
