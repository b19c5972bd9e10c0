//! Draws positions as apps and newspapers do.

use std::io::Cursor;

use ab_glyph::{Font, FontRef};
use image::{ImageFormat, RgbImage};

use crate::engine::generate::Random;
use crate::engine::grid::{Cell, Position};
use crate::exchange::picture::perspective::Perspective;
use crate::exchange::picture::raster::{Photo, Point, Raster, distance};

pub type Rgb = [u8; 3];

#[derive(Clone, Copy, PartialEq)]
pub enum Lining {
    Whole,
    /// Gaps between tiles.
    Tiles,
    /// Short dashes inside the boxes, and no frame.
    Dashes,
    BoxesOnly,
    /// No line is heavier than another.
    Thin,
}

#[derive(Clone)]
pub struct Look {
    pub pitch: usize,
    pub paper: Rgb,
    pub line: Rgb,
    pub lining: Lining,
    pub given: Rgb,
    pub entry: Rgb,
    pub given_shade: Option<Rgb>,
    pub bold_givens: bool,
    /// The size of the font, as a share of the cell. A digit is about 0.63 as tall.
    pub font: f32,
    /// An entry's, as a share of that.
    pub entry_font: f32,
    pub marks_in_a_row: bool,
    /// Cells with their paper and their ink.
    pub highlights: Vec<(Cell, Rgb, Option<Rgb>)>,
}

pub const LIGHT: Look = Look {
    pitch: 54,
    paper: [255; 3],
    line: [50, 60, 80],
    lining: Lining::Whole,
    given: [20, 20, 30],
    entry: [40, 100, 220],
    given_shade: None,
    bold_givens: false,
    font: 0.8,
    entry_font: 1.0,
    marks_in_a_row: false,
    highlights: Vec::new(),
};

pub fn dark() -> Look {
    Look { paper: [28, 30, 36], line: [150; 3], given: [235; 3], entry: [110, 170, 255], ..LIGHT }
}

impl Photo {
    pub fn page(width: usize, height: usize, colour: Rgb) -> Self {
        Self::from_fn(width, height, |_, _| colour)
    }

    pub fn blend(&mut self, x: usize, y: usize, colour: Rgb, share: f32) {
        let pixel = &mut self.pixels[y * self.width + x];
        let mix =
            |own: usize| f32::from(pixel[own]) * (1.0 - share) + f32::from(colour[own]) * share;
        *pixel = [0, 1, 2].map(|own| mix(own) as u8);
    }

    pub fn fill(&mut self, [left, top, width, height]: [usize; 4], colour: Rgb, share: f32) {
        for y in top..top + height {
            for x in left..left + width {
                self.blend(x, y, colour, share);
            }
        }
    }

    pub fn write(&mut self, character: char, centre: Point, size: f32, colour: Rgb, bold: bool) {
        let file = if bold { dejavu::sans::bold() } else { dejavu::sans::regular() };
        let font = FontRef::try_from_slice(file).unwrap();
        let glyph = font.outline_glyph(font.glyph_id(character).with_scale(size)).unwrap();
        let bounds = glyph.px_bounds();
        let [left, top] = [centre[0] - bounds.width() / 2.0, centre[1] - bounds.height() / 2.0];
        glyph.draw(|x, y, share| {
            self.blend(
                left as usize + x as usize,
                top as usize + y as usize,
                colour,
                share.min(1.0),
            )
        });
    }

    /// A pen's line through some points.
    pub fn stroke(&mut self, points: &[Point], colour: Rgb) {
        for (pair, step) in points.windows(2).flat_map(|pair| (0..60).map(move |step| (pair, step)))
        {
            let along =
                |axis: usize| pair[0][axis] + (pair[1][axis] - pair[0][axis]) * step as f32 / 60.0;
            self.fill([along(0) as usize, along(1) as usize, 2, 2], colour, 0.4);
        }
    }

    /// A straight line, `width` pixels wide.
    pub fn join(&mut self, ends: [Point; 2], width: usize, colour: Rgb) {
        let steps = distance(ends[0], ends[1]).max(1.0) as usize;
        for step in 0..=steps {
            let [x, y] = [0, 1].map(|axis| {
                ends[0][axis] + (ends[1][axis] - ends[0][axis]) * step as f32 / steps as f32
            });
            self.fill([x as usize - width / 2, y as usize - width / 2, width, width], colour, 1.0);
        }
    }

    /// The lines of a grid of `count` cells to a side, with a heavy one after each `boxed`.
    pub fn lines(&mut self, [left, top]: [usize; 2], count: usize, boxed: usize, look: &Look) {
        let pitch = look.pitch;
        for (line, cell) in (0..=count).flat_map(|line| (0..count).map(move |cell| (line, cell))) {
            let (thickness, inset, share) = match (look.lining, line % boxed == 0) {
                (Lining::Dashes, _) if line % count == 0 => continue,
                (Lining::BoxesOnly, false) => continue,
                (Lining::Tiles, heavy) => (if heavy { 9 } else { 4 }, 0, 1.0),
                (Lining::Thin, _) => (1, 0, 0.3),
                (_, true) => (3, 0, 1.0),
                (Lining::Dashes, false) => (1, pitch / 5, 0.3),
                (Lining::Whole, false) => (1, 0, 0.3),
            };
            let across = line * pitch + 8 - thickness / 2;
            let along = cell * pitch + inset;
            let length = pitch - 2 * inset;
            self.fill([left + across - 8, top + along, thickness, length], look.line, share);
            self.fill([left + along, top + across - 8, length, thickness], look.line, share);
        }
    }

