//! A 9x9 Sudoku engine whose every deduction carries a machine-checked proof. It never guesses.
//!
//! ```
//! let puzzle: sudoku_tui::Puzzle = ".....671...259.8...9.........3.5..46..1...2..98..2.5.........7...8.356...197.....".parse()?;
//! for step in puzzle.solve()?.steps {
//!     println!("{}: {}", step.technique(), step.text());
//! }
//! # Ok::<(), sudoku_tui::Error>(())
//! ```
//!
//! The default feature `terminal` adds the game and the batch commands. Turn default features off to build the
//! engine without any terminal crate.

// Much of the engine serves only the game.
#![cfg_attr(not(feature = "terminal"), allow(dead_code, unused_imports))]

mod api;
mod budget;
mod exact;
mod explain;
mod format;
mod game;
mod generate;
mod grid;
#[cfg(test)]
mod manual;
mod proof;
mod rating;
mod report;
mod save;
mod solve;
mod technique;
mod verify;

#[cfg(feature = "terminal")]
mod app;
#[cfg(feature = "terminal")]
mod cli;
#[cfg(feature = "terminal")]
mod keymap;
#[cfg(feature = "terminal")]
mod runtime;
#[cfg(feature = "terminal")]
mod store;
#[cfg(feature = "terminal")]
mod ui;

pub use api::{Candidate, Error, Grade, Hint, Puzzle, Solution, Step, Verdict, verify};
/// The whole program, for this package's own binary.
#[cfg(feature = "terminal")]
#[doc(hidden)]
pub use cli::run;
pub use generate::Symmetry;
pub use technique::{Family, Level};
