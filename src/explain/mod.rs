//! A step as frames of marks and plain sentences, drawn from its proof. Nothing here knows a terminal.

mod chains;
mod colouring;
mod fish;
mod forcing;
mod lesson;
mod sets;
mod singles;
mod uniqueness;
pub mod words;

pub use lesson::lesson;

use self::words::{digit_list, list};
use crate::grid::{Candidate, CandidateSet, Cell, CellSet, Digit, Grid, House, HouseKind};
use crate::proof::Inference;
use crate::technique::{Family, Step, Technique};

/// What a candidate is doing in a frame.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    /// Part of the pattern.
    Key,
    /// A fin, or a way out of a uniqueness pattern.
    Extra,
    /// Taken as true.
    On,
    /// Taken as false.
    Off,
    Remove,
    Place,
}

/// What a frame draws on the board. Later marks and letters replace earlier ones.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Picture {
    pub marks: Vec<(Candidate, Mark)>,
    pub letters: Vec<(Cell, char)>,
    pub houses: Vec<House>,
    /// Cells to light although they have no mark, such as placed digits.
    pub cells: CellSet,
}

impl Picture {
    pub fn marking(mut self, candidates: impl IntoIterator<Item = Candidate>, mark: Mark) -> Self {
        self.marks.extend(candidates.into_iter().map(|candidate| (candidate, mark)));
        self
    }

    pub fn lettering(mut self, cells: CellSet, letter: char) -> Self {
        self.letters.extend(cells.iter().map(|cell| (cell, letter)));
        self
    }

    pub fn lighting(mut self, cells: CellSet) -> Self {
        self.cells |= cells;
        self
    }

    pub fn showing(mut self, houses: impl IntoIterator<Item = House>) -> Self {
        self.houses.extend(houses);
        self
    }

    /// Every live candidate that the proof's own truths are about.
    fn of_truths(grid: &Grid, proof: &Inference) -> Self {
        let members = proof.parts.iter().fold(CandidateSet::EMPTY, |all, part| all | part.members(grid));
        Self::default().marking(members.iter(), Mark::Key)
    }

    fn concluding(self, proof: &Inference) -> Self {
        self.marking(proof.eliminated(), Mark::Remove).marking(proof.placed(), Mark::Place)
    }

    pub fn mark_of(&self, candidate: Candidate) -> Option<Mark> {
        self.marks.iter().rev().find(|(marked, _)| *marked == candidate).map(|&(_, mark)| mark)
    }

    pub fn letter_of(&self, cell: Cell) -> Option<char> {
        self.letters.iter().rev().find(|(lettered, _)| *lettered == cell).map(|&(_, letter)| letter)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Prose,
    /// One link of a chain, or one line of a branch.
    Link,
    Conclusion,
}

/// A sentence or two with its picture.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Frame {
    pub tone: Tone,
    /// The letter that the picture gives to this link's cells.
    pub label: Option<char>,
    pub text: String,
    pub picture: Picture,
    /// A nested argument that this frame sums up.
    pub folded: Vec<Frame>,
}

impl Frame {
    fn new(tone: Tone, text: String, picture: Picture) -> Self {
        Self { tone, label: None, text, picture, folded: Vec::new() }
    }

    pub fn prose(text: impl Into<String>, picture: &Picture) -> Self {
        Self::new(Tone::Prose, text.into(), picture.clone())
    }

    fn conclusion(proof: &Inference, picture: &Picture) -> Self {
        Self::new(Tone::Conclusion, words::conclusion(proof), picture.clone())
    }

