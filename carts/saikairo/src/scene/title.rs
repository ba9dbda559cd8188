//! The title screen: the logo over the island.

use kyotai::prelude::*;
use kyotai_kit::{Menu, Panel, Rows, ease};

use crate::rules::{REACTOR, World};
use crate::view::{HUD_LAYER, INK, PALE, PANEL, ground, sky};
use crate::{assets, iso, text};

const MENU_WIDTH: i32 = 136;
const MENU_TOP: i32 = 188;
pub(super) const ROWS: Rows = Panel::rows(text::COURSES.len(), MENU_TOP, MENU_WIDTH);

pub(super) fn draw(screen: &mut Screen, world: &World, age: u32, menu: Menu, best: u32) {
    sky::draw(screen, 2, false);
    screen.set_camera((ease::sway(age, 900, 10), ease::out(age, 0..70) * 70 - 110));
    ground::draw(screen, &world.field.terrain, &world.slides, false);
    ground::draw_reactor(screen, world.field.reactor, 0);
    screen.set_layer(HUD_LAYER);
    let feet = iso::middle(REACTOR.moved(-1, 1), 1);
    screen.sprite(assets::MINER.frame(age / 24 % 2 * 4), feet).origin((16, 26));

    screen.set_camera(Vec2::ZERO);
    let drop = ease::overshoot(age, 6..40) * 90 - 52;
    screen.sprite(assets::LOGO_KANJI, (WIDTH / 2, drop + ease::sway(age, 180, 2))).centered();
    let slide = ease::out(age, 24..54) * 260 - 100;
    screen.sprite(assets::LOGO_LATIN, (slide, 87)).centered();
    PANEL.menu(screen, menu, &text::COURSES, MENU_TOP, MENU_WIDTH);
    if best > 0 {
        screen.text(text::BEST, (WIDTH - 6, 210)).right().color(PALE).outline(INK);
        screen.text(best, (WIDTH - 6, 223)).right().outline(INK);
    }
}
