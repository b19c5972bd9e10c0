//! Finding nine rows of nine cells among lines that may also hold rules, labels and spacers.

use super::layout::Layout;
use super::pencil;
use super::row::{self, Row};
use crate::engine::grid::{Board, Cell, Position};
use crate::exchange::fault::{Fault, malformed};
use crate::exchange::read::cell::{self, has_digit};
use crate::exchange::text::{counted, quoted};

/// A position and the line of its first row, or a fault and its line.
pub type Outcome = Result<(usize, Position), (usize, Fault)>;

/// What one layout makes of some lines.
#[derive(Default)]
pub struct Reading {
    /// One for each grid, or a single error if the rows do not divide into grids.
    pub grids: Vec<Outcome>,
    /// The number of rows, rules aside.
    pub height: usize,
    /// The rows of exactly nine fields, then the fields that are cells: how well the layout suits.
    suitability: (usize, usize),
}

impl Reading {
    pub fn is_sound(&self) -> bool {
        self.grids.iter().all(Result::is_ok)
    }
}

struct Fields<'a> {
    row: &'a Row,
    fields: Vec<&'a str>,
}

impl Fields<'_> {
    /// Whether it could be an empty row of the puzzle, or could be there for looks.
    fn is_spacer(&self) -> bool {
        self.fields.iter().all(|field| matches!(*field, "" | "-" | "_" | "*"))
    }
}

/// Reads the lines in the first layout that works. If none does, the faults are those of the one
/// that suits best.
pub fn read(rows: &[Row]) -> Reading {
    let rows: Vec<_> = rows.iter().filter(|row| !row::has_named_columns(&row.text)).collect();
    let lines: Vec<_> = rows.iter().map(|row| row.text.as_str()).collect();
    let mut best: Option<Reading> = None;
    for layout in Layout::ALL {
        let Some(split) = layout.split(&lines) else { continue };
        let all = rows.iter().zip(split).map(|(row, fields)| Fields { row, fields });
        let Some(reading) = reading(without_rules(all.collect())) else { continue };
        if reading.is_sound() {
            return reading;
        }
        // Any line of at most nine digits is aligned in nine columns, so that proves little.
        let rival =
            layout != Layout::Aligned || best.as_ref().is_none_or(|best| best.suitability.0 == 0);
        if rival && best.as_ref().is_none_or(|best| reading.suitability > best.suitability) {
            best = Some(reading);
        }
    }
    best.unwrap_or_default()
}

fn commonest_width<'a>(rows: impl Iterator<Item = &'a Fields<'a>>) -> Option<usize> {
    let mut widths: Vec<_> = rows.map(|row| row.fields.len()).collect();
    widths.sort_unstable();
    widths.chunk_by(|a, b| a == b).max_by_key(|run| (run.len(), run[0] == 9)).map(|run| run[0])
}

