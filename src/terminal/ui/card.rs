//! A scene that opens over the board, with its title on its edge.

use ratatui::layout::{Margin, Rect};
use unicode_width::UnicodeWidthStr;

use super::canvas::Canvas;
use super::layout::Layout;
use super::panel::{Contents, place_status};
use super::text::Typesetter;
use crate::terminal::app::scene::{Ink, Part, Placement, Scene};

const NARROW: u16 = 43;
const WIDE: u16 = 74;

pub fn draw(canvas: &mut Canvas, layout: &Layout, scene: &Scene) {
    let stage = layout.stage;
    let board = layout.board.rect();
    let width = match scene.placement {
        Placement::Card => NARROW,
        Placement::Sheet => stage.width,
        _ => WIDE,
    };
    let width = width.min(stage.width);
    let across = if width <= board.width { board } else { stage };
    let widest = Rect { x: across.x + (across.width - width) / 2, width, ..stage };
    // Text that is meant to be selected has no edge beside it.
    let sides = if scene.placement == Placement::Sheet { 0 } else { 2 };
    let setter = Typesetter::new(canvas, widest.inner(Margin::new(sides, 1)));
    let status = place_status(canvas, layout.status, scene);
    let contents = Contents::new(&setter, scene, status);
    let padding = u16::from(contents.height() + 2 <= setter.height);
    let height = match scene.placement {
        Placement::Sheet => stage.height,
        _ => contents.height().clamp(1, setter.height) as u16 + 2 + 2 * padding,
    };
    let card = Rect { y: stage.y + (stage.height - height).div_ceil(2), height, ..widest };
    // Slivers of the board around a large card would only be noise.
    let is_large =
        card.width + 8 > stage.width && (card.height + 8 > stage.height || card.width > NARROW);
    canvas.clear(if is_large { stage } else { card });
    edge(canvas, card, scene, sides > 0);
    contents.draw(canvas, card.inner(Margin::new(sides, 1 + padding)), scene.scroll);
}

fn edge(canvas: &mut Canvas, card: Rect, scene: &Scene, has_sides: bool) {
    let theme = canvas.theme;
    let right = card.right() - 1;
    let bottom = card.bottom() - 1;
    let style = theme.part(Part::ThickRule);
    for (y, [first, last]) in [(card.y, ['╭', '╮']), (bottom, ['╰', '╯'])] {
        for x in card.x..=right {
            canvas.put(x, y, '─', style);
        }
        if !has_sides {
            continue;
        }
        for (x, corner) in [(card.x, first), (right, last)] {
            canvas.put(x, y, corner, style);
            for y in card.y + 1..bottom {
                canvas.put(x, y, '│', style);
            }
        }
    }
    let title = format!(" {} ", scene.title);
    let end = canvas.write(card.x + 1, card.y, right, &title, theme.ink(Ink::Accent));
    let start = right.saturating_sub(scene.aside.width() as u16 + 3);
    if !scene.aside.is_empty() && start > end {
        canvas.write(start, card.y, right, &format!(" {} ", scene.aside), theme.ink(Ink::Dim));
    }
}
