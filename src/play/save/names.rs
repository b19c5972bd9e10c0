//! The words that a save uses for gestures and colours. They are frozen, whatever the game comes to
//! call these.

use serde::{Deserialize, Serialize};

use crate::play::{Colour, Gesture};

/// Defines `$saved` with the variants of `$own`, and a conversion each way that the compiler checks
/// to be whole.
macro_rules! mirror {
    ($saved:ident, $own:ident { $($variant:ident = $name:literal,)* }) => {
        #[derive(Clone, Copy, Serialize, Deserialize)]
        pub enum $saved {
            $(#[serde(rename = $name)] $variant,)*
        }

        impl From<$own> for $saved {
            fn from(own: $own) -> Self {
                match own {
                    $($own::$variant => Self::$variant,)*
                }
            }
        }

        impl From<$saved> for $own {
            fn from(saved: $saved) -> Self {
                match saved {
                    $($saved::$variant => Self::$variant,)*
                }
            }
        }
    };
}

mirror!(SavedGesture, Gesture {
    Enter = "enter",
    Erase = "erase",
    Mark = "mark",
    FillMarks = "fill-marks",
    FillSingles = "fill-singles",
    Colour = "colour",
    Hint = "hint",
    Replay = "replay",
    Rewind = "rewind",
});

mirror!(SavedColour, Colour {
    A = "a",
    B = "b",
    C = "c",
    D = "d",
});

/// The kind of a move. In version 1, setting and dropping a bookmark were moves too.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum MoveKind {
    SetBookmark,
    /// With the index of the move that set it.
    DropBookmark(usize),
    #[serde(untagged)]
    Gesture(SavedGesture),
}
