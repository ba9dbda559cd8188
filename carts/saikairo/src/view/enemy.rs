//! Enemies, a sprite for each part.

use kyotai::prelude::*;
use kyotai_kit::ease;

use super::{
    EFFECT_LAYER, GHOST_ALPHA, GHOST_LAYER, GOLD, OVER_BEAM_LAYER, TARGET_LAYER, column_layer,
    facing, figure_layer, is_hidden,
};
use crate::assets;
use crate::iso::{self, Spot};
use crate::rules::{
    ARRIVAL_FRAMES, BITE_FRAMES, CORE, Cell, Doing, Enemy, MOST_PARTS, PartKind, Species, Terrain,
};

/// The last frames of an arrival, in which it falls from the sky.
const DROP_FRAMES: u16 = 18;
/// A weapon shines for this long before it fires.
const WARNING_FRAMES: u16 = 16;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Light {
    Plain,
    Shade,
    Target,
}

pub(super) fn draw(
    screen: &mut Screen,
    task: &Task<Enemy>,
    terrain: &Terrain,
    light: Light,
    is_in_beam: bool,
) {
    let (enemy, at, age) = (&task.kind, task.at, screen.frame());
    let mut shift = lunge(enemy, age);
    if enemy.doing == Doing::Arriving {
        draw_beacon(screen, terrain, Cell::of(at));
        let left = ARRIVAL_FRAMES.saturating_sub(enemy.timer);
        if left > DROP_FRAMES {
            return;
        }
        shift.y -= i32::from(left) * 12;
    }
    let is_giant = enemy.species == Species::Colossus;
    let body_layer = figure_layer(if is_giant { at + (fix!(0.7), fix!(0.7)) } else { at });
    if !is_giant {
        let ground = Spot::new(at, enemy.z).pixel();
        screen.sprite(assets::FOOTING.frame(2), ground).centered().layer(figure_layer(at) - 1);
    }
    // The colossus would hide the reactor.
    let is_in_front = light == Light::Target && !is_giant;
    let is_ghost =
        !is_giant && !is_in_front && is_hidden(terrain, Spot::new(at, enemy.z + fix!(0.7)));

    let mut order = [(Fix::ZERO, 0); MOST_PARTS];
    let mut count = 0;
    for part in enemy.parts() {
        let spot = enemy.spot(at, part);
        order[count] = (spot.at.x + spot.at.y + spot.z, part);
        count += 1;
    }
    order[..count].sort_unstable();
    for &(_, part) in &order[..count] {
        let spot = enemy.spot(at, part);
        let (pixel, layer) = match enemy.body().parts[part].kind {
            PartKind::Leg => (spot.pixel() + step(enemy, part), figure_layer(spot.at)),
            _ => (spot.pixel() + (0, bob(enemy, part, age)), body_layer),
        };
        let layer = match (is_in_front, is_in_beam) {
            (true, _) => TARGET_LAYER,
            (false, true) => OVER_BEAM_LAYER,
            (false, false) => layer,
        };
        let sprite = picture(enemy, part, spot.at - at, light);
        let flash = if enemy.flash.0 == part { i32::from(enemy.flash.1) * 6 } else { 0 };
        screen.sprite(sprite, pixel + shift).centered().tint(Color::WHITE, flash).layer(layer);
        if is_ghost && enemy.body().parts[part].kind != PartKind::Leg {
            screen.sprite(sprite, pixel + shift).centered().alpha(GHOST_ALPHA).layer(GHOST_LAYER);
        }
    }
    if enemy.stun_frames > 0 {
        let head = enemy.spot(at, CORE).pixel() - (0, if is_giant { 24 } else { 12 });
        let way = Angle::cycle(age, 24).direction();
        for side in [-1, 1] {
            let star = head + (way.x * 8 * side, way.y * 3 * side);
            screen.rect(Rect::around(star, Vec2::pixels(2, 2)), GOLD).layer(EFFECT_LAYER);
        }
    }
}

