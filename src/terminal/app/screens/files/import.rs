//! The editor: a grid to type a position into, or to confirm a picture on, with a live verdict.

use std::sync::Arc;

use super::draft::{Draft, Layer};
use super::findings::{Findings, verdict_in_words};
use super::text_box::TextBox;
use crate::engine::exact::{self, Verdict};
use crate::engine::explain::drawn::{Mark, Picture};
use crate::engine::explain::words;
use crate::engine::grid::{Board, Cell, CellSet, Digit, Position, Puzzle};
use crate::exchange::sighting::Sighting;
use crate::play::Game;
use crate::terminal::app::collection::Entry;
use crate::terminal::app::context::Context;
use crate::terminal::app::cursor::moved;
use crate::terminal::app::job::Job;
use crate::terminal::app::scene::{Block, BoardView, Command, Ink, Input, Scene, Status, Target};
use crate::terminal::app::screen::{Keep, Next, Screen};
use crate::terminal::app::screens::widgets::menu::Menu;
use crate::terminal::keymap::{Action, Key};
use crate::terminal::store::Loaded;

#[derive(Clone)]
enum Source {
    /// It is kept as the draft until it is played.
    Typing,
    /// A game whose givens are being mended. Its time and title are kept.
    Game(Box<Game>),
    Picture(Arc<Sighting>),
}

pub struct Import {
    source: Source,
    draft: Draft,
    earlier: Vec<Draft>,
    verdict: Verdict,
    findings: Job<Findings>,
    /// Whether the last key finished a row, so that an Enter only ends the line.
    row_ended: bool,
    /// Whether the player put the cursor where it is, and typing did not.
    is_aimed: bool,
    shows_spare: bool,
}

fn examine(puzzle: Puzzle, context: &mut Context) -> (Verdict, Job<Findings>) {
    let verdict = exact::judge(&puzzle);
    (verdict, context.effects.work(move |control| Ok(Findings::of(&puzzle, verdict, control))))
}

fn start(position: &Position, source: &Source, context: &mut Context) -> Next {
    let game = match source {
        Source::Game(game) => game.mended(position),
        _ => Game::new(position),
    };
    if matches!(source, Source::Typing) {
        context.keep_draft(Position::BLANK);
    }
    play_or_mend(game, Keep::AtOnce, context)
}

/// Plays the game. Givens with no solution go to the editor instead, which says what is wrong with
/// them.
pub fn play_or_mend(game: Game, keep: Keep, context: &mut Context) -> Next {
    let verdict = game.verdict();
    if !verdict.is_solvable() {
        return Next::Board.then(Next::open(Import::mending(&game, context)));
    }
    let several = (verdict == Verdict::Multiple).then(|| words::SEVERAL_SOLUTIONS.to_string());
    let notice = game.caveat().or(several);
    Next::Start(Box::new(Loaded { id: None, game }), keep).then(Next::report(notice))
}

/// The same, but what was read from a picture always goes to the editor first.
pub fn play_or_confirm(entry: &Entry, keep: Keep, context: &mut Context) -> Next {
    let Some(sighting) = entry.sighting() else { return play_or_mend(entry.game(), keep, context) };
    let position = entry.position();
    let doubtful = sighting.doubtful;
    let mut draft = Draft { position: position.clone(), doubtful, ..Draft::default() };
    let clashing = position.board().conflicts(&position.puzzle.rules) & position.entries.filled();
    let first =
        [doubtful, clashing, position.puzzle.givens.filled()].into_iter().find_map(CellSet::first);
    draft.visit(first.unwrap_or_default());
    Next::Board.then(Next::open(Import::of(Source::Picture(sighting.clone()), draft, context)))
}

impl Import {
    fn of(source: Source, draft: Draft, context: &mut Context) -> Self {
        let (verdict, findings) = examine(draft.position.puzzle.clone(), context);
        let earlier = Vec::new();
        let row_ended = false;
        let is_aimed = false;
        let shows_spare = false;
        Self { source, draft, earlier, verdict, findings, row_ended, is_aimed, shows_spare }
    }

