//! The bookmarks: positions to come back to.

use crate::engine::explain::words::clock;
use crate::play::Bookmark;
use crate::terminal::app::context::Context;
use crate::terminal::app::scene::BoardView;
use crate::terminal::app::screen::Next;
use crate::terminal::app::screens::widgets::menu::{Backdrop, Item, Menu};
use crate::terminal::keymap::Action;

pub fn bookmarks(context: &Context) -> Menu {
    let mut items = vec![Item::new("Set one here", |context| {
        context.session().set_bookmark();
        let told = format!("Bookmark set. {} lists it.", context.key(Action::Bookmarks));
        Next::say(told).then(Next::Close)
    })];
    for (index, bookmark) in context.game().bookmarks.iter().enumerate().rev() {
        items.push(item(index, bookmark.clone()));
    }
    Menu::new("Bookmarks", Backdrop::Game, items)
}

fn item(index: usize, Bookmark { seconds, state }: Bookmark) -> Item {
    let label = format!("{} to go", 81 - state.board().filled().len());
    let preview = BoardView::of_state(&state);
    let go_back =
        move |context: &mut Context| Next::Board.then(context.session().rewind_to(state.clone()));
    let item = Item::new(label, go_back).verb("go back to it").aside(clock(seconds));
    item.preview(move || preview.clone()).on(Action::Erase, "delete", move |_| {
        let question = format!("Delete the bookmark of {}? This cannot be undone.", clock(seconds));
        Next::open(Menu::confirm(&question, "Keep it", "Delete it", move |context| {
            context.session().drop_bookmark(index);
            Next::Close.then(Next::open(bookmarks(context)))
        }))
    })
}
