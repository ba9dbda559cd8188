//! The title screen.

use kyotai::prelude::*;
use kyotai_kit::{Menu, ease};

use crate::computer::Level;
use crate::record::Record;
use crate::rules::{Cell, Shape, Side};
use crate::view::mascot::{self, Mood};
use crate::view::pawn::{self, Pose};
use crate::view::{Grid, color, menu_at, scenery};
use crate::{assets, text};

const MENU_TOP: i32 = 100;

/// The roads along the bottom: each piece's owner, shape, turns and pivot.
const ROADS: [(Side, Shape, u8, Cell); 5] = [
    (Side::Left, Shape::O, 0, Cell::new(0, 1)),
    (Side::Left, Shape::J, 2, Cell::new(3, 1)),
    (Side::Left, Shape::Z, 0, Cell::new(6, 2)),
    (Side::Right, Shape::I, 0, Cell::new(13, 2)),
    (Side::Right, Shape::L, 0, Cell::new(10, 2)),
];

pub(super) fn draw(screen: &mut Screen, age: u32, menu: Menu, record: &Record) {
    scenery::valley(screen);
    let grid = Grid { corner: Vec2::pixels(16, 184) };
    for (side, shape, turns, at) in ROADS {
        grid.road(screen, side, shape.cells(turns, at));
    }
    mascot::draw(screen, Vec2::pixels(14, 88), Mood::Calm);
    for (side, cell) in Side::BOTH.into_iter().zip([Cell::new(6, 1), Cell::new(13, 2)]) {
        let beat = (age + 45 * side as u32) % 90;
        let pose = if beat < 20 { Pose::Cheer } else { Pose::idle(age) };
        pawn::draw(screen, side, pose, grid.center(cell), pawn::arc(beat, 20, 8));
    }

    let logo =
        if screen.language() == Language::Japanese { assets::LOGO_JA } else { assets::LOGO_EN };
    let y = ease::overshoot(age, 4..36) * 90 - 46 + ease::sway(age, 170, 2);
    screen.sprite(logo, (WIDTH / 2, y)).centered();

    menu_at(screen, menu, &text::TITLE_MENU, (156, MENU_TOP), 152);
    for level in Level::ALL.into_iter().filter(|&level| record.has_beaten(level)) {
        screen.sprite(assets::CROWN, (284, MENU_TOP + 11 + 16 * level as i32));
    }
    if record.best > 0 {
        let (label, best) = (text::BEST.get(screen.language()), record.best);
        screen.text(format_args!("{label} {best}"), (232, 86)).center().outline(color::INK);
    }
}
