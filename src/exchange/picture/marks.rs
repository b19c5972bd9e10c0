//! Reads pencil marks: by their places where each digit has its own, and else by their shapes.

use std::ops::Range;

use super::blobs::{Blob, blobs};
use super::cells::{Seen, SeenGrid};
use super::ink::Usual;
use super::network::{CellKind, Odds, SIDE, guess};
use super::raster::{Point, Raster, TINY, distance, mean, quantile};
use super::small::BEST_HEIGHT;
use crate::engine::grid::{CandidateSet, Cell, CellSet, Digit};

/// How many marks are read by shape to learn whether places can be trusted.
const SAMPLE: usize = 30;
/// Places are trusted at this agreement with shapes: of a full sample, and of fewer marks, which
/// may lie in their own places by chance. Below the last, they are not even a fallback.
const AGREEING: f32 = 0.75;
const FEW_AGREEING: f32 = 0.95;
const DISAGREEING: f32 = 0.55;
/// The chance at which a shape is legible, and at which it overrules a place.
const LEGIBLE: f32 = 0.8;
const OVERRULING: f32 = 0.99;
/// A line of the grid lies within this part of a cell's edge. All of it but [`LINE_GAPS`] differs
/// from the paper by [`LINE_CONTRAST`].
const LINE_PARTS: usize = 7;
const LINE_GAPS: f32 = 0.3;
const LINE_CONTRAST: f32 = 12.0;
/// A full stroke is this quantile of the ink that is further than this part from the edge.
const FULL_STROKE: f32 = 0.996;
const MARGIN_PARTS: usize = 10;
const MOST_INK: f32 = 1.2;
/// The share of a full stroke that belongs to a mark.
const INKED: f32 = 0.42;
/// The faintest marks. Paper has specks and print from its other side, so on it a mark must also
/// have a share of the digits' contrast.
const FAINTEST_ON_A_SCREEN: f32 = 30.0;
const FAINTEST_ON_PAPER: f32 = 50.0;
const SHARE_ON_PAPER: f32 = 0.6;
/// As shares of a cell: a mark's height, a break in its stroke, and where its centre may lie.
const SHORTEST: f32 = 0.1;
const TALLEST: f32 = 0.24;
const WIDEST_BREAK: f32 = 0.03;
const INSIDE: Range<f32> = 0.07..0.93;
/// As shares of the usual mark's height: the step between touching rows, the width of the widest
/// mark, the step between touching marks, and the height of a mere fragment.
const ROW_STEP: f32 = 1.15;
const WIDEST: f32 = 1.1;
const COLUMN_STEP: f32 = 0.78;
const FRAGMENT: f32 = 0.55;
/// Where the three places of a row begin, and the width of each, as shares of a cell.
const FIRST_PLACE: f32 = 0.11;
const PLACE_WIDTH: f32 = 0.26;
/// The soft edge of a mark, across and down, in fine pixels.
const FRINGE: [f32; 2] = [1.0, 1.5];
/// Where each pixel of an enlarged mark is sampled.
const SUBPIXELS: [[f32; 2]; 4] = [[0.1, 0.1], [0.1, 0.9], [0.9, 0.1], [0.9, 0.9]];
/// The quantile of an enlarged mark that is a full stroke, and the least that is made one.
const ENLARGED_STROKE: f32 = 0.99;
const WEAKEST_STROKE: f32 = 0.3;

/// The small writing of one cell.
struct Writing {
    ink: Raster<f32>,
    glyphs: Vec<Blob>,
}

/// Marks may be fainter than digits, and of several colours.
fn ink_of(seen: &Seen, faintest: f32) -> Raster<f32> {
    let mut away = seen.fine.map(|pixel| distance(pixel.map(f32::from), seen.inking.paper));
    let side = away.width;
    for _ in 0..4 {
        let is_line = |row: &[f32]| quantile(row.iter().copied(), LINE_GAPS) > LINE_CONTRAST;
        let line = away.pixels.chunks(side).take(side / LINE_PARTS).rposition(is_line);
        away.pixels[..side * line.map_or(0, |last| last + 2)].fill(0.0);
        away = away.turned();
    }
    let full = quantile(away.inside(side / MARGIN_PARTS), FULL_STROKE).max(faintest);
    away.map(|away| (away / full).min(MOST_INK))
}

