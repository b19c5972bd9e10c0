//! Asks for one line of text. Typing replaces the suggestion; moving the cursor keeps it.

use tui_input::InputRequest;

use crate::exchange::{self, clean_text};
use crate::terminal::app::context::Context;
use crate::terminal::app::scene::{Block, Command, Ink, Input, Placement, Scene};
use crate::terminal::app::screen::{Next, Route, RunWith, Screen};
use crate::terminal::keymap::{Action, Key};

const LONGEST: usize = 1000;

pub struct Prompt {
    title: &'static str,
    about: String,
    text: tui_input::Input,
    untouched: bool,
    accept: RunWith<String>,
}

impl Prompt {
    pub fn new(
        title: &'static str,
        about: impl Into<String>,
        suggestion: String,
        accept: impl Fn(String, &mut Context) -> Next + 'static,
    ) -> Self {
        Self {
            title,
            about: about.into(),
            text: tui_input::Input::new(suggestion),
            untouched: true,
            accept: Box::new(accept),
        }
    }

    fn edit(&mut self, request: InputRequest) {
        let replaces =
            matches!(request, InputRequest::InsertChar(_) | InputRequest::DeletePrevChar);
        if std::mem::take(&mut self.untouched) && replaces {
            self.text.reset();
        }
        if self.text.value().len() < LONGEST || !matches!(request, InputRequest::InsertChar(_)) {
            self.text.handle(request);
        }
    }
}

impl Screen for Prompt {
    fn scene(&self, _: &Context) -> Scene {
        Scene {
            placement: Placement::Card,
            title: self.title.into(),
            blocks: vec![
                Block::Field(self.text.value().into(), self.text.cursor()),
                Block::Gap,
                Block::text(Ink::Dim, &self.about),
            ],
            commands: vec![
                Command::new(Action::Confirm, "save"),
                Command::new(Action::Back, "cancel"),
            ],
            takes_text: true,
            ..Scene::default()
        }
    }

    fn key(&mut self, key: Key, context: &mut Context) -> Option<Next> {
        self.edit(match key {
            Key::Char(character) => InputRequest::InsertChar(character),
            Key::Backspace => InputRequest::DeletePrevChar,
            Key::Delete => InputRequest::DeleteNextChar,
            Key::Left => InputRequest::GoToPrevChar,
            Key::Right => InputRequest::GoToNextChar,
            Key::Home | Key::Ctrl('a') => InputRequest::GoToStart,
            Key::End | Key::Ctrl('e') => InputRequest::GoToEnd,
            Key::Ctrl('u') => InputRequest::DeleteLine,
            Key::Ctrl('w') => InputRequest::DeletePrevWord,
            Key::Enter => return Some(self.input(Input::Action(Action::Confirm), context)),
            Key::Esc => return Some(Next::Close),
            _ => return None,
        });
        Some(Next::Stay)
    }

    fn input(&mut self, input: Input, context: &mut Context) -> Next {
        match input {
            Input::Action(Action::Confirm) => (self.accept)(self.text.value().into(), context),
            Input::Action(Action::Back) => Next::Close,
            _ => Next::Stay,
        }
    }

    /// A puzzle is a puzzle here too. Anything else that is short is a name.
    fn paste(&mut self, text: String, _: &mut Context) -> Next {
        if text.len() > LONGEST || exchange::read(text.as_bytes()).any(|item| item.is_ok()) {
            return Next::Go(Route::Paste(text));
        }
        for character in clean_text(&text).chars() {
            self.edit(InputRequest::InsertChar(character));
        }
        Next::Stay
    }
}
