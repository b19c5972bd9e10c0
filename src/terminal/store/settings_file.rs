//! The settings file. It is edited in place, one value at a time, so the player's own comments
//! survive.

use std::io::{self, ErrorKind};

use toml_edit::{DocumentMut, Item, Value};

use super::error::StoreError;
use super::files;
use super::folder::Folder;
use super::settings::{Settings, Sifted, VERSION};
use crate::engine::explain::words;

const FILE: &str = "settings.toml";
const TEMPLATE: &str = include_str!("../../../assets/settings.toml");

pub struct SettingsFile {
    config: Folder,
}

impl SettingsFile {
    pub fn new(config: &Folder) -> Self {
        Self { config: config.clone() }
    }

    /// `None` if there is no file.
    fn sift(&self, themes: Option<&[String]>) -> Result<Option<Sifted>, StoreError> {
        let text = match files::read(&self.config.join(FILE)) {
            Err(error)
                if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) =>
            {
                return Ok(None);
            }
            text => text?,
        };
        let sifted = Sifted::new(&text, themes);
        if sifted.is_from_a_newer_release() {
            return Err(StoreError::Newer(FILE.into()));
        }
        Ok(Some(sifted))
    }

    /// Every setting that can be read. The player is told of the rest, and can mend the file.
    pub fn read(&self, themes: &[String]) -> Settings {
        let sifted = self.sift(Some(themes)).unwrap_or_else(|error| {
            self.config.tell(format!("The settings cannot be read: {error}."));
            None
        });
        let Some(Sifted { settings, faults, .. }) = sifted else { return Settings::default() };
        if let [first, others @ ..] = &faults[..] {
            let skipped = match others.len() {
                0 => "That line is".into(),
                more => format!("That and {} are", words::count(more, "more line")),
            };
            self.config.tell(format!("{FILE}, {first}. {skipped} skipped."));
        }
        settings
    }

    /// Sets values, each at a top-level `name` or in a table as `table.name`. `None` removes one.
    /// A faulty line in the file becomes a comment, and none is ever written.
    pub fn change(&self, changes: Vec<(String, Option<Value>)>) -> Result<(), StoreError> {
        let text = self.sift(None)?.map_or(TEMPLATE.into(), |sifted| sifted.text);
        let mut document: DocumentMut = text.parse().map_err(io::Error::other)?;
        // An older release would take a setting that it does not know for a fault in the file.
        set(&mut document, "version", Some(VERSION.into()));
        for (name, value) in changes {
            set(&mut document, &name, value);
        }
        let text = document.to_string();
        if let Some(fault) = Sifted::new(&text, None).faults.into_iter().next() {
            return Err(fault.into());
        }
        Ok(files::write(&self.config.join(FILE), text.as_bytes())?)
    }
}

/// Replaces a value, and keeps the comments around it.
fn set(document: &mut DocumentMut, name: &str, value: Option<Value>) {
    let slot = match name.split_once('.') {
        Some((table, name)) => &mut document.entry(table).or_insert(toml_edit::table())[name],
        None => &mut document[name],
    };
    let decor = slot.as_value().map(|old| old.decor().clone()).unwrap_or_default();
    *slot = value.map_or(Item::None, |mut value| {
        *value.decor_mut() = decor;
        Item::Value(value)
    });
}
