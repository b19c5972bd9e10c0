//! The checker's rules, one at a time, on proofs written out as JSON. The finders' tests tamper
//! with real steps.

use serde_json::{Value, json};

use super::fish::Fish;
use super::{Inference, Rejection, Requirement, Shape, check};
use crate::engine::grid::{Board, Candidate, Cell, Digit, Grid, Puzzle};

/// An empty board on which the first cells of row 1 have only these digits.
fn row_with(cells: &[&str]) -> Grid {
    let mut grid = Grid::new(&Puzzle::classic(Board::EMPTY));
    for (index, digits) in cells.iter().enumerate() {
        let gone = Digit::all().filter(|digit| !digits.contains(digit.to_char()));
        for digit in gone {
            grid.eliminate(Cell::at(index).with(digit));
        }
    }
    grid
}

fn proof(written: Value) -> Inference {
    serde_json::from_value(written).unwrap()
}

fn verdict(grid: &Grid, written: Value) -> Result<(), Rejection> {
    check(grid, &proof(written), true)
}

/// An inference from the cell truths of these columns of row 1.
fn from_cells(columns: &[u8], gives: Value) -> Value {
    let truths: Vec<Value> = columns.iter().map(|column| json!({ "cell": [1, column] })).collect();
    json!({ "parts": [{ "role": "base", "truths": truths }], "gives": [gives] })
}

#[test]
fn a_quad_follows_although_propagation_cannot_show_it() {
    let grid = row_with(&["1234"; 4]);
    assert_eq!(verdict(&grid, from_cells(&[1, 2, 3, 4], json!({ "not": [1, 9, 1] }))), Ok(()));
    assert_eq!(
        verdict(&grid, from_cells(&[1, 2, 3], json!({ "not": [1, 9, 1] }))),
        Err(Rejection::DoesNotFollow)
    );
    assert_eq!(
        verdict(&grid, from_cells(&[1, 2, 3, 4], json!({ "not": [2, 9, 1] }))),
        Err(Rejection::DoesNotFollow)
    );
}

#[test]
fn a_step_must_change_a_live_candidate() {
    let grid = row_with(&["1"]);
    assert_eq!(verdict(&grid, json!({ "gives": [] })), Err(Rejection::Idle));
    assert_eq!(verdict(&grid, json!({ "gives": ["impossible"] })), Err(Rejection::Idle));
    let already_gone = from_cells(&[1], json!({ "not": [1, 1, 2] }));
    assert_eq!(verdict(&grid, already_gone), Err(Rejection::NotLive(Candidate::at(1))));
}

#[test]
fn a_link_must_force_one_of_its_ends() {
    let link = |second| {
        let part = json!({ "role": "link", "truths": [{ "cell": [1, 1] }], "ends": [[[1, 1, 1]], [[1, 1, second]]] });
        json!({ "parts": [part, { "role": "base", "truths": [{ "cell": [1, 2] }] }], "gives": [{ "not": [1, 3, 1] }] })
    };
    let grid = row_with(&["12", "12"]);
    assert_eq!(verdict(&grid, link(2)), Ok(()));
    assert_eq!(verdict(&grid, link(3)), Err(Rejection::BrokenLink));
}

#[test]
fn a_branch_must_close_and_what_it_learns_stays_inside() {
    let grid = row_with(&["12", "12"]);
    let lines =
        [from_cells(&[1], json!({ "is": [1, 1, 2] })), from_cells(&[2], json!("impossible"))];
    let branch = |lines: &[Value]| json!({ "assume": { "is": [1, 3, 1] }, "lines": lines });
    let refuting =
        |lines, digit| json!({ "branches": [branch(lines)], "gives": [{ "not": [1, 3, digit] }] });
    assert_eq!(verdict(&grid, refuting(&lines, 1)), Ok(()));
    assert_eq!(verdict(&grid, refuting(&lines[..1], 1)), Err(Rejection::OpenBranch));
    assert_eq!(verdict(&grid, refuting(&lines[1..], 1)), Err(Rejection::DoesNotFollow));
    assert_eq!(verdict(&grid, refuting(&lines, 2)), Err(Rejection::DoesNotFollow));
}

#[test]
fn a_uniqueness_pattern_must_be_swappable() {
    let rectangle = |row: u8, column: u8| {
        let corners = [(1, 1), (1, column), (row, 1), (row, column)];
        let pattern: Vec<_> = corners
            .iter()
            .flat_map(|&(row, column)| [[row, column, 1], [row, column, 2]])
            .collect();
        let mut grid = Grid::new(&Puzzle::classic(Board::EMPTY));
        for (row, column) in &corners[1..] {
            let cell = Cell::numbered(*row, *column).unwrap();
            for digit in Digit::all().skip(2) {
                grid.eliminate(cell.with(digit));
            }
        }
        let part = json!({ "role": "base", "truths": [{ "unique": pattern }] });
        verdict(&grid, json!({ "parts": [part], "gives": [{ "not": [1, 1, 1] }] }))
    };
    assert_eq!(rectangle(2, 4), Ok(()));
    assert_eq!(rectangle(4, 4), Err(Rejection::BadPattern), "four boxes");
}

#[test]
fn a_search_too_long_to_be_an_explanation_is_rejected() {
    // Nine cells cannot share eight digits, but only trying them all shows it.
    let grid = row_with(&["12345678"; 9]);
    let written = from_cells(&[1, 2, 3, 4, 5, 6, 7, 8, 9], json!({ "not": [9, 9, 9] }));
    assert_eq!(verdict(&grid, written), Err(Rejection::TooLong));
}

#[test]
fn a_shape_forbids_what_it_does_not_allow() {
    let grid = row_with(&["1"]);
    let single = proof(from_cells(&[1], json!({ "is": [1, 1, 1] })));
    let lack = |requirements| {
        Shape(requirements).check(&grid, &single).map_err(|rejection| rejection.to_string())
    };
    assert_eq!(lack(&[Requirement::Cells(1, 1), Requirement::Places(1, 1)]), Ok(()));
    assert!(lack(&[Requirement::Cells(1, 1)]).unwrap_err().ends_with("places 0"));
    assert!(lack(&[Requirement::Places(1, 1)]).unwrap_err().ends_with("cells 0"));
}

#[test]
fn traits_print_as_the_docs_name_them() {
    let shape = Shape(&[
        Requirement::Cells(2, 16),
        Requirement::Not(&Requirement::OneHouse),
        Requirement::Fish(Fish::FinnedFranken),
    ]);
    assert_eq!(shape.to_string(), "cells 2-16, not one house, finned franken fish");
}

#[test]
fn malformed_proofs_do_not_parse() {
    let part = |truth, ends| json!({ "parts": [{ "role": "link", "truths": [truth], "ends": ends }], "gives": [] });
    for bad in [
        part(json!({ "row": [10, 1] }), json!(null)),
        part(json!({ "cell": [1, 1] }), json!([[], [[1, 1, 1]]])),
        part(json!({ "cell": [1, 1] }), json!([[[1, 1, 1], [1, 1, 2]], [[1, 1, 3]]])),
        json!({ "gives": [], "trust": true }),
    ] {
        assert!(serde_json::from_value::<Inference>(bad.clone()).is_err(), "{bad}");
    }
}
