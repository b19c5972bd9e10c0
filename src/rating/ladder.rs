//! The rows of the scale, and the solve that climbs them.
//!
//! Up to the XYZ-Wing, a step that is passed over stays available or turns into an easier one. The order within such
//! a row cannot matter, so all of its steps are taken at once. From unique rectangles on, one step is taken at a time.

use super::Rating;
use super::chains::{Chain, Chains, Depth};
use super::marks::{BLOCK, CELL, COLUMN, Marks, ROW};
use super::patterns::Confinement::{self, Claiming, Pointing, Subset};
use super::patterns::{self, Plane, Step};
use crate::budget::{Budget, Cancelled};
use crate::grid::{Board, Candidate};

#[derive(Clone, Copy)]
enum Row {
    LastCell,
    /// A single in a rule of these kinds.
    Single(&'static [usize]),
    /// A single that follows from a pattern, whose eliminations are not kept. It holds the pattern's own rating.
    Direct(Confinement, u8),
    /// All the eliminations of a pattern.
    Every(Confinement),
    /// The first of them.
    First(Confinement),
    Wing(usize),
    UniqueLoop,
    Grave,
    AlignedExclusion(usize),
    Chain(Chain),
}

/// Each row with the least rating that it gives, in tenths.
const LADDER: [(u8, Row); 33] = [
    (10, Row::LastCell),
    (12, Row::Single(&[BLOCK])),
    (15, Row::Single(&[ROW, COLUMN])),
    (17, Row::Direct(Pointing, 26)),
    (19, Row::Direct(Claiming, 28)),
    (20, Row::Direct(Subset(Plane::Hidden, 2), 34)),
    (23, Row::Single(&[CELL])),
    (25, Row::Direct(Subset(Plane::Hidden, 3), 40)),
    (26, Row::Every(Pointing)),
    (28, Row::Every(Claiming)),
    (30, Row::Every(Subset(Plane::Naked, 2))),
    (32, Row::Every(Subset(Plane::Fish, 2))),
    (34, Row::Every(Subset(Plane::Hidden, 2))),
    (36, Row::Every(Subset(Plane::Naked, 3))),
    (38, Row::Every(Subset(Plane::Fish, 3))),
    (40, Row::Every(Subset(Plane::Hidden, 3))),
    (42, Row::Wing(2)),
    (44, Row::Wing(3)),
    (45, Row::UniqueLoop),
    (50, Row::First(Subset(Plane::Naked, 4))),
    (52, Row::First(Subset(Plane::Fish, 4))),
    (54, Row::First(Subset(Plane::Hidden, 4))),
    (56, Row::Grave),
    (62, Row::AlignedExclusion(2)),
    (65, Row::Chain(Chain::Simple)),
    (75, Row::AlignedExclusion(3)),
    (75, Row::Chain(Chain::Nishio)),
    (80, Row::Chain(Chain::Static)),
    (85, Row::Chain(Chain::Dynamic)),
    (90, Row::Chain(Chain::Nested(Depth::Patterns))),
    (95, Row::Chain(Chain::Nested(Depth::SimpleChains))),
    (100, Row::Chain(Chain::Nested(Depth::Static))),
    (105, Row::Chain(Chain::Nested(Depth::Dynamic))),
];

/// A solve in progress.
pub struct Climb<'a> {
    pub marks: Marks,
    solution: &'a Board,
    hardest: u8,
    /// The last positions with no aligned pair exclusion, and with no triple.
    barren: [Option<Marks>; 2],
    chains: Chains,
}

impl<'a> Climb<'a> {
    pub fn new(givens: &Board, solution: &'a Board) -> Self {
        Self { marks: Marks::new(givens), solution, hardest: 0, barren: [None, None], chains: Chains::default() }
    }

    /// The rating, or `None` if the steps up to `cap` do not finish the puzzle.
    pub fn up_to(&mut self, cap: Rating, budget: &Budget) -> Result<Option<Rating>, Cancelled> {
        while !self.marks.is_solved() {
            let mut rows = LADDER.iter().take_while(|&&(least, _)| least <= cap.0);
            match rows.find_map(|&(least, row)| self.take(row, least, budget).transpose()).transpose()? {
                Some(tenths) if tenths <= cap.0 => self.hardest = self.hardest.max(tenths),
                _ => return Ok(None),
            }
        }
        Ok(Some(Rating(self.hardest)))
    }

    /// Applies the row, and gives the rating of what it did.
    fn take(&mut self, row: Row, least: u8, budget: &Budget) -> Result<Option<u8>, Cancelled> {
        let marks = &mut self.marks;
        let all = |victims: Vec<Candidate>| Step::eliminating(least, victims);
        let step = match row {
            // Later rows do all that these do, and cost nothing more once the rating has reached them.
            Row::LastCell if self.hardest >= 15 => None,
            Row::Direct(_, full_rating) if self.hardest >= full_rating => None,

            Row::LastCell => return Ok(marks.fill_last_cells().then_some(least)),
            Row::Single(kinds) => return Ok(kinds.iter().any(|&kind| marks.fill_singles(kind)).then_some(least)),
            Row::Direct(kind, _) => {
                let single = kind.find(marks, None).iter().find_map(|pattern| pattern.single(marks));
                single.map(|single| Step::placing(least, marks, single))
            }
            Row::Every(kind) => {
                all(kind.find(marks, Some(marks)).into_iter().flat_map(|found| found.victims).collect())
            }
            Row::First(kind) => kind.find(marks, Some(marks)).into_iter().next().and_then(|found| all(found.victims)),
            Row::Wing(pivot_size) => all(patterns::wing_victims(marks, pivot_size)),
            Row::UniqueLoop => patterns::unique_loop(marks),
            Row::Grave => patterns::grave(marks),
            Row::AlignedExclusion(size) => all(patterns::aligned_exclusion(marks, size, &mut self.barren[size - 2])),
            Row::Chain(kind) => self.chains.easiest(kind, least, marks, self.solution, budget)?,
        };
        Ok(step.map(|Step { tenths, victims }| {
            victims.into_iter().for_each(|victim| marks.eliminate(victim));
            tenths
        }))
    }
}
