//! A list of choices, beside a board or on a page of its own.

use std::ops::Range;
use std::rc::Rc;

use super::list::{chosen, window};
use crate::terminal::app::context::Context;
use crate::terminal::app::scene::{
    Block, BoardView, Command, Ink, Input, Placement, Scene, Status, Text,
};
use crate::terminal::app::screen::{Next, Run, Screen};
use crate::terminal::keymap::Action;

pub struct Item {
    /// Stands before the label, in a column of its own.
    column: String,
    column_ink: Ink,
    label: String,
    aside: String,
    /// Shown in the status line while the item is chosen.
    note: String,
    heading: Option<String>,
    preview: Option<Box<dyn Fn() -> BoardView>>,
    /// What Enter does, and then what other keys do, each with its label.
    commands: Vec<(Action, &'static str, Run)>,
}

impl Item {
    pub fn new(label: impl Into<String>, run: impl Fn(&mut Context) -> Next + 'static) -> Self {
        let commands: Vec<(_, _, Run)> = vec![(Action::Confirm, "choose", Rc::new(run))];
        Self {
            column: String::new(),
            column_ink: Ink::Accent,
            label: label.into(),
            aside: String::new(),
            note: String::new(),
            heading: None,
            preview: None,
            commands,
        }
    }

    pub fn verb(mut self, verb: &'static str) -> Self {
        self.commands[0].1 = verb;
        self
    }

    pub fn after(self, column: String) -> Self {
        Self { column, ..self }
    }

    /// Puts a sign in its own colour before the label.
    pub fn signed(self, sign: char, column_ink: Ink) -> Self {
        Self { column: format!("{sign} "), column_ink, ..self }
    }

    pub fn aside(self, aside: impl Into<String>) -> Self {
        Self { aside: aside.into(), ..self }
    }

    pub fn note(self, note: impl Into<String>) -> Self {
        Self { note: note.into(), ..self }
    }

    /// Starts a group of items. An empty heading is just a gap.
    pub fn under(self, heading: Option<impl Into<String>>) -> Self {
        Self { heading: heading.map(Into::into), ..self }
    }

    pub fn preview(self, preview: impl Fn() -> BoardView + 'static) -> Self {
        Self { preview: Some(Box::new(preview)), ..self }
    }

