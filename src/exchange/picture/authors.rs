//! Tells the setter's digits from the player's: by hand, colour, the cell's shade or weight.
//!
//! No digit is changed here. The solver only helps to say which look is the givens'.

use super::appearance::Appearance;
use super::cells::{Seen, SeenGrid};
use super::handwriting;
use super::raster::{distance, lightness, mean};
use crate::engine::exact::{self, Verdict};
use crate::engine::generate::Symmetry;
use crate::engine::grid::{Board, CLASSIC, Cell, CellSet, Puzzle};

/// No puzzle has fewer, but a highlight may change the look of some.
const FEWEST_ALIKE: usize = 14;
const FEWEST_GIVENS: usize = 17;
/// More digits of one look are likelier to be the player's.
const MOST_GIVENS: usize = 45;
/// A thin stroke looks paler than it is, so lightness counts for less than hue, by this factor.
const LIGHTNESS_DISCOUNT: f32 = 2.5;
/// Inks this near are one, on a screen and on paper.
const SAME_INK_ON_A_SCREEN: f32 = 13.0;
const SAME_INK_ON_PAPER: f32 = 22.0;
/// Givens have the plainer ink: a step in vividness outweighs this many in contrast.
const VIVIDNESS_WEIGHT: f32 = 2.0;
/// Papers this near are one shade, and beyond the second, one is a strong highlight.
const SAME_SHADE: f32 = 9.0;
const HIGHLIGHT: f32 = 70.0;
/// An ink is another's at this distance in hue, at this one on a highlight, or in lightness.
const OTHER_HUE: f32 = 40.0;
const OTHER_HUE_ON_A_HIGHLIGHT: f32 = 90.0;
const OTHER_LIGHTNESS: f32 = 70.0;
/// The ratio in weight or height that parts two kinds of digit.
const CLEAR_GAP: f32 = 1.13;
const LEAST_MEASURE: f32 = 0.001;
/// Fewer coloured digits may be mistakes in red, among entries that differ in some other way.
const FEWEST_COLOURED: usize = 3;
/// Below this chance of handwriting, an odd digit may be a given after all.
const PRINT_LIKE: f32 = 0.1;
/// On a clean page, up to this many odd digits may be stains, and up to the second likely are.
const MOST_STAINS: usize = 4;
const LIKELY_STAINS: usize = 2;

pub struct Authors {
    pub entries: CellSet,
    /// Handwriting, and digits whose look does not say whose they are.
    pub unsure: CellSet,
}

fn cells_of<'a>(looks: impl IntoIterator<Item = &'a Appearance>) -> CellSet {
    looks.into_iter().map(|look| look.cell).collect()
}

struct Digits {
    board: Board,
    /// Of those that may still be givens.
    looks: Vec<Appearance>,
}

/// Groups in which each look is within `reach` of another.
fn clusters(looks: &[Appearance], reach: f32) -> Vec<Vec<Appearance>> {
    let place = |look: &Appearance| [look.tint[0], look.tint[1], look.tint[2] / LIGHTNESS_DISCOUNT];
    let mut groups: Vec<Vec<Appearance>> = Vec::new();
    for look in looks {
        let is_near = |group: &Vec<Appearance>| {
            group.iter().any(|other| distance(place(other), place(look)) < reach)
        };
        let (near, far): (Vec<_>, Vec<_>) = groups.into_iter().partition(is_near);
        groups = far;
        groups.push(near.into_iter().flatten().chain([*look]).collect());
    }
    groups
}

/// Whether a group could be more than one highlighted digit.
fn is_varied(group: &[Appearance]) -> bool {
    group.iter().any(|look| look.digit != group[0].digit)
}

/// Whether `cells` has this cell and the one that a half turn takes it to.
fn is_paired(cell: Cell, cells: CellSet) -> bool {
    Symmetry::Rotational.orbit(cell).is_subset(cells)
}

fn is_symmetric(cells: CellSet) -> bool {
    cells.iter().all(|cell| is_paired(cell, cells))
}

impl Digits {
    fn judge(&self, cells: CellSet) -> Verdict {
        exact::judge(&Puzzle::classic(self.board.within(cells)))
    }

    fn is_puzzle(&self, cells: CellSet) -> bool {
        self.judge(cells).solution().is_some()
    }

