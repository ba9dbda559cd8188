//! Tile layers that are scaled, turned, in perspective, or shifted line by line.

use bytemuck::Zeroable;
use kyotai_format::command::{self, WRAP_X, WRAP_Y, Walk};
use kyotai_format::limits::MAP_SIDE;
use kyotai_format::rom::{AssetId, Entry, Kind};

use super::perspective::wide;
use super::tiles::{Cells, TilesShape};
use super::{Draw, Perspective, Screen, Style};
use crate::{Angle, Fix, Vec2};

/// The most pixels of a layer that one row of the screen crosses. A walk's places then never wrap.
pub(super) const FARTHEST: i32 = 1 << 14;
/// Below this scale nothing is drawn, since a row would cross more.
const SMALLEST_SCALE: Fix = Fix::ratio(1, 32);

type Emit = fn(&Plane, &TilesShape, &mut Screen, Style, [i32; 2], [i32; 2]) -> Option<()>;

pub(super) struct Plane<'a> {
    origin: Vec2,
    scale: Fix,
    angle: Angle,
    perspective: Option<Perspective>,
    offsets: Option<&'a dyn Fn(i32) -> Vec2>,
    /// A pointer, so that a cart with no plane has none of its code.
    emit: Emit,
}

/// A row's way through a layer from the screen's left edge, in 16.16 fixed point.
pub(super) struct Way {
    pub(super) start: [i64; 2],
    pub(super) across: [i32; 2],
}

impl<'a> Draw<'_, TilesShape<'a>> {
    /// Puts this point of the layer where its top left corner would be, and scales and turns about it.
    ///
    /// ```
    /// # use kyotai::prelude::*;
    /// # fn draw(screen: &mut Screen, town: TileLayer, car: Vec2, heading: Angle) {
    /// screen.tiles(town).origin(car).at((160, 120)).rotate(-heading).scale(2);
    /// # }
    /// ```
    pub fn origin(mut self, point: impl Into<Vec2>) -> Self {
        self.plane().origin = point.into();
        self
    }

    /// So many times its size. Below 1/32, nothing is drawn.
    pub fn scale(mut self, scale: impl Into<Fix>) -> Self {
        self.plane().scale = scale.into();
        self
    }

    /// Turned clockwise.
    pub fn rotate(mut self, angle: Angle) -> Self {
        self.plane().angle = angle;
        self
    }

    /// As the ground, from above its point `eye`, below the row `horizon` of the screen. A
    /// [`Perspective`] has more to set, and places sprites.
    ///
    /// ```
    /// # use kyotai::prelude::*;
    /// # fn draw(screen: &mut Screen, track: TileLayer, kart: Vec2, heading: Angle) {
    /// screen.tiles(track).mode7(kart, heading, 80).wrap_x().wrap_y();
    /// # }
    /// ```
    pub fn mode7(self, eye: impl Into<Vec2>, heading: Angle, horizon: i32) -> Self {
        self.perspective(Perspective::new(eye, heading, horizon))
    }

    /// As the ground in this view. The camera, and the layer's own place, scale and angle, do not count.
    pub fn perspective(mut self, view: Perspective) -> Self {
        self.plane().perspective = Some(view);
        self
    }

    /// With what each row of the screen shows moved by what `offset` gives for that row's number.
    ///
    /// ```
    /// # use kyotai::prelude::*;
    /// # fn draw(screen: &mut Screen, lake: TileLayer) {
    /// let age = screen.frame();
    /// let ripple = |row: i32| Vec2::from((Angle::cycle(age + row as u32 * 4, 90).sin() * 3, 0));
    /// screen.tiles(lake).wrap_x().line_offsets(&ripple);
    /// # }
    /// ```
    pub fn line_offsets(mut self, offset: &'a dyn Fn(i32) -> Vec2) -> Self {
        self.plane().offsets = Some(offset);
        self
    }

    fn plane(&mut self) -> &mut Plane<'a> {
        self.shape.plane.get_or_insert(Plane {
            origin: Vec2::ZERO,
            scale: Fix::ONE,
            angle: Angle::ZERO,
            perspective: None,
            offsets: None,
            emit,
        })
    }
}

