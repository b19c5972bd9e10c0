//! sudoku.coach's share code: JSON, compressed with zlib, in base 32.

use data_encoding::BASE32HEX_NOPAD;
use miniz_oxide::inflate::decompress_to_vec_zlib_with_limit;
use serde::Deserialize;
use serde_json::{Map, Value};

use crate::engine::grid::{Board, Cell, DigitSet};
use crate::exchange::candidates::note;
use crate::exchange::extra_rules::in_value;
use crate::exchange::fault::{Fault, Parsed, malformed};
use crate::exchange::read::cell;
use crate::exchange::read::claim::Found;
use crate::exchange::text::quoted;

const MAX_INFLATED_BYTES: usize = 1 << 20;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct State {
    grid_size: Option<u64>,
    given_constraints: Option<Vec<Value>>,
    regions: Option<Value>,
    given_digits: Option<String>,
    user_digits: Option<String>,
    /// Masks joined by `-`, in which bit 1 is the digit 1.
    user_cell_candidates: Option<String>,
    user_box_candidates: Option<String>,
    #[serde(flatten)]
    others: Map<String, Value>,
}

pub fn read(word: &str) -> Option<Found> {
    let (_version, rest) = word.strip_prefix("SCv")?.split_once('_')?;
    Some(Found::new(unpack(rest).ok_or(Fault::DamagedCode("sudoku.coach")).and_then(position)))
}

fn unpack(code: &str) -> Option<State> {
    let code = code.strip_prefix("32_")?.trim_end_matches('=').to_ascii_uppercase();
    let packed = BASE32HEX_NOPAD.decode(code.as_bytes()).ok()?;
    serde_json::from_slice(&decompress_to_vec_zlib_with_limit(&packed, MAX_INFLATED_BYTES).ok()?)
        .ok()
}

fn position(state: State) -> Parsed {
    if let Some(size) = state.grid_size.filter(|&size| size != 9) {
        let grid = format!("a {size}x{size} grid");
        return Err(malformed!("this sudoku.coach code is for {grid}; only 9x9 is supported"));
    } else if let Some(rule) = state.given_constraints.iter().flatten().next() {
        let name = quoted(rule["type"].as_str().unwrap_or("unnamed"));
        return Err(Fault::Variant(format!("a sudoku.coach puzzle with the extra rule {name}")));
    } else if state.regions.is_some() {
        return Err(Fault::Variant("a sudoku.coach jigsaw".into()));
    } else if let Some(refusal) = state.others.iter().find_map(|(name, own)| in_value(name, own)) {
        return Err(refusal);
    }
    let fault = |member| malformed!("{member} in this sudoku.coach code is not 81 cells");
    let givens = state.given_digits.and_then(|line| Board::from_line(&line));
    let mut position = cell::start(givens.ok_or(fault("givenDigits"))?);
    if let Some(line) = state.user_digits {
        cell::enter(&mut position, &Board::from_line(&line).ok_or(fault("userDigits"))?);
    }
    let marks = [state.user_cell_candidates, state.user_box_candidates];
    for masks in marks.iter().flatten().filter(|masks| !masks.is_empty()) {
        let masks: Option<Vec<u16>> =
            masks.split('-').map(|mask| mask.parse::<u16>().ok()).collect();
        let masks = masks.filter(|masks| masks.len() == 81).ok_or(fault("a list of marks"))?;
        for (cell, mask) in Cell::all().zip(masks) {
            note(&mut position, cell, DigitSet::from_bits(mask >> 1));
        }
    }
    Ok(position)
}
