//! One of three formulas.

use kyotai::prelude::*;
use kyotai_kit::{Menu, Rows, ease};

use super::heading;
use crate::rules::{Formula, World};
use crate::view::{DIM, GOLD, MINT, PALE, PANEL, prompts, sky, write};
use crate::{assets, text};

pub(super) const ROWS: Rows = Rows::new(Rect::pixels(0, TOP, WIDTH, PITCH), 3);
const TOP: i32 = 40;
const PITCH: i32 = 58;
const SIZE: (i32, i32) = (280, 52);

/// `is_taken` once the row under the cursor has been chosen.
pub(super) fn draw(
    screen: &mut Screen,
    world: &World,
    age: u32,
    offer: [Formula; 3],
    menu: Menu,
    is_taken: bool,
) {
    sky::draw(screen, world.wave.number, false);
    heading(screen, text::CHOOSE, MINT);
    for (row, formula) in offer.into_iter().enumerate() {
        let (is_chosen, start) = (row == menu.row, 4 + row as u32 * 5);
        if is_taken && !is_chosen {
            continue;
        }
        let rest = (WIDTH - SIZE.0) / 2 + if is_chosen { -4 } else { 4 };
        let x = Fix::int(WIDTH).lerp(Fix::int(rest), ease::out(age, start..start + 16));
        let corner = Vec2::new(x, Fix::int(TOP + row as i32 * PITCH));
        let area = Rect::at(corner, SIZE.into());
        let color = if formula.is_unique() { GOLD } else { MINT };
        PANEL.draw(screen, area);
        if is_chosen {
            screen.rect(area.grown(1), color).border(2);
        }
        let float = if is_chosen { ease::sway(age, 50, 2) } else { Fix::ZERO };
        screen.sprite(assets::FORMULA.frame(formula as u32), corner + (7, float + 6));
        let (name, effect) = text::formula(formula);
        write(screen, name, corner + (54, 11)).color(color);
        write(screen, effect, corner + (54, 29)).color(if is_chosen { PALE } else { DIM });
        let tag = corner + (SIZE.0 - 10, 11);
        if formula.is_unique() {
            write(screen, text::UNIQUE, tag).right().color(DIM);
        } else {
            let level = world.field.formulas.level(formula) + i32::from(!is_taken);
            write(screen, format_args!("Lv {level}"), tag).right().color(DIM);
        }
    }
    prompts(220).draw(screen, &[text::TAKE]);
}
