//! The player, and what they carry.

use kyotai::prelude::*;
use kyotai_kit::ease;

use super::{
    EFFECT_LAYER, GHOST_LAYER, GOLD, MINT, OVER_BEAM_LAYER, RED, draw_shadow, facing, figure_layer,
    hud, is_hidden,
};
use crate::rules::player::{Act, SAFE_FRAMES};
use crate::rules::{HOLD_FRAMES, REST_FRAMES, World};
use crate::{assets, iso};

const FEET: (i32, i32) = (16, 26);
/// A tap is over before the bar for a hold shows.
const TAP_FRAMES: u8 = 10;

/// The first row of each in the sheet.
#[derive(Clone, Copy)]
enum Pose {
    Idle = 0,
    Run = 2,
    Raise = 6,
    Swing,
    Lift,
    Throw,
    Dash,
    Hurt,
}

pub(super) fn draw(screen: &mut Screen, world: &World) {
    let (player, terrain, age) = (&world.field.player, &world.field.terrain, world.field.frames);
    if !player.is_up() {
        return;
    }
    let feet = player.spot.pixel();
    let layer = if world.beam.is_some() { OVER_BEAM_LAYER } else { figure_layer(player.spot.at) };
    let sprite = picture(world);
    draw_shadow(screen, terrain, player.spot.at);
    screen.sprite(assets::FOOTING, feet).centered().layer(layer);
    let is_overdriven = player.overdrive_frames > 0;
    if player.is_dashing() || is_overdriven {
        let behind = feet - iso::along(player.velocity * 3);
        let color = if is_overdriven { GOLD } else { MINT };
        screen.sprite(sprite, behind).origin(FEET).tint(color, 32).alpha(16).layer(layer);
    }
    let (color, level) = match player.safe_frames {
        0 if is_overdriven => (GOLD, ease::sway(age, 16, 5).floor() + 9),
        left if left % 8 >= 4 => (RED, 16),
        _ => (GOLD, 0),
    };
    screen.sprite(sprite, feet).origin(FEET).tint(color, level).layer(layer);
    if is_hidden(terrain, player.spot.raised(fix!(0.3))) {
        screen.sprite(sprite, feet).origin(FEET).alpha(20).layer(GHOST_LAYER + 1);
    }

    screen.set_layer(EFFECT_LAYER);
    if let Some(&next) = player.stock.voxels().last() {
        let over = feet + (0, ease::sway(age, 60, 1) - 30);
        screen.sprite(assets::LOOSE.frame(next as u32), over).centered();
    }
    let charge = player.mine.charge().max(player.throw.charge());
    if charge > TAP_FRAMES {
        let color = if charge >= HOLD_FRAMES { GOLD } else { MINT };
        let area = Rect::pixels(-10, 7, 20, 2).moved(feet);
        hud::outlined_bar(screen, area, (charge.into(), HOLD_FRAMES.into()), color);
    }
}

fn picture(world: &World) -> Sprite {
    let (player, age) = (&world.field.player, world.field.frames);
    let has_just_acted = player.rest_frames > REST_FRAMES / 3;
    let (pose, beat, way) = if player.safe_frames > SAFE_FRAMES - 14 {
        (Pose::Hurt, 0, player.facing)
    } else if let Some(beam) = world.beam {
        (Pose::Throw, 0, beam.way)
    } else if player.is_dashing() {
        (Pose::Dash, 0, player.facing)
    } else if player.mine.charge() > 0 {
        (Pose::Raise, 0, world.aim.way)
    } else if player.throw.charge() > 0 {
        (Pose::Lift, 0, world.aim.way)
    } else if has_just_acted {
        (if player.act == Act::Swing { Pose::Swing } else { Pose::Throw }, 0, world.aim.way)
    } else if player.velocity.x.abs() + player.velocity.y.abs() > fix!(0.01) {
        (Pose::Run, age / 5 % 4, player.facing)
    } else {
        (Pose::Idle, age / 24 % 2, player.facing)
    };
    assets::MINER.frame((pose as u32 + beat) * 4 + facing(way))
}
