//! A whole puzzle on one line.

use std::collections::BTreeSet;

use super::cell::{
    self, DELIMITERS, board_in, board_of, has_digit, is_blank_symbol, is_cell_symbol, is_full,
};
use super::{link, sentence, solo, triples};
use crate::engine::grid::{Board, CLASSIC, Cell, Digit, Position, Puzzle};
use crate::exchange::text::{counted, quoted, variant};
use crate::exchange::{hodoku, sudokuwiki};

/// No row of a grid has this many cells in a run, so such a run is an attempt at a whole puzzle.
const LONG_RUN: usize = 30;
pub const MASK: &str =
    "found a mask of 0 and 1, and there is no telling which cells are the givens";

/// Reads a normalised line. `None` means that it is no attempt at a whole puzzle: it may be a row,
/// or prose.
pub fn read(line: &str) -> Option<Result<Position, String>> {
    match sentence::without_end_marks(line) {
        Ok(line) => first_puzzle(&line),
        Err(message) => Some(Err(message)),
    }
}

/// The puzzles of a line in which [`read`] has found `first`, if it has more. A solution or a later
/// state is not another.
pub fn several(line: &str, first: &Position) -> Option<Vec<Result<Position, String>>> {
    let may_be_puzzle =
        |text: &&str| text.len() >= 78 && text.bytes().any(|byte| !matches!(byte, b'1'..=b'9'));
    if line.len() < 160 || hodoku::read(line).is_some() {
        return None;
    }
    let line = sentence::without_end_marks(line.split(" #").next()?).ok()?;
    let mut attempts = Vec::new();
    for word in link::words(&line).filter(may_be_puzzle) {
        match link::read(word, read) {
            Some(result) => attempts.push(result),
            None if link::is_link(word) => {}
            None => attempts.extend(
                long_runs(word).filter(|run| may_be_puzzle(run) && run.len() <= 84).map(|run| {
                    board_in(run)
                        .map(|givens| Position::start(Puzzle::classic(givens)))
                        .ok_or_else(|| wrong_size(run))
                }),
            ),
        }
    }
    let place = attempts.iter().position(|attempt| attempt.as_ref() == Ok(first)).unwrap_or(0);
    let (mut seen, mut index) = (vec![first.puzzle.givens], 0);
    if attempts.get(place) != Some(&Ok(first.clone())) {
        attempts.insert(place, Ok(first.clone()));
    }
    attempts.retain(|attempt| {
        index += 1;
        let Ok(Position { puzzle: Puzzle { givens, .. }, .. }) = attempt else { return true };
        let is_akin = |known: &Board| cell::extends(givens, known) || cell::extends(known, givens);
        let is_new = !seen.iter().any(is_akin) && !is_full(givens) && !cell::is_mask(givens);
        seen.extend(is_new.then_some(*givens));
        is_new || index == place + 1
    });
    (attempts.len() > 1).then_some(attempts)
}

fn first_puzzle(line: &str) -> Option<Result<Position, String>> {
    if let Some(result) = link::read(line, read).or_else(|| hodoku::read(line)) {
        return Some(result);
    }
    if let Some(result) = in_a_run(line) {
        return Some(result.map(|givens| Position::start(Puzzle::classic(givens))));
    }
    let board = separated(line).or_else(|| with_space_blanks(line));
    // 27 givens, each written as its row, column and digit, take 81 digits too.
    let triples = board.is_none_or(|board| board.clashes(&CLASSIC).next().is_some());
    match (triples.then(|| triples::in_lines(&[line])).flatten(), board) {
        (Some(Ok(position)), _) => Some(Ok(position)),
        (Some(Err(message)), Some(_)) if has_distinct_places(line) => Some(Err(message)),
        (_, Some(board)) => Some(Ok(Position::start(Puzzle::classic(board)))),
        _ => link::words(line).find_map(unprefixed_code).or_else(|| near_miss(line).map(Err)),
    }
}

/// A code that only its shape gives away.
fn unprefixed_code(word: &str) -> Option<Result<Position, String>> {
    let is_proper = |position: &Position| cell::has_one_solution(&position.puzzle.givens);
    solo::read(word).or_else(|| sudokuwiki::read_older(word)?.ok().filter(is_proper).map(Ok))
}

