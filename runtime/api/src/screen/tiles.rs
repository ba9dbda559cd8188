use kyotai_format::command::{self, Blend, Bounds, Source, WRAP_X, WRAP_Y};
use kyotai_format::limits::TILE_SWAPS;
use kyotai_format::rom::AssetId;

use super::art::Art;
use super::plane::Plane;
use super::{Draw, Screen, Shape, Style, UNCARRIED, level};
use crate::assets::step_at;
use crate::{Color, Fix, Palette, Picture, Sheet, Sprite, Tile, TileLayer, Vec2};

/// A layer of tiles: see [`Screen::tiles`].
pub struct TilesShape<'a> {
    pub(super) cells: Cells<'a>,
    pub(super) source: Source,
    palette_len: u16,
    pub(super) tile_size: [i32; 2],
    at: Vec2,
    parallax: Vec2,
    pub(super) wraps: u8,
    pub(super) tint_level: u8,
    pub(super) plane: Option<Plane<'a>>,
}

pub(super) enum Cells<'a> {
    Rom(TileLayer),
    State { tiles: &'a [Tile], columns: usize },
    One(Tile),
}

impl Cells<'_> {
    /// How many tiles are animated.
    pub(super) fn swaps(&self) -> usize {
        match self {
            Self::Rom(layer) => layer.__animated.len().min(TILE_SWAPS),
            _ => 0,
        }
    }

    pub(super) fn write_swaps(&self, frame: u32, swaps: &mut [u32]) {
        let Self::Rom(layer) = self else { return };
        for (swap, &(tile, steps)) in swaps.iter_mut().zip(layer.__animated) {
            *swap = bytemuck::must_cast([Tile::new(tile), Tile::new(step_at(steps, frame))]);
        }
    }
}

impl Screen {
    /// One tile layer of a map, with its offset, parallax and opacity.
    ///
    /// ```
    /// # use kyotai::prelude::*;
    /// # fn draw(screen: &mut Screen, hills: Sprite, ground: TileLayer, set: Sheet, board: &[Tile; 64]) {
    /// screen.backdrop(hills, (0, 100)).parallax((fix!(0.25), 0));
    /// screen.tiles(ground);
    /// screen.grid(set, board, 8).at((96, 56));
    /// # }
    /// ```
    pub fn tiles(&mut self, layer: TileLayer) -> Draw<'_, TilesShape<'static>> {
        let mut draw = self.cells(layer.tileset.first, Cells::Rom(layer));
        draw.shape.wraps = layer.__wraps;
        let mode = if layer.__lightens { Blend::ADD } else { Blend::ALPHA };
        draw.at(layer.offset).parallax(layer.parallax).blend(mode, layer.alpha.into())
    }

    /// A layer from the cart's state, in rows of `columns`. Only the tiles in view are copied.
    pub fn grid<'t>(
        &mut self,
        tileset: Sheet,
        tiles: &'t [Tile],
        columns: usize,
    ) -> Draw<'_, TilesShape<'t>> {
        self.cells(tileset.first, Cells::State { tiles, columns })
    }

    /// A picture repeated sideways without end.
    pub fn backdrop(
        &mut self,
        picture: impl Picture,
        at: impl Into<Vec2>,
    ) -> Draw<'_, TilesShape<'static>> {
        let sprite = picture.sprite_at(self.frame);
        self.cells(sprite, Cells::One(Tile::new(sprite.frame))).at(at).wrap_x()
    }

    fn cells<'t>(&mut self, tile: Sprite, cells: Cells<'t>) -> Draw<'_, TilesShape<'t>> {
        self.draw(TilesShape {
            cells,
            source: Source { frame: 0, ..tile.source() },
            palette_len: tile.palette_len(),
            tile_size: [tile.width(), tile.height()],
            at: Vec2::ZERO,
            parallax: Vec2::ONE,
            wraps: 0,
            tint_level: 0,
            plane: None,
        })
    }
}

impl Draw<'_, TilesShape<'_>> {
    /// With its top left corner here.
    pub fn at(mut self, at: impl Into<Vec2>) -> Self {
        self.shape.at = at.into();
        self
    }

    /// Moving so far for each pixel that the camera moves.
    pub fn parallax(mut self, share: impl Into<Vec2>) -> Self {
        self.shape.parallax = share.into();
        self
    }

    /// Repeated sideways.
    pub fn wrap_x(mut self) -> Self {
        self.shape.wraps |= WRAP_X;
        self
    }

    /// Repeated up and down.
    pub fn wrap_y(mut self) -> Self {
        self.shape.wraps |= WRAP_Y;
        self
    }

