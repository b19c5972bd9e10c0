//! A progress line on standard error, if that is a terminal and the run takes a while.

use std::io::{self, IsTerminal};
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::thread::JoinHandle;
use std::time::Duration;

use indicatif::{HumanCount, ProgressBar, ProgressDrawTarget, ProgressStyle};

use crate::budget::Budget;

/// A run that ends sooner than this shows nothing.
const INTERVAL: Duration = Duration::from_millis(400);

pub struct Progress {
    bar: ProgressBar,
    ticker: Option<(Sender<()>, JoinHandle<()>)>,
}

impl Progress {
    /// `total` is in whatever unit `advance` is given. The trials of `budgets` show that a long search is alive.
    pub fn new(total: Option<u64>, budgets: &[Budget]) -> Self {
        let bar = ProgressBar::with_draw_target(total, ProgressDrawTarget::hidden());
        let template =
            if total.is_some() { "{bar:30} {percent}% {elapsed} {msg}" } else { "{spinner} {elapsed} {msg}" };
        bar.set_style(ProgressStyle::with_template(template).unwrap_or_else(|_| ProgressStyle::default_spinner()));
        let ticker = io::stderr().is_terminal().then(|| {
            let (bar, budgets, (stop, stopped)) = (bar.clone(), budgets.to_vec(), mpsc::channel());
            let tick = move || {
                while stopped.recv_timeout(INTERVAL) == Err(RecvTimeoutError::Timeout) {
                    let trials: u64 = budgets.iter().map(Budget::spent).sum();
                    // Nothing has been read yet while a person is still typing.
                    if bar.is_hidden()
                        && (bar.position() > 0 || trials > 0)
                        && bar.length().is_some() | !io::stdin().is_terminal()
                    {
                        bar.set_draw_target(ProgressDrawTarget::stderr());
                    }
                    bar.set_message(if trials > 0 { format!("{} trials", HumanCount(trials)) } else { String::new() });
                }
            };
            (stop, std::thread::spawn(tick))
        });
        Self { bar, ticker }
    }

    pub fn advance(&self, amount: u64) {
        self.bar.inc(amount);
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
