//! What one grid says, and how much of that is in doubt.

use std::sync::Arc;

use super::cells::{Seen, SeenGrid};
use super::error::GridFault;
use super::raster::Photo;
use super::search::Find;
use super::{authors, doubt, marks, variant};
use crate::engine::exact;
use crate::engine::grid::{Board, CellSet, Position, Puzzle};
use crate::exchange::Record;
use crate::exchange::sighting::{Clip, Sighting};

pub struct Transcript {
    pub position: Position,
    doubtful: CellSet,
}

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

impl Transcript {
    pub fn of(photo: &Photo, find: &Find) -> Result<Self, GridFault> {
        if find.fault() == Some(GridFault::CutOff) {
            return Err(GridFault::CutOff);
        }
        let grid = &find.grid;
        let authors = authors::authors(grid);
        let board = Board::from_fn(|cell| grid.cells[cell.index()].digit);
        let puzzle = Puzzle::classic(board.without(authors.entries));
        let is_classic_puzzle = exact::judge(&puzzle).solution().is_some();
        if let Some(sign) = variant::sign(photo, find, is_classic_puzzle) {
            return Err(GridFault::Variant(sign));
        }
        if let Some(fault) = find.fault() {
            return Err(fault);
        }
        let (notes, unread) = marks::marks(grid);
        let position =
            Position { entries: board.within(authors.entries), notes, ..Position::start(puzzle) };
        let doubtful = doubt::doubtful(&grid.cells, &position) | authors.unsure | unread;
        Ok(Self { position, doubtful })
    }

    pub fn record(self, grid: &SeenGrid, number: usize) -> Record {
        let clips = grid.cells.iter().map(|seen| clip(seen, grid.usual.is_screenshot)).collect();
        let sighting = Sighting { doubtful: self.doubtful, clips };
        Record { sighting: Some(Arc::new(sighting)), ..Record::new(self.position, None, number) }
    }
}
