//! Fireworks, a line at a time, and the Exocet, a digit at a time.

use super::frame::{Frame, say, traced};
use super::names::{self, band, digit, digits, highlighted};
use super::picture::{Mark, Picture};
use super::teller::Teller;
use crate::engine::grid::{CandidateSet, CellSet, DigitSet, HouseKind};
use crate::engine::proof::exotic::{Exocet, Fireworks};
use crate::engine::proof::{Group, Inference};

pub fn fireworks(teller: &mut Teller, proof: &Inference) -> Option<Vec<Frame>> {
    let found = Fireworks::of(teller.grid, proof)?;
    let live = *teller.grid.live();
    let lines = found.centre.lines();
    let block = names::frame(found.centre.block(teller.rules));
    let among = |cells: CellSet| {
        digits(&(CandidateSet::product(cells, found.digits) & live), Mark::Key, "and")
    };
    let [a, b, c] =
        [found.centre, found.tips[0], found.tips[1]].map(|cell| teller.name(CellSet::of(cell)));
    let mut walk = Vec::new();
    for (line, tip) in lines.into_iter().zip([&b, &c]) {
        let listed = among(line.cells(teller.rules));
        walk.push(say!(
            "Outside {}, {} has no place for {} but {}.",
            &block,
            band(line),
            listed,
            tip
        ));
    }
    walk.push(say!(
        "If one of them is in neither {} nor {}, both lines need it inside {}.\nThe box has it \
         only once, so it is in {}, where they cross.",
        &b,
        &c,
        &block,
        &a
    ));
    let filling = say!("So {} fill {}, {} and {}.", among(found.cells()), &a, &b, &c);
    walk.push(filling.clone().then(" ", &"No other digit fits there.".into()));
    let in_the_box: CandidateSet =
        proof.eliminated().filter(|lost| found.digits.contains(lost.digit)).collect();
    if !in_the_box.is_empty() {
        let told = say!(
            "No digit can fill both {} and {}, so {} has each on one of the two lines.",
            &b,
            &c,
            &block
        );
        walk.push(told.then(" ", &say!("That rules out {}.", names::the_cross(&in_the_box))));
    }
    let gist = say!(
        "Outside {}, three digits have no place in {} but {}, and none in {} but {}.",
        block,
        band(lines[0]),
        b,
        band(lines[1]),
        c
    );
    let mut overview = gist.then("\n", &filling);
    if !in_the_box.is_empty() {
        overview.text += " The box has them on those two lines.";
    }
    Some(std::iter::once(overview).chain(traced(walk)).collect())
}

pub fn exocet(teller: &mut Teller, proof: &Inference) -> Option<Vec<Frame>> {
    let grid = teller.grid;
    let Exocet { base, digits: own, mut lines, echoes, covers } = Exocet::of(grid, proof)?;
    let (chute, near) = Exocet::frame(base, teller.rules)?;
    lines.sort_unstable();
    let crossing: CellSet = lines.iter().flat_map(|line| line.cells(teller.rules)).collect();
    let among =
        |cells: CellSet, wanted: DigitSet| CandidateSet::product(cells, wanted) & *grid.live();
    let [a, b] = [base, echoes].map(|cells| teller.the(cells));
    let cross_lines = names::bands(&lines);
    let along = if near.kind() == HouseKind::Column { HouseKind::Row } else { HouseKind::Column };
    let strip = format!("the base's {} of boxes", along.name());
    let taking =
        say!("The base, {}, takes two of {}.", &a, digits(&among(base, own), Mark::Key, "and"));
    let mut walk = vec![
        taking.clone(),
        say!(
            "{} are the cross-lines. Between them they need each of those digits three times.",
            &cross_lines
        ),
    ];
    for (index, (each, cover)) in covers.into_iter().enumerate() {
        let beyond = crossing - chute;
        let placed = grid.board().cells_with(each) & beyond;
        let name = match grid.cells(each) & beyond {
            CellSet::EMPTY => highlighted(each, placed),
            cells => digit(Group { digit: each, cells }, Mark::Key)
                .showing(&Picture::default().highlighting(placed)),
        };
        let confined = match cover[..] {
            [] => "nowhere".into(),
            _ => say!("only in {}", names::frames(&cover)),
        };
        walk.push(match index {
            0 => say!(
                "Beyond {}, {} can have {} {}: twice at most.",
                strip.clone(),
                &cross_lines,
                name,
                confined
            ),
            _ => say!("Beyond it, likewise, {} can have {} {}.", &cross_lines, name, confined),
        });
    }
    let inside = digits(&among(crossing & chute, own), Mark::Key, "and");
    walk.push(say!("So {} need each of {} once more, inside {}.", &cross_lines, inside, strip));
    let shut_out = among(crossing & chute & base.common_peers(teller.rules), own);
    let left = say!(
        "Whichever of {} {} take is shut out of their {} and box.\nIn {} that leaves only the \
         targets, {}.",
        digits(&among(base, own), Mark::Key, "and"),
        &a,
        along.name(),
        &cross_lines,
        &b
    );
    walk.push(
        left.showing(
            &Picture::default()
                .marking(shut_out.iter(), Mark::Off)
                .marking(among(echoes, own).iter(), Mark::Key),
        ),
    );
    walk.push(say!("So the two digits of {} fill {}. No other digit fits there.", &a, &b));
    let gist = say!("{} force the same two into the targets, {}.", cross_lines, b);
    let overview = taking
        .then("\n", &gist)
        .showing(&Picture::default().marking(among(echoes, own).iter(), Mark::Key));
    let lettered =
        Picture::default().over_trace(&Picture { bands: Vec::new(), ..overview.picture.clone() });
    Some(
        std::iter::once(overview)
            .chain(walk.into_iter().map(|frame| frame.over(&lettered)))
            .collect(),
    )
}
