use super::*;
use crate::engine::generate::{Generated, Random, Symmetry, minimal};
use crate::engine::grid::{CLASSIC, Cell, Digit, Puzzle};

fn puzzle(seed: u64) -> Generated {
    minimal(&mut Random::new(seed, 0), Symmetry::None)
}

/// Plain backtracking, which shares nothing with the solver.
fn count_slowly(grid: &Grid) -> u64 {
    let Some(cell) = grid.empty().iter().min_by_key(|&cell| grid.digits(cell).len()) else {
        return 1;
    };
    let count_with = |digit| {
        let mut next = grid.clone();
        next.place(cell.with(digit));
        count_slowly(&next)
    };
    grid.digits(cell).iter().map(count_with).sum()
}

#[test]
fn counts_agree_with_plain_backtracking() {
    for seed in 0..30 {
        let Generated { mut givens, solution } = puzzle(seed);
        assert_eq!(judge(&Puzzle::classic(givens)), Verdict::Unique(solution));
        let first = givens.filled().first().unwrap();
        givens[first] = None;
        assert_eq!(judge(&Puzzle::classic(givens)), Verdict::Multiple);
        assert_eq!(
            count(&Puzzle::classic(givens), u64::MAX),
            count_slowly(&Grid::new(&Puzzle::classic(givens))),
            "{givens}"
        );
    }
}

#[test]
fn counting_stops_at_the_limit() {
    assert_eq!(
        [0, 1, 1000].map(|limit| count(&Puzzle::classic(Board::EMPTY), limit)),
        [0, 1, 1000]
    );
}

#[test]
fn solutions_are_full_legal_and_distinct() {
    let mut found = solutions(&Grid::new(&Puzzle::classic(Board::EMPTY)), 50);
    assert!(
        found
            .iter()
            .all(|board| board.filled() == CellSet::ALL && board.clashes(&CLASSIC).next().is_none())
    );
    found.sort();
    found.dedup();
    assert_eq!(found.len(), 50);
}

#[test]
fn solutions_honour_eliminated_candidates() {
    let Generated { givens, solution } = puzzle(1);
    let mut grid = Grid::new(&Puzzle::classic(givens));
    assert_eq!(solutions(&grid, 5), [solution]);
    grid.eliminate(solution.placed().find(|placed| givens[placed.cell].is_none()).unwrap());
    assert_eq!(solutions(&grid, 5), []);
}

#[test]
fn every_clash_of_two_givens_is_a_duplicate() {
    for first in Cell::all() {
        for second in first.peers(&CLASSIC) {
            let givens =
                Board::from_fn(|cell| (cell == first || cell == second).then_some(Digit::at(4)));
            assert!(matches!(judge(&Puzzle::classic(givens)), Verdict::Duplicate(_)), "{givens}");
            assert_eq!(solutions(&Grid::new(&Puzzle::classic(givens)), 1), []);
        }
    }
}

#[test]
fn a_contradiction_in_a_sparse_grid_is_found() {
    // In each, some digits have one cell too few in a box, and the rest of the grid has countless
    // fillings.
    for rows in [
        "......1.. ......2.. ......3.. .......1. .......2. .......3. 123...... ......... .........",
        "......... ...32.1.4 7...4123. ......... ......... ......... ......... ......... .........",
        "......... ......... ......... ......... 9..421..3 .....3214 ..2...... ......... .........",
    ] {
        assert_eq!(
            judge(&Puzzle::classic(Board::from_line(&rows.replace(' ', "")).unwrap())),
            Verdict::None,
            "{rows}"
        );
    }
}

#[test]
fn a_mistyped_given_is_among_those_that_mend_the_grid() {
    let Generated { mut givens, solution } = puzzle(2);
    let wrong = Grid::new(&Puzzle::classic(givens))
        .live()
        .iter()
        .find(|&candidate| !solution.holds(candidate))
        .unwrap();
    givens[wrong.cell] = Some(wrong.digit);
    assert_eq!(judge(&Puzzle::classic(givens)), Verdict::None);
    let mending = mending_givens(&Puzzle::classic(givens));
    assert!(mending.contains(wrong.cell));
    for cell in givens.filled() {
        let rest = givens.without(CellSet::of(cell));
        assert_eq!(mending.contains(cell), count_slowly(&Grid::new(&Puzzle::classic(rest))) > 0);
    }
}

#[test]
fn three_digits_that_need_one_cell_are_a_contradiction() {
    let mut grid = Grid::new(&Puzzle::classic(Board::EMPTY));
    for digit in Digit::all().take(3) {
        for column in 1..9 {
            grid.eliminate(Cell::new(0, column).with(digit));
        }
    }
    assert_eq!(solutions(&grid, 1), []);
}

#[test]
fn the_portable_search_agrees_with_the_one_chosen_for_this_processor() {
    for seed in 0..40 {
        let mut givens = puzzle(seed).givens;
        for cell in givens.filled().iter().take(seed as usize % 4) {
            givens[cell] = None;
        }
        let start = Clues::new(&givens).bands();
        let mut portable = Vec::new();
        let mut chosen = Vec::new();
        explore::<Portable>(start, 200, &mut |solved| portable.push(solved.board()));
        search(start, 200, &mut |solved| chosen.push(solved.board()));
        assert!(!portable.is_empty());
        assert_eq!(portable, chosen, "{givens}");
    }
}