    /// The entries, and the digits that a highlight has recoloured.
    fn by_colour(&self, is_screenshot: bool) -> (CellSet, CellSet) {
        let mut groups = clusters(
            &self.looks,
            if is_screenshot { SAME_INK_ON_A_SCREEN } else { SAME_INK_ON_PAPER },
        );
        // Givens are a puzzle by themselves. If the entries are too, givens are the symmetric ones,
        // or not most of the board, or have the plainer and stronger colour.
        let rank = |group: &Vec<Appearance>| {
            let [vividness, contrast] = mean(group.iter().map(|own| {
                [distance(own.hue(), [0.0; 2]), (own.tint[2] - lightness(own.paper)).abs()]
            }));
            let is_enough = group.len() >= FEWEST_ALIKE;
            let standing = if is_enough {
                contrast - VIVIDNESS_WEIGHT * vividness
            } else {
                group.len() as f32
            };
            let cells = cells_of(group);
            let is_few = group.len() <= MOST_GIVENS;
            let is_puzzle = is_enough && self.is_puzzle(cells);
            (is_enough, is_puzzle, is_puzzle && is_symmetric(cells), is_few, standing as i32)
        };
        groups.sort_by_cached_key(rank);
        let Some(givens) = groups.pop() else { return Default::default() };
        let hue = mean(givens.iter().map(Appearance::hue));
        let all = cells_of(&self.looks);
        let usual_lightness = mean(givens.iter().map(|own| own.tint))[2];
        let mut entries = CellSet::EMPTY;
        let mut recoloured = CellSet::EMPTY;
        for group in &groups {
            let is_on_usual_paper = |own: &Appearance| {
                givens.iter().any(|given| distance(given.paper, own.paper) < HIGHLIGHT)
            };
            let is_highlight =
                is_screenshot && !group.iter().any(is_on_usual_paper) && !is_varied(group);
            let own_hue = mean(group.iter().map(Appearance::hue));
            // Glare and blur take the colour out of coloured print.
            let is_faded = !is_screenshot && distance(own_hue, [0.0; 2]) < distance(hue, [0.0; 2]);
            let apart = distance(own_hue, hue);
            let is_paler = (mean(group.iter().map(|own| own.tint))[2] - usual_lightness).abs()
                > OTHER_LIGHTNESS;
            let is_selected = is_screenshot
                && group.len() > 1
                && cells_of(group) == self.board.cells_with(group[0].digit);
            let is_own_look = is_screenshot
                && (is_varied(group) || is_paler && !is_highlight)
                && self.is_puzzle(all - cells_of(group));
            if is_selected || is_highlight && apart < OTHER_HUE_ON_A_HIGHLIGHT {
                recoloured |= cells_of(group);
            } else if apart > OTHER_HUE && !is_faded || is_own_look {
                entries |= cells_of(group);
            }
        }
        (entries, recoloured)
    }

    /// Where the givens have a shade that no empty cell has, the entries are on the empty cells'.
    fn by_shade(&self, cells: &[Seen]) -> Option<CellSet> {
        let empty =
            || cells.iter().filter(|seen| seen.digit.is_none()).map(|seen| seen.inking.paper);
        let is_like = |one, other| distance(one, other) < SAME_SHADE;
        let shaded = |own: &Appearance| {
            self.looks.iter().filter(|other| is_like(other.paper, own.paper)).count()
        };
        // On a full board, the plain shade is the one that most cells have.
        let is_reserved = |own: &&Appearance| {
            shaded(own) <= MOST_GIVENS && !empty().any(|paper| is_like(paper, own.paper))
        };
        self.looks.iter().filter(is_reserved).find(|own| shaded(own) >= FEWEST_ALIKE)?;
        let entries = cells_of(self.looks.iter().filter(|own| !is_reserved(own)));
        self.is_puzzle(cells_of(&self.looks) - entries).then_some(entries)
    }

    /// The lesser digits, where a clear gap parts them from the rest.
    fn by_measure(&self, measure: fn(&Appearance) -> f32) -> Option<CellSet> {
        let mut sorted = self.looks.clone();
        sorted.sort_by(|one, other| measure(one).total_cmp(&measure(other)));
        let gap = |at: usize| measure(&sorted[at]) / measure(&sorted[at - 1]).max(LEAST_MEASURE);
        let at = (2..=sorted.len().checked_sub(FEWEST_GIVENS)?)
            .max_by(|&one, &other| gap(one).total_cmp(&gap(other)))?;
        let (lesser, greater) = sorted.split_at(at);
        (gap(at) > CLEAR_GAP && is_varied(lesser) && self.is_puzzle(cells_of(greater)))
            .then(|| cells_of(lesser))
    }

