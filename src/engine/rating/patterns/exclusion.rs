//! Aligned pair and triple exclusion: no filling of two or three base cells may use up a cell that
//! sees them all.
//!
//! These rows come after subsets and wings, which cover every exclusion that lies within one house
//! or rests on a single excluding cell. Skipping those is most of the speed here.

use crate::engine::grid::{CLASSIC, Candidate, Cell, CellSet, Digit};
use crate::engine::rating::marks::{Marks, Rule, bits, size};

/// What the first exclusion with `count` base cells eliminates.
///
/// `barren` is the last position that had none. Only what has changed since can make one.
pub fn aligned_exclusion(
    marks: &Marks,
    count: usize,
    barren: &mut Option<Marks>,
) -> Vec<Candidate> {
    let small = marks.cells_of_size(2..=count);
    let changed = Cell::all()
        .filter(|&cell| barren.as_ref().is_none_or(|old| old.digits(cell) != marks.digits(cell)));
    let search = Exclusions::new(marks, small, changed.collect());
    let mut earlier = CellSet::EMPTY;
    for second in marks.cells_of_size(2..=9) {
        for first in earlier & with_two_peers_in(small & second.peers(&CLASSIC)) {
            let seen = small & first.peers(&CLASSIC) & second.peers(&CLASSIC);
            let found = if count == 2 {
                search.exclude([first, second], seen)
            } else {
                search.with_third(first, second, seen)
            };
            if let Some(victims) = found {
                return victims;
            }
        }
        earlier.insert(second);
    }
    *barren = Some(marks.clone());
    Vec::new()
}

struct Exclusions<'a> {
    marks: &'a Marks,
    /// The cells with few enough candidates to be used up.
    small: CellSet,
    changed: CellSet,
    /// For each set of five low and of four high digits, the small cells that have any of them.
    having: [[CellSet; 32]; 2],
}

impl<'a> Exclusions<'a> {
    fn new(marks: &'a Marks, small: CellSet, changed: CellSet) -> Self {
        let mut having = [[CellSet::EMPTY; 32]; 2];
        for digit in Digit::all() {
            let table = &mut having[digit.index() / 5];
            let bit = 1 << (digit.index() % 5);
            let cells = marks.cells(digit);
            for lower in 0..bit {
                table[bit | lower] = table[lower] | cells;
            }
        }
        Self { marks, small, changed, having }
    }

    /// The third cell is small and sees the first, or failing that the second.
    fn with_third(&self, first: Cell, second: Cell, seen: CellSet) -> Option<Vec<Candidate>> {
        let pair = CellSet::of(first).with(second);
        let mut thirds = (self.small & (first.peers(&CLASSIC) | second.peers(&CLASSIC))) - pair;
        if !self.changed.meets(pair | seen) {
            thirds &= self.changed;
        }
        if self.small.contains(second) && first.sees(second, &CLASSIC) {
            // An earlier pair has made the same triple, with `second` as its third cell.
            thirds -= CellSet::from_bits(CellSet::of(second).bits() - 1);
        }
        if let Some(house) =
            pair.common_houses(&CLASSIC).find(|house| seen.is_subset(house.cells(&CLASSIC)))
        {
            thirds -= house.cells(&CLASSIC);
        }
        if !thirds.is_empty() {
            thirds &= with_two_peers_in(seen);
        }
        for third in
            [thirds & first.peers(&CLASSIC), thirds - first.peers(&CLASSIC)].into_iter().flatten()
        {
            if let found @ Some(_) =
                self.exclude([first, second, third], seen & third.peers(&CLASSIC))
            {
                return found;
            }
        }
        None
    }

    #[inline(always)]
    fn exclude<const N: usize>(&self, base: [Cell; N], seen: CellSet) -> Option<Vec<Candidate>> {
        let digits = base.map(|cell| self.marks.digits(cell));
        let absent = usize::from(digits.iter().fold(0o777, |absent, digits| absent & !digits));
        let usable = seen - self.having[0][absent % 32] - self.having[1][absent / 32];
        if usable.is_empty() || usable.only().is_some() {
            return None;
        }
        let involved = usable | base.into_iter().collect();
        if !involved.meets(self.changed)
            || base[0].houses(&CLASSIC).any(|house| involved.is_subset(house.cells(&CLASSIC)))
        {
            return None;
        }
        let possible = self.possible(base, digits, usable);
        let victims =
            |index: usize| Rule::cell(base[index]).members(digits[index] & !possible[index]);
        (possible != digits).then(|| (0..N).flat_map(victims).collect())
    }

    /// The digits of each base cell that are part of some allowed filling.
    fn possible<const N: usize>(
        &self,
        base: [Cell; N],
        digits: [u16; N],
        excluders: CellSet,
    ) -> [u16; N] {
        let mut listed = [0; 20];
        let mut count = 0;
        for cell in excluders {
            listed[count] = self.marks.digits(cell);
            count += 1;
        }
        let clash = |a: usize, b: usize| if base[a].sees(base[b], &CLASSIC) { !0 } else { 0 };
        let first_middle = clash(0, 1);
        let first_last = clash(0, N - 1);
        let middle_last = clash(N - 2, N - 1);
        let mut possible = [0; N];
        for first in bits(digits[0]).map(|digit| 1 << digit) {
            // With two base cells there is no middle one, so the first stands in for it.
            let middles = if N == 2 { first } else { digits[1] & !(first & first_middle) };
            for middle in bits(middles).map(|digit| 1 << digit) {
                let mut last = digits[N - 1] & !(first & first_last) & !(middle & middle_last);
                for left in listed[..count].iter().map(|digits| digits & !first & !middle) {
                    last &= [0, !left, !0][size(left).min(2)];
                }
                let allowed = if last == 0 { 0 } else { !0 };
                possible[0] |= first & allowed;
                possible[N - 2] |= middle & allowed;
                possible[N - 1] |= last;
            }
        }
        possible
    }
}

/// The cells that see at least two of these.
fn with_two_peers_in(cells: CellSet) -> CellSet {
    cells.iter().fold([CellSet::EMPTY; 2], |[one, two], cell| {
        [one | cell.peers(&CLASSIC), two | (one & cell.peers(&CLASSIC))]
    })[1]
}
