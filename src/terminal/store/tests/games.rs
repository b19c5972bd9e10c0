//! Autosaves and named copies, with two windows, a sync tool and a clock that jumps.

use super::*;

fn names(saves: &Saves) -> Vec<String> {
    saves.list().into_iter().map(|save| save.name).collect()
}

fn a_second_later(mut game: Game) -> Game {
    game.add_time(1);
    game
}

#[test]
fn a_second_window_neither_resumes_nor_overwrites_nor_deletes_an_open_game() {
    let home = TempDir::new().unwrap();
    let [mut first, mut second] = [&home; 2].map(store_in);
    let game = saved(&mut first, &id("one"), 1);
    assert!(resumed(&mut second).is_none());
    assert_eq!(resume::named(&mut second, "one").unwrap().id, None);
    assert!(matches!(second.delete("one"), Err(StoreError::OpenElsewhere)));
    saved(&mut second, &id("one"), 2);
    assert_eq!(first.autosaves.open("one").unwrap().game, game);
    assert_eq!(first.saves.list().len(), 2);
}

#[test]
fn games_that_could_not_be_written_are_written_once_they_can() {
    let home = home_with("saves", "a file where the folder should be");
    let mut store = store_in(&home);
    for (name, number) in [("one", 1), ("two", 2)] {
        store.keep(&id(name), begun(number), News::Play, TODAY);
        assert!(store.flush().is_err());
    }
    fs::remove_file(home.path().join("saves")).unwrap();
    store.flush().unwrap();
    assert_eq!(["one", "two"].map(|name| store.saves.read(name).unwrap().1), [1, 2].map(begun));
    assert_eq!(store.statistics.read().games.len(), 2);
}

#[test]
fn a_name_may_be_in_any_script_but_cannot_be_a_path() {
    let home = TempDir::new().unwrap();
    let mut store = store_in(&home);
    let game = begun(1);
    for name in ["日曜日", "воскресенье 2", "l'été"] {
        store.save_copy(name, &game, false).unwrap();
        assert!(matches!(store.save_copy(name, &game, false), Err(StoreError::NameTaken)));
        let loaded = resume::named(&mut store, name).unwrap();
        assert!(loaded.id.is_none() && loaded.game == game);
    }
    let long = "x".repeat(300);
    for name in ["", " ", "../out", "/out", "a\\b", ".", "..", "nul", "COM1.x", "a\u{1b}b", &long] {
        assert!(matches!(store.save_copy(name, &game, true), Err(StoreError::Name(_))), "{name}");
    }
    assert_eq!(store.saves.list().len(), 3);
    assert!(resumed(&mut store).is_none());
}

#[test]
fn a_copy_that_is_replaced_joins_the_deleted_games() {
    let home = TempDir::new().unwrap();
    let store = store_in(&home);
    for number in [1, 2] {
        store.save_copy("sunday", &begun(number), true).unwrap();
    }
    let kept = [&store.deleted, &store.saves].map(|saves| saves.read("sunday").unwrap().1);
    assert_eq!(kept, [1, 2].map(begun));
}

#[test]
fn a_copy_of_a_game_that_has_not_moved_since_is_that_game() {
    let home = TempDir::new().unwrap();
    let mut store = store_in(&home);
    let game = saved(&mut store, &id("own"), 1);
    store.save_copy("sunday", &game, false).unwrap();
    let own = resume::named(&mut store, "sunday").unwrap().id.unwrap();
    assert_eq!(own.name, "own");
    saved(&mut store, &own, 2);
    let copy = resume::named(&mut store, "sunday").unwrap();
    assert_eq!((copy.id, copy.game), (None, game));
}

