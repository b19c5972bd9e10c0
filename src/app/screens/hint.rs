//! Asks for a hint, or for why a digit cannot go in a cell, and opens the screen that the answer calls for.

use super::check;
use super::steps::{Ground, Steps};
use crate::app::desk::Desk;
use crate::app::screen::Next;
use crate::game::{Advice, Reason};
use crate::grid::{Candidate, CellSet};
use crate::keymap::Action;

pub fn hint(desk: &mut Desk) -> Next {
    if desk.game.is_solved() {
        return desk.say("The board is full and right. There is nothing left to hint.");
    }
    Next::after(
        "Looking for a deduction",
        desk.think(|game, solver| game.advice(solver)),
        |advice, desk| match advice {
            Advice::Astray(mistakes) => check::show_mistakes(&mistakes, desk),
            Advice::Nothing => {
                desk.say("No deduction is left. The puzzle has several solutions, so the choice is yours.")
            }
            Advice::Run { path, folded } => {
                desk.count_hint(Some(path.steps[folded].technique));
                Next::open(Steps::new("Hint", Ground::Game, *path).staged(folded))
            }
        },
    )
}

pub fn why_not(target: Candidate, desk: &mut Desk) -> Next {
    let Candidate { cell, digit } = target;
    if let Some(held) = desk.game.board()[cell] {
        return desk.say(format!("{cell} already holds {held}. Ask about an empty cell."));
    }
    let job = desk.think(move |game, solver| game.reason_against(target, solver));
    Next::after("Looking for a reason", job, move |reason, desk| match reason {
        Reason::Sees(twin) => {
            let house = CellSet::of(cell).with(twin.cell).common_houses().next().map(|house| house.to_string());
            desk.say(format!("{cell} cannot be {digit}: {} already has its {twin}.", house.unwrap_or_default()))
        }
        Reason::Astray => desk.warn(format!(
            "The board has a mistake, so nothing sound follows. Press {} to check.",
            desk.keymap.name(Action::Check)
        )),
        // This answer says something about the cell too.
        Reason::NotYet => {
            desk.count_hint(None);
            desk.say(format!("{target} cannot yet be ruled out in a few steps."))
        }
        Reason::Run(path) => {
            desk.count_hint(path.hardest());
            Next::open(Steps::new(format!("Why not {digit}"), Ground::Game, *path))
        }
    })
}
