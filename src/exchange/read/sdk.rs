//! SadMan's and SudoCue's `.sdk`, whose sections are the parts of one puzzle. Without a heading it
//! is a plain grid.

use super::cell::has_digit;
use super::claim::{Claim, Found, Role};
use super::lines::{Line, Lines};
use super::{grid, line};
use crate::engine::grid::{Cell, Digit};
use crate::exchange::candidates::note;
use crate::exchange::fault::malformed;
use crate::exchange::text::quoted;

/// More lines than stand between two sections.
const MAX_LINES_BETWEEN: usize = 64;

#[derive(PartialEq, Eq)]
enum Section {
    Puzzle,
    State,
    PencilMarks,
    Colours,
}

fn heading(line: &Line) -> Option<Section> {
    match line.text.trim().strip_prefix('[')?.to_ascii_lowercase().as_str() {
        "puzzle]" => Some(Section::Puzzle),
        "state]" => Some(Section::State),
        "pencilmarks]" => Some(Section::PencilMarks),
        "colours]" | "colors]" => Some(Section::Colours),
        _ => None,
    }
}

pub fn read(lines: &mut Lines) -> Option<Claim> {
    let mut section = heading(lines.peek(0)?)?;
    let mut found: Vec<Found> = Vec::new();
    loop {
        lines.take();
        while lines.peek(0).is_some_and(Line::is_empty) {
            lines.take();
        }
        match (section, found.last_mut()) {
            (Section::Puzzle, _) => found = body(lines),
            // The grid before this may have been its puzzle.
            (Section::State, None) => {
                found.extend(body(lines).into_iter().map(|state| state.with_role(Role::Progress)))
            }
            (Section::State, Some(puzzle)) => {
                for state in body(lines) {
                    if state.position().is_none() {
                        *puzzle = state;
                    } else if puzzle.position().is_some() && !puzzle.resume(&state) {
                        let fault = malformed!("[State] lacks some of the givens of [Puzzle]");
                        *puzzle = Found::fault(state.line, fault);
                    }
                }
            }
            (Section::PencilMarks, puzzle) => pencil_marks(lines, puzzle),
            (Section::Colours, _) => drop(body(lines)),
        }
        let Some(next) = next_section(lines) else { return Some(Claim::of(0, found)) };
        section = next;
    }
}

/// Moves to the heading of a further section of the same puzzle, if one follows.
fn next_section(lines: &mut Lines) -> Option<Section> {
    for offset in 0..MAX_LINES_BETWEEN {
        let line = lines.peek(offset)?;
        match heading(line) {
            Some(Section::Puzzle) => break,
            Some(section) => {
                lines.accept(Claim::of(offset, []));
                return Some(section);
            }
            None if line.is_comment() || line.is_text() && !has_digit(&line.text) => {}
            None => break,
        }
    }
    None
}

fn body(lines: &mut Lines) -> Vec<Found> {
    let claim = line::read(lines).or_else(|| grid::read(lines));
    claim.map(|claim| lines.accept(claim)).unwrap_or_default()
}

/// Takes nine rows of nine lists of digits.
fn pencil_marks(lines: &mut Lines, puzzle: Option<&mut Found>) {
    let mut rows = Vec::new();
    while rows.len() < 9
        && lines.peek(0).is_some_and(|row| row.text.contains(',') || row.is_empty())
    {
        rows.extend(lines.take().filter(|row| !row.is_empty()));
    }
    let Some((puzzle, last)) = puzzle.zip(rows.last()) else { return };
    let Some(mut position) = puzzle.position() else { return };
    let is_sound = |text: &str| {
        text.matches(',').count() == 8 && text.chars().all(|mark| "0123456789, ".contains(mark))
    };
    if let Some(row) = rows.iter().find(|row| !is_sound(row.text.trim())) {
        let text = quoted(&row.text);
        let fault = malformed!("a row of [PencilMarks] needs nine lists of digits, not {text}");
        *puzzle = Found::fault(row.number, fault);
    } else if rows.len() < 9 {
        let fault = malformed!("[PencilMarks] ends after row {}, not 9", rows.len());
        *puzzle = Found::fault(last.number, fault);
    } else {
        for (cell, marks) in Cell::all().zip(rows.iter().flat_map(|row| row.text.split(','))) {
            note(&mut position, cell, marks.chars().filter_map(Digit::from_char).collect());
        }
        puzzle.content = Ok(position).into();
    }
}
