//! Joins tiles into rows and columns.

use std::collections::BTreeMap;
use std::ops::Range;

use super::perspective::Perspective;
use super::raster::{Point, distance, dot, mean, quantile};
use super::tiles::Tile;

/// A column and a row. They count from wherever the lattice began.
pub type Spot = [i32; 2];

const MOST_SEEDS: usize = 400;
/// No lattice reaches further than this from its first tile.
const REACH: i32 = 26;
/// It grows across a gap of up to this many cells.
const WIDEST_GAP: i32 = 2;
/// The size of a seed's neighbour, and its distance, as shares of the seed's size.
const NEIGHBOUR_SIZE: Range<f32> = 0.8..1.25;
const NEIGHBOUR_DISTANCE: Range<f32> = 0.62..1.6;
/// The cosine of the angle between a lattice's axes is less than this.
const MOST_SKEW: f32 = 0.35;
/// A tile joins if it is this near to a spot, in cells, and has this share of the size expected.
const MOST_MISS: f32 = 0.2;
const MEMBER_SIZE: Range<f32> = 0.76..1.3;
/// Far beyond [`REACH`], and far from overflow.
const FARTHEST: f32 = 99.0;
const WHOLE: usize = 81;
/// The boxes of a grid, less one that is missed.
const FEWEST_TILES: usize = 8;
/// A lattice with fewer tiles may have gone astray, and must not use up what a better one needs.
const CONVINCING_TILES: usize = 60;
/// Nor does it use up a tile whose neighbours are not at these shares of its pitch.
const SAME_PITCH: Range<f32> = 0.85..1.18;
/// Two lattices of one pitch are the same if this share of their tiles is within so many cells.
const SAME_LATTICE: f32 = 0.67;
const SAME_TILE: f32 = 0.1;
/// In cells: a tile is astray if it is this far out of line with those within the second.
const ASTRAY: f32 = 0.24;
const AROUND: f32 = 2.5;
/// In a cell's drift, the extra weight of its own tile, and the weight of no drift at all.
const OWN_WEIGHT: f32 = 2.0;
const NO_DRIFT_WEIGHT: f32 = 0.02;

#[derive(Clone)]
pub struct Lattice {
    /// The centres of the tiles that were found.
    pub centres: BTreeMap<Spot, Point>,
    /// From spots to the picture.
    pub view: Perspective,
}

pub fn point(spot: Spot) -> Point {
    spot.map(|along| along as f32)
}

/// Whether a spot is in the nine by nine that begin at `first`.
pub fn is_within(spot: Spot, first: Spot) -> bool {
    (0..2).all(|axis| (0..9).contains(&(spot[axis] - first[axis])))
}

/// The steps from `seed` to its neighbours: the one nearer to rightwards, and then downwards.
fn axes(seed: Tile, tiles: &[Tile]) -> Option<[Point; 2]> {
    let length = |step: &Point| distance(*step, [0.0; 2]);
    let steps = tiles
        .iter()
        .filter(|tile| NEIGHBOUR_SIZE.contains(&(tile.size / seed.size)))
        .map(|tile| [0, 1].map(|axis| tile.centre[axis] - seed.centre[axis]))
        .filter(|step| NEIGHBOUR_DISTANCE.contains(&(length(step) / seed.size)));
    let shorter = |one: &Point, other: &Point| length(one).total_cmp(&length(other));
    let first = steps.clone().min_by(shorter)?;
    let is_across =
        |step: &Point| dot(step, &first).abs() < MOST_SKEW * length(step) * length(&first);
    let second = steps.filter(is_across).min_by(shorter)?;
    let levelness = |step: &Point| step[0].abs() / length(step);
    let [right, down] =
        if levelness(&first) > levelness(&second) { [first, second] } else { [second, first] };
    Some([right.map(|along| along * right[0].signum()), down.map(|along| along * down[1].signum())])
}