impl Plane<'_> {
    /// The layer has so many columns and rows, and its origin is `at` on the screen.
    #[inline]
    pub(super) fn emit(
        &self,
        tiles: &TilesShape,
        screen: &mut Screen,
        style: Style,
        at: [i32; 2],
        size: [i32; 2],
    ) {
        (self.emit)(self, tiles, screen, style, at, size);
    }

    /// The part of the screen that a layer of this many pixels may reach.
    fn edges(&self, tiles: &TilesShape, at: [i32; 2], extent: [i32; 2]) -> [i32; 4] {
        let top = self.perspective.map_or(0, |view| view.first_row());
        let mut edges = [0, top, crate::WIDTH, crate::HEIGHT];
        if self.perspective.is_some() || self.offsets.is_some() {
            return edges;
        }
        let (sin, cos) = (wide(self.angle.sin() * self.scale), wide(self.angle.cos() * self.scale));
        let origin = [self.origin.x.floor(), self.origin.y.floor()];
        for (axis, forward) in [[cos, -sin], [sin, cos]].into_iter().enumerate() {
            let (mut low, mut high) = (i64::from(at[axis]) - 1, i64::from(at[axis]) + 1);
            for (side, wrap) in [WRAP_X, WRAP_Y].into_iter().enumerate() {
                // The margin is for an origin's fraction, and for rounding.
                let ends = match tiles.wraps & wrap {
                    0 => [-origin[side] - 2, extent[side] - origin[side] + 2],
                    _ => [i32::MIN, i32::MAX],
                };
                let [a, b] = ends.map(|end| (i64::from(end) * forward[side]) >> 16);
                (low, high) = (low + a.min(b), high + a.max(b));
            }
            edges[axis] = low.clamp(0, crate::WIDTH.into()) as i32;
            edges[axis + 2] = high.clamp(0, crate::WIDTH.into()) as i32;
        }
        edges
    }
}

fn emit(
    plane: &Plane,
    tiles: &TilesShape,
    screen: &mut Screen,
    style: Style,
    at: [i32; 2],
    size: [i32; 2],
) -> Option<()> {
    (plane.scale >= SMALLEST_SCALE).then_some(())?;
    let extent = [0, 1].map(|axis| size[axis].saturating_mul(tiles.tile_size[axis]).min(1 << 30));
    let bounds = screen.visible(style, plane.edges(tiles, at, extent))?;
    let layer = layer(&tiles.cells, size, screen, style)?;
    let (swaps, frame) = (tiles.cells.swaps(), screen.frame);
    let body = command::Plane { source: tiles.source, layer, swaps: swaps as u16 };
    let words = swaps + usize::from(bounds.bottom - bounds.top) * Walk::WORDS;
    let tail = screen.push(style, tiles.wraps | tiles.tint_level, bounds, body, words)?;
    let (swaps, walks) = tail.split_at_mut(swaps);
    tiles.cells.write_swaps(frame, swaps);

    let (sin, cos) = (plane.angle.sin() / plane.scale, plane.angle.cos() / plane.scale);
    let flat = |row: i32| {
        // In halves of a pixel, from the origin to the middle of the row's first.
        let (x, y) = (1 - 2 * i64::from(at[0]), 1 + 2 * (i64::from(row) - i64::from(at[1])));
        let start = [
            wide(plane.origin.x) + ((x * wide(cos) + y * wide(sin)) >> 1),
            wide(plane.origin.y) + ((y * wide(cos) - x * wide(sin)) >> 1),
        ];
        Way { start, across: [cos.bits(), -sin.bits()] }
    };
    for (walk, row) in bytemuck::cast_slice_mut(walks).iter_mut().zip(i32::from(bounds.top)..) {
        let (right, down) = plane.offsets.map_or((0, 0), |offset| offset(row).floor());
        let way = match &plane.perspective {
            Some(view) => view.way((row - down).max(view.first_row())),
            None => flat(row - down),
        };
        *walk = way.walk(i32::from(bounds.left) - right, tiles.wraps, extent);
    }
    Some(())
}

/// Cells that are not in ROM go into the list, all of them.
fn layer(cells: &Cells, size: [i32; 2], screen: &mut Screen, style: Style) -> Option<AssetId> {
    let tiles = match cells {
        Cells::Rom(layer) => return Some(layer.asset()),
        Cells::State { tiles, .. } => &tiles[..(size[0] * size[1]) as usize],
        Cells::One(tile) => core::slice::from_ref(tile),
    };
    let [width, height] = size.map(|side| side.min(MAP_SIDE.into()) as u16);
    if size != [width, height].map(i32::from) {
        screen.list.count_dropped();
        return None;
    }
    let data: &[u8] = bytemuck::cast_slice(tiles);
    let entry =
        Entry { kind: Kind::LAYER, width, height, len: data.len() as u32, ..Entry::zeroed() };
    screen.list.carry(style.layer, entry, data)
}

impl Way {
    /// From this column of the screen on, through a layer of so many pixels.
    fn walk(&self, column: i32, wraps: u8, extent: [i32; 2]) -> Walk {
        let mut walk = Walk { start: [0; 2], across: self.across };
        for (axis, wrap) in [WRAP_X, WRAP_Y].into_iter().enumerate() {
            let place = self.start[axis] + i64::from(self.across[axis]) * i64::from(column);
            let (mut pixel, lap) = ((place >> 16) as i32, extent[axis]);
            if wraps & wrap != 0 {
                // Whole laps put it far enough from 0 for the row to go either way.
                pixel = FARTHEST + (pixel - FARTHEST).rem_euclid(lap);
                if pixel >= 3 * FARTHEST {
                    pixel -= lap;
                }
            } else if !(-FARTHEST..3 * FARTHEST).contains(&pixel) {
                (pixel, walk.across[axis]) = (-1, 0);
            }
            walk.start[axis] = (pixel as u32) << 16 | place as u32 & 0xffff;
        }
        walk
    }
}