#[test]
fn the_saves_and_the_statistics_carry_everything_to_another_machine() {
    let home = TempDir::new().unwrap();
    let mut store = store_in(&home);
    let game = saved(&mut store, &id("one"), 1);
    let other = home_with("saves/one.json", &text(&home, "saves/one.json"));
    put(&other, "statistics.json", &text(&home, "statistics.json"));
    assert_eq!(resumed(&mut store_in(&other)).unwrap().game, game);
    assert_eq!(store_in(&other).statistics.read(), store.statistics.read());
}

#[test]
fn a_file_that_changed_elsewhere_is_never_replaced_and_only_a_move_makes_a_copy() {
    let home = TempDir::new().unwrap();
    let mut store = store_in(&home);
    let stale = saved(&mut store, &id("own"), 1);
    let synced = save::write(&begun(2), Some("own"), 5);
    put(&home, "saves/own.json", &synced);
    store.keep(&id("own"), a_second_later(stale), News::Clock, TODAY);
    store.finish().unwrap();
    assert_eq!(names(&store.saves), ["own"]);
    saved(&mut store, &id("own"), 3);
    let ours = saved(&mut store, &id("own"), 4);
    assert_eq!(notices_with(&store, "changed elsewhere"), 1);
    assert_eq!(text(&home, "saves/own.json"), synced);
    let names = names(&store.saves);
    assert_eq!((names.len(), store.saves.read(&names[0]).unwrap().1), (2, ours));
}

#[test]
fn a_game_that_is_opened_again_is_not_overwritten_by_its_earlier_opening() {
    let home = TempDir::new().unwrap();
    let mut store = store_in(&home);
    let stale = saved(&mut store, &id("own"), 1);
    put(&home, "saves/own.json", &save::write(&begun(2), Some("own"), 5));
    store.autosaves.open("own").unwrap();
    store.keep(&id("own"), a_second_later(stale), News::Clock, TODAY);
    store.flush().unwrap();
    assert_eq!(store.saves.read("own").unwrap().1, begun(2));
}

#[test]
fn the_clock_of_an_idle_window_does_not_put_its_game_first() {
    let home = TempDir::new().unwrap();
    let mut store = store_in(&home);
    let idle = saved(&mut store, &id("idle"), 1);
    let played = store.saves.list()[0].played();
    store.keep(&id("idle"), a_second_later(idle), News::Clock, TODAY);
    put(&home, "saves/busy.json", &save::write(&begun(2), Some("busy"), played + 1));
    store.flush().unwrap();
    assert_eq!(names(&store.saves), ["busy", "idle"]);
    assert_eq!(store.saves.read("idle").unwrap().1.tally.seconds, 8);
}

#[test]
fn the_game_played_last_resumes_whatever_the_files_own_times_and_the_clock() {
    let home = TempDir::new().unwrap();
    let tomorrow = jiff::Timestamp::now().as_second() + 86_400;
    for (name, time) in [("later", tomorrow), ("earlier", 1000)] {
        put(&home, &format!("saves/{name}.json"), &save::write(&begun(1), Some(name), time));
    }
    assert_eq!(resumed(&mut store_in(&home)).unwrap().id.unwrap().name, "later");
    let [mut first, mut second] = [&home; 2].map(store_in);
    for number in [2, 3, 4] {
        saved(&mut first, &id("first"), number);
    }
    saved(&mut second, &id("second"), 5);
    assert_eq!(names(&first.saves), ["second", "first", "later", "earlier"]);
}

#[test]
fn a_save_is_listed_however_another_program_has_rewritten_it() {
    let json = save::write(&begun(1), Some("own"), 5);
    let sorted = format!("{:#}", serde_json::from_str::<serde_json::Value>(&json).unwrap());
    let padded = json.clone() + &" ".repeat(17 << 20);
    for content in [sorted, format!("\u{feff}{json}"), padded] {
        let home = home_with("saves/own.json", &content);
        let mut store = store_in(&home);
        assert_eq!(store.saves.list()[0].played(), 5);
        assert_eq!(resumed(&mut store).unwrap().game, begun(1));
    }
}
