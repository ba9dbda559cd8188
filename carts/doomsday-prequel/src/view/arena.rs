//! A lord's arena: its crest and braziers, the lord's wards, and the marks of its great attacks.

use kyotai::prelude::*;

use super::{CYAN, INK, PAPER, RED, Say, hud, layer};
use crate::assets;
use crate::data::Stat;
use crate::data::pictures::BLASTS;
use crate::play::{CELL, middle};
use crate::rules::{Enemy, Game, Omen, WARDS};
use crate::terrain::{Area, Cell, Pos};

const FLOOR: Area = Area { first: Pos::new(1, 1), last: Pos::new(11, 7) };
const CREST: Pos = Pos::new(6, 4);
/// For each ring of an eruption, and for which one cell of it burns.
const RING_FRAMES: i32 = 4;
const BURN_FRAMES: i32 = 9;

/// All of it is under the creatures, and the gauge is on the north wall, where nobody can stand.
pub(super) fn draw(screen: &mut Screen, game: &Game) {
    let lair = game.trip.place as u32 - 1;
    screen.sprite(assets::FX_CREST.frame(lair), middle(CREST)).centered();
    let is_pillar = |&at: &Pos| {
        let is_between = |by: (i32, i32)| {
            [by, (-by.0, -by.1)].iter().all(|&by| game.floor.is_open(at.moved(by)))
        };
        game.floor.cell(at) == Cell::Wall && is_between((1, 0)) && is_between((0, 1))
    };
    for at in FLOOR.cells().filter(is_pillar) {
        let flicker = (screen.frame() / 8 + at.x as u32) % 3;
        screen.sprite(assets::FX_BRAZIER.frame(3 * lair + flicker), middle(at) - (0, 5)).centered();
    }
    if let Some(omen) = game.duel.omen {
        let is_lit = omen.turns == 1 && screen.frame() % 30 < 15;
        let mark = assets::UI_DANGER.frame(if omen.turns > 1 { 0 } else { 1 + u32::from(is_lit) });
        for at in FLOOR.cells().filter(|&at| game.is_under(omen, at)) {
            screen.sprite(mark, middle(at)).centered();
        }
    }
    if let Some(lord) = game.lord() {
        wards(screen, game, lord);
    }
}

/// The plate changes corners to keep clear of a lord's head.
fn wards(screen: &mut Screen, game: &Game, lord: &Enemy) {
    const PLATE: i32 = 132;
    const WIDE: i32 = (PLATE - 6) / WARDS;
    let most = lord.stats(&game.library).get(Stat::MaxLife);
    let color = if game.duel.guard_turns > 0 { CYAN } else { RED };
    let is_in_the_way = lord.body.at.y == FLOOR.first.y && lord.body.at.x < CREST.x;
    let left = if is_in_the_way { 13 * CELL - PLATE } else { 0 };
    screen.rect((left, 1, PLATE, 21), INK);
    screen.say(game.library.creature(lord.kind).name, (left + 4, 2)).color(PAPER);
    for ward in 0..WARDS {
        let (start, end) = (most * ward / WARDS, most * (ward + 1) / WARDS);
        let place = (left + 3 + ward * WIDE, 15, WIDE);
        hud::gauge(screen, place, i32::from(lord.body.life) - start, 0, end - start, color);
    }
}

/// It spreads in rings from where it was aimed.
pub(super) fn eruption(screen: &mut Screen, game: &Game, omen: Omen, age: i32) {
    let blast = BLASTS[game.attack_of(omen).element as usize];
    for at in FLOOR.cells() {
        let burnt = age - RING_FRAMES * omen.aim.distance(at);
        if (0..BURN_FRAMES).contains(&burnt) && game.is_under(omen, at) {
            screen
                .sprite(blast.frame((burnt * 6 / BURN_FRAMES) as u32), middle(at))
                .centered()
                .layer(layer::SPARKS);
        }
    }
}
