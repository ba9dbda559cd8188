//! Looking along the ground.

use super::plane::{FARTHEST, Way};
use crate::{Angle, Fix, Vec2};

/// An eye above a flat map, which [`perspective`](super::Draw::perspective) draws a tile layer from.
/// It also says where to draw what stands on the map.
///
/// ```
/// # use kyotai::prelude::*;
/// # fn draw(screen: &mut Screen, track: TileLayer, tree: Sprite, eye: Vec2, heading: Angle) {
/// let view = Perspective::new(eye, heading, 60).height(20);
/// screen.tiles(track).perspective(view);
/// if let Some((foot, scale)) = view.project((400, 250)) {
///     screen.sprite(tree, foot).origin((8, 32)).scale(scale);
/// }
/// # }
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Perspective {
    eye: Vec2,
    forward: Vec2,
    horizon: i32,
    center: i32,
    height: Fix,
    focal_length: i32,
}

impl Perspective {
    /// From 32 pixels above this point of the map, with the horizon at this row of the screen, and
    /// a quarter turn across the screen's width.
    pub fn new(eye: impl Into<Vec2>, heading: Angle, horizon: i32) -> Self {
        Self {
            eye: eye.into(),
            forward: heading.direction(),
            horizon: horizon.clamp(-FARTHEST, FARTHEST),
            center: crate::WIDTH / 2,
            height: Fix::int(32),
            focal_length: crate::WIDTH / 2,
        }
    }

    /// From so many pixels of the map above it: 1 to 1,024.
    #[must_use]
    pub fn height(self, height: impl Into<Fix>) -> Self {
        Self { height: height.into().clamp(1, 1024), ..self }
    }

    /// With things this far ahead at their own size: 1 to 1,024, instead of 160. More is a narrower view.
    #[must_use]
    pub fn focal_length(self, pixels: i32) -> Self {
        Self { focal_length: pixels.clamp(1, 1024), ..self }
    }

    /// With what is straight ahead at this column of the screen, instead of its middle.
    #[must_use]
    pub fn center(self, column: i32) -> Self {
        Self { center: column.clamp(0, crate::WIDTH), ..self }
    }

    /// Where a point of the map is on the screen, and the scale of what stands there. `None` if it
    /// is behind the eye, less than a pixel ahead of it, or far off the screen.
    pub fn project(&self, point: impl Into<Vec2>) -> Option<(Vec2, Fix)> {
        let point: Vec2 = point.into();
        let (x, y) = (wide(point.x) - wide(self.eye.x), wide(point.y) - wide(self.eye.y));
        let (cos, sin) = (wide(self.forward.x), wide(self.forward.y));
        let (ahead, right) = ((x * cos + y * sin) >> 16, (y * cos - x * sin) >> 16);
        if ahead < 1 << 16 {
            return None;
        }
        let seen = |length: i64, from: i32| {
            let pixels = ((length * i64::from(self.focal_length)) << 16) / ahead;
            let is_near = (pixels >> 16).abs() < FARTHEST.into();
            is_near.then(|| Fix::from_bits(pixels as i32) + from)
        };
        let at = Vec2::new(seen(right, self.center)?, seen(wide(self.height), self.horizon)?);
        Some((at, seen(1 << 16, 0)?))
    }

    /// The first row that shows the map. Those nearer to the horizon would show too much of it.
    pub(super) fn first_row(&self) -> i32 {
        let reach = self.height.ceil() * self.focal_length.max(crate::WIDTH);
        // The first whose middle is at least `reach / FARTHEST` below it.
        self.horizon + (reach + FARTHEST / 2 - 1) / FARTHEST
    }

    /// The way of a row from that one on.
    pub(super) fn way(&self, row: i32) -> Way {
        // The pixels of the map to one of the screen.
        let step = i64::from(2 * self.height.bits() / (2 * (row - self.horizon) + 1));
        let (cos, sin) = ((wide(self.forward.x) * step) >> 16, (wide(self.forward.y) * step) >> 16);
        let (ahead, halves_right) = (i64::from(self.focal_length), i64::from(1 - 2 * self.center));
        Way {
            start: [
                wide(self.eye.x) + cos * ahead - ((sin * halves_right) >> 1),
                wide(self.eye.y) + sin * ahead + ((cos * halves_right) >> 1),
            ],
            across: [-sin as i32, cos as i32],
        }
    }
}

pub(super) fn wide(value: Fix) -> i64 {
    value.bits().into()
}
