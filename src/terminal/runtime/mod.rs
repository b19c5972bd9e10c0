//! Runs the app: the terminal, the threads and the clock. The screen's thread only ever waits on
//! one channel.

mod alt_codes;
mod clipboard;
mod disk;
pub mod environment;
mod input;
mod message;
mod output;
mod signals;
mod stopwatch;
mod terminal;
mod themes;

use std::hash::{BuildHasher, RandomState};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::{Duration, Instant};
use std::{io, thread};

use jiff::civil::Date;

use self::clipboard::Clipboard;
use self::disk::Disk;
use self::message::Message;
pub use self::signals::Ending;
pub use self::stopwatch::{HEARTBEAT, Stopwatch};
use self::terminal::Tty;
pub use self::themes::Themes;
use crate::terminal::app::{App, Effect, Event, panic_message};
use crate::terminal::store::{Store, StoreError, Unsaved};
use crate::terminal::ui::Drawn;

/// A flood of input still lets a frame through this often.
const LONGEST_BETWEEN_FRAMES: Duration = Duration::from_millis(50);

const SIGNAL_GRACE: Duration = Duration::from_millis(30);

pub fn fresh_seed() -> u64 {
    RandomState::new().hash_one(std::process::id())
}

pub fn today() -> Date {
    jiff::ZonedDateTime::now().date()
}

/// What there is to tell once the terminal is restored.
#[derive(Debug, thiserror::Error)]
pub enum RunError {
    #[error("cannot watch for signals: {0}")]
    Signals(io::Error),
    #[error("cannot use the terminal: {0}")]
    Terminal(io::Error),
    #[error("a fault in the program: {0}. Your game is saved.")]
    Panic(String),
    #[error(transparent)]
    Unsaved(#[from] Unsaved),
}

struct Runtime {
    app: App,
    themes: Themes,
    drawn: Drawn,
    messages: Receiver<Message>,
    sender: Sender<Message>,
    disk: Disk,
    /// It is started by the first copy.
    clipboard: Option<Clipboard>,
    stopwatch: Stopwatch,
    quitting: bool,
    ending: Ending,
}

/// Plays until the player quits, a signal comes or the terminal goes. However it ends, the game is
/// saved first and the terminal restored after.
pub fn run(app: App, themes: Themes, store: Store) -> Result<(), RunError> {
    let mut runtime = Runtime::new(app, themes, store);
    runtime.watch_signals().map_err(RunError::Signals)?;
    let mut tty = Tty::open(runtime.sender.clone()).map_err(RunError::Terminal)?;
    // A panic is reported in words once the terminal is sane again, or on the status line if a
    // worker had it.
    std::panic::set_hook(Box::new(|_| {}));
    input::forward(runtime.sender.clone());
    let ended = runtime.then_save(|runtime| runtime.play(&mut tty));
    tty.leave();
    if let Some(clipboard) = runtime.clipboard {
        clipboard.close();
    }
    drop(std::panic::take_hook());
    ended
}

impl Runtime {
    fn new(app: App, themes: Themes, store: Store) -> Self {
        let (sender, messages) = mpsc::channel();
        Self {
            app,
            themes,
            drawn: Drawn::default(),
            messages,
            disk: Disk::start(store, sender.clone()),
            sender,
            clipboard: None,
            stopwatch: Stopwatch::start(),
            quitting: false,
            ending: Ending::default(),
        }
    }

    fn watch_signals(&self) -> io::Result<()> {
        let sending = |message: fn() -> Message| {
            let sender = self.sender.clone();
            move || drop(sender.send(message()))
        };
        self.ending.watch(sending(|| Message::Stop))?;
        signals::watch_job(sending(|| Message::Suspend), sending(|| Message::Resumed))
    }

    /// Saves after `play`, even if it panics.
    fn then_save(
        &mut self,
        play: impl FnOnce(&mut Self) -> io::Result<()>,
    ) -> Result<(), RunError> {
        let played = catch_unwind(AssertUnwindSafe(|| play(self)));
        self.save_and_wait()?;
        // A draw fails when the terminal has gone, and then there is nobody to tell.
        played.map(drop).map_err(|panic| RunError::Panic(panic_message(&*panic).into()))
    }

