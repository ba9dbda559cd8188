//! What enemies, missiles and the players all act on.

use kyotai::prelude::*;
use kyotai_kit::Feedback;

use super::effect::{Effects, Tone};
use super::formula::Formulas;
use super::player::{PLAYERS, Player, STOCK_SIZE};
use super::{Cell, Formula, Material, REACTOR, Terrain, apart, within};
use crate::assets;
use crate::iso::Spot;

pub(crate) const REACTOR_HP: i32 = 100;
/// At this HP and below, the reactor sounds an alarm.
pub(crate) const REACTOR_CRITICAL: i32 = 30;
/// Voxels mined for one fault wave.
pub(crate) const FULL_CHARGE: u8 = 16;
pub(crate) const FULL_HEAT: i32 = 100;
/// What a mined crystal mends, for each level of the formula.
const CRYSTAL_REPAIR: i32 = 4;
pub(crate) const PICKUP_FRAMES: u16 = 720;
/// A pick-up bounces for this long before it can be drawn in.
const PICKUP_DELAY_FRAMES: u16 = 16;
const PICKUP_SPEED: Fix = fix!(0.2);

/// A loose voxel.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Pickup {
    pub(crate) material: Material,
    pub(crate) z: Fix,
    pub(crate) age: u16,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Tally {
    pub(crate) score: u32,
    pub(crate) kills: u32,
    pub(crate) parts: u32,
    pub(crate) crushes: u32,
}

#[derive(Clone)]
pub(crate) struct Field {
    pub(crate) terrain: Terrain,
    pub(crate) players: [Player; PLAYERS],
    /// Towards the fault wave. Two players share it, and OVERDRIVE.
    pub(crate) charge: u8,
    /// Towards OVERDRIVE.
    pub(crate) heat: i32,
    pub(crate) overdrive_frames: u16,
    /// Nothing hurts the reactor or a player.
    pub(crate) is_shielded: bool,
    /// Each point adds half to what hits take from the reactor.
    pub(super) peril: i32,
    pub(crate) reactor: i32,
    /// For how much longer the reactor shows that it was hit.
    pub(crate) alarm_frames: u8,
    pub(crate) formulas: Formulas,
    pub(crate) pickups: Tasks<Pickup, 20>,
    pub(crate) effects: Effects,
    pub(crate) feedback: Feedback,
    pub(crate) tally: Tally,
    pub(crate) rng: Rng,
    /// Frames in which the world has moved.
    pub(crate) frames: u32,
}

impl Field {
    pub(super) const EMPTY: Self = Self {
        terrain: Terrain::BARE,
        players: [Player::fresh(0), Player::fresh(1)],
        charge: 0,
        heat: 0,
        overdrive_frames: 0,
        is_shielded: false,
        peril: 0,
        reactor: REACTOR_HP,
        alarm_frames: 0,
        formulas: Formulas::NONE,
        pickups: Tasks::EMPTY,
        effects: Effects::NONE,
        feedback: Feedback::CALM,
        tally: Tally { score: 0, kills: 0, parts: 0, crushes: 0 },
        rng: Rng::new(0),
        frames: 0,
    };

    pub(crate) const fn is_overdriven(&self) -> bool {
        self.overdrive_frames > 0
    }

    pub(super) fn heat_up(&mut self, by: i32) {
        if !self.is_overdriven() && !self.is_shielded {
            self.heat = (self.heat + by).min(FULL_HEAT);
        }
    }

    pub(super) fn tend_overdrive(&mut self) {
        self.overdrive_frames = self.overdrive_frames.saturating_sub(1);
        if self.heat == FULL_HEAT
            && let Some(player) = self.players.iter().find(|it| it.is_up())
        {
            self.heat = 0;
            self.overdrive_frames = self.formulas.overdrive_frames();
            self.effects.shock(player.spot);
            self.feedback.sound(assets::SFX_OVERDRIVE);
            self.feedback.shake(8);
        }
    }

