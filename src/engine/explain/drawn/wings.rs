//! Wings and the death blossom: each digit of one cell leads to the same digit somewhere.

use super::frame::{Frame, say};
use super::links;
use super::names::{digit, digits};
use super::picture::{COLOURS, Mark, Picture};
use super::teller::{End, Teller};
use crate::engine::explain::anatomy::{Link, overlap};
use crate::engine::grid::{CandidateSet, Cell, CellSet};
use crate::engine::proof::{Group, Inference, Role};

pub fn wing(teller: &mut Teller, proof: &Inference) -> Option<Vec<Frame>> {
    let pivot = proof.cells_as(Role::Pivot).first()?;
    let lost = proof.eliminated().next()?.digit;
    let pincer = |cell: Cell| {
        let shared = teller.grid.digits(cell).without(lost).first()?;
        let [from, to] = [shared, lost].map(|digit| Group::from(cell.with(digit)));
        Some(Link { from, to, house: None, set: CellSet::of(cell) })
    };
    let pincers: Vec<Link> =
        proof.cells_as(Role::Wing).iter().map(pincer).collect::<Option<_>>()?;
    cases(teller, proof, pivot, &pincers, ["", ""])
}

pub fn blossom(teller: &mut Teller, proof: &Inference) -> Option<Vec<Frame>> {
    let stem = proof.parts.first()?.cells().first()?;
    cases(teller, proof, stem, &Link::all_of(proof), ["The stem ", "petal "])
}

/// `titles` go before the letters of the `centre` and of each of its `arms`.
fn cases(
    teller: &mut Teller,
    proof: &Inference,
    centre: Cell,
    arms: &[Link],
    titles: [&str; 2],
) -> Option<Vec<Frame>> {
    let lost: CandidateSet = proof.eliminated().collect();
    let cell = CellSet::of(centre);
    let options = digits(&teller.marks_in(cell), Mark::Key, "or");
    let choice = say!("{}{} is {}.", titles[0], teller.name(cell), options);
    let mut ends: Vec<End> = Vec::new();
    let mut walk = vec![choice.clone()];
    if !overlap(arms).is_empty() {
        walk[0].text.push_str(links::OVERLAP);
    }
    let mut in_short = Vec::new();
    let mut drawn = Picture::default();
    for (index, arm) in arms.iter().enumerate() {
        let colour = index % COLOURS;
        teller.colour = Some(colour);
        let chosen = centre.with(arm.from.digit);
        let [from, to] = links::ends(arm);
        let clash = teller.clash_after("Suppose ", chosen, from);
        let told = clash.then(" ", &links::consequence(teller, arm));
        let outcome = say!(
            "{}{} has {}",
            titles[1],
            teller.name(to.named),
            digit(to.group, Mark::Side(colour))
        );
        let outcome = if to.named.len() == 1 && titles[1].is_empty() {
            say!("{} is {}", teller.name(to.named), digit(to.group, Mark::Side(colour)))
        } else {
            outcome
        };
        in_short.push(say!("If it is {}, {}.", digit(chosen, Mark::Side(colour)), outcome));
        drawn = drawn.joining(told.picture.lines.clone()).marking(arm.from.members(), Mark::Off);
        walk.push(told);
        ends.push(to);
    }
    teller.colour = None;
    let own = centre.with(lost.digits().first()?);
    if teller.grid.has(own) {
        walk.push(say!("Or else {} itself.", teller.is(own)));
        ends.insert(0, own.into());
    }
    walk.push(say!("So {}", teller.either(&ends, &lost, Some(Mark::On))));
    let opening = choice.clone().then(" ", &Frame::joined(&in_short, " "));
    let ending = say!("So {}", teller.either(&ends, &lost, None));
    let mut overview = opening.clone().then("\n", &ending);
    if !overview.can_be_read_at_a_glance() {
        let each = say!("Each choice forces a digit into one {}.", titles[1].trim());
        overview = choice.then(" ", &each).then("\n", &ending).showing(&opening.picture);
    }
    Some(std::iter::once(overview.over(&drawn)).chain(walk).collect())
}
