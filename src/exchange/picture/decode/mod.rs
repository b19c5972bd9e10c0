//! From a file's bytes to pixels, in under 400 MB.
//!
//! What cameras and screens write is decoded a row at a time, and shrunk as it comes. Other files
//! must be held whole, and so have a lower limit.

mod shrinker;

use std::io::{Cursor, Read};

use image::metadata::Orientation;
use image::{DynamicImage, GenericImageView, ImageDecoder, ImageFormat, ImageReader, RgbImage};
use zune_jpeg::zune_core::bytestream::ZCursor;
use zune_jpeg::zune_core::colorspace::ColorSpace;
use zune_jpeg::zune_core::options::DecoderOptions;
use zune_jpeg::{JpegDecoder, ScanlineReadStatus};

use super::error::PictureError;
use super::raster::Photo;
use shrinker::Shrinker;

const MOST_MEGABYTES: u64 = 100;
const MOST_MEGAPIXELS_BY_ROWS: u64 = 80;
/// Such a decoder takes up to 13 bytes a pixel.
const MOST_MEGAPIXELS_WHOLE: u64 = 20;
/// JPEG's own limit. It keeps a row small.
const LONGEST_SIDE: usize = 65_535;

pub fn decode(input: impl Read) -> Result<Photo, PictureError> {
    let mut bytes = Vec::new();
    input.take(MOST_MEGABYTES * 1_000_000 + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > MOST_MEGABYTES * 1_000_000 {
        return Err(PictureError::TooManyBytes { megabytes: MOST_MEGABYTES });
    }
    let (shrinker, exif) = match image::guess_format(&bytes) {
        Ok(ImageFormat::Jpeg) => jpeg(bytes)?,
        Ok(ImageFormat::Png) => png(bytes)?,
        _ => whole(bytes)?,
    };
    let photo = shrinker.finish();
    Ok(match exif.as_deref().and_then(Orientation::from_exif_chunk) {
        Some(orientation) => upright(photo, orientation),
        None => photo,
    })
}

/// The pixels, and the Exif data that may say which way is up.
type Unpacked = (Shrinker, Option<Vec<u8>>);

fn within_limits(width: usize, height: usize, megapixels: u64) -> Result<Shrinker, PictureError> {
    if !(1..=megapixels * 1_000_000).contains(&(width as u64 * height as u64)) {
        return Err(PictureError::TooManyPixels { width, height, megapixels });
    }
    if width.max(height) > LONGEST_SIDE {
        return Err(PictureError::TooLong { pixels: LONGEST_SIDE });
    }
    Ok(Shrinker::new(width, height))
}

fn jpeg(bytes: Vec<u8>) -> Result<Unpacked, PictureError> {
    let options = DecoderOptions::default()
        .set_strict_mode(false)
        .set_max_width(LONGEST_SIDE)
        .set_max_height(LONGEST_SIDE)
        .jpeg_set_out_colorspace(ColorSpace::RGB);
    let mut decoder = JpegDecoder::new_with_options(ZCursor::new(bytes), options);
    decoder.decode_headers().map_err(PictureError::damaged)?;
    let (width, height) = decoder.dimensions().ok_or(PictureError::CutShort)?;
    let is_whole = decoder.buffers_all_coefficients() == Some(true);
    let megapixels = if is_whole { MOST_MEGAPIXELS_WHOLE } else { MOST_MEGAPIXELS_BY_ROWS };
    let mut shrinker = within_limits(width, height, megapixels)?;
    let exif = decoder.exif().cloned();
    if is_whole {
        // By rows it would be held twice. Only a strict decoder minds an early end.
        decoder.set_options(options.set_strict_mode(true));
        for row in decoder.decode().map_err(PictureError::damaged)?.chunks_exact(3 * width) {
            shrinker.add_row(row);
        }
        return Ok((shrinker, exif));
    }
    let mut rows = decoder.scanline_output();
    let mut row = vec![0; 3 * width];
    for _ in 0..height {
        match rows.read_scanlines(&mut row, 3 * width).map_err(PictureError::damaged)? {
            ScanlineReadStatus::RowsProcessed { rows: 1 } => shrinker.add_row(&row),
            _ => return Err(PictureError::CutShort),
        }
    }
    Ok((shrinker, exif))
}

fn png(bytes: Vec<u8>) -> Result<Unpacked, PictureError> {
    let mut decoder = png::Decoder::new(Cursor::new(&bytes));
    decoder.set_transformations(png::Transformations::normalize_to_color8());
    decoder.set_ignore_text_chunk(true);
    decoder.set_ignore_iccp_chunk(true);
    let header = decoder.read_header_info().map_err(PictureError::damaged)?;
    if header.interlaced {
        return whole(bytes);
    }
    let (width, height) = (header.width as usize, header.height as usize);
    let mut shrinker = within_limits(width, height, MOST_MEGAPIXELS_BY_ROWS)?;
    let mut rows = decoder.read_info().map_err(PictureError::damaged)?;
    for _ in 0..height {
        let row = rows.next_row().map_err(PictureError::damaged)?;
        shrinker.add_row(row.ok_or(PictureError::CutShort)?.data());
    }
    Ok((shrinker, rows.info().exif_metadata.as_deref().map(<[u8]>::to_vec)))
}

fn whole(bytes: Vec<u8>) -> Result<Unpacked, PictureError> {
    let file = ImageReader::new(Cursor::new(bytes)).with_guessed_format()?;
    let mut decoder = file.into_decoder().map_err(PictureError::damaged)?;
    let (width, height) = decoder.dimensions();
    let mut shrinker = within_limits(width as usize, height as usize, MOST_MEGAPIXELS_WHOLE)?;
    let exif = decoder.exif_metadata().map_err(PictureError::damaged)?;
    let image = DynamicImage::from_decoder(decoder).map_err(PictureError::damaged)?;
    for y in 0..height {
        let row: Vec<[u8; 4]> = (0..width).map(|x| image.get_pixel(x, y).0).collect();
        shrinker.add_row(row.as_flattened());
    }
    Ok((shrinker, exif))
}

fn upright(photo: Photo, orientation: Orientation) -> Photo {
    let (width, height) = (photo.width as u32, photo.height as u32);
    let image = RgbImage::from_raw(width, height, photo.pixels.into_flattened());
    let mut image = DynamicImage::from(image.expect("there are three bytes for each pixel"));
    image.apply_orientation(orientation);
    let (width, height) = (image.width() as usize, image.height() as usize);
    Photo { width, height, pixels: image.as_bytes().as_chunks().0.to_vec() }
}
