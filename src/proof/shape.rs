//! Shapes: what a proof must look like to go under a technique's name, so that brute force cannot.

use std::fmt;

use super::{Fact, Group, Inference, Part, Rejection, Role, Truth};
use crate::grid::{CandidateSet, CellSet, Digit, DigitSet, Grid, House, HouseKind, Rule};

/// The most lines in one branch. Each line settles a candidate, so no honest branch comes near it.
const LINE_LIMIT: usize = 729;

/// A proof has a shape if it has every trait. Whatever no trait allows is forbidden: without `Cells` it has no
/// cell truths, without `Houses` no house truths, without `Pattern` no uniqueness, without `Depth` no branches.
#[derive(Clone, Copy, Debug)]
pub struct Shape(pub &'static [Trait]);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trait {
    Cells(usize, usize),
    Houses(usize, usize),
    Pattern(usize, usize),
    Depth(usize, usize),
    Parts(usize, usize),
    Digits(usize),
    Places,
    LastCell,
    InBoxes(usize, usize),
    Parallel,
    OneHouse,
    Covered,
    Finned,
    Pairs,
    Linked,
    Chain,
    Loop,
    Coloured,
    Petals,
    SeenByPivot,
    Exits(usize, usize),
    Stepwise,
}

impl Shape {
    pub fn check(self, grid: &Grid, proof: &Inference) -> Result<(), Rejection> {
        let absent = [Trait::Cells(0, 0), Trait::Houses(0, 0), Trait::Pattern(0, 0), Trait::Depth(0, 0)];
        let stated =
            |other: &Trait| self.0.iter().any(|own| std::mem::discriminant(own) == std::mem::discriminant(other));
        let mut required = self.0.iter().chain(absent.iter().filter(|other| !stated(other)));
        required
            .find(|needed| !needed.holds(grid, proof))
            .map_or(Ok(()), |lack| Err(Rejection::Shape(lack.to_string())))
    }
}

impl Trait {
    fn holds(self, grid: &Grid, proof: &Inference) -> bool {
        let within = |least: usize, most: usize, count: usize| (least..=most).contains(&count);
        let cells = || proof.parts.iter().fold(CellSet::EMPTY, |all, part| all | part.cells());
        let members = || proof.parts.iter().fold(CandidateSet::EMPTY, |all, part| all | part.members(grid));
        let patterns = || proof.truths().filter_map(Truth::pattern);
        let lines = || houses(proof).filter(|house| house.kind() != HouseKind::Block);
        match self {
            Self::Cells(least, most) => within(least, most, cells().len()),
            Self::Houses(least, most) => within(least, most, houses(proof).count()),
            Self::Pattern(least, most) => {
                patterns().count() <= 1 && within(least, most, patterns().map(|pattern| pattern.cells().len()).sum())
            }
            Self::Depth(least, most) => within(least, most, proof.depth()) && lines_are_simple(proof),
            Self::Parts(least, most) => within(least, most, proof.parts.len()),
            Self::Digits(count) => (proof.mentions() & *grid.live()).digits().len() == count,
            Self::Places => matches!(proof.gives[..], [Fact::Is(_)]),
            Self::LastCell => houses(proof).all(|house| (house.cells() & grid.empty()).len() == 1),
            Self::InBoxes(least, most) => within(least, most, houses(proof).count() - lines().count()),
            Self::Parallel => lines().zip(lines().skip(1)).all(|(one, next)| one.kind() == next.kind()),
            Self::OneHouse => members().cells().common_houses().next().is_some(),
            Self::Covered => is_covered(members().cells(), proof),
            Self::Finned => !is_covered(members().cells(), proof),
            Self::Pairs => proof.rules().all(|rule| grid.members(rule).count() == 2),
            Self::Linked => chain_ends(grid, proof).is_some(),
            Self::Chain => chain_ends(grid, proof).is_some_and(|ends| follows_from(ends, proof)),
            Self::Loop => chain_ends(grid, proof).is_some_and(|[first, last]| first.clashes_with(last)),
            Self::Coloured => [Role::Colours, Role::OtherColours].iter().all(|&role| is_connected(proof, role)),
            Self::Petals => has_petals(grid, proof),
            Self::SeenByPivot => {
                let pivot = proof.parts_as(Role::Pivot).fold(CellSet::EMPTY, |all, part| all | part.cells());
                within(1, 3, pivot.len()) && (cells() - pivot).is_subset(pivot.common_peers())
            }
            Self::Exits(least, most) => {
                patterns().all(|pattern| within(least, most, (pattern.exits() & *grid.live()).cells().len()))
            }
            Self::Stepwise => is_stepwise(grid, proof),
        }
    }
}

fn houses(proof: &Inference) -> impl Iterator<Item = House> + '_ {
    proof.rules().filter_map(|rule| if let Rule::House(house, _) = rule { Some(house) } else { None })
}

/// Every line, at any depth, rests on one rule at most.
fn lines_are_simple(proof: &Inference) -> bool {
    let simple = |line: &Inference| line.truths().count() <= 1 && line.truths().count() == line.rules().count();
    proof.branches.iter().all(|branch| branch.lines.len() <= LINE_LIMIT)
        && proof.lines().all(|line| simple(line) && lines_are_simple(line))
}

