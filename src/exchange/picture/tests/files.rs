//! The kinds of file, and their limits.

use std::io::Cursor;

use image::{DynamicImage, ImageBuffer, Rgba};

use super::*;

#[test]
fn every_kind_of_file_is_read() {
    let position = half_played(20);
    for format in [ImageFormat::Jpeg, ImageFormat::WebP, ImageFormat::Gif, ImageFormat::Bmp] {
        assert_reads(&format!("{format:?}"), &screenshot(&position, &LIGHT), format, &position);
    }
}

#[test]
fn a_damaged_foreign_or_oversized_picture_is_named() {
    let file = png(&puzzle(1));
    assert!(refusal(&file[..file.len() / 2]).contains("damaged"));
    assert!(refusal(b"\0\0\0\x18ftypheic\0\0\0\0mif1").contains("HEIC"));
    // Only the header says so: there are no pixels to decode.
    let mut huge = Photo::page(1, 1, [0; 3]).file(ImageFormat::Gif);
    huge[6..10].copy_from_slice(&[0x10, 0x27, 0x10, 0x27]);
    assert!(refusal(&huge).contains("10000 by 10000 pixels, and the limit for its kind is 20"));
    let endless = std::io::Read::chain(&file[..], std::io::repeat(0));
    assert!(exchange::read(endless).next().unwrap().unwrap_err().message.contains("100 MB"));
}

#[test]
fn text_that_begins_as_a_bitmap_does_is_text() {
    let givens = puzzle(1).puzzle.givens;
    let read = records(format!("BM puzzles, volume one\n{givens}\n").as_bytes()).unwrap();
    assert_eq!(read[0].position.puzzle.givens, givens);
}

#[test]
fn a_jpeg_is_damaged_if_it_lacks_any_rows_and_not_if_more_follows() {
    let position = puzzle(2);
    let file = screenshot(&position, &LIGHT).file(ImageFormat::Jpeg);
    for length in [100, file.len() * 2 / 3, file.len() - 200] {
        assert!(refusal(&file[..length]).contains("damaged"), "{length}");
    }
    // Phones put a film after the picture.
    let with_more = [&file[..], b"\0\0\0\x18ftypmp42\xff\xda"].concat();
    assert_eq!(records(&with_more).unwrap()[0].position, position);
}

fn png_of(image: impl Into<DynamicImage>) -> Vec<u8> {
    let mut file = Cursor::new(Vec::new());
    image.into().write_to(&mut file, ImageFormat::Png).unwrap();
    file.into_inner()
}

#[test]
fn what_is_drawn_on_nothing_is_read_whatever_its_shading() {
    let position = puzzle(3);
    let shaded = |cell: &Cell| (cell.row() / 3 + cell.column() / 3).is_multiple_of(2);
    for (look, shade) in [(LIGHT, [225; 3]), (dark(), [60; 3])] {
        let highlights = Cell::all().filter(shaded).map(|cell| (cell, shade, None)).collect();
        let look = Look { highlights, pitch: 36, ..look };
        let screen = screenshot(&position, &look);
        let image = ImageBuffer::from_fn(screen.width as u32, screen.height as u32, |x, y| {
            let pixel @ [red, green, blue] = screen.at(x as usize, y as usize);
            Rgba(if pixel == look.paper { [0; 4] } else { [red, green, blue, 255] })
        });
        assert_eq!(records(&png_of(image)).unwrap()[0].position, position, "{shade:?}");
    }
}

#[test]
fn a_deep_png_is_shrunk_row_by_row_to_its_last_pixels() {
    let image = ImageBuffer::from_fn(5201, 4, |x, y| {
        let grey: u16 = if x == 5200 || y == 3 { 0 } else { (x % 3) as u16 * 0x3000 };
        Rgba([grey, grey, grey, u16::MAX])
    });
    let photo = super::super::decode::decode(&png_of(image)[..]).unwrap();
    assert_eq!((photo.width, photo.height), (1734, 2));
    assert_eq!([photo.at(0, 0), photo.at(1733, 0), photo.at(0, 1)], [[0x30; 3], [0; 3], [0; 3]]);
}
