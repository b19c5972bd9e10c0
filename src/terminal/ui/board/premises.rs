//! The cells that an argument uses: their letters, and the candidates that play a part.

use ratatui::style::Style;

use super::marks::raised;
use crate::engine::explain::drawn::{Line, Mark, Picture, side_letter};
use crate::engine::grid::{Cell, Digit, DigitSet};
use crate::terminal::app::scene::{BoardView, Part};
use crate::terminal::ui::canvas::Canvas;
use crate::terminal::ui::layout::{BoardArea, Size};

/// Characters that stay together, in one style.
type Word = (String, Part);

pub struct Premise {
    pub cell: Cell,
    rows: Vec<Vec<Word>>,
    /// The candidates that play no part, which are shown if there is room.
    rest: DigitSet,
    /// Whether lines may show through, around what is written.
    is_open: bool,
}

fn width(words: &[Word]) -> usize {
    words.iter().map(|(text, _)| text.chars().count()).sum()
}

/// The cell's marked candidates. Those that a line inside the cell orders come first.
fn marked(picture: &Picture, cell: Cell) -> (Vec<(Digit, Mark)>, bool) {
    let is_inside = |line: &&Line| {
        line.arrow && line.from.cells.only() == Some(cell) && line.to.cells == line.from.cells
    };
    let turn = picture.lines.iter().find(is_inside).map(|line| [line.from.digit, line.to.digit]);
    let own = picture.marks.iter().filter(|(marked, _)| marked.cell == cell);
    let mut marks: Vec<(Digit, Mark)> = own.map(|&(marked, mark)| (marked.digit, mark)).collect();
    let place_in_turn = |digit: Digit| turn.iter().flatten().position(|&own| own == digit);
    marks.sort_by_key(|&(digit, mark)| {
        let rank = match mark {
            Mark::Off => 0,
            Mark::Key | Mark::Side(_) => 1,
            Mark::On | Mark::Extra | Mark::Place => 2,
            Mark::Remove => 3,
        };
        (mark == Mark::Remove, place_in_turn(digit).unwrap_or(2), rank, digit)
    });
    let turns = turn.is_some_and(|turn| marks.iter().map(|(digit, _)| *digit).take(2).eq(turn));
    (marks, turns)
}

/// Each marked candidate with its sign. Everything that is removed shares one cross.
fn words(marks: &[(Digit, Mark)], turns: bool, signed: bool) -> Vec<Word> {
    let mut words: Vec<Word> = Vec::new();
    for (index, &(digit, mark)) in marks.iter().enumerate() {
        let sign = match mark {
            Mark::Remove if index == 0 || marks[index - 1].1 != Mark::Remove => "×".into(),
            Mark::Side(side) => side_letter(side).to_string(),
            Mark::Extra if signed => "+".into(),
            Mark::Off if marks.len() == 1 => "-".into(),
            _ => String::new(),
        };
        words.extend((turns && index == 1).then(|| ("›".into(), Part::Off)));
        words.push((format!("{sign}{digit}"), Part::of_mark(mark)));
    }
    words
}

/// `words` in rows of `room` characters.
fn flow(words: Vec<Word>, room: usize) -> Vec<Vec<Word>> {
    let mut rows: Vec<Vec<Word>> = Vec::new();
    for word in words {
        match rows.last_mut().filter(|row| width(row) + word.0.chars().count() <= room) {
            Some(row) => row.push(word),
            None => rows.push(vec![word]),
        }
    }
    rows
}

/// `words` with a space between each two, if that fits.
fn spaced(words: Vec<Word>, room: usize) -> Vec<Word> {
    if width(&words) + words.len() > room + 1 {
        return words;
    }
    let space = (" ".to_string(), Part::LitCell);
    words.into_iter().flat_map(|word| [space.clone(), word]).skip(1).collect()
}

