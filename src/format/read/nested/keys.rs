//! What the members of an object are for, going by the names that programs give them.

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Key {
    /// Certainly the givens.
    Givens,
    /// The givens, unless another member is.
    Puzzle,
    /// The player's digits, with or without the givens.
    Entries,
    Marks,
    Title,
    Format,
    /// A rule beyond those of classic Sudoku.
    Variant,
    /// Something that could pass for a puzzle and is not.
    Ignored,
    Unknown,
}

impl Key {
    pub fn of(name: &str) -> Self {
        let name: String = name.chars().take(40).filter(char::is_ascii_alphabetic).collect();
        let name = name.to_ascii_lowercase();
        let starts = |stems: &[&str]| stems.iter().any(|stem| name.starts_with(stem));
        match name.as_str() {
            "format" => Self::Format,
            "title" | "name" => Self::Title,
            "marks" => Self::Marks,
            "puzzle" | "quiz" | "mission" | "question" | "problem" | "unsolved" => Self::Puzzle,
            "entries" | "progress" => Self::Entries,
            "steps" | "mistakes" | "proof" | "moves" | "history" | "notes" | "message" | "mask" => Self::Ignored,
            _ if starts(&["unsolved"]) => Self::Puzzle,
            _ if ["solution", "solved", "answer"].iter().any(|stem| name.contains(stem)) => Self::Ignored,
            _ if starts(&["candidate", "pencil", "colo"]) => Self::Ignored,
            _ if starts(&["cage", "killer", "thermo", "arrow", "kropki", "sandwich", "anti", "diagonal", "jigsaw"]) => {
                Self::Variant
            }
            _ if starts(&["given", "clue", "initial", "original", "start"]) => Self::Givens,
            _ if starts(&["current", "user", "player"]) => Self::Entries,
            _ => Self::Unknown,
        }
    }
}
