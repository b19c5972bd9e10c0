//! Houses that hold all of some cells. A digit fits in those cells at most once for each.

use crate::engine::grid::{CellSet, House, Rules};

/// Every smallest choice of `allowed` houses that holds all `cells`. None if it takes over `most`.
pub fn smallest(
    cells: CellSet,
    most: usize,
    allowed: &impl Fn(House) -> bool,
    rules: &Rules,
) -> Vec<Vec<House>> {
    fn extend(
        left: CellSet,
        size: usize,
        allowed: &impl Fn(House) -> bool,
        chosen: &mut Vec<House>,
        found: &mut Vec<Vec<House>>,
        rules: &Rules,
    ) {
        let Some(cell) = left.first() else { return found.push(chosen.clone()) };
        if chosen.len() == size {
            return;
        }
        for house in cell.houses(rules).filter(|&house| allowed(house)) {
            chosen.push(house);
            extend(left - house.cells(rules), size, allowed, chosen, found, rules);
            chosen.pop();
        }
    }
    let mut chosen = Vec::new();
    let mut found = Vec::new();
    for size in 0..=most {
        extend(cells, size, allowed, &mut chosen, &mut found, rules);
        if !found.is_empty() {
            break;
        }
    }
    for cover in found.iter_mut() {
        cover.sort_unstable();
    }
    found
}