    /// What a mined voxel gives, besides itself.
    pub(super) fn reap(&mut self, spot: Spot, material: Material) {
        let charge =
            (self.charge + 1 + self.formulas.level(Formula::Capacitor) as u8).min(FULL_CHARGE);
        if self.charge < FULL_CHARGE && charge == FULL_CHARGE {
            self.feedback.sound(assets::SFX_READY);
        }
        self.charge = charge;
        let repair = CRYSTAL_REPAIR * self.formulas.level(Formula::CrystalGraft);
        if material == Material::Crystal && repair > 0 {
            self.reactor = (self.reactor + repair).min(REACTOR_HP);
            self.effects.bolt(spot, Spot::new(REACTOR.center(), 5));
            self.feedback.sound(assets::SFX_MEND);
        }
    }

    /// A player's damage, which OVERDRIVE raises by half.
    pub(super) const fn power(&self, damage: i32) -> i32 {
        if self.is_overdriven() { (damage * 3 + 1) / 2 } else { damage }
    }

    pub(super) fn hurt_reactor(&mut self, damage: i32) {
        self.effects.spark(Spot::new(REACTOR.center(), 4));
        if self.is_shielded {
            return self.feedback.sound(assets::SFX_CLANK);
        }
        self.reactor = (self.reactor - damage * (2 + self.peril) / 2).max(0);
        self.alarm_frames = 20;
        let is_critical = self.reactor <= REACTOR_CRITICAL;
        self.feedback.sound(if is_critical { assets::SFX_ALARM } else { assets::SFX_REACTOR });
        self.feedback.shake(5);
    }

    /// The look and the sound of a voxel breaking.
    pub(super) fn shatter(&mut self, spot: Spot, material: Material) {
        self.effects.chips(spot, Tone::Ground(material), 3);
        self.feedback.sound(match material {
            Material::Soil => assets::SFX_SOIL,
            Material::Stone => assets::SFX_STONE,
            Material::Crystal => assets::SFX_CRYSTAL,
        });
    }

    /// Leaves a pick-up. When there are too many, it takes the place of the oldest.
    pub(crate) fn drop_voxel(&mut self, spot: Spot, material: Material) {
        let cell = Some(Cell::nearest(spot.at)).filter(|cell| cell.is_open());
        let at = cell.unwrap_or(REACTOR.moved(1, 1)).center();
        let at = at + self.rng.angle().direction() * fix!(0.2);
        let pickup = Pickup { material, z: spot.z + 1, age: 0 };
        if self.pickups.free() > 0 {
            self.pickups.spawn(Task::new(pickup, at));
        } else if let Some(oldest) = self.pickups.iter_mut().max_by_key(|other| other.kind.age) {
            (oldest.kind, oldest.at) = (pickup, at);
        }
    }

    pub(super) fn move_pickups(&mut self) {
        let Self { pickups, players, terrain, feedback, formulas, .. } = self;
        pickups.update(|me, _| {
            let [first, second] = &mut *players;
            let is_second =
                second.is_up() && apart(second.spot.at, me.at) < apart(first.spot.at, me.at);
            let player = if is_second { second } else { first };
            let (pickup, to) = (&mut me.kind, player.spot);
            pickup.age += 1;
            let is_drawn = pickup.age > PICKUP_DELAY_FRAMES
                && player.is_up()
                && player.stock.voxels().len() < STOCK_SIZE
                && within(me.at, to.at, formulas.pickup_reach());
            let rest = if is_drawn { to.z } else { Fix::int(terrain.height(Cell::of(me.at))) };
            pickup.z = pickup.z.approach(rest, fix!(0.15));
            if is_drawn {
                me.at += (to.at - me.at).with_length(PICKUP_SPEED);
            }
            if is_drawn && within(me.at, to.at, PICKUP_SPEED * 2) {
                player.stock.push(pickup.material);
                feedback.pitched(assets::SFX_PICKUP, player.stock.voxels().len() as i8 / 2);
                me.destroy();
            } else if pickup.age >= PICKUP_FRAMES {
                me.destroy();
            }
        });
    }
}
