//! Where a cell's pencil marks go. A mark never looks like an answer.

use ratatui::layout::Rect;
use ratatui::style::Style;

use crate::engine::grid::Digit;
use crate::terminal::app::scene::Part;
use crate::terminal::ui::canvas::Canvas;

const RAISED: [char; 9] = ['¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'];
const LOWERED: [char; 9] = ['₁', '₂', '₃', '₄', '₅', '₆', '₇', '₈', '₉'];
const PER_ROW: usize = 5;

/// A candidate as it is drawn.
pub struct Glyph {
    pub digit: Digit,
    pub style: Style,
    /// Whether it is a box mark.
    pub boxed: bool,
    /// Whether it is kept when there is no room for all.
    pub stands_out: bool,
}

pub fn raised(digit: Digit) -> char {
    RAISED[digit.index()]
}

pub fn paint(canvas: &mut Canvas, rect: Rect, glyphs: &[Glyph], slots: bool) {
    match (rect.width, rect.height) {
        _ if glyphs.is_empty() => {}
        (..5, _) => first_few(canvas, rect, glyphs, slots),
        (_, 3..) => {
            let across = rect.width / 3;
            let left = rect.x + rect.width / 2 - across;
            let top = rect.y + rect.height / 2 - 1;
            in_slots(
                canvas,
                glyphs,
                if canvas.ascii && glyphs.len() == 1 { 9 } else { 0 },
                |slot| (left + slot % 3 * across, top + slot / 3),
            );
        }
        _ if slots => {
            let left = rect.x + (rect.width - 5) / 2;
            let on_top = glyphs.iter().filter(|glyph| glyph.digit.get() <= 5).count();
            for x in (left..left + 4).filter(|_| on_top < glyphs.len()) {
                canvas.put(x, rect.y + 1, ' ', Style::new());
            }
            in_slots(canvas, glyphs, if on_top == 1 { 5 } else { 0 }, |slot| {
                (left + slot % 5, rect.y + slot / 5)
            });
        }
        _ => packed(canvas, rect, glyphs),
    }
}

fn small(glyph: &Glyph) -> char {
    if glyph.boxed { LOWERED[glyph.digit.index()] } else { raised(glyph.digit) }
}

/// In a cell of one row, a sixth and later mark hang on the rule below.
fn packed(canvas: &mut Canvas, rect: Rect, glyphs: &[Glyph]) {
    let (top, per_row) = match (rect.height, glyphs.len()) {
        (1, _) => (rect.y, PER_ROW),
        // Raised digits on the second row stand at the cell's middle.
        (_, ..=PER_ROW) => (rect.y + 1, PER_ROW),
        (_, count) => (rect.y, count.div_ceil(2)),
    };
    for (y, row) in (top..).zip(glyphs.chunks(per_row)) {
        for (x, glyph) in (rect.x + (rect.width - row.len() as u16) / 2..).zip(row) {
            canvas.put(x, y, small(glyph), glyph.style);
        }
    }
}

/// The first `dots` slots have a dot if they are empty, so that a lone mark is not taken for an
/// answer.
fn in_slots(canvas: &mut Canvas, glyphs: &[Glyph], dots: u16, place: impl Fn(u16) -> (u16, u16)) {
    for (x, y) in (0..dots).map(&place) {
        canvas.put(x, y, '·', canvas.theme.part(Part::ThinRule));
    }
    for glyph in glyphs {
        let (x, y) = place(glyph.digit.index() as u16);
        let style = if glyph.boxed { glyph.style.underlined() } else { glyph.style };
        canvas.put(x, y, glyph.digit.to_char(), style);
    }
}

/// A cell of three columns shows three marks, or two and `…`.
fn first_few(canvas: &mut Canvas, rect: Rect, glyphs: &[Glyph], plain: bool) {
    let mut shown: Vec<&Glyph> = glyphs.iter().collect();
    let note = canvas.theme.part(Part::Note);
    if shown.len() > 3 {
        shown.sort_by_key(|glyph| !glyph.stands_out);
        shown.truncate(2);
        shown.sort_by_key(|glyph| glyph.digit);
        canvas.put(rect.x + 2, rect.y, '…', note);
    }
    for (x, glyph) in (rect.x..).zip(shown) {
        canvas.put(
            x,
            rect.y,
            if plain { glyph.digit.to_char() } else { small(glyph) },
            glyph.style,
        );
    }
}
