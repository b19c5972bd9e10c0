//! `verify`: rechecks what `solve --json` wrote.

use std::cell::RefCell;
use std::io::{self, BufRead, BufReader, Read};

use serde_json::json;

use super::args::Verify;
use super::batch::{self, Feed, Plan, Prompting, Report};
use super::{Outcome, input};
use crate::engine::explain::words::count;
use crate::exchange::verify::{Verified, verify};

/// Many times the longest solve of the hardest puzzles known.
const LONGEST_RECORD: u64 = 16 << 20;

/// A record with its place, or a message that names its place.
type Item = Result<(String, Vec<u8>), String>;

/// Hands on each record: one line, or an indented object from a `{` line to a `}` line.
fn read_records(name: &str, bytes: impl Read, mut take: impl FnMut(Item)) {
    let mut bytes = BufReader::new(
        encoding_rs_io::DecodeReaderBytesBuilder::new()
            .utf8_passthru(true)
            .strip_bom(true)
            .build(bytes),
    );
    let mut record = Vec::new();
    let mut first_line = 1;
    let mut found = false;
    for line in 1.. {
        let start = record.len();
        let place = format!("{name}, line {first_line}");
        let ended = match bytes
            .by_ref()
            .take(LONGEST_RECORD + 1 - start as u64)
            .read_until(b'\n', &mut record)
        {
            Ok(_) if record.len() as u64 > LONGEST_RECORD => {
                return take(Err(format!(
                    "{place}: the record is over {} MB",
                    LONGEST_RECORD >> 20
                )));
            }
            Ok(length) => length == 0,
            Err(error) => return take(Err(format!("{place}: {error}"))),
        };
        let indented = record.starts_with(b"{\n") || record.starts_with(b"{\r\n");
        if ended || !indented || record[start..].starts_with(b"}") {
            if !record.trim_ascii().is_empty() {
                found = true;
                take(Ok((place, std::mem::take(&mut record))));
            }
            record.clear();
            first_line = line + 1;
        }
        if ended {
            break;
        }
    }
    if !found {
        take(Err(format!("{name}: there is no record to verify")));
    }
}

fn tell(place: &str, verified: Verified, json: bool, report: &mut Report) {
    let Verified { givens, verdict, steps, premises, solved, fault } = verified;
    if json {
        report.record(
            &givens,
            &verdict,
            json!({ "verified": fault.is_none(), "solved": solved, "fault": fault, "premises": premises }),
        );
    } else if let Some(fault) = &fault {
        report.line(format_args!("rejected: {fault}"));
    } else {
        let trusted = if premises > 0 {
            format!(", from a position with {}", count(premises, "unproved premise"))
        } else {
            String::new()
        };
        report.line(format_args!(
            "verified: {}{trusted}, {}",
            count(steps, "step"),
            if solved { "to the solution" } else { "short of a solution" }
        ));
    }
    if let Some(message) = fault.or(verdict.complaint()) {
        report.fail(Outcome::Faulty, format!("{place}: {message}"));
    }
}

pub fn run(options: &Verify) -> io::Result<Outcome> {
    let arguments = input::or_standard_input(&options.input);
    let produce = |feed: &mut Feed<Item>| {
        let feed = RefCell::new(feed);
        for argument in &arguments {
            let take = |item| feed.borrow_mut().push(item);
            match input::open(argument) {
                Ok(input) => {
                    read_records(&input.name, Prompting { bytes: input.bytes, feed: &feed }, take)
                }
                Err(message) => take(Err(message)),
            }
        }
    };
    let plan = Plan { jobs: options.output.jobs(), chunk: 1, extent: input::extent(&arguments) };
    batch::run(&plan, produce, |item, _, report| {
        match item.and_then(|(place, record)| {
            Ok((verify(&record).map_err(|cause| format!("{place}: {cause}"))?, place))
        }) {
            Ok((verified, place)) => tell(&place, verified, options.output.json, report),
            Err(message) => report.unreadable(message, options.output.json),
        }
    })
}
