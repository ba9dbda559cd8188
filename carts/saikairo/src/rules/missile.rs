//! Things in flight: enemies' shots, and the voxels that the player throws.

use kyotai::prelude::*;

use super::aim::PartRef;
use super::body::CORE;
use super::{Cell, Enemies, Enemy, Field, Formula, Material, REACTOR, apart, nearest_on, within};
use crate::assets;
use crate::iso::Spot;

const SHOT_SPEED: Fix = fix!(0.085);
const SHOT_FRAMES: u32 = 150;
pub(crate) const SHOT_DAMAGE: i32 = 3;
/// The player's hit box, which is smaller than the sprite.
const PLAYER_RADIUS: Fix = fix!(0.3);
/// Slots that shots leave free, so that a throw never fails.
const KEPT_FOR_THROWS: usize = 12;
const SHRAPNEL_RADIUS: Fix = fix!(1.8);
const SHRAPNEL_DAMAGE: i32 = 3;
const STAR_RADIUS: Fix = fix!(0.8);
const SHOCK_RADIUS: Fix = fix!(2.0);
const SHOCK_DAMAGE: i32 = 8;
const SHOCK_STUN_FRAMES: u8 = 40;

pub(crate) type Missiles = Tasks<Missile, 40>;

#[derive(Clone, Debug)]
pub(crate) struct Missile {
    pub(crate) z: Fix,
    pub(crate) age: u32,
    pub(crate) flight: Flight,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Flight {
    Shot { velocity: Vec2, climb: Fix },
    Lob(Lob),
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Lob {
    pub(crate) material: Material,
    pub(crate) from: Spot,
    pub(crate) to: Spot,
    /// The part that it follows.
    pub(crate) mark: Option<PartRef>,
    pub(crate) frames: u32,
    pub(crate) load: Load,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Load {
    /// It hurts the enemy that it hits, or else stacks.
    Single,
    /// An arm of a cross: it stacks, whatever stands there.
    Arm,
    /// The voxel of a cross that carries the shock wave from this cell.
    Heart(Cell),
    /// It falls from the sky with a shock wave, and hurts a player under it.
    Star,
}

impl Missile {
    pub(crate) const fn is_shot(&self) -> bool {
        matches!(self.flight, Flight::Shot { .. })
    }

    pub(crate) fn fire(missiles: &mut Missiles, from: Spot, to: Spot) {
        let frames = ((to.at - from.at).length() / SHOT_SPEED).ceil().max(4);
        let flight =
            Flight::Shot { velocity: (to.at - from.at) / frames, climb: (to.z - from.z) / frames };
        if missiles.free() > KEPT_FOR_THROWS {
            missiles.spawn(Task::new(Self { z: from.z, age: 0, flight }, from.at));
        }
    }

    pub(super) fn throw(missiles: &mut Missiles, lob: Lob) {
        let missile = Self { z: lob.from.z, age: 0, flight: Flight::Lob(lob) };
        missiles.spawn(Task::new(missile, lob.from.at));
    }

    /// Moves it on by a frame, and says whether it is still in flight.
    pub(super) fn update(
        &mut self,
        at: &mut Vec2,
        enemies: &mut Enemies,
        field: &mut Field,
    ) -> bool {
        self.age += 1;
        let before = Spot::new(*at, self.z);
        let (after, flies) = match &mut self.flight {
            Flight::Shot { velocity, climb } => {
                let after = Spot::new(*at + *velocity, self.z + *climb);
                (after, !stops(before, after, field) && self.age < SHOT_FRAMES)
            }
            Flight::Lob(lob) => (lob.fly(self.age, enemies, field), self.age < lob.frames),
        };
        (*at, self.z) = (after.at, after.z);
        flies
    }
}

/// Sweeps a shot from where it was to where it is, and lets it hit the first thing on the way.
fn stops(from: Spot, to: Spot, field: &mut Field) -> bool {
    let impact = field.terrain.sweep(from, to);
    let end = impact.map_or(to, |impact| from.lerp(to, impact.share));
    for who in 0..field.headcount() {
        let chest = field.players[who].chest();
        let passing = from.lerp(end, nearest_on(from.at, end.at, chest.at));
        let is_hit = within(passing.at, chest.at, PLAYER_RADIUS) && (passing.z - chest.z).abs() < 1;
        if is_hit && field.players[who].can_be_hurt() {
            field.hurt_player(who, from.at);
            return true;
        }
    }
    let Some(impact) = impact else { return false };
    field.effects.spark(end);
    if impact.cell == REACTOR {
        field.hurt_reactor(SHOT_DAMAGE);
    } else if let Some(material) = field.terrain.remove(impact.cell, impact.level) {
        field.shatter(end, material);
        field.drop_voxel(Spot::new(impact.cell.center(), impact.level + 1), material);
    }
    true
}

impl Lob {
    fn fly(&mut self, age: u32, enemies: &mut Enemies, field: &mut Field) -> Spot {
        if let Some(spot) = self.mark.and_then(|mark| mark.spot(enemies)) {
            self.to = spot;
        }
        if age >= self.frames {
            self.land(enemies, field);
        }
        let share = Fix::ratio(age as i32, self.frames as i32);
        let arc = share * (Fix::ONE - share) * (self.frames as i32) / 2;
        self.from.lerp(self.to, share).raised(arc)
    }

    fn land(&self, enemies: &mut Enemies, field: &mut Field) {
        if self.load == Load::Single && self.hits(enemies, field) {
            return;
        }
        let cell = Cell::nearest(self.to.at);
        if field.terrain.stack(cell, self.material) {
            field.effects.dust(field.terrain.surface(cell).raised(-1));
            field.feedback.pitched(assets::SFX_PLACE, 2 * field.terrain.height(cell) as i8 - 4);
        } else {
            field.drop_voxel(self.to, self.material);
        }
        match self.load {
            Load::Heart(middle) => shock(field.terrain.surface(middle), enemies, field),
            Load::Star => {
                shock(self.to, enemies, field);
                field.hurt_players_near(self.to, STAR_RADIUS);
            }
            Load::Single | Load::Arm => {}
        }
    }

    fn hits(&self, enemies: &mut Enemies, field: &mut Field) -> bool {
        let touches = |enemy: &&Task<Enemy>| {
            let is_on_a_cliff = self.to.z - enemy.kind.z > 2;
            enemy.kind.is_live()
                && !is_on_a_cliff
                && within(enemy.at, self.to.at, enemy.kind.body().radius)
        };
        let met = || {
            let enemy = enemies.iter().filter(touches).min_by_key(|e| apart(e.at, self.to.at))?;
            Some(PartRef { enemy: enemy.id(), part: CORE })
        };
        let mark = self.mark.filter(|mark| mark.spot(enemies).is_some()).or_else(met);
        let Some(mark) = mark else { return false };
        let damage = field.power(field.formulas.throw_damage(self.material));
        mark.strike(self.from.at, damage, enemies, field);
        field.shatter(self.to, self.material);
        let shrapnel = SHRAPNEL_DAMAGE * field.formulas.level(Formula::Shrapnel);
        if shrapnel > 0 {
            field.effects.shock(self.to);
            for enemy in enemies.iter_mut().filter(|it| within(it.at, self.to.at, SHRAPNEL_RADIUS))
            {
                enemy.kind.smash(enemy.at, self.to.at, shrapnel, field);
            }
        }
        true
    }
}

fn shock(middle: Spot, enemies: &mut Enemies, field: &mut Field) {
    field.effects.shock(middle);
    field.feedback.sound(assets::SFX_SHOCK);
    field.feedback.shake(8);
    for enemy in enemies.iter_mut().filter(|enemy| enemy.kind.is_live()) {
        if within(enemy.at, middle.at, SHOCK_RADIUS + enemy.kind.body().radius) {
            for _ in 0..field.formulas.hits() {
                enemy.kind.smash(enemy.at, middle.at, field.power(SHOCK_DAMAGE), field);
            }
            enemy.kind.stun(SHOCK_STUN_FRAMES);
        }
    }
}
