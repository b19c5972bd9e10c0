mod drawing;

use image::ImageFormat;

use super::raster::Photo;
use crate::engine::exact;
use crate::engine::generate::{Random, Symmetry, minimal};
use crate::engine::grid::{Board, CLASSIC, Cell, CellSet, Digit, Position, Puzzle};
use crate::exchange::{self, Item, ReadError, Record};
use drawing::{LIGHT, Lining, Look, dark, screenshot};

fn puzzle(seed: u64) -> Position {
    Position::start(Puzzle::classic(minimal(&mut Random::new(seed, 0), Symmetry::default()).givens))
}

/// With a third of its cells filled in, and marks where three digits or fewer fit.
pub fn half_played(seed: u64) -> Position {
    let mut position = puzzle(seed);
    let solution = exact::judge(&position.puzzle).solution().unwrap();
    let is_entered = |cell: Cell| position.puzzle.givens[cell].is_none() && cell.index() % 7 < 2;
    position.entries = Board::from_fn(|cell| solution[cell].filter(|_| is_entered(cell)));
    let grid = position.grid();
    position.notes = grid.live().iter().filter(|own| grid.digits(own.cell).len() <= 3).collect();
    position
}

pub fn png(position: &Position) -> Vec<u8> {
    screenshot(position, &LIGHT).file(ImageFormat::Png)
}

/// A picture in which a blot hides the given of `cell`.
pub fn blotted_png(position: &Position, cell: Cell) -> Vec<u8> {
    let mut screen = screenshot(position, &LIGHT);
    let [x, y] = [20 + cell.column() * 54, (2 + cell.row()) * 54];
    screen.fill([x + 4, y + 4, 46, 46], LIGHT.paper, 1.0);
    screen.write('K', [x as f32 + 27.0, y as f32 + 27.0], 44.0, LIGHT.given, false);
    screen.file(ImageFormat::Png)
}

fn records(file: &[u8]) -> Result<Vec<Record>, String> {
    let record = |item: Result<Item, ReadError>| match item {
        Ok(Item::Puzzle(record)) => Ok(record),
        other => Err(other.unwrap_err().to_string()),
    };
    exchange::read(file).map(record).collect()
}

fn reading(picture: &Photo, format: ImageFormat) -> (Position, CellSet) {
    let [record] = &records(&picture.file(format)).unwrap()[..] else { panic!("several grids") };
    (record.position.clone(), record.sighting.as_ref().unwrap().doubtful)
}

#[track_caller]
fn assert_reads(name: &str, picture: &Photo, format: ImageFormat, position: &Position) {
    let shown = |position: &Position| {
        let marks = Cell::all().map(|cell| position.marks(cell).to_string()).collect::<Vec<_>>();
        [position.puzzle.givens.to_string(), position.entries.to_string(), marks.join(",")]
    };
    let (read, doubtful) = reading(picture, format);
    assert_eq!(shown(&read), shown(position), "{name}");
    assert!(doubtful.len() <= 1, "{name}: {doubtful:?}");
}

#[test]
fn givens_entries_and_marks_are_told_apart_in_every_style() {
    let one_ink = Look { entry: LIGHT.given, ..LIGHT };
    let styles = [
        ("light", LIGHT),
        ("dark", dark()),
        ("shaded givens", Look { given_shade: Some([225; 3]), ..one_ink.clone() }),
        ("bold givens", Look { bold_givens: true, ..one_ink }),
        ("grey entries", Look { entry: [125; 3], ..LIGHT }),
        ("tiles", Look { lining: Lining::Tiles, line: [0; 3], paper: [60, 62, 70], ..dark() }),
        ("dashes", Look { lining: Lining::Dashes, ..LIGHT }),
        ("boxes only", Look { lining: Lining::BoxesOnly, ..LIGHT }),
        ("marks in a row", Look { marks_in_a_row: true, pitch: 80, ..LIGHT }),
    ];
    for (seed, (name, look)) in (1..).zip(styles) {
        let position = half_played(seed);
        assert_reads(name, &screenshot(&position, &look), ImageFormat::Png, &position);
    }
}

#[test]
fn every_kind_of_file_is_read() {
    let position = half_played(20);
    for format in [ImageFormat::Jpeg, ImageFormat::WebP, ImageFormat::Gif] {
        assert_reads(&format!("{format:?}"), &screenshot(&position, &LIGHT), format, &position);
    }
}

