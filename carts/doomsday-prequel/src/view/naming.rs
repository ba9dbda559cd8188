//! Spelling the hero's name.

use kyotai::prelude::*;

use super::{DUSK, GOLD, NIGHT, PAPER, Say};
use crate::assets::LETTERS;
use crate::menu::{LETTER_COLUMNS, Page, Row};
use crate::state::DoomsdayPrequel;
use crate::text::ui;
use crate::words::{Script, letter};

pub(super) fn draw(screen: &mut Screen, cart: &DoomsdayPrequel, top: i32) {
    screen.say(Page::Name.title(), (11, top + 7)).color(GOLD);
    for (place, &byte) in (0..).zip(&cart.menu.name) {
        let x = 90 + 28 * place;
        screen.text(letter(byte), (x, top + 9)).font(LETTERS).center().scale(2).color(PAPER);
        screen.rect((x - 12, top + 35, 24, 2), DUSK);
    }
    let rows = cart.rows(Page::Name);
    let (first, pitch) = if cart.menu.script == Script::Latin { (68, 28) } else { (44, 17) };
    for (place, &row) in (0..).zip(&rows) {
        let column = place % LETTER_COLUMNS;
        // Kana are read in fives.
        let (x, y) =
            (34 + column * 27 + column / 5 * 9, top + first + place / LETTER_COLUMNS * pitch);
        let is_chosen = place as usize == cart.menu.cursor(Page::Name, rows.len());
        if is_chosen {
            screen.rect((x - 11, y - 2, 22, 16), GOLD);
        }
        let color = if is_chosen { NIGHT } else { PAPER };
        match row {
            Row::Letter(byte) => {
                drop(screen.text(letter(byte), (x, y)).font(LETTERS).center().color(color))
            }
            _ => drop(screen.say(ui::DONE, (x, y)).center().color(if is_chosen {
                NIGHT
            } else {
                GOLD
            })),
        }
    }
}
