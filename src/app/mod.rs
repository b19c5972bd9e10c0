//! The state machine: events go in, effects come out, and a scene says what to draw. It does no I/O.
//!
//! The board is the bottom of a stack of screens. Each screen owns its data and describes its own scene.

mod autosave;
mod desk;
mod job;
mod opening;
pub mod scene;
mod screen;
mod screens;
mod stock;

pub use desk::{Desk, Effect, Setup};
pub use job::{Task, panic_message};
pub use opening::{Opening, daily_game};

use std::collections::VecDeque;
use std::time::Duration;

use jiff::civil::Date;

use self::scene::{Command, Ink, Scene, Status, Target};
use self::screen::{Input, Next, Screen, Waiting};
use crate::grid::Cell;
use crate::keymap::{Action, Key};

/// A wait shorter than this shows nothing, so that quick answers do not flicker.
const PATIENCE: Duration = Duration::from_millis(150);
/// Keys typed during a wait are kept this long. After that they would come as a surprise.
const TYPE_AHEAD: Duration = Duration::from_secs(1);

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    Key(Key),
    Click(Target),
    Drag(Cell),
    Wheel {
        down: bool,
    },
    Paste(String),
    /// Time has passed, or a job has finished.
    Tick {
        elapsed: Duration,
        today: Date,
    },
}

pub struct App {
    pub desk: Desk,
    screens: Vec<Box<dyn Screen>>,
    waiting: Option<Waiting>,
    typed_ahead: VecDeque<Event>,
    /// A slow link can split an arrow key into Esc, `[` and a capital.
    after_bracket: bool,
}

impl App {
    pub fn new(desk: Desk, opening: Option<Opening>) -> Self {
        let screens: Vec<Box<dyn Screen>> = vec![Box::new(screens::Play::default())];
        let mut app = Self { desk, screens, waiting: None, typed_ahead: VecDeque::new(), after_bracket: false };
        if let Some(opening) = opening {
            let next = opening.open(&mut app.desk);
            app.follow(next);
        }
        app
    }

    pub fn update(&mut self, event: Event) -> Vec<Effect> {
        match event {
            Event::Tick { elapsed, today } => self.tick(elapsed, today),
            event => self.receive(event),
        }
        self.desk.settle()
    }

    /// How soon the app wants a tick. `None` means that only an event can change anything.
    pub fn wake_in(&self) -> Option<Duration> {
        let waiting = self.waiting.as_ref().map(|_| PATIENCE);
        [waiting, self.top().wake_in(), self.desk.wake_in(self.top().runs_clock())].into_iter().flatten().min()
    }

    pub fn scene(&self) -> Scene {
        let mut scene = self.top().scene(&self.desk);
        if let Some(waiting) = self.waiting.as_ref().filter(|waiting| waiting.waited >= PATIENCE) {
            scene.commands = vec![Command::new(Action::Back, "cancel")];
            scene.status = Some(Status::new(Ink::Text, waiting.progress()));
        } else if let Some(notice) = &self.desk.notice {
            scene.status = Some(notice.clone());
        }
        scene
    }

    fn top(&self) -> &dyn Screen {
        self.screens[self.screens.len() - 1].as_ref()
    }

    fn on_top(&mut self, call: impl FnOnce(&mut dyn Screen, &mut Desk) -> Next) {
        let last = self.screens.len() - 1;
        let next = call(self.screens[last].as_mut(), &mut self.desk);
        self.follow(next);
    }

    fn tick(&mut self, elapsed: Duration, today: Date) {
        self.desk.tick(elapsed, today, self.top().runs_clock());
        self.on_top(|screen, desk| screen.tick(elapsed, desk));
        if let Some(mut waiting) = self.waiting.take() {
            waiting.waited += elapsed;
            match waiting.poll(&mut self.desk) {
                Some(next) => self.follow(next),
                None => {
                    let stale = waiting.can_cancel && waiting.waited > TYPE_AHEAD;
                    self.waiting = Some(waiting);
                    // An Esc or a quit among them may be due by now.
                    std::mem::take(&mut self.typed_ahead).into_iter().for_each(|event| self.receive(event));
                    self.typed_ahead.retain(|_| !stale);
                }
            }
        }
        while self.waiting.is_none()
            && let Some(event) = self.typed_ahead.pop_front()
        {
            self.receive(event);
        }
    }

