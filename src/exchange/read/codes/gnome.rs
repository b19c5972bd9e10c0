//! GNOME Sudoku's share code: `#`, then a character for each pair of numbers under nine.

use crate::engine::grid::{Board, Cell, Digit};
use crate::exchange::read::cell::{FEWEST_GIVENS, has_duplicate, start};
use crate::exchange::read::claim::Found;

/// Five pairs count the 1s, the 2s and so on. The rest are their rows and columns. A line that is
/// not exactly that is a comment.
pub fn read(line: &str) -> Option<Found> {
    let pair = |byte: u8| {
        let value = usize::from(byte.checked_sub(b'!').filter(|&value| value < 81)?);
        Some([value % 9, value / 9])
    };
    let pairs: Vec<_> = line.trim().strip_prefix('#')?.bytes().map(pair).collect::<Option<_>>()?;
    let (counts, places) = pairs.split_at_checked(5)?;
    let counts = counts.as_flattened();
    let digits = Digit::all().flat_map(|digit| std::iter::repeat_n(digit, counts[digit.index()]));
    let mut givens = Board::EMPTY;
    for (digit, &[row, column]) in digits.zip(places) {
        givens[Cell::new(row, column)] = Some(digit);
    }
    let is_whole =
        places.len() == counts.iter().sum::<usize>() && places.len() == givens.filled().len();
    let is_puzzle = is_whole && places.len() >= FEWEST_GIVENS && !has_duplicate(&givens);
    is_puzzle.then(|| Found::new(Ok(start(givens))))
}
