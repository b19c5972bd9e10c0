//! The list of saved games.

use super::import::play_or_mend;
use crate::engine::explain::words::{capital, clock};
use crate::engine::grid::Position;
use crate::exchange::clean_text;
use crate::terminal::app::context::Context;
use crate::terminal::app::scene::BoardView;
use crate::terminal::app::screen::{Keep, Next};
use crate::terminal::app::screens::widgets::menu::{Backdrop, Item, Menu};
use crate::terminal::keymap::Action;
use crate::terminal::store::{Listed, Store};

pub fn load(at: usize, context: &mut Context) -> Next {
    let id = context.current.autosave.id().to_string();
    let list = move |store: &mut Store| {
        (store.list(), store.name_in_use(&id), jiff::tz::TimeZone::system())
    };
    Next::with_store(context, list, move |(listed, in_play, zone), _| {
        if listed.is_empty() {
            return Next::say(
                "There is no saved game yet. A game is saved from its first move on.",
            );
        }
        let items: Vec<Item> = listed
            .into_iter()
            .enumerate()
            .map(|(index, listed)| item(index, listed, &zone, &in_play))
            .collect();
        Next::open(Menu {
            at: at.min(items.len() - 1),
            ..Menu::new("Games", Backdrop::Preview, items)
        })
    })
}

fn item(index: usize, listed: Listed, zone: &jiff::tz::TimeZone, in_play: &str) -> Item {
    let shown_name = clean_text(&listed.name);
    let is_autosave = listed.is_autosave();
    let in_play = listed.name == in_play;
    let Listed { name, summary } = listed;
    let summary = match summary {
        Ok(summary) => summary,
        Err(cause) => {
            let refusal = format!("{shown_name} cannot be opened: {cause}.");
            let item =
                Item::new(shown_name, |_| Next::Stay).aside("cannot be opened").note(refusal);
            let ask = move |_: &mut Context| {
                let (name, question) = (
                    name.clone(),
                    format!("Delete {}.json? This cannot be undone.", clean_text(&name)),
                );
                Next::open(Menu::confirm(question, "Keep it", "Delete it", move |context| {
                    delete(name.clone(), index, context)
                }))
            };
            return item.preview(|| BoardView::of_position(&Position::BLANK)).on(
                Action::Erase,
                "delete",
                ask,
            );
        }
    };
    let position = summary.position().unwrap_or(Position::BLANK);
    let open = 81 - position.puzzle.givens.filled().len();
    let entered = position.entries.filled().len();
    let progress =
        if summary.finished { "done".into() } else { format!("{}%", 100 * entered / open.max(1)) };
    let saved = jiff::Timestamp::from_second(summary.saved)
        .ok()
        .filter(|_| summary.saved > 0)
        .map(|time| time.to_zoned_datetime(zone.clone()));
    let date =
        |form: &str| saved.as_ref().map(|time| time.strftime(form).to_string()).unwrap_or_default();
    let level = summary.level.map_or_else(|| "Ungraded".into(), capital);
    let (label, aside) = match (is_autosave, &summary.title) {
        (true, None) => (level, format!("{progress} {}", date("%b %e"))),
        (true, Some(title)) => (title.clone(), format!("{level} {progress} {}", date("%b %e"))),
        (false, _) => (shown_name, format!("{level} {progress} {}", date("%b %e"))),
    };
    let kind = if in_play {
        "The game in play"
    } else if is_autosave {
        "A game"
    } else {
        "A named copy"
    };
    let note = format!(
        "{kind}, saved {}, after {} of play.",
        date("%Y-%m-%d %H:%M"),
        clock(summary.seconds)
    );
    let question = format!("Delete \"{label}\" ({})? This cannot be undone.", aside.trim());
    let to_open = name.clone();
    let ask = move |_: &mut Context| {
        if in_play {
            return Next::warn("This is the game in play. Start another before deleting it.");
        }
        let name = name.clone();
        Next::open(Menu::confirm(question.clone(), "Keep it", "Delete it", move |context| {
            delete(name.clone(), index, context)
        }))
    };
    let item =
        Item::new(
            label,
            move |context| if in_play { Next::Board } else { open_game(to_open.clone(), context) },
        );
    item.verb("open").aside(aside).note(note).preview(move || BoardView::of_position(&position)).on(
        Action::Erase,
        "delete",
        ask,
    )
}

fn open_game(name: String, context: &mut Context) -> Next {
    Next::with_store(
        context,
        move |store| store.open(&name),
        |loaded, context| match loaded {
            Ok(loaded) if loaded.game.verdict().is_solvable() => Next::resume(loaded),
            Ok(loaded) => play_or_mend(loaded.game, Keep::FromItsFirstMove, context),
            Err(cause) => Next::warn(format!("That game cannot be opened: {cause}.")),
        },
    )
}

fn delete(name: String, index: usize, context: &mut Context) -> Next {
    Next::with_store(
        context,
        move |store| store.delete(&name),
        move |deleted, context| match deleted {
            Ok(()) => Next::say("Deleted.").then(Next::Close).then(load(index, context)),
            Err(cause) => Next::warn(format!("That game cannot be deleted: {cause}.")),
        },
    )
}
