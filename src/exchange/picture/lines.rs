//! Measures the lines that are drawn between the cells of a lattice.

use std::collections::BTreeMap;

use super::lattice::{Lattice, Spot, point};
use super::raster::{Photo, lightness, mean, quantile};

/// The width, in cells, of the strip around a side in which its line is sought.
const STRIP: f32 = 0.42;
/// Steps across the strip are a pixel or less, so that no hairline is stepped over.
const FEWEST_STEPS: f32 = 16.0;
const MOST_STEPS: f32 = 120.0;
/// Where a side is crossed, from its middle. A line shows at each place, and a digit does not.
const CROSSINGS: [f32; 3] = [-0.2, 0.0, 0.2];
/// Each crossing is the mean of three, against grain.
const ASIDE: [f32; 3] = [-0.06, 0.0, 0.06];
/// A change is measured over this part of the strip, which is about as wide as blur makes it.
const STRIDES: usize = 6;
/// The quantile of all strengths that stands for a thin line.
const THIN: f32 = 0.3;
/// The share of a thin line's strength that leaves no doubt, and the least change of lightness.
const PLAIN: f32 = 0.35;
const FAINTEST: f32 = 1.5;
/// What heavy lines between the boxes count for, beside a border.
const BOX_WEIGHT: f32 = 2.0;

/// How plainly each cell has a line before it: to its left on axis 0, and above it on axis 1.
pub struct GridLines {
    strengths: BTreeMap<(Spot, usize), f32>,
    /// The strength that leaves no doubt.
    plain: f32,
}

/// The sharpest change across a cell's side that runs along all of its middle.
fn strength(photo: &Photo, lattice: &Lattice, spot: Spot, axis: usize) -> f32 {
    // Beyond the picture its edge goes on, and with it every line that meets it.
    let mut middle = point(spot);
    middle[axis] -= 0.5;
    let is_shown = |aside: f32| {
        let mut place = middle;
        place[axis] += aside;
        photo.contains(lattice.view.apply(place))
    };
    if !is_shown(-STRIP / 2.0) && !is_shown(STRIP / 2.0) {
        return 0.0;
    }
    let grey = |across: f32, along: f32| {
        let mut place = point(spot);
        place[axis] += across - 0.5;
        place[1 - axis] += along;
        lightness(photo.sample(lattice.view.apply(place)))
    };
    let steps = (lattice.view.pitch(point(spot)) * STRIP).clamp(FEWEST_STEPS, MOST_STEPS) as usize;
    let profiles = CROSSINGS.map(|along| {
        let at = |step| {
            let across = STRIP * (step as f32 / steps as f32 - 0.5);
            ASIDE.map(|aside| grey(across, along + aside)).iter().sum::<f32>() / ASIDE.len() as f32
        };
        (0..=steps).map(at).collect::<Vec<f32>>()
    });
    let stride = steps / STRIDES;
    let change = |step: usize| {
        let [a, b, c] = profiles.each_ref().map(|profile| profile[step + stride] - profile[step]);
        a.min(b).min(c).max(-a.max(b).max(c))
    };
    (0..=steps - stride).map(change).fold(0.0, f32::max)
}

/// The spot that is `across` on `axis`, and `along` on the other.
pub fn spot(first: Spot, axis: usize, across: i32, along: i32) -> Spot {
    let steps = if axis == 0 { [across, along] } else { [along, across] };
    [first[0] + steps[0], first[1] + steps[1]]
}

impl GridLines {
    /// For every grid whose first cell is within these columns and rows.
    pub fn measure(photo: &Photo, lattice: &Lattice, [columns, rows]: [(i32, i32); 2]) -> Self {
        let mut strengths = BTreeMap::new();
        for column in columns.0 - 1..=columns.1 + 9 {
            for row in rows.0 - 1..=rows.1 + 9 {
                for axis in 0..2 {
                    let spot = [column, row];
                    strengths.insert((spot, axis), strength(photo, lattice, spot, axis));
                }
            }
        }
        let known = strengths.iter().filter(|((spot, _), _)| lattice.centres.contains_key(spot));
        let thin = quantile(known.map(|(_, &own)| own), THIN);
        Self { plain: (PLAIN * thin).max(FAINTEST), strengths }
    }

    fn strength(&self, spot: Spot, axis: usize) -> f32 {
        self.strengths.get(&(spot, axis)).copied().unwrap_or(0.0)
    }

    /// From 0 to 1.
    fn presence(&self, spot: Spot, axis: usize) -> [f32; 1] {
        [(self.strength(spot, axis) / self.plain).min(1.0).powi(2)]
    }

    /// How far the inner lines run through one row or column of cells, from 0 to 1.
    pub fn cover(&self, first: Spot, axis: usize, along: i32) -> f32 {
        mean((1..9).map(|across| self.presence(spot(first, axis, across, along), axis)))[0]
    }

    /// Of the nine rows and the nine columns.
    pub fn covers(&self, first: Spot) -> impl Iterator<Item = f32> + '_ {
        (0..2).flat_map(move |axis| (0..9).map(move |along| self.cover(first, axis, along)))
    }

    /// The border and the boxes decide where lines run on, as they do into a row of buttons.
    pub fn score(&self, first: Spot) -> f32 {
        let emphasis = |axis| {
            let spots = |across| (0..9).map(move |along| spot(first, axis, across, along));
            let line = |across| mean(spots(across).map(|spot| [self.strength(spot, axis)]))[0];
            let border = mean(spots(0).chain(spots(9)).map(|spot| self.presence(spot, axis)))[0];
            border + (line(3) + line(6)) / (1..9).map(line).sum::<f32>().max(1.0) * BOX_WEIGHT
        };
        self.covers(first).sum::<f32>() + emphasis(0) + emphasis(1)
    }
}
