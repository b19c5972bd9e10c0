//! Runs the app: the terminal, the threads and the clock. The screen's thread only ever waits on one channel.

mod input;
mod signals;
mod terminal;
mod themes;

pub use themes::Themes;

use std::hash::{BuildHasher, RandomState};
use std::io;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::{Duration, Instant};

use jiff::civil::Date;

use self::terminal::Screen;
use crate::app::{App, Effect, Event, Task, panic_message};
use crate::format;
use crate::format::Format;
use crate::game::Game;
use crate::store::Store;
use crate::ui::Drawn;

/// A flood of input still lets a frame through this often.
const LONGEST_BETWEEN_FRAMES: Duration = Duration::from_millis(50);

const SIGNAL_GRACE: Duration = Duration::from_millis(30);

type DiskTask = Task<Store>;

enum Message {
    Input(crossterm::event::Event),
    JobDone,
    Suspend,
    Resumed,
    Stop,
}

pub fn fresh_seed() -> u64 {
    RandomState::new().hash_one(std::process::id())
}

pub fn today() -> Date {
    jiff::ZonedDateTime::now().date()
}

struct Runtime {
    app: App,
    themes: Themes,
    drawn: Drawn,
    messages: Receiver<Message>,
    sender: Sender<Message>,
    disk: Sender<DiskTask>,
    last_tick: Instant,
    quitting: bool,
    ending: Arc<AtomicBool>,
}

/// Plays until the player quits, a signal comes or the terminal goes. However it ends, the game is saved first
/// and the terminal restored after.
pub fn run(app: App, themes: Themes, mut store: Store) -> Result<(), String> {
    let (sender, messages) = mpsc::channel();
    let ending = Arc::default();
    signals::forward(sender.clone(), &ending).map_err(|error| format!("cannot watch for signals: {error}"))?;
    let mut screen = Screen::open().map_err(|error| format!("cannot use the terminal: {error}"))?;
    // A panic is reported in words once the terminal is sane again, or on the status line if a worker had it.
    std::panic::set_hook(Box::new(|_| {}));
    input::forward(sender.clone());
    let (disk, tasks) = mpsc::channel::<DiskTask>();
    let done = sender.clone();
    thread::spawn(move || {
        for task in tasks {
            let _ = catch_unwind(AssertUnwindSafe(|| task(&mut store)));
            let _ = done.send(Message::JobDone);
        }
    });
    let mut runtime = Runtime {
        app,
        themes,
        drawn: Drawn::default(),
        messages,
        sender,
        disk,
        last_tick: Instant::now(),
        quitting: false,
        ending,
    };
    let played = catch_unwind(AssertUnwindSafe(|| runtime.play(&mut screen)));
    let saved = runtime.save_and_wait();
    screen.leave();
    drop(std::panic::take_hook());
    match (played, saved) {
        (Err(panic), Ok(())) => Err(format!("a fault in the program: {}. Your game is saved.", panic_message(&*panic))),
        (_, Err(unsaved)) => Err(unsaved),
        // A draw fails when the terminal has gone, and then there is nobody to tell.
        (Ok(_), Ok(())) => Ok(()),
    }
}

impl Runtime {
    fn play(&mut self, screen: &mut Screen) -> io::Result<()> {
        self.tick(screen)?;
        while !self.quitting {
            let theme = self.themes.named(&self.app.desk.settings.theme);
            self.drawn = screen.draw(&self.app, theme)?;
            self.app.desk.viewport = self.drawn.viewport;
            let first = match self.app.wake_in() {
                Some(wait) => self.messages.recv_timeout(wait.saturating_sub(self.last_tick.elapsed())),
                None => self.messages.recv().map_err(RecvTimeoutError::from),
            };
            let (mut message, began) = (Some(first.unwrap_or(Message::JobDone)), Instant::now());
            while let Some(current) = message.filter(|_| !self.quitting) {
                self.tick(screen)?;
                self.handle(current, screen)?;
                message = (began.elapsed() < LONGEST_BETWEEN_FRAMES).then(|| self.messages.try_recv().ok()).flatten();
            }
        }
        Ok(())
    }

