//! What makes a game a draft: its puzzle is still being typed in or corrected. In all else a draft
//! is a game, and it is saved as one.

use std::sync::Arc;

use data_encoding::BASE64;
use serde::{Deserialize, Serialize};

use crate::engine::grid::CellSet;
use crate::exchange::sighting::Clip;

const PIXELS: usize = Clip::SIDE * Clip::SIDE;
/// Red, green and blue for each pixel, and then the ink of each.
const CLIP_BYTES: usize = 4 * PIXELS;
const FASTEST: u8 = 1;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Draft {
    /// It is being typed in, and the editor opens on it again.
    Typing,
    /// It came from elsewhere, or was put by for another.
    Mending,
    Picture {
        clips: PackedClips,
        /// The cells that are still to be confirmed.
        doubtful: CellSet,
    },
}

/// The 81 cells of a picture as text. They are packed once, and saved with every correction.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "String", into = "String")]
pub struct PackedClips(Arc<str>);

impl PackedClips {
    pub fn new(clips: &[Clip]) -> Self {
        let mut bytes = Vec::new();
        for clip in clips {
            bytes.extend(clip.colours.as_flattened());
            bytes.extend(&clip.ink);
        }
        BASE64.encode(&miniz_oxide::deflate::compress_to_vec_zlib(&bytes, FASTEST)).into()
    }

    /// `None` if the text is damaged.
    pub fn unpack(&self) -> Option<Vec<Clip>> {
        let packed = BASE64.decode(self.0.as_bytes()).ok()?;
        let size = 81 * CLIP_BYTES;
        let bytes = miniz_oxide::inflate::decompress_to_vec_zlib_with_limit(&packed, size).ok()?;
        let clip = |bytes: &[u8]| {
            let (colours, ink) = bytes.split_at(3 * PIXELS);
            Clip { colours: colours.as_chunks().0.to_vec(), ink: ink.to_vec() }
        };
        (bytes.len() == size).then(|| bytes.chunks(CLIP_BYTES).map(clip).collect())
    }
}

impl From<String> for PackedClips {
    fn from(text: String) -> Self {
        Self(text.into())
    }
}

impl From<PackedClips> for String {
    fn from(clips: PackedClips) -> Self {
        clips.0.to_string()
    }
}
