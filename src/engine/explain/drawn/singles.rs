//! Steps that rest on one truth: singles and locked candidates.

use super::frame::Frame;
use super::phrases;
use super::picture::{Line, Mark, Picture, Stroke};
use crate::engine::explain::anatomy::{shutting_out, surrounding};
use crate::engine::explain::words::{self, a, agreeing, capital, number};
use crate::engine::grid::{Candidate, Cell, CellSet, Grid, House, HouseKind, Rule, Rules};
use crate::engine::proof::{Group, Inference};
use crate::engine::technique::{Step, Technique};

pub fn single(grid: &Grid, step: &Step) -> Option<Vec<Frame>> {
    let placed = step.proof.placed().next()?;
    Some(match step.proof.rules().next()? {
        Rule::House(house, digit) if step.technique == Technique::LastEmptyCell => {
            let told = [
                format!("{} has one empty cell.", capital(phrases::house(house))),
                format!("Only {digit} is missing."),
            ];
            Frame::over(&Picture::default().framing([house]), told)
        }
        Rule::House(house, _) => hidden(grid, house, placed),
        Rule::Cell(_) => naked(grid, placed),
    })
}

/// Rays from `source` to the farthest of `reached` on each side, and one to those in its box alone.
fn rays(source: Candidate, reached: CellSet, rules: &Rules) -> Vec<Line> {
    let (from, [row, column]) = (source.cell, source.cell.lines());
    let mut ends = Vec::new();
    for line in [row, column].map(|line| line.cells(rules) & reached) {
        ends.extend(line.first().filter(|&first| first < from));
        ends.extend(line.iter().last().filter(|&last| last > from));
    }
    let boxed = reached - row.cells(rules) - column.cells(rules);
    let straight = ends.into_iter().map(CellSet::of);
    let bent = Some(boxed).filter(|cells| !cells.is_empty() && *cells == reached);
    let ray = |cells| Line::plain(source, Group { digit: source.digit, cells }, Stroke::Ray);
    straight.chain(bent).map(ray).collect()
}

fn hidden(grid: &Grid, house: House, placed: Candidate) -> Vec<Frame> {
    let (digit, (blockers, struck)) = (placed.digit, shutting_out(grid, house, placed));
    let others = (house.cells(grid.rules()) & grid.empty()).without(placed.cell);
    let mut picture = Picture::default().framing([house]).crossing(others).lettering(struck, 'A');
    for &(blocker, reached) in &blockers {
        picture = picture.highlighting(CellSet::of(blocker)).joining(rays(
            blocker.with(digit),
            reached,
            grid.rules(),
        ));
    }
    let mut told = vec![format!("{} needs {}.", capital(phrases::house(house)), a(digit))];
    let reach = match struck.is_empty() {
        true => agreeing(others, "the ×", "each ×"),
        false => "some of its cells",
    };
    told.extend(match blockers.len() {
        0 => None,
        1 => Some(format!("The highlighted {digit} rules out {reach}.")),
        count => Some(format!("The {} highlighted {digit}s rule out {reach}.", number(count))),
    });
    if !struck.is_empty() {
        let cells = agreeing(struck, "A", "the A cells");
        told.push(format!("{digit} was ruled out of {cells} earlier."));
    }
    told.push("One cell is left.".into());
    Frame::over(&picture, told)
}

fn naked(grid: &Grid, placed: Candidate) -> Vec<Frame> {
    let (around, unseen) = surrounding(grid, placed);
    let mut picture = Picture::default().lettering(CellSet::of(placed.cell), 'A');
    let mut seen = vec!["Look around A.".to_string()];
    for (house, cells, digits) in around {
        picture = picture.banding([house]).highlighting(cells);
        seen.push(words::house_has(house, digits));
    }
    let earlier = words::ruled_out_earlier(unseen).map(|own| own + " ").unwrap_or_default();
    Frame::over(&picture, [seen.join(" "), format!("{earlier}Only {} is left.", placed.digit)])
}

pub fn locked(grid: &Grid, proof: &Inference) -> Option<Vec<Frame>> {
    let Rule::House(house, digit) = proof.rules().next()? else { return None };
    let places = grid.places(house, digit);
    let other = places.common_houses(grid.rules()).find(|&other| other != house)?;
    let picture = Picture::default().framing([house]).banding([other]);
    let mut picture = picture.marking(places.with_digit(digit), Mark::Key).lettering(places, 'A');
    if other.kind() == HouseKind::Block {
        let mut reached = places;
        for lost in proof.eliminated() {
            let from = Group { digit, cells: reached };
            picture = picture.joining([Line::plain(from, lost, Stroke::RulesOut)]);
            reached.insert(lost.cell);
        }
    } else {
        // It points along the line, out of either end of the box.
        let first = places.first()?;
        let last = places.iter().last()?;
        let lost: CellSet = proof.eliminated().map(|lost| lost.cell).collect();
        let before = lost.iter().filter(|&cell| cell < first).last().map(|cell| (first, cell));
        let after = lost.iter().find(|&cell| cell > last).map(|cell| (last, cell));
        let ray =
            |(from, to): (Cell, Cell)| Line::plain(from.with(digit), to.with(digit), Stroke::Ray);
        picture = picture.joining(before.into_iter().chain(after).map(ray));
    }
    let (house, other) = (phrases::house(house), phrases::house(other));
    let told = [
        format!("In {house}, {digit} fits only in the A cells."),
        format!("They all lie in {other}, so its {digit} is one of them too."),
    ];
    Some(Frame::over(&picture, told))
}
