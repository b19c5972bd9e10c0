use proptest::prelude::*;

use super::*;
use crate::engine::generate::Random;
use crate::engine::grid::Cell;
use crate::engine::technique::Level;
use crate::play::tests::{scribbled, scribbles, seeded};
use crate::play::{About, Assists, Colour, Gesture};

const VERSION_1: &str = include_str!("../../../tests/data/stored/v1/save.json");

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_save_loads_to_the_same_game(scribbles in scribbles(), title in "[a-zÜ数独\"\\\\]{1,12}") {
        let mut game = scribbled(&scribbles, Assists::default());
        game.about =
            About { title: Some(title), level: Some(Level::Hard), daily: Some("2026-12-25".into()) };
        prop_assert_eq!(read(&write(&game, Some("id"), 5)).unwrap().1, game);
    }
}

#[test]
fn the_sample_of_version_1_opens_whole() {
    let (summary, game) = read(VERSION_1).unwrap();
    assert_eq!(
        (summary.id.as_deref(), summary.saved),
        (Some("game-2026-12-25-00000001"), 1_798_200_000)
    );
    assert_eq!(
        game.about,
        About {
            title: Some("Daily 2026-12-25".into()),
            level: Some(Level::Easy),
            daily: Some("2026-12-25".into())
        }
    );
    assert_eq!((game.tally.seconds, game.tally.hints, game.tally.mistakes.len()), (75, 2, 1));
    assert_eq!(
        (game.history.moves().len(), game.history.done().len(), game.history.bookmarks().len()),
        (8, 7, 1)
    );
    assert_eq!(game.history.moves()[5].gesture, Gesture::DropBookmark(3));
    let [first, second] = [0, 1].map(|index| game.state()[Cell::at(index)]);
    assert_eq!(
        (first.entry.unwrap().get(), first.cleared_notes.len(), first.cleared_box_marks.len()),
        (4, 1, 1)
    );
    assert_eq!(
        [second.notes, second.struck, second.box_marks].map(|digits| digits.to_string()),
        ["9", "5", "9"]
    );
    assert_eq!((second.colour, second.candidate_colours[8]), (Some(Colour::A), Some(Colour::D)));
    let value = |json: &str| serde_json::from_str::<serde_json::Value>(json).unwrap();
    assert_eq!(value(&write(&game, summary.id.as_deref(), summary.saved)), value(VERSION_1));
}

#[test]
fn a_newer_version_is_refused_whatever_else_it_holds() {
    assert!(matches!(
        read(r#"{"format": "sudoku-tui", "version": 2, "givens": 7}"#),
        Err(SaveError::Newer(2))
    ));
}

#[test]
fn each_kind_of_damage_is_named() {
    for (old, new, cause) in [
        ("\"done\": 7", "\"done\": 9", "`done` is more than"),
        ("\"entries\": \"4", "\"entries\": \"5", "do not lead to"),
        ("\"givens\": \"..", "\"givens\": \"1.", "which is a given"),
        ("\"givens\": \"..", "\"givens\": \"", "not 81 digits"),
        ("\"struck\": \"5\"", "\"struck\": \"x\"", "not digits from 1 to 9"),
        ("\"cell\": [1, 1]", "\"cell\": [1, 10]", "not on the board"),
    ] {
        assert!(VERSION_1.contains(old), "{old}");
        let message = read(&VERSION_1.replace(old, new)).unwrap_err().to_string();
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn a_save_edited_at_random_is_refused_or_playable() {
    let json = VERSION_1;
    let mut random = Random::new(1, 0);
    let mut opened = 0;
    let numbers: Vec<usize> = json
        .match_indices(|character: char| character.is_ascii_digit())
        .map(|(at, _)| at)
        .collect();
    for _ in 0..1500 {
        let mut edited = json.to_string();
        let at = numbers[random.below(numbers.len())];
        edited.replace_range(
            at..=at,
            ["0", "1", "9", "4294967295", "-1", "", "null"][random.below(7)],
        );
        if let Ok((_, mut game)) = read(&edited) {
            game.add_time(5);
            assert_eq!(game.before_first_mistake().puzzle.givens, *game.givens());
            while game.history.undo().is_some() {}
            assert!(game.history.bookmarks().is_empty());
            opened += 1;
        }
    }
    assert!((100..1400).contains(&opened), "{opened}");
}
