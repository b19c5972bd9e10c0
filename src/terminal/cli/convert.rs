//! `convert`: puzzles in another format.

use std::io::{self, IsTerminal, Write};
use std::sync::{Arc, Mutex};

use serde::Serialize;

use super::args::{Convert, Target};
use super::{Outcome, batch, refuse};
use crate::engine::exact;
use crate::engine::grid::Cell;
use crate::exchange::{Format, Writer, pdf};
use crate::play::save;

/// A PDF is laid out in memory.
const MOST_IN_A_PDF: usize = 5_000;

#[derive(Serialize)]
struct Progress {
    entries: String,
    marks: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    title: Option<String>,
}

pub fn run(options: &Convert) -> io::Result<Outcome> {
    let for_a_pdf = options.solutions
        || options.paper != pdf::Paper::default()
        || options.per_page != pdf::PerPage::default();
    match options.to {
        _ if for_a_pdf && options.to != Target::Pdf => {
            refuse("--paper, --per-page and --solutions need --to pdf")
        }
        Target::Pdf if options.batch.output.json => {
            refuse("--json prints records, so it cannot go with --to pdf")
        }
        _ if options.batch.output.json => {
            batch::each_puzzle(&options.batch, 64, |found, _, report| {
                let position = found.opened.record.position;
                let title = found.opened.record.title;
                let marks = Cell::all().map(|cell| position.marks(cell).to_string()).collect();
                let progress = Progress { entries: position.entries.to_string(), marks, title };
                report.record(&position.puzzle.givens, &exact::judge(&position.puzzle), progress);
            })
        }
        Target::Save => batch::each_puzzle(&options.batch, 64, |found, _, report| {
            report.out.extend(save::write(&found.opened.into_game(), None, 0).bytes());
        }),
        Target::Text(format) => to_text(options, format),
        Target::Pdf => to_pdf(options),
    }
}

/// Memory that a writer fills and the batch empties.
#[derive(Clone, Default)]
struct Spool(Arc<Mutex<Vec<u8>>>);

impl Spool {
    fn drain_into(&self, out: &mut Vec<u8>) {
        if let Ok(mut held) = self.0.lock() {
            out.append(&mut held);
        }
    }
}

impl Write for Spool {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.lock().map_err(|_| io::Error::other("a writer failed"))?.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// A format may have a head and a tail, so one writer on one thread takes all the puzzles.
fn to_text(options: &Convert, format: Format) -> io::Result<Outcome> {
    let spool = Spool::default();
    let writer = Mutex::new(None);
    let outcome = batch::each_puzzle_in_order(&options.batch, 256, |found, _, report| {
        let record = &found.opened.record;
        let Ok(mut writer) = writer.lock() else { return };
        let writer = writer.get_or_insert_with(|| Writer::new(spool.clone(), format));
        if let Err(error) = writer.write(&record.position, record.title.as_deref()) {
            report.fail(Outcome::Unusable, found.located(error));
        }
        spool.drain_into(&mut report.out);
    })?;
    writer.into_inner().ok().flatten().map_or(Ok(()), Writer::finish)?;
    let mut tail = Vec::new();
    spool.drain_into(&mut tail);
    io::stdout().write_all(&tail).map(|()| outcome)
}

fn to_pdf(options: &Convert) -> io::Result<Outcome> {
    if io::stdout().is_terminal() {
        return refuse("a PDF is not text; send it to a file, as in `> puzzles.pdf`");
    }
    let printables = Mutex::new(Vec::new());
    let outcome = batch::each_puzzle_in_order(&options.batch, 16, |found, control, _| {
        if let Some(mut printables) =
            printables.lock().ok().filter(|printables| printables.len() <= MOST_IN_A_PDF)
        {
            let record = found.opened.record;
            printables.push(pdf::Printable::graded(record.position, record.title, control));
        }
    })?;
    let printables = printables.into_inner().unwrap_or_default();
    if printables.len() > MOST_IN_A_PDF {
        return refuse(format_args!("a PDF holds at most {MOST_IN_A_PDF} puzzles"));
    }
    if !printables.is_empty() {
        let layout = pdf::Options {
            paper: options.paper,
            per_page: options.per_page,
            solutions: options.solutions,
        };
        io::stdout().write_all(&pdf::render(&printables, &layout))?;
    }
    io::stdout().flush().map(|()| outcome)
}
