//! The pause, which hides the board.

use crate::engine::explain::words::clock;
use crate::engine::grid::Position;
use crate::terminal::app::context::Context;
use crate::terminal::app::scene::{Block, BoardView, Command, Ink, Input, Placement, Scene};
use crate::terminal::app::screen::{Next, Screen};
use crate::terminal::keymap::Action;

struct Pause;

pub fn pause(context: &mut Context) -> Next {
    context.save_now();
    Next::open(Pause)
}

impl Screen for Pause {
    fn scene(&self, context: &Context) -> Scene {
        Scene {
            placement: Placement::Card,
            board: Some(BoardView::of_position(&Position::BLANK)),
            title: "Paused".into(),
            blocks: vec![
                Block::Time(clock(context.game().tally.seconds)),
                Block::Gap,
                Block::text(Ink::Dim, "The clock waits for you."),
            ],
            commands: vec![Command::pair(Action::Pause, Action::Confirm, "resume")],
            ..Scene::default()
        }
    }

    fn input(&mut self, input: Input, _: &mut Context) -> Next {
        match input {
            Input::Action(Action::Pause | Action::Confirm | Action::Back) => Next::Close,
            _ => Next::Stay,
        }
    }
}
