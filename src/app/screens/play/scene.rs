//! What the board in play shows: its panel, its status and the keys that apply now.

use super::{Play, Prefix};
use crate::app::desk::Desk;
use crate::app::scene::{Block, BoardView, Command, Ink, Lens, Scene, Status, Target, Text};
use crate::exact::Verdict;
use crate::explain::words;
use crate::game::{MarkKind, Trouble};
use crate::grid::{CellSet, Digit};
use crate::keymap::Action;
use crate::solve::Mistake;
use crate::store::ShowMistakes;
use crate::technique::Level;

impl Play {
    pub(super) fn describe(&self, desk: &Desk) -> Scene {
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
            None => shown.first().map(|&mistake| Status::new(Ink::Error, words::mistake(mistake))),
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
            (Action::Techniques, "learn"),
            (Action::New, "new"),
            (Action::Quit, "quit"),
        ];
        let more = [
            (Action::Replay, "replay"),
            (Action::Check, "check"),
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
            (!self.selection.is_empty()).then(|| format!("{} selected.", words::count(self.selection.len(), "cell"))),
            (desk.game.verdict() == Verdict::Multiple)
                .then(|| "This puzzle has several solutions. Any valid filling wins.".into()),
            desk.game.about.title.clone(),
        ];
        blocks.extend(facts.into_iter().flatten().map(|fact| Block::text(Ink::Dim, fact)));
        let untouched = desk.game.history.moves().is_empty() && board == *desk.game.givens() && !desk.game.is_solved();
        if untouched && matches!(desk.game.about.level, Some(Level::Beginner | Level::Easy)) {
            let rule = "Fill each row, column and box with 1 to 9. Move to a cell and type its digit.";
            blocks.extend([Block::Gap, Block::text(Ink::Dim, rule)]);
        }
        blocks
    }
}
