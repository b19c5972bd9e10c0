//! The settings file. It is edited in place, one value at a time, so the player's own comments
//! survive.

use std::io;

use serde::Deserialize;
use toml_edit::{DocumentMut, Value};

use super::{Store, files};
use crate::exchange::clean_text;
use crate::play::Assists;
use crate::terminal::keymap::{Preset, Rebindings};

const FILE: &str = "settings.toml";
const VERSION: i64 = 2;
const TEMPLATE: &str = include_str!("../../../assets/settings.toml");

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum ShowMistakes {
    OnRequest,
    AtOnce,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum MarkStyle {
    Small,
    Slots,
}

#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
pub struct Settings {
    version: i64,
    pub theme: String,
    pub marks: MarkStyle,
    pub motion: bool,
    pub ascii: bool,
    pub strict: bool,
    pub mistakes: ShowMistakes,
    pub auto_marks: bool,
    pub timer: bool,
    pub line_mode_board: bool,
    pub mouse: bool,
    pub uniqueness: bool,
    pub preset: Preset,
    pub keys: Rebindings,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            version: VERSION,
            theme: "auto".into(),
            marks: MarkStyle::Small,
            motion: true,
            ascii: false,
            strict: false,
            mistakes: ShowMistakes::OnRequest,
            auto_marks: false,
            timer: true,
            line_mode_board: true,
            mouse: true,
            uniqueness: true,
            preset: Preset::Arrows,
            keys: Rebindings::new(),
        }
    }
}

enum Fault {
    Newer,
    /// A message that names the line.
    Wrong(String),
}

/// A message about the byte at `offset` of a TOML text, with its line.
pub fn at_line(text: &str, offset: Option<usize>, message: &str) -> String {
    let line = 1 + text.bytes().take(offset.unwrap_or(0)).filter(|&byte| byte == b'\n').count();
    format!("line {line}: {}", clean_text(message))
}

impl Settings {
    pub fn rules(&self) -> Assists {
        Assists { strict: self.strict, auto_marks: self.auto_marks, uniqueness: self.uniqueness }
    }

    fn parse(text: &str, is_theme: impl Fn(&str) -> bool) -> Result<Self, Fault> {
        let document = toml_edit::Document::parse(text);
        let document = document.map_err(|error| {
            Fault::Wrong(at_line(text, error.span().map(|span| span.start), error.message()))
        })?;
        if document.get("version").and_then(|version| version.as_integer()) > Some(VERSION) {
            return Err(Fault::Newer);
        }
        let wrong = |span: Option<std::ops::Range<usize>>, message: &str| {
            Fault::Wrong(at_line(text, span.map(|span| span.start), message))
        };
        let settings: Self =
            toml_edit::de::from_str(text).map_err(|error| wrong(error.span(), error.message()))?;
        if !is_theme(&settings.theme) {
            return Err(wrong(
                document.get("theme").and_then(|theme| theme.span()),
                &format!("there is no theme called {:?}", settings.theme),
            ));
        }
        let mut bound = std::collections::BTreeMap::new();
        for (action, key) in settings
            .keys
            .iter()
            .flat_map(|(action, keys)| keys.iter().map(move |key| (action, key)))
        {
            if let Some(other) =
                bound.insert((key, action.is_local()), action).filter(|&other| other != action)
            {
                let [action, other] = [action, other].map(|action| action.info().name);
                let span = document.get("keys").and_then(|keys| keys.get(action)?.span());
                return Err(wrong(span, &format!("{key} is bound to both {other} and {action}")));
            }
        }
        Ok(settings)
    }
}

impl Store {
    /// The settings, or the defaults with a notice. A faulty file stays where it is, so that it can
    /// be mended.
    pub fn settings(&mut self, is_theme: impl Fn(&str) -> bool) -> Settings {
        let fault = match files::read(&self.config.join(FILE))
            .map(|text| Settings::parse(&text, is_theme))
        {
            Ok(Ok(settings)) => return settings,
            Err(error)
                if matches!(
                    error.kind(),
                    io::ErrorKind::NotFound | io::ErrorKind::NotADirectory
                ) =>
            {
                return Settings::default();
            }
            Err(error) => format!("{FILE} cannot be read: {error}"),
            Ok(Err(Fault::Newer)) => format!("{FILE} is from a newer release, and is left alone"),
            Ok(Err(Fault::Wrong(message))) => format!("{FILE}, {message}"),
        };
        self.notices.push(format!("{fault}. The defaults are in use."));
        Settings::default()
    }

    /// Sets the value at a top-level `name`, or in a table as `table.name`. `None` removes it.
    pub fn change_setting(&mut self, name: &str, value: Option<Value>) -> io::Result<()> {
        let path = self.config.join(FILE);
        let text = match files::read(&path) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => TEMPLATE.into(),
            read => read?,
        };
        let text = match Settings::parse(&text, |_| true) {
            Ok(_) => text,
            Err(Fault::Newer) => {
                return Err(io::Error::other(format!("{FILE} is from a newer release")));
            }
            Err(Fault::Wrong(message)) => {
                self.set_aside(&path, &message).map(|()| TEMPLATE.into())?
            }
        };
        let mut document: DocumentMut = text.parse().map_err(io::Error::other)?;
        // An older release would take a setting that it does not know for a fault in the file.
        set(&mut document, "version", Some(VERSION.into()));
        set(&mut document, name, value);
        files::write(&path, document.to_string().as_bytes())
    }
}

/// Replaces a value, and keeps the comments around it.
fn set(document: &mut DocumentMut, name: &str, value: Option<Value>) {
    let slot = match name.split_once('.') {
        Some((table, name)) => &mut document.entry(table).or_insert(toml_edit::table())[name],
        None => &mut document[name],
    };
    let decor = slot.as_value().map(|old| old.decor().clone()).unwrap_or_default();
    *slot = value.map_or(toml_edit::Item::None, |mut value| {
        *value.decor_mut() = decor;
        toml_edit::Item::Value(value)
    });
}
