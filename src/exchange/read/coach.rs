//! sudoku.coach's share code: JSON, compressed with zlib, in base 32.

use serde_json::Value;

use super::cell;
use crate::engine::grid::{Board, Cell, DigitSet, Position, Puzzle};
use crate::exchange::candidates::note;
use crate::exchange::text::{quoted, variant};

const MAX_INFLATED_BYTES: usize = 1 << 20;

/// Reads `word` if it is such a code.
pub fn read(word: &str) -> Option<Result<Position, String>> {
    let (_version, rest) = word.strip_prefix("SCv")?.split_once('_')?;
    let state = rest.strip_prefix("32_").and_then(unpack);
    Some(state.map_or_else(
        || Err("this sudoku.coach code is damaged, or cut short".to_owned()),
        |state| position(&state),
    ))
}

fn unpack(code: &str) -> Option<Value> {
    let packed = data_encoding::BASE32HEX_NOPAD
        .decode(code.trim_end_matches('=').to_ascii_uppercase().as_bytes())
        .ok()?;
    let json = miniz_oxide::inflate::decompress_to_vec_zlib_with_limit(&packed, MAX_INFLATED_BYTES)
        .ok()?;
    serde_json::from_slice(&json).ok()
}

fn position(state: &Value) -> Result<Position, String> {
    if let Some(size) = state["gridSize"].as_u64().filter(|&size| size != 9) {
        return Err(format!(
            "this sudoku.coach code is for a {size}x{size} grid; only 9x9 is supported"
        ));
    }
    if let Some(rule) = state["givenConstraints"].get(0) {
        let name = quoted(rule["type"].as_str().unwrap_or("unnamed"));
        return Err(variant(&format!("a sudoku.coach puzzle with the extra rule {name}")));
    }
    if !state["regions"].is_null() {
        return Err(variant("a sudoku.coach jigsaw"));
    }
    let fault = |key: &str| format!("{key} in this sudoku.coach code is not 81 cells");
    let board =
        |key: &str| state[key].as_str().and_then(Board::from_line).ok_or_else(|| fault(key));
    let mut position = Position::start(Puzzle::classic(board("givenDigits")?));
    if !state["userDigits"].is_null() {
        cell::enter(&mut position, &board("userDigits")?);
    }
    for key in ["userCellCandidates", "userBoxCandidates"] {
        let Some(masks) = state[key].as_str().filter(|masks| !masks.is_empty()) else { continue };
        let masks: Option<Vec<u16>> =
            masks.split('-').map(|mask| mask.parse::<u16>().ok()).collect();
        let masks: Vec<u16> = masks.filter(|masks| masks.len() == 81).ok_or_else(|| fault(key))?;
        for (cell, mask) in Cell::all().zip(masks) {
            // Bit 1 is the digit 1.
            note(&mut position, cell, DigitSet::from_bits(mask >> 1));
        }
    }
    Ok(position)
}
