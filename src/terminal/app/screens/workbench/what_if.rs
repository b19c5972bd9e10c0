//! Assume a digit, follow it, and come back with a strike if it fails. The game is not touched
//! until then.

use crate::engine::explain::drawn::{Mark, Picture, phrases};
use crate::engine::explain::words::{capital, count};
use crate::engine::grid::{Candidate, CandidateSet, CellSet, Rule};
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

    fn picture(&self) -> Picture {
        let mut picture = Picture::default().marking(self.supposition.forced(), Mark::On);
        for (depth, assumed) in self.supposition.assumed().into_iter().enumerate() {
            picture = picture
                .marking([assumed], Mark::Key)
                .lettering(CellSet::of(assumed.cell), letter(depth));
        }
        match self.supposition.contradiction() {
            Some(Rule::Cell(cell)) => picture.crossing(CellSet::of(cell)),
            Some(Rule::House(house, _)) => picture.framing([house]),
            None => picture,
        }
    }
}

impl Screen for WhatIf {
    fn scene(&self, context: &Context) -> Scene {
        let grid = self.supposition.grid();
        let picture = self.picture();
        let assumed = self.supposition.assumed();
        let mut told: Vec<(Ink, String)> = (assumed.iter().enumerate())
            .map(|(depth, own)| (Ink::Text, format!("Suppose {} is {}.", letter(depth), own.digit)))
            .collect();
        let forced = self.supposition.forced().len();
        told.extend(
            (forced > 0).then(|| (Ink::Text, format!("That forces {}.", count(forced, "digit")))),
        );
        let mut commands =
            vec![Command::digits(if assumed.is_empty() { "suppose" } else { "put" })];
        match (self.supposition.contradiction(), assumed.last()) {
            (Some(rule), Some(last)) => {
                told.push((
                    Ink::Error,
                    match rule {
                        Rule::Cell(_) => "Then no digit fits at ×.".into(),
                        Rule::House(house, digit) => format!(
                            "{} then has no place for {digit}.",
                            capital(phrases::house(house))
                        ),
                    },
                ));
                told.push((
                    Ink::Good,
                    format!("So {} is not {}.", letter(assumed.len() - 1), last.digit),
                ));
                commands = vec![Command::new(Action::Confirm, "strike it")];
            }
            (_, Some(_)) => {
                told.push((
                    Ink::Dim,
                    "Type what follows. Any digit that nothing forces is another guess.".into(),
                ));
                commands.push(Command::new(Action::FillSingles, "follow singles"));
            }
            (_, None) => told.push((
                Ink::Text,
                "Type a digit to try it out. Nothing here counts as a mistake.".into(),
            )),
        }
        commands
            .extend([Command::new(Action::Undo, "take back"), Command::new(Action::Back, "close")]);
        let marks: CandidateSet = *grid.live();
        let board = self.cursor.over(BoardView { marks, ..context.board_view() }, &grid);
        let blocks = told
            .iter()
            .flat_map(|(ink, text)| [Block::Text(caption(*ink, text, &picture)), Block::Gap]);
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
