//! Aseprite files: the visible layers flattened, with tags and slices.

mod screen;

use std::collections::BTreeSet;
use std::fmt::Display;
use std::path::Path;

use ah_asefile::{AnimationDirection, AsepriteFile, Tag};
use image::{Rgba, RgbaImage};
use kyotai_pictures::file::{self, FILE_BYTES};
use kyotai_pictures::picture::{self, Image, Indexed, Picture};

use crate::catalog::{Catalog, Value};
use crate::guard::guarded;
use crate::{Error, Result, animation, code, raster};

const MAGIC: u16 = 0xa5e0;

pub(crate) fn add(catalog: &mut Catalog, path: &Path) -> Result<()> {
    let (file, reversed_tags, picture) = read(catalog, path)?;
    let animation = |frames: Vec<u32>| {
        let timed = frames.into_iter().map(|frame| (frame as u16, file.frame(frame).duration()));
        Value::sheet(picture, &animation::steps(timed))
    };
    if picture.frames == 1 {
        raster::note_label(catalog, picture)?;
        catalog.define(None, Value::sprite(picture))?;
    } else {
        catalog.define(None, animation((0..file.num_frames()).collect()))?;
    }
    for number in 0..file.num_tags() {
        let tag = file.tag(number);
        let frames = tag_frames(tag, reversed_tags.contains(&number), file.num_frames())?;
        catalog.define(Some(tag.name()), animation(frames))?;
    }
    for slice in file.slices() {
        let Some(key) = slice.keys.first() else { continue };
        let corner = [key.origin.0 as f32, key.origin.1 as f32];
        let code = code::rect(corner, [key.size.0 as f32, key.size.1 as f32]);
        catalog
            .define(Some(&slice.name), Value { rust_type: "::kyotai::Rect", code, index: None })?;
    }
    Ok(())
}

/// Puts the frames into ROM.
pub(crate) fn store(catalog: &mut Catalog, path: &Path) -> Result<Picture> {
    read(catalog, path).map(|(.., picture)| picture)
}

/// What a map's editor shows of it.
pub(crate) fn first_frame(path: &Path) -> Result<Image> {
    let (file, _, Image { pixels, indexed }) = decode(path)?;
    let pixels =
        image::imageops::crop_imm(&pixels, 0, 0, file.width() as u32, file.height() as u32);
    let pixels = pixels.to_image();
    let indexed = indexed.and_then(|indexed| Indexed::matching(&pixels, indexed.palette));
    Ok(Image { pixels, indexed })
}

fn read(catalog: &mut Catalog, path: &Path) -> Result<(AsepriteFile, BTreeSet<u32>, Picture)> {
    let (file, screened, mut image) = decode(path)?;
    catalog.warn_all(screened.warnings.into_iter().map(Error::new));
    raster::harden_label(catalog, &mut image);
    let picture =
        picture::add(&mut catalog.rom, &image, (file.width() as u32, file.height() as u32))?;
    Ok((file, screened.reversed_tags, picture))
}

fn decode(path: &Path) -> Result<(AsepriteFile, screen::Screened, Image)> {
    let mut bytes = file::read(path, FILE_BYTES)?;
    check_header(&bytes)?;
    let screened = screen::screen(&mut bytes);
    let (file, pixels) = guarded(damaged("it is damaged"), || {
        let file = AsepriteFile::read(&bytes[..]).map_err(damaged)?;
        let frames = (0..file.num_frames()).flat_map(|frame| file.frame(frame).image().into_raw());
        let pixels = frames.collect();
        Ok((file, pixels))
    })?;
    let (width, height) = (file.width() as u32, file.height() as u32);
    let pixels = RgbaImage::from_raw(width, height * file.num_frames(), pixels)
        .ok_or_else(|| damaged("its frames differ in size"))?;
    let indexed = palette(&file).and_then(|palette| Indexed::matching(&pixels, palette));
    Ok((file, screened, Image { pixels, indexed }))
}

/// Refuses what is too large before any of it is unpacked.
fn check_header(bytes: &[u8]) -> Result<()> {
    match bytes.get(4..12).map(bytemuck::pod_read_unaligned::<[u16; 4]>) {
        Some([MAGIC, frames @ (1..), width, height]) => {
            picture::check_pixels(width.into(), height.into(), frames.into())
        }
        _ => Err(damaged("it has no Aseprite header")),
    }
}

fn palette(file: &AsepriteFile) -> Option<Vec<Rgba<u8>>> {
    let (clear, palette) = (file.transparent_color_index()?, file.palette()?);
    let entry = |index: u32| {
        let mut color = palette.color(index).map_or([0; 4], |color| color.raw_rgba8());
        if index == u32::from(clear) {
            color[3] = 0;
        }
        Rgba(color)
    };
    Some((0..palette.num_colors().min(256)).map(entry).collect())
}

fn tag_frames(tag: &Tag, reversed: bool, frames: u32) -> Result<Vec<u32>> {
    let (first, last) = (tag.from_frame(), tag.to_frame());
    if first > last || last >= frames {
        let name = tag.name();
        return Err(Error::new(format!("the tag `{name}` is outside the frames; set them again")));
    }
    Ok(match tag.animation_direction() {
        AnimationDirection::Forward => (first..=last).collect(),
        AnimationDirection::Reverse => (first..=last).rev().collect(),
        AnimationDirection::PingPong if reversed => {
            (first..=last).rev().chain(first + 1..last).collect()
        }
        AnimationDirection::PingPong => (first..=last).chain((first + 1..last).rev()).collect(),
    })
}

fn damaged(error: impl Display) -> Error {
    Error::new(format!("cannot read it ({error}); save it again from Aseprite, or export a PNG"))
}
