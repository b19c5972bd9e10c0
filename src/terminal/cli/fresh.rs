//! A new game, made on the spot.

use crate::engine::control::SearchControl;
use crate::engine::generate::{self, Random, Symmetry};
use crate::engine::technique::Level;
use crate::play::Game;
use crate::terminal::runtime::fresh_seed;

pub fn new_game(level: Level) -> Game {
    let mut random = Random::new(fresh_seed(), 0);
    let puzzle = SearchControl::uncancellable(|control| {
        generate::at_level(&mut random, level, Symmetry::default(), control)
    });
    Game::at_level(puzzle.puzzle(), level)
}
