//! Finds the puzzles in assets/puzzles. Run it again when a change to the ladder makes their test fail:
//!
//! `cargo test --release --lib mine_puzzles -- --ignored --nocapture`

use std::collections::BTreeMap;
use std::fmt::Write;

use super::practice::{beside_path, on_path};
use super::{Disguise, Generated, Random, Symmetry, minimal};
use crate::budget::Budget;
use crate::exact::{Verdict, judge};
use crate::grid::{Board, Cell, Digit, Grid};
use crate::solve::Solver;
use crate::technique::{Family, Knowledge, Level, Technique};

const PUZZLES_TRIED: u64 = 160_000;
/// Kept for each technique and symmetry.
const KEPT: usize = 3;
const HEADER: &str = "# Written by src/generate/miner.rs: technique, symmetry, puzzle.\n";

type Shelves = BTreeMap<(Technique, &'static str), Vec<(usize, Board)>>;

/// Whether the technique stays on the path under most disguises, so that practice finds it quickly.
fn is_sturdy(puzzle: Generated, technique: Technique, random: &mut Random, budget: &Budget) -> bool {
    (0..4).all(|_| {
        let disguise = Disguise::random(random);
        let disguised =
            Generated { givens: disguise.apply(&puzzle.givens), solution: disguise.apply(&puzzle.solution) };
        on_path(disguised, technique, budget).unwrap().is_some()
    })
}

/// Shelves the puzzle under each technique on its path that still lacks good ones: short proofs are better.
fn shelve(shelves: &mut Shelves, puzzle: Generated, symmetry: Symmetry, random: &mut Random, budget: &Budget) {
    let solver = Solver::new(Knowledge::unique(puzzle.solution), budget);
    let path = solver.unchecked_path(&Grid::new(&puzzle.givens)).unwrap();
    let mut seen = Vec::new();
    for (grid, step) in path.walk() {
        if seen.contains(&step.technique) {
            continue;
        }
        seen.push(step.technique);
        let clutter = (step.proof.mentions() & *grid.live()).len();
        let shelf = shelves.entry((step.technique, symmetry.name())).or_default();
        let improves = shelf.len() < KEPT || clutter < shelf[KEPT - 1].0;
        if improves
            && on_path(puzzle, step.technique, budget).unwrap().is_some()
            && is_sturdy(puzzle, step.technique, random, budget)
        {
            shelf.push((clutter, puzzle.givens));
            shelf.sort();
            shelf.truncate(KEPT);
        }
    }
}

/// How far a puzzle is from needing a nested chain: the fewer direct refutations where it first sticks, the nearer.
fn resistance(puzzle: &Generated, budget: &Budget) -> i64 {
    let solver = Solver::new(Knowledge::unique(puzzle.solution), budget);
    let stuck = solver.up_to(Level::Medium).sift(&Grid::new(&puzzle.givens), |_, _| None::<()>).unwrap().unwrap_err();
    let refutable =
        if stuck.is_solved() { 0 } else { solver.all_steps(&stuck, &[Technique::DynamicChain]).unwrap().len() };
    stuck.live().len() as i64 - stuck.empty().len() as i64 - 3 * refutable as i64
}

/// Random puzzles almost never need a nested chain, so climb to one by moving a given at a time.
fn climb(random: &mut Random, budget: &Budget) -> Option<Generated> {
    let starts = (0..300).map(|_| minimal(random, Symmetry::None)).map(|puzzle| (resistance(&puzzle, budget), puzzle));
    let (mut score, mut puzzle) = starts.max_by_key(|&(score, _)| score)?;
    for _ in 0..400_000 {
        let mut givens = puzzle.givens;
        let filled: Vec<Cell> = givens.filled().iter().collect();
        let moved = 1 + random.below(2);
        (0..moved).for_each(|_| givens[filled[random.below(filled.len())]] = None);
        for _ in 0..1 + random.below(moved) {
            givens[Cell::at(random.below(81))] = Some(Digit::at(random.below(9)));
        }
        let Verdict::Unique(solution) = judge(&givens) else { continue };
        let next = Generated { givens, solution };
        let next_score = if givens == puzzle.givens { continue } else { resistance(&next, budget) };
        if next_score + random.below(12) as i64 >= score {
            if next_score > score
                && next_score > 100
                && on_path(next, Technique::NestedChain, budget).unwrap().is_some()
            {
                return Some(next);
            }
            (score, puzzle) = (next_score, next);
        }
    }
    None
}

#[test]
#[ignore = "takes minutes, and rewrites assets/puzzles"]
fn mine_puzzles() {
    let (budget, mut shelves) = (Budget::default(), Shelves::new());
    for stream in 0..PUZZLES_TRIED {
        let (mut random, symmetry) = (Random::new(1, stream), Symmetry::ALL[stream as usize % 4]);
        shelve(&mut shelves, minimal(&mut random, symmetry), symmetry, &mut random, &budget);
    }
    let mut random = Random::new(2, 0);
    let monsters: Vec<Generated> = (0..60).filter_map(|_| climb(&mut random, &budget)).take(KEPT).collect();
    monsters.iter().for_each(|&puzzle| shelve(&mut shelves, puzzle, Symmetry::None, &mut random, &budget));

    let (mut practice, mut examples) = (HEADER.to_string(), HEADER.to_string());
    for &technique in Technique::ALL {
        let own = shelves.iter().filter(|((shelved, _), _)| *shelved == technique);
        let mut found: Vec<_> =
            own.flat_map(|((_, symmetry), shelf)| shelf.iter().map(move |entry| (entry, symmetry))).collect();
        found.sort();
        found
            .iter()
            .for_each(|((_, givens), symmetry)| writeln!(practice, "{} {symmetry} {givens}", technique.id()).unwrap());
        if found.is_empty() {
            let ordinary = std::iter::repeat_with(|| minimal(&mut random, Symmetry::None)).take(20_000);
            let mut tried = monsters.iter().copied().filter(|_| technique.family() == Family::Forcing).chain(ordinary);
            let example = tried.find(|&puzzle| beside_path(puzzle, technique, &budget).unwrap().is_some());
            writeln!(examples, "{} none {}", technique.id(), example.expect(technique.id()).givens).unwrap();
        }
    }
    let folder = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("assets/puzzles");
    std::fs::write(folder.join("practice.txt"), practice).unwrap();
    std::fs::write(folder.join("examples.txt"), examples).unwrap();
}
