//! A run of steps on the board: a hint in its three stages, or an explanation that is only looked
//! at.

use std::rc::Rc;

use crate::engine::explain::words;
use crate::engine::grid::{CandidateSet, Cell, Digit, Grid};
use crate::engine::solve::Path;
use crate::engine::technique::{Family, Step, Technique};
use crate::play::BoardState;
use crate::terminal::app::context::Context;
use crate::terminal::app::cursor::moved;
use crate::terminal::app::scene::{Block, BoardView, Command, Ink, Input, Scene, Status, Text};
use crate::terminal::app::screen::{Next, Route, Run, Screen};
use crate::terminal::app::screens::widgets::caption::caption;
use crate::terminal::app::screens::widgets::post::copy_post;
use crate::terminal::app::screens::widgets::reader::Reader;
use crate::terminal::keymap::Action;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    Where,
    Question,
    Reasoning,
}

/// Whose board the steps are on.
pub enum Ground {
    /// The game's, so that Enter applies them.
    Game,
    /// An earlier board of the game.
    Earlier(BoardState),
    /// Another puzzle's.
    Example,
}

pub struct Steps {
    /// Says why the steps are shown. A hint needs none.
    occasion: Option<String>,
    ground: Ground,
    path: Path,
    index: usize,
    /// The steps before this one are already applied, or already shown by the marks.
    first_open: usize,
    folded: usize,
    stage: Stage,
    first_stage: Stage,
    reader: Reader,
    /// What Enter does where there is nothing to apply.
    onward: Option<(&'static str, Run)>,
}

impl Steps {
    /// `path` has at least one step.
    pub fn new(occasion: impl Into<String>, ground: Ground, path: Path) -> Self {
        let reader = Reader::new(&path.start, &path.steps[0]);
        let stage = Stage::Reasoning;
        Self {
            occasion: Some(occasion.into()),
            ground,
            path,
            index: 0,
            first_open: 0,
            folded: 0,
            stage,
            first_stage: stage,
            reader,
            onward: None,
        }
    }

    /// One step of the game's own position.
    pub fn one(start: Grid, step: Step) -> Self {
        Self { occasion: None, ..Self::new("", Ground::Game, Path { start, steps: vec![step] }) }
    }

    /// Gives each step away a little at a time, starting after the `folded` ones.
    pub fn hint(ground: Ground, path: Path, folded: usize) -> Self {
        let mut steps = Self {
            occasion: None,
            first_stage: Stage::Where,
            first_open: folded,
            folded,
            ..Self::new("", ground, path)
        };
        steps.turn_to(folded);
        steps
    }

    pub fn then(
        self,
        label: &'static str,
        onward: impl Fn(&mut Context) -> Next + 'static,
    ) -> Self {
        Self { onward: Some((label, Rc::new(onward))), ..self }
    }

    fn step(&self) -> &Step {
        &self.path.steps[self.index]
    }

    fn is_on_the_game(&self) -> bool {
        matches!(self.ground, Ground::Game)
    }

    /// The first cell that the step changes.
    fn target(&self) -> Option<Cell> {
        Some(self.step().proof.gives.first()?.candidate()?.cell)
    }

    fn turn_to(&mut self, index: usize) {
        self.index = index;
        self.stage = if index < self.first_open { Stage::Reasoning } else { self.first_stage };
        self.reader = Reader::new(&self.path.after(index), self.step());
    }

    fn apply(&mut self, context: &mut Context) -> Next {
        let after = self.path.after(self.index + 1);
        let proof = &self.step().proof;
        let mut finished = Next::from(context.session().apply_hint(&after));
        let lost: CandidateSet = proof.eliminated().collect();
        let done = match proof.placed().next() {
            Some(placed) => {
                context.current.cursor.go_to(placed.cell);
                format!("put {}", placed.digit)
            }
            None => format!("removed {}", words::count(lost.len(), "mark")),
        };
        if !context.game().is_solved() {
            finished = Next::say(format!("{}: {done}.", self.step().technique.name()));
        }
        self.first_open = self.first_open.max(self.index + 1);
        if self.first_open == self.path.steps.len() {
            return Next::Board.then(finished);
        }
        self.turn_to(self.first_open);
        context.session().show_step(&self.path.after(self.index), self.step().technique);
        finished
    }

