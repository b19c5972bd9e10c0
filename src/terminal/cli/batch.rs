//! Runs a command over many items: in constant memory, on any number of threads, with the output in
//! input order.

use std::cell::RefCell;
use std::io::{self, Read, Write};
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::sync::{Mutex, OnceLock};
use std::thread::Builder;

use serde::Serialize;

use super::args::Batch;
use super::progress::{Extent, Progress};
use super::{Outcome, complain, input};
use crate::engine::control::SearchControl;
use crate::engine::exact::{self, Verdict};
use crate::engine::grid::{Board, Cell, CellSet, Puzzle};
use crate::exchange::{self, ReadError};
use crate::play::save::Opened;

/// How many chunks each thread may be ahead of the output, so that one slow puzzle does not idle
/// the others.
const CHUNKS_AHEAD: usize = 24;

/// What a command has to say about some items.
#[derive(Default)]
pub struct Report {
    pub out: Vec<u8>,
    messages: Vec<String>,
    outcome: Outcome,
    /// Of the puzzle in hand, if it is from a picture.
    doubtful: Option<CellSet>,
}

/// The members that every JSON record starts with.
#[derive(Serialize)]
struct Headed<'a, T> {
    puzzle: Option<String>,
    status: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    message: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    doubtful: Option<Vec<Cell>>,
    #[serde(flatten)]
    more: T,
}

impl Report {
    pub fn line(&mut self, text: impl std::fmt::Display) {
        // Writing to memory cannot fail.
        let _ = writeln!(self.out, "{text}");
    }

    pub fn json(&mut self, value: &impl Serialize) {
        serde_json::to_writer(&mut self.out, value).expect("records have only text keys");
        self.out.push(b'\n');
    }

    pub fn record(&mut self, givens: &Board, verdict: &Verdict, more: impl Serialize) {
        let status = verdict.status();
        let message = verdict.complaint();
        let doubtful = self.doubtful.map(|cells| cells.iter().collect());
        self.json(&Headed { puzzle: Some(givens.to_string()), status, message, doubtful, more });
    }

    pub fn unreadable(&mut self, message: String, json: bool) {
        if json {
            self.json(&Headed {
                puzzle: None,
                status: "unreadable",
                message: Some(message.clone()),
                doubtful: None,
                more: (),
            });
        }
        self.fail(Outcome::Unusable, message);
    }

    pub fn fail(&mut self, outcome: Outcome, message: String) {
        self.messages.push(message);
        self.worsen(outcome);
    }

    pub fn worsen(&mut self, outcome: Outcome) {
        self.outcome = self.outcome.max(outcome);
    }

    pub fn print(self) -> io::Result<Outcome> {
        let mut out = io::stdout().lock();
        out.write_all(&self.out).and_then(|()| out.flush())?;
        self.messages.iter().for_each(complain);
        Ok(self.outcome)
    }
}

/// Takes items, and hands them on a chunk at a time.
pub struct Feed<'a, T> {
    pending: Vec<T>,
    chunk: usize,
    /// Says whether the output is still open.
    send: &'a mut dyn FnMut(&mut Vec<T>) -> bool,
    pub open: bool,
    progress: &'a Progress,
}

impl<T> Feed<'_, T> {
    pub fn push(&mut self, item: T) {
        self.pending.push(item);
        if self.pending.len() >= self.chunk {
            self.flush();
        }
    }

    fn flush(&mut self) {
        if !self.pending.is_empty() {
            self.open &= (self.send)(&mut self.pending);
        }
    }
}

pub struct Plan {
    pub jobs: usize,
    /// Items handed to a thread at once: about a millisecond of work.
    pub chunk: usize,
    pub extent: Extent,
}

pub fn run<T: Send>(
    plan: &Plan,
    produce: impl FnOnce(&mut Feed<T>),
    work: impl Fn(T, &SearchControl, &mut Report) + Sync,
) -> io::Result<Outcome> {
    let budgets: Vec<SearchControl> = (0..plan.jobs).map(|_| SearchControl::default()).collect();
    let progress = &Progress::new(plan.extent, &budgets);
    let process = |items: &mut Vec<T>, control: &SearchControl| {
        let mut report = Report::default();
        let count = items.len();
        for item in items.drain(..) {
            work(item, control, &mut report);
        }
        progress.items_done(count);
        report
    };
    let feed = |send: &mut dyn FnMut(&mut Vec<T>) -> bool| {
        let mut feed = Feed { pending: Vec::new(), chunk: plan.chunk, send, open: true, progress };
        produce(&mut feed);
        feed.flush();
    };
    let print = |worst: Outcome, report: Report| {
        progress.aside(|| report.print()).map(|outcome| worst.max(outcome))
    };
    let (chunks, queue) = mpsc::channel::<(Vec<T>, SyncSender<Report>)>();
    let (order, in_order) = mpsc::sync_channel::<Receiver<Report>>(CHUNKS_AHEAD * plan.jobs);
    let queue = &Mutex::new(queue);
    let budgets = &budgets;
    let process = &process;
    let workers = &OnceLock::new();
    std::thread::scope(|scope| {
        let write = move || {
            let written =
                in_order.into_iter().flat_map(|next| next.recv()).try_fold(Outcome::Fine, print);
            written.inspect_err(|_| budgets.iter().for_each(SearchControl::cancel))
        };
        let writer =
            (plan.jobs > 1).then(|| Builder::new().spawn_scoped(scope, write).ok()).flatten();
        let start = |(number, control): (usize, _)| {
            let work = move || {
                while number < *workers.wait()
                    && let Some((mut items, done)) =
                        queue.lock().ok().and_then(|queue| queue.recv().ok())
                {
                    let _ = done.send(process(&mut items, control));
                }
            };
            Builder::new().spawn_scoped(scope, work).ok()
        };
        let mut started: Vec<_> =
            budgets.iter().enumerate().filter(|_| writer.is_some()).map_while(start).collect();
        // If a thread could not start, memory is short, and most of the others give theirs back.
        let kept = *workers
            .get_or_init(|| if started.len() == plan.jobs { plan.jobs } else { started.len() / 8 });
        for spare in started.drain(kept..) {
            drop(spare.join());
        }
        let Some(writer) = writer.filter(|_| kept > 0) else {
            drop(order);
            let mut result = Ok(Outcome::Fine);
            feed(&mut |items| {
                if let Ok(worst) = result {
                    result = print(worst, process(items, &budgets[0]));
                }
                items.clear();
                result.is_ok()
            });
            return result;
        };
        feed(&mut move |items| {
            let (done, next) = mpsc::sync_channel(1);
            let items = std::mem::replace(items, Vec::with_capacity(plan.chunk));
            order.send(next).is_ok() && chunks.send((items, done)).is_ok()
        });
        writer.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
    })
}

