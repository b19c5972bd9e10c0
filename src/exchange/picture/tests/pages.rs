//! Pictures with several grids, part of one, or none.

use super::*;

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

#[test]
fn a_small_grid_is_found_on_a_large_desktop() {
    let position = puzzle(21);
    let mut desktop = Photo::page(2560, 1440, [40, 70, 110]);
    desktop.fill([1500, 600, 700, 500], LIGHT.paper, 1.0);
    desktop.grid([1600, 700], &position, &Look { pitch: 24, ..LIGHT });
    assert_reads("desktop", &desktop, ImageFormat::Png, &position);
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

/// Two across, each `gap` pixels from the next.
fn page_of(positions: &[Position], pitch: usize, gap: usize) -> Photo {
    let step = 9 * pitch + gap;
    let mut page = Photo::page(2 * step + 20, positions.len().div_ceil(2) * step + 20, LIGHT.paper);
    for (index, position) in positions.iter().enumerate() {
        page.grid(
            [20 + index % 2 * step, 20 + index / 2 * step],
            position,
            &Look { pitch, ..LIGHT },
        );
    }
    page
}

fn outcomes(page: &Photo) -> Vec<Result<Position, String>> {
    let records = super::super::read(&page.file(ImageFormat::Png)[..]).into_iter();
    records
        .map(|own| own.map(|record| record.position).map_err(|error| error.to_string()))
        .collect()
}

#[test]
fn grids_whose_cells_line_up_are_told_apart() {
    let puzzles = [53, 54, 55, 56].map(puzzle);
    for gap in [30, 60] {
        assert_eq!(outcomes(&page_of(&puzzles, 30, gap)), puzzles.clone().map(Ok), "{gap}");
    }
}

#[test]
fn a_printed_solution_gives_way_to_the_puzzle_beside_it() {
    let position = puzzle(57);
    let solved = Position::start(Puzzle::classic(solution_of(&puzzle(58))));
    assert_eq!(outcomes(&page_of(&[solved.clone(), position.clone()], 36, 50)), [Ok(position)]);
    assert_eq!(outcomes(&page_of(std::slice::from_ref(&solved), 36, 50)), [Ok(solved)]);
}

#[test]
fn a_grid_that_cannot_be_read_is_an_error_in_its_place() {
    let position = puzzle(59);
    let mut page = page_of(&[Position::BLANK, position.clone()], 36, 50);
    for (cell, letter) in Cell::all().step_by(2).zip("KHNRVY".chars().cycle()) {
        let centre = [cell.column(), cell.row()].map(|along| 38.0 + 36.0 * along as f32);
        page.write(letter, centre, 29.0, LIGHT.given, false);
    }
    let fault = "grid 1 has too few digits that can be read".to_owned();
    assert_eq!(outcomes(&page), [Err(fault), Ok(position)]);
}

#[test]
fn a_grid_that_runs_off_the_picture_is_refused() {
    let screen = screenshot(&puzzle(59), &LIGHT);
    for width in [470, 420] {
        let cropped = Photo::from_fn(width, screen.height, |x, y| screen.at(x, y));
        assert!(matches!(outcomes(&cropped)[..], [Err(_)]), "{width}");
    }
}
