//! `check`: how many solutions each puzzle has.

use std::io;

use serde::Serialize;

use super::args::Check;
use super::{Outcome, batch};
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
    batch::each_puzzle_a_line(
        &options.batch,
        if options.count.is_some() { 8 } else { 256 },
        |found, _, report| {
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
            let caveat = (verdict.is_solvable() && !position.struck.is_empty())
                .then(|| exchange::caveat(position))
                .flatten();
            if options.batch.output.json {
                let checked = Checked {
                    solution: solution.map(|solution| solution.to_string()),
                    solutions,
                    caveat,
                };
                return report.record(found.givens(), &verdict, checked);
            }
            report.out.extend(verdict.status().bytes());
            if let Some(count) = solutions {
                let capped = verdict == Verdict::Multiple && solutions == options.count;
                report.out.extend(format!(" {count}{}", if capped { "+" } else { "" }).bytes());
            }
            match solution {
                Some(solution) => {
                    report.out.push(b' ');
                    report.out.extend(solution.to_bytes());
                    report.out.push(b'\n');
                }
                None => report.line(format_args!(
                    " ({})",
                    found.located(caveat.or(verdict.complaint()).unwrap_or_default())
                )),
            }
        },
    )
}
