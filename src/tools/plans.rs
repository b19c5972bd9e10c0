//! What the patterns that random puzzles lack ask of a grid's candidates.

use crate::engine::generate::Random;
use crate::engine::grid::{CLASSIC, CandidateSet, Cell, CellSet, Digit, DigitSet, House};
use crate::engine::proof::exotic::{Ring, diagonals};
use crate::engine::technique::Technique;

#[derive(Default)]
pub struct Plan {
    /// Cells that must stay empty.
    pub cells: CellSet,
    /// Candidates that should stay live.
    pub kept: CandidateSet,
    /// Candidates that the givens must rule out.
    pub gone: CandidateSet,
}

const TRIPLE: DigitSet = DigitSet::from_bits(0b111);
const LOW: DigitSet = DigitSet::from_bits(0b1111);

impl Plan {
    pub fn of(technique: Technique, random: &mut Random) -> Option<Self> {
        match technique {
            Technique::Tridagon => Some(tridagon(random, 1)),
            Technique::TridagonChain => Some(tridagon(random, 2)),
            Technique::SkLoop => {
                let ring = Ring::all().next()?;
                let houses = CLASSIC.houses().filter(|house| {
                    ring.corners().iter().any(|&corner| house.cells(&CLASSIC).contains(corner))
                });
                Some(locked(random, ring.cells(&CLASSIC), &houses.collect::<Vec<_>>()))
            }
            Technique::Msls => {
                let [rows, columns] =
                    [House::row, House::column].map(|line| [0, 1, 3, 6].map(line));
                let cells =
                    |lines: [House; 4]| lines.iter().flat_map(|at| at.cells(&CLASSIC)).collect();
                let (across, down): (CellSet, CellSet) = (cells(rows), cells(columns));
                Some(locked(random, across & down, &[rows, columns].concat()))
            }
            Technique::Fireworks => Some(fireworks()),
            Technique::JuniorExocet => Some(exocet()),
            _ => None,
        }
    }

    fn confine(&mut self, cell: Cell, digits: DigitSet) {
        self.cells.insert(cell);
        self.kept |= CandidateSet::product(CellSet::of(cell), digits);
        self.gone |= CandidateSet::product(CellSet::of(cell), !digits);
    }
}

fn tridagon(random: &mut Random, guardians: usize) -> Plan {
    let slopes = [(0, 0), (1, 0), (3, 0), (4, 3)];
    let diagonal =
        |(block, first)| diagonals(House::block(block), &CLASSIC)[first + random.below(3)];
    let mut cells: Vec<Cell> = slopes.map(diagonal).into_iter().flatten().collect();
    random.shuffle(&mut cells);
    let mut plan = Plan::default();
    for (at, cell) in cells.into_iter().enumerate() {
        plan.confine(cell, if at < guardians { TRIPLE.with(Digit::at(3 + at)) } else { TRIPLE });
    }
    plan
}

/// Each of eight houses gives the cells two digits: the first four high ones, and the rest low
/// ones.
fn locked(random: &mut Random, cells: CellSet, houses: &[House]) -> Plan {
    let mut shares = Vec::new();
    for (at, house) in houses.iter().enumerate() {
        let mut digits: Vec<Digit> = if at < 4 { !LOW } else { LOW }.iter().collect();
        random.shuffle(&mut digits);
        shares.push((house.cells(&CLASSIC), DigitSet::of(digits[0]).with(digits[1])));
    }
    let mut plan = Plan::default();
    for cell in cells {
        let own = shares.iter().filter(|(house, _)| house.contains(cell));
        plan.confine(cell, own.flat_map(|&(_, digits)| digits).collect());
    }
    plan
}

fn fireworks() -> Plan {
    let centre = Cell::new(0, 0);
    let cells = CellSet::of(centre).with(Cell::new(0, 8)).with(Cell::new(8, 0));
    let [row, column] = centre.lines().map(|line| line.cells(&CLASSIC));
    let block = centre.block(&CLASSIC).cells(&CLASSIC);
    Plan {
        cells,
        kept: CandidateSet::product(cells | ((row | column) & block), DigitSet::from_bits(0b11111)),
        gone: CandidateSet::product((row | column) - block - cells, TRIPLE),
    }
}

fn exocet() -> Plan {
    let mut plan = Plan::default();
    for base in [Cell::new(0, 0), Cell::new(0, 1)] {
        plan.confine(base, TRIPLE);
    }
    let echoes = CellSet::of(Cell::new(1, 3)).with(Cell::new(2, 6));
    plan.cells |= echoes;
    plan.kept |= CandidateSet::product(echoes, DigitSet::from_bits(0b11111));
    let outside = [4, 5, 7, 8].into_iter().flat_map(|row| [2, 3, 6].map(|at| Cell::new(row, at)));
    let barred = outside.chain([Cell::new(2, 3), Cell::new(1, 6)]).collect();
    plan.gone |= CandidateSet::product(barred, TRIPLE);
    plan
}
