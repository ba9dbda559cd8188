//! The tiles of a map, and their pixels as the editor places them.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use image::{Rgba, RgbaImage};
use kyotai_format::rom::cell::{FLIP_DIAGONAL, FLIP_X, FLIP_Y};
use kyotai_pictures::picture::{Image, Indexed};

use super::plan::Object;
use super::tileset::{Cut, Ink, PictureFile, Spread, Tile, Tileset};
use crate::Result;

/// The cosine and the sine of each sixth of a turn, written out so that every computer agrees.
const SIXTHS: [[f64; 2]; 4] =
    [[1.0, 0.0], [0.5, 0.866_025_403_784], [-0.5, 0.866_025_403_784], [-1.0, 0.0]];

/// A tile as it is used.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Placed {
    pub(super) tileset: u32,
    pub(super) id: u32,
    /// The flip bits of a cell.
    pub(super) flips: u16,
    /// Sixths of a turn clockwise, up to three, in a hexagonal map.
    pub(super) sixths: u8,
    /// With an alpha.
    pub(super) tint: [u8; 4],
    /// From where it would stand in its cell.
    pub(super) shift: [i16; 2],
}

impl Placed {
    pub(super) fn new(tileset: usize, id: u32) -> Self {
        Self { tileset: tileset as u32, id, flips: 0, sixths: 0, tint: [255; 4], shift: [0; 2] }
    }
}

/// A corner and a size, in pixels.
pub(super) type Extent = [[i32; 2]; 2];

pub(super) struct Tiles {
    pub(super) sets: Vec<Tileset>,
    pub(super) cell: [i32; 2],
    /// Every picture that is named, drawn or not.
    pub(super) pictures: BTreeMap<PathBuf, Rc<PictureFile>>,
}

impl Tiles {
    pub(super) fn new(cell: [i32; 2]) -> Self {
        Self { sets: Vec::new(), cell, pictures: BTreeMap::new() }
    }

    /// The picture that a file names.
    pub(super) fn picture(&mut self, file: &Path, name: &str) -> Rc<PictureFile> {
        let entry = self.pictures.entry(super::beside(file, name));
        Rc::clone(entry.or_insert_with_key(|path| Rc::new(PictureFile::new(path.clone()))))
    }

    /// Adds a tile that is in no tileset of the author's.
    pub(super) fn add_alone(&mut self, tile: Tile) -> Placed {
        self.sets.push(Tileset { tiles: [(0, tile)].into(), ..Tileset::default() });
        Placed::new(self.sets.len() - 1, 0)
    }

    pub(super) fn set(&self, tile: Placed) -> &Tileset {
        &self.sets[tile.tileset as usize]
    }

    /// What its author has said of it, if anything.
    pub(super) fn about(&self, tile: Placed) -> Option<&Tile> {
        self.set(tile).tiles.get(&tile.id)
    }

    /// Its size, before a map scales or turns it.
    pub(super) fn size(&self, tile: Placed) -> Result<[i32; 2]> {
        let cut = self.set(tile).cut(tile.id)?;
        let size = cut.size()?;
        Ok(cut.drawn.map_or(size, |(drawn, _)| drawn))
    }

    /// What it covers before any sixths of a turn, from the corner of its cell.
    fn upright(&self, tile: Placed) -> Result<Extent> {
        let (set, own) = (self.set(tile), self.size(tile)?);
        let room = if set.fills_cells { self.cell } else { own };
        let mut size = room;
        if set.keeps_shape {
            size = [0, 1]
                .map(|axis| (own[axis] * room[1 - axis] / own[1 - axis]).clamp(1, room[axis]));
        }
        let offset = [0, 1]
            .map(|axis| set.offset[axis] * size[axis] / own[axis] + i32::from(tile.shift[axis]));
        let mut room = room;
        if tile.flips & FLIP_DIAGONAL != 0 {
            size.reverse();
            room.reverse();
        }
        let [left, top] = [0, 1].map(|axis| offset[axis] + (room[axis] - size[axis]) / 2);
        Ok([[left, top + self.cell[1] - room[1]], size])
    }

    /// What it covers, from the corner of its cell. It stands on that cell's bottom left corner.
    pub(super) fn extent(&self, tile: Placed) -> Result<Extent> {
        let [corner, size] = self.upright(tile)?;
        let [cos, sin] = SIXTHS[usize::from(tile.sixths)].map(f64::abs);
        let margin = [0, 1].map(|axis| {
            let turned = cos * f64::from(size[axis]) + sin * f64::from(size[1 - axis]);
            ((turned - f64::from(size[axis])) / 2.0).ceil() as i32
        });
        Ok([
            [0, 1].map(|axis| corner[axis] - margin[axis]),
            [0, 1].map(|axis| size[axis] + 2 * margin[axis]),
        ])
    }

    /// Whether it covers its cell exactly, so that the chip can flip it.
    pub(super) fn fills_cell(&self, tile: Placed) -> bool {
        let exact = |tile| self.extent(tile).is_ok_and(|extent| extent == [[0; 2], self.cell]);
        exact(tile) && exact(Placed { flips: 0, ..tile })
    }

    /// Paints what of it lies in `window`, which is measured from the corner of its cell.
    pub(super) fn paint(&self, tile: Placed, window: Extent, frame: &mut [[u8; 4]]) -> Result<()> {
        self.paint_over(tile, self.upright(tile)?, window, frame)
    }

    /// Paints it at its own size.
    pub(super) fn paint_alone(&self, tile: Placed, size: [i32; 2]) -> Result<Vec<[u8; 4]>> {
        let mut frame = vec![[0; 4]; (size[0] * size[1]) as usize];
        self.paint_over(tile, [[0; 2], size], [[0; 2], size], &mut frame)?;
        Ok(frame)
    }

