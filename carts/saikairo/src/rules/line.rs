//! Attacks along a line: the fault wave, the beam that it can become, and the Phase Cut's band.

use kyotai::prelude::*;

use super::player::Act;
use super::{Cell, Enemy, FULL_CHARGE, REST_FRAMES, Tone, World, nearest_on, within};
use crate::assets;
use crate::iso::Spot;

const FAULT_LENGTH: i32 = 9;
const FAULT_HALF_WIDTH: Fix = fix!(0.8);
pub(crate) const FAULT_DAMAGE: i32 = 15;
const FAULT_STUN_FRAMES: u8 = 50;

pub(crate) const BEAM_FRAMES: u32 = 110;
/// Longer than the board's diagonal.
pub(crate) const BEAM_LENGTH: i32 = 24;
pub(crate) const BEAM_HALF_WIDTH: Fix = fix!(1.5);
const BEAM_PULSE_FRAMES: u32 = 6;
const BEAM_DAMAGE: i32 = 2;
/// The share of the way to the player's aim that the beam turns in a frame.
const BEAM_TURN: Fix = fix!(0.03);

pub(crate) const BAND_FRAMES: u32 = 46;
pub(crate) const BAND_HALF_WIDTH: Fix = fix!(0.6);
const BAND_PULSE_FRAMES: u32 = 7;
const BAND_DAMAGE: i32 = 2;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Beam {
    /// The player who fires it.
    pub(crate) who: usize,
    pub(crate) way: Vec2,
    pub(crate) age: u32,
}

impl Beam {
    fn touches(self, from: Vec2, enemy: &Task<Enemy>) -> bool {
        in_line(from, self.way, BEAM_HALF_WIDTH + enemy.kind.body().radius, enemy.at)
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Band {
    pub(crate) from: Vec2,
    pub(crate) to: Vec2,
    pub(crate) age: u32,
}

/// Whether `at` is ahead of `from`, and within `half_width` of the line that runs from there.
fn in_line(from: Vec2, way: Vec2, half_width: Fix, at: Vec2) -> bool {
    let off = at - from;
    off.dot(way) >= 0 && (off.x * way.y - off.y * way.x).abs() <= half_width
}

impl World {
    /// Fires the fault wave, if it is charged and both buttons are down.
    pub(super) fn try_fault(&mut self, who: usize) {
        let has_cannon = self.has_cannon();
        let field = &mut self.field;
        let player = &mut field.players[who];
        let is_asked = player.mine.is_held() && player.throw.is_held();
        if field.charge < FULL_CHARGE || !is_asked || self.beam.is_some() {
            return;
        }
        field.charge = 0;
        player.drop_presses();
        (player.act, player.rest_frames) = (Act::Swing, REST_FRAMES);
        let (from, way) = (player.spot.at, player.aim.way);
        if has_cannon {
            self.beam = Some(Beam { who, way, age: 0 });
            return field.feedback.sound(assets::SFX_BEAM);
        }
        field.feedback.sound(assets::SFX_FAULT);
        field.feedback.shake(14);
        for step in 1..=FAULT_LENGTH {
            let at = from + way * step;
            if Cell::of(at).is_open() {
                let ground = field.terrain.height(Cell::of(at));
                field.effects.spike(Spot::new(at, ground), step as u8);
            }
        }
        for enemy in self.enemies.iter_mut().filter(|enemy| enemy.kind.is_live()) {
            if in_line(from, way, FAULT_HALF_WIDTH + enemy.kind.body().radius, enemy.at)
                && within(from, enemy.at, Fix::int(FAULT_LENGTH))
            {
                enemy.kind.smash(enemy.at, from, field.power(FAULT_DAMAGE), field);
                enemy.kind.stun(FAULT_STUN_FRAMES);
            }
        }
    }

    pub(crate) fn is_in_beam(&self, enemy: &Task<Enemy>) -> bool {
        self.beam.is_some_and(|beam| beam.touches(self.field.players[beam.who].spot.at, enemy))
    }

    pub(super) fn burn_beam(&mut self) {
        self.beam.take_if(|beam| beam.age >= BEAM_FRAMES || !self.field.players[beam.who].is_up());
        let (Some(beam), field) = (&mut self.beam, &mut self.field) else { return };
        beam.age += 1;
        beam.way = beam.way.lerp(field.players[beam.who].aim.way, BEAM_TURN).with_length(1);
        let (from, way) = (field.players[beam.who].spot.at, beam.way);
        for missile in self.missiles.iter_mut() {
            if missile.kind.is_shot() && in_line(from, way, BEAM_HALF_WIDTH, missile.at) {
                missile.destroy();
            }
        }
        if !beam.age.is_multiple_of(BEAM_PULSE_FRAMES) {
            return;
        }
        field.feedback.shake(9);
        // A layer a pulse, so that the land is seen to melt.
        for cell in Cell::all().filter(|&cell| cell != Cell::of(from)) {
            if field.terrain.can_mine(cell) && in_line(from, way, BEAM_HALF_WIDTH, cell.center()) {
                let spot = field.terrain.surface(cell);
                if let Some(material) = field.terrain.take(cell) {
                    field.effects.chips(spot, Tone::Ground(material), 1);
                }
            }
        }
        for enemy in self.enemies.iter_mut() {
            if beam.touches(from, enemy) {
                enemy.kind.smash(enemy.at, from, field.power(BEAM_DAMAGE), field);
            }
        }
    }

    pub(super) fn cut_band(&mut self, who: usize) {
        let field = &mut self.field;
        let player = &mut field.players[who];
        player.band.take_if(|band| band.age >= BAND_FRAMES);
        let Some(mut band) = player.band else { return };
        band.age += 1;
        if player.is_dashing() {
            band.to = player.spot.at;
        }
        player.band = Some(band);
        if !band.age.is_multiple_of(BAND_PULSE_FRAMES) {
            return;
        }
        for enemy in self.enemies.iter_mut() {
            let nearest = band.from.lerp(band.to, nearest_on(band.from, band.to, enemy.at));
            if within(nearest, enemy.at, BAND_HALF_WIDTH + enemy.kind.body().radius) {
                enemy.kind.smash(enemy.at, nearest, field.power(BAND_DAMAGE), field);
            }
        }
    }
}