/// Whether the line holds a run too long for a row of a grid.
pub fn has_long_run(line: &str) -> bool {
    long_runs(line).next().is_some()
}

/// The long stretches of cell symbols, less any punctuation that clings to them.
pub fn long_runs(line: &str) -> impl Iterator<Item = &str> + Clone {
    let mut start = 0;
    let runs = line.as_bytes().split(|&byte| !is_cell_symbol(byte.into())).filter_map(move |run| {
        let span = start..start + run.len();
        start = span.end + 1;
        (run.len() >= LONG_RUN)
            .then(|| without_clinging(&line[..span.start], &line[span.clone()], &line[span.end..]))
    });
    // A rule drawn with dashes or dots is no puzzle, but 81 dots are an empty one.
    runs.filter(|run| has_digit(run) || Board::from_line(run).is_some())
}

/// Symbols such as `-` and `*` are blanks, unless they wrap the run (`**run**`), join it to a word
/// (`run-easy`) or end a question.
fn without_clinging<'a>(before: &str, run: &'a str, after: &str) -> &'a str {
    if run.len() <= 81 {
        return run;
    }
    let clings = |character: char| is_blank_symbol(character) && !matches!(character, '.' | '0');
    let (head, core) = run.split_at(run.len() - run.trim_start_matches(clings).len());
    let (core, tail) = core.split_at(core.trim_end_matches(clings).len());
    let wrapped = head == tail && head.starts_with(['*', '_']);
    let joined = (head.is_empty() || before.ends_with(char::is_alphabetic))
        && (tail.is_empty() || after.starts_with(char::is_alphabetic));
    let asked = head.is_empty() && tail == "?" && before.trim_end().ends_with(char::is_alphabetic);
    if (wrapped || joined || asked) && Board::from_line(core).is_some() { core } else { run }
}

/// The first run of 81 with a blank. A full one is the solution, unless it is all that the line
/// has.
fn in_a_run(line: &str) -> Option<Result<Board, String>> {
    let (mut puzzle, mut full, mut mask, mut misfit) = (None, None, None, None);
    for run in long_runs(line) {
        match board_in(run) {
            Some(board) if is_full(&board) => full = full.or(Some(board)),
            Some(board) if cell::is_mask(&board) => mask = Some(board),
            Some(board) => puzzle = puzzle.or(Some(board)),
            None => misfit = misfit.or(Some(run)),
        }
    }
    match (puzzle, full, misfit) {
        (Some(_), Some(map), _) if is_region_map(&map) => Some(Err(variant("a jigsaw Sudoku"))),
        (Some(puzzle), ..) => Some(Ok(puzzle)),
        (None, Some(_), _) if mask.is_some() => Some(Err(MASK.to_owned())),
        (None, Some(full), None) => Some(rounded_by_spreadsheet(line).map_or(Ok(full), Err)),
        (None, Some(_), Some(run)) => Some(Err(near_miss(line).unwrap_or_else(|| wrong_size(run)))),
        (None, None, _) => mask.map(Ok),
    }
}

/// A jigsaw's map gives each cell the number of its region, so most cells repeat their neighbour.
fn is_region_map(board: &Board) -> bool {
    let repeats =
        (1..81).filter(|&index| board[Cell::at(index)] == board[Cell::at(index - 1)]).count();
    repeats >= 27 && Digit::all().all(|digit| board.cells_with(digit).len() == 9)
}

/// 81 delimited fields; or cells, triples or rows that stand apart, perhaps after a label.
fn separated(line: &str) -> Option<Board> {
    if line.len() < 80 {
        return None;
    }
    let unlabelled = line.split_once([':', '=']).map(|(_, rest)| rest);
    [Some(line), unlabelled].into_iter().flatten().find_map(|text| {
        DELIMITERS
            .into_iter()
            .find_map(|delimiter| delimited(text, delimiter))
            .or_else(|| grouped(text))
    })
}

fn delimited(text: &str, delimiter: char) -> Option<Board> {
    let cells: Option<Vec<_>> =
        text.split(delimiter).map(|field| cell::parse(cell::unwrapped(field))).collect();
    board_of(&cells?).filter(|_| has_digit(text))
}

