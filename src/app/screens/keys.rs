//! Rebinds keys: choose an action, then press its new key.

use toml_edit::{Array, Value};

use super::menu::{Backdrop, Item, Menu};
use super::options::commit;
use crate::app::desk::Desk;
use crate::app::scene::{Block, Command, Ink, Scene};
use crate::app::screen::{Input, Next, Screen};
use crate::keymap::{Action, Key, ROWS};

pub fn keys(at: usize, desk: &Desk) -> Menu {
    let items = ROWS.iter().enumerate().map(|(index, row)| {
        let item = Item::new(row.name, move |_| Next::open(Capture(index)))
            .verb("rebind")
            .aside(desk.keymap.names(row.action))
            .note(row.help);
        let item = item.under((index == 0 || ROWS[index - 1].section != row.section).then_some(row.section));
        item.on(Action::Erase, "usual keys", move |desk| rebind(index, None, desk))
    });
    Menu { at, ..Menu::new("Change keys", Backdrop::Page, items.collect()) }
}

/// Binds `key` to the action of this row, or with `None` gives it back its usual keys. An action that loses its
/// only key gets the old one of this action, so that everything stays within reach.
fn rebind(row: usize, key: Option<Key>, desk: &mut Desk) -> Next {
    let action = ROWS[row].action;
    let mut changed = vec![(action, key.map(|key| vec![key]))];
    if let Some(loser) = key.and_then(|key| desk.keymap.action(key)).filter(|&loser| loser != action) {
        let left: Vec<Key> = desk.keymap.keys(loser).filter(|&own| Some(own) != key).collect();
        changed.push((loser, Some(if left.is_empty() { desk.keymap.keys(action).take(1).collect() } else { left })));
    }
    let mut changes = Vec::new();
    for (action, keys) in changed {
        let written = keys.as_ref().map(|keys| Value::Array(keys.iter().map(Key::to_string).collect::<Array>()));
        changes.push((format!("keys.{}", action.row().name), written));
        match keys {
            Some(keys) => desk.settings.keys.insert(action, keys),
            None => desk.settings.keys.remove(&action),
        };
    }
    commit(changes, desk, move |desk| Next::open(keys(row, desk)))
}

/// Waits for the new key of a row.
struct Capture(usize);

impl Screen for Capture {
    fn scene(&self, _: &Desk) -> Scene {
        let blocks = vec![Block::text(
            Ink::Text,
            format!("Press the new key for \"{}\": {}.", ROWS[self.0].name, ROWS[self.0].help),
        )];
        Scene {
            title: "Change a key".into(),
            blocks,
            commands: vec![Command::new(Action::Back, "cancel")],
            takes_text: true,
            ..Scene::default()
        }
    }

    fn key(&mut self, key: Key, desk: &mut Desk) -> Option<Next> {
        match key {
            Key::Ctrl('c') => None,
            Key::Esc => Some(Next::Close),
            key => {
                let (row, key) = (self.0, key.folded());
                Some(Next::Close.then(match desk.keymap.action(key).filter(|&owner| owner != ROWS[row].action) {
                    None => rebind(row, Some(key), desk),
                    Some(owner) => {
                        let question = format!(
                            "{key} is the key for \"{}\". If that has no other, it gets this one's old key.",
                            owner.row().name
                        );
                        Next::open(Menu::confirm(question, "Leave it", "Take it", move |desk| {
                            rebind(row, Some(key), desk)
                        }))
                    }
                }))
            }
        }
    }

    fn input(&mut self, input: Input, _: &mut Desk) -> Next {
        if input == Input::Action(Action::Back) { Next::Close } else { Next::Stay }
    }
}
