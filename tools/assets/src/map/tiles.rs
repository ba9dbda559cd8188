//! The tiles of a map's tilesets, and their pixels as Tiled places them.

use std::collections::BTreeMap;
use std::path::PathBuf;

use image::Rgba;
use kyotai_format::limits::PICTURE_SIDE;
use kyotai_format::rom::cell::{FLIP_DIAGONAL, FLIP_X, FLIP_Y};
use kyotai_pictures::picture::{self, Image};
use kyotai_pictures::raster;
use tiled::{LayerTile, Tile, TileRenderSize};

use crate::{Error, Result};

pub(super) const UNTINTED: [u8; 3] = [255; 3];

/// A tile as it is used in a layer.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Placed {
    pub(super) tileset: usize,
    pub(super) id: u32,
    /// The flip bits of a cell.
    pub(super) flips: u16,
    pub(super) tint: [u8; 3],
}

impl Placed {
    pub(super) fn new(tile: &LayerTile, tint: [u8; 3]) -> Self {
        let flips = (u16::from(tile.flip_h) * FLIP_X)
            | (u16::from(tile.flip_v) * FLIP_Y)
            | (u16::from(tile.flip_d) * FLIP_DIAGONAL);
        Self { tileset: tile.tileset_index(), id: tile.id(), flips, tint }
    }
}

pub(super) struct Tiles<'a> {
    map: &'a tiled::Map,
    /// The pictures read so far.
    pub(super) pictures: BTreeMap<PathBuf, Image>,
}

/// Where a tile is in its picture.
struct Cutout {
    image: tiled::Image,
    corner: [i64; 2],
    size: [i32; 2],
}

impl<'a> Tiles<'a> {
    pub(super) fn new(map: &'a tiled::Map) -> Self {
        Self { map, pictures: BTreeMap::new() }
    }

    pub(super) fn cell(&self) -> [i32; 2] {
        [self.map.tile_width as i32, self.map.tile_height as i32]
    }

    pub(super) fn get(&self, tile: Placed) -> Result<Tile<'a>> {
        let tileset = &self.map.tilesets()[tile.tileset];
        tileset.get_tile(tile.id).ok_or_else(|| {
            let (name, id) = (&tileset.name, tile.id);
            Error::new(format!("the tileset `{name}` has no tile {id}; erase it, or paint over it"))
        })
    }

    /// The left, top, width and height of what a tile covers, from the corner of its cell.
    pub(super) fn extent(&self, tile: Placed) -> Result<[i32; 4]> {
        let tileset = &self.map.tilesets()[tile.tileset];
        let mut size = self.size(tile)?;
        if tileset.tile_render_size == TileRenderSize::Grid {
            size = self.cell();
        }
        if tile.flips & FLIP_DIAGONAL != 0 {
            size.reverse();
        }
        let side = i32::from(PICTURE_SIDE);
        let [left, down] = [tileset.offset_x, tileset.offset_y].map(|by| by.clamp(-side, side));
        Ok([left, down + self.cell()[1] - size[1], size[0], size[1]])
    }

    /// Whether it covers its cell exactly, so that the chip can flip it.
    pub(super) fn fills_cell(&self, tile: Placed) -> bool {
        let [width, height] = self.cell();
        let exact = |tile| self.extent(tile).is_ok_and(|extent| extent == [0, 0, width, height]);
        exact(tile) && exact(Placed { flips: 0, ..tile })
    }

    fn size(&self, tile: Placed) -> Result<[i32; 2]> {
        let (tileset, data) = (&self.map.tilesets()[tile.tileset], self.get(tile)?);
        let size = match (&data.image, &data.image_rect) {
            (Some(_), Some(rect)) => [rect.width, rect.height],
            (Some(image), None) => [image.width, image.height],
            (None, _) => [tileset.tile_width as i32, tileset.tile_height as i32],
        };
        picture::check_sides(size[0] as u32, size[1] as u32)?;
        Ok(size)
    }

    fn cutout(&self, tile: Placed) -> Result<Cutout> {
        let (tileset, data) = (&self.map.tilesets()[tile.tileset], self.get(tile)?);
        let size = self.size(tile)?;
        if let Some(image) = data.image.clone() {
            let corner = data.image_rect.as_ref().map_or([0; 2], |rect| [rect.x, rect.y]);
            return Ok(Cutout { image, corner: corner.map(i64::from), size });
        }
        let image = tileset.image.clone().ok_or_else(|| {
            Error::new(format!(
                "tile {} of `{}` has no picture; give it one",
                tile.id, tileset.name
            ))
        })?;
        let columns = tileset.columns.max(1);
        let place = [tile.id % columns, tile.id / columns];
        let corner = [0, 1].map(|axis| {
            let pitch = i64::from(size[axis]) + i64::from(tileset.spacing);
            i64::from(tileset.margin) + i64::from(place[axis]) * pitch
        });
        Ok(Cutout { image, corner, size })
    }

    /// Paints the part of a tile that lies in the cell so many to the right of and below its own.
    pub(super) fn paint(
        &mut self,
        tile: Placed,
        cell: [i32; 2],
        frame: &mut [[u8; 4]],
    ) -> Result<()> {
        let (Cutout { image, corner, size }, side) = (self.cutout(tile)?, self.cell());
        let [left, top, width, height] = self.extent(tile)?;
        if !self.pictures.contains_key(&image.source) {
            self.pictures.insert(image.source.clone(), raster::load(&image.source)?);
        }
        let pixels = &self.pictures[&image.source].pixels;
        let clear = image.transparent_colour.map(|color| [color.red, color.green, color.blue]);
        for (pixel, number) in frame.iter_mut().zip(0..) {
            let x = cell[0] * side[0] + number % side[0] - left;
            let y = cell[1] * side[1] + number / side[0] - top;
            if !(0..width).contains(&x) || !(0..height).contains(&y) {
                continue;
            }
            let x = if tile.flips & FLIP_X != 0 { width - 1 - x } else { x };
            let y = if tile.flips & FLIP_Y != 0 { height - 1 - y } else { y };
            let mut along = [(x, width), (y, height)];
            if tile.flips & FLIP_DIAGONAL != 0 {
                along.reverse();
            }
            let [x, y] = [0, 1].map(|axis| {
                let (at, drawn) = along[axis];
                u32::try_from(corner[axis] + i64::from(at * size[axis] / drawn)).unwrap_or(u32::MAX)
            });
            if let Some(&Rgba([red, green, blue, alpha @ 1..=255])) = pixels.get_pixel_checked(x, y)
                && clear != Some([red, green, blue])
            {
                let [r, g, b] = tile.tint;
                *pixel =
                    over([multiply(red, r), multiply(green, g), multiply(blue, b), alpha], *pixel);
            }
        }
        Ok(())
    }
}

/// One colour laid on another, where tiles overlap.
fn over(top: [u8; 4], under: [u8; 4]) -> [u8; 4] {
    let weights = [top[3], multiply(under[3], u8::MAX - top[3])].map(u32::from);
    let alpha = weights[0] + weights[1];
    let mean =
        |at: usize| (u32::from(top[at]) * weights[0] + u32::from(under[at]) * weights[1]) / alpha;
    [mean(0), mean(1), mean(2), alpha].map(|channel| channel as u8)
}

pub(super) fn multiply(a: u8, b: u8) -> u8 {
    ((u16::from(a) * u16::from(b) + 127) / 255) as u8
}
