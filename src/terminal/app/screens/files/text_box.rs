//! A box where every key is text, for terminals that deliver a paste as key presses.

use std::time::Duration;

use crate::engine::explain::words;
use crate::exchange::ReadError;
use crate::terminal::app::collection::Opening;
use crate::terminal::app::context::Context;
use crate::terminal::app::scene::{Block, Command, Ink, Input, Placement, Scene, Status};
use crate::terminal::app::screen::{Next, Route, Screen};
use crate::terminal::keymap::{Action, Key};

const LONGEST: usize = 100_000;
/// An Enter that follows a key sooner than this is part of a paste, and only ends a line.
const HUMAN_PAUSE: Duration = Duration::from_millis(40);

pub struct TextBox {
    text: String,
    since_last_key: Duration,
}

impl TextBox {
    pub fn new(context: &mut Context) -> Self {
        let text = std::mem::take(&mut context.supply.unopened_text);
        Self { text, since_last_key: Duration::ZERO }
    }

    fn read(&self) -> Result<Opening, ReadError> {
        Opening::read("the text", self.text.as_bytes())
    }
}

impl Screen for TextBox {
    fn scene(&self, context: &Context) -> Scene {
        let lines: Vec<String> =
            self.text.replace('\t', "  ").split('\n').map(String::from).collect();
        let (last, earlier) =
            lines.split_last().map_or(("", &[][..]), |(last, earlier)| (last.as_str(), earlier));
        let in_view = earlier.len().saturating_sub(context.viewport.height)..;
        let mut blocks: Vec<Block> =
            earlier[in_view].iter().map(|line| Block::Verbatim(Ink::Text, line.clone())).collect();
        blocks.push(Block::Field(last.into(), last.chars().count()));
        let status = match self.read() {
            _ if self.text.trim().is_empty() => {
                Status::new(Ink::Dim, "Paste or type a puzzle in any format.")
            }
            Ok(opening) => Status::new(
                Ink::Good,
                format!("This reads as {}.", words::count(opening.entries().len(), "puzzle")),
            ),
            Err(fault) => Status::new(Ink::Warning, format!("Not a puzzle yet: {fault}.")),
        };
        let commands =
            vec![Command::new(Action::Confirm, "open it"), Command::new(Action::Back, "close")];
        Scene {
            placement: Placement::Sheet,
            title: "Text box".into(),
            blocks,
            commands,
            status: Some(status),
            takes_text: true,
            ..Scene::default()
        }
    }

    fn key(&mut self, key: Key, context: &mut Context) -> Option<Next> {
        let typed_by_hand = std::mem::take(&mut self.since_last_key) >= HUMAN_PAUSE;
        let character = match key {
            Key::Enter if typed_by_hand && self.read().is_ok() => {
                return Some(self.input(Input::Action(Action::Confirm), context));
            }
            Key::Enter => '\n',
            Key::Tab => '\t',
            Key::Char(character) => character,
            Key::Backspace => {
                self.text.pop();
                return Some(Next::Stay);
            }
            Key::Esc => return Some(self.input(Input::Action(Action::Back), context)),
            _ => return None,
        };
        if self.text.len() >= LONGEST {
            return Some(Next::warn("The box is full. Open a text this long as a file."));
        }
        self.text.push(character);
        Some(Next::Stay)
    }

    fn input(&mut self, input: Input, context: &mut Context) -> Next {
        match input {
            Input::Action(Action::Confirm) => Next::Go(Route::Paste(self.text.clone())),
            Input::Action(Action::Back) => {
                context.supply.unopened_text = std::mem::take(&mut self.text);
                Next::Close
            }
            _ => Next::Stay,
        }
    }

    fn tick(&mut self, elapsed: Duration, _: &mut Context) -> Next {
        self.since_last_key = self.since_last_key.saturating_add(elapsed);
        Next::Stay
    }
}
