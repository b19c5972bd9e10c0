//! Rectangles of pixels.

pub type Point = [f32; 2];
/// Red, green and blue, each from 0 to 255.
pub type Colour = [f32; 3];

/// Keeps a divisor from being zero.
pub const TINY: f32 = 0.01;
/// What red, green and blue each add to lightness.
const LIGHTNESS: Colour = [0.3, 0.55, 0.15];

pub fn lightness([red, green, blue]: Colour) -> f32 {
    LIGHTNESS[0] * red + LIGHTNESS[1] * green + LIGHTNESS[2] * blue
}

pub fn distance<const N: usize>(one: [f32; N], other: [f32; N]) -> f32 {
    one.iter().zip(other).map(|(one, other)| (one - other).powi(2)).sum::<f32>().sqrt()
}

pub fn dot(one: &[f32], other: &[f32]) -> f32 {
    one.iter().zip(other).map(|(one, other)| one * other).sum()
}

pub fn mean<const N: usize>(values: impl IntoIterator<Item = [f32; N]>) -> [f32; N] {
    let mut sum = [0.0; N];
    let mut count = 0f32;
    for value in values {
        sum = std::array::from_fn(|axis| sum[axis] + value[axis]);
        count += 1.0;
    }
    sum.map(|sum| sum / count.max(1.0))
}

/// The value that `share` of the values are below, or 0 if there are none.
pub fn quantile(values: impl IntoIterator<Item = f32>, share: f32) -> f32 {
    let mut values: Vec<f32> = values.into_iter().collect();
    let Some(last) = values.len().checked_sub(1) else { return 0.0 };
    *values.select_nth_unstable_by((last as f32 * share).round() as usize, f32::total_cmp).1
}

/// It is never empty.
#[derive(Clone)]
pub struct Raster<T> {
    pub width: usize,
    pub height: usize,
    pub pixels: Vec<T>,
}

pub type Photo = Raster<[u8; 3]>;

impl<T: Copy> Raster<T> {
    pub fn from_fn(width: usize, height: usize, mut at: impl FnMut(usize, usize) -> T) -> Self {
        let mut pixels = Vec::with_capacity(width * height);
        for y in 0..height {
            pixels.extend((0..width).map(|x| at(x, y)));
        }
        Self { width, height, pixels }
    }

    /// Past an edge, the edge goes on.
    pub fn at(&self, x: usize, y: usize) -> T {
        self.pixels[y.min(self.height - 1) * self.width + x.min(self.width - 1)]
    }

    pub fn map<U>(&self, change: impl FnMut(T) -> U) -> Raster<U> {
        let pixels = self.pixels.iter().copied().map(change).collect();
        Raster { width: self.width, height: self.height, pixels }
    }

    /// The pixels that are at least `margin` from every edge.
    pub fn inside(&self, margin: usize) -> impl Iterator<Item = T> + '_ {
        let rows = self.pixels.chunks(self.width).take(self.height - margin).skip(margin);
        rows.flat_map(move |row| row[margin..self.width - margin].iter().copied())
    }

    /// A quarter turn clockwise.
    pub fn turned(&self) -> Self {
        Self::from_fn(self.height, self.width, |x, y| self.at(y, self.height - 1 - x))
    }
}

impl Photo {
    /// Each pixel is the mean of a square with a side of `factor`.
    pub fn reduced(&self, factor: usize) -> Self {
        let Self { width, height, .. } = *self;
        Self::from_fn(width.div_ceil(factor), height.div_ceil(factor), |x, y| {
            let mut sum = [0usize; 3];
            let mut count = 0;
            for y in y * factor..height.min((y + 1) * factor) {
                for x in x * factor..width.min((x + 1) * factor) {
                    let pixel = self.pixels[y * width + x];
                    sum = std::array::from_fn(|channel| sum[channel] + usize::from(pixel[channel]));
                    count += 1;
                }
            }
            let share = 1.0 / count as f32;
            sum.map(|sum| (sum as f32 * share + 0.5) as u8)
        })
    }

    pub fn contains(&self, [x, y]: Point) -> bool {
        (0.0..self.width as f32).contains(&x) && (0.0..self.height as f32).contains(&y)
    }

    /// The colour between pixels. The first pixel's centre is at a half.
    pub fn sample(&self, [x, y]: Point) -> Colour {
        let x = (x - 0.5).clamp(0.0, self.width as f32);
        let y = (y - 0.5).clamp(0.0, self.height as f32);
        let (left, top) = (x as usize, y as usize);
        let mix = |one: Colour, other: Colour, share: f32| -> Colour {
            std::array::from_fn(|channel| one[channel] + (other[channel] - one[channel]) * share)
        };
        let row = |y| {
            let [one, other] = [left, left + 1].map(|x| self.at(x, y).map(f32::from));
            mix(one, other, x - left as f32)
        };
        mix(row(top), row(top + 1), y - top as f32)
    }
}

impl Raster<f32> {
    /// The mean of the square that reaches `radius` from each pixel.
    pub fn blurred(&self, radius: usize) -> Self {
        let width = self.width;
        let share = ((2 * radius + 1) as f32).powi(-2);
        let row = |y: usize| &self.pixels[y.min(self.height - 1) * width..][..width];
        let mut columns = vec![0.0; width];
        for y in 0..=2 * radius {
            let added = row(y.saturating_sub(radius));
            for (sum, value) in columns.iter_mut().zip(added) {
                *sum += value;
            }
        }
        let mut pixels = Vec::with_capacity(self.pixels.len());
        for y in 0..self.height {
            let column = |x: usize| columns[x.min(width - 1)];
            let mut sum: f32 = (0..=2 * radius).map(|x| column(x.saturating_sub(radius))).sum();
            for x in 0..width {
                pixels.push(sum * share);
                sum += column(x + radius + 1) - column(x.saturating_sub(radius));
            }
            let changes = row(y + radius + 1).iter().zip(row(y.saturating_sub(radius)));
            for (sum, (new, old)) in columns.iter_mut().zip(changes) {
                *sum += new - old;
            }
        }
        Self { width, height: self.height, pixels }
    }
}
