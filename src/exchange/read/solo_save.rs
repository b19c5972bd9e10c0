//! The save file of Simon Tatham's Solo: lines of `KEY:length:value`.

use super::claim::{Claim, Found};
use super::codes::solo;
use super::lines::{Line, Lines};
use crate::engine::grid::{Cell, Digit, Position};
use crate::exchange::fault::{Parsed, malformed};
use crate::exchange::text::quoted;

/// More lines than any game takes.
const MAX_FIELDS: usize = 100_000;

fn field(line: &Line) -> Option<(String, String)> {
    let (key, rest) = line.text.split_once(':').filter(|(key, _)| key.len() == 8)?;
    Some((key.trim_end().into(), rest.split_once(':')?.1.trim_end().into()))
}

pub fn read(lines: &mut Lines) -> Option<Claim> {
    let first = lines.peek(0).filter(|line| line.text.starts_with("SAVEFILE:"))?;
    let number = first.number;
    let mut fields = Vec::new();
    lines.take();
    while fields.len() < MAX_FIELDS
        && let Some(field) = lines.peek(0).and_then(field).filter(|(key, _)| key != "SAVEFILE")
    {
        fields.push(field);
        lines.take();
    }
    Some(Claim::of(0, [Found::new(game(&fields)).at(number)]))
}

fn game(fields: &[(String, String)]) -> Parsed {
    let value = |wanted| fields.iter().find(|(key, _)| key == wanted).map_or("", |(_, text)| text);
    if value("GAME") != "Solo" {
        return Err(malformed!("this is a save of {}, not of Solo", quoted(value("GAME"))));
    }
    let damaged = || malformed!("this Solo save is damaged, or cut short");
    let size = [value("CPARAMS"), value("PARAMS")].into_iter().find(|size| !size.is_empty());
    let id = format!("{}:{}", size.unwrap_or(""), value("DESC"));
    let mut position = solo::game_id(&id).ok_or_else(damaged)??;
    // The moves after the current state have been undone.
    let done = value("STATEPOS").parse::<usize>().map_err(|_| damaged())?.saturating_sub(1);
    let moves =
        fields.iter().filter(|(key, _)| ["MOVE", "SOLVE", "RESTART"].contains(&key.as_str()));
    for (key, text) in Vec::from_iter(moves).get(..done).ok_or_else(damaged)? {
        match key.as_str() {
            "RESTART" => position = Position::start(position.puzzle),
            _ => play(&mut position, text).ok_or_else(damaged)?,
        }
    }
    Ok(position)
}

/// `R` enters and `P` marks, at a column and a row. `M` marks every digit, and `S` solves.
fn play(position: &mut Position, text: &str) -> Option<()> {
    let (kind, numbers) = text.split_at_checked(1)?;
    let numbers: Option<Vec<u8>> =
        numbers.split_terminator(',').map(|number| number.parse::<u8>().ok()).collect();
    let open = !position.puzzle.givens.filled();
    match (kind, &numbers?[..]) {
        ("R" | "P", &[column @ 0..9, row @ 0..9, digit @ 0..=9]) => {
            let cell = Cell::new(row.into(), column.into());
            match Digit::new(digit).map(|digit| cell.with(digit)) {
                Some(mark) if kind == "P" && position.notes.contains(mark) => {
                    position.notes.remove(mark)
                }
                Some(mark) if kind == "P" => position.notes.insert(mark),
                _ => {
                    position.entries[cell] = Digit::new(digit);
                    position.notes -= Digit::all().map(|digit| cell.with(digit)).collect();
                }
            }
        }
        ("M", []) => {
            let empty = open - position.entries.filled();
            position.notes.extend(Digit::all().flat_map(|digit| empty.with_digit(digit)));
        }
        ("S", digits) => {
            for (cell, &digit) in Cell::all().zip(digits) {
                position.entries[cell] = Digit::new(digit);
            }
        }
        _ => return None,
    }
    position.entries = position.entries.within(open);
    Some(())
}
