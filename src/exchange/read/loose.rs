//! Cells in text that has no format: rows in a chat or a program, a line that a mail program has
//! wrapped, triples, a run that ends a sentence.
//!
//! Any of these could be chance, as nine cells may be a telephone number. So there is one test for
//! them all: a guess is believed only if it has exactly one solution.

use super::cell::{self, FEWEST_GIVENS, board_in, has_digit, is_cell_symbol, is_number};
use super::cell_list::{self, Described};
use super::claim::{Claim, Found, Role};
use super::lines::{Line, Lines};
use super::{grid, line, one_line};
use crate::engine::grid::{Digit, DigitSet, Position};
use crate::exchange::fault::{Parsed, malformed};
use crate::exchange::text::{letters_of, quoted};

/// More lines than the rows of one grid take, with rules between them.
const MAX_ROW_LINES: usize = 24;

fn believed(cells: &str) -> Option<Position> {
    let board = board_in(cells).filter(|board| board.placed().count() >= FEWEST_GIVENS);
    board.filter(cell::has_one_solution).map(cell::start)
}

pub fn read(lines: &mut Lines) -> Option<Claim> {
    let first = lines.peek(0)?;
    let in_sentence = line::claim(first, sentence(&first.text));
    in_sentence.or_else(|| wrapped(lines)).or_else(|| triple_lines(lines)).or_else(|| rows(lines))
}

/// The puzzles in a string or an attribute, in any one-line form, or what is wrong with it.
pub fn in_text(text: &str) -> Vec<Found> {
    let mut found = one_line::puzzles(text);
    found.extend(sentence(text));
    if found.is_empty() {
        let listed = digits_of_triples(text).and_then(|digits| triples(digits.as_chunks().0));
        found.extend(listed.or_else(|| one_line::near_miss(text).map(Err)).map(Found::new));
    }
    found
}

/// A cell too few or too many shifts the givens after it, which all but surely spoils the puzzle.
fn sentence(text: &str) -> Vec<Found> {
    let Some(run) = one_line::ends_a_sentence(text) else { return Vec::new() };
    if believed(&run[..81]).is_some() {
        return one_line::certain_puzzles(&text.replacen(run, &run[..81], 1));
    } else if run.len() > 81 {
        return one_line::certain_puzzles(text);
    }
    let mark = quoted(&run[80..]);
    vec![Found::new(Err(malformed!(
        "the last {mark} may be cell 81 or may end the sentence; put the puzzle on a line of \
         its own"
    )))]
}

/// A one-line puzzle in pieces of one width.
fn wrapped(lines: &mut Lines) -> Option<Claim> {
    let number = lines.peek(0)?.number;
    let width = grid::wrapped_width(&lines.peek(0)?.raw)?;
    let mut cells = String::new();
    let mut count = 0;
    // Single cells go on until something else does.
    while cells.len() < 81 + usize::from(width == 1) && cells.len().is_multiple_of(width) {
        let piece = lines.peek(count).and_then(|line| grid::piece(&line.raw));
        let Some(piece) = piece.filter(|piece| piece.len() <= width) else { break };
        cells.push_str(piece);
        count += 1;
    }
    Some(Claim::of(count, [Found::new(Ok(believed(&cells)?)).at(number)]))
}

/// Givens that are listed as a row, a column and a digit, in an order that nothing else shows.
pub fn triples(triples: &[[u8; 3]]) -> Option<Parsed> {
    const LEAD: &str = "this looks like a list of row, column and digit";
    if !(FEWEST_GIVENS..=81).contains(&triples.len()) {
        return None;
    }
    let described = |&[row, column, digit]: &[u8; 3]| Described {
        row: Some(row.into()),
        column: Some(column.into()),
        value: Some(Ok(Digit::new(digit))),
        ..Described::default()
    };
    Some(match cell_list::position(&Vec::from_iter(triples.iter().map(described))) {
        Ok(position) => believed(&position.puzzle.givens.to_string()).ok_or_else(|| {
            malformed!("{LEAD}, but read in that order it does not have exactly one solution")
        }),
        Err(cause) => Err(malformed!("{LEAD}; {cause}")),
    })
}

/// The digits of a line that holds nothing but triples, such as `1 5 3`, `153` or `r1c5=3`.
fn digits_of_triples(text: &str) -> Option<Vec<u8>> {
    let mut numbers = text.split(|mark| " \t,;:=()[]rcRC".contains(mark));
    if !numbers.all(|number| matches!(number.len(), 0 | 1 | 3) && is_number(number)) {
        return None;
    }
    let digits: Vec<_> = text.bytes().filter(u8::is_ascii_digit).map(|byte| byte - b'0').collect();
    (!digits.is_empty() && digits.len().is_multiple_of(3)).then_some(digits)
}

fn triple_lines(lines: &mut Lines) -> Option<Claim> {
    let first = lines.peek(0)?;
    let number = first.number;
    // The number of triples may stand above them.
    let announced = first.text.trim().parse::<usize>().ok().filter(|&count| count <= 81);
    let mut count = usize::from(announced.is_some());
    let mut digits = Vec::new();
    while digits.len() <= 3 * 81
        && let Some(more) = lines.peek(count).and_then(|line| digits_of_triples(&line.text))
    {
        digits.extend(more);
        count += 1;
    }
    let parsed = triples(digits.as_chunks().0)?;
    // Lines of several triples are more likely the rows of a damaged grid.
    let is_narrow = digits.len() <= 3 * count || count == 1 && digits.len() == 81;
    let is_whole = announced.is_none_or(|announced| announced == digits.len() / 3);
    let found = (is_whole && (parsed.is_ok() || is_narrow)).then(|| Found::new(parsed))?;
    Some(Claim::of(count, [found.at(number).with_role(Role::Grid)]))
}

