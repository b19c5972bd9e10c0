//! What all screens share: the game, the settings, and the means to ask for work.

use std::time::Duration;

use jiff::civil::Date;

use super::autosave::Autosave;
use super::job::{Answer, Job, Task};
use super::opening::Collection;
use super::scene::{BoardView, Ink, Status, Viewport};
use super::screen::{Next, SAVING};
use super::screens;
use super::stock::Stock;
use crate::budget::Budget;
use crate::game::{Game, Gesture, History, Refusal, Sheet};
use crate::generate::Random;
use crate::grid::{Board, Cell, Position};
use crate::keymap::Keymap;
use crate::report;
use crate::solve::{Solver, Stopped};
use crate::store::{Change, Loaded, Settings, Store};
use crate::technique::{Level, Technique};

const SECOND: Duration = Duration::from_secs(1);

pub enum Effect {
    /// Run on a thread of its own, then tick.
    Work(Task<()>),
    /// Run on the one thread that has the store, in order, then tick.
    Disk(Task<Store>),
    Copy(String),
    Redraw,
    Suspend,
    Quit,
}

/// What the app is given at launch.
pub struct Setup {
    pub loaded: Loaded,
    pub settings: Settings,
    pub themes: Vec<String>,
    pub today: Date,
    pub seed: u64,
    pub notices: Vec<String>,
    pub draft: Board,
}

pub struct Desk {
    pub game: Game,
    pub cursor: Cell,
    pub settings: Settings,
    pub keymap: Keymap,
    pub themes: Vec<String>,
    pub today: Date,
    pub random: Random,
    /// Shown until the next key.
    pub notice: Option<Status>,
    pub viewport: Viewport,
    /// The file of many puzzles that was opened last.
    pub collection: Option<std::rc::Rc<Collection>>,
    /// Givens typed in but not yet played.
    draft: Board,
    /// Set when another game is taken up, so that the board's tools are put away.
    pub game_changed: bool,
    pub(super) autosave: Autosave,
    pub(super) stock: Stock,
    effects: Vec<Effect>,
    /// Time played that does not yet make a second.
    fraction: Duration,
    level: Option<Job<Option<Level>>>,
}

impl Desk {
    pub fn new(Setup { loaded, settings, themes, today, seed, notices, draft }: Setup) -> Self {
        let mut desk = Self {
            game: Game::new(&Position::default()),
            cursor: Cell::default(),
            keymap: Keymap::new(settings.preset, &settings.keys),
            settings,
            themes,
            today,
            random: Random::new(seed, 0),
            notice: None,
            viewport: Viewport::default(),
            collection: None,
            draft,
            game_changed: false,
            autosave: Autosave::default(),
            stock: Stock::default(),
            effects: Vec::new(),
            fraction: Duration::ZERO,
            level: None,
        };
        desk.take_up(loaded);
        desk.report(notices);
        desk
    }

    pub fn emit(&mut self, effect: Effect) {
        self.effects.push(effect);
    }

    pub fn say(&mut self, text: impl Into<String>) -> Next {
        self.notice = Some(Status::new(Ink::Text, text));
        Next::Stay
    }

    pub fn warn(&mut self, text: impl ToString) -> Next {
        self.notice = Some(Status::new(Ink::Warning, text.to_string()));
        Next::Stay
    }

    pub(super) fn report(&mut self, notices: Vec<String>) {
        if !notices.is_empty() {
            self.warn(notices.join(" "));
        }
    }

