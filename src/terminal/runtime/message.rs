//! All that can wake the screen's thread.

pub enum Message {
    Input(crossterm::event::Event),
    /// The text of keys that came all at once.
    Burst(String),
    /// Time has passed, a job is done, or the terminal has caught up.
    Wake,
    Copied {
        for_certain: bool,
    },
    Suspend,
    Resumed,
    Stop,
}
