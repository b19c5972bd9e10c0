//! The choice of a new game.

use super::menu::{Backdrop, Item, Menu};
use super::{Import, picker};
use crate::app::desk::Desk;
use crate::app::opening::daily_game;
use crate::app::screen::Next;
use crate::explain::words::capital;
use crate::grid::Digit;
use crate::keymap::Action;
use crate::technique::Level;

fn needs(level: Level) -> &'static str {
    match level {
        Level::Beginner => "There is always a box with just one place for some digit.",
        Level::Easy => "Needs only singles: one place for a digit, or one digit for a cell.",
        Level::Medium => "Needs locked candidates or pairs. Pencil marks start to help.",
        Level::Hard => "Needs triples, an X-Wing, a skyscraper, a kite or a wing.",
        Level::Expert => "Needs larger fish, uniqueness or colouring.",
        Level::Master => "Needs chains or almost locked sets.",
        Level::Extreme => "Needs forcing chains.",
    }
}

pub fn new_game(desk: &Desk) -> Menu {
    let levels = Level::ALL
        .iter()
        .map(|&level| Item::new(capital(level), move |desk| desk.new_game(level)).verb("play").note(needs(level)));
    let daily = Item::new("Daily puzzle", |desk| {
        let today = desk.today;
        Next::after("Making today's puzzle", desk.work(move |_| Ok(daily_game(today))), |game, desk| {
            desk.resume_or(*game.givens(), |desk| desk.start(game))
        })
    });
    let others = [
        Some(
            daily
                .under(Some(""))
                .note(format!("The same for everyone on {}. Easy on Monday, hardest on Sunday.", desk.today)),
        ),
        desk.collection.clone().map(|many| {
            let note = format!("The list of puzzles in {}.", many.name);
            Item::new("Pick from the list", move |desk| Next::Close.then(picker(many.clone(), desk))).note(note)
        }),
        Some(
            Item::new("Type one in", |desk| Next::Close.then(Next::open(Import::blank(desk))))
                .note("From a newspaper, a book or a website."),
        ),
        Some(
            Item::new("Restart this one", |desk| desk.start(desk.game.restarted()))
                .under(Some(""))
                .note("This attempt stays in the list of games."),
        ),
        Some(
            Item::new("Edit its givens", |desk| {
                Next::Close.then(Next::open(Import::mending(&desk.game.clone(), desk)))
            })
            .note("Mend a typing slip, and keep your digits and marks."),
        ),
    ];
    let mut menu = Menu::new("New game", Backdrop::Game, levels.chain(others.into_iter().flatten()).collect());
    menu.at = desk.game.about.level.unwrap_or(Level::Easy) as usize;
    for (index, &level) in Level::ALL.iter().enumerate() {
        menu = menu.on(Action::Digit(Digit::at(index)), "", move |desk| desk.new_game(level));
    }
    menu
}