/// Cuts a blob into equal parts, across and down.
fn divided(blob: &Blob, [across, down]: [f32; 2]) -> Vec<Blob> {
    let [across, down] = [across, down].map(|count| count.round().max(1.0) as usize);
    let part = |span: &Range<usize>, index: usize, count: usize| {
        span.start + span.len() * index / count..span.start + span.len() * (index + 1) / count
    };
    let piece = |index| Blob {
        columns: part(&blob.columns, index % across, across),
        rows: part(&blob.rows, index / across, down),
        area: blob.area / (across * down),
    };
    (0..across * down).map(piece).collect()
}

impl Writing {
    fn of(seen: &Seen, usual: &Usual) -> Self {
        let faintest = if usual.is_screenshot {
            FAINTEST_ON_A_SCREEN
        } else {
            (SHARE_ON_PAPER * usual.contrast).max(FAINTEST_ON_PAPER)
        };
        let ink = ink_of(seen, faintest);
        let side = ink.width as f32;
        let mut glyphs: Vec<Blob> = Vec::new();
        for part in blobs(&ink.map(|ink| ink > INKED)) {
            // A thin stroke breaks into pieces, one over the other.
            let is_piece = |glyph: &&mut Blob| {
                let mut both = part.clone();
                both.absorb(glyph);
                both.height()
                    < (TALLEST * side).min(glyph.height() + part.height() + WIDEST_BREAK * side)
                    && both.width() < glyph.width() + part.width()
            };
            match glyphs.iter_mut().find(is_piece) {
                Some(glyph) => glyph.absorb(&part),
                None => glyphs.push(part),
            }
        }
        let is_inside = |along: f32| (INSIDE.start * side..INSIDE.end * side).contains(&along);
        // What is left of a blurred or bent line runs out of the cell.
        let is_cut = |span: &Range<usize>| span.start == 0 || span.end == ink.width;
        glyphs
            .retain(|glyph| usual.is_screenshot || !is_cut(&glyph.rows) && !is_cut(&glyph.columns));
        glyphs.retain(|glyph| {
            glyph.height() >= SHORTEST * side && glyph.centre().into_iter().all(is_inside)
        });
        Self { ink, glyphs }
    }

    /// Parts marks that touch.
    fn separate(&mut self, usual_height: f32) {
        let parts = |glyph: &Blob| {
            let down = (glyph.height() / (ROW_STEP * usual_height)).round().max(1.0);
            let wide = glyph.width() / (glyph.height() / down);
            divided(glyph, [if wide < WIDEST { 1.0 } else { (wide / COLUMN_STEP).max(2.0) }, down])
        };
        let is_whole = |glyph: &&Blob| glyph.height() > FRAGMENT * usual_height;
        self.glyphs = self.glyphs.iter().filter(is_whole).flat_map(parts).collect();
    }

    fn by_place(&self, glyph: &Blob) -> Digit {
        let third = |along: f32| (along / self.ink.width as f32 - FIRST_PLACE) / PLACE_WIDTH;
        let [column, row] = glyph.centre().map(|along| (third(along) as usize).min(2));
        Digit::at(3 * row + column)
    }

