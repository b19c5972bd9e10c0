//! The `sudoku-tui` program.

fn main() {}
