//! Tells handwriting from print. The network judges a digit's shape. Print is also all of one
//! height and one ink, and each of its digits is like its twins.

use super::super::appearance::{Appearance, likeness};
use super::super::cells::Seen;
use super::super::raster::quantile;
use crate::engine::grid::CellSet;

/// The chances of handwriting above which a shape is plainly a hand's, and below which it is print.
const PLAINLY_BY_HAND: f32 = 0.9;
const PLAINLY_PRINTED: f32 = 0.2;
/// One odd shape may be a blot.
const FEWEST_BY_HAND: usize = 2;
/// Fewer printed digits do not show what print is like, and more add nothing.
const FEWEST_PRINTED: usize = 12;
const MOST_PRINTED: usize = 20;
const MOST_TWINS: usize = 4;
/// No shape is taken to be surer than this, either way.
const LEAST_CHANCE: f32 = 0.001;
/// What makes one unit of oddness: a share of the usual height, a share of the usual weight, a
/// step in lightness, and a shortfall in the chance of the reading.
const ODD_HEIGHT: f32 = 0.1;
const ODD_WEIGHT: f32 = 0.2;
const ODD_LIGHTNESS: f32 = 40.0;
const ODD_CHANCE: f32 = 0.2;
const MOST_ODDNESS: f32 = 3.0;
/// Evidence is in log odds. This much comes of a unit of oddness.
const ODDNESS_EVIDENCE: f32 = 2.0;
/// The shortfall in likeness to its twins that is one unit of evidence, how many units print may
/// show, and the most that count.
const UNLIKE: f32 = 0.03;
const UNLIKE_IN_PRINT: f32 = 1.5;
const MOST_UNLIKE: f32 = 4.0;
/// The evidence that it takes on a page with other handwriting, and on one without.
const ENOUGH_AMONG_OTHERS: f32 = 1.0;
const ENOUGH_ALONE: f32 = 5.0;
/// Twins are more alike than this only in a font.
const FONT_LIKENESS: f32 = 0.96;

/// Whether someone has plainly written on the page.
pub fn is_any(looks: &[Appearance]) -> bool {
    looks.iter().filter(|own| own.by_hand > PLAINLY_BY_HAND).count() >= FEWEST_BY_HAND
}

pub fn find(looks: &[Appearance], cells: &[Seen]) -> CellSet {
    let mut printed: Vec<&Appearance> =
        looks.iter().filter(|own| own.by_hand < PLAINLY_PRINTED).collect();
    if printed.len() < FEWEST_PRINTED {
        return looks
            .iter()
            .filter(|own| own.by_hand >= PLAINLY_PRINTED)
            .map(|own| own.cell)
            .collect();
    }
    let is_any = is_any(looks);
    let seen = |own: &Appearance| &cells[own.cell.index()];
    printed.sort_by(|one, other| one.by_hand.total_cmp(&other.by_hand));
    let twinship = |own: &Appearance| {
        let is_twin =
            |other: &&&Appearance| is_any && other.digit == own.digit && other.cell != own.cell;
        let twins = printed.iter().filter(is_twin).take(MOST_TWINS);
        twins.map(|other| likeness(seen(own), seen(other))).reduce(f32::max)
    };
    let usual = |of: &dyn Fn(&Appearance) -> Option<f32>| {
        quantile(printed.iter().take(MOST_PRINTED).filter_map(|own| of(own)), 0.5)
    };
    let height = usual(&|own| Some(own.height));
    let weight = usual(&|own| Some(own.weight));
    let lightness = usual(&|own| Some(own.tint[2]));
    let alike = usual(&twinship);
    let evidence = |own: &Appearance| {
        let by_hand = own.by_hand.clamp(LEAST_CHANCE, 1.0 - LEAST_CHANCE);
        let shape = (by_hand / (1.0 - by_hand)).ln();
        let oddness = (own.height / height - 1.0).abs() / ODD_HEIGHT
            + (1.0 - own.weight / weight).max(0.0) / ODD_WEIGHT
            + (own.tint[2] - lightness).max(0.0) / ODD_LIGHTNESS
            + (1.0 - seen(own).chance()) / ODD_CHANCE;
        let unlike = twinship(own)
            .map_or(0.0, |own| ((alike - own) / UNLIKE - UNLIKE_IN_PRINT).min(MOST_UNLIKE));
        shape + ODDNESS_EVIDENCE * oddness.min(MOST_ODDNESS) + unlike
    };
    let bar = if is_any { ENOUGH_AMONG_OTHERS } else { ENOUGH_ALONE };
    looks.iter().filter(|own| evidence(own) > bar).map(|own| own.cell).collect()
}

/// Whether these digits repeat more exactly than any hand could.
pub fn is_a_font(digits: CellSet, cells: &[Seen]) -> bool {
    let seen: Vec<&Seen> = digits.iter().map(|cell| &cells[cell.index()]).collect();
    let with_a_twin = |(index, own): (usize, &&Seen)| {
        Some(likeness(own, seen[..index].iter().rfind(|other| other.digit == own.digit)?))
    };
    quantile(seen.iter().enumerate().filter_map(with_a_twin), 0.5) > FONT_LIKENESS
}
