//! Marks that show what the buttons will act on.

use kyotai::prelude::*;
use kyotai_kit::ease;

use super::{
    CYAN, EFFECT_LAYER, GHOST_ALPHA, GHOST_LAYER, GOLD, PALE, RED, column_layer, hud, is_hidden,
};
use crate::assets;
use crate::rules::wave::Phase;
use crate::rules::{Cell, HOLD_FRAMES, REACTOR, Terrain, World};

const THROW_MARK: Sprite = assets::TILE_MARK.frame(0);
const DIG_MARK: Sprite = assets::TILE_MARK.frame(1);

pub(super) fn draw(screen: &mut Screen, world: &World) {
    let (aim, player, terrain) = (world.aim, &world.field.player, &world.field.terrain);
    if !player.is_up() || matches!(world.wave.phase, Phase::Over(_)) {
        return;
    }
    screen.set_layer(EFFECT_LAYER + 1);
    let bounce = ease::sway(screen.frame(), 24, 2);
    for brink in world.brinks() {
        screen
            .sprite(assets::ARROW.frame(0), terrain.surface(brink).pixel() + (0, bounce - 8))
            .centered();
    }
    if player.throw.charge() >= HOLD_FRAMES {
        for cell in aim.cell.cross().into_iter().filter(|cell| cell.is_open()) {
            mark(screen, terrain, cell, THROW_MARK);
        }
    } else if aim.part.is_none() && aim.cell != REACTOR {
        mark(screen, terrain, aim.cell, THROW_MARK);
    }
    if player.mine.charge() >= HOLD_FRAMES {
        for cell in world.cross_to_dig().into_iter().filter(|&cell| terrain.can_mine(cell)) {
            mark(screen, terrain, cell, DIG_MARK);
        }
    } else if let Some(cell) = aim.dig.filter(|_| world.part_in_reach().is_none()) {
        mark(screen, terrain, cell, DIG_MARK);
    }
    draw_reticle(screen, world);
}

fn mark(screen: &mut Screen, terrain: &Terrain, cell: Cell, sprite: Sprite) {
    let top = terrain.surface(cell);
    screen.sprite(sprite, top.pixel()).centered().layer(column_layer(cell) + 1);
    if is_hidden(terrain, top) {
        screen.sprite(sprite, top.pixel()).centered().alpha(GHOST_ALPHA).layer(GHOST_LAYER);
    }
}

/// It is on the part that will take the hit, which may be armour, and is gold within the pick's reach.
fn draw_reticle(screen: &mut Screen, world: &World) {
    let Some(aimed) = world.aim.part else { return };
    let Some(task) = world.enemies.get(aimed.enemy) else { return };
    let enemy = &task.kind;
    let part = enemy.taker(task.at, aimed.part, world.field.player.spot.at);
    let (at, kind) = (enemy.spot(task.at, part).pixel(), enemy.body().parts[part].kind as usize);
    let level = if world.reaches(task) { 24 } else { 0 };
    screen.sprite(assets::RETICLE, at).centered().tint(GOLD, level);
    let hp = (enemy.hp[part].into(), enemy.body().hp[kind].into());
    let area = Rect::pixels(-8, -15, 16, 2).moved(at);
    hud::outlined_bar(screen, area, hp, [RED, CYAN, GOLD, PALE][kind]);
}
