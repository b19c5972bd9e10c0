//! Draws the lines of a picture, behind everything that is written: solid for "if not this, then
//! that", and dashed for "if this, then not that".

use ratatui::layout::Position;
use ratatui::style::Style;

use super::overlay::Overlay;
use super::roles;
use super::router::{Lattice, Point};
use super::ruling::Weight;
use crate::engine::explain::drawn::{Line, Picture, Stroke};
use crate::engine::grid::{Cell, CellSet};
use crate::terminal::app::scene::Part;
use crate::terminal::ui::layout::BoardArea;

/// What a line pays to pass behind something, by how much of it would be hidden.
const BEHIND_A_DIGIT: u32 = 1;
const BEHIND_A_SIGN: u32 = 4;
const BEHIND_MARKS: u32 = 12;
/// It would seem to end there, or could not be seen at all.
const MISLEADING: u32 = 60;

/// Where a point of the lattice is on the screen. A row with no line under it has no place there.
fn place(area: BoardArea, Point(across, down): Point) -> Option<Position> {
    let (column, row) = (across / 2, down / 2);
    let middle = area.centre(Cell::new(row.min(8).into(), column.min(8).into()));
    let x = if across % 2 == 1 { middle.x } else { area.rule_x(column.into()) };
    let y = if down % 2 == 1 { middle.y } else { area.rule_y(row.into())? };
    Some(Position::new(x, y))
}

fn toll(overlay: &Overlay, lit: CellSet, point: Point) -> u32 {
    let Some(spot) = place(overlay.area, point) else { return 0 };
    let beside = |across: Option<u8>| {
        across
            .and_then(|across| Point(across, point.1).cell())
            .is_some_and(|cell| overlay.shows_marks(cell))
    };
    let is_on_a_row_line = point.0 % 2 == 1 && point.1.is_multiple_of(2);
    let reach = if is_on_a_row_line { overlay.area.size.cell.0 / 2 } else { 0 };
    let is_free =
        (spot.x - reach..=spot.x + reach).all(|x| overlay.is_free(Position { x, ..spot }));
    match point.cell() {
        Some(cell) if lit.contains(cell) => MISLEADING,
        Some(cell) if overlay.shows_marks(cell) => BEHIND_MARKS,
        _ if is_free => 0,
        Some(_) => BEHIND_A_DIGIT * u32::from(overlay.area.size.cell.1),
        None if beside(point.0.checked_sub(1)) && beside(Some(point.0 + 1)) => MISLEADING,
        None if is_on_a_row_line && !overlay.is_free(spot) => BEHIND_MARKS,
        None => BEHIND_A_SIGN,
    }
}

/// Every spot that a way passes, in order.
fn spots(area: BoardArea, way: &[Point]) -> Vec<Position> {
    let mut corners = way.iter().filter_map(|&point| place(area, point));
    let mut passed = Vec::from_iter(corners.next());
    let toward = |from: u16, to: u16| from + u16::from(to > from) - u16::from(to < from);
    for corner in corners {
        while let Some(&last) = passed.last().filter(|&&last| last != corner) {
            passed.push(Position::new(toward(last.x, corner.x), toward(last.y, corner.y)));
        }
    }
    passed
}

/// Whether `other` is above, below, left or right of `own`.
fn side(own: Position, other: Position) -> [bool; 4] {
    [other.y < own.y, other.y > own.y, other.x < own.x, other.x > own.x]
}

/// Between neighbours in a row there is no room for a line.
fn can_run_straight(line: &Line) -> bool {
    let is_straight = |from: Cell, to: Cell| match from.column().abs_diff(to.column()) {
        0 => true,
        apart => apart > 1 && from.row() == to.row(),
    };
    line.from.cells.iter().any(|from| line.to.cells.iter().any(|to| is_straight(from, to)))
}

/// Whether a way strays by more than one step aside and back.
fn is_a_detour(way: &[Point]) -> bool {
    let [Point(left, top), .., Point(right, bottom)] = *way else { return false };
    way.len() > usize::from(left.abs_diff(right) + top.abs_diff(bottom)) + 3
}

struct Routed {
    line: Line,
    style: Style,
    spots: Vec<Position>,
}

pub fn draw(overlay: &mut Overlay, picture: &Picture) {
    let theme = overlay.theme();
    let style_of = |line: &Line| match (line.colour, line.stroke) {
        (Some(colour), _) => {
            roles::quiet(theme.part(Part::of_letter(Some(colour)))).not_underlined()
        }
        (None, Stroke::RulesOut) => theme.part(Part::RuledOut).not_bold(),
        (None, _) => theme.part(Part::Link).not_bold(),
    };
    let mut lit_lines = picture.lines.clone();
    // Lines that can run straight choose first, since the others have to bend anyway.
    lit_lines.sort_by_key(|line| !can_run_straight(line));
    let traced = picture.trace.iter().flat_map(|trace| trace.lines.iter().copied());
    let lines = Picture::default().joining(lit_lines).joining(traced).lines;

    let is_ruled = overlay.area.size.ruled;
    let lit = picture.lit();
    let open = Lattice::new(is_ruled, |_| 0);
    let mut lattice = Lattice::new(is_ruled, |point| toll(overlay, lit, point));
    let mut routed = Vec::new();
    for (index, line) in lines.into_iter().enumerate() {
        let is_traced = index >= picture.lines.len();
        // A ray is straight, whatever it meets.
        let chosen = if line.stroke == Stroke::Ray { &open } else { &lattice };
        let Some(way) = chosen.way(line.from.cells, line.to.cells - line.from.cells) else {
            continue;
        };
        // The words say what these do, and a long way round would only tangle the argument.
        if (is_traced || line.stroke == Stroke::RulesOut) && is_a_detour(&way) {
            continue;
        }
        lattice.occupy(&way);
        let style = if is_traced { theme.part(Part::Faint) } else { style_of(&line) };
        routed.push(Routed { line, style, spots: spots(overlay.area, &way) });
    }
    for own in routed.iter().filter(|own| own.line.arrow) {
        head(overlay, own);
    }
    for Routed { line, style, spots } in routed.iter().rev() {
        let weight = if line.stroke == Stroke::Strong { Weight::Heavy } else { Weight::Dashed };
        for three in spots.windows(3) {
            let back = side(three[1], three[0]);
            let on = side(three[1], three[2]);
            if let Some(joint) = weight.joint(std::array::from_fn(|arm| back[arm] || on[arm])) {
                overlay.stroke(three[1], joint, *style);
            }
        }
    }
}

/// The head stands on the last free spot.
fn head(overlay: &mut Overlay, Routed { line, style, spots }: &Routed) {
    let mut free = spots.windows(2).skip(1).filter(|pair| overlay.is_free(pair[0]));
    let Some(last) = free.next_back() else { return };
    // Between neighbours there is only room for the head, so it has to tell the kind.
    let is_hollow = line.stroke != Stroke::Strong && free.next().is_none();
    let heads = if is_hollow { ['△', '▽', '◁', '▷'] } else { ['▲', '▼', '◀', '▶'] };
    if let Some(heading) = side(last[0], last[1]).iter().position(|&this_way| this_way) {
        overlay.sign([last[0]], heads[heading], *style);
    }
}
