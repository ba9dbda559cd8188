//! The sound devices, to choose one.

use kyotai::prelude::*;
use kyotai_console::{Host, Text};

use super::{Choice, Menu, Row};
use crate::{Stage, look};

pub(super) const TITLE: Phrase = Phrase::new("Sound device", "音の出力先");
const USUAL: Phrase = Phrase::new("The system's choice", "システムにまかせる");
const MOST_ROWS: usize = 24;

pub(super) struct SpeakerMenu(Menu);

fn rows(host: &dyn Host) -> heapless::Vec<Row<'_, Option<usize>>, MOST_ROWS> {
    let named = (0..MOST_ROWS - 1).map_while(|place| {
        let (name, _) = host.speaker(place)?;
        Some(Row::new(Some(place), Text { en: name, ja: "" }))
    });
    [Row::new(None, USUAL)].into_iter().chain(named).collect()
}

impl SpeakerMenu {
    pub(super) fn open(host: &mut dyn Host) -> Self {
        host.list_speakers();
        Self(Menu::NEW)
    }

    /// Returns whether the player left. A choice leaves it open, so that the next can be tried.
    pub(super) fn update(&mut self, stage: &mut Stage, host: &mut dyn Host) -> bool {
        let choice = self.0.update(stage, &rows(host));
        if let Some(Choice::Row(place, _)) = choice {
            host.choose_speaker(place);
        }
        choice == Some(Choice::Back)
    }

    pub(super) fn draw(&self, screen: &mut Screen, host: &dyn Host) {
        let rows = rows(host);
        self.0.draw(screen, TITLE, &rows);
        let is_chosen = |&row: &usize| host.speaker(row - 1).is_some_and(|(_, it)| it);
        let chosen = (1..rows.len()).find(is_chosen).unwrap_or(0);
        if let Some((_, (x, y))) = self.0.right_ends(&rows).find(|&(row, _)| row == chosen) {
            screen.text("●", (x + 4, y)).right().color(look::MINT).outline(look::INK);
        }
    }
}