    pub fn on(
        mut self,
        action: Action,
        label: &'static str,
        run: impl Fn(&mut Context) -> Next + 'static,
    ) -> Self {
        self.commands.push((action, label, Rc::new(run)));
        self
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Backdrop {
    Game,
    /// The chosen item's preview.
    Preview,
    /// A small card over the screen beneath.
    Card,
    /// A wide one.
    Page,
}

pub struct Menu {
    pub title: String,
    /// Stands at the right of the title.
    pub aside: String,
    pub backdrop: Backdrop,
    /// Whether an item with a preview is looked at on the first click, and taken on the second.
    pub looks_first: bool,
    /// Stands above the items.
    pub intro: Vec<Block>,
    pub items: Vec<Item>,
    pub at: usize,
    /// Actions that work whichever item is chosen. One with no label is left out of the footer.
    pub shortcuts: Vec<(Action, &'static str, Run)>,
    /// Whether any other action closes the menu and goes to the board.
    pub lets_through: bool,
    /// The first item of each column, if there are several.
    pub columns: Vec<usize>,
}

impl Menu {
    pub fn new(title: impl Into<String>, backdrop: Backdrop, items: Vec<Item>) -> Self {
        Self {
            title: title.into(),
            backdrop,
            looks_first: true,
            intro: Vec::new(),
            items,
            at: 0,
            shortcuts: Vec::new(),
            lets_through: false,
            columns: Vec::new(),
            aside: String::new(),
        }
    }

    pub fn saying(mut self, text: impl Into<String>) -> Self {
        self.intro.extend([Block::text(Ink::Text, text), Block::Gap]);
        self
    }

    pub fn on(
        mut self,
        action: Action,
        label: &'static str,
        run: impl Fn(&mut Context) -> Next + 'static,
    ) -> Self {
        self.shortcuts.push((action, label, Rc::new(run)));
        self
    }

    /// Asks before something that cannot be undone. The safe answer is the chosen one.
    pub fn confirm(
        question: impl Into<String>,
        no: &str,
        yes: &str,
        run: impl Fn(&mut Context) -> Next + 'static,
    ) -> Self {
        let items = vec![
            Item::new(no, |_| Next::Close),
            Item::new(yes, move |context| Next::Close.then(run(context))),
        ];
        Self::new("Are you sure?", Backdrop::Card, items).saying(question)
    }

    fn rows(&self, range: Range<usize>) -> Vec<Block> {
        let mut blocks = Vec::new();
        for (index, item) in range.clone().zip(&self.items[range]) {
            if let Some(heading) = &item.heading {
                blocks.extend((index > 0 && !self.columns.contains(&index)).then_some(Block::Gap));
                blocks.extend((!heading.is_empty()).then(|| Block::text(Ink::Title, heading)));
            }
            let row = Text::item(&item.label, index, index == self.at).aside(&item.aside);
            let lead = format!("{}{}", row.lead, item.column);
            blocks.push(Block::Text(row.after(lead, item.column_ink)));
        }
        blocks
    }

    fn column_ranges(&self) -> impl Iterator<Item = Range<usize>> {
        let ends = self.columns.iter().skip(1).copied().chain([self.items.len()]);
        self.columns.iter().zip(ends).map(|(&start, end)| start..end)
    }

    /// The item as far down the column to the left or the right.
    fn beside(&self, action: Action) -> Option<usize> {
        let ranges: Vec<Range<usize>> = self.column_ranges().collect();
        let own = ranges.iter().position(|range| range.contains(&self.at))?;
        let step = if action == Action::Left { ranges.len() - 1 } else { 1 };
        let other = &ranges[(own + step) % ranges.len()];
        Some((other.start + self.at - ranges[own].start).min(other.end - 1))
    }

    fn available(&self) -> impl Iterator<Item = &(Action, &'static str, Run)> {
        self.items.get(self.at).into_iter().flat_map(|item| &item.commands).chain(&self.shortcuts)
    }
}

impl Screen for Menu {
    fn scene(&self, context: &Context) -> Scene {
        let item = self.items.get(self.at);
        let shown = window(self.at, self.items.len());
        let mut blocks = if shown.start == 0 { self.intro.clone() } else { Vec::new() };
        if self.columns.is_empty() {
            blocks.extend(self.rows(shown));
        } else {
            blocks
                .push(Block::Columns(self.column_ranges().map(|range| self.rows(range)).collect()));
        }
        let preview = item.and_then(|item| item.preview.as_ref()).map(|preview| preview());
        let mut commands: Vec<Command> = self
            .available()
            .filter(|(_, label, _)| !label.is_empty())
            .map(|&(action, label, _)| Command {
                by_last_key: action == Action::Erase,
                ..Command::new(action, label)
            })
            .collect();
        commands.extend(
            (self.items.len() > 1).then(|| Command::pair(Action::Up, Action::Down, "move")),
        );
        commands.push(Command::new(Action::Back, "close"));
        let placement = match self.backdrop {
            Backdrop::Game | Backdrop::Preview => Placement::Beside,
            Backdrop::Card => Placement::Card,
            Backdrop::Page => Placement::Page,
        };
        Scene {
            placement,
            aside: self.aside.clone(),
            board: (placement == Placement::Beside)
                .then(|| preview.unwrap_or_else(|| context.board_view())),
            title: self.title.clone(),
            blocks,
            commands,
            status: item
                .filter(|item| !item.note.is_empty())
                .map(|item| Status::new(Ink::Dim, &item.note)),
            ..Scene::default()
        }
    }

    fn input(&mut self, input: Input, context: &mut Context) -> Next {
        let action = match input {
            Input::Item(index) if index < self.items.len() => {
                let first_look = std::mem::replace(&mut self.at, index) != index
                    && self.looks_first
                    && self.items[index].preview.is_some();
                if first_look { return Next::Stay } else { Action::Confirm }
            }
            Input::Action(action) => action,
            _ => return Next::Stay,
        };
        if let Some((_, _, run)) = self.available().find(|(own, ..)| *own == action) {
            return run(context);
        }
        match (chosen(self.at, self.items.len(), context.viewport.height / 2, action), action) {
            (Some(at), _) => self.at = at,
            (None, Action::Back | Action::Help) => return Next::Close,
            (None, Action::Left | Action::Right) => {
                self.at = self.beside(action).unwrap_or(self.at)
            }
            (None, action) if self.lets_through => return Next::Board.then(Next::Act(action)),
            _ => {}
        }
        Next::Stay
    }

    fn runs_clock(&self) -> bool {
        self.backdrop == Backdrop::Game
    }
}
