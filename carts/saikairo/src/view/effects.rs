//! Missiles, pick-ups, particles, the band and the beam.

use kyotai::prelude::*;
use kyotai_kit::ease;

use super::{
    BEAM_LAYER, CYAN, EFFECT_LAYER, MINT, PALE, VIOLET, draw_always_seen, draw_shadow, enemy, hud,
};
use crate::assets;
use crate::iso::{self, Spot};
use crate::rules::effect::{Effect, HAUL_FRAMES, Look, SHOCK_FRAMES, SPIKE_FRAMES};
use crate::rules::line::{BAND_FRAMES, BAND_HALF_WIDTH, BEAM_FRAMES, BEAM_HALF_WIDTH, BEAM_LENGTH};
use crate::rules::missile::{Flight, Load};
use crate::rules::player::Player;
use crate::rules::{Cell, PICKUP_FRAMES, Tone, World};

/// The beam's shells from the outside in, each with its share of the width.
const BEAM_SHELLS: [(Color, Fix); 3] =
    [(Color::hex(0x9840d8), Fix::ONE), (VIOLET, fix!(0.78)), (Color::WHITE, fix!(0.5))];

pub(super) fn draw(screen: &mut Screen, world: &World) {
    let terrain = &world.field.terrain;
    for task in world.field.pickups.iter() {
        let (pickup, age) = (task.kind, u32::from(task.kind.age));
        if pickup.age < PICKUP_FRAMES - 120 || age % 16 < 11 {
            let spot = Spot::new(task.at, pickup.z + fix!(0.5) + ease::sway(age, 50, 1) / 6);
            draw_always_seen(screen, terrain, assets::STOCK.frame(pickup.material as u32), spot);
        }
    }
    screen.set_layer(BEAM_LAYER);
    for player in &world.field.players {
        draw_band(screen, player);
    }
    draw_beam(screen, world);
    screen.set_layer(EFFECT_LAYER);
    for effect in world.field.effects.pool.iter() {
        draw_effect(screen, effect.at, effect.kind);
    }
    for missile in world.missiles.iter() {
        let at = Spot::new(missile.at, missile.kind.z).pixel();
        match missile.kind.flight {
            Flight::Shot { .. } => drop(screen.sprite(assets::SHOT, at).centered()),
            Flight::Lob(lob) => {
                if lob.load == Load::Star {
                    enemy::draw_beacon(screen, terrain, Cell::of(lob.to.at));
                } else {
                    draw_shadow(screen, terrain, missile.at);
                }
                screen.sprite(assets::LOOSE.frame(lob.material as u32), at).centered();
            }
        }
    }
}

fn draw_effect(screen: &mut Screen, at: Vec2, Effect { look, age }: Effect) {
    match look {
        Look::Puff(particle) => particle.draw(screen, at),
        Look::Chip { tone, .. } => {
            let frame = match tone {
                Tone::Ground(material) => material as u32,
                Tone::Part(kind) => 3 + kind as u32,
            };
            screen.sprite(assets::CHIP.frame(frame), at).centered();
        }
        Look::Bolt { to } => {
            let side = if age < 3 { 1 } else { -1 };
            let kink = at.lerp(to, fix!(0.5)) + Vec2::new(at.y - to.y, to.x - at.x) * side / 6;
            for (from, to) in [(at, kink), (kink, to)] {
                screen
                    .line(from, to, if age < 3 { Color::WHITE } else { MINT })
                    .width(2 - age as i32 / 3);
            }
        }
        Look::Haul { to, material } => {
            let share = ease::linear(age, 0..HAUL_FRAMES);
            let at = at.lerp(to, share) - (0, share * (Fix::ONE - share) * 40 + share * 16);
            screen.sprite(assets::LOOSE.frame(material as u32), at).centered();
        }
        Look::Shock => {
            let reach = ease::out(age, 0..SHOCK_FRAMES) * 30 + 8;
            let thickness = 1 + (SHOCK_FRAMES - age) as i32 / 5;
            screen.ellipse(at, (reach, reach / 2), PALE).border(thickness);
        }
        Look::Spike { delay_frames } => {
            if let Some(age) = age.checked_sub(delay_frames) {
                let frame = age * assets::SPIKE.frames() / SPIKE_FRAMES;
                screen.sprite(assets::SPIKE.frame(frame), at).origin((12, 27));
            }
        }
        Look::Number(value) => {
            let at = at + (6, ease::out(age, 0..24) * -12 - 8);
            hud::digits(screen, value as u32, at, hud::Ink::Gold);
        }
    }
}

fn draw_band(screen: &mut Screen, player: &Player) {
    let Some(band) = player.band else { return };
    let z = player.spot.z + fix!(0.3);
    let [from, to] = [band.from, band.to].map(|at| Spot::new(at, z).pixel());
    let left = Fix::ONE - ease::linear(band.age, BAND_FRAMES / 2..BAND_FRAMES);
    let way = (band.to - band.from).with_length(BAND_HALF_WIDTH * left);
    let side = iso::along(Vec2::new(-way.y, way.x));
    screen.polygon([from + side, to + side, to - side, from - side], CYAN).alpha(14);
    let cut = side * ease::sway(band.age, 14, 1);
    screen.line(from + cut, to - cut, Color::WHITE);
}

/// Opaque polygons: a blend this large would cost a board more than the rest of the frame.
fn draw_beam(screen: &mut Screen, world: &World) {
    let Some(beam) = world.beam else { return };
    let muzzle = world.field.players[beam.who].chest().pixel() + iso::along(beam.way * fix!(0.9));
    let open = ease::out(beam.age, 0..10) - ease::linear(beam.age, BEAM_FRAMES - 14..BEAM_FRAMES);
    let width = (BEAM_HALF_WIDTH + ease::sway(beam.age, 8, 1) / 10) * open;
    let ahead = iso::along(beam.way);
    // A round beam looks as wide from any side.
    let side = Vec2::new(-ahead.y, ahead.x).with_length(width * 17);
    let (throat, far) = (muzzle + ahead * fix!(1.6), muzzle + ahead * BEAM_LENGTH);
    for (color, share) in BEAM_SHELLS {
        let side = side * share;
        screen.polygon([muzzle, throat + side, far + side, far - side, throat - side], color);
    }
    for streak in 0..8 {
        let out = Fix::ratio(((beam.age * 9 + streak * 37) % 150) as i32, 10) + 2;
        let across = side * Fix::ratio((streak * 5 % 8) as i32 * 2 - 7, 6);
        screen.sprite(assets::SPARK.frame(streak % 2), muzzle + ahead * out + across).centered();
    }
    screen.sprite(assets::FLARE.frame(beam.age / 3), muzzle + ahead / 2).centered();
}
