//! How one cell is spelled, and how two boards relate.

use crate::engine::exact;
use crate::engine::grid::{Board, Cell, Digit, Position, Puzzle};
use crate::exchange::fault::{Parsed, malformed};
use crate::exchange::text::counted;

/// What divides the fields of a spreadsheet.
pub const DELIMITERS: [char; 3] = [',', ';', '\t'];
/// No puzzle with fewer givens has one solution.
pub const FEWEST_GIVENS: usize = 17;
/// Words for an empty cell in JSON, Python, Lua, R and Rust.
const BLANK_WORDS: [&str; 6] = ["null", "none", "nil", "nan", "na", "undefined"];

pub fn is_blank_symbol(character: char) -> bool {
    matches!(character, '.' | '0' | '_' | '-' | '*' | '?' | 'x' | 'X')
}

pub fn is_cell_symbol(character: char) -> bool {
    character.is_ascii_digit() || is_blank_symbol(character)
}

pub fn is_blank_word(word: &str) -> bool {
    BLANK_WORDS.iter().any(|blank| blank.eq_ignore_ascii_case(word))
}

pub fn has_digit(text: &str) -> bool {
    text.bytes().any(|byte| byte.is_ascii_digit())
}

pub fn is_number(text: &str) -> bool {
    text.bytes().all(|byte| byte.is_ascii_digit())
}

/// A field without its padding, quotes, brackets, or Markdown's bold and escapes.
pub fn unwrapped(field: &str) -> &str {
    let field = field.trim_matches(|end: char| end.is_whitespace() || "\"'`[](){}\\".contains(end));
    field.strip_prefix("**").and_then(|inner| inner.strip_suffix("**")).unwrap_or(field)
}

/// What a whole field holds: `Some(None)` for a blank, and `None` if it is no cell at all.
pub fn parse(field: &str) -> Option<Option<Digit>> {
    match field.as_bytes() {
        [] | b"-1" | b"-1." | b"-1.0" => Some(None),
        &[byte] => is_cell_symbol(byte.into()).then(|| Digit::from_char(byte.into())),
        // A spreadsheet or numpy may write 5 as 5.0, 5,0 or 5.00e+00.
        [digit @ b'0'..=b'9', b'.' | b',' | b'e' | b'E', ..] => {
            let whole = field.replace(',', ".").parse() == Ok(f64::from(digit - b'0'));
            whole.then(|| Digit::new(digit - b'0'))
        }
        _ => is_blank_word(field).then_some(None),
    }
}

/// The board of a run of exactly 81 cell symbols.
pub fn board_in(run: &str) -> Option<Board> {
    let run: &[u8; 81] = run.as_bytes().try_into().ok()?;
    Some(Board::from_fn(|cell| Digit::new(run[cell.index()].wrapping_sub(b'0'))))
}

/// The board, if there are exactly 81 cells.
pub fn board_of(cells: &[Option<Digit>]) -> Option<Board> {
    (cells.len() == 81).then(|| Board::from_fn(|cell| cells[cell.index()]))
}

/// The puzzle of the cells that `holder` holds, which must be 81.
pub fn puzzle_of(cells: &[Option<Digit>], holder: &str) -> Parsed {
    let wrong_size = || malformed!("{holder} holds {}, not 81", counted(cells.len(), "cell"));
    board_of(cells).map(start).ok_or_else(wrong_size)
}

/// The position that every format starts from.
pub fn start(givens: Board) -> Position {
    Position::start(Puzzle::classic(givens))
}

/// Takes the digits of `state` that are not givens as the player's entries.
pub fn enter(position: &mut Position, state: &Board) {
    position.entries = state.without(position.puzzle.givens.filled());
}

pub fn is_full(board: &Board) -> bool {
    Cell::all().all(|cell| board[cell].is_some())
}

pub fn has_duplicate(board: &Board) -> bool {
    board.clashes(&start(*board).puzzle.rules).next().is_some()
}

pub fn has_one_solution(board: &Board) -> bool {
    exact::count(&start(*board).puzzle, 2) == 1
}

/// Whether the board only flags cells, with 1 and 0.
pub fn is_mask(board: &Board) -> bool {
    let mut filled = board.placed();
    filled.all(|placed| placed.digit.get() == 1) && (10..81).contains(&board.placed().count())
}

/// A jigsaw's map gives each cell the number of its region, from 0 or from 1, so most cells repeat
/// their neighbour.
pub fn is_region_map(board: &Board) -> bool {
    let cells = board.to_bytes();
    let has_nine = |symbol| cells.iter().filter(|&other| other == symbol).count() == 9;
    cells.iter().all(has_nine) && cells.windows(2).filter(|pair| pair[0] == pair[1]).count() >= 27
}

/// Whether `later` has every digit of `earlier`.
pub fn extends(later: &Board, earlier: &Board) -> bool {
    earlier.placed().all(|placed| later.holds(placed))
}

/// Whether `board` fills in the blanks of `puzzle`, which has both givens and blanks.
pub fn completes(board: &Board, puzzle: &Board) -> bool {
    is_full(board) && board != puzzle && *puzzle != Board::EMPTY && extends(board, puzzle)
}
