//! Animated GIFs.

use std::io::Cursor;
use std::path::Path;

use image::codecs::gif::GifDecoder;
use image::{AnimationDecoder, ImageDecoder, RgbaImage};
use kyotai_pictures::file::{self, FILE_BYTES};
use kyotai_pictures::picture::{self, Image};

use crate::{Error, Result};

/// Browsers show a frame that asks for less than the first for the second.
const SHORTEST_MILLISECONDS: [u32; 2] = [20, 100];

/// Its frames one under another, and how long each is shown.
pub(super) fn load(path: &Path) -> Result<(Image, Vec<u32>)> {
    let damaged = |error| Error::new(format!("cannot read the picture ({error}); export it again"));
    let decoder = GifDecoder::new(Cursor::new(file::read(path, FILE_BYTES)?)).map_err(damaged)?;
    let (width, height) = decoder.dimensions();
    picture::check_sides(width, height)?;
    let (mut pixels, mut times) = (Vec::new(), Vec::new());
    for frame in decoder.into_frames() {
        picture::check_pixels(width, height, times.len() as u32 + 1)?;
        let frame = frame.map_err(damaged)?;
        let (milliseconds, per) = frame.delay().numer_denom_ms();
        let [least, instead] = SHORTEST_MILLISECONDS;
        times.push(Some(milliseconds / per).filter(|&time| time >= least).unwrap_or(instead));
        pixels.append(&mut frame.into_buffer().into_raw());
    }
    let pixels = RgbaImage::from_raw(width, height * times.len() as u32, pixels);
    let pixels = pixels.filter(|_| !times.is_empty());
    let pixels = pixels.ok_or_else(|| Error::new("it has no frame; export it again"))?;
    Ok((Image { pixels, indexed: None }, times))
}
