//! The end of a game, and the review of how it was played.

use super::lesson::lesson;
use super::menu::{Backdrop, Item, Menu};
use super::practice::practise;
use super::steps::{Ground, Steps};
use crate::app::desk::Desk;
use crate::app::scene::{Block, BoardView, Ink, Text};
use crate::app::screen::Next;
use crate::explain::words::{clock, count};
use crate::game::{self, Finding, Gesture, Moment, Review};
use crate::generate::has_practice;
use crate::keymap::Action;
use crate::technique::Technique;

pub fn solved(desk: &Desk) -> Menu {
    let tally = &desk.game.tally;
    let on_the_board = |action| move |_: &mut Desk| Next::Board.then(Next::Act(action));
    let items = vec![
        Item::new("Review your game", review).note("Where you stalled or slipped, and what to practise next."),
        Item::new("Replay the solve", on_the_board(Action::Replay)),
        Item::new("New game", on_the_board(Action::New)),
        Item::new("Statistics", on_the_board(Action::Statistics)),
    ];
    let figures = [
        ("Time", clock(tally.solved_in.unwrap_or(tally.seconds))),
        ("Hints", tally.hints.to_string()),
        ("Mistakes", tally.mistakes.len().to_string()),
    ];
    let mut intro: Vec<Block> =
        figures.into_iter().map(|(name, figure)| Block::Text(Text::new(Ink::Good, name).aside(figure))).collect();
    intro.push(Block::Gap);
    let menu = Menu { intro, lets_through: true, ..Menu::new("Solved!", Backdrop::Game, items) };
    menu.on(Action::New, "new game", on_the_board(Action::New)).on(
        Action::Replay,
        "replay",
        on_the_board(Action::Replay),
    )
}

fn review(desk: &mut Desk) -> Next {
    Next::after("Going over your game", desk.think(game::review), |review, desk| Next::open(menu(review, desk)))
}

fn sign(finding: &Finding) -> (char, Ink) {
    match finding {
        Finding::Stall(_) => ('S', Ink::Warning),
        Finding::Mistake(_) => ('M', Ink::Error),
        Finding::Leap(_) => ('L', Ink::Accent),
        Finding::Hint => ('H', Ink::Dim),
    }
}

fn menu(Review { entries, moments, to_practise }: Review, desk: &Desk) -> Menu {
    let own = entries.iter().map(|&seconds| (seconds, '|', Ink::Text));
    let notable = moments.iter().map(|moment| (moment.seconds, sign(&moment.finding).0, sign(&moment.finding).1));
    let timeline = Block::Timeline { length: desk.game.tally.seconds, events: own.chain(notable).collect() };
    let summary = match moments.is_empty() {
        true => format!("You entered {}, with no stall, slip or leap.", count(entries.len(), "digit")),
        false => format!("You entered {}.", count(entries.len(), "digit")),
    };
    let mut items: Vec<Item> = moments.into_iter().map(moment).collect();
    items.extend(moves(desk));
    let study = |technique: Technique| {
        move |desk: &mut Desk| {
            if has_practice(technique) { practise(technique, 0, desk) } else { Next::open(lesson(technique)) }
        }
    };
    items.extend(
        to_practise.map(|technique| {
            Item::new(technique.name(), study(technique)).verb("practise").under(Some("Practise next"))
        }),
    );
    let mut menu = Menu::new("Review", Backdrop::Game, items);
    menu.intro = vec![timeline, Block::text(Ink::Dim, summary)];
    menu.intro.extend(to_practise.map(|technique| {
        Block::text(Ink::Dim, format!("{} practises {}.", desk.keymap.name(Action::Pause), technique.name()))
    }));
    menu.intro.push(Block::Gap);
    to_practise.into_iter().fold(menu, |menu, technique| menu.on(Action::Pause, "practise next", study(technique)))
}

fn moment(Moment { seconds, finding, sheet, way_on }: Moment) -> Item {
    let (label, told, cell) = match finding {
        Finding::Stall(wait) => ("Stall".to_string(), format!("No digit for {}.", clock(wait)), None),
        Finding::Mistake(entry) => {
            (format!("Mistake {}", entry.cell), format!("The {entry} was wrong."), Some(entry.cell))
        }
        Finding::Leap(entry) => (
            format!("Leap {}", entry.cell),
            format!("The {entry} was right, but simple means did not yet give it."),
            Some(entry.cell),
        ),
        Finding::Hint => ("Hint".to_string(), "You took help.".to_string(), None),
    };
    let easiest = way_on
        .as_ref()
        .and_then(|path| path.hardest())
        .map(|technique| format!(" The easiest way on: {}.", technique.name()));
    let board = BoardView { cursor: cell, ..BoardView::of_sheet(&sheet) };
    let show = move |desk: &mut Desk| match &way_on {
        Some(path) => Next::open(Steps::new("The way on", Ground::Sheet(sheet.clone()), path.clone())),
        None => desk.say("The board already had a mistake here, so there was no sound way on."),
    };
    Item::new(label, show)
        .verb("show the way on")
        .aside(clock(seconds))
        .note(told + &easiest.unwrap_or_default())
        .preview(move || board.clone())
}

/// The player's own digits, one by one.
fn moves(desk: &Desk) -> Option<Item> {
    let own = |desk: &mut Desk| {
        let history = &desk.game.history;
        let entered =
            history.done().iter().zip(history.sheets().skip(1)).filter(|(made, _)| made.gesture == Gesture::Enter);
        let items = entered.filter_map(|(made, sheet)| {
            let entry = made.changes.iter().find_map(|(cell, [before, after])| {
                Some(cell.with(after.entry.filter(|_| before.entry != after.entry)?))
            })?;
            let board = BoardView { cursor: Some(entry.cell), ..BoardView::of_sheet(&sheet) };
            Some(
                Item::new(entry.to_string(), |_| Next::Close)
                    .verb("back")
                    .aside(clock(made.seconds))
                    .preview(move || board.clone()),
            )
        });
        Next::open(Menu::new("Your moves", Backdrop::Game, items.collect()))
    };
    desk.game
        .history
        .done()
        .iter()
        .any(|made| made.gesture == Gesture::Enter)
        .then(|| Item::new("Each of your moves", own))
}
