use std::fs;
use std::io::ErrorKind;
use std::path::Path;

use jiff::civil::date;
use tempfile::TempDir;

use super::*;
use crate::engine::grid::{Cell, CellSet, Digit, Puzzle};
use crate::engine::technique::Technique;
use crate::play::tests::{Scribble, scribbled};
use crate::play::{Assists, Game};
use crate::terminal::keymap::{Action, Key, Preset};

/// A game of a few moves, which differs for each `number` up to 8.
fn begun(number: usize) -> Game {
    let entry = Scribble::Enter(CellSet::of(Cell::at(1)), Digit::at(number));
    scribbled(
        &[Scribble::FillMarks, Scribble::Wait(7), entry, Scribble::Bookmark],
        Assists::default(),
    )
}

fn store_in(home: &TempDir) -> Store {
    Store::at(home.path().into(), home.path().into())
}

fn home_with(file: &str, content: &str) -> TempDir {
    let home = TempDir::new().unwrap();
    files::write(&home.path().join(file), content.as_bytes()).unwrap();
    home
}

fn text(home: &TempDir, file: &str) -> String {
    fs::read_to_string(home.path().join(file)).unwrap()
}

fn saved(store: &mut Store, id: &str, seed: u64) -> Game {
    store.autosave(id, begun(seed as usize), "2026-12-25");
    store.flush().unwrap();
    begun(seed as usize)
}

#[test]
fn a_second_copy_neither_resumes_nor_overwrites_nor_deletes_an_open_game() {
    let home = TempDir::new().unwrap();
    let mut first = store_in(&home);
    let mut second = store_in(&home);
    let game = saved(&mut first, "one", 1);
    assert!(second.resume().is_none());
    assert_eq!(second.open("one").unwrap().id, None);
    assert!(second.delete("one").is_err());
    saved(&mut second, "one", 2);
    assert_eq!(first.open("one").unwrap().game, game);
    assert_eq!(first.list().len(), 2);
}

#[test]
fn two_copies_both_count() {
    let home = TempDir::new().unwrap();
    std::thread::scope(|scope| {
        for _ in 0..2 {
            scope.spawn(|| {
                let mut store = store_in(&home);
                for _ in 0..15 {
                    store.count(Change::Hinted(Technique::XWing));
                    store.flush().unwrap();
                }
            });
        }
    });
    assert_eq!(store_in(&home).statistics().techniques["x-wing"].hinted, 30);
}

#[test]
fn games_that_could_not_be_written_are_written_once_they_can() {
    let home = home_with("saves", "a file where the folder should be");
    let mut store = store_in(&home);
    for (id, seed) in [("one", 1), ("two", 2)] {
        store.autosave(id, begun(seed as usize), "2026-12-25");
        assert!(store.flush().is_err());
    }
    fs::remove_file(home.path().join("saves")).unwrap();
    store.flush().unwrap();
    assert_eq!(["one", "two"].map(|id| store.open(id).unwrap().game), [begun(1), begun(2)]);
    assert_eq!(store.statistics().games.len(), 2);
}

#[test]
fn damaged_files_are_set_aside_and_never_over_one_another() {
    let home = home_with("statistics.json", "{broken");
    let mut store = store_in(&home);
    for content in ["first", "second"] {
        files::write(&home.path().join("saves/game.json"), content.as_bytes()).unwrap();
        assert!(store.resume().is_none());
    }
    saved(&mut store, "new", 1);
    assert_eq!(
        ["game.json", "2-game.json", "statistics.json"]
            .map(|name| text(&home, &format!("set-aside/{name}"))),
        ["first", "second", "{broken"]
    );
    assert_eq!(
        store.take_notices().iter().filter(|notice| notice.contains("was set aside")).count(),
        3
    );
}