    fn play(&mut self, tty: &mut Tty) -> io::Result<()> {
        self.tick(tty)?;
        while !self.quitting {
            let theme = self.themes.named(&self.app.context.preferences.settings.theme);
            if let Some(drawn) = tty.draw(&self.app, theme)? {
                self.app.context.viewport = drawn.viewport;
                self.drawn = drawn;
            }
            let wait = self.stopwatch.left_of(self.app.wake_in().unwrap_or(HEARTBEAT));
            let first = self.messages.recv_timeout(wait).unwrap_or(Message::Wake);
            let began = Instant::now();
            self.handle(first, tty)?;
            while !self.quitting
                && began.elapsed() < LONGEST_BETWEEN_FRAMES
                && let Ok(message) = self.messages.try_recv()
            {
                self.handle(message, tty)?;
            }
        }
        Ok(())
    }

    fn tick(&mut self, tty: &mut Tty) -> io::Result<()> {
        let elapsed = self.stopwatch.lap();
        self.update(Event::Tick { elapsed, today: today() }, tty)
    }

    fn handle(&mut self, message: Message, tty: &mut Tty) -> io::Result<()> {
        self.tick(tty)?;
        match message {
            Message::Input(input) => {
                for event in input::translate(input, &self.drawn) {
                    self.update(event, tty)?;
                }
            }
            Message::Burst(text) => self.update(Event::Burst(text), tty)?,
            Message::Wake => {}
            Message::Copied { for_certain } => {
                self.update(Event::Copied { for_certain }, tty)?;
            }
            Message::Suspend => self.suspend(tty)?,
            Message::Resumed => tty.reopen()?,
            Message::Stop => self.quitting = true,
        }
        Ok(())
    }

    fn update(&mut self, event: Event, tty: &mut Tty) -> io::Result<()> {
        // Every effect is carried out even if one fails, because a later one may be a save.
        let mut result = Ok(());
        for effect in self.app.update(event) {
            result = result.and(self.carry_out(effect, tty));
        }
        result
    }

    fn carry_out(&mut self, effect: Effect, tty: &mut Tty) -> io::Result<()> {
        match effect {
            Effect::Work(task) => {
                let done = self.sender.clone();
                thread::Builder::new().spawn(move || {
                    task(&mut ());
                    let _ = done.send(Message::Wake);
                })?;
            }
            Effect::Disk(task) => self.disk.send(task),
            Effect::Copy(text) => self.copy(text, tty)?,
            Effect::Redraw => tty.reopen()?,
            Effect::Suspend => self.suspend(tty)?,
            Effect::Quit => self.quitting = true,
        }
        Ok(())
    }

    /// The terminal is asked as well: a session of tmux may be in view on another machine.
    fn copy(&mut self, text: String, tty: &mut Tty) -> io::Result<()> {
        tty.copy(&text)?;
        let clipboard = match self.clipboard.take() {
            Some(started) => started,
            None => Clipboard::start(self.sender.clone())?,
        };
        self.clipboard.insert(clipboard).copy(text);
        Ok(())
    }

    fn suspend(&mut self, tty: &mut Tty) -> io::Result<()> {
        // A failure is already on the screen, and the game stays in memory.
        let _ = self.save_and_wait();
        tty.leave();
        signals::stop_this_job();
        // A shell ends a stopped job with a signal and a wake-up. Touching the terminal from the
        // background would only stop the program again, so the signal gets a moment to arrive.
        thread::sleep(SIGNAL_GRACE);
        self.stopwatch = Stopwatch::start();
        self.quitting |= self.ending.has_come();
        if self.quitting { Ok(()) } else { tty.reopen() }
    }

    fn save_and_wait(&mut self) -> Result<(), Unsaved> {
        self.app.context.save_now();
        for effect in self.app.context.effects.take() {
            if let Effect::Disk(task) = effect {
                self.disk.send(task);
            }
        }
        self.disk.finish(&self.ending).unwrap_or_else(|| {
            Err(Unsaved { cause: StoreError::NoAnswer, games: self.app.context.work_in_hand() })
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::grid::{Cell, CellSet, Digit};
    use crate::play::tests::EASY;
    use crate::terminal::app::tests::Player;

    #[test]
    fn a_panic_saves_the_game_and_says_so() {
        let Player { app, store, home, .. } = Player::new(EASY);
        let saves = store.saves.clone();
        let mut runtime = Runtime::new(app, Themes::load(home.path(), &mut Vec::new()), store);
        let ended = runtime.then_save(|runtime| {
            runtime.app.context.session().enter(CellSet::of(Cell::at(0)), Digit::at(3)).unwrap();
            panic!("on purpose")
        });
        let told = "a fault in the program: on purpose. Your game is saved.";
        assert_eq!(ended.unwrap_err().to_string(), told);
        let saved = saves.list().remove(0).summary.unwrap();
        assert!(saved.position().unwrap().entries.to_string().starts_with("4."));
    }
}