    /// The digit that the step is about does what the step says. Any other does nothing.
    fn type_digit(&mut self, digit: Digit, context: &mut Context) -> Next {
        let mut concluded = self.step().proof.gives.iter().filter_map(|fact| fact.candidate());
        if concluded.any(|candidate| candidate.digit == digit) {
            return self.apply(context);
        }
        let close = context.key(Action::Back);
        Next::say(format!("This step is not about {digit}. {close} closes it, to play on."))
    }

    fn board(&self, context: &Context) -> BoardView {
        let grid = self.path.after(self.index);
        let mut state = match &self.ground {
            Ground::Game => context.game().state().clone(),
            Ground::Earlier(state) => state.clone(),
            // With every candidate written in, a single would find itself.
            Ground::Example if self.step().technique.family() == Family::Single => {
                return BoardView { marks: CandidateSet::EMPTY, ..BoardView::of_grid(&grid) };
            }
            Ground::Example => return BoardView::of_grid(&grid),
        };
        // A folded step is shown with the marks that it removes written back in.
        if self.index >= self.first_open {
            state.advance_to(&grid);
        }
        BoardView::of_state(&state)
    }

    fn nudge(&self, context: &Context) -> Scene {
        let drawn = &self.reader.illustration;
        let frame = if self.stage == Stage::Where { &drawn.pointer } else { &drawn.question };
        let mut blocks = vec![Block::Text(caption(Ink::Text, &frame.text, &frame.picture))];
        if self.stage == Stage::Where && self.folded > 0 && self.index == self.folded {
            let steps = words::count(self.folded, "earlier step");
            let key = context.key(Action::Previous);
            let told = format!("Your marks already show {steps}. {key} goes back to see.");
            blocks.extend([Block::Gap, Block::text(Ink::Dim, told)]);
        }
        let board = BoardView {
            picture: Some(frame.picture.clone()),
            cursor: self.is_on_the_game().then_some(context.current.cursor.cell),
            marking: context.current.marking,
            ..self.board(context)
        };
        let more = if self.stage == Stage::Where { "more help" } else { "show why" };
        let commands = vec![Command::new(Action::Hint, more)];
        Scene { board: Some(board), blocks, commands, ..Scene::default() }
    }

    fn reasoning(&self, context: &Context) -> Scene {
        let placed = self.step().proof.placed().next().filter(|_| self.is_on_the_game());
        let own = self.board(context);
        let noted = own.marks;
        let board = self.reader.draw_on(own);
        let is_ahead = (board.marks - noted).cells().meets(noted.cells()) && self.is_on_the_game();
        let difference = is_ahead.then(|| {
            let key = context.key(Action::MarksComplete);
            let text = format!(
                "More fits than you marked. If your marks are complete, close this and press {key}."
            );
            Status { optional: true, ..Status::new(Ink::Dim, text) }
        });
        let mut commands =
            Vec::from_iter(placed.map(|own| Command::new(Action::Digit(own.digit), "place it")));
        commands.extend(self.reader.commands());
        let mut blocks = self.reader.blocks();
        blocks.extend([self.outline(), self.reader.idea()]);
        Scene {
            board: Some(BoardView {
                cursor: self.target().filter(|_| self.is_on_the_game()),
                ..board
            }),
            blocks,
            pinned: match placed {
                Some(own) => {
                    vec![Block::Gap, Block::text(Ink::Good, format!("Type {}.", own.digit))]
                }
                None => self.reader.conclusion(),
            },
            scroll: self.reader.scroll,
            commands,
            status: self.reader.status().or(difference),
            ..Scene::default()
        }
    }

