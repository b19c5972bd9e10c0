//! From a file's bytes to pixels, within the limits.

use std::io::{Cursor, Read};

use image::{DynamicImage, ImageDecoder, ImageReader, RgbImage};

use super::error::{MOST_MEGABYTES, MOST_MEGAPIXELS, PictureError};
use super::raster::{Photo, lightness, mean};

/// A larger picture is reduced at once: more pixels show no more of a digit.
const LONGEST_SIDE: usize = 2600;
const MID_GREY: f32 = 128.0;

pub fn decode(input: impl Read) -> Result<Photo, PictureError> {
    let mut bytes = Vec::new();
    input.take(MOST_MEGABYTES * 1_000_000 + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > MOST_MEGABYTES * 1_000_000 {
        return Err(PictureError::TooManyBytes);
    }
    let mut decoder = ImageReader::new(Cursor::new(bytes)).with_guessed_format()?.into_decoder()?;
    let (width, height) = decoder.dimensions();
    if !(1..=MOST_MEGAPIXELS * 1_000_000).contains(&(u64::from(width) * u64::from(height))) {
        return Err(PictureError::TooManyPixels { width, height });
    }
    let orientation = decoder.orientation()?;
    let small = reduced(DynamicImage::from_decoder(decoder)?);
    let (width, height) = (small.width as u32, small.height as u32);
    let small = RgbImage::from_raw(width, height, small.pixels.into_flattened());
    let mut upright = DynamicImage::from(small.expect("there are three bytes for each pixel"));
    upright.apply_orientation(orientation);
    let (width, height) = (upright.width() as usize, upright.height() as usize);
    Ok(Photo { width, height, pixels: upright.as_bytes().as_chunks().0.to_vec() })
}

fn reduced(image: DynamicImage) -> Photo {
    let size @ (width, height) = (image.width() as usize, image.height() as usize);
    let factor = width.max(height).div_ceil(LONGEST_SIDE);
    if !image.has_alpha() {
        let image = image.into_rgb8();
        let pixels = image.as_chunks().0;
        return Photo::averaging(size, factor, |x, y| pixels[y * width + x]);
    }
    let image = image.into_rgba8();
    let pixels = image.as_chunks().0;
    // What is drawn on nothing was meant for a page that it stands out on.
    let drawn = pixels.iter().step_by(7).filter(|pixel| pixel[3] > u8::MAX / 2);
    let colour = mean(drawn.map(|pixel| [0, 1, 2].map(|own| f32::from(pixel[own]))));
    let page = if lightness(colour) > MID_GREY { 0 } else { 255 };
    Photo::averaging(size, factor, |x, y| {
        let [red, green, blue, alpha] = pixels[y * width + x].map(u32::from);
        [red, green, blue].map(|channel| ((channel * alpha + page * (255 - alpha)) / 255) as u8)
    })
}
