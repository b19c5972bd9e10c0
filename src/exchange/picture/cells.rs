//! Looks at each cell of a grid, the right way up.

use super::ink::{FINER, Inking, Usual};
use super::network::{Content, Odds, SIDE, guess};
use super::raster::{Photo, Raster};
use super::site::Site;
use crate::engine::grid::{Cell, Digit};

/// Below this chance, a cell is looked at again from each of [`NUDGES`], in fine pixels.
const CONVINCING: f32 = 0.98;
const NUDGES: [[isize; 2]; 4] = [[4, 2], [-2, 4], [-4, -2], [2, -4]];
/// How many of the boldest cells tell which way is up. Every puzzle has more digits.
const SAMPLE: usize = 16;
/// In digits. Most pictures are upright, so a turn must do clearly better.
const TURN_HANDICAP: f32 = 1.0;

/// One cell, and what the network makes of it.
pub struct Seen {
    pub fine: Photo,
    pub inking: Inking,
    pub guess: Odds,
    pub digit: Option<Digit>,
}

impl Seen {
    pub fn chance(&self) -> f32 {
        self.guess.chance(self.digit)
    }
}

pub struct SeenGrid {
    /// Row by row.
    pub cells: Vec<Seen>,
    pub usual: Usual,
}

fn look(fine: &Photo, inking: &Inking) -> Odds {
    guess(inking.ink(&fine.reduced(FINER)))
}

/// The mean of several looks, each a little aside. A right reading holds, and a chance one does
/// not.
fn look_again(fine: &Photo, inking: &Inking, first: Odds) -> Odds {
    let moved = |[right, down]: [isize; 2]| {
        let at = |x: usize, y: usize| {
            fine.at(x.saturating_add_signed(right), y.saturating_add_signed(down))
        };
        look(&Raster::from_fn(fine.width, fine.height, at), inking)
    };
    let [a, b, c, d] = NUDGES.map(moved);
    Odds::mean(&[first, a, b, c, d])
}

/// How many quarter turns clockwise bring the digits upright.
fn turns(cells: &[(Photo, Inking)]) -> usize {
    let mut boldest: Vec<_> = cells.iter().collect();
    boldest.sort_by(|one, other| other.1.contrast.total_cmp(&one.1.contrast));
    let mut sample: Vec<_> =
        boldest[..SAMPLE].iter().map(|(fine, inking)| inking.ink(&fine.reduced(FINER))).collect();
    let mut best = (0.0, 0);
    for turns in 0..4 {
        let sureness = |ink: &Raster<f32>| match guess(ink.clone()).ranked()[0] {
            (Content::Digit(_), chance) => chance,
            _ => 0.0,
        };
        let handicap = if turns == 0 { 0.0 } else { TURN_HANDICAP };
        let score = sample.iter().map(sureness).sum::<f32>() - handicap;
        if score > best.0 {
            best = (score, turns);
        }
        if best.0 > SAMPLE as f32 - TURN_HANDICAP {
            break;
        }
        sample = sample.iter().map(Raster::turned).collect();
    }
    best.1
}

pub fn see(photo: &Photo, site: &Site) -> SeenGrid {
    let fine = site.cut(photo, SIDE * FINER);
    let inkings: Vec<Inking> = fine.iter().map(|fine| Inking::of(&fine.reduced(FINER))).collect();
    let usual = Usual::of(&inkings);
    let mut cells: Vec<_> =
        fine.into_iter().zip(inkings.iter().map(|own| own.among(&usual))).collect();
    for _ in 0..turns(&cells) {
        let before = |cell: Cell| &cells[Cell::new(8 - cell.column(), cell.row()).index()];
        cells = Cell::all().map(before).map(|(fine, inking)| (fine.turned(), *inking)).collect();
    }
    let seen = |(fine, inking): (Photo, Inking)| {
        let mut guess = look(&fine, &inking);
        if guess.chance(guess.readings()[0]) < CONVINCING {
            guess = look_again(&fine, &inking, guess);
        }
        Seen { digit: guess.readings()[0], guess, fine, inking }
    };
    SeenGrid { cells: cells.into_iter().map(seen).collect(), usual }
}
