//! A player's chain. It becomes a proof like any finder's, the checker judges it, and the first row
//! of the catalogue whose shape fits names it.

use crate::engine::grid::{CandidateSet, CellSet, Digit, DigitSet, Grid, House, HouseKind, Rule};
use crate::engine::proof::{Fact, Group, Inference, Part, Role};
use crate::engine::technique::{Step, Technique};

/// A digit in some cells, as they were named. Not all of them need have it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Node {
    pub digit: Digit,
    pub cells: CellSet,
}

impl Node {
    pub fn group(self, grid: &Grid) -> Group {
        Group { digit: self.digit, cells: self.cells & grid.cells(self.digit) }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Joint {
    Strong,
    Weak,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Chain {
    pub nodes: Vec<Node>,
    /// One fewer than the nodes.
    pub joints: Vec<Joint>,
    /// What its author says that it shows.
    pub claims: Vec<Fact>,
}

/// Why a link does not hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    /// None of the node's cells has its digit.
    Absent(Node),
    /// The house has these other places for the digit.
    OtherPlaces(House, Group),
    /// The cells have these other digits, too many to make a link.
    OtherDigits(CellSet, DigitSet),
    /// The ends share no house.
    Apart,
    /// Both ends could be true at once.
    NoClash,
    /// A weak link follows a weak link.
    NotAlternating,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Judgement {
    /// The first link that fails, counted from 1.
    Broken(usize, Fault),
    /// Every link holds, but this claim does not follow.
    Unfounded(Fact),
    /// Every link holds. It gives no step if it rules nothing out, or is too long to have a name.
    Holds(Option<Step>),
}

/// The part that makes one of two nodes true.
fn strong(grid: &Grid, [one, other]: [Node; 2]) -> Result<Part, Fault> {
    let rules = grid.rules();
    let ends = [one, other].map(|node| node.group(grid));
    let link = |part: Part| Part { ends: Some(ends), ..part };
    if one.digit == other.digit {
        let both = ends[0].cells | ends[1].cells;
        let rest = |house: House| (house, grid.places(house, one.digit) - both);
        let nearest = both.common_houses(rules).map(rest).min_by_key(|(_, rest)| rest.len());
        return match nearest.ok_or(Fault::Apart)? {
            (house, CellSet::EMPTY) => {
                Ok(link(Part::new(Role::Link, [Rule::House(house, one.digit)])))
            }
            (house, cells) => Err(Fault::OtherPlaces(house, Group { digit: one.digit, cells })),
        };
    }
    let cells = (one.cells | other.cells) & grid.empty();
    let house = cells.common_houses(rules).next().ok_or(Fault::Apart)?;
    let digits = grid.digits_of(cells);
    if digits.len() != cells.len() + 1 {
        return Err(Fault::OtherDigits(cells, digits.without(one.digit).without(other.digit)));
    }
    // An end stands for every place of its digit in the set.
    let left_out = |end: Group| Group { cells: (cells & grid.cells(end.digit)) - end.cells, ..end };
    match ends.map(left_out).into_iter().find(|rest| !rest.cells.is_empty()) {
        Some(rest) => Err(Fault::OtherPlaces(house, rest)),
        None => Ok(link(Part::of_cells(Role::Link, cells))),
    }
}

impl Chain {
    /// Adds a node by the kind of link that is due.
    pub fn extend(&mut self, node: Node) {
        self.joints.extend((!self.nodes.is_empty()).then(|| self.due()));
        self.nodes.push(node);
        self.claims.clear();
    }

    pub fn retract(&mut self) {
        self.nodes.pop();
        self.joints.pop();
        self.claims.clear();
    }

    /// The kind of link that has to come next.
    pub fn due(&self) -> Joint {
        if self.joints.last() == Some(&Joint::Strong) { Joint::Weak } else { Joint::Strong }
    }

    /// The strong links as parts of a proof, or the first link that fails.
    fn parts(&self, grid: &Grid) -> Result<Vec<Part>, (usize, Fault)> {
        let mut parts = Vec::new();
        let mut needed = self.joints.first().copied();
        for (number, (pair, &written)) in (1..).zip(self.nodes.windows(2).zip(&self.joints)) {
            let pair = [pair[0], pair[1]];
            let broken = |fault| (number, fault);
            if let Some(absent) = pair.into_iter().find(|node| node.group(grid).cells.is_empty()) {
                return Err(broken(Fault::Absent(absent)));
            }
            let part = (written == Joint::Strong)
                .then(|| strong(grid, pair))
                .transpose()
                .map_err(broken)?;
            if needed == Some(Joint::Strong) {
                parts.push(part.ok_or(broken(Fault::NotAlternating))?);
                needed = Some(Joint::Weak);
            } else if pair[0].group(grid).clashes_with(pair[1].group(grid), grid.rules()) {
                needed = Some(Joint::Strong);
            } else {
                return Err(broken(Fault::NoClash));
            }
        }
        Ok(parts)
    }

    pub fn judge(&self, grid: &Grid) -> Judgement {
        let parts = match self.parts(grid) {
            Ok(parts) => parts,
            Err((number, fault)) => return Judgement::Broken(number, fault),
        };
        let readings = readings(grid, parts);
        let follows = |claim: &Fact| {
            let gives = || readings.iter().flat_map(|proof| &proof.gives);
            gives().any(|given| match (*given, *claim) {
                (Fact::Is(placed), Fact::Not(lost)) => placed.clashes_with(lost, grid.rules()),
                _ => given == claim,
            }) || matches!(*claim, Fact::Not(lost) if !grid.has(lost) && !grid.board().holds(lost))
        };
        match self.claims.iter().find(|claim| !follows(claim)) {
            Some(&claim) => Judgement::Unfounded(claim),
            None => Judgement::Holds(readings.iter().find_map(|proof| named(grid, proof))),
        }
    }
}

/// The proofs that the links make, the one that gives most first.
fn readings(grid: &Grid, parts: Vec<Part>) -> Vec<Inference> {
    let rules = grid.rules();
    let ends: Vec<[Group; 2]> = parts.iter().filter_map(|part| part.ends).collect();
    let (Some(&[first, _]), Some(&[_, last])) = (ends.first(), ends.last()) else {
        return Vec::new();
    };
    let removing = |targets: CandidateSet| -> Vec<Fact> {
        let mut gives: Vec<Fact> = (targets & *grid.live()).iter().map(Fact::Not).collect();
        gives.sort_unstable();
        gives
    };
    let mut results = Vec::new();
    if first.clashes_with(last, rules) && parts.len() > 1 {
        let mut targets = CandidateSet::EMPTY;
        for (index, (part, [from, to])) in parts.iter().zip(&ends).enumerate() {
            targets |= to.excludes(rules) & ends[(index + 1) % ends.len()][0].excludes(rules);
            for digit in grid.digits_of(part.cells()).without(from.digit).without(to.digit) {
                targets[digit] |= (part.cells() & grid.cells(digit)).common_peers(rules);
            }
        }
        results.push(removing(targets));
    }
    let pair = grid.digits_of(first.cells);
    let is_the_pair =
        |part: &Part| part.cells().only().is_some_and(|cell| grid.digits(cell) == pair);
    let is_joined_by_houses = ends.windows(2).all(|two| two[0][1].digit == two[1][0].digit);
    if parts.len() >= 4
        && parts.len().is_multiple_of(2)
        && parts.iter().all(is_the_pair)
        && is_joined_by_houses
    {
        results.push(removing(CandidateSet::product(
            (first.cells | last.cells).common_peers(rules),
            pair,
        )));
    }
    if first == last
        && let Some(proved) = first.only()
    {
        results.push(vec![Fact::Is(proved)]);
    }
    results.push(removing(first.excludes(rules) & last.excludes(rules)));
    let proof = |gives| Inference { parts: parts.clone(), branches: Vec::new(), gives };
    results.into_iter().filter(|gives| !gives.is_empty()).map(proof).collect()
}

/// The step under the first name that the checker accepts.
fn named(grid: &Grid, proof: &Inference) -> Option<Step> {
    let mut forms = vec![proof.clone()];
    match &proof.parts[..] {
        // The catalogue knows three cells by their pivot.
        parts @ [one, pivot, other] if parts.iter().all(|part| part.cells().len() == 1) => {
            let parts = [(Role::Pivot, pivot), (Role::Wing, one), (Role::Wing, other)];
            let parts = parts.map(|(role, part)| Part::of_cells(role, part.cells())).to_vec();
            forms.push(Inference { parts, ..proof.clone() });
        }
        // Of two links on one digit, the box is told last.
        [one, other]
            if proof.houses().next().is_some_and(|house| house.kind() == HouseKind::Block) =>
        {
            let turned =
                |part: &Part| Part { ends: part.ends.map(|[a, b]| [b, a]), ..part.clone() };
            let is_one_digit = (proof.mentions(grid.rules()) & *grid.live()).digits().len() == 1;
            if is_one_digit {
                forms[0].parts = vec![turned(other), turned(one)];
            }
        }
        _ => {}
    }
    let steps = Technique::ALL.iter().flat_map(|&technique| {
        forms.iter().map(move |proof| Step { technique, proof: proof.clone() })
    });
    steps.into_iter().find(|step| step.check(grid, false).is_ok())
}
