//! Reads screenshots and photographs.
//!
//! `tiles` finds what may be cells, `lattice` lines them up, and `site` picks the grid and cuts
//! it. `network` reads each cell, `marks` the small writing, and `authors` tells givens from
//! entries.

mod appearance;
mod authors;
mod blobs;
mod cells;
mod decode;
mod doubt;
mod error;
mod handwriting;
mod ink;
mod lattice;
mod lines;
mod marks;
mod network;
mod perspective;
mod raster;
mod search;
mod site;
#[cfg(test)]
pub mod tests;
mod tiles;

use std::io::Read;
use std::sync::Arc;

use super::Record;
use super::sighting::{Clip, Sighting};
use crate::engine::grid::{Board, Position, Puzzle};
use cells::{Seen, SeenGrid};
pub use error::PictureError;

fn clip(seen: &Seen, is_screenshot: bool) -> Clip {
    let small = seen.fine.reduced(seen.fine.width / Clip::SIDE);
    let ink = seen.inking.ink(&small).pixels.into_iter().map(|ink| (ink * 255.0) as u8);
    let shown =
        |pixel: [u8; 3]| seen.inking.in_white_light(pixel.map(f32::from)).map(|own| own as u8);
    Clip {
        ink: ink.collect(),
        colours: if is_screenshot { small } else { small.map(shown) }.pixels,
    }
}

fn interpret(grid: &SeenGrid, number: usize) -> Record {
    let cells = &grid.cells;
    let authors = authors::authors(grid);
    let (notes, unread) = marks::marks(grid);
    let board = Board::from_fn(|cell| cells[cell.index()].digit);
    let start = Position::start(Puzzle::classic(board.without(authors.entries)));
    let position = Position { entries: board.within(authors.entries), notes, ..start };
    let doubtful = doubt::doubtful(cells, &position) | authors.unsure | unread;
    let clips = cells.iter().map(|seen| clip(seen, grid.usual.is_screenshot)).collect();
    let sighting = Sighting { doubtful, clips };
    Record { sighting: Some(Arc::new(sighting)), ..Record::new(position, None, number) }
}

/// Each grid of a picture, or else why there is none.
pub fn read(input: impl Read) -> Vec<Result<Record, PictureError>> {
    match decode::decode(input).and_then(|photo| search::grids(&photo)) {
        Ok(grids) => {
            grids.iter().zip(1..).map(|(grid, number)| Ok(interpret(grid, number))).collect()
        }
        Err(error) => vec![Err(error)],
    }
}
