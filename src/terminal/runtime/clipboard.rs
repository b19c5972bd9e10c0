//! The system's clipboard, on a thread of its own, because reaching a display can take any time.

use std::io;
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::Duration;

use super::environment::is_remote;
use super::message::Message;

/// How long ending waits for a clipboard manager to take the text over.
const PATIENCE: Duration = Duration::from_millis(500);

pub struct Clipboard {
    texts: Sender<String>,
    /// It is closed when the thread has ended.
    ended: Receiver<()>,
}

/// Under X11 the text lasts only as long as `clipboard` does.
fn copy(clipboard: &mut Option<arboard::Clipboard>, text: String) -> Result<(), arboard::Error> {
    match clipboard {
        Some(clipboard) => clipboard.set_text(text),
        None => clipboard.insert(arboard::Clipboard::new()?).set_text(text),
    }
}

impl Clipboard {
    /// Each text is answered by a message that says whether it was copied.
    pub fn start(messages: Sender<Message>) -> io::Result<Self> {
        let (texts, queue) = mpsc::channel();
        let (ending, ended) = mpsc::channel();
        std::thread::Builder::new().spawn(move || {
            let mut clipboard = None;
            for text in queue {
                // Over ssh, this machine's clipboard is not the player's.
                let for_certain = !is_remote() && copy(&mut clipboard, text).is_ok();
                let _ = messages.send(Message::Copied { for_certain });
            }
            drop(clipboard);
            drop(ending);
        })?;
        Ok(Self { texts, ended })
    }

    pub fn copy(&self, text: String) {
        let _ = self.texts.send(text);
    }

    pub fn close(self) {
        drop(self.texts);
        let _ = self.ended.recv_timeout(PATIENCE);
    }
}
