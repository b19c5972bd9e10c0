//! Exports the givens or the position, to the clipboard or a file, and shows the text.

use std::io::ErrorKind;
use std::path::PathBuf;

use super::menu::Menu;
use super::page::scrolled;
use super::prompt::Prompt;
use crate::app::desk::{Desk, Effect};
use crate::app::scene::{Block, Command, Ink, Scene, Target, Text};
use crate::app::screen::{Input, Next, Screen};
use crate::budget::Budget;
use crate::format::{self, Format, Item, pdf};
use crate::game::Game;
use crate::grid::{Board, Position};
use crate::keymap::Action;
use crate::{report, save, store};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    Text(Format),
    Save,
    Pdf,
}

const KINDS: usize = Format::ALL.len() + 2;

#[derive(Default)]
pub struct Export {
    kind: usize,
    with_progress: bool,
    scroll: usize,
}

/// Whether the game's entries read back from `format` as entries.
fn keeps_entries(format: Format, game: &Game) -> bool {
    let (position, text) = (game.position(), format::to_text(format, &game.position(), None));
    matches!(format::read(text.as_bytes()).next(), Some(Ok(Item::Puzzle(back))) if back.position.entries == position.entries)
}

/// A format that cannot tell entries from givens gets them all as givens.
fn text_of(format: Format, game: &Game) -> String {
    let mut position = game.position();
    if !keeps_entries(format, game) {
        position = Position { givens: position.board(), entries: Board::EMPTY, ..position };
    }
    format::to_text(format, &position, game.about.title.as_deref())
}

impl Export {
    fn kind(&self) -> Kind {
        Format::ALL
            .get(self.kind)
            .map_or(if self.kind + 1 == KINDS { Kind::Pdf } else { Kind::Save }, |&format| Kind::Text(format))
    }

    fn game(&self, desk: &Desk) -> Game {
        if self.with_progress { desk.game.clone() } else { desk.game.unplayed() }
    }

    fn text(&self, desk: &Desk) -> Option<String> {
        match self.kind() {
            Kind::Text(format) => Some(text_of(format, &self.game(desk))),
            Kind::Save => Some(save::write(&self.game(desk), None, 0)),
            Kind::Pdf => None,
        }
    }

    /// The format's name, its file extension, and what it is.
    fn about(&self) -> [&'static str; 3] {
        match self.kind() {
            Kind::Text(format) => [format.name(), format.extension(), format.description()],
            Kind::Save => ["json", "json", "a save of this program, with every move"],
            Kind::Pdf => ["pdf", "pdf", "a page to print; it can only go to a file"],
        }
    }

    fn ask_for_file(&self, desk: &Desk) -> Next {
        let (text, game) = (self.text(desk), self.game(desk));
        let about = "A name alone is a file in the folder where the game was started.";
        Next::open(Prompt::new(
            "Export to the file",
            about,
            format!("sudoku.{}", self.about()[1]),
            move |path, desk| {
                if path.trim().is_empty() {
                    desk.warn("A name is needed.")
                } else {
                    write(path.trim().into(), text.clone(), game.clone(), false, desk)
                }
            },
        ))
    }
}

/// With no `text`, writes the game as a PDF.
fn write(name: String, text: Option<String>, game: Game, replace: bool, desk: &mut Desk) -> Next {
    let again = (name.clone(), text.clone(), game.clone());
    let work = move |_: &mut store::Store| {
        let sheet = || report::printed(game.position(), game.about.title.clone(), &Budget::default());
        let bytes = text.map_or_else(|| pdf::render(&[sheet()], &pdf::Options::default()), String::into_bytes);
        let in_home = name.strip_prefix("~/").and_then(|rest| Some(etcetera::home_dir().ok()?.join(rest)));
        store::write_new(&in_home.unwrap_or_else(|| PathBuf::from(&name)), &bytes, replace)
    };
    desk.with_store(work, move |written, desk| match written {
        Ok(()) => desk.say(format!("Exported to {}.", again.0)).then(Next::Board),
        Err(error) if error.kind() == ErrorKind::AlreadyExists && !replace => {
            let question = format!("The file {} already exists.", again.0);
            let run = move |desk: &mut Desk| write(again.0.clone(), again.1.clone(), again.2.clone(), true, desk);
            Next::open(Menu::confirm(question, "Choose another name", "Replace it", run))
        }
        Err(error) => desk.warn(format!("Not exported: {error}.")),
    })
}

impl Screen for Export {
    fn scene(&self, desk: &Desk) -> Scene {
        let [name, _, description] = self.about();
        let choice = |lead: &str, text: String, action| {
            Block::Text(Text { lead: lead.into(), target: Some(Target::Action(action)), ..Text::new(Ink::Text, text) })
        };
        let what = if self.with_progress { "the position, as far as the format holds it" } else { "the givens" };
        let mut blocks = vec![
            choice("What    ", what.into(), Action::Next),
            choice("Format  ", format!("{name}: {description}"), Action::Right),
            Block::Gap,
        ];
        let text = self.text(desk);
        if self.with_progress && matches!(self.kind(), Kind::Text(format) if !keeps_entries(format, &desk.game)) {
            blocks.extend([Block::text(Ink::Warning, "In this format your digits become givens."), Block::Gap]);
        }
        blocks.extend(
            text.iter()
                .flat_map(|text| text.lines())
                .map(|line| Block::Verbatim(Ink::Text, line.chars().take(4000).collect())),
        );
        let mut commands: Vec<Command> = text.map(|_| Command::new(Action::Confirm, "copy")).into_iter().collect();
        commands.extend([
            Command::new(Action::Save, "to a file"),
            Command::pair(Action::Left, Action::Right, "format"),
            Command::new(Action::Next, if self.with_progress { "givens" } else { "position" }),
            Command::new(Action::Back, "close"),
        ]);
        Scene { title: "Export".into(), blocks, scroll: self.scroll, commands, ..Scene::default() }
    }

    fn input(&mut self, input: Input, desk: &mut Desk) -> Next {
        match input {
            Input::Action(Action::Left) => (self.kind, self.scroll) = ((self.kind + KINDS - 1) % KINDS, 0),
            Input::Action(Action::Right) => (self.kind, self.scroll) = ((self.kind + 1) % KINDS, 0),
            Input::Action(Action::Next | Action::Previous | Action::Switch) => self.with_progress = !self.with_progress,
            Input::Action(Action::Confirm) => {
                let Some(text) = self.text(desk) else { return self.ask_for_file(desk) };
                desk.emit(Effect::Copy(text));
                return desk.say("Sent to the clipboard. If your terminal ignores that, select the text above.");
            }
            Input::Action(Action::Save) => return self.ask_for_file(desk),
            Input::Action(Action::Back) => return Next::Close,
            Input::Action(action) => self.scroll = scrolled(self.scroll, desk.viewport, action).unwrap_or(self.scroll),
            _ => {}
        }
        Next::Stay
    }
}
