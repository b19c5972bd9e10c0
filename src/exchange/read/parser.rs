//! Deciding what each line is, and handing it to whatever reads that.

use super::beside_text::BesideText;
use super::block::Block;
use super::brackets::{self, Document};
use super::cell::{DELIMITERS, has_digit, is_full, unwrapped};
use super::limits::MAX_TEXT_LINE_BYTES;
use super::normalise::{normalised, unquoted, without_forum_tags};
use super::output::Output;
use super::sections::Sections;
use super::stray_rows::StrayRows;
use super::table::Outcome;
use super::wrapped::Wrapped;
use super::{link, nested, one_line, row};
use crate::engine::grid::{Board, Position, Puzzle};
use crate::exchange::text::{self, quoted};
use crate::exchange::{ReadError, Record};

/// A longer line above a grid is prose, not its title.
const MAX_HEADING_CHARS: usize = 80;
/// Brackets that hold more than this are not one row of a grid.
const MAX_ROW_BYTES: usize = 160;
/// A row that starts with one of these is damaged, and no comment.
const SPREADSHEET_ERRORS: [&str; 6] = ["#DIV/0!", "#N/A", "#NAME?", "#NUM!", "#REF!", "#VALUE!"];

#[derive(Default)]
pub struct Parser {
    pub out: Output,
    block: Block,
    beside_text: BesideText,
    stray_rows: StrayRows,
    wrapped: Wrapped,
    sections: Sections,
    /// Brackets that opened on an earlier line.
    document: Option<Document>,
    /// The title for the next grid.
    title: Option<String>,
    /// What to say if the input turns out to have no puzzle, and whether it names a cause.
    excuse: Option<(ReadError, bool)>,
    /// A header has announced a column of solutions.
    has_solution_column: bool,
    last_line: usize,
}

impl Parser {
    /// Whether no puzzle is part read.
    pub fn is_idle(&self) -> bool {
        self.block.is_empty()
            && self.stray_rows.is_empty()
            && self.wrapped.is_empty()
            && self.document.is_none()
            && self.sections.is_idle()
    }

    /// Notes a puzzle that the reader took without the parser.
    pub fn passed_by(&mut self, givens: Board) {
        self.out.delivered = true;
        self.title = None;
        self.sections.passed_by(givens);
    }

    pub fn feed(&mut self, line: usize, raw: &str) {
        self.last_line = line;
        let raw = unquoted(raw);
        if self.block.is_empty() && self.document.is_none() && self.wrapped.take(line, raw) {
            if self.wrapped.is_complete() {
                self.end_wrapped();
            }
            return;
        }
        self.end_wrapped();
        if self.document.as_ref().is_some_and(|document| document.is_interrupted_by(raw)) {
            self.end_document();
        }
        let mut rest = raw;
        let mut bracketed = false;
        if let Some(document) = &mut self.document {
            let Some(used) = document.feed(raw) else { return };
            self.end_document();
            (rest, bracketed) = (&raw[used..], true);
        } else if self.comment(line, raw) {
            return;
        }
        while let Some(start) = brackets::opening(rest) {
            let mut document = Document::new(line, &rest[..start]);
            let Some(used) = document.feed(&rest[start..]) else {
                self.end_grid();
                self.document = Some(document);
                return;
            };
            bracketed |= self.read_document(document);
            rest = &rest[start + used..];
        }
        if !bracketed {
            self.plain(line, raw);
        }
    }

    /// Ends the input, for the reason given if it is not simply over.
    pub fn finish(&mut self, error: Option<ReadError>) {
        if error.is_none() {
            self.end_document();
        }
        self.end_grid();
        self.sections.release(self.last_line, &mut self.out);
        let silent = !self.out.delivered && self.out.queue.is_empty();
        let empty =
            ReadError { line: 1, message: "no puzzle found: the input is empty".to_owned() };
        let excuse = silent.then(|| self.excuse.take().map_or(empty, |(excuse, _)| excuse));
        if let Some(ReadError { line, message }) = error.or(excuse) {
            self.out.fault(line, message);
        }
    }

    /// Adds a puzzle that is whole in itself, after whatever was being read.
    pub fn record(&mut self, line: usize, title: Option<String>, result: Result<Position, String>) {
        self.end_grid();
        self.sections.release(line, &mut self.out);
        self.title = None;
        if let Ok(position) = &result {
            self.sections.passed_by(position.puzzle.givens);
        }
        self.out.push(line, title, result);
    }

    /// Adds the puzzle in a link's address, unless the page has just shown it.
    pub fn linked(&mut self, line: usize, result: Result<Position, String>) {
        self.end_grid();
        if !result.as_ref().is_ok_and(|position| self.sections.is_repeat(position)) {
            self.record(line, None, result);
        }
    }

