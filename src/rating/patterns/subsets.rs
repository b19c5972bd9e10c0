//! Naked subsets, hidden subsets and fish are one pattern: n of nine parallel rules confined to n places.

use super::Pattern;
use crate::grid::{Digit, House, HouseKind};
use crate::rating::marks::{Marks, Rule, bits, size};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Plane {
    /// The cells of a house, over the digits.
    Naked,
    /// The digits of a house, over the cells.
    Hidden,
    /// The parallel lines of a digit, over the lines that cross them.
    Fish,
}

/// The subsets of `count` rules that eliminate something, in the Explainer's order.
///
/// A plane is left to the complementary, smaller subset if few of its rules are open in `judged`.
pub fn subsets(marks: &Marks, judged: Option<&Marks>, plane: Plane, count: usize) -> Vec<Pattern> {
    let mut found = Vec::new();
    let least_open = 2 * count + usize::from(plane == Plane::Hidden);
    let mut search = |rules: [Rule; 9], order: usize| {
        let masks = rules.map(|rule| marks[rule]);
        let small =
            (0..9).fold(0, |small, index| small | u16::from((2..=count).contains(&size(masks[index]))) << index);
        if size(small) < count
            || judged.is_some_and(|judged| rules.iter().filter(|&&rule| judged[rule] != 0).count() < least_open)
        {
            return;
        }
        each_confined(&masks, small, count, count, (0, 0), &mut |chosen, places| {
            let victims: Vec<_> = bits(!chosen).flat_map(|index| rules[index].members(masks[index] & places)).collect();
            if !victims.is_empty() {
                found.push((
                    (order, chosen),
                    Pattern { rules: bits(chosen).map(|index| rules[index]).collect(), places, victims },
                ));
            }
        });
    };
    if plane == Plane::Fish {
        for (order, kind) in [HouseKind::Column, HouseKind::Row].into_iter().enumerate() {
            for digit in Digit::all() {
                search(std::array::from_fn(|line| Rule::house(House::at(kind as usize * 9 + line), digit)), order);
            }
        }
    } else {
        for (order, house) in House::of_kind(HouseKind::Block)
            .chain(House::of_kind(HouseKind::Column))
            .chain(House::of_kind(HouseKind::Row))
            .enumerate()
        {
            let naked = || std::array::from_fn(|place| Rule::cell(house.cell(place)));
            let hidden = || std::array::from_fn(|digit| Rule::house(house, Digit::at(digit)));
            search(if plane == Plane::Naked { naked() } else { hidden() }, order);
        }
    }
    found.sort_by_key(|&(order, _)| order);
    found.into_iter().map(|(_, pattern)| pattern).collect()
}

/// Adds `more` of the `eligible` masks to those `chosen`, and visits each choice whose union has exactly `width` bits.
/// The choices come in ascending order, read as numbers.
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
