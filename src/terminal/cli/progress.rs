//! A progress line on standard error, if that is a terminal and the run takes a while.

use std::io::{self, IsTerminal};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::thread::JoinHandle;
use std::time::Duration;

use indicatif::{HumanCount, ProgressBar, ProgressDrawTarget, ProgressStyle};

use crate::engine::control::SearchControl;

/// A run that ends sooner than this shows nothing.
const INTERVAL: Duration = Duration::from_millis(400);

/// How much work there is.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Extent {
    Bytes(u64),
    Items(u64),
    Unknown,
    /// A person is typing the input, and a progress line would get in the way.
    Typed,
}

pub struct Progress {
    bar: ProgressBar,
    extent: Extent,
    done: Arc<AtomicU64>,
    ticker: Option<(Sender<()>, JoinHandle<()>)>,
}

impl Progress {
    /// The trials of `budgets` show that a long search is alive.
    pub fn new(extent: Extent, budgets: &[SearchControl]) -> Self {
        let (total, template) = match extent {
            // One read takes in so many puzzles that a bar over a small file would say nothing.
            Extent::Bytes(total @ 20_000..) | Extent::Items(total) => {
                (Some(total), "{bar:30} {percent}% {elapsed} {msg}")
            }
            _ => (None, "{spinner} {elapsed} {msg}"),
        };
        let bar = ProgressBar::with_draw_target(total, ProgressDrawTarget::hidden());
        let done = Arc::<AtomicU64>::default();
        bar.set_style(
            ProgressStyle::with_template(template)
                .unwrap_or_else(|_| ProgressStyle::default_spinner()),
        );
        let ticker = (extent != Extent::Typed && io::stderr().is_terminal()).then(|| {
            let (bar, done, budgets, (stop, stopped)) =
                (bar.clone(), Arc::clone(&done), budgets.to_vec(), mpsc::channel());
            let tick = move || {
                while stopped.recv_timeout(INTERVAL) == Err(RecvTimeoutError::Timeout) {
                    if bar.is_hidden() {
                        bar.set_draw_target(ProgressDrawTarget::stderr());
                    }
                    let trials: u64 = budgets.iter().map(SearchControl::trials).sum();
                    let trials = if trials > 0 {
                        format!(", {} trials", HumanCount(trials))
                    } else {
                        String::new()
                    };
                    bar.set_message(format!(
                        "{} done{trials}",
                        HumanCount(done.load(Ordering::Relaxed))
                    ));
                    bar.tick();
                }
            };
            (stop, std::thread::spawn(tick))
        });
        Self { bar, extent, done, ticker }
    }

    /// The most bytes to read at once. At first the reads are small, to keep the bar near the work
    /// that is done.
    pub fn read_limit(&self) -> usize {
        if self.ticker.is_some() { 2048.max(self.bar.position() as usize / 64) } else { usize::MAX }
    }

    pub fn bytes_read(&self, count: usize) {
        self.bar.inc(count as u64);
    }

    pub fn items_done(&self, count: usize) {
        self.done.fetch_add(count as u64, Ordering::Relaxed);
        if let Extent::Items(_) = self.extent {
            self.bar.inc(count as u64);
        }
    }

    /// Writes something without tearing the progress line.
    pub fn aside<T>(&self, write: impl FnOnce() -> T) -> T {
        if self.ticker.is_some() { self.bar.suspend(write) } else { write() }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        if let Some((stop, ticker)) = self.ticker.take() {
            drop(stop);
            let _ = ticker.join();
        }
        self.bar.finish_and_clear();
    }
}
