//! Aligned pair and triple exclusion: no filling of two or three base cells may use up a cell that sees them all.

use crate::grid::{Candidate, Cell, CellSet};
use crate::rating::marks::{Marks, Rule, bits, size};

/// What the first exclusion with `count` base cells eliminates.
pub fn aligned_exclusion(marks: &Marks, count: usize) -> Vec<Candidate> {
    let small = (2..=count).fold(CellSet::EMPTY, |small, size| small | marks.cells_of_size(size));
    let open = !marks.cells_of_size(0);
    let mut earlier = CellSet::EMPTY;
    for second in open {
        for first in earlier {
            let seen = small & first.peers() & second.peers();
            if is_scant(seen) {
                continue;
            }
            let found = if count == 2 {
                exclude(marks, [first, second], seen)
            } else {
                let thirds = (small & first.peers())
                    .without(second)
                    .iter()
                    .chain(((small & second.peers()) - first.peers()).without(first));
                thirds.into_iter().find_map(|third| exclude(marks, [first, second, third], seen & third.peers()))
            };
            if let Some(victims) = found {
                return victims;
            }
        }
        earlier.insert(second);
    }
    Vec::new()
}

fn is_scant(cells: CellSet) -> bool {
    cells.bits() & cells.bits().wrapping_sub(1) == 0
}

fn exclude<const N: usize>(marks: &Marks, base: [Cell; N], seen: CellSet) -> Option<Vec<Candidate>> {
    if is_scant(seen) {
        return None;
    }
    let digits = base.map(|cell| marks.digits(cell));
    let union = digits.iter().fold(0, |union, digits| union | digits);
    let (mut excluders, mut count, mut involved) = ([0; 20], 0, base.into_iter().collect::<CellSet>());
    for cell in seen.iter().filter(|&cell| marks.digits(cell) & !union == 0) {
        excluders[count] = marks.digits(cell);
        count += 1;
        involved.insert(cell);
    }
    // Within one house an exclusion is a subset, and those are all taken by now.
    if count == 0 || involved.common_houses().next().is_some() {
        return None;
    }
    let clash = |a: usize, b: usize, digit: u16| if base[a].sees(base[b]) { digit } else { 0 };
    let mut possible = [0; N];
    for first in bits(digits[0]).map(|digit| 1 << digit) {
        // With two base cells there is no middle one, so the first stands in for it.
        let middles = if N == 2 { first } else { digits[1] & !clash(0, 1, first) };
        for middle in bits(middles).map(|digit| 1 << digit) {
            let mut last = digits[N - 1] & !clash(0, N - 1, first) & !clash(N - 2, N - 1, middle);
            for left in excluders[..count].iter().map(|digits| digits & !first & !middle) {
                last &= [0, !left, !0][size(left).min(2)];
            }
            if last != 0 {
                possible[0] |= first;
                possible[N - 2] |= middle;
                possible[N - 1] |= last;
            }
        }
    }
    (possible != digits)
        .then(|| (0..N).flat_map(|index| Rule::cell(base[index]).members(digits[index] & !possible[index])).collect())
}