    fn paint_over(
        &self,
        tile: Placed,
        [corner, drawn]: Extent,
        [start, [width, _]]: Extent,
        frame: &mut [[u8; 4]],
    ) -> Result<()> {
        let cut = self.set(tile).cut(tile.id)?;
        let size = cut.size()?;
        let image = match &cut.ink {
            Ink::Picture(file, _) => {
                file.is_painted.set(true);
                Some(&file.image()?.pixels)
            }
            Ink::Color(_) => None,
        };
        for (pixel, number) in frame.iter_mut().zip(0..) {
            let at = [start[0] + number % width - corner[0], start[1] + number / width - corner[1]];
            let Some(place) = unturned(tile, at, drawn) else { continue };
            let [x, y] = [0, 1].map(|axis| source(&cut, axis, place[axis], size[axis]) as u32);
            let color = match (&cut.ink, image.and_then(|image| image.get_pixel_checked(x, y))) {
                (&Ink::Color([red, green, blue]), _) => [red, green, blue, u8::MAX],
                (Ink::Picture(_, key), Some(&Rgba(color)))
                    if key.is_none_or(|key| key != color[..3]) =>
                {
                    color
                }
                _ => continue,
            };
            let color = [0, 1, 2, 3].map(|channel| multiply(color[channel], tile.tint[channel]));
            if color[3] > 0 {
                *pixel = over(color, *pixel);
            }
        }
        Ok(())
    }

    /// Frames, one under another, with the palette that they were drawn from if there is one.
    pub(super) fn image(&self, width: i32, pixels: Vec<[u8; 4]>) -> Image {
        let rows = pixels.len() as u32 / width as u32;
        let pixels = RgbaImage::from_raw(width as u32, rows, pixels.into_flattened())
            .expect("every frame is whole");
        let painted = self.pictures.values().filter(|file| file.is_painted.get());
        let mut palettes = painted.filter_map(|file| file.image().ok()?.indexed.as_ref());
        let indexed = palettes.find_map(|it| Indexed::matching(&pixels, it.palette.clone()));
        Image { pixels, indexed }
    }

    /// Its collision shapes, from the corner of its cell.
    pub(super) fn shapes(&self, tile: Placed) -> Result<Vec<Object>> {
        let mut shapes = self.about(tile).map_or(Vec::new(), |about| about.shapes.clone());
        if shapes.is_empty() {
            return Ok(shapes);
        }
        let has = |flip| tile.flips & flip != 0;
        let (own, [corner, size]) = (self.size(tile)?, self.upright(tile)?);
        let [cos, sin] = SIXTHS[usize::from(tile.sixths)].map(|value| value as f32);
        let moved = |point: [f32; 2]| {
            let from = if has(FLIP_DIAGONAL) { [1, 0] } else { [0, 1] };
            [(0, FLIP_X), (1, FLIP_Y)].map(|(axis, flip)| {
                let along = point[from[axis]] * size[axis] as f32 / own[from[axis]] as f32;
                corner[axis] as f32 + if has(flip) { size[axis] as f32 - along } else { along }
            })
        };
        let middle = [0, 1].map(|axis| corner[axis] as f32 + size[axis] as f32 / 2.0);
        for shape in &mut shapes {
            shape.transform(moved);
            if tile.flips.count_ones() % 2 == 1 {
                shape.degrees = -shape.degrees;
            }
            if tile.sixths > 0 {
                let [x, y] = [0, 1].map(|axis| shape.pivot[axis] - middle[axis]);
                let by = [cos * x - sin * y - x, sin * x + cos * y - y];
                shape.transform(|[x, y]| [x + by[0], y + by[1]]);
                shape.degrees += 60.0 * f32::from(tile.sixths);
            }
        }
        Ok(shapes)
    }
}

/// For a pixel of a tile that is drawn at this size: how far along each side of its picture that
/// is, and out of how many.
fn unturned(tile: Placed, mut at: [i32; 2], drawn: [i32; 2]) -> Option<[(i32, i32); 2]> {
    if tile.sixths > 0 {
        let [cos, sin] = SIXTHS[usize::from(tile.sixths)];
        let middle = drawn.map(|side| f64::from(side) / 2.0);
        let [x, y] = [0, 1].map(|axis| f64::from(at[axis]) + 0.5 - middle[axis]);
        let back = [cos * x + sin * y, cos * y - sin * x];
        at = [0, 1].map(|axis| (back[axis] + middle[axis]).floor() as i32);
    }
    let mut along = [(at[0], drawn[0]), (at[1], drawn[1])];
    for ((at, side), flip) in along.iter_mut().zip([FLIP_X, FLIP_Y]) {
        if !(0..*side).contains(at) {
            return None;
        }
        if tile.flips & flip != 0 {
            *at = *side - 1 - *at;
        }
    }
    if tile.flips & FLIP_DIAGONAL != 0 {
        along.reverse();
    }
    Some(along)
}

/// The column or the row of the picture that is shown there.
fn source(cut: &Cut, axis: usize, (at, drawn): (i32, i32), size: i32) -> i32 {
    let within = match cut.drawn {
        Some((_, Spread::Repeat([before, after]))) => match [before[axis], after[axis]] {
            [before, _] if at < before => at,
            [_, after] if at >= drawn - after => size - (drawn - at),
            [before, after] => before + (at - before) % (size - before - after).max(1),
        },
        _ => at * size / drawn,
    };
    cut.corner[axis].saturating_add(within)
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
