//! Naked subsets, hidden subsets and fish are one pattern: n of nine parallel rules confined to n
//! places.

use super::Pattern;
use crate::engine::grid::{CLASSIC, Cell, Digit, House};
use crate::engine::rating::marks::{Marks, Rule, bits, size};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Plane {
    /// The cells of a house, over the digits.
    Naked,
    /// The digits of a house, over the cells.
    Hidden,
    /// The parallel lines of a digit, over the lines that cross them.
    Fish,
}

/// The planes of each kind, in the Explainer's order: boxes, columns, rows; and for fish, columns
/// and then rows.
static PLANES: [[[Rule; 9]; 27]; 3] = {
    let mut planes = [[[Rule::cell(Cell::at(0)); 9]; 27]; 3];
    let mut index = 0;
    while index < 27 * 9 {
        let plane = index / 9;
        let place = index % 9;
        let house = House::at(18 - plane / 9 * 9 + plane % 9);
        planes[Plane::Naked as usize][plane][place] = Rule::cell(house.cell(place, &CLASSIC));
        planes[Plane::Hidden as usize][plane][place] = Rule::house(house, Digit::at(place));
        let line = if plane < 9 { House::column(place) } else { House::row(place) };
        planes[Plane::Fish as usize][plane][place] = Rule::house(line, Digit::at(plane % 9));
        index += 1;
    }
    planes
};

pub fn subsets(marks: &Marks, judged: Option<&Marks>, plane: Plane, count: usize) -> Vec<Pattern> {
    let mut found = Vec::new();
    let least_open = 2 * count + usize::from(plane == Plane::Hidden);
    let planes = &PLANES[plane as usize][..if plane == Plane::Fish { 18 } else { 27 }];
    for (index, rules) in planes.iter().enumerate() {
        if judged.is_some_and(|judged| {
            rules.iter().filter(|&&rule| judged[rule] != 0).count() < least_open
        }) {
            continue;
        }
        let masks = rules.map(|rule| marks[rule]);
        let small = masks
            .iter()
            .rev()
            .fold(0, |small, &mask| small << 1 | u16::from(size(mask).wrapping_sub(2) < count - 1));
        if size(small) < count {
            continue;
        }
        each_confined(&masks, small, count, count, (0, 0), &mut |chosen, places| {
            if bits(!chosen).fold(0, |others, index| others | masks[index]) & places != 0 {
                let victims = bits(!chosen)
                    .flat_map(|index| rules[index].members(masks[index] & places))
                    .collect();
                let rules = bits(chosen).map(|index| rules[index]).collect();
                // Fish are ordered by their lines before their digit.
                let order = (if plane == Plane::Fish { index / 9 } else { index }, chosen);
                found.push((order, Pattern { rules, places, victims }));
            }
        });
    }
    found.sort_by_key(|&(order, _)| order);
    found.into_iter().map(|(_, pattern)| pattern).collect()
}

/// Adds `more` of the `eligible` masks to those `chosen`, and visits each choice whose union has
/// exactly `width` bits. The choices come in ascending order, read as numbers.
pub fn each_confined(
    masks: &[u16; 9],
    eligible: u16,
    more: usize,
    width: usize,
    (chosen, union): (u16, u16),
    visit: &mut impl FnMut(u16, u16),
) {
    if more == 0 {
        if size(union) == width {
            visit(chosen, union);
        }
        return;
    }
    let mut lower = 0;
    for index in bits(eligible) {
        let union = union | masks[index];
        if size(union) <= width {
            if size(lower) >= more - 1 {
                each_confined(masks, lower, more - 1, width, (chosen | 1 << index, union), visit);
            }
            lower |= 1 << index;
        }
    }
}
