//! Tiled maps.
//!
//! `source` reads the files, `layers` and `atlas` turn tile layers into cells over one tileset,
//! `objects` gathers what is placed, and `items` writes the Rust for all of a cart's maps.

mod atlas;
mod cells;
mod items;
mod layers;
mod objects;
mod source;
mod tiles;

use std::path::{Path, PathBuf};

use kyotai_format::command::FULL;
use kyotai_format::rom::{Entry, Kind};
use kyotai_pictures::picture::Picture;
use kyotai_pictures::rom::{check_size, entry};
use tiled::LayerType;

pub(crate) use items::define;

use crate::animation::Step;
use crate::catalog::Catalog;
use crate::{Error, Result};

/// A map whose tiles and cells are in ROM.
pub(crate) struct Map {
    pub(crate) tileset: Picture,
    /// Columns and rows.
    pub(crate) size: [u32; 2],
    pub(crate) layers: Vec<Layer>,
    /// The other files that it is made from.
    pub(crate) sources: Vec<PathBuf>,
    /// Every picture that it names, drawn or not.
    pub(crate) pictures: Vec<PathBuf>,
    /// The class of each frame of the tileset; empty for none.
    classes: Vec<String>,
    objects: Vec<objects::Object>,
    parallax_origin: [f32; 2],
}

pub(crate) struct Layer {
    name: String,
    /// Its cells in the ROM's table.
    pub(crate) index: u16,
    pub(crate) offset: [f32; 2],
    parallax: [f32; 2],
    pub(crate) alpha: u8,
    pub(crate) visible: bool,
    pub(crate) animated: Vec<(u16, Vec<Step>)>,
}

impl Map {
    pub(crate) fn pixel_size(&self) -> [u32; 2] {
        let Picture { width, height, .. } = self.tileset;
        [self.size[0] * u32::from(width), self.size[1] * u32::from(height)]
    }
}

pub(crate) fn store(catalog: &mut Catalog, path: &Path) -> Result<Map> {
    let source::Loaded { map, mut sources, pictures } = source::load(path)?;
    let flat = layers::flatten(&map);
    let grid = layers::Grid::of(&map, &flat)?;
    let mut atlas = atlas::Atlas::new(&map)?;
    let (mut layers, mut objects) = (Vec::new(), Vec::new());
    for (layer, look) in &flat {
        let subject = format!("layer `{}`", layer.name);
        let warning = |message: &str| Error::new(message).about(&subject);
        match layer.layer_type() {
            LayerType::Tiles(tiles) => {
                check_size((layers.len() as u64 + 1) * u64::from(grid.size[0] * grid.size[1]) * 2)?;
                let (cells, animated) = layers::cells(&map, tiles, look, &grid, &mut atlas)
                    .map_err(|error| error.about(&subject))?;
                let [width, height] = grid.size.map(|side| side as u16);
                let entry = Entry { width, height, ..entry(Kind::LAYER) };
                layers.push(Layer {
                    name: layer.name.clone(),
                    index: catalog.rom.add(entry, bytemuck::cast_slice(&cells))?,
                    offset: look.offset,
                    parallax: look.parallax,
                    alpha: (look.opacity.clamp(0.0, 1.0) * f32::from(FULL)).round() as u8,
                    visible: look.visible,
                    animated,
                });
                if !matches!(&*layer.blend_mode, "" | "normal") {
                    catalog.warn(warning("its blend mode is ignored; blend it as you draw it"));
                }
            }
            LayerType::Objects(group) => {
                let cell = [map.tile_width, map.tile_height];
                let origin = [0, 1]
                    .map(|axis| look.offset[axis] - grid.first[axis] as f32 * cell[axis] as f32);
                objects.extend(group.objects().map(|object| objects::read(&object, origin)));
            }
            LayerType::Image(_) => catalog
                .warn(warning("an image layer is left out; draw its picture with `backdrop`")),
            LayerType::Group(_) => {}
        }
    }
    sources.extend(atlas.pictures());
    let (tileset, classes) = atlas.store(catalog)?;
    let parallax_origin = [map.parallax_origin_x, map.parallax_origin_y];
    let map = Map {
        tileset,
        size: grid.size,
        layers,
        sources,
        pictures,
        classes,
        objects,
        parallax_origin,
    };
    if map.pixel_size().iter().any(|&side| side > i16::MAX as u32) {
        catalog.warn(Error::new("a position reaches 32,767 pixels at most; make the map smaller"));
    }
    Ok(map)
}
