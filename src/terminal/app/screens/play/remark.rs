//! One sentence with its picture. Any key goes back to what was there before.

use crate::engine::explain::drawn::{Line, Stroke, names, say};
use crate::engine::explain::words::a;
use crate::engine::grid::{Candidate, CellSet};
use crate::play::BoardState;
use crate::terminal::app::context::Context;
use crate::terminal::app::scene::{BoardView, Command, Ink, Input, Scene};
use crate::terminal::app::screen::{Next, Screen};
use crate::terminal::app::screens::widgets::caption::caption;
use crate::terminal::keymap::Action;

pub struct Remark(Scene);

impl Remark {
    /// Shows that `twin`, which is placed, shuts out `target`.
    pub fn shut_out(target: Candidate, twin: Candidate, state: &BoardState) -> Self {
        let house = CellSet::of(target.cell).with(twin.cell).common_houses(state.rules()).next();
        let placed = names::highlighted(a(twin.digit), CellSet::of(twin.cell));
        let cell = names::shut_out(CellSet::of(target.cell));
        let told = match house {
            Some(house) => {
                say!("{} already has {}, so the {} cell cannot.", names::frame(house), placed, cell)
            }
            None => say!("There is {} that rules it out of the {} cell.", placed, cell),
        };
        let told = told.joining([Line::plain(twin, target, Stroke::Ray)]);
        let board = BoardView::of_state(state).pointing_out(told.picture.clone());
        Self(Scene {
            title: format!("Why not {}", target.digit),
            blocks: caption(Ink::Text, &told),
            board: Some(BoardView { cursor: Some(target.cell), ..board }),
            commands: vec![Command::new(Action::Back, "close")],
            ..Scene::default()
        })
    }
}

impl Screen for Remark {
    fn scene(&self, _: &Context) -> Scene {
        self.0.clone()
    }

    fn input(&mut self, input: Input, context: &mut Context) -> Next {
        match input {
            Input::Action(Action::Back | Action::Confirm) => Next::Close,
            Input::Action(action) => Next::Close.then(Next::Act(action)),
            Input::Cell(cell) => {
                context.current.cursor.go_to(cell);
                Next::Close
            }
            _ => Next::Stay,
        }
    }

    fn runs_clock(&self) -> bool {
        true
    }
}
