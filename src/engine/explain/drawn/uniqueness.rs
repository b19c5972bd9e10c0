//! Uniqueness: the pattern that could be swapped, its extra digits, and what they force.

use super::frame::{Frame, say, traced};
use super::names::{self, band, digit, digits};
use super::picture::{Mark, Picture};
use super::teller::{End, Teller};
use crate::engine::explain::anatomy::{is_whole_grid, lost_corners};
use crate::engine::grid::{CandidateSet, CellSet, Grid, House, Rule};
use crate::engine::proof::{ExtendedRectangle, Group, Inference, Pattern};

/// One way to fill `cells` from `allowed`, if there is one.
fn filling(grid: &Grid, cells: CellSet, allowed: CandidateSet) -> Option<CandidateSet> {
    let Some(cell) = cells.first() else { return Some(CandidateSet::EMPTY) };
    allowed.digits_in(cell).iter().find_map(|digit| {
        let left = allowed - cell.with(digit).excludes(grid.rules());
        let mut rest = filling(grid, cells.without(cell), left)?;
        rest.insert(cell.with(digit));
        Some(rest)
    })
}

/// The pattern filled one way and then the other, where every mark for that is on the board.
fn twins(teller: &Teller, named: &Frame, pattern: &Pattern) -> Option<[Frame; 2]> {
    if !(*pattern.0 - *teller.grid.live()).is_empty() {
        return None;
    }
    let one = filling(teller.grid, pattern.cells(), *pattern.0)?;
    let filled = |way: CandidateSet| digits(&way, Mark::On, "and");
    Some([
        say!("With only {}, {} could be filled like this.", filled(one), named),
        say!(
            "Or {} could swap in {}, like this.\nEvery row, column and box keeps its digits, so the \
             puzzle would have two solutions.",
            filled(*pattern.0 - one),
            named
        ),
    ])
}

/// The letters of the plain cells and of those with `exits`: "the A and B cells".
fn corners(teller: &mut Teller, cells: CellSet, exits: &CandidateSet) -> Frame {
    let parts = [cells - exits.cells(), exits.cells()].into_iter().filter(|part| !part.is_empty());
    let letters: Vec<Frame> = parts.map(|part| teller.name(part)).collect();
    let placed = Picture::default().highlighting(cells - teller.grid.empty());
    say!("the {} cells", Frame::list(letters, "and")).showing(&placed)
}

fn way_out(teller: &mut Teller, exits: &CandidateSet) -> Frame {
    // One cell's extra digit may be an ordinary mark of another.
    let are_mixed = exits.cells().len() > 1 && exits.digits().len() > 1;
    let template = if are_mixed { "{} is its extra {}" } else { "{} is {}" };
    say!(template, teller.one(exits.cells()), digits(exits, Mark::Extra, "or"))
}

/// `danger` is told in short, and then at length by `walk`.
fn telling(danger: Frame, mut walk: Vec<Frame>, way_out: Frame, rest: Vec<Frame>) -> Vec<Frame> {
    let gist = danger.clone().then(" ", &say!("So {}.", &way_out));
    let briefly = say!("To avoid a second solution, {}.", &way_out).over(&danger.picture);
    let outcome = Frame::joined(&rest, " ");
    let mut overviews =
        [&gist, &briefly].map(|opening| opening.clone().then("\n", &outcome)).into_iter();
    let overview = match overviews.find(Frame::can_be_read_at_a_glance) {
        Some(whole) if !rest.is_empty() => whole,
        _ => gist,
    };
    let onward = std::iter::once(say!("The puzzle has only one solution, so {}.", way_out));
    walk.extend(traced(onward.chain(rest).collect()));
    walk.insert(0, overview);
    walk
}

pub fn uniqueness(teller: &mut Teller, proof: &Inference) -> Option<Vec<Frame>> {
    let grid = teller.grid;
    let pattern = proof.truths().find_map(|truth| truth.pattern())?;
    let exits = pattern.exits() & *grid.live();
    let (danger, walk) = if is_whole_grid(grid, pattern) {
        whole_grid(teller, &exits)
    } else {
        swappable(teller, pattern, &exits)
    };
    let way_out = way_out(teller, &exits);
    let rest = consequence(teller, proof, pattern, &exits);
    Some(telling(danger, walk, way_out, rest))
}

fn whole_grid(teller: &mut Teller, exits: &CandidateSet) -> (Frame, Vec<Frame>) {
    let all = Picture { evidence: teller.grid.empty(), ..Picture::default() };
    let without = say!(
        "Without the extra {} in {}",
        digits(exits, Mark::Extra, "and"),
        teller.the(exits.cells())
    );
    let danger =
        say!("{}, all marks come in twos, and a swap would give a second solution.", &without);
    let walk = [
        say!("{}, every empty cell has two marks.", &without),
        say!("{}, every mark is there twice in its row, its column and its box.", &without),
        say!(
            "Fill such a grid, and then give each cell its other mark instead. That is a second \
             solution."
        ),
    ];
    (danger.showing(&all), walk.map(|frame| frame.showing(&all)).into())
}

