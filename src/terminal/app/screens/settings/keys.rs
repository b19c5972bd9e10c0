//! Rebinds keys: choose an action, then press its new key.

use toml_edit::{Array, Value};

use super::commit::commit;
use crate::terminal::app::context::Context;
use crate::terminal::app::scene::{Block, Command, Ink, Input, Placement, Scene};
use crate::terminal::app::screen::{Next, Screen};
use crate::terminal::app::screens::widgets::menu::{Backdrop, Item, Menu};
use crate::terminal::keymap::{ACTIONS, Action, Key};

pub fn keys(at: usize, context: &Context) -> Menu {
    let items = ACTIONS.iter().enumerate().map(|(index, row)| {
        let item = Item::new(row.name, move |_| Next::open(Capture(index)))
            .verb("rebind")
            .aside(context.preferences.keymap.names(row.action))
            .note(row.help);
        let item = item.under(
            (index == 0 || ACTIONS[index - 1].section != row.section).then_some(row.section),
        );
        item.on(Action::Erase, "usual keys", move |context| rebind(index, None, context))
    });
    Menu { at, ..Menu::new("Change keys", Backdrop::Page, items.collect()) }
}

/// Binds `key` to the action of this row, or with `None` gives it back its usual keys. An action
/// that loses its only key gets the old one of this action, so that everything stays within reach.
fn rebind(row: usize, key: Option<Key>, context: &mut Context) -> Next {
    let action = ACTIONS[row].action;
    let mut changed = vec![(action, key.map(|key| vec![key]))];
    if let Some(loser) = key.and_then(|key| context.preferences.keymap.rival(action, key)) {
        let left: Vec<Key> =
            context.preferences.keymap.keys(loser).filter(|&own| Some(own) != key).collect();
        changed.push((
            loser,
            Some(if left.is_empty() {
                context.preferences.keymap.keys(action).take(1).collect()
            } else {
                left
            }),
        ));
    }
    let mut changes = Vec::new();
    for (action, keys) in changed {
        let written = keys
            .as_ref()
            .map(|keys| Value::Array(keys.iter().map(Key::to_string).collect::<Array>()));
        changes.push((format!("keys.{}", action.info().name), written));
        match keys {
            Some(keys) => context.preferences.settings.keys.insert(action, keys),
            None => context.preferences.settings.keys.remove(&action),
        };
    }
    commit(changes, context, move |context| Next::open(keys(row, context)))
}

/// Waits for the new key of a row.
struct Capture(usize);

impl Screen for Capture {
    fn scene(&self, _: &Context) -> Scene {
        let blocks = vec![Block::text(
            Ink::Text,
            format!(
                "Press the new key for \"{}\": {}.",
                ACTIONS[self.0].name, ACTIONS[self.0].help
            ),
        )];
        Scene {
            placement: Placement::Card,
            title: "Change a key".into(),
            blocks,
            commands: vec![Command::new(Action::Back, "cancel")],
            takes_text: true,
            ..Scene::default()
        }
    }

    fn key(&mut self, key: Key, context: &mut Context) -> Option<Next> {
        match key {
            Key::Ctrl('c') => None,
            Key::Esc => Some(Next::Close),
            key => {
                let row = self.0;
                let key = key.folded();
                Some(Next::Close.then(
                    match context.preferences.keymap.rival(ACTIONS[row].action, key) {
                        None => rebind(row, Some(key), context),
                        Some(owner) => {
                            let question = format!(
                                "{key} is the key for \"{}\". If that has no other, it \
                             gets this one's old key.",
                                owner.info().name
                            );
                            Next::open(Menu::confirm(
                                question,
                                "Leave it",
                                "Take it",
                                move |context| rebind(row, Some(key), context),
                            ))
                        }
                    },
                ))
            }
        }
    }

    fn input(&mut self, input: Input, _: &mut Context) -> Next {
        if input == Input::Action(Action::Back) { Next::Close } else { Next::Stay }
    }
}
