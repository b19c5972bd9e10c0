//! Looks at each cell of a grid, the right way up.

use super::ink::{FINER, Inking, Usual};
use super::network::{CellKind, Odds, SIDE, guess};
use super::raster::{Photo, Raster};
use super::site::Site;
use super::small;
use crate::engine::grid::{Cell, Digit};

/// Below this chance, a cell is looked at again from each of [`NUDGES`], in fine pixels.
const CONVINCING: f32 = 0.98;
const NUDGES: [[isize; 2]; 4] = [[4, 2], [-2, 4], [-4, -2], [2, -4]];
/// And at each of these sizes.
const ZOOMS: [f32; 2] = [0.88, 1.15];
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
    /// How many times larger `fine` shows the middle of the cell.
    pub zoom: f32,
    /// The strength of what is in its middle, where the grid's usual digit has 1.
    pub strength: f32,
}

impl Seen {
    pub fn kind(&self) -> CellKind {
        self.guess.ranked()[0].0
    }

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
    let centre = [fine.width as f32 / 2.0; 2];
    let [e, f] = ZOOMS.map(|zoom| look(&small::enlarged(fine, centre, zoom), inking));
    Odds::mean(&[first, a, b, c, d, e, f])
}

/// A cell before the network has seen it.
struct Cut {
    fine: Photo,
    inking: Inking,
    zoom: f32,
    strength: f32,
}

impl Cut {
    fn turned(&self) -> Self {
        Self { fine: self.fine.turned(), ..*self }
    }

    fn read(self) -> Seen {
        let Self { fine, inking, zoom, strength } = self;
        let mut guess = look(&fine, &inking);
        if guess.chance(guess.readings()[0]) < CONVINCING {
            guess = look_again(&fine, &inking, guess);
        }
        Seen { digit: guess.readings()[0], guess, fine, inking, zoom, strength }
    }
}

/// How many quarter turns clockwise bring the digits upright.
fn turns(cells: &[Cut]) -> usize {
    let mut boldest: Vec<_> = cells.iter().collect();
    boldest.sort_by(|one, other| other.inking.contrast.total_cmp(&one.inking.contrast));
    let mut sample: Vec<_> =
        boldest[..SAMPLE].iter().map(|cut| cut.inking.ink(&cut.fine.reduced(FINER))).collect();
    let mut best = (0.0, 0);
    for turns in 0..4 {
        let sureness = |ink: &Raster<f32>| match guess(ink.clone()).ranked()[0] {
            (CellKind::Digit(_), chance) => chance,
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
    let mut fines = site.cut(photo, SIDE * FINER);
    let zooms = small::enlarge(&mut fines, site.is_square_on());
    let inkings: Vec<Inking> = fines.iter().map(Inking::of).collect();
    let usual = Usual::of(&inkings, site.is_square_on());
    let mut cells = Vec::new();
    for ((fine, inking), zoom) in fines.into_iter().zip(inkings).zip(zooms) {
        cells.push(Cut {
            fine,
            inking: inking.among(&usual),
            zoom,
            strength: inking.strength(&usual),
        });
    }
    for _ in 0..turns(&cells) {
        let before = |cell: Cell| &cells[Cell::new(8 - cell.column(), cell.row()).index()];
        cells = Cell::all().map(before).map(Cut::turned).collect();
    }
    let cells: Vec<Seen> = cells.into_iter().map(Cut::read).collect();
    SeenGrid { cells, usual }
}
