//! Saves a named copy of the game.

use std::io::ErrorKind;

use super::menu::Menu;
use super::prompt::Prompt;
use crate::app::desk::Desk;
use crate::app::screen::Next;
use crate::store::check_name;

pub fn save_as(desk: &mut Desk) -> Next {
    let suggestion = format!("{}-{}", desk.game.about.level.map_or("puzzle", |level| level.name()), desk.today);
    let about =
        "Every move is already saved. This keeps a copy of the game as it stands, which later play leaves alone.";
    Next::open(Prompt::new("Save a copy as", about, suggestion, |name, desk| match check_name(&name) {
        Ok(name) => write(name.into(), false, desk),
        Err(reason) => desk.warn(reason),
    }))
}

fn write(name: String, replace: bool, desk: &mut Desk) -> Next {
    let (game, file) = (desk.game.clone(), name.clone());
    desk.with_store(
        move |store| store.snapshot(&file, &game, replace),
        move |written, desk| match written {
            Ok(()) => desk.say(format!("Saved as \"{name}\".")).then(Next::Board),
            Err(error) if error.kind() == ErrorKind::AlreadyExists && !replace => {
                let question = format!("There is already a game called \"{name}\".");
                Next::open(Menu::confirm(question, "Choose another name", "Replace it", move |desk| {
                    write(name.clone(), true, desk)
                }))
            }
            Err(error) => desk.warn(format!("Not saved: {error}.")),
        },
    )
}
