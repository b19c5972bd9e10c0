//! Practice: a fresh position in which one technique is the easiest way on. Any right use of it counts.

use super::steps::{Ground, Steps};
use super::{lesson, moved, next_among};
use crate::app::desk::Desk;
use crate::app::scene::{Block, BoardView, Command, Ink, Lens, Scene};
use crate::app::screen::{Input, Next, Screen};
use crate::budget::Budget;
use crate::explain::words;
use crate::generate::{self, Exercise, Random};
use crate::grid::{Candidate, CandidateSet, Cell};
use crate::keymap::Action;
use crate::solve::{Path, Solver, Stopped};
use crate::store::Change;
use crate::technique::{Family, Knowledge, Step, Technique};

struct Practice {
    technique: Technique,
    exercise: Exercise,
    /// Every use of the technique here, easiest first.
    uses: Vec<Step>,
    cursor: Cell,
    lens: Option<Lens>,
    choosing_lens: bool,

    right_so_far: usize,
}

fn prepare(technique: Technique, seed: u64, budget: &Budget) -> Result<Option<(Exercise, Vec<Step>)>, Stopped> {
    let Some(exercise) = generate::exercise(&mut Random::new(seed, 0), technique, None, None, budget)? else {
        return Ok(None);
    };
    let solver = Solver::new(Knowledge::unique(exercise.puzzle.solution), budget);
    let easiest = solver.step_of(&exercise.grid, technique)?;
    Ok(Some((exercise, easiest.into_iter().chain(solver.all_steps(&exercise.grid, &[technique])?).collect())))
}

pub fn practise(technique: Technique, right_so_far: usize, desk: &mut Desk) -> Next {
    let seed = desk.random.next_u64();
    let job =
        desk.work(move |budget| prepare(technique, seed, budget).map_err(|stopped| format!("No practice: {stopped}.")));
    Next::after("Finding a position", job, move |found, desk| match found.filter(|(_, uses)| !uses.is_empty()) {
        Some((exercise, uses)) => {
            let cursor = Cell::new(4, 4);
            Next::open(Practice { technique, exercise, uses, cursor, lens: None, choosing_lens: false, right_so_far })
        }
        None => desk.warn("No position turned up. Try again."),
    })
}

impl Practice {
    fn places(&self) -> bool {
        self.technique.family() == Family::Single
    }

    fn shown(&self, title: &str, step: &Step) -> Steps {
        Steps::new(title, Ground::Example, Path { start: self.exercise.grid, steps: vec![step.clone()] })
    }

    fn attempt(&mut self, tried: Candidate, desk: &mut Desk) -> Next {
        let concludes = |step: &&Step| {
            step.proof.placed().any(|placed| placed == tried) || !self.places() && step.rules_out().contains(tried)
        };
        let Some(step) = self.uses.iter().find(concludes).filter(|_| self.exercise.grid.has(tried)) else {
            return desk.warn(self.why_not(tried));
        };
        desk.count(Change::Practised(self.technique));
        let (technique, right) = (self.technique, self.right_so_far + 1);
        let steps = self
            .shown("Right!", step)
            .then("next position", move |desk| Next::Close.then(practise(technique, right, desk)));
        Next::Close.then(Next::open(steps))
    }

