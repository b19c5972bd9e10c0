//! Sudoku's isomorphisms: the same logic in a puzzle that looks new.

use super::{Generated, Random, Symmetry};
use crate::engine::grid::{Board, Cell, Digit};

/// A relabelling of the digits, a reordering of rows and of columns that keeps boxes whole, and
/// perhaps a transposition.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Disguise {
    digits: [usize; 9],
    rows: [usize; 9],
    columns: [usize; 9],
    transposed: bool,
}

impl Disguise {
    #[cfg(feature = "tools")]
    pub fn random(random: &mut Random) -> Self {
        Self::keeping(random, Symmetry::None)
    }

    /// A disguise under which givens that have `symmetry` still have it.
    pub fn keeping(random: &mut Random, symmetry: Symmetry) -> Self {
        let rows = if symmetry == Symmetry::Rotational {
            mirrored_lines(random)
        } else {
            any_lines(random)
        };
        let columns = match symmetry {
            Symmetry::None => any_lines(random),
            Symmetry::Rotational | Symmetry::Mirror => mirrored_lines(random),
            Symmetry::Diagonal => rows,
        };
        let transposed = symmetry != Symmetry::Mirror && random.below(2) == 1;
        Self { digits: random.permutation(), rows, columns, transposed }
    }

    pub fn apply_to_both(&self, puzzle: &Generated) -> Generated {
        Generated { givens: self.apply(&puzzle.givens), solution: self.apply(&puzzle.solution) }
    }

    pub fn apply(&self, board: &Board) -> Board {
        Board::from_fn(|cell| {
            let (row, column) = (self.rows[cell.row()], self.columns[cell.column()]);
            let source =
                if self.transposed { Cell::new(column, row) } else { Cell::new(row, column) };
            board[source].map(|digit| Digit::at(self.digits[digit.index()]))
        })
    }
}

fn any_lines(random: &mut Random) -> [usize; 9] {
    let bands =
        random.permutation::<3>().map(|band| random.permutation::<3>().map(|line| band * 3 + line));
    std::array::from_fn(|line| bands[line / 3][line % 3])
}

/// An order in which lines that face each other across the middle still do.
fn mirrored_lines(random: &mut Random) -> [usize; 9] {
    let outer_band = 6 * random.below(2);
    let [a, b, c] = random.permutation::<3>().map(|line| outer_band + line);
    let d = 3 + 2 * random.below(2);
    [a, b, c, d, 4, 8 - d, 8 - c, 8 - b, 8 - a]
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::exact::{Verdict, judge};
    use crate::engine::generate::minimal;
    use crate::engine::grid::Puzzle;

    #[test]
    fn a_disguise_carries_the_solution_and_the_symmetry_along() {
        let mut random = Random::new(3, 0);
        for symmetry in Symmetry::ALL {
            let Generated { givens, solution } = minimal(&mut random, symmetry);
            for _ in 0..20 {
                let disguise = Disguise::keeping(&mut random, symmetry);
                let disguised = disguise.apply(&givens);
                assert_ne!(disguised, givens);
                assert_eq!(
                    judge(&Puzzle::classic(disguised)),
                    Verdict::Unique(disguise.apply(&solution))
                );
                assert!(
                    disguised
                        .filled()
                        .iter()
                        .all(|cell| symmetry.orbit(cell).is_subset(disguised.filled()))
                );
            }
        }
    }
}
