//! The menus over the board, which the pointer and the second player can work too.

use kyotai::prelude::*;
use kyotai_kit::{Menu, Panel};

use crate::assets;
use crate::table::Seats;
use crate::view::PANEL;

const MENU_WIDTH: i32 = 140;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Choice {
    Resume,
    NextRival,
    Again,
    Review,
    Puzzles,
    Title,
}

pub(super) struct Choices {
    pub(super) rows: &'static [Choice],
    pub(super) labels: &'static [Phrase],
    pub(super) top: i32,
}

impl Choices {
    pub(super) fn update(&self, io: &mut Io, menu: &mut Menu, seats: Seats) -> Option<Choice> {
        let rows = Panel::rows(self.rows.len(), self.top, MENU_WIDTH);
        menu.update_pointed(io, rows, seats.all_pads().end, assets::SFX_STEP)
            .map(|row| self.rows[row])
    }

    pub(super) fn draw(&self, screen: &mut Screen, menu: Menu) {
        PANEL.menu(screen, menu, self.labels, self.top, MENU_WIDTH);
    }
}
