//! Puzzles with an object, an element or a triple for each cell.

use super::refusals::assert_refused;
use super::{givens, noted_game, position, puzzle, value};
use crate::engine::grid::{Board, Cell};

/// The pattern for each cell, with R, C and V replaced. Rows and columns count from `first`.
fn each(board: &Board, first: usize, is_sparse: bool, pattern: &str) -> Vec<String> {
    let spelled = |cell: Cell| {
        pattern
            .replace('R', &(cell.row() + first).to_string())
            .replace('C', &(cell.column() + first).to_string())
            .replace('V', &value(board, cell).to_string())
    };
    Cell::all().filter(|&cell| !is_sparse || board[cell].is_some()).map(spelled).collect()
}

fn in_nines(cells: &[String], before: &str, after: &str) -> String {
    cells.chunks(9).map(|row| format!("{before}{}{after}\n", row.concat())).collect()
}

#[test]
fn cells_that_say_where_they_are_may_be_few_and_in_any_order() {
    let spellings = [
        ("[", "{\"row\": R, \"col\": C, \"value\": V},", "]"),
        ("{\"cells\": [", "{\"position\": {\"x\": C, \"y\": R}, \"digit\": V},\n", "]}"),
        ("givens = [", "(R, C, V), ", "]"),
        ("<board>", "<cell row='R' col='C'>V</cell>\n", "</board>"),
        ("<board>", "<given row='R' column='C' value='V'/>", "</board>"),
        ("<b0>", "<cell>\n<row>R</row>\n<col>C</col>\n<value>V</value>\n</cell>", "</b0>"),
        ("row,column,digit\n", "R,C,V\n", ""),
        ("", "rRcC=V\n", ""),
        ("", "RCV ", ""),
    ];
    for (seed, first) in [(1, 0), (2, 1), (3, 0), (4, 1)] {
        let board = puzzle(seed).0;
        for (before, pattern, after) in spellings {
            let cells: String = each(&board, first, true, pattern).into_iter().rev().collect();
            let text = format!("{before}{cells}{after}");
            assert_eq!(givens(format!("{text}\n\n{text}")), [board, board], "{text}");
        }
    }
}

#[test]
fn cells_that_do_not_say_where_they_are_run_row_by_row() {
    let board = puzzle(1).0;
    let objects = each(&board, 0, false, "{\"value\": V},");
    let elements = each(&board, 0, false, "<cell>V</cell>");
    for text in [
        format!("[{}]", objects.concat()),
        format!("[{}]", objects.concat().replace("{\"value\": 0}", "{}")),
        format!("[{}]", in_nines(&objects, "[", "],").replace("{\"value\": 0}", "null")),
        format!("{{\"rows\": [{}]}}", in_nines(&objects, "{\"cells\": [", "]},")),
        in_nines(&each(&board, 0, false, "<div class=cell>V</div>"), "<div class=row>", "</div>")
            .replace(">0<", "><"),
        format!("<grid>{}</grid>", in_nines(&elements, "<line>", "</line>").replace(">0<", "><")),
        format!("[{}]", in_nines(&each(&board, 0, false, "Some(V),"), "[", "],"))
            .replace("Some(0)", "None"),
    ] {
        assert_eq!(givens(&text), [board], "{text}");
    }
    assert_refused(&[
        (format!("{{{}}}", each(&board, 1, true, "\"rRcC\": V,").concat()), "member for each cell"),
        (format!("[{}]", objects[1..].concat()), "80 cells"),
        (format!("[{}]", in_nines(&objects[1..], "[", "],")), "row 9 has 8"),
        (format!("[{}]", objects.concat().replacen('0', "12", 1)), "\"12\""),
        (format!("[{}]", objects.concat().replace("value", "wert")), "none has"),
        (format!("{{\"boxes\": [{}]}}", in_nines(&objects, "[", "],")), "only rows"),
        (format!("<grid>{}</grid>", in_nines(&elements, "<box>", "</box>")), "only rows"),
    ]);
}

#[test]
fn a_flag_tells_givens_from_entries() {
    let game = noted_game();
    let element = |cell| {
        let value = value(&game.board(), cell);
        let editable = game.puzzle.givens[cell].is_none();
        format!("<cell value='{value}' editable='{editable}' notes='{}'/>", game.marks(cell))
    };
    assert_eq!(position(&format!("<g>{}</g>", Cell::all().map(element).collect::<String>())), game);
}

#[test]
fn doubtful_places_are_refused() {
    let board = puzzle(1).0;
    let inner = puzzle(1).1.within(Cell::all().filter(|c| c.row() * c.column() > 0).collect());
    let list = |board, first| each(board, first, true, "{\"r\": R, \"c\": C, \"v\": V},").concat();
    assert_refused(&[
        (format!("[{}]", list(&inner, 0)), "from 0 or from 1"),
        (format!("[{}]", list(&board, 4)), "up to 12"),
        (format!("[{}]", list(&board, 0).repeat(2)), "twice"),
        (each(&board, 1, true, "R C V\n")[5..].concat(), "exactly one solution"),
    ]);
}

#[test]
fn a_list_of_moves_beside_a_board_is_not_another_puzzle() {
    let (board, solution) = puzzle(1);
    let log = each(&solution, 0, true, "{\"row\": R, \"col\": C, \"value\": V},")[..40].concat();
    assert_eq!(givens(format!("{{\"log\": [{log}], \"board\": \"{board}\"}}")), [board]);
}
