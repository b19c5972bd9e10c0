//! The exotic patterns and the extended rectangle, against the checker's brute force.

use super::steps;
use crate::engine::grid::{Board, CLASSIC, CandidateSet, CellSet, DigitSet, Grid, House, Puzzle};
use crate::engine::proof::exotic::diagonals;
use crate::engine::proof::{self, Fact, Inference, Part, Role};
use crate::engine::technique::{Family, Technique};

#[test]
fn twelve_cells_have_the_shape_of_a_tridagon_just_when_three_digits_cannot_fill_them() {
    let triple = DigitSet::from_bits(0b111);
    let mut found = 0;
    for choice in 0..6usize.pow(4) {
        let diagonal =
            |(at, block)| diagonals(House::block(block), &CLASSIC)[choice / 6usize.pow(at) % 6];
        let cells: CellSet = (0..).zip([0, 2, 3, 5]).flat_map(diagonal).collect();
        let guarded = cells.first().unwrap();
        let mut grid = Grid::new(&Puzzle::classic(Board::EMPTY));
        for gone in CandidateSet::product(cells.without(guarded), !triple).iter() {
            grid.eliminate(gone);
        }
        let proof = Inference {
            parts: vec![Part::of_cells(Role::Base, cells)],
            branches: Vec::new(),
            gives: triple.iter().map(|digit| Fact::Not(guarded.with(digit))).collect(),
        };
        let follows = proof::check(&grid, &proof, false).is_ok();
        assert_eq!(Technique::Tridagon.shape().check(&grid, &proof).is_ok(), follows, "{cells:?}");
        found += usize::from(follows);
    }
    assert_eq!(found, 6usize.pow(4) / 2);
}

#[test]
fn a_shape_refuses_an_elimination_that_its_pattern_does_not_give() {
    let is_large =
        |own: Technique| own.family() == Family::Exotic || own == Technique::ExtendedRectangle;
    let mut refused = 0;
    for (grid, step) in steps().filter(|(_, step)| is_large(step.technique)) {
        for other in grid.live().iter().map(Fact::Not) {
            let mut proof = step.proof.clone();
            proof.gives.push(other);
            if step.technique.shape().check(&grid, &proof).is_ok() {
                assert_eq!(proof::check(&grid, &proof, true), Ok(()), "{other:?} in {step:?}");
            } else {
                refused += 1;
            }
        }
    }
    assert!(refused > 1000, "{refused}");
}

#[test]
fn a_tridagon_chain_needs_every_guardian_and_every_line() {
    let mut lines = 0;
    for (grid, step) in steps().filter(|(_, step)| step.technique == Technique::TridagonChain) {
        for (at, branch) in step.proof.branches.iter().enumerate() {
            let mut fewer = step.clone();
            fewer.proof.branches.remove(at);
            assert!(fewer.check(&grid, true).is_err(), "{step:?}");
            for line in 0..branch.lines.len() {
                let mut shorter = step.clone();
                shorter.proof.branches[at].lines.remove(line);
                assert!(shorter.check(&grid, true).is_err(), "{step:?}");
                lines += 1;
            }
        }
    }
    assert!(lines > 0);
}