/// As many crossing lines as there are base lines hold all of `cells`.
fn is_covered(cells: CellSet, proof: &Inference) -> bool {
    let by_rows = houses(proof).any(|house| house.kind() == HouseKind::Row);
    let crossing = House::of_kind(if by_rows { HouseKind::Column } else { HouseKind::Row });
    crossing.filter(|line| line.cells().meets(cells)).count() <= houses(proof).count()
}

/// A link is one house truth, or cells of one house that have one more digit than cells.
fn link_ends(grid: &Grid, part: &Part) -> Option<[Group; 2]> {
    let cells = part.cells();
    let almost_locked = cells.len() == part.truths.len()
        && cells.common_houses().next().is_some()
        && grid.digits_of(cells).len() == cells.len() + 1;
    part.ends.filter(|_| almost_locked || matches!(part.truths[..], [Truth::Rule(Rule::House(..))]))
}

/// The two outer ends, if every part is a link that clashes with the next.
fn chain_ends(grid: &Grid, proof: &Inference) -> Option<[Group; 2]> {
    let links: Vec<[Group; 2]> = proof.parts.iter().map(|part| link_ends(grid, part)).collect::<Option<_>>()?;
    let joined = links.windows(2).all(|pair| pair[0][1].clashes_with(pair[1][0]));
    joined.then_some([links.first()?[0], links.last()?[1]])
}

fn follows_from([first, last]: [Group; 2], proof: &Inference) -> bool {
    let excluded = first.excludes() & last.excludes();
    proof.eliminated().all(|candidate| excluded.contains(candidate))
        && proof.placed().all(|candidate| first == last && first == candidate.into())
}

/// Each link of this role shares an end, of the same colour, with an earlier one.
fn is_connected(proof: &Inference, role: Role) -> bool {
    let links: Option<Vec<[Group; 2]>> = proof.parts_as(role).map(|part| part.ends).collect();
    let others = proof.parts.iter().filter(|part| !matches!(part.role, Role::Colours | Role::OtherColours));
    let touch = |one: &[Group; 2], other: &[Group; 2]| one[0] == other[0] || one[1] == other[1];
    others.map(|part| part.truths.len()).sum::<usize>() <= 1
        && links.is_some_and(|links| (1..links.len()).all(|at| links[..at].iter().any(|link| touch(link, &links[at]))))
}

/// One pivot cell, and a link for each of its digits that starts from that digit.
fn has_petals(grid: &Grid, proof: &Inference) -> bool {
    let Some((stem, petals)) = proof.parts.split_first() else { return false };
    let Some(stem) = stem.cells().only() else { return false };
    let entry = |petal: &Part| -> Option<Digit> {
        link_ends(grid, petal).filter(|[from, _]| from.cells.is_subset(stem.peers())).map(|[from, _]| from.digit)
    };
    let entries: Option<DigitSet> = petals.iter().map(entry).collect();
    entries == Some(grid.digits(stem)) && petals.len() == grid.digits(stem).len()
}

/// Every line places a digit that the line before forces by itself.
fn is_stepwise(grid: &Grid, proof: &Inference) -> bool {
    proof.branches.iter().all(|branch| {
        let before = std::iter::once(&branch.assume).chain(branch.lines.iter().flat_map(|line| &line.gives));
        before.zip(&branch.lines).all(|(before, line)| match (*before, &line.gives[..]) {
            (Fact::Is(cause), &[Fact::Is(effect)]) => line
                .rules()
                .flat_map(|rule| grid.members(rule))
                .all(|other| other == effect || other.clashes_with(cause)),
            _ => false,
        })
    })
}

impl fmt::Display for Trait {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (name, least, most) = match *self {
            Self::Cells(least, most) => ("cells", least, most),
            Self::Houses(least, most) => ("houses", least, most),
            Self::Pattern(least, most) => ("pattern", least, most),
            Self::Depth(least, most) => ("depth", least, most),
            Self::Parts(least, most) => ("parts", least, most),
            Self::Digits(count) => ("digits", count, count),
            Self::InBoxes(least, most) => ("boxes", least, most),
            Self::Exits(least, most) => ("exits", least, most),
            Self::Places => return f.write_str("places"),
            Self::LastCell => return f.write_str("last cell"),
            Self::Parallel => return f.write_str("parallel"),
            Self::OneHouse => return f.write_str("one house"),
            Self::Covered => return f.write_str("covered"),
            Self::Finned => return f.write_str("finned"),
            Self::Pairs => return f.write_str("pairs"),
            Self::Linked => return f.write_str("linked"),
            Self::Chain => return f.write_str("chain"),
            Self::Loop => return f.write_str("loop"),
            Self::Coloured => return f.write_str("coloured"),
            Self::Petals => return f.write_str("petals"),
            Self::SeenByPivot => return f.write_str("seen by pivot"),
            Self::Stepwise => return f.write_str("stepwise"),
        };
        if least == most { write!(f, "{name} {least}") } else { write!(f, "{name} {least}-{most}") }
    }
}

impl fmt::Display for Shape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.iter().map(Trait::to_string).collect::<Vec<_>>().join(", "))
    }
}
