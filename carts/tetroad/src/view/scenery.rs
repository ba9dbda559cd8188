//! The river and the valley that it runs through.

use kyotai::prelude::*;

use super::Grid;
use crate::assets;
use crate::rules::{Cell, River, Shape, Side};

pub(super) const PLANKS_TOP: i32 = 220;
const SHORE: i32 = 134;

/// A river's water, from dark to light.
pub(super) fn waters(river: River) -> [Color; 3] {
    let ramp = match river {
        River::Ford => [0x184c80, 0x20649c, 0x3484b8],
        River::Stones => [0x14647c, 0x1c8094, 0x40a4b0],
        River::Island => [0x1c5ca8, 0x2878c4, 0x54a0e0],
        River::Narrows => [0x14484c, 0x1c605c, 0x348074],
        River::Channels => [0x304468, 0x405c84, 0x6080a4],
        River::Reefs => [0x101c44, 0x1c2c60, 0x48609c],
    };
    ramp.map(Color::hex)
}

/// Fills part of the screen with water that flows down it.
pub(crate) fn water(screen: &mut Screen, area: Rect, river: River) {
    let age = screen.frame();
    screen.set_clip(area);
    screen
        .backdrop(assets::WATER.frame(age / 12), (0, (age / 6 % 64) as i32))
        .colors(&waters(river))
        .wrap_y();
    screen.set_clip(Rect::SCREEN);
}

/// The whole screen: sky, mountains and the river in front of them.
pub(crate) fn valley(screen: &mut Screen, river: River) {
    screen.set_clip((0, 0, WIDTH, SHORE - 10));
    screen.backdrop(assets::SKY, (0, 0));
    for (start, y, slowness) in [(70, 50, 13), (170, 14, 9), (290, 40, 13)] {
        let x = (start + screen.frame() / slowness) % 380;
        screen.sprite(assets::CLOUD, (x as i32 - 60, y));
    }
    water(screen, Rect::pixels(0, SHORE, WIDTH, HEIGHT - SHORE), river);
    screen.sprite(assets::VALLEY, (0, SHORE - 76));
}

/// Somewhere for Tetra to stand, six cells by two.
pub(crate) fn raft(screen: &mut Screen, grid: Grid) {
    grid.road(screen, Side::Left, Shape::O.cells(0, Cell::new(0, 0)));
    grid.road(screen, Side::Right, Shape::J.cells(0, Cell::new(3, 1)));
    grid.road(screen, Side::Left, Shape::J.cells(2, Cell::new(4, 0)));
}

/// The bar along the bottom that prompts go on.
pub(crate) fn planks(screen: &mut Screen) {
    screen.backdrop(assets::PLANKS, (0, PLANKS_TOP));
}
