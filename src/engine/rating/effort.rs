//! How long a puzzle takes a person, as against how hard its hardest step is.
//!
//! The model is a weighted sum of three features. `scripts/fit_effort.py` fits the weights, and
//! docs/reference/rating.md has the method and the data.

use super::Rating;
use super::marks::{Marks, Rule, size};
use crate::engine::grid::{Board, CellSet};

/// Milliseconds for each unit of a feature.
const WEIGHTS: [u64; 3] = [4202, 1183, 4623];

/// Features are counted in thousandths, which keeps the model in integers.
const UNIT: u64 = 1000;

/// The seconds that a typical player takes.
pub fn effort(givens: &Board, solution: &Board, rating: Rating) -> u32 {
    let weighted: u64 = features(givens, solution, rating)
        .iter()
        .zip(WEIGHTS)
        .map(|(feature, weight)| feature * weight)
        .sum();
    weighted.div_ceil(UNIT * 1000) as u32
}

/// The empty cells, the searching, and the tenths of rating above 1.0.
pub fn features(givens: &Board, solution: &Board, rating: Rating) -> [u64; 3] {
    let empty = (!givens.filled()).len() as u64;
    [
        empty * UNIT,
        searching(givens, solution),
        u64::from(rating.tenths().saturating_sub(10)) * UNIT,
    ]
}

/// Solves in rounds, and adds up for each the empty cells that there are for each easy move.
///
/// A round places every hidden single, or failing that every naked single, or failing that one
/// digit of the solution. Only hidden singles in boxes count as easy: they are what players look
/// for first.
fn searching(givens: &Board, solution: &Board) -> u64 {
    let mut marks = Marks::new(givens);
    let mut total = 0;
    loop {
        let empty = marks.cells_of_size(1..=9);
        let Some(tightest) = empty.iter().min_by_key(|&cell| size(marks.digits(cell))) else {
            return total;
        };
        let mut singles = [CellSet::EMPTY; 4];
        for rule in Rule::all() {
            singles[rule.kind()] |= marks.single(rule).iter().map(|single| single.cell).collect();
        }
        let [naked, in_boxes, in_rows, in_columns] = singles;
        total += UNIT * empty.len() as u64 / (1 + in_boxes.len() as u64);
        let round =
            [in_boxes | in_rows | in_columns, naked].into_iter().find(|cells| !cells.is_empty());
        for cell in round.unwrap_or(CellSet::of(tightest)) {
            let Some(digit) = solution[cell] else { return total };
            marks.place(cell.with(digit));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::control::SearchControl;
    use crate::engine::generate::{Generated, Random, Symmetry, minimal};
    use crate::engine::grid::Cell;
    use crate::engine::rating::rate;

    fn rating_of(givens: &Board, solution: &Board) -> Rating {
        SearchControl::uncancellable(|control| rate(givens, solution, control))
    }

    #[test]
    fn one_empty_cell_takes_seconds_and_none_takes_no_time() {
        let Generated { solution, .. } = minimal(&mut Random::new(0, 0), Symmetry::None);
        assert_eq!(effort(&solution, &solution, Rating::default()), 0);
        let mut givens = solution;
        givens[Cell::at(40)] = None;
        assert_eq!(features(&givens, &solution, Rating::from_tenths(10)), [UNIT, UNIT / 2, 0]);
        assert_eq!(effort(&givens, &solution, Rating::from_tenths(10)), 5);
    }

    #[test]
    fn more_givens_take_less_time() {
        for seed in 0..20 {
            let Generated { givens, solution } = minimal(&mut Random::new(seed, 0), Symmetry::None);
            let helped =
                Board::from_fn(
                    |cell| if cell.index() % 3 == 0 { solution[cell] } else { givens[cell] },
                );
            let [full, less] = [givens, helped]
                .map(|givens| effort(&givens, &solution, rating_of(&givens, &solution)));
            assert!(less < full && (200..7200).contains(&full), "{givens}: {full} and {less}");
        }
    }
}