    /// The steps so far, for a panel with room to spare. Those to come would give too much away.
    fn outline(&self) -> Block {
        let row = |(index, step): (usize, &Step)| {
            let ink = if index == self.index { Ink::Text } else { Ink::Dim };
            Block::Text(
                Text::new(ink, step.technique.name()).after(format!("{:2} ", index + 1), Ink::Dim),
            )
        };
        let rows = self.path.steps[..=self.index].iter().enumerate().map(row);
        let heading = [Block::Gap, Block::Gap, Block::text(Ink::Title, "Steps so far")];
        Block::Extra(heading.into_iter().chain(rows).filter(|_| self.index > 0).collect())
    }
}

impl Screen for Steps {
    fn scene(&self, context: &Context) -> Scene {
        let count = self.path.steps.len();
        let is_reasoning = self.stage == Stage::Reasoning;
        let mut scene = if is_reasoning { self.reasoning(context) } else { self.nudge(context) };
        let enter =
            self.is_on_the_game().then_some("apply").or(self.onward.as_ref().map(|own| own.0));
        let place = usize::from(!is_reasoning || self.step().places() && self.is_on_the_game());
        scene
            .commands
            .splice(place..place, enter.map(|label| Command::new(Action::Confirm, label)));
        let lesson =
            (self.stage != Stage::Where).then(|| Command::new(Action::Techniques, "lesson"));
        let turning = (count > 1).then(|| match is_reasoning {
            true => Command::pair(Action::Left, Action::Right, "steps"),
            false => Command::new(Action::Next, "next step"),
        });
        scene.commands.extend(
            turning
                .into_iter()
                .chain(lesson)
                .chain(is_reasoning.then(|| Command::new(Action::Export, "copy")))
                .chain([Command::new(Action::Back, "close")]),
        );
        let name = self.step().technique.name();
        let (title, subtitle) = match self.step().technique {
            _ if self.stage == Stage::Where => ("Hint", None),
            Technique::HiddenSingleBox | Technique::HiddenSingleLine => {
                ("Only one place", Some("Hidden Single"))
            }
            Technique::NakedSingle => ("Only one digit", Some(name)),
            _ => (name, None),
        };
        let head = subtitle.into_iter().chain(self.occasion.as_deref());
        Scene {
            title: title.into(),
            aside: if count > 1 { format!("{} of {count}", self.index + 1) } else { String::new() },
            head: head.map(|line| Block::text(Ink::Dim, line)).collect(),
            ..scene
        }
    }

    fn input(&mut self, input: Input, context: &mut Context) -> Next {
        let on_the_game = self.is_on_the_game();
        let is_reasoning = self.stage == Stage::Reasoning;
        if is_reasoning && self.reader.input(input, context.viewport) {
            return Next::Stay;
        }
        let action = match input {
            Input::Action(action) => action,
            Input::Cell(cell) if on_the_game => {
                context.current.cursor.go_to(cell);
                return if is_reasoning { Next::Board } else { Next::Stay };
            }
            _ => return Next::Stay,
        };
        // With a nudge in view the player looks around, and plays on at the cursor.
        if let Some(cell) =
            moved(context.current.cursor.cell, action).filter(|_| on_the_game && !is_reasoning)
        {
            context.current.cursor.go_to(cell);
            return Next::Stay;
        }
        match action {
            _ if is_reasoning && self.reader.leap(action, context.viewport) => {}
            Action::Hint if self.stage == Stage::Where => self.stage = Stage::Question,
            Action::Hint => self.stage = Stage::Reasoning,
            Action::Confirm if on_the_game => return self.apply(context),
            Action::Confirm => {
                return self.onward.as_ref().map_or(Next::Close, |(_, onward)| onward(context));
            }
            Action::Digit(digit) if on_the_game && is_reasoning => {
                return self.type_digit(digit, context);
            }
            Action::Left | Action::Previous if self.index > 0 => self.turn_to(self.index - 1),
            Action::Right | Action::Next if self.index + 1 < self.path.steps.len() => {
                self.turn_to(self.index + 1)
            }
            Action::Left | Action::Right | Action::Previous | Action::Next => {}
            Action::Techniques => return Next::Go(Route::Lesson(self.step().technique)),
            Action::Export if is_reasoning => {
                return copy_post(&self.path.after(self.index), self.step(), context);
            }
            Action::Back => return Next::Close,
            action if on_the_game => {
                let shown = self.target().filter(|_| is_reasoning);
                if let Some(cell) = shown {
                    context.current.cursor.go_to(cell);
                }
                return Next::Board.then(Next::Act(action));
            }
            _ => {}
        }
        Next::Stay
    }

    fn runs_clock(&self) -> bool {
        self.is_on_the_game()
    }
}
