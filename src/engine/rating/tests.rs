use super::chains::{Chain, Chains, Depth};
use super::*;
use crate::engine::exact::{Verdict, judge};
use crate::engine::generate::{Generated, Random, Symmetry, minimal};
use crate::engine::grid::{Cell, Digit, Puzzle};

/// Givens, solution and the Explainer's rating, easiest first.
pub fn rated() -> impl Iterator<Item = (Board, Board, &'static str)> {
    include_str!("rated.txt").lines().filter(|line| !line.starts_with('#')).map(|line| {
        let (givens, rating) = line.split_once(' ').unwrap();
        let givens = Board::from_line(givens).unwrap();
        let Verdict::Unique(solution) = judge(&Puzzle::classic(givens)) else {
            panic!("{givens} is not a puzzle")
        };
        (givens, solution, rating)
    })
}

fn rating_of(givens: &Board, solution: &Board) -> Rating {
    SearchControl::uncancellable(|control| rate(givens, solution, control))
}

#[test]
fn ratings_equal_the_explainers() {
    for (givens, solution, expected) in rated() {
        assert_eq!(rating_of(&givens, &solution).to_string(), expected, "{givens}");
    }
}

#[test]
fn a_cap_refuses_exactly_the_ratings_above_it() {
    for (givens, solution, _) in rated().step_by(3) {
        let rating = rating_of(&givens, &solution);
        assert_eq!(rate_up_to(&givens, &solution, rating), Some(rating));
        assert_eq!(rate_up_to(&givens, &solution, Rating::from_tenths(rating.tenths() - 1)), None);
    }
}

#[test]
fn a_full_board_is_rated_zero_and_a_last_cell_one() {
    let solution = minimal(&mut Random::new(0, 0), Symmetry::None).solution;
    assert_eq!(rating_of(&solution, &solution).to_string(), "0.0");
    let givens = solution.without(Cell::all().take(9).collect());
    assert_eq!(rating_of(&givens, &solution).to_string(), "1.0");
}

#[test]
fn a_search_for_chains_reports_progress_and_can_be_cancelled() {
    let (givens, solution, _) = rated().last().unwrap();
    let control = SearchControl::default();
    assert!(rate(&givens, &solution, &control).is_ok());
    assert!(control.trials() > 100);
    control.cancel();
    assert_eq!(rate(&givens, &solution, &control), Err(Cancelled));
}

#[test]
fn what_no_row_can_finish_is_off_the_scale() {
    let solution = minimal(&mut Random::new(0, 0), Symmetry::None).solution;
    let givens = Board::from_fn(|cell| solution[cell].filter(|digit| digit.get() > 2));
    assert!(rating_of(&givens, &solution).is_off_scale());
    assert_eq!(rate_up_to(&givens, &solution, Rating::OFF_SCALE), Some(Rating::OFF_SCALE));
    assert_eq!(rate_up_to(&givens, &solution, Rating::from_tenths(120)), None);
}

/// No fixture is hard enough to reach the last two rows, so they are tried where the row before is
/// first needed.
#[test]
fn the_deepest_rows_find_true_steps() {
    let (givens, solution, _) = rated().last().unwrap();
    let mut climb = Climb::new(&givens, &solution);
    assert_eq!(climb.up_to(Rating::from_tenths(94), &SearchControl::default()), Ok(None));
    let marks = climb.marks;
    for (depth, least) in [(Depth::SimpleChains, 95), (Depth::Static, 100), (Depth::Dynamic, 105)] {
        let search = |control: &_| {
            Chains::default().easiest(Chain::Nested(depth), least, &marks, &solution, control)
        };
        let step = SearchControl::uncancellable(search).unwrap();
        assert!(step.tenths > least && step.victims.iter().all(|&victim| !solution.holds(victim)));
    }
}

#[test]
fn givens_that_are_no_puzzle_still_get_an_answer() {
    let mut random = Random::new(9, 0);
    for _ in 0..40 {
        let Generated { mut givens, solution } = minimal(&mut random, Symmetry::None);
        givens[Cell::at(random.below(81))] = Some(Digit::at(random.below(9)));
        let rating = rating_of(&givens, &solution);
        assert!(
            rating >= Rating::from_tenths(10) && effort(&givens, &solution, rating) > 0,
            "{givens}"
        );
    }
}
