//! Where a cell's pencil marks go. A mark never looks like an answer, and what the player has
//! written keeps its place whatever else is shown or hidden.

use ratatui::layout::{Position, Rect};
use ratatui::style::Style;

use crate::engine::grid::{Digit, DigitSet};
use crate::terminal::app::scene::Part;
use crate::terminal::ui::canvas::Canvas;

const RAISED: [char; 9] = ['¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'];
const LOWERED: [char; 9] = ['₁', '₂', '₃', '₄', '₅', '₆', '₇', '₈', '₉'];
const PER_ROW: u16 = 5;

/// A candidate as it is drawn.
pub struct Glyph {
    pub digit: Digit,
    pub style: Style,
    /// Whether it is a box mark.
    pub boxed: bool,
    /// Whether it is written at full size.
    pub grown: bool,
    /// Whether it is kept when there is no room for all.
    pub stands_out: bool,
}

/// The place of each digit's mark.
pub type Places = [Option<Position>; 9];

/// The marks that take up room in a cell, whether they are shown or not.
#[derive(Clone, Copy)]
pub struct Room {
    /// The player's.
    pub own: DigitSet,
    /// Those that a lens or an explanation adds.
    pub added: DigitSet,
}

/// Gives the places of the marks that were drawn, and what was cleared for them outside the cell.
pub fn paint(
    canvas: &mut Canvas,
    rect: Rect,
    glyphs: &[Glyph],
    room: Room,
    slots: bool,
) -> (Places, Rect) {
    let mut cleared = Rect::ZERO;
    let all = match (rect.width, rect.height) {
        _ if glyphs.is_empty() => return ([None; 9], cleared),
        (..PER_ROW, _) => first_few(canvas, rect, glyphs, room),
        (_, 3..) => {
            let across = rect.width / 3;
            let left = rect.x + rect.width / 2 - across;
            let top = rect.y + rect.height / 2 - 1;
            let dots = if canvas.ascii && glyphs.len() == 1 { 9 } else { 0 };
            in_slots(canvas, dots, |slot| Position::new(left + slot % 3 * across, top + slot / 3))
        }
        _ if slots => {
            let left = rect.x + (rect.width - PER_ROW) / 2;
            let on_top = glyphs.iter().filter(|glyph| glyph.digit.get() <= 5).count();
            if on_top < glyphs.len() {
                cleared = Rect::new(left, rect.y + 1, 4, 1);
            }
            for spot in cleared.positions() {
                canvas.put(spot.x, spot.y, ' ', Style::new());
            }
            let dots = if on_top == 1 { PER_ROW } else { 0 };
            in_slots(canvas, dots, |slot| {
                Position::new(left + slot % PER_ROW, rect.y + slot / PER_ROW)
            })
        }
        _ => packed(rect, room),
    };
    let is_full_size = slots || rect.height >= 3;
    let mut drawn = [None; 9];
    for glyph in glyphs {
        let index = glyph.digit.index();
        let Some(place) = all[index] else { continue };
        let (sign, style) = match (is_full_size || glyph.grown, glyph.boxed) {
            (true, true) => (glyph.digit.to_char(), glyph.style.underlined()),
            (true, false) => (glyph.digit.to_char(), glyph.style),
            (false, true) => (LOWERED[index], glyph.style),
            (false, false) => (RAISED[index], glyph.style),
        };
        canvas.put(place.x, place.y, sign, style);
        drawn[index] = Some(place);
    }
    (drawn, cleared)
}

/// The marks side by side. In a cell of one row, a sixth and later mark hang on the line below.
fn packed(rect: Rect, Room { own, added }: Room) -> Places {
    let first = if own.is_empty() { added } else { own };
    let digits: Vec<Digit> = first.iter().collect();
    let (top, per_row) = match (rect.height, digits.len()) {
        (1, _) => (rect.y, PER_ROW.into()),
        // Raised digits on the second row stand at the cell's middle.
        (_, count) if count <= PER_ROW.into() => (rect.y + 1, PER_ROW.into()),
        (_, count) => (rect.y, count.div_ceil(2)),
    };
    let mut places = [None; 9];
    for (y, row) in (top..).zip(digits.chunks(per_row)) {
        for (x, digit) in (rect.x + (rect.width - row.len() as u16) / 2..).zip(row) {
            places[digit.index()] = Some(Position::new(x, y));
        }
    }
    for digit in added - first {
        places[digit.index()] = free_place(rect, top, &places, digit);
    }
    places
}

/// The free place that is in the cell if it can be, keeps the digits nearest to their order, and is
/// closest to the others.
fn free_place(rect: Rect, home_row: u16, places: &Places, digit: Digit) -> Option<Position> {
    let others = || (0..9).filter_map(|index| Some((index, places[index]?)));
    let spots =
        Rect { height: 2, ..rect }.positions().filter(|spot| !places.contains(&Some(*spot)));
    spots.min_by_key(|spot| {
        let is_out_of_order = |&(index, place): &(usize, Position)| {
            (index < digit.index()) != ((place.y, place.x) < (spot.y, spot.x))
        };
        let gap = others().map(|(_, place)| place.x.abs_diff(spot.x)).min();
        (spot.y != home_row, others().filter(is_out_of_order).count(), gap)
    })
}

/// The first `dots` slots get a dot, so that a lone mark is not taken for an answer.
fn in_slots(canvas: &mut Canvas, dots: u16, place: impl Fn(u16) -> Position) -> Places {
    for spot in (0..dots).map(&place) {
        canvas.put(spot.x, spot.y, '·', canvas.theme.part(Part::ThinRule));
    }
    std::array::from_fn(|slot| Some(place(slot as u16)))
}

/// A cell of three columns shows three marks, or the two that matter most and `…`.
fn first_few(canvas: &mut Canvas, rect: Rect, glyphs: &[Glyph], room: Room) -> Places {
    let mut digits: Vec<Digit> = room.own.iter().chain(room.added - room.own).collect();
    if digits.len() > 3 {
        let mut shown: Vec<&Glyph> = glyphs.iter().collect();
        if shown.len() > 3 {
            shown.sort_by_key(|glyph| !glyph.stands_out);
            shown.truncate(2);
            shown.sort_by_key(|glyph| glyph.digit);
            canvas.put(rect.x + 2, rect.y, '…', canvas.theme.part(Part::Note));
        }
        digits = shown.iter().map(|glyph| glyph.digit).collect();
    }
    let mut places = [None; 9];
    for (x, digit) in (rect.x..).zip(digits) {
        places[digit.index()] = Some(Position::new(x, rect.y));
    }
    places
}
