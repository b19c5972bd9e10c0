//! Tells which 9 by 9 part of a lattice is the grid, by where its lines run.

use super::lattice::{Lattice, Spot, point};
use super::lines::{GridLines, spot};
use super::raster::{Photo, Point, distance};
use crate::engine::grid::Cell;

const FEWEST_TILES: usize = 20;
/// One column or row beyond the nine may be a margin or a caption that looks like cells.
const MOST_EXTENT: usize = 10;
/// What each tile inside a candidate grid adds to its score.
const TILE_WEIGHT: f32 = 0.1;
/// In a whole grid, lines cover this much of each row and column, and this much of all 18.
const LEAST_COVER: f32 = 0.4;
const LEAST_TOTAL_COVER: f32 = 13.0;
/// The cover of the row or column beyond a grid that shows the grid to go on.
const RUNNING_ON: f32 = 0.9;
/// A lattice is a grid of another size if it has this many tenths of its tiles, and is this wide.
const FULL_TENTHS: usize = 7;
const LEAST_EXTENT: usize = 4;
/// The ratios of opposite sides, and of the diagonals, beyond which no camera would be held.
const MOST_TAPER: f32 = 1.7;
const MOST_SHEAR: f32 = 1.4;
/// In cells, from a grid's centre. No other grid has its centre so near.
const COVERED: f32 = 5.0;

/// Where a grid lies in a picture.
pub struct Site {
    lattice: Lattice,
    first: Spot,
}

pub enum Fit {
    Grid(Site),
    /// Columns and rows, as far as they were found.
    OtherSize([usize; 2]),
    Nothing,
}

fn is_within(spot: Spot, first: Spot) -> bool {
    (0..2).all(|axis| (0..9).contains(&(spot[axis] - first[axis])))
}

pub fn fit(photo: &Photo, lattice: &Lattice) -> Fit {
    let extent = [0, 1].map(|axis| lattice.extent(axis));
    if extent.iter().all(|&count| count > MOST_EXTENT) {
        return Fit::OtherSize(extent);
    }
    let starts @ [columns, rows] = [0, 1].map(|axis| {
        let (first, last) = lattice.span(axis);
        // The outermost tiles may be strays.
        (first.min(last - 8) - 1, first.max(last - 8) + 1)
    });
    let lines = GridLines::measure(photo, lattice, starts);
    let firsts =
        (columns.0..=columns.1).flat_map(|column| (rows.0..=rows.1).map(move |row| [column, row]));
    let tiles = |first| lattice.centres.keys().filter(|&&spot| is_within(spot, first)).count();
    let scored =
        firsts.map(|first| (lines.score(first) + TILE_WEIGHT * tiles(first) as f32, first));
    let Some((_, first)) = scored.max_by(|one, other| one.0.total_cmp(&other.0)) else {
        return Fit::Nothing;
    };
    let runs_on = |axis| lines.cover(first, axis, -1).max(lines.cover(first, axis, 9)) > RUNNING_ON;
    let is_whole = lines.covers(first).all(|cover| cover > LEAST_COVER)
        && lines.covers(first).sum::<f32>() > LEAST_TOTAL_COVER;
    if is_whole && !(runs_on(0) && runs_on(1)) {
        return Site::of(lattice, first).map_or(Fit::Nothing, Fit::Grid);
    }
    let is_full = 10 * lattice.centres.len() >= FULL_TENTHS * extent[0] * extent[1];
    if is_full && extent != [9, 9] && extent.iter().all(|&count| count >= LEAST_EXTENT) {
        return Fit::OtherSize(extent);
    }
    Fit::Nothing
}

impl Site {
    /// Tiles can line up by chance, but then few do, or at an unlikely angle.
    pub fn of(lattice: &Lattice, first: Spot) -> Option<Self> {
        let mut lattice = lattice.clone();
        lattice.centres.retain(|spot, _| is_within(*spot, first));
        let corner =
            |[right, down]: Spot| lattice.view.apply(point([first[0] + right, first[1] + down]));
        let [a, b, c, d] = [[0, 0], [8, 0], [8, 8], [0, 8]].map(corner);
        let is_like = |one: f32, other: f32, most: f32| one.max(other) < most * one.min(other);
        let is_square = is_like(distance(a, b), distance(d, c), MOST_TAPER)
            && is_like(distance(a, d), distance(b, c), MOST_TAPER)
            && is_like(distance(a, c), distance(b, d), MOST_SHEAR);
        (is_square && lattice.centres.len() >= FEWEST_TILES).then_some(Self { lattice, first })
    }

    fn middle(&self) -> Point {
        point(self.first.map(|along| along + 4))
    }

    pub fn centre(&self) -> Point {
        self.lattice.view.apply(self.middle())
    }

    /// The side of a cell, in pixels.
    pub fn pitch(&self) -> f32 {
        self.lattice.view.pitch(self.middle())
    }

    pub fn covers(&self, point: Point) -> bool {
        distance(self.centre(), point) < COVERED * self.pitch()
    }

    /// Each cell, squared, with `side` pixels to a side.
    pub fn cut(&self, photo: &Photo, side: usize) -> Vec<Photo> {
        let factor = (self.pitch() / side as f32).round().max(1.0);
        let reduced = (factor > 1.0).then(|| photo.reduced(factor as usize));
        let photo = reduced.as_ref().unwrap_or(photo);
        let cut = |cell: Cell| {
            let spot = spot(self.first, 0, cell.column() as i32, cell.row() as i32);
            let drift = self.lattice.drift(spot);
            let [column, row] = point(spot);
            let within = |pixel: usize| (pixel as f32 + 0.5) / side as f32 - 0.5;
            Photo::from_fn(side, side, |x, y| {
                let place = self.lattice.view.apply([column + within(x), row + within(y)]);
                let colour = photo.sample([0, 1].map(|axis| (place[axis] + drift[axis]) / factor));
                colour.map(|channel| (channel + 0.5) as u8)
            })
        };
        Cell::all().map(cut).collect()
    }
}
