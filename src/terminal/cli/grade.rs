//! `grade`: how hard each puzzle is.

use std::io;

use serde::Serialize;

use super::args::Grade;
use super::{Outcome, batch};
use crate::engine::exact::Verdict;
use crate::engine::grade;
use crate::engine::grade::Grades;
use crate::engine::rating::{self, Rating};
use crate::engine::solve::{Solver, Stopped};
use crate::engine::technique::{Knowledge, Level, Technique};
use crate::exchange::written::rating_as_number;

#[derive(Default, Serialize)]
struct Graded {
    /// Null past the scale's last row, and for a puzzle that is not unique.
    rating: Option<f64>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    off_scale: bool,
    #[serde(flatten)]
    rest: Option<Rest>,
}

#[derive(Default, Serialize)]
struct Rest {
    level: Option<Level>,
    hardest: Option<&'static str>,
    effort: Option<u32>,
}

fn in_words(rating: Rating) -> String {
    if rating.is_off_scale() { "past the end of the scale".into() } else { rating.to_string() }
}

pub fn run(options: &Grade) -> io::Result<Outcome> {
    let json = options.batch.output.json;
    batch::each_puzzle_a_line(
        &options.batch,
        if options.rating { 8 } else { 2 },
        |found, control, report| {
            let givens = found.givens();
            let verdict = found.judge(report);
            let Verdict::Unique(solution) = verdict else {
                let ungraded =
                    Graded { rest: (!options.rating).then(Rest::default), ..Graded::default() };
                return if json {
                    report.record(givens, &verdict, ungraded)
                } else {
                    report.line(verdict.status())
                };
            };
            let graded: Result<(Rating, Option<Grades>), Stopped> = if options.rating {
                rating::rate(givens, &solution, control)
                    .map(|rating| (rating, None))
                    .map_err(Stopped::from)
            } else {
                let solver = Solver::new(Knowledge::unique(solution), control);
                grade::grade(found.puzzle(), &solution, &solver)
                    .map(|grades| (grades.rating, Some(grades)))
            };
            match graded {
                Err(stopped) => report.fail(Outcome::Faulty, found.located(stopped)),
                Ok((rating, grades)) if json => {
                    let rest = grades.map(|Grades { level, hardest, effort, .. }| Rest {
                        level: Some(level),
                        hardest: hardest.map(Technique::id),
                        effort: Some(effort),
                    });
                    let graded = Graded {
                        rating: rating_as_number(rating),
                        off_scale: rating.is_off_scale(),
                        rest,
                    };
                    report.record(givens, &verdict, graded);
                }
                Ok((rating, None)) => report.line(in_words(rating)),
                Ok((rating, Some(Grades { level, hardest, effort, .. }))) => {
                    report.line(format_args!(
                        "{level}, rating {}, hardest step {}, effort about {} min",
                        in_words(rating),
                        hardest.map_or("none", Technique::name),
                        effort.div_ceil(60)
                    ))
                }
            }
        },
    )
}
