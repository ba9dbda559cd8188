//! PNG and JPEG files as sprites, sheets and palettes.

use std::path::Path;

use kyotai_format::limits::LABEL_SIZE;
use kyotai_pictures::picture::{self, Image, Picture};
use kyotai_pictures::raster::{Role, load};

use crate::catalog::{Catalog, Value};
use crate::{Error, Result};

const LABEL: &str = "LABEL";
const PALETTE_COLORS: usize = 256;

pub(crate) fn add(catalog: &mut Catalog, path: &Path, role: Role) -> Result<()> {
    let value = match role {
        Role::Palette => add_palette(catalog, &load(path)?)?,
        Role::Sheet(..) => Value::sheet(add_picture(catalog, path, role)?, &[]),
        Role::Sprite => {
            let picture = add_picture(catalog, path, role)?;
            note_label(catalog, picture)?;
            Value::sprite(picture)
        }
    };
    catalog.define(None, value).map(drop)
}

pub(crate) fn add_picture(catalog: &mut Catalog, path: &Path, role: Role) -> Result<Picture> {
    let mut image = load(path)?;
    harden_label(catalog, &mut image);
    let size = match role {
        Role::Sheet(width, height) => (width, height),
        _ => image.pixels.dimensions(),
    };
    picture::add(&mut catalog.rom, &image, size)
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
