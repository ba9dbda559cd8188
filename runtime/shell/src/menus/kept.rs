//! The saves that were set aside, to bring one back.

use kyotai::prelude::*;
use kyotai_console::{Kept, MOST_KEPT, words};

use super::{Choice, Menu, Row};
use crate::{Stage, look};

#[derive(Default)]
pub(super) struct KeptMenu(Menu);

fn rows(all: &[Kept]) -> heapless::Vec<Row<'static, Kept>, MOST_KEPT> {
    all.iter().map(|&kept| Row::new(kept, kept.why.label())).collect()
}

impl KeptMenu {
    pub(super) fn update(&mut self, stage: &mut Stage, all: &[Kept]) -> Option<Choice<Kept>> {
        self.0.update(stage, &rows(all))
    }

    pub(super) fn draw(&self, screen: &mut Screen, all: &[Kept]) {
        let (rows, language, chosen) = (rows(all), screen.language(), all[self.0.row()]);
        let colon = if chosen.played_minutes.is_some() { ": " } else { "" };
        let title = words::KEPT_SAVES.get(language);
        self.0.draw(screen, format_args!("{title}{colon}{}", chosen.play(language)), &rows);
        for (row, right_end) in self.0.right_ends(&rows) {
            let color = if row == self.0.row() { Color::WHITE } else { look::MINT };
            screen.text(all[row].age(language), right_end).right().color(color).shadow(look::INK);
        }
        look::footer(screen, &[(&[Button::A], words::BRING_BACK), look::RETURN]);
    }
}