/// A line with no digit is a row only if it is as wide as one, and is made of this grid's own
/// blanks.
fn without_rules(mut rows: Vec<Fields<'_>>) -> Vec<Fields<'_>> {
    let with_digits = || rows.iter().filter(|row| has_digit(&row.row.text));
    let width = commonest_width(with_digits()).unwrap_or(9);
    let unused = ["-", "_", "*"]
        .map(|symbol| (!with_digits().any(|row| row.fields.contains(&symbol))).then_some(symbol));

    // A Markdown table must have a header, and one that holds a bare grid leaves it empty.
    let is_markdown_rule =
        |text: &str| text.matches('|').count() >= 8 && text.contains('-') && !has_digit(text);
    let has_empty_header = matches!(&rows[..], [first, rule, ..]
        if first.fields.concat().is_empty() && is_markdown_rule(&rule.row.text));
    rows.retain(|row| {
        let blank = |&field: &&str| cell::parse(field).is_some() && !unused.contains(&Some(field));
        let slack = usize::from(row.fields.contains(&"."));
        let is_label =
            |field: &&str| width > 9 && matches!(field.as_bytes(), [b'A'..=b'J' | b'a'..=b'j']);
        let is_empty_row = || {
            row.fields.len().abs_diff(width) <= slack
                && row.fields.iter().all(|field| blank(field) || is_label(field))
        };
        !row.fields.is_empty() && (has_digit(&row.row.text) || is_empty_row())
    });
    if has_empty_header && rows.len() == 10 {
        rows.remove(0);
    }
    // A count or a number may stand before a grid, but not inside one.
    if rows.len() > 9 && width >= 9 {
        let mut kept = 0;
        rows.retain(|row| {
            let keep = row.fields.len() > 6 || kept % 9 != 0 && kept < 9 || kept % 9 > 1;
            kept += usize::from(keep);
            keep
        });
    }
    rows
}

fn reading(rows: Vec<Fields>) -> Option<Reading> {
    let first = rows.first()?;
    let is_cell = |field: &&&str| cell::parse(field).is_some() || pencil::digits(field).is_some();
    let suitability = (
        rows.iter().filter(|row| row.fields.len() == 9).count(),
        rows.iter().map(|row| row.fields.iter().filter(is_cell).count()).sum(),
    );
    let mut grids = grids_in(&rows);
    if rows.len() > 9
        && row::has_numbered_columns(&first.row.text)
        && !grids.iter().all(is_convincing)
    {
        let repeated = rows.len() > 10
            && rows.last().is_some_and(|last| row::has_numbered_columns(&last.row.text));
        let unlabelled = grids_in(&rows[1..rows.len() - usize::from(repeated)]);
        if unlabelled.iter().all(Result::is_ok)
            || rows.len() == 10 && grids.iter().all(Result::is_err)
        {
            grids = unlabelled;
        }
    }
    Some(Reading { grids, height: rows.len(), suitability })
}

/// Labels taken for cells all but surely clash with the real ones, which settles which they are.
fn is_convincing(outcome: &Outcome) -> bool {
    outcome.as_ref().is_ok_and(|(_, position)| !cell::has_duplicate(&position.puzzle.givens))
}

fn grids_in(rows: &[Fields]) -> Vec<Outcome> {
    let spacers: Vec<_> = rows.iter().map(Fields::is_spacer).collect();
    let Some(kept) = nine_of(&spacers).or_else(|| nines_of(&spacers)) else {
        return vec![Err((rows[0].row.line, wrong_height(rows)))];
    };
    let read_nine = |nine: &[usize]| {
        let nine: Vec<_> = nine.iter().map(|&index| &rows[index]).collect();
        side_by_side(&nine).unwrap_or_else(|| vec![grid(&nine)])
    };
    kept.chunks(9).flat_map(read_nine).collect()
}

/// Grids that share their lines. One grid with wide cells has as many fields, but its parts are no
/// proper puzzles.
fn side_by_side(rows: &[&Fields]) -> Option<Vec<Outcome>> {
    let width = rows[0].fields.len();
    if width < 18 || !width.is_multiple_of(9) || rows.iter().any(|row| row.fields.len() != width) {
        return None;
    }
    let columns: Vec<_> = (0..width).collect();
    let proper = |columns| {
        cells(rows, columns).ok().filter(|(_, position)| cell::has_one_solution(&position.board()))
    };
    columns.chunks(9).map(|columns| proper(columns).map(Ok)).collect()
}

/// The nine rows, or columns, that are the puzzle, if dropping spacers can leave nine in only one
/// sensible way.
fn nine_of(spacers: &[bool]) -> Option<Vec<usize>> {
    let count = spacers.len();
    let solid: Vec<_> = (0..count).filter(|&index| !spacers[index]).collect();
    if count == 9 {
        return Some((0..9).collect());
    }
    if solid.len() == 9 {
        return Some(solid);
    }
    let first = *solid.first()?;
    let last = *solid.last()?;
    let windows = |length: usize| {
        (0..=first).filter(move |start| start + length > last && start + length <= count)
    };
    let unbroken = windows(9).map(|start| (start..start + 9).collect::<Vec<_>>());
    let banded = windows(11).filter(|start| spacers[start + 3] && spacers[start + 7]);
    let banded =
        banded.map(|start| [0, 1, 2, 4, 5, 6, 8, 9, 10].map(|offset| start + offset).to_vec());
    let mut choices = unbroken.chain(banded);
    let only = choices.next();
    if choices.next().is_none() { only } else { None }
}

/// The rows of several grids that follow each other with no empty line between them.
fn nines_of(spacers: &[bool]) -> Option<Vec<usize>> {
    let count = spacers.len();
    let solid: Vec<_> = (0..count).filter(|&index| !spacers[index]).collect();
    let whole_bands = solid.len() % 9 == 0 && solid.chunks(3).all(|band| band[2] - band[0] == 2);
    let every_tenth =
        matches!(count % 10, 9 | 0) && spacers.iter().skip(9).step_by(10).all(|&spacer| spacer);
    let kept: Vec<_> = if solid.len() <= 9 {
        return None;
    } else if whole_bands {
        solid
    } else {
        (0..count).filter(|index| !every_tenth || index % 10 != 9).collect()
    };
    kept.len().is_multiple_of(9).then_some(kept)
}

fn wrong_height(rows: &[Fields]) -> Fault {
    let height = rows.len();
    let width = commonest_width(rows.iter()).unwrap_or(0);
    let cells = counted(width, "cell");
    let start = quoted(&rows[0].row.text);
    match height {
        1 => malformed!("found {cells}, not 81 on a line or nine rows of nine: {start}"),
        10.. if rows.iter().filter(|row| !row.is_spacer()).count() < 9 => malformed!(
            "the grid has {height} rows, and there is no telling which of the empty ones \
             belong to it"
        ),
        _ if width == 9 => malformed!("the grid that starts with {start} has {height} rows, not 9"),
        _ => malformed!("found {height} rows of {cells}; only 9x9 puzzles are supported"),
    }
}

fn grid(rows: &[&Fields]) -> Outcome {
    let width = commonest_width(rows.iter().copied()).unwrap_or(9);
    let expected = if (9..=13).contains(&width) { width } else { 9 };
    let wrong_width = |index: usize, expected: usize| {
        let Fields { row, fields } = rows[index];
        let found = counted(fields.len(), "cell");
        let text = quoted(&row.text);
        (row.line, malformed!("row {} of the grid has {found}, not {expected}: {text}", index + 1))
    };
    if rows.iter().any(|row| row.fields.len() != width) {
        let odd = rows.iter().position(|row| row.fields.len() != expected);
        return Err(wrong_width(odd.unwrap_or(0), expected));
    }
    let column = |index: usize| rows.iter().map(move |row| row.fields[index]);
    let spacers: Vec<_> = (0..width).map(|index| column(index).all(str::is_empty)).collect();
    let within = |start: usize, end: usize| match nine_of(&spacers[start..end.max(start)]) {
        Some(kept) => cells(rows, &kept.iter().map(|index| start + index).collect::<Vec<_>>()),
        None => Err(wrong_width(0, 9)),
    };
    let whole = within(0, width);
    if width <= 9 || is_convincing(&whole) {
        return whole;
    }

    let is_labels = |&index: &usize| row::are_row_labels(column(index));
    let is_all = |index: usize, symbol: &str| column(index).all(|field| field == symbol);
    let is_bullet = |symbol: &str| {
        is_all(0, symbol) && (1..width).flat_map(column).all(|field| field != symbol)
    };
    let start = match spacers.iter().position(|&spacer| !spacer).filter(is_labels) {
        Some(labels) if width - labels == 11 && is_all(labels + 1, ".") => labels + 2,
        Some(labels) => labels + 1,
        None => usize::from(is_bullet("-") || is_bullet("*")),
    };
    let last = spacers.iter().rposition(|&spacer| !spacer);
    let end = last.filter(|&last| last >= start + 9).filter(is_labels);
    match within(start, end.unwrap_or(width)) {
        Err(_) if whole.is_ok() => whole,
        unlabelled => unlabelled,
    }
}

fn cells(rows: &[&Fields], columns: &[usize]) -> Outcome {
    let fields: Vec<_> =
        rows.iter().flat_map(|row| columns.iter().map(|&column| row.fields[column])).collect();
    let (position, wanted) = if pencil::is_pencilled(&fields) {
        (pencil::read(&fields), "a list of candidates")
    } else {
        (digits(&fields), "a digit or a blank")
    };
    position.map(|position| (rows[0].row.line, position)).map_err(|index| {
        let place = format!("row {}, column {}", index / 9 + 1, index % 9 + 1);
        let found = quoted(fields[index]);
        let fault = malformed!("{place} of the grid is {found}, which is not {wanted}");
        (rows[index / 9].row.line, fault)
    })
}

/// Reads 81 fields, or gives the index of the first that is no cell.
fn digits(fields: &[&str]) -> Result<Position, usize> {
    let mut position = cell::start(Board::EMPTY);
    for (cell, field) in Cell::all().zip(fields) {
        if pencil::is_entry(field) {
            position.entries[cell] = cell::parse(&field[1..]).flatten();
        } else {
            position.puzzle.givens[cell] = cell::parse(field).ok_or(cell.index())?;
        }
    }
    // A form in which every cell can be typed in has its givens there.
    Ok(if position.puzzle.givens == Board::EMPTY {
        cell::start(position.entries)
    } else {
        position
    })
}
