//! What each kind of argument must not leave out.

use super::many_steps;
use crate::engine::explain::anatomy::Link;
use crate::engine::explain::drawn::{Frame, Mark, illustrate};
use crate::engine::explain::explain;
use crate::engine::grid::{CLASSIC, CandidateSet, Grid};
use crate::engine::proof::{Inference, Truth};
use crate::engine::technique::{Family, Step, Technique};

struct Told {
    grid: Grid,
    proof: Inference,
    written: String,
    frames: Vec<Frame>,
    drawn: String,
}

/// The `wanted` steps in both tellings. There must be some.
fn told(wanted: impl Fn(&Grid, &Step) -> bool) -> Vec<Told> {
    let tell = |(grid, step): &(Grid, Step)| {
        let frames = illustrate(grid, step).frames;
        let drawn = frames.iter().map(|frame| frame.text.as_str()).collect::<Vec<_>>().join(" ");
        let written = explain(grid, step).text;
        Told { grid: grid.clone(), proof: step.proof.clone(), written, frames, drawn }
    };
    let all: Vec<Told> =
        many_steps().iter().filter(|(grid, step)| wanted(grid, step)).map(tell).collect();
    assert!(!all.is_empty());
    all
}

fn told_as(technique: Technique) -> Vec<Told> {
    told(|_, step| step.technique == technique)
}

#[test]
fn the_lines_that_a_line_names_are_enough_to_force_it() {
    let rules = &CLASSIC;
    for Told { grid, proof, written, .. } in told_as(Technique::DynamicChain) {
        let branch = &proof.branches[0];
        let assumed = Inference { gives: vec![branch.assume], ..Inference::default() };
        let numbered: Vec<&Inference> = std::iter::once(&assumed).chain(&branch.lines).collect();
        for (number, line) in (2..).zip(&branch.lines) {
            let sentence = written.split_once(&format!(". [{number}] ")).unwrap().1;
            let sentence = sentence.split_once('.').unwrap().0;
            let mut left = line.mentions(rules) & *grid.live();
            for cited in sentence.split(['[', ']']).skip(1).step_by(2) {
                let cause = numbered[..number - 1][cited.parse::<usize>().unwrap() - 1];
                let before = left;
                for placed in cause.placed() {
                    left -= placed.excludes(rules);
                }
                for lost in cause.eliminated() {
                    left.remove(lost);
                }
                assert_ne!(left, before, "{sentence}");
            }
            match line.eliminated().next() {
                Some(lost) => {
                    assert!(left.iter().all(|own| own.clashes_with(lost, rules)), "{sentence}")
                }
                None => assert_eq!(left, line.placed().collect(), "{sentence}"),
            }
        }
    }
}

#[test]
fn only_a_long_refutation_opens_with_an_outline() {
    for long in told(|_, step| step.proof.depth() > 1 && step.proof.links() > 20) {
        assert!(long.written.starts_with("In outline"));
    }
    for short in told(|_, step| step.proof.depth() > 0 && step.proof.links() <= 20) {
        assert!(!short.written.contains("outline"));
    }
}

#[test]
fn a_colouring_reaches_each_candidate_from_one_of_the_other_side() {
    for Told { proof, written, frames, .. } in
        told(|_, step| step.technique.family() == Family::Colouring)
    {
        let count = Link::all_of(&proof).len();
        let mut reached = CandidateSet::EMPTY;
        assert_eq!(written.matches(". In ").count(), count, "{written}");
        let links: Vec<&Frame> =
            frames.iter().filter(|frame| frame.text.contains("has just two")).collect();
        assert_eq!(links.len(), count);
        for Frame { text, picture, .. } in links {
            let coloured = picture.marks.iter().filter(|(_, mark)| matches!(mark, Mark::Side(_)));
            let ends: [_; 2] = Vec::from_iter(coloured.map(|&(end, _)| end)).try_into().unwrap();
            let [Some(Mark::Side(from)), Some(Mark::Side(to))] = ends.map(|e| picture.mark_of(e))
            else {
                panic!("{text}")
            };
            assert!(from ^ 1 == to && text.ends_with(&format!("{}.", ['A', 'B', 'C', 'D'][to])));
            assert!(reached.contains(ends[0]) != text.contains("Call"), "{text}");
            reached |= ends.into_iter().collect();
        }
    }
}

#[test]
fn letters_start_at_a_and_skip_none() {
    for Told { written, drawn, .. } in told(|_, step| step.technique.family() == Family::Als) {
        let letters = written.split("Set ").skip(1).filter_map(|rest| rest.chars().next());
        assert!(letters.zip('A'..).all(|(used, due)| used == due), "{written}");
        assert!(!drawn.contains("Set"), "{drawn}");
    }
    for Told { frames, drawn, .. } in told(|_, step| step.technique.family() == Family::Uniqueness)
    {
        assert!(frames[0].picture.labels.iter().any(|label| label.letter == 'A'), "{drawn}");
    }
}

#[test]
fn sets_that_overlap_say_so() {
    let overlaps = |step: &Step| {
        let sets: Vec<_> = Link::all_of(&step.proof).iter().map(|link| link.set).collect();
        sets.iter().any(|one| sets.iter().any(|other| one != other && one.meets(*other)))
    };
    for expected in [true, false] {
        for Told { written, drawn, .. } in told(|_, step| overlaps(step) == expected) {
            assert_eq!(written.contains("used more than once"), expected, "{written}");
            assert_eq!(drawn.contains("two letters"), expected, "{drawn}");
        }
    }
}

#[test]
fn a_corner_that_lacks_a_digit_is_explained() {
    let lacks = |grid: &Grid, step: &Step| {
        let pattern = step.proof.truths().find_map(Truth::pattern)?;
        let is_open = pattern.cells().is_subset(grid.empty());
        is_open.then(|| pattern.0.iter().any(|corner| !grid.has(corner)))
    };
    for expected in [true, false] {
        for Told { written, drawn, .. } in told(|grid, step| lacks(grid, step) == Some(expected)) {
            assert_eq!([written, drawn].map(|text| text.contains("only a given")), [expected; 2]);
        }
    }
}

#[test]
fn a_doubly_linked_pair_of_sets_is_followed_both_ways() {
    for Told { proof, written, frames, .. } in told_as(Technique::AlsXzDouble) {
        let (_, backwards) = written.split_once("Otherwise").unwrap();
        assert_eq!(backwards.matches("Then ").count(), 2, "{written}");
        let start = Link::all_of(&proof)[0].from.members().next().unwrap();
        let links = frames[1..].iter();
        let marks: Vec<_> = links.map(|frame| frame.picture.mark_of(start)).collect();
        // Two links, the loop's closing, the other way round, and the two links again.
        assert_eq!([marks[0], marks[5]], [Some(Mark::Off), Some(Mark::On)]);
    }
}

#[test]
fn a_hint_uses_the_words_of_its_lesson() {
    for (technique, terms) in [
        (Technique::WxyzWing, ["fourth cell", "naked triple"]),
        (Technique::EmptyRectangle, ["cross", "clears"]),
        (Technique::DeathBlossom, ["stem", "petal"]),
    ] {
        for Told { written, drawn, .. } in told_as(technique) {
            for text in [technique.lesson(), &written, &drawn] {
                assert!(terms.iter().all(|term| text.contains(term)), "{text}");
            }
        }
    }
}
