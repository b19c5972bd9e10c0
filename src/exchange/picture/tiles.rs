//! Finds what may be cells: squarish patches with an edge all round.
//!
//! No one idea of an edge suits print, light screens and dark ones, so several are tried, and their
//! finds are pooled.

use std::ops::RangeInclusive;

use super::blobs::{Blob, blobs, runs};
use super::raster::{Photo, Point, Raster, distance, lightness};

/// In pixels of the picture that is searched.
const SMALLEST: f32 = 9.0;
/// A patterned picture must not make the search slow. The smallest tiles give way.
const MOST: usize = 2500;
/// The steps of a colour channel that make a faint edge on a screen, and a strong one.
const FAINT_STEP: u8 = 5;
const STRONG_STEP: u8 = 16;
/// A printed line is darker than this share of the lightness around it, less this much.
const DARK_LINE: (f32, f32) = (0.95, 1.0);
const FAINT_LINE: (f32, f32) = (0.988, 0.3);
/// A light line is lighter than its surroundings by this much.
const LIGHT_LINE: f32 = 2.0;
/// The surroundings reach this many pixels, and one more for each so many of the picture's side.
const AROUND: usize = 3;
const SIDE_PER_AROUND: usize = 130;
/// In pixels: a shorter run is part of a digit, and no gap at a corner is wider.
const SHORTEST_LINE: usize = 12;
const MOST_PROLONGED: usize = 24;
/// The ratios of a tile's shorter side to its longer one.
const SQUARISH: RangeInclusive<f32> = 0.55..=1.0;
const OBLONG: RangeInclusive<f32> = 0.38..=0.65;
/// A square turned by 45 degrees fills half of its bounds, and a digit takes some of that.
const LEAST_FILL: f32 = 0.36;
/// Two finds are one tile if their sizes, and their centres, differ by less than these shares.
const SAME_SIZE: f32 = 0.12;
const SAME_CENTRE: f32 = 0.08;

#[derive(Clone, Copy, Debug)]
pub struct Tile {
    pub centre: Point,
    pub size: f32,
}

#[derive(Default)]
pub struct Tiles {
    pub squarish: Vec<Tile>,
    /// The cells of a terminal, or of a stretched picture. Among the others they would mislead,
    /// since most are halves of cells.
    pub oblong: Vec<Tile>,
}

/// Where the colour changes at once, as on a screen.
fn steps(photo: &Photo, least: u8) -> Raster<bool> {
    Raster::from_fn(photo.width, photo.height, |x, y| {
        let own = photo.at(x, y);
        let others = [photo.at(x + 1, y), photo.at(x, y + 1)];
        others
            .iter()
            .any(|other| (0..3).any(|channel| own[channel].abs_diff(other[channel]) >= least))
    })
}

/// Draws level lines on past their ends. Some apps leave the corners of cells open.
fn prolonged(edges: &Raster<bool>) -> Raster<bool> {
    let mut longer = edges.map(|_| false);
    for (line, to) in edges.pixels.chunks(edges.width).zip(longer.pixels.chunks_mut(edges.width)) {
        for run in runs(line).filter(|run| run.len() >= SHORTEST_LINE) {
            let more = (run.len() / 2).min(MOST_PROLONGED);
            to[run.start.saturating_sub(more)..line.len().min(run.end + more)].fill(true);
        }
    }
    longer
}

/// Masks that are set away from edges.
fn masks(photo: &Photo) -> Vec<Raster<bool>> {
    let (width, height) = (photo.width, photo.height);
    let grey = photo.map(|pixel| lightness(pixel.map(f32::from)));
    let near = grey.blurred(1);
    let around = grey.blurred(AROUND + width.max(height) / SIDE_PER_AROUND);
    let away = |is_line: &dyn Fn(f32, f32) -> bool| {
        let pixels =
            near.pixels.iter().zip(&around.pixels).map(|(&own, &mean)| !is_line(own, mean));
        Raster { width, height, pixels: pixels.collect() }
    };
    let sharp = steps(photo, FAINT_STEP);
    let level = prolonged(&sharp);
    let upright = prolonged(&sharp.turned());
    vec![
        sharp.map(|edge| !edge),
        steps(photo, STRONG_STEP).map(|edge| !edge),
        away(&|own, mean| own < mean * DARK_LINE.0 - DARK_LINE.1),
        away(&|own, mean| own < mean * FAINT_LINE.0 - FAINT_LINE.1),
        away(&|own, mean| own > mean + LIGHT_LINE),
        Raster::from_fn(width, height, |x, y| !level.at(x, y) && !upright.at(height - 1 - y, x)),
    ]
}

fn is_tile(blob: &Blob, shapes: &RangeInclusive<f32>) -> bool {
    let (width, height) = (blob.width(), blob.height());
    width.min(height) >= SMALLEST
        && shapes.contains(&(width.min(height) / width.max(height)))
        && blob.area as f32 >= LEAST_FILL * width * height
}

fn add(tiles: &mut Vec<Tile>, blobs: &[Blob], shapes: &RangeInclusive<f32>, factor: usize) {
    let mut shaped: Vec<&Blob> = blobs.iter().filter(|blob| is_tile(blob, shapes)).collect();
    shaped.sort_by_key(|blob| std::cmp::Reverse(blob.area));
    for blob in shaped.iter().take(MOST) {
        let centre = blob.centre().map(|along| along * factor as f32);
        let size = (blob.width() * blob.height()).sqrt() * factor as f32;
        let is_same = |known: &Tile| {
            (known.size - size).abs() < SAME_SIZE * size
                && distance(known.centre, centre) < SAME_CENTRE * size
        };
        if !tiles.iter().any(is_same) {
            tiles.push(Tile { centre, size });
        }
    }
    tiles.sort_by(|one, other| other.size.total_cmp(&one.size));
    tiles.truncate(MOST);
}

impl Tiles {
    /// Adds those that show when `photo` is reduced by `factor`.
    pub fn gather(&mut self, photo: &Photo, factor: usize) {
        for mask in masks(&photo.reduced(factor)) {
            let blobs = blobs(&mask);
            add(&mut self.squarish, &blobs, &SQUARISH, factor);
            add(&mut self.oblong, &blobs, &OBLONG, factor);
        }
    }
}
