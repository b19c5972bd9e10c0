//! What the board in play shows: its panel, its status and the keys that apply now.

use crate::engine::exact::Verdict;
use crate::engine::explain::words::{self, capital, clock};
use crate::engine::grid::{CellSet, Digit};
use crate::engine::solve::Mistake;
use crate::engine::technique::Level;
use crate::play::{Contradiction, MarkKind};
use crate::terminal::app::context::Context;
use crate::terminal::app::scene::{
    Block, BoardView, Command, Ink, Lens, Part, Scene, Status, Target, Text,
};
use crate::terminal::app::wording;
use crate::terminal::keymap::Action;
use crate::terminal::store::ShowMistakes;

/// A key that waits for a digit.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Prefix {
    Colour,
    Strike,
    WhyNot,
}

pub fn describe(prefix: Option<Prefix>, context: &Context) -> Scene {
    let game = context.game();
    let cursor = context.current.cursor;
    let at_once = context.preferences.settings.mistakes == ShowMistakes::AtOnce;
    let shown = if at_once { game.mistakes() } else { Vec::new() };
    let entries = shown.iter().filter(|mistake| matches!(mistake, Mistake::Entry(_)));
    let wrong: CellSet = entries.map(|mistake| mistake.candidate().cell).collect();
    let mut board = BoardView { wrong, marking: context.current.marking, ..context.board_view() };
    let fault = match Contradiction::on(game.state(), cursor.cell) {
        Some(dead_end @ Contradiction::DeadEnd(cell)) => {
            board.dead_end = Some(cell);
            let told = wording::contradiction(dead_end);
            let key = context.key(Action::Hint);
            Some(format!("{told} Press {key} to find the mistake."))
        }
        Some(conflict) => Some(wording::contradiction(conflict)),
        None => shown.first().copied().map(wording::mistake),
    };
    Scene {
        board: Some(cursor.over(board, &game.grid())),
        head: standing(context),
        blocks: tools(context),
        commands: commands(prefix, context),
        status: fault.map(|fault| Status::new(Ink::Error, fault)).or_else(|| remark(context)),
        ..Scene::default()
    }
}

/// The level and the rating, the time, and how far the game has come.
fn standing(context: &Context) -> Vec<Block> {
    let game = context.game();
    let time = match context.preferences.settings.timer {
        true if context.away && game.tally.solved_in.is_none() => "paused".into(),
        true => clock(game.tally.seconds),
        false => String::new(),
    };
    let level = game.about.level.map_or_else(|| "Sudoku".into(), capital);
    let whole = 81 - game.givens().filled().len();
    let part = game.position().entries.filled().len();
    let progress = match game.is_solved() {
        true => Block::text(Ink::Good, "Solved"),
        false => {
            Block::Bar { label: String::new(), part, whole, note: format!("{part:2}/{whole}") }
        }
    };
    // Beginner puzzles all rate alike, and their longer name needs the room.
    let is_worth_showing = game.about.level != Some(Level::Beginner);
    let rating = context.current.rating().filter(|own| is_worth_showing && !own.is_off_scale());
    let rating = rating.map(|rating| format!(" SE {rating}")).unwrap_or_default();
    let name = level.clone() + &rating;
    let accents = vec![(level.len()..name.len(), Part::Label.into())];
    vec![Block::Text(Text { accents, ..Text::new(Ink::Title, name).aside(time) }), progress]
}

fn tools(context: &Context) -> Vec<Block> {
    let board = context.game().board();
    let cursor = context.current.cursor;
    let mut options =
        ["Pen", "Pencil"].map(|label| (label, Target::Action(Action::Switch))).to_vec();
    let at = match context.current.marking {
        None => 0,
        Some(MarkKind::Pencil) => 1,
        Some(MarkKind::Box) => {
            options[1].0 = "Box marks";
            1
        }
    };
    // The smallest board has no room for all of a cell's marks.
    let notes = context.game().state()[cursor.cell].notes;
    let is_crowded = notes.len() > 3 && board[cursor.cell].is_none() && context.viewport.cuts_marks;
    let aside = if is_crowded { notes.to_string() } else { String::new() };
    let lit = cursor.lens.map_or(board[cursor.cell], Lens::digit);
    let mut blocks = vec![
        Block::Switch { options, at, aside },
        Block::Gap,
        Block::keypad(&board, lit, context.game().rules()),
    ];
    if let Some(title) = &context.game().about.title {
        blocks.extend([Block::Gap, Block::text(Ink::Dim, title)]);
    }
    blocks
}