    /// Of digits that may be either, those that cannot be givens.
    fn misfits(&self, mut givens: CellSet, either: CellSet) -> CellSet {
        let before = givens;
        while !self.judge(givens).is_solvable() {
            let board = self.board.within(givens);
            let clashes = |cell: &Cell| {
                board.clashes(&CLASSIC).filter(|clash| clash.cells().contains(*cell)).count()
            };
            let suspects = (board.conflicts(&CLASSIC)
                | exact::mending_givens(&Puzzle::classic(board)))
                & either;
            let Some(worst) = suspects.iter().max_by_key(clashes) else { break };
            givens.remove(worst);
        }
        before - givens
    }

    fn set_aside(&mut self, entries: CellSet) {
        self.looks.retain(|look| !entries.contains(look.cell));
    }

    /// The one of `others` that the givens lack, if they have several solutions.
    fn needed(&self, givens: CellSet, others: CellSet) -> CellSet {
        if self.judge(givens) != Verdict::Multiple {
            return CellSet::EMPTY;
        }
        others
            .iter()
            .find(|&cell| self.is_puzzle(givens.with(cell)))
            .map_or(CellSet::EMPTY, CellSet::of)
    }

    fn on_a_screen(mut self, cells: &[Seen], by_hand: CellSet) -> Authors {
        let (coloured, recoloured) = self.by_colour(true);
        self.set_aside(coloured);
        if coloured.len() < FEWEST_COLOURED {
            let lesser =
                || self.by_measure(|own| own.weight).or_else(|| self.by_measure(|own| own.height));
            self.set_aside(self.by_shade(cells).or_else(lesser).unwrap_or_default());
        }
        let givens = cells_of(&self.looks);
        let mut givens = givens - self.misfits(givens, recoloured);
        let unmatched = recoloured.iter().filter(|&cell| !is_paired(cell, givens)).collect();
        let rest = givens - unmatched;
        if is_symmetric(rest) && self.is_puzzle(rest) {
            givens = rest;
        }
        // Some apps colour a given that a wrong digit clashes with.
        let needed = self.needed(givens, coloured & self.board.conflicts(&CLASSIC));
        let solution = self.judge(givens).solution().unwrap_or_default();
        let pairs = self.board.clashes(&CLASSIC).filter(|own| own.cells().is_subset(coloured));
        let innocent =
            pairs.flat_map(|own| own.cells()).filter(|&cell| solution[cell] == self.board[cell]);
        let unsure = by_hand | needed | innocent.collect::<CellSet>();
        Authors { entries: self.board.filled() - givens - needed, unsure }
    }

    /// A different ink is a pen's, or a trick of the light.
    fn on_paper(self, cells: &[Seen], by_hand: CellSet, is_written_on: bool) -> Authors {
        let coloured = self.by_colour(false).0;
        let givens = cells_of(&self.looks) - coloured;
        let odd = by_hand | coloured;
        if is_written_on {
            let print_like =
                odd.iter().filter(|cell| cells[cell.index()].guess.by_hand < PRINT_LIKE);
            return Authors {
                entries: odd - self.needed(givens, print_like.collect()),
                unsure: odd,
            };
        }
        match odd.len() {
            ..=MOST_STAINS if !self.is_puzzle(givens) => {
                Authors { entries: CellSet::EMPTY, unsure: by_hand }
            }
            ..=LIKELY_STAINS => Authors { entries: odd, unsure: odd },
            _ => Authors { entries: odd, unsure: by_hand },
        }
    }
}

pub fn authors(SeenGrid { cells, usual }: &SeenGrid) -> Authors {
    let look = |(cell, seen)| Appearance::of(cell, seen, usual.is_screenshot);
    let looks: Vec<Appearance> = Cell::all().zip(cells).filter_map(look).collect();
    let is_written_on = handwriting::is_any(&looks);
    let by_hand = handwriting::find(&looks, cells);
    let mut digits = Digits { board: Board::from_fn(|cell| cells[cell.index()].digit), looks };
    if !usual.is_screenshot {
        digits.set_aside(by_hand);
        return digits.on_paper(cells, by_hand, is_written_on);
    }
    // A scan is as even as a screen, and an app may have a font like handwriting.
    let is_scan = is_written_on && !handwriting::is_a_font(by_hand, cells);
    let by_hand = if is_scan { by_hand } else { CellSet::EMPTY };
    digits.set_aside(by_hand);
    digits.on_a_screen(cells, by_hand)
}
