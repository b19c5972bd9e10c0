//! Finds the grids in a picture.

use std::ops::Range;

use super::cells::{SeenGrid, see};
use super::error::{GridFault, PictureError};
use super::fit::{Fit, fits};
use super::lattice::{Lattice, lattices};
use super::phantoms;
use super::raster::{Photo, Point};
use super::site::Site;
use super::tiles::{Tile, Tiles};

/// The longest side at which a picture is searched, in turn: for most, for blur, for a small grid.
const SCALES: [usize; 3] = [1100, 500, 2600];
pub const MOST_GRIDS: usize = 12;
/// These bound the time that a patterned picture takes.
const MOST_TRIED: usize = 40;
const MOST_DIVIDED: usize = 3;
const FEWEST_TILES: usize = 12;
/// The chance above which a cell is read plainly.
const PLAIN: f32 = 0.8;
/// With fewer plain digits, a lattice is taken for a table or a keypad.
const FEWEST_DIGITS: usize = 8;
/// Digits prove a grid by themselves if there are as many as a puzzle needs, and little else.
pub const PROVING_DIGITS: usize = 17;
const MOST_UNCLEAR: usize = 6;
/// A lattice lies on another if this share of its tiles is within a cell of the other's.
const OVERLAPPING: f32 = 0.5;
/// With fewer of its cells found, what cannot be read may well be no grid.
pub const MOST_OF_A_GRID: usize = 54;
/// A tile is like the cells of a grid if its size is this share of their pitch.
const LIKE_A_CELL: Range<f32> = 0.75..1.15;
/// In pixels. No digit can be read in a smaller cell.
const SMALLEST_PITCH: f32 = 10.0;

/// Something that is laid out like a grid.
pub struct Find {
    pub site: Site,
    pub grid: SeenGrid,
    /// How many digits are read plainly, and how many cells are not.
    pub plain: usize,
    unclear: usize,
    is_cut_off: bool,
}

impl Find {
    fn at(photo: &Photo, site: Site) -> Self {
        let mut grid = see(photo, &site);
        phantoms::clear(&mut grid);
        let digits = grid.cells.iter().filter(|seen| seen.digit.is_some());
        let plain = digits.filter(|seen| seen.chance() > PLAIN).count();
        let unclear = grid.cells.iter().filter(|seen| seen.chance() < PLAIN).count();
        Self { is_cut_off: !site.is_inside(photo), site, grid, plain, unclear }
    }

    pub fn is_proven(&self) -> bool {
        self.plain >= PROVING_DIGITS && self.unclear <= MOST_UNCLEAR && !self.is_cut_off
    }

    pub fn fault(&self) -> Option<GridFault> {
        if self.is_cut_off {
            return Some(GridFault::CutOff);
        }
        (self.plain < FEWEST_DIGITS.max(self.unclear / 2)).then_some(GridFault::TooFewDigits)
    }

    /// Of two that overlap, the one with more is the grid.
    fn merit(&self) -> (bool, bool, isize) {
        (self.is_proven(), self.fault().is_none(), self.plain as isize - self.unclear as isize)
    }
}

#[derive(Default)]
struct Hunt {
    /// No two overlap.
    finds: Vec<Find>,
    /// With their columns and rows. Only its digits can prove a grid inside one.
    other_sizes: Vec<(Lattice, [usize; 2])>,
    other_size: Option<[usize; 2]>,
    near_misses: Vec<Lattice>,
}

fn is_nearly_a_grid(lattice: &Lattice) -> bool {
    lattice.centres.len() >= MOST_OF_A_GRID
        && (0..2).all(|axis| lattice.extent(axis).abs_diff(9) <= 1)
}

impl Hunt {
    /// One grid past the limit shows that there are too many.
    fn is_settled(&self, centre: Point) -> bool {
        self.finds.len() > MOST_GRIDS
            || self.finds.iter().any(|find| find.is_proven() && find.site.covers(centre))
    }

    fn has_used_up(&self, lattice: &Lattice) -> bool {
        let left = lattice.centres.values().filter(|&&centre| !self.is_settled(centre)).count();
        left < FEWEST_TILES.max(lattice.centres.len().min(81) / 2)
    }

    /// Whether there is just one grid, and no sign of another that a further scale might show.
    fn is_complete(&self, tiles: &[Tile]) -> bool {
        let [only] = &self.finds[..] else { return false };
        let is_spare = |tile: &&Tile| {
            LIKE_A_CELL.contains(&(tile.size / only.site.pitch())) && !only.site.covers(tile.centre)
        };
        only.is_proven() && tiles.iter().filter(is_spare).count() < MOST_OF_A_GRID
    }

