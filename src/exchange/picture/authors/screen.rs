//! Tells givens from entries in an app.
//!
//! An app tells them by ink, by the cell's shade, or by weight or size. A highlight, or the red of
//! a clash, may hide that. Such a digit is doubted, unless the solver or symmetry settles it.

use super::super::appearance::Appearance;
use super::super::cells::Seen;
use super::super::raster::{Colour, distance};
use super::digits::{
    Authors, Digits, FEWEST_ALIKE, MOST_GIVENS, cells_of, is_symmetric, is_varied, pair,
};
use super::inks::{self, is_like};
use crate::engine::exact::Verdict;
use crate::engine::grid::{CLASSIC, CellSet};

/// One cell whose paper is this far from the usual one has the cursor, which may set the ink too.
const CURSOR: f32 = 50.0;
/// On a paper this far from the usual one, an app must change the ink to keep it legible.
const STRONG_HIGHLIGHT: f32 = 130.0;
/// A shade that this share of the empty cells has is no highlight.
const COMMON: f32 = 0.3;
/// Fewer empty cells may all be highlighted.
const FEWEST_EMPTY: usize = 10;
/// The ratio in weight or height that parts two kinds of digit, and one digit from all the rest.
const CLEAR_GAP: f32 = 1.13;
const LONE_GAP: f32 = 1.25;
/// This many digits may be past such a gap through poor print.
const MOST_BY_CHANCE: usize = 3;
const LEAST_MEASURE: f32 = 0.001;
/// Fewer coloured digits may be mistakes in red, among entries that differ in some other way.
const FEWEST_COLOURED: usize = 3;

/// What the look of the digits says.
struct Split {
    entries: CellSet,
    /// Those, on either side, that a highlight may have put on the wrong one.
    hidden: CellSet,
}

fn on_shade(looks: &[Appearance], paper: Colour) -> CellSet {
    cells_of(looks.iter().filter(|other| is_like(other.paper, paper)))
}

/// Where the givens have a shade that no empty cell has, the entries are on the empty cells'.
fn by_shade(digits: &Digits, empty: &[Colour], coloured: CellSet) -> Option<Split> {
    let mut shaded = CellSet::EMPTY;
    let mut split = Split { entries: CellSet::EMPTY, hidden: CellSet::EMPTY };
    for look in &digits.looks {
        let filled = on_shade(&digits.looks, look.paper).len();
        let unfilled = empty.iter().filter(|&&paper| is_like(paper, look.paper)).count();
        // On a full board, the plain shade is the one that most cells have.
        let is_full = empty.len() < FEWEST_EMPTY;
        if is_full && filled > MOST_GIVENS || unfilled as f32 > COMMON * empty.len() as f32 {
            split.entries.insert(look.cell);
        } else if unfilled == 0 && filled >= FEWEST_ALIKE {
            shaded.insert(look.cell);
        } else {
            split.hidden.insert(look.cell);
            if unfilled > 0 || coloured.contains(look.cell) {
                split.entries.insert(look.cell);
            }
        }
    }
    let givens = cells_of(&digits.looks) - split.entries;
    let fitting = || givens - digits.misfits(givens, split.hidden);
    (!shaded.is_empty() && digits.is_puzzle(fitting())).then_some(split)
}

/// Where a clear gap parts the digits, the givens are the greater, unless only the lesser can be.
fn by_measure(
    digits: &Digits,
    coloured: CellSet,
    measure: fn(&Appearance) -> f32,
) -> Option<Split> {
    let mut sorted = digits.looks.clone();
    sorted.retain(|own| !coloured.contains(own.cell));
    sorted.sort_by(|one, other| measure(one).total_cmp(&measure(other)));
    let gap = |at: usize| measure(&sorted[at]) / measure(&sorted[at - 1]).max(LEAST_MEASURE);
    let mut cuts: Vec<usize> = (1..sorted.len()).filter(|&at| gap(at) > CLEAR_GAP).collect();
    cuts.sort_by(|&one, &other| gap(other).total_cmp(&gap(one)));
    let mut odd = CellSet::EMPTY;
    for at in cuts {
        let (lesser, greater) = sorted.split_at(at);
        for (entries, givens) in [(lesser, greater), (greater, lesser)] {
            if !digits.is_puzzle(cells_of(givens)) {
                continue;
            }
            if is_varied(entries) {
                let hidden = if entries.len() <= MOST_BY_CHANCE { cells_of(entries) } else { odd };
                return Some(Split { entries: coloured | cells_of(entries), hidden });
            }
            // A font's 1 may be thinner than its other digits, but then every 1 is.
            let is_unlike_twins = givens.iter().any(|own| own.digit == entries[0].digit);
            if gap(at) > LONE_GAP && is_unlike_twins {
                odd |= cells_of(entries);
            }
        }
    }
    (!odd.is_empty()).then_some(Split { entries: coloured, hidden: odd })
}

