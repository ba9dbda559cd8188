//! The layers of isometric, staggered and hexagonal maps. The chips draw only square grids, so each
//! line of tiles in view is drawn as sprites, or as a grid of one row where its tiles touch.

use kyotai_format::command::{self, Source};
use kyotai_format::rom::AssetId;

use super::art::Art;
use super::tiles::TilesShape;
use super::{Screen, Style};
use crate::assets::map::Lattice;
use crate::assets::step_at;
use crate::{Sprite, Tile, TileLayer, Vec2};

const RUN_TILES: usize = 48;

/// A tile's picture, and where that is from the corner of its cell.
type Frame = (Sprite, [i16; 2]);

/// How such a layer is drawn.
#[derive(Debug)]
pub struct Staggered {
    lattice: Lattice,
    pub(crate) size: Vec2,
    frames: &'static [Frame],
    /// The left, top, right and bottom of all of them.
    reach: [i32; 4],
    /// A pointer, so that only a cart with such a map links the code.
    emit: fn(&Self, &TilesShape, &TileLayer, &mut Screen, Style, [i32; 2]),
}

/// Tiles of one picture that touch.
struct Run {
    picture: Sprite,
    at: [i32; 2],
    tiles: heapless::Vec<Tile, RUN_TILES>,
}

impl Staggered {
    #[doc(hidden)]
    pub const fn __new(
        lattice: Lattice,
        size: Vec2,
        frames: &'static [Frame],
        reach: [i32; 4],
    ) -> Self {
        Self { lattice, size, frames, reach, emit: Self::emit_lines }
    }

    pub(super) fn emit(
        &self,
        shape: &TilesShape,
        layer: &TileLayer,
        screen: &mut Screen,
        style: Style,
        at: [i32; 2],
    ) {
        (self.emit)(self, shape, layer, screen, style, at);
    }

    fn emit_lines(
        &self,
        shape: &TilesShape,
        layer: &TileLayer,
        screen: &mut Screen,
        style: Style,
        at: [i32; 2],
    ) {
        let Some(clip) = screen.clip else { return };
        let Self { lattice, reach, .. } = self;
        let spans = [(clip.left, clip.right), (clip.top.into(), clip.bottom.into())];
        let [across, down] = [0, 1].map(|axis| {
            let (start, end) = (i32::from(spans[axis].0), i32::from(spans[axis].1));
            lattice.place_before(axis, start - at[axis] - reach[axis + 2]) + 1
                ..=lattice.place_before(axis, end - 1 - at[axis] - reach[axis])
        });
        let mut run: Option<Run> = None;
        for line in down {
            let first = across.start() + i32::from(lattice.cell([*across.start(), line]).is_none());
            for place in (first..=*across.end()).step_by(2).map(|across| [across, line]) {
                let Some((picture, offset)) = self.frame(layer, place, screen.frame) else {
                    continue;
                };
                let corner = lattice.corner(place);
                let at = [0, 1].map(|axis| at[axis] + corner[axis] + i32::from(offset[axis]));
                if !run.as_mut().is_some_and(|run| run.take(picture, at)) {
                    run.inspect(|run| run.emit(shape, screen, style));
                    let tiles = [Tile::new(picture.frame)].into_iter().collect();
                    run = Some(Run { picture, at, tiles });
                }
            }
        }
        run.inspect(|run| run.emit(shape, screen, style));
    }

    fn frame(&self, layer: &TileLayer, place: [i32; 2], update: u32) -> Option<Frame> {
        let (column, row) = self.lattice.cell(place)?;
        let still = layer.tile(column, row).frame()?;
        let animated = layer.__animated.binary_search_by_key(&still, |&(frame, _)| frame);
        let frame = animated.map_or(still, |found| step_at(layer.__animated[found].1, update));
        self.frames.get(usize::from(frame)).copied()
    }
}

impl Run {
    fn right(&self) -> i32 {
        self.at[0] + self.picture.width() * self.tiles.len() as i32
    }

    /// Says whether the tile has joined it.
    fn take(&mut self, picture: Sprite, at: [i32; 2]) -> bool {
        picture.picture == self.picture.picture
            && at == [self.right(), self.at[1]]
            && self.tiles.push(Tile::new(picture.frame)).is_ok()
    }

    fn emit(&self, shape: &TilesShape, screen: &mut Screen, style: Style) {
        let Self { picture, at: at @ [x, y], ref tiles } = *self;
        let Some(bounds) = screen.visible(style, [x, y, self.right(), y + picture.height()]) else {
            return;
        };
        let Source { palette, tint, .. } = shape.source;
        let source = Source { palette, tint, ..picture.source() };
        if tiles.len() == 1 {
            let body = command::Sprite { source, at: [x as i16, y as i16] };
            screen.push(style, shape.tint_level, bounds, body, 0);
            return;
        }
        let (source, size) = (Source { frame: 0, ..source }, [tiles.len() as u16, 1]);
        let body = command::Tiles { source, at, layer: AssetId::NONE, swaps: 0, size };
        let words = tiles.len().div_ceil(2);
        if let Some(tail) = screen.push(style, shape.tint_level, bounds, body, words) {
            bytemuck::cast_slice_mut(tail)[..tiles.len()].copy_from_slice(tiles);
        }
    }
}
