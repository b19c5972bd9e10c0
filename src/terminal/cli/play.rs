//! Works out which game the arguments ask for, and starts it on the screen or in line mode.

use std::ffi::OsStr;
use std::io::{self, IsTerminal};
use std::path::Path;

use clap::CommandFactory;

use super::args::{Arguments, Play};
use super::fresh::new_game;
use super::{Outcome, input, plain, refuse};
use crate::engine::technique::Level;
use crate::terminal::app::{App, Context, Opening, Setup, daily_game};
use crate::terminal::runtime::{self, Themes, environment, fresh_seed, today};
use crate::terminal::store::{Loaded, Store};

/// A file that is not there may be a mistyped command.
fn suggestion(argument: &OsStr) -> String {
    let typed = argument.to_string_lossy().to_lowercase();
    let is_near = |name: &str| {
        !typed.contains(['.', '/']) && typed.get(..3).is_some_and(|start| name.starts_with(start))
    };
    let program = Arguments::command();
    let near =
        program.get_subcommands().map(|command| command.get_name()).find(|name| is_near(name));
    near.map(|name| format!(". Did you mean the command `{name}`? It goes before any option"))
        .unwrap_or_default()
}

/// The game to start with, and an input that needs a screen of its own first: many puzzles, one to
/// mend, or a picture to confirm.
fn choose(options: &Play, store: &mut Store) -> Result<(Loaded, Option<Opening>), String> {
    let mut opening = None;
    if let Some(argument) = &options.input {
        let input =
            input::open(argument).map_err(|cause| cause.to_string() + &suggestion(argument))?;
        let read = Opening::read(&input.name, input.bytes)
            .map_err(|fault| format!("{}, {fault}", input.name))?;
        if let ([only], None) = (read.entries(), &read.warning) {
            let game = only.game();
            if game.verdict().is_solvable() && only.sighting().is_none() {
                let in_place = store
                    .name_of(Path::new(argument))
                    .filter(|_| only.is_save())
                    .and_then(|name| store.open(&name).ok());
                return Ok((in_place.unwrap_or(Loaded { id: None, game }), None));
            }
        }
        opening = Some(read);
    }
    let loaded = match options.level {
        Some(level) => new_game(level),
        None if options.daily => {
            let game = daily_game(today());
            store.resume_daily(game.givens()).unwrap_or(Loaded { id: None, game })
        }
        None => store.resume().unwrap_or_else(|| new_game(Level::Easy)),
    };
    Ok((loaded, opening))
}

fn start(options: &Play) -> Result<io::Result<Outcome>, String> {
    let mut store = Store::of_this_user()?;
    let mut notices = Vec::new();
    let themes = Themes::load(&store.themes_folder(), &mut notices);
    let names = themes.names();
    let mut settings = store.settings(|name| names.iter().any(|known| known == name));
    (settings.strict, settings.ascii) = (
        settings.strict || options.strict,
        settings.ascii || options.ascii || !environment::shows_unicode(),
    );
    match &options.theme {
        Some(name) if names.contains(name) => settings.theme = name.clone(),
        Some(name) => {
            return Err(format!(
                "there is no theme called {name:?}; there are {}. {}",
                names.join(", "),
                notices.join(" ")
            ));
        }
        None => {}
    }
    store.tidy();
    let (loaded, opening) = choose(options, &mut store)?;
    notices.extend(store.take_notices());
    if options.plain {
        return plain::run(
            loaded,
            opening,
            &settings,
            store,
            notices,
            options.input.as_deref() == Some("-".as_ref()),
        );
    }
    if !io::stdout().is_terminal() || std::env::var_os("TERM").is_some_and(|term| term == "dumb") {
        return Err("the game needs a terminal. Use --plain to play line by line, or see \
             --help for the batch commands"
            .into());
    }
    let context = Context::new(Setup {
        loaded,
        settings,
        themes: names,
        today: today(),
        seed: fresh_seed(),
        draft: store.draft(),
        is_newcomer: store.is_unused(),
        plain_font: environment::is_console(),
    });
    runtime::run(App::new(context, opening, notices), themes, store).map(|()| Ok(Outcome::Fine))
}

pub fn run(options: &Play) -> io::Result<Outcome> {
    start(options).unwrap_or_else(refuse)
}
