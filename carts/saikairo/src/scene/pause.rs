//! The pause screen, with the controls and what each part of an enemy does.

use kyotai::prelude::*;
use kyotai_kit::ease;

use super::heading;
use crate::rules::{Material, World};
use crate::view::{CYAN, DIM, GOLD, MINT, PALE, PANEL, RED, TROUGH, ground, prompts, sky, write};
use crate::{assets, text};

const TOP: i32 = 44;
const LEGEND_PITCH: i32 = 23;

pub(super) fn draw(screen: &mut Screen, world: &World) {
    let age = screen.frame();
    sky::draw(screen, world.wave.number, false);
    heading(screen, text::PAUSED, MINT);
    PANEL.draw(screen, (2, 32, WIDTH - 4, 186));
    PANEL.controls(screen, text::CONTROLS, (44, TOP), 20);

    screen.rect((144, TOP - 2, 1, 118), TROUGH);
    let turn = age / 40;
    let pictures = [
        (assets::CORE.frame(turn % 2), RED),
        (assets::WEAPON.frame(turn % 2), CYAN),
        (assets::LEG.frame(turn % 2), GOLD),
        (assets::ARMOUR.frame(turn % 2), PALE),
        (ground::cube(Material::Stone), GOLD),
    ];
    for (row, ((picture, color), words)) in (0..).zip(pictures.into_iter().zip(text::LEGEND)) {
        let y = TOP + row * LEGEND_PITCH + row / 4 * 6;
        screen.sprite(picture, (162, y + 6)).centered();
        write(screen, words, (178, y)).color(color);
    }
    let y = ease::sway(age, 24, 2) + TOP + 4 * LEGEND_PITCH + 1;
    screen.sprite(assets::ARROW.frame(0), (162, y)).centered();

    screen.rect((12, 165, WIDTH - 24, 1), TROUGH);
    write(screen, text::NOTES, (WIDTH / 2, 170)).center().color(DIM);
    prompts(223).draw(screen, &[text::RESUME, text::QUIT]);
}