    /// An empty grid, or the one that was left half typed.
    pub fn blank(context: &mut Context) -> Self {
        let position = context.supply.draft.clone();
        let last = position.puzzle.givens.filled().iter().last();
        let cursor = Cell::at(last.map_or(0, |last| (last.index() + 1).min(80)));
        Self::of(Source::Typing, Draft { position, cursor, ..Draft::default() }, context)
    }

    pub fn mending(game: &Game, context: &mut Context) -> Self {
        let draft = Draft { position: game.position(), ..Draft::default() };
        Self::of(Source::Game(Box::new(game.clone())), draft, context)
    }

    fn findings(&self) -> Option<Findings> {
        self.findings.peek().and_then(Result::ok)
    }

    fn is_picture(&self) -> bool {
        matches!(self.source, Source::Picture(_))
    }

    fn change(&mut self, context: &mut Context, edit: impl FnOnce(&mut Draft)) {
        let mut draft = self.draft.clone();
        self.earlier.push(draft.clone());
        edit(&mut draft);
        self.set(draft, context);
    }

    fn set(&mut self, draft: Draft, context: &mut Context) {
        if draft.position.puzzle != self.draft.position.puzzle {
            (self.verdict, self.findings) = examine(draft.position.puzzle.clone(), context);
        }
        self.draft = draft;
        if matches!(self.source, Source::Typing) {
            context.keep_draft(self.draft.position.clone());
        }
    }

    /// Corrects one cell of a picture. Marks come several to a cell, so the cursor waits for them.
    fn correct(&mut self, digit: Option<Digit>, context: &mut Context) {
        self.change(context, |draft| {
            let was_doubtful = draft.doubtful.contains(draft.cursor);
            if was_doubtful {
                draft.write(None);
                draft.doubtful.remove(draft.cursor);
            }
            draft.write(digit);
            if was_doubtful && (draft.layer != Layer::Marks || digit.is_none()) {
                draft.visit_next();
            }
        });
    }

    fn type_on(&mut self, digit: Option<Digit>, context: &mut Context) -> Next {
        if self.is_picture() {
            self.correct(digit, context);
            return Next::Stay;
        }
        let underneath = self.draft.underneath();
        let is_marking = self.draft.layer == Layer::Marks;
        if let Some(there) = underneath.filter(|&there| digit.is_some_and(|own| own != there)) {
            return Next::warn(format!("This cell has {}. Space passes over it.", words::a(there)));
        }
        self.change(context, |draft| {
            // A blank ends a cell's marks.
            if underneath.is_none() && (!is_marking || digit.is_some()) {
                draft.write(digit);
            }
            if !is_marking || digit.is_none() || underneath.is_some() {
                draft.advance();
            }
        });
        self.is_aimed = false;
        self.row_ended = self.draft.cursor.column() == 0 && !is_marking;
        Next::Stay
    }

    fn go_to(&mut self, cell: Cell) {
        self.is_aimed = true;
        if self.is_picture() { self.draft.visit(cell) } else { self.draft.cursor = cell }
    }

    /// A layer is typed from the top, unless the player has picked a cell.
    fn switch_to(&mut self, layer: Layer) {
        self.draft.layer = layer;
        if !self.is_picture() && !self.is_aimed {
            let empty = (CellSet::ALL - self.draft.position.board().filled()).first();
            self.draft.cursor = empty.filter(|_| layer == Layer::Marks).unwrap_or_default();
        }
    }

    fn confirm(&mut self, context: &mut Context) -> Next {
        if !self.draft.doubtful.is_empty() {
            self.change(context, |draft| {
                draft.doubtful.remove(draft.cursor);
                draft.visit_next();
            });
            return Next::Stay;
        }
        let position = self.draft.position.clone();
        let source = self.source.clone();
        if !self.verdict.is_solvable() {
            return Next::warn("These givens have no solution, so they cannot be played yet.");
        }
        if position.puzzle.givens == Board::EMPTY {
            return Next::warn("Type the givens first.");
        }
        if matches!(source, Source::Game(_)) && position == context.game().position() {
            return Next::Board;
        }
        if self.verdict != Verdict::Multiple {
            return start(&position, &source, context);
        }
        let notice =
            "These givens have several solutions. Any valid filling would win.".to_string();
        Next::open(Menu::confirm(notice, "Go on typing", "Play it anyway", move |context| {
            start(&position, &source, context)
        }))
    }

