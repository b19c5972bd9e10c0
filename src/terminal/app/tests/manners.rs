//! The menu, the sweep, the clock, and the end of a game.

use super::*;
use crate::engine::grid::{CLASSIC, CellSet, House};
use crate::play::tests::EASY;

fn pass(player: &mut Player, milliseconds: u64) -> CellSet {
    let elapsed = Duration::from_millis(milliseconds);
    player.send(Event::Tick { elapsed, today: TODAY }).board().glow
}

fn enter_by_hand(player: &mut Player, cells: CellSet) {
    let solution = player.game().solution().unwrap();
    for cell in cells & player.game().grid().empty() {
        player.enter(cell.with(solution[cell].unwrap()));
    }
}

#[test]
fn esc_opens_a_menu_whose_entries_and_keys_both_work() {
    let mut player = Player::new(EASY);
    player.press("Esc").sees("Statistics g").sees("Options o").press("Esc").misses("Options");
    assert!(!player.press("Esc m").misses("Options").game().position().notes.is_empty());
    player.press("Esc Right Enter").sees("Look at").press("Esc Esc").click("Options").sees("Theme");
    assert!(player.press("Esc Esc q").quit);
}

#[test]
fn a_completed_row_is_swept_within_half_a_second_unless_motion_is_off() {
    for motion in [true, false] {
        let mut player = Player::new(EASY);
        player.app.context.preferences.settings.motion = motion;
        enter_by_hand(&mut player, House::row(0).cells(&CLASSIC));
        let lit = (0..12).fold(player.board().glow, |lit, _| lit | pass(&mut player, 35));
        assert_eq!(lit, if motion { House::row(0).cells(&CLASSIC) } else { CellSet::EMPTY });
        assert!(player.app.wake_in().unwrap() > Duration::from_millis(500));
    }
}

#[test]
fn the_clock_stops_while_the_terminal_has_no_focus_and_a_key_starts_it() {
    let mut player = Player::new(EASY);
    player.wait(3).send(Event::Focus(false)).wait(60).sees("paused");
    player.send(Event::Focus(true)).wait(1).sees("00:04");
    player.send(Event::Focus(false)).press("Right").wait(1).sees("00:05");
}

#[test]
fn a_slip_on_the_singles_key_changes_nothing() {
    let mut player = Player::new(EASY);
    player.press("a").sees("ends the game").press("a Enter");
    assert_eq!((player.game().history.moves().len(), player.game().tally.hints), (0, 0));
    player.fill_singles().misses("best").press("g").sees("1 with hints").misses("best");
}

#[test]
fn a_win_is_measured_against_the_best_and_enter_starts_the_next_puzzle() {
    let mut player = Player::new(EASY);
    for (seconds, told) in
        [(90, "first best time"), (60, "A new best, by 00:30"), (70, "best is 01:00")]
    {
        player.press("n Home Enter").wait(seconds);
        enter_by_hand(&mut player, CellSet::ALL);
        player.sees("Solved!").sees(told);
    }
    let level = player.game().about.level;
    let givens = *player.game().givens();
    let next = player.press("Enter").game();
    assert!(next.about.level == level && *next.givens() != givens && !next.is_solved());
}

#[test]
fn the_calendar_ticks_a_solved_daily_and_turns_by_the_month() {
    let mut player = Player::new(EASY);
    player.press("n").click("Daily puzzle");
    enter_by_hand(&mut player, CellSet::ALL);
    player.press("g").sees("24  25✓ 26").sees("Streak: 1 day").press("Left").sees("November 2026");
    player.misses("25✓").press("Right Right").sees("December 2026");
}

#[test]
fn a_coloured_mark_leaves_the_board_with_its_candidate() {
    let first_cell = |player: &Player| {
        player.screen().lines().nth(3).unwrap().chars().skip(4).take(5).collect::<String>()
    };
    for (keys, gone) in [("m z 4", "Space 4"), ("Space 4 z 4", "4"), ("z 4", "Right 4")] {
        let mut player = Player::new(EASY);
        assert!(first_cell(player.press(keys)).contains('⁴'), "{keys}");
        assert!(!first_cell(player.press(gone)).contains('⁴'), "{keys}");
    }
}
