//! Fireworks. Outside the box where they cross, a row and a column each have one place for a
//! digit. The box cannot serve both except at the crossing, so the digit is in one of those three
//! cells. Three such digits fill the three cells.

use crate::engine::grid::{Digit, DigitSet};
use crate::engine::proof::exotic::Fireworks;
use crate::engine::proof::{Part, Role};
use crate::engine::technique::choices::triples;
use crate::engine::technique::search::Search;

pub fn fireworks(search: &mut Search) {
    let grid = search.grid;
    for centre in grid.empty() {
        let [row, column] = centre.lines();
        let block = centre.block(search.rules);
        let is_narrow = |&digit: &Digit| {
            [row, column].into_iter().all(|line| {
                let places = grid.places(line, digit);
                !places.is_empty() && (places - block.cells(search.rules)).len() <= 1
            })
        };
        let narrow: DigitSet = grid.digits(centre).iter().filter(is_narrow).collect();
        for found in triples(narrow).filter_map(|digits| Fireworks::new(grid, centre, digits)) {
            search.offer_eliminations(0, &found.targets(search.rules), || {
                vec![Part::new(Role::Base, found.rules())]
            });
        }
    }
}