/// The one thing most worth saying when nothing is wrong.
fn remark(context: &Context) -> Option<Status> {
    let game = context.game();
    let cursor = context.current.cursor;
    let state = game.state()[cursor.cell];
    let grid = game.grid();
    let coloured = |digit: Digit| {
        Some(format!("{digit} is colour {}", state.candidate_colours[digit.index()]?.letter()))
    };
    let coloured: Vec<String> = grid.digits(cursor.cell).iter().filter_map(coloured).collect();
    let is_new =
        game.history.moves().is_empty() && game.board() == *game.givens() && !game.is_solved();
    let is_gentle = matches!(game.about.level, Some(Level::Beginner | Level::Easy));
    let text = match cursor.lens {
        _ if !cursor.selection.is_empty() => {
            format!("{} selected.", words::count(cursor.selection.len(), "cell"))
        }
        Some(lens) => lens.description(),
        None if !coloured.is_empty() => format!("Here {}.", words::list(coloured, "and")),
        None if game.verdict() == Verdict::Multiple => {
            game.caveat().unwrap_or_else(|| words::SEVERAL_SOLUTIONS.into())
        }
        None if is_new && is_gentle && context.is_newcomer => {
            format!(
                "New to Sudoku? Press {} and {} for a two-minute lesson.",
                context.key(Action::Techniques),
                context.key(Action::Confirm)
            )
        }
        None if is_new && is_gentle => {
            "Fill each row, column and box with 1 to 9. Move to a cell and type its digit.".into()
        }
        None => return None,
    };
    Some(Status::new(Ink::Dim, text))
}

fn commands(prefix: Option<Prefix>, context: &Context) -> Vec<Command> {
    let cursor = context.current.cursor;
    if let Some(prompt) = cursor.prompt() {
        return prompt;
    }
    let new = Command::new;
    let cancel = new(Action::Back, "cancel");
    let menu = new(Action::Back, "menu");
    let (mut commands, back) = match (prefix, cursor.lens) {
        (Some(Prefix::Colour), _) => {
            let cell = new(Action::Erase, "the cell");
            let clear = new(Action::Colour, "clear all");
            return vec![
                Command::digits("that mark"),
                cell,
                new(Action::Switch, "paint"),
                clear,
                cancel,
            ];
        }
        (Some(Prefix::Strike), _) => return vec![Command::digits("strike that digit"), cancel],
        (Some(Prefix::WhyNot), _) => {
            return vec![Command::digits("why not that digit here?"), cancel];
        }
        _ if context.game().is_solved() => {
            let results = new(Action::Confirm, "results");
            let replay = new(Action::Replay, "replay");
            return vec![
                new(Action::New, "new game"),
                results,
                replay,
                new(Action::Undo, "undo"),
                menu,
            ];
        }
        _ if cursor.selecting || !cursor.selection.is_empty() => {
            let mut own = vec![Command::digits("mark them all"), new(Action::Colour, "colour")];
            own.extend(cursor.selecting.then(|| new(Action::Confirm, "add or drop")));
            (own, new(Action::Back, "deselect"))
        }
        (_, Some(lens)) => {
            let put =
                lens.digit().map(|digit| Command::new(Action::Confirm, format!("put {digit}")));
            let own =
                put.into_iter().chain([new(Action::Next, "next"), new(Action::Lens, "change")]);
            (own.collect(), new(Action::Back, "lens off"))
        }
        _ => (Vec::new(), menu),
    };
    commands.extend([
        new(Action::Hint, "hint"),
        new(Action::Switch, if context.current.marking.is_some() { "pen" } else { "pencil" }),
        new(Action::Undo, "undo"),
        new(Action::FillMarks, "all marks"),
        new(Action::Techniques, "learn"),
        back,
    ]);
    commands
}