    fn keep_if_best(&mut self, find: Find) {
        let overlaps = |other: &Find| other.site.overlaps(&find.site);
        if self.finds.iter().all(|other| !overlaps(other) || other.merit() < find.merit()) {
            self.finds.retain(|other| !overlaps(other));
            self.finds.push(find);
        }
    }

    fn is_in_other_size(&self, lattice: &Lattice) -> bool {
        self.other_sizes.iter().any(|(other, _)| lattice.share_near(other, 1.0) > OVERLAPPING)
    }

    fn try_lattices(&mut self, photo: &Photo, lattices: &[Lattice]) {
        let mut tried: Vec<&Lattice> = Vec::new();
        for lattice in lattices.iter().filter(|lattice| lattice.centres.len() >= FEWEST_TILES) {
            let is_done =
                self.has_used_up(lattice) || tried.iter().any(|other| lattice.is_same_as(other));
            if is_done || tried.len() == MOST_TRIED {
                continue;
            }
            tried.push(lattice);
            let fits = fits(photo, lattice);
            if fits.is_empty() && is_nearly_a_grid(lattice) {
                self.near_misses.push(lattice.clone());
            }
            for fit in fits {
                match fit {
                    Fit::Grid(site) if self.is_settled(site.centre()) => {}
                    Fit::Grid(site) => {
                        let find = Find::at(photo, site);
                        if find.is_proven() || !self.is_in_other_size(lattice) {
                            self.keep_if_best(find);
                        }
                    }
                    Fit::OtherSize(size) => self.other_sizes.push((lattice.clone(), size)),
                }
            }
        }
        // Part of a grid may pass for a small one, until a search at another scale finds the rest.
        let largest =
            self.other_sizes.first().map(|&(_, size)| size).into_iter().chain(self.other_size);
        self.other_size = largest.max_by_key(|[columns, rows]| columns * rows);
        self.other_sizes.retain(|(_, size)| size.iter().all(|&count| count > 9));
    }

    /// With no inner lines to bear a grid out, its digits must do so fully.
    fn try_boxes(&mut self, photo: &Photo, lattices: &[Lattice]) {
        let apart = lattices.iter().filter(|lattice| !self.is_in_other_size(lattice));
        let divided: Vec<_> = apart.filter_map(Lattice::divided).collect();
        let site = |lattice| Site::of(lattice, [0, 1].map(|axis| lattice.span(axis).0));
        let mut failures = 0;
        for site in divided.iter().filter_map(site) {
            if site.pitch() < SMALLEST_PITCH
                || failures == MOST_DIVIDED
                || self.is_settled(site.centre())
            {
                continue;
            }
            let find = Find::at(photo, site);
            if find.is_proven() {
                self.keep_if_best(find);
            } else {
                failures += 1;
            }
        }
    }
}

pub struct Finds {
    /// At least one, in no order.
    pub finds: Vec<Find>,
    /// The pitch of each thing that is much like a grid, but whose cells could not be made out.
    pub missed: Vec<f32>,
}

pub fn finds(photo: &Photo) -> Result<Finds, PictureError> {
    let mut factors = SCALES.map(|side| photo.width.max(photo.height).div_ceil(side)).to_vec();
    if factors[2] == factors[0] {
        factors.pop();
    }
    factors.dedup();
    let mut hunt = Hunt::default();
    let mut tiles = Tiles::default();
    let mut found = Vec::new();
    for factor in factors {
        tiles.gather(photo, factor);
        found = lattices(&tiles.squarish);
        hunt.try_lattices(photo, &found);
        if hunt.is_complete(&tiles.squarish) {
            break;
        }
    }
    hunt.try_boxes(photo, &found);
    if !hunt.finds.iter().any(Find::is_proven) {
        hunt.try_lattices(photo, &lattices(&tiles.oblong));
    }
    if hunt.finds.is_empty() {
        return Err(match hunt.other_size {
            Some([columns, rows]) => PictureError::OtherSize { columns, rows },
            None => PictureError::NoGrid,
        });
    }
    let is_found = |own: &Lattice| hunt.finds.iter().any(|find| find.site.covers(own.centre()));
    let missed = hunt.near_misses.iter().filter(|own| !is_found(own));
    let missed = missed.map(|own| own.view.pitch([0.0; 2])).collect();
    Ok(Finds { finds: hunt.finds, missed })
}