fn swappable(teller: &mut Teller, pattern: &Pattern, exits: &CandidateSet) -> (Frame, Vec<Frame>) {
    let grid = teller.grid;
    let named = corners(teller, pattern.cells(), exits);
    let own = |digit| Group { digit, cells: pattern.0[digit] & grid.cells(digit) };
    let pair =
        Frame::list(pattern.0.digits().iter().map(|each| digit(own(each), Mark::Key)), "and");
    let danger = say!("If {} held only {}, a swap would give a second solution.", &named, pair);
    if let Some(twins) = twins(teller, &named, pattern) {
        return (danger, twins.into());
    }
    let (in_short, excuse) = if lost_corners(grid, pattern).is_empty() {
        (
            "None is a given.",
            say!("None of {} is a given, and only a given could stop the swap.", named),
        )
    } else {
        (
            "Lost marks do not stop it.",
            say!("Some of {} have lost a mark, but only a given could stop the swap.", named),
        )
    };
    (danger.clone().then(" ", &in_short.into()), vec![danger, excuse])
}

fn consequence(
    teller: &mut Teller,
    proof: &Inference,
    pattern: &Pattern,
    exits: &CandidateSet,
) -> Vec<Frame> {
    let grid = teller.grid;
    let lost: CandidateSet = proof.eliminated().collect();
    let houses: Vec<House> = proof.houses().collect();
    let Some(Rule::House(_, own)) = proof.rules().next() else {
        return match proof.cells() {
            CellSet::EMPTY => in_reach(teller, exits, &lost),
            support => vec![subset(teller, support, exits, &lost)],
        };
    };
    let places: CellSet = houses.iter().flat_map(|&house| grid.places(house, own)).collect();
    let confined = digit(Group { digit: own, cells: places }, Mark::Key);
    let extra = teller.the(exits.cells());
    if let [house] = houses[..] {
        return vec![say!(
            "The other is {}, since {} has no place for it but {}.",
            confined,
            band(house),
            extra
        )];
    }
    let fitting = say!("In {}, {} fits only in the corners.", names::bands(&houses), confined);
    // The corners that take the confined digit, if what is removed were true.
    let forced = if lost[own].is_empty() {
        pattern.cells() & lost.cells().common_peers(teller.rules)
    } else {
        exits.cells()
    };
    let forced = digit(Group { digit: own, cells: forced & grid.cells(own) }, Mark::On);
    let outcome = if lost[own].is_empty() {
        say!(
            "So {} would make both corners beside it {}, and leave no extra.",
            names::the_cross(&lost),
            forced
        )
    } else {
        say!("If {} were {}, both would be, and leave no extra.", teller.one(exits.cells()), forced)
    };
    vec![fitting, outcome]
}

/// The exits are all one digit, unless they are in the very cell that loses the others.
fn in_reach(teller: &mut Teller, exits: &CandidateSet, lost: &CandidateSet) -> Vec<Frame> {
    match exits.digits().only() {
        Some(own) if exits.cells() != lost.cells() => {
            let source = End::from(Group { digit: own, cells: exits.cells() });
            let mut told = teller.reaching(&[source], lost);
            told.picture.lines.clear();
            let causes: Vec<Group> = exits.iter().map(Group::from).collect();
            vec![told.showing(&Picture::default().ruling_out(&causes, lost))]
        }
        _ => Vec::new(),
    }
}

fn subset(
    teller: &mut Teller,
    support: CellSet,
    exits: &CandidateSet,
    lost: &CandidateSet,
) -> Frame {
    let house = (support | exits.cells() | lost.cells()).common_houses(teller.rules).next();
    let place = house.map_or_else(|| "the cells that they share".into(), band);
    let listed = digits(&(teller.marks_in(support) | *exits), Mark::Key, "and");
    say!("That one and {} then use up {} in {}.", teller.the(support), listed, place)
        .showing(&Picture::default().marking(exits.iter(), Mark::Extra))
}

pub fn extended_rectangle(teller: &mut Teller, proof: &Inference) -> Option<Vec<Frame>> {
    let ExtendedRectangle { cells, lines, digits: three, extras } =
        ExtendedRectangle::of(teller.grid, proof)?;
    let own = CandidateSet::product(cells, three) & *teller.grid.live();
    let named = corners(teller, cells, &extras);
    let listed = digits(&own, Mark::Key, "and");
    let danger = say!(
        "If {} held only {}, a swap between {} would give a second solution.",
        &named,
        &listed,
        names::bands(&lines)
    );
    let walk = vec![
        say!(
            "Suppose {} held only {}. Then {} would each have all three there.",
            &named,
            &listed,
            names::bands(&lines)
        ),
        say!(
            "Let each of {} trade its digit with the one that faces it.\nEvery row, column and box \
             keeps its digits, so the puzzle would have two solutions.",
            named
        ),
    ];
    let way_out = way_out(teller, &extras);
    let rest = in_reach(teller, &extras, &proof.eliminated().collect());
    Some(telling(danger, walk, way_out, rest))
}
