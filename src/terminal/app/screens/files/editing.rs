//! What the editor and the picture check share: a position that is changed with undo and a live
//! verdict. Every change is saved as a draft, and playing it makes that very file the game's.

use super::findings::{Findings, verdict_in_words};
use super::typed::{Layer, Typed};
use crate::engine::exact::{self, Verdict};
use crate::engine::explain::drawn::{Mark, Picture};
use crate::engine::explain::words;
use crate::engine::grid::{Board, CellSet, Position, Puzzle};
use crate::play::{Draft, Game};
use crate::terminal::app::context::Context;
use crate::terminal::app::job::Job;
use crate::terminal::app::scene::{Block, BoardView, Ink, Target};
use crate::terminal::app::screen::{Keep, Next};
use crate::terminal::app::screens::widgets::menu::Menu;
use crate::terminal::keymap::Action;
use crate::terminal::store::{GameId, Loaded, Store, resume};

pub struct Editing {
    id: GameId,
    /// Whether there is a draft under that id.
    is_kept: bool,
    /// The game as it came, with all that the position does not hold.
    original: Game,
    pub draft: Draft,
    pub typed: Typed,
    earlier: Vec<Typed>,
    pub verdict: Verdict,
    findings: Job<Findings>,
}

fn examine(puzzle: &Puzzle, verdict: Verdict, context: &mut Context) -> Job<Findings> {
    let puzzle = puzzle.clone();
    context.effects.work(move |control| Ok(Findings::of(&puzzle, verdict, control)))
}

impl Editing {
    /// A draft goes on in its own file. A game is left as it is, and its changes get a new one.
    pub fn new(Loaded { id, mut game }: Loaded, context: &mut Context) -> Self {
        let id = if game.draft.is_some() { id } else { None };
        let draft = game.draft.take().unwrap_or(Draft::Mending);
        let mut typed = Typed::new(game.position());
        if let Draft::Picture { doubtful, .. } = draft {
            typed.doubtful = doubtful;
        }
        Self {
            is_kept: id.is_some(),
            id: id.unwrap_or_else(|| context.new_id()),
            verdict: game.verdict(),
            findings: examine(game.puzzle(), game.verdict(), context),
            original: game,
            draft,
            typed,
            earlier: Vec::new(),
        }
    }

    pub fn position(&self) -> &Position {
        &self.typed.position
    }

    pub fn is_kept(&self) -> bool {
        self.is_kept
    }

    pub fn change(&mut self, context: &mut Context, edit: impl FnOnce(&mut Typed)) {
        let mut typed = self.typed.clone();
        edit(&mut typed);
        self.earlier.push(self.typed.clone());
        self.set(typed, context);
    }

    /// False if there is nothing to undo.
    pub fn undo(&mut self, context: &mut Context) -> bool {
        let Some(typed) = self.earlier.pop() else { return false };
        self.set(typed, context);
        true
    }

    fn set(&mut self, typed: Typed, context: &mut Context) {
        let before = std::mem::replace(&mut self.typed, typed);
        if before.position.puzzle != self.position().puzzle {
            self.verdict = exact::judge(&self.position().puzzle);
            self.findings = examine(&self.position().puzzle, self.verdict, context);
        }
        if before.position != *self.position() || before.doubtful != self.typed.doubtful {
            self.keep(context);
        }
    }

    pub fn keep(&mut self, context: &mut Context) {
        if let Draft::Picture { doubtful, .. } = &mut self.draft {
            *doubtful = self.typed.doubtful;
        }
        let mut game = self.original.mended(self.position());
        game.draft = Some(self.draft.clone());
        context.keep_draft(self.id.clone(), game);
        self.is_kept = true;
    }

    /// Goes back to the game in play, and says where the draft is.
    pub fn close(&self, context: &mut Context) -> Next {
        context.let_go_of_the_rest();
        if !self.is_kept {
            return Next::Close;
        }
        let way = match self.draft {
            Draft::Typing => format!("{} to go on with it", context.key(Action::Import)),
            _ => format!("{} to find it", context.key(Action::Load)),
        };
        Next::Close.then(Next::say(format!("That is kept as a draft. Press {way}.")))
    }

    pub fn play(&self, context: &mut Context) -> Next {
        if !self.verdict.is_solvable() {
            return Next::warn("These givens have no solution, so they cannot be played yet.");
        }
        let id = self.id.clone();
        let game = self.original.mended(self.position());
        if game.state() == context.game().state() {
            context.current.autosave.keep_unplayed();
            context.effects.on_disk(move |store| store.autosaves.discard(&id));
            return Next::Board;
        }
        if self.verdict != Verdict::Multiple {
            return start(id, game, context);
        }
        let question = "These givens have several solutions. Any valid filling would win.";
        Next::open(Menu::confirm(question, "Go on typing", "Play it anyway", move |context| {
            start(id.clone(), game.clone(), context)
        }))
    }

    pub fn findings(&self) -> Option<Findings> {
        self.findings.peek().and_then(Result::ok)
    }

    pub fn verdict_in_words(&self) -> (Ink, String) {
        verdict_in_words(&self.position().puzzle.givens, self.verdict, self.findings())
    }

    /// How many givens there are, and how many digits of the player's own.
    pub fn count_in_words(&self) -> String {
        let Position { puzzle, entries, .. } = self.position();
        let givens = words::count(puzzle.givens.filled().len(), "given");
        if *entries == Board::EMPTY {
            return givens;
        }
        format!("{givens}, {} yours", entries.filled().len())
    }

    pub fn layer_switch(&self) -> Block {
        let options = Layer::ALL.map(|own| (own.name(), Target::Item(own as usize))).to_vec();
        Block::Switch { options, at: self.typed.layer as usize, aside: String::new() }
    }

    /// The board with what the findings point at, and with `highlighted` cells.
    pub fn board(&self, highlighted: CellSet) -> BoardView {
        let Typed { cursor, doubtful, .. } = self.typed;
        let Findings { differing, suspects, .. } = self.findings().unwrap_or_default();
        let picture = Picture::default().marking(differing.iter(), Mark::Key);
        BoardView {
            cursor: Some(cursor),
            wrong: if doubtful.is_empty() { suspects } else { CellSet::EMPTY },
            doubtful,
            picture: Some(picture.highlighting(highlighted)),
            ..BoardView::of_position(self.position())
        }
    }
}

/// Plays the draft in its own file, unless the puzzle has a game to go on with.
fn start(id: GameId, game: Game, context: &mut Context) -> Next {
    let find = move |store: &mut Store| {
        let begun = resume::begun(store, &game);
        if begun.is_some() {
            store.autosaves.discard(&id);
        }
        (begun, Loaded { id: Some(id), game })
    };
    Next::with_store(context, find, |(begun, draft), _| match begun {
        Some(begun) => Next::go_on_with(begun),
        None => Next::play(draft, Keep::AtOnce),
    })
}
