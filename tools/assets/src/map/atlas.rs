//! The one tileset that a map's layers share: a frame for each different cell.

use std::collections::HashMap;
use std::path::PathBuf;

use image::RgbaImage;
use kyotai_format::rom::cell::TILE;
use kyotai_pictures::picture::{self, Image, Indexed, Picture};

use super::tiles::{Placed, Tiles, UNTINTED};
use crate::animation::{self, Step};
use crate::catalog::Catalog;
use crate::{Error, Result};

/// Tilesets are stored whole up to here, so that frames keep Tiled's numbers and maps share them.
const WHOLE_PIXELS: usize = 512 * 1024;
const WHOLE_TILES: usize = 4096;
/// Bounds the work on overlapping tiles.
const PAINTED_PIXELS: usize = 1 << 28;

/// The part of a tile that lies in one cell.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Piece {
    pub(super) tile: Placed,
    /// Cells to the right of and below the tile's own.
    pub(super) cell: [i32; 2],
}

pub(super) struct Atlas<'a> {
    pub(super) tiles: Tiles<'a>,
    /// The pieces in each frame, from the back.
    frames: Vec<Vec<Piece>>,
    numbers: HashMap<Vec<Piece>, u16>,
    pixels: Vec<[u8; 4]>,
    painted: usize,
}

impl<'a> Atlas<'a> {
    pub(super) fn new(map: &'a tiled::Map) -> Result<Self> {
        let (tiles, numbers) = (Tiles::new(map), HashMap::new());
        let mut atlas = Self { tiles, frames: Vec::new(), numbers, pixels: Vec::new(), painted: 0 };
        for (tileset, set) in map.tilesets().iter().enumerate() {
            let tile = |id| Placed { tileset, id, flips: 0, tint: UNTINTED };
            let count = atlas.frames.len() + set.tilecount as usize;
            let is_small = count <= WHOLE_TILES && count * atlas.frame_pixels() <= WHOLE_PIXELS;
            if is_small && set.image.is_some() && atlas.tiles.fills_cell(tile(0)) {
                for id in 0..set.tilecount {
                    atlas.frame(vec![Piece { tile: tile(id), cell: [0; 2] }])?;
                }
            }
        }
        Ok(atlas)
    }

    fn frame_pixels(&self) -> usize {
        self.tiles.cell().iter().product::<i32>() as usize
    }

    /// The frame that shows these pieces, and the flips to draw it with.
    pub(super) fn frame(&mut self, mut pieces: Vec<Piece>) -> Result<(u16, u16)> {
        let flips = match &mut pieces[..] {
            [only] if self.tiles.fills_cell(only.tile) => std::mem::take(&mut only.tile.flips),
            _ => 0,
        };
        Ok((self.exact_frame(pieces)?, flips))
    }

    fn exact_frame(&mut self, pieces: Vec<Piece>) -> Result<u16> {
        if let Some(&frame) = self.numbers.get(&pieces) {
            return Ok(frame);
        }
        let (frame, start) = (self.frames.len() as u16, self.pixels.len());
        self.painted += pieces.len() * self.frame_pixels();
        if frame == TILE || self.painted > PAINTED_PIXELS {
            return Err(Error::new(format!(
                "a map shows {TILE} different tiles at most, each overlap counting; use fewer"
            )));
        }
        let [width, height] = self.tiles.cell().map(|side| side as u32);
        picture::check_pixels(width, height, u32::from(frame) + 1)?;
        self.pixels.resize(start + self.frame_pixels(), [0; 4]);
        for piece in &pieces {
            self.tiles.paint(piece.tile, piece.cell, &mut self.pixels[start..])?;
        }
        self.numbers.insert(pieces.clone(), frame);
        self.frames.push(pieces);
        Ok(frame)
    }

    /// What a frame shows over time. Where animated tiles overlap, the front one sets the pace.
    pub(super) fn animation(&mut self, frame: u16) -> Result<Option<Vec<Step>>> {
        let pieces = self.frames[usize::from(frame)].clone();
        let mut animations = Vec::new();
        for piece in &pieces {
            animations
                .push(self.tiles.get(piece.tile)?.animation.clone().filter(|a| !a.is_empty()));
        }
        let Some(pace) = animations.iter().flatten().next_back() else { return Ok(None) };
        let mut timed = Vec::new();
        for (number, step) in pace.iter().enumerate() {
            let mut shown = pieces.clone();
            for (piece, animation) in shown.iter_mut().zip(&animations) {
                if let Some(animation) = animation {
                    piece.tile.id = animation[number % animation.len()].tile_id;
                }
            }
            timed.push((self.exact_frame(shown)?, step.duration));
        }
        Ok(Some(animation::steps(timed)))
    }

    pub(super) fn pictures(&self) -> impl Iterator<Item = PathBuf> {
        self.tiles.pictures.keys().cloned()
    }

    /// Puts the frames into ROM, and gives the class of each.
    pub(super) fn store(mut self, catalog: &mut Catalog) -> Result<(Picture, Vec<String>)> {
        if self.frames.is_empty() {
            self.exact_frame(Vec::new())?;
        }
        let mut classes = Vec::new();
        for pieces in &self.frames {
            let own = pieces.iter().find(|piece| piece.cell == [0; 2]);
            let tile = own.map(|piece| self.tiles.get(piece.tile)).transpose()?;
            classes.push(tile.map(|tile| tile.user_type.trim().to_owned()).unwrap_or_default());
        }

        let [width, height] = self.tiles.cell().map(|side| side as u32);
        let rows = height * self.frames.len() as u32;
        let pixels = RgbaImage::from_raw(width, rows, self.pixels.into_flattened())
            .expect("every frame has a cell's pixels");
        let mut palettes = self.tiles.pictures.into_values().filter_map(|image| image.indexed);
        let indexed = palettes.find_map(|indexed| Indexed::matching(&pixels, indexed.palette));
        Ok((picture::add(&mut catalog.rom, &Image { pixels, indexed }, (width, height))?, classes))
    }
}
