//! The connected parts of a mask.

use std::ops::Range;

use super::raster::{Point, Raster};

#[derive(Clone, Debug)]
pub struct Blob {
    pub columns: Range<usize>,
    pub rows: Range<usize>,
    pub area: usize,
}

impl Blob {
    pub fn width(&self) -> f32 {
        self.columns.len() as f32
    }

    pub fn height(&self) -> f32 {
        self.rows.len() as f32
    }

    pub fn centre(&self) -> Point {
        [&self.columns, &self.rows].map(|span| (span.start + span.end) as f32 / 2.0)
    }

    /// Whether it keeps `margin` pixels from the edges of a square.
    pub fn is_clear_of_edges(&self, side: usize, margin: usize) -> bool {
        [&self.columns, &self.rows]
            .iter()
            .all(|span| span.start >= margin && span.end + margin <= side)
    }

    /// How far apart their bounds are, in pixels.
    fn gap(&self, other: &Self) -> f32 {
        let apart = |one: &Range<usize>, other: &Range<usize>| {
            one.start.max(other.start).saturating_sub(one.end.min(other.end))
        };
        apart(&self.columns, &other.columns).max(apart(&self.rows, &other.rows)) as f32
    }

    pub fn absorb(&mut self, other: &Self) {
        let both = |one: &Range<usize>, other: &Range<usize>| {
            one.start.min(other.start)..one.end.max(other.end)
        };
        self.columns = both(&self.columns, &other.columns);
        self.rows = both(&self.rows, &other.rows);
        self.area += other.area;
    }
}

/// Takes out the largest blob, joined with those that lie within `widest_gap` of it as it grows.
pub fn take_largest(parts: &mut Vec<Blob>, widest_gap: f32) -> Option<Blob> {
    let largest = (0..parts.len()).max_by_key(|&index| parts[index].area)?;
    let mut whole = parts.swap_remove(largest);
    while let Some(near) = parts.iter().position(|part| whole.gap(part) <= widest_gap) {
        whole.absorb(&parts.swap_remove(near));
    }
    Some(whole)
}

/// The runs of set pixels in a line.
pub fn runs(line: &[bool]) -> impl Iterator<Item = Range<usize>> + '_ {
    let mut end = 0;
    line.chunk_by(|one, next| one == next).filter_map(move |run| {
        end += run.len();
        run[0].then(|| end - run.len()..end)
    })
}

fn root(parents: &mut [usize], mut index: usize) -> usize {
    while parents[index] != index {
        parents[index] = parents[parents[index]];
        index = parents[index];
    }
    index
}

/// Pixels are joined by their sides, not by their corners.
pub fn blobs(mask: &Raster<bool>) -> Vec<Blob> {
    let mut found: Vec<Blob> = Vec::new();
    let mut parents = Vec::new();
    let mut above: Vec<(Range<usize>, usize)> = Vec::new();
    for (y, line) in mask.pixels.chunks(mask.width).enumerate() {
        let mut here = Vec::with_capacity(above.len());
        let mut passed = 0;
        for columns in runs(line) {
            let run = Blob { area: columns.len(), columns: columns.clone(), rows: y..y + 1 };
            passed += above[passed..].iter().take_while(|(up, _)| up.end <= columns.start).count();
            let mut own = None;
            for (_, index) in above[passed..].iter().take_while(|(up, _)| up.start < columns.end) {
                let other = root(&mut parents, *index);
                let own = *own.get_or_insert(other);
                if other != own {
                    let joined = found[other].clone();
                    found[own].absorb(&joined);
                    parents[other] = own;
                }
            }
            here.push((columns, own.unwrap_or(found.len())));
            if let Some(own) = own {
                found[own].absorb(&run);
            } else {
                parents.push(found.len());
                found.push(run);
            }
        }
        above = here;
    }
    let whole = |(index, blob)| (parents[index] == index).then_some(blob);
    found.into_iter().enumerate().filter_map(whole).collect()
}
