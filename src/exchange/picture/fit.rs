//! Tells which 9 by 9 parts of a lattice are grids, by where their lines run.

use super::lattice::{Lattice, Spot, is_within};
use super::lines::GridLines;
use super::raster::Photo;
use super::site::Site;

/// One column or row beyond the nine may be a margin or a caption that looks like cells.
const MOST_EXTENT: usize = 10;
/// What each tile inside a candidate grid adds to its score.
const TILE_WEIGHT: f32 = 0.1;
/// In a whole grid, lines cover this much of each row and column, and this much of all 18.
const LEAST_COVER: f32 = 0.4;
const LEAST_TOTAL_COVER: f32 = 13.0;
/// Or else it has this many tiles, which have edges too, and some cover everywhere.
const NEARLY_ALL_TILES: usize = 76;
const SOME_COVER: f32 = 0.15;
/// The cover of the row or column beyond a grid that shows the grid to go on.
const RUNNING_ON: f32 = 0.9;
/// A lattice is a grid of another size if it has this share of its tiles, and is this wide.
const FULL: f32 = 0.7;
const LEAST_EXTENT: usize = 4;
/// A part of a larger lattice is tried if it has this many tiles, until so many parts have failed.
const FEWEST_IN_A_PART: usize = 54;
const MOST_FAILURES: usize = 2;

pub enum Fit {
    Grid(Site),
    /// Columns and rows, as far as they were found.
    OtherSize([usize; 2]),
}

/// The first and the last column, and row, at which a grid in the lattice may begin.
fn starts(lattice: &Lattice) -> [(i32, i32); 2] {
    [0, 1].map(|axis| {
        let (first, last) = lattice.span(axis);
        // The outermost tiles may be strays.
        (first.min(last - 8) - 1, first.max(last - 8) + 1)
    })
}

fn firsts([columns, rows]: [(i32, i32); 2]) -> impl Iterator<Item = Spot> {
    (columns.0..=columns.1).flat_map(move |column| (rows.0..=rows.1).map(move |row| [column, row]))
}

fn tiles(lattice: &Lattice, first: Spot) -> usize {
    lattice.centres.keys().filter(|&&spot| is_within(spot, first)).count()
}

/// The corners at which a grid may begin, with at least so many tiles, the likeliest last.
fn ranked(lattice: &Lattice, lines: &GridLines, fewest_tiles: usize) -> Vec<Spot> {
    let mut scored = Vec::new();
    for first in firsts(starts(lattice)) {
        let tiles = tiles(lattice, first);
        if tiles >= fewest_tiles {
            scored.push((lines.score(first) + TILE_WEIGHT * tiles as f32, first));
        }
    }
    scored.sort_by(|one, other| one.0.total_cmp(&other.0));
    scored.into_iter().map(|(_, first)| first).collect()
}

fn best_grid(photo: &Photo, lattice: &Lattice) -> Option<Site> {
    let lines = GridLines::measure(photo, lattice, starts(lattice));
    let first = ranked(lattice, &lines, 0).pop()?;
    let runs_on = |axis| lines.cover(first, axis, -1).max(lines.cover(first, axis, 9)) > RUNNING_ON;
    let has_lines = lines.covers(first).all(|cover| cover > LEAST_COVER)
        && lines.covers(first).sum::<f32>() > LEAST_TOTAL_COVER;
    let is_whole = has_lines
        || tiles(lattice, first) >= NEARLY_ALL_TILES
            && lines.covers(first).all(|cover| cover > SOME_COVER);
    if is_whole && !(runs_on(0) && runs_on(1)) { Site::of(lattice, first) } else { None }
}

/// The grids of a page line up, and so do the things around a grid now and then.
fn grids_among(photo: &Photo, lattice: &Lattice) -> Vec<Site> {
    let mut corners =
        ranked(lattice, &GridLines::measure(photo, lattice, starts(lattice)), FEWEST_IN_A_PART);
    let mut rest = lattice.clone();
    let mut sites = Vec::new();
    let mut failures = 0;
    while failures < MOST_FAILURES
        && let Some(first) = corners.pop()
    {
        if tiles(&rest, first) < FEWEST_IN_A_PART {
            continue;
        }
        let (part, others) = rest.centres.iter().partition(|&(&spot, _)| is_within(spot, first));
        rest.centres = others;
        match Lattice::through(part).and_then(|part| best_grid(photo, &part)) {
            Some(site) => sites.push(site),
            None => failures += 1,
        }
    }
    sites
}

pub fn fits(photo: &Photo, lattice: &Lattice) -> Vec<Fit> {
    let extent = [0, 1].map(|axis| lattice.extent(axis));
    let is_large = extent.map(|count| count > MOST_EXTENT);
    let mut sites = Vec::new();
    if is_large.contains(&true) || lattice.centres.len() >= 81 + FEWEST_IN_A_PART {
        sites = grids_among(photo, lattice);
    }
    if sites.is_empty() && is_large.contains(&false) {
        sites.extend(best_grid(photo, lattice));
    }
    let is_full = lattice.centres.len() as f32 >= FULL * (extent[0] * extent[1]) as f32;
    let is_other = is_full && extent != [9, 9] && extent.iter().all(|&count| count >= LEAST_EXTENT);
    if sites.is_empty() && (is_other || is_large == [true; 2]) {
        return vec![Fit::OtherSize(extent)];
    }
    sites.into_iter().map(Fit::Grid).collect()
}