fn grouped(text: &str) -> Option<Board> {
    let is_rule = |group: &str| {
        group.len() > 3 && group.len() != 9 && group.bytes().all(|byte| b"-+=".contains(&byte))
    };
    let groups = text.split([' ', '\t', ',', ';', '/', '|', '\n', '\r']).map(cell::unwrapped);
    let groups: Vec<_> = groups.filter(|group| !group.is_empty() && !is_rule(group)).collect();
    if groups.len() == 81 {
        return board_of(&groups.into_iter().map(cell::parse).collect::<Option<Vec<_>>>()?);
    }
    let even = groups
        .iter()
        .all(|group| group.len() == groups[0].len() && group.chars().all(is_cell_symbol));
    // Nine cells with every candidate left are one row of a pencil-mark grid.
    let pencilled = groups.iter().all(|&group| group == "123456789");
    board_in(&groups.concat()).filter(|_| even && !pencilled && has_digit(text))
}

/// Whether 27 groups of three digits each name a different cell, and a digit for it.
fn has_distinct_places(line: &str) -> bool {
    let triples = || {
        line.split(|character: char| !character.is_ascii_digit()).filter(|group| group.len() == 3)
    };
    let places: BTreeSet<_> = triples().map(|triple| &triple[..2]).collect();
    places.len() == 27 && triples().all(|triple| !triple.ends_with('0'))
}

/// Spaces are so often padding that they count as blanks only when the result obeys the rules.
fn with_space_blanks(line: &str) -> Option<Board> {
    let plain = line.bytes().all(|byte| matches!(byte, b' ' | b'1'..=b'9'));
    let pencilled = line.split_whitespace().count() == 9;
    let board = board_in(line).filter(|_| plain && !pencilled)?;
    (board.filled().len() >= 17 && board.clashes(&CLASSIC).next().is_none()).then_some(board)
}

/// What is wrong with a line that looks like a puzzle and is not one.
fn near_miss(line: &str) -> Option<String> {
    let words =
        line.split(|character: char| character.is_whitespace() || ",;:|\"'=/".contains(character));
    let mut attempts = words.enumerate().filter(|&(index, word)| {
        let symbols = word.chars().filter(|&character| is_cell_symbol(character)).count();
        let first_and_plain = index == 0 && symbols == word.len() && symbols >= LONG_RUN;
        let sixteen_square = word.len() == 256 && word.contains("..");
        // A digest in hexadecimal has more letters than this.
        has_digit(word)
            && (first_and_plain
                || sixteen_square
                || symbols >= 40 && symbols * 20 >= word.chars().count() * 17)
    });
    let Some((_, word)) =
        attempts.find(|(_, word)| !word.contains('@') && Board::from_line(word).is_none())
    else {
        return rounded_by_spreadsheet(line);
    };
    Some(match word.chars().zip(1..).find(|&(character, _)| !is_cell_symbol(character)) {
        Some((stray, place)) if word.chars().count() != 256 => {
            format!(
                "character {place} of the puzzle is {}, which is not a digit or a blank",
                quoted(&stray.to_string())
            )
        }
        _ => wrong_size(word),
    })
}

fn wrong_size(run: &str) -> String {
    let in_own_place = |(place, byte): (usize, u8)| {
        is_blank_symbol(byte.into()) || byte == b'1' + (place % 9) as u8
    };
    match run.chars().count() {
        729 if run.bytes().enumerate().all(in_own_place) => {
            "this is a Sukaku (729 candidates in place of givens); only classic Sudoku is supported"
                .to_owned()
        }
        36 => "found 36 cells, as in a 6x6 puzzle; only 9x9 is supported".to_owned(),
        256 => "found 256 cells, as in a 16x16 puzzle; only 9x9 is supported".to_owned(),
        size => format!("found {}, not 81: {}", counted(size, "cell"), quoted(run)),
    }
}

fn rounded_by_spreadsheet(line: &str) -> Option<String> {
    let number = line.split([',', ';', '\t', '"', ' ']).find(|field| {
        field.split_once(['E', 'e']).is_some_and(|(_, power)| matches!(power.parse(), Ok(60..=80)))
            && field.parse::<f64>().is_ok()
    })?;
    Some(format!(
        "a spreadsheet has rounded the puzzle to the number {}; store the column as text",
        quoted(number)
    ))
}
