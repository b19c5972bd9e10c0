//! Tells ink from paper, cell by cell: a highlight or a shadow changes both.

use super::raster::{Colour, Photo, Raster, TINY, distance, dot, lightness, mean, quantile};

/// Marks need more pixels than the network takes, so a cell is cut this much finer.
pub const FINER: usize = 3;
/// Nothing fainter than this share of the grid's usual ink is made to look like a full stroke.
const WEAKEST: f32 = 0.35;
/// How far from a cell's edge, in the network's pixels, its paper and its ink are sampled.
const PAPER_MARGIN: usize = 5;
pub const INK_MARGIN: usize = 6;
/// How many pixels are the heart of the strokes: of the network's, and of a fine cut.
const HEART: usize = 16;
const FINE_HEART: usize = 64;
/// The range of ink that the network was trained on.
const INK_RANGE: (f32, f32) = (-1.0, 1.5);
/// The lightness of paper in white light. Darker paper than the second is brightened no further.
const WHITE_PAPER: f32 = 220.0;
const DARKEST_PAPER: f32 = 30.0;
/// The quantile of all cells' contrasts that is a digit's, even with only 17 digits.
const DIGIT_QUANTILE: f32 = 0.88;
const LEAST_CONTRAST: f32 = 20.0;
/// On a screen, [`FLAT_CELLS`] cells each have a paper this near to that of [`FLAT_TWINS`].
const SAME_PAPER: f32 = 1.5;
const SAME_PAPER_IN_A_JPEG: f32 = 6.0;
const FLAT_TWINS: usize = 8;
const FLAT_CELLS: usize = 45;

/// How one cell is coloured.
#[derive(Clone, Copy, Debug)]
pub struct Inking {
    pub paper: Colour,
    /// From the paper towards the ink, with a length of 1.
    towards: Colour,
    pub contrast: f32,
}

/// The largest `count` of some colours, by `size`.
fn largest(colours: &mut [Colour], count: usize, size: impl Fn(Colour) -> f32) -> Colour {
    colours.select_nth_unstable_by(count, |&one, &other| size(other).total_cmp(&size(one)));
    mean(colours[..count].iter().copied())
}

impl Inking {
    pub fn of(fine: &Photo) -> Self {
        let cell = fine.reduced(FINER);
        let paper: Colour = std::array::from_fn(|channel| {
            quantile(cell.inside(PAPER_MARGIN).map(|pixel| f32::from(pixel[channel])), 0.5)
        });
        let away = |pixel: [u8; 3]| {
            std::array::from_fn(|channel| f32::from(pixel[channel]) - paper[channel])
        };
        let mut middle: Vec<Colour> = cell.inside(INK_MARGIN).map(away).collect();
        let strongest = largest(&mut middle, HEART, |away| dot(&away, &away));
        let towards = strongest.map(|channel| channel / distance(strongest, [0.0; 3]).max(TINY));
        let contrast = dot(&largest(&mut middle, HEART, |away| dot(&away, &towards)), &towards);
        Self { paper, towards, contrast }
    }

    /// Its contrast as a share of its paper's lightness, which a shadow leaves as it is.
    fn depth(&self) -> f32 {
        self.contrast / lightness(self.paper).max(DARKEST_PAPER)
    }

    /// 1 for the usual digit.
    pub fn strength(&self, usual: &Usual) -> f32 {
        if usual.is_screenshot {
            self.contrast / usual.contrast
        } else {
            self.depth() / usual.depth
        }
    }

    pub fn is_faint(&self, usual: &Usual) -> bool {
        self.contrast < WEAKEST * usual.contrast
    }

    /// With no clear stroke in its middle, a cell is taken to have grey ink of the usual kind. So
    /// is one with glare on it: only a screen has light ink.
    pub fn among(self, usual: &Usual) -> Self {
        let least = WEAKEST * usual.contrast;
        let is_glare = !usual.is_screenshot && lightness(self.towards) > 0.0;
        if !self.is_faint(usual) && !is_glare {
            return self;
        }
        let grey = if usual.is_dark_ink { -1.0 } else { 1.0 } / 3f32.sqrt();
        Self { towards: [grey; 3], contrast: self.contrast.max(least), ..self }
    }

    /// 0 for paper, and about 1 for a stroke.
    pub fn ink(&self, cell: &Photo) -> Raster<f32> {
        let paper = dot(&self.paper, &self.towards);
        cell.map(|pixel| {
            ((dot(&pixel.map(f32::from), &self.towards) - paper) / self.contrast)
                .clamp(INK_RANGE.0, INK_RANGE.1)
        })
    }

    /// The light on a page tints its paper and its ink alike.
    pub fn in_white_light(&self, colour: Colour) -> Colour {
        std::array::from_fn(|channel| {
            colour[channel] * WHITE_PAPER / self.paper[channel].max(DARKEST_PAPER)
        })
    }

    /// The colour at the heart of the strokes, from a cell that is cut finely.
    pub fn colour(&self, fine: &Photo) -> Colour {
        let mut middle: Vec<Colour> =
            fine.inside(INK_MARGIN * FINER).map(|pixel| pixel.map(f32::from)).collect();
        largest(&mut middle, FINE_HEART, |colour| dot(&colour, &self.towards))
    }
}

/// What the cells of a grid are mostly like.
pub struct Usual {
    pub is_screenshot: bool,
    pub contrast: f32,
    depth: f32,
    pub is_dark_ink: bool,
}

impl Usual {
    pub fn of(cells: &[Inking], is_square_on: bool) -> Self {
        let darkening: f32 =
            cells.iter().map(|cell| -lightness(cell.towards) * cell.contrast).sum();
        let contrast =
            quantile(cells.iter().map(|cell| cell.contrast), DIGIT_QUANTILE).max(LEAST_CONTRAST);
        // A screen gives many cells just the same colour, or has light digits. Print does neither.
        let same_paper = if is_square_on { SAME_PAPER_IN_A_JPEG } else { SAME_PAPER };
        let alike = |own: &Inking| {
            cells.iter().filter(|other| distance(other.paper, own.paper) < same_paper).count()
        };
        let is_screenshot = cells.iter().filter(|own| alike(own) >= FLAT_TWINS).count()
            >= FLAT_CELLS
            || darkening < 0.0;
        let depth = quantile(cells.iter().map(Inking::depth), DIGIT_QUANTILE).max(TINY);
        Self { is_screenshot, contrast, depth, is_dark_ink: darkening >= 0.0 }
    }
}
