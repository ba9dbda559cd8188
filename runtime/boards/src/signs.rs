//! Words about saves, over the game.

use kyotai::prelude::*;
use kyotai_console::words;

/// Along the bottom of `visible`, the part of the screen that the panel shows.
pub(crate) fn not_saved(screen: &mut Screen, visible: Rect) {
    let size = screen.text(words::NOT_SAVED, (0, 0)).measure() + (8, 2);
    let corner = visible.corner + visible.size - size - (2, 2);
    screen.rect(Rect::at(corner, size), Color::RED);
    screen.text(words::NOT_SAVED, corner + (4, 1));
}

/// Along its top.
pub(crate) fn notice(screen: &mut Screen, visible: Rect, words: Phrase) {
    let width = visible.size.x.floor() - 8;
    let height = screen.text(words, (0, 0)).wrap(width).measure().y.floor();
    screen.rect(Rect::at(visible.corner, Vec2::pixels(width + 8, height + 6)), Color::NAVY);
    screen.text(words, visible.corner + (4, 3)).wrap(width);
}
