//! The triple firework: three digits that a row and a column force into three cells.

use crate::engine::grid::{
    CandidateSet, Cell, CellSet, DigitSet, Grid, House, HouseKind, Rule, Rules,
};
use crate::engine::proof::Inference;

pub struct Fireworks {
    /// Where the row and the column cross.
    pub centre: Cell,
    /// Outside the centre's box, the only place of the digits in the row, and in the column.
    pub tips: [Cell; 2],
    pub digits: DigitSet,
}

impl Fireworks {
    pub fn new(grid: &Grid, centre: Cell, digits: DigitSet) -> Option<Self> {
        let rules = grid.rules();
        let [row, column] = centre.lines();
        let block = centre.block(rules);
        let tip = |line: House| {
            let mut places = digits.iter().map(|digit| grid.places(line, digit));
            let all = places
                .try_fold(CellSet::EMPTY, |all, own| (!own.is_empty()).then_some(all | own))?;
            (all - block.cells(rules)).only()
        };
        let tips = [tip(row)?, tip(column)?];
        (digits.len() == 3 && grid.empty().contains(centre)).then_some(Self {
            centre,
            tips,
            digits,
        })
    }

    pub fn of(grid: &Grid, proof: &Inference) -> Option<Self> {
        let line = |kind| proof.houses().find(|house| house.kind() == kind).map(House::number);
        let centre = Cell::new(line(HouseKind::Row)?, line(HouseKind::Column)?);
        let found = Self::new(grid, centre, proof.mentions(grid.rules()).digits())?;
        let is_stated = found.rules().all(|needed| proof.rules().any(|rule| rule == needed));
        (is_stated && proof.eliminated().all(|lost| found.targets(grid.rules()).contains(lost)))
            .then_some(found)
    }

    pub fn cells(&self) -> CellSet {
        self.tips.into_iter().chain([self.centre]).collect()
    }

    pub fn rules(&self) -> impl Iterator<Item = Rule> {
        let [row, column] = self.centre.lines();
        self.digits.iter().flat_map(move |digit| [row, column].map(|line| Rule::House(line, digit)))
    }

    /// The other digits of the three cells, and the three digits in the box off both lines.
    pub fn targets(&self, rules: &Rules) -> CandidateSet {
        let [row, column] = self.centre.lines().map(|line| line.cells(rules));
        let block = self.centre.block(rules).cells(rules);
        CandidateSet::product(self.cells(), !self.digits)
            | CandidateSet::product(block - row - column, self.digits)
    }
}
