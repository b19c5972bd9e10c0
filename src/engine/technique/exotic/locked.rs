//! Sets locked across several houses. A digit fits in some cells at most once for each house that
//! it takes to hold its places there. If those counts add up to just the number of cells, every one
//! is needed, and each house loses its digit everywhere else.

use crate::engine::grid::{CellSet, Grid, House, HouseKind};
use crate::engine::proof::exotic::{LockedSet, Ring};
use crate::engine::proof::fish::choose;
use crate::engine::proof::{self, Fact, Inference, Part, Role};
use crate::engine::technique::cost::Cost;
use crate::engine::technique::search::Search;

/// The rows and columns of a multi-sector set.
const SIZES: [(usize, usize); 3] = [(4, 4), (4, 5), (5, 4)];

fn offer(search: &mut Search, set: &LockedSet) {
    let cost = set.cells.len() as Cost;
    if set.targets.is_empty() || !search.wants(cost) {
        return;
    }
    let parts = vec![Part::of_cells(Role::Base, set.cells)];
    let gives = set.targets.iter().map(Fact::Not).collect();
    let whole = Inference { parts, branches: Vec::new(), gives };
    // The checker tries fillings and does not count, so a right set can be more than it will
    // follow.
    if proof::check(search.grid, &whole, false) != Err(proof::Rejection::TooLong) {
        search.offer_eliminations(cost, &set.targets, || whole.parts);
    }
}

/// The sixteen cells beside four filled corners, counted in the corners' lines and boxes.
pub fn sk_loop(search: &mut Search) {
    let grid = search.grid;
    let is_open = |ring: &Ring| {
        ring.corners().iter().all(|&corner| !grid.empty().contains(corner))
            && ring.cells(search.rules).is_subset(grid.empty())
    };
    for set in Ring::all().filter(is_open).filter_map(|ring| ring.locked(grid, grid.live())) {
        offer(search, &set);
    }
}

/// The uses that the digits of `cells` have, if each is counted in houses of one kind.
fn plain_count(grid: &Grid, cells: CellSet) -> usize {
    let uses = |digit| {
        let mut houses = [0u16; 3];
        for cell in cells & grid.cells(digit) {
            let numbers = [cell.row(), cell.column(), cell.block(grid.rules()).number()];
            for (used, number) in houses.iter_mut().zip(numbers) {
                *used |= 1 << number;
            }
        }
        houses.into_iter().map(u16::count_ones).fold(9, u32::min) as usize
    };
    grid.digits_of(cells).iter().map(uses).sum()
}

/// The cells, all empty, where four or five rows cross four or five columns.
pub fn multi_sector(search: &mut Search) {
    let grid = search.grid;
    let cells_of =
        |lines: &[House]| lines.iter().fold(CellSet::EMPTY, |all, at| all | at.cells(search.rules));
    let all_rows: Vec<House> = House::of_kind(HouseKind::Row).collect();
    for (height, width) in SIZES {
        choose(&all_rows, height, &mut |rows| {
            let rows = cells_of(rows);
            let open = House::of_kind(HouseKind::Column)
                .filter(|column| (column.cells(search.rules) & rows).is_subset(grid.empty()));
            if open.clone().count() < width {
                return;
            }
            choose(&open.collect::<Vec<_>>(), width, &mut |columns| {
                let cells = rows & cells_of(columns);
                if plain_count(grid, cells) == cells.len()
                    && let Some(set) = LockedSet::crossing(grid, cells, grid.live())
                {
                    offer(search, &set);
                }
            });
        });
    }
}
