//! The board in play: the cursor, the pen, and the tools.

mod scene;

use super::{
    Import, bookmarks, check, export, hint, load, moved, new_game, next_among, options, page, replay, review, save_as,
    statistics, techniques,
};
use crate::app::desk::Desk;
use crate::app::scene::{Lens, Scene};
use crate::app::screen::{Input, Next, Screen};
use crate::explain::words;
use crate::game::{Gesture, MarkKind};
use crate::grid::{Cell, CellSet, Digit};
use crate::keymap::Action;
use crate::solve::fill_singles;

/// A key that waits for a digit.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Prefix {
    Lens,
    Colour,
    WhyNot,
}

#[derive(Default)]
pub struct Play {
    /// `None` is the pen.
    marking: Option<MarkKind>,
    /// What box marks switch back to.
    before_box_marks: Option<MarkKind>,
    prefix: Option<Prefix>,
    lens: Option<Lens>,
    selection: CellSet,
    /// Whether moving and clicking add to the selection.
    selecting: bool,
}

impl Play {
    fn cells(&self, desk: &Desk) -> CellSet {
        if self.selection.is_empty() { CellSet::of(desk.cursor) } else { self.selection }
    }

    fn go_to(&mut self, cell: Cell, desk: &mut Desk) -> Next {
        self.selection = if self.selecting { self.selection.with(cell) } else { CellSet::EMPTY };
        desk.cursor = cell;
        Next::Stay
    }

    fn write(&self, digit: Digit, desk: &mut Desk) -> Next {
        let (cells, strict) = (self.cells(desk), desk.settings.strict);
        // One digit in several cells can only be meant as a mark.
        match self.marking.or((cells.len() > 1).then_some(MarkKind::Pencil)) {
            Some(kind) => desk.play(Gesture::Mark, |sheet| sheet.toggle_mark(cells, digit, kind)),
            None => desk.play(Gesture::Enter, |sheet| sheet.enter(cells, digit, strict)),
        }
    }

    /// The second key of a pair. `digit` is `None` for the erase key.
    fn complete(&mut self, prefix: Prefix, digit: Option<Digit>, desk: &mut Desk) -> Next {
        match (prefix, digit) {
            (Prefix::Lens, _) => {
                self.lens = Some(digit.map_or(Lens::Pairs, Lens::Digit));
                Next::Stay
            }
            (Prefix::Colour, _) => self.colour(digit, desk),
            (Prefix::WhyNot, Some(digit)) => hint::why_not(desk.cursor.with(digit), desk),
            (Prefix::WhyNot, None) => Next::Stay,
        }
    }

    fn colour(&self, digit: Option<Digit>, desk: &mut Desk) -> Next {
        let cells = self.cells(desk) & digit.map_or(CellSet::ALL, |digit| desk.game.grid().cells(digit));
        if let (Some(digit), true) = (digit, cells.is_empty()) {
            return desk.warn(format!("{digit} is not a candidate here, so there is nothing to colour."));
        }
        desk.edit(Gesture::Colour, |sheet| sheet.cycle_colour(cells, digit))
    }

    fn next_empty(&mut self, action: Action, desk: &mut Desk) -> Next {
        let grid = desk.game.grid();
        let stops = match self.lens {
            Some(Lens::Digit(digit)) => grid.cells(digit),
            Some(Lens::Pairs) => grid.cells_by_count()[1],
            None => grid.empty(),
        };
        next_among(stops, desk.cursor, action).map_or(Next::Stay, |cell| self.go_to(cell, desk))
    }

    fn act(&mut self, action: Action, desk: &mut Desk) -> Next {
        match (self.prefix.take(), action) {
            (Some(prefix), Action::Digit(digit)) => return self.complete(prefix, Some(digit), desk),
            (Some(prefix), Action::Erase) => return self.complete(prefix, None, desk),
            (Some(Prefix::Lens), Action::Lens) => self.lens = None,
            (Some(Prefix::Colour), Action::Colour) => {
                return desk.edit(Gesture::Colour, |sheet| sheet.clear_colours());
            }
            (Some(_), Action::Back) => {}
            (_, Action::Lens) => self.prefix = Some(Prefix::Lens),
            (_, Action::Colour) => self.prefix = Some(Prefix::Colour),
            (_, Action::WhyNot) => self.prefix = Some(Prefix::WhyNot),
            (_, Action::Switch) => self.marking = if self.marking.is_some() { None } else { Some(MarkKind::Pencil) },
            (_, Action::BoxMarks) if self.marking == Some(MarkKind::Box) => self.marking = self.before_box_marks,
            (_, Action::BoxMarks) => self.before_box_marks = self.marking.replace(MarkKind::Box),
            (_, Action::Select) => {
                self.selecting = !self.selecting;
                self.selection = if self.selecting { self.selection.with(desk.cursor) } else { CellSet::EMPTY };
            }
            (_, Action::Back) if self.selection.is_empty() && !self.selecting => self.lens = None,
            (_, Action::Back) => (self.selection, self.selecting) = (CellSet::EMPTY, false),
            (_, action) => return self.command(action, desk),
        }
        Next::Stay
    }

