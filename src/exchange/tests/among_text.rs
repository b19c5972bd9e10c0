//! Puzzles that share their lines with other things, or are broken across lines.

use super::refusals::outcomes;
use super::{givens, lines, puzzle, rows, wrapped};
use crate::engine::grid::Board;

fn broken(text: &str, width: usize, end: &str) -> String {
    text.as_bytes().chunks(width).map(String::from_utf8_lossy).collect::<Vec<_>>().join(end)
}

fn spellings(board: &Board) -> Vec<String> {
    let plain = rows(board, ".", "");
    let spaced = rows(board, "0", " ");
    let line = board.to_string();
    let bare = plain.join("\n");
    vec![
        format!("Puzzle: {bare}"),
        format!("3/5/2024, 10:15 - Sam: {bare} any ideas?"),
        format!("try this ```{bare}```"),
        format!("grid = \"\"\"{bare}\"\"\""),
        format!("grid = (\"{}\")", plain.join("\"\n    \"")),
        format!("25.1.2026\n{bare}"),
        format!("Order 204871395\n{bare}\nCall 555123456"),
        wrapped(&plain, "[03/05/2024, 10:15:03] Sam: ", ""),
        wrapped(&plain, "• ", ""),
        wrapped(&spaced, "Next row: ", ""),
        lines(&spaced, |number, row| format!("{} | {row}", 10 - number)),
        wrapped(&rows(board, " ", "|"), "|", "|."),
        format!(
            "about {}",
            lines(&spaced, |number, row| format!(
                "{row}{}",
                if number % 3 == 0 { "\n" } else { "" }
            ))
        ),
        format!(
            "[table]{}[/table]",
            wrapped(&rows(board, "", "[/td][td]"), "[tr][td]", "[/td][/tr]")
        ),
        broken(&line, 27, "\n"),
        broken(&line, 1, "\n"),
        format!("Hi,\n\n{}\n\nSam", broken(&line, 75, "=\n")),
    ]
}

#[test]
fn rows_are_found_beside_text_and_across_lines() {
    for board in (1..12).map(|seed| puzzle(seed).0) {
        for text in spellings(&board) {
            assert_eq!(givens(&text), [board], "{text}");
        }
    }
}

#[test]
fn a_number_in_a_sentence_does_not_complete_a_grid() {
    let board = puzzle(1).0;
    let eight = rows(&board, "0", "")[..8].join("\n");
    for text in [format!("Order 204871395\n{eight}"), format!("{eight}\nCall 555123456")] {
        assert_eq!(outcomes(&text), [None], "{text}");
    }
    for width in [1, 27, 72] {
        for line in [board.to_string()[1..].to_owned(), format!("7{board}")] {
            assert!(outcomes(&broken(&line, width, "\n")).iter().all(Option::is_none));
        }
    }
}

#[test]
fn columns_are_not_taken_for_rows() {
    let spaced = rows(&puzzle(1).0, ".", " ");
    let numbered = |word: &str| lines(&spaced, |number, cells| format!("{word} {number}: {cells}"));
    for text in [numbered("Column"), numbered("Spalte"), wrapped(&spaced, "Next box: ", "")] {
        assert_eq!(outcomes(&text), [None], "{text}");
    }
}

#[test]
fn grids_may_stand_side_by_side() {
    let ((first, solution), (second, _)) = (puzzle(1), puzzle(2));
    let beside = |right: &Board| {
        lines(&rows(&first, ".", ""), |number, row| {
            format!("{row}    {}", rows(right, ".", "")[number - 1])
        })
    };
    assert_eq!(givens(beside(&second)), [first, second]);
    assert_eq!(givens(beside(&solution)), [first]);
}

#[test]
fn rows_that_are_integers_have_lost_their_leading_zeros() {
    for board in (1..12).map(|seed| puzzle(seed).0) {
        let integers: Vec<_> = rows(&board, "0", "")
            .iter()
            .map(|row| row.parse::<u32>().unwrap().to_string())
            .collect();
        assert_eq!(
            givens(lines(&integers, |number, row| format!("row[{number}] = {row};"))),
            [board]
        );
        assert_eq!(givens(format!("solve {}", integers.join(" "))), [board]);
        assert_eq!(outcomes(&wrapped(&integers[1..], "next = ", "")), [None]);
    }
}
