//! Letters and crosses. A letter stands on its cell's left edge, and a cross under its mark.

use ratatui::layout::Position;
use ratatui::style::Style;

use super::overlay::Overlay;
use super::roles;
use crate::engine::explain::drawn::{Label, Picture};
use crate::engine::grid::{CandidateSet, Cell};
use crate::terminal::app::scene::Part;

pub fn draw(overlay: &mut Overlay, picture: &Picture) {
    let theme = overlay.theme();
    for label in &picture.labels {
        letter(overlay, label, theme.part(Part::of_letter(label.colour)));
    }
    let ruled_out = theme.part(Part::RuledOut);
    crosses(overlay, &picture.removed, ruled_out);
    for cell in picture.crosses {
        let centre = overlay.area.centre(cell);
        if overlay.is_free(centre) {
            overlay.sign([centre], '×', ruled_out);
            for x in [centre.x - 1, centre.x + 1] {
                overlay.sign([Position { x, ..centre }], ' ', ruled_out);
            }
        } else {
            overlay.sign(spots_below(overlay, cell, centre.x), '×', ruled_out);
        }
    }
    let Some(trace) = &picture.trace else { return };
    crosses(overlay, &(trace.removed - picture.removed), roles::quiet(ruled_out));
    let is_lit = |old: &Label| {
        // A side of a colouring has many cells; any other letter has moved if it is lit elsewhere.
        let is_alike = |lit: &Label| lit.cell == old.cell || old.colour.is_none();
        picture.labels.iter().any(|lit| lit.letter == old.letter && is_alike(lit))
    };
    for label in trace.labels.iter().filter(|label| !is_lit(label)) {
        letter(overlay, label, roles::quiet(theme.part(Part::of_letter(label.colour))));
    }
}

/// A cell's further letters stand above and below its first.
fn letter(overlay: &mut Overlay, label: &Label, style: Style) {
    let x = overlay.area.cell(label.cell).x - 1;
    let middle = overlay.area.centre(label.cell).y;
    let rows: &[u16] =
        if overlay.area.size.ruled { &[middle, middle - 1, middle + 1] } else { &[middle] };
    overlay.sign(rows.iter().map(|&y| Position::new(x, y)), label.letter, style);
}

fn crosses(overlay: &mut Overlay, removed: &CandidateSet, style: Style) {
    for cell in removed.cells() {
        let places =
            removed.digits_in(cell).iter().filter_map(|digit| overlay.place_of(cell.with(digit)));
        let mut columns: Vec<u16> = places.map(|place| place.x).collect();
        // Marks that stand one above the other share a cross.
        columns.sort_unstable();
        columns.dedup();
        for x in columns {
            overlay.sign(spots_below(overlay, cell, x), '×', style);
        }
    }
}

/// The line under `cell`, nearest to `x` first. With no such line, the cell's right edge.
fn spots_below(overlay: &Overlay, cell: Cell, x: u16) -> Vec<Position> {
    let rect = overlay.area.cell(cell);
    if !overlay.area.size.ruled {
        return vec![Position::new(rect.right(), rect.y)];
    }
    let mut spots: Vec<Position> =
        (rect.x..=rect.right()).map(|x| Position::new(x, rect.bottom())).collect();
    spots.sort_by_key(|spot| spot.x.abs_diff(x));
    spots
}
