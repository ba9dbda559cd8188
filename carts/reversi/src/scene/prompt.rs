//! Prompts under the board, which can be pressed or clicked.

use kyotai::prelude::*;

use crate::layout;
use crate::table::Seats;
use crate::view;

pub(super) struct Prompt {
    control: Control,
    area: Rect,
}

impl Prompt {
    pub(super) const fn new(control: Control, left: i32, width: i32) -> Self {
        Self { control, area: Rect::pixels(left, HEIGHT - 16, width, 16) }
    }

    pub(super) fn is_asked(&self, io: &Io, seats: Seats) -> bool {
        self.control.buttons.iter().any(|&button| seats.pressed(io, button))
            || layout::clicked(io, self.area)
    }
}

pub(super) fn draw_all(screen: &mut Screen, prompts: &[&Prompt]) {
    let usable = prompts.iter().map(|it| (it.control, it.area.left().floor() + 4, 0, true));
    view::draw_bar(screen, usable);
}
