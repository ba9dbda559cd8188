//! The isometric projection, and its inverse: which voxel is drawn at a pixel.
//!
//! The world is measured in cells across and in voxels up. Its pixels are the screen's, before the
//! camera and the shake move them.

use kyotai::prelude::*;

use crate::rules::{Cell, SIDE, Terrain};

pub(crate) const TILE_WIDTH: i32 = 24;
pub(crate) const TILE_HEIGHT: i32 = 12;
pub(crate) const VOXEL_HEIGHT: i32 = 10;
/// Where the far corner of the base layer's underside is drawn.
pub(crate) const ORIGIN: (i32, i32) = (160, 50);

/// A place in the world.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Spot {
    pub(crate) at: Vec2,
    pub(crate) z: Fix,
}

impl Spot {
    pub(crate) fn new(at: Vec2, z: impl Into<Fix>) -> Self {
        Self { at, z: z.into() }
    }

    pub(crate) fn raised(self, by: impl Into<Fix>) -> Self {
        Self { z: self.z + by.into(), ..self }
    }

    pub(crate) fn lerp(self, to: Self, share: Fix) -> Self {
        Self { at: self.at.lerp(to.at, share), z: self.z.lerp(to.z, share) }
    }

    pub(crate) fn pixel(self) -> Vec2 {
        along(self.at) + ORIGIN - (0, self.z * VOXEL_HEIGHT)
    }
}

/// How far a level move in the world goes on the screen.
pub(crate) fn along(by: Vec2) -> Vec2 {
    Vec2::new((by.x - by.y) * (TILE_WIDTH / 2), (by.x + by.y) * (TILE_HEIGHT / 2))
}

/// The pixel corner in the middle of a cell, at a height.
pub(crate) const fn middle(cell: Cell, height: i32) -> (i32, i32) {
    (
        ORIGIN.0 + (cell.x - cell.y) * (TILE_WIDTH / 2),
        ORIGIN.1 + (cell.x + cell.y + 1) * (TILE_HEIGHT / 2) - height * VOXEL_HEIGHT,
    )
}

/// The way in the world that a stick points. A d-pad's diagonals follow the grid.
pub(crate) fn steer(stick: Vec2) -> Vec2 {
    Vec2::new(stick.y + stick.x, stick.y - stick.x) * fix!(core::f64::consts::FRAC_1_SQRT_2)
}

/// The place on top of the base layer that is drawn at a pixel, on the board or off it.
pub(crate) fn floor_at(pixel: Vec2) -> Vec2 {
    let from = pixel - ORIGIN + (0, VOXEL_HEIGHT);
    let (across, down) = (from.x / TILE_WIDTH, from.y / TILE_HEIGHT);
    Vec2::new(down + across, down - across)
}

/// The cell and the level of the voxel that is drawn at a pixel. The base layer is level 0.
pub(crate) fn pick(terrain: &Terrain, pixel: Vec2) -> Option<(Cell, i32)> {
    let (x, y) = pixel.floor();
    let lane = (x - ORIGIN.0).div_euclid(TILE_WIDTH / 2);
    // From the front, each diagonal has one column in line with the pixel.
    (0..2 * SIDE - 1).rev().find_map(|diagonal| {
        let lane = lane + ((lane + diagonal) & 1);
        let cell = Cell::new((diagonal + lane) / 2, (diagonal - lane) / 2);
        let height = terrain.height(cell);
        let (middle_x, middle_y) = middle(cell, height);
        let half_top = (TILE_WIDTH + 1 - (2 * (x - middle_x) + 1).abs()) / 4;
        let down_the_side = y - middle_y - half_top;
        let covered = height > 0 && (-2 * half_top..height * VOXEL_HEIGHT).contains(&down_the_side);
        covered.then(|| (cell, height - 1 - down_the_side.max(0) / VOXEL_HEIGHT))
    })
}
