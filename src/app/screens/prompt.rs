//! Asks for one line of text. Typing replaces the suggestion; moving the cursor keeps it.

use tui_input::InputRequest;

use crate::app::desk::Desk;
use crate::app::opening;
use crate::app::scene::{Block, Command, Ink, Scene};
use crate::app::screen::{Input, Next, RunWith, Screen};
use crate::format::{self, clean_text};
use crate::keymap::{Action, Key};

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
        accept: impl Fn(String, &mut Desk) -> Next + 'static,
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
        let replaces = matches!(request, InputRequest::InsertChar(_) | InputRequest::DeletePrevChar);
        if std::mem::take(&mut self.untouched) && replaces {
            self.text.reset();
        }
        if self.text.value().len() < LONGEST || !matches!(request, InputRequest::InsertChar(_)) {
            self.text.handle(request);
        }
    }
}

impl Screen for Prompt {
    fn scene(&self, _: &Desk) -> Scene {
        Scene {
            title: self.title.into(),
            blocks: vec![
                Block::Field(self.text.value().into(), self.text.cursor()),
                Block::Gap,
                Block::text(Ink::Dim, &self.about),
            ],
            commands: vec![Command::new(Action::Confirm, "save"), Command::new(Action::Back, "cancel")],
            takes_text: true,
            ..Scene::default()
        }
    }

    fn key(&mut self, key: Key, desk: &mut Desk) -> Option<Next> {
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
            Key::Enter => return Some(self.input(Input::Action(Action::Confirm), desk)),
            Key::Esc => return Some(Next::Close),
            _ => return None,
        });
        Some(Next::Stay)
    }

    fn input(&mut self, input: Input, desk: &mut Desk) -> Next {
        match input {
            Input::Action(Action::Confirm) => (self.accept)(self.text.value().into(), desk),
            Input::Action(Action::Back) => Next::Close,
            _ => Next::Stay,
        }
    }

    /// A puzzle is a puzzle here too. Anything else that is short is a name.
    fn paste(&mut self, text: String, desk: &mut Desk) -> Next {
        if text.len() > LONGEST || format::read(text.as_bytes()).any(|item| item.is_ok()) {
            return opening::read_pasted(text, desk);
        }
        clean_text(&text).chars().for_each(|character| self.edit(InputRequest::InsertChar(character)));
        Next::Stay
    }
}
