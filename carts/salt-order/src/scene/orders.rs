//! The list of side orders, and the medal for serving one.

use kyotai::prelude::*;
use kyotai_kit::{CountUp, Medal, Menu, ease};

use crate::comms::Mood;
use crate::hints::Hints;
use crate::journey::Journey;
use crate::memory::Memory;
use crate::text::headings;
use crate::view::{self, GOLD, INK, PANEL, actors, hud, write};
use crate::world::PARS;
use crate::{assets, text};

const DIM: Color = Color::hex(0x6c78a0);
const COUNT: CountUp = CountUp::new(20, 30).rows(1);
/// When the medal is given, and the menu listens.
pub(super) const AWARDED: u32 = COUNT.end() + 10;
/// When the jingle has died away.
const CHEERED: u32 = 240;

/// How a side order went.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Served {
    pub(super) order: usize,
    /// Cells of battery.
    spent: u8,
    pub(crate) medal: Medal,
}

impl Served {
    pub(super) fn judge(order: usize, spent: u8, hints: Hints) -> Self {
        let medal = match hints {
            Hints::Answered => Medal::Bronze,
            _ if spent > PARS[order] => Medal::Silver,
            _ => Medal::Gold,
        };
        Self { order, spent, medal }
    }

    pub(super) fn sound(self, io: &mut Io, age: u32) {
        COUNT.tick(io, age, assets::SFX_TICK);
        if age == AWARDED {
            io.play(assets::SFX_DATA).pitch(self.medal as i32 * 2);
        } else if age == CHEERED {
            io.music(assets::MUSIC_HOME);
        }
    }

    pub(super) fn draw(self, screen: &mut Screen, age: u32, menu: Menu) {
        let place = Journey::side_order(self.order).place();
        view::backdrop(screen, place.area);
        view::heading(screen, headings::SERVED, 13);
        let hop = ease::sway(age, 50, 4).abs();
        screen.sprite(assets::GIMMICK_LARGE.frame(Mood::Glad as u32), (2, -hop + 68));
        PANEL.draw(screen, (100, 46, 212, 136));
        let name = place.script.name.get(screen.language());
        write(screen, format_args!("{} {name}", place.number), (206, 55)).center().color(GOLD);
        write(screen, text::BATTERY_USED, (114, 74));
        write(screen, COUNT.row(0).value(self.spent.into(), age), (298, 74)).right().color(GOLD);
        write(screen, text::PAR, (114, 89)).color(PANEL.accent);
        write(screen, PARS[self.order], (298, 89)).right().color(PANEL.accent);
        screen.rect((112, 106, 188, 1), PANEL.accent);
        draw_terms(screen, (122, 115), (age >= AWARDED).then_some(self.medal));
        if age >= AWARDED {
            let y = ease::overshoot(age, AWARDED..AWARDED + 16) * 16 + 122;
            self.medal.draw(screen, (278, y));
            screen.sprite(assets::FX_SPARKLE, (286, y - 7)).centered();
            write(screen, text::MEDALS[self.medal as usize], (278, 152)).center().color(GOLD);
        }
        let top = HEIGHT - (ease::out(age, AWARDED - 12..AWARDED) * 53).round();
        PANEL.menu(screen, menu, &text::AFTER_AN_ORDER, top, 156);
    }
}

pub(super) fn draw(screen: &mut Screen, menu: Menu, memory: &Memory) {
    let chosen = Journey::side_order(menu.row).place();
    view::backdrop(screen, chosen.area);
    view::heading(screen, headings::SIDE_ORDERS, 7);
    PANEL.draw(screen, (4, 38, 164, 184));
    // From the bottom, so that each disc lies over the ribbon below it.
    for (order, medal) in memory.medals.into_iter().enumerate().rev() {
        let y = 47 + order as i32 * 17;
        let color = if order == menu.row { PANEL.paper } else { PANEL.ink };
        if order == menu.row {
            screen.rect((10, y - 2, 134, 16), PANEL.accent);
        }
        write(screen, order + 1, (25, y)).right().color(color);
        write(screen, Journey::side_order(order).place().script.name, (32, y)).color(color);
        match medal {
            Some(medal) => medal.draw(screen, (154, y + 7)),
            None => Medal::draw_missing(screen, (154, y + 7), DIM),
        }
    }

    PANEL.draw(screen, (170, 38, 146, 184));
    write(screen, chosen.script.name, (243, 47)).center().color(GOLD);
    let left = 243 - (chosen.skills().count() as i32 - 1) * 13;
    for (skill, x) in chosen.skills().zip((left..).step_by(26)) {
        screen.sprite(actors::bearer(skill).frame(screen.frame() / 8 % 4), (x, 77)).centered();
        screen.sprite(hud::skill_icon(Some(skill)), (x, 101)).centered();
    }
    let par = PARS[menu.row];
    write(screen, text::PAR, (182, 120)).color(PANEL.accent);
    write(screen, par, (304, 120)).right().color(PANEL.accent);
    for cell in 0..i32::from(par) {
        hud::battery_cell(screen, (182 + cell * 6, 135));
    }
    screen.rect((180, 148, 126, 1), PANEL.accent);
    draw_terms(screen, (187, 158), Some(Medal::Gold));
    view::prompts(225).outline(INK).draw(screen, &[text::ORDER, text::BACK]);
}

/// What each medal asks for, lit as far as `reached`.
fn draw_terms(screen: &mut Screen, (x, top): (i32, i32), reached: Option<Medal>) {
    for (medal, y) in Medal::ALL.into_iter().zip((top..).step_by(21)) {
        let is_lit = Some(medal) <= reached;
        if is_lit {
            medal.draw(screen, (x, y + 7));
        } else {
            Medal::draw_missing(screen, (x, y + 7), DIM);
        }
        let color = if is_lit { PANEL.ink } else { DIM };
        write(screen, text::MEDAL_TERMS[medal as usize], (x + 12, y)).color(color);
    }
}
