//! Draws the lines of a picture along their routes: solid for strong, dashed for weak.

use ratatui::layout::Position;
use ratatui::style::Style;

use super::router::{Point, Route};
use super::ruling::Weight;
use crate::engine::explain::drawn::Stroke;
use crate::engine::grid::{Cell, CellSet};
use crate::terminal::app::scene::Part;
use crate::terminal::ui::canvas::Canvas;
use crate::terminal::ui::layout::BoardArea;

/// Where a point of the lattice is on the screen. A rule that is not drawn has no place.
fn place(area: BoardArea, Point(across, down): Point) -> Option<Position> {
    let column = across / 2;
    let row = down / 2;
    let middle = area.centre(Cell::new(row.min(8).into(), column.min(8).into()));
    let x = if across % 2 == 1 { middle.x } else { area.rule_x(column.into()) };
    let y = if down % 2 == 1 { middle.y } else { area.rule_y(row.into())? };
    Some(Position::new(x, y))
}

/// Every character that the route passes, in order.
fn trace(area: BoardArea, route: &Route) -> Vec<Position> {
    let mut corners = route.points.iter().filter_map(|&point| place(area, point));
    let mut traced = Vec::from_iter(corners.next());
    let toward = |from: u16, to: u16| from + u16::from(to > from) - u16::from(to < from);
    for corner in corners {
        while let Some(&last) = traced.last().filter(|&&last| last != corner) {
            traced.push(Position::new(toward(last.x, corner.x), toward(last.y, corner.y)));
        }
    }
    traced
}

/// Whether `other` is above, below, left or right of `own`.
fn side(own: Position, other: Position) -> [bool; 4] {
    [other.y < own.y, other.y > own.y, other.x < own.x, other.x > own.x]
}

fn look(canvas: &Canvas, Route { line, points }: &Route) -> (Weight, [char; 4], Style) {
    let part = match line.stroke {
        _ if line.faint => Part::Label,
        Stroke::RulesOut => Part::RuledOut,
        _ => Part::Link,
    };
    let style = canvas.theme.part(part).not_bold();
    let is_solid = matches!(line.stroke, Stroke::Strong | Stroke::Ray);
    // Between neighbours there is only room for the head, so it has to tell the kind.
    let heads = if is_solid || points.len() > 3 {
        ['▲', '▼', '◀', '▶']
    } else {
        ['△', '▽', '◁', '▷']
    };
    (if is_solid { Weight::Heavy } else { Weight::Dashed }, heads, style)
}

/// Gives the cells that rays pass through. A cell that any other line passes through is emptied.
pub fn draw(canvas: &mut Canvas, area: BoardArea, routes: &[Route]) -> CellSet {
    let mut beneath_rays = CellSet::EMPTY;
    for route in routes {
        let passed =
            route.points[1..route.points.len() - 1].iter().filter_map(|point| point.cell());
        for cell in passed {
            for at in area.cell(cell).positions() {
                canvas.put(at.x, at.y, ' ', Style::new());
            }
            if route.line.stroke == Stroke::Ray {
                beneath_rays.insert(cell);
            }
        }
    }
    let mut heads = Vec::new();
    for route in routes.iter().rev() {
        let (traced, (weight, arrows, style)) = (trace(area, route), look(canvas, route));
        for three in traced.windows(3) {
            let back = side(three[1], three[0]);
            let on = side(three[1], three[2]);
            let joint = weight.joint(std::array::from_fn(|arm| back[arm] || on[arm]));
            canvas.put(three[1].x, three[1].y, joint.unwrap_or(' '), style);
        }
        // The head stands on the rule that the line enters its cell by.
        if let ([.., rule, end], true) = (&route.points[..], route.line.arrow)
            && let (Some(rule), Some(end)) = (place(area, *rule), place(area, *end))
        {
            let heading = side(rule, end).iter().position(|&this_way| this_way);
            heads.extend(heading.map(|heading| (rule, arrows[heading], style)));
        }
    }
    for (at, head, style) in heads {
        canvas.put(at.x, at.y, head, style);
    }
    beneath_rays
}
