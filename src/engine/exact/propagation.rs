//! Singles and locked candidates, on every digit and band at once, with no tables and almost no
//! branches.

use super::lanes::{Lanes, Vector};
use super::plane::{ALL_CELLS, BAND, FIRST_COLUMN, in_each_band};

/// The planes once no single is left, or `None` on a contradiction.
#[inline(always)]
pub fn propagate<V: Vector>(mut vectors: [V; 5]) -> Option<[V; 5]> {
    let mut was_full = false;
    loop {
        let [a, b, c, d, e] = vectors;
        let ([a, b, c], stuck) = lock([a, b, c], V::twice(in_each_band(0b111)));
        let ([d, e], also_stuck) =
            lock([d, e], V::load(Lanes::from_halves([in_each_band(0b11), in_each_band(0b01)])));
        vectors = [a, b, c, d, e];
        let [any, several, _] = count_digits(&vectors);
        if !(stuck | also_stuck | (any ^ V::twice(ALL_CELLS))).is_zero() {
            return None;
        }
        let removed = apply_singles(&mut vectors, several);
        // A full board has to come through one more round unharmed before it counts as a solution.
        let is_full = several.is_zero();
        if was_full || (removed.is_zero() && !is_full) {
            return Some(vectors);
        }
        was_full = is_full;
    }
}

/// Locked candidates, for up to three vectors at once.
///
/// A digit takes one cell in each row and each box of a band, so the three *triads* (where a line
/// crosses a box) that hold it form a permutation. A triad that lies on no permutation is cleared,
/// and likewise down a stack. A triad needs one bit of its three, and a band's columns one row of
/// its three, so three vectors share the work on each.
///
/// The second result is not zero if one of the words named by `present`, a bit for each vector, has
/// no permutation.
#[inline(always)]
fn lock<V: Vector, const N: usize>(mut vectors: [V; N], present: V) -> ([V; N], V) {
    let first_of_triad = V::splat(0o111 * FIRST_COLUMN);
    let first_row = V::splat(0o777);
    let mut triads = V::splat(0);
    let mut columns = V::splat(0);
    for (slot, &cells) in (0..).zip(&vectors) {
        triads = triads | ((cells | cells >> 1 | cells >> 2) & first_of_triad) << slot;
        columns = columns | ((cells | cells >> 10 | cells >> 20) & first_row) << (10 * slot);
    }

    let next = rotate(triads, 3, 0o077);
    let last = rotate(next, 3, 0o077);
    let triads = triads & next_row(next & next_row(last) | last & next_row(next));

    let next = rotate(columns, 1, 0o333);
    let last = rotate(next, 1, 0o333);
    let columns = (next & last.rotate_three() | last & next.rotate_three()).rotate_three();

    for (slot, cells) in (0..).zip(&mut vectors) {
        let triads = triads >> slot & first_of_triad;
        let columns = columns >> (10 * slot) & first_row;
        *cells = *cells & ((triads << 3) - triads) & (columns | columns << 10 | columns << 20);
    }
    (vectors, present & !(triads | triads >> 3 | triads >> 6))
}

/// Moves each of three fields of `width` bits to the place of the one before it. `stays` is the
/// first two of a row.
#[inline(always)]
fn rotate<V: Vector>(rows: V, width: u32, stays: u32) -> V {
    rows >> width & V::splat(stays * FIRST_COLUMN)
        | rows << (2 * width) & V::splat((0o777 ^ stays) * FIRST_COLUMN)
}

#[inline(always)]
fn next_row<V: Vector>(rows: V) -> V {
    (rows >> 10 | rows << 20) & V::splat(BAND)
}

/// The cells with at least one, two and three candidates, in both halves.
#[inline(always)]
pub fn count_digits<V: Vector>(vectors: &[V; 5]) -> [V; 3] {
    let [mut one, mut two, mut three] = [V::splat(0); 3];
    for &cells in vectors {
        (one, two, three) = (one | cells, two | one & cells, three | two & cells);
    }
    let other_one = one.swap_halves();
    let other_two = two.swap_halves();
    [
        one | other_one,
        two | other_two | one & other_one,
        three | three.swap_halves() | two & other_one | one & other_two,
    ]
}

/// A digit that is alone in a cell leaves the rest of the row, and one with a single place in a row
/// takes that cell.
#[inline(always)]
fn apply_singles<V: Vector>(vectors: &mut [V; 5], several: V) -> V {
    let mut placed = [V::splat(0); 5];
    let mut all_placed = V::splat(0);
    for (placed, &cells) in placed.iter_mut().zip(&*vectors) {
        // An empty row borrows from the next, but then the state is contradictory and any
        // elimination is sound.
        *placed = cells & !whole_rows(cells & (cells - V::splat(FIRST_COLUMN)));
        all_placed = all_placed + *placed;
    }
    // Likewise the sum carries only where two digits claim a cell, and then each clears the other.
    all_placed = all_placed + all_placed.swap_halves();
    let mut removed = V::splat(0);
    for (cells, placed) in vectors.iter_mut().zip(placed) {
        let victims = *cells & (whole_rows(*cells & !several) & several | (all_placed - placed));
        (*cells, removed) = (*cells ^ victims, removed | victims);
    }
    removed
}

/// Every cell of the rows that have any.
#[inline(always)]
fn whole_rows<V: Vector>(cells: V) -> V {
    let carries = (cells + V::splat(BAND)) & V::splat(FIRST_COLUMN << 9);
    carries - (carries >> 9)
}
