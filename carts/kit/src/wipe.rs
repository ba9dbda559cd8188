use kyotai::prelude::*;

const SLAT: i32 = 16;

/// Covers the screen with slats that close from the left: open at 0 and shut at 1. It is opaque,
/// and so costs a board far less than a fade.
pub fn wipe(screen: &mut Screen, color: Color, shut: Fix) {
    let slats = WIDTH / SLAT;
    let front = (shut * (SLAT + slats)).round();
    let corner = screen.camera();
    for slat in 0..slats {
        let width = (front - slat).clamp(0, SLAT);
        screen.rect(Rect::pixels(slat * SLAT, 0, width, HEIGHT).moved(corner), color);
    }
}
