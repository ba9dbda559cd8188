//! A cel's pixels, in the colours of its frame.

use std::io::Read;

use flate2::read::ZlibDecoder;
use image::{Rgba, RgbaImage};

use super::chunks::{Bytes, Cel, File, Layer};
use super::damaged;
use crate::{Error, Result};

const RAW: u16 = 0;
const LINKED: u16 = 1;
const TILEMAP: u16 = 3;
/// Bounds the work on one file.
const MOST_PIXELS: u64 = 1 << 28;

pub(super) struct Painter<'a> {
    pub(super) file: &'a File<'a>,
    pub(super) palette: Vec<Rgba<u8>>,
    /// In all the cels so far.
    pub(super) pixels: u64,
}

impl<'a> Painter<'a> {
    /// The one that has the pixels, if this one shares another frame's.
    pub(super) fn source(&self, cel: Cel<'a>, layer: usize) -> Result<Cel<'a>> {
        let linked = || self.file.frames.get(usize::from({ cel.rest }.word()?))?.cels.get(&layer);
        let source = if cel.kind == LINKED { linked().copied() } else { Some(cel) };
        source.filter(|source| source.kind != LINKED).ok_or_else(damaged)
    }

    pub(super) fn image(&mut self, cel: Cel, layer: &Layer) -> Result<RgbaImage> {
        let mut rest = cel.rest;
        let mut side = || rest.word().map(u32::from).ok_or_else(damaged);
        let size = [side()?, side()?];
        match cel.kind {
            TILEMAP => self.tilemap(rest, size, layer),
            RAW => self.colors(rest.0, size, layer),
            _ => self.colors(ZlibDecoder::new(rest.0), size, layer),
        }
    }

    pub(super) fn count(&mut self, [width, height]: [u32; 2]) -> Result<usize> {
        let pixels = u64::from(width) * u64::from(height);
        self.pixels = self.pixels.saturating_add(pixels);
        if self.pixels > MOST_PIXELS {
            let message =
                format!("its cels have over {MOST_PIXELS} pixels; merge or crop its layers");
            return Err(Error::new(message));
        }
        Ok(pixels as usize)
    }

    fn colors(&mut self, data: impl Read, size: [u32; 2], layer: &Layer) -> Result<RgbaImage> {
        let bytes = read(data, self.count(size)? * self.file.pixel_bytes)?;
        let color = |pixel: &[u8]| match *pixel {
            [index] if index == self.file.clear_index && !layer.is_background => [0; 4],
            [index] => self.palette.get(usize::from(index)).map_or([0; 4], |color| color.0),
            [grey, alpha] => [grey, grey, grey, alpha],
            _ => std::array::from_fn(|channel| pixel[channel]),
        };
        let pixels = bytes.chunks(self.file.pixel_bytes).flat_map(color).collect();
        RgbaImage::from_raw(size[0], size[1], pixels).ok_or_else(damaged)
    }

    fn tilemap(&mut self, mut rest: Bytes, size: [u32; 2], layer: &Layer) -> Result<RgbaImage> {
        let mut header = || {
            rest.word().filter(|&bits| bits == 32)?;
            let masks = [rest.dword()?, rest.dword()?, rest.dword()?, rest.dword()?];
            rest.take(10).map(|_| masks)
        };
        let [number, flip_x, flip_y, diagonal] = header().ok_or_else(damaged)?;
        let set = self.file.tilesets.get(&layer.tileset).ok_or_else(damaged)?;
        let packed = set.packed.ok_or_else(|| {
            Error::new("a tileset is in another file; convert its tilemap to a plain layer")
        })?;
        let [width, height] = set.size.map(u32::from);
        let all = [width, height.checked_mul(set.count).ok_or_else(damaged)?];
        let tiles = self.colors(ZlibDecoder::new(packed), all, layer)?;
        let cells = read(ZlibDecoder::new(rest.0), self.count(size)? * 4)?;
        let pixels = [size[0] * width, size[1] * height];
        self.count(pixels)?;
        Ok(RgbaImage::from_fn(pixels[0], pixels[1], |x, y| {
            let cell = cells.as_chunks().0[(y / height * size[0] + x / width) as usize];
            let cell = u32::from_le_bytes(cell);
            let flipped =
                |at, side, flip| if cell & flip == 0 { at % side } else { side - 1 - at % side };
            let (x, y) = (flipped(x, width, flip_x), flipped(y, height, flip_y));
            let (x, y) = if cell & diagonal == 0 { (x, y) } else { (y, x) };
            let row = (cell & number).saturating_mul(height).saturating_add(y);
            tiles.get_pixel_checked(x, row).filter(|_| y < height).copied().unwrap_or(Rgba([0; 4]))
        }))
    }
}

fn read(data: impl Read, count: usize) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let read = data.take(count as u64).read_to_end(&mut bytes);
    read.ok().filter(|&read| read == count).map(|_| bytes).ok_or_else(damaged)
}
