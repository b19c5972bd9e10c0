//! A key press, and its name in the settings and on the screen.

use std::fmt;

use serde::Deserialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(try_from = "String")]
pub enum Key {
    Char(char),
    Ctrl(char),
    Function(u8),
    Up,
    Down,
    Left,
    Right,
    Home,
    End,
    PageUp,
    PageDown,
    Tab,
    BackTab,
    Enter,
    Esc,
    Backspace,
    Delete,
}

const NAMES: [(Key, &str); 15] = [
    (Key::Char(' '), "Space"),
    (Key::Up, "Up"),
    (Key::Down, "Down"),
    (Key::Left, "Left"),
    (Key::Right, "Right"),
    (Key::Home, "Home"),
    (Key::End, "End"),
    (Key::PageUp, "PgUp"),
    (Key::PageDown, "PgDn"),
    (Key::Tab, "Tab"),
    (Key::BackTab, "Shift-Tab"),
    (Key::Enter, "Enter"),
    (Key::Esc, "Esc"),
    (Key::Backspace, "Backspace"),
    (Key::Delete, "Delete"),
];

/// The digit 0 of the Arabic, Persian, Devanagari, Bengali, Thai and full-width layouts.
const ZEROS: [char; 6] = ['٠', '۰', '०', '০', '๐', '０'];

fn digit(typed: char) -> Option<char> {
    let value = |zero: char| u32::from(typed).checked_sub(zero.into());
    ZEROS.into_iter().find_map(|zero| char::from_digit(value(zero)?, 10))
}

impl Key {
    /// Letters work in either case, and digits in any script.
    pub fn folded(self) -> Self {
        let lower = |letter: char| letter.to_lowercase().next().unwrap_or(letter);
        match self {
            Self::Char(letter) => Self::Char(digit(letter).unwrap_or(lower(letter))),
            Self::Ctrl(letter) => Self::Ctrl(lower(letter)),
            other => other,
        }
    }

    pub fn from_name(name: &str) -> Option<Self> {
        if let Some(&(key, _)) = NAMES.iter().find(|(_, known)| known.eq_ignore_ascii_case(name)) {
            return Some(key);
        }
        if let Ok(character) = name.parse::<char>() {
            return (!character.is_control()).then(|| Self::Char(character).folded());
        }
        let name = name.to_lowercase();
        if let Some(letter) = name.strip_prefix("ctrl-") {
            return letter.parse().ok().filter(char::is_ascii_alphabetic).map(Self::Ctrl);
        }
        let number = name.strip_prefix('f')?.parse().ok()?;
        (1..=24).contains(&number).then_some(Self::Function(number))
    }

    /// Whether the settings can name it. Terminals do not agree on what Ctrl with anything but a
    /// letter sends.
    pub fn can_be_bound(self) -> bool {
        Self::from_name(&self.to_string()) == Some(self)
    }
}

#[derive(Debug, thiserror::Error)]
#[error("{0:?} is not a key; write one character, or a name such as Enter, F2 or Ctrl-R")]
pub struct UnknownKey(String);

impl TryFrom<String> for Key {
    type Error = UnknownKey;

    fn try_from(name: String) -> Result<Self, UnknownKey> {
        Self::from_name(&name).ok_or(UnknownKey(name))
    }
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (NAMES.iter().find(|(key, _)| key == self), self) {
            (Some((_, name)), _) => f.write_str(name),
            (_, Self::Ctrl(letter)) => write!(f, "Ctrl-{}", letter.to_ascii_uppercase()),
            (_, Self::Function(number)) => write!(f, "F{number}"),
            (_, Self::Char(character)) => write!(f, "{character}"),
            _ => Ok(()),
        }
    }
}