#[test]
fn a_small_grid_is_found_on_a_large_desktop() {
    let position = puzzle(21);
    let mut desktop = Photo::page(2560, 1440, [40, 70, 110]);
    desktop.fill([1500, 600, 700, 500], LIGHT.paper, 1.0);
    desktop.grid([1600, 700], &position, &Look { pitch: 24, ..LIGHT });
    assert_reads("desktop", &desktop, ImageFormat::Png, &position);
}

#[test]
fn a_highlight_changes_no_digit_and_a_wrong_entry_stays() {
    let mut position = half_played(22);
    let clashing = |cell: Cell| {
        let given = position.puzzle.givens.placed().find(|given| given.cell.row() == cell.row())?;
        Some(cell.with(given.digit)).filter(|_| position.board()[cell].is_none())
    };
    let wrong = Cell::all().find_map(clashing).unwrap();
    position.entries[wrong.cell] = Some(wrong.digit);
    let mut highlights = vec![(wrong.cell, [250, 205, 210], Some([220, 40, 60]))];
    let twins = position.puzzle.givens.cells_with(wrong.digit).iter();
    highlights.extend(twins.map(|cell| (cell, [20, 130, 110], Some([255; 3]))));
    let peers = Cell::all().filter(|cell| cell.sees(wrong.cell, &CLASSIC));
    highlights.extend(peers.map(|cell| (cell, [226, 235, 245], None)));
    let picture = screenshot(&position, &Look { highlights, ..LIGHT });
    assert_reads("highlights", &picture, ImageFormat::Png, &position);
}

fn newspaper(position: &Position) -> Photo {
    let mut page = Photo::page(620, 620, [245; 3]);
    page.grid([66, 66], position, &Look { paper: [245; 3], line: [0; 3], ..LIGHT });
    for (index, letter) in "Fillthegridsothateveryrowhasalldigits".chars().enumerate() {
        page.write(letter, [40.0 + 15.0 * index as f32, 40.0], 26.0, [30; 3], false);
    }
    page
}

#[test]
fn print_is_read_askew_in_shadow_and_any_way_up() {
    let mut corners = [[130.0, 30.0], [740.0, 110.0], [700.0, 730.0], [20.0, 640.0]];
    for seed in 30..34 {
        let position = puzzle(seed);
        let photo = newspaper(&position).photographed(corners, &mut Random::new(seed, 1));
        assert_reads(&format!("seed {seed}"), &photo, ImageFormat::Jpeg, &position);
        corners.rotate_left(1);
    }
}

#[test]
fn handwriting_is_doubted_and_is_never_a_given() {
    let position = puzzle(40);
    let mut page = newspaper(&position);
    let scrawls: [&[[f32; 2]]; 3] = [
        &[[14., 16.], [27., 12.], [39., 11.], [33., 27.], [25., 46.]],
        &[[17., 18.], [25., 11.], [34., 15.], [29., 28.], [14., 42.], [27., 39.], [43., 41.]],
        &[[24., 10.], [13., 31.], [42., 28.], [33., 29.], [35., 16.], [29., 47.]],
    ];
    let written: CellSet =
        (CellSet::ALL - position.puzzle.givens.filled()).iter().step_by(9).collect();
    for (cell, scrawl) in written.iter().zip(scrawls.iter().cycle()) {
        let [left, top] = [cell.column(), cell.row()].map(|along| 66.0 + 54.0 * along as f32);
        page.stroke(&scrawl.iter().map(|[x, y]| [left + x, top + y]).collect::<Vec<_>>(), [70; 3]);
    }
    let corners = [[40.0, 30.0], [760.0, 40.0], [750.0, 740.0], [30.0, 720.0]];
    let (read, doubtful) =
        reading(&page.photographed(corners, &mut Random::new(1, 1)), ImageFormat::Jpeg);
    assert_eq!(read.puzzle.givens, position.puzzle.givens);
    assert!(written.is_subset(doubtful), "{:?}", written - doubtful);
}

