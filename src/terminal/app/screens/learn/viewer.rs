//! Steps that are only looked at: on an earlier board of the game, or on another puzzle's.

use std::rc::Rc;

use crate::engine::grid::CandidateSet;
use crate::play::BoardState;
use crate::terminal::app::context::Context;
use crate::terminal::app::scene::{BoardView, Command, Input, Scene};
use crate::terminal::app::screen::{Next, Run, Screen};
use crate::terminal::app::screens::widgets::steps::Steps;
use crate::terminal::keymap::Action;

pub struct Viewer {
    steps: Steps,
    /// Says why the steps are shown.
    occasion: Option<String>,
    /// The player's board as it was. An example has none.
    earlier: Option<BoardState>,
    /// What Enter does.
    onward: Option<(&'static str, Run)>,
}

impl Viewer {
    pub fn of_example(steps: Steps) -> Self {
        Self { steps, occasion: None, earlier: None, onward: None }
    }

    pub fn of_earlier(state: BoardState, steps: Steps) -> Self {
        Self { earlier: Some(state), ..Self::of_example(steps) }
    }

    pub fn saying(self, occasion: impl Into<String>) -> Self {
        Self { occasion: Some(occasion.into()), ..self }
    }

    pub fn then(
        self,
        label: &'static str,
        onward: impl Fn(&mut Context) -> Next + 'static,
    ) -> Self {
        Self { onward: Some((label, Rc::new(onward))), ..self }
    }

    fn board(&self) -> BoardView {
        let grid = self.steps.grid();
        match self.earlier.clone() {
            Some(mut state) => {
                state.advance_to(&grid);
                BoardView::of_state(&state)
            }
            None => BoardView { marks: CandidateSet::EMPTY, ..BoardView::of_grid(&grid) },
        }
    }
}

impl Screen for Viewer {
    fn scene(&self, _: &Context) -> Scene {
        let enter = self.onward.iter().map(|(label, _)| Command::new(Action::Confirm, *label));
        self.steps.reasoning(self.board(), self.occasion.as_deref(), enter.collect())
    }

    fn input(&mut self, input: Input, context: &mut Context) -> Next {
        if let Some(next) = self.steps.read(input, context) {
            return next;
        }
        match (input, &self.onward) {
            (Input::Action(Action::Confirm), Some((_, onward))) => onward(context),
            (Input::Action(Action::Confirm), None) if self.steps.left() > 0 => {
                self.steps.turn_to(self.steps.index() + 1);
                Next::Stay
            }
            (Input::Action(Action::Confirm), None) => Next::Close,
            _ => Next::Stay,
        }
    }
}
