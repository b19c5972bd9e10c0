//! The live candidates, numbered without gaps, and the links between them.

use std::ops::Not;

use crate::grid::{Candidate, Cell};
use crate::rating::marks::{CELL, Marks, Rule, size};

/// A candidate's number in a graph. The order is by cell and then by digit.
pub type Id = usize;

/// A candidate taken as on or as off.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Literal(u16);

impl Literal {
    pub const fn on(id: Id) -> Self {
        Self(id as u16 * 2)
    }

    pub const fn off(id: Id) -> Self {
        Self(id as u16 * 2 + 1)
    }

    pub const fn id(self) -> Id {
        self.0 as usize / 2
    }

    pub const fn is_on(self) -> bool {
        self.0 & 1 == 0
    }

    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

impl Not for Literal {
    type Output = Self;

    fn not(self) -> Self {
        Self(self.0 ^ 1)
    }
}

/// Where a chain may find its links.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Links {
    /// X: all within one digit.
    Houses,
    /// Y: strong links within cells only.
    Cells,
    Mixed,
}

#[derive(Clone, Copy)]
struct Vertex {
    candidate: Candidate,
    rules: [Rule; 4],
    /// Where its rivals start in the shared list, where those in other cells start, and the end.
    rivals: [u16; 3],
    /// The same for its partners.
    partners: [u16; 3],
}

#[derive(Clone)]
pub struct Graph {
    pub marks: Marks,
    ids: [u16; 729],
    vertices: Vec<Vertex>,
    rivals: Vec<u16>,
    partners: Vec<(u16, Rule)>,
}

impl Graph {
    pub fn new(marks: &Marks) -> Self {
        let mut ids = [0; 729];
        let mut vertices = Vec::with_capacity(320);
        for candidate in Cell::all().flat_map(|cell| marks.members(Rule::cell(cell))) {
            ids[candidate.index()] = vertices.len() as u16;
            vertices.push(Vertex {
                candidate,
                rules: Rule::of(candidate).map(|(rule, _)| rule),
                rivals: [0; 3],
                partners: [0; 3],
            });
        }
        let (mut rivals, mut partners) =
            (Vec::with_capacity(16 * vertices.len()), Vec::with_capacity(2 * vertices.len()));
        for vertex in &mut vertices {
            let cell = vertex.candidate.cell;
            // A line's cells in the candidate's own box are listed with the box.
            let repeated = [0, 0, 7 << (cell.column() / 3 * 3), 7 << (cell.row() / 3 * 3)];
            let first_partner = partners.len();
            for (kind, &(rule, bit)) in Rule::of(vertex.candidate).iter().enumerate() {
                if kind <= CELL + 1 {
                    (vertex.rivals[kind], vertex.partners[kind]) = (rivals.len() as u16, partners.len() as u16);
                }
                let others = marks[rule] & !bit;
                rule.members(others & !repeated[kind]).for_each(|rival| rivals.push(ids[rival.index()]));
                if size(others) == 1
                    && let Some(partner) = rule.members(others).next().map(|partner| ids[partner.index()])
                    && partners[first_partner..].iter().all(|&(listed, _)| listed != partner)
                {
                    partners.push((partner, rule));
                }
            }
            (vertex.rivals[2], vertex.partners[2]) = (rivals.len() as u16, partners.len() as u16);
        }
        Self { marks: marks.clone(), ids, vertices, rivals, partners }
    }

    pub fn len(&self) -> usize {
        self.vertices.len()
    }

    pub fn candidate(&self, id: Id) -> Candidate {
        self.vertices[id].candidate
    }

    pub fn id(&self, candidate: Candidate) -> Id {
        usize::from(self.ids[candidate.index()])
    }

    /// Its cell, box, row and column.
    pub fn rules(&self, id: Id) -> [Rule; 4] {
        self.vertices[id].rules
    }

    pub fn members(&self, rule: Rule) -> impl Iterator<Item = Id> + Clone {
        self.marks.members(rule).map(|member| self.id(member))
    }

    /// The candidates that are off if this one is on: in its cell, box, row and column.
    pub fn rivals(&self, id: Id, links: Links) -> impl ExactSizeIterator<Item = Id> + Clone {
        let [start, houses, end] = self.vertices[id].rivals.map(usize::from);
        self.rivals[if links == Links::Houses { houses } else { start }..end].iter().map(|&rival| usize::from(rival))
    }

    /// The candidates that are on if this one is off, each with the first rule that has only the two.
    pub fn partners(&self, id: Id, links: Links) -> impl ExactSizeIterator<Item = (Id, Rule)> + Clone {
        let [start, houses, end] = self.vertices[id].partners.map(usize::from);
        let range = match links {
            Links::Houses => houses..end,
            Links::Cells => start..houses,
            Links::Mixed => start..end,
        };
        self.partners[range].iter().map(|&(partner, rule)| (usize::from(partner), rule))
    }

    /// Whether a chain can pass through the candidate.
    pub fn is_linked(&self, id: Id, links: Links) -> bool {
        self.partners(id, links).len() > 0
    }
}
