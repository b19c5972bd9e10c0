//! The keys, as they are bound now. Choosing one does it, so the mouse reaches everything from here.

use super::menu::{Backdrop, Item, Menu};
use crate::app::desk::Desk;
use crate::app::scene::Command;
use crate::app::screen::Next;
use crate::grid::Digit;
use crate::keymap::{Action, ROWS};

/// `here` holds the commands of the screen that is open, if that is not the board.
pub fn help(desk: &Desk, here: Option<Vec<Command>>) -> Menu {
    let label = |keys: String, help: &str| format!("{keys:11} {help}");
    let mut items = Vec::new();
    for command in here.into_iter().flatten() {
        for action in command.actions.into_iter().filter(|action| !matches!(action, Action::Digit(_))) {
            let item = Item::new(label(desk.keymap.name(action), &command.label), move |_| {
                Next::Close.then(Next::Act(action))
            });
            items.push(item.verb("do it").under(items.is_empty().then_some("On the screen you came from")));
        }
    }
    let mut section = "";
    for row in ROWS {
        let text = match row.action {
            Action::Digit(digit) if digit.get() > 1 => continue,
            Action::Digit(_) => {
                let keys: String = Digit::all().map(|digit| desk.keymap.name(Action::Digit(digit))).collect();
                label(
                    if keys == "123456789" { "1-9".into() } else { keys },
                    "enter a digit, or mark it with the pencil",
                )
            }
            Action::Erase => label(
                desk.keymap.keys(row.action).take(2).map(|key| key.to_string()).collect::<Vec<_>>().join(" "),
                row.help,
            ),
            action => label(desk.keymap.names(action), row.help),
        };
        let run = move |_: &mut Desk| {
            if matches!(row.action, Action::Digit(_)) { Next::Board } else { Next::Board.then(Next::Act(row.action)) }
        };
        items.push(
            Item::new(text, run)
                .verb("do it")
                .under((std::mem::replace(&mut section, row.section) != row.section).then_some(row.section)),
        );
    }
    Menu { is_help: true, ..Menu::new("Keys", Backdrop::Page, items) }
}
