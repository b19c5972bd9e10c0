//! The extended rectangle: two lines whose three digits could change sides.

use crate::engine::grid::{CandidateSet, CellSet, DigitSet, Grid, House, Rules};
use crate::engine::proof::{Inference, Truth};

pub struct ExtendedRectangle {
    pub cells: CellSet,
    /// The two lines that hold three of the cells each.
    pub lines: [House; 2],
    pub digits: DigitSet,
    /// The other candidates of the cells, of which one holds.
    pub extras: CandidateSet,
}

impl ExtendedRectangle {
    /// `None` unless the extras are in one cell or of one digit.
    pub fn new(grid: &Grid, cells: CellSet, digits: DigitSet) -> Option<Self> {
        let extras = CandidateSet::product(cells, !digits) & *grid.live();
        (extras.cells().len() == 1 || extras.digits().len() == 1).then_some(())?;
        let mut lines = grid
            .rules()
            .houses()
            .take(18)
            .filter(|line| (line.cells(grid.rules()) & cells).len() == 3);
        let lines = [lines.next()?, lines.next()?];
        (cells.len() == 6 && digits.len() == 3 && cells.is_subset(grid.empty())).then_some(Self {
            cells,
            lines,
            digits,
            extras,
        })
    }

    pub fn of(grid: &Grid, proof: &Inference) -> Option<Self> {
        let patterns: Vec<_> = proof.truths().filter_map(Truth::pattern).collect();
        let (cells, digits) = patterns.first().map(|first| (first.cells(), first.0.digits()))?;
        let are_alike = patterns.iter().enumerate().all(|(at, own)| {
            own.cells() == cells && own.0.digits() == digits && !patterns[..at].contains(own)
        });
        let found = Self::new(grid, cells, digits)?;
        let removes_its_own =
            proof.eliminated().all(|lost| found.targets(grid.rules()).contains(lost));
        (are_alike && proof.cells() == found.support() && removes_its_own).then_some(found)
    }

    /// The cells that the argument needs to be filled: all but a lone cell with extras.
    pub fn support(&self) -> CellSet {
        self.extras.cells().only().map_or(self.cells, |cell| self.cells.without(cell))
    }

    pub fn targets(&self, rules: &Rules) -> CandidateSet {
        match self.extras.cells() {
            lone if lone.len() == 1 => CandidateSet::product(lone, self.digits),
            several => CandidateSet::product(several.common_peers(rules), self.extras.digits()),
        }
    }
}
