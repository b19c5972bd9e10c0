//! Sorts digits by the colour of their ink.

use super::super::appearance::{Appearance, hue_of};
use super::super::raster::{Colour, distance, lightness, mean};
use super::digits::{Digits, FEWEST_ALIKE, MOST_GIVENS, cells_of, is_symmetric, is_varied};
use crate::engine::grid::CellSet;

/// A thin stroke looks paler than it is, so lightness counts for less than hue, by this factor.
const LIGHTNESS_DISCOUNT: f32 = 2.5;
/// Inks this near are one, on a screen and on paper.
const SAME_INK_ON_A_SCREEN: f32 = 13.0;
const SAME_INK_ON_PAPER: f32 = 22.0;
/// Givens have the plainer ink: a step in vividness outweighs this many in contrast.
const VIVIDNESS_WEIGHT: f32 = 2.0;
/// Papers this near are one shade.
const SAME_SHADE: f32 = 9.0;
/// A paper this far from the givens' is a highlight that may have changed the ink too.
const HIGHLIGHT: f32 = 70.0;
/// An ink is another's at this distance in hue, at this one on a highlight, or in lightness.
const OTHER_HUE: f32 = 40.0;
const OTHER_HUE_ON_A_HIGHLIGHT: f32 = 90.0;
const OTHER_LIGHTNESS: f32 = 70.0;

/// The digits that do not have the givens' ink.
#[derive(Default)]
pub struct Inks {
    pub entries: CellSet,
    /// Those of the entries that have an ink to themselves, as a selected given might.
    pub lone: CellSet,
    /// A highlight or glare may have recoloured these, or their ink is only a little different.
    pub unclear: CellSet,
}

pub fn is_like(one: Colour, other: Colour) -> bool {
    distance(one, other) < SAME_SHADE
}

/// Whether a highlight lies over these digits like tinted glass, and shifts ink and paper alike.
fn is_tinted(group: &[Appearance], givens: &[Appearance]) -> bool {
    let against_paper = |looks: &[Appearance]| {
        mean(looks.iter().map(|own| [0, 1].map(|axis| own.tint[axis] - hue_of(own.paper)[axis])))
    };
    let paper = |looks: &[Appearance]| mean(looks.iter().map(|own| hue_of(own.paper)));
    distance(paper(group), paper(givens)) > SAME_SHADE
        && distance(against_paper(group), against_paper(givens)) < SAME_SHADE
}

/// Groups in which each ink is within `reach` of another.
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

/// Givens are a puzzle by themselves. If the entries are too, givens are the symmetric ones, or not
/// most of the board, or have the plainer and stronger colour.
fn claim(digits: &Digits, group: &[Appearance]) -> impl Ord + use<> {
    let [vividness, contrast] =
        mean(group.iter().map(|own| {
            [distance(own.hue(), [0.0; 2]), (own.tint[2] - lightness(own.paper)).abs()]
        }));
    let is_enough = group.len() >= FEWEST_ALIKE;
    let standing =
        if is_enough { contrast - VIVIDNESS_WEIGHT * vividness } else { group.len() as f32 };
    let cells = cells_of(group);
    let is_puzzle = is_enough && digits.is_puzzle(cells);
    let is_few = group.len() <= MOST_GIVENS;
    (is_enough, is_puzzle, is_puzzle && is_symmetric(cells), is_few, standing as i32)
}

/// Some apps colour every digit like the selected one, which may have yet another colour.
fn is_selected(digits: &Digits, group: &[Appearance]) -> bool {
    let others = digits.board.cells_with(group[0].digit) - cells_of(group);
    !is_varied(group) && others.len() <= 1 && group.len() > others.len() + 1
}

pub fn sort(digits: &Digits, is_screenshot: bool) -> Inks {
    let reach = if is_screenshot { SAME_INK_ON_A_SCREEN } else { SAME_INK_ON_PAPER };
    let mut groups = clusters(&digits.looks, reach);
    groups.sort_by_cached_key(|group| claim(digits, group));
    let mut inks = Inks::default();
    let Some(givens) = groups.pop() else { return inks };
    let hue = mean(givens.iter().map(Appearance::hue));
    let lightness_of = |group: &[Appearance]| mean(group.iter().map(|own| own.tint))[2];
    let is_on_usual_paper =
        |own: &Appearance| givens.iter().any(|given| distance(given.paper, own.paper) < HIGHLIGHT);
    for group in &groups {
        let cells = cells_of(group);
        let own_hue = mean(group.iter().map(Appearance::hue));
        let apart = distance(own_hue, hue);
        let is_paler = (lightness_of(group) - lightness_of(&givens)).abs() > OTHER_LIGHTNESS;
        if is_screenshot && !is_paler && is_tinted(group, &givens) {
            continue;
        }
        let is_entered = if !is_screenshot {
            // Glare and blur take the colour out of coloured print.
            apart > OTHER_HUE && distance(own_hue, [0.0; 2]) >= distance(hue, [0.0; 2])
        } else if is_selected(digits, group) {
            false
        } else if !is_varied(group) && !group.iter().any(is_on_usual_paper) {
            apart >= OTHER_HUE_ON_A_HIGHLIGHT
        } else {
            let is_spare = || digits.is_puzzle(cells_of(&digits.looks) - cells);
            apart > OTHER_HUE || (is_varied(group) || is_paler) && is_spare()
        };
        if !is_entered {
            if is_screenshot || apart > OTHER_HUE {
                inks.unclear |= cells;
            }
            continue;
        }
        inks.entries |= cells;
        if !is_varied(group) {
            inks.lone |= cells;
        }
    }
    inks
}
