//! Nine rows of nine cells. An empty line may end a puzzle or only a band, so rows are counted.

mod layout;
mod pencil;
mod row;
mod table;

pub use row::{is_fence, is_formula, is_move, is_plain, part_of, piece, wrapped_width};

use super::cell::{DELIMITERS, FEWEST_GIVENS, has_digit, is_cell_symbol};
use super::claim::{Claim, Found, Role};
use super::lines::{Line, Lines};
use super::{brackets, one_line};
use row::Row;
use table::Reading;

/// Grids with nothing between them are read in batches of this many lines, or bytes.
const MAX_LINES: usize = 9 * 256;
const MAX_BYTES: usize = 1 << 20;
/// More lines than one grid takes, however lavishly it is framed.
const MAX_GRID_LINES: usize = 48;

/// Claims a grid that starts without text beside it, and only if it can be read.
pub fn read_plain(lines: &mut Lines) -> Option<Claim> {
    if !is_plain(lines.peek(0)?) {
        return None;
    }
    gather(lines).filter(|claim| claim.found.iter().any(|found| found.givens().is_some()))
}

/// Claims whatever may be a grid, with its faults.
pub fn read(lines: &mut Lines) -> Option<Claim> {
    let claim = gather(lines)?;
    if claim.lines < MAX_LINES || claim.found.iter().all(|found| found.givens().is_some()) {
        return Some(claim);
    }
    // A long run of rows went wrong, so until it ends there is no telling where a grid starts.
    let found = lines.accept(claim);
    while lines.peek(0).and_then(row_text).is_some() {
        lines.take();
    }
    Some(Claim::of(0, found))
}

/// The part of a line that may belong to a grid, unless another format has a better claim.
fn row_text(line: &Line) -> Option<&str> {
    let text = line.text.as_str();
    let is_other = !line.is_text() || line.is_too_long() || line.is_empty() || line.is_comment();
    let is_mark = is_fence(text) && !has_digit(text) || is_move(text);
    let part = if is_other || is_mark { None } else { part_of(text) }?;
    (!brackets::outgrows_a_row(&line.raw) && !one_line::is_attempt(text)).then_some(part)
}

/// Looks ahead to the end of the next grid, and takes no line.
pub fn gather(lines: &mut Lines) -> Option<Claim> {
    let mut rows: Vec<Row> = Vec::new();
    let mut bytes = 0;
    let mut after_gap = false;
    for offset in 0.. {
        if offset >= MAX_LINES || bytes >= MAX_BYTES {
            return Some(claim(&rows, end_of_batch(&rows)));
        }
        let line = lines.peek(offset);
        bytes += line.map_or(0, |line| line.raw.len());
        if let Some((line, text)) = line.and_then(|line| Some((line, row_text(line)?))) {
            rows.push(Row { offset, line: line.number, text: text.to_owned(), after_gap });

            after_gap = false;
            continue;
        }
        if !after_gap && let Some(end) = end_at_gap(&rows) {
            return Some(claim(&rows, end));
        } else if rows.is_empty() || !line.is_some_and(Line::is_empty) {
            break;
        }
        after_gap = true;
    }
    (!rows.is_empty()).then(|| claim(&rows, first(&rows, rows.len())))
}

/// How many rows make up the next grids, and what they hold.
type End = (usize, Reading);

fn first(rows: &[Row], count: usize) -> End {
    (count, table::read(&rows[..count]))
}

/// The faults are kept only if the lines were meant as a puzzle.
fn claim(rows: &[Row], (count, mut reading): End) -> Claim {
    if !reading.is_sound() && !looks_like_a_puzzle(&rows[..count]) {
        reading.grids.retain(Result::is_ok);
    }
    let found = reading.grids.into_iter().map(|grid| match grid {
        Ok((line, position)) => Found::new(Ok(position)).at(line).with_role(Role::Grid),
        Err((line, fault)) => Found::fault(line, fault),
    });
    Claim::of(rows[count - 1].offset + 1, found)
}

/// Where the rows after the last empty line start.
fn last_part(rows: &[Row]) -> usize {
    rows.iter().rposition(|row| row.after_gap).unwrap_or(0)
}

/// Whether the rows before the last empty line are neither whole grids nor two bands that stand
/// apart.
fn starts_with_part_of_a_grid(rows: &[Row]) -> bool {
    let earlier = &rows[..last_part(rows)];
    let height = table::read(earlier).height;
    !(height.is_multiple_of(9) || height == 6 && earlier.iter().any(|row| row.after_gap))
}

/// As many rows as make whole grids, which leaves the start of the next.
fn whole_grids(rows: &[Row]) -> Option<End> {
    let counts = (9..=rows.len()).rev().take(MAX_GRID_LINES / 2);
    counts
        .map(|count| first(rows, count))
        .find(|(_, reading)| reading.grids.iter().any(Result::is_ok))
}

fn end_of_batch(rows: &[Row]) -> End {
    if starts_with_part_of_a_grid(rows) {
        return first(rows, last_part(rows));
    }
    whole_grids(rows).unwrap_or_else(|| first(rows, rows.len()))
}

/// Where the grid ends, if it has its nine rows by this empty line.
fn end_at_gap(rows: &[Row]) -> Option<End> {
    if rows.len() < 9 {
        return None;
    }
    let all = table::read(rows);
    let last_part = last_part(rows);
    // In double-spaced text, the column numbers and eight rows look like a whole grid.
    let one_more = last_part + 1 == rows.len() && row::has_numbered_columns(&rows[0].text);
    if (all.height < 9 || all.height == 9 && one_more) && rows.len() < MAX_GRID_LINES {
        return None;
    }
    // Eight rows and then ten are not two grids.
    let straddles_gap = all.grids.len() > 1 && starts_with_part_of_a_grid(rows);
    if all.is_sound() && !straddles_gap || last_part == 0 {
        return Some((rows.len(), all));
    }
    // Too many rows: either the last part belongs to the next grid, or this grid is too tall.
    let earlier = table::read(&rows[..last_part]);
    // Or empty lines divide only the bands, and the last has run into the first of the next grid.
    if (earlier.height, all.height) == (6, 12)
        && let Some(end) = whole_grids(rows)
    {
        return Some(end);
    }
    let last_is_whole = all.height.saturating_sub(earlier.height) >= 9;
    let is_too_tall = !last_is_whole && earlier.height.abs_diff(9) > all.height.abs_diff(9);
    Some(if is_too_tall { (rows.len(), all) } else { (last_part, earlier) })
}

/// A page number, a time or a row of column labels is not worth an error; part of a grid is.
fn looks_like_a_puzzle(rows: &[Row]) -> bool {
    let is_row =
        |text: &&str| has_digit(text) && !row::has_numbered_columns(text) && !is_formula(text);
    let texts = rows.iter().map(|row| row.text.as_str()).filter(is_row);
    let size =
        |text: &str| text.matches(is_cell_symbol).count().max(text.matches(DELIMITERS).count() + 1);
    let is_decimal = |text: &str| text.contains('.') && text.trim().parse::<f64>().is_ok();
    let is_long = |text: &str| size(text) >= 9 || size(text) > 4 && text.contains("..");
    let is_triple =
        |text: &&str| size(text) == 3 && text.trim().len() > 3 && !text.contains(['.', ':']);
    texts.clone().filter(|text| size(text) >= 4).count() >= 3
        || texts.clone().filter(is_triple).count() >= FEWEST_GIVENS
        || texts.filter(|text| !text.contains(':') && !is_decimal(text)).any(is_long)
}
