//! The title screen.

use core::ops::Range;

use kyotai::prelude::*;
use kyotai_kit::{Menu, ease};

use crate::journey::{Journey, Route};
use crate::memory::Memory;
use crate::view::{INK, PANEL, write};
use crate::{assets, text};

static ROWS: [Phrase; 4] = [text::CONTINUE, text::NEW_GAME, text::COURSE, text::SIDE_ORDERS];

/// The rows that are on offer. A kiosk offers only the course.
pub(super) struct Choices {
    offered: Range<usize>,
    story: Option<Journey>,
}

impl Choices {
    pub(super) fn new(memory: Memory, kiosk: bool) -> Self {
        let offered = if kiosk { 2..3 } else { memory.story.is_none().into()..ROWS.len() };
        Self { offered, story: memory.story }
    }

    pub(super) fn rows(&self) -> &'static [Phrase] {
        &ROWS[self.offered.clone()]
    }

    pub(super) fn journey(&self, row: usize) -> Journey {
        match (self.offered.start + row, self.story) {
            (0, Some(story)) => story,
            (2, _) => Journey::new(Route::Course),
            (3, _) => Journey::side_order(0),
            _ => Journey::new(Route::Story),
        }
    }
}

pub(super) fn draw(screen: &mut Screen, age: u32, menu: Menu, memory: Memory, kiosk: bool) {
    screen.sprite(assets::TITLE, (0, 0));
    let japanese = screen.language() == Language::Japanese;
    let drop = ease::overshoot(age, 4..40) * 84 - 42 + ease::sway(age, 180, 2);
    let logo = if japanese { assets::LOGO_JA } else { assets::LOGO_EN };
    screen.sprite(logo, (WIDTH / 2, drop)).centered();
    for (glint, at) in (0..).zip([(34, 16), (286, 44), (150, 14), (208, 108), (112, 150)]) {
        let frame = (age + glint * 23) % 115 / 5;
        if age > 40 && frame < assets::FX_SPARKLE.frames() {
            screen.sprite(assets::FX_SPARKLE.frame(frame), at).centered();
        }
    }
    let choices = Choices::new(memory, kiosk);
    let rows = choices.rows();
    PANEL.menu(screen, menu, rows, (222 - rows.len() as i32 * 16).min(192), 132);
    let best = memory.best_on(choices.journey(menu.row).route).unwrap_or(0);
    if best > 0 {
        let label = text::BEST.get(screen.language());
        write(screen, format_args!("{label} {best}"), (WIDTH - 4, 224)).right().outline(INK);
    }
}
