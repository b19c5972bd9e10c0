//! Uniqueness: the outline of the swappable pattern, its extra digits, and what they force.

use super::frame::Frame;
use super::phrases;
use super::picture::{Line, Mark, Picture, Stroke};
use crate::engine::explain::anatomy::{is_whole_grid, lost_corners};
use crate::engine::explain::words::{digit_list, number};
use crate::engine::grid::{CandidateSet, Cell, CellSet, Grid, House, HouseKind, Rule, Rules};
use crate::engine::proof::{Group, Inference, Pattern};

/// A line between the pattern's two cells in each row and column.
fn outline(pattern: &Pattern, rules: &Rules) -> Vec<Line> {
    let end = |cell: Cell| pattern.0.digits_in(cell).first().map(|digit| cell.with(digit));
    let side = |line: House| {
        let [one, other] = (line.cells(rules) & pattern.cells()).pair()?;
        Some(Line::plain(end(one)?, end(other)?, Stroke::Strong).faded())
    };
    rules.houses().filter(|house| house.kind() != HouseKind::Block).filter_map(side).collect()
}

pub fn uniqueness(grid: &Grid, proof: &Inference) -> Option<Vec<Frame>> {
    let pattern = proof.truths().find_map(|truth| truth.pattern())?;
    let exits = pattern.exits() & *grid.live();
    let grave = is_whole_grid(grid, pattern);
    let shown = if grave { exits.cells() } else { pattern.cells() };
    // A grave has no plain cells to name, so its letters start with the extras.
    let letters = if grave { ['A', 'B'] } else { ['B', 'C'] };
    let [extra, helper] = letters;
    let own = CandidateSet::from_fn(|digit| pattern.0[digit] & shown) & *grid.live();
    let picture = Picture::of_truths(grid, proof)
        .marking(own.iter(), Mark::Key)
        .marking(exits.iter(), Mark::Extra)
        .highlighting(shown - grid.empty())
        .lettering(shown - exits.cells(), 'A')
        .lettering(exits.cells(), extra)
        .lettering(proof.cells(), helper)
        .banding(proof.houses())
        .joining(if grave { Vec::new() } else { outline(pattern, grid.rules()) });
    let digits = digit_list(pattern.0.digits(), "and");
    let extras = digit_list(exits.digits(), "or");
    let mut told = vec![match (grave, pattern.cells().is_subset(grid.empty())) {
        (true, _) => format!(
            "Without the extra {} in {extra}, every cell would have two digits, and every digit two \
             places. Such a grid never has just one solution.",
            digit_list(exits.digits(), "and")
        ),
        (_, true) => format!(
            "With only {digits} in the A and B cells, the two could swap: a second solution."
        ),
        _ => format!(
            "No A or B cell is a given. With only {digits} in them, the two could swap: a \
             second solution."
        ),
    }];
    let lost = lost_corners(grid, pattern);
    told.extend((!lost.is_empty()).then(|| {
        format!(
            "The missing {} {} not matter: only a given could stop the swap.",
            digit_list(lost.digits(), "and"),
            if lost.digits().len() == 1 { "does" } else { "do" }
        )
    }));
    told.push(match exits.cells().len() {
        1 => format!("So {extra} is {extras}."),
        _ => format!("So one {extra} cell is {extras}."),
    });
    let (consequence, picture) = consequence(grid, proof, &exits, letters, picture);
    Some(Frame::over(&picture, told.into_iter().chain(consequence)))
}

fn consequence(
    grid: &Grid,
    proof: &Inference,
    exits: &CandidateSet,
    [extra, helper]: [char; 2],
    picture: Picture,
) -> (Option<String>, Picture) {
    let targets: CandidateSet = proof.eliminated().collect();
    let support = proof.cells();
    let houses = proof.houses().collect::<Vec<House>>();
    let place = phrases::houses(&houses);
    let confined = proof
        .rules()
        .find_map(|rule| if let Rule::House(_, digit) = rule { Some(digit) } else { None });
    let told = match confined {
        Some(digit) if houses.len() == 1 => {
            format!("The other is {digit}, which has no other place in {place}.")
        }
        Some(digit) => {
            let outcome = match targets[digit].is_empty() {
                true => format!("With the × true, the two corners beside it would be {digit}"),
                false => format!("If one {extra} cell were {digit}, both would be"),
            };
            format!(
                "In {place}, {digit} fits only in these corners. {outcome}, and the swap is back."
            )
        }
        None if !support.is_empty() => {
            let digits = grid.digits_of(support) | exits.digits();
            let house =
                (support | exits.cells() | targets.cells()).common_houses(grid.rules()).next();
            let told = format!(
                "That cell and {} are {} cells for {}, and use them up in {}.",
                if support.len() == 1 { helper.to_string() } else { format!("the {helper} cells") },
                number(digits.len()),
                digit_list(digits, "and"),
                house.map_or_else(|| "the cells they share".into(), phrases::house)
            );
            return (Some(told), picture.banding(house));
        }
        None if targets.cells() == exits.cells() => return (None, picture),
        None => {
            let causes: Vec<Group> = exits.iter().map(Group::from).collect();
            let sources: [(char, CellSet); 1] = [(extra, exits.cells())];
            let told = phrases::in_reach(targets.cells(), &sources, grid.rules());
            return (Some(told), picture.ruling_out(&causes, &targets));
        }
    };
    (Some(told), picture)
}
