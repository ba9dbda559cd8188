//! PNG, JPEG, BMP and GIF files.

use std::fmt::Display;
use std::io::Cursor;
use std::path::Path;

use image::{DynamicImage, ImageDecoder, ImageReader, Rgba};

use crate::file::{self, FILE_BYTES};
use crate::picture::{self, Image, Indexed};
use crate::{Error, Result, names};

/// What a picture's name says that it is.
#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    /// One frame.
    Sprite,
    /// Frames of this width and height.
    Sheet(u32, u32),
    /// A colour for each pixel.
    Palette,
}

/// Splits `run.32x32` or `night.palette` into the name and the role.
pub fn role(stem: &str) -> (&str, Role) {
    let marked = || {
        let (name, mark) = stem.rsplit_once('.')?;
        let mark = mark.chars().map(names::narrow).collect::<String>().to_lowercase();
        if mark == "palette" {
            return Some((name, Role::Palette));
        }
        let (width, height) = mark.split_once(['x', '×'])?;
        Some((name, Role::Sheet(width.parse().ok()?, height.parse().ok()?)))
    };
    marked().unwrap_or((stem, Role::Sprite))
}

/// Splits `Run (32x32)` or `hero_16x16`, as packs name their sheets, into the name and the size.
pub fn size_in_name(stem: &str) -> Option<(&str, [u32; 2])> {
    let is = |wanted: &'static str| move |character| wanted.contains(names::narrow(character));
    let (is_digit, is_gap) = (is("0123456789"), is(" \u{3000}_-()[]"));
    let (rest, height) = stem.trim_end_matches(is_gap).rsplit_once(is("xX×"))?;
    let name = rest.trim_end_matches(is_digit);
    let number = |text: &str| String::from_iter(text.chars().map(names::narrow)).parse().ok();
    let size = [number(&rest[name.len()..])?, number(height)?];
    let name = name.strip_suffix(is_gap)?.trim_end_matches(is_gap);
    (!name.is_empty() && !name.ends_with('/') && !size.contains(&0)).then_some((name, size))
}

/// Decodes a file, whichever of the formats it holds.
pub fn load(path: &Path) -> Result<Image> {
    decode(&file::read(path, FILE_BYTES)?).map_err(|error| error.in_file(path))
}

fn decode(bytes: &[u8]) -> Result<Image> {
    let reader = ImageReader::new(Cursor::new(bytes)).with_guessed_format().map_err(damaged)?;
    let mut decoder = reader.into_decoder().map_err(damaged)?;
    let (width, height) = decoder.dimensions();
    picture::check_sides(width, height)?;
    let orientation = decoder.orientation().map_err(damaged)?;
    let mut image = DynamicImage::from_decoder(decoder).map_err(damaged)?;
    let indexed = png_indices(bytes);
    if indexed.is_none() {
        image.apply_orientation(orientation);
    }
    Ok(Image { pixels: image.into_rgba8(), indexed })
}

/// The palette and indices of an indexed PNG, which `image` does not keep.
fn png_indices(bytes: &[u8]) -> Option<Indexed> {
    let mut reader = png::Decoder::new(Cursor::new(bytes)).read_info().ok()?;
    let info = Some(reader.info()).filter(|info| info.color_type == png::ColorType::Indexed)?;
    let alphas = info.trns.iter().flat_map(|alphas| alphas.iter().copied());
    let colors = info.palette.as_ref()?.as_chunks().0.iter().zip(alphas.chain([255; 256]));
    let palette = colors.map(|(&[red, green, blue], alpha)| Rgba([red, green, blue, alpha]));
    let (palette, size) = (palette.collect(), info.size());

    let mut packed = vec![0; reader.output_buffer_size()?];
    let frame = reader.next_frame(&mut packed).ok().filter(|f| (f.width, f.height) == size)?;
    let bits = frame.bit_depth as usize;
    let unpack = |row: &[u8], x: usize| row[x * bits / 8] << (x * bits % 8) >> (8 - bits);
    let rows = packed.chunks(frame.line_size).take(frame.height as usize);
    let indices = rows.flat_map(|row| (0..frame.width as usize).map(move |x| unpack(row, x)));
    Some(Indexed { palette, indices: indices.collect() })
}

fn damaged(error: impl Display) -> Error {
    Error::new(format!("cannot read the picture ({error}); export it again as PNG or JPEG"))
}
