//! What hits do to enemies' parts.

use kyotai::prelude::*;

use super::body::CORE;
use super::effect::Tone;
use super::{Enemies, Enemy, Field, Formula, Material, PartKind, Species, apart, within};
use crate::assets;

const FLASH_FRAMES: u8 = 6;
/// Losing a weapon or a leg staggers an enemy.
const STAGGER_FRAMES: u8 = 30;
const PART_SCORE: u32 = 20;
const PART_HEAT: i32 = 3;
const KILL_HEAT: i32 = 8;
const DEATH_CHAIN_RADIUS: Fix = fix!(3.2);
const DEATH_CHAIN_DAMAGE: i32 = 12;
/// Smaller hits show no number.
const NOTABLE_DAMAGE: i32 = 10;

impl Enemy {
    /// The remaining part of a kind that is nearest to `from`.
    pub(crate) fn nearest(&self, at: Vec2, kind: PartKind, from: Vec2) -> Option<usize> {
        self.parts_of(kind).min_by_key(|&part| apart(self.spot(at, part).at, from))
    }

    /// The part that takes a hit aimed at `part`.
    pub(crate) fn taker(&self, at: Vec2, part: usize, from: Vec2) -> usize {
        if part != CORE && self.hp[part] > 0 {
            return part;
        }
        self.nearest(at, PartKind::Armour, from).unwrap_or(CORE)
    }

    /// Hits one part, and returns the damage that was more than it could take.
    pub(crate) fn strike(
        &mut self,
        at: Vec2,
        aimed: usize,
        from: Vec2,
        damage: i32,
        field: &mut Field,
    ) -> i32 {
        if !self.is_live() {
            return 0;
        }
        let part = self.taker(at, aimed, from);
        let (spot, kind) = (self.spot(at, part), self.body().parts[part].kind);
        let dealt = damage.min(self.hp[part].into());
        self.hp[part] -= dealt as i16;
        self.flash = (part, FLASH_FRAMES);
        field.effects.spark(spot);
        let sound = if kind == PartKind::Armour { assets::SFX_CLANK } else { assets::SFX_HIT };
        field.feedback.sound(sound);
        if self.hp[part] == 0 && kind != PartKind::Core {
            field.effects.chips(spot, Tone::Part(kind), 4);
            field.feedback.sound(assets::SFX_BREAK);
            field.feedback.pause(2);
            field.tally.parts += 1;
            field.tally.score += PART_SCORE;
            if kind != PartKind::Armour {
                self.stun(STAGGER_FRAMES);
                field.heat_up(PART_HEAT);
                let is_weapon = kind == PartKind::Weapon;
                field.drop_voxel(spot, if is_weapon { Material::Crystal } else { Material::Soil });
            }
        }
        damage - dealt
    }

    /// A hit on the core that is heavy enough to go on through each piece of armour that it breaks.
    pub(crate) fn smash(&mut self, at: Vec2, from: Vec2, mut damage: i32, field: &mut Field) {
        if damage >= NOTABLE_DAMAGE {
            field.effects.number(self.spot(at, CORE), damage);
        }
        while damage > 0 {
            damage = self.strike(at, CORE, from, damage, field);
        }
    }

    /// The HP left in its core and armour, and the most that they had.
    pub(crate) fn toughness(&self) -> (i32, i32) {
        let parts = self.body().parts;
        let vital = (0..parts.len())
            .filter(|&part| matches!(parts[part].kind, PartKind::Core | PartKind::Armour));
        vital.fold((0, 0), |(left, most), part| {
            (left + i32::from(self.hp[part]), most + i32::from(self.full_hp(part)))
        })
    }

    pub(crate) fn stun(&mut self, frames: u8) {
        let frames = if self.species == Species::Colossus { frames / 2 } else { frames };
        self.stun_frames = self.stun_frames.max(frames);
    }

    /// Bursts, once its core is destroyed.
    pub(super) fn die(&self, at: Vec2, others: &mut Enemies, field: &mut Field) {
        let core = self.spot(at, CORE);
        field.effects.blast(core);
        field.effects.chips(core, Tone::Part(PartKind::Core), 4);
        for part in self.parts() {
            let spot = self.spot(at, part);
            field.effects.chips(spot, Tone::Part(self.body().parts[part].kind), 1);
        }
        let is_colossus = self.species == Species::Colossus;
        if is_colossus {
            for part in (1..self.body().parts.len()).step_by(3) {
                field.effects.blast(self.spot(at, part));
            }
        }
        field.feedback.sound(if is_colossus { assets::SFX_BLAST } else { assets::SFX_KILL });
        field.feedback.pause(3);
        field.feedback.shake(if is_colossus { 40 } else { 5 });
        field.tally.kills += 1;
        field.tally.score += self.body().score;
        field.heat_up(KILL_HEAT);
        if self.species == Species::Sapper {
            self.explode(at, others, field);
        }
        if !field.formulas.has(Formula::DeathCoreChain) {
            return;
        }
        for other in others.iter_mut().filter(|other| other.kind.is_live()) {
            if within(other.at, at, DEATH_CHAIN_RADIUS) {
                field.effects.bolt(core, other.kind.spot(other.at, CORE));
                field.feedback.sound(assets::SFX_CHAIN);
                other.kind.smash(other.at, at, DEATH_CHAIN_DAMAGE, field);
            }
        }
    }
}
