//! The only surface that an explanation's signs and lines can write on. It refuses every spot that
//! holds a digit or a mark, which is how the board stays whole.

use ratatui::layout::{Position, Rect};
use ratatui::style::Style;

use super::cells::CellInk;
use crate::engine::grid::{Candidate, Cell};
use crate::terminal::ui::Theme;
use crate::terminal::ui::canvas::Canvas;
use crate::terminal::ui::layout::BoardArea;

pub struct Overlay<'a, 'b> {
    canvas: &'a mut Canvas<'b>,
    pub area: BoardArea,
    written: Vec<CellInk>,
    /// For each spot of the board, row by row.
    taken: Vec<bool>,
}

impl<'a, 'b> Overlay<'a, 'b> {
    /// `written` has what each cell shows, in reading order.
    pub fn new(canvas: &'a mut Canvas<'b>, area: BoardArea, written: Vec<CellInk>) -> Self {
        let kept: Vec<Rect> = written.iter().flat_map(|cell| cell.kept.clone()).collect();
        let taken = vec![false; area.rect().area() as usize];
        let mut overlay = Self { canvas, area, written, taken };
        for spot in kept.into_iter().flat_map(Rect::positions) {
            overlay.take(spot);
        }
        overlay
    }

    pub fn theme(&self) -> &'b Theme {
        self.canvas.theme
    }

    fn index(&self, spot: Position) -> Option<usize> {
        let board = self.area.rect();
        let offset = |spot: Position| (spot.y - board.y) * board.width + spot.x - board.x;
        board.contains(spot).then(|| offset(spot).into())
    }

    fn take(&mut self, spot: Position) {
        if let Some(index) = self.index(spot) {
            self.taken[index] = true;
        }
    }

    pub fn is_free(&self, spot: Position) -> bool {
        self.index(spot).is_some_and(|index| !self.taken[index])
    }

    pub fn shows_marks(&self, cell: Cell) -> bool {
        self.written[cell.index()].marks.iter().any(Option::is_some)
    }

    pub fn place_of(&self, mark: Candidate) -> Option<Position> {
        self.written[mark.cell.index()].marks[mark.digit.index()]
    }

    /// Writes at the first of `spots` that is free, and keeps it from whatever comes later.
    pub fn sign(&mut self, spots: impl IntoIterator<Item = Position>, sign: char, style: Style) {
        if let Some(spot) = spots.into_iter().find(|&spot| self.is_free(spot)) {
            self.stroke(spot, sign, style);
            self.take(spot);
        }
    }

    /// Writes at `spot` if it is free. A later stroke may cover this one.
    pub fn stroke(&mut self, spot: Position, sign: char, style: Style) {
        if self.is_free(spot) {
            self.canvas.put(spot.x, spot.y, sign, style);
        }
    }
}
