//! The basics, the list of steps and the shortest path.

use super::*;
use crate::engine::grid::{CLASSIC, Puzzle};
use crate::engine::solve::basics::is_basic;
use crate::engine::solve::{Finish, fill_basics};

fn of_kind(basic: bool) -> Vec<Technique> {
    let is_wanted = |own: &Technique| is_basic(*own) == basic && own.level() < Level::Extreme;
    Technique::ALL.iter().copied().filter(is_wanted).collect()
}

#[test]
fn the_quick_basics_stop_where_the_proved_ones_do() {
    let control = SearchControl::default();
    for Generated { givens, solution } in puzzles(150) {
        let solver = Solver::new(Knowledge::unique(solution), &control);
        let mut quick = Grid::new(&Puzzle::classic(givens));
        let mut proved = Grid::new(&Puzzle::classic(givens));
        fill_basics(&mut quick);
        for _ in 0..81 {
            for step in solver.all_steps(&proved.clone(), &of_kind(true)).unwrap().iter() {
                step.apply(&mut proved);
            }
        }
        assert_eq!(quick, proved, "{givens}");
    }
}

#[test]
fn the_shortest_path_is_checked_no_harder_and_shorter() {
    let control = SearchControl::default();
    let mut lengths = [0, 0];
    for (stream, level) in
        (0..12).zip([Level::Medium, Level::Expert, Level::Master].into_iter().cycle())
    {
        let Generated { givens, solution } = of_level(level, stream);
        let solver = Solver::new(Knowledge::unique(solution), &control);
        let start = Grid::new(&Puzzle::classic(givens));
        let paths = [solver.shortest_path(&start).unwrap(), solver.lean_path(&start).unwrap()];
        assert_checks(&paths[0]);
        assert!(*paths[0].end().board() == solution && paths[0].level() <= level);
        let own = paths.map(|path| path.beyond_the_basics().count());
        assert!(own[0] <= own[1]);
        lengths = [lengths[0] + own[0], lengths[1] + own[1]];
    }
    assert!(lengths[0] < lengths[1], "{lengths:?}");
}

#[test]
fn a_survey_leaves_out_what_a_pair_does_and_says_what_finishes() {
    let control = SearchControl::default();
    let mut dropped = 0;
    let mut finishing = 0;
    for fixture in Fixture::all().filter(|own| own.technique == Technique::NakedPair).take(3) {
        let solver = Solver::new(fixture.knowledge(), &control);
        let grid = fixture.grid;
        let basics = solver.all_steps(&grid, &of_kind(true)).unwrap();
        let plain =
            basics.iter().fold(CandidateSet::EMPTY, |all, step| all | step.rules_out(&CLASSIC));
        let chains = [Technique::XyChain, Technique::AicLoop];
        let listed = solver.survey(&grid, &chains, &basics).unwrap();
        dropped += solver.all_steps(&grid, &chains).unwrap().len() - listed.len();
        for (step, outlook) in listed {
            assert!(!(step.rules_out(&CLASSIC) - plain).is_empty());
            let mut after = grid.clone();
            step.apply(&mut after);
            let by_singles = solver.up_to(Level::Easy).path(&after).unwrap().end().is_solved();
            assert_eq!(outlook.finish == Some(Finish::Singles), by_singles);
            finishing += usize::from(by_singles);
        }
    }
    assert!(dropped > 0 && finishing > 0, "{dropped} {finishing}");
}
