//! Pictures through the batch commands, line mode and the library.
#![cfg(all(feature = "terminal", feature = "pictures"))]

use ab_glyph::{Font, FontRef};
use assert_cmd::Command;
use image::{GrayImage, ImageFormat, Luma};
use serde_json::{Value, json};

const EASY: &str =
    "..7.2.38....9...47.....6.92..5.38....1.....3....64.8..78.4.....96...7....42.6.1..";

fn png(givens: &str) -> Vec<u8> {
    let is_line = |along: u32| along.is_multiple_of(36);
    let mut picture =
        GrayImage::from_fn(325, 325, |x, y| Luma([if is_line(x) || is_line(y) { 0 } else { 255 }]));
    let font = FontRef::try_from_slice(dejavu::serif::regular()).unwrap();
    for (index, digit) in (0..).zip(givens.chars()).filter(|&(_, digit)| digit != '.') {
        font.outline_glyph(font.glyph_id(digit).with_scale(30.0)).unwrap().draw(|x, y, ink| {
            picture[(index % 9 * 36 + 11 + x, index / 9 * 36 + 8 + y)] =
                Luma([255 - (ink * 255.0) as u8]);
        });
    }
    let mut file = std::io::Cursor::new(Vec::new());
    picture.write_to(&mut file, ImageFormat::Png).unwrap();
    file.into_inner()
}

fn run(arguments: &[&str], input: Vec<u8>) -> (Option<i32>, String, String) {
    let home = tempfile::tempdir().unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_sudoku-tui"));
    command.args(arguments).env("SUDOKU_TUI_HOME", home.path()).write_stdin(input);
    let output = command.output().unwrap();
    let [out, errors] =
        [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    (output.status.code(), out, errors)
}

#[test]
fn a_piped_picture_has_its_doubts_listed_even_if_there_are_none() {
    let (code, out, errors) = run(&["hint", "--json"], png(EASY));
    let record: Value = serde_json::from_str(&out).unwrap();
    assert_eq!((code, errors.as_str()), (Some(0), ""));
    assert_eq!((&record["puzzle"], &record["doubtful"]), (&json!(EASY), &json!([])));
    assert!(!run(&["check", "--json"], EASY.into()).1.contains("doubtful"));
}

#[test]
fn doubts_reach_standard_error_line_mode_and_the_library() {
    let misprinted = png(&EASY.replacen('.', "2", 1));
    let (code, out, errors) = run(&["check", "--json"], misprinted.clone());
    assert_eq!(serde_json::from_str::<Value>(&out).unwrap()["doubtful"], json!([[1, 1], [1, 5]]));
    assert!(code == Some(1) && errors.contains("grid 1: check r1c1 and r1c5"), "{errors}");
    assert!(run(&["--plain", "-"], misprinted.clone()).2.contains("Check r1c1 and r1c5"));
    let puzzle = sudoku_tui::Puzzle::read(&misprinted[..]).next().unwrap().unwrap();
    assert_eq!(puzzle.doubtful(), [[1, 1], [1, 5]]);
}
