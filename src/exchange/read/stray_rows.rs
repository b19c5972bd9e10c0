//! The last resort for rows of cells in lines that nothing else has read.
//!
//! They are a puzzle if they have one solution, and an error if they only look like one.

use super::beside_text::may_name_another_house;
use super::cell::{board_in, has_one_solution, is_blank_symbol, is_cell_symbol, is_full};
use super::table::Outcome;
use crate::engine::grid::{Digit, DigitSet, Position, Puzzle};
use crate::exchange::ReadError;
use crate::exchange::text::quoted;

/// The rows held before they are judged: whole grids, so that none is cut in two.
const MOST_ROWS: usize = 9 * 64;

struct StrayRow {
    line: usize,
    cells: String,
    may_be_no_row: bool,
}

/// The rows of the latest lines.
#[derive(Default)]
pub struct StrayRows {
    rows: Vec<StrayRow>,
}

impl StrayRows {
    pub fn is_empty(&self) -> bool {
        self.rows.is_empty()
    }

    /// Takes the rows of a normalised line, and tells whether the next line may add to them.
    pub fn feed(&mut self, line: usize, text: &str) -> bool {
        let before = self.rows.len();
        let words: Vec<_> = text
            .split(|mark: char| mark.is_whitespace() || "\"'`()[]{},;|+/&".contains(mark))
            .flat_map(|word| word.split_inclusive([':', '=']))
            .filter(|word| !word.is_empty())
            .collect();
        let alike = |a: &&str, b: &&str| a.len() == b.len() && is_cells(a) == is_cells(b);
        let mut may_be_no_row = None;
        for groups in words.chunk_by(alike).filter(|groups| is_cells(groups[0])) {
            // Ten single cells are a row after its number.
            let cells = groups[usize::from(groups.len() == 10 && groups[0].len() == 1)..].concat();
            if cells.len().is_multiple_of(9) && matches!(groups[0].len(), 1 | 3 | 9 | 27) {
                let may_be_no_row =
                    *may_be_no_row.get_or_insert_with(|| may_name_another_house(text));
                self.rows.extend((0..cells.len()).step_by(9).map(|at| StrayRow {
                    line,
                    cells: cells[at..at + 9].to_owned(),
                    may_be_no_row,
                }));
            }
        }
        (before + 1..MOST_ROWS).contains(&self.rows.len())
    }

    /// Gives up the rows from this line on, which have been read in another way.
    pub fn forget_from(&mut self, line: usize) {
        self.rows.retain(|row| row.line < line);
    }

    pub fn close(&mut self) -> Vec<Outcome> {
        let rows = std::mem::take(&mut self.rows);
        let is_whole = rows.len().is_multiple_of(9);
        rows.chunks(9).filter_map(|rows| judged(rows, is_whole)).collect()
    }
}

/// A word with both `.` and `0` is a decimal number.
fn is_cells(word: &str) -> bool {
    word.chars().all(is_cell_symbol) && !(word.contains('.') && word.contains('0'))
}

fn judged(rows: &[StrayRow], is_whole: bool) -> Option<Outcome> {
    let cells: String = rows.iter().map(|row| row.cells.as_str()).collect();
    let (line, start) = (rows[0].line, quoted(&rows[0].cells));
    let board = board_in(&cells).filter(|board| !is_full(board) && has_one_solution(board));
    let doubt = match board {
        Some(_) if rows.iter().any(|row| row.may_be_no_row) => "may be columns or boxes",
        Some(board) if is_whole => {
            return Some(Ok((line, Position::start(Puzzle::classic(board)))));
        }
        _ if !is_whole => "do not come in nines",
        _ => "do not have exactly one solution",
    };
    // Telephone numbers have few zeros, and flags have few digits.
    let digits: DigitSet = cells.chars().filter_map(Digit::from_char).collect();
    let has_blanks = cells.matches(is_blank_symbol).count() * 3 >= cells.len();
    let looks_like_one = board.is_some() || rows.len() >= 7 && digits.len() >= 7 && has_blanks;
    looks_like_one.then(|| {
        let message = format!(
            "the rows from {start} on share their lines with other text, and {doubt}; put nine \
             rows on lines of their own"
        );
        Err(ReadError { line, message })
    })
}
