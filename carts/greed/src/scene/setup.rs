//! Choosing who sits where, and the optional rules.

use kyotai::prelude::*;
use kyotai_kit::{Menu, ease};

use crate::rules::{SEATS, Variants};
use crate::seating::Seating;
use crate::view::layout::EDGE;
use crate::view::{self, IVORY, PANEL, cast};
use crate::{assets, text};

/// The rows before these are the seats after the first.
const JACK_ROW: usize = SEATS - 1;
const EXCHANGE_ROW: usize = JACK_ROW + 1;
const DONE_ROW: usize = EXCHANGE_ROW + 1;
const TOP: i32 = 86;
const ROW_HEIGHT: i32 = 16;

/// Returns whether the player has finished.
pub(super) fn update(
    io: &mut Io,
    menu: &mut Menu,
    seating: &mut Seating,
    variants: &mut Variants,
    usual: &Seating,
) -> bool {
    if seating.admit(io, usual).is_some() {
        io.play(assets::SFX_SHOW);
    }
    let confirmed = menu.update(io, text::SETUP_ROWS.len(), assets::SFX_MOVE).is_some();
    let step = if confirmed { 1 } else { io.pad(0).steps().0 };
    if step != 0 && menu.row != DONE_ROW {
        io.play(assets::SFX_CODED);
        match menu.row {
            JACK_ROW => variants.jack_reverses ^= true,
            EXCHANGE_ROW => variants.exchange ^= true,
            row => seating.change(row + 1, step),
        }
    }
    confirmed && menu.row == DONE_ROW || io.pad(0).pressed(Button::B)
}

pub(super) fn draw(screen: &mut Screen, menu: Menu, seating: &Seating, variants: Variants) {
    cast::line_up(screen, seating, EDGE, Some(menu.row + 1));
    view::caption(screen, text::TITLE_MENU[2], 1, PANEL.accent);
    PANEL.draw(screen, (36, TOP, WIDTH - 72, text::SETUP_ROWS.len() as i32 * ROW_HEIGHT + 16));
    for (row, label) in text::SETUP_ROWS.into_iter().enumerate() {
        let (value, about) = match row {
            JACK_ROW => (Some(text::OFF_ON[usize::from(variants.jack_reverses)]), text::ABOUT_JACK),
            EXCHANGE_ROW => {
                (Some(text::OFF_ON[usize::from(variants.exchange)]), text::ABOUT_EXCHANGE)
            }
            DONE_ROW => (None, text::ABOUT_DONE),
            _ => {
                let (name, about) = text::describe(seating.0[row + 1]);
                (Some(name), about)
            }
        };
        let (y, chosen) = (TOP + 10 + row as i32 * ROW_HEIGHT, row == menu.row);
        let color = if chosen { PANEL.paper } else { PANEL.ink };
        if chosen {
            screen.rect((45, y - 1, WIDTH - 90, ROW_HEIGHT - 2), PANEL.accent);
            view::caption(screen, about, 206, IVORY);
        }
        let Some(value) = value else {
            let buttons: &[Button] = if chosen { &[Button::A] } else { &[] };
            view::letter(screen, label, (WIDTH / 2, y)).center().buttons(buttons).color(color);
            continue;
        };
        view::letter(screen, label, (54, y)).color(color);
        view::letter(screen, value, (202, y)).center().color(color);
        if chosen {
            let reach = ease::sway(screen.frame(), 40, 1).round() + 62;
            screen.sprite(assets::ARROW.frame(0), (202 - reach, y + 6)).centered();
            screen.sprite(assets::ARROW.frame(2), (202 + reach, y + 6)).centered();
        }
    }
}
