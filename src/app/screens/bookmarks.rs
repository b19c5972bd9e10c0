//! The bookmarks: positions to come back to.

use super::menu::{Backdrop, Item, Menu};
use crate::app::desk::Desk;
use crate::app::scene::BoardView;
use crate::app::screen::Next;
use crate::explain::words::clock;
use crate::game::{Bookmark, Gesture};
use crate::keymap::Action;

pub fn bookmarks(desk: &Desk) -> Menu {
    let set = Item::new("Set one here", |desk| {
        desk.say(format!("Bookmark set. {} lists it.", desk.keymap.name(Action::Bookmarks)));
        Next::Close.then(desk.edit(Gesture::SetBookmark, |_| ()))
    });
    let listed = desk.game.history.bookmarks().into_iter().rev().map(|Bookmark { set_by, seconds, sheet }| {
        let (label, shown) = (format!("{} to go", 81 - sheet.board().filled().len()), sheet.clone());
        let drop = move |desk: &mut Desk| {
            desk.edit(Gesture::DropBookmark(set_by), |_| ());
            Next::Close.then(Next::open(bookmarks(desk)))
        };
        let item =
            Item::new(label, move |desk| desk.go_back_to(sheet.clone())).verb("go back to it").aside(clock(seconds));
        item.preview(move || BoardView::of_sheet(&shown)).on(Action::Erase, "delete", drop)
    });
    Menu::new("Bookmarks", Backdrop::Game, std::iter::once(set).chain(listed).collect())
}
