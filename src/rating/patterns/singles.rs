//! Singles. Each function places what it finds in one pass, and says whether there was any.

use crate::grid::{Cell, Digit, House, HouseKind};
use crate::rating::marks::{Marks, Rule};

pub fn fill_last_cells(marks: &mut Marks) -> bool {
    House::all().fold(false, |filled, house| filled | (marks.open(house) == 1 && fill_house(marks, house)))
}

pub fn fill_hidden_singles(marks: &mut Marks, kinds: &[HouseKind]) -> bool {
    kinds.iter().flat_map(|&kind| House::of_kind(kind)).fold(false, |filled, house| filled | fill_house(marks, house))
}

pub fn fill_naked_singles(marks: &mut Marks) -> bool {
    Cell::all().fold(false, |filled, cell| filled | fill(marks, Rule::cell(cell)))
}

fn fill_house(marks: &mut Marks, house: House) -> bool {
    Digit::all().fold(false, |filled, digit| filled | fill(marks, Rule::house(house, digit)))
}

fn fill(marks: &mut Marks, rule: Rule) -> bool {
    marks.single(rule).map(|single| marks.place(single)).is_some()
}