    /// In other colours.
    pub fn palette(mut self, palette: Palette) -> Self {
        self.shape.source.palette = palette.0;
        self
    }

    /// In colours from the state, as for a sprite.
    pub fn colors(mut self, colors: &[Color]) -> Self {
        self.shape.source.palette = self.carry_colors(colors, self.shape.palette_len);
        self
    }

    /// Mixed with a colour.
    pub fn tint(mut self, color: Color, level: i32) -> Self {
        (self.shape.source.tint, self.shape.tint_level) = (color.0, self::level(level));
        self
    }
}

impl Shape for TilesShape<'_> {
    fn emit(&self, screen: &mut Screen, style: Style) {
        let size = match self.cells {
            _ if self.source.palette == UNCARRIED => return,
            Cells::Rom(layer) => [layer.columns.into(), layer.rows.into()],
            Cells::State { tiles, columns } => match tiles.len().checked_div(columns) {
                None | Some(0) => return,
                Some(rows) => [columns as i32, rows as i32],
            },
            Cells::One(_) => [1, 1],
        };
        let scrolled = |at: Fix, camera: i32, share: Fix| at.floor() - (share * camera).floor();
        let at = [
            scrolled(self.at.x, screen.camera.0, self.parallax.x),
            scrolled(self.at.y, screen.camera.1, self.parallax.y),
        ];
        if let Cells::Rom(layer @ TileLayer { __staggered: Some(staggered), .. }) = &self.cells {
            return staggered.emit(self, layer, screen, style, at);
        }
        if let Some(plane) = &self.plane {
            return plane.emit(self, screen, style, at, size);
        }
        let mut edges = [0, 0, crate::WIDTH, crate::HEIGHT];
        for (axis, wrap) in [WRAP_X, WRAP_Y].into_iter().enumerate() {
            if self.wraps & wrap == 0 {
                edges[axis] = at[axis];
                edges[axis + 2] =
                    at[axis].saturating_add(size[axis].saturating_mul(self.tile_size[axis]));
            }
        }
        let Some(bounds) = screen.visible(style, edges) else { return };
        let mut body = command::Tiles {
            source: self.source,
            at,
            layer: AssetId::NONE,
            swaps: 0,
            size: [1, 1],
        };
        let flags = self.wraps | self.tint_level;
        match self.cells {
            Cells::Rom(layer) => {
                let (swaps, frame) = (self.cells.swaps(), screen.frame);
                (body.layer, body.swaps) = (layer.asset(), swaps as u16);
                body.size = [layer.columns, layer.rows];
                let tail = screen.push(style, flags, bounds, body, swaps).unwrap_or_default();
                self.cells.write_swaps(frame, tail);
            }
            Cells::One(tile) => {
                if let Some([word]) = screen.push(style, flags, bounds, body, 1) {
                    *word = bytemuck::must_cast([tile, Tile::EMPTY]);
                }
            }
            Cells::State { tiles, .. } => {
                self.emit_in_view(screen, style, bounds, body, tiles, size)
            }
        }
    }
}

impl TilesShape<'_> {
    /// Copies the cells under `bounds` into a grid of their own, which then needs no wrapping.
    fn emit_in_view(
        &self,
        screen: &mut Screen,
        style: Style,
        bounds: Bounds,
        mut body: command::Tiles,
        tiles: &[Tile],
        size: [i32; 2],
    ) {
        let spans = [(bounds.left, bounds.right), (bounds.top.into(), bounds.bottom.into())];
        let mut first = [0; 2];
        for (axis, (start, end)) in spans.into_iter().enumerate() {
            let (at, side) = (body.at[axis], self.tile_size[axis]);
            let cell = |pixel: u16| (i32::from(pixel) - at).div_euclid(side);
            first[axis] = cell(start);
            body.size[axis] = (cell(end - 1) - first[axis] + 1) as u16;
            body.at[axis] += first[axis] * side;
        }
        let [columns, rows] = body.size.map(usize::from);
        let words = (columns * rows).div_ceil(2);
        let Some(tail) = screen.push(style, self.tint_level, bounds, body, words) else { return };
        let lines = bytemuck::cast_slice_mut::<u32, Tile>(tail).chunks_exact_mut(columns);
        for (line, row) in lines.take(rows).zip(first[1]..) {
            let start = row.rem_euclid(size[1]) * size[0];
            for (cell, column) in line.iter_mut().zip(first[0]..) {
                *cell = tiles[(start + column.rem_euclid(size[0])) as usize];
            }
        }
    }
}