    pub fn work<T: Send + 'static>(&mut self, work: impl FnOnce(&Budget) -> Answer<T> + Send + 'static) -> Job<T> {
        let (job, task) = Job::new(|(): &mut (), budget| work(budget));
        self.emit(Effect::Work(task));
        job
    }

    /// Runs the logic on a copy of the game.
    pub fn think<T: Send + 'static>(
        &mut self,
        work: impl FnOnce(&Game, &Solver) -> Result<T, Stopped> + Send + 'static,
    ) -> Job<T> {
        let (game, knowledge) = (self.game.clone(), self.game.knowledge().with_uniqueness(self.settings.uniqueness));
        self.work(move |budget| {
            work(&game, &Solver::new(knowledge, budget)).map_err(|stopped| format!("No answer: {stopped}."))
        })
    }

    /// Uses the store, and goes on with the answer. Whatever the store has to tell is shown.
    pub fn with_store<T: Send + 'static>(
        &mut self,
        work: impl FnOnce(&mut Store) -> T + Send + 'static,
        then: impl FnOnce(T, &mut Desk) -> Next + 'static,
    ) -> Next {
        self.save_now();
        let (job, task) = Job::new(|store: &mut Store, _| Ok((work(store), store.take_notices())));
        self.emit(Effect::Disk(task));
        Next::after(SAVING, job, |(answer, notices), desk| {
            let next = then(answer, desk);
            desk.report(notices);
            next
        })
    }

    pub fn count(&mut self, change: Change) {
        self.emit(Effect::Disk(Box::new(|store| store.count(change))));
        self.autosave.flush_wanted = true;
    }

    pub fn count_hint(&mut self, technique: Option<Technique>) {
        if self.game.count_hint() {
            self.autosave.changed = true;
            technique.into_iter().for_each(|technique| self.count(Change::Hinted(technique)));
        }
    }

    pub fn draft(&self) -> Board {
        self.draft
    }

    pub fn keep_draft(&mut self, draft: Board) {
        if std::mem::replace(&mut self.draft, draft) != draft {
            self.emit(Effect::Disk(Box::new(move |store| store.keep_draft(&draft))));
        }
    }

    /// Goes on with an unfinished game of these givens if there is one, and otherwise does `start`.
    pub fn resume_or(&mut self, givens: Board, start: impl FnOnce(&mut Desk) -> Next + 'static) -> Next {
        self.with_store(
            move |store| store.resume_puzzle(&givens),
            |begun, desk| match begun {
                Some(loaded) => desk.say("Going on with your earlier game of this puzzle.").then(desk.take_up(loaded)),
                None => start(desk),
            },
        )
    }

    /// Puts the game in play away, and takes up another.
    pub fn take_up(&mut self, Loaded { id, mut game }: Loaded) -> Next {
        self.save_now();
        if self.settings.auto_marks && game.history.moves().is_empty() {
            let mut sheet = game.sheet().clone();
            sheet.fill_marks();
            game.history = History::new(sheet);
        }
        let last_changed = game
            .history
            .done()
            .iter()
            .rev()
            .find_map(|made| Some(made.changes.first()?.0).filter(|_| made.changes.len() == 1));
        let givens = *game.givens();
        self.level = game.about.level.is_none().then(|| self.work(move |budget| Ok(report::level(&givens, budget))));
        (self.game, self.cursor, self.fraction) = (game, last_changed.unwrap_or_default(), Duration::ZERO);
        self.game_changed = true;
        self.autosave.begin(id, &self.game);
        Next::Board
    }

    pub fn start(&mut self, game: Game) -> Next {
        self.take_up(Loaded { id: None, game })
    }

    /// Makes a move that the rules may refuse.
    pub fn play(&mut self, gesture: Gesture, attempt: impl FnOnce(&mut Sheet) -> Result<(), Refusal>) -> Next {
        let mut sheet = self.game.sheet().clone();
        match attempt(&mut sheet) {
            Ok(()) => self.edit(gesture, |own| *own = sheet),
            Err(refusal) => self.warn(refusal),
        }
    }

    /// Makes one move out of what `change` does to the board. The end of the game opens its screen.
    pub fn edit(&mut self, gesture: Gesture, change: impl FnOnce(&mut Sheet)) -> Next {
        let mut sheet = self.game.sheet().clone();
        change(&mut sheet);
        if self.settings.auto_marks {
            sheet.fill_marks();
        }
        let (was_solved, first_time) = (self.game.is_solved(), self.game.tally.solved_in.is_none());
        self.autosave.changed |= self.game.play(gesture, &sheet);
        if was_solved || !self.game.is_solved() {
            return Next::Stay;
        }
        if first_time {
            let game = self.game.clone();
            self.save_now();
            // On the store's thread, so that quitting at once does not lose the count.
            self.emit(Effect::Disk(Box::new(move |store| store.count_techniques_met(&game))));
            self.autosave.flush_wanted = true;
        }
        Next::Board.then(Next::open(screens::solved(self)))
    }

    pub fn go_back_to(&mut self, sheet: Sheet) -> Next {
        Next::Board.then(self.edit(Gesture::Rewind, |own| *own = sheet))
    }

    /// Undoes or redoes a move, and brings the cursor to it.
    pub fn step_history(&mut self, forward: bool) -> Next {
        let made = if forward { self.game.history.redo() } else { self.game.history.undo() };
        let Some(made) = made else { return self.say(if forward { "Nothing to redo." } else { "Nothing to undo." }) };
        let entered =
            made.changes.iter().filter(|(_, [before, after])| before.entry != after.entry || made.changes.len() == 1);
        if let [&(cell, _)] = entered.collect::<Vec<_>>()[..] {
            self.cursor = cell;
        }
        self.autosave.changed = true;
        Next::Stay
    }

    /// The game's board, with nothing drawn over it.
    pub fn board_view(&self) -> BoardView {
        BoardView::of_sheet(self.game.sheet())
    }

    pub(super) fn tick(&mut self, elapsed: Duration, today: Date, clock_runs: bool) {
        self.today = today;
        if clock_runs {
            self.fraction += elapsed;
            self.game.add_time(u32::try_from(self.fraction.as_secs()).unwrap_or(u32::MAX));
            self.fraction = Duration::from_nanos(self.fraction.subsec_nanos().into());
        }
        if let Some(Ok(level)) = self.level.as_ref().and_then(Job::take) {
            self.game.about.level = level;
        }
        self.tend_autosave(elapsed);
        self.tend_stock(elapsed);
    }

    pub(super) fn wake_in(&self, clock_runs: bool) -> Option<Duration> {
        let ticking = clock_runs && self.game.tally.solved_in.is_none();
        let clock =
            ticking.then(|| if self.settings.timer { SECOND.saturating_sub(self.fraction) } else { 30 * SECOND });
        [clock, self.autosave.wake_in(), self.stock.wake_in()].into_iter().flatten().min()
    }

    /// Asks for a save if one is due, and hands over the effects.
    pub fn settle(&mut self) -> Vec<Effect> {
        self.save_if_due();
        std::mem::take(&mut self.effects)
    }
}
