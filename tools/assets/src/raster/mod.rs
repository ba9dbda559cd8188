//! Picture files as sprites, sheets and palettes.

mod gaps;
mod gif;
mod marks;

use std::path::Path;

use kyotai_format::limits::LABEL_SIZE;
use kyotai_pictures::picture::{self, Image, Picture};
use kyotai_pictures::raster::{Role, load, size_in_name};
pub(crate) use marks::Marks;

use self::gaps::Gaps;
use self::marks::Key;
use crate::catalog::{Catalog, Value};
use crate::{Error, Result, animation};

const LABEL: &str = "LABEL";
const PALETTE_COLORS: usize = 256;
const MAGENTA: [u8; 3] = [255, 0, 255];

/// `is_free` says whether no file has a name.
pub(crate) fn add(
    catalog: &mut Catalog,
    path: &Path,
    marks: Marks,
    is_free: impl Fn(&str) -> bool,
) -> Result<()> {
    if marks.role == Role::Palette {
        let value = add_palette(catalog, &load(path)?)?;
        return catalog.define(None, value).map(drop);
    }
    let (picture, times) = add_picture(catalog, path, marks)?;
    if marks.role == Role::Sprite && picture.frames == 1 {
        note_label(catalog, picture)?;
        return catalog.define(None, Value::sprite(picture)).map(drop);
    }
    let short = size_in_name(marks.name).filter(|_| marks.role == Role::Sprite && times.is_empty());
    let name = short.map(|(name, _)| name).filter(|name| is_free(name) && !catalog.has(name));
    let value = Value::sheet(picture, &animation::steps((0..).zip(times)));
    catalog
        .add_source(path, name.unwrap_or(marks.name), |catalog| catalog.define(None, value))
        .map(drop)
}

/// With the milliseconds of each frame, if it is animated.
pub(crate) fn add_picture(
    catalog: &mut Catalog,
    path: &Path,
    marks: Marks,
) -> Result<(Picture, Vec<u32>)> {
    let is_gif = path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("gif"));
    let (mut image, mut times) = if is_gif { gif::load(path)? } else { (load(path)?, Vec::new()) };
    let (width, height) = image.pixels.dimensions();
    let mut frame = [width, height / times.len().max(1) as u32];
    if times.len() < 2 {
        times.clear();
        (image, frame) = cut(catalog, image, marks)?;
    }
    let is_sheet = times.is_empty() && image.pixels.dimensions() != frame.into();
    if is_sheet || marks.key != Key::Usual {
        clear_key(&mut image, marks.key);
    }
    harden_label(catalog, &mut image);
    Ok((picture::add(&mut catalog.rom, &image, frame.into())?, times))
}

/// Gives it without gaps, and the size of a frame.
fn cut(catalog: &mut Catalog, image: Image, marks: Marks) -> Result<(Image, [u32; 2])> {
    let (pixels, whole) = (&image.pixels, <[u32; 2]>::from(image.pixels.dimensions()));
    let frame = match (marks.role, size_in_name(marks.name)) {
        (Role::Sheet(width, height), _) => [width, height],
        (_, Some((_, frame))) if (whole[0] / frame[0]) * (whole[1] / frame[1]) > 1 => frame,
        _ if marks.gaps.is_some() => {
            return Err(Error::new(
                "a sheet with gaps needs the size of a frame; name it like `tiles.16x16.spacing1`",
            ));
        }
        _ => return Ok((image, whole)),
    };
    let divides = Gaps::default().fit(pixels, frame);
    let found =
        || (!divides || !gaps::are_apart(pixels, frame)).then(|| Gaps::find(pixels, frame))?;
    let Some(gaps @ Gaps { margin, spacing }) = marks.gaps.or_else(found) else {
        if divides || marks.role != Role::Sprite {
            return Ok((image, frame));
        }
        catalog
            .warn(Error::new("it does not divide by the size in its name, so it is one picture"));
        return Ok((image, whole));
    };
    if divides && marks.gaps.is_none() {
        catalog.warn(Error::new(format!(
            "it is cut with the gaps that it shows; to say so, add `.margin{margin}.spacing{spacing}` \
             to its name, or `.spacing0` if it has none"
        )));
    }
    let image = gaps.remove(image, frame).ok_or_else(|| {
        Error::new(format!(
            "a picture of {}x{} does not divide into such frames and gaps; change the numbers in its name",
            whole[0], whole[1]
        ))
    })?;
    Ok((image, frame))
}

fn clear_key(image: &mut Image, key: Key) {
    let [red, green, blue, _] = image.pixels[(0, 0)].0;
    let is_solid = || image.pixels.pixels().all(|pixel| pixel[3] == u8::MAX);
    let is_plain = || image.pixels.pixels().all(|pixel| pixel.0[..3] == MAGENTA);
    let key = match key {
        Key::Usual if [red, green, blue] == MAGENTA && is_solid() && !is_plain() => MAGENTA,
        Key::Usual | Key::None => return,
        Key::Corner => [red, green, blue],
        Key::Color(color) => color,
    };
    let palette = image.indexed.iter_mut().flat_map(|indexed| &mut indexed.palette);
    image.pixels.pixels_mut().chain(palette).filter(|it| it.0[..3] == key).for_each(|it| it[3] = 0);
}

/// A launcher has room for only the colours of a label.
pub(crate) fn harden_label(catalog: &mut Catalog, image: &mut Image) {
    if catalog.name(None).is_ok_and(|name| name == LABEL) && image.harden() {
        catalog.warn(Error::new("a label's pixels are rounded to clear or solid; make them so"));
    }
}

/// Makes this file's picture the cart's label, if it has that name.
pub(crate) fn note_label(catalog: &mut Catalog, picture: Picture) -> Result<()> {
    if catalog.name(None)? != LABEL {
        return Ok(());
    }
    let (Picture { width, height, .. }, (wide, high)) = (picture, LABEL_SIZE);
    if (width, height) != LABEL_SIZE {
        let message = format!("a label is {wide}x{high}, and this is {width}x{height}; resize it");
        return Err(Error::new(message));
    }
    catalog.label = Some(format!("Some({})", Value::sprite(picture).code));
    Ok(())
}

fn add_palette(catalog: &mut Catalog, image: &Image) -> Result<Value> {
    let colors: Vec<_> = image.pixels.pixels().copied().map(picture::rgb565).collect();
    if colors.len() > PALETTE_COLORS {
        return Err(Error::new(format!(
            "a palette has {PALETTE_COLORS} colours at most, and this has {} pixels; \
             save it with one pixel for each colour",
            colors.len()
        )));
    }
    let index = picture::add_palette(&mut catalog.rom, &colors, PALETTE_COLORS)?;
    let code = format!("::kyotai::Palette::__new({index})");
    Ok(Value { rust_type: "::kyotai::Palette", code, index: Some(index) })
}
