//! Where a picture goes on the screen.

use kyotai_format::command::{Bounds, FLIP_X, FLIP_Y};

use super::{Screen, Style};
use crate::{Angle, Fix, Vec2};

/// Below this scale nothing is drawn, which keeps its inverse well within a `Fix`.
const SMALLEST_SCALE: Fix = Fix::from_bits(256);

pub(super) struct Pose {
    pub(super) size: (i32, i32),
    pub(super) at: Vec2,
    pub(super) origin: Option<Vec2>,
    pub(super) flips: u8,
    pub(super) scale: Vec2,
    pub(super) angle: Angle,
}

impl Pose {
    /// The top left corner before any scaling or turning, and the point of it that stays put.
    #[inline]
    pub(super) fn place(&self, screen: &Screen) -> ([i32; 2], Vec2) {
        let (width, height) = self.size;
        let (mut x, mut y) = screen.place(self.at);
        let mut pivot = Vec2::from(self.size) / 2;
        if let Some(origin) = self.origin {
            pivot.x = if self.flips & FLIP_X == 0 { origin.x } else { -origin.x + width };
            pivot.y = if self.flips & FLIP_Y == 0 { origin.y } else { -origin.y + height };
            (x, y) = (x - pivot.x.floor(), y - pivot.y.floor());
        }
        ([x, y], pivot)
    }

    /// The box, and the `start`, `across` and `down` of a warp, unless nothing can be seen.
    /// `corner` is where the plain sprite would be, and `pivot` the point of it that stays put.
    /// The numbers here are 16.16 fixed point in 64 bits.
    pub(super) fn warp(
        &self,
        screen: &Screen,
        style: Style,
        corner: [i32; 2],
        pivot: Vec2,
    ) -> Option<(Bounds, [[i32; 2]; 3])> {
        if self.scale.x.abs().min(self.scale.y.abs()) < SMALLEST_SCALE {
            return None;
        }
        let wide = |value: Fix| i64::from(value.bits());
        let (sin, cos) = (self.angle.sin(), self.angle.cos());
        let pivot = [wide(pivot.x), wide(pivot.y)];
        let size = [self.size.0, self.size.1].map(|side| i64::from(side) << 16);
        let center = [0, 1].map(|axis| (i64::from(corner[axis]) << 16) + pivot[axis]);

        let forward =
            [[cos * self.scale.x, -sin * self.scale.y], [sin * self.scale.x, cos * self.scale.y]];
        let mut edges = [0; 4];
        for axis in 0..2 {
            let (mut low, mut high) = (center[axis], center[axis]);
            for side in 0..2 {
                let ends = [-pivot[side], size[side] - pivot[side]];
                let [a, b] = ends.map(|end| (end * wide(forward[axis][side])) >> 16);
                (low, high) = (low + a.min(b), high + a.max(b));
            }
            let pixel = |edge: i64| (edge >> 16).clamp(-1, crate::WIDTH.into()) as i32;
            (edges[axis], edges[axis + 2]) = (pixel(low), pixel(high + 0xffff));
        }
        let bounds = screen.visible(style, edges)?;

        let mut across = [cos / self.scale.x, -sin / self.scale.y].map(Fix::bits);
        let mut down = [sin / self.scale.x, cos / self.scale.y].map(Fix::bits);
        let x = (i64::from(bounds.left) << 16) + 0x8000 - center[0];
        let y = (i64::from(bounds.top) << 16) + 0x8000 - center[1];
        let mut start = [0; 2];
        for (axis, flip) in [FLIP_X, FLIP_Y].into_iter().enumerate() {
            let mut place =
                pivot[axis] + ((x * i64::from(across[axis]) + y * i64::from(down[axis])) >> 16);
            if self.flips & flip != 0 {
                (place, across[axis], down[axis]) =
                    (size[axis] - 1 - place, -across[axis], -down[axis]);
            }
            start[axis] = place as i32;
        }
        Some((bounds, [start, across, down]))
    }
}
