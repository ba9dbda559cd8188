//! The result of a go, counted up a row at a time.

use core::fmt::Display;

use kyotai::prelude::*;
use kyotai_kit::{CountUp, Menu, ease};

use crate::rules::{Stage, Tally};
use crate::view::{INK, Icon, PANEL, bold, heading, hud::Clock, letter, scenery};
use crate::{assets, text};

const COUNT: CountUp = CountUp::new(16, 22).rows(4);
/// When the last row has been counted.
pub(super) const COUNTED: u32 = COUNT.end();
/// When the jingle for a lost go has died away.
const MOURNED: u32 = 300;

/// How a go went.
#[derive(Clone, Copy)]
pub(crate) struct Outcome {
    pub(crate) ending: Ending,
    pub(crate) stage: Stage,
    pub(crate) tally: Tally,
    /// It set a new best score.
    pub(crate) record: bool,
}

impl Outcome {
    pub(crate) const NONE: Self =
        Self { ending: Ending::Lost, stage: Stage::Meadow, tally: Tally::FRESH, record: false };

    pub(super) fn sound(&self, io: &mut Io, age: u32) {
        COUNT.tick(io, age, assets::SFX_COUNT);
        match age {
            COUNTED => _ = io.play(assets::SFX_STAMP),
            MOURNED if self.ending == Ending::Lost => io.music(assets::TITLE_THEME),
            _ => {}
        }
    }

    pub(super) fn draw(&self, screen: &mut Screen, age: u32, menu: Menu, best: u32) {
        let (tally, won) = (self.tally, self.ending == Ending::Finished);
        let backdrop = if won { &scenery::DAWN } else { scenery::of(self.stage) };
        backdrop.draw_distance(screen);
        PANEL.draw(screen, (16, 24, WIDTH - 32, 156));
        heading(screen, if won { text::WON } else { text::LOST }, 10);

        let icons = [Icon::Bone, Icon::Ball, Icon::Clock, Icon::Dog];
        let mut score = 0;
        for (row, points) in tally.points().into_iter().enumerate() {
            let (y, start) = (44 + row as i32 * 20, COUNT.row(row).start());
            screen.sprite(icons[row].sprite(), (32, y - 2));
            letter(screen, text::TALLY[row], (54, y)).color(INK);
            let amount: &dyn Display = match icons[row] {
                Icon::Bone => &tally.bones,
                Icon::Ball => &tally.balls,
                Icon::Clock => &Clock(tally.seconds()),
                Icon::Dog => &tally.continues,
            };
            letter(screen, amount, (196, y)).right().color(INK);
            let counted = COUNT.row(row).value(points, age);
            if age >= start {
                letter(screen, format_args!("+{counted}"), (286, y)).right().color(PANEL.accent);
            }
            score += counted;
        }
        screen.rect((30, 123, WIDTH - 60, 1), PANEL.accent);
        screen.sprite(assets::PORTRAIT_DOG.frame((!won).into()), (30, 129));
        letter(screen, text::SCORE, (80, 133)).color(INK);
        let plate = Rect::pixels(190, 132, 100, 34);
        screen.rect(plate.grown(-1), INK);
        screen.rect(plate, PANEL.accent).border(2);
        bold(screen, score, (240, 136));
        if self.record && age >= COUNTED {
            letter(screen, text::RECORD, (80, ease::sway(age, 30, 1) + 151)).color(Color::RED);
        } else if !self.record {
            let label = text::BEST.get(screen.language());
            letter(screen, format_args!("{label} {best}"), (80, 151)).color(PANEL.accent);
        }
        let top = HEIGHT - (ease::out(age, COUNTED - 1..COUNTED + 12) * 55).round();
        PANEL.menu(screen, menu, &text::AFTER_A_GO, top, 140);
    }
}
