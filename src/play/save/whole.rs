//! A whole game as one JSON object.

use serde::{Deserialize, Serialize};

use super::cells::SavedCell;
use super::error::{SaveError, VERSION};
use super::names::SavedGesture;
use crate::engine::grid::{Board, Candidate, Cell, Position, Puzzle};
use crate::engine::technique::Level;
use crate::exchange::clean_text;
use crate::play::{About, BoardState, Game, History, Move, Tally};

const FORMAT: &str = "sudoku-tui";

/// The members that come first in a file. A list of games needs no more.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Summary {
    format: String,
    version: u64,
    /// In an autosave, the name of its file. A snapshot has none.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub id: Option<String>,
    #[serde(default)]
    pub finished: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub level: Option<Level>,
    /// Seconds since 1970.
    #[serde(default)]
    pub saved: i64,
    givens: String,
    entries: String,
    #[serde(default)]
    pub seconds: u32,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub title: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub daily: Option<String>,
}

#[derive(Serialize, Deserialize)]
struct Details {
    #[serde(default, skip_serializing_if = "Option::is_none")]
    solved_in: Option<u32>,
    #[serde(default)]
    hints: u32,
    #[serde(default)]
    mistakes: Vec<SavedMistake>,
    #[serde(default)]
    start: Vec<SavedCell>,
    #[serde(default)]
    moves: Vec<SavedMove>,
    #[serde(default)]
    done: usize,
}

#[derive(Serialize)]
struct Whole {
    #[serde(flatten)]
    summary: Summary,
    #[serde(flatten)]
    details: Details,
}

#[derive(Serialize, Deserialize)]
struct SavedMistake {
    at: u32,
    entry: Candidate,
}

#[derive(Serialize, Deserialize)]
struct SavedMove {
    kind: SavedGesture,
    at: u32,
    cells: Vec<SavedCell>,
}

fn board(name: &str, line: &str) -> Result<Board, SaveError> {
    Board::from_line(line)
        .ok_or_else(|| SaveError::Damaged(format!("`{name}` is not 81 digits and dots")))
}

impl Summary {
    /// Reads the summary alone, refusing a newer version before looking at anything else.
    pub fn read(json: &str) -> Result<Self, SaveError> {
        #[derive(Deserialize)]
        struct Stamp {
            format: String,
            version: u64,
        }
        match serde_json::from_str(json)? {
            Stamp { format, .. } if format != FORMAT => {
                Err(SaveError::Damaged(format!("`format` is not \"{FORMAT}\"")))
            }
            Stamp { version: 0, .. } => Err(SaveError::Damaged("there is no version 0".into())),
            Stamp { version, .. } if version > VERSION => Err(SaveError::Newer(version)),
            _ => {
                let summary: Self = serde_json::from_str(json)?;
                let clean = |text: &Option<String>| text.as_deref().map(clean_text);
                Ok(Self { title: clean(&summary.title), daily: clean(&summary.daily), ..summary })
            }
        }
    }

    /// The givens and the entries.
    pub fn position(&self) -> Result<Position, SaveError> {
        Ok(Position {
            entries: board("entries", &self.entries)?,
            ..Position::start(Puzzle::classic(board("givens", &self.givens)?))
        })
    }
}

/// The game as one line of JSON. `saved` is the time of saving, in seconds since 1970.
pub fn write(game: &Game, id: Option<&str>, saved: i64) -> String {
    let (history, About { title, level, daily }) = (&game.history, game.about.clone());
    let summary = Summary {
        format: FORMAT.into(),
        version: VERSION,
        id: id.map(str::to_string),
        finished: game.is_solved(),
        level,
        saved,
        givens: game.givens().to_string(),
        entries: game.position().entries.to_string(),
        seconds: game.tally.seconds,
        title,
        daily,
    };
    let written = Cell::all().filter(|&cell| history.start()[cell] != Default::default());
    let saved_move = |made: &Move| SavedMove {
        kind: made.gesture.into(),
        at: made.seconds,
        cells: made.changes.iter().map(|(cell, [_, after])| SavedCell::new(*cell, after)).collect(),
    };
    let details = Details {
        solved_in: game.tally.solved_in,
        hints: game.tally.hints,
        mistakes: game
            .tally
            .mistakes
            .iter()
            .map(|&(at, entry)| SavedMistake { at, entry })
            .collect(),
        start: written.map(|cell| SavedCell::new(cell, &history.start()[cell])).collect(),
        moves: history.moves().iter().map(saved_move).collect(),
        done: history.done().len(),
    };
    serde_json::to_string(&Whole { summary, details }).expect("a save has only text keys") + "\n"
}

/// Replays every move, and checks that they lead to the position that the save claims.
pub fn read(json: &str) -> Result<(Summary, Game), SaveError> {
    let summary = Summary::read(json)?;
    let claimed = summary.position()?;
    let details = serde_json::from_str::<Details>(json)?;
    let mut state = BoardState::from(&Position::start(Puzzle::classic(claimed.puzzle.givens)));
    details.start.iter().try_for_each(|cell| cell.write_to(&mut state))?;
    let mut history = History::new(state.clone());
    for (number, made) in (1..).zip(&details.moves) {
        made.cells.iter().try_for_each(|cell| cell.write_to(&mut state))?;
        if !history.record(made.kind.into(), &state, made.at) {
            return Err(SaveError::Damaged(format!("move {number} changes nothing")));
        }
    }
    let undone = details.moves.len().checked_sub(details.done);
    for _ in 0..undone
        .ok_or_else(|| SaveError::Damaged("`done` is more than the number of moves".into()))?
    {
        history.undo();
    }
    if history.now().position().entries != claimed.entries {
        return Err(SaveError::Damaged("its moves do not lead to its `entries`".into()));
    }
    let mistakes = details.mistakes.iter().map(|mistake| (mistake.at, mistake.entry)).collect();
    let tally = Tally {
        seconds: summary.seconds,
        solved_in: details.solved_in,
        hints: details.hints,
        mistakes,
    };
    let about =
        About { title: summary.title.clone(), level: summary.level, daily: summary.daily.clone() };
    Ok((summary, Game::resumed(history, tally, about)))
}
