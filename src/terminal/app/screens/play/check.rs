//! Says whether the game is still right; then, if wanted, where it is not; and offers a rewind.

use super::remark::Remark;
use crate::engine::explain::drawn::{Mark, Picture};
use crate::engine::explain::words::count;
use crate::engine::grid::{Candidate, CellSet};
use crate::engine::solve::Mistake;
use crate::play::{BoardState, Reason};
use crate::terminal::app::context::Context;
use crate::terminal::app::scene::BoardView;
use crate::terminal::app::screen::Next;
use crate::terminal::app::screens::learn::viewer::Viewer;
use crate::terminal::app::screens::widgets::menu::{Backdrop, Item, Menu};
use crate::terminal::app::screens::widgets::steps::Steps;
use crate::terminal::app::wording;
use crate::terminal::keymap::Action;

/// More than this many are summed up, to leave the choices in view.
const MISTAKES_NAMED: usize = 2;

pub fn check(context: &mut Context) -> Next {
    if context.game().is_on_track() {
        return check_marks(context);
    }
    let mistakes = context.game().mistakes();
    let mut items = vec![Item::new("Let me find it", |_| Next::Close), rewind()];
    if !mistakes.is_empty() {
        items.insert(
            1,
            Item::new("Show me where", move |context| {
                Next::Close.then(show_mistakes(&mistakes, context))
            }),
        );
    }
    Next::open(Menu::new("Check", Backdrop::Game, items).saying("Something on the board is wrong."))
}

/// The digits are right. Marks may be only a few notes, so leaving an answer out is no mistake.
fn check_marks(context: &Context) -> Next {
    let dropped = context.game().dropped_marks();
    if dropped.is_empty() {
        let so_far = if context.game().is_solved() { "" } else { " so far" };
        return Next::say(format!("Everything is right{so_far}."));
    }
    let told = format!(
        "Your digits are right, but your marks leave out {}.",
        count(dropped.len(), "answer")
    );
    let show = Item::new("Show me where", move |context| {
        Next::Close.then(show_dropped(dropped.clone(), context))
    });
    let items = vec![Item::new("Let me find it", |_| Next::Close), show];
    Next::open(Menu::new("Check", Backdrop::Game, items).saying(told))
}

fn show_dropped(dropped: Vec<Candidate>, context: &mut Context) -> Next {
    context.session().count_hint();
    let cells: CellSet = dropped.iter().map(|answer| answer.cell).collect();
    let board = BoardView { wrong: cells, ..context.board_view() };
    let items = [
        Item::new("Leave it to me", |_| Next::Board),
        Item::new("Write them back", move |context| {
            Next::Board.then(context.session().restore_marks(&dropped))
        }),
    ];
    let items = items.map(|item| {
        let board = board.clone();
        item.preview(move || board.clone())
    });
    let told = "In each cell marked ?, your pencil marks or box marks leave out its answer.";
    Next::open(Menu::new("Check", Backdrop::Game, items.into()).saying(told))
}

pub fn declare_complete(context: &mut Context) -> Next {
    match context.game().state().left_out_by_marks().len() {
        0 => Next::say("Your marks leave nothing out."),
        struck => {
            let told = format!(
                "Struck {} that your marks leave out. Hints go on from here.",
                count(struck, "digit")
            );
            Next::say(told).then(context.session().declare_marks_complete())
        }
    }
}

fn rewind() -> Item {
    let item = Item::new("Rewind the game", |context| {
        let earlier = context.game().before_first_mistake();
        let told = format!(
            "Rewound to before the first mistake. {} undoes this.",
            context.key(Action::Undo)
        );
        Next::say(told).then(Next::Board).then(context.session().rewind_to(earlier))
    });
    item.note("Goes back to the last position that was right.")
}

/// The argument against an `entry` that was wrong in `state`.
pub fn show_why(state: BoardState, entry: Candidate, context: &mut Context) -> Next {
    let job = context.think(move |game, solver| game.reason_wrong(&state, entry, solver));
    Next::after("Looking for a reason", job, move |(mended, reason), _| match reason {
        Reason::Sees(twin) => Next::open(Remark::shut_out(entry, twin, &mended)),
        Reason::Run(path) => Next::open(Viewer::of_earlier(mended, Steps::against(*path, entry))),
        Reason::Astray | Reason::NotYet => Next::say("No deduction reaches it."),
    })
}

/// With no `mistakes` to name, the puzzle has several solutions and the board fits none of them.
pub fn show_mistakes(mistakes: &[Mistake], context: &mut Context) -> Next {
    context.session().count_hint();
    let mut board = context.board_view();
    let mut picture = Picture::default();
    for &mistake in mistakes {
        match mistake {
            Mistake::Entry(entry) => board.wrong.insert(entry.cell),
            Mistake::Struck(answer) => {
                board.marks.insert(answer);
                picture =
                    picture.marking([answer], Mark::Extra).lettering(CellSet::of(answer.cell), '?');
            }
        }
    }
    let board = BoardView {
        picture: Some(picture),
        cursor: mistakes.first().map(|first| first.candidate().cell),
        ..board
    };
    let mut told: Vec<String> =
        mistakes.iter().take(MISTAKES_NAMED).map(|&mistake| wording::mistake(mistake)).collect();
    match mistakes.len() {
        0 => told.push("The board can no longer be completed.".into()),
        count if count > MISTAKES_NAMED => {
            told.push(format!("There are {} more, marked ?.", count - MISTAKES_NAMED))
        }
        _ => {}
    }
    let own = mistakes.to_vec();
    let first = mistakes.first().map(|mistake| mistake.candidate().cell);
    let mend = Item::new(
        if own.len() == 1 { "Fix only that" } else { "Fix only those" },
        move |context| Next::Board.then(context.session().mend(&own)),
    );
    let leave = Item::new("Leave it to me", move |context| {
        context.current.cursor.cell = first.unwrap_or(context.current.cursor.cell);
        Next::Board
    });
    let wrong = mistakes.iter().find(|mistake| matches!(mistake, Mistake::Entry(_)));
    let why = wrong.map(|mistake| mistake.candidate()).map(|entry| {
        Item::new("Show me why", move |context| {
            show_why(context.game().state().clone(), entry, context)
        })
        .note(format!("The argument against this {}.", entry.digit))
    });
    let items = [
        Some(rewind()),
        first.map(|_| mend.note("Takes back the mistakes, and keeps the rest.")),
        why,
        Some(leave),
    ];
    let items = items.into_iter().flatten().map(|item| {
        let board = board.clone();
        item.preview(move || board.clone())
    });
    Next::open(Menu::new("A mistake", Backdrop::Game, items.collect()).saying(told.join(" ")))
}
