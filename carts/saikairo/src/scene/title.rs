//! The title screen: the logo over the island.

use kyotai::prelude::*;
use kyotai_kit::{Medal, Menu, Panel, Rows, ease};

use crate::records::{self, Records};
use crate::rules::{Course, REACTOR, World};
use crate::view::{DIM, HUD_LAYER, INK, PANEL, ground, prompts, sky, write};
use crate::{assets, iso, text};

const MENU_WIDTH: i32 = 144;
const MENU_TOP: i32 = 160;
pub(super) const ROWS: Rows = Panel::rows(text::COURSES.len(), MENU_TOP, MENU_WIDTH);

pub(super) fn draw(screen: &mut Screen, world: &World, age: u32, menu: Menu, records: &Records) {
    sky::draw(screen, 2, false);
    screen.set_camera((ease::sway(age, 900, 10), ease::out(age, 0..70) * 70 - 88));
    ground::draw(screen, &world.field.terrain, &world.slides, 0, false);
    ground::draw_reactor(screen, world.field.reactor, 0);
    screen.set_layer(HUD_LAYER);
    let (beat, is_pair) = (age / 24 % 2 * 4, world.field.is_pair());
    screen.sprite(assets::MINER.frame(beat), iso::middle(REACTOR.moved(-2, 1), 1)).origin((16, 26));
    if is_pair {
        let feet = iso::middle(REACTOR.moved(1, -2), 1);
        screen.sprite(assets::PARTNER.frame(beat + 1), feet).origin((16, 26));
    }

    screen.set_camera(Vec2::ZERO);
    let drop = ease::overshoot(age, 6..40) * 90 - 56;
    screen.sprite(assets::LOGO_KANJI, (WIDTH / 2, drop + ease::sway(age, 180, 2))).centered();
    let slide = ease::out(age, 24..54) * 260 - 100;
    screen.sprite(assets::LOGO_LATIN, (slide, 78)).centered();
    PANEL.menu(screen, menu, &text::COURSES, MENU_TOP, MENU_WIDTH);
    draw_record(screen, records, Course::ALL[menu.row], is_pair);
    screen.rect((0, HEIGHT - 17, WIDTH, 17), PANEL.paper);
    let (bar, seat) = (prompts(HEIGHT - 14), if is_pair { text::LEAVE } else { text::JOIN });
    bar.place(screen, text::LESSON.buttons, text::LESSON.action, 8);
    bar.player(1).place(screen, seat.buttons, seat.action, WIDTH - 8).right();
}

fn draw_record(screen: &mut Screen, records: &Records, course: Course, is_pair: bool) {
    let best = records.best(course, is_pair);
    if best == 0 {
        return;
    }
    PANEL.draw(screen, (236, 178, 80, 38));
    write(screen, text::BEST, (308, 184)).right().color(DIM);
    write(screen, best, (308, 198)).right().outline(INK);
    match records::medals(course, is_pair).earned(best) {
        Some(medal) => medal.draw(screen, (252, 200)),
        None => Medal::draw_missing(screen, (252, 200), DIM),
    }
}
