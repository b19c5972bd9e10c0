//! The phrases that explanations share.

use std::fmt::Display;

use crate::grid::{CandidateSet, CellSet, Digit, DigitSet, House};
use crate::proof::{Group, Inference};
use crate::solve::Mistake;

/// "a", "a and b", "a, b and c".
pub fn list<T: Display>(items: impl IntoIterator<Item = T>, conjunction: &str) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match items.split_last() {
        Some((last, rest)) if !rest.is_empty() => format!("{} {conjunction} {last}", rest.join(", ")),
        _ => items.concat(),
    }
}

pub fn cells(cells: CellSet) -> String {
    list(cells, "and")
}

pub fn any_cell(cells: CellSet) -> String {
    list(cells, "or")
}

pub fn digit_list(digits: DigitSet, conjunction: &str) -> String {
    list(digits, conjunction)
}

/// "row 1", "rows 1 and 6", "row 1, row 4 and box 9".
pub fn houses(houses: &[House]) -> String {
    match houses {
        [first, rest @ ..] if !rest.is_empty() && rest.iter().all(|other| other.kind() == first.kind()) => {
            format!("{} {}", plural(first.kind().name()), list(houses.iter().map(|house| house.number() + 1), "and"))
        }
        _ => list(houses, "and"),
    }
}

pub fn plural(noun: &str) -> String {
    format!("{noun}{}", if noun.ends_with('x') { "es" } else { "s" })
}

/// "1 link", "3 links".
pub fn count(number: usize, noun: &str) -> String {
    format!("{number} {}", if number == 1 { noun.to_string() } else { plural(noun) })
}

pub fn number(number: usize) -> String {
    const NAMES: [&str; 10] = ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"];
    NAMES.get(number).map_or_else(|| number.to_string(), |name| name.to_string())
}

/// "a 7", "an 8".
pub fn a(digit: Digit) -> String {
    format!("{} {digit}", if digit.get() == 8 { "an" } else { "a" })
}

pub fn capital(text: impl Display) -> String {
    let text = text.to_string();
    let mut characters = text.chars();
    characters.next().map(|first| first.to_uppercase().chain(characters).collect()).unwrap_or_default()
}

/// The form of a verb that agrees with `subject`.
pub fn agreeing<'a>(subject: CellSet, one: &'a str, many: &'a str) -> &'a str {
    if subject.len() == 1 { one } else { many }
}

/// "r1c2 is 4", "r1c2 or r1c3 is 4".
pub fn holds(group: Group) -> String {
    format!("{} is {}", any_cell(group.cells), group.digit)
}

/// "r1c2 is not 4", "r1c2 and r1c3 are not 4".
pub fn fails(group: Group) -> String {
    format!("{} {} not {}", cells(group.cells), agreeing(group.cells, "is", "are"), group.digit)
}

/// The digits of `set` that have the same cells, gathered: each phrase is made from (digits, cells).
fn gathered(set: &CandidateSet, phrase: impl Fn(String, String) -> String) -> String {
    let mut groups: Vec<(DigitSet, CellSet)> = Vec::new();
    for digit in set.digits() {
        match groups.iter_mut().find(|(_, cells)| *cells == set[digit]) {
            Some((digits, _)) => digits.insert(digit),
            None => groups.push((DigitSet::of(digit), set[digit])),
        }
    }
    let phrases = groups.into_iter().map(|(digits, places)| phrase(digit_list(digits, "and"), cells(places)));
    phrases.collect::<Vec<_>>().join("; ")
}

/// "4 in r1c2 and r1c3; 7 in r5c5".
pub fn candidates(set: &CandidateSet) -> String {
    gathered(set, |digits, cells| format!("{digits} in {cells}"))
}

/// "Put 4 in r1c2." or "Remove 4 from r1c2 and r1c3."
pub fn conclusion(proof: &Inference) -> String {
    match proof.placed().next() {
        Some(placed) => format!("Put {placed}."),
        None => format!(
            "Remove {}.",
            gathered(&proof.eliminated().collect(), |digits, cells| format!("{digits} from {cells}"))
        ),
    }
}

/// The conclusion once it has been applied: "put 4 in r1c2." or "removed 4 from r1c2."
pub fn outcome(proof: &Inference) -> String {
    conclusion(proof).replacen("Put", "put", 1).replacen("Remove", "removed", 1)
}

pub fn mistake(mistake: Mistake) -> String {
    match mistake {
        Mistake::Entry(entry) => format!("The {entry} is wrong."),
        Mistake::Struck(answer) => format!("The {answer} was ruled out, and should not have been."),
    }
}

/// "12:07", "1:02:07".
pub fn clock(seconds: u32) -> String {
    match (seconds / 3600, seconds / 60 % 60, seconds % 60) {
        (0, minutes, seconds) => format!("{minutes:02}:{seconds:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}

/// "r3c3 sees both." for some cells that lose a digit to `sources` places.
pub fn seeing(targets: CellSet, sources: usize) -> String {
    let them = match sources {
        1 => "it",
        2 => "both",
        _ => "them all",
    };
    format!("{} {} {them}.", cells(targets), agreeing(targets, "sees", "see"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lists_read_as_english() {
        assert_eq!([1, 2, 3].map(|length| list(1..=length, "or")), ["1", "1 or 2", "1, 2 or 3"]);
        assert_eq!(houses(&[House::block(0), House::block(4)]), "boxes 1 and 5");
        assert_eq!(houses(&[House::row(0), House::block(4)]), "row 1 and box 5");
    }
}
