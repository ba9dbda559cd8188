//! What moves in the second world's air and water: the sea, embers, light and bubbles.

use kyotai::prelude::*;
use kyotai_kit::ease;

use crate::assets;

pub(super) const SEA_TOP: i32 = 144;
/// The stage's own water hides the sea from here down.
const SEA_BOTTOM: i32 = 216;
const HAZE: Color = Color::hex(0xffd4b8);

/// The open sea in perspective, with waves that come in and glitter.
pub(super) fn draw_sea(screen: &mut Screen, last_row: i32) {
    let (camera, age) = (screen.camera(), screen.frame());
    let mut colors =
        [0x58a8e0, 0x70b8e8, 0x88c8f0, 0xa8e4ff, 0xffe8d8, 0xffffff, 0xa8e4ff, 0x70b8e8]
            .map(Color::hex);
    colors[2..].rotate_right(age as usize / 10 % 6);
    let tide = -(age as i32 / 2 % assets::COAST_SEA.height());
    // The eye's own horizon is higher, so that the farthest waves are wide enough not to shimmer.
    let view = Perspective::new((camera.x, tide), -Angle::QUARTER, SEA_TOP - 18).height(96);
    screen.set_camera((0, 0));
    screen.set_clip((0, SEA_TOP, WIDTH, SEA_BOTTOM.min(last_row) - SEA_TOP));
    screen.backdrop(assets::COAST_SEA, (0, 0)).wrap_y().colors(&colors).perspective(view);
    for band in 0..4 {
        screen.rect((0, SEA_TOP + band * 2, WIDTH, 2), HAZE).alpha(24 - 6 * band);
    }
    screen.set_clip(Rect::SCREEN);
    screen.rect((0, SEA_BOTTOM, WIDTH, (last_row - SEA_BOTTOM).max(0)), colors[0]);
    screen.set_camera(camera);
}

/// Where one of many specks is, which rise at different speeds and come round again.
fn speck(screen: &Screen, number: i32) -> Vec2 {
    let age = screen.frame();
    let risen = (age % (HEIGHT as u32 * 12)) as i32 * (3 + number % 4) / 12;
    let x = (number * 97 - screen.camera().x.floor() * 3 / 4).rem_euclid(WIDTH);
    let wander = ease::sway(age + number as u32 * 23, 110, 4);
    screen.camera() + (wander + x, (number * 61 - risen).rem_euclid(HEIGHT))
}

pub(super) fn draw_embers(screen: &mut Screen) {
    for ember in 0..18 {
        let at = speck(screen, ember);
        let side = 1 + ember % 2;
        screen.rect((at.x, at.y, side, side), Color::hex(0xffb050));
    }
}

pub(super) fn draw_shafts_and_bubbles(screen: &mut Screen) {
    let (left, age) = (screen.camera().x.floor(), screen.frame());
    for shaft in 0..3 {
        let x = left + (shaft * 150 - left / 3).rem_euclid(450) - 30;
        let tip = x - 64 + ease::sway(age + shaft as u32 * 70, 260, 10).round();
        screen.polygon([(x, 0), (x + 26, 0), (tip, 150)], Color::hex(0xc8f8ff)).alpha(5);
    }
    for bubble in 0..8 {
        let at = speck(screen, bubble);
        screen.sprite(assets::BUBBLE.frame(0), at).alpha(14);
    }
}
