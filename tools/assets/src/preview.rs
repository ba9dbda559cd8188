//! One file compiled by itself, and the commands that draw it.

use std::ops::Range;
use std::path::{Path, PathBuf};

use kyotai_format::command::{Blend, Bounds, Head, Op, Source, Sprite, Tiles};
use kyotai_format::list::DisplayList;
use kyotai_format::rom::{AssetId, Bank};
use kyotai_pictures::picture::Picture;
use kyotai_pictures::raster::role;

use crate::animation::Step;
use crate::catalog::{Catalog, Compiled, Format};
use crate::map::{self, Map};
use crate::{Error, Result, aseprite, raster};

/// A picture, a frame or a whole map, ready for a video chip.
pub struct Preview {
    /// The ROM that its commands name, and the warnings.
    pub compiled: Compiled,
    subject: Subject,
    frame: u32,
}

enum Subject {
    Picture(Picture),
    Map(Box<Map>),
}

impl Preview {
    /// Compiles a file. `frame` is the frame of a sheet, or the update at which a map is seen.
    pub fn new(path: &Path, frame: u32) -> Result<Self> {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let mut catalog = Catalog::default();
        let subject = catalog.add_source(path, "", |catalog| {
            let picture = match Format::of(&name) {
                Some((Format::Tiled, _)) => {
                    return Ok(Subject::Map(Box::new(map::store(catalog, path)?)));
                }
                Some((Format::Aseprite, _)) => aseprite::store(catalog, path)?,
                Some((Format::Raster, stem)) => raster::add_picture(catalog, path, role(stem).1)?,
                Some((Format::Font(_), _)) => {
                    return Err(Error::new("this is a font; draw some text with it in a cart"));
                }
                _ => return Err(Error::new("name a .png, .jpg, .aseprite, .ase or .tmx file")),
            };
            match u32::from(picture.frames) - 1 {
                last if frame > last => {
                    Err(Error::new(format!("there is no frame {frame}; choose from 0 to {last}")))
                }
                _ => Ok(Subject::Picture(picture)),
            }
        })?;
        Ok(Self { compiled: catalog.finish(), subject, frame })
    }

    /// Its width and height in pixels.
    pub fn size(&self) -> [u32; 2] {
        match &self.subject {
            Subject::Picture(picture) => [picture.width.into(), picture.height.into()],
            Subject::Map(map) => map.pixel_size(),
        }
    }

    /// The other files that it names: a map's tilesets, templates and pictures.
    pub fn sources(&self) -> Vec<PathBuf> {
        match &self.subject {
            Subject::Picture(_) => Vec::new(),
            Subject::Map(map) => [&map.sources[..], &map.pictures].concat(),
        }
    }

    /// How many layers it has. A picture is one.
    pub fn layers(&self) -> usize {
        match &self.subject {
            Subject::Picture(_) => 1,
            Subject::Map(map) => map.layers.len(),
        }
    }

    /// Adds the commands that show the screenful whose top left is at `corner` of it.
    pub fn draw(&self, corner: [i32; 2], list: &mut DisplayList) {
        self.draw_layers(0..self.layers(), corner, list);
    }

    /// The same for some of its layers, counted from the back.
    pub fn draw_layers(&self, layers: Range<usize>, corner: [i32; 2], list: &mut DisplayList) {
        let map = match &self.subject {
            Subject::Map(map) => map,
            Subject::Picture(_) if !layers.contains(&0) => return,
            Subject::Picture(picture) => {
                let (at, source) = (corner.map(|side| -side), source(*picture, self.frame as u16));
                if let Some(head) = head(at, self.size(), Blend::OPAQUE) {
                    list.push(head, Sprite { source, at: at.map(|side| side as i16) }, 0);
                }
                return;
            }
        };
        let layers = map.layers.iter().take(layers.end).skip(layers.start);
        for layer in layers.filter(|layer| layer.visible) {
            let at = [0, 1].map(|axis| layer.offset[axis].floor() as i16 as i32 - corner[axis]);
            let Some(head) = head(at, self.size(), Blend(Blend::ALPHA | layer.alpha)) else {
                continue;
            };
            let tiles = Tiles {
                source: source(map.tileset, 0),
                at,
                layer: AssetId::new(Bank::Cart, layer.index),
                swaps: layer.animated.len() as u16,
                size: map.size.map(|side| side as u16),
            };
            let swaps = list.push(head, tiles, layer.animated.len()).unwrap_or_default();
            for (swap, (tile, steps)) in swaps.iter_mut().zip(&layer.animated) {
                *swap = bytemuck::cast([tile + 1, shown(steps, self.frame) + 1]);
            }
        }
    }
}

fn source(picture: Picture, frame: u16) -> Source {
    let picture = AssetId::new(Bank::Cart, picture.index);
    Source { picture, frame, palette: AssetId::NONE, tint: 0 }
}

fn head([left, top]: [i32; 2], [width, height]: [u32; 2], blend: Blend) -> Option<Head> {
    let bounds = Bounds::SCREEN.clip(left, top, left + width as i32, top + height as i32)?;
    Some(Head { op: Op::FILL, layer: 0, blend, flags: 0, bounds, words: 0 })
}

fn shown(steps: &[Step], update: u32) -> u16 {
    let mut updates = steps.iter().flat_map(|&(frame, n)| std::iter::repeat_n(frame, n.into()));
    let total: usize = steps.iter().map(|&(_, updates)| usize::from(updates)).sum();
    updates.nth(update as usize % total.max(1)).unwrap_or(0)
}
