//! The players.

use kyotai::prelude::*;
use kyotai_kit::ease;

use super::{
    COLORS, EFFECT_LAYER, GOLD, OVER_BEAM_LAYER, PLAYER_LAYER, RED, elbow_room, facing,
    figure_layer, hud,
};
use crate::rules::player::{Act, DOWN_FRAMES, SAFE_FRAMES};
use crate::rules::{HOLD_FRAMES, REST_FRAMES, World};
use crate::{assets, iso};

const FEET: (i32, i32) = (16, 26);
/// A tap is over before the bar for a hold shows.
pub(super) const TAP_FRAMES: u8 = 12;
const SHEETS: [Sheet; 2] = [assets::MINER, assets::PARTNER];
/// Pixels between two players who stand on one spot.
const SHOULDERS: i32 = 16;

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

/// Where a player's feet are drawn: beside a partner, never behind.
pub(super) fn feet(world: &World, who: usize) -> Vec2 {
    let [own, other] = [who, 1 - who].map(|who| world.field.players[who].spot.pixel());
    if world.field.is_pair() { own + elbow_room(own, other, SHOULDERS, who == 0) } else { own }
}

pub(super) fn draw(screen: &mut Screen, world: &World, who: usize) {
    let (player, age) = (&world.field.players[who], world.field.frames);
    let feet = feet(world, who);
    if !player.is_up() {
        return draw_fallen(screen, feet, who, player.down_frames);
    }
    let layer = if world.is_beaming(who) { OVER_BEAM_LAYER } else { figure_layer(player.spot.at) };
    let sprite = picture(world, who);
    screen.sprite(assets::FOOTING.frame(who as u32), feet).centered().layer(layer);
    let is_overdriven = world.field.is_overdriven();
    if player.is_dashing() || is_overdriven {
        let behind = feet - iso::along(player.velocity * 3);
        let color = if is_overdriven { GOLD } else { COLORS[who] };
        screen.sprite(sprite, behind).origin(FEET).tint(color, 32).alpha(16).layer(layer);
    }
    let (color, level) = match player.safe_frames {
        0 if is_overdriven => (GOLD, ease::sway(age, 24, 4).floor() + 4),
        left if left % 12 >= 8 => (RED, 12),
        _ => (GOLD, 0),
    };
    screen.sprite(sprite, feet).origin(FEET).tint(color, level).layer(PLAYER_LAYER);
    let charge = player.mine.charge().max(player.throw.charge());
    if charge > TAP_FRAMES {
        screen.set_layer(EFFECT_LAYER);
        let area = Rect::pixels(-10, 7, 20, 2).moved(feet);
        hud::outlined_bar(screen, area, (charge.into(), HOLD_FRAMES.into()), GOLD);
    }
}

/// Where a partner has to go, and how long the reactor will take otherwise.
fn draw_fallen(screen: &mut Screen, feet: Vec2, who: usize, down_frames: u8) {
    screen.set_layer(PLAYER_LAYER);
    let sprite = SHEETS[who].frame(Pose::Hurt as u32 * 4);
    screen.sprite(sprite, feet).origin(FEET).tint(COLORS[who], 24).alpha(16);
    let rebuilt = ((DOWN_FRAMES - down_frames).into(), DOWN_FRAMES.into());
    hud::outlined_bar(screen, Rect::pixels(-10, 7, 20, 2).moved(feet), rebuilt, COLORS[who]);
}

fn picture(world: &World, who: usize) -> Sprite {
    let (player, age) = (&world.field.players[who], world.field.frames);
    let has_just_acted = player.rest_frames > REST_FRAMES / 3;
    let (pose, beat, way) = if player.safe_frames > SAFE_FRAMES - 14 {
        (Pose::Hurt, 0, player.facing)
    } else if let Some(beam) = world.beam.filter(|beam| beam.who == who) {
        (Pose::Throw, 0, beam.way)
    } else if player.is_dashing() {
        (Pose::Dash, 0, player.facing)
    } else if player.mine.charge() > TAP_FRAMES {
        (Pose::Raise, 0, player.aim.way)
    } else if player.throw.charge() > TAP_FRAMES {
        (Pose::Lift, 0, player.aim.way)
    } else if has_just_acted {
        (if player.act == Act::Swing { Pose::Swing } else { Pose::Throw }, 0, player.aim.way)
    } else if player.velocity.x.abs() + player.velocity.y.abs() > fix!(0.01) {
        (Pose::Run, age / 5 % 4, player.facing)
    } else {
        (Pose::Idle, age / 24 % 2, player.facing)
    };
    SHEETS[who].frame((pose as u32 + beat) * 4 + facing(way))
}
