//! Assume a digit, follow it, and come back with a strike if it fails. The game is not touched
//! until then.

use crate::engine::explain::drawn::{Accent, Frame, Mark, Picture, names, say};
use crate::engine::explain::words::count;
use crate::engine::grid::{Candidate, CellSet, Grid, Rule};
use crate::engine::workbench::Supposition;
use crate::terminal::app::context::Context;
use crate::terminal::app::cursor::BoardCursor;
use crate::terminal::app::scene::{Block, BoardView, Command, Ink, Input, Scene};
use crate::terminal::app::screen::{Next, Screen};
use crate::terminal::app::screens::widgets::caption::caption;
use crate::terminal::keymap::Action;

pub struct WhatIf {
    supposition: Supposition,
    cursor: BoardCursor,
}

fn letter(depth: usize) -> char {
    ('A'..='Z').nth(depth).unwrap_or('Z')
}

impl WhatIf {
    pub fn new(context: &Context) -> Self {
        let cursor = BoardCursor::at(context.current.cursor.cell);
        Self { supposition: Supposition::new(context.game().grid()), cursor }
    }

    fn put(&mut self, placed: Candidate) -> Next {
        if self.supposition.contradiction().is_some() {
            return Next::say("This has already failed.");
        }
        if !self.supposition.grid().has(placed) {
            return Next::warn(format!("{} does not fit there.", placed.digit));
        }
        self.supposition.put(placed);
        Next::Stay
    }

    fn follow(&mut self) -> Next {
        if self.supposition.assumed().is_empty() {
            return Next::say("Suppose a digit first.");
        }
        self.supposition.follow_singles();
        match self.supposition.contradiction() {
            Some(_) => Next::Stay,
            None => Next::say("Singles lead to no contradiction. That proves nothing either way."),
        }
    }

    /// What is supposed, what that forces, and where it fails.
    fn told(&self, start: &Grid) -> Vec<(Ink, Frame)> {
        let assumed = self.supposition.assumed();
        let name = |depth: usize| {
            let picture =
                Picture::default().lettering(CellSet::of(assumed[depth].cell), letter(depth));
            Frame::naming(letter(depth), Accent::Letter(None), picture)
        };
        let mut told = Vec::new();
        for (depth, &own) in assumed.iter().enumerate() {
            told.push((
                Ink::Text,
                say!("Suppose {} is {}.", name(depth), names::digit(own, Mark::On)),
            ));
        }
        let forced = self.supposition.forced();
        if !forced.is_empty() {
            let said = say!("That forces {}.", count(forced.len(), "digit"));
            told.push((Ink::Text, said.showing(&Picture::default().marking(forced, Mark::On))));
        }
        if let (Some(rule), Some(last)) = (self.supposition.contradiction(), assumed.last()) {
            let gone = names::digits(&start.members(rule).collect(), Mark::Off, "or");
            told.push((
                Ink::Error,
                match rule {
                    Rule::Cell(cell) => say!(
                        "Then the {} cell cannot be {}.",
                        names::shut_out(CellSet::of(cell)),
                        gone
                    ),
                    Rule::House(house, _) => {
                        say!("{} then has no place for {}.", names::frame(house), gone)
                    }
                },
            ));
            told.push((
                Ink::Good,
                say!("So {} is not {}.", name(assumed.len() - 1), last.digit.to_string()),
            ));
        }
        told
    }
}

impl Screen for WhatIf {
    fn scene(&self, context: &Context) -> Scene {
        let start = context.game().grid();
        let grid = self.supposition.grid();
        let assumed = self.supposition.assumed();
        let mut told = self.told(&start);
        let mut commands =
            vec![Command::digits(if assumed.is_empty() { "suppose" } else { "put" })];
        if self.supposition.contradiction().is_some() {
            commands = vec![Command::new(Action::Confirm, "strike it")];
        } else if assumed.is_empty() {
            told.push((
                Ink::Text,
                "Type a digit to try it out. Nothing here counts as a mistake.".into(),
            ));
        } else {
            told.push((
                Ink::Dim,
                "Type what follows. Any digit that nothing forces is another guess.".into(),
            ));
            commands.push(Command::new(Action::FillSingles, "follow singles"));
        }
        commands
            .extend([Command::new(Action::Undo, "take back"), Command::new(Action::Back, "close")]);
        let board =
            BoardView { marks: *grid.live(), unseen: *start.live(), ..context.board_view() };
        let board = self.cursor.over(board, &grid);
        let picture =
            told.iter().fold(Picture::default(), |all, (_, own)| all.beneath(&own.picture));
        let blocks =
            told.iter().flat_map(|(ink, own)| [caption(*ink, own), vec![Block::Gap]].concat());
        Scene {
            title: "What if".into(),
            blocks: blocks.chain([Block::keypad(grid.board(), None, grid.rules())]).collect(),
            board: Some(BoardView { picture: Some(picture), ..board }),
            commands: self.cursor.prompt().unwrap_or(commands),
            ..Scene::default()
        }
    }

    fn input(&mut self, input: Input, context: &mut Context) -> Next {
        if self.cursor.input(input, &self.supposition.grid()) {
            return Next::Stay;
        }
        match input {
            Input::Action(Action::Digit(digit)) => return self.put(self.cursor.cell.with(digit)),
            Input::Action(Action::FillSingles) => return self.follow(),
            Input::Action(Action::Undo | Action::Erase) => {
                if let Some(cell) = self.supposition.take_back() {
                    self.cursor.go_to(cell);
                }
            }
            Input::Action(Action::Confirm) => {
                if let Some(Candidate { cell, digit }) = self.supposition.refute() {
                    context.current.cursor.go_to(cell);
                    let struck = context.session().toggle_strike(CellSet::of(cell), digit);
                    return Next::say(format!("Struck the {digit}."))
                        .then(Next::Close)
                        .then(struck);
                }
            }
            Input::Action(Action::Back | Action::WhatIf) => return Next::Close,
            _ => {}
        }
        Next::Stay
    }

    fn runs_clock(&self) -> bool {
        true
    }
}
