//! `check`: how many solutions each puzzle has.

use std::io;

use serde::Serialize;

use super::args::Check;
use super::outcome::Outcome;
use super::puzzles::{Located, Puzzles};
use super::report::Report;
use crate::engine::exact::{self, Verdict};
use crate::exchange;

#[derive(Serialize)]
struct Checked {
    #[serde(skip_serializing_if = "Option::is_none")]
    solution: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    solutions: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    caveat: Option<String>,
}

pub fn run(options: &Check) -> io::Result<Outcome> {
    let chunk = if options.count.is_some() { 8 } else { 256 };
    let puzzles = Puzzles::new(&options.batch, chunk).a_line_each();
    puzzles.run(|found, _, report| check(found, options, report))
}

fn check(found: &Located, options: &Check, report: &mut Report) {
    let verdict = exact::judge(found.puzzle());
    let solution = verdict.solution();
    let solutions = options.count.map(|limit| match verdict {
        Verdict::Multiple => exact::count(found.puzzle(), limit),
        _ => u64::from(solution.is_some()),
    });
    if solution.is_none() && solutions.is_none() {
        report.worsen(Outcome::Faulty);
    }
    let position = &found.opened.record.position;
    let mut caveat = None;
    if verdict.is_solvable() && !position.struck.is_empty() {
        caveat = exchange::caveat(position);
    }
    if options.batch.output.json {
        let solution = solution.map(|solution| solution.to_string());
        return report.record(found.puzzle(), &verdict, Checked { solution, solutions, caveat });
    }
    report.out.extend(verdict.status().bytes());
    if let Some(count) = solutions {
        let is_capped = verdict == Verdict::Multiple && solutions == options.count;
        report.out.extend(format!(" {count}{}", if is_capped { "+" } else { "" }).bytes());
    }
    if let Some(solution) = solution {
        report.out.push(b' ');
        report.out.extend(solution.to_bytes());
        report.out.push(b'\n');
    } else {
        let cause = caveat.or(verdict.complaint()).unwrap_or_default();
        report.line(format_args!(" ({})", found.located(cause)));
    }
}
