//! The choice of a new game.

use crate::engine::explain::words::capital;
use crate::engine::generate::has_practice;
use crate::engine::grid::Digit;
use crate::engine::technique::{Level, Technique};
use crate::play::Game;
use crate::terminal::app::collection::daily_game;
use crate::terminal::app::context::Context;
use crate::terminal::app::screen::Next;
use crate::terminal::app::screens::course::contents::puzzle_for;
use crate::terminal::app::screens::files::import::Import;
use crate::terminal::app::screens::files::picker::picker;
use crate::terminal::app::screens::widgets::menu::{Backdrop, Item, Menu};
use crate::terminal::keymap::Action;

fn needs(level: Level) -> &'static str {
    match level {
        Level::Beginner => "There is always a box with just one place for some digit.",
        Level::Easy => "Needs only singles: one place for a digit, or one digit for a cell.",
        Level::Medium => {
            "Needs pairs, or a digit locked in one line of a box. Pencil marks start to help."
        }
        Level::Hard => "Needs triples, an X-Wing, a skyscraper, a kite or a wing.",
        Level::Expert => "Needs larger fish, uniqueness, colouring or a short chain.",
        Level::Master => "Needs chains or almost locked sets.",
        Level::Extreme => "Needs exotic patterns or forcing chains.",
    }
}

pub fn start_at(level: Level, context: &mut Context) -> Next {
    let job = context.supply.take(level, &mut context.effects);
    Next::after("Making a puzzle", job, move |puzzle, _| {
        Next::start(Game::at_level(puzzle.puzzle(), level))
    })
}

fn by_technique() -> Menu {
    let mut level = None;
    let item = |&technique: &Technique| {
        let is_first = level.replace(technique.level()) != Some(technique.level());
        let item = Item::new(technique.name(), move |context| puzzle_for(technique, context));
        item.verb("play").under(is_first.then(|| capital(technique.level())))
    };
    let items = Technique::ALL.iter().filter(|&&technique| has_practice(technique)).map(item);
    Menu::new("A puzzle that needs", Backdrop::Game, items.collect())
}

pub fn new_game(context: &Context) -> Menu {
    let levels = Level::ALL.iter().map(|&level| {
        Item::new(capital(level), move |context| start_at(level, context))
            .verb("play")
            .note(needs(level))
    });
    let daily = Item::new("Daily puzzle", |context| {
        let today = context.today;
        Next::after(
            "Making today's puzzle",
            context.effects.work(move |_| Ok(daily_game(today))),
            |game, context| {
                let givens = *game.givens();
                Next::with_store(
                    context,
                    move |store| store.resume_daily(&givens),
                    |begun, _| begun.map_or_else(|| Next::start(game), Next::resume),
                )
            },
        )
    });
    let others = [
        Some(daily.under(Some("")).note(format!(
            "The same for everyone on {}. Easy on Monday, hardest on Sunday.",
            context.today
        ))),
        context.supply.collection.clone().map(|many| {
            let note = format!("The list of puzzles in {}.", many.name);
            Item::new("Pick from the list", move |context| {
                Next::Close.then(picker(many.clone(), context))
            })
            .note(note)
        }),
        Some(
            Item::new("For a technique", |_| Next::open(by_technique()))
                .note("A puzzle that needs it, and nothing later."),
        ),
        Some(
            Item::new("Type one in", |context| {
                Next::Close.then(Next::open(Import::blank(context)))
            })
            .note("From a newspaper, a book or a website."),
        ),
        Some(
            Item::new("Restart this one", |context| Next::start(context.game().restarted()))
                .under(Some(""))
                .note("This attempt stays in the list of games."),
        ),
        Some(
            Item::new("Edit its givens", |context| {
                Next::Close.then(Next::open(Import::mending(&context.game().clone(), context)))
            })
            .note("Mend a typing slip, and keep your digits and marks."),
        ),
    ];
    let mut menu =
        Menu::new("New game", Backdrop::Game, levels.chain(others.into_iter().flatten()).collect());
    let usual = context.game().about.level.unwrap_or(Level::Easy);
    menu.at = Level::ALL.iter().position(|&level| level == usual).unwrap_or(0);
    for (index, &level) in Level::ALL.iter().enumerate() {
        menu =
            menu.on(Action::Digit(Digit::at(index)), "", move |context| start_at(level, context));
    }
    menu
}
