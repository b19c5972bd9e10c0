//! Turns the draft of an earlier release, which had files of its own, into a save like any other.

use std::fs;
use std::path::PathBuf;

use super::files;
use super::folder::Folder;
use super::saves::{Fingerprint, Saves};
use crate::engine::grid::{Board, Position, Puzzle};
use crate::play::{Draft, Game, save};

/// The givens, on one line.
const GIVENS: &str = "draft.txt";
/// A save with the entries and marks, if there were any.
const PROGRESS: &str = "draft.json";

fn read_givens(text: &str) -> Option<Position> {
    Some(Position::start(Puzzle::classic(Board::from_line(text.trim())?)))
}

fn read_progress(json: &str) -> Option<Position> {
    Some(save::read(json).ok()?.1.position())
}

/// Removes the old file once the draft is safe. The name comes from the content, so that doing
/// this twice makes one draft.
fn carry_over(old: PathBuf, position: &Position, draft: Draft, saves: &Saves) {
    let mut game = Game::new(position);
    game.draft = Some(draft);
    let Fingerprint(content) = Fingerprint::of(&save::write(&game, None, 0));
    let name = format!("draft-{:08x}", content as u32);
    let json = save::write(&game, Some(&name), 0);
    let new = saves.path_of(&name);
    if new.exists() || files::write(&new, json.as_bytes()).is_ok() {
        let _ = fs::remove_file(old);
    }
}

/// A file that cannot be read, or is from a newer release, is left alone.
pub fn migrate(data: &Folder, saves: &Saves) {
    let givens = files::read(&data.join(GIVENS)).ok().and_then(|text| read_givens(&text));
    let progress = files::read(&data.join(PROGRESS)).ok().and_then(|json| read_progress(&json));
    // The progress belongs to the givens only while they match.
    let typed = givens.clone().unwrap_or(Position::BLANK).puzzle;
    // Those releases wrote an empty board for "no draft".
    let mut is_carried_over = typed == Position::BLANK.puzzle;
    if let Some(progress) = progress {
        let matches = progress.puzzle == typed;
        let draft = if matches { Draft::Typing } else { Draft::Mending };
        carry_over(data.join(PROGRESS), &progress, draft, saves);
        is_carried_over |= matches;
    }
    match givens {
        Some(_) if is_carried_over && !data.join(PROGRESS).exists() => {
            let _ = fs::remove_file(data.join(GIVENS));
        }
        Some(givens) if !is_carried_over => {
            carry_over(data.join(GIVENS), &givens, Draft::Typing, saves);
        }
        _ => {}
    }
}