#[test]
fn files_from_a_newer_release_are_left_alone() {
    let newer = [
        ("saves/new.json", r#"{"format":"sudoku-tui","version":2}"#),
        ("statistics.json", r#"{"version":3}"#),
        ("settings.toml", "version = 3\nnovel = 1"),
    ];
    let home = TempDir::new().unwrap();
    for (file, content) in newer.iter() {
        files::write(&home.path().join(file), content.as_bytes()).unwrap();
    }
    let mut store = store_in(&home);
    assert!(store.resume().is_none());
    assert_eq!(store.settings(|_| true), Settings::default());
    assert!(store.change_setting("timer", Some(false.into())).is_err());
    let game = saved(&mut store, "own", 1);
    assert!(store.snapshot("new", &game, true).is_err());
    assert_eq!(newer.map(|(file, _)| text(&home, file)), newer.map(|(_, content)| content));
    assert_eq!(
        store.take_notices().iter().filter(|notice| notice.contains("newer release")).count(),
        3
    );
}

#[test]
fn a_name_may_be_in_any_script_but_cannot_be_a_path() {
    let home = TempDir::new().unwrap();
    let mut store = store_in(&home);
    let game = begun(1);
    for name in ["日曜日", "воскресенье 2", "l'été"] {
        store.snapshot(name, &game, false).unwrap();
        assert_eq!(
            store.snapshot(name, &game, false).unwrap_err().kind(),
            ErrorKind::AlreadyExists
        );
        assert!(store.open(name).is_ok_and(|loaded| loaded.id.is_none() && loaded.game == game));
    }
    for name in [
        "",
        " ",
        "../out",
        "/tmp/out",
        "a\\b",
        ".",
        "..",
        "nul",
        "COM1.x",
        "a\u{1b}b",
        &"x".repeat(300),
    ] {
        assert!(store.snapshot(name, &game, true).is_err(), "{name}");
    }
    assert_eq!(store.list().len(), 3);
    assert!(store.resume().is_none());
}

#[test]
fn a_copy_of_the_folder_carries_everything() {
    fn copy(from: &Path, to: &Path) {
        fs::create_dir_all(to).unwrap();
        for entry in fs::read_dir(from).unwrap().flatten() {
            let target = to.join(entry.file_name());
            if entry.path().is_dir() {
                copy(&entry.path(), &target)
            } else {
                fs::write(target, fs::read(entry.path()).unwrap()).unwrap()
            }
        }
    }
    let home = TempDir::new().unwrap();
    let other = TempDir::new().unwrap();
    let mut store = store_in(&home);
    let game = saved(&mut store, "one", 1);
    copy(home.path(), other.path());
    assert_eq!(store_in(&other).resume().unwrap().game, game);
    assert_eq!(store_in(&other).statistics(), store.statistics());
}

#[test]
fn a_fault_in_the_settings_names_its_line() {
    for (content, notice) in [
        ("version = 1\n\ntimer = maybe", "line 3"),
        ("timer = true\nmistakes = \"never\"", "line 2: unknown variant `never`"),
        ("\ntimre = true", "line 2: unknown field `timre`"),
        ("\n\ntheme = \"plaid\"", "line 3: there is no theme called \"plaid\""),
        ("[keys]\nhint = [\"x\"]\nhnit = [\"y\"]", "line 3: there is no action called \"hnit\""),
        ("[keys]\nhint = [\"Hyper\"]", "line 2: \"Hyper\" is not a key"),
        ("[keys]\nhint = [\"x\"]\nundo = [\"x\"]", "line 3: x is bound to both hint and undo"),
    ] {
        let home = home_with("settings.toml", content);
        let mut store = store_in(&home);
        assert_eq!(store.settings(|name| name == "auto"), Settings::default());
        let notices = store.take_notices().concat();
        assert!(notices.contains(notice), "{notices}");
    }
}

#[test]
fn a_change_keeps_comments_and_sets_a_faulty_file_aside() {
    let home = home_with("settings.toml", "# mine\ntimer = true # for now\n");
    let mut store = store_in(&home);
    store.change_setting("timer", Some(false.into())).unwrap();
    assert_eq!(text(&home, "settings.toml"), "# mine\ntimer = false # for now\nversion = 2\n");
    fs::write(home.path().join("settings.toml"), "timer = ").unwrap();
    store.change_setting("timer", Some(true.into())).unwrap();
    assert_eq!(text(&home, "set-aside/settings.toml"), "timer = ");
    assert_eq!(store.settings(|_| true), Settings::default());
}

#[test]
fn the_statistics_of_version_2_open_whole() {
    let sample = include_str!("../../../tests/data/stored/v2/statistics.json");
    let statistics = store_in(&home_with("statistics.json", sample)).statistics();
    assert_eq!(serde_json::to_string(&statistics).unwrap(), sample.trim());
    assert_eq!(statistics.techniques["x-wing"].drills(), Some((50, 30)));
}

#[test]
fn the_settings_of_version_2_open_whole() {
    let home =
        home_with("settings.toml", include_str!("../../../tests/data/stored/v2/settings.toml"));
    let Settings { marks, motion, .. } = store_in(&home).settings(|_| true);
    assert_eq!((marks, motion), (MarkStyle::Slots, false));
}

#[test]
fn the_samples_of_version_1_open_whole() {
    let home =
        home_with("settings.toml", include_str!("../../../tests/data/stored/v1/settings.toml"));
    let Settings {
        theme,
        ascii,
        strict,
        mistakes,
        auto_marks,
        timer,
        mouse,
        uniqueness,
        preset,
        keys,
        ..
    } = store_in(&home).settings(|_| true);
    assert_eq!((theme.as_str(), mistakes, preset), ("mine", ShowMistakes::AtOnce, Preset::Vim));
    assert_eq!(
        [ascii, strict, auto_marks, timer, mouse, uniqueness],
        [true, true, true, false, false, false]
    );
    assert_eq!(
        (&keys[&Action::Hint][..], keys.len()),
        (&[Key::Function(2), Key::Ctrl('t')][..], 2)
    );

    let draft = include_str!("../../../tests/data/stored/v1/draft.txt");
    assert_eq!(
        store_in(&home_with("draft.txt", draft)).draft().puzzle.givens.to_string(),
        draft.trim()
    );

    let sample = include_str!("../../../tests/data/stored/v1/statistics.json");
    let statistics = store_in(&home_with("statistics.json", sample)).statistics();
    assert_eq!(
        serde_json::to_value(&statistics).unwrap(),
        serde_json::from_str::<serde_json::Value>(sample).unwrap()
    );
    assert_eq!([24, 25, 26].map(|day| statistics.daily_streak(date(2026, 12, day))), [2, 2, 0]);
}

#[test]
fn a_file_that_changed_elsewhere_is_never_replaced() {
    let home = TempDir::new().unwrap();
    let mut here = store_in(&home);
    let mut there = store_in(&home);
    saved(&mut here, "own", 1);
    fs::remove_dir_all(home.path().join("locks")).unwrap();
    there.open("own").unwrap();
    let theirs = saved(&mut there, "own", 2);
    saved(&mut here, "own", 3);
    let ours = saved(&mut here, "own", 4);
    assert_eq!(here.take_notices().len(), 1);
    let names: Vec<String> = here.list().into_iter().map(|listed| listed.name).collect();
    let games: Vec<Game> =
        names.iter().map(|name| store_in(&home).open(name).unwrap().game).collect();
    assert!(games.len() == 2 && games.contains(&ours) && games.contains(&theirs));
}

#[test]
fn the_game_saved_last_resumes_whatever_the_files_own_times() {
    let home = TempDir::new().unwrap();
    for (name, number, time) in [("later", 1, 2000), ("earlier", 2, 1000)] {
        let json = crate::play::save::write(&begun(number), Some(name), time);
        files::write(&home.path().join(format!("saves/{name}.json")), json.as_bytes()).unwrap();
    }
    assert_eq!(store_in(&home).resume().unwrap().id.unwrap(), "later");
}

#[test]
fn a_save_of_over_sixteen_megabytes_opens() {
    let json = crate::play::save::write(&begun(1), Some("long"), 1) + &" ".repeat(17 << 20);
    assert_eq!(store_in(&home_with("saves/long.json", &json)).resume().unwrap().game, begun(1));
}

#[test]
fn what_cannot_be_read_is_named() {
    let home = home_with("saves", "");
    let mut store = store_in(&home);
    assert!(store.list().is_empty() && store.take_notices()[0].contains("saves cannot be read"));
    let home = home_with("statistics.json/inside", "");
    let mut store = store_in(&home);
    for number in [1, 2] {
        drop(saved(&mut store, "own", number));
    }
    let told = "Your game is saved, but statistics.json is not being updated: it is not a file.";
    assert_eq!(store.take_notices(), [told]);
}

#[test]
fn a_draft_that_cannot_be_written_is_handed_over() {
    let home = home_with("draft.txt/inside", "");
    let mut store = store_in(&home);
    let givens = *begun(1).givens();
    store.keep_draft(&crate::engine::grid::Position::start(Puzzle::classic(givens)));
    assert!(store.finish().unwrap_err().ends_with(&format!("sudoku-tui '{givens}'")));
}

#[cfg(unix)]
#[test]
fn a_linked_settings_file_stays_a_link() {
    let home = home_with("dotfiles/sudoku.toml", "timer = true\n");
    let link = home.path().join("settings.toml");
    std::os::unix::fs::symlink("dotfiles/sudoku.toml", &link).unwrap();
    store_in(&home).change_setting("timer", Some(false.into())).unwrap();
    assert!(link.is_symlink() && text(&home, "dotfiles/sudoku.toml").contains("timer = false"));
}

#[test]
fn old_leftovers_are_cleared_but_not_a_lock_that_is_held_or_a_file_being_written() {
    let home = home_with("saves/.writing-new", "");
    let mut holder = store_in(&home);
    saved(&mut holder, "held", 1);
    let names = ["saves/.writing-old", "locks/free.lock", "locks/held.lock", "saves/.writing-new"];
    for name in &names[..3] {
        let file =
            fs::File::options().create(true).append(true).open(home.path().join(name)).unwrap();
        file.set_modified(std::time::UNIX_EPOCH).unwrap();
    }
    store_in(&home).tidy();
    assert_eq!(names.map(|name| home.path().join(name).exists()), [false, false, true, true]);
}

#[test]
fn a_draft_opens_with_its_progress_only_while_its_givens_match() {
    let home = home_with("draft.json", include_str!("../../../tests/data/stored/v2/draft.json"));
    let draft_beside = |givens: &str| {
        std::fs::write(home.path().join("draft.txt"), givens).unwrap();
        store_in(&home).draft()
    };
    let whole = draft_beside(include_str!("../../../tests/data/stored/v2/draft.txt"));
    assert_eq!(
        [whole.puzzle.givens.filled().len(), whole.entries.filled().len(), whole.notes.len()],
        [3, 1, 2]
    );
    assert!(draft_beside(&".".repeat(81)).notes.is_empty());
}
