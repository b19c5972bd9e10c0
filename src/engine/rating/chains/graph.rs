//! The live candidates, numbered without gaps, and the links between them.

use std::ops::Not;

use crate::engine::grid::{CLASSIC, Candidate, Cell, Digit};
use crate::engine::rating::marks::{BLOCK, CELL, Marks, Rule, bits, size};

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

    pub const fn at(index: usize) -> Self {
        Self(index as u16)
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

const ABSENT: u16 = u16::MAX;

/// The indexes of each candidate's rivals: the 8 in its cell, then the 20 in its box, row and
/// column.
static RIVALS: [[u16; 28]; 729] = {
    let mut rivals = [[0; 28]; 729];
    let mut index = 0;
    while index < 729 {
        let Candidate { cell, digit } = Candidate::at(index);
        let [row, column] = cell.lines();
        let block = cell.block(&CLASSIC);
        let mut count = 0;
        let mut member = 0;
        while member < 36 {
            let kind = member / 9;
            let place = member % 9;
            let rival = match kind {
                CELL => cell.with(Digit::at(place)),
                _ => [block, row, column][kind - 1].cell(place, &CLASSIC).with(digit),
            };
            if rival.index() != index
                && (kind <= BLOCK || rival.cell.block(&CLASSIC).index() != block.index())
            {
                rivals[index][count] = rival.index() as u16;
                count += 1;
            }
            member += 1;
        }
        index += 1;
    }
    rivals
};

#[derive(Clone, Copy)]
struct Vertex {
    candidate: Candidate,
    rules: [Rule; 4],
    /// Where its rivals start in the shared list, where those in other cells start, and the end.
    rivals: [u16; 3],
    /// The same for its partners.
    partners: [u16; 3],
}

pub struct Graph {
    pub marks: Marks,
    ids: [u16; 729],
    vertices: Vec<Vertex>,
    rivals: Vec<u16>,
    partners: Vec<(u16, Rule)>,
}

impl Graph {
    pub fn new(marks: &Marks) -> Self {
        let mut graph = Self::empty(marks, 320);
        for candidate in Cell::all().flat_map(|cell| marks.members(Rule::cell(cell))) {
            graph.ids[candidate.index()] = graph.vertices.len() as u16;
            let rules = Rule::of(candidate).map(|(rule, _)| rule);
            graph.vertices.push(Vertex { candidate, rules, rivals: [0; 3], partners: [0; 3] });
        }
        let ids = graph.ids;
        graph.list_rivals(28 * graph.len(), &ids, |vertex| {
            RIVALS[vertex.candidate.index()].split_at(8).into()
        });
        graph.list_partners();
        graph
    }

    /// The graph of `marks`, whose candidates are all in this one. That is quicker than `new`.
    pub fn narrowed(&self, marks: &Marks) -> Self {
        let mut graph = Self::empty(marks, self.len());
        let mut ids = [ABSENT; 729];
        for (vertex, id) in self.vertices.iter().zip(&mut ids) {
            if marks[vertex.rules[CELL]] >> vertex.candidate.digit.index() & 1 != 0 {
                *id = graph.vertices.len() as u16;
                graph.ids[vertex.candidate.index()] = *id;
                graph.vertices.push(*vertex);
            }
        }
        graph.list_rivals(self.rivals.len(), &ids, |vertex| {
            let [start, houses, end] = vertex.rivals.map(usize::from);
            [&self.rivals[start..houses], &self.rivals[houses..end]]
        });
        graph.list_partners();
        graph
    }

    fn empty(marks: &Marks, capacity: usize) -> Self {
        Self {
            marks: marks.clone(),
            ids: [ABSENT; 729],
            vertices: Vec::with_capacity(capacity),
            rivals: Vec::new(),
            partners: Vec::with_capacity(2 * capacity),
        }
    }

    /// Keeps those of each vertex's `possible` rivals, in its cell and outside, that are in `ids`.
    fn list_rivals<'a>(
        &mut self,
        most: usize,
        ids: &[u16; 729],
        possible: impl Fn(&Vertex) -> [&'a [u16]; 2],
    ) {
        let mut rivals = vec![0; most];
        let mut count = 0;
        for vertex in &mut self.vertices {
            let groups = possible(vertex);
            vertex.rivals[0] = count as u16;
            for (end, group) in vertex.rivals[1..].iter_mut().zip(groups) {
                // Which rivals are live cannot be predicted, so each is written and only the live
                // ones are counted.
                for &rival in group {
                    let id = ids[usize::from(rival)];
                    rivals[count] = id;
                    count += usize::from(id != ABSENT);
                }
                *end = count as u16;
            }
        }
        rivals.truncate(count);
        self.rivals = rivals;
    }

    fn list_partners(&mut self) {
        let Self { marks, ids, vertices, partners, .. } = self;
        for vertex in vertices {
            let start = partners.len();
            vertex.partners = [start as u16; 3];
            let is_pair = |rule: &Rule| u16::from(size(marks[*rule]) == 2);
            for kind in bits(vertex.rules.iter().rfold(0, |kinds, rule| kinds << 1 | is_pair(rule)))
            {
                let (rule, bit) = Rule::of(vertex.candidate)[kind];
                if let Some(partner) =
                    rule.members(marks[rule] & !bit).next().map(|partner| ids[partner.index()])
                    && partners[start..].iter().all(|&(listed, _)| listed != partner)
                {
                    partners.push((partner, rule));
                    vertex.partners[1] += u16::from(kind == CELL);
                    vertex.partners[2] += 1;
                }
            }
        }
    }

    pub fn len(&self) -> usize {
        self.vertices.len()
    }

    pub fn literals(&self) -> impl Iterator<Item = Literal> + use<> {
        (0..2 * self.len() as u16).map(Literal)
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
        self.rivals[if links == Links::Houses { houses } else { start }..end]
            .iter()
            .map(|&rival| usize::from(rival))
    }

    /// The candidates that are on if this one is off, each with the first rule that has only the
    /// two.
    pub fn partners(
        &self,
        id: Id,
        links: Links,
    ) -> impl ExactSizeIterator<Item = (Id, Rule)> + Clone {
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
