//! `generate`: new puzzles. Each has its own random stream, so threads do not change what a seed
//! gives.

use std::io;

use serde_json::json;

use super::args::Generate;
use super::batch::{self, Feed, Plan};
use super::progress::Extent;
use super::{Outcome, refuse};
use crate::engine::exact::Verdict;
use crate::engine::generate::{self, Random};
use crate::engine::grid::Puzzle;
use crate::terminal::runtime::fresh_seed;

pub fn run(options: &Generate) -> io::Result<Outcome> {
    let level = options.level;
    if let Some(technique) = options.technique {
        if !generate::has_practice(technique) {
            return refuse(format_args!(
                "{} is too rarely the easiest step: no such puzzle is bundled. \
                 `sudoku-tui techniques` marks those with practice",
                technique.id()
            ));
        }
        if let Some(level) = level.filter(|&level| level < technique.level()) {
            return refuse(format_args!(
                "{} is a technique of level {}, so no {level} puzzle needs it",
                technique.id(),
                technique.level()
            ));
        }
    }
    let seed = options.seed.unwrap_or_else(fresh_seed);
    let symmetry = options.symmetry.unwrap_or_default();
    let graded = level.is_some() || options.technique.is_some();
    let plan = Plan {
        jobs: options.output.jobs(),
        chunk: if graded { 1 } else { 32 },
        extent: Extent::Items(options.number),
    };
    let streams = |feed: &mut Feed<u64>| {
        for stream in 0..options.number {
            if !feed.is_open {
                break;
            }
            feed.push(stream);
        }
    };
    batch::run(&plan, streams, |stream, control, report| {
        let random = &mut Random::new(seed, stream);
        let made = match (options.technique, level) {
            (Some(technique), level) => {
                generate::exercise(random, technique, level, options.symmetry, control)
                    .map(|found| found.map(|exercise| exercise.puzzle))
            }
            (None, Some(level)) => generate::at_level(random, level, symmetry, control).map(Some),
            (None, None) => Ok(Some(generate::minimal(random, symmetry))),
        };
        match made {
            Ok(Some(puzzle)) if options.output.json => {
                let more = json!({ "solution": puzzle.solution.to_string() });
                report.record(
                    &Puzzle::classic(puzzle.givens),
                    &Verdict::Unique(puzzle.solution),
                    more,
                );
            }
            Ok(Some(puzzle)) => report.line(puzzle.givens),
            Ok(None) => report.fail(
                Outcome::Unusable,
                "no such puzzle turned up; try without --level or --symmetry",
            ),
            // Only a closed output cancels a batch.
            Err(_) => {}
        }
    })
}
