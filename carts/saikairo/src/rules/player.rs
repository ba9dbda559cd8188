//! A player: moving, dashing, the stock, being hit and being rebuilt.

use kyotai::prelude::*;
use kyotai_kit::Grace;

use super::aim::Aim;
use super::hands::Trigger;
use super::line::Band;
use super::{Cell, Field, Focus, MAX_HEIGHT, Material, REACTOR, Terrain, within};
use crate::assets;
use crate::iso::Spot;

pub(crate) const PLAYERS: usize = 2;
const WALK_SPEED: Fix = fix!(3.8 / 60.0);
/// The share of the way to the wanted speed that a frame makes up.
const GRIP: Fix = fix!(0.4);
const DASH_SPEED: Fix = fix!(0.25);
const DASH_FRAMES: u8 = 11;
const DASH_REST_FRAMES: u8 = 48;
const CLIMB_SPEED: Fix = fix!(0.3);
const FALL_SPEED: Fix = fix!(0.22);
const KNOCKBACK: Fix = fix!(0.3);
/// Half the side of the square that the player stands on.
pub(crate) const FOOTING: Fix = fix!(0.3);
pub(crate) const SAFE_FRAMES: u8 = 80;
pub(crate) const DOWN_FRAMES: u8 = 180;
pub(crate) const FULL_HP: u8 = 5;
pub(crate) const STOCK_SIZE: usize = 20;
/// A partner who comes this near puts a fallen player back together.
const RESCUE_REACH: Fix = fix!(1);
const OVERDRIVE_SPEED: Fix = fix!(1.4);
const HOMES: [Cell; PLAYERS] = [REACTOR.moved(0, 2), REACTOR.moved(2, 0)];

/// The voxels carried. The last one taken is the next one thrown.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Stock {
    voxels: [Material; STOCK_SIZE],
    count: usize,
}

impl Stock {
    pub(crate) fn voxels(&self) -> &[Material] {
        &self.voxels[..self.count]
    }

    /// Says whether there was room.
    pub(crate) fn push(&mut self, material: Material) -> bool {
        let Some(slot) = self.voxels.get_mut(self.count) else { return false };
        *slot = material;
        self.count += 1;
        true
    }

