//! What a program that cannot save hands over as it ends.

use std::fmt;

use super::error::StoreError;
use crate::exchange::pack_save;
use crate::play::{Draft, Game, save};

/// Windows takes a command of about twice this length.
const LONGEST_CODE: usize = 4000;

/// It prints as a command for each game or draft, so that even then none is lost.
#[derive(Debug, thiserror::Error)]
pub struct Unsaved {
    pub cause: StoreError,
    pub games: Vec<Game>,
}

/// The save as one word, which needs no quotes in any shell.
fn code(game: &Game) -> String {
    let mut game = game.clone();
    if matches!(game.draft, Some(Draft::Picture { .. })) {
        game.draft = Some(Draft::Mending);
    }
    let whole = pack_save(&save::write(&game, None, 0));
    if whole.len() <= LONGEST_CODE {
        return whole;
    }
    game.history.merge_all();
    pack_save(&save::write(&game, None, 0))
}

impl fmt::Display for Unsaved {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "saving failed: {}. To go on later, run:", self.cause)?;
        for game in &self.games {
            write!(f, "\nsudoku-tui {}", code(game))?;
        }
        Ok(())
    }
}
