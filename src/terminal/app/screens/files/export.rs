//! Exports the givens or the position, to the clipboard or a file, and shows the text.

use std::io::ErrorKind;
use std::path::PathBuf;

use crate::engine::control::SearchControl;
use crate::exchange::{Format, pdf};
use crate::play::{Game, save};
use crate::terminal::app::context::Context;
use crate::terminal::app::effects::Effect;
use crate::terminal::app::scene::{Block, Command, Ink, Input, Placement, Scene, Target, Text};
use crate::terminal::app::screen::{Next, Screen};
use crate::terminal::app::screens::widgets::menu::Menu;
use crate::terminal::app::screens::widgets::page::scrolled;
use crate::terminal::app::screens::widgets::prompt::Prompt;
use crate::terminal::keymap::Action;
use crate::terminal::store;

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

impl Export {
    fn kind(&self) -> Kind {
        Format::ALL
            .get(self.kind)
            .map_or(if self.kind + 1 == KINDS { Kind::Pdf } else { Kind::Save }, |&format| {
                Kind::Text(format)
            })
    }

    fn game(&self, context: &Context) -> Game {
        if self.with_progress { context.game().clone() } else { context.game().unplayed() }
    }

    fn text(&self, context: &Context) -> Option<String> {
        match self.kind() {
            Kind::Text(format) => Some(self.game(context).export(format)),
            Kind::Save => Some(save::write(&self.game(context), None, 0)),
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

    fn ask_for_file(&self, context: &Context) -> Next {
        let text = self.text(context);
        let game = self.game(context);
        let about = "A name alone is a file in the folder where the game was started.";
        Next::open(Prompt::new(
            "Export to the file",
            about,
            format!("sudoku.{}", self.about()[1]),
            move |path, context| {
                if path.trim().is_empty() {
                    Next::warn("A name is needed.")
                } else {
                    write(path.trim().into(), text.clone(), game.clone(), false, context)
                }
            },
        ))
    }
}

/// With no `text`, writes the game as a PDF.
fn write(
    name: String,
    text: Option<String>,
    game: Game,
    replace: bool,
    context: &mut Context,
) -> Next {
    let again = (name.clone(), text.clone(), game.clone());
    let work = move |_: &mut store::Store| {
        let state = || {
            pdf::Printable::graded(
                game.position(),
                game.about.title.clone(),
                &SearchControl::default(),
            )
        };
        let bytes = text
            .map_or_else(|| pdf::render(&[state()], &pdf::Options::default()), String::into_bytes);
        let in_home =
            name.strip_prefix("~/").and_then(|rest| Some(etcetera::home_dir().ok()?.join(rest)));
        store::write_new(&in_home.unwrap_or_else(|| PathBuf::from(&name)), &bytes, replace)
    };
    Next::with_store(context, work, move |written, _| match written {
        Ok(()) => Next::say(format!("Exported to {}.", again.0)).then(Next::Board),
        Err(error) if error.kind() == ErrorKind::AlreadyExists && !replace => {
            let question = format!("The file {} already exists.", again.0);
            let run = move |context: &mut Context| {
                write(again.0.clone(), again.1.clone(), again.2.clone(), true, context)
            };
            Next::open(Menu::confirm(question, "Choose another name", "Replace it", run))
        }
        Err(error) => Next::warn(format!("Not exported: {error}.")),
    })
}

impl Screen for Export {
    fn scene(&self, context: &Context) -> Scene {
        let [name, _, description] = self.about();
        let choice = |lead: &str, text: String, action| {
            Block::Text(Text {
                lead: lead.into(),
                target: Some(Target::Action(action)),
                ..Text::new(Ink::Text, text)
            })
        };
        let what = if self.with_progress {
            "the position, as far as the format holds it"
        } else {
            "the givens"
        };
        let head = vec![
            choice("What    ", what.into(), Action::Next),
            choice("Format  ", format!("{name}: {description}"), Action::Right),
        ];
        let mut blocks = Vec::new();
        let text = self.text(context);
        if self.with_progress
            && matches!(self.kind(), Kind::Text(format) if !context.game().keeps_entries_in(format))
        {
            blocks.extend([
                Block::text(Ink::Warning, "In this format your digits become givens."),
                Block::Gap,
            ]);
        }
        blocks.extend(
            text.iter()
                .flat_map(|text| text.lines())
                .map(|line| Block::Verbatim(Ink::Text, line.chars().take(4000).collect())),
        );
        let mut commands: Vec<Command> =
            text.map(|_| Command::new(Action::Confirm, "copy")).into_iter().collect();
        commands.extend([
            Command::new(Action::Save, "to a file"),
            Command::pair(Action::Left, Action::Right, "format"),
            Command::new(Action::Next, if self.with_progress { "givens" } else { "position" }),
            Command::new(Action::Back, "close"),
        ]);
        Scene {
            placement: Placement::Sheet,
            title: "Export".into(),
            head,
            blocks,
            scroll: self.scroll,
            commands,
            ..Scene::default()
        }
    }

    fn input(&mut self, input: Input, context: &mut Context) -> Next {
        match input {
            Input::Action(Action::Left) => {
                (self.kind, self.scroll) = ((self.kind + KINDS - 1) % KINDS, 0)
            }
            Input::Action(Action::Right) => (self.kind, self.scroll) = ((self.kind + 1) % KINDS, 0),
            Input::Action(Action::Next | Action::Previous | Action::Switch) => {
                self.with_progress = !self.with_progress
            }
            Input::Action(Action::Confirm) => {
                let Some(text) = self.text(context) else { return self.ask_for_file(context) };
                context.effects.emit(Effect::Copy(text));
                return Next::say(
                    "Asked the terminal to copy it. If nothing arrives, select the text above; in \
                     tmux, run: tmux set -s set-clipboard on",
                );
            }
            Input::Action(Action::Save) => return self.ask_for_file(context),
            Input::Action(Action::Back) => return Next::Close,
            Input::Action(action) => {
                self.scroll = scrolled(self.scroll, context.viewport, action).unwrap_or(self.scroll)
            }
            _ => {}
        }
        Next::Stay
    }
}