    /// Remembers why the input may have no puzzle. The first cause wins, or else the first text.
    pub fn excuse(&mut self, line: usize, names_cause: bool, message: impl FnOnce() -> String) {
        if self.excuse.as_ref().is_none_or(|&(_, named)| names_cause && !named) {
            self.excuse = Some((ReadError { line, message: message() }, names_cause));
        }
    }

    fn end_wrapped(&mut self) {
        match std::mem::take(&mut self.wrapped).finish() {
            Ok((line, givens)) => {
                self.record(line, None, Ok(Position::start(Puzzle::classic(givens))))
            }
            Err(pieces) => pieces.iter().for_each(|(line, piece)| self.plain(*line, piece)),
        }
    }

    pub fn end_grid(&mut self) {
        self.end_wrapped();
        self.beside_text = BesideText::default();
        self.end_stray_rows();
        self.with_block(Block::close);
    }

    fn end_stray_rows(&mut self) {
        for outcome in self.stray_rows.close() {
            self.title = None;
            self.sections.grid(outcome, false, None, &mut self.out);
        }
    }

    fn with_block(&mut self, step: impl FnOnce(&mut Block) -> Vec<Outcome>) {
        let starred = self.block.is_starred();
        for outcome in step(&mut self.block) {
            self.sections.grid(outcome, starred, self.title.take(), &mut self.out);
        }
    }

    fn end_document(&mut self) {
        if let Some(document) = self.document.take() {
            self.read_document(document);
        }
    }

    /// Whether the brackets held anything, be it a fault.
    fn read_document(&mut self, document: Document) -> bool {
        let line = document.line;
        let mut found = Output::default();
        let is_progress = nested::names_progress(&document.name);
        let (is_assigned, text) = (!document.name.is_empty(), &document.text);
        let lines =
            (text.len() <= MAX_TEXT_LINE_BYTES && text.contains('\n')).then(|| text.clone());
        // A grid just above may be the puzzle that these brackets solve.
        if text.len() > MAX_ROW_BYTES {
            self.end_grid();
        }
        let mut previous = self.sections.previous.filter(|_| !is_progress);
        let had_solution = nested::read(document, &mut previous, &mut found);
        if found.queue.is_empty() && !had_solution {
            self.excuse(line, false, || {
                "no puzzle found: the brackets hold no 9x9 array or 81 cells".to_owned()
            });
            for (text, line) in lines.iter().flat_map(|text| text.lines().zip(line..)) {
                if !self.stray_rows.feed(line, &normalised(text)) {
                    self.end_stray_rows();
                }
            }
            return false;
        }
        self.end_grid();
        self.title = None;
        if is_assigned
            && found.queue.len() == 1
            && let Some(position) = found.queue[0].position()
        {
            let record = Record::new(position, found.queue[0].title.take(), found.queue[0].line);
            self.sections.assigned(record, is_progress, &mut self.out);
            return true;
        }
        self.sections.release(line, &mut self.out);
        self.sections.previous = previous;
        if self.out.queue.is_empty() {
            self.out.queue = found.queue;
        } else {
            found
                .queue
                .into_iter()
                .for_each(|found| self.out.push(found.line, found.title, found.what));
        }
        true
    }

    /// Takes the line if it is a comment, which may give the next grid its title.
    fn comment(&mut self, line: usize, raw: &str) -> bool {
        let text = raw.trim_start_matches([' ', '\u{feff}']);
        let Some(remark) = ["#", "%", "//"].iter().find_map(|mark| text.strip_prefix(mark)) else {
            return false;
        };
        if SPREADSHEET_ERRORS.iter().any(|error| text.starts_with(error)) {
            return false;
        }
        self.end_grid();
        if text.len() <= MAX_TEXT_LINE_BYTES && one_line::has_long_run(text) {
            self.excuse(line, true, || {
                format!("no puzzle found: this line is a comment, as it starts with {}", &text[..1])
            });
        }
        self.excuse(line, false, || no_puzzle(text));
        // In an .sdk file the letter after # names a field, and D is the description.
        match text.as_bytes() {
            [b'#', b'D', ..] => self.title = text::title(&remark[1..]),
            [b'#', b'A' | b'B' | b'C' | b'H' | b'L' | b'N' | b'S' | b'U', ..] => {}
            _ => {
                self.title =
                    text::title(remark.trim_start_matches(['#', '%', '/'])).or(self.title.take())
            }
        }
        true
    }

