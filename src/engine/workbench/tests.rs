use proptest::prelude::*;

use super::*;
use crate::engine::explain::drawn::illustrate;
use crate::engine::explain::explain;
use crate::engine::grid::{Board, CLASSIC, Candidate, Grid, Puzzle};
use crate::engine::technique::tests::{Fixture, steps};
use crate::engine::technique::{Family, Step, Technique};

/// Each fixture's step that is written as a chain, with its notation.
fn chains() -> impl Iterator<Item = (Grid, Step, String)> {
    steps().filter_map(|(grid, step)| {
        Some((grid.clone(), step.clone(), explain(&grid, &step).notation?))
    })
}

#[test]
fn every_chain_that_the_program_writes_is_read_named_and_gives_at_least_as_much() {
    assert!(chains().count() > 30);
    for (grid, step, notation) in chains() {
        let chain = parse(&notation).unwrap();
        let Judgement::Holds(Some(own)) = chain.judge(&grid) else { panic!("{notation}") };
        assert!(
            ((step.rules_out(&CLASSIC) - own.rules_out(&CLASSIC)) & *grid.live()).is_empty(),
            "{notation}"
        );
        assert!(!illustrate(&grid, &own).frames.is_empty(), "{notation}");
        assert_eq!(parse(&write(&chain)).unwrap().nodes, chain.nodes);
    }
}

#[test]
fn three_cells_in_a_chain_are_named_a_wing() {
    let (grid, step) = steps().find(|(_, step)| step.technique == Technique::XyWing).unwrap();
    let lost = step.proof.eliminated().next().unwrap().digit;
    let cells = step.proof.cells();
    let [one, other] = (cells & grid.cells(lost)).pair().unwrap();
    let pivot = cells.without(one).without(other).only().unwrap();
    let [a, b] = [one, other].map(|cell| grid.digits(cell).without(lost));
    let chain = parse(&format!("({lost}={a}){one}-({a}={b}){pivot}-({b}={lost}){other}")).unwrap();
    assert!(
        matches!(chain.judge(&grid), Judgement::Holds(Some(own)) if own.technique == Technique::XyWing)
    );
}

#[test]
fn the_ways_in_which_people_write_a_chain_read_alike() {
    let plain = parse("(5)r1c2=(5)r1c8,r1c9-(5=7)r2c9,r3c9 => r2c2<>7").unwrap();
    for text in [
        "5r1c2 = r1c89 - (5=7)r23c9 => -7r2c2",
        "Grouped AIC: (5)R1C2 = (5)R1C89 – (5=7)b3p69 ⇒ r2c2≠7; stte",
        "r1c2(5) = r1c89(5) - r23c9(5=7) -> -(7)r2c2.",
        "(5)r1c2 = (5)r1c8|r1c9 - (5=17)r23c9 => r2c2 <> 7",
    ] {
        assert_eq!(parse(text).unwrap(), plain, "{text}");
    }
}

#[test]
fn what_cannot_be_read_is_placed() {
    for (text, told) in [
        ("", "at character 1, expected cells, such as r1c2"),
        ("r1c2=r1c3", "at character 1, expected a digit before the first cell, such as (5)r1c2"),
        ("(5)r1c2=r1c0", "at character 12, expected a digit from 1 to 9"),
        ("(5)r1c2=r1c3 x", "at character 14, expected =, - or =>"),
    ] {
        assert_eq!(parse(text).unwrap_err().to_string(), told);
    }
}

#[test]
fn each_kind_of_wrong_link_is_told_apart() {
    let grid = Grid::new(&Puzzle::classic(
        Board::from_line(&format!("...456789{}", ".".repeat(72))).unwrap(),
    ));
    let fault = |text: &str| match parse(text).unwrap().judge(&grid) {
        Judgement::Broken(number, fault) => format!("{number} {fault:?}"),
        other => format!("{other:?}"),
    };
    for (text, told) in [
        ("(4)r1c1=r1c2", "1 Absent"),
        ("(1)r1c1=r1c2", "1 OtherPlaces"),
        ("(1=2)r1c1", "1 OtherDigits"),
        ("(1)r1c1=r5c5", "1 Apart"),
        ("(1)r1c12=r1c3-r5c5", "2 NoClash"),
        ("(1)r1c12=r1c3-r5c3-r5c4", "3 NotAlternating"),
        ("(1)r1c12=r1c3 => r9c9<>1", "Unfounded"),
        ("(1)r1c12=r1c3 => r2c1<>1", "Holds(Some(Step { technique: Claiming"),
    ] {
        assert!(fault(text).starts_with(told), "{text}: {}", fault(text));
    }
}

#[test]
fn a_supposition_refutes_only_what_is_false_and_never_writes_out_the_solution() {
    let mut refuted = 0;
    for fixture in Fixture::all().filter(|own| own.technique.family() == Family::Chain).step_by(9) {
        let Some(solution) = crate::engine::exact::solutions(&fixture.grid, 1).pop() else {
            continue;
        };
        for tried in fixture.grid.live().iter().step_by(5) {
            let mut supposition = Supposition::new(fixture.grid.clone());
            supposition.put(tried);
            for _ in 0..3 {
                supposition.follow_singles();
            }
            let followed = supposition.forced().len();
            let lost = supposition.refute();
            assert!(
                lost.map_or(followed <= 6, |lost| lost == tried && !solution.holds(lost)),
                "{tried}"
            );
            refuted += usize::from(lost.is_some());
        }
    }
    assert!(refuted > 20, "{refuted}");
}

#[test]
fn a_digit_that_nothing_forces_is_a_second_assumption() {
    let mut supposition = Supposition::new(Grid::new(&Puzzle::classic(Board::EMPTY)));
    for index in [0, 400] {
        supposition.put(Candidate::at(index));
    }
    assert_eq!((supposition.assumed().len(), supposition.forced().len()), (2, 0));
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: proptest::test_runner::RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_damaged_chain_never_gives_a_false_step(which in 0..30usize, at in 0..200usize, sign in "[1-9=(,rc-]") {
        let (grid, _, notation) = chains().nth(which).unwrap();
        let mut text = notation.split(" =>").next().unwrap().to_string();
        let at = at % text.len();
        text.replace_range(at..=at, &sign);
        if let Ok(Judgement::Holds(Some(step))) = parse(&text).map(|chain| chain.judge(&grid)) {
            let solution = crate::engine::exact::solutions(&grid, 1)[0];
            prop_assert!(step.rules_out(&CLASSIC).iter().all(|lost| !solution.holds(lost)), "{text}");
        }
    }
}
