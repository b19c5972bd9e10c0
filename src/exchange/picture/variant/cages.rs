//! Sees a killer's cages, by their dashed outlines and the sums in their corners.

use super::super::blobs::runs;
use super::super::cells::{Seen, SeenGrid};
use super::super::marks::small_writing;
use super::super::raster::{Raster, distance, quantile};

/// A sum's first digit has its centre this near to two edges, as a share of the cell.
const CORNER: f32 = 0.28;
/// Marks give way to a digit, and a sum does not. So few cells with both are enough.
const SUMS_BESIDE_DIGITS: usize = 5;
/// With hardly a digit, this many cells that have writing in that corner alone are a killer's.
const SUMS_ALONE: usize = 12;
const HARDLY_A_DIGIT: usize = 17;
/// Above this chance of handwriting, a digit may have been written beside its old marks.
const BY_HAND: f32 = 0.2;
/// How far inside a cell an outline may run, and how thick it may be, in fine pixels.
const INSETS: std::ops::Range<usize> = 4..16;
const THICKNESS: usize = 6;
/// The ends of a side, in fine pixels, where other lines cross it.
const END: usize = 16;
const FEWEST_DASHES: usize = 4;
/// No dash, and no gap, is longer than this many fine pixels.
const LONGEST_DASH: usize = 14;
/// The quantiles of a dashed line that are a gap and a dash, and the least step between them.
const GAP: f32 = 0.15;
const DASH: f32 = 0.85;
const LEAST_STEP: f32 = 30.0;
/// How many sides of cells are dashed: round two small cages, and all over a killer.
const SOME_DASHED: usize = 12;
const MANY_DASHED: usize = 60;

/// Whether a row of a cell is dashes, with bare paper further in. A row of marks is thicker.
fn is_dashed(away: &Raster<f32>, inset: usize) -> bool {
    let row = |y: usize| &away.pixels[y * away.width..][END..away.width - END];
    let level = |y: usize, share: f32| quantile(row(y).iter().copied(), share);
    let [gap, dash] = [GAP, DASH].map(|share| level(inset, share));
    let middle = (gap + dash) / 2.0;
    if dash - gap < LEAST_STEP.max(gap) || level(inset + THICKNESS, DASH) > middle / 2.0 {
        return false;
    }
    let inked: Vec<bool> = row(inset).iter().map(|&own| own > middle).collect();
    runs(&inked).count() >= FEWEST_DASHES
        && inked.chunk_by(|one, next| one == next).all(|run| run.len() <= LONGEST_DASH)
}

fn dashed_sides(seen: &Seen) -> usize {
    let mut away = seen.fine.map(|pixel| distance(pixel.map(f32::from), seen.inking.paper));
    let mut count = 0;
    for _ in 0..4 {
        count += usize::from(INSETS.into_iter().any(|inset| is_dashed(&away, inset)));
        away = away.turned();
    }
    count
}

pub fn are_drawn(grid: &SeenGrid, is_classic_puzzle: bool) -> bool {
    let mut beside_digits = 0;
    let mut alone = 0;
    for seen in &grid.cells {
        let places = small_writing(seen, &grid.usual);
        let has_sum = places.iter().any(|place| place.iter().all(|&own| own < CORNER));
        // A round highlight leaves something in every corner, and marks are all over a cell.
        let has_more = |from: f32| places.iter().any(|place| place[1] > from);
        if seen.digit.is_none() {
            alone += usize::from(has_sum && !has_more(0.5));
        } else if seen.guess.by_hand < BY_HAND {
            let is_opposite = |place: &[f32; 2]| place.iter().all(|&own| own > 1.0 - CORNER);
            beside_digits += usize::from(has_sum && !places.iter().any(is_opposite));
        }
    }
    let digits = grid.cells.iter().filter(|seen| seen.digit.is_some()).count();
    let dashed: usize = grid.cells.iter().map(dashed_sides).sum();
    let has_outlines = dashed >= SOME_DASHED;
    let has_sums = beside_digits >= SUMS_BESIDE_DIGITS;
    if is_classic_puzzle {
        return dashed >= MANY_DASHED || has_sums && (has_outlines || alone >= SUMS_BESIDE_DIGITS);
    }
    // A pen leaves dashes, and small writing in corners.
    dashed >= MANY_DASHED
        || has_sums
        || has_outlines && grid.usual.is_screenshot
        || digits < HARDLY_A_DIGIT && alone >= SUMS_ALONE
}
