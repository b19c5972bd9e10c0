//! The options. Each change takes effect, and is written to the settings file, at once.

use toml_edit::Value;

use super::keys;
use super::menu::{Backdrop, Item, Menu};
use crate::app::desk::Desk;
use crate::app::screen::Next;
use crate::game::Gesture;
use crate::keymap::{Action, Keymap, Preset};
use crate::store::{Settings, ShowMistakes, Store};

/// A setting with two values.
struct Toggle {
    /// Its name in the file.
    name: &'static str,
    label: &'static str,
    note: &'static str,
    get: fn(&Settings) -> bool,
    set: fn(&mut Settings, bool),
    /// Its two values in the file, where they are not `false` and `true`.
    words: Option<[&'static str; 2]>,
}

macro_rules! flag {
    ($field:ident, $name:literal, $label:literal, $note:literal) => {
        Toggle {
            name: $name,
            label: $label,
            note: $note,
            get: |settings| settings.$field,
            set: |settings, on| settings.$field = on,
            words: None,
        }
    };
}

const TOGGLES: [Toggle; 8] = [
    flag!(strict, "strict", "Refuse rule breaks", "A digit that is already in the row, column or box is refused."),
    Toggle {
        name: "mistakes",
        label: "Show mistakes",
        note: "When a digit that differs from the solution is pointed out.",
        get: |settings| settings.mistakes == ShowMistakes::AtOnce,
        set: |settings, on| settings.mistakes = if on { ShowMistakes::AtOnce } else { ShowMistakes::OnRequest },
        words: Some(["on-request", "at-once"]),
    },
    flag!(auto_marks, "auto-marks", "Automatic marks", "Keeps every pencil mark filled in."),
    flag!(timer, "timer", "Show the timer", "The time is kept either way."),
    flag!(
        uniqueness,
        "uniqueness",
        "Uniqueness techniques",
        "Lets hints assume that the puzzle has just one solution."
    ),
    flag!(mouse, "mouse", "Mouse", "Turn it off to select text with the mouse as usual."),
    flag!(ascii, "ascii", "ASCII only", "For fonts without box-drawing characters."),
    Toggle {
        name: "preset",
        label: "Key preset",
        note: "The vim preset moves with h, j, k and l. The hint is then d, and loading is ;.",
        get: |settings| settings.preset == Preset::Vim,
        set: |settings, on| settings.preset = if on { Preset::Vim } else { Preset::Arrows },
        words: Some(["arrows", "vim"]),
    },
];

/// Puts the changed settings into force, writes `changes` to the file, and then opens `next` afresh.
pub fn commit(
    changes: Vec<(String, Option<Value>)>,
    desk: &mut Desk,
    next: impl FnOnce(&Desk) -> Next + 'static,
) -> Next {
    desk.keymap = Keymap::new(desk.settings.preset, &desk.settings.keys);
    let write =
        |store: &mut Store| changes.into_iter().try_for_each(|(name, value)| store.change_setting(&name, value));
    desk.with_store(write, |written, desk| {
        if let Err(error) = written {
            desk.warn(format!("The change holds for now, but was not saved: {error}."));
        }
        Next::Close.then(next(desk))
    })
}

fn change(at: usize, name: &str, value: Value, desk: &mut Desk) -> Next {
    commit(vec![(name.into(), Some(value))], desk, move |desk| Next::open(options(at, desk)))
}

fn turn_theme(step: isize, desk: &mut Desk) -> Next {
    let now = desk.themes.iter().position(|name| *name == desk.settings.theme).unwrap_or(0);
    let Some(theme) = desk.themes.iter().cycle().nth((now + desk.themes.len()).saturating_add_signed(step)).cloned()
    else {
        return Next::Stay;
    };
    desk.settings.theme = theme.clone();
    change(0, "theme", theme.into(), desk)
}

fn flip(index: usize, desk: &mut Desk) -> Next {
    let toggle = &TOGGLES[index];
    let on = !(toggle.get)(&desk.settings);
    (toggle.set)(&mut desk.settings, on);
    if desk.settings.auto_marks {
        // Every move fills the marks now, so an empty one does too.
        desk.edit(Gesture::FillMarks, |_| ());
    }
    change(index + 1, toggle.name, toggle.words.map_or(on.into(), |words| words[usize::from(on)].into()), desk)
}

pub fn options(at: usize, desk: &Desk) -> Menu {
    let theme = Item::new("Theme", |desk| turn_theme(1, desk)).verb("change").aside(&desk.settings.theme);
    let theme =
        theme.on(Action::Right, "", |desk| turn_theme(1, desk)).on(Action::Left, "", |desk| turn_theme(-1, desk));
    let toggles = TOGGLES.iter().enumerate().map(|(index, toggle)| {
        let value = toggle.words.unwrap_or(["off", "on"])[usize::from((toggle.get)(&desk.settings))].replace('-', " ");
        let item = Item::new(toggle.label, move |desk| flip(index, desk)).verb("change").aside(value).note(toggle.note);
        [Action::Left, Action::Right, Action::Switch]
            .into_iter()
            .fold(item, |item, action| item.on(action, "", move |desk| flip(index, desk)))
    });
    let rebind = Item::new("Change keys", |desk| Next::open(keys::keys(0, desk)));
    let items = std::iter::once(theme.note("Your own themes go in the themes folder, beside settings.toml."))
        .chain(toggles)
        .chain([rebind]);
    Menu { at, ..Menu::new("Options", Backdrop::Page, items.collect()) }
}