    fn command(&mut self, action: Action, desk: &mut Desk) -> Next {
        match action {
            Action::Digit(digit) => self.write(digit, desk),
            Action::Erase => {
                let cells = self.cells(desk);
                desk.play(Gesture::Erase, |sheet| sheet.erase(cells))
            }
            Action::Confirm => match self.lens {
                _ if desk.game.is_solved() => Next::open(review::solved(desk)),
                Some(Lens::Digit(digit)) => self.write(digit, desk),
                _ => Next::Stay,
            },
            Action::Next | Action::Previous => self.next_empty(action, desk),
            Action::FillMarks => desk.edit(Gesture::FillMarks, |sheet| sheet.fill_marks()),
            Action::FillSingles => singles(desk),
            Action::Undo => desk.step_history(false),
            Action::Redo => desk.step_history(true),
            Action::Hint => hint::hint(desk),
            Action::Check => check::check(desk),
            Action::Techniques => techniques::available(desk),
            Action::Replay => replay::replay(desk.game.is_solved(), desk),
            Action::Bookmarks => Next::open(bookmarks::bookmarks(desk)),
            Action::New => Next::open(new_game::new_game(desk)),
            Action::Import => Next::open(Import::blank(desk)),
            Action::Save => save_as::save_as(desk),
            Action::Load => load::load(0, desk),
            Action::Export => Next::open(export::Export::default()),
            Action::Pause => page::pause(desk),
            Action::Statistics => statistics::statistics(desk),
            Action::Options => Next::open(options::options(0, desk)),
            _ => moved(desk.cursor, action).map_or(Next::Stay, |cell| self.go_to(cell, desk)),
        }
    }
}

/// Places the singles, and those that follow from them. This is help, so it counts as a hint.
fn singles(desk: &mut Desk) -> Next {
    let (before, mut grid) = (desk.game.grid(), desk.game.grid());
    if !desk.game.is_on_track() {
        return check::check(desk);
    }
    fill_singles(&mut grid);
    if grid == before {
        return desk.say("There is no single to fill in.");
    }
    desk.count_hint(None);
    desk.say(format!("Filled in {}.", words::count((before.empty() - grid.empty()).len(), "single")));
    desk.edit(Gesture::FillSingles, |sheet| sheet.advance_to(&grid))
}

impl Screen for Play {
    fn scene(&self, desk: &Desk) -> Scene {
        self.describe(desk)
    }

    fn input(&mut self, input: Input, desk: &mut Desk) -> Next {
        let toggled = match input {
            Input::Cell(cell) => Some(cell),
            Input::Action(Action::Confirm) => Some(desk.cursor),
            _ => None,
        };
        if let Some(cell) = toggled.filter(|_| self.selecting) {
            self.selection =
                if self.selection.contains(cell) { self.selection.without(cell) } else { self.selection.with(cell) };
            desk.cursor = cell;
            return Next::Stay;
        }
        match (input, self.lens) {
            (Input::Action(action), _) => self.act(action, desk),
            (Input::Cell(cell), Some(Lens::Digit(digit)))
                if desk.game.board()[cell].is_none() && self.prefix.is_none() =>
            {
                self.go_to(cell, desk);
                self.write(digit, desk)
            }
            (Input::Cell(cell), _) => self.go_to(cell, desk),
            (Input::Drag(cell), _) if cell != desk.cursor => {
                self.selection = self.selection.with(desk.cursor).with(cell);
                desk.cursor = cell;
                Next::Stay
            }
            _ => Next::Stay,
        }
    }

    fn runs_clock(&self) -> bool {
        true
    }
}
