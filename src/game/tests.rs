use super::*;
use crate::budget::Budget;
use crate::generate::Random;
use crate::grid::{Cell, CellSet, Digit};
use crate::solve::{self, Solver};

/// Its first row is `..7.2.38.`.
pub const EASY: &str = "..7.2.38....9...47.....6.92..5.38....1.....3....64.8..78.4.....96...7....42.6.1..";
pub const HARD: &str = "1...5...84....1.3..692...4....3....1..1...7..8....9....3...586..8.6....26...8...9";

pub fn game(givens: &str) -> Game {
    Game::new(&Position::new(Board::from_line(givens).unwrap()))
}

fn edit(game: &mut Game, gesture: Gesture, change: impl FnOnce(&mut Sheet) -> Result<(), Refusal>) {
    let mut sheet = game.sheet().clone();
    if change(&mut sheet).is_ok() {
        game.play(gesture, &sheet);
    }
}

fn enter(game: &mut Game, candidate: Candidate) {
    edit(game, Gesture::Enter, |sheet| sheet.enter(CellSet::of(candidate.cell), candidate.digit, false));
}

fn mark(game: &mut Game, candidate: Candidate) {
    edit(game, Gesture::Mark, |sheet| {
        sheet.toggle_mark(CellSet::of(candidate.cell), candidate.digit, MarkKind::Pencil)
    });
}

fn fill(game: &mut Game) {
    edit(game, Gesture::FillMarks, |sheet| {
        sheet.fill_marks();
        Ok(())
    });
}

/// The right digit of the first empty cell that has a choice, and a wrong one that breaks no rule.
pub fn right_and_wrong(game: &Game) -> (Candidate, Candidate) {
    let (grid, solution) = (game.grid(), game.solution().unwrap());
    let cell = grid.empty().iter().find(|&cell| grid.digits(cell).len() > 1).unwrap();
    let right = solution[cell].unwrap();
    (cell.with(right), cell.with(grid.digits(cell).without(right).first().unwrap()))
}

/// A game after `count` random gestures of every kind, undo and redo among them.
pub fn scribbled(seed: u64, count: usize) -> Game {
    let (mut game, mut random) = (game(HARD), Random::new(seed, 0));
    for _ in 0..count {
        let cells: CellSet = (0..=random.below(2)).map(|_| Cell::at(random.below(27))).collect();
        let digit = Digit::at(random.below(9));
        game.add_time(random.below(5) as u32);
        match random.below(12) {
            0..3 => edit(&mut game, Gesture::Enter, |sheet| sheet.enter(cells, digit, false)),
            3..5 => edit(&mut game, Gesture::Mark, |sheet| sheet.toggle_mark(cells, digit, MarkKind::Pencil)),
            5 => edit(&mut game, Gesture::Mark, |sheet| sheet.toggle_mark(cells, digit, MarkKind::Box)),
            6 => edit(&mut game, Gesture::Erase, |sheet| sheet.erase(cells)),
            7 => fill(&mut game),
            8 => edit(&mut game, Gesture::Colour, |sheet| {
                sheet.cycle_colour(cells, Some(digit).filter(|digit| digit.get() > 3));
                Ok(())
            }),
            9 => edit(&mut game, Gesture::SetBookmark, |_| Ok(())),
            10 => drop(game.history.undo()),
            _ => drop(game.history.redo()),
        }
    }
    game
}

fn advice(game: &Game) -> Advice {
    game.advice(&Solver::new(game.knowledge(), &Budget::default())).unwrap()
}

#[test]
fn undo_and_redo_are_inverse() {
    for seed in 0..30 {
        let mut game = scribbled(seed, 60);
        let (end, sheets): (_, Vec<Sheet>) = (game.clone(), game.history.sheets().collect());
        for expected in sheets.iter().rev().skip(1) {
            game.history.undo().unwrap();
            assert_eq!(game.sheet(), expected);
        }
        assert!(game.history.undo().is_none());
        sheets[1..].iter().for_each(|_| assert!(game.history.redo().is_some()));
        assert_eq!(game, end);
    }
}

#[test]
fn erasing_a_digit_brings_back_the_marks_that_it_cleared() {
    let mut game = game(HARD);
    fill(&mut game);
    let (before, (right, _)) = (game.position(), right_and_wrong(&game));
    enter(&mut game, right);
    assert!(!game.position().notes[right.digit].meets(right.cell.peers()));
    edit(&mut game, Gesture::Erase, |sheet| sheet.erase(CellSet::of(right.cell)));
    assert_eq!(game.position(), before);
}

#[test]
fn a_cleared_mark_stays_away_while_another_digit_rules_it_out() {
    let (mut game, five) = (game(&".".repeat(81)), Digit::at(4));
    let [marked, first, second] = [Cell::new(0, 0), Cell::new(0, 5), Cell::new(5, 0)];
    mark(&mut game, marked.with(five));
    enter(&mut game, first.with(five));
    enter(&mut game, second.with(five));
    edit(&mut game, Gesture::Erase, |sheet| sheet.erase(CellSet::of(first)));
    assert!(game.sheet()[marked].notes.is_empty());
    edit(&mut game, Gesture::Erase, |sheet| sheet.erase(CellSet::of(second)));
    assert!(game.sheet()[marked].notes.contains(five));
}

#[test]
fn removing_a_mark_is_a_strike_only_from_complete_marks() {
    let mut game = game(HARD);
    let (_, wrong) = right_and_wrong(&game);
    mark(&mut game, wrong);
    mark(&mut game, wrong);
    assert!(game.position().struck.is_empty());
    fill(&mut game);
    mark(&mut game, wrong);
    fill(&mut game);
    assert!(game.position().struck.contains(wrong) && !game.position().notes.contains(wrong));
    mark(&mut game, wrong);
    assert!(game.position().struck.is_empty());
}