    /// The frames of a pattern: some paragraphs and the conclusion, all over one picture.
    fn pattern(proof: &Inference, picture: Picture, paragraphs: impl IntoIterator<Item = String>) -> Vec<Self> {
        let picture = picture.concluding(proof);
        let prose = paragraphs.into_iter().map(|text| Self::prose(text, &picture));
        prose.chain([Self::conclusion(proof, &picture)]).collect()
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Explanation {
    /// Where to look, without giving the step away.
    pub pointer: Frame,
    pub frames: Vec<Frame>,
    /// A chain in Eureka notation.
    pub notation: Option<String>,
    /// The live candidates that the reader must see, noted or not.
    pub needs: CandidateSet,
    /// The digit, if the step is about one alone.
    pub digit: Option<Digit>,
}

impl Explanation {
    /// The whole explanation as running text, nested parts in brackets.
    pub fn text(&self) -> String {
        fn join(frames: &[Frame]) -> String {
            let told = |frame: &Frame| match frame.folded[..] {
                [] => frame.text.clone(),
                _ => format!("{} ({})", frame.text, join(&frame.folded)),
            };
            frames.iter().map(told).collect::<Vec<_>>().join(" ")
        }
        join(&self.frames)
    }
}

/// Explains a step that the checker has accepted for `grid`.
pub fn explain(grid: &Grid, step: &Step) -> Explanation {
    use Technique::*;
    let proof = &step.proof;
    let mut notation = None;
    let frames = match (step.technique.family(), step.technique) {
        (Family::Single, _) => singles::single(grid, step),
        (Family::Intersection, _) => singles::locked(grid, proof),
        (Family::Subset, _) => sets::subset(grid, proof),
        (Family::Fish, _) => fish::frames(grid, step),
        (Family::Uniqueness, _) => uniqueness::frames(grid, step),
        (Family::Colouring, _) => colouring::frames(grid, proof),
        (Family::Forcing, _) => forcing::frames(grid, proof),
        (_, XyWing | XyzWing) => sets::wing(grid, proof),
        (_, SueDeCoq) => sets::sue_de_coq(grid, proof),
        (_, AlignedPair | AlignedTriple) => sets::aligned(grid, proof),
        (_, DeathBlossom) => chains::blossom(grid, proof),
        _ => {
            notation = Some(chains::eureka(proof));
            chains::frames(grid, step)
        }
    };
    let results: CandidateSet = proof.gives.iter().filter_map(|fact| fact.candidate()).collect();
    let mut needs = (proof.mentions() & *grid.live()) | results;
    for pattern in proof.truths().filter_map(|truth| truth.pattern()) {
        needs |= *pattern.0 & *grid.live();
    }
    let digit = needs.digits().only().filter(|_| step.technique.family() != Family::Single);
    Explanation { pointer: pointer(grid, step, &needs), frames, notation, needs, digit }
}

fn pointer(grid: &Grid, step: &Step, needs: &CandidateSet) -> Frame {
    let proof = &step.proof;
    let mut houses: Vec<House> = proof.houses().collect();
    houses.dedup();
    let cells = proof.cells();
    let start = proof.branches.first().and_then(|branch| branch.assume.candidate());
    let around = |cells: CellSet| {
        House::of_kind(HouseKind::Block).filter(|block| block.cells().meets(cells)).collect::<Vec<_>>()
    };
    let (text, houses) = match (step.technique.family(), needs.digits().only(), start) {
        (_, _, Some(start)) => {
            let houses = around(CellSet::of(start.cell));
            (format!("Try out a candidate in {}, and follow what it forces.", words::houses(&houses)), houses)
        }
        (Family::Single | Family::Intersection | Family::Subset, ..) => {
            houses.extend(cells.common_houses().last());
            (format!("Look at {}.", words::houses(&houses)), houses)
        }
        (_, Some(digit), _) => (format!("Look at where {digit} can still go."), Vec::new()),
        _ => match proof.truths().find_map(|truth| truth.pattern()) {
            Some(pattern) if pattern.cells() == grid.empty() => {
                ("Count the candidates of every cell.".into(), Vec::new())
            }
            Some(pattern) => {
                (format!("Look at the cells with {}.", digit_list(pattern.0.digits(), "and")), around(pattern.cells()))
            }
            None => {
                let first = proof.parts.first().map_or(cells, |part| part.members(grid).cells());
                let digits = needs.digits();
                let houses = around(first);
                let places = list(houses.iter(), "or");
                let text = match digits.len() {
                    ..=4 => format!("Start in {places}, and watch {}.", digit_list(digits, "and")),
                    _ => format!("Start in {places}, from a cell with few candidates."),
                };
                (text, houses)
            }
        },
    };
    Frame::prose(text, &Picture::default().showing(houses))
}

#[cfg(test)]
mod tests;
