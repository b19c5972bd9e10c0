//! The player's lines, read on a thread of their own, so that the clock runs and a signal is heard
//! while none comes.

use std::io::{self, BufRead, BufReader, Read};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::Duration;

use crate::terminal::runtime::{Ending, HEARTBEAT, Stopwatch};

const LONGEST_LINE: u64 = 4096;

pub struct Lines {
    /// `None` is the end of the input, or a signal.
    lines: Receiver<io::Result<Option<String>>>,
    stopwatch: Stopwatch,
    uncounted: Duration,
}

fn read_line(source: &mut impl BufRead) -> io::Result<Option<String>> {
    let mut line = Vec::new();
    if source.take(LONGEST_LINE).read_until(b'\n', &mut line)? == 0 {
        return Ok(None);
    }
    if line.len() as u64 == LONGEST_LINE && !line.ends_with(b"\n") {
        source.skip_until(b'\n')?;
    }
    Ok(Some(String::from_utf8_lossy(&line).trim_start_matches('\u{feff}').trim().into()))
}

impl Lines {
    pub fn start(source: impl Read + Send + 'static, ending: &Ending) -> io::Result<Self> {
        let (sender, lines) = mpsc::sync_channel(0);
        let on_a_signal = sender.clone();
        ending.watch(move || drop(on_a_signal.send(Ok(None))))?;
        std::thread::Builder::new().spawn(move || {
            let mut source = BufReader::new(source);
            while sender.send(read_line(&mut source)).is_ok() {}
        })?;
        Ok(Self { lines, stopwatch: Stopwatch::start(), uncounted: Duration::ZERO })
    }

    /// The next line. `None` if no more will come.
    pub fn wait(&mut self) -> io::Result<Option<String>> {
        loop {
            let received = self.lines.recv_timeout(HEARTBEAT);
            self.uncounted += self.stopwatch.lap();
            match received {
                Ok(line) => return line,
                Err(RecvTimeoutError::Disconnected) => return Ok(None),
                Err(RecvTimeoutError::Timeout) => {}
            }
        }
    }

    /// The whole seconds that have passed since the last call.
    pub fn take_seconds(&mut self) -> u32 {
        let seconds = self.uncounted.as_secs();
        self.uncounted -= Duration::from_secs(seconds);
        u32::try_from(seconds).unwrap_or(u32::MAX)
    }
}
