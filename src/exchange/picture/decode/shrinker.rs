//! Makes a small, opaque picture of rows as they are decoded.

use super::super::raster::{Photo, Raster, lightness};

/// A larger picture is reduced: more pixels show no more of a digit.
const LONGEST_SIDE: usize = 2600;
const OPAQUE: u32 = 255;
/// The pages that may be put behind a transparent picture.
const WHITE: u8 = 255;
const BLACK: u8 = 0;
const GREY: u8 = 128;
/// What differs from the page by less than this, in lightness, is hard to see on it.
const VISIBLE: f32 = 40.0;
/// A run across a stroke has at least this opacity, and is shorter than this part of the picture.
const DRAWN: u8 = 64;
const STROKE_PARTS: usize = 25;
/// The share of the strokes that a page may hide: their soft edges.
const FRINGE: f32 = 0.25;

pub struct Shrinker {
    width: usize,
    height: usize,
    /// Each pixel of the result is the mean of a square with this side.
    factor: usize,
    rows_added: usize,
    /// Of the row of the result that is under way.
    sums: Vec<[u32; 4]>,
    /// Red, green and blue, each times the opacity, and then the opacity.
    pixels: Vec<[u8; 4]>,
}

impl Shrinker {
    pub fn new(width: usize, height: usize) -> Self {
        let factor = width.max(height).div_ceil(LONGEST_SIDE);
        let sums = vec![[0; 4]; width.div_ceil(factor)];
        let pixels = Vec::with_capacity(sums.len() * height.div_ceil(factor));
        Self { width, height, factor, rows_added: 0, sums, pixels }
    }

    /// A pixel is a byte of grey or three of colour, and may have one more of opacity.
    pub fn add_row(&mut self, row: &[u8]) {
        match row.len() / self.width {
            1 => self.add(row, |[grey]| [grey, grey, grey, OPAQUE]),
            2 => self.add(row, |[grey, opacity]| faded([grey, grey, grey, opacity])),
            3 => self.add(row, |[red, green, blue]| [red, green, blue, OPAQUE]),
            _ => self.add(row, faded),
        }
        self.rows_added += 1;
        if self.rows_added.is_multiple_of(self.factor) || self.rows_added == self.height {
            let rows = (self.rows_added - 1) % self.factor + 1;
            for (x, sum) in self.sums.iter_mut().enumerate() {
                let share = 1.0 / (rows * self.factor.min(self.width - x * self.factor)) as f32;
                self.pixels.push(std::mem::take(sum).map(|sum| (sum as f32 * share + 0.5) as u8));
            }
        }
    }

    fn add<const N: usize>(&mut self, row: &[u8], widen: impl Fn([u32; N]) -> [u32; 4]) {
        for (sum, pixels) in self.sums.iter_mut().zip(row.as_chunks::<N>().0.chunks(self.factor)) {
            for pixel in pixels {
                let pixel = widen(pixel.map(u32::from));
                *sum = std::array::from_fn(|channel| sum[channel] + pixel[channel]);
            }
        }
    }

    /// Every row must have been added.
    pub fn finish(self) -> Photo {
        let width = self.sums.len();
        let drawing = Raster { width, height: self.pixels.len() / width, pixels: self.pixels };
        let page = u32::from(page_for(&drawing));
        drawing.map(|[red, green, blue, opacity]| {
            let through = (page * (OPAQUE - u32::from(opacity)) / OPAQUE) as u8;
            [red, green, blue].map(|own| own.saturating_add(through))
        })
    }
}

fn faded([red, green, blue, opacity]: [u32; 4]) -> [u32; 4] {
    let [red, green, blue] = [red, green, blue].map(|own| own * opacity / OPAQUE);
    [red, green, blue, opacity]
}

/// The page that hides the least of the strokes that are drawn on nothing. Shading is no stroke.
fn page_for(drawing: &Raster<[u8; 4]>) -> u8 {
    let runs = drawing.pixels.chunk_by(|one, next| (one[3] < DRAWN) == (next[3] < DRAWN));
    let strokes = runs.filter(|run| run[0][3] >= DRAWN && run.len() < drawing.width / STROKE_PARTS);
    let greys: Vec<f32> = strokes
        .map(|run| {
            // Its ends may be blended with the page that it was once on.
            let [red, green, blue, opacity] = run[run.len() / 2].map(f32::from);
            lightness([red, green, blue]) * OPAQUE as f32 / opacity
        })
        .collect();
    let hidden =
        |page: u8| greys.iter().filter(|&&own| (own - f32::from(page)).abs() < VISIBLE).count();
    let page = if hidden(BLACK) < hidden(WHITE) { BLACK } else { WHITE };
    let has_both = hidden(page) as f32 > FRINGE * greys.len() as f32;
    if has_both && hidden(GREY) < hidden(page) { GREY } else { page }
}