/// Hands on what has been read before waiting for more, so that a program at the other end of a
/// pipe gets each answer without closing it.
pub struct Prompting<'a, 'b, 'c, T> {
    pub bytes: Box<dyn Read>,
    pub feed: &'a RefCell<&'b mut Feed<'c, T>>,
}

impl<T> Read for Prompting<'_, '_, '_, T> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let mut feed = self.feed.borrow_mut();
        feed.flush();
        let most = buffer.len().min(feed.progress.read_limit());
        let count = if feed.open { self.bytes.read(&mut buffer[..most])? } else { 0 };
        feed.progress.bytes_read(count);
        Ok(count)
    }
}

/// A puzzle with where it came from.
pub struct Found<'a> {
    pub source: &'a str,
    pub opened: Opened,
}

impl Found<'_> {
    pub fn puzzle(&self) -> &Puzzle {
        &self.opened.record.position.puzzle
    }

    pub fn givens(&self) -> &Board {
        &self.opened.record.position.puzzle.givens
    }

    pub fn located(&self, message: impl std::fmt::Display) -> String {
        let record = &self.opened.record;
        let unit = if record.sighting.is_some() { "grid" } else { "line" };
        format!("{}, {unit} {}: {message}", self.source, record.line)
    }

    /// Reports givens that do not have exactly one solution.
    pub fn judge(&self, report: &mut Report) -> Verdict {
        let verdict = exact::judge(self.puzzle());
        if let Some(complaint) = verdict.complaint() {
            report.fail(Outcome::Faulty, self.located(complaint));
        }
        verdict
    }
}

/// Runs `work` on every puzzle of the inputs, and reports what cannot be read.
pub fn each_puzzle(
    batch: &Batch,
    chunk: usize,
    work: impl Fn(Found, &SearchControl, &mut Report) + Sync,
) -> io::Result<Outcome> {
    read_and_run(batch.output.jobs(), batch, chunk, None, work)
}

/// The same for a command that prints one line a puzzle. An unreadable record gets a line too, to
/// keep the count.
pub fn each_puzzle_a_line(
    batch: &Batch,
    chunk: usize,
    work: impl Fn(Found, &SearchControl, &mut Report) + Sync,
) -> io::Result<Outcome> {
    read_and_run(
        batch.output.jobs(),
        batch,
        chunk,
        Some("unreadable").filter(|_| !batch.output.json),
        work,
    )
}

/// The same on one thread, for work that must see the puzzles in order.
pub fn each_puzzle_in_order(
    batch: &Batch,
    chunk: usize,
    work: impl Fn(Found, &SearchControl, &mut Report) + Sync,
) -> io::Result<Outcome> {
    read_and_run(1, batch, chunk, None, work)
}

fn read_and_run(
    jobs: usize,
    batch: &Batch,
    chunk: usize,
    placeholder: Option<&str>,
    work: impl Fn(Found, &SearchControl, &mut Report) + Sync,
) -> io::Result<Outcome> {
    let arguments = input::or_standard_input(&batch.input);
    let names: Vec<std::sync::OnceLock<String>> =
        arguments.iter().map(|_| Default::default()).collect();
    let produce = |feed: &mut Feed<_>| {
        let feed = RefCell::new(feed);
        for (argument, name) in arguments.iter().zip(&names) {
            match input::open(argument) {
                Ok(input) => {
                    let source = name.get_or_init(|| input.name).as_str();
                    let items = exchange::read(Prompting { bytes: input.bytes, feed: &feed });
                    for item in items.take_while(|_| feed.borrow().open) {
                        feed.borrow_mut().push(Ok((source, item)));
                    }
                }
                Err(message) => feed.borrow_mut().push(Err(message)),
            }
        }
    };
    let plan = Plan { jobs, chunk, extent: input::extent(&arguments) };
    run(
        &plan,
        produce,
        |item: Result<(&str, Result<exchange::Item, ReadError>), String>, control, report| {
            let found = item.and_then(|(source, item)| match item.and_then(Opened::new) {
                Ok(opened) => Ok(Found { source, opened }),
                Err(error) => {
                    if let Some(line) = placeholder {
                        report.line(line);
                    }
                    Err(format!("{source}, {error}"))
                }
            });
            match found {
                Ok(found) => {
                    let sighting = found.opened.record.sighting.as_deref();
                    report.doubtful = sighting.map(|seen| seen.doubtful);
                    let warning = sighting.and_then(|seen| seen.warning());
                    report.messages.extend(warning.map(|warning| found.located(warning)));
                    work(found, control, report)
                }
                Err(message) => report.unreadable(message, batch.output.json),
            }
        },
    )
}
