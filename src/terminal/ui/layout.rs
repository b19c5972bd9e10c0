//! Where everything goes, as a pure function of the terminal's size. Every screen has this frame.

use ratatui::layout::{Position, Rect};

use crate::engine::grid::Cell;

pub const SMALLEST: (u16, u16) = (40, 20);
const NARROWEST_PANEL: u16 = 20;
/// The rows of a footer that has to go under the panel.
const FOLDED_FOOTER: u16 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Size {
    /// The columns and rows inside a cell.
    pub cell: (u16, u16),
    /// Whether every row has its rule. If not, only boxes do.
    pub ruled: bool,
    /// The size of a drawn digit, where a digit is more than one character.
    pub digit: Option<(u16, u16)>,
}

impl Size {
    fn for_screen(width: u16, height: u16) -> Self {
        let (cell, digit) = match (width, height) {
            (150.., 55..) => ((11, 5), Some((5, 5))),
            (100.., 40..) => ((7, 3), Some((3, 3))),
            (110.., 30..) => ((7, 2), None),
            (80.., 30..) => ((5, 2), None),
            (80.., 23..) => ((5, 1), None),
            _ => return Self { cell: (3, 1), ruled: false, digit: None },
        };
        Self { cell, ruled: true, digit }
    }

    /// From the first rule to the last.
    fn extent(self) -> (u16, u16) {
        (9 * (self.cell.0 + 1) + 1, 9 * self.cell.1 + if self.ruled { 10 } else { 4 })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BoardArea {
    pub size: Size,
    /// The top-left corner of the outer frame.
    pub origin: Position,
    /// Whether the column numbers have a row of their own. If not, they stand in the top rule.
    pub numbers_above: bool,
}

impl BoardArea {
    pub fn rect(&self) -> Rect {
        let (width, height) = self.size.extent();
        Rect::new(self.origin.x, self.origin.y, width, height)
    }

    /// The screen column of the rule to the left of `column`, from 0 to 9.
    pub fn rule_x(&self, column: u16) -> u16 {
        self.origin.x + column * (self.size.cell.0 + 1)
    }

    /// The screen row of the rule above `row`, from 0 to 9, if it has one.
    pub fn rule_y(&self, row: u16) -> Option<u16> {
        (self.size.ruled || row.is_multiple_of(3)).then(|| self.top_of(row) - 1)
    }

    pub fn top_of(&self, row: u16) -> u16 {
        self.origin.y + 1 + row * self.size.cell.1 + if self.size.ruled { row } else { row / 3 }
    }

    pub fn cell(&self, cell: Cell) -> Rect {
        let (width, height) = self.size.cell;
        Rect::new(
            self.rule_x(cell.column() as u16) + 1,
            self.top_of(cell.row() as u16),
            width,
            height,
        )
    }

    pub fn centre(&self, cell: Cell) -> Position {
        let rect = self.cell(cell);
        Position::new(rect.x + rect.width / 2, rect.y + (rect.height - 1) / 2)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Layout {
    pub board: BoardArea,
    pub panel: Rect,
    /// Where there is no row for it, the status goes in the panel.
    pub status: Option<Rect>,
    pub footer: Rect,
    /// What a card may cover.
    pub stage: Rect,
}

impl Layout {
    /// `None` if the terminal is too small.
    pub fn new(screen: Rect) -> Option<Self> {
        if screen.width < SMALLEST.0 || screen.height < SMALLEST.1 {
            return None;
        }
        let size = Size::for_screen(screen.width, screen.height);
        let is_wide = screen.width >= size.extent().0 + 5 + NARROWEST_PANEL;
        Some(if is_wide { Self::side_by_side(screen, size) } else { Self::stacked(screen, size) })
    }

    fn side_by_side(screen: Rect, size: Size) -> Self {
        let (width, height) = size.extent();
        // The row numbers take three columns, and the right margin one.
        let spare = screen.width - width - 4;
        let gap = (spare / 11).clamp(1, 4);
        let panel_width = (spare - gap).min(if size.cell.0 > 7 { 64 } else { 44 });
        let left = screen.x + 3 + (spare - gap - panel_width) / 2;
        // Spare rows go to the footer, the column numbers and the status, in that order.
        let height = height.max(18);
        let rows = (screen.height - height).min(4);
        let numbers = u16::from(rows >= 2);
        let status_rows = rows.saturating_sub(2);
        let top = screen.y + (screen.height - height - rows).div_ceil(2) + numbers;
        let panel = Rect::new(left + width + gap, top, panel_width, height);
        let across = |y: u16, rows: u16| Rect::new(left - 2, y, panel.right() - left + 2, rows);
        let (panel, footer) = match rows {
            0 => (
                Rect { y: top + 1, height: height - FOLDED_FOOTER - 2, ..panel },
                Rect { y: panel.bottom() - FOLDED_FOOTER, height: FOLDED_FOOTER, ..panel },
            ),
            _ => (panel, across(panel.bottom() + status_rows, 1)),
        };
        Self {
            board: BoardArea { size, origin: Position::new(left, top), numbers_above: numbers > 0 },
            panel,
            status: (status_rows > 0).then(|| across(top + height, status_rows)),
            footer,
            stage: across(top - numbers, panel.bottom() - top + numbers),
        }
    }

    fn stacked(screen: Rect, size: Size) -> Self {
        let (width, height) = size.extent();
        let left = screen.x + (screen.width - width) / 2 + 1;
        let foot = screen.bottom() - 1;
        let across = |y: u16, rows: u16| Rect::new(screen.x + 1, y, screen.width - 2, rows);
        Self {
            board: BoardArea { size, origin: Position::new(left, screen.y), numbers_above: false },
            panel: across(screen.y + height, foot - screen.y - height),
            status: None,
            footer: across(foot, 1),
            stage: Rect { height: screen.height - 1, ..screen },
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn at_any_size_nothing_overlaps_or_leaves_the_screen() {
        for (width, height) in (0..220).flat_map(|width| (0..64).map(move |height| (width, height)))
        {
            let screen = Rect::new(0, 0, width, height);
            let Some(Layout { board, panel, status, footer, stage }) = Layout::new(screen) else {
                assert!(width < 40 || height < 20);
                continue;
            };
            let areas: Vec<Rect> =
                [board.rect(), panel, footer].into_iter().chain(status).collect();
            for (index, area) in areas.iter().enumerate() {
                assert_eq!(area.intersection(screen), *area, "{width}x{height}");
                assert!(
                    areas[..index].iter().all(|other| !other.intersects(*area)),
                    "{width}x{height}"
                );
            }
            assert!(stage.intersection(screen) == stage && !stage.intersects(footer));
            assert!(panel.width >= NARROWEST_PANEL && panel.height >= 6 && board.origin.x >= 2);
            assert_eq!(board.size.ruled, width >= 80 && height >= 23);
        }
    }
}
