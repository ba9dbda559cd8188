//! The frames that a map's layers share: one for each different cell.

use std::collections::{BTreeMap, HashMap};

use kyotai_format::rom::cell::TILE;
use kyotai_pictures::RomBuilder;
use kyotai_pictures::picture::{self, Picture};

use super::tiles::{Extent, Placed, Tiles};
use crate::animation::{self, Step};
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

/// A frame in ROM.
#[derive(Clone, Copy)]
pub(super) struct Frame {
    pub(super) picture: Picture,
    pub(super) number: u16,
    /// From the corner of its cell.
    pub(super) extent: Extent,
    /// The tile that stands in its cell.
    pub(super) tile: Option<Placed>,
}

pub(super) struct Atlas<'a> {
    pub(super) tiles: &'a Tiles,
    /// The chip draws the cells as a grid. Otherwise each frame is one tile, whatever its size.
    pub(super) is_grid: bool,
    /// The pieces in each frame, from the back, with its extent and its number in that sheet.
    frames: Vec<(Vec<Piece>, Extent, u16)>,
    numbers: HashMap<Vec<Piece>, u16>,
    /// The pixels of the frames of each size.
    sheets: BTreeMap<[i32; 2], Vec<[u8; 4]>>,
    painted: usize,
}

impl<'a> Atlas<'a> {
    pub(super) fn new(tiles: &'a Tiles, is_grid: bool) -> Result<Self> {
        let (frames, numbers, sheets) = Default::default();
        let mut atlas = Self { tiles, is_grid, frames, numbers, sheets, painted: 0 };
        for (number, set) in tiles.sets.iter().enumerate().filter(|(_, it)| !it.is_for_objects) {
            let Some(Ok([columns, rows])) = set.grid.as_ref().map(|grid| grid.counts()) else {
                continue;
            };
            let (tile, count) = (|id| Placed::new(number, id), columns.saturating_mul(rows));
            let Ok([_, [width, height]]) = tiles.extent(tile(0)) else { continue };
            let all = atlas.frames.len() + count as usize;
            let is_small = all <= WHOLE_TILES && all * (width * height) as usize <= WHOLE_PIXELS;
            if is_small && (!is_grid || tiles.fills_cell(tile(0))) {
                for id in 0..count {
                    atlas.frame(vec![Piece { tile: tile(id), cell: [0; 2] }])?;
                }
            }
        }
        Ok(atlas)
    }

    /// The frame that shows these pieces, and the flips to draw it with.
    pub(super) fn frame(&mut self, mut pieces: Vec<Piece>) -> Result<(u16, u16)> {
        let flips = match &mut pieces[..] {
            [Piece { tile, .. }]
                if tile.flips != 0 && self.is_grid && self.tiles.fills_cell(*tile) =>
            {
                std::mem::take(&mut tile.flips)
            }
            _ => 0,
        };
        Ok((self.exact_frame(pieces)?, flips))
    }

    fn exact_frame(&mut self, pieces: Vec<Piece>) -> Result<u16> {
        if let Some(&frame) = self.numbers.get(&pieces) {
            return Ok(frame);
        }
        let extent @ [corner, size] = match &pieces[..] {
            [only] if !self.is_grid => self.tiles.extent(only.tile)?,
            _ => [[0; 2], self.tiles.cell],
        };
        let (frame, area) = (self.frames.len() as u16, (size[0] * size[1]) as usize);
        self.painted += pieces.len() * area;
        if frame == TILE || self.painted > PAINTED_PIXELS {
            return Err(Error::new(format!(
                "a map shows {TILE} different tiles at most, each overlap counting; use fewer"
            )));
        }
        let sheet = self.sheets.entry(size).or_default();
        let start = sheet.len();
        picture::check_pixels(size[0] as u32, size[1] as u32, (start / area) as u32 + 1)?;
        sheet.resize(start + area, [0; 4]);
        for Piece { tile, cell } in &pieces {
            let corner = [0, 1].map(|axis| corner[axis] + cell[axis] * size[axis]);
            self.tiles.paint(*tile, [corner, size], &mut sheet[start..])?;
        }
        self.numbers.insert(pieces.clone(), frame);
        self.frames.push((pieces, extent, (start / area) as u16));
        Ok(frame)
    }

    /// What a frame shows over time. Where animated tiles overlap, the front one sets the pace.
    pub(super) fn animation(&mut self, frame: u16) -> Result<Option<Vec<Step>>> {
        let (pieces, tiles) = (self.frames[usize::from(frame)].0.clone(), self.tiles);
        let steps = |piece: &Piece| tiles.about(piece.tile).map_or(&[][..], |it| &it.animation);
        let Some(pace) = pieces.iter().map(steps).rfind(|steps| !steps.is_empty()) else {
            return Ok(None);
        };
        let mut timed = Vec::new();
        for (number, &(_, milliseconds)) in pace.iter().enumerate() {
            let mut shown = pieces.clone();
            for piece in &mut shown {
                let steps = steps(piece);
                piece.tile.id =
                    steps.get(number % steps.len().max(1)).map_or(piece.tile.id, |it| it.0);
            }
            timed.push((self.exact_frame(shown)?, milliseconds));
        }
        Ok(Some(animation::steps(timed)))
    }

    /// Puts the frames into ROM. There is at least one.
    pub(super) fn store(mut self, rom: &mut RomBuilder) -> Result<Vec<Frame>> {
        if self.frames.is_empty() {
            self.exact_frame(Vec::new())?;
        }
        let mut pictures = BTreeMap::new();
        for (size @ [width, height], pixels) in self.sheets {
            let image = self.tiles.image(width, pixels);
            pictures.insert(size, picture::add(rom, &image, (width as u32, height as u32))?);
        }
        let frame = |(pieces, extent, number): (Vec<Piece>, Extent, u16)| {
            let own = pieces.iter().filter(|piece| piece.cell == [0; 2]).map(|piece| piece.tile);
            let tile = own.max_by_key(|&tile| self.tiles.about(tile).is_some());
            Frame { picture: pictures[&extent[1]], number, extent, tile }
        };
        Ok(self.frames.into_iter().map(frame).collect())
    }
}
