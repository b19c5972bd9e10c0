//! XML and HTML with one element for each cell.

use super::tags::{Element, Tag, Tags};
use crate::exchange::fault::malformed;
use crate::exchange::read::cell_list::{self, Described, MOST_CELLS};
use crate::exchange::read::claim::Found;
use crate::exchange::read::source::AnySource;
use crate::exchange::text::quoted;

/// Longer text is no cell's, and may be a whole puzzle.
const MAX_CELL_BYTES: usize = 20;

fn attributes(element: &Element) -> Described {
    let mut cell = Described::default();
    for (name, value) in &element.attributes {
        // In a drawing these are distances.
        if element.name == "cell" || !["x", "y", "r"].contains(&name.as_str()) {
            cell.set(name, value);
        }
    }
    cell
}

/// The cell that the element describes: one named so, or any with a row and a column.
pub fn described(element: &Element) -> Option<Described> {
    let cell = attributes(element);
    let holds_puzzle = element.attributes.iter().any(|(_, value)| value.len() >= 81);
    (if element.name == "cell" { !holds_puzzle } else { cell.has_place() }).then_some(cell)
}

/// The value of an element in a table, as a grid spells it: `u5` for a player's 5.
pub fn as_field(element: &Element) -> String {
    let value = element.get("value").unwrap_or("");
    let is_locked = element.get("readonly").or(element.get("disabled")).is_some();
    let is_given = attributes(element).is_given.unwrap_or(element.name != "input") || is_locked;
    let is_entry = !is_given && matches!(value.as_bytes(), [b'1'..=b'9']);
    format!("{}{value}", if is_entry { "u" } else { "" })
}

/// The cells of the puzzle that is being read outside any table.
#[derive(Default)]
pub struct Cells {
    line: usize,
    cells: Vec<Described>,
    /// How many cells there were at the last end tag that was not a cell's.
    grouped: usize,
    /// The name of an element that groups the cells by something other than rows.
    reordered: Option<String>,
}

impl Cells {
    /// Takes a described element up to its end. If its text is too long for a cell, gives that.
    pub fn add(&mut self, element: &Element, tags: &mut Tags, source: &mut AnySource) -> String {
        let mut cell = attributes(element);
        let mut text = String::new();
        let mut is_open = element.has_content && element.name != "input";
        while is_open && let Some(tag) = tags.next(source) {
            match tag {
                Tag::Start(next) if described(&next).is_some() => {
                    tags.returned = Some(Tag::Start(next));
                    break;
                }
                Tag::Start(input) if input.name == "input" => {
                    text += input.get("value").unwrap_or("")
                }
                Tag::Text(more) => text += more.trim(),
                Tag::End(name) if name == element.name && text.len() >= 9 => return text,
                Tag::End(name) => {
                    is_open = name != element.name;
                    if is_open && !["span", "div", "b", "strong"].contains(&name.as_str()) {
                        cell.set(&name, &text);
                    } else if !text.is_empty() && !cell.has_value() {
                        cell.set("value", &text);
                    }
                    text.clear();
                }
                _ => {}
            }
            if text.len() > MAX_CELL_BYTES {
                return text;
            }
        }
        if self.cells.is_empty() {
            self.line = element.line;
        }
        self.cells.truncate(MOST_CELLS);
        self.cells.push(cell);
        String::new()
    }

    /// Takes any other end tag, which may end the puzzle or just a few cells.
    pub fn after_end_of(&mut self, name: &str) -> Option<Found> {
        let group = self.cells.len().saturating_sub(self.grouped);
        self.grouped = self.cells.len();
        if group > 0 && matches!(name, "box" | "block" | "square" | "region" | "column" | "col") {
            self.reordered = Some(name.to_owned());
        }
        if (1..=9).contains(&group) && self.cells.len() < 81 { None } else { self.finish() }
    }

    pub fn finish(&mut self) -> Option<Found> {
        let Self { line, cells, reordered, .. } = std::mem::take(self);
        let mut parsed = cell_list::read(&cells)?;
        if let Some(name) = reordered
            && !cells.iter().all(Described::has_place)
        {
            parsed = Err(malformed!(
                "the cells are listed by {}, and only rows are read",
                quoted(&name)
            ));
        }
        Some(Found::new(parsed).at(line))
    }
}
