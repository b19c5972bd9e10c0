//! A cell as the player left it: its shade, its digit or its marks, and a cue besides colour for
//! every meaning.

use ratatui::style::{Modifier, Style};

use super::marks::{self, Glyph};
use crate::engine::grid::{Board, Cell, CellSet, Digit, Grid};
use crate::play::Colour;
use crate::terminal::app::scene::{BoardView, Ink, Part};
use crate::terminal::ui::canvas::Canvas;
use crate::terminal::ui::font;
use crate::terminal::ui::layout::BoardArea;
use crate::terminal::ui::theme::Theme;

pub struct CellPainter<'a> {
    view: &'a BoardView,
    area: BoardArea,
    slots: bool,
    board: Board,
    grid: Grid,
    /// Conflicts, and the cell of a dead end.
    broken: CellSet,
    /// The digit that stands out wherever it is.
    twin: Option<Digit>,
    /// The cells of the houses that an explanation is about.
    in_focus: CellSet,
    highlighted: CellSet,
}

/// A background that sets its own text colour keeps it, unless `style` brings a background too.
fn over(style: Style, background: Style) -> Style {
    let style = style.add_modifier(background.add_modifier);
    if style.bg.is_none() && background.fg.is_some() {
        Style { fg: background.fg, ..style }
    } else {
        style
    }
}

impl<'a> CellPainter<'a> {
    pub fn new(view: &'a BoardView, area: BoardArea, slots: bool) -> Self {
        let board = view.state.board();
        let twin = match view.lens {
            Some(lens) => lens.digits[0],
            None => view.cursor.and_then(|cursor| board[cursor]),
        };
        let houses =
            view.picture.iter().flat_map(|picture| picture.framed.iter().chain(&picture.bands));
        Self {
            view,
            area,
            slots,
            board,
            grid: view.state.position().grid(),
            broken: board.conflicts(view.state.rules()) | view.dead_end.into_iter().collect(),
            twin: twin.filter(|_| !view.dimmed && view.doubtful.is_empty()),
            in_focus: houses
                .fold(CellSet::EMPTY, |all, house| all | house.cells(view.state.rules())),
            highlighted: view
                .picture
                .as_ref()
                .map_or(CellSet::EMPTY, |picture| picture.highlighted),
        }
    }

    /// The player's own colour of a cell. It stands back while something is being explained.
    fn colour(&self, cell: Cell) -> Option<Colour> {
        self.view.state[cell].colour.filter(|_| !self.view.dimmed)
    }

    fn is_flagged(&self, cell: Cell) -> bool {
        (self.broken | self.view.wrong).contains(cell)
    }

    fn is_innocent(&self, cell: Cell) -> bool {
        let givens = &self.view.state.puzzle.givens;
        givens[cell].is_some()
            && !(self.view.wrong | givens.conflicts(self.grid.rules())).contains(cell)
    }

    fn background(&self, cell: Cell, theme: &Theme) -> Style {
        let view = self.view;
        let layers = [
            view.cursor
                .is_some_and(|cursor| cursor.sees(cell, self.grid.rules()) && !view.dimmed)
                .then_some(Part::Peer),
            (view.lit | view.doubtful).contains(cell).then_some(Part::LitCell),
            (self.twin.is_some() && self.board[cell] == self.twin).then_some(Part::Twin),
            (view.cursor == Some(cell)).then_some(Part::Cursor),
            view.selection.contains(cell).then_some(Part::Selected),
            self.colour(cell).map(Part::of_cell),
            view.glow.contains(cell).then_some(Part::Sweep),
            // A given is not at fault, so only its digit turns red.
            (self.is_flagged(cell) && !self.is_innocent(cell)).then_some(Part::Conflict),
        ];
        layers.into_iter().flatten().fold(Style::new(), |style, part| style.patch(theme.part(part)))
    }

