//! What acts by itself: sappers' blasts, menders, falling stars and the reactor's sentry.

use kyotai::prelude::*;

use super::missile::{Load, Lob, Missile};
use super::{
    CORE, Cell, Enemies, Enemy, Field, Formula, Material, REACTOR, Tone, World, apart, within,
};
use crate::assets;
use crate::iso::Spot;

const BLAST_RADIUS: Fix = fix!(1.9);
const BLAST_DAMAGE: i32 = 24;
pub(crate) const MEND_FRAMES: u32 = 150;
const MEND_RADIUS: Fix = fix!(3.5);
const STAR_FRAMES: u32 = 110;
const STAR_FALL_FRAMES: u32 = 80;
const SENTRY_FRAMES: u32 = 80;
const SENTRY_RADIUS: Fix = fix!(4);
const SENTRY_DAMAGE: i32 = 4;

impl Enemy {
    /// A sapper's end takes a layer off the land round it, and spares neither side.
    pub(super) fn explode(&self, at: Vec2, others: &mut Enemies, field: &mut Field) {
        field.effects.shock(Spot::new(at, self.z));
        field.feedback.sound(assets::SFX_BLAST);
        field.feedback.shake(12);
        for cell in Cell::of(at).around(1) {
            if let Some(material) = field.terrain.take(cell) {
                field.effects.chips(field.terrain.surface(cell), Tone::Ground(material), 1);
            }
        }
        for other in others.iter_mut().filter(|other| within(other.at, at, BLAST_RADIUS)) {
            other.kind.smash(other.at, at, BLAST_DAMAGE, field);
        }
        field.hurt_players_near(Spot::new(at, self.z), BLAST_RADIUS / 2);
    }

    /// A mender gives one broken part back to a neighbour.
    pub(super) fn mend(&self, at: Vec2, others: &mut Enemies, field: &mut Field) {
        let is_near =
            |other: &&mut Task<Self>| other.kind.is_live() && within(other.at, at, MEND_RADIUS);
        for other in others.iter_mut().filter(is_near) {
            let body = other.kind.body();
            if let Some(part) = (0..body.parts.len()).find(|&part| other.kind.hp[part] == 0) {
                other.kind.hp[part] = other.kind.full_hp(part);
                other.kind.flash = (part, 6);
                field.effects.bolt(self.spot(at, CORE), other.kind.spot(other.at, part));
                return field.feedback.sound(assets::SFX_MEND);
            }
        }
    }
}

impl World {
    /// Now and then, drops a crystal near the reactor.
    pub(super) fn rain_stars(&mut self) {
        if !self.wave.age.is_multiple_of(STAR_FRAMES) {
            return;
        }
        let rng = &mut self.field.rng;
        let cell = REACTOR.moved(rng.range(-4..=4), rng.range(-4..=4));
        if cell.is_open() {
            let to = self.field.terrain.surface(cell);
            let from = Spot::new(to.at + (2, -2), 24);
            let (material, frames) = (Material::Crystal, STAR_FALL_FRAMES);
            Missile::throw(
                &mut self.missiles,
                Lob { material, from, to, mark: None, frames, load: Load::Star },
            );
        }
    }

    pub(super) fn run_sentry(&mut self) {
        let (field, middle) = (&mut self.field, REACTOR.center());
        let level = field.formulas.level(Formula::Sentry);
        if level == 0 || !field.frames.is_multiple_of(SENTRY_FRAMES) {
            return;
        }
        let near = self
            .enemies
            .iter_mut()
            .filter(|it| it.kind.is_live() && within(it.at, middle, SENTRY_RADIUS));
        if let Some(enemy) = near.min_by_key(|enemy| apart(enemy.at, middle)) {
            field.effects.bolt(Spot::new(middle, 5), enemy.kind.spot(enemy.at, CORE));
            field.feedback.sound(assets::SFX_CHAIN);
            enemy.kind.smash(enemy.at, middle, SENTRY_DAMAGE * level, field);
        }
    }
}
