//! The store, on folders of its own.

mod drafts;
mod games;
mod records;
mod settings;

use std::fs;

use jiff::civil::date;
use tempfile::TempDir;

use super::*;
use crate::engine::grid::{Cell, CellSet, Digit};
use crate::play::tests::{Scribble, scribbled};
use crate::play::{Assists, save};

const TODAY: Date = date(2026, 12, 25);

/// A game of a few moves, which differs for each `number` up to 8.
fn begun(number: usize) -> Game {
    let entry = Scribble::Enter(CellSet::of(Cell::at(1)), Digit::at(number));
    let scribbles = [Scribble::FillMarks, Scribble::Wait(7), entry, Scribble::Bookmark];
    scribbled(&scribbles, Assists::default())
}

fn id(name: &str) -> GameId {
    GameId { name: name.into(), opening: 0 }
}

fn store_in(home: &TempDir) -> Store {
    Store::at(home.path().into(), home.path().into())
}

fn put(home: &TempDir, file: &str, content: &str) {
    files::write(&home.path().join(file), content.as_bytes()).unwrap();
}

fn home_with(file: &str, content: &str) -> TempDir {
    let home = TempDir::new().unwrap();
    put(&home, file, content);
    home
}

fn text(home: &TempDir, file: &str) -> String {
    fs::read_to_string(home.path().join(file)).unwrap()
}

/// A file as a release stored it.
fn sample(name: &str) -> String {
    fs::read_to_string(format!("{}/tests/data/stored/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

fn saved(store: &mut Store, id: &GameId, number: usize) -> Game {
    store.keep(id, begun(number), News::Play, TODAY);
    store.flush().unwrap();
    begun(number)
}

fn resumed(store: &mut Store) -> Option<Loaded> {
    let all = resume::list(store);
    resume::last_game(store, &all)
}

fn notices_with(store: &Store, words: &str) -> usize {
    store.take_notices().iter().filter(|notice| notice.contains(words)).count()
}

#[test]
fn damaged_files_are_set_aside_and_never_over_one_another() {
    let home = home_with("statistics.json", "{broken");
    let mut store = store_in(&home);
    let whole = save::write(&begun(1), Some("game"), 1);
    let cut_short = &whole[..whole.len() - 9];
    for content in ["first", cut_short] {
        put(&home, "saves/game.json", content);
        assert!(resumed(&mut store).is_none());
    }
    saved(&mut store, &id("new"), 1);
    let kept = ["game.json", "2-game.json", "statistics.json"]
        .map(|name| text(&home, &format!("set-aside/{name}")));
    assert_eq!(kept, ["first", cut_short, "{broken"]);
    assert_eq!(notices_with(&store, "was set aside"), 3);
}

#[test]
fn files_from_a_newer_release_are_left_alone() {
    let newer = [
        ("saves/new.json", r#"{"format":"sudoku-tui","version":99}"#),
        ("draft.json", r#"{"format":"sudoku-tui","version":99}"#),
        ("statistics.json", r#"{"version":99}"#),
        ("settings.toml", "novel = 1\ntimer = false\nversion = 99"),
    ];
    let home = TempDir::new().unwrap();
    for (file, content) in newer {
        put(&home, file, content);
    }
    let mut store = store_in(&home);
    store.tidy();
    assert!(resumed(&mut store).is_none());
    assert_eq!(store.settings.read(&["auto".into()]), Settings::default());
    assert!(store.settings.change(vec![("timer".into(), Some(false.into()))]).is_err());
    let game = saved(&mut store, &id("own"), 1);
    assert!(store.save_copy("new", &game, true).is_err());
    assert_eq!(newer.map(|(file, _)| text(&home, file)), newer.map(|(_, content)| content));
    assert_eq!(notices_with(&store, "newer release"), 3);
}

#[test]
fn what_cannot_be_read_is_named() {
    let home = home_with("saves", "");
    let store = store_in(&home);
    assert!(store.saves.list().is_empty());
    assert_eq!(notices_with(&store, "saves cannot be read"), 1);
}

#[test]
fn old_leftovers_are_cleared_but_not_a_lock_that_is_held_or_a_file_being_written() {
    let home = home_with("saves/.writing-new", "");
    let mut holder = store_in(&home);
    saved(&mut holder, &id("held"), 1);
    let names = ["saves/.writing-old", "locks/free.lock", "locks/held.lock", "saves/.writing-new"];
    for name in &names[..3] {
        let file = fs::File::options().create(true).append(true).open(home.path().join(name));
        file.unwrap().set_modified(std::time::UNIX_EPOCH).unwrap();
    }
    store_in(&home).tidy();
    assert_eq!(names.map(|name| home.path().join(name).exists()), [false, false, true, true]);
}
