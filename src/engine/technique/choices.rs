//! Every way to choose two things, or three digits.

use crate::engine::grid::DigitSet;

/// Every three of `digits`.
pub fn triples(digits: DigitSet) -> impl Iterator<Item = DigitSet> {
    let all = digits.bits();
    let subsets = std::iter::successors(Some(all), move |&bits| Some(bits.checked_sub(1)? & all));
    subsets.map(DigitSet::from_bits).filter(|set| set.len() == 3)
}

/// Every two of `items`, in order.
pub fn pairs<T: Copy>(mut items: impl Iterator<Item = T> + Clone) -> impl Iterator<Item = (T, T)> {
    std::iter::from_fn(move || {
        let first = items.next()?;
        Some(items.clone().map(move |second| (first, second)))
    })
    .flatten()
}