pub(super) fn draw_beacon(screen: &mut Screen, terrain: &Terrain, cell: Cell) {
    let (top, layer) = (terrain.surface(cell).pixel(), column_layer(cell) + 1);
    screen.sprite(assets::TILE_MARK.frame(1), top).centered().layer(layer);
    if is_hidden(terrain, terrain.surface(cell)) {
        screen.sprite(assets::TILE_MARK.frame(1), top).centered().layer(GHOST_LAYER);
    }
}

/// It reels from a hit, draws back and strikes when it bites, and rattles when it digs.
fn lunge(enemy: &Enemy, age: u32) -> Vec2 {
    let forwards = match enemy.doing {
        _ if enemy.flash.1 > 0 => fix!(-0.06) * i32::from(enemy.flash.1),
        _ if enemy.stun_frames > 0 => Fix::ZERO,
        Doing::Biting if enemy.timer < 8 => fix!(0.05) * (8 - i32::from(enemy.timer)),
        Doing::Biting => fix!(-0.25) * i32::from(enemy.timer) / i32::from(BITE_FRAMES),
        Doing::Digging => ease::sway(age, 10, 1) / 10,
        _ => Fix::ZERO,
    };
    iso::along(enemy.heading * forwards)
}

/// Legs lift in turn.
fn step(enemy: &Enemy, part: usize) -> Vec2 {
    if enemy.doing != Doing::Walking {
        return Vec2::ZERO;
    }
    let (period, lift) = if enemy.species == Species::Colossus { (64, 5) } else { (20, 3) };
    let beat = u32::from(enemy.timer) + (part + part / 2) as u32 * u32::from(period) / 2;
    Vec2::new(Fix::ZERO, ease::sway(beat, period, lift).min(Fix::ZERO))
}

fn bob(enemy: &Enemy, part: usize, age: u32) -> Fix {
    match enemy.stun_frames {
        0 => ease::sway(age + part as u32 * 5, 48, 1),
        _ => Fix::int(2),
    }
}

fn picture(enemy: &Enemy, part: usize, outwards: Vec2, light: Light) -> Sprite {
    let (body, is_giant) = (enemy.body(), enemy.species == Species::Colossus);
    let (kind, ahead) = (body.parts[part].kind, facing(enemy.heading));
    let (small, giant, frame) = match kind {
        PartKind::Core => {
            let is_attacking = matches!(enemy.doing, Doing::Biting | Doing::Digging);
            let eye = if enemy.stun_frames > 0 { 2 } else { u32::from(is_attacking) };
            let small = match enemy.species {
                Species::Sapper => assets::SAPPER_CORE,
                Species::Mender => assets::MENDER_CORE,
                Species::Mite => assets::MITE_CORE,
                Species::Beetle => assets::BEETLE_CORE,
                Species::Strider => assets::STRIDER_CORE,
                Species::Gunner | Species::Colossus => assets::CORE,
            };
            (small, assets::GIANT_CORE, eye * 4 + ahead)
        }
        PartKind::Weapon => {
            let is_hot = enemy.fire_interval().is_some_and(|at| enemy.reload + WARNING_FRAMES > at);
            (assets::WEAPON, assets::GIANT_WEAPON, u32::from(is_hot) * 4 + ahead)
        }
        PartKind::Armour => {
            let is_cracked = enemy.hp[part] * 2 <= enemy.full_hp(part);
            (assets::ARMOUR, assets::GIANT_ARMOUR, is_cracked.into())
        }
        PartKind::Leg => {
            let is_long = matches!(enemy.species, Species::Strider | Species::Mender);
            let small = if is_long { assets::LONG_LEG } else { assets::LEG };
            (small, assets::GIANT_LEG, facing(outwards))
        }
    };
    let sheet = if is_giant { giant } else { small };
    sheet.frame(frame + if light == Light::Shade { sheet.frames() / 2 } else { 0 })
}
