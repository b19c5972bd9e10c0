//! A puzzle: its givens and its rules.

use super::{Board, SharedRules};

/// Two games are of the same puzzle only if both parts are equal.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Puzzle {
    pub givens: Board,
    pub rules: SharedRules,
}

impl Puzzle {
    pub const fn classic(givens: Board) -> Self {
        Self { givens, rules: SharedRules::CLASSIC }
    }

    /// Other givens under the same rules.
    pub fn with_givens(&self, givens: Board) -> Self {
        Self { givens, rules: self.rules.clone() }
    }
}
