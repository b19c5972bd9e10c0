//! Finds the game or the draft to go on with.

use super::Store;
use super::autosaves::Loaded;
use super::error::StoreError;
use super::listing::Listed;
use crate::engine::grid::Puzzle;
use crate::exchange::clean_text;
use crate::play::save::{DraftKind, Summary};
use crate::play::{Draft, Game, PackedClips};

/// The saves, the last played first.
pub fn list(store: &mut Store) -> Vec<Listed> {
    let all = store.saves.list();
    store.autosaves.note(&all);
    all
}

fn names(all: &[Listed], is_wanted: impl Fn(&Summary) -> bool) -> impl Iterator<Item = &str> {
    let wanted = all.iter().filter(move |save| save.autosave().is_some_and(&is_wanted));
    wanted.map(|save| save.name.as_str())
}

fn is_unfinished_game(summary: &Summary) -> bool {
    summary.draft.is_none() && !summary.finished
}

fn is_game_of(puzzle: &Puzzle, summary: &Summary) -> bool {
    summary.draft.is_none() && summary.position().is_ok_and(|own| own.puzzle == *puzzle)
}

/// One that was set aside has been told of already.
fn tell_why_not(store: &Store, name: &str, error: &StoreError) {
    if store.saves.path_of(name).exists() {
        store.data.tell(format!("{}.json was not opened: {error}.", clean_text(name)));
    }
}

/// The latest of the wanted autosaves that no other window has open.
fn latest_free(
    store: &mut Store,
    all: &[Listed],
    is_wanted: impl Fn(&Summary) -> bool,
) -> Option<Loaded> {
    for save in all {
        if let Err(error) = &save.summary {
            tell_why_not(store, &save.name, error);
        } else if save.autosave().is_some_and(&is_wanted) && store.autosaves.claim(&save.name) {
            match store.autosaves.open(&save.name) {
                Ok(loaded) => return Some(loaded),
                Err(error) => tell_why_not(store, &save.name, &error),
            }
        }
    }
    None
}

/// The latest autosave that is wanted, first by its summary and then as a whole. If another window
/// has it open, it is a copy.
fn latest(
    store: &mut Store,
    may_be_wanted: impl Fn(&Summary) -> bool,
    is_wanted: impl Fn(&Game) -> bool,
) -> Option<Loaded> {
    let all = list(store);
    let name = names(&all, may_be_wanted)
        .find(|name| store.saves.read(name).is_ok_and(|(_, game, _)| is_wanted(&game)))?;
    store.autosaves.open(name).ok()
}

/// The unfinished game that was played last.
pub fn last_game(store: &mut Store, all: &[Listed]) -> Option<Loaded> {
    latest_free(store, all, is_unfinished_game)
}

/// Whether what was worked on last is a draft.
pub fn left_a_draft(all: &[Listed]) -> bool {
    all.iter().find_map(Listed::autosave).is_some_and(|summary| summary.draft.is_some())
}

/// The puzzle that was being typed in.
pub fn typing(store: &mut Store) -> Option<Loaded> {
    let mut all = list(store);
    all.retain(|save| save.summary.is_ok());
    latest_free(store, &all, |summary| summary.draft == Some(DraftKind::Typing))
}

/// The corrections that were begun on this very picture.
pub fn corrections(store: &mut Store, picture: &PackedClips) -> Option<Loaded> {
    let is_same = |own: &Game| match &own.draft {
        Some(Draft::Picture { clips, .. }) => clips == picture,
        _ => false,
    };
    latest(store, |summary| summary.draft == Some(DraftKind::Picture), is_same)
}

/// The unfinished game that opening `game` once more should go on with.
pub fn begun(store: &mut Store, game: &Game) -> Option<Loaded> {
    let is_of_it = |summary: &Summary| !summary.finished && is_game_of(game.puzzle(), summary);
    latest(store, is_of_it, |own| own.goes_on_from(game))
}

/// A day's puzzle that is solved stays solved.
pub fn daily(store: &mut Store, game: &Game) -> Option<Loaded> {
    begun(store, game)
        .or_else(|| latest(store, |summary| is_game_of(game.puzzle(), summary), |_| true))
}

/// The save of this name. A named copy of a game that has not moved since is that game, and no
/// second try at its puzzle.
pub fn named(store: &mut Store, name: &str) -> Result<Loaded, StoreError> {
    let loaded = store.autosaves.open(name)?;
    if loaded.id.is_some() {
        return Ok(loaded);
    }
    let copy = &loaded.game;
    let mut all = list(store);
    all.retain(|save| {
        save.autosave().is_some_and(|summary| is_game_of(copy.puzzle(), summary))
            && store.saves.read(&save.name).is_ok_and(|(_, own, _)| own.is_unmoved_from(copy))
    });
    Ok(latest_free(store, &all, |_| true).unwrap_or(loaded))
}
