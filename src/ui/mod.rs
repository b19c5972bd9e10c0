//! Draws a scene, and remembers what each part of the screen would mean if clicked.

mod blocks;
mod board;
mod cell;
mod footer;
mod layout;
mod panel;
mod theme;

pub use theme::Theme;

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::style::Style;

use self::layout::{Layout, SMALLEST};
use self::theme::Part;
use crate::app::App;
use crate::app::scene::{Ink, Target, Viewport};

/// What a drawing leaves behind. Clicks are judged against it, never against a layout that is not on the screen.
#[derive(Default)]
pub struct Drawn {
    targets: Vec<(Rect, Target)>,
    pub viewport: Viewport,
}

impl Drawn {
    pub fn target_at(&self, position: Position) -> Option<Target> {
        self.targets.iter().rev().find(|(area, _)| area.contains(position)).map(|&(_, target)| target)
    }
}

struct Canvas<'a> {
    buffer: &'a mut Buffer,
    theme: &'a Theme,
    ascii: bool,
    drawn: Drawn,
}

impl Canvas<'_> {
    /// Writes as much of `text` as fits before column `limit`, over the style that is there. Gives the next column.
    fn write(&mut self, x: u16, y: u16, limit: u16, text: &str, style: Style) -> u16 {
        if !self.buffer.area.contains(Position::new(x, y)) {
            return x;
        }
        self.buffer.set_stringn(x, y, text, limit.saturating_sub(x).into(), style).0
    }

    fn put(&mut self, x: u16, y: u16, character: char, style: Style) {
        if let Some(cell) = self.buffer.cell_mut((x, y)) {
            cell.set_char(character).set_style(style);
        }
    }

    fn glyph(&self, unicode: char, ascii: char) -> char {
        if self.ascii { ascii } else { unicode }
    }

    fn clickable(&mut self, area: Rect, target: Target) {
        self.drawn.targets.push((area, target));
    }
}

pub fn draw(app: &App, theme: &Theme, buffer: &mut Buffer) -> Drawn {
    let (screen, scene) = (buffer.area, app.scene());
    buffer.set_style(screen, theme.ink(Ink::Text).patch(theme.part(Part::Page)));
    let mut canvas = Canvas { buffer, theme, ascii: app.desk.settings.ascii, drawn: Drawn::default() };
    let Some(layout) = Layout::new(screen, scene.board.is_some()) else {
        let (width, height) = SMALLEST;
        let message =
            format!("Too small: {}x{}. The game needs a terminal of {width}x{height}.", screen.width, screen.height);
        for (y, line) in (screen.y..).zip(textwrap::wrap(&message, usize::from(screen.width.max(1)))) {
            canvas.write(screen.x, y, screen.right(), &line, theme.ink(Ink::Warning));
        }
        canvas.drawn.viewport.hidden = true;
        return canvas.drawn;
    };
    if let Some((area, board)) = layout.board.zip(scene.board.as_ref()) {
        board::draw(&mut canvas, area, board);
    }
    panel::draw(&mut canvas, &layout, &scene, &app.desk);
    footer::draw(&mut canvas, layout.footer, &scene, &app.desk.keymap);
    canvas.drawn
}

#[cfg(test)]
mod tests;
