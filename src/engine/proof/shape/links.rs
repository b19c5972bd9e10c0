//! The requirements of proofs that are made of links: chains, loops, colourings and the death
//! blossom.

use crate::engine::grid::{CandidateSet, Digit, DigitSet, Grid, Rule};
use crate::engine::proof::{Group, Inference, Part, Role, Truth};

/// A link is one house truth, or cells of one house that have one more digit than cells.
fn link_ends(grid: &Grid, part: &Part) -> Option<[Group; 2]> {
    let cells = part.cells();
    let almost_locked = cells.len() == part.truths.len()
        && cells.common_houses(grid.rules()).next().is_some()
        && grid.digits_of(cells).len() == cells.len() + 1;
    let is_one_house = matches!(part.truths[..], [Truth::Rule(Rule::House(..))]);
    if almost_locked || is_one_house { part.ends } else { None }
}

/// The two outer ends, if every part is a link that clashes with the next.
fn outer_ends(grid: &Grid, proof: &Inference) -> Option<[Group; 2]> {
    let links: Vec<[Group; 2]> =
        proof.parts.iter().map(|part| link_ends(grid, part)).collect::<Option<_>>()?;
    let joined = links.windows(2).all(|pair| pair[0][1].clashes_with(pair[1][0], grid.rules()));
    (joined && proof.parts.iter().all(|part| part.role == Role::Link))
        .then_some([links.first()?[0], links.last()?[1]])
}

fn removes_only(proof: &Inference, allowed: &CandidateSet) -> bool {
    proof.eliminated().all(|target| allowed.contains(target))
}

pub fn is_chain(grid: &Grid, proof: &Inference) -> bool {
    let rules = grid.rules();
    outer_ends(grid, proof).is_some_and(|[first, last]| {
        removes_only(proof, &(first.excludes(rules) & last.excludes(rules)))
            && proof.placed().all(|candidate| first == last && first == candidate.into())
    })
}

/// What is removed clashes with both sides of a joint, or sees all the places of a set's other
/// digit.
pub fn is_loop(grid: &Grid, proof: &Inference) -> bool {
    let rules = grid.rules();
    let mut allowed = CandidateSet::EMPTY;
    for (part, next) in proof.parts.iter().zip(proof.parts.iter().cycle().skip(1)) {
        let (Some([from, to]), Some([onward, _])) = (part.ends, next.ends) else { return false };
        allowed |= to.excludes(rules) & onward.excludes(rules);
        for digit in grid.digits_of(part.cells()).without(from.digit).without(to.digit) {
            allowed[digit] |= (part.cells() & grid.cells(digit)).common_peers(grid.rules());
        }
    }
    outer_ends(grid, proof).is_some_and(|[first, last]| first.clashes_with(last, rules))
        && removes_only(proof, &allowed)
}

/// An even number of links, and every cell that loses a candidate sees both outer ends.
pub fn has_remote_ends(grid: &Grid, proof: &Inference) -> bool {
    outer_ends(grid, proof).is_some_and(|[first, last]| {
        let seeing = (first.cells | last.cells).common_peers(grid.rules());
        proof.parts.len().is_multiple_of(2)
            && proof.eliminated().all(|target| seeing.contains(target.cell))
    })
}

/// How many colourings there are, if each is connected and the only other truth is at most one
/// cell.
pub fn colourings(grid: &Grid, proof: &Inference) -> Option<usize> {
    const ROLES: [Role; 2] = [Role::Colours, Role::OtherColours];
    let pair = |part: &Part| {
        let plain = part.truths.len() == 1 && part.members(grid).len() == 2;
        part.ends.filter(|ends| plain && ends.iter().all(|end| end.only().is_some()))
    };
    let touch = |one: &[Group; 2], other: &[Group; 2]| one[0] == other[0] || one[1] == other[1];
    let mut count = 0;
    for role in ROLES {
        let links: Vec<[Group; 2]> = proof.parts_as(role).map(pair).collect::<Option<_>>()?;
        (1..links.len())
            .all(|at| links[..at].iter().any(|link| touch(link, &links[at])))
            .then_some(())?;
        count += usize::from(!links.is_empty());
    }
    let mut others =
        proof.parts.iter().filter(|part| !ROLES.contains(&part.role)).flat_map(|part| &part.truths);
    matches!((others.next(), others.next()), (None | Some(Truth::Rule(Rule::Cell(_))), None))
        .then_some(count)
}

/// One stem cell, and for each of its digits a link that starts from that digit and ends against
/// the targets.
pub fn has_petals(grid: &Grid, proof: &Inference) -> bool {
    let Some((stem, petals)) = proof.parts.split_first() else { return false };
    let Some(stem) = stem.cells().only() else { return false };
    let entry = |petal: &Part| -> Option<Digit> {
        let [from, to] = link_ends(grid, petal)?;
        (from.cells.is_subset(stem.peers(grid.rules()))
            && removes_only(proof, &to.excludes(grid.rules())))
        .then_some(from.digit)
    };
    let entries: Option<DigitSet> = petals.iter().map(entry).collect();
    entries == Some(grid.digits(stem)) && petals.len() == grid.digits(stem).len()
}
