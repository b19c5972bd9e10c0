//! Sees what is drawn from one cell into the next: lines, arrows, dots and signs.

use super::super::error::VariantSign;
use super::super::ink::Usual;
use super::super::raster::{Photo, distance};
use super::super::site::{Border, Site};
use crate::engine::grid::Cell;

/// In cells from a border or a corner. A link shows at each of these, where no digit reaches.
const ACROSS: [f32; 4] = [-0.075, -0.04, 0.04, 0.075];
const PAST_A_CORNER: [f32; 6] = [-0.2, -0.15, -0.1, 0.1, 0.15, 0.2];
/// How far aside from its place a link is sought, in cells, and in how many steps each way.
const ASIDE: f32 = 0.12;
const STEPS: i32 = 8;
/// How far aside the bare grid is taken from.
const FLANK: f32 = 0.3;
/// The least difference of colour that is drawn on purpose, on a screen and on paper.
const DRAWN_ON_A_SCREEN: f32 = 30.0;
const DRAWN_ON_PAPER: f32 = 45.0;
/// Fewer may be a pointer, or strokes of a pen.
const FEWEST_ON_A_SCREEN: usize = 4;
const FEWEST_ON_PAPER: usize = 9;
/// Of the eight corners along a diagonal.
const DIAGONAL_LINKS: usize = 6;

fn asides() -> impl Iterator<Item = f32> {
    (-STEPS..=STEPS).map(|step| ASIDE * step as f32 / STEPS as f32)
}

fn is_crossed(photo: &Photo, site: &Site, border: Border, least: f32) -> bool {
    ACROSS.into_iter().all(|across| {
        let at = |along: f32| site.sample_across(photo, border, across, along);
        let flanks = [-FLANK, FLANK].map(at);
        asides().map(at).any(|own| flanks.iter().all(|&flank| distance(own, flank) > least))
    })
}

/// Whether a line runs through the lower corner of `cell`: the right one if `way` is 1, or the left
/// if it is -1. Rounded tiles leave a gap that looks so, but it does along both diagonals.
fn is_cornered(photo: &Photo, site: &Site, cell: Cell, way: f32, least: f32) -> bool {
    let has_line = |slope: f32| {
        PAST_A_CORNER.into_iter().all(|past| {
            let at = |x: f32, y: f32| site.sample(photo, cell, [0.5 * way + slope * x, 0.5 + y]);
            let far = past + FLANK * past.signum();
            let flanks = [at(far, past), at(past, far)];
            let mut near =
                asides().map(|aside| aside * past).map(|aside| at(past + aside, past - aside));
            near.any(|own| flanks.iter().all(|&flank| distance(own, flank) > least))
        })
    };
    has_line(way) && !has_line(-way)
}

pub fn sign(photo: &Photo, site: &Site, usual: &Usual) -> Option<VariantSign> {
    let least = if usual.is_screenshot { DRAWN_ON_A_SCREEN } else { DRAWN_ON_PAPER };
    let mut links = Border::all().filter(|&border| is_crossed(photo, site, border, least)).count();
    let mut on_diagonals = [0; 2];
    for cell in Cell::all().filter(|cell| cell.row() < 8) {
        for (diagonal, way) in [1.0, -1.0].into_iter().enumerate() {
            let ahead = if way > 0.0 { cell.column() } else { 8 - cell.column() };
            if ahead < 8 && is_cornered(photo, site, cell, way, least) {
                links += 1;
                on_diagonals[diagonal] += usize::from(ahead == cell.row());
            }
        }
    }
    if on_diagonals.iter().any(|&count| count >= DIAGONAL_LINKS) {
        return Some(VariantSign::Diagonals);
    }
    let fewest = if usual.is_screenshot { FEWEST_ON_A_SCREEN } else { FEWEST_ON_PAPER };
    (links >= fewest).then_some(VariantSign::Links)
}
