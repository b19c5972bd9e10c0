//! The live candidates, kept as a 9-bit mask for each of the 324 rules.
//!
//! Cells, houses and digits then look alike: a single is a mask of one bit, whichever kind of rule
//! it is.

use std::ops::{Index, RangeInclusive};

use crate::engine::grid::{
    Board, CLASSIC, Candidate, Cell, CellSet, Digit, DigitSet, Grid, House, Puzzle,
};

/// A rule that exactly one of nine candidates holds: the 81 cells, then each house with each digit.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Rule(u16);

/// Which of a candidate's four rules is meant, in the order in which the Explainer visits them.
pub const CELL: usize = 0;
pub const BLOCK: usize = 1;
pub const ROW: usize = 2;
pub const COLUMN: usize = 3;

static MEMBERS: [[Candidate; 9]; Rule::COUNT] = {
    let mut members = [[Candidate::at(0); 9]; Rule::COUNT];
    let mut index = 0;
    while index < 729 {
        let mut kind = 0;
        while kind < 4 {
            let (rule, bit) = MEMBERSHIPS[index][kind];
            members[rule.index()][bit.trailing_zeros() as usize] = Candidate::at(index);
            kind += 1;
        }
        index += 1;
    }
    members
};

static MEMBERSHIPS: [[(Rule, u16); 4]; 729] = {
    let mut memberships = [[(Rule(0), 0); 4]; 729];
    let mut index = 0;
    while index < 729 {
        let Candidate { cell, digit } = Candidate::at(index);
        let [row, column] = cell.lines();
        let block = cell.block(&CLASSIC);
        memberships[index] = [
            (Rule::cell(cell), 1 << digit.index()),
            (Rule::house(block, digit), 1 << (cell.row() % 3 * 3 + cell.column() % 3)),
            (Rule::house(row, digit), 1 << cell.column()),
            (Rule::house(column, digit), 1 << cell.row()),
        ];
        index += 1;
    }
    memberships
};

static SIZES: [u8; 512] = {
    let mut sizes = [0; 512];
    let mut mask = 0usize;
    while mask < 512 {
        sizes[mask] = mask.count_ones() as u8;
        mask += 1;
    }
    sizes
};

/// The number of bits in a 9-bit mask. A table is quicker than `count_ones` where the target has no
/// such instruction.
pub fn size(mask: u16) -> usize {
    usize::from(SIZES[usize::from(mask) & 511])
}

/// The positions of a mask's bits, lowest first.
pub fn bits(mask: u16) -> impl Iterator<Item = usize> + Clone {
    DigitSet::from_bits(mask).iter().map(Digit::index)
}

impl Rule {
    pub const COUNT: usize = 324;

    const fn at(index: usize) -> Self {
        Self(index as u16)
    }

    pub fn all() -> impl Iterator<Item = Self> {
        (0..Self::COUNT).map(Self::at)
    }

    /// The rules that are `wanted`. It does not branch on the answers, which cannot be predicted.
    pub fn those(wanted: impl Fn(Self) -> bool) -> impl Iterator<Item = Self> {
        let mut rules = [Self::default(); Self::COUNT];
        let mut count = 0;
        for rule in Self::all() {
            rules[count] = rule;
            count += usize::from(wanted(rule));
        }
        (0..count).map(move |index| rules[index])
    }

    pub const fn cell(cell: Cell) -> Self {
        Self::at(cell.index())
    }

    pub const fn house(house: House, digit: Digit) -> Self {
        Self::at(81 + house.index() * 9 + digit.index())
    }

    /// A candidate's four rules, each with the candidate's bit in it.
    pub fn of(candidate: Candidate) -> &'static [(Rule, u16); 4] {
        &MEMBERSHIPS[candidate.index()]
    }

    pub const fn index(self) -> usize {
        self.0 as usize
    }

    pub fn kind(self) -> usize {
        [CELL, ROW, COLUMN, BLOCK][self.index() / 81]
    }

    pub fn members(self, mask: u16) -> impl Iterator<Item = Candidate> + Clone {
        bits(mask).map(move |place| MEMBERS[self.index()][place])
    }
}

/// A filled cell has no candidates, and a rule that is met has no members.
#[derive(Clone, PartialEq, Eq)]
pub struct Marks([u16; Rule::COUNT]);

