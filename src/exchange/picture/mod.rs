//! Reads screenshots and photographs.
//!
//! `tiles` finds what may be cells, `lattice` lines them up, and `frame` picks the grid and cuts
//! it. `network` reads each cell, `marks` the small writing, and `authors` tells givens from
//! entries.

mod authors;
mod cells;
mod decode;
mod doubt;
mod frame;
mod handwriting;
mod ink;
mod lattice;
mod marks;
mod network;
mod perspective;
mod raster;
mod regions;
mod search;
mod style;
#[cfg(test)]
pub mod tests;
mod tiles;

use std::io::Read;
use std::sync::Arc;

use super::Record;
use super::sighting::{Clip, Sighting};
use crate::engine::grid::{Board, Position, Puzzle};
use cells::{Seen, SeenGrid};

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
    let digits = |are_entries: bool| {
        Board::from_fn(|cell| {
            cells[cell.index()].digit.filter(|_| authors.entries.contains(cell) == are_entries)
        })
    };
    let position = Position {
        entries: digits(true),
        notes,
        ..Position::start(Puzzle::classic(digits(false)))
    };
    let doubtful = doubt::doubtful(cells, &position) | authors.unsure | unread;
    let clips = cells.iter().map(|seen| clip(seen, grid.usual.is_screenshot)).collect();
    let sighting = Sighting { doubtful, clips };
    Record { sighting: Some(Arc::new(sighting)), ..Record::new(position, None, number) }
}

/// Each grid of a picture, or else why there is none.
pub fn read(input: impl Read) -> Result<Vec<Record>, String> {
    let grids = search::grids(&decode::decode(input)?)?;
    Ok(grids.iter().zip(1..).map(|(grid, number)| interpret(grid, number)).collect())
}
