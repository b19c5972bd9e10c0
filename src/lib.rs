//! A Sudoku engine whose every deduction carries a machine-checked proof.
#![allow(dead_code, unused_imports)]

mod budget;
mod exact;
mod explain;
mod format;
mod generate;
mod grid;
mod proof;
mod rating;
mod solve;
mod technique;
