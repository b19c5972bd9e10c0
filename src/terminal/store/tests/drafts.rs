//! The drafts of earlier releases, and what is handed over when nothing can be saved.

use super::*;
use crate::engine::generate::Random;
use crate::engine::grid::Position;
use crate::exchange;
use crate::play::save::Opened;
use crate::play::{Draft, MarkKind};

/// What the editor opens on, after a launch.
fn typing(home: &TempDir) -> Option<Position> {
    let mut store = store_in(home);
    store.tidy();
    assert!(["draft.txt", "draft.json"].iter().all(|old| !home.path().join(old).exists()));
    resume::typing(&mut store).map(|draft| draft.game.position())
}

#[test]
fn a_draft_of_givens_alone_opens() {
    let line = sample("v1/draft.txt");
    let home = home_with("draft.txt", &line);
    assert_eq!(typing(&home).unwrap().puzzle.givens.to_string(), line.trim());
    assert_eq!(typing(&home_with("draft.txt", &".".repeat(81))), None);
}

#[test]
fn a_draft_in_two_files_opens_whole_and_once() {
    let home = home_with("draft.json", &sample("v2/draft.json"));
    put(&home, "draft.txt", &sample("v2/draft.txt"));
    let Position { puzzle, entries, notes, .. } = typing(&home).unwrap();
    assert_eq!([puzzle.givens.filled().len(), entries.filled().len(), notes.len()], [3, 1, 2]);
    assert_eq!(store_in(&home).saves.list().len(), 1);
}

#[test]
fn progress_that_belongs_to_other_givens_is_a_draft_of_its_own() {
    let home = home_with("draft.json", &sample("v2/draft.json"));
    put(&home, "draft.txt", &format!("9{}", ".".repeat(80)));
    assert!(!typing(&home).unwrap().has_progress());
    assert_eq!(store_in(&home).saves.list().len(), 2);
}

/// The games that the commands would open.
fn handed_over(unsaved: &Unsaved) -> Vec<Game> {
    let open = |command: &str| {
        let code = command.strip_prefix("sudoku-tui ").unwrap();
        assert!(code.len() <= 4000 && !code.contains([' ', '\'', '"', '%', '$', '+', '/']));
        let item = exchange::read(code.as_bytes()).next().unwrap().unwrap();
        Opened::new(item).unwrap().into_game()
    };
    unsaved.to_string().lines().skip(1).map(open).collect()
}

#[test]
fn a_game_and_a_draft_that_cannot_be_written_are_handed_over_whole() {
    let home = home_with("saves", "a file where the folder should be");
    let mut store = store_in(&home);
    let mut draft = begun(2);
    draft.draft = Some(Draft::Typing);
    store.keep(&id("a"), begun(1), News::Play, TODAY);
    store.autosaves.keep(&id("b"), draft.clone(), News::Play);
    assert_eq!(handed_over(&store.finish().unwrap_err()), [begun(1), draft]);
}

#[test]
fn a_long_game_is_handed_over_without_its_undo() {
    let mut random = Random::new(1, 0);
    let mark = |_| {
        let cells = CellSet::of(Cell::at(random.below(81)));
        Scribble::Mark(cells, Digit::at(random.below(9)), MarkKind::Box)
    };
    let game = scribbled(&Vec::from_iter((0..1500).map(mark)), Assists::default());
    let unsaved = Unsaved { cause: StoreError::NoAnswer, games: vec![game.clone()] };
    let [back] = &handed_over(&unsaved)[..] else { panic!("there is one game") };
    assert_eq!((back.state(), back.history.moves().len()), (game.state(), 1));
    assert!(!back.has_head_start());
}
