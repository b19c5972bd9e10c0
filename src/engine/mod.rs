//! The logic of Sudoku. It is deterministic: it has no globals, clocks, hash order or floats.

pub mod control;
pub mod exact;
pub mod explain;
pub mod generate;
pub mod grade;
pub mod grid;
pub mod proof;
pub mod rating;
pub mod solve;
pub mod technique;
pub mod workbench;
