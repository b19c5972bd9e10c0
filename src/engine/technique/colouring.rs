//! Colouring. Give the two ends of each link opposite colours. In a connected cluster one colour is
//! all true and the other all false. What clashes with both colours is false, and so is a colour
//! that clashes with itself.

use std::collections::VecDeque;

use super::cost::Cost;
use super::link::{self, Link};
use super::search::Search;
use crate::engine::grid::{Candidate, CandidateSet, Cell, CellSet, Digit, Grid, Rules};
use crate::engine::proof::{Group, Part, Role};

/// The most links in a Medusa that is shown. A longer one is easier to follow as a chain.
const LONGEST_MEDUSA: usize = 12;

/// The cost of a link that is coloured, on one digit and across digits. A chain counts only every
/// other one, so a short colouring is cheaper than its chain and a long one dearer.
const COLOURED: Cost = 6;
const COLOURED_ACROSS: Cost = 8;
const SECOND_COLOURING: Cost = 8;

/// A tree of links, each turned so that its first end has colour 0, and each touching an earlier
/// one.
#[derive(Default)]
struct Cluster {
    links: Vec<Link>,
    colours: [CandidateSet; 2],
    /// What each colour rules out.
    excludes: [CandidateSet; 2],
}

fn end(link: &Link, side: usize) -> Candidate {
    link.ends[side].only().expect("colouring uses links between single candidates")
}

impl Cluster {
    /// Takes from `loose` the links that are connected to its first, nearest first.
    fn take_from(loose: &mut Vec<Link>, rules: &Rules) -> Option<Self> {
        let root = end(loose.first()?, 0);
        let mut cluster = Self::default();
        cluster.paint(root, 0, rules);
        let mut queue = VecDeque::from([(root, 0)]);
        while let Some((candidate, colour)) = queue.pop_front() {
            let here = Group::from(candidate);
            loose.retain(|link| {
                let Some(near) = link.ends.iter().position(|end| *end == here) else { return true };
                let far = end(link, 1 - near);
                if !cluster.colours.iter().any(|side| side.contains(far)) {
                    cluster.paint(far, 1 - colour, rules);
                    cluster.links.push(if near == colour { *link } else { link.reversed() });
                    queue.push_back((far, 1 - colour));
                }
                false
            });
        }
        Some(cluster)
    }

    fn all(mut links: Vec<Link>, rules: &Rules) -> Vec<Self> {
        std::iter::from_fn(|| Self::take_from(&mut links, rules)).collect()
    }

    fn paint(&mut self, candidate: Candidate, colour: usize, rules: &Rules) {
        self.colours[colour].insert(candidate);
        self.excludes[colour] |= candidate.excludes(rules);
    }

    fn members(&self) -> CandidateSet {
        self.colours[0] | self.colours[1]
    }

    fn parts(&self, role: Role) -> Vec<Part> {
        self.links.iter().map(|link| link.part(role)).collect()
    }

    /// The smallest part of the tree that joins `needed`.
    fn joining(&self, needed: &[Candidate], rules: &Rules) -> Self {
        let mut links = self.links.clone();
        loop {
            let degree = |candidate: Candidate| {
                links.iter().filter(|link| link.ends.contains(&candidate.into())).count()
            };
            let dangles = |link: &Link| {
                (0..2)
                    .map(|side| end(link, side))
                    .any(|tip| !needed.contains(&tip) && degree(tip) == 1)
            };
            let kept: Vec<Link> = links.iter().copied().filter(|link| !dangles(link)).collect();
            if kept.len() == links.len() {
                return Self::take_from(&mut links, rules).unwrap_or_default();
            }
            links = kept;
        }
    }

    /// A colour that clashes with itself, or else whatever clashes with both colours.
    fn false_candidates(&self) -> CandidateSet {
        match (0..2).find(|&colour| !(self.colours[colour] & self.excludes[colour]).is_empty()) {
            Some(colour) => self.colours[colour],
            None => (self.excludes[0] & self.excludes[1]) - self.members(),
        }
    }

    fn witness(&self, colour: usize, against: Candidate, rules: &Rules) -> Option<Candidate> {
        (self.colours[colour] & against.excludes(rules)).iter().next()
    }
}

fn clusters_of(search: &Search, digit: Digit) -> Vec<Cluster> {
    Cluster::all(search.view.conjugates(digit).to_vec(), search.rules)
}

