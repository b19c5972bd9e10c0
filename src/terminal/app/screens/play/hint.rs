//! Asks for a hint, or for why a digit cannot go in a cell, and opens the screen that the answer
//! calls for.

use super::check;
use super::remark::Remark;
use crate::engine::grid::Candidate;
use crate::play::{Advice, Reason};
use crate::terminal::app::context::Context;
use crate::terminal::app::screen::Next;
use crate::terminal::app::screens::learn::hint::Hint;
use crate::terminal::app::screens::widgets::steps::Steps;
use crate::terminal::keymap::Action;

pub fn hint(context: &mut Context) -> Next {
    if context.game().is_solved() {
        return Next::say("The board is full and right. There is nothing left to hint.");
    }
    let job = context.think(|game, solver| {
        let advice = game.advice(solver)?;
        let has_easier = match &advice {
            Advice::Run { path, folded } => {
                solver.has_easier_than(&path.after(*folded), &path.steps[*folded])?
            }
            _ => false,
        };
        Ok((advice, has_easier))
    });
    Next::after("Looking for a deduction", job, |(advice, has_easier), context| {
        context.session().take_advice(&advice);
        match advice {
            Advice::Astray(mistakes) => check::show_mistakes(&mistakes, context),
            Advice::Nothing => Next::say(context.game().no_deduction()),
            Advice::Run { path, folded } => {
                context.session().show_step(&path.after(folded), path.steps[folded].technique);
                Next::open(Hint::by_stages(Steps::new(*path), folded, has_easier, context))
            }
        }
    })
}

pub fn why_not(target: Candidate, context: &mut Context) -> Next {
    let Candidate { cell, digit } = target;
    if let Some(held) = context.game().board()[cell] {
        return Next::say(format!("This cell already holds {held}. Ask about an empty cell."));
    }
    let job = context.think(move |game, solver| game.reason_against(target, solver));
    Next::after("Looking for a reason", job, move |reason, context| {
        context.session().take_reason(&reason);
        match reason {
            Reason::Sees(twin) => {
                Next::open(Remark::shut_out(target, twin, context.game().state()))
            }
            Reason::Astray => Next::warn(format!(
                "The board has a mistake, so nothing sound follows. Press {} to check.",
                context.key(Action::Check)
            )),
            Reason::NotYet => {
                Next::say(format!("{digit} cannot yet be ruled out here in a few steps."))
            }
            Reason::Run(path) => Next::open(Hint::in_full(Steps::against(*path, target))),
        }
    })
}
