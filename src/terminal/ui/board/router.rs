//! Finds a way for each line of a picture.
//!
//! It searches a lattice of 19 by 19 points, on which odd places are the middles of cells and even
//! ones are the lines between them. A way may pass behind a digit, and would rather go round marks.

use pathfinding::directed::astar::astar;

use crate::engine::grid::{Cell, CellSet};

const SIDE: usize = 19;
const THROUGH_A_CELL: u32 = 2;
const BETWEEN_CELLS: u32 = 3;
const TURN: u32 = 3;
/// A line that turns behind something seems to end there.
const HIDDEN_TURN: u32 = 14;
/// Crossing another line is cheap, but running along it pays this at every point.
const MEETING: u32 = 7;
const OVER_AN_END: u32 = 20;

/// A column and a row of the lattice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Point(pub u8, pub u8);

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Heading {
    Left,
    Right,
    Up,
    Down,
}

impl Point {
    pub fn all() -> impl Iterator<Item = Self> {
        (0..SIDE * SIDE).map(|index| Self((index % SIDE) as u8, (index / SIDE) as u8))
    }

    fn middle_of(cell: Cell) -> Self {
        Self(2 * cell.column() as u8 + 1, 2 * cell.row() as u8 + 1)
    }

    pub fn cell(self) -> Option<Cell> {
        let is_a_middle = self.0 % 2 == 1 && self.1 % 2 == 1 && usize::from(self.0) < SIDE;
        is_a_middle.then(|| Cell::new(usize::from(self.1 / 2), usize::from(self.0 / 2)))
    }

    fn index(self) -> usize {
        usize::from(self.1) * SIDE + usize::from(self.0)
    }

    fn step(self, heading: Heading) -> Option<Self> {
        let next = match heading {
            Heading::Left => Self(self.0.checked_sub(1)?, self.1),
            Heading::Right => Self(self.0 + 1, self.1),
            Heading::Up => Self(self.0, self.1.checked_sub(1)?),
            Heading::Down => Self(self.0, self.1 + 1),
        };
        (usize::from(next.0.max(next.1)) < SIDE).then_some(next)
    }
}

/// Where a search is: nowhere yet, or at a point with the heading that led there.
type State = Option<(Point, Option<Heading>)>;

pub struct Lattice {
    /// What it costs to pass each point, for what is drawn there.
    tolls: Vec<u32>,
    every_row_is_ruled: bool,
}

impl Lattice {
    pub fn new(every_row_is_ruled: bool, toll: impl Fn(Point) -> u32) -> Self {
        Self { tolls: Point::all().map(toll).collect(), every_row_is_ruled }
    }

    fn step_cost(&self, to: Point, heading: Heading) -> Option<u32> {
        let is_across = matches!(heading, Heading::Left | Heading::Right);
        match if is_across { to.1 } else { to.0 } {
            lane if lane % 2 == 1 => Some(THROUGH_A_CELL),
            lane if is_across && !self.every_row_is_ruled && lane % 6 != 0 => None,
            _ => Some(BETWEEN_CELLS),
        }
    }

    /// The cheapest way from the middle of one of `from` to that of one of `to`.
    pub fn way(&self, from: CellSet, to: CellSet) -> Option<Vec<Point>> {
        let is_goal = |point: Point| point.cell().is_some_and(|cell| to.contains(cell));
        let onward = |state: &State| -> Vec<(State, u32)> {
            let Some((point, came)) = *state else {
                return from.iter().map(|cell| (Some((Point::middle_of(cell), None)), 0)).collect();
            };
            let go = |heading: Heading| {
                let next = point.step(heading)?;
                let toll = if is_goal(next) { 0 } else { self.tolls[next.index()] };
                let turn = match self.tolls[point.index()] {
                    _ if came.is_none_or(|came| came == heading) => 0,
                    0 => TURN,
                    _ => HIDDEN_TURN,
                };
                Some((Some((next, Some(heading))), self.step_cost(next, heading)? + toll + turn))
            };
            [Heading::Left, Heading::Right, Heading::Up, Heading::Down]
                .into_iter()
                .filter_map(go)
                .collect()
        };
        let estimate = |state: &State| {
            let Some((point, _)) = *state else { return 0 };
            let distance = |goal: Point| goal.0.abs_diff(point.0) + goal.1.abs_diff(point.1);
            let nearest = to.iter().map(Point::middle_of).map(distance).min();
            THROUGH_A_CELL * u32::from(nearest.unwrap_or(0))
        };
        let has_arrived = |state: &State| state.is_some_and(|(point, _)| is_goal(point));
        let (states, _) = astar(&None, onward, estimate, has_arrived)?;
        Some(states.into_iter().flatten().map(|(point, _)| point).collect())
    }

    /// Makes later ways keep off this one.
    pub fn occupy(&mut self, way: &[Point]) {
        for (index, point) in way.iter().enumerate() {
            self.tolls[point.index()] += match index.min(way.len() - 1 - index) {
                0 => 0,
                1 => OVER_AN_END,
                _ => MEETING,
            };
        }
    }
}
