//! The title screen.

use kyotai::prelude::*;
use kyotai_kit::{Menu, ease};

use crate::computer::Level;
use crate::record::Record;
use crate::rules::{Cell, River, Shape, Side};
use crate::view::mascot::{self, Mood};
use crate::view::pawn::{self, Pose};
use crate::view::{Grid, WOOD, color, letter, menu_at, scenery};
use crate::{assets, text};

const MENU_TOP: i32 = 90;

/// The roads along the bottom: each piece's owner, shape, turns and pivot.
const ROADS: [(Side, Shape, u8, Cell); 5] = [
    (Side::Left, Shape::O, 0, Cell::new(0, 1)),
    (Side::Left, Shape::J, 2, Cell::new(3, 1)),
    (Side::Left, Shape::Z, 0, Cell::new(6, 2)),
    (Side::Right, Shape::I, 0, Cell::new(13, 2)),
    (Side::Right, Shape::L, 0, Cell::new(10, 2)),
];

pub(super) fn draw(screen: &mut Screen, age: u32, menu: Menu, record: &Record) {
    scenery::valley(screen, River::Ford);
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

    menu_at(screen, menu, &text::TITLE_MENU, (150, MENU_TOP), 164);
    for level in Level::ALL.into_iter().filter(|&level| record.crowns(level) > 0) {
        let row = super::LEVELS_ROW + level as usize;
        let top = MENU_TOP + 10 + 16 * row as i32;
        let ink = if row == menu.row { WOOD.paper } else { color::INK };
        screen.sprite(assets::CROWN, (282, top + 1));
        letter(screen, record.crowns(level), (297, top)).color(ink);
    }
    if record.best > 0 {
        let (label, best) = (text::BEST.get(screen.language()), record.best);
        letter(screen, format_args!("{label} {best}"), (232, 77)).center().outline(color::INK);
    }
}
