//! The checker on real steps that have been tampered with.

use std::collections::BTreeSet;

use super::steps;
use crate::engine::grid::{Board, Grid, Puzzle};
use crate::engine::proof::{self, Fact, Inference, Rejection, Truth};
use crate::engine::technique::{Family, Step, Technique};

/// Every proof that `change` makes from `proof` or from one of its lines, at any depth.
fn mutants(proof: &Inference, change: &impl Fn(&Inference) -> Vec<Inference>) -> Vec<Inference> {
    let mut all = change(proof);
    for (branch, lines) in proof.branches.iter().map(|branch| &branch.lines).enumerate() {
        for (index, line) in lines.iter().enumerate() {
            all.extend(mutants(line, change).into_iter().map(|changed| {
                let mut mutant = proof.clone();
                mutant.branches[branch].lines[index] = changed;
                mutant
            }));
        }
    }
    all
}

/// A copy of `proof` for each of `places`, edited there.
fn edited<T>(
    proof: &Inference,
    places: impl Iterator<Item = T>,
    edit: impl Fn(&mut Inference, T),
) -> Vec<Inference> {
    let copy = |place| {
        let mut mutant = proof.clone();
        edit(&mut mutant, place);
        mutant
    };
    places.map(copy).collect()
}

/// Asserts that `is_accepted` refuses every mutant of the `wanted` steps, and that there are some.
fn assert_all_rejected(
    wanted: impl Fn(Technique) -> bool,
    change: impl Fn(&Inference) -> Vec<Inference>,
    is_accepted: impl Fn(&Grid, &Step) -> bool,
) {
    let mut count = 0;
    for (grid, step) in steps().filter(|(_, step)| wanted(step.technique)) {
        for proof in mutants(&step.proof, &change) {
            let mutant = Step { proof, ..step };
            assert!(!is_accepted(&grid, &mutant), "{mutant:?}");
            count += 1;
        }
    }
    assert!(count > 10, "{count}");
}

fn follows(grid: &Grid, step: &Step) -> bool {
    proof::check(grid, &step.proof, true).is_ok()
}

fn has_shape_and_follows(grid: &Grid, step: &Step) -> bool {
    step.check(grid, true).is_ok()
}

#[test]
fn a_flipped_conclusion_is_rejected() {
    for (grid, step) in steps() {
        let flip = |mutant: &mut Inference, index: usize| {
            mutant.gives = vec![match mutant.gives[index] {
                Fact::Is(candidate) => Fact::Not(candidate),
                Fact::Not(candidate) => Fact::Is(candidate),
                Fact::Impossible => unreachable!("a step concludes something"),
            }];
        };
        for proof in edited(&step.proof, 0..step.proof.gives.len(), flip) {
            assert!(!follows(&grid, &Step { proof, ..step }), "{step:?}");
        }
    }
}

#[test]
fn a_proof_that_lacks_a_truth_is_rejected() {
    let without_a_truth = |proof: &Inference| {
        let places = proof
            .parts
            .iter()
            .enumerate()
            .flat_map(|(at, part)| (0..part.truths.len()).map(move |n| (at, n)));
        edited(proof, places, |mutant, (part, truth)| drop(mutant.parts[part].truths.remove(truth)))
    };
    assert_all_rejected(|_| true, without_a_truth, has_shape_and_follows);
}

#[test]
fn a_chain_that_lacks_an_inner_link_is_rejected() {
    let without_a_link = |proof: &Inference| {
        edited(proof, 1..proof.parts.len() - 1, |mutant, part| drop(mutant.parts.remove(part)))
    };
    assert_all_rejected(
        |technique| technique.family() == Family::Chain,
        without_a_link,
        has_shape_and_follows,
    );
}

#[test]
fn a_branch_that_lacks_a_line_is_rejected() {
    let without_a_line = |proof: &Inference| {
        let places = proof
            .branches
            .iter()
            .enumerate()
            .flat_map(|(at, own)| (0..own.lines.len()).map(move |n| (at, n)));
        edited(proof, places, |mutant, (branch, line)| {
            drop(mutant.branches[branch].lines.remove(line))
        })
    };
    assert_all_rejected(
        |technique| technique.family() == Family::Forcing,
        without_a_line,
        has_shape_and_follows,
    );
}

#[test]
fn a_proof_that_lacks_a_branch_with_lines_does_not_follow() {
    let without_a_branch = |proof: &Inference| {
        let places = (0..proof.branches.len()).filter(|&at| !proof.branches[at].lines.is_empty());
        edited(proof, places, |mutant, branch| drop(mutant.branches.remove(branch)))
    };
    assert_all_rejected(
        |technique| technique.family() == Family::Forcing,
        without_a_branch,
        follows,
    );
}

#[test]
fn uniqueness_needs_one_solution_and_a_pattern_without_a_given() {
    let mut with_a_given = 0;
    for (grid, step) in steps().filter(|(_, step)| step.technique.family() == Family::Uniqueness) {
        assert_eq!(step.check(&grid, false), Err(Rejection::NotKnownUnique));
        let cells = step.proof.truths().find_map(Truth::pattern).unwrap().cells();
        for given in cells - grid.empty() {
            let is_given = |cell| grid.givens().with(given).contains(cell);
            let mut same = Grid::new(&Puzzle::classic(Board::from_fn(|cell| {
                if is_given(cell) { grid.board()[cell] } else { None }
            })));
            for placed in grid.board().placed() {
                same.place(placed);
            }
            for gone in (*same.live() - *grid.live()).iter() {
                same.eliminate(gone);
            }
            assert_eq!(step.check(&same, true), Err(Rejection::BadPattern));
            with_a_given += 1;
        }
    }
    assert!(with_a_given > 0);
}

#[test]
fn a_step_passes_under_another_name_only_where_that_name_is_true_of_it() {
    let mut pairs = BTreeSet::new();
    for (grid, step) in steps() {
        for &technique in Technique::ALL.iter().filter(|&&other| other != step.technique) {
            if has_shape_and_follows(&grid, &Step { technique, proof: step.proof.clone() }) {
                pairs.insert((step.technique, technique));
            }
        }
    }
    pairs.retain(|&(own, other)| !is_also(own, other));
    assert_eq!(pairs, BTreeSet::new());
}

/// Whether a step of `own` can meet the definition of `other` too. docs/reference/proofs.md lists
/// these.
fn is_also(own: Technique, other: Technique) -> bool {
    use Technique::*;
    let is_one_digit_chain =
        matches!(own, Skyscraper | TwoStringKite | TurbotFish | XChain | XCycle);
    // Other covers over the same bases can make another kind of fish, of the same size.
    let are_fish = own.family() == Family::Fish && other.family() == Family::Fish;
    match other {
        _ if are_fish => other > Swordfish,
        HiddenSingleBox | HiddenSingleLine => own == LastEmptyCell,
        XChain => is_one_digit_chain,
        Aic => {
            is_one_digit_chain
                || matches!(own, WWing | MWing | SWing | LWing | HWing | XyChain | AicLoop)
        }
        MWing | SWing | LWing | HWing => own == Aic,
        AicLoop => own == XCycle,
        GroupedAic => matches!(own, EmptyRectangle | GroupedLoop),
        WxyzWing => own == AlsXz,
        AlsXz => own == WxyzWing,
        AlsXyWing | AlsChain => own == XyChain,
        AlsAic => matches!(own, WxyzWing | AlsXz | AlsXyWing | AlsChain),
        DynamicChain => own == Nishio,
        _ => false,
    }
}
