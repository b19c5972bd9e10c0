//! Saves a named copy of the game.

use std::io::ErrorKind;

use crate::terminal::app::context::Context;
use crate::terminal::app::screen::Next;
use crate::terminal::app::screens::widgets::menu::Menu;
use crate::terminal::app::screens::widgets::prompt::Prompt;
use crate::terminal::store::check_name;

pub fn save_as(context: &mut Context) -> Next {
    let suggestion = format!(
        "{}-{}",
        context.game().about.level.map_or("puzzle", |level| level.name()),
        context.today
    );
    let about = "Every move is already saved. This keeps a copy of the game as it stands, \
     which later play leaves alone.";
    Next::open(Prompt::new("Save a copy as", about, suggestion, |name, context| {
        match check_name(&name) {
            Ok(name) => write(name.into(), false, context),
            Err(reason) => Next::warn(reason),
        }
    }))
}

fn write(name: String, replace: bool, context: &mut Context) -> Next {
    let game = context.game().clone();
    let file = name.clone();
    Next::with_store(
        context,
        move |store| store.snapshot(&file, &game, replace),
        move |written, _| match written {
            Ok(()) => Next::say(format!("Saved as \"{name}\".")).then(Next::Board),
            Err(error) if error.kind() == ErrorKind::AlreadyExists && !replace => {
                let question = format!("There is already a game called \"{name}\".");
                Next::open(Menu::confirm(
                    question,
                    "Choose another name",
                    "Replace it",
                    move |context| write(name.clone(), true, context),
                ))
            }
            Err(error) => Next::warn(format!("Not saved: {error}.")),
        },
    )
}
