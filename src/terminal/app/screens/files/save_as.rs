//! Saves a named copy of the game.

use crate::engine::explain::words::capital;
use crate::terminal::app::context::Context;
use crate::terminal::app::screen::Next;
use crate::terminal::app::screens::widgets::menu::Menu;
use crate::terminal::app::screens::widgets::prompt::Prompt;
use crate::terminal::store::{Store, StoreError, check_name};

pub fn save_as(context: &mut Context) -> Next {
    let level = context.game().about.level.map_or("puzzle", |level| level.name());
    let suggestion = format!("{level}-{}", context.today);
    let about = "Every move is already saved. This keeps a copy of the game as it stands, \
        which later play leaves alone.";
    Next::open(Prompt::new("Save a copy as", about, suggestion, |name, context| {
        match check_name(&name) {
            Ok(name) => write(name.into(), false, context),
            Err(reason) => Next::warn(format!("{}.", capital(reason))),
        }
    }))
}

fn write(name: String, may_replace: bool, context: &mut Context) -> Next {
    let game = context.game().clone();
    let work = move |store: &mut Store| (store.save_copy(&name, &game, may_replace), name);
    Next::with_store(context, work, |(written, name), _| match written {
        Ok(()) => Next::say(format!("Saved as \"{name}\".")).then(Next::Board),
        Err(StoreError::NameTaken) => {
            let question = format!("There is already a game called \"{name}\".");
            let replace = move |context: &mut Context| write(name.clone(), true, context);
            Next::open(Menu::confirm(&question, "Choose another name", "Replace it", replace))
        }
        Err(error) => Next::warn(format!("Not saved: {error}.")),
    })
}
