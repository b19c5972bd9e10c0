//! Why a picture gives no puzzle.

use std::io;

use image::ImageError;

use crate::exchange::clean_text;

pub const MOST_MEGABYTES: u64 = 100;
pub const MOST_MEGAPIXELS: u64 = 80;

/// Its text is safe to print on a terminal.
#[derive(Debug, thiserror::Error)]
pub enum PictureError {
    #[error("cannot read the input: {0}")]
    Input(#[from] io::Error),
    #[error("it cannot be decoded: {}", clean_text(&.0.to_string()))]
    Damaged(#[from] ImageError),
    #[error("it is larger than {MOST_MEGABYTES} MB; crop it")]
    TooManyBytes,
    #[error(
        "it has {width} by {height} pixels, and the limit is {MOST_MEGAPIXELS} megapixels; crop it"
    )]
    TooManyPixels { width: u32, height: u32 },
    #[error("no 9x9 grid was found; all of the grid must show, in focus")]
    NoGrid,
    #[error("its grid seems to be {columns}x{rows}, and only 9x9 is read")]
    OtherSize { columns: usize, rows: usize },
    #[error("its grid has too few digits that can be read")]
    TooFewDigits,
}
