//! True proofs with the right shape, padded in each way, beside the honest ones.

use serde_json::{Value, json};

use super::check_padding;
use crate::engine::grid::{Board, Cell, Digit, Grid, Puzzle};
use crate::engine::proof::Requirement::{self, *};
use crate::engine::proof::{Inference, Rejection, Shape, check};

/// An empty board on which some cells have only these digits: "11:12" is r1c1 with 1 and 2.
fn grid_with(cells: &str) -> Grid {
    let mut grid = Grid::new(&Puzzle::classic(Board::EMPTY));
    for (place, digits) in cells.split(' ').filter_map(|cell| cell.split_once(':')) {
        let place: u8 = place.parse().unwrap();
        let cell = Cell::numbered(place / 10, place % 10).unwrap();
        let gone = Digit::all().filter(|digit| !digits.contains(digit.to_char()));
        for digit in gone {
            grid.eliminate(cell.with(digit));
        }
    }
    grid
}

/// The padding found in a proof, which must hold and have the shape.
fn padding(grid: &Grid, shape: &'static [Requirement], proof: Value) -> &'static str {
    let proof: Inference = serde_json::from_value(proof).unwrap();
    assert_eq!(check(grid, &proof, true).and(Shape(shape).check(grid, &proof)), Ok(()));
    match check_padding(grid, Shape(shape), &proof) {
        Err(Rejection::Padded(fault)) => fault,
        other => other.map(|()| "").unwrap(),
    }
}

fn cells(role: &str, places: &[u8]) -> Value {
    let truths: Vec<Value> =
        places.iter().map(|at| json!({ "cell": [at / 10, at % 10] })).collect();
    json!({ "role": role, "truths": truths })
}

fn link(role: &str, place: u8, digits: [u8; 2]) -> Value {
    let mut part = cells(role, &[place]);
    part["ends"] = digits.map(|digit| json!([[place / 10, place % 10, digit]])).into();
    part
}

fn removing(parts: &[Value], target: [u8; 3]) -> Value {
    json!({ "parts": parts, "gives": [{ "not": target }] })
}

fn line(place: u8, gives: Value) -> Value {
    json!({ "parts": [cells("base", &[place])], "gives": [gives] })
}

fn refuting(assumed: [u8; 3], lines: &[Value]) -> Value {
    let branch = json!({ "assume": { "is": assumed }, "lines": lines });
    json!({ "branches": [branch], "gives": [{ "not": assumed }] })
}

#[test]
fn a_single_does_not_make_a_pair_a_triple() {
    let triple = || removing(&[cells("base", &[11, 12, 13])], [1, 9, 1]);
    let fault = |grid| padding(&grid_with(grid), &[Cells(3, 3), Subset], triple());
    assert_eq!(fault("11:12 12:12 13:23"), "");
    assert_eq!(fault("11:12 12:12 13:3"), "one of its rules leaves no choice");
}

#[test]
fn a_subset_is_no_wing() {
    let wing = |target| removing(&[cells("pivot", &[11]), cells("wing", &[12, 13])], target);
    let grid = grid_with("11:123 12:12 13:13");
    let fault = |target| padding(&grid, &[Cells(3, 3), Pivot(1, 1)], wing(target));
    assert_eq!(fault([1, 9, 1]), "");
    assert_eq!(fault([1, 9, 2]), "its cells do not act as a pivot and two pincers");
}

#[test]
fn every_witness_must_be_needed() {
    let grid = grid_with("12:23 13:12 14:13 15:45");
    let fault = |witnesses: &[u8]| {
        let proof = removing(&[cells("pivot", &[11, 12]), cells("wing", witnesses)], [1, 1, 1]);
        padding(&grid, &[Cells(3, 11), Pivot(2, 2), Witnesses], proof)
    };
    assert_eq!([fault(&[13, 14]), fault(&[13, 14, 15])], ["", "a witness is not needed"]);
}

#[test]
fn a_rectangle_beside_a_pair_is_no_uniqueness_step() {
    let grid = grid_with("11:12 14:12 21:123 24:124 25:34 26:56 27:56");
    let corners = [[1, 1], [1, 4], [2, 1], [2, 4]];
    let pattern: Vec<_> = corners.iter().flat_map(|&[r, c]| [[r, c, 1], [r, c, 2]]).collect();
    let rectangle = json!({ "role": "base", "truths": [{ "unique": pattern }] });
    let fault = |others: &[u8], digit| {
        let proof = removing(&[rectangle.clone(), cells("wing", others)], [2, 9, digit]);
        padding(&grid, &[Pattern(4, 4), Cells(1, 6), OneHouse], proof)
    };
    assert_eq!(fault(&[25], 3), "");
    assert_eq!([fault(&[26, 27], 5), fault(&[25, 26], 3)], ["a truth is not needed"; 2]);
}

#[test]
fn a_chain_may_not_go_round_twice() {
    let pair = [link("link", 11, [1, 2]), link("link", 12, [2, 1])];
    let grid = grid_with("11:12 12:12");
    let fault =
        |links: &[Value]| padding(&grid, &[Cells(2, 16), Chain], removing(links, [1, 9, 1]));
    assert_eq!(fault(&pair), "");
    let twice = [pair.clone(), pair].concat();
    assert_eq!(fault(&twice), "a link is followed twice in the same direction");
}

#[test]
fn a_colouring_takes_no_idle_cell_or_second_colouring() {
    let mut grid = grid_with("11:12 99:56");
    for column in 3..=9 {
        grid.eliminate(Cell::numbered(1, column).unwrap().with(Digit::at(0)));
    }
    let row = json!({ "role": "colours", "truths": [{ "row": [1, 1] }], "ends": [[[1, 1, 1]], [[1, 2, 1]]] });
    let one = &[Cells(0, 9), Houses(1, 9), Colourings(1)];
    let two = &[Cells(0, 9), Houses(1, 9), Colourings(2)];
    let fault = |shape, extra| padding(&grid, shape, removing(&[row.clone(), extra], [2, 2, 1]));
    assert_eq!(fault(one, cells("pivot", &[])), "");
    assert_eq!(fault(one, row.clone()), "a link colours nothing new");
    assert_eq!(fault(one, cells("pivot", &[99])), "no colour empties its cell");
    assert_eq!(fault(one, link("colours", 11, [1, 2])), "a link leads nowhere");
    let apart = link("other-colours", 99, [5, 6]);
    assert_eq!(fault(two, apart), "one of its colourings is not needed");
}

#[test]
fn a_refutation_takes_no_idle_line_or_branch() {
    let grid = grid_with("11:12 12:12 23:19 99:56");
    let target = [1, 3, 1];
    let fault =
        |lines: &[Value]| padding(&grid, &[Depth(1, 9), Refutation], refuting(target, lines));
    let honest = [line(11, json!({ "is": [1, 1, 2] })), line(12, json!("impossible"))];
    assert_eq!(fault(&honest), "");
    let aside = line(23, json!({ "is": [2, 3, 9] }));
    assert_eq!(fault(&[&[aside], &honest[..]].concat()), "a line is not needed");
    assert_eq!(fault(&[refuting(target, &honest)]), "a branch assumes what is already settled");
    let [five, six] = [5, 6].map(|digit| refuting([9, 9, digit], &honest));
    assert_eq!(fault(&[five, six, line(99, json!("impossible"))]), "an assumption is not needed");
}

#[test]
fn cases_must_need_their_lines() {
    let grid = grid_with("11:12 12:12 21:29");
    let fault = |second: &[Value]| {
        let mut proof = removing(&[cells("base", &[11])], [1, 9, 1]);
        proof["branches"] = json!([
            { "assume": { "is": [1, 1, 1] }, "lines": second },
            { "assume": { "is": [1, 1, 2] }, "lines": [line(12, json!({ "is": [1, 2, 1] }))] },
        ]);
        padding(&grid, &[Cells(1, 1), Depth(1, 1), Stepwise], proof)
    };
    assert_eq!(fault(&[]), "");
    assert_eq!(fault(&[line(12, json!({ "is": [1, 2, 2] }))]), "a line is not needed");
}
