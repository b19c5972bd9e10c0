//! Finds the grids in a picture.

use super::cells::{SeenGrid, see};
use super::error::PictureError;
use super::lattice::{Lattice, lattices};
use super::raster::{Photo, Point, mean};
use super::site::{Fit, Site, fit};
use super::tiles;

/// The longest side at which a picture is searched, in turn: for most, for blur, for a small grid.
const SCALES: [usize; 3] = [1100, 500, 2600];
const MOST_GRIDS: usize = 12;
/// These bound the time that a patterned picture takes.
const MOST_TRIED: usize = 30;
const MOST_DIVIDED: usize = 3;
const FEWEST_TILES: usize = 12;
/// The chance above which a cell is read plainly.
const PLAIN: f32 = 0.8;
/// With fewer plain digits, a lattice is taken for a table or a keypad.
const FEWEST_DIGITS: usize = 8;
/// Digits prove a grid by themselves if there are as many as a puzzle needs, and little else.
const PROVING_DIGITS: usize = 17;
const MOST_UNCLEAR: usize = 6;
/// A lattice lies on another if this share of its tiles is within a cell of the other's.
const OVERLAPPING: f32 = 0.5;
/// It is the same one if this share is within [`SAME_TILE`] cells.
const SAME_LATTICE: f32 = 0.67;
const SAME_TILE: f32 = 0.1;
/// In pixels. No digit can be read in a smaller cell.
const SMALLEST_PITCH: f32 = 10.0;
/// A grid under this share of the largest one's size comes after those that are not.
const LESSER: f32 = 0.8;
/// A grid may lie this share of its height above the others of its row.
const ROW_SLACK: f32 = 0.4;

#[derive(Default)]
struct Sweep {
    grids: Vec<(Site, SeenGrid)>,
    /// With their columns and rows. Nothing inside one is a grid.
    other_sizes: Vec<(Lattice, [usize; 2])>,
    other_size: Option<[usize; 2]>,
    has_empty_grid: bool,
}

impl Sweep {
    fn is_known(&self, centre: Point) -> bool {
        self.grids.len() == MOST_GRIDS || self.grids.iter().any(|(site, _)| site.covers(centre))
    }

    /// Keeps the grid if its digits bear it out. They must do so fully where nothing else does.
    fn try_site(&mut self, photo: &Photo, site: Site, has_lines: bool) {
        if self.is_known(site.centre()) {
            return;
        }
        let grid = see(photo, &site);
        let digits = grid.cells.iter().filter(|seen| seen.digit.is_some());
        let plain = digits.filter(|seen| seen.chance() > PLAIN).count();
        let unclear = grid.cells.iter().filter(|seen| seen.chance() < PLAIN).count();
        let is_proven = plain >= PROVING_DIGITS && unclear <= MOST_UNCLEAR;
        let is_first = has_lines && self.grids.is_empty();
        if is_proven || is_first && plain >= FEWEST_DIGITS.max(unclear / 2) {
            self.grids.push((site, grid));
        } else {
            self.has_empty_grid |= has_lines;
        }
    }

    fn is_in_other_size(&self, lattice: &Lattice) -> bool {
        self.other_sizes.iter().any(|(other, _)| lattice.share_near(other, 1.0) > OVERLAPPING)
    }

    fn try_lattices(&mut self, photo: &Photo, lattices: &[Lattice]) {
        let mut tried: Vec<&Lattice> = Vec::new();
        for lattice in lattices.iter().filter(|lattice| lattice.centres.len() >= FEWEST_TILES) {
            let is_done = self.is_known(mean(lattice.centres.values().copied()))
                || self.is_in_other_size(lattice)
                || tried.iter().any(|other| lattice.share_near(other, SAME_TILE) > SAME_LATTICE);
            if is_done || tried.len() == MOST_TRIED {
                continue;
            }
            tried.push(lattice);
            match fit(photo, lattice) {
                Fit::Grid(site) => self.try_site(photo, site, true),
                Fit::OtherSize(size) => self.other_sizes.push((lattice.clone(), size)),
                Fit::Nothing => {}
            }
        }
        // Part of a grid may pass for a small one, until a search at another scale finds the rest.
        self.other_size = self.other_sizes.first().map(|&(_, size)| size).or(self.other_size);
        self.other_sizes.retain(|(_, size)| size.iter().all(|&count| count > 9));
    }

    fn try_boxes(&mut self, photo: &Photo, lattices: &[Lattice]) {
        let apart = lattices.iter().filter(|lattice| !self.is_in_other_size(lattice));
        let divided: Vec<_> = apart.filter_map(Lattice::divided).collect();
        let site = |lattice| Site::of(lattice, [0, 1].map(|axis| lattice.span(axis).0));
        let sites = divided.iter().filter_map(site).filter(|site| site.pitch() >= SMALLEST_PITCH);
        for site in sites.take(MOST_DIVIDED) {
            self.try_site(photo, site, false);
        }
    }

    fn refusal(&self) -> PictureError {
        match self.other_size {
            _ if self.has_empty_grid => PictureError::TooFewDigits,
            Some([columns, rows]) => PictureError::OtherSize { columns, rows },
            None => PictureError::NoGrid,
        }
    }
}

/// The largest grids come first, in the order of reading.
pub fn grids(photo: &Photo) -> Result<Vec<SeenGrid>, PictureError> {
    let mut factors = SCALES.map(|side| photo.width.max(photo.height).div_ceil(side)).to_vec();
    if factors[2] == factors[0] {
        factors.pop();
    }
    factors.dedup();
    let mut sweep = Sweep::default();
    let mut tiles = Vec::new();
    let mut found = Vec::new();
    for factor in factors {
        tiles::gather(photo, factor, &mut tiles);
        found = lattices(&tiles);
        sweep.try_lattices(photo, &found);
        if !sweep.grids.is_empty() {
            break;
        }
    }
    if sweep.grids.is_empty() {
        sweep.try_boxes(photo, &found);
    }
    let Some(largest) = sweep.grids.iter().map(|(site, _)| site.pitch()).reduce(f32::max) else {
        return Err(sweep.refusal());
    };
    let top = sweep.grids.iter().map(|(site, _)| site.centre()[1]).fold(f32::MAX, f32::min);
    sweep.grids.sort_by_key(|(site, _)| {
        let [x, y] = site.centre();
        let row = (y - top) / (9.0 * largest) + ROW_SLACK;
        (site.pitch() < LESSER * largest, row as u32, x as u32)
    });
    Ok(sweep.grids.into_iter().map(|(_, grid)| grid).collect())
}