/// The lattice through `seed`, and which tiles lie on it, each with the pitch there.
fn grow(
    seed: Tile,
    [right, down]: [Point; 2],
    tiles: &[Tile],
) -> Option<(Lattice, Vec<(usize, f32)>)> {
    let beside = |step: Point| [0, 1].map(|axis| seed.centre[axis] + step[axis]);
    let mut centres =
        BTreeMap::from([([0, 0], seed.centre), ([1, 0], beside(right)), ([0, 1], beside(down))]);
    let mut members = Vec::new();
    let mut reach = 1;
    loop {
        let pairs: Vec<_> = centres.iter().map(|(&spot, &centre)| (point(spot), centre)).collect();
        let view = Perspective::fit(&pairs)?;
        // Across the gap from a whole grid lies another, which need not be in line with it.
        if reach > WIDEST_GAP || reach > 1 && centres.len() >= WHOLE {
            return Some((Lattice { centres, view }, members));
        }
        let back =
            Perspective::fit(&pairs.iter().map(|&(from, to)| (to, from)).collect::<Vec<_>>())?;
        let fill = seed.size / view.pitch([0.0; 2]);
        let bend = |(&spot, &centre): (&Spot, &Point)| {
            (spot, [0, 1].map(|axis| back.apply(centre)[axis] - point(spot)[axis]))
        };
        let bends: BTreeMap<Spot, Point> = centres.iter().map(bend).collect();
        let mut best: BTreeMap<Spot, (f32, Point)> = BTreeMap::new();
        members.clear();
        for (index, tile) in tiles.iter().enumerate() {
            let place = back.apply(tile.centre);
            let nearest =
                |place: Point| place.map(|along| along.round().clamp(-FARTHEST, FARTHEST) as i32);
            let [column, row] = nearest(place);
            let around = (-reach..=reach)
                .flat_map(|by| (-reach..=reach).map(move |down| [column + by, row + down]));
            let mut bends = around.filter_map(|spot| bends.get(&spot).copied()).peekable();
            if column.abs().max(row.abs()) > REACH || bends.peek().is_none() {
                continue;
            }
            // A page that curls takes a tile aside about as far as it takes those beside it.
            let bend = mean(bends);
            let flattened = [0, 1].map(|axis| place[axis] - bend[axis]);
            let spot = nearest(flattened);
            let miss = distance(flattened, point(spot));
            if miss < MOST_MISS && MEMBER_SIZE.contains(&(tile.size / view.pitch(place) / fill)) {
                members.push((index, view.pitch(place)));
                let known = best.entry(spot).or_insert((miss, tile.centre));
                if miss < known.0 {
                    *known = (miss, tile.centre);
                }
            }
        }
        // When nothing more adjoins, look across a gap.
        let count = centres.len();
        centres.extend(best.into_iter().map(|(spot, (_, centre))| (spot, centre)));
        reach = if centres.len() > count { 1 } else { reach + 1 };
    }
}

/// Those with the most tiles come first.
pub fn lattices(tiles: &[Tile]) -> Vec<Lattice> {
    let mut found = Vec::new();
    let mut used_at_pitch: Vec<Option<f32>> = vec![None; tiles.len()];
    let mut seeds = 0;
    for (index, &seed) in tiles.iter().enumerate() {
        if seeds == MOST_SEEDS {
            break;
        }
        let Some(axes) = axes(seed, tiles) else { continue };
        let pitch = axes.map(|step| distance(step, [0.0; 2])).iter().product::<f32>().sqrt();
        if used_at_pitch[index].is_some_and(|used| SAME_PITCH.contains(&(pitch / used))) {
            continue;
        }
        let Some((lattice, members)) = grow(seed, axes, tiles) else { continue };
        seeds += 1;
        if lattice.centres.len() >= CONVINCING_TILES {
            for (member, pitch) in members {
                used_at_pitch[member] = Some(pitch);
            }
        }
        if lattice.centres.len() >= FEWEST_TILES {
            found.push(lattice);
        }
    }
    found.sort_by_key(|lattice| std::cmp::Reverse(lattice.centres.len()));
    found
}

impl Lattice {
    /// The first and the last spot along an axis.
    pub fn span(&self, axis: usize) -> (i32, i32) {
        let along = || self.centres.keys().map(|spot| spot[axis]);
        (along().min().unwrap_or(0), along().max().unwrap_or(0))
    }

