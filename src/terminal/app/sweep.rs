//! The brief wave over a row, column, box or digit that a move has completed.

use std::time::Duration;

use crate::engine::grid::{Board, Cell, CellSet, Rules};

const FRAME: Duration = Duration::from_millis(35);
/// The frames for which a cell stays lit.
const WIDTH: usize = 3;
/// The frames that the wave needs to leave the farthest cell.
const FRAMES: usize = 8 + WIDTH;

pub struct Sweep {
    cells: CellSet,
    origin: Cell,
    elapsed: Duration,
}

impl Sweep {
    /// It goes by the rules alone, so it tells nothing of the solution.
    pub fn after_move(before: &Board, after: &Board, rules: &Rules) -> Option<Self> {
        let origin = after.placed().filter(|&placed| !before.holds(placed)).map(|new| new.cell);
        let origin = origin.collect::<CellSet>().only()?;
        let sound = after.filled() - after.conflicts(rules);
        let houses = origin.houses(rules).map(|house| house.cells(rules));
        let groups = houses.chain([after.cells_with(after[origin]?), CellSet::ALL]);
        let complete = groups.filter(|cells| cells.len() >= 9 && cells.is_subset(sound));
        let cells = complete.reduce(|all, cells| all | cells)?;
        Some(Self { cells, origin, elapsed: Duration::ZERO })
    }

    fn frame(&self) -> usize {
        (self.elapsed.as_millis() / FRAME.as_millis()) as usize
    }

    /// The sweep a little later, unless it is over.
    pub fn later(self, elapsed: Duration) -> Option<Self> {
        Some(Self { elapsed: self.elapsed + elapsed, ..self }).filter(|next| next.frame() < FRAMES)
    }

    pub fn wake_in(&self) -> Duration {
        (FRAME * (self.frame() as u32 + 1)).saturating_sub(self.elapsed)
    }

    pub fn glow(&self) -> CellSet {
        let distance = |cell: Cell| {
            cell.row().abs_diff(self.origin.row()).max(cell.column().abs_diff(self.origin.column()))
        };
        let is_lit =
            |&cell: &Cell| (distance(cell)..distance(cell) + WIDTH).contains(&self.frame());
        self.cells.iter().filter(is_lit).collect()
    }
}
