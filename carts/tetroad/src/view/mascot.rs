//! Tetra, the beaver who runs the site.

use kyotai::prelude::*;

use crate::assets;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mood {
    Calm,
    Talking,
    Glad,
    Sorry,
}

/// Her portrait, 104 by 128 pixels.
pub(crate) fn draw(screen: &mut Screen, corner: Vec2, mood: Mood) {
    let age = screen.frame();
    let frame = match mood {
        Mood::Calm if age % 192 >= 186 => 2,
        Mood::Calm => age / 32 % 2,
        Mood::Talking => 3,
        Mood::Glad => 4 + age / 12 % 2,
        Mood::Sorry => 6,
    };
    screen.sprite(assets::TETRA.frame(frame), corner);
}

/// Her head, chewing on a cell.
pub(crate) fn gnaw(screen: &mut Screen, cell: Vec2, age: u32) {
    let open = age % crate::play::BITE_FRAMES < 4;
    let at = cell - (0, if open { 12 } else { 8 });
    screen.sprite(assets::TETRA_SMALL.frame(1 + u32::from(open)), at).centered();
}
