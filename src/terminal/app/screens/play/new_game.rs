//! The choice of a new game.

use crate::engine::explain::words::capital;
use crate::engine::generate::has_practice;
use crate::engine::grid::Digit;
use crate::engine::technique::{Level, Technique};
use crate::play::Game;
use crate::terminal::app::context::Context;
use crate::terminal::app::screen::Next;
use crate::terminal::app::screens::course::contents::puzzle_for;
use crate::terminal::app::screens::files::editor::{Editor, type_in};
use crate::terminal::app::screens::files::picker::picker;
use crate::terminal::app::screens::widgets::menu::{Backdrop, Item, Menu};
use crate::terminal::keymap::Action;
use crate::terminal::store::{Loaded, Store, resume};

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

fn daily(context: &mut Context) -> Next {
    let today = context.today;
    let job = context.effects.work(move |_| Ok(Game::daily(today)));
    Next::after("Making today's puzzle", job, |game, context| {
        let find = |store: &mut Store| resume::daily(store, &game).unwrap_or(Loaded::new(game));
        Next::with_store(context, find, |loaded, _| Next::resume(loaded))
    })
}

fn edit_givens(context: &mut Context) -> Next {
    let game = Loaded::new(context.game().clone());
    Next::Close.then(Next::open(Editor::new(game, context)))
}

pub fn new_game(context: &Context) -> Menu {
    let mut items = Vec::new();
    for &level in Level::ALL {
        let item = Item::new(capital(level), move |context| start_at(level, context));
        items.push(item.verb("play").note(needs(level)));
    }
    let today = context.today;
    let note = format!("The same for everyone on {today}. Easy on Monday, hardest on Sunday.");
    items.push(Item::new("Daily puzzle", daily).under(Some("")).note(note));
    if let Some(many) = context.supply.collection.clone() {
        let note = format!("The list of puzzles in {}.", many.name);
        let pick = move |context: &mut Context| Next::Close.then(picker(many.clone(), context));
        items.push(Item::new("Pick from the list", pick).note(note));
    }
    items.extend([
        Item::new("For a technique", |_| Next::open(by_technique()))
            .note("A puzzle that needs it, and nothing later."),
        Item::new("Type one in", |context| Next::Close.then(type_in(context)))
            .note("From a newspaper, a book or a website."),
        Item::new("Restart this one", |context| Next::start(context.game().restarted()))
            .under(Some(""))
            .note("This try stays in the list of games. A second one sets no best time."),
        Item::new("Edit its givens", edit_givens)
            .note("Mend a typing slip, and keep all that you have written."),
    ]);
    let mut menu = Menu::new("New game", Backdrop::Game, items);
    let usual = context.game().about.level.unwrap_or(Level::Easy);
    menu.at = Level::ALL.iter().position(|&level| level == usual).unwrap_or(0);
    for (index, &level) in Level::ALL.iter().enumerate() {
        menu =
            menu.on(Action::Digit(Digit::at(index)), "", move |context| start_at(level, context));
    }
    menu
}
