//! Clears what the network takes for a digit, and the rest of the grid shows to be none: print from
//! the other side of the page, a watermark, or a text cursor. Such a cell stays in doubt.

use super::appearance::Appearance;
use super::cells::{Seen, SeenGrid};
use super::raster::quantile;
use crate::engine::grid::{Cell, Digit};

/// A digit with less than this share of the usual strength is not of this page.
const GHOSTLY: f32 = 0.2;
/// But it may be where this many others, by hand, have less than [`PALE`]: then it is pencil.
const FEWEST_IN_PENCIL: usize = 3;
const PALE: f32 = 0.45;
const BY_HAND: f32 = 0.5;
const CRISP: f32 = 0.95;
/// A text cursor is narrower than this share of its height. Beside the usual digit, it has
/// less than this share of the weight, or more than this share of the height.
const CURSOR_WIDTH: f32 = 0.15;
const CURSOR_WEIGHT: f32 = 0.6;
const CURSOR_HEIGHT: f32 = 1.25;

fn ghosts(grid: &SeenGrid) -> Vec<Cell> {
    let digits = || Cell::all().zip(&grid.cells).filter(|(_, seen)| seen.digit.is_some());
    let in_pencil = digits().filter(|(_, seen)| {
        (GHOSTLY..PALE).contains(&seen.strength) && seen.guess.by_hand > BY_HAND
    });
    if in_pencil.count() >= FEWEST_IN_PENCIL {
        return Vec::new();
    }
    // A screen may dim a true digit, but that leaves it crisp.
    let is_ghost = |seen: &Seen| {
        seen.strength < GHOSTLY && !(grid.usual.is_screenshot && seen.chance() > CRISP)
    };
    digits().filter(|(_, seen)| is_ghost(seen)).map(|(cell, _)| cell).collect()
}

fn text_cursor(grid: &SeenGrid) -> Option<Cell> {
    let look = |(cell, seen)| Appearance::of(cell, seen, true);
    let looks: Vec<Appearance> = Cell::all().zip(&grid.cells).filter_map(look).collect();
    let weight = quantile(looks.iter().map(|own| own.weight), 0.5);
    let height = quantile(looks.iter().map(|own| own.height), 0.5);
    let mut bars = looks.iter().filter(|own| {
        own.digit == Digit::at(0)
            && own.width < CURSOR_WIDTH * own.height
            && (own.weight < CURSOR_WEIGHT * weight || own.height > CURSOR_HEIGHT * height)
    });
    let only = bars.next()?;
    bars.next().is_none().then_some(only.cell)
}

pub fn clear(grid: &mut SeenGrid) {
    let mut phantoms = ghosts(grid);
    if grid.usual.is_screenshot {
        phantoms.extend(text_cursor(grid));
    }
    for cell in phantoms {
        grid.cells[cell.index()].digit = None;
    }
}