    fn why_not(&self, tried: Candidate) -> String {
        let (Exercise { puzzle, grid }, Candidate { cell, digit }, name) =
            (self.exercise, tried, self.technique.name());
        let in_a_use = self.uses.iter().any(|step| step.proof.mentions().contains(tried));
        match (
            grid.board().placed().find(|placed| placed.clashes_with(tried)),
            self.places(),
            puzzle.solution.holds(tried),
        ) {
            _ if grid.board()[cell].is_some() => format!("{cell} is already filled."),
            (Some(twin), ..) => format!("{digit} is no candidate of {cell}: it sees the {twin}."),
            _ if !grid.has(tried) => format!("{digit} was already ruled out of {cell}."),
            (_, true, true) => {
                format!("{cell} is {digit} in the end, but {name} does not show that yet. Look elsewhere.")
            }
            (_, true, false) => {
                let rivals = grid.places(cell.houses()[2], digit).without(cell);
                let also = if rivals.is_empty() {
                    String::new()
                } else {
                    format!(" Its box can also have {digit} in {}.", words::any_cell(rivals))
                };
                format!("Nothing forces that: {cell} can be {}.{also}", words::digit_list(grid.digits(cell), "or"))
            }
            _ if in_a_use => format!(
                "Close: {tried} is part of the pattern, which keeps its own candidates. Look at what they rule out."
            ),
            (_, false, true) => format!("No sound step can remove {tried}: it is the answer there."),
            (_, false, false) => format!("{tried} is false in the end, but no {name} here reaches it."),
        }
    }
}

impl Screen for Practice {
    fn scene(&self, _: &Desk) -> Scene {
        let grid = &self.exercise.grid;
        let mut board = BoardView { cursor: Some(self.cursor), ..BoardView::of_grid(grid) };
        // With every candidate written in, a single would find itself.
        board.marks = if self.places() { CandidateSet::EMPTY } else { board.marks };
        let task = if self.places() {
            "Find one, move to its cell and type the digit."
        } else {
            "Find one, move to a candidate that it removes, and type that digit."
        };
        let keypad = vec![Block::Gap, Block::keypad(grid.board(), None), Block::Gap];
        let commands = match self.choosing_lens {
            true => vec![
                Command::digits("show that digit"),
                Command::new(Action::Erase, "two-candidate cells"),
                Command::new(Action::Lens, "show all"),
            ],
            false => vec![
                Command::digits(if self.places() { "place" } else { "remove" }),
                Command::new(Action::Hint, "hint"),
                Command::new(Action::Back, "close"),
                Command::new(Action::Lens, "lens"),
                Command::new(Action::New, "another"),
                Command::new(Action::Techniques, "lesson"),
            ],
        };
        Scene {
            board: Some(board.through(self.lens, grid)),
            title: if self.right_so_far > 0 {
                format!("Practice, {} right", self.right_so_far)
            } else {
                "Practice".into()
            },
            subtitle: self.technique.name(),
            blocks: [keypad, vec![Block::text(Ink::Text, task)]].concat(),
            commands,
            ..Scene::default()
        }
    }

    fn input(&mut self, input: Input, desk: &mut Desk) -> Next {
        let action = match input {
            Input::Action(action) => action,
            Input::Cell(cell) => {
                self.cursor = cell;
                return Next::Stay;
            }
            _ => return Next::Stay,
        };
        match (std::mem::take(&mut self.choosing_lens), action) {
            (true, Action::Digit(digit)) => self.lens = Some(Lens::Digit(digit)),
            (true, Action::Erase) => self.lens = Some(Lens::Pairs),
            (true, Action::Lens | Action::Back) => self.lens = None,
            (_, Action::Lens) => self.choosing_lens = true,
            (_, Action::Digit(digit)) => return self.attempt(self.cursor.with(digit), desk),
            (_, Action::Next | Action::Previous) => {
                self.cursor = next_among(self.exercise.grid.empty(), self.cursor, action).unwrap_or(self.cursor)
            }
            (_, Action::Hint) => return Next::open(self.shown("Hint", &self.uses[0]).staged(0)),
            (_, Action::New) => return Next::Close.then(practise(self.technique, self.right_so_far, desk)),
            (_, Action::Techniques) => return Next::open(lesson::lesson(self.technique)),
            (_, Action::Back) if self.lens.is_some() => self.lens = None,
            (_, Action::Back) => return Next::Close,
            (_, action) => self.cursor = moved(self.cursor, action).unwrap_or(self.cursor),
        }
        Next::Stay
    }
}
