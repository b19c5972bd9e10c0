//! How to speak of places to someone who is looking at the board.

use super::picture::Picture;
use crate::engine::explain::words::{self, agreeing, digit_list, list};
use crate::engine::grid::{CandidateSet, Cell, CellSet, House, HouseKind, Rules};
use crate::engine::proof::Inference;

const BOXES: [&str; 9] = [
    "top-left",
    "top-middle",
    "top-right",
    "middle-left",
    "centre",
    "middle-right",
    "bottom-left",
    "bottom-middle",
    "bottom-right",
];

/// "row 3", "the top-right box".
pub fn house(house: House) -> String {
    match house.kind() {
        HouseKind::Block => format!("the {} box", BOXES[house.number()]),
        _ => house.to_string(),
    }
}

/// "rows 1 and 6", "row 1 and the centre box".
pub fn houses(all: &[House]) -> String {
    if all.iter().all(|one| one.kind() != HouseKind::Block) {
        words::houses(all)
    } else {
        list(all.iter().map(|&one| house(one)), "and")
    }
}

/// "row 4, column 8".
pub fn cell(cell: Cell) -> String {
    format!("row {}, column {}", cell.row() + 1, cell.column() + 1)
}

/// "The × cell" or "Each × cell".
pub(super) fn crossed(targets: CellSet) -> &'static str {
    agreeing(targets, "The × cell", "Each × cell")
}

/// How the `targets` are within reach of the lettered `sources`, of which one holds their digit.
pub(super) fn in_reach(targets: CellSet, sources: &[(char, CellSet)], rules: &Rules) -> String {
    let shared = |&(letter, cells): &(char, CellSet)| {
        let house = (targets | cells).common_houses(rules).next()?;
        Some(format!("in {letter}'s {}", house.kind().name()))
    };
    match sources.iter().map(shared).collect::<Option<Vec<String>>>() {
        Some(places) => format!("{} is {}.", crossed(targets), list(places, "and")),
        None => {
            let count: usize = sources.iter().map(|(_, cells)| cells.len()).sum();
            let them = if count == 2 { "each of the two" } else { "each of them" };
            format!("{} shares a row, column or box with {them}.", crossed(targets))
        }
    }
}

/// "Put 4 in A.", "Remove the 4 at ×."
pub(super) fn conclusion(proof: &Inference, picture: &Picture) -> String {
    let own_letter = |cell: Cell| {
        let is_alone = |letter: &char| {
            picture.letters.iter().all(|&(other, used)| used != *letter || other == cell)
        };
        picture.letters_of(cell).find(is_alone)
    };
    if let Some(placed) = proof.placed().next() {
        return match own_letter(placed.cell) {
            Some(letter) => format!("Put {} in {letter}.", placed.digit),
            None => format!("Put {} there.", placed.digit),
        };
    }
    let lost: CandidateSet = proof.eliminated().collect();
    let digits = digit_list(lost.digits(), "and");
    match lost.cells().only().map(own_letter) {
        Some(Some(letter)) => format!("Remove {digits} from {letter}."),
        Some(None) => format!("Remove the {digits} at ×."),
        None if lost.digits().len() > 1 => "Remove the digits after each ×.".into(),
        None => format!("Remove {digits} at each ×."),
    }
}