/// The digits on a highlight that no entry is seen to keep its ink on: the cursor, or a strong one.
fn highlighted(digits: &Digits, empty: &[Colour], coloured: CellSet) -> CellSet {
    let twins = |look: &Appearance| on_shade(&digits.looks, look.paper);
    let Some(usual) = digits.looks.iter().max_by_key(|look| twins(look).len()) else {
        return CellSet::EMPTY;
    };
    let is_hidden = |look: &&Appearance| {
        let twins = twins(look);
        let least = if twins.len() == 1 { CURSOR } else { STRONG_HIGHLIGHT };
        distance(look.paper, usual.paper) > least
            && twins.len() < FEWEST_ALIKE
            && !twins.meets(coloured)
            && !empty.iter().any(|&paper| is_like(paper, look.paper))
    };
    cells_of(digits.looks.iter().filter(is_hidden))
}

fn by_look(digits: &Digits, cells: &[Seen]) -> Split {
    let empty: Vec<Colour> =
        cells.iter().filter(|seen| seen.digit.is_none()).map(|seen| seen.inking.paper).collect();
    let inks = inks::sort(digits, true);
    let coloured = inks.entries;
    // Some apps colour a given that a wrong digit clashes with.
    let clashes = digits.board.clashes(&CLASSIC).map(|clash| clash.cells());
    let alarmed: CellSet = clashes.filter(|cells| cells.is_subset(coloured)).flatten().collect();
    let is_selected = |look: &&Appearance| {
        inks.lone.contains(look.cell)
            && on_shade(&digits.looks, look.paper).is_subset(inks.lone)
            && !empty.iter().any(|&paper| is_like(paper, look.paper))
    };
    let selected = cells_of(digits.looks.iter().filter(is_selected));
    let mut hidden = inks.unclear | alarmed | selected | highlighted(digits, &empty, coloured);
    if digits.judge(cells_of(&digits.looks) - coloured) == Verdict::Multiple {
        hidden |= inks.lone;
    }
    if (coloured - alarmed).len() >= FEWEST_COLOURED {
        return Split { entries: coloured, hidden };
    }
    if let Some(split) = by_shade(digits, &empty, coloured) {
        // A colour that no clash explains may still be what tells an entry.
        let against = coloured - alarmed - split.entries;
        return Split { entries: split.entries | against, hidden: split.hidden | against };
    }
    let measured = by_measure(digits, coloured, |own| own.weight)
        .or_else(|| by_measure(digits, coloured, |own| own.height))
        .unwrap_or(Split { entries: coloured, hidden: CellSet::EMPTY });
    let unclear = inks.unclear & measured.entries;
    Split { entries: measured.entries, hidden: (hidden - unclear) | measured.hidden }
}

pub fn authors(digits: &Digits, cells: &[Seen]) -> Authors {
    let Split { entries, hidden } = by_look(digits, cells);
    let mut givens = cells_of(&digits.looks) - entries;
    givens -= digits.misfits(givens, hidden);
    if digits.judge(givens) == Verdict::Multiple {
        let more = (givens | hidden) - digits.misfits(givens | hidden, hidden);
        if digits.is_puzzle(more) {
            givens = more;
        }
    }
    let Some(solution) = digits.judge(givens).solution() else {
        return Authors { entries: digits.board.filled() - givens, unsure: hidden };
    };
    // A wrong digit is the player's. Of a right one, a symmetric puzzle tells by its partner.
    let right: CellSet =
        hidden.iter().filter(|&cell| solution[cell] == digits.board[cell]).collect();
    let plain = givens - right;
    let paired: CellSet = right.iter().filter(|&cell| pair(cell).meets(plain)).collect();
    let open: CellSet = right.iter().filter(|&cell| pair(cell).is_subset(right)).collect();
    let symmetric = plain | paired | (open & givens);
    let mut unsure = right;
    if is_symmetric(symmetric) && digits.is_puzzle(symmetric) {
        givens = symmetric;
        unsure = open;
    }
    let is_spare = |&cell: &_| digits.is_puzzle(givens - CellSet::of(cell));
    Authors {
        entries: digits.board.filled() - givens,
        unsure: unsure.iter().filter(is_spare).collect(),
    }
}
