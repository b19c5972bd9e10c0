//! Finds a short refutation, where plain propagation finds just any.
//!
//! Each removed candidate remembers the lines that its removal rests on. The next line is always
//! the one that rests on the fewest, so the first contradiction reached is a cheap one.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::refutation::{Line, Refutation};
use super::trial::{houses_of, locked_in};
use crate::engine::grid::{
    Candidate, CandidateSet, Cell, CellSet, Digit, DigitSet, House, Rule, Rules,
};
use crate::engine::proof::Group;

/// Bit N stands for line N.
type Lines = u128;

struct Derivation<'a> {
    rules: &'a Rules,
    possible: CandidateSet,
    /// The cells that are not yet settled.
    open: CellSet,
    digits: DigitSet,
    rests_on: Vec<Lines>,
    /// The lines that could come next, with what each rests on.
    offered: Vec<(Line, Lines)>,
    /// Their sizes and indexes. Among equals a contradiction comes first.
    queue: BinaryHeap<Reverse<(u32, bool, usize)>>,
}

impl Derivation<'_> {
    fn offer(&mut self, line: Line, gone: impl Iterator<Item = Candidate>) {
        let lines = gone.fold(0, |all, candidate| all | self.rests_on[candidate.index()]);
        self.queue.push(Reverse((
            lines.count_ones(),
            !matches!(line, Line::Dead(_)),
            self.offered.len(),
        )));
        self.offered.push((line, lines));
    }

    /// For a cell that has one digit left, or none.
    fn examine_cell(&mut self, cell: Cell) {
        let rule = Rule::Cell(cell);
        let left = self.possible.digits_in(cell).only();
        let line = left.map_or(Line::Dead(rule), |digit| Line::Single(rule, cell.with(digit)));
        self.offer(line, Digit::all().map(|digit| cell.with(digit)));
    }

    fn examine_house(&mut self, house: House, digit: Digit) {
        let rule = Rule::House(house, digit);
        let places = self.possible[digit] & house.cells(self.rules);
        if places.is_empty() {
            self.offer(Line::Dead(rule), house.cells(self.rules).with_digit(digit));
        } else if let Some(cell) = places.only().filter(|&cell| self.open.contains(cell)) {
            self.offer(
                Line::Single(rule, cell.with(digit)),
                house.cells(self.rules).with_digit(digit),
            );
        } else if let Some((cells, removes)) = locked_in(house, self.possible[digit], self.rules) {
            let line = Line::Locked { house, group: Group { digit, cells }, removes };
            self.offer(line, (house.cells(self.rules) - cells).with_digit(digit));
        }
    }

    /// Removes those of `lost` that are still possible, and looks at the rules that this touches.
    fn remove(&mut self, lost: CandidateSet, because: Lines) {
        let lost = lost & self.possible;
        self.possible -= lost;
        let (mut once, mut twice) = (CellSet::EMPTY, CellSet::EMPTY);
        for digit in Digit::all() {
            for candidate in lost[digit].with_digit(digit) {
                self.rests_on[candidate.index()] = because;
            }
            (once, twice) = (once | self.possible[digit], twice | (once & self.possible[digit]));
        }
        if self.digits == DigitSet::ALL {
            for cell in ((lost.cells() & self.open) - twice).iter() {
                self.examine_cell(cell);
            }
        }
        for digit in lost.digits() & self.digits {
            for house in houses_of(lost[digit], self.rules) {
                self.examine_house(house, digit);
            }
        }
    }
}

/// A refutation of `assumed` in fewer than `bound` lines, on the houses of `digits` or on every
/// rule.
///
/// It follows only what the assumption sets off, so it may miss one that leans on a single that was
/// already there.
pub fn shortest(
    possible: &CandidateSet,
    assumed: Candidate,
    digits: DigitSet,
    bound: usize,
    rules: &Rules,
) -> Option<Refutation> {
    let mut state = Derivation {
        rules,
        possible: *possible,
        open: CellSet::ALL.without(assumed.cell),
        digits,
        rests_on: vec![0; 729],
        offered: Vec::new(),
        queue: BinaryHeap::new(),
    };
    state.remove(assumed.excludes(rules), 0);
    let mut lines = Vec::new();
    while let Some(Reverse((size, _, index))) = state.queue.pop() {
        if size as usize + 1 >= bound || lines.len() == Lines::BITS as usize {
            break;
        }
        let (line, rests_on) = state.offered[index].clone();
        let still_useful = match line {
            Line::Single(_, placed) => {
                state.open.contains(placed.cell) && state.possible.contains(placed)
            }
            Line::Locked { group, removes, .. } => {
                removes.meets(state.possible[group.digit])
                    && (group.cells & state.possible[group.digit]).len() >= 2
            }
            _ => {
                lines.push(line);
                return Some(Refutation::trimmed(possible, assumed, &lines, rules));
            }
        };
        if still_useful {
            if let Line::Single(_, placed) = line {
                state.open.remove(placed.cell);
            }
            state.remove(line.removes(rules), rests_on | 1 << lines.len());
            lines.push(line);
        }
    }
    None
}
