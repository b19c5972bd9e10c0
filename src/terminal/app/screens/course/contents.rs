//! The course's contents, and the way to whatever comes next.

use super::drill::drill;
use super::lesson::lesson;
use super::plan::Plan;
use super::primer::primer;
use crate::engine::explain::words::clock;
use crate::engine::generate::{self, Random, has_practice};
use crate::engine::grid::{Position, Puzzle};
use crate::engine::technique::Technique;
use crate::play::Game;
use crate::play::course::{CHAPTERS, DRILLS, Progress, Stage, Unit};
use crate::terminal::app::context::Context;
use crate::terminal::app::screen::Next;
use crate::terminal::app::screens::widgets::menu::{Backdrop, Item, Menu};
use crate::terminal::keymap::Action;
use crate::terminal::store::Statistics;

pub fn with_progress(
    context: &mut Context,
    then: impl FnOnce(&Statistics, Progress, &mut Context) -> Next + 'static,
) -> Next {
    Next::with_store(
        context,
        |store| store.statistics.read(),
        |statistics, context| then(&statistics, statistics.progress(context.today), context),
    )
}

/// A review that is due comes before any unit.
fn next_unit(progress: &Progress) -> Option<Unit> {
    if progress.review_is_due() { None } else { progress.next() }
}

/// What "continue" would open, in a few words.
pub fn whats_next(progress: &Progress) -> String {
    match next_unit(progress) {
        None => "a mixed drill".into(),
        Some(unit) => match progress.stage(unit) {
            Stage::Drills(right) => format!("{}, drill {} of {DRILLS}", unit.name(), right + 1),
            Stage::Puzzle => format!("a puzzle for {}", unit.name()),
            Stage::Lesson | Stage::Done => unit.name().into(),
        },
    }
}

pub fn carry_on(context: &mut Context) -> Next {
    with_progress(context, |_, progress, context| {
        Next::Board.then(match next_unit(&progress) {
            Some(unit) => take_up(unit, progress.stage(unit), context),
            None => drill(Plan::mixed(&progress), context),
        })
    })
}

fn take_up(unit: Unit, stage: Stage, context: &mut Context) -> Next {
    match (unit, stage) {
        (Unit::Primer(own), _) => Next::open(primer(own)),
        (Unit::Technique(technique), Stage::Drills(right)) => {
            drill(Plan::Goal(technique, right), context)
        }
        (Unit::Technique(technique), Stage::Puzzle) => puzzle_for(technique, context),
        (Unit::Technique(technique), Stage::Lesson | Stage::Done) => lesson(technique, context),
    }
}

/// Drills one technique, going on from the right answers so far.
pub fn practise(technique: Technique, context: &mut Context) -> Next {
    with_progress(context, move |_, progress, context| {
        drill(Plan::Goal(technique, progress.skill(technique).right), context)
    })
}

/// Starts a game that needs `technique` and nothing later.
pub fn puzzle_for(technique: Technique, context: &mut Context) -> Next {
    if let Some(title) = &context.game().about.title
        && *title == title_for(technique)
        && !context.game().is_solved()
    {
        return Next::say("This is that puzzle. Solve it to go on.").then(Next::Board);
    }
    let mut random = Random::new(context.supply.seed(), 0);
    let job =
        context.effects.work(move |control| generate::needing(&mut random, technique, control));
    Next::after("Making a puzzle", job, move |found, _| {
        let Some(puzzle) = found else { return Next::warn("No such puzzle turned up. Try again.") };
        let mut game = Game::new(&Position::start(Puzzle::classic(puzzle.givens)));
        game.about.title = Some(title_for(technique));
        Next::say(format!("This whole puzzle needs nothing harder than {}.", technique.name()))
            .then(Next::start(game))
    })
}

fn title_for(technique: Technique) -> String {
    format!("Needs: {}", technique.name())
}

fn item(unit: Unit, statistics: &Statistics, progress: &Progress) -> Item {
    let stage = progress.stage(unit);
    let standing = match stage {
        Stage::Lesson | Stage::Done => String::new(),
        Stage::Drills(right) => format!("{right} of {DRILLS}"),
        Stage::Puzzle => "a puzzle to go".into(),
    };
    let is_next = progress.next() == Some(unit);
    let aside =
        [standing, if is_next { "‹ continue here".into() } else { String::new() }].join(" ");
    let item = Item::new(unit.name(), move |context| take_up(unit, stage, context)).verb("open");
    let item =
        item.after(if stage == Stage::Done { "✓ " } else { "  " }.into()).aside(aside.trim());
    let Unit::Technique(technique) = unit else { return item };
    let item = item.on(Action::Techniques, "lesson", move |context| lesson(technique, context));
    if !has_practice(technique) {
        return item;
    }
    let record = statistics.techniques.get(technique.id()).and_then(|record| record.drills());
    let note = record.map(|(percent, seconds)| {
        format!("{percent}% right first time, in {} each.", clock(seconds))
    });
    item.note(note.unwrap_or_default())
        .on(Action::Practise, "drill", move |context| practise(technique, context))
        .on(Action::New, "puzzle", move |context| puzzle_for(technique, context))
}

pub fn contents(context: &mut Context) -> Next {
    with_progress(context, |statistics, progress, _| {
        let mixed = Plan::mixed(&progress);
        let mut items = vec![
            Item::new("Continue", carry_on).aside(whats_next(&progress)),
            Item::new("Mixed drill", move |context| drill(mixed.clone(), context)).note(
                "It names no technique, and brings back what you missed or have not seen lately.",
            ),
            Item::new("Placement test", |context| drill(Plan::placement(), context)).note(
                "One position from each chapter, until you miss. It skips those that you know.",
            ),
        ];
        for (number, chapter) in (1..).zip(&CHAPTERS) {
            let known = if progress.is_skipped(chapter) { " (you know this)" } else { "" };
            let groups: [(String, Vec<Unit>); 2] = [
                (format!("{number}. {}{known}", chapter.title), chapter.units().collect()),
                (
                    format!("Side trips of chapter {number}"),
                    chapter.side_trips().map(Unit::Technique).collect(),
                ),
            ];
            for (heading, units) in groups {
                let row = |(index, unit)| {
                    item(unit, statistics, &progress).under((index == 0).then_some(&heading))
                };
                items.extend(units.into_iter().enumerate().map(row));
            }
        }
        Next::open(Menu::new("The course", Backdrop::Page, items))
    })
}
