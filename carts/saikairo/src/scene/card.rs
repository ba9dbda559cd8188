//! The how-to-play card, which is also the pause screen.

use kyotai::prelude::*;
use kyotai_kit::ease;

use super::heading;
use crate::rules::{Material, World};
use crate::view::{CYAN, DIM, GOLD, INK, MINT, PALE, PANEL, RED, TROUGH, ground, sky};
use crate::{assets, text};

const TOP: i32 = 44;
const LEGEND_PITCH: i32 = 23;

pub(super) fn draw(screen: &mut Screen, world: &World, title: Phrase) {
    let age = screen.frame();
    sky::draw(screen, world.wave.number, false);
    heading(screen, title, MINT);
    PANEL.draw(screen, (2, 32, WIDTH - 4, 186));
    PANEL.controls(screen, text::CONTROLS, (44, TOP), 20);

    screen.rect((144, TOP - 2, 1, 118), TROUGH);
    let turn = age / 40;
    let pictures = [
        (assets::CORE.frame(turn % 2), RED),
        (assets::WEAPON.frame(turn % 2), CYAN),
        (assets::LEG.frame(turn % 2), GOLD),
        (assets::ARMOUR.frame(turn), PALE),
        (ground::cube(Material::Stone), GOLD),
    ];
    for (row, ((picture, color), words)) in (0..).zip(pictures.into_iter().zip(text::LEGEND)) {
        let y = TOP + row * LEGEND_PITCH + row / 4 * 6;
        screen.sprite(picture, (162, y + 6)).centered();
        screen.text(words, (178, y)).color(color);
    }
    let y = ease::sway(age, 24, 2) + TOP + 4 * LEGEND_PITCH + 1;
    screen.sprite(assets::ARROW.frame(0), (162, y)).centered();

    screen.rect((12, 165, WIDTH - 24, 1), TROUGH);
    screen.text(text::NOTES, (WIDTH / 2, 170)).center().color(DIM);
    let y = ease::sway(age, 50, 1) + 223;
    screen.text(text::GO, (WIDTH / 2, y)).center().buttons(&[Button::A]).outline(INK);
}
