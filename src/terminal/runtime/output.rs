//! Writes to the terminal on a thread of its own, because a write blocks for as long as the
//! terminal does not read.

use std::io::{self, Write};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};
use std::sync::mpsc::{self, Sender};
use std::time::{Duration, Instant};

use super::message::Message;

#[derive(Default)]
pub struct Backlog {
    unwritten: AtomicUsize,
    /// Whether a frame has been held back, so that the screen's thread has to be woken.
    is_awaited: AtomicBool,
}

impl Backlog {
    /// If the terminal is behind, a message comes once it has caught up.
    pub fn is_behind(&self) -> bool {
        self.is_awaited.store(true, SeqCst);
        let is_behind = self.unwritten.load(SeqCst) > 0;
        self.is_awaited.fetch_and(is_behind, SeqCst);
        is_behind
    }

    pub fn wait_at_most(&self, time: Duration) {
        let began = Instant::now();
        while self.unwritten.load(SeqCst) > 0 && began.elapsed() < time {
            std::thread::sleep(Duration::from_millis(1));
        }
    }
}

pub struct Output {
    gathered: Vec<u8>,
    chunks: Sender<Vec<u8>>,
    pub backlog: Arc<Backlog>,
}

impl Output {
    pub fn start(messages: Sender<Message>) -> io::Result<Self> {
        let (chunks, queue) = mpsc::channel::<Vec<u8>>();
        let backlog = Arc::<Backlog>::default();
        let shared = Arc::clone(&backlog);
        std::thread::Builder::new().spawn(move || {
            for chunk in queue {
                let mut out = io::stdout().lock();
                let written = out.write_all(&with_basic_colours(&chunk)).and_then(|()| out.flush());
                let is_level = shared.unwritten.fetch_sub(1, SeqCst) == 1;
                if written.is_err() {
                    let _ = messages.send(Message::Stop);
                } else if is_level && shared.is_awaited.swap(false, SeqCst) {
                    let _ = messages.send(Message::Wake);
                }
            }
        })?;
        Ok(Self { gathered: Vec::new(), chunks, backlog })
    }
}

impl Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.gathered.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.backlog.unwritten.fetch_add(1, SeqCst);
        self.chunks.send(std::mem::take(&mut self.gathered)).map_err(io::Error::other)
    }
}

/// crossterm names the 16 basic colours by their place among 256, which a console does not know.
fn with_basic_colours(bytes: &[u8]) -> Vec<u8> {
    let mut out = Vec::with_capacity(bytes.len());
    let mut rest = bytes;
    while let Some(start) = memchr::memmem::find(rest, b"\x1b[") {
        let (before, after) = rest.split_at(start + 2);
        let length = after.iter().take_while(|byte| matches!(byte, b'0'..=b'9' | b';')).count();
        out.extend(before);
        match (std::str::from_utf8(&after[..length]), after.get(length)) {
            (Ok(codes), Some(b'm')) => out.extend(basic_codes(codes).bytes()),
            _ => out.extend(&after[..length]),
        }
        rest = &after[length..];
    }
    [&out, rest].concat()
}

fn basic_codes(codes: &str) -> String {
    let codes = Vec::from_iter(codes.split(';'));
    let mut kept = Vec::new();
    let mut rest = &codes[..];
    while !rest.is_empty() {
        let (taken, basic) = match *rest {
            [layer @ ("38" | "48"), "5", number, ..] => {
                let base: u8 = if layer == "38" { 30 } else { 40 };
                let basic = number.parse::<u8>().ok().filter(|&number| number < 16);
                (3, basic.map(|number| base + number % 8 + 60 * (number / 8)))
            }
            ["38" | "48" | "58", "2", _, _, _, ..] => (5, None),
            _ => (1, None),
        };
        kept.push(basic.map_or_else(|| rest[..taken].join(";"), |code| code.to_string()));
        rest = &rest[taken..];
    }
    kept.join(";")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_sixteen_colours_in_escape_codes_are_renamed() {
        let sent = "\x1b[38;5;6;48;5;9m38;5;1m\x1b[38;5;117;49m\x1b[38;2;38;5;1m\x1b[38;5H";
        let wanted = "\x1b[36;101m38;5;1m\x1b[38;5;117;49m\x1b[38;2;38;5;1m\x1b[38;5H";
        assert_eq!(with_basic_colours(sent.as_bytes()), wanted.as_bytes());
    }
}
