//! The bookmarks: positions to come back to.

use crate::engine::explain::words::clock;
use crate::play::Bookmark;
use crate::terminal::app::context::Context;
use crate::terminal::app::scene::BoardView;
use crate::terminal::app::screen::Next;
use crate::terminal::app::screens::widgets::menu::{Backdrop, Item, Menu};
use crate::terminal::keymap::Action;

pub fn bookmarks(context: &Context) -> Menu {
    let set = Item::new("Set one here", |context| {
        context.session().set_bookmark();
        Next::say(format!("Bookmark set. {} lists it.", context.key(Action::Bookmarks)))
            .then(Next::Close)
    });
    let listed = context.game().history.bookmarks().into_iter().rev().map(
        |Bookmark { set_by, seconds, state }| {
            let label = format!("{} to go", 81 - state.board().filled().len());
            let shown = state.clone();
            let drop = move |context: &mut Context| {
                context.session().drop_bookmark(set_by);
                Next::Close.then(Next::open(bookmarks(context)))
            };
            let item = Item::new(label, move |context| {
                Next::Board.then(context.session().rewind_to(state.clone()))
            })
            .verb("go back to it")
            .aside(clock(seconds));
            item.preview(move || BoardView::of_state(&shown)).on(Action::Erase, "delete", drop)
        },
    );
    Menu::new("Bookmarks", Backdrop::Game, std::iter::once(set).chain(listed).collect())
}
