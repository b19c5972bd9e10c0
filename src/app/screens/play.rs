//! The board in play: the cursor, the pen, and the tools.

use super::{
    Import, bookmarks, check, export, hint, load, moved, new_game, options, page, replay, review, save_as, statistics,
    techniques,
};
use crate::app::desk::Desk;
use crate::app::scene::{Block, BoardView, Command, Ink, Lens, Scene, Status, Target, Text};
use crate::app::screen::{Input, Next, Screen};
use crate::exact::Verdict;
use crate::game::{Gesture, MarkKind, Trouble};
use crate::grid::{Cell, CellSet, Digit};
use crate::keymap::Action;
use crate::solve::{Mistake, fill_singles};
use crate::store::ShowMistakes;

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
        desk.play(Gesture::Colour, |sheet| {
            sheet.cycle_colour(cells, digit);
            Ok(())
        })
    }

    fn next_empty(&mut self, step: usize, desk: &mut Desk) -> Next {
        let grid = desk.game.grid();
        let stops = match self.lens {
            Some(Lens::Digit(digit)) => grid.cells(digit),
            Some(Lens::Pairs) => grid.cells_by_count()[1],
            None => grid.empty(),
        };
        let onward = (1..=81).map(|count| Cell::at((desk.cursor.index() + count * step) % 81));
        onward.into_iter().find(|&cell| stops.contains(cell)).map_or(Next::Stay, |cell| self.go_to(cell, desk))
    }

    fn act(&mut self, action: Action, desk: &mut Desk) -> Next {
        match (self.prefix.take(), action) {
            (Some(prefix), Action::Digit(digit)) => return self.complete(prefix, Some(digit), desk),
            (Some(prefix), Action::Erase) => return self.complete(prefix, None, desk),
            (Some(Prefix::Lens), Action::Lens) => self.lens = None,
            (Some(Prefix::Colour), Action::Colour) => {
                return desk.play(Gesture::Colour, |sheet| {
                    sheet.clear_colours();
                    Ok(())
                });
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
            Action::Next => self.next_empty(1, desk),
            Action::Previous => self.next_empty(80, desk),
            Action::FillMarks => desk.play(Gesture::FillMarks, |sheet| {
                sheet.fill_marks();
                Ok(())
            }),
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

    fn commands(&self, desk: &Desk) -> Vec<Command> {
        let new = Command::new;
        let cancel = new(Action::Back, "cancel");
        let mut commands = match (self.prefix, self.lens) {
            (Some(Prefix::Lens), _) => {
                return vec![
                    Command::digits("show that digit"),
                    new(Action::Erase, "two-candidate cells"),
                    new(Action::Lens, "show all"),
                    cancel,
                ];
            }
            (Some(Prefix::Colour), _) => {
                return vec![
                    Command::digits("colour that candidate"),
                    new(Action::Erase, "the cell"),
                    new(Action::Colour, "clear all"),
                    cancel,
                ];
            }
            (Some(Prefix::WhyNot), _) => return vec![Command::digits("why not that digit here?"), cancel],
            _ if desk.game.is_solved() => {
                return vec![
                    new(Action::New, "new game"),
                    new(Action::Confirm, "results"),
                    new(Action::Replay, "replay"),
                    new(Action::Undo, "undo"),
                    new(Action::Quit, "quit"),
                ];
            }
            _ if self.selecting => vec![
                Command::digits("mark them all"),
                new(Action::Confirm, "add or drop"),
                new(Action::Back, "deselect"),
                new(Action::Colour, "colour"),
            ],
            _ if !self.selection.is_empty() => {
                vec![Command::digits("mark them all"), new(Action::Back, "deselect"), new(Action::Colour, "colour")]
            }
            (_, Some(Lens::Digit(digit))) => vec![
                new(Action::Confirm, &format!("put {digit}")),
                new(Action::Lens, "other digit"),
                new(Action::Back, "show all"),
            ],
            (_, Some(Lens::Pairs)) => vec![new(Action::Next, "next pair"), new(Action::Back, "show all")],
            _ => Vec::new(),
        };
        let other = if self.marking.is_some() { "pen" } else { "pencil" };
        let usual = [
            (Action::Hint, "hint"),
            (Action::Switch, other),
            (Action::Undo, "undo"),
            (Action::FillMarks, "marks"),
            (Action::New, "new"),
            (Action::Replay, "replay"),
            (Action::Quit, "quit"),
        ];
        let more = [
            (Action::Check, "check"),
            (Action::Techniques, "learn"),
            (Action::Lens, "lens"),
            (Action::Load, "load"),
            (Action::Save, "save"),
            (Action::Options, "options"),
        ];
        let fresh: Vec<_> = usual
            .into_iter()
            .chain(more)
            .filter(|(action, _)| commands.iter().all(|known| known.actions != [*action]))
            .collect();
        commands.extend(fresh.into_iter().map(|(action, label)| Command::new(action, label)));
        commands
    }

    fn panel(&self, desk: &Desk) -> Vec<Block> {
        let (board, state) = (desk.game.board(), desk.game.sheet()[desk.cursor]);
        let mode = match self.marking {
            None => "Pen",
            Some(MarkKind::Pencil) => "Pencil",
            Some(MarkKind::Box) => "Box marks",
        };
        let mode = Text { target: Some(Target::Action(Action::Switch)), ..Text::new(Ink::Accent, mode) };
        let marks = if board[desk.cursor].is_none() && !state.notes.is_empty() {
            format!(" {}", state.notes)
        } else {
            String::new()
        };
        let lit = if let Some(Lens::Digit(digit)) = self.lens { Some(digit) } else { board[desk.cursor] };
        let mut blocks = vec![
            Block::Text(mode.aside(format!("{}{marks}", desk.cursor))),
            Block::Gap,
            Block::keypad(&board, lit),
            Block::Gap,
        ];
        let coloured = Digit::all()
            .filter_map(|digit| Some(format!("{digit}{}", state.candidate_colours[digit.index()]?.letter())));
        let coloured: Vec<String> = coloured.filter(|_| board[desk.cursor].is_none()).collect();
        let facts = [
            (!state.box_marks.is_empty() && board[desk.cursor].is_none())
                .then(|| format!("Box marks: {}", state.box_marks)),
            (!coloured.is_empty()).then(|| format!("Colours: {}", coloured.join(" "))),
            self.lens.map(|lens| match lens {
                Lens::Digit(digit) => format!("Showing where {digit} can go."),
                Lens::Pairs => "Showing the cells with two candidates.".into(),
            }),
            (!self.selection.is_empty())
                .then(|| format!("{} selected.", crate::explain::words::count(self.selection.len(), "cell"))),
            (desk.game.verdict() == Verdict::Multiple)
                .then(|| "This puzzle has several solutions. Any valid filling wins.".into()),
            desk.game.about.title.clone(),
        ];
        blocks.extend(facts.into_iter().flatten().map(|fact| Block::text(Ink::Dim, fact)));
        if desk.game.history.moves().is_empty() && desk.game.about.level <= Some(crate::technique::Level::Easy) {
            let rule = "Fill each row, column and box with 1 to 9. Move to a cell and type its digit.";
            blocks.extend([Block::Gap, Block::text(Ink::Dim, rule)]);
        }
        blocks
    }
}

/// Places the singles, and those that follow from them. This is help, so it counts as a hint.
fn singles(desk: &mut Desk) -> Next {
    let (before, mut grid) = (desk.game.grid(), desk.game.grid());
    if let Some(trouble) = Trouble::on(before.board(), desk.cursor) {
        return desk.warn(format!("{trouble} Mend that first."));
    }
    fill_singles(&mut grid);
    if grid == before {
        return desk.say("There is no single to fill in.");
    }
    desk.count_hint(None);
    desk.say(format!("Filled in {}.", crate::explain::words::count((before.empty() - grid.empty()).len(), "single")));
    desk.play(Gesture::FillSingles, |sheet| {
        sheet.advance_to(&grid);
        Ok(())
    })
}

impl Screen for Play {
    fn scene(&self, desk: &Desk) -> Scene {
        let game = &desk.game;
        let shown = if desk.settings.mistakes == ShowMistakes::AtOnce { game.mistakes() } else { Vec::new() };
        let wrong: CellSet = shown
            .iter()
            .filter(|mistake| matches!(mistake, Mistake::Entry(_)))
            .map(|mistake| mistake.candidate().cell)
            .collect();
        let board = BoardView { cursor: Some(desk.cursor), selection: self.selection, wrong, ..desk.board_view() };
        let status = match Trouble::on(&game.board(), desk.cursor) {
            Some(trouble @ Trouble::Conflict(..)) => Some(Status::new(Ink::Error, trouble.to_string())),
            Some(dead_end) => Some(Status::new(
                Ink::Error,
                format!("{dead_end} Press {} to find the mistake.", desk.keymap.name(Action::Hint)),
            )),
            None => shown.first().map(|&mistake| Status::new(Ink::Error, crate::explain::words::mistake(mistake))),
        };
        Scene {
            board: Some(board.through(self.lens, &game.grid())),
            of_the_game: true,
            blocks: self.panel(desk),
            commands: self.commands(desk),
            status,
            ..Scene::default()
        }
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
