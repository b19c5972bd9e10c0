//! The menu of everything, with each entry's key.

use crate::terminal::app::context::Context;
use crate::terminal::app::screen::Next;
use crate::terminal::app::screens::widgets::menu::{Backdrop, Item, Menu};
use crate::terminal::keymap::Action;

type Group = (&'static str, &'static [(Action, &'static str)]);

const COLUMNS: [&[Group]; 3] = [
    &[
        (
            "Game",
            &[
                (Action::New, "New game"),
                (Action::Import, "Type in a puzzle"),
                (Action::Load, "Load a game"),
                (Action::Save, "Save a copy"),
                (Action::Export, "Export"),
                (Action::Pause, "Pause"),
            ],
        ),
        (
            "",
            &[
                (Action::Statistics, "Statistics"),
                (Action::Options, "Options"),
                (Action::Help, "Help"),
                (Action::Quit, "Save and quit"),
            ],
        ),
    ],
    &[
        (
            "Learn",
            &[
                (Action::Hint, "Hint"),
                (Action::Check, "Check"),
                (Action::WhyNot, "Why not a digit?"),
                (Action::Techniques, "Lessons"),
                (Action::Replay, "Replay the solve"),
            ],
        ),
        (
            "Think",
            &[
                (Action::Chain, "Build a chain"),
                (Action::WhatIf, "What if"),
                (Action::Browse, "Every step"),
                (Action::FillBasics, "To the hard part"),
                (Action::MarksComplete, "Marks complete"),
            ],
        ),
    ],
    &[
        (
            "Tools",
            &[
                (Action::Switch, "Pen or pencil"),
                (Action::FillMarks, "All marks"),
                (Action::BoxMarks, "Box marks"),
                (Action::Strike, "Strike a digit"),
                (Action::Lens, "Lens"),
                (Action::Colour, "Colour"),
                (Action::Select, "Select cells"),
                (Action::FillSingles, "Fill in singles"),
            ],
        ),
        ("", &[(Action::Undo, "Undo"), (Action::Redo, "Redo"), (Action::Bookmarks, "Bookmarks")]),
    ],
];

pub fn main_menu(context: &Context) -> Menu {
    let mut items = Vec::new();
    let mut columns = Vec::new();
    for column in COLUMNS {
        columns.push(items.len());
        for &(heading, entries) in column {
            items.extend(entries.iter().enumerate().map(|(index, &(action, label))| {
                Item::new(label, move |_| Next::Board.then(Next::Act(action)))
                    .aside(context.key(action))
                    .under((index == 0).then_some(heading))
            }));
        }
    }
    Menu { columns, lets_through: true, ..Menu::new("Menu", Backdrop::Page, items) }
}
