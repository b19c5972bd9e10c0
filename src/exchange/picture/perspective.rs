//! The way a flat page looks from an angle.

use super::raster::{Point, distance, mean};

/// Fewer pairs say little about the angle.
const ENOUGH_PAIRS: usize = 9;
/// How hard a fit is drawn towards no angle at all, with too few pairs and with enough.
const STIFF: f64 = 10.0;
const SUPPLE: f64 = 0.2;
/// A smaller pivot means that the points lie in a line.
const LEAST_PIVOT: f64 = 1e-6;
/// Keeps a point beyond the horizon finite.
const LEAST_DEPTH: f32 = 0.01;

#[derive(Clone, Copy, Debug)]
pub struct Perspective {
    terms: [f32; 8],
    from: Scale,
    to: Scale,
}

/// Brings points near to the origin, which keeps the sums of a fit well behaved.
#[derive(Clone, Copy, Debug)]
struct Scale {
    centre: Point,
    spread: f32,
}

impl Scale {
    fn of(points: impl Iterator<Item = Point> + Clone) -> Self {
        let centre = mean(points.clone());
        Self { centre, spread: mean(points.map(|point| [distance(point, centre)]))[0] }
    }

    fn shrink(self, point: Point) -> Point {
        [0, 1].map(|axis| (point[axis] - self.centre[axis]) / self.spread)
    }
}

/// Gauss-Jordan elimination. The matrix of a least-squares fit needs no pivoting.
fn solve(mut rows: [[f64; 9]; 8]) -> Option<[f32; 8]> {
    for pivot in 0..8 {
        let divisor = rows[pivot][pivot];
        if divisor.is_nan() || divisor <= LEAST_PIVOT {
            return None;
        }
        let leading = rows[pivot].map(|term| term / divisor);
        rows = rows.map(|row| std::array::from_fn(|term| row[term] - row[pivot] * leading[term]));
        rows[pivot] = leading;
    }
    Some(rows.map(|row| row[8] as f32))
}

impl Perspective {
    /// The one that best takes the first of each pair to the second.
    pub fn fit(pairs: &[(Point, Point)]) -> Option<Self> {
        let from = Scale::of(pairs.iter().map(|pair| pair.0));
        let to = Scale::of(pairs.iter().map(|pair| pair.1));
        let mut sums = [[0f64; 9]; 8];
        let stiffness = if pairs.len() < ENOUGH_PAIRS { STIFF } else { SUPPLE };
        sums[6][6] = stiffness;
        sums[7][7] = stiffness;
        for &(source, target) in pairs {
            let [x, y] = from.shrink(source);
            let [u, v] = to.shrink(target);
            for equation in [
                [x, y, 1.0, 0.0, 0.0, 0.0, -x * u, -y * u, u],
                [0.0, 0.0, 0.0, x, y, 1.0, -x * v, -y * v, v],
            ] {
                for (row, weight) in sums.iter_mut().zip(equation) {
                    for (sum, term) in row.iter_mut().zip(equation) {
                        *sum += f64::from(weight * term);
                    }
                }
            }
        }
        Some(Self { terms: solve(sums)?, from, to })
    }

    pub fn apply(&self, point: Point) -> Point {
        let [x, y] = self.from.shrink(point);
        let [a, b, c, d, e, f, g, h] = self.terms;
        let scale = self.to.spread / (g * x + h * y + 1.0).max(LEAST_DEPTH);
        let [left, top] = self.to.centre;
        [left + (a * x + b * y + c) * scale, top + (d * x + e * y + f) * scale]
    }

    /// The length that a step of one has there.
    pub fn pitch(&self, [x, y]: Point) -> f32 {
        let step = |to| distance(self.apply([x, y]), self.apply(to));
        (step([x + 1.0, y]) * step([x, y + 1.0])).sqrt()
    }
}