    fn tick(&mut self, screen: &mut Screen) -> io::Result<()> {
        let now = Instant::now();
        let elapsed = now - std::mem::replace(&mut self.last_tick, now);
        self.update(Event::Tick { elapsed, today: today() }, screen)
    }

    fn handle(&mut self, message: Message, screen: &mut Screen) -> io::Result<()> {
        match message {
            Message::Input(input) => {
                input::translate(input, &self.drawn).into_iter().try_for_each(|event| self.update(event, screen))
            }
            Message::JobDone => Ok(()),
            Message::Suspend => self.suspend(screen),
            Message::Resumed => screen.reopen(),
            Message::Stop => {
                self.quitting = true;
                Ok(())
            }
        }
    }

    fn update(&mut self, event: Event, screen: &mut Screen) -> io::Result<()> {
        #[cfg(debug_assertions)]
        if event == Event::Key(crate::keymap::Key::Function(12)) && std::env::var_os("SUDOKU_TUI_TEST_PANIC").is_some()
        {
            panic!("a test asked for it");
        }
        // Every effect is carried out even if one fails, because a later one may be a save.
        let mut result = Ok(());
        for effect in self.app.update(event) {
            result = result.and(self.carry_out(effect, screen));
        }
        result
    }

    fn carry_out(&mut self, effect: Effect, screen: &mut Screen) -> io::Result<()> {
        match effect {
            Effect::Work(task) => {
                let done = self.sender.clone();
                thread::Builder::new().spawn(move || {
                    task(&mut ());
                    let _ = done.send(Message::JobDone);
                })?;
            }
            Effect::Disk(task) => drop(self.disk.send(task)),
            Effect::Copy(text) => screen.copy(&text)?,
            Effect::Redraw => screen.reopen()?,
            Effect::Suspend => self.suspend(screen)?,
            Effect::Quit => self.quitting = true,
        }
        Ok(())
    }

    fn suspend(&mut self, screen: &mut Screen) -> io::Result<()> {
        // A failure is already on the screen, and the game stays in memory.
        let _ = self.save_and_wait();
        screen.leave();
        signals::stop_this_process();
        // A shell ends a stopped job with a signal and a wake-up. Touching the terminal from the background would
        // only stop the program again, so the signal gets a moment to arrive.
        thread::sleep(SIGNAL_GRACE);
        self.last_tick = Instant::now();
        self.quitting |= self.ending.load(Ordering::Relaxed);
        if self.quitting { Ok(()) } else { screen.reopen() }
    }

    /// An error is a message for after the terminal is restored.
    fn save_and_wait(&mut self) -> Result<(), String> {
        self.app.desk.save_now();
        let (done, flushed) = mpsc::channel();
        let flush: DiskTask = Box::new(move |store| drop(done.send(flush_or_rescue(store))));
        let tasks = self
            .app
            .desk
            .settle()
            .into_iter()
            .filter_map(|effect| if let Effect::Disk(task) = effect { Some(task) } else { None });
        tasks.chain([flush]).for_each(|task| drop(self.disk.send(task)));
        flushed.recv().unwrap_or_else(|_| Err("the game could not be saved".into()))
    }
}

/// An error holds the position of every unsaved game, so that even then none is lost.
fn flush_or_rescue(store: &mut Store) -> Result<(), String> {
    let Err(cause) = store.flush_games() else {
        // Statistics that cannot be written are not worth an error at the end.
        let _ = store.flush();
        return Ok(());
    };
    let command =
        |game: &Game| format!("\nsudoku-tui '{}'", format::to_text(Format::Hodoku, &game.position(), None).trim());
    Err(format!("saving failed: {cause}. To go on later, run:{}", store.unsaved().map(command).collect::<String>()))
}
