//! Marks that show what the buttons will act on.

use kyotai::prelude::*;
use kyotai_kit::ease;

use super::miner::TAP_FRAMES;
use super::{
    COLORS, CYAN, EFFECT_LAYER, GHOST_ALPHA, GHOST_LAYER, GOLD, PALE, RED, column_layer, hud,
    is_hidden,
};
use crate::assets;
use crate::rules::wave::Phase;
use crate::rules::{Cell, Focus, REACTOR, Terrain, World};

pub(super) fn draw(screen: &mut Screen, world: &World) {
    let terrain = &world.field.terrain;
    if matches!(world.wave.phase, Phase::Over(_)) {
        return;
    }
    screen.set_layer(EFFECT_LAYER + 1);
    let bounce = ease::sway(screen.frame(), 24, 2);
    // One arrow is enough, unless a player is looking for a cliff.
    let players = &world.field.players;
    let is_sought = players.iter().any(|player| player.is_up() && player.focus == Focus::Terrain);
    let arrows = if is_sought { usize::MAX } else { 1 };
    for brink in world.brinks().filter(|_| world.lesson.is_none()).take(arrows) {
        screen
            .sprite(assets::ARROW.frame(0), terrain.surface(brink).pixel() + (0, bounce - 8))
            .centered();
    }
    for who in (0..world.field.headcount()).filter(|&who| world.field.players[who].is_up()) {
        draw_tiles(screen, world, who);
        draw_reticle(screen, world, who);
    }
}

fn draw_tiles(screen: &mut Screen, world: &World, who: usize) {
    let (player, terrain) = (&world.field.players[who], &world.field.terrain);
    let aim = player.aim;
    let throw_mark = assets::TILE_MARK.frame(2 + who as u32);
    let dig_mark = assets::TILE_MARK.frame(0);
    if player.throw.charge() > TAP_FRAMES {
        for cell in aim.cell.cross().into_iter().filter(|cell| cell.is_open()) {
            mark(screen, terrain, cell, throw_mark);
        }
    } else if aim.part.is_none() && aim.cell != REACTOR && !player.stock.voxels().is_empty() {
        mark(screen, terrain, aim.cell, throw_mark);
    }
    if player.mine.charge() > TAP_FRAMES {
        for cell in world.cross_to_dig(who).into_iter().filter(|&cell| terrain.can_mine(cell)) {
            mark(screen, terrain, cell, dig_mark);
        }
    } else if let Some(cell) = aim.dig.filter(|_| world.part_in_reach(who).is_none()) {
        mark(screen, terrain, cell, dig_mark);
    }
}

fn mark(screen: &mut Screen, terrain: &Terrain, cell: Cell, sprite: Sprite) {
    let top = terrain.surface(cell);
    screen.sprite(sprite, top.pixel()).centered().layer(column_layer(cell) + 1);
    if is_hidden(terrain, top) {
        screen.sprite(sprite, top.pixel()).centered().alpha(GHOST_ALPHA).layer(GHOST_LAYER);
    }
}

/// It is on the part that will take the hit, which may be armour, and is white within the pick's reach.
fn draw_reticle(screen: &mut Screen, world: &World, who: usize) {
    let player = &world.field.players[who];
    let Some(aimed) = player.aim.part else { return };
    let Some(task) = world.enemies.get(aimed.enemy) else { return };
    let enemy = &task.kind;
    let part = enemy.taker(task.at, aimed.part, player.spot.at);
    let (at, kind) = (enemy.spot(task.at, part).pixel(), enemy.body().parts[part].kind as usize);
    let level = if world.reaches(who, task) { 0 } else { 28 };
    screen.sprite(assets::RETICLE, at).centered().tint(COLORS[who], level);
    let hp = (enemy.hp[part].into(), enemy.full_hp(part).into());
    let area = Rect::pixels(-8, -15, 16, 2).moved(at);
    hud::outlined_bar(screen, area, hp, [RED, CYAN, GOLD, PALE][kind]);
}