/// The rows of some neighbouring lines, up to the first line that completes a grid.
#[derive(Default)]
struct Rows {
    lines: usize,
    /// As they are written, which for an integer is without its leading zeros.
    rows: Vec<String>,
    has_text: bool,
    /// How many rows the reader of grids will not answer for.
    strays: usize,
}

impl Rows {
    fn from(lines: &mut Lines, offset: usize) -> Self {
        let mut all = Self::default();
        while all.lines < MAX_ROW_LINES
            && (all.rows.is_empty() || !all.rows.len().is_multiple_of(9))
            && let Some(line) = lines.peek(offset + all.lines)
        {
            let rows = rows_in(line);
            let part = grid::part_of(&line.text);
            let is_rule = part.is_some_and(|part| !has_digit(part));
            // An empty line may divide only the bands.
            let may_skip =
                is_rule && all.lines > 0 && (!line.is_empty() || all.rows.len().is_multiple_of(3));
            if rows.is_empty() && !may_skip || line.is_comment() {
                break;
            }
            all.lines += 1;
            all.has_text |= !grid::is_plain(line);
            all.strays += if part.is_none_or(grid::is_formula) { rows.len() } else { 0 };

            all.rows.extend(rows);
        }
        all
    }

    fn believed(&self) -> Option<Vec<Position>> {
        let grid = |rows: &[String]| {
            believed(&String::from_iter(rows.iter().map(|row| format!("{row:0>9}"))))
        };
        if self.rows.is_empty() { None } else { self.rows.chunks(9).map(grid).collect() }
    }

    /// Telephone numbers have few zeros, and flags have few digits.
    fn look_like_a_puzzle(&self) -> bool {
        let cells = self.rows.concat();
        let digits: DigitSet = cells.chars().filter_map(Digit::from_char).collect();
        digits.len() >= 7 && cells.matches(cell::is_blank_symbol).count() >= 3 * self.rows.len()
    }
}

/// Rows that share their lines with other text.
pub fn rows(lines: &mut Lines) -> Option<Claim> {
    let number = lines.peek(0)?.number;
    let rows = Rows::from(lines, 0);
    if !rows.has_text {
        return None;
    }
    let doubt = match rows.believed() {
        Some(_) if (0..rows.lines).any(|at| lines.peek(at).is_some_and(may_name_another_house)) => {
            "may be columns or boxes"
        }
        Some(grids) => {
            let found = |position| Found::new(Ok(position)).at(number).with_role(Role::Board);
            return Some(Claim::of(rows.lines, grids.into_iter().map(found)));
        }
        None if !rows.look_like_a_puzzle() => return None,
        None if rows.rows.len().is_multiple_of(9) => "do not have exactly one solution",
        None => "do not come in nines",
    };
    // The first lines may only be numbers that stand above a grid.
    if rows.strays < 7 || (1..rows.lines).any(|at| Rows::from(lines, at).believed().is_some()) {
        return None;
    }
    let start = quoted(&rows.rows[0]);
    let fault = malformed!(
        "the rows from {start} on share their lines with other text, and {doubt}; put nine rows on \
         lines of their own"
    );
    Some(Claim::of(rows.lines, [Found::fault(number, fault)]))
}

/// The stretches of nine cells in a line: together, in threes or singly, or else as integers.
fn rows_in(line: &Line) -> Vec<String> {
    // A word with both `.` and `0` is a decimal number.
    let is_cells = |word: &str| {
        word.chars().all(is_cell_symbol) && !(word.contains('.') && word.contains('0'))
    };
    let words =
        line.text.split(|mark: char| mark.is_whitespace() || "\"'`()[]{},;|+/&".contains(mark));
    let words = words.flat_map(|word| word.split_inclusive([':', '=']));
    let words: Vec<_> = words.collect();
    let integers: Vec<_> = words.iter().filter(|word| is_number(word) && word.len() <= 9).collect();
    if integers.len() == 9 && integers.iter().any(|integer| integer.len() > 3) {
        return integers.into_iter().map(|&integer| integer.into()).collect();
    }
    let mut rows = Vec::new();
    let are_alike = |a: &&str, b: &&str| a.len() == b.len() && is_cells(a) == is_cells(b);
    for groups in words.chunk_by(are_alike).filter(|groups| is_cells(groups[0])) {
        // Ten single cells are a row after its number.
        let cells = groups[usize::from(groups.len() == 10 && groups[0].len() == 1)..].concat();
        if cells.len().is_multiple_of(9) && matches!(groups[0].len(), 1 | 3 | 9 | 27) {
            rows.extend((0..cells.len()).step_by(9).map(|at| cells[at..at + 9].to_owned()));
        }
    }
    match words[..] {
        [.., lead, last] if rows.is_empty() && lead.ends_with([':', '=']) => {
            Vec::from_iter((is_number(last) && last.len() < 9).then(|| last.to_owned()))
        }
        _ => rows,
    }
}

/// A puzzle that is listed by columns or boxes has one solution too, so a numbered label must say
/// that it is a row.
fn may_name_another_house(line: &Line) -> bool {
    let text = &line.text;
    let names = |stems: &[&str]| {
        let mut words = text.split(|letter: char| !letter.is_alphabetic()).map(letters_of);
        words.any(|word| stems.contains(&word.trim_end_matches('s')))
    };
    let label = text.rsplit_once([':', '=']).map_or("", |(label, _)| label);
    let label = label.trim_end_matches([' ', ']', ')']);
    let is_numbered = label.bytes().rev().take_while(u8::is_ascii_digit).count() == 1;
    names(&["col", "column", "box", "block", "square", "region"])
        || is_numbered && !names(&["r", "row", "line"])
}
