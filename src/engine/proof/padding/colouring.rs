//! Padding in colourings. One on a single digit is taken whole, so it may have idle links.

use super::finding::{Finding, require};
use crate::engine::grid::{Candidate, CandidateSet, Grid, Rules};
use crate::engine::proof::{Inference, Role};

fn links(proof: &Inference, role: Role) -> Vec<[Candidate; 2]> {
    let ends = proof.parts_as(role).filter_map(|part| part.ends);
    ends.filter_map(|[one, other]| Some([one.only()?, other.only()?])).collect()
}

/// The candidates that clash with one of `members`.
fn excluded_by(members: impl Iterator<Item = Candidate>, rules: &Rules) -> CandidateSet {
    members.fold(CandidateSet::EMPTY, |all, member| all | member.excludes(rules))
}

pub fn colouring(grid: &Grid, proof: &Inference) -> Finding {
    let rules = grid.rules();
    let colourings = [Role::Colours, Role::OtherColours].map(|role| links(proof, role));
    let members: [CandidateSet; 2] =
        colourings.each_ref().map(|links| links.iter().flatten().copied().collect());
    let all = colourings.concat();
    let targets = proof.eliminated().collect::<CandidateSet>();
    let count = members.iter().filter(|own| !own.is_empty()).count();
    let coloured = members[0] | members[1];
    require(coloured.len() == all.len() + count, "a link colours nothing new")?;
    if count == 2 {
        let reach = members.map(|own| excluded_by(own.iter(), rules));
        let meet = !(reach[0] & members[1]).is_empty();
        let both_act = (targets - coloured - (reach[0] & reach[1])).is_empty();
        return require(meet && both_act, "one of its colourings is not needed");
    }
    if proof.cells().is_empty() {
        return Ok(());
    }
    for part in proof.parts.iter().filter(|part| !part.truths.is_empty()) {
        let is_emptied = |side: usize| {
            (part.members(grid) - excluded_by(all.iter().map(|link| link[side]), rules)).is_empty()
        };
        let is_link = matches!(part.role, Role::Colours | Role::OtherColours);
        require(is_link || (0..2).any(is_emptied), "no colour empties its cell")?;
    }
    let is_tip = |end: &Candidate| all.iter().filter(|link| link.contains(end)).count() == 1;
    let involved = targets | excluded_by(targets.iter(), rules);
    require(
        coloured.iter().filter(is_tip).all(|tip| involved.contains(tip)),
        "a link leads nowhere",
    )
}
