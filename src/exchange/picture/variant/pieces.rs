//! Sees what heavy lines or shades part a grid into: a jigsaw's pieces, windows or diagonals.

use super::super::error::VariantSign;
use super::super::raster::{Colour, Photo, distance, quantile};
use super::super::site::{Border, Site};
use crate::engine::grid::{Cell, CellSet};

/// How far a line is measured to each side of a border, in cells, and in how many steps.
const REACH: f32 = 0.16;
const STEPS: usize = 32;
/// Where it is measured along the border. The median leaves out a digit that comes near.
const ALONG: [f32; 5] = [-0.3, -0.15, 0.0, 0.15, 0.3];
/// Where a cell's shade is sampled, from its centre: clear of its digit and of its lines.
const SHADE_SAMPLES: [[f32; 2]; 8] = [
    [-0.33, -0.3],
    [-0.33, -0.1],
    [-0.33, 0.1],
    [-0.33, 0.3],
    [0.33, -0.3],
    [0.33, -0.1],
    [0.33, 0.1],
    [0.33, 0.3],
];
/// Smaller differences of colour are grain.
const GRAIN: f32 = 6.0;
/// This many pieces of nine cells and an odd shape are no accident of highlights.
const FEWEST_PIECES: usize = 5;
/// Of the four, one of which the cursor may be in.
const FEWEST_WINDOWS: usize = 3;
/// Borders are of two kinds only where one is this many times as strong as the next.
const DISTINCT: f32 = 1.02;
/// The share of the borders round the diagonals that must part them from the rest.
const DIAGONALS_APART: f32 = 0.9;

fn median(colours: &[Colour]) -> Colour {
    std::array::from_fn(|channel| quantile(colours.iter().map(|own| own[channel]), 0.5))
}

fn shade(photo: &Photo, site: &Site, cell: Cell) -> Colour {
    median(&SHADE_SAMPLES.map(|offset| site.sample(photo, cell, offset)))
}

/// How much ink a border has, over and above the shades on its two sides.
fn weight(photo: &Photo, site: &Site, border: Border, shades: &[Colour]) -> f32 {
    let [one, other] = border.cells.map(|cell| shades[cell.index()]);
    let across = |along: f32| {
        let ink = |step: usize| {
            let colour = site.sample_across(
                photo,
                border,
                REACH * (2.0 * step as f32 / STEPS as f32 - 1.0),
                along,
            );
            distance(colour, one).min(distance(colour, other))
        };
        (0..=STEPS).map(ink).sum::<f32>() / STEPS as f32
    };
    // A shadow weakens ink and paper alike.
    quantile(ALONG.map(across), 0.5)
        / distance(one, [0.0; 3]).max(distance(other, [0.0; 3])).max(GRAIN)
        * 255.0
}

/// The most pieces of one sort that there are at once, as borders go from the weakest up.
fn most_pieces(borders: &[(Border, f32)], least: f32, is_of_sort: fn(CellSet) -> bool) -> usize {
    let mut borders = borders.to_vec();
    borders.sort_by(|one, other| one.1.total_cmp(&other.1));
    let mut pieces: Vec<CellSet> = Cell::all().map(CellSet::of).collect();
    let mut most = 0;
    let mut last = 0.0;
    for (border, strength) in borders {
        if strength >= least && strength > DISTINCT * last {
            most =
                most.max(pieces.iter().filter(|&&own| own.len() == 9 && is_of_sort(own)).count());
        }
        last = strength;
        let is_joined = |piece: &CellSet| border.cells.iter().any(|&cell| piece.contains(cell));
        let joined = pieces.iter().copied().filter(is_joined).flatten().collect();
        pieces.retain(|piece| !is_joined(piece));
        pieces.push(joined);
    }
    most
}

/// Its first and last row, and its first and last column.
fn bounds(piece: CellSet) -> [(usize, usize); 2] {
    [Cell::row, Cell::column].map(|along: fn(Cell) -> usize| {
        let values = || piece.iter().map(along);
        (values().min().unwrap_or(0), values().max().unwrap_or(0))
    })
}

fn is_odd(piece: CellSet) -> bool {
    bounds(piece).iter().map(|(first, last)| last - first + 1).product::<usize>() > piece.len()
}

fn is_window(piece: CellSet) -> bool {
    bounds(piece).iter().all(|span| matches!(span, (1, 3) | (5, 7)))
}

fn are_diagonals_shaded(steps: &[(Border, f32)]) -> bool {
    let is_on = |cell: Cell| cell.row() == cell.column() || cell.row() + cell.column() == 8;
    let of = |is_rim: bool| {
        let wanted =
            move |own: &&(Border, f32)| own.0.cells.iter().any(|&cell| is_on(cell)) == is_rim;
        steps.iter().filter(wanted).map(|own| own.1)
    };
    quantile(of(true), 1.0 - DIAGONALS_APART) > GRAIN.max(2.0 * quantile(of(false), 0.5))
}

pub fn sign(photo: &Photo, site: &Site) -> Option<VariantSign> {
    let shades: Vec<Colour> = Cell::all().map(|cell| shade(photo, site, cell)).collect();
    let step = |border: Border| {
        let [one, other] = border.cells.map(|cell| shades[cell.index()]);
        (border, distance(one, other))
    };
    let steps: Vec<_> = Border::all().map(step).collect();
    let weights: Vec<_> =
        Border::all().map(|own| (own, weight(photo, site, own, &shades))).collect();
    let most = |sort| most_pieces(&steps, GRAIN, sort).max(most_pieces(&weights, 0.0, sort));
    if most(is_odd) >= FEWEST_PIECES {
        Some(VariantSign::Jigsaw)
    } else if most(is_window) >= FEWEST_WINDOWS {
        Some(VariantSign::Windows)
    } else {
        are_diagonals_shaded(&steps).then_some(VariantSign::Diagonals)
    }
}