    fn receive(&mut self, event: Event) {
        if let Some(waiting) = &self.waiting {
            let action = match event {
                Event::Key(key) => self.desk.keymap.action(key),
                Event::Click(Target::Action(action)) => Some(action),
                _ => None,
            };
            // A quick wait is no reason to reorder keys, so even these queue until the wait is on the screen.
            match action.filter(|_| waiting.waited >= PATIENCE || self.typed_ahead.is_empty() && waiting.can_cancel) {
                Some(Action::Back) => {
                    self.waiting = None;
                    self.typed_ahead.clear();
                }
                Some(action @ (Action::Quit | Action::Suspend | Action::Redraw)) => self.act(action),
                _ => self.typed_ahead.push_back(event),
            }
            return;
        }
        self.desk.notice = None;
        match event {
            Event::Key(key) => self.key(key),
            Event::Click(Target::Action(action)) => self.act(action),
            Event::Click(Target::Cell(cell)) => self.on_top(|screen, desk| screen.input(Input::Cell(cell), desk)),
            Event::Click(Target::Item(index)) => self.on_top(|screen, desk| screen.input(Input::Item(index), desk)),
            Event::Drag(cell) => self.on_top(|screen, desk| screen.input(Input::Drag(cell), desk)),
            Event::Wheel { down } if self.screens.len() > 1 => self.act(if down { Action::Down } else { Action::Up }),
            Event::Paste(text) => self.on_top(|screen, desk| screen.paste(text, desk)),
            Event::Wheel { .. } | Event::Tick { .. } => {}
        }
    }

    fn key(&mut self, key: Key) {
        // Nothing is written on a board that cannot be seen.
        if self.desk.viewport.hidden
            && !matches!(self.desk.keymap.action(key), Some(Action::Quit | Action::Suspend | Action::Redraw))
        {
            return;
        }
        let last = self.screens.len() - 1;
        if let Some(next) = self.screens[last].key(key, &mut self.desk) {
            return self.follow(next);
        }
        let key = match (std::mem::replace(&mut self.after_bracket, key == Key::Char('[')), key) {
            (true, Key::Char('A')) => Key::Up,
            (true, Key::Char('B')) => Key::Down,
            (true, Key::Char('C')) => Key::Right,
            (true, Key::Char('D')) => Key::Left,
            _ => key,
        };
        if let Some(action) = self.desk.keymap.action(key) {
            self.act(action);
        }
    }

    fn act(&mut self, action: Action) {
        match action {
            Action::Quit => self.desk.emit(Effect::Quit),
            Action::Suspend => self.desk.emit(Effect::Suspend),
            Action::Redraw => self.desk.emit(Effect::Redraw),
            Action::Help if !self.top().is_help() => {
                let here = (self.screens.len() > 1).then(|| self.top().scene(&self.desk).commands);
                self.follow(Next::open(screens::help(&self.desk, here)));
            }
            _ => self.on_top(|screen, desk| screen.input(Input::Action(action), desk)),
        }
    }

    fn follow(&mut self, next: Next) {
        match next {
            Next::Stay => {}
            Next::Close => self.screens.truncate((self.screens.len() - 1).max(1)),
            Next::Board => self.screens.truncate(1),
            Next::Open(screen) => self.screens.push(screen),
            Next::Wait(mut waiting) => match waiting.poll(&mut self.desk) {
                Some(next) => self.follow(next),
                None => self.waiting = Some(waiting),
            },
            Next::Act(action) => self.act(action),
            Next::Both(both) => both.into_iter().for_each(|next| self.follow(next)),
        }
        if std::mem::take(&mut self.desk.game_changed) {
            self.screens[0] = Box::new(screens::Play::default());
        }
    }
}

#[cfg(test)]
pub mod tests;