#[test]
fn nothing_is_repaired_and_the_cause_is_doubted() {
    let position = puzzle(41);
    let [first, second] = [0, 1].map(|nth| position.puzzle.givens.placed().nth(nth).unwrap());
    let blotted = &records(&blotted_png(&position, first.cell)).unwrap()[0];
    assert!(blotted.sighting.as_ref().unwrap().doubtful.contains(first.cell));

    let mut misprinted = position.clone();
    let peer = Cell::all()
        .find(|&cell| cell.sees(second.cell, &CLASSIC) && position.puzzle.givens[cell].is_none());
    misprinted.puzzle.givens[peer.unwrap()] = Some(second.digit);
    let (read, doubtful) = reading(&screenshot(&misprinted, &LIGHT), ImageFormat::Png);
    assert_eq!(
        (read, doubtful),
        (misprinted.clone(), misprinted.puzzle.givens.conflicts(&CLASSIC))
    );
}

#[test]
fn every_grid_of_a_page_is_read_in_order() {
    let mut page = Photo::page(900, 900, LIGHT.paper);
    let puzzles = [50, 51, 52].map(puzzle);
    for (corner, position) in [[40, 45], [490, 40], [40, 500]].into_iter().zip(&puzzles) {
        page.grid(corner, position, &Look { pitch: 40, ..LIGHT });
    }
    let read = records(&page.file(ImageFormat::Png)).unwrap();
    assert_eq!(read.iter().map(|record| record.position.clone()).collect::<Vec<_>>(), puzzles);
}

fn refusal(file: &[u8]) -> String {
    records(file).unwrap_err()
}

#[test]
fn a_grid_of_another_size_or_none_is_refused() {
    for (count, boxed) in [(4, 2), (6, 3), (8, 4), (10, 5), (12, 3), (16, 4)] {
        let mut page = Photo::page(count * 40 + 60, count * 40 + 60, LIGHT.paper);
        page.lines([30, 30], count, boxed, &Look { pitch: 40, ..LIGHT });
        for index in (0..count * count).filter(|index| index % 7 % 2 == 0) {
            let centre = [index % count, index / count].map(|along| 50.0 + 40.0 * along as f32);
            page.write(Digit::at(index * 5 % 9).to_char(), centre, 32.0, LIGHT.given, false);
        }
        let message = refusal(&page.file(ImageFormat::Png));
        assert!(message.contains(&format!("{count}x{count}")), "{count}: {message}");
    }
    assert!(refusal(&png(&Position::BLANK)).contains("too few digits"));
    let random = &mut Random::new(1, 0);
    for (width, height) in [(1, 1), (3000, 1), (2, 900), (300, 300)] {
        let noise = Photo::from_fn(width, height, |_, _| [random.next_u64() as u8; 3]);
        let message = refusal(&noise.file(ImageFormat::Png));
        assert!(message.starts_with("read as a picture: no 9x9 grid"), "{message}");
    }
}

#[test]
fn a_damaged_foreign_or_oversized_picture_is_named() {
    let file = png(&puzzle(1));
    assert!(refusal(&file[..file.len() / 2]).contains("cannot be decoded"));
    assert!(refusal(b"\0\0\0\x18ftypheic\0\0\0\0mif1").contains("HEIC"));
    // Only the header says so: there are no pixels to decode.
    let mut huge = Photo::page(1, 1, [0; 3]).file(ImageFormat::Gif);
    huge[6..10].copy_from_slice(&[0x10, 0x27, 0x10, 0x27]);
    assert!(refusal(&huge).contains("10000 by 10000 pixels, and the limit is 80 megapixels"));
    let endless = std::io::Read::chain(&file[..], std::io::repeat(0));
    assert!(exchange::read(endless).next().unwrap().unwrap_err().message.contains("100 MB"));
}

#[test]
fn colours_that_could_mislead_do_not() {
    let late = {
        let (puzzle, solution) = (puzzle(60), exact::judge(&puzzle(60).puzzle).solution().unwrap());
        let is_entered = |cell: Cell| puzzle.puzzle.givens[cell].is_none() && cell.index() % 7 != 3;
        Position {
            entries: Board::from_fn(|cell| solution[cell].filter(|_| is_entered(cell))),
            ..puzzle
        }
    };
    let blue_givens = Look { given: LIGHT.entry, entry: LIGHT.given, ..LIGHT };
    assert_reads("blue givens", &screenshot(&late, &blue_givens), ImageFormat::Png, &late);

    let position = half_played(61);
    let selected = position.board().cells_with(position.entries.placed().next().unwrap().digit);
    let highlights = selected.iter().map(|cell| (cell, LIGHT.paper, Some([240, 130, 0]))).collect();
    let picture = screenshot(&position, &Look { highlights, ..LIGHT });
    assert_reads("a selected digit", &picture, ImageFormat::Png, &position);
}
