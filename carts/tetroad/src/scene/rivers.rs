//! The choice of river, each shown as it will be played.

use kyotai::prelude::*;
use kyotai_kit::ease;

use crate::play::Rival;
use crate::record::Record;
use crate::rules::{Field, River};
use crate::view::{self, BAR, WOOD, color, letter, scenery};
use crate::{assets, text};

const SIGN_WIDTH: i32 = 136;
const CROWN_PITCH: i32 = 19;

/// Follows left and right, round the ends, and says whether the river changed.
pub(super) fn browse(io: &mut Io, river: &mut River) -> bool {
    let step = io.pad(0).steps().0;
    if step != 0 {
        let place = (*river as i32 + step).rem_euclid(River::ALL.len() as i32);
        *river = River::ALL[place as usize];
        io.play(assets::SFX_ADJUST).pitch(2 * place);
    }
    step != 0
}

pub(super) fn draw(screen: &mut Screen, river: River, rival: Rival, record: &Record, age: u32) {
    let field = Field::new(river.fit(record.rules), river.rocks());
    view::draw_unplayed(screen, &field, river, age);

    let (name, tip) = text::river(river);
    screen.rect((0, 0, WIDTH, view::HUD_HEIGHT), color::INK);
    view::speak(screen, SIGN_WIDTH, WIDTH - SIGN_WIDTH, tip);
    WOOD.draw(screen, (0, 0, SIGN_WIDTH, view::HUD_HEIGHT));
    let middle = SIGN_WIDTH / 2;
    letter(screen, text::TITLE_MENU[super::row_of(rival)], (middle, 7)).center().color(WOOD.accent);
    letter(screen, name, (middle, 21)).center().color(color::INK);
    let nudge = ease::sway(screen.frame(), 40, 1).round();
    for (arrow, way) in [("◀", -1), ("▶", 1)] {
        screen.text(arrow, (middle + way * (54 + nudge), 21)).center().color(color::RED);
    }
    for each in River::ALL {
        let at = Vec2::pixels(21 + CROWN_PITCH * each as i32, 42);
        if each == river {
            screen.rect(Rect::around(at, Vec2::pixels(18, 14)), WOOD.accent);
        }
        let is_won = matches!(rival, Rival::Computer(level) if record.has_beaten(level, each));
        screen.sprite(if is_won { assets::CROWN } else { assets::REACH }, at).centered();
    }

    scenery::planks(screen);
    BAR.draw(screen, text::RIVER_PROMPTS);
}
