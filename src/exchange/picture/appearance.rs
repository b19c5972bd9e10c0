//! How a digit looks, apart from which digit it is.

use std::ops::Range;

use super::blobs::{blobs, take_largest};
use super::cells::Seen;
use super::ink::{FINER, INK_MARGIN};
use super::raster::{Colour, Raster, TINY, dot, lightness, quantile};
use super::small::WIDEST_BREAK;
use crate::engine::grid::{Cell, Digit};

/// The quantile of a cell's ink that is a full stroke.
const FULL_STROKE: f32 = 0.98;
/// A digit's centre lies within these shares of its cell. Anything wider than the last is a line.
const CENTRAL: Range<f32> = 0.25..0.75;
const WIDEST: f32 = 0.9;
/// The soft edge of a stroke, in fine pixels.
const FRINGE: usize = 2;
/// The part of a cell in which digits are compared, and how far it slides each way, in pixels.
const WINDOW: [usize; 2] = [18, 24];
const WINDOW_CORNER: [usize; 2] = [4, 1];
const SLIDES: usize = 7;

#[derive(Clone, Copy, Debug)]
pub struct Appearance {
    pub cell: Cell,
    pub digit: Digit,
    pub paper: Colour,
    /// The ink's redness, blueness and lightness.
    pub tint: [f32; 3],
    /// A stroke's width and the digit's size, as shares of the cell.
    pub weight: f32,
    pub width: f32,
    pub height: f32,
    /// The chance that it is handwritten, by its shape alone.
    pub by_hand: f32,
}

/// Its redness and its blueness.
pub fn hue_of([red, green, blue]: Colour) -> [f32; 2] {
    [red - green, blue - (red + green) / 2.0]
}

impl Appearance {
    pub fn of(cell: Cell, seen: &Seen, is_screenshot: bool) -> Option<Self> {
        let digit = seen.digit?;
        let colour = seen.inking.colour(&seen.fine);
        let colour = if is_screenshot { colour } else { seen.inking.in_white_light(colour) };
        let [redness, blueness] = hue_of(colour);
        let ink = seen.inking.ink(&seen.fine);
        let side = ink.width;
        let full = quantile(ink.inside(INK_MARGIN * FINER), FULL_STROKE);
        let mask = ink.map(|ink| ink > 0.5 * full);
        let is_central = |along: f32| CENTRAL.contains(&(along / side as f32));
        let parts = blobs(&mask).into_iter().filter(|part| {
            part.centre().into_iter().all(is_central) && part.width() < WIDEST * side as f32
        });
        let body = take_largest(&mut parts.collect(), WIDEST_BREAK * side as f32 * seen.zoom);
        let mut area = 0.0;
        let mut outline = 1.0;
        let with_fringe =
            |span: &Range<usize>| span.start.saturating_sub(FRINGE)..span.end + FRINGE;
        for y in body.iter().flat_map(|body| with_fringe(&body.rows)) {
            for x in body.iter().flat_map(|body| with_fringe(&body.columns)) {
                let [own, right, below] = [(x, y), (x + 1, y), (x, y + 1)]
                    .map(|(x, y)| (ink.at(x, y) / full).clamp(0.0, 1.0));
                area += own;
                outline += (right - own).hypot(below - own);
            }
        }
        Some(Self {
            cell,
            digit,
            paper: seen.inking.paper,
            tint: [redness, blueness, lightness(colour)],
            weight: 2.0 * area / outline / side as f32 / seen.zoom,
            width: body.as_ref().map_or(0.0, |body| body.width() / side as f32 / seen.zoom),
            height: body.map_or(0.0, |body| body.height() / side as f32 / seen.zoom),
            by_hand: seen.guess.by_hand,
        })
    }

    pub fn hue(&self) -> [f32; 2] {
        [self.tint[0], self.tint[1]]
    }
}

/// How nearly two digits have the same shape, up to 1, when one is slid over the other.
pub fn likeness(one: &Seen, other: &Seen) -> f32 {
    let [one, other] = [one, other].map(|seen| seen.inking.ink(&seen.fine.reduced(FINER)));
    let window = |ink: &Raster<f32>, slide: usize| {
        let left = WINDOW_CORNER[0] + slide % SLIDES;
        let top = WINDOW_CORNER[1] + slide / SLIDES;
        Raster::from_fn(WINDOW[0], WINDOW[1], |x, y| ink.at(left + x, top + y).max(0.0)).pixels
    };
    let still = window(&one, SLIDES * SLIDES / 2);
    let cosine = |slid: Vec<f32>| {
        dot(&still, &slid) / (dot(&still, &still) * dot(&slid, &slid)).sqrt().max(TINY)
    };
    (0..SLIDES * SLIDES).map(|slide| cosine(window(&other, slide))).fold(0.0, f32::max)
}
