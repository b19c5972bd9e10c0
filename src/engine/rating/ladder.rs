//! The rows of the scale, and the solve that climbs them.
//!
//! Up to the XYZ-Wing, a step that is passed over stays available or turns into an easier one. The
//! order within such a row cannot matter, so all of its steps are taken at once. From unique
//! rectangles on, one step is taken at a time.

use super::Rating;
use super::chains::{Chain, Chains, Depth};
use super::marks::{BLOCK, CELL, COLUMN, Marks, ROW};
use super::patterns::Confinement::{self, Claiming, Pointing, Subset};
use super::patterns::{self, Plane, Step};
use crate::engine::control::{Cancelled, SearchControl};
use crate::engine::grid::{Board, Candidate};

#[derive(Clone, Copy)]
enum Rung {
    LastCell,
    /// A single in a rule of these kinds.
    Single(&'static [usize]),
    /// A single that follows from a pattern, whose eliminations are not kept. It holds the
    /// pattern's own rating.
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
const LADDER: [(u8, Rung); 33] = [
    (10, Rung::LastCell),
    (12, Rung::Single(&[BLOCK])),
    (15, Rung::Single(&[ROW, COLUMN])),
    (17, Rung::Direct(Pointing, 26)),
    (19, Rung::Direct(Claiming, 28)),
    (20, Rung::Direct(Subset(Plane::Hidden, 2), 34)),
    (23, Rung::Single(&[CELL])),
    (25, Rung::Direct(Subset(Plane::Hidden, 3), 40)),
    (26, Rung::Every(Pointing)),
    (28, Rung::Every(Claiming)),
    (30, Rung::Every(Subset(Plane::Naked, 2))),
    (32, Rung::Every(Subset(Plane::Fish, 2))),
    (34, Rung::Every(Subset(Plane::Hidden, 2))),
    (36, Rung::Every(Subset(Plane::Naked, 3))),
    (38, Rung::Every(Subset(Plane::Fish, 3))),
    (40, Rung::Every(Subset(Plane::Hidden, 3))),
    (42, Rung::Wing(2)),
    (44, Rung::Wing(3)),
    (45, Rung::UniqueLoop),
    (50, Rung::First(Subset(Plane::Naked, 4))),
    (52, Rung::First(Subset(Plane::Fish, 4))),
    (54, Rung::First(Subset(Plane::Hidden, 4))),
    (56, Rung::Grave),
    (62, Rung::AlignedExclusion(2)),
    (65, Rung::Chain(Chain::Simple)),
    (75, Rung::AlignedExclusion(3)),
    (75, Rung::Chain(Chain::Nishio)),
    (80, Rung::Chain(Chain::Static)),
    (85, Rung::Chain(Chain::Dynamic)),
    (90, Rung::Chain(Chain::Nested(Depth::Patterns))),
    (95, Rung::Chain(Chain::Nested(Depth::SimpleChains))),
    (100, Rung::Chain(Chain::Nested(Depth::Static))),
    (105, Rung::Chain(Chain::Nested(Depth::Dynamic))),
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
        Self {
            marks: Marks::new(givens),
            solution,
            hardest: 0,
            barren: [None, None],
            chains: Chains::default(),
        }
    }

    /// The rating, or `None` if the steps up to `cap` do not finish the puzzle.
    pub fn up_to(
        &mut self,
        cap: Rating,
        control: &SearchControl,
    ) -> Result<Option<Rating>, Cancelled> {
        while !self.marks.is_solved() {
            let mut rows = LADDER.iter().take_while(|&&(least, _)| least <= cap.0);
            match rows
                .find_map(|&(least, row)| self.take(row, least, control).transpose())
                .transpose()?
            {
                Some(tenths) if tenths <= cap.0 => self.hardest = self.hardest.max(tenths),
                _ => return Ok(None),
            }
        }
        Ok(Some(Rating(self.hardest)))
    }

    /// Applies the row, and gives the rating of what it did.
    fn take(
        &mut self,
        row: Rung,
        least: u8,
        control: &SearchControl,
    ) -> Result<Option<u8>, Cancelled> {
        let marks = &mut self.marks;
        let all = |victims: Vec<Candidate>| Step::eliminating(least, victims);
        let step = match row {
            // Later rows do all that these do, and cost nothing more once the rating has reached
            // them.
            Rung::LastCell if self.hardest >= 15 => None,
            Rung::Direct(_, full_rating) if self.hardest >= full_rating => None,

            Rung::LastCell => return Ok(marks.fill_last_cells().then_some(least)),
            Rung::Single(kinds) => {
                return Ok(kinds.iter().any(|&kind| marks.fill_singles(kind)).then_some(least));
            }
            Rung::Direct(kind, _) => {
                let single =
                    kind.find(marks, None).iter().find_map(|pattern| pattern.single(marks));
                single.map(|single| Step::placing(least, marks, single))
            }
            Rung::Every(kind) => all(kind
                .find(marks, Some(marks))
                .into_iter()
                .flat_map(|found| found.victims)
                .collect()),
            Rung::First(kind) => kind
                .find(marks, Some(marks))
                .into_iter()
                .next()
                .and_then(|found| all(found.victims)),
            Rung::Wing(pivot_size) => all(patterns::wing_victims(marks, pivot_size)),
            Rung::UniqueLoop => patterns::unique_loop(marks),
            Rung::Grave => patterns::grave(marks),
            Rung::AlignedExclusion(size) => {
                all(patterns::aligned_exclusion(marks, size, &mut self.barren[size - 2]))
            }
            Rung::Chain(kind) => self.chains.easiest(kind, least, marks, self.solution, control)?,
        };
        Ok(step.map(|Step { tenths, victims }| {
            for victim in victims {
                marks.eliminate(victim);
            }
            tenths
        }))
    }
}
