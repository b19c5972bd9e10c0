//! Fills in the singles, or all the basics, but never by a slip of the finger.

use super::check;
use crate::engine::explain::words::count;
use crate::play::{Gesture, Shortcut};
use crate::terminal::app::context::Context;
use crate::terminal::app::screen::Next;
use crate::terminal::app::screens::widgets::menu::Menu;

pub fn fill(shortcut: Shortcut, context: &mut Context) -> Next {
    let Some(after) = context.session().after(shortcut) else { return check::check(context) };
    let before = context.game().grid();
    let digits = (context.game().grid().empty() - after.empty()).len();
    let told = match shortcut {
        Shortcut::Singles if after == before => return Next::say("There is no single to fill in."),
        Shortcut::Basics if after == before => return Next::say("This is the hard part."),
        Shortcut::Singles => format!("Filled in {}.", count(digits, "single")),
        Shortcut::Basics if after.is_solved() => "There was no hard part.".into(),
        Shortcut::Basics => format!("Filled in {}. Here is the hard part.", count(digits, "digit")),
    };
    let fill = move |context: &mut Context| Next::say(&told).then(context.session().fill(shortcut));
    // Whoever has agreed once in this game knows what the key does.
    if context.game().history.done().iter().any(|made| made.gesture == Gesture::FillSingles) {
        return fill(context);
    }
    let reach = if after.is_solved() { ", and ends the game" } else { "" };
    let question = format!(
        "This fills in {}{reach}. It counts as a hint, so the game sets no best time.",
        count(digits, "cell")
    );
    Next::open(Menu::confirm(question, "Keep playing", "Fill them in", fill))
}
