//! Enlarges digits that are so small in their cells that the network would take them for marks.
//!
//! They are told from marks by standing alone, each in the middle of its cell, all of one height.

use super::blobs::{Blob, blobs, take_largest};
use super::ink::{FINER, INK_MARGIN, Inking, Usual};
use super::raster::{Photo, Point, distance, quantile};

/// As shares of a cell: the height below which the network needs help, and the one it knows best.
const SMALL: f32 = 0.39;
pub const BEST_HEIGHT: f32 = 0.58;
/// Nothing shorter than this share of a cell is a digit.
const SHORTEST: f32 = 0.14;
/// A digit's centre is within this share of a cell from the cell's.
const OFF_CENTRE: f32 = 0.24;
/// What reaches this near to a cell's edge, as a share of the cell, is a line or a cursor.
const EDGE: f32 = 0.07;
/// Beside a digit, a blob with less than this share of its area is a speck.
const SPECK: f32 = 0.3;
/// A thin stroke breaks into pieces, this share of a cell apart at most.
pub const WIDEST_BREAK: f32 = 0.04;
/// The quantile of the ink in a cell's middle that is a full stroke, and the share that is inked.
const FULL_STROKE: f32 = 0.995;
const INKED: f32 = 0.4;
/// Where that leaves no digit, this share may: the hairlines of some fonts are pale.
const FAINTLY_INKED: f32 = 0.22;
/// An entry may be much paler than a given, down to this share of its strength.
const PALEST: f32 = 0.18;
/// This many bodies within this ratio of one height are the digits of a puzzle.
const FEWEST_ALIKE: usize = 10;
const ALIKE: f32 = 1.12;
/// The ratios to that height of the shortest digit and the tallest.
const SHORTER: f32 = 0.83;
const TALLER: f32 = 1.4;

/// The bounds of what is written in a cell, if that is one thing in its middle.
fn body(fine: &Photo, inking: &Inking, inked: f32) -> Option<Blob> {
    let ink = inking.ink(fine);
    let side = ink.width as f32;
    let full = quantile(ink.inside(INK_MARGIN * FINER), FULL_STROKE);
    let mut parts = blobs(&ink.map(|ink| ink > inked * full));
    parts.retain(|part| part.is_clear_of_edges(ink.width, (EDGE * side) as usize));
    let body = take_largest(&mut parts, WIDEST_BREAK * side)?;
    if parts.iter().any(|part| part.area as f32 > SPECK * body.area as f32) {
        return None;
    }
    (distance(body.centre(), [side / 2.0; 2]) < OFF_CENTRE * side).then_some(body)
}

/// The greatest height that many share.
fn usual_height(heights: &[f32]) -> Option<f32> {
    let like = |own: f32| {
        heights.iter().copied().filter(move |&other| other <= own && other * ALIKE >= own)
    };
    let shared = heights.iter().copied().filter(|&own| like(own).count() >= FEWEST_ALIKE);
    Some(quantile(like(shared.reduce(f32::max)?), 0.5))
}

pub fn enlarged(fine: &Photo, centre: Point, zoom: f32) -> Photo {
    let middle = fine.width as f32 / 2.0;
    Photo::from_fn(fine.width, fine.height, |x, y| {
        let from = |axis: usize, pixel: usize| centre[axis] + (pixel as f32 + 0.5 - middle) / zoom;
        fine.sample([from(0, x), from(1, y)]).map(|channel| channel.round() as u8)
    })
}

/// Enlarges each cell that has a small digit, and gives the factor for every cell.
pub fn enlarge(cells: &mut [Photo], is_square_on: bool) -> Vec<f32> {
    let side = cells[0].width as f32;
    let inkings: Vec<Inking> = cells.iter().map(Inking::of).collect();
    let usual = Usual::of(&inkings, is_square_on);
    let find = |(fine, inking): (&Photo, &Inking)| {
        if inking.is_faint(&usual) { None } else { body(fine, inking, INKED) }
    };
    let bodies: Vec<Option<Blob>> = cells.iter().zip(&inkings).map(find).collect();
    // Which way is up is not known yet, but digits are taller than they are wide.
    let is_on_its_side =
        quantile(bodies.iter().flatten().map(|own| own.width() - own.height()), 0.5) > 0.0;
    let height = |body: &Blob| if is_on_its_side { body.width() } else { body.height() } / side;
    let heights: Vec<f32> = bodies.iter().flatten().map(height).collect();
    let mut zooms = vec![1.0; cells.len()];
    let Some(common) = usual_height(&heights).filter(|own| (SHORTEST..SMALL).contains(own)) else {
        return zooms;
    };
    let is_digit = |body: &Blob| (SHORTER..TALLER).contains(&(height(body) / common));
    for ((fine, zoom), inking) in cells.iter_mut().zip(&mut zooms).zip(&inkings) {
        let mut bodies =
            [INKED, FAINTLY_INKED].into_iter().filter_map(|own| body(fine, inking, own));
        if inking.strength(&usual) >= PALEST
            && let Some(body) = bodies.find(is_digit)
        {
            *zoom = BEST_HEIGHT / common;
            *fine = enlarged(fine, body.centre(), *zoom);
        }
    }
    zooms
}
