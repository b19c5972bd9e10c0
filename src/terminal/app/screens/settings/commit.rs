//! Puts changed settings into force.

use toml_edit::Value;

use crate::terminal::app::context::Context;
use crate::terminal::app::screen::Next;
use crate::terminal::keymap::Keymap;
use crate::terminal::store::Store;

/// Puts the changed settings into force, writes `changes` to the file, and then opens `next`
/// afresh.
pub fn commit(
    changes: Vec<(String, Option<Value>)>,
    context: &mut Context,
    next: impl FnOnce(&Context) -> Next + 'static,
) -> Next {
    context.preferences.keymap =
        Keymap::new(context.preferences.settings.preset, &context.preferences.settings.keys);
    context.current.session.set_assists(context.preferences.settings.rules());
    let write = |store: &mut Store| {
        changes.into_iter().try_for_each(|(name, value)| store.change_setting(&name, value))
    };
    Next::with_store(context, write, |written, context| {
        let fault = written
            .err()
            .map(|error| format!("The change holds for now, but was not saved: {error}."));
        Next::Close.then(next(context)).then(Next::report(fault))
    })
}
