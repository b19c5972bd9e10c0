//! Reads screenshots and photographs.
//!
//! `search` finds the grids: `tiles` may be cells, `lattice` lines them up, and `fit` picks nine
//! by nine. `cells` has `network` read each cell. In `transcript`, `authors` tells givens from
//! entries, `variant` looks for more rules, `marks` reads the small writing, and `doubt` says what
//! to confirm. `page` chooses among several grids.

mod appearance;
mod authors;
mod blobs;
mod cells;
mod decode;
mod doubt;
mod error;
mod fit;
mod ink;
mod lattice;
mod lines;
mod marks;
mod network;
mod page;
mod perspective;
mod phantoms;
mod raster;
mod search;
mod site;
mod small;
#[cfg(test)]
pub mod tests;
mod tiles;
mod transcript;
mod variant;

use std::io::Read;

use super::Record;
pub use error::PictureError;

/// Each grid of a picture, or why it gives no puzzle. There is at least one item.
pub fn read(input: impl Read) -> Vec<Result<Record, PictureError>> {
    let found = decode::decode(input).and_then(|photo| Ok((search::finds(&photo)?, photo)));
    match found {
        Ok((finds, photo)) => page::records(&photo, finds),
        Err(error) => vec![Err(error)],
    }
}