    fn plain(&mut self, line: usize, raw: &str) {
        if raw.len() > MAX_TEXT_LINE_BYTES {
            let message = format!(
                "the line has {} bytes, far more than a puzzle: {}",
                raw.len(),
                quoted(raw)
            );
            return self.record(line, None, Err(message));
        }
        let raw = without_forum_tags(raw);
        let normal = normalised(&raw);
        let trimmed = normal.trim();
        // Eight tabs are an empty row of a spreadsheet.
        if trimmed.is_empty() && normal.matches('\t').count() < 8 {
            return self.with_block(Block::gap);
        }
        if Sections::is_heading(trimmed) {
            self.end_grid();
            return self.sections.heading(line, trimmed, &mut self.out);
        }
        if Sections::is_move(trimmed) {
            self.end_grid();
            return self.sections.play(trimmed);
        }
        if self.sections.marks_row(line, trimmed, &mut self.out) {
            return;
        }
        if let Some(result) = one_line::read(&normal) {
            return match result.as_ref().ok().and_then(|first| one_line::several(&normal, first)) {
                Some(all) => all.into_iter().for_each(|result| self.record(line, None, result)),
                None => self.whole_line(line, &raw, result),
            };
        }
        self.excuse(line, false, || no_puzzle(trimmed));
        let fence = trimmed.starts_with("```") || trimmed.starts_with("~~~");
        let grid_part = row::grid_part(&normal).filter(|_| !fence || has_digit(trimmed));
        let is_bulleted =
            raw.trim_start().strip_prefix("• ").is_some_and(|rest| !rest.contains('•'));
        if let Some(grid) = self.beside_text.feed(line, &normal, grid_part, is_bulleted) {
            self.block.drop_last(grid.in_block);
            self.stray_rows.forget_from(grid.line);
            self.end_grid();
            self.title = None;
            return self.sections.grid(
                Ok((grid.line, Position::start(Puzzle::classic(grid.board)))),
                false,
                None,
                &mut self.out,
            );
        }
        let goes_on = match grid_part {
            Some(row) if !row::is_formula(row) => !has_digit(row),
            // The block closes here, and its grid comes first.
            None => {
                self.with_block(Block::close);
                self.stray_rows.feed(line, &normal)
            }
            Some(formula) => self.stray_rows.feed(line, formula) || !has_digit(formula),
        };
        if !goes_on {
            self.end_stray_rows();
        }
        match grid_part {
            Some(row) => self.with_block(|block| block.push(line, row)),
            None if fence => self.end_grid(),
            None => self.prose(line, &raw),
        }
    }

    fn whole_line(&mut self, line: usize, raw: &str, mut result: Result<Position, String>) {
        self.end_grid();
        if self.has_solution_column
            && result.as_ref().is_ok_and(|position| is_full(&position.puzzle.givens))
            && one_line::long_runs(raw).count() == 1
            && raw.contains(DELIMITERS)
        {
            result = Err(format!("this row has a solution and no puzzle: {}", quoted(raw)));
        }
        let start = raw.trim_start().get(..4).unwrap_or("");
        let labelled_solution =
            ["solu", "solv", "answ"].iter().any(|label| label.eq_ignore_ascii_case(start));
        if !(labelled_solution
            && result.as_ref().is_ok_and(|position| self.sections.is_solution(position)))
        {
            let remark =
                raw.split_once(" #").or_else(|| raw.split_once("\t#")).map(|(_, remark)| remark);
            self.record(
                line,
                remark.filter(|remark| !one_line::has_long_run(remark)).and_then(text::title),
                result,
            );
        }
    }

    fn prose(&mut self, line: usize, raw: &str) {
        let names_solutions =
            |field: &str| unwrapped(field).to_ascii_lowercase().trim_end_matches('s') == "solution";
        self.has_solution_column |=
            raw.contains(DELIMITERS) && raw.split(DELIMITERS).any(names_solutions);
        match link::explain(raw) {
            Some(message) if link::is_puzzle_link(raw) => self.record(line, None, Err(message)),
            // A link in a sentence may only say where the grid below it came from.
            Some(message) => self.excuse(line, true, || message),
            None => self.heading(raw),
        }
    }

    /// Takes a short line as the title of the next grid.
    fn heading(&mut self, raw: &str) {
        let heading = raw.trim_matches(|character: char| {
            character.is_whitespace() || ",;\"*=-:".contains(character)
        });
        let heading = match heading.split_once(": ") {
            Some((field, title)) if field.eq_ignore_ascii_case("title") => title,
            // A field such as "Difficulty: easy" may as well describe the grid above it.
            Some((field, _)) if !has_digit(field) => return,
            _ if heading.starts_with("sep") && raw.contains('=') => return,
            _ => heading,
        };
        let is_title = heading.chars().count() <= MAX_HEADING_CHARS
            && !heading.contains(['=', '{', '|', '\t', '\\']);
        self.title = text::title(heading).filter(|_| is_title);
    }
}

fn no_puzzle(start: &str) -> String {
    format!(
        "no puzzle found: expected 81 cells on a line or nine rows of nine, and the text starts {}",
        quoted(start)
    )
}
