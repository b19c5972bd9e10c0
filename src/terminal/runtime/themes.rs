//! The themes on offer: the bundled ones, the player's own, and the one that suits this terminal.

use std::collections::BTreeMap;
use std::path::Path;

use super::environment::automatic_theme;
use crate::exchange::clean_text;
use crate::terminal::store::{StoreError, read_text};
use crate::terminal::ui::Theme;

const AUTO: &str = "auto";

pub struct Themes {
    /// The player's own, and the bundled ones once they have been used.
    loaded: BTreeMap<String, Theme>,
    automatic: &'static str,
}

fn read(path: &Path) -> Result<Theme, StoreError> {
    Ok(Theme::parse(&read_text(path)?)?)
}

impl Themes {
    /// Reads each `NAME.toml` in `folder`. Each faulty one gives a notice.
    pub fn load(folder: &Path, notices: &mut Vec<String>) -> Self {
        let mut loaded = BTreeMap::new();
        for entry in std::fs::read_dir(folder).into_iter().flatten().flatten() {
            let file = clean_text(&entry.file_name().to_string_lossy());
            let Some(name) = file.strip_suffix(".toml") else { continue };
            match read(&entry.path()) {
                Ok(theme) => {
                    if !theme.unknown.is_empty() {
                        let unknown = clean_text(&theme.unknown.join(", "));
                        notices
                            .push(format!("themes/{file} has parts that are not used: {unknown}."));
                    }
                    loaded.insert(name.to_string(), theme);
                }
                Err(fault) => notices.push(format!("themes/{file}, {fault}.")),
            }
        }
        Self { loaded, automatic: automatic_theme() }
    }

    pub fn names(&self) -> Vec<String> {
        let bundled: Vec<&str> = std::iter::once(AUTO).chain(Theme::bundled_names()).collect();
        let own = self.loaded.keys().map(String::as_str).filter(|name| !bundled.contains(name));
        bundled.iter().copied().chain(own).map(String::from).collect()
    }

    pub fn named(&mut self, name: &str) -> &Theme {
        let name = if name == AUTO { self.automatic } else { name };
        self.loaded.entry(name.into()).or_insert_with(|| Theme::bundled(name).unwrap_or_default())
    }
}