fn rows(picture: &Picture, cell: Cell, (room, height): (usize, u16)) -> Vec<Vec<Word>> {
    let (letters, (marks, turns)) =
        (String::from_iter(picture.letters_of(cell)), marked(picture, cell));
    let letter = |text: String| (!letters.is_empty()).then_some((text, Part::Letter));
    let mut told = match marks[..] {
        [] if picture.crosses.contains(cell) => {
            vec![(if letters.is_empty() { " × " } else { "×" }.into(), Part::RuledOut)]
        }
        [(digit, Mark::Place)] if room > 3 || letters.is_empty() => {
            vec![(format!(" {digit} "), Part::Place)]
        }
        _ => words(&marks, turns, true),
    };
    if width(&told) + letters.len() > room && height < 3 && !marks.is_empty() {
        told = words(&marks, false, false);
    }
    if height < 3 {
        let whole: Vec<Word> = letter(letters.clone()).into_iter().collect();
        let gap = !whole.is_empty() && !told.is_empty() && width(&told) + letters.len() < room;
        let gap = gap.then(|| (" ".to_string(), Part::LitCell));
        return flow(whole.into_iter().chain(gap).chain(told).collect(), room);
    }
    let heading: Vec<Word> = letter(format!(" {letters} ")).into_iter().collect();
    let says = |&(digit, mark): &(Digit, Mark)| match mark {
        Mark::On => Some(vec![(format!("is {digit}"), Part::On)]),
        Mark::Off => Some(vec![(format!("not {digit}"), Part::Off)]),
        _ => None,
    };
    let in_words = marks.iter().map(says).collect::<Option<Vec<_>>>();
    let body = match in_words.filter(|rows| (1..=2).contains(&rows.len())) {
        Some(rows) if turns || rows.len() == 1 && marks[0].1 == Mark::Off => rows,
        _ => flow(told, room).into_iter().map(|row| spaced(row, room)).collect(),
    };
    std::iter::once(heading).chain(body).collect()
}

/// What each cell of the picture shows, placed digits aside.
pub fn lay_out(view: &BoardView, picture: &Picture, size: Size) -> Vec<Premise> {
    let filled = view.state.board().filled();
    let premise = |cell: Cell| {
        if filled.contains(cell) {
            // A placed digit keeps the middle of its cell.
            let rows = vec![vec![(picture.letters_of(cell).collect(), Part::Letter)]];
            return Premise { cell, rows, rest: DigitSet::EMPTY, is_open: true };
        }
        let mut rows = rows(picture, cell, (size.cell.0.into(), size.cell.1));
        if !size.ruled && rows.len() > 1 {
            // The smallest board has no second row, so the step's own result goes first.
            let mut all: Vec<Word> = rows.concat();
            all.sort_by_key(|(_, part)| !matches!(part, Part::Remove | Part::Place));
            rows = flow(all, 2);
            rows.truncate(1);
            rows[0].push(("…".into(), Part::Note));
        }
        let unmarked = |&digit: &Digit| picture.mark_of(cell.with(digit)).is_none();
        let rest = view.marks.digits_in(cell).iter().filter(unmarked).collect();
        Premise { cell, rows, rest, is_open: picture.crosses.contains(cell) }
    };
    picture.premises().iter().map(premise).collect()
}

impl Premise {
    /// Whether it needs the rule below its cell.
    pub fn spills(&self, size: Size) -> bool {
        self.rows.len() > size.cell.1.into()
    }

    pub fn paint(&self, canvas: &mut Canvas, area: BoardArea) {
        let theme = canvas.theme;
        let rect = area.cell(self.cell);
        let is_label =
            self.is_open && self.rows.concat().iter().all(|(_, part)| *part == Part::Letter);
        let is_bare = matches!(self.rows.concat()[..], [(_, Part::Place)]);
        let ground = if self.is_open || is_bare { Style::new() } else { theme.part(Part::LitCell) };
        if !self.is_open {
            for place in rect.positions() {
                canvas.put(place.x, place.y, ' ', ground);
            }
        }
        let mut rows = self.rows.clone();
        self.add_the_rest(&mut rows, (rect.width.into(), rect.height.into()), canvas.ascii);
        let top = rect.y + rect.height.saturating_sub(3) / 2;
        for (y, row) in (top..=rect.bottom()).zip(rows) {
            let is_lettered = row.first().is_some_and(|(_, part)| *part == Part::Letter);
            let indent = (usize::from(rect.width).saturating_sub(width(&row)) / 2) as u16;
            let mut x =
                rect.x + if is_label || is_lettered && rect.height < 3 { 0 } else { indent };
            for (text, part) in row {
                for character in text.chars() {
                    canvas.put(x, y, character, ground.patch(theme.part(part)));
                    x += 1;
                }
            }
        }
    }

    fn add_the_rest(&self, rows: &mut Vec<Vec<Word>>, (room, height): (usize, usize), ascii: bool) {
        if self.rest.is_empty() || self.is_open {
            return;
        }
        let small =
            |digit: Digit| if ascii || height >= 3 { digit.to_char() } else { raised(digit) };
        let rest: Word = (self.rest.iter().map(small).collect(), Part::Note);
        let has_a_free_row = rows.len() < height.min(3);
        match rows.last_mut() {
            _ if has_a_free_row && self.rest.len() <= room => rows.push(vec![rest]),
            Some(row) if width(row) + self.rest.len() <= room && !ascii => row.push(rest),
            Some(row) if width(row) < room => row.push(("…".into(), Part::Note)),
            _ => {}
        }
    }
}
