//! Variants are refused by name.

use super::drawing::Rgb;
use super::*;

const GREY: Rgb = [200; 3];

/// With too few givens for a classic puzzle, as most variants have.
fn sparse(seed: u64) -> Position {
    let givens = puzzle(seed).puzzle.givens;
    Position::start(Puzzle::classic(givens.within(givens.filled().iter().step_by(2).collect())))
}

#[track_caller]
fn assert_named(picture: &Photo, name: &str) {
    let message = refusal(&picture.file(ImageFormat::Png));
    assert!(message.contains(name), "{name}: {message}");
}

fn shaded(position: &Position, shade: impl Fn(Cell) -> Rgb) -> Photo {
    let highlights = Cell::all().map(|cell| (cell, shade(cell), None)).collect();
    screenshot(position, &Look { highlights, ..LIGHT })
}

#[test]
fn a_killer_is_named_with_no_givens_and_with_enough_for_a_classic_puzzle() {
    for position in [Position::BLANK, puzzle(80)] {
        let mut screen = screenshot(&position, &Look { font: 0.6, ..LIGHT });
        for first in Cell::all().step_by(3) {
            let [left, top] = centre_of(first).map(|along| along - 22.0);
            for x in (0..150).step_by(8).map(|along| left + along as f32) {
                screen.join([[x, top], [x + 3.0, top]], 1, LIGHT.given);
                screen.join([[x, top + 44.0], [x + 3.0, top + 44.0]], 1, LIGHT.given);
            }
            screen.write('1', [left + 5.0, top + 8.0], 14.0, LIGHT.given, false);
            screen.write('5', [left + 12.0, top + 8.0], 14.0, LIGHT.given, false);
        }
        assert_named(&screen, "killer");
    }
}

#[test]
fn a_jigsaw_is_named_by_its_heavy_lines_or_by_its_colours() {
    let pieces =
        b"aaabbbbccaaabbbcccaadebbcccadddeeefcdddeeefffgddeeffffggghhhiifggghhiiiigghhhhiii";
    let piece = |cell: Cell| pieces[cell.index()] - b'a';
    let mut screen = Photo::page(540, 640, LIGHT.paper);
    screen.grid([20, 108], &puzzle(81), &Look { lining: Lining::Thin, ..LIGHT });
    for border in super::super::site::Border::all() {
        let [one, other] = border.cells.map(centre_of);
        if piece(border.cells[0]) != piece(border.cells[1]) {
            let [x, y] = [0, 1].map(|axis| (one[axis] + other[axis]) / 2.0);
            let [down, right] = [0, 1].map(|axis| (other[axis] - one[axis]) / 2.0);
            screen.join([[x - right, y - down], [x + right, y + down]], 3, LIGHT.line);
        }
    }
    assert_named(&screen, "jigsaw");
    let colour = |cell: Cell| [255 - piece(cell) % 3 * 30, 255 - piece(cell) / 3 * 30, 230];
    assert_named(&shaded(&puzzle(81), colour), "jigsaw");
}

#[test]
fn windows_and_diagonals_are_named() {
    let position = puzzle(82);
    let where_so = |is_so: fn(usize, usize) -> bool| {
        shaded(&position, |cell| if is_so(cell.row(), cell.column()) { GREY } else { LIGHT.paper })
    };
    assert_named(&where_so(|row, column| row % 4 > 0 && column % 4 > 0), "windoku");
    assert_named(&where_so(|row, column| row == column || row + column == 8), "diagonal");
    let mut screen = screenshot(&position, &LIGHT);
    screen.join([Cell::new(0, 8), Cell::new(8, 0)].map(centre_of), 1, LIGHT.entry);
    assert_named(&screen, "diagonal");
}

#[test]
fn lines_between_cells_are_a_variant_unless_the_givens_need_no_more_rules() {
    let with_lines = |position: &Position| {
        let mut screen = screenshot(position, &LIGHT);
        let is_empty = |&cell: &Cell| position.board()[cell].is_none();
        let borders = super::super::site::Border::all();
        for border in borders.filter(|own| own.cells.iter().all(is_empty)).step_by(5).take(6) {
            screen.join(border.cells.map(centre_of), 2, [220, 60, 60]);
        }
        screen
    };
    assert_named(&with_lines(&sparse(83)), "lines or signs between cells");
    let (read, _) = reading(&with_lines(&puzzle(83)), ImageFormat::Png);
    assert_eq!(read.puzzle, puzzle(83).puzzle);
}