impl Marks {
    pub fn new(givens: &Board) -> Self {
        let mut masks = [0; Rule::COUNT];
        let grid = Grid::new(&Puzzle::classic(*givens));
        for cell in grid.empty() {
            for digit in grid.digits(cell) {
                for &(rule, bit) in Rule::of(cell.with(digit)).iter() {
                    masks[rule.index()] |= bit;
                }
            }
        }
        Self(masks)
    }

    pub fn is_solved(&self) -> bool {
        self.0[..81] == [0; 81]
    }

    /// The digits of every cell, which settle all the other masks.
    pub fn by_cell(&self) -> &[u16; 81] {
        self.0.first_chunk().expect("the cells come first")
    }

    pub fn digits(&self, cell: Cell) -> u16 {
        self[Rule::cell(cell)]
    }

    pub fn members(&self, rule: Rule) -> impl Iterator<Item = Candidate> + Clone + use<> {
        rule.members(self[rule])
    }

    /// The member of a rule that has exactly one.
    pub fn single(&self, rule: Rule) -> Option<Candidate> {
        if size(self[rule]) == 1 { self.members(rule).next() } else { None }
    }

    /// The members of each rule that has exactly two.
    pub fn pairs(&self) -> impl Iterator<Item = [Candidate; 2]> {
        Rule::those(|rule| size(self[rule]) == 2).map(|rule| {
            let places = [self[rule].trailing_zeros(), self[rule].ilog2()];
            places.map(|place| MEMBERS[rule.index()][place as usize])
        })
    }

    /// The cells where `digit` is a candidate.
    pub fn cells(&self, digit: Digit) -> CellSet {
        let rows =
            (0..9).map(|row| u128::from(self[Rule::house(House::row(row), digit)]) << (9 * row));
        CellSet::from_bits(rows.sum())
    }

    /// The cells whose number of candidates is in the range.
    pub fn cells_of_size(&self, sizes: RangeInclusive<usize>) -> CellSet {
        let word = |masks: &[u16]| {
            masks
                .iter()
                .rev()
                .fold(0, |cells, &mask| cells << 1 | u64::from(sizes.contains(&size(mask))))
        };
        CellSet::from_bits(
            u128::from(word(&self.0[..64])) | u128::from(word(&self.0[64..81])) << 64,
        )
    }

    /// Places the singles of the 81 rules of one kind, in one pass, and says whether there was any.
    pub fn fill_singles(&mut self, kind: usize) -> bool {
        let start = [0, 3, 1, 2][kind] * 81;
        // This test has no branches, so it runs on vectors, and most calls end with it.
        let any = self.0[start..start + 81]
            .iter()
            .fold(false, |any, &mask| any | ((mask != 0) & (mask & mask.wrapping_sub(1) == 0)));
        if any {
            for rule in start..start + 81 {
                _ = self.fill_single(Rule::at(rule));
            }
        }
        any
    }

    /// Fills each house that has one empty cell, and says whether there was any.
    pub fn fill_last_cells(&mut self) -> bool {
        CLASSIC.houses().fold(false, |filled, house| {
            filled
                | (self.open(house) == 1
                    && Digit::all().any(|digit| self.fill_single(Rule::house(house, digit))))
        })
    }

    #[inline(always)]
    fn fill_single(&mut self, rule: Rule) -> bool {
        self.single(rule).map(|single| self.place(single)).is_some()
    }

    /// The number of empty cells in a house.
    pub fn open(&self, house: House) -> usize {
        Digit::all().filter(|&digit| self[Rule::house(house, digit)] != 0).count()
    }

    pub fn eliminate(&mut self, candidate: Candidate) {
        for &(rule, bit) in Rule::of(candidate).iter() {
            self.0[rule.index()] &= !bit;
        }
    }

    pub fn place(&mut self, candidate: Candidate) {
        self.eliminate(candidate);
        for &(rule, _) in Rule::of(candidate) {
            for member in self.members(rule) {
                self.eliminate(member);
            }
        }
    }
}

impl Index<Rule> for Marks {
    type Output = u16;

    fn index(&self, rule: Rule) -> &u16 {
        &self.0[rule.index()]
    }
}
