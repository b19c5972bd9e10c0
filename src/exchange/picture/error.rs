//! Why a picture, or one grid in it, gives no puzzle.

use std::{fmt, io};

use crate::exchange::clean_text;

/// Its text is safe to print on a terminal.
#[derive(Debug, thiserror::Error)]
pub enum PictureError {
    #[error("cannot read the input: {0}")]
    Input(#[from] io::Error),
    #[error("it is damaged, and cannot be decoded: {}", clean_text(&.0.to_string()))]
    Damaged(Box<dyn std::error::Error + Send + Sync>),
    #[error("it is damaged: the file is cut short")]
    CutShort,
    #[error("it is larger than {megabytes} MB; crop it")]
    TooManyBytes { megabytes: u64 },
    #[error(
        "it has {width} by {height} pixels, and the limit for its kind is {megapixels} \
         megapixels; crop it"
    )]
    TooManyPixels { width: usize, height: usize, megapixels: u64 },
    #[error("it has a side of more than {pixels} pixels; crop it")]
    TooLong { pixels: usize },
    #[error("no 9x9 grid was found; all of the grid must show, in focus")]
    NoGrid,
    #[error("its grid seems to be {columns}x{rows}, and only 9x9 is read")]
    OtherSize { columns: usize, rows: usize },
    #[error("it has more than {most} grids, and the rest are not read; crop it")]
    TooManyGrids { most: usize },
    #[error("it seems to have one more grid, whose lines cannot be made out")]
    MissedGrid,
    #[error("its grid {0}")]
    OnlyGrid(GridFault),
    #[error("grid {number} {fault}")]
    OneOfSeveral { number: usize, fault: GridFault },
}

impl PictureError {
    pub fn damaged(cause: impl std::error::Error + Send + Sync + 'static) -> Self {
        Self::Damaged(Box::new(cause))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum GridFault {
    #[error("has too few digits that can be read")]
    TooFewDigits,
    #[error("runs off the picture; all of it must show")]
    CutOff,
    #[error("seems to be {0}, and only classic Sudoku is read from a picture")]
    Variant(VariantSign),
}

/// What shows that a grid has more rules than the classic ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum VariantSign {
    Cages,
    Jigsaw,
    Windows,
    Diagonals,
    Links,
}

impl fmt::Display for VariantSign {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Cages => "a killer Sudoku",
            Self::Jigsaw => "a jigsaw Sudoku",
            Self::Windows => "a windoku",
            Self::Diagonals => "a diagonal Sudoku",
            Self::Links => "a variant with lines or signs between cells, such as thermo or kropki",
        })
    }
}
