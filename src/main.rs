//! The `sudoku-tui` program.

fn main() -> std::process::ExitCode {
    sudoku_tui::run()
}
