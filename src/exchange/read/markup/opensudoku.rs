//! OpenSudoku's collections, and any other element that has a puzzle in an attribute.

use super::tags::{Element, Tag, Tags};
use crate::exchange::fault::malformed;
use crate::exchange::opensudoku::read_saved;
use crate::exchange::read::claim::Found;
use crate::exchange::read::normalise::normalised;
use crate::exchange::read::one_line;
use crate::exchange::read::source::{AnySource, MAX_TEXT_LINE_BYTES};
use crate::exchange::text::{quoted, title};

const DATA: [&str; 7] =
    ["data", "cells_data", "cell_data", "cells", "puzzle", "data-puzzle", "givens"];

fn data(element: &Element) -> Option<&str> {
    DATA.into_iter().find_map(|name| element.get(name))
}

pub fn in_attribute(element: &Element) -> Option<Found> {
    let data = data(element).filter(|data| data.len() <= MAX_TEXT_LINE_BYTES)?;
    let found =
        read_saved(data).map(Found::new).or_else(|| one_line::first_puzzle(&normalised(data)))?;
    Some(found.titled(["note", "user_note"].into_iter().find_map(|name| title(element.get(name)?))))
}

#[derive(Default)]
pub struct Collection {
    /// The title of a game that has none.
    name: Option<String>,
    pub has_ended: bool,
}

impl Collection {
    pub fn next_game(&mut self, tags: &mut Tags, source: &mut AnySource) -> Option<Found> {
        let mut text = String::new();
        loop {
            match tags.next(source) {
                Some(Tag::Start(game)) if game.name == "game" => {
                    let data = quoted(data(&game).unwrap_or(""));
                    let fault =
                        || Found::new(Err(malformed!("the game's data is {data}, not 81 cells")));
                    let mut found = in_attribute(&game).unwrap_or_else(fault).at(game.line);
                    found.title = found.title.or_else(|| self.name.clone());
                    return Some(found);
                }
                Some(Tag::Start(folder)) if folder.name == "folder" => {
                    self.name = folder.get("name").and_then(title)
                }
                Some(Tag::Start(_)) => text.clear(),
                Some(Tag::Text(more)) if text.len() <= MAX_TEXT_LINE_BYTES => text += &more,
                Some(Tag::End(name)) if name == "name" => self.name = title(&text),
                Some(Tag::End(name)) if name.starts_with("opensudoku") => {
                    self.has_ended = true;
                    return None;
                }
                Some(_) => {}
                None => {
                    self.has_ended = true;
                    let fault =
                        malformed!("the file ends before </opensudoku>, so games may be missing");
                    return tags.unclosed().or(Some(Found::fault(tags.line, fault)));
                }
            }
        }
    }
}
