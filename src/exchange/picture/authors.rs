//! Tells the setter's digits from the player's: by hand, colour, the cell's shade or weight.
//!
//! No digit is changed here. The solver only helps to say which look is the givens'.

use super::cells::{Seen, SeenGrid};
use super::handwriting;
use super::raster::{distance, lightness, mean};
use super::style::Style;
use crate::engine::exact::{self, Verdict};
use crate::engine::generate::Symmetry;
use crate::engine::grid::{Board, CLASSIC, Cell, CellSet, Puzzle};

/// No puzzle has fewer, but a highlight may change the look of some.
const FEWEST_ALIKE: usize = 14;

pub struct Authors {
    pub entries: CellSet,
    /// Handwriting, and digits whose look does not say whose they are.
    pub unsure: CellSet,
}

fn cells_of<'a>(styles: impl IntoIterator<Item = &'a Style>) -> CellSet {
    styles.into_iter().map(|style| style.cell).collect()
}

struct Digits {
    board: Board,
    /// Of those that may still be givens.
    styles: Vec<Style>,
}

/// Groups in which each style is within `reach` of another.
fn clusters(styles: &[Style], reach: f32) -> Vec<Vec<Style>> {
    // A thin stroke looks paler than it is, so lightness counts for less.
    let place = |style: &Style| [style.tint[0], style.tint[1], style.tint[2] / 2.5];
    let mut groups: Vec<Vec<Style>> = Vec::new();
    for style in styles {
        let is_near = |group: &Vec<Style>| {
            group.iter().any(|other| distance(place(other), place(style)) < reach)
        };
        let (near, far): (Vec<_>, Vec<_>) = groups.into_iter().partition(is_near);
        groups = far;
        groups.push(near.into_iter().flatten().chain([*style]).collect());
    }
    groups
}

/// Whether a group could be more than one highlighted digit.
fn is_varied(group: &[Style]) -> bool {
    group.iter().any(|style| style.digit != group[0].digit)
}

/// Whether `cells` has this cell and the one that a half turn takes it to.
fn is_paired(cell: Cell, cells: CellSet) -> bool {
    Symmetry::Rotational.orbit(cell).is_subset(cells)
}

fn is_symmetric(cells: CellSet) -> bool {
    cells.iter().all(|cell| is_paired(cell, cells))
}

impl Digits {
    fn only(&self, cells: CellSet) -> Board {
        Board::from_fn(|cell| self.board[cell].filter(|_| cells.contains(cell)))
    }

    fn judge(&self, cells: CellSet) -> Verdict {
        exact::judge(&Puzzle::classic(self.only(cells)))
    }

    fn is_puzzle(&self, cells: CellSet) -> bool {
        self.judge(cells).solution().is_some()
    }

    /// The entries, and the digits that a highlight has recoloured.
    fn by_colour(&self, is_screenshot: bool) -> (CellSet, CellSet) {
        let mut groups = clusters(&self.styles, if is_screenshot { 13.0 } else { 22.0 });
        // Givens are a puzzle by themselves. If the entries are too, givens are the symmetric ones,
        // or not most of the board, or have the plainer and stronger colour.
        let rank = |group: &Vec<Style>| {
            let [vividness, contrast] = mean(group.iter().map(|own| {
                [distance(own.hue(), [0.0; 2]), (own.tint[2] - lightness(own.paper)).abs()]
            }));
            let is_enough = group.len() >= FEWEST_ALIKE;
            let standing = if is_enough { contrast - 2.0 * vividness } else { group.len() as f32 };
            let (cells, is_few) = (cells_of(group), group.len() <= 45);
            let is_puzzle = is_enough && self.is_puzzle(cells);
            (is_enough, is_puzzle, is_puzzle && is_symmetric(cells), is_few, standing as i32)
        };
        groups.sort_by_cached_key(rank);
        let Some(givens) = groups.pop() else { return Default::default() };
        let (hue, all) = (mean(givens.iter().map(Style::hue)), cells_of(&self.styles));
        let usual_lightness = mean(givens.iter().map(|own| own.tint))[2];
        let (mut entries, mut recoloured) = (CellSet::EMPTY, CellSet::EMPTY);
        for group in &groups {
            let is_on_usual_paper =
                |own: &Style| givens.iter().any(|given| distance(given.paper, own.paper) < 70.0);
            let is_highlight =
                is_screenshot && !group.iter().any(is_on_usual_paper) && !is_varied(group);
            let own_hue = mean(group.iter().map(Style::hue));
            // Glare and blur take the colour out of coloured print.
            let is_faded = !is_screenshot && distance(own_hue, [0.0; 2]) < distance(hue, [0.0; 2]);
            let apart = distance(own_hue, hue);
            let is_paler =
                (mean(group.iter().map(|own| own.tint))[2] - usual_lightness).abs() > 70.0;
            let is_selected = is_screenshot
                && group.len() > 1
                && cells_of(group) == self.board.cells_with(group[0].digit);
            let is_own_look = is_screenshot
                && (is_varied(group) || is_paler && !is_highlight)
                && self.is_puzzle(all - cells_of(group));
            if is_selected || is_highlight && apart < 90.0 {
                recoloured |= cells_of(group);
            } else if apart > 40.0 && !is_faded || is_own_look {
                entries |= cells_of(group);
            }
        }
        (entries, recoloured)
    }