    /// What to do next, where the verdict does not say.
    fn guidance(&self, context: &Context) -> Option<Status> {
        let enter = context.key(Action::Confirm);
        let position = self.draft.position.clone();
        let text = match (self.draft.doubtful.len(), self.draft.layer) {
            _ if self.shows_spare => {
                "Any one highlighted given could go, and the solution would stay the only one."
                    .into()
            }
            (left @ 1.., _) => {
                let text = format!(
                    "{left} marked ? to check: type what is there, or {enter} if it is right."
                );
                return Some(Status::new(Ink::Warning, text));
            }
            _ if self.is_picture() && self.verdict.solution().is_none() => {
                let (ink, text) =
                    verdict_in_words(&position.puzzle.givens, self.verdict, self.findings());
                return Some(Status::new(ink, text));
            }
            _ if self.is_picture()
                && !position.board().conflicts(&position.puzzle.rules).is_empty() =>
            {
                let hint = context.key(Action::Hint);
                format!(
                    "A digit of yours clashes. If the picture has it so, press {enter}, then {hint}."
                )
            }
            _ if self.is_picture() => {
                format!("Compare the board with your picture, and then press {enter}.")
            }
            (_, Layer::Givens) if self.verdict.solution().is_some() => {
                let key = context.key(Action::Lens);
                format!(
                    "A spare given could go, and the solution stay the only one. {key} shows them."
                )
            }
            (_, Layer::Givens) => return None,
            (_, Layer::Entries) => {
                "Type your own digits row by row. Space passes over a cell.".into()
            }
            (_, Layer::Marks) => {
                "Type a cell's marks, and then Space for the next empty cell.".into()
            }
        };
        Some(Status::new(Ink::Dim, text))
    }

    fn commands(&self) -> Vec<Command> {
        let is_checking = !self.draft.doubtful.is_empty();
        let next = if self.is_picture() { "next ?" } else { "text box" };
        let commands = [
            (Action::Confirm, if is_checking { "it is right" } else { "play" }, true),
            (Action::Erase, "blank", true),
            (Action::Layer, "given/yours/mark", true),
            (Action::Next, next, is_checking || !self.is_picture()),
            (Action::Undo, "undo", true),
            (Action::Lens, "spare givens", !self.is_picture()),
            (Action::New, "clear", !self.is_picture()),
            (Action::Back, "close", true),
        ];
        let offered = commands.into_iter().filter(|&(_, _, is_offered)| is_offered);
        offered.map(|(action, label, _)| Command::new(action, label)).collect()
    }
}