    fn glyphs(&self, cell: Cell, theme: &Theme, background: Style) -> Vec<Glyph> {
        let view = self.view;
        let state = &self.view.state[cell];
        let glyph = |digit: Digit| {
            let noted = view.marks.contains(cell.with(digit));
            let own = !view.dimmed && (noted || view.lens.is_none_or(|lens| !lens.alone));
            let boxed = own && state.box_marks.contains(digit);
            // A colour lasts as long as its candidate does.
            let colour = state.candidate_colours[digit.index()]
                .filter(|_| own && (noted || self.grid.has(cell.with(digit))));
            let part = match colour {
                Some(colour) => Part::of_candidate(colour),
                None if !noted && !boxed => return None,
                None if view.dimmed => Part::Faint,
                None if boxed => Part::BoxMark,
                None if self.twin == Some(digit) => Part::TwinNote,
                None if view.lens.is_some_and(|lens| lens.digits[1] == Some(digit)) => {
                    Part::SecondNote
                }
                None if view.lens.is_some_and(|lens| lens.pairs) && view.lit.contains(cell) => {
                    Part::Given
                }
                None => Part::Note,
            };
            let both = if boxed && noted { Modifier::BOLD } else { Modifier::empty() };
            let style = over(theme.part(part), background).add_modifier(both);
            Some(Glyph {
                digit,
                style,
                boxed,
                stands_out: !matches!(part, Part::Note | Part::Faint),
            })
        };
        Digit::all().filter_map(glyph).collect()
    }

    pub fn paint(&self, canvas: &mut Canvas, cell: Cell) {
        let theme = canvas.theme;
        let rect = self.area.cell(cell);
        let background = self.background(cell, theme);
        canvas.buffer.set_style(rect, background);
        let mut has_room = true;
        match self.board[cell] {
            Some(digit) => self.digit(canvas, cell, digit, background),
            None if self.broken.contains(cell) => {
                let centre = self.area.centre(cell);
                canvas.put(centre.x, centre.y, '×', background);
            }
            None => {
                let glyphs = self.glyphs(cell, theme, background);
                has_room = rect.height > 2 || !self.slots && glyphs.len() + 1 < rect.width.into();
                marks::paint(canvas, rect, &glyphs, self.slots);
            }
        }
        let sign = match self.colour(cell) {
            _ if (self.view.wrong | self.view.doubtful).contains(cell) => Some('?'),
            _ if self.broken.contains(cell) => Some('!'),
            Some(colour) if theme.part(Part::of_cell(colour)).bg.is_none() => Some(colour.letter()),
            _ => None,
        };
        if let Some(sign) = sign {
            // Marks leave the last column free on their second row.
            let y = if has_room || !self.area.size.ruled { rect.y } else { rect.y + 1 };
            canvas.put(rect.right() - 1, y, sign, over(theme.ink(Ink::Title), background));
        }
    }

    fn digit(&self, canvas: &mut Canvas, cell: Cell, digit: Digit, background: Style) {
        let theme = canvas.theme;
        let centre = self.area.centre(cell);
        let is_given = self.view.state.puzzle.givens[cell].is_some();
        let drawn = self.area.size.digit.filter(|_| !canvas.ascii);
        let own = theme.part(if is_given { Part::Given } else { Part::Entry });
        let is_hidden = self.view.lens.is_some_and(|lens| {
            lens.alone && !lens.digit_set().is_empty() && !lens.digit_set().contains(digit)
        });
        let style = match () {
            _ if self.is_flagged(cell) && self.is_innocent(cell) => theme.ink(Ink::Error),
            _ if self.is_flagged(cell) => own.patch(background),
            _ if self.highlighted.contains(cell) && drawn.is_some() => theme.part(Part::Link),
            _ if self.highlighted.contains(cell) => theme.part(Part::Letter),
            _ if self.view.dimmed && self.in_focus.contains(cell) => theme.ink(Ink::Dim),
            _ if self.view.dimmed => theme.part(Part::Faint),
            _ if is_hidden => return canvas.put(centre.x, centre.y, '·', theme.part(Part::Note)),
            _ if self.twin == Some(digit) => {
                over(own.patch(theme.part(Part::TwinDigit)), background)
            }
            _ => over(own, background),
        };
        let Some((width, height)) = drawn else {
            let padding = style.remove_modifier(Modifier::UNDERLINED);
            canvas.put(centre.x - 1, centre.y, ' ', padding);
            canvas.put(centre.x, centre.y, digit.to_char(), style);
            return canvas.put(centre.x + 1, centre.y, ' ', padding);
        };
        let heavy = is_given && !self.view.dimmed || self.highlighted.contains(cell);
        for (down, row) in (0..).zip(font::digit(digit.get(), heavy, (width, height))) {
            // Bold can break a line's joints, and an underline belongs under the whole digit.
            let unwanted = if down + 1 < height { Modifier::UNDERLINED } else { Modifier::empty() };
            let style = style.remove_modifier(Modifier::BOLD | unwanted);
            let padded = [' '].into_iter().chain(row).chain([' ']);
            for (x, character) in (centre.x - width / 2 - 1..).zip(padded) {
                canvas.put(x, centre.y - height / 2 + down, character, style);
            }
        }
    }
}
