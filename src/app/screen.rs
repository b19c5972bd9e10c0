//! What every screen can do, and what it can ask for next.

use std::rc::Rc;
use std::time::Duration;

use super::desk::Desk;
use super::job::Job;
use super::opening;
use super::scene::Scene;
use crate::budget::Budget;
use crate::grid::Cell;
use crate::keymap::{Action, Key};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Input {
    Action(Action),
    /// A click on a cell.
    Cell(Cell),
    Drag(Cell),
    /// A click on an item of the panel.
    Item(usize),
}

pub trait Screen {
    fn scene(&self, desk: &Desk) -> Scene;

    fn input(&mut self, input: Input, desk: &mut Desk) -> Next;

    /// Sees a key before the keymap does. A text field takes them all.
    fn key(&mut self, _key: Key, _desk: &mut Desk) -> Option<Next> {
        None
    }

    fn paste(&mut self, text: String, desk: &mut Desk) -> Next {
        opening::read_pasted(text, desk)
    }

    fn tick(&mut self, _elapsed: Duration, _desk: &mut Desk) -> Next {
        Next::Stay
    }

    fn wake_in(&self) -> Option<Duration> {
        None
    }

    /// The clock runs only while the game's own board can be studied.
    fn runs_clock(&self) -> bool {
        false
    }

    fn is_help(&self) -> bool {
        false
    }
}

/// What a choice does.
pub type Run = Rc<dyn Fn(&mut Desk) -> Next>;
/// The same, for a choice that comes with a value.
pub type RunWith<T> = Box<dyn Fn(T, &mut Desk) -> Next>;

pub enum Next {
    Stay,
    Close,
    /// Close every screen, down to the board.
    Board,
    Open(Box<dyn Screen>),
    Wait(Waiting),
    /// Do this action on the screen that is then on top.
    Act(Action),
    Both(Box<[Next; 2]>),
}

impl Next {
    pub fn open(screen: impl Screen + 'static) -> Self {
        Self::Open(Box::new(screen))
    }

    pub fn then(self, next: Next) -> Self {
        Self::Both(Box::new([self, next]))
    }

    /// Waits for `job`, and goes on with its answer. A failure is shown instead.
    pub fn after<T: 'static>(
        label: &'static str,
        job: Job<T>,
        then: impl FnOnce(T, &mut Desk) -> Next + 'static,
    ) -> Self {
        let (budget, can_cancel, mut then) = (job.budget.clone(), label != SAVING, Some(then));
        let poll = move |desk: &mut Desk| match job.take()? {
            Ok(answer) => Some(then.take()?(answer, desk)),
            Err(message) => Some(desk.warn(message)),
        };
        Self::Wait(Waiting { label, budget, can_cancel, waited: Duration::ZERO, poll: Box::new(poll) })
    }
}

/// The label of a wait on the disk. Keys typed meanwhile keep their order, even those that close or quit.
pub const SAVING: &str = "Waiting for the disk";

/// Says what comes next, once the job has answered.
type Poll = Box<dyn FnMut(&mut Desk) -> Option<Next>>;

pub struct Waiting {
    label: &'static str,
    budget: Budget,
    pub can_cancel: bool,
    pub waited: Duration,
    poll: Poll,
}

impl Waiting {
    pub fn poll(&mut self, desk: &mut Desk) -> Option<Next> {
        (self.poll)(desk)
    }

    pub fn progress(&self) -> String {
        let dots = ".".repeat(1 + self.waited.as_millis() as usize / 300 % 3);
        match self.budget.spent() {
            0 => format!("{}{dots}", self.label),
            trials => format!("{}{dots:3} {trials} trials", self.label),
        }
    }
}
