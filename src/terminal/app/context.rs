//! What all screens share. It opens no screen itself.

use std::time::Duration;

use jiff::civil::Date;

use super::autosave::Autosave;
use super::current::CurrentGame;
use super::effects::Effects;
use super::job::Job;
use super::scene::{BoardView, Status, Viewport};
use super::supply::Supply;
use super::sweep::Sweep;
use crate::engine::grid::Position;
use crate::engine::solve::{Solver, Stopped};
use crate::play::{Game, Session};
use crate::terminal::keymap::{Action, Keymap};
use crate::terminal::store::{Change, Loaded, MarkStyle, Settings, Store};

/// What the app is given at launch.
pub struct Setup {
    pub loaded: Loaded,
    pub settings: Settings,
    pub themes: Vec<String>,
    pub today: Date,
    pub seed: u64,
    pub draft: Position,
    /// Whether the terminal is known to lack superscripts.
    pub plain_font: bool,
    pub is_newcomer: bool,
}

pub struct Preferences {
    pub settings: Settings,
    pub keymap: Keymap,
    /// The names of the themes on offer.
    pub themes: Vec<String>,
    plain_font: bool,
}

impl Preferences {
    /// Whether each pencil mark has a fixed place, in ordinary digits.
    pub fn marks_in_slots(&self) -> bool {
        self.settings.marks == MarkStyle::Slots || self.settings.ascii || self.plain_font
    }
}

pub struct Context {
    pub current: CurrentGame,
    pub preferences: Preferences,
    pub supply: Supply,
    pub effects: Effects,
    pub today: Date,
    pub viewport: Viewport,
    /// Whether the terminal has reported that the player is elsewhere.
    pub away: bool,
    /// Whether nothing has ever been played or learnt here.
    pub is_newcomer: bool,
}

impl Context {
    pub fn new(
        Setup { loaded, settings, themes, today, seed, draft, plain_font, is_newcomer }: Setup,
    ) -> Self {
        let mut effects = Effects::default();
        let mut supply = Supply::new(seed, draft);
        let keymap = Keymap::new(settings.preset, &settings.keys);
        let spare_id = Store::new_game_id(today, supply.seed());
        let current =
            CurrentGame::new(loaded, spare_id, settings.rules(), Autosave::default(), &mut effects);
        let preferences = Preferences { settings, keymap, themes, plain_font };
        Self {
            current,
            preferences,
            supply,
            effects,
            today,
            viewport: Viewport::default(),
            away: false,
            is_newcomer,
        }
    }

    pub fn game(&self) -> &Game {
        self.current.session.game()
    }

    pub fn session(&mut self) -> &mut Session {
        &mut self.current.session
    }

    /// The name of the key that does `action`.
    pub fn key(&self, action: Action) -> String {
        self.preferences.keymap.name(action)
    }

    /// The game's board, with nothing drawn over it.
    pub fn board_view(&self) -> BoardView {
        BoardView::of_state(self.game().state())
    }

    /// Puts the game in play away, and takes up another.
    pub fn take_up(&mut self, loaded: Loaded) {
        self.is_newcomer &= self.game().history.moves().is_empty();
        self.save_now();
        let spare_id = Store::new_game_id(self.today, self.supply.seed());
        let rules = self.preferences.settings.rules();
        let autosave = std::mem::take(&mut self.current.autosave);
        self.current = CurrentGame::new(loaded, spare_id, rules, autosave, &mut self.effects);
        let id = self.current.autosave.id().to_string();
        self.effects.on_disk(move |store| store.hold_only(&id));
    }

    /// Runs the logic on a copy of the game.
    pub fn think<T: Send + 'static>(
        &mut self,
        work: impl FnOnce(&Game, &Solver) -> Result<T, Stopped> + Send + 'static,
    ) -> Job<T> {
        let game = self.game().clone();
        let knowledge = self.current.session.knowledge();
        self.effects.work(move |control| {
            work(&game, &Solver::new(knowledge, control))
                .map_err(|stopped| format!("No answer: {stopped}."))
        })
    }

    /// Adds to the statistics.
    pub fn count(&mut self, change: Change) {
        self.is_newcomer = false;
        self.effects.on_disk(|store| store.count(change));
        self.current.autosave.want_flush();
    }

    pub fn keep_draft(&mut self, draft: Position) {
        if std::mem::replace(&mut self.supply.draft, draft.clone()) != draft {
            self.effects.on_disk(move |store| store.keep_draft(&draft));
            self.current.autosave.want_flush();
        }
    }

    pub fn save_now(&mut self) {
        self.current.autosave.save(&mut self.current.session, self.today, &mut self.effects);
    }

    pub(super) fn save_if_due(&mut self) {
        if self.current.autosave.is_due(&self.current.session) {
            self.save_now();
        }
    }

    /// Lets time pass, and gives whatever there is to tell about saving.
    pub(super) fn tick(
        &mut self,
        elapsed: Duration,
        today: Date,
        clock_runs: bool,
    ) -> Option<Status> {
        self.today = today;
        self.current.sweep = self.current.sweep.take().and_then(|sweep| sweep.later(elapsed));
        self.current.tick(if clock_runs && !self.away { elapsed } else { Duration::ZERO });
        self.supply.tick(elapsed, &mut self.effects);
        self.current.autosave.tick(elapsed)
    }

    pub(super) fn wake_in(&self, clock_runs: bool) -> Option<Duration> {
        let clock = self
            .current
            .wake_in(self.preferences.settings.timer)
            .filter(|_| clock_runs && !self.away);
        let sweep = self.current.sweep.as_ref().map(Sweep::wake_in);
        [clock, sweep, self.current.autosave.wake_in(), self.supply.wake_in()]
            .into_iter()
            .flatten()
            .min()
    }
}
