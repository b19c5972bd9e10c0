//! The network that says what a cell holds. `scripts/digits` draws its examples and trains it.

use std::sync::LazyLock;

use super::raster::Raster;
use crate::engine::grid::Digit;

/// The side of its input.
pub const SIDE: usize = 32;

const WEIGHTS: &[u8] = include_bytes!("../../../assets/pictures/digits.bin");
const WEIGHT_STEP: f32 = 1.0 / 2048.0;
/// The network has an output for each [`CellKind`], and one more for handwriting.
const KINDS: usize = 12;
const BLANK: usize = 0;
const MARKS: usize = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CellKind {
    Blank,
    Digit(Digit),
    Marks,
    /// A letter, or a digit that is not upright.
    Other,
}

impl CellKind {
    fn all() -> impl Iterator<Item = Self> {
        [Self::Blank]
            .into_iter()
            .chain(Digit::all().map(Self::Digit))
            .chain([Self::Marks, Self::Other])
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Odds {
    /// In the order of [`CellKind::all`].
    chances: [f32; KINDS],
    /// The chance that a digit is handwritten.
    pub by_hand: f32,
}

impl Odds {
    pub fn mean(guesses: &[Self]) -> Self {
        Self {
            chances: super::raster::mean(guesses.iter().map(|guess| guess.chances)),
            by_hand: super::raster::mean(guesses.iter().map(|guess| [guess.by_hand]))[0],
        }
    }

    /// The likeliest first.
    pub fn ranked(&self) -> Vec<(CellKind, f32)> {
        let mut ranked: Vec<_> = CellKind::all().zip(self.chances).collect();
        ranked.sort_by(|one, other| other.1.total_cmp(&one.1));
        ranked
    }

    /// The chance of this digit, or of none.
    pub fn chance(&self, digit: Option<Digit>) -> f32 {
        digit.map_or(self.chances[BLANK] + self.chances[MARKS], |digit| {
            self.chances[digit.index() + 1]
        })
    }

    /// Each digit, and no digit, with the likeliest first.
    pub fn readings(&self) -> Vec<Option<Digit>> {
        let mut readings: Vec<_> = Digit::all().map(Some).chain([None]).collect();
        readings.sort_by(|&one, &other| self.chance(other).total_cmp(&self.chance(one)));
        readings
    }
}

/// A square of points, each with a value in every channel.
struct Activations {
    side: usize,
    channels: usize,
    values: Vec<f32>,
}

impl Activations {
    /// Takes its weights and then its biases off the front of `weights`. A kernel of 3 is padded.
    fn convolved<const OUTPUTS: usize>(&self, kernel: usize, weights: &mut &[f32]) -> Self {
        let (taps, rest) = weights.split_at(kernel * kernel * self.channels * OUTPUTS);
        let (biases, rest) = rest.split_first_chunk::<OUTPUTS>().expect("the weights are whole");
        *weights = rest;
        let taps = taps.as_chunks::<OUTPUTS>().0;
        let padding = usize::from(kernel == 3);
        let side = self.side + 2 * padding + 1 - kernel;
        let mut values = Vec::with_capacity(side * side * OUTPUTS);
        for (y, x) in (0..side).flat_map(|y| (0..side).map(move |x| (y, x))) {
            let mut sums = *biases;
            for (tap, taps) in taps.chunks(self.channels).enumerate() {
                let row = (y + tap / kernel).wrapping_sub(padding);
                let column = (x + tap % kernel).wrapping_sub(padding);
                if row < self.side && column < self.side {
                    let inputs = &self.values[(row * self.side + column) * self.channels..];
                    for (input, weights) in
                        inputs.iter().zip(taps).filter(|(input, _)| **input != 0.0)
                    {
                        for (sum, weight) in sums.iter_mut().zip(weights) {
                            *sum += input * weight;
                        }
                    }
                }
            }
            values.extend(sums);
        }
        Self { side, channels: OUTPUTS, values }
    }

    fn rectified(mut self) -> Self {
        for value in &mut self.values {
            *value = value.max(0.0);
        }
        self
    }

    /// The largest of each two by two, rectified.
    fn pooled(self) -> Self {
        let side = self.side / 2;
        let channels = self.channels;
        let mut values = vec![0f32; side * side * channels];
        for (index, point) in self.values.chunks(channels).enumerate() {
            let to = (index / self.side / 2 * side + index % self.side / 2) * channels;
            for (most, value) in values[to..].iter_mut().zip(point) {
                *most = most.max(*value);
            }
        }
        Self { side, channels, values }
    }
}

/// `ink` is [`SIDE`] to a side: 0 for paper, and about 1 for a stroke.
pub fn guess(ink: Raster<f32>) -> Odds {
    static DECODED: LazyLock<Vec<f32>> = LazyLock::new(|| {
        let weight = |&bytes| f32::from(i16::from_le_bytes(bytes)) * WEIGHT_STEP;
        WEIGHTS.as_chunks().0.iter().map(weight).collect()
    });
    let weights = &mut DECODED.as_slice();
    let input = Activations { side: SIDE, channels: 1, values: ink.pixels };
    let strokes = input.convolved::<16>(3, weights).pooled().convolved::<32>(3, weights).pooled();
    let parts =
        strokes.convolved::<48>(3, weights).rectified().convolved::<48>(3, weights).pooled();
    let outputs =
        parts.convolved::<96>(4, weights).rectified().convolved::<{ KINDS + 1 }>(1, weights).values;
    debug_assert!(weights.is_empty(), "the weights are for another network");
    let most = outputs[..KINDS].iter().copied().fold(f32::MIN, f32::max);
    let odds: [f32; KINDS] = std::array::from_fn(|class| (outputs[class] - most).exp());
    let total: f32 = odds.iter().sum();
    Odds { chances: odds.map(|odds| odds / total), by_hand: 1.0 / (1.0 + (-outputs[KINDS]).exp()) }
}
