//! The menus over the board, which the pointer and the second player can work too.

use kyotai::prelude::*;
use kyotai_kit::Menu;

use crate::table::Seats;
use crate::view::PANEL;
use crate::{assets, layout};

const MENU_WIDTH: i32 = 140;
/// As [`Panel::menu`](kyotai_kit::Panel::menu) lays them out.
const MARGIN: i32 = 8;
const ROW_HEIGHT: i32 = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Choice {
    Resume,
    NextRival,
    Again,
    Title,
}

pub(super) struct Choices {
    pub(super) rows: &'static [Choice],
    pub(super) labels: &'static [Phrase],
    pub(super) top: i32,
}

impl Choices {
    pub(super) fn update(&self, io: &mut Io, menu: &mut Menu, seats: Seats) -> Option<Choice> {
        let rows = self.rows.len() as i32;
        let area = Rect::pixels(
            (WIDTH - MENU_WIDTH) / 2,
            self.top + MARGIN,
            MENU_WIDTH,
            rows * ROW_HEIGHT,
        );
        let pressed = |button| seats.pressed(io, button);
        let chosen = pressed(Button::A) || pressed(Button::Start) || layout::clicked(io, area);
        let step = i32::from(pressed(Button::Down)) - i32::from(pressed(Button::Up));
        let row = match layout::pointed(io).filter(|&at| area.contains(at)) {
            Some(at) => (at.y - area.top()).floor() / ROW_HEIGHT,
            None => (menu.row as i32 + step).rem_euclid(rows),
        } as usize;
        if core::mem::replace(&mut menu.row, row) != row {
            io.play(assets::SFX_STEP);
        }
        chosen.then_some(self.rows[row])
    }

    pub(super) fn draw(&self, screen: &mut Screen, menu: Menu) {
        PANEL.menu(screen, menu, self.labels, self.top, MENU_WIDTH);
    }
}