impl Screen for Import {
    fn scene(&self, context: &Context) -> Scene {
        let Draft { position, cursor, layer, doubtful } = self.draft.clone();
        let findings = self.findings();
        let (ink, verdict) = verdict_in_words(&position.puzzle.givens, self.verdict, findings);
        let Findings { spare, differing, suspects, .. } = findings.unwrap_or_default();
        let mut count = words::count(position.puzzle.givens.filled().len(), "given");
        if position.entries != Board::EMPTY {
            count += &format!(", {} yours", position.entries.filled().len());
        } else if self.verdict.solution().is_some() && findings.is_some() && !self.is_picture() {
            count += &format!(", {} spare", spare.len());
        }
        let picture = Picture::default().marking(differing.iter(), Mark::Key);
        let picture = picture.highlighting(if self.shows_spare { spare } else { CellSet::EMPTY });
        let options = Layer::ALL.map(|own| (own.name(), Target::Item(own as usize))).to_vec();
        let switch = Block::Switch { options, at: layer as usize, aside: String::new() };
        let verdict = Block::text(ink, verdict);
        let (title, blocks) = match &self.source {
            Source::Picture(seen) => {
                let clip = Block::Clip(seen.clips[cursor.index()].clone());
                // The clip leaves room for few words. The status has the rest.
                let brief = match self.verdict {
                    Verdict::Unique(_) => verdict,
                    Verdict::Multiple => Block::text(ink, "Several solutions."),
                    Verdict::None | Verdict::Duplicate(_) => Block::text(ink, "No solution."),
                };
                ("From the picture", vec![clip, Block::Gap, switch, Block::Gap, brief])
            }
            source => {
                let keypad = Block::keypad(&position.board(), None, &position.puzzle.rules);
                let is_new = matches!(source, Source::Typing);
                let title = if is_new { "Type in a puzzle" } else { "Edit the givens" };
                (title, vec![verdict, Block::Gap, switch, Block::Gap, keypad])
            }
        };
        Scene {
            board: Some(BoardView {
                cursor: Some(cursor),
                wrong: if doubtful.is_empty() { suspects } else { CellSet::EMPTY },
                doubtful,
                picture: Some(picture),
                ..BoardView::of_position(&position)
            }),
            title: title.into(),
            head: vec![Block::text(Ink::Dim, count)],
            status: self.guidance(context),
            blocks,
            commands: self.commands(),
            ..Scene::default()
        }
    }

    /// Backspace and Delete erase as in a line of text, where the other erase keys type a blank.
    fn key(&mut self, key: Key, context: &mut Context) -> Option<Next> {
        if !matches!(key, Key::Backspace | Key::Delete) || self.is_picture() {
            return None;
        }
        self.change(context, |draft| {
            let is_typed =
                draft.cursor.index() == 80 && draft.position.board()[draft.cursor].is_some();
            if key == Key::Backspace && draft.layer != Layer::Marks && !is_typed {
                draft.cursor = Cell::at(draft.cursor.index().saturating_sub(1));
            }
            if draft.underneath().is_none() {
                draft.write(None);
            }
        });
        Some(Next::Stay)
    }

    fn takes_rows(&self) -> bool {
        !self.is_picture()
    }

    fn input(&mut self, input: Input, context: &mut Context) -> Next {
        let row_ended = std::mem::take(&mut self.row_ended);
        match input {
            Input::Action(Action::Confirm) if row_ended => {}
            Input::Action(Action::Digit(digit)) => return self.type_on(Some(digit), context),
            Input::Action(Action::Switch)
                if self.draft.layer == Layer::Entries && !self.is_picture() =>
            {
                self.draft.advance();
                self.row_ended = self.draft.cursor.column() == 0;
            }
            Input::Action(Action::Erase | Action::Switch) => return self.type_on(None, context),
            Input::Action(Action::New) if !self.is_picture() => {
                self.change(context, |draft| *draft = Draft::default())
            }
            Input::Action(Action::Undo) => {
                if let Some(draft) = self.earlier.pop() {
                    self.set(draft, context);
                }
            }
            Input::Action(Action::Layer) => self.switch_to(self.draft.layer.next()),
            Input::Item(index) => self.switch_to(Layer::ALL[index % Layer::ALL.len()]),
            Input::Action(Action::Confirm) => return self.confirm(context),
            Input::Action(Action::Lens) => self.shows_spare = !self.shows_spare,
            Input::Action(Action::Next) if self.is_picture() => self.draft.visit_next(),
            Input::Action(Action::Next) => return Next::open(TextBox::default()),
            Input::Action(Action::Back) if self.is_picture() && !self.earlier.is_empty() => {
                let notice = "Your corrections are not kept until you play.".to_string();
                return Next::open(Menu::confirm(notice, "Go on checking", "Drop them", |_| {
                    Next::Board
                }));
            }
            Input::Action(Action::Back) => return Next::Close,
            Input::Action(action) => {
                if let Some(cell) = moved(self.draft.cursor, action) {
                    self.go_to(cell);
                }
            }
            Input::Cell(cell) => self.go_to(cell),
            Input::Drag(_) => {}
        }
        Next::Stay
    }
}
