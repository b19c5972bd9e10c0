//! The names of saves: those that the game gives, and those that the player may.

use jiff::civil::Date;

/// In bytes. File systems allow 255, and a lock's name is a little longer.
const LONGEST_NAME: usize = 200;

/// Stands for a game or a draft while this window has it open.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct GameId {
    /// The name of its autosave, and of its record in the statistics.
    pub name: String,
    /// Tells two openings of one file apart, so that the earlier never writes over what the later
    /// has read.
    pub(super) opening: u64,
}

impl GameId {
    pub fn new(today: Date, random: u64) -> Self {
        Self { name: format!("game-{today}-{:08x}", random as u32), opening: 0 }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NameError {
    #[error("a name is needed")]
    Empty,
    #[error("a name cannot have {0:?} in it")]
    Character(char),
    #[error("a name cannot start with a dot")]
    Hidden,
    #[error("that name is too long")]
    TooLong,
    #[error("some systems reserve that name")]
    Reserved,
}

fn is_a_windows_device(name: &str) -> bool {
    let stem = name.split('.').next().unwrap_or_default().to_ascii_uppercase();
    let port = stem.strip_prefix("COM").or(stem.strip_prefix("LPT"));
    port.is_some_and(|number| matches!(number.as_bytes(), [b'0'..=b'9']))
        || ["CON", "PRN", "AUX", "NUL"].contains(&stem.as_str())
}

/// The name as it will be used. Any script is fine; a path is not. Whatever Windows forbids is
/// forbidden everywhere, so that the folder can be copied to any machine.
pub fn check_name(name: &str) -> Result<&str, NameError> {
    let name = name.trim();
    let name = name.strip_suffix(".json").unwrap_or(name);
    let is_forbidden = |own: &char| own.is_control() || "/\\:*?\"<>|".contains(*own);
    match name.chars().find(is_forbidden) {
        Some(forbidden) => Err(NameError::Character(forbidden)),
        None if name.is_empty() => Err(NameError::Empty),
        None if name.starts_with('.') => Err(NameError::Hidden),
        None if name.len() > LONGEST_NAME => Err(NameError::TooLong),
        None if is_a_windows_device(name) => Err(NameError::Reserved),
        None => Ok(name),
    }
}
