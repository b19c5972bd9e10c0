//! The end of a game.

use super::new_game::start_at;
use crate::engine::explain::words::{capital, clock, count};
use crate::engine::technique::Level;
use crate::play::Game;
use crate::play::course::Progress;
use crate::terminal::app::context::Context;
use crate::terminal::app::scene::{Block, Ink};
use crate::terminal::app::screen::Next;
use crate::terminal::app::screens::course::contents::{carry_on, whats_next, with_progress};
use crate::terminal::app::screens::learn::review::review;
use crate::terminal::app::screens::widgets::menu::{Backdrop, Item, Menu};
use crate::terminal::keymap::Action;
use crate::terminal::store::{GameRecord, Statistics};

pub fn solved(context: &mut Context) -> Next {
    with_progress(context, |statistics, progress, context| {
        Next::open(card(statistics, &progress, context))
    })
}

/// The next level, if the course has taught all that it needs.
fn readiness(progress: &Progress, game: &Game) -> Option<Block> {
    let harder = *Level::ALL.iter().find(|&&level| Some(level) > game.about.level)?;
    let is_ready = progress.is_ready_for(harder) || harder == Level::Easy && game.tally.hints == 0;
    is_ready.then(|| Block::text(Ink::Good, format!("You are ready for {}.", capital(harder))))
}

/// What the win counts for, and how its time compares with the best of its level.
fn standing(statistics: &Statistics, context: &Context) -> Vec<Block> {
    let game = context.game();
    let first_win = statistics.win_of(game.puzzle());
    let own = first_win.filter(|win| win.id == context.current.autosave.id().name);
    let others = statistics.games.iter().filter(|&other| Some(other) != own);
    let rivals = others.filter(|other| other.level == game.about.level);
    let best = rivals.filter_map(GameRecord::unaided_time).min();
    match (own.and_then(GameRecord::unaided_time), best) {
        (Some(_), None) => return vec![Block::text(Ink::Warning, "Your first best time")],
        (Some(time), Some(best)) if time < best => {
            let told = format!("A new best, by {}", clock(best - time));
            return vec![Block::text(Ink::Warning, told)];
        }
        _ => {}
    }
    let mut lines = Vec::new();
    if own.is_none() && first_win.is_some() {
        lines.push("Solved before, so it is not counted.".into());
    } else if own.and_then(|own| own.solved).is_some_and(|win| win.head_start) {
        lines.push("A head start sets no best time.".into());
    }
    lines.extend(best.map(|best| format!("Your best is {}", clock(best))));
    lines.into_iter().map(|line: String| Block::text(Ink::Dim, line)).collect()
}

fn card(statistics: &Statistics, progress: &Progress, context: &Context) -> Menu {
    let game = context.game();
    let tally = &game.tally;
    let level = game.about.level.unwrap_or(Level::Easy);
    let on_the_board = |action| move |_: &mut Context| Next::Board.then(Next::Act(action));
    let mut items = vec![
        Item::new("Next puzzle", move |context| start_at(level, context)).verb("next puzzle"),
        Item::new("Review your game", review)
            .note("Where you stalled or slipped, and what to practise next."),
        Item::new("Replay the solve", on_the_board(Action::Replay)),
        Item::new("Another level", on_the_board(Action::New)),
        Item::new("Statistics", on_the_board(Action::Statistics)),
    ];
    if progress.has_begun() {
        items.insert(
            0,
            Item::new("Continue learning", carry_on)
                .note(format!("Next: {}.", whats_next(progress))),
        );
    }
    let seconds = tally.solved_in.unwrap_or(tally.seconds);
    let help = match (tally.hints, tally.mistakes.len()) {
        (0, 0) => "No hint, no mistake".into(),
        (hints, mistakes) => {
            format!("{}, {}", count(hints as usize, "hint"), count(mistakes, "mistake"))
        }
    };
    let mut intro = vec![Block::Time(clock(seconds)), Block::Gap];
    intro.extend(standing(statistics, context));
    intro.push(Block::text(Ink::Dim, help));
    intro.extend(readiness(progress, game));
    intro.push(Block::Gap);
    let aside = game.about.level.map(capital).unwrap_or_default();
    Menu { intro, aside, lets_through: true, ..Menu::new("Solved!", Backdrop::Game, items) }
        .on(Action::New, "new game", on_the_board(Action::New))
        .on(Action::Replay, "replay", on_the_board(Action::Replay))
}
