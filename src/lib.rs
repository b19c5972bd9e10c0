//! A Sudoku engine whose every deduction carries a machine-checked proof.
#![allow(dead_code, unused_imports)]

mod budget;
mod exact;
mod format;
mod generate;
mod rating;

mod grid;
