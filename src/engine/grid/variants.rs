//! One rule of each kind, for the tests to try the engine on.

use super::{Cell, Digit, Rules, SharedRules};

/// Other houses: regions in place of the boxes.
pub fn jigsaw() -> SharedRules {
    let regions = "000011122\
                   000111222\
                   001112222\
                   334445555\
                   333444555\
                   333344455\
                   666677788\
                   666777888\
                   667778888";
    Rules::with_boxes(std::array::from_fn(|index| regions.as_bytes()[index] - b'0')).shared()
}

/// More peers: cells a knight's move apart differ.
pub fn anti_knight() -> SharedRules {
    let mut rules = Rules::classic();
    for (one, other) in cells_apart(1, 2) {
        rules.keep_apart(one, other);
    }
    rules.shared()
}

/// A constraint: cells that share a side do not differ by 1.
pub fn non_consecutive() -> SharedRules {
    let mut rules = Rules::classic();
    for (one, other) in cells_apart(0, 1) {
        for (low, high) in Digit::all().zip(Digit::all().skip(1)) {
            rules.forbid(one.with(low), other.with(high));
        }
    }
    rules.shared()
}

/// The cells that are `short` steps apart one way and `long` the other, in both orders.
fn cells_apart(short: usize, long: usize) -> impl Iterator<Item = (Cell, Cell)> {
    let pairs = Cell::all().flat_map(|one| Cell::all().map(move |other| (one, other)));
    pairs.filter(move |(one, other)| {
        let steps = [one.row().abs_diff(other.row()), one.column().abs_diff(other.column())];
        steps == [short, long] || steps == [long, short]
    })
}
