//! Tables with a puzzle in each row.

use super::refusals::{assert_refused, outcomes};
use super::{givens, puzzle, rows};
use crate::engine::grid::Board;

fn cells(board: &Board, between: &str) -> String {
    rows(board, "0", between).join(between)
}

#[test]
fn a_field_may_be_a_list_in_brackets() {
    let (board, solution) = puzzle(1);
    let order = format!("{:?}", Vec::from_iter(10..75));
    let [start, end] = [board, solution].map(|board| format!("\"[{}]\"", cells(&board, ", ")));
    let text =
        format!("2026-04-06,Monday,\"{order}\",{start},{end}\n2026-04-07,Tuesday,{end},{start}");
    assert_eq!(givens(text), [board, board]);
}

#[test]
fn a_header_may_name_81_columns() {
    let board = puzzle(1).0;
    for name in [|index| format!("{index}"), |index| format!("c{}", index + 1)] {
        let header = Vec::from_iter((0..81).map(name)).join(",");
        assert_eq!(givens(format!("{header}\n{0}\n{0}", cells(&board, ","))), [board, board]);
    }
}

#[test]
fn a_spreadsheets_decimal_point_is_no_blank() {
    let (board, solution) = puzzle(1);
    let zeros = cells(&board, "");
    assert_eq!(givens(format!("1.0,{zeros},{solution}.0,2.3")), [board]);
    // As a number it has lost two leading zeros, and gained two characters.
    assert_refused(&[(format!("{}.0\n", &zeros[2..]), "79 cells")]);
}

#[test]
fn no_row_under_a_header_is_passed_over() {
    let board = puzzle(1).0;
    for lost in ["n/a", "5300", "\"see, below\""] {
        let text = format!("day,puzzle\nMonday,{board}\nTuesday,{lost}\n,\nFriday,{board}\n");
        assert_eq!(outcomes(&text), [Some(board), None, Some(board)], "{text}");
    }
}