    /// Where the givens have a shade that no empty cell has, the entries are on the empty cells'.
    fn by_shade(&self, cells: &[Seen]) -> Option<CellSet> {
        let empty =
            || cells.iter().filter(|seen| seen.digit.is_none()).map(|seen| seen.inking.paper);
        let is_like = |one, other| distance(one, other) < 9.0;
        let shaded = |own: &Style| {
            self.styles.iter().filter(|other| is_like(other.paper, own.paper)).count()
        };
        // On a full board, the plain shade is the one that most cells have.
        let is_reserved =
            |own: &&Style| shaded(own) <= 45 && !empty().any(|paper| is_like(paper, own.paper));
        self.styles.iter().filter(is_reserved).find(|own| shaded(own) >= FEWEST_ALIKE)?;
        let entries = cells_of(self.styles.iter().filter(|own| !is_reserved(own)));
        self.is_puzzle(cells_of(&self.styles) - entries).then_some(entries)
    }

    /// The lesser digits, where a clear gap parts them from the rest.
    fn by_measure(&self, measure: fn(&Style) -> f32) -> Option<CellSet> {
        let mut sorted = self.styles.clone();
        sorted.sort_by(|one, other| measure(one).total_cmp(&measure(other)));
        let gap = |at: usize| measure(&sorted[at]) / measure(&sorted[at - 1]).max(0.001);
        let at = (2..=sorted.len().checked_sub(17)?)
            .max_by(|&one, &other| gap(one).total_cmp(&gap(other)))?;
        let (lesser, greater) = sorted.split_at(at);
        (gap(at) > 1.13 && is_varied(lesser) && self.is_puzzle(cells_of(greater)))
            .then(|| cells_of(lesser))
    }

    /// Of digits that may be either, those that cannot be givens.
    fn misfits(&self, mut givens: CellSet, either: CellSet) -> CellSet {
        let before = givens;
        while !self.judge(givens).is_solvable() {
            let board = self.only(givens);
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
        self.styles.retain(|style| !entries.contains(style.cell));
    }

    /// The one of `others` that the givens lack, if they have several solutions.
    fn needed(&self, givens: CellSet, others: CellSet) -> CellSet {
        let is_short = self.judge(givens) == Verdict::Multiple;
        others
            .iter()
            .find(|&cell| is_short && self.is_puzzle(givens.with(cell)))
            .into_iter()
            .collect()
    }

    fn on_a_screen(mut self, cells: &[Seen], by_hand: CellSet) -> Authors {
        let (coloured, recoloured) = self.by_colour(true);
        self.set_aside(coloured);
        if coloured.len() < 3 {
            let lesser =
                || self.by_measure(|own| own.weight).or_else(|| self.by_measure(|own| own.height));
            self.set_aside(self.by_shade(cells).or_else(lesser).unwrap_or_default());
        }
        let givens = cells_of(&self.styles);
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
        let (givens, odd) = (cells_of(&self.styles) - coloured, by_hand | coloured);
        if is_written_on {
            let print_like = odd.iter().filter(|cell| cells[cell.index()].guess.by_hand < 0.1);
            return Authors {
                entries: odd - self.needed(givens, print_like.collect()),
                unsure: odd,
            };
        }
        match odd.len() {
            ..=4 if !self.is_puzzle(givens) => Authors { entries: CellSet::EMPTY, unsure: by_hand },
            ..=2 => Authors { entries: odd, unsure: odd },
            _ => Authors { entries: odd, unsure: by_hand },
        }
    }
}

pub fn authors(SeenGrid { cells, usual }: &SeenGrid) -> Authors {
    let style = |(cell, seen)| Style::of(cell, seen, usual.is_screenshot);
    let styles: Vec<Style> = Cell::all().zip(cells).filter_map(style).collect();
    let (is_written_on, by_hand) =
        (handwriting::is_any(&styles), handwriting::find(&styles, cells));
    let mut digits = Digits { board: Board::from_fn(|cell| cells[cell.index()].digit), styles };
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
