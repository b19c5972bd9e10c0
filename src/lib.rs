//! A Sudoku engine whose every deduction carries a machine-checked proof.
#![allow(dead_code, unused_imports)]

mod budget;
#[cfg(feature = "terminal")]
mod cli;
mod exact;
mod explain;
mod format;
mod game;
mod generate;
mod grid;
mod proof;
mod rating;
mod report;
#[cfg(feature = "terminal")]
mod runtime;
mod save;
mod solve;
mod technique;
mod verify;
#[cfg(feature = "terminal")]
#[doc(hidden)]
pub use cli::run;