pub fn simple(search: &mut Search) {
    for digit in Digit::all() {
        for cluster in clusters_of(search, digit).iter().filter(|cluster| cluster.links.len() >= 2)
        {
            let targets = cluster.false_candidates();
            search.offer_eliminations(COLOURED * cluster.links.len() as Cost, &targets, || {
                cluster.parts(Role::Colours)
            });
        }
    }
}

/// Two clusters of one digit. Colours that clash cannot both be true, so one of their opposites is.
pub fn multi(search: &mut Search) {
    for digit in Digit::all() {
        let clusters = clusters_of(search, digit);
        for (one, other) in
            clusters.iter().flat_map(|one| clusters.iter().map(move |other| (one, other)))
        {
            if std::ptr::eq(one, other) {
                continue;
            }
            for colour in 0..2 {
                let clashes = [0, 1]
                    .map(|side| one.excludes[colour][digit].meets(other.colours[side][digit]));
                let targets = match clashes {
                    [false, false] => continue,
                    [true, true] => one.colours[colour],
                    [first, _] => {
                        (one.excludes[1 - colour] & other.excludes[usize::from(first)])
                            - one.members()
                            - other.members()
                    }
                };
                let parts = || [one.parts(Role::Colours), other.parts(Role::OtherColours)].concat();
                search.offer_eliminations(
                    SECOND_COLOURING + COLOURED * (one.links.len() + other.links.len()) as Cost,
                    &targets,
                    parts,
                );
            }
        }
    }
}

/// Colouring across digits, through the cells that have two candidates.
pub fn medusa(search: &mut Search) {
    let rules = search.rules;
    if !search.wants(2 * COLOURED_ACROSS) {
        return;
    }
    let view = search.view;
    let grid = search.grid;
    let in_cells = view.cells_with(2).iter().filter_map(|cell| link::bivalue(grid, cell));
    let links = in_cells
        .chain(Digit::all().flat_map(|digit| view.conjugates(digit).iter().copied()))
        .collect();
    for cluster in Cluster::all(links, rules).iter().filter(|cluster| cluster.links.len() >= 3) {
        for colour in 0..2 {
            for member in (cluster.colours[colour] & cluster.excludes[colour]).iter() {
                let rival = cluster.witness(colour, member, rules);
                offer_medusa(search, cluster, [Some(member), rival].into_iter().collect(), None);
            }
            let spared = (*grid.live() - cluster.excludes[colour]).cells();
            for cell in grid.empty() - spared - cluster.members().cells() {
                let witnesses = grid
                    .digits(cell)
                    .iter()
                    .map(|digit| cluster.witness(colour, cell.with(digit), rules));
                offer_medusa(search, cluster, witnesses.collect(), Some(cell));
            }
        }
        for target in
            ((cluster.excludes[0] & cluster.excludes[1] & *grid.live()) - cluster.members()).iter()
        {
            offer_medusa(
                search,
                cluster,
                (0..2).map(|colour| cluster.witness(colour, target, rules)).collect(),
                None,
            );
        }
    }
}

/// Offers the part of `cluster` that joins `witnesses`. With `emptied`, one colour leaves that cell
/// no digit.
fn offer_medusa(
    search: &mut Search,
    cluster: &Cluster,
    witnesses: Option<Vec<Candidate>>,
    emptied: Option<Cell>,
) {
    let Some(witnesses) = witnesses else { return };
    let shown = cluster.joining(&witnesses, search.rules);
    if !(2..=LONGEST_MEDUSA).contains(&shown.links.len())
        || shown.links.iter().all(|link| link.house().is_some())
    {
        return;
    }
    let targets = emptied
        .map_or_else(|| shown.false_candidates(), |cell| emptying(search.grid, &shown, cell));
    search.offer_eliminations(COLOURED_ACROSS * shown.links.len() as Cost, &targets, || {
        let mut parts = shown.parts(Role::Colours);
        parts.extend(emptied.map(|cell| Part::of_cells(Role::Pivot, CellSet::of(cell))));
        parts
    });
}

fn emptying(grid: &Grid, cluster: &Cluster, cell: Cell) -> CandidateSet {
    let empties =
        |colour: &usize| grid.digits(cell).is_subset(cluster.excludes[*colour].digits_in(cell));
    (0..2).find(empties).map_or(CandidateSet::EMPTY, |colour| cluster.colours[colour])
}
