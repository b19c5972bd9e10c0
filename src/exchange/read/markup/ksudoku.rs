//! KSudoku's saved games. Their cells run down the columns.

use super::tags::{Element, Tag, Tags};
use crate::engine::grid::{Board, Cell, Digit, DigitSet};
use crate::exchange::candidates::note;
use crate::exchange::fault::{Fault, Parsed, malformed};
use crate::exchange::read::cell::start;
use crate::exchange::read::source::{AnySource, MAX_TEXT_LINE_BYTES};
use crate::exchange::text::quoted;

/// Takes the tags up to `</ksudoku>`.
pub fn read(tags: &mut Tags, source: &mut AnySource) -> Parsed {
    let mut text = String::new();
    let mut values = String::new();
    let mut rules = Ok(());
    // The digit or the marks that the history last put in each cell.
    let mut played = [(None, DigitSet::EMPTY); 81];
    loop {
        match tags.next(source).ok_or_else(|| malformed!("the file ends before </ksudoku>"))? {
            Tag::Start(graph) if graph.name == "graph" => rules = classic_rules(&graph),
            Tag::Start(event) if event.name == "simple-event" => {
                let number = |name| event.get(name)?.parse::<u8>().ok();
                let flags = Digit::all().zip(event.get("markers").unwrap_or("").chars());
                let marks = flags.filter(|&(_, flag)| flag == '1').map(|(digit, _)| digit);
                if let Some(cell) = number("index").and_then(|at| played.get_mut(usize::from(at))) {
                    *cell = (number("value").and_then(Digit::new), marks.collect());
                }
            }
            Tag::Start(_) => text.clear(),
            Tag::Text(more) if text.len() <= MAX_TEXT_LINE_BYTES => text += more.trim(),
            Tag::End(name) if name == "values" => values.clone_from(&text),
            Tag::End(name) if name == "ksudoku" => break,
            _ => {}
        }
    }
    rules?;
    if values.len() != 81 || !values.bytes().all(|letter| matches!(letter, b'_' | b'b'..=b'j')) {
        return Err(malformed!(
            "this KSudoku game has {}, not 81 of _ and b to j",
            quoted(&values)
        ));
    }
    let place = |cell: Cell| 9 * cell.column() + cell.row();
    let mut position = start(Board::from_fn(|cell| {
        Digit::new(values.as_bytes()[place(cell)].saturating_sub(b'a'))
    }));
    for cell in !position.puzzle.givens.filled() {
        let (entry, marks) = played[place(cell)];
        position.entries[cell] = entry;
        note(&mut position, cell, marks);
    }
    Ok(position)
}

fn classic_rules(graph: &Element) -> Result<(), Fault> {
    for (name, classic) in [("specific-type", "Plain"), ("type", "sudoku"), ("order", "9")] {
        if let Some(found) = graph.get(name).filter(|&found| found != classic) {
            return Err(Fault::Variant(format!("a KSudoku game of the {name} {}", quoted(found))));
        }
    }
    Ok(())
}
