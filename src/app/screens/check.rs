//! Says whether the game is still right; then, if wanted, where it is not; and offers a rewind.

use super::menu::{Backdrop, Item, Menu};
use crate::app::desk::Desk;
use crate::app::scene::BoardView;
use crate::app::screen::Next;
use crate::explain::{Mark, Picture, words};
use crate::game::Gesture;
use crate::grid::CellSet;
use crate::keymap::Action;
use crate::solve::Mistake;

/// More than this many are summed up, to leave the choices in view.
const MISTAKES_NAMED: usize = 3;

pub fn check(desk: &mut Desk) -> Next {
    if desk.game.is_on_track() {
        return desk.say(if desk.game.is_solved() { "Everything is right." } else { "Everything is right so far." });
    }
    let mistakes = desk.game.mistakes();
    let mut items = vec![Item::new("Let me find it", |_| Next::Close), rewind()];
    if !mistakes.is_empty() {
        items.insert(1, Item::new("Show me where", move |desk| Next::Close.then(show_mistakes(&mistakes, desk))));
    }
    Next::open(Menu::new("Check", Backdrop::Game, items).saying("Something on the board is wrong."))
}

fn rewind() -> Item {
    let item = Item::new("Rewind to before it", |desk| {
        desk.say(format!("Rewound to before the first mistake. {} undoes this.", desk.keymap.name(Action::Undo)));
        desk.go_back_to(desk.game.before_first_mistake())
    });
    item.note("Goes back to the last position that was right.")
}

/// With no `mistakes` to name, the puzzle has several solutions and the board fits none of them.
pub fn show_mistakes(mistakes: &[Mistake], desk: &mut Desk) -> Next {
    desk.count_hint(None);
    let mut board = desk.board_view();
    let mut picture = Picture::default();
    for &mistake in mistakes {
        match mistake {
            Mistake::Entry(entry) => board.wrong.insert(entry.cell),
            Mistake::Struck(answer) => {
                board.marks.insert(answer);
                picture = picture.marking([answer], Mark::Extra).lettering(CellSet::of(answer.cell), '?');
            }
        }
    }
    let board = BoardView { picture: Some(picture), ..board };
    let mut told: Vec<String> = mistakes.iter().take(MISTAKES_NAMED).map(|&mistake| words::mistake(mistake)).collect();
    match mistakes.len() {
        0 => told.push("The board can no longer be completed.".into()),
        count if count > MISTAKES_NAMED => told.push(format!("There are {} more, marked ?.", count - MISTAKES_NAMED)),
        _ => {}
    }
    let (own, first) = (mistakes.to_vec(), mistakes.first().map(|mistake| mistake.candidate().cell));
    let mend = Item::new(if own.len() == 1 { "Mend just that" } else { "Mend just those" }, move |desk| {
        Next::Board.then(desk.edit(Gesture::Erase, |sheet| own.iter().for_each(|&mistake| sheet.mend(mistake))))
    });
    let leave = Item::new("Leave it to me", move |desk| {
        desk.cursor = first.unwrap_or(desk.cursor);
        Next::Board
    });
    let items = [Some(rewind()), first.map(|_| mend.note("Takes back the mistakes, and keeps the rest.")), Some(leave)];
    let items = items.into_iter().flatten().map(|item| {
        let board = board.clone();
        item.preview(move || board.clone())
    });
    Next::open(Menu::new("A mistake", Backdrop::Game, items.collect()).saying(told.join(" ")))
}
