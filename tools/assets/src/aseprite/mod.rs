//! Aseprite files: the visible layers flattened, with tags and slices.

mod cels;
mod chunks;
mod flatten;

use std::path::Path;

use image::{Rgba, RgbaImage};
use kyotai_pictures::file::{self, FILE_BYTES};
use kyotai_pictures::picture::{self, Image, Indexed, Picture};

use self::cels::Painter;
use self::chunks::{Bytes, File, Tag};
use crate::catalog::{Catalog, Value};
use crate::{Error, Result, animation, code, raster};

pub(crate) fn add(catalog: &mut Catalog, path: &Path) -> Result<()> {
    let bytes = file::read(path, FILE_BYTES)?;
    let file = parse(&bytes)?;
    let picture = store_frames(catalog, &file)?;
    let animation = |frames: Vec<u16>| {
        let timed = frames.into_iter().map(|it| (it, file.frames[usize::from(it)].milliseconds));
        Value::sheet(picture, &animation::steps(timed))
    };
    if picture.frames == 1 {
        raster::note_label(catalog, picture)?;
        catalog.define(None, Value::sprite(picture))?;
    } else {
        catalog.define(None, animation((0..picture.frames).collect()))?;
    }
    for tag in &file.tags {
        catalog.define_part(&tag.name, animation(tag_frames(tag, picture.frames)?))?;
    }
    for (name, [corner, size]) in &file.slices {
        let code = code::rect(*corner, *size);
        catalog.define_part(name, Value { rust_type: "::kyotai::Rect", code, index: None })?;
    }
    Ok(())
}

/// Puts the frames into ROM.
pub(crate) fn store(catalog: &mut Catalog, path: &Path) -> Result<Picture> {
    store_frames(catalog, &parse(&file::read(path, FILE_BYTES)?)?)
}

/// What a map's editor shows of it.
pub(crate) fn first_frame(path: &Path) -> Result<Image> {
    draw(&parse(&file::read(path, FILE_BYTES)?)?, 1)
}

fn parse(bytes: &[u8]) -> Result<File<'_>> {
    let mut bytes = Bytes(bytes);
    let (mut file, header) = File::header(&mut bytes).ok_or_else(damaged)?;
    picture::check_sides(file.size[0], file.size[1])?;
    let frames = (0..header.frames).try_for_each(|_| file.read_frame(&mut bytes, &header));
    frames.map(|()| file).ok_or_else(damaged)
}

fn store_frames(catalog: &mut Catalog, file: &File) -> Result<Picture> {
    let [width, height] = file.size;
    picture::check_pixels(width, height, file.frames.len() as u32)?;
    let mut image = draw(file, file.frames.len())?;
    raster::harden_label(catalog, &mut image);
    picture::add(&mut catalog.rom, &image, (width, height))
}

/// So many frames, one under another.
fn draw(file: &File, frames: usize) -> Result<Image> {
    let mut painter = Painter { file, palette: Vec::new(), pixels: 0 };
    let (mut pixels, mut first_palette) = (Vec::new(), None);
    for frame in &file.frames[..frames] {
        for (&index, &color) in &frame.palette {
            let index = usize::from(index);
            painter.palette.resize(painter.palette.len().max(index + 1), Rgba([0; 4]));
            painter.palette[index] = color;
        }
        first_palette.get_or_insert_with(|| painter.palette.clone());
        painter.pixels += file.layers.len() as u64;
        painter.count(file.size)?;
        pixels.append(&mut painter.flatten(frame, 0..file.layers.len())?.into_raw());
    }
    let pixels = RgbaImage::from_raw(file.size[0], file.size[1] * frames as u32, pixels)
        .ok_or_else(damaged)?;
    let indexed = first_palette.filter(|_| file.pixel_bytes == 1).and_then(|mut palette| {
        // On a background layer that entry is a colour like the others.
        let has_background = file.layers.iter().any(|layer| layer.is_background && layer.is_drawn);
        let as_it_is = has_background.then(|| Indexed::matching(&pixels, palette.clone()));
        palette.get_mut(usize::from(file.clear_index)).into_iter().for_each(|clear| clear[3] = 0);
        as_it_is.flatten().or_else(|| Indexed::matching(&pixels, palette))
    });
    Ok(Image { pixels, indexed })
}

fn tag_frames(&Tag { ref name, first, last, direction }: &Tag, frames: u16) -> Result<Vec<u16>> {
    const REVERSE: u8 = 1;
    const PING_PONG: u8 = 2;
    const PING_PONG_REVERSE: u8 = 3;
    if first > last || last >= frames {
        return Err(Error::new(format!("the tag `{name}` is outside the frames; set them again")));
    }
    Ok(match direction {
        REVERSE => (first..=last).rev().collect(),
        PING_PONG => (first..=last).chain((first + 1..last).rev()).collect(),
        PING_PONG_REVERSE => (first..=last).rev().chain(first + 1..last).collect(),
        _ => (first..=last).collect(),
    })
}

fn damaged() -> Error {
    Error::new("cannot read it, as it is damaged; save it again from Aseprite, or export a PNG")
}
