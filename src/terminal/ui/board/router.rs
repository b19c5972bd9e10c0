//! Finds a way for each line of a picture, the same at every size.
//!
//! It searches a lattice of 19 by 19 points, on which odd places are the middles of cells and even
//! ones are rules. A way may cross a cell that the argument does not use, and runs along the rules
//! to get round one that it does.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use crate::engine::explain::drawn::{Line, Picture, Stroke};
use crate::engine::grid::{Cell, CellSet, HouseKind, Rules};

const SIDE: usize = 19;
const THROUGH_A_CELL: u32 = 2;
const ALONG_A_RULE: u32 = 3;
const TURN: u32 = 3;
/// Crossing another line is cheap, but running along it pays this at every point.
const MEETING: u32 = 7;
const OVER_AN_END: u32 = 20;

/// A column and a row of the lattice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Point(pub u8, pub u8);

impl Point {
    fn middle_of(cell: Cell) -> Self {
        Self(2 * cell.column() as u8 + 1, 2 * cell.row() as u8 + 1)
    }

    pub fn cell(self) -> Option<Cell> {
        (self.0 % 2 == 1 && self.1 % 2 == 1)
            .then(|| Cell::new(usize::from(self.1 / 2), usize::from(self.0 / 2)))
    }

    fn index(self) -> usize {
        usize::from(self.1) * SIDE + usize::from(self.0)
    }

    /// Headings 0 and 1 are left and right, 2 and 3 up and down.
    fn step(self, heading: usize) -> Option<Self> {
        let (across, down) = [(-1, 0), (1, 0), (0, -1), (0, 1)][heading];
        let next = Self(self.0.checked_add_signed(across)?, self.1.checked_add_signed(down)?);
        (usize::from(next.0.max(next.1)) < SIDE).then_some(next)
    }
}

pub struct Route {
    pub line: Line,
    /// From the middle of one cell to the middle of another.
    pub points: Vec<Point>,
}

struct Lattice {
    /// What it costs to pass each point, for the lines that are already there.
    toll: [u32; SIDE * SIDE],
    /// The rules on which a cell has written.
    closed: Vec<Point>,
    every_row_is_ruled: bool,
}

impl Lattice {
    fn cost(&self, to: Point, heading: usize) -> Option<u32> {
        let is_across = heading < 2;
        let lane = if is_across { to.1 } else { to.0 };
        let is_missing = is_across && !self.every_row_is_ruled && lane % 2 == 0 && lane % 6 != 0;
        let step = if lane % 2 == 1 { THROUGH_A_CELL } else { ALONG_A_RULE };
        (!is_missing && !self.closed.contains(&to)).then(|| step + self.toll[to.index()])
    }

    /// The cheapest way from one of `from` to one of `to` that enters none of `avoided`, by A*.
    fn search(&self, from: CellSet, to: CellSet, avoided: CellSet) -> Option<Vec<Point>> {
        let goals: Vec<Point> = to.iter().map(Point::middle_of).collect();
        let estimate = |point: Point| {
            let distance = |goal: &Point| goal.0.abs_diff(point.0) + goal.1.abs_diff(point.1);
            THROUGH_A_CELL * u32::from(goals.iter().map(distance).min().unwrap_or(0))
        };
        // For each point and heading: the state that it was best reached from, or itself at a
        // start.
        let mut reached: Vec<Option<(Point, usize)>> = vec![None; SIDE * SIDE * 4];
        let starts = from
            .iter()
            .map(Point::middle_of)
            .flat_map(|point| (0..4).map(move |heading| ((point, heading), estimate(point))));
        let mut open: BinaryHeap<_> =
            starts.map(|(state, guess)| Reverse((guess, 0, state, state))).collect();
        while let Some(Reverse((_, spent, state @ (point, heading), before))) = open.pop() {
            if reached[point.index() * 4 + heading].is_some() {
                continue;
            }
            reached[point.index() * 4 + heading] = Some(before);
            if goals.contains(&point) {
                let back = |&(point, heading): &(Point, usize)| {
                    reached[point.index() * 4 + heading].filter(|&own| own != (point, heading))
                };
                let mut points: Vec<Point> =
                    std::iter::successors(Some(state), back).map(|(point, _)| point).collect();
                points.reverse();
                return Some(points);
            }
            for onward in (0..4).filter(|&onward| onward != heading ^ 1) {
                let is_free = |next: &Point| next.cell().is_none_or(|cell| !avoided.contains(cell));
                let Some(next) = point.step(onward).filter(is_free) else { continue };
                let Some(cost) = self.cost(next, onward) else { continue };
                let spent = spent + cost + if onward == heading { 0 } else { TURN };
                open.push(Reverse((spent + estimate(next), spent, (next, onward), state)));
            }
        }
        None
    }
}

/// A way for each line that leaves its cell, past the premises and the cells `in_use`. `spilling`
/// are the cells that write on the rule below.
pub fn route(
    picture: &Picture,
    in_use: CellSet,
    spilling: CellSet,
    every_row_is_ruled: bool,
    rules: &Rules,
) -> Vec<Route> {
    let closed = spilling.iter().filter_map(|cell| Point::middle_of(cell).step(3)).collect();
    let mut lattice = Lattice { toll: [0; SIDE * SIDE], closed, every_row_is_ruled };
    let premises = picture.premises() | in_use;
    let mut routes = Vec::new();
    // Lines that can run straight choose first, since the others have to bend anyway.
    let mut lines: Vec<(usize, Line)> = picture.lines.iter().copied().enumerate().collect();
    lines.sort_by_key(|(_, line)| {
        let shared = (line.from.cells | line.to.cells).common_houses(rules).next();
        shared.is_none_or(|house| house.kind() == HouseKind::Block)
    });
    for (rank, line) in lines {
        let from = line.from.cells;
        let to = line.to.cells - line.from.cells;
        let is_ray = line.stroke == Stroke::Ray;
        let avoided = if is_ray { premises - picture.crosses } else { premises } - to;
        let found = (!to.is_empty()).then(|| lattice.search(from, to, avoided)).flatten();
        let Some(points) = found else { continue };
        // Rays are straight, whatever they meet.
        for (index, point) in points.iter().enumerate().filter(|_| !is_ray) {
            lattice.toll[point.index()] += match index.min(points.len() - 1 - index) {
                0 => 0,
                1 => OVER_AN_END,
                _ => MEETING,
            };
        }
        routes.push((rank, Route { line, points }));
    }
    routes.sort_by_key(|&(rank, _)| rank);
    routes.into_iter().map(|(_, route)| route).collect()
}
