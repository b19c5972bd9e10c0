//! Unique rectangles and loops: cells that could swap two digits unless one of them takes a third.

use super::subsets::each_confined;
use super::{
    Step, candidates_in, cells_at, digits_by_place, places_by_digit, places_of, shared_houses,
};
use crate::engine::grid::{CLASSIC, Candidate, Cell, CellSet, Digit, House};
use crate::engine::rating::marks::{Marks, Rule, bits, size};

/// The easiest step, and of those the first with the lowest type.
pub fn unique_loop(marks: &Marks) -> Option<Step> {
    let cells: [CellSet; 9] = std::array::from_fn(|digit| marks.cells(Digit::at(digit)));
    let mut best = None;

    let mut tried = CellSet::EMPTY;
    for start in marks.cells_of_size(2..=2) {
        let pair = marks.digits(start);
        // The loops through an earlier start have all been seen.
        let usable = core(bits(pair).fold(!tried, |both, digit| both & cells[digit]), start);
        if usable.contains(start) {
            LoopTracer { marks, pair, start, usable, best: &mut best }.extend(
                Path::default(),
                start,
                None,
            );
        }

        tried.insert(start);
    }
    best.map(|(_, step)| step)
}

/// Drops the cells that are alone in one of their houses, until none is or `start` has gone.
fn core(mut cells: CellSet, start: Cell) -> CellSet {
    let is_alone = |cell: Cell, cells: CellSet| {
        cell.houses(&CLASSIC).any(|house| !cells.without(cell).meets(house.cells(&CLASSIC)))
    };
    while !is_alone(start, cells) {
        let fewer = cells
            .iter()
            .fold(cells, |left, cell| if is_alone(cell, left) { left.without(cell) } else { left });
        if fewer == cells {
            return cells;
        }
        cells = fewer;
    }
    CellSet::EMPTY
}

#[derive(Clone, Copy, Default)]
struct Path {
    cells: CellSet,
    length: usize,
    /// The houses of the cells at even and at odd positions. A loop meets a house once with each,
    /// or never.
    houses: [u32; 2],
    /// The cells with more than the two digits, and their other digits.
    roof: CellSet,
    extras: u16,
}

struct LoopTracer<'a> {
    marks: &'a Marks,
    pair: u16,
    start: Cell,
    usable: CellSet,
    best: &'a mut Option<((u8, u8), Step)>,
}

impl LoopTracer<'_> {
    fn extend(&mut self, mut path: Path, cell: Cell, through: Option<House>) {
        let [row, column] = cell.lines();
        let block = cell.block(&CLASSIC);
        let houses = 1 << row.index() | 1 << column.index() | 1 << block.index();
        if path.houses[path.length % 2] & houses != 0 {
            return;
        }
        path.houses[path.length % 2] |= houses;
        path.length += 1;
        path.cells.insert(cell);
        if self.marks.digits(cell) != self.pair {
            path.roof.insert(cell);
            path.extras |= self.marks.digits(cell) & !self.pair;
            if size(path.extras) > 1 && path.roof.len() > 2 {
                return;
            }
        }
        for house in [block, row, column].into_iter().filter(|&house| Some(house) != through) {
            for next in self.usable.without(cell) & house.cells(&CLASSIC) {
                if next == self.start && path.length >= 4 && path.houses[0] == path.houses[1] {
                    self.close(&path);
                } else if !path.cells.contains(next) {
                    self.extend(path, next, Some(house));
                }
            }
        }
    }

    fn close(&mut self, path: &Path) {
        let marks = self.marks;
        let roof = path.roof;
        let tenths = match path.length {
            4 => 45,
            6 => 46,
            8 => 47,
            _ => 50,
        };
        if roof.len() <= 1 {
            return self.offer(tenths, 1, candidates_in(marks, roof, self.pair));
        }
        if size(path.extras) == 1 {
            self.offer(tenths, 2, candidates_in(marks, roof.common_peers(&CLASSIC), path.extras));
        } else {
            for count in 2..=4 {
                for house in shared_houses(roof) {
                    self.subsets(path, house, count, tenths);
                }
            }
        }
        let locked = |&digit: &usize| {
            shared_houses(roof).any(|house| size(marks[Rule::house(house, Digit::at(digit))]) == 2)
        };
        if roof.len() == 2
            && let Some(digit) = bits(self.pair).find(locked)
        {
            self.offer(tenths, 4, candidates_in(marks, roof, self.pair & !(1 << digit)));
        }
    }

    /// Type 3: the two roof cells count as one cell of a naked or a hidden subset.
    fn subsets(&mut self, path: &Path, house: House, count: usize, tenths: u8) {
        let marks = self.marks;
        let pair = self.pair;
        let extras = path.extras;
        let open = marks.open(house);
        let roof = places_of(house, path.roof);
        if 2 * count <= open {
            let digits = digits_by_place(marks, house);
            let in_both = bits(roof).fold(extras, |both, place| both & digits[place]);
            let others = bits(!roof)
                .filter(|&place| digits[place] != 0)
                .map(|place| 1 << place)
                .sum::<u16>();
            each_confined(
                &digits,
                others,
                count - 1,
                count,
                (0, in_both),
                &mut |chosen, subset| {
                    if extras & !subset == 0 {
                        self.offer(
                            tenths + count as u8 - 1,
                            3,
                            candidates_in(marks, cells_at(house, others & !chosen), subset),
                        );
                    }
                },
            );
        }
        if 2 * count < open {
            let places = places_by_digit(marks, house);
            let others = bits(!pair & !extras)
                .filter(|&digit| places[digit] != 0)
                .map(|digit| 1 << digit)
                .sum();
            let of_pair = bits(pair).fold(0, |union, digit| union | places[digit]);
            each_confined(
                &places,
                others,
                count - 2,
                count + 1,
                (pair, of_pair),
                &mut |subset, confined| {
                    self.offer(
                        tenths + count as u8 - 2,
                        3,
                        candidates_in(marks, cells_at(house, confined & !roof), !subset),
                    );
                },
            );
        }
    }

    fn offer(&mut self, tenths: u8, kind: u8, victims: Vec<Candidate>) {
        if self.best.as_ref().is_none_or(|(best, _)| (tenths, kind) < *best)
            && let Some(step) = Step::eliminating(tenths, victims)
        {
            *self.best = Some(((tenths, kind), step));
        }
    }
}
