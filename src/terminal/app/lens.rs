//! The lens: which candidates stand out on the board.

use crate::engine::explain::drawn::{Line, Mark, Picture, Stroke};
use crate::engine::explain::words::{digit_list, list};
use crate::engine::grid::{CandidateSet, CellSet, Digit, DigitSet, Grid};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Lens {
    /// The first, and perhaps a second.
    pub digits: [Option<Digit>; 2],
    /// Whether it picks out the cells with two candidates.
    pub pairs: bool,
    /// Whether it draws its digits' strong links.
    pub links: bool,
    /// Whether everything else is hidden.
    pub alone: bool,
}

impl Lens {
    pub fn digit_set(self) -> DigitSet {
        self.digits.into_iter().flatten().collect()
    }

    /// The digit, if the lens has just one.
    pub fn digit(self) -> Option<Digit> {
        self.digit_set().only()
    }

    /// The live candidates that it shows, whether the player has noted them or not.
    pub fn candidates(self, grid: &Grid) -> CandidateSet {
        let pairs = if self.pairs { grid.cells_by_count()[1] } else { CellSet::EMPTY };
        let own = |digit| if self.digit_set().contains(digit) { CellSet::ALL } else { pairs };
        CandidateSet::from_fn(|digit| grid.cells(digit) & own(digit))
    }

    /// The cells that it shades: those that have all that it asks for.
    pub fn cells(self, grid: &Grid) -> CellSet {
        let start = if self.pairs { grid.cells_by_count()[1] } else { grid.empty() };
        self.digit_set().iter().fold(start, |cells, digit| cells & grid.cells(digit))
    }

    pub fn strong_links(self, grid: &Grid) -> Option<Picture> {
        let pairs = self.digit_set().iter().flat_map(|digit| {
            grid.rules().houses().filter_map(move |house| {
                Some(grid.places(house, digit).pair()?.map(|cell| cell.with(digit)))
            })
        });
        let draw = |picture: Picture, ends @ [one, other]: [_; 2]| {
            picture.marking(ends, Mark::Key).joining([Line::plain(one, other, Stroke::Strong)])
        };
        self.links.then(|| pairs.fold(Picture::default(), draw))
    }

    pub fn description(self) -> String {
        let digits = self.digit_set();
        let parts = [
            (!digits.is_empty()).then(|| format!("where {} can go", digit_list(digits, "and"))),
            self.pairs.then(|| "the cells where just two digits fit".into()),
            (self.links && !digits.is_empty()).then(|| "the strong links".into()),
        ];
        format!(
            "Showing {}{}.",
            if self.alone { "only " } else { "" },
            list(parts.into_iter().flatten(), "and")
        )
    }
}