    pub(super) fn pop(&mut self) -> Option<Material> {
        self.count = self.count.checked_sub(1)?;
        Some(self.voxels[self.count])
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Act {
    Swing,
    Throw,
}

#[derive(Clone, Debug)]
pub(crate) struct Player {
    pub(crate) is_present: bool,
    pub(crate) aim: Aim,
    pub(crate) band: Option<Band>,
    pub(crate) spot: Spot,
    pub(crate) velocity: Vec2,
    /// The way that it last walked.
    pub(crate) facing: Vec2,
    pub(crate) hp: u8,
    pub(crate) stock: Stock,
    pub(crate) focus: Focus,
    pub(crate) mine: Trigger,
    pub(crate) throw: Trigger,
    pub(super) dash: Grace,
    /// The last thing done, and the frames until the next can be.
    pub(crate) act: Act,
    pub(crate) rest_frames: u8,
    /// Counts down from the start of a dash to when the next is ready.
    dash_frames: u8,
    pub(crate) safe_frames: u8,
    pub(crate) down_frames: u8,
}

impl Player {
    pub(super) const fn fresh(who: usize) -> Self {
        Self {
            is_present: who == 0,
            aim: Aim::NONE,
            band: None,
            spot: Spot { at: HOMES[who].center(), z: Fix::ONE },
            velocity: Vec2::ZERO,
            facing: Vec2::pixels(0, 1),
            hp: FULL_HP,
            stock: Stock { voxels: [Material::Soil; STOCK_SIZE], count: 0 },
            focus: Focus::Core,
            mine: Trigger::SPENT,
            throw: Trigger::SPENT,
            dash: Grace::OVER,
            act: Act::Swing,
            rest_frames: 0,
            dash_frames: 0,
            safe_frames: 0,
            down_frames: 0,
        }
    }

    pub(crate) fn chest(&self) -> Spot {
        self.spot.raised(fix!(0.8))
    }

    pub(crate) const fn is_up(&self) -> bool {
        self.is_present && self.down_frames == 0
    }

    pub(crate) const fn is_dashing(&self) -> bool {
        self.dash_frames > DASH_REST_FRAMES - DASH_FRAMES
    }

    pub(crate) const fn can_be_hurt(&self) -> bool {
        self.is_up() && self.safe_frames == 0 && !self.is_dashing()
    }

    pub(super) const fn drop_presses(&mut self) {
        (self.mine, self.throw) = (Trigger::SPENT, Trigger::SPENT);
    }

    /// Starts a dash if one is asked for and ready, and says whether it did.
    pub(super) fn start_dash(&mut self) -> bool {
        let starts = self.dash_frames == 0 && self.dash.take();
        if starts {
            self.dash_frames = DASH_REST_FRAMES;
        }
        starts
    }

    /// Any cliff that stands can be climbed, slowly, so the player is never walled in.
    pub(super) fn walk(&mut self, way: Vec2, terrain: &Terrain, is_overdriven: bool) {
        if way != Vec2::ZERO && !self.is_dashing() {
            self.facing = way.with_length(1);
        }
        let ground = footprint(self.spot.at).map(|cell| terrain.height(cell));
        let ground = Fix::int(ground.into_iter().fold(1, i32::max));
        let mut speed = if ground - self.spot.z > fix!(0.7) { WALK_SPEED / 3 } else { WALK_SPEED };
        if is_overdriven {
            speed *= OVERDRIVE_SPEED;
        }
        self.velocity = match self.is_dashing() {
            true => self.facing * DASH_SPEED,
            false => self.velocity.lerp(way * speed, GRIP),
        };
        for step in [Vec2::new(self.velocity.x, Fix::ZERO), Vec2::new(Fix::ZERO, self.velocity.y)] {
            if footprint(self.spot.at + step).into_iter().all(Cell::is_open) {
                self.spot.at += step;
            }
        }
        let pace = if ground > self.spot.z { CLIMB_SPEED } else { FALL_SPEED };
        self.spot.z = self.spot.z.approach(ground, pace);
    }
}

fn footprint(at: Vec2) -> [Cell; 4] {
    [(-1, -1), (1, -1), (-1, 1), (1, 1)].map(|(x, y)| Cell::of(at + (FOOTING * x, FOOTING * y)))
}

impl Field {
    pub(crate) const fn is_pair(&self) -> bool {
        self.players[1].is_present
    }

    pub(crate) const fn headcount(&self) -> usize {
        1 + self.is_pair() as usize
    }

    /// The second player drops in, or leaves.
    pub(crate) fn seat_partner(&mut self, is_present: bool) {
        let partner = &mut self.players[1];
        partner.is_present = is_present;
        partner.drop_presses();
        partner.spot = Spot::new(HOMES[1].center(), MAX_HEIGHT);
    }

    /// Counts a player's timers down, and rebuilds one who has fallen.
    pub(super) fn tend_player(&mut self, who: usize) {
        let (at, partner) = (self.players[who].spot.at, &self.players[1 - who]);
        let has_help = partner.is_up() && within(partner.spot.at, at, RESCUE_REACH);
        let player = &mut self.players[who];
        for timer in [&mut player.rest_frames, &mut player.dash_frames, &mut player.safe_frames] {
            *timer = timer.saturating_sub(1);
        }
        if player.is_up() {
            return;
        }
        player.down_frames = if has_help { 0 } else { player.down_frames - 1 };
        if player.is_up() {
            if !has_help {
                player.spot = Spot::new(HOMES[who].center(), MAX_HEIGHT);
            }
            player.hp = FULL_HP;
            player.safe_frames = SAFE_FRAMES;
            player.velocity = Vec2::ZERO;
            self.feedback.sound(assets::SFX_REBUILD);
        }
    }

    pub(super) fn hurt_players_near(&mut self, spot: Spot, radius: Fix) {
        for who in 0..self.headcount() {
            let player = self.players[who].spot;
            if within(player.at, spot.at, radius) && (player.z - spot.z).abs() < 1 {
                self.hurt_player(who, spot.at);
            }
        }
    }

    /// A player with no HP left is rebuilt by the reactor, which stands unguarded until then.
    pub(crate) fn hurt_player(&mut self, who: usize, from: Vec2) {
        let player = &mut self.players[who];
        if !player.can_be_hurt() || self.is_shielded {
            return;
        }
        player.hp -= 1;
        player.safe_frames = SAFE_FRAMES;
        player.velocity = (player.spot.at - from).with_length(KNOCKBACK);
        self.effects.spark(player.chest());
        self.feedback.sound(assets::SFX_HURT);
        self.feedback.pause(4);
        self.feedback.shake(8);
        if player.hp == 0 {
            player.down_frames = DOWN_FRAMES;
            self.overdrive_frames = 0;
            self.effects.blast(player.chest());
            self.feedback.sound(assets::SFX_KILL);
        }
    }
}
