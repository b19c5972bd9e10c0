//! Where a grid lies in a picture, and the colours in and between its cells.

use super::lattice::{Lattice, Spot, point};
use super::lines::spot;
use super::raster::{Colour, Photo, Point, distance, mean};
use crate::engine::grid::Cell;

const FEWEST_TILES: usize = 20;
/// The ratios of opposite sides, and of the diagonals, beyond which no camera would be held.
const MOST_TAPER: f32 = 1.7;
const MOST_SHEAR: f32 = 1.4;
/// In cells, from a grid's centre to the centre of a corner cell, and a little more.
const COVERED: f32 = 5.8;

/// Two grids overlap if their centres are nearer than this share of the sum of their sides.
const OVERLAP: f32 = 0.4;
/// In cells: how far out of true a side may be on a screen, through rounding.
const SQUARE_ON: f32 = 0.03;
/// A cell shows if this much of it does, each way from its centre.
const SHOWING: f32 = 0.2;

/// The side that two cells share.
#[derive(Clone, Copy)]
pub struct Border {
    /// In the order of reading.
    pub cells: [Cell; 2],
}

impl Border {
    pub fn all() -> impl Iterator<Item = Self> {
        let pairs = (0..9).flat_map(|along| (0..8).map(move |across| (along, across)));
        pairs.flat_map(|(along, across)| {
            let in_a_row = [across, across + 1].map(|column| Cell::new(along, column));
            let in_a_column = [across, across + 1].map(|row| Cell::new(row, along));
            [in_a_row, in_a_column].map(|cells| Self { cells })
        })
    }
}

pub struct Site {
    lattice: Lattice,
    first: Spot,
    /// For each cell, as [`Lattice::drift`] gives it.
    drifts: Vec<Point>,
}

fn spot_of(first: Spot, cell: Cell) -> Spot {
    spot(first, 0, cell.column() as i32, cell.row() as i32)
}

impl Site {
    /// Tiles can line up by chance, but then few do, or at an unlikely angle.
    pub fn of(lattice: &Lattice, first: Spot) -> Option<Self> {
        let lattice = lattice.part(first)?;
        let corner =
            |[right, down]: Spot| lattice.view.apply(point([first[0] + right, first[1] + down]));
        let [a, b, c, d] = [[0, 0], [8, 0], [8, 8], [0, 8]].map(corner);
        let is_like = |one: f32, other: f32, most: f32| one.max(other) < most * one.min(other);
        let is_square = is_like(distance(a, b), distance(d, c), MOST_TAPER)
            && is_like(distance(a, d), distance(b, c), MOST_TAPER)
            && is_like(distance(a, c), distance(b, d), MOST_SHEAR);
        if !is_square || lattice.centres.len() < FEWEST_TILES {
            return None;
        }
        let drifts = Cell::all().map(|cell| lattice.drift(spot_of(first, cell))).collect();
        Some(Self { lattice, first, drifts })
    }

    /// How many of its cells were found as tiles.
    pub fn tiles(&self) -> usize {
        self.lattice.centres.len()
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

    pub fn overlaps(&self, other: &Self) -> bool {
        distance(self.centre(), other.centre()) < OVERLAP * 9.0 * (self.pitch() + other.pitch())
    }

    /// The point of the picture that is `offset` cells from the centre of `cell`.
    fn place(&self, cell: Cell, offset: Point) -> Point {
        let [column, row] = point(spot_of(self.first, cell));
        let place = self.lattice.view.apply([column + offset[0], row + offset[1]]);
        [0, 1].map(|axis| place[axis] + self.drifts[cell.index()][axis])
    }

    /// Whether its sides are level and upright, as on a screen and hardly ever through a camera.
    pub fn is_square_on(&self) -> bool {
        let [a, b, c, d] = [[0, 0], [8, 0], [8, 8], [0, 8]].map(|[right, down]| {
            self.lattice.view.apply(point([self.first[0] + right, self.first[1] + down]))
        });
        let slants = [a[1] - b[1], b[0] - c[0], c[1] - d[1], d[0] - a[0]];
        slants.iter().all(|slant| slant.abs() < SQUARE_ON * self.pitch())
    }

    pub fn is_inside(&self, photo: &Photo) -> bool {
        let offsets = [[-SHOWING, 0.0], [SHOWING, 0.0], [0.0, -SHOWING], [0.0, SHOWING]];
        let mut places = Cell::all().flat_map(|cell| offsets.map(|own| self.place(cell, own)));
        places.all(|place| photo.contains(place))
    }

    pub fn sample(&self, photo: &Photo, cell: Cell, offset: Point) -> Colour {
        photo.sample(self.place(cell, offset))
    }

    /// The colour that is so many cells across a border, and along it, from its middle.
    pub fn sample_across(&self, photo: &Photo, border: Border, across: f32, along: f32) -> Colour {
        let [one, other] = border.cells;
        let from = |cell: Cell, across: f32| {
            self.place(
                cell,
                if one.row() == other.row() { [across, along] } else { [along, across] },
            )
        };
        photo.sample(mean([from(one, across + 0.5), from(other, across - 0.5)]))
    }

    /// Each cell, squared, with `side` pixels to a side.
    pub fn cut(&self, photo: &Photo, side: usize) -> Vec<Photo> {
        let factor = (self.pitch() / side as f32).round().max(1.0);
        let reduced = (factor > 1.0).then(|| photo.reduced(factor as usize));
        let photo = reduced.as_ref().unwrap_or(photo);
        let within = |pixel: usize| (pixel as f32 + 0.5) / side as f32 - 0.5;
        let cut = |cell: Cell| {
            Photo::from_fn(side, side, |x, y| {
                let place = self.place(cell, [within(x), within(y)]);
                photo.sample(place.map(|along| along / factor)).map(|channel| (channel + 0.5) as u8)
            })
        };
        Cell::all().map(cut).collect()
    }
}
