//! The player: moving, dashing, the stock, and the gauges.

use kyotai::prelude::*;
use kyotai_kit::Grace;

use super::hands::Trigger;
use super::{Cell, Field, Focus, MAX_HEIGHT, Material, REACTOR, Terrain};
use crate::assets;
use crate::iso::Spot;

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
/// Voxels mined for one fault wave.
pub(crate) const FULL_CHARGE: u8 = 16;
pub(crate) const FULL_HEAT: i32 = 100;
pub(crate) const OVERDRIVE_FRAMES: u16 = 360;
const OVERDRIVE_SPEED: Fix = fix!(1.4);
const HOME: Spot = Spot { at: REACTOR.moved(0, 2).center(), z: Fix::ONE };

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
    /// Towards the fault wave.
    pub(crate) charge: u8,
    /// Towards OVERDRIVE.
    pub(crate) heat: i32,
    pub(crate) overdrive_frames: u16,
}

impl Player {
    pub(super) const FRESH: Self = Self {
        spot: HOME,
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
        charge: 0,
        heat: 0,
        overdrive_frames: 0,
    };

    pub(crate) fn chest(&self) -> Spot {
        self.spot.raised(fix!(0.8))
    }

    pub(crate) const fn is_up(&self) -> bool {
        self.down_frames == 0
    }

    pub(crate) const fn is_dashing(&self) -> bool {
        self.dash_frames > DASH_REST_FRAMES - DASH_FRAMES
    }

    pub(crate) const fn can_be_hurt(&self) -> bool {
        self.is_up() && self.safe_frames == 0 && !self.is_dashing()
    }

    pub(super) fn heat_up(&mut self, by: i32) {
        if self.overdrive_frames == 0 {
            self.heat = (self.heat + by).min(FULL_HEAT);
        }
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
    pub(super) fn walk(&mut self, way: Vec2, terrain: &Terrain) {
        if way != Vec2::ZERO && !self.is_dashing() {
            self.facing = way.with_length(1);
        }
        let ground = footprint(self.spot.at).map(|cell| terrain.height(cell));
        let ground = Fix::int(ground.into_iter().fold(1, i32::max));
        let mut speed = if ground - self.spot.z > fix!(0.7) { WALK_SPEED / 3 } else { WALK_SPEED };
        if self.overdrive_frames > 0 {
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
    /// Counts the player's timers down, and starts what they lead to.
    pub(super) fn tend_player(&mut self) {
        let player = &mut self.player;
        for timer in [&mut player.rest_frames, &mut player.dash_frames, &mut player.safe_frames] {
            *timer = timer.saturating_sub(1);
        }
        player.overdrive_frames = player.overdrive_frames.saturating_sub(1);
        if player.down_frames == 1 {
            player.spot = HOME.raised(MAX_HEIGHT);
            (player.hp, player.safe_frames, player.velocity) = (FULL_HP, SAFE_FRAMES, Vec2::ZERO);
            self.feedback.sound(assets::SFX_REBUILD);
        }
        player.down_frames = player.down_frames.saturating_sub(1);
        if player.heat == FULL_HEAT && player.is_up() {
            (player.heat, player.overdrive_frames) = (0, OVERDRIVE_FRAMES);
            self.effects.shock(player.spot);
            self.feedback.sound(assets::SFX_OVERDRIVE);
            self.feedback.shake(8);
        }
    }

    /// A player with no HP left is rebuilt by the reactor, which stands unguarded until then.
    pub(crate) fn hurt_player(&mut self, from: Vec2) {
        let player = &mut self.player;
        if !player.can_be_hurt() {
            return;
        }
        (player.hp, player.safe_frames) = (player.hp - 1, SAFE_FRAMES);
        player.velocity = (player.spot.at - from).with_length(KNOCKBACK);
        self.effects.spark(player.chest());
        self.feedback.sound(assets::SFX_HURT);
        self.feedback.pause(4);
        self.feedback.shake(8);
        if player.hp == 0 {
            (player.down_frames, player.overdrive_frames) = (DOWN_FRAMES, 0);
            self.effects.blast(player.chest());
            self.feedback.sound(assets::SFX_KILL);
        }
    }
}