    pub fn centre(&self) -> Point {
        mean(self.centres.values().copied())
    }

    /// How many columns, or rows, are well filled.
    pub fn extent(&self, axis: usize) -> usize {
        let (first, last) = self.span(axis);
        let count = |along| self.centres.keys().filter(|spot| spot[axis] == along).count();
        let most = (first..=last).map(count).max().unwrap_or(0);
        (first..=last).filter(|&along| 2 * count(along) > most).count()
    }

    /// The share of its tiles that are within `cells` of one of `other`'s, from 0 to 1.
    pub fn share_near(&self, other: &Self, cells: f32) -> f32 {
        let reach = cells * other.view.pitch([0.0; 2]);
        let is_near =
            |own: &&Point| other.centres.values().any(|&centre| distance(centre, **own) < reach);
        self.centres.values().filter(is_near).count() as f32 / self.centres.len() as f32
    }

    pub fn is_same_as(&self, other: &Self) -> bool {
        SAME_PITCH.contains(&(self.view.pitch([0.0; 2]) / other.view.pitch([0.0; 2])))
            && self.share_near(other, SAME_TILE) > SAME_LATTICE
    }

    /// The lattice of the cells, if these tiles are boxes whose inner lines are too faint to find.
    pub fn divided(&self) -> Option<Self> {
        let spans = [0, 1].map(|axis| self.span(axis));
        if spans.iter().any(|(first, last)| last - first != 2) {
            return None;
        }
        let inner = |index: i32| [3 * spans[0].0 - 1 + index % 9, 3 * spans[1].0 - 1 + index / 9];
        let centre = |spot: Spot| self.view.apply(point(spot).map(|along| along / 3.0));
        Self::through((0..81).map(inner).map(|spot| (spot, centre(spot))).collect())
    }

    pub fn through(centres: BTreeMap<Spot, Point>) -> Option<Self> {
        let pairs: Vec<_> = centres.iter().map(|(&spot, &centre)| (point(spot), centre)).collect();
        Some(Self { view: Perspective::fit(&pairs)?, centres })
    }

    /// Its nine by nine tiles from `first`, less those that lie out of line with the ones around.
    /// The things beside a grid can lead a lattice astray, and it comes back in at a corner.
    pub fn part(&self, first: Spot) -> Option<Self> {
        let mut centres = self.centres.clone();
        centres.retain(|&spot, _| is_within(spot, first));
        let mut part = Self::through(centres)?;
        let miss = |(&spot, centre): (&Spot, &Point)| {
            let expected = part.view.apply(point(spot));
            (spot, [0, 1].map(|axis| centre[axis] - expected[axis]))
        };
        let misses: BTreeMap<Spot, Point> = part.centres.iter().map(miss).collect();
        part.centres.retain(|&spot, _| {
            let is_in_line_with = |is_among: &dyn Fn(Spot) -> bool| {
                let others = || misses.iter().filter(|own| is_among(*own.0));
                let usual = [0, 1].map(|axis| quantile(others().map(|own| own.1[axis]), 0.5));
                distance(misses[&spot], usual) < ASTRAY * part.view.pitch(point(spot))
            };
            // A page that curls takes a whole column aside, or a whole row.
            is_in_line_with(&|other| distance(point(other), point(spot)) < AROUND)
                || (0..2).any(|axis| is_in_line_with(&|other| other[axis] == spot[axis]))
        });
        Self::through(part.centres)
    }

    /// How far a cell lies from where the view puts it. Paper bends, and some apps set boxes apart.
    pub fn drift(&self, spot: Spot) -> Point {
        let mut sum = [0.0; 2];
        let mut weights = NO_DRIFT_WEIGHT;
        for (&other, centre) in &self.centres {
            let weight = (-distance(point(spot), point(other)).powi(2) / 2.0).exp()
                + if other == spot { OWN_WEIGHT } else { 0.0 };
            let expected = self.view.apply(point(other));
            sum = [0, 1].map(|axis| sum[axis] + weight * (centre[axis] - expected[axis]));
            weights += weight;
        }
        sum.map(|sum| sum / weights)
    }
}
