//! Choosing an art and its energy, with the world still in view.

use kyotai::prelude::*;

use super::{BLUE, CYAN, DUSK, GOLD, MIST, PANEL, PAPER, RED, Say, detail, ledger};
use crate::data::{ArtDef, Stat};
use crate::menu::{Page, Row};
use crate::rules::{Command, Game, Known};
use crate::state::DoomsdayPrequel;
use crate::text::{names, ui};

const TOP: i32 = 158;
/// The graph's left edge, its foot, and its size.
const GRAPH: (i32, i32, i32, i32) = (222, TOP + 46, 88, 24);

pub(super) fn draw(screen: &mut Screen, cart: &DoomsdayPrequel) {
    ledger::list(screen, cart, Page::Arts, (2, 22, 126), cart.rows(Page::Arts).len().clamp(1, 6));
    PANEL.draw(screen, (2, TOP, WIDTH - 4, 66));
    screen.rect((0, TOP + 66, WIDTH, HEIGHT), super::INK);
    ledger::footer(screen, cart, Page::Arts);
    let Some(Row::Do(Command::Cast(place))) = cart.chosen(Page::Arts) else { return };
    let Some((known, art)) = cart.game.known(place) else { return };
    let strength = known.strength(&art, known.energy.into());
    let mut column = detail::Column { screen: &mut *screen, left: 11, y: TOP + 7, width: 206 };
    column.screen.set_clip((11, TOP + 5, 208, 41));
    column.line(
        fill!(t!("{0}: {1}", ""), names::element(art.element), names::shape(art.shape)),
        CYAN,
    );
    if art.is_attack() {
        let damage = cart.game.usual_damage(&art, strength);
        column.line(fill!(ui::DAMAGE_FOR, damage, i32::from(known.energy)), GOLD);
        column.side_effect(&art);
    } else {
        column.art_effect(&art, strength);
    }
    screen.set_clip(Rect::SCREEN);
    let note = match known.proficiency() {
        0 => ui::MORE_ENERGY.into(),
        level => fill!(ui::KNEE, level, known.knee(&art)),
    };
    screen.say(note, (11, TOP + 47)).color(MIST);
    screen.say(ui::POWER_BY_ENERGY, (WIDTH - 11, TOP + 7)).right().color(MIST);
    graph(screen, &cart.game, known, &art);
}

/// Strength against energy, lit up to the energy chosen.
fn graph(screen: &mut Screen, game: &Game, known: Known, art: &ArtDef) {
    const BARS: i32 = 22;
    let (left, foot, width, height) = GRAPH;
    let most =
        game.hero_stats().get(Stat::MaxEnergy).min(4 * known.knee(art)).max(known.energy.into());
    let peak = known.strength(art, most).max(1);
    for bar in 0..BARS {
        let energy = (most * (bar + 1) + BARS - 1) / BARS;
        let rise = 1 + known.strength(art, energy) * (height - 1) / peak;
        let color = match energy {
            _ if energy > known.energy.into() => DUSK,
            _ if energy > game.hero.body.energy.into() => RED,
            _ if energy > known.knee(art) => BLUE,
            _ => CYAN.mix(PAPER, 4),
        };
        screen.rect((left + bar * width / BARS, foot - rise, width / BARS - 1, rise), color);
    }
}
