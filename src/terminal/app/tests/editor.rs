use super::*;
use crate::engine::grid::{Cell, Position};

const GIVENS: &str =
    "530070000600195000098000060800060003400803001700020006060000280000419005000080079";

fn fresh() -> Player {
    Player::new(crate::play::tests::HARD)
}

#[test]
fn entries_and_marks_are_typed_row_by_row_and_kept_until_played() {
    let mut player = fresh();
    player.press("i").type_text(GIVENS).sees("A unique solution");
    player.press("m").sees("row by row").type_text("534").press("0 9").sees("This cell has a 7");
    player.press("m").sees("a cell's marks").type_text("26 2468").wait(5);
    let typed = player.draft().unwrap();
    assert_eq!(typed.entries.to_string()[..5], *"..4..");
    assert_eq!([3, 5].map(|at| typed.marks(Cell::at(at)).to_string()), ["26", "2468"]);
    player.press("Esc i Enter");
    assert_eq!(player.game().position(), typed);
    player.wait(5);
    assert_eq!((player.draft(), player.store.saves.list().len()), (None, 1));
}

#[test]
fn a_burst_of_keys_is_a_paste_only_if_it_spells_one() {
    let burst = |player: &mut Player, text: &str| {
        player.send(Event::Burst(text.into()));
    };
    let mut player = fresh();
    burst(&mut player, &GIVENS[..70]);
    player.sees("The paste cannot be read");
    assert_eq!(player.game().position().entries.filled().len(), 0);
    burst(&mut player, "/no/such/shot.png");
    player.sees("no such file");
    // A held key, and typing that a slow link has bunched up.
    player.press("Tab Space");
    burst(&mut player, &"5".repeat(91));
    burst(&mut player, "\t12\t34");
    assert_eq!(player.game().position().notes.len(), 5);
    burst(&mut player, &"12\t34".repeat(20));
    player.misses("paste").press("i");
    burst(&mut player, &GIVENS[..45]);
    player.sees("17 givens").press("Esc");
    let rows: Vec<&str> = (0..9).map(|row| &GIVENS[9 * row..][..9]).collect();
    burst(&mut player, &rows.join("\n"));
    assert_eq!(player.game().givens().to_string(), GIVENS.replace('0', "."));
}

#[cfg(feature = "pictures")]
mod pictures {
    use super::*;
    use crate::exchange::picture::tests::{blotted_png, half_played, png};

    fn drag(player: &mut Player, file: &[u8]) {
        let path = player.home.path().join("my shot.png");
        std::fs::write(&path, file).unwrap();
        player.send(Event::Paste(format!("'{}' ", path.display())));
    }

    #[test]
    fn a_drag_and_enter_bring_in_a_game_with_its_marks() {
        let mut player = fresh();
        let position = half_played(1);
        drag(&mut player, &png(&position));
        player.sees("From the picture").sees("▀▀▀▀").misses("to check");
        assert_ne!(player.game().position(), position);
        assert_eq!(player.press("Enter").game().position(), position);
    }

    #[test]
    fn the_cursor_visits_each_doubt_before_the_game_starts() {
        let mut player = fresh();
        let position = half_played(2);
        let hidden = position.puzzle.givens.placed().nth(5).unwrap();
        drag(&mut player, &blotted_png(&position, hidden.cell));
        assert!(player.sees("to check").board().doubtful.contains(hidden.cell));
        for _ in 0..player.board().doubtful.len() {
            assert!(player.board().doubtful.contains(player.board().cursor.unwrap()));
            if player.board().cursor == Some(hidden.cell) {
                player.type_text(&hidden.digit.to_string());
            } else {
                player.press("Enter");
            }
        }
        player.sees("A unique solution").press("Enter");
        assert_eq!(*player.game().givens(), position.puzzle.givens);
    }

    #[test]
    fn corrections_outlast_another_file_and_a_relaunch_with_their_clips_and_doubts() {
        let mut player = fresh();
        let position = half_played(2);
        let hidden = position.puzzle.givens.placed().nth(5).unwrap();
        let file = blotted_png(&position, hidden.cell);
        drag(&mut player, &file);
        let other = (position.puzzle.givens.filled() - player.board().doubtful).first().unwrap();
        let corrected = player.send(Event::Click(Target::Cell(other))).press("0").board();
        let is_back = |player: &mut Player| {
            let board = player.sees("From the picture").sees("▀▀▀▀").board();
            board.state == corrected.state && board.doubtful == corrected.doubtful
        };
        player.send(Event::Paste(GIVENS.into())).misses("From the picture");
        drag(&mut player, &file);
        assert!(is_back(player.sees("Going on with your corrections")));
        let mut player = player.relaunch(GIVENS);
        assert!(is_back(player.press("l").click("Picture").press("Enter")));
    }

    #[test]
    fn a_picture_that_cannot_be_read_is_named_and_the_game_stays() {
        let mut player = fresh();
        drag(&mut player, &png(&Position::BLANK));
        player.sees("my shot.png, read as a picture: its grid has too few digits");
        assert_eq!(player.game().givens().to_string(), crate::play::tests::HARD);
    }
}

#[test]
fn a_picked_cell_keeps_the_cursor_when_the_kind_of_digit_changes() {
    let mut player = fresh();
    player.press("i 5 3 Down m m 7").wait(5);
    assert_eq!(player.draft().unwrap().marks(Cell::new(1, 2)).to_string(), "7");
}

#[test]
fn space_passes_over_a_digit_of_your_own_and_zero_blanks_it() {
    let mut player = fresh();
    player.press("i 5 m Space 4 6 Left Left Space 0").wait(5);
    assert_eq!(player.draft().unwrap().entries.to_string()[..3], *".4.");
}
