//! The sky, which reddens wave by wave.

use kyotai::prelude::*;
use kyotai_kit::ease;

use super::{INK, VIOLET};
use crate::assets;
use crate::rules::wave::WAVES;

const BAND: i32 = 16;
/// The colour at the bottom of the screen in each wave.
const GLOWS: [Color; WAVES] = [
    Color::hex(0x302c68),
    Color::hex(0x402468),
    Color::hex(0x582060),
    Color::hex(0x701c50),
    Color::hex(0x882038),
];
const STARS: [(i32, i32); 10] = [
    (14, 44),
    (52, 62),
    (88, 38),
    (122, 12),
    (196, 18),
    (206, 44),
    (310, 108),
    (22, 176),
    (298, 168),
    (8, 96),
];
const ISLETS: [(i32, i32); 3] = [(14, 50), (2, 172), (286, 156)];

pub(crate) fn draw(screen: &mut Screen, wave: usize, is_lit: bool) {
    let glow = if is_lit { GLOWS[wave].mix(VIOLET, 14) } else { GLOWS[wave] };
    for band in 0..HEIGHT / BAND {
        screen.rect((0, band * BAND, WIDTH, BAND), INK.mix(glow, 4 + band * 2));
    }
    screen.sprite(assets::ECLIPSE, (218, 14));
    // The beam's glare hides the rest, which pays for part of the beam on a board.
    if is_lit {
        return;
    }
    let age = screen.frame();
    for (number, at) in (0..).zip(STARS) {
        screen.sprite(assets::STAR.frame(age / 14 + number * 5), at);
    }
    for (number, (x, y)) in (0..).zip(ISLETS) {
        screen.sprite(assets::ISLET.frame(number), (x, ease::sway(age + number * 90, 300, 3) + y));
    }
}
