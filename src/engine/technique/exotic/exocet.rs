//! The junior Exocet. Three lines cross a band, and hold each digit of two base cells at most twice
//! outside it. A digit that the base takes must then come again inside the band, where only two
//! cells can have it. The base takes two digits, which fill both.

use crate::engine::grid::{CellSet, House, HouseKind};
use crate::engine::proof::exotic::Exocet;
use crate::engine::proof::{Part, Role};
use crate::engine::technique::choices::pairs;
use crate::engine::technique::cost::Cost;
use crate::engine::technique::search::Search;

pub fn junior_exocet(search: &mut Search) {
    let grid = search.grid;
    for block in House::of_kind(HouseKind::Block) {
        for (one, other) in pairs((block.cells(search.rules) & grid.empty()).iter()) {
            let base = CellSet::of(one).with(other);
            if (3..=4).contains(&grid.digits_of(base).len()) {
                on_base(search, base);
            }
        }
    }
}

fn on_base(search: &mut Search, base: CellSet) {
    let grid = search.grid;
    let Some((band, near)) = Exocet::frame(base, search.rules) else { return };
    let open = (Exocet::holders(grid, grid.digits_of(base)) & band)
        - base.common_peers(search.rules)
        - base;
    let has_one_echo = |line: &House| {
        (open & line.cells(search.rules)).only().is_some_and(|echo| grid.empty().contains(echo))
    };
    let lines = pairs(House::of_kind(near.kind()).filter(has_one_echo));
    for found in lines.filter_map(|(one, other)| Exocet::new(grid, base, [one, other])) {
        search.offer_eliminations(found.digits.len() as Cost, &found.targets(), || {
            vec![Part::of_cells(Role::Pivot, base), Part::new(Role::Base, found.rules())]
        });
    }
}
