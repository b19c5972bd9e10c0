//! OpenSudoku's XML, and the cell lists in which it saves a game.

use super::candidates::note;
use super::fault::{Parsed, malformed};
use super::text::{counted, quoted};
use crate::engine::grid::{Cell, Digit, DigitSet, Position};

/// The app takes progress only from a folder in version 2 or later, and old releases know no later.
pub const HEADER: &str = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n\
    <opensudoku version=\"2\">\n  <folder name=\"Sudoku\" created=\"0\">\n";
pub const FOOTER: &str = "  </folder>\n</opensudoku>\n";

const PLAYING: u8 = 0;
const NOT_STARTED: u8 = 1;
const COMPLETED: u8 = 2;

/// Reads a `data` attribute of the form `version: N`, then `value|notes|editable|` for each cell,
/// if it is one.
pub fn read_saved(data: &str) -> Option<Parsed> {
    let rest = data.trim().strip_prefix("version:")?.trim_start();
    let (version, cells) = rest.split_once(char::is_whitespace).unwrap_or((rest, ""));
    Some(saved_game(version, cells))
}

fn saved_game(version: &str, cells: &str) -> Parsed {
    // Version 4 added a second kind of note, and version 5 a colour.
    let (width, note_fields) = match version {
        "1" | "2" | "3" => (3, 1),
        "4" => (4, 2),
        "5" => (5, 2),
        _ => {
            return Err(malformed!(
                "OpenSudoku's data version {} is not one of 1 to 5",
                quoted(version)
            ));
        }
    };
    let fields = cells.split('|').map(str::trim).filter(|field| !field.is_empty());
    let count = fields.clone().count();
    if count != 81 * width {
        return Err(malformed!(
            "this OpenSudoku game has {}, not {}",
            counted(count, "field"),
            81 * width
        ));
    }
    let mut position = Position::BLANK;
    for (cell, fields) in Cell::all().zip(fields.collect::<Vec<_>>().chunks(width)) {
        let fault = || {
            malformed!(
                "this OpenSudoku game has {} for {cell}, which is not a cell",
                quoted(&fields.join("|"))
            )
        };
        let digit =
            Digit::new(fields[0].parse().ok().filter(|&value| value <= 9).ok_or_else(fault)?);
        match fields[width - 1] {
            "0" => position.puzzle.givens[cell] = digit,
            "1" => position.entries[cell] = digit,
            _ => return Err(fault()),
        }
        for field in &fields[1..=note_fields] {
            let digits = match version {
                "1" => field.chars().filter_map(Digit::from_char).collect(),
                _ => DigitSet::from_bits(field.parse().map_err(|_| fault())?),
            };
            note(&mut position, cell, digits);
        }
    }
    Ok(position)
}

/// One `game` element. Progress is written in version 1, which every release of the app reads.
pub fn write_game(position: &Position, title: Option<&str>) -> String {
    let is_fresh = position.board() == position.puzzle.givens && position.notes.is_empty();
    let data = if is_fresh {
        position.puzzle.givens.to_string().replace('.', "0")
    } else {
        let board = position.board();
        let cells = Cell::all().map(|cell| {
            let notes: String =
                position.marks(cell).iter().flat_map(|digit| [digit.to_char(), ',']).collect();
            let notes = if notes.is_empty() { "-" } else { &notes };
            format!(
                "{}|{notes}|{}|",
                board[cell].map_or(0, Digit::get),
                u8::from(position.puzzle.givens[cell].is_none())
            )
        });
        format!("version: 1&#10;{}", cells.collect::<String>())
    };
    let state = match is_fresh {
        true => NOT_STARTED,
        false if position.board().is_solved(&position.puzzle.rules) => COMPLETED,
        false => PLAYING,
    };
    let note = quick_xml::escape::escape(title.unwrap_or(""));
    // The importer reads each of these attributes without checking that it is there.
    format!(
        "    <game created=\"0\" state=\"{state}\" time=\"0\" last_played=\"0\" data=\"{data}\" \
         note=\"{note}\" command_stack=\"0|\"/>\n"
    )
}