    pub fn grid(&mut self, corner @ [left, top]: [usize; 2], position: &Position, look: &Look) {
        let pitch = look.pitch;
        let size = pitch as f32;
        for cell in Cell::all() {
            let [x, y] = [left + cell.column() * pitch, top + cell.row() * pitch];
            let is_given = position.puzzle.givens[cell].is_some();
            let highlight = look.highlights.iter().find(|own| own.0 == cell);
            let own_shade = if is_given { look.given_shade } else { None };
            let shade = highlight.map(|own| own.1).or(own_shade);
            self.fill([x, y, pitch, pitch], shade.unwrap_or(look.paper), 1.0);
            let centre = [x as f32 + size / 2.0, y as f32 + size / 2.0];
            if let Some(digit) = position.board()[cell] {
                let own = if is_given { look.given } else { look.entry };
                let ink = highlight.and_then(|own| own.2).unwrap_or(own);
                let font = if is_given { look.font } else { look.font * look.entry_font };
                self.write(digit.to_char(), centre, size * font, ink, is_given && look.bold_givens);
            }
            let marks = position.marks(cell);
            for (place, mark) in marks.iter().enumerate() {
                let steps = match look.marks_in_a_row {
                    true => [(place as f32 - (marks.len() - 1) as f32 / 2.0) * 0.6, 0.0],
                    false => [mark.index() % 3, mark.index() / 3].map(|step| step as f32 - 1.0),
                };
                let centre = [0, 1].map(|axis| centre[axis] + steps[axis] * 0.29 * size);
                self.write(
                    mark.to_char(),
                    centre,
                    size * (0.7 * look.font).min(0.3),
                    [125; 3],
                    false,
                );
            }
        }
        self.lines(corner, 9, 3, look);
    }

    /// As a camera sees the page, when its corners fall at `corners`: blurred, grainy and shadowed.
    pub fn photographed(&self, corners: [Point; 4], random: &mut Random) -> Self {
        let (width, height) = (self.width as f32, self.height as f32);
        let own = [[0.0, 0.0], [width, 0.0], [width, height], [0.0, height]];
        // Many copies of the four pairs leave the fit no slack.
        let pairs: Vec<_> = corners.into_iter().zip(own).cycle().take(400).collect();
        let view = Perspective::fit(&pairs).unwrap();
        let seen = Raster::from_fn(800, 760, |x, y| self.sample(view.apply([x as f32, y as f32])));
        let channels = [0, 1, 2].map(|own| seen.map(|colour| colour[own]).blurred(1));
        Self::from_fn(seen.width, seen.height, |x, y| {
            let light =
                0.68 + 0.22 * ((x as f32 - 0.4 * y as f32 - 250.0) / 40.0).tanh() - y as f32 / 9e3;
            let grain = (random.next_u64() % 9) as f32 - 4.0;
            [0, 1, 2].map(|own| {
                (channels[own].at(x, y) * light * (1.0 - 0.07 * own as f32) + grain) as u8
            })
        })
    }

    pub fn file(&self, format: ImageFormat) -> Vec<u8> {
        let bytes = self.pixels.as_flattened().to_vec();
        let image = RgbImage::from_raw(self.width as u32, self.height as u32, bytes).unwrap();
        let mut file = Cursor::new(Vec::new());
        image.write_to(&mut file, format).unwrap();
        file.into_inner()
    }
}

/// The centre of a cell of a [`screenshot`] with the pitch of [`LIGHT`].
pub fn centre_of(cell: Cell) -> Point {
    [47.0 + 54.0 * cell.column() as f32, 135.0 + 54.0 * cell.row() as f32]
}

/// A phone's screen: a title, the grid, and a row of buttons in line with its columns.
pub fn screenshot(position: &Position, look: &Look) -> Photo {
    let pitch = look.pitch;
    let size = pitch as f32;
    let mut screen = Photo::page(9 * pitch + 40, 14 * pitch, look.paper);
    screen.grid([20, 2 * pitch], position, look);
    for (index, (letter, digit)) in "Hard12:05".chars().zip('1'..='9').enumerate() {
        screen.write(
            letter,
            [40.0 + index as f32 * size * 0.4, size],
            size * 0.6,
            look.given,
            false,
        );
        screen.fill([23 + index * pitch, 12 * pitch + 3, pitch - 6, pitch - 6], look.line, 0.2);
        screen.write(
            digit,
            [20.0 + (index as f32 + 0.5) * size, 12.5 * size],
            size * 0.8,
            look.entry,
            false,
        );
    }
    screen
}
