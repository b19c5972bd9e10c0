//! The Interactive Sudoku Solver's rules on lines of their own, which may be several.

use super::claim::{Claim, Found};
use super::codes::iss;
use super::lines::Lines;

/// More rules than any puzzle has.
const MAX_LINES: usize = 2000;

pub fn read(lines: &mut Lines) -> Option<Claim> {
    let mut rules = String::new();
    let mut count = 0;
    while count < MAX_LINES
        && let Some(line) = lines.peek(count).filter(|line| iss::starts_rule(line.text.trim()))
    {
        // A file may also have a whole puzzle on each line.
        if iss::has_givens(&rules) && iss::has_givens(&line.text) {
            break;
        }
        rules.extend(line.text.split_whitespace());
        count += 1;
    }
    let found: Found = iss::read(&rules)?;
    Some(Claim::of(count, [found.at(lines.peek(0)?.number)]))
}
