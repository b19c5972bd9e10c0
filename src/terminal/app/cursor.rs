//! The cursor on a board, with the selection and the lens that go with it.

use super::scene::{BoardView, Command, Input, Lens};
use crate::engine::grid::{Cell, CellSet, Grid};
use crate::terminal::keymap::Action;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct BoardCursor {
    pub cell: Cell,
    pub selection: CellSet,
    /// Whether moving and clicking add to the selection.
    pub selecting: bool,
    pub lens: Option<Lens>,
    pub choosing: Option<Choosing>,
}

/// What the next digit does to the lens.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choosing {
    Afresh,
    InAddition,
}

/// Where an action moves a cursor on the board, if it does. The arrows wrap.
pub fn moved(cursor: Cell, action: Action) -> Option<Cell> {
    let row = cursor.row();
    let column = cursor.column();
    let (row, column) = match action {
        Action::Up => (row + 8, column),
        Action::Down => (row + 1, column),
        Action::Left => (row, column + 8),
        Action::Right => (row, column + 1),
        Action::Home => (row, 0),
        Action::End => (row, 8),
        Action::PageUp => (0, column),
        Action::PageDown => (8, column),
        _ => return None,
    };
    Some(Cell::new(row % 9, column % 9))
}

/// The nearest of `stops` after the cursor, or with `Previous` before it, going round the board.
fn next_among(stops: CellSet, cursor: Cell, action: Action) -> Option<Cell> {
    let step = if action == Action::Previous { 80 } else { 1 };
    (1..=81)
        .map(|count| Cell::at((cursor.index() + count * step) % 81))
        .find(|&cell| stops.contains(cell))
}

impl BoardCursor {
    pub fn at(cell: Cell) -> Self {
        Self { cell, ..Self::default() }
    }

    /// The cells that a digit or a colour would go to.
    pub fn cells(&self) -> CellSet {
        if self.selection.is_empty() { CellSet::of(self.cell) } else { self.selection }
    }

    pub fn go_to(&mut self, cell: Cell) {
        self.selection = if self.selecting { self.selection.with(cell) } else { CellSet::EMPTY };
        self.cell = cell;
    }

    /// Goes to the nearest of `stops` after the cursor, or with `Previous` before it.
    pub fn go_to_next(&mut self, stops: CellSet, action: Action) {
        self.go_to(next_among(stops, self.cell, action).unwrap_or(self.cell));
    }

    fn toggle(&mut self, cell: Cell) {
        let selection = self.selection;
        self.selection =
            if selection.contains(cell) { selection.without(cell) } else { selection.with(cell) };
        self.cell = cell;
    }

    /// Takes the inputs that move, select or set the lens, and says whether this was one.
    pub fn input(&mut self, input: Input, grid: &Grid) -> bool {
        let choosing = self.choosing.take();
        match input {
            Input::Action(action) => {
                return choosing.is_some_and(|how| self.choose_lens(action, how))
                    || self.act(action, grid);
            }
            Input::Cell(cell) if self.selecting => self.toggle(cell),
            Input::Cell(cell) => self.go_to(cell),
            Input::Drag(cell) if cell != self.cell => {
                self.selection = self.selection.with(self.cell).with(cell);
                self.cell = cell;
            }
            Input::Drag(_) => {}
            Input::Item(_) => return false,
        }
        true
    }

    fn choose_lens(&mut self, action: Action, how: Choosing) -> bool {
        let now = self.lens.unwrap_or_default();
        let base = match how {
            Choosing::Afresh => Lens { digits: [None; 2], pairs: false, ..now },
            Choosing::InAddition => now,
        };
        self.lens = match action {
            Action::Digit(digit) => Some(Lens {
                digits: [base.digits[0].or(Some(digit)), base.digits[0].and(Some(digit))],
                ..base
            }),
            Action::Erase => Some(Lens { pairs: true, ..base }),
            Action::Next if self.lens.is_some() => {
                self.choosing = Some(Choosing::InAddition);
                self.lens
            }
            Action::Chain => self.lens.map(|lens| Lens { links: !lens.links, ..lens }),
            Action::Switch => self.lens.map(|lens| Lens { alone: !lens.alone, ..lens }),
            Action::Lens => None,
            Action::Back => self.lens,
            _ => return false,
        };
        true
    }

    fn act(&mut self, action: Action, grid: &Grid) -> bool {
        match action {
            Action::Lens => self.choosing = Some(Choosing::Afresh),
            Action::Select => {
                self.selecting = !self.selecting;
                self.go_to(self.cell);
            }
            Action::Confirm if self.selecting => self.toggle(self.cell),
            Action::Back if self.selecting || !self.selection.is_empty() => {
                self.selection = CellSet::EMPTY;
                self.selecting = false;
            }
            Action::Back if self.lens.is_some() => self.lens = None,
            Action::Next | Action::Previous => {
                self.go_to_next(self.lens.map_or(grid.empty(), |lens| lens.cells(grid)), action);
            }
            _ => match moved(self.cell, action) {
                Some(cell) => self.go_to(cell),
                None => return false,
            },
        }
        true
    }

    /// `board` with the cursor on it, seen through the lens.
    pub fn over(&self, board: BoardView, grid: &Grid) -> BoardView {
        BoardView { cursor: Some(self.cell), selection: self.selection, ..board }
            .through(self.lens, grid)
    }

    /// The keys that apply while the lens waits for its digit.
    pub fn prompt(&self) -> Option<Vec<Command>> {
        let mut commands = vec![Command::digits("digit"), Command::new(Action::Erase, "pairs")];
        if self.choosing? == Choosing::Afresh
            && let Some(lens) = self.lens
        {
            commands.extend([
                Command::new(Action::Next, "add"),
                Command::new(Action::Chain, "links"),
                Command::new(Action::Switch, if lens.alone { "with the rest" } else { "alone" }),
                Command::new(Action::Lens, "off"),
            ]);
        }
        commands.push(Command::new(Action::Back, "cancel"));
        Some(commands)
    }
}