#[test]
fn givens_are_locked_and_strictness_refuses_a_conflict() {
    let (mut sheet, seven) = (game(EASY).sheet().clone(), Digit::at(6));
    assert_eq!(sheet.enter(CellSet::of(Cell::at(2)), seven, false), Err(Refusal::Given(Cell::at(2))));
    let refusal = sheet.enter(CellSet::of(Cell::at(0)), seven, true).unwrap_err();
    assert_eq!(refusal.to_string(), "Refused, a conflict: 7 would be twice in row 1, at r1c1 and r1c3.");
    assert_eq!(&sheet, game(EASY).sheet());
}

#[test]
fn a_mistake_is_the_hint_and_undo_does_not_uncount_it() {
    let mut game = game(EASY);
    let (right, wrong) = right_and_wrong(&game);
    fill(&mut game);
    let sound = game.sheet().clone();
    mark(&mut game, right);
    assert_eq!(advice(&game), Advice::Astray(vec![Mistake::Struck(right)]));
    enter(&mut game, wrong);
    assert_eq!(advice(&game), Advice::Astray(vec![Mistake::Entry(wrong)]));
    assert_eq!(game.before_first_mistake(), sound);
    game.history.undo();
    assert_eq!(game.tally.mistakes, [(0, wrong)]);
}

#[test]
fn applied_hints_never_repeat_and_end_the_game_with_or_without_marks() {
    for with_marks in [false, true] {
        let (mut game, mut seen) = (game(HARD), Vec::new());
        if with_marks {
            fill(&mut game);
        }
        while let Advice::Run { path, folded } = advice(&game) {
            assert!(path.steps.last().unwrap().places());
            assert!(!seen.contains(&path.steps[folded].proof.gives));
            seen.push(path.steps[folded].proof.gives.clone());
            edit(&mut game, Gesture::Hint, |sheet| {
                sheet.advance_to(&path.after(folded + 1));
                Ok(())
            });
        }
        assert_eq!((Some(game.board()), game.tally.solved_in), (game.solution(), Some(0)));
    }
}

#[test]
fn a_step_that_the_marks_already_show_is_folded() {
    let mut game = game(HARD);
    edit(&mut game, Gesture::FillSingles, |sheet| {
        let mut grid = sheet.position().grid();
        solve::fill_singles(&mut grid);
        sheet.advance_to(&grid);
        Ok(())
    });
    let Advice::Run { path, folded: 0 } = advice(&game) else { panic!("nothing is marked yet") };
    let solution = game.solution().unwrap();
    let cells: CellSet = path.steps[0].proof.eliminated().map(|lost| lost.cell).collect();
    cells.iter().for_each(|cell| mark(&mut game, cell.with(solution[cell].unwrap())));
    assert!(matches!(advice(&game), Advice::Run { folded: 1.., .. }));
}

#[test]
fn a_review_finds_the_stall_the_mistake_and_the_leap() {
    let mut game = game(HARD);
    let (budget, solution) = (Budget::default(), game.solution().unwrap());
    let solver = Solver::new(game.knowledge(), &budget);
    let path = solver.path(&game.grid()).unwrap();
    let order: Vec<Candidate> = path.steps.iter().flat_map(|step| step.proof.placed()).collect();
    let ((_, wrong), leap) = (right_and_wrong(&game), order[order.len() - 1]);
    enter(&mut game, wrong);
    game.history.undo();
    for (index, &placed) in std::iter::once(&leap).chain(&order).enumerate() {
        game.add_time(if index == 3 { 200 } else { 5 });
        enter(&mut game, placed);
    }
    assert_eq!(game.board(), solution);
    let review = review(&game, &solver).unwrap();
    let findings: Vec<&Finding> = review.moments.iter().map(|moment| &moment.finding).collect();
    assert_eq!(findings[..3], [&Finding::Mistake(wrong), &Finding::Leap(leap), &Finding::Stall(200)]);
    assert_eq!(review.entries.len(), order.len());
    assert!(review.moments[2].way_on.is_some() && review.to_practise.is_some());
}

#[test]
fn marks_filled_around_a_wrong_digit_are_complete_once_it_is_erased() {
    let mut game = game(EASY);
    let (_, wrong) = right_and_wrong(&game);
    enter(&mut game, wrong);
    fill(&mut game);
    edit(&mut game, Gesture::Erase, |sheet| sheet.erase(CellSet::of(wrong.cell)));
    assert_eq!(game.position().notes, *game.grid().live());
}

#[test]
fn a_bookmark_leaves_redo_whole() {
    let mut game = game(EASY);
    fill(&mut game);
    edit(&mut game, Gesture::SetBookmark, |_| Ok(()));
    edit(&mut game, Gesture::DropBookmark(1), |_| Ok(()));
    let end = game.sheet().clone();
    while game.history.undo().is_some() {}
    edit(&mut game, Gesture::SetBookmark, |_| Ok(()));
    while game.history.redo().is_some() {}
    let kept: Vec<usize> = game.history.bookmarks().iter().map(|bookmark| bookmark.set_by).collect();
    assert_eq!((game.sheet(), kept), (&end, vec![0]));
}

#[test]
fn hints_count_once_for_a_position_and_survive_a_restart_or_mended_givens() {
    let mut game = game(EASY);
    assert_eq!([game.count_hint(), game.count_hint()], [true, false]);
    assert_eq!([game.restarted(), game.with_givens(game.solution().unwrap())].map(|next| next.tally.hints), [1, 1]);
}
