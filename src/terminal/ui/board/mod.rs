//! The board, in layers: shading, rules, frames, the cells, and an explanation's lines.

mod cells;
mod lines;
mod marks;
mod premises;
mod router;
mod ruling;

use ratatui::layout::Rect;

use self::cells::CellPainter;
use self::ruling::Weight;
use super::canvas::Canvas;
use super::layout::BoardArea;
use crate::engine::explain::drawn::Picture;
use crate::engine::grid::{Cell, CellSet, House, Rules};
use crate::play::MarkKind;
use crate::terminal::app::scene::{BoardView, Part, Target};

/// With `slots`, each pencil mark has a fixed place in its cell.
pub fn draw(canvas: &mut Canvas, area: BoardArea, view: &BoardView, slots: bool) {
    let theme = canvas.theme;
    let blank = Picture::default();
    let picture = view.picture.as_ref().unwrap_or(&blank);
    let painter = CellPainter::new(view, area, slots);
    ruling::grid(canvas, area, view.dimmed);
    ruling::numbers(canvas, area, view);
    houses(
        canvas,
        area,
        picture,
        if view.dimmed { Weight::Heavy } else { Weight::Double },
        view.state.rules(),
    );
    ruling::outline(canvas, area, view.selection, Weight::Double, theme.part(Part::CursorSign));
    if let Some(cursor) = view.cursor {
        let (weight, part) = match view.marking {
            _ if view.dimmed => (Weight::Light, Part::CursorSign),
            None => (Weight::Heavy, Part::CursorSign),
            Some(MarkKind::Pencil) => (Weight::Dashed, Part::PencilSign),
            Some(MarkKind::Box) => (Weight::Double, Part::PencilSign),
        };
        ruling::outline(canvas, area, CellSet::of(cursor), weight, theme.part(part));
    }
    let premises = picture.premises();
    for cell in (CellSet::ALL - premises).iter() {
        painter.paint(canvas, cell);
    }
    let filled = view.state.board().filled();
    let shown = premises::lay_out(view, picture, area.size);
    let spilling =
        shown.iter().filter(|cell| cell.spills(area.size)).map(|cell| cell.cell).collect();
    // On a board that is being played on, lines keep to the rules and hide nothing.
    let in_use = if view.dimmed || !area.size.ruled { CellSet::EMPTY } else { CellSet::ALL };
    let routes = router::route(picture, in_use, spilling, area.size.ruled, view.state.rules());
    let beneath_rays = lines::draw(canvas, area, &routes);
    // A ray passes behind a placed digit, which is why that cell needs no cross.
    let again = ((beneath_rays - premises) | picture.highlighted) & filled;
    for cell in again.iter() {
        painter.paint(canvas, cell);
    }
    for cell in shown.iter() {
        cell.paint(canvas, area);
    }
    for cell in Cell::all() {
        // The rules to a cell's right and below it are part of it, so that no click misses.
        let rect = area.cell(cell);
        let height = rect.height + u16::from(area.size.ruled);
        canvas.clickable(Rect { width: rect.width + 1, height, ..rect }, Target::Cell(cell));
    }
}

/// Bands are shaded and the rest are framed, as far as the theme and the size allow.
fn houses(canvas: &mut Canvas, area: BoardArea, picture: &Picture, weight: Weight, rules: &Rules) {
    let shade = canvas.theme.part(Part::LitHouse);
    let frame = canvas.theme.part(Part::House);
    let extent =
        |house: &House| area.cell(house.cell(0, rules)).union(area.cell(house.cell(8, rules)));
    for house in picture.bands.iter().chain(picture.framed.iter().filter(|_| !area.size.ruled)) {
        canvas.buffer.set_style(extent(house), shade);
    }
    for house in picture.framed.iter().chain(picture.bands.iter().filter(|_| shade.bg.is_none())) {
        ruling::outline(canvas, area, house.cells(rules), weight, frame);
    }
}

#[cfg(test)]
mod tests;