    /// Shows the mark to the network alone, as large as a digit.
    fn by_shape(&self, glyph: &Blob) -> Odds {
        let centre = glyph.centre();
        let scale = glyph.height() / (BEST_HEIGHT * SIDE as f32);
        let ink = |[x, y]: [f32; 2]| {
            let is_own = (x - centre[0]).abs() < glyph.width() / 2.0 + FRINGE[0]
                && (y - centre[1]).abs() < glyph.height() / 2.0 + FRINGE[1];
            [if is_own { self.ink.at(x as usize, y as usize) } else { 0.0 }]
        };
        let enlarged = Raster::from_fn(SIDE, SIDE, |x, y| {
            let place = |by: [f32; 2]| {
                [0, 1].map(|axis| {
                    centre[axis] + ([x, y][axis] as f32 + by[axis] - SIDE as f32 / 2.0) * scale
                })
            };
            mean(SUBPIXELS.map(place).map(ink))[0]
        });
        let full = quantile(enlarged.pixels.iter().copied(), ENLARGED_STROKE).max(WEAKEST_STROKE);
        guess(enlarged.map(|ink| ink / full))
    }
}

/// Where in a cell, from 0 to 1, there is writing as small as a mark.
pub fn small_writing(seen: &Seen, usual: &Usual) -> Vec<Point> {
    let side = seen.fine.width as f32;
    let glyphs = Writing::of(seen, usual).glyphs.into_iter();
    let small = glyphs.filter(|glyph| glyph.height() < TALLEST * side);
    small.map(|glyph| glyph.centre().map(|along| along / side)).collect()
}

fn likeliest(guess: &Odds) -> Option<Digit> {
    guess.readings().into_iter().flatten().next()
}

/// How far the shapes of some marks agree with their places, from 0 to 1.
fn agreement(all: &[(Cell, &Writing, &Blob)]) -> f32 {
    let agrees = |&(_, writing, glyph): &(Cell, &Writing, &Blob)| {
        let guess = writing.by_shape(glyph);
        [guess.chance(Some(writing.by_place(glyph))), guess.chance(likeliest(&guess))]
    };
    let [agreement, legibility] = mean(all.iter().step_by(all.len() / SAMPLE + 1).map(agrees));
    agreement / legibility.max(TINY)
}

/// The marks, and the cells with small writing that is unclear or by hand.
pub fn marks(SeenGrid { cells, usual }: &SeenGrid) -> (CandidateSet, CellSet) {
    let is_marked = |(_, seen): &(Cell, &Seen)| {
        seen.digit.is_none() && matches!(seen.kind(), CellKind::Marks | CellKind::Other)
    };
    let marked = Cell::all().zip(cells).filter(is_marked);
    let (marked, mut writings): (Vec<Cell>, Vec<Writing>) =
        marked.map(|(cell, seen)| (cell, Writing::of(seen, usual))).unzip();
    let usual_height = quantile(writings.iter().flat_map(|own| &own.glyphs).map(Blob::height), 0.5);
    for writing in &mut writings {
        writing.separate(usual_height);
    }
    let mut all = Vec::new();
    for (&cell, writing) in marked.iter().zip(&writings) {
        all.extend(writing.glyphs.iter().map(|glyph| (cell, writing, glyph)));
    }
    let agreement = if usual.is_screenshot || all.len() >= SAMPLE { agreement(&all) } else { 0.0 };
    let enough = if all.len() < SAMPLE { FEW_AGREEING } else { AGREEING };
    let mut marks = CandidateSet::EMPTY;
    let mut unsure = CellSet::EMPTY;
    for (cell, writing, glyph) in all {
        let guess = (agreement < enough).then(|| writing.by_shape(glyph));
        let is_telling =
            |guess: &Odds| agreement < DISAGREEING || guess.chance(likeliest(guess)) > OVERRULING;
        let Some(guess) = guess.filter(is_telling) else {
            marks.insert(cell.with(writing.by_place(glyph)));
            continue;
        };
        let mark = likeliest(&guess).filter(|&digit| guess.chance(Some(digit)) > LEGIBLE);
        let mark = mark.map(|digit| cell.with(digit)).filter(|&own| !marks.contains(own));
        if let Some(mark) = mark {
            marks.insert(mark);
        }
        if mark.is_none() || !usual.is_screenshot {
            unsure.insert(cell);
        }
    }
    // Where no mark at all can be made out on paper, what was seen is dirt.
    (marks, if marks.is_empty() && !usual.is_screenshot { CellSet::EMPTY } else { unsure })
}
