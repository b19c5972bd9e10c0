//! The tridagon: twelve cells that three digits cannot fill.

use crate::engine::grid::{CandidateSet, CellSet, DigitSet, Grid, House, HouseKind, Rules};
use crate::engine::proof::shape::branches::is_stepwise_branch;
use crate::engine::proof::{Branch, Fact, Inference};

/// The column of each row's cell in a box. The first three fall to the right, wrapping round.
const DIAGONALS: [[usize; 3]; 6] =
    [[0, 1, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0], [1, 0, 2], [0, 2, 1]];

/// The six ways to pick three cells of a box with no two in a line.
pub fn diagonals(block: House, rules: &Rules) -> [CellSet; 6] {
    DIAGONALS.map(|columns| (0..3).map(|row| block.cell(3 * row + columns[row], rules)).collect())
}

/// Whether a diagonal rises to the right, wrapping round its box.
pub fn rises(diagonal: CellSet) -> bool {
    let mut columns = diagonal.iter().map(|cell| cell.column() % 3);
    columns.next().map(|top| (top + 2) % 3) == columns.next()
}

pub struct Tridagon {
    pub cells: CellSet,
    pub digits: DigitSet,
    /// The other candidates of the cells, of which one holds.
    pub guardians: CandidateSet,
    /// The four boxes, each with whether its diagonal rises.
    pub boxes: Vec<(House, bool)>,
}

impl Tridagon {
    pub fn of(grid: &Grid, proof: &Inference) -> Option<Self> {
        let rules = grid.rules();
        let cells = proof.cells();
        let slope = |block: House| {
            let own = cells & block.cells(rules);
            diagonals(block, rules).contains(&own).then(|| (block, rises(own)))
        };
        let blocks =
            House::of_kind(HouseKind::Block).filter(|block| block.cells(rules).meets(cells));
        let boxes: Vec<(House, bool)> = blocks.map(slope).collect::<Option<_>>()?;
        let [a, b, c, d] = <[_; 4]>::try_from(&boxes[..]).ok()?.map(|(block, _)| block.number());
        let is_rectangle = a / 3 == b / 3 && c / 3 == d / 3 && a % 3 == c % 3 && b % 3 == d % 3;
        let is_odd = boxes.iter().filter(|(_, rises)| *rises).count() % 2 == 1;

        let members = CandidateSet::product(cells, DigitSet::ALL) & *grid.live();
        let assumed = |branch: &Branch| match branch.assume {
            Fact::Is(guardian) if is_stepwise_branch(grid, branch) => Some(guardian),
            _ => None,
        };
        let guardians = if proof.branches.is_empty() {
            let targets: CandidateSet = proof.eliminated().collect();
            let cell = targets.cells().only()?;
            let others = !grid.digits_of(cells.without(cell));
            let guardians = CandidateSet::product(CellSet::of(cell), others) & members;
            (targets & guardians).is_empty().then_some(guardians)?
        } else {
            let guardians: CandidateSet =
                proof.branches.iter().map(assumed).collect::<Option<_>>()?;
            (guardians.len() == proof.branches.len() && proof.gives.len() == 1)
                .then_some(guardians)?
        };
        let digits = (members - guardians).digits();
        let is_guarded =
            !guardians.is_empty() && guardians == members - CandidateSet::product(cells, digits);
        (is_rectangle && is_odd && is_guarded && digits.len() == 3).then_some(Self {
            cells,
            digits,
            guardians,
            boxes,
        })
    }
}
