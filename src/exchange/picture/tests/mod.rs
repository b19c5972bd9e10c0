mod authors;
mod drawing;
mod files;
mod pages;
mod variants;

use image::ImageFormat;

use super::raster::Photo;
use crate::engine::exact;
use crate::engine::generate::{Random, Symmetry, minimal};
use crate::engine::grid::{Board, CLASSIC, Cell, CellSet, Digit, Position, Puzzle};
use crate::exchange::{self, Item, ReadError, Record};
use drawing::{LIGHT, Lining, Look, centre_of, dark, screenshot};

fn puzzle(seed: u64) -> Position {
    Position::start(Puzzle::classic(minimal(&mut Random::new(seed, 0), Symmetry::default()).givens))
}

/// With a third of its cells filled in, and marks where three digits or fewer fit.
pub fn half_played(seed: u64) -> Position {
    let mut position = puzzle(seed);
    let solution = exact::judge(&position.puzzle).solution().unwrap();
    let is_entered = |cell: Cell| position.puzzle.givens[cell].is_none() && cell.index() % 7 < 2;
    position.entries = solution.within(Cell::all().filter(|&cell| is_entered(cell)).collect());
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

fn solution_of(position: &Position) -> Board {
    exact::judge(&position.puzzle).solution().unwrap()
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
        ("larger entries", Look { entry: LIGHT.given, entry_font: 1.25, ..LIGHT }),
        ("marks in a row", Look { marks_in_a_row: true, pitch: 80, ..LIGHT }),
    ];
    for (seed, (name, look)) in (1..).zip(styles) {
        let position = half_played(seed);
        assert_reads(name, &screenshot(&position, &look), ImageFormat::Png, &position);
    }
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

fn refusal(file: &[u8]) -> String {
    records(file).unwrap_err()
}

#[test]
fn small_digits_are_not_marks_and_marks_among_them_are_not_digits() {
    for (seed, font) in [(70, 0.32), (71, 0.45)] {
        let mut position = half_played(seed);
        // This mark stands alone in the middle of its cell, as a digit does.
        let is_bare =
            |&cell: &Cell| position.board()[cell].is_none() && position.marks(cell).is_empty();
        position.notes.insert(Cell::all().find(is_bare).unwrap().with(Digit::at(4)));
        let picture = screenshot(&position, &Look { font, pitch: 80, ..LIGHT });
        assert_reads(&format!("font {font}"), &picture, ImageFormat::Png, &position);
    }
    let position = puzzle(72);
    let on_its_side = screenshot(&position, &Look { font: 0.4, ..dark() }).turned();
    assert_reads("on its side", &on_its_side, ImageFormat::Png, &position);
}

#[test]
fn cells_twice_as_wide_as_high_are_read() {
    let position = puzzle(73);
    let screen = screenshot(&position, &LIGHT);
    let wide = Photo::from_fn(2 * screen.width, screen.height, |x, y| screen.at(x / 2, y));
    assert_reads("wide", &wide, ImageFormat::Png, &position);
}

#[test]
fn a_text_cursor_and_print_from_the_next_page_are_not_digits() {
    let position = puzzle(74);
    let empty = (!position.puzzle.givens.filled()).iter().nth(20).unwrap();
    let [x, y] = centre_of(empty);
    let mut screen = screenshot(&position, &LIGHT);
    screen.join([[x, y - 18.0], [x, y + 18.0]], 1, LIGHT.given);
    assert_reads("cursor", &screen, ImageFormat::Png, &position);

    let mut page = newspaper(&position);
    page.write('7', [x + 46.0, y - 42.0], 43.0, [212; 3], false);
    let corners = [[40.0, 30.0], [760.0, 40.0], [750.0, 740.0], [30.0, 720.0]];
    let photo = page.photographed(corners, &mut Random::new(1, 1));
    assert_reads("ghost", &photo, ImageFormat::Jpeg, &position);
}
