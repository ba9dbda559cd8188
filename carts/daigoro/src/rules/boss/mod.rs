//! What the two bosses share: three phases, each of which asks for one of Daigoro's moves.

mod angler;
mod whale;

use kyotai::prelude::*;
use kyotai_kit::Particle;

use super::shot::Blow;
use super::{Body, Fate, Field, Kind, Pool, Villain, emit};
use crate::assets;

const SIZE: (i32, i32) = (68, 40);
pub(crate) const PHASES: u8 = 3;
pub(crate) const PHASE_HEALTH: i32 = 32;
const STOMP_DAMAGE: i32 = 8;
const ARRIVAL_FRAMES: u32 = 50;
const SINKING_FRAMES: u32 = 90;
/// After a stomp he is harmless, and proof against another, for this long.
const DAZED_FRAMES: u8 = 30;

/// The last phase fills the air with shots to send back. It takes no more than this in the time of
/// one Retweet.
const FLURRY_DAMAGE: i32 = 7;
const FLURRY_FRAMES: u8 = 46;

const LEFT_X: i32 = 20;
const RIGHT_X: i32 = 300;
const FLOOR_Y: i32 = 172;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mood {
    /// Flying to where the phase starts. He neither hurts nor can be hurt.
    Arriving,
    Fighting,
    Sinking,
}

#[derive(Clone, Debug)]
pub(crate) struct Boss {
    pub(crate) villain: Villain,
    pub(crate) phase: u8,
    pub(crate) health: i32,
    pub(crate) mood: Mood,
    /// Frames in this mood.
    pub(crate) age: u32,
    pub(crate) facing: i32,
    /// Frames left of flinching from a hit.
    pub(crate) flinch: u8,
    dazed: u8,
    /// Damage taken since his last update.
    wound: i32,
    /// The damage of the present flurry of hits, and the frames left of it.
    flurry: i32,
    flurry_frames: u8,
    /// The height of the next lunge.
    row: Fix,
}

impl Boss {
    pub(super) fn task(villain: Villain, phase: u8) -> Task<Kind> {
        Kind::Boss(Self::arriving(villain, phase)).task(Vec2::pixels(360, 20), SIZE)
    }

    const fn arriving(villain: Villain, phase: u8) -> Self {
        let mood = Mood::Arriving;
        Self {
            villain,
            phase,
            health: PHASE_HEALTH,
            mood,
            age: 0,
            facing: -1,
            flinch: 0,
            dazed: 0,
            wound: 0,
            flurry: 0,
            flurry_frames: 0,
            row: Fix::int(100),
        }
    }

    pub(super) fn is_dangerous(&self) -> bool {
        self.mood == Mood::Fighting && self.dazed == 0
    }

    /// Says whether the dog bounces off him.
    pub(super) fn stomp(&mut self) -> bool {
        let lands = self.is_dangerous();
        if lands {
            (self.wound, self.dazed) = (self.wound + STOMP_DAMAGE, DAZED_FRAMES);
        }
        lands
    }

    /// Says whether the blow hurt him.
    pub(super) fn strike(&mut self, blow: Blow) -> bool {
        let damage = match self.villain {
            _ if self.mood != Mood::Fighting => 0,
            Villain::Whale => whale::damage(self, blow),
            Villain::Angler => angler::damage(self, blow),
        };
        self.wound += damage;
        damage > 0
    }

    /// Whether his mouth is open: the warning that he is about to attack.
    pub(crate) fn gapes(&self) -> bool {
        self.mood == Mood::Fighting
            && match self.villain {
                Villain::Whale => whale::gapes(self),
                Villain::Angler => angler::gapes(self),
            }
    }

    /// Whether a lunge is about to cross the screen at this height.
    pub(crate) fn is_poised(&self) -> bool {
        self.mood == Mood::Fighting && self.villain == Villain::Angler && angler::is_poised(self)
    }

    pub(super) fn update(&mut self, body: &mut Body, field: &mut Field, pool: &mut Pool) {
        self.age += 1;
        self.flinch = self.flinch.saturating_sub(1);
        self.dazed = self.dazed.saturating_sub(1);
        self.flurry_frames = self.flurry_frames.saturating_sub(1);
        match self.mood {
            Mood::Arriving => self.arrive(body, field),
            Mood::Fighting => {
                body.at = self.place(self.age);
                match self.villain {
                    Villain::Whale => whale::attack(self, body, field, pool),
                    Villain::Angler => angler::attack(self, body, field, pool),
                }
                self.suffer(body, field, pool);
            }
            Mood::Sinking => self.sink(body, field, pool),
        }
    }

    fn place(&self, age: u32) -> Vec2 {
        match self.villain {
            Villain::Whale => whale::place(self, age),
            Villain::Angler => angler::place(self, age),
        }
    }

    fn mouth(&self, body: &Body) -> Vec2 {
        body.at + (self.facing * 24, 8)
    }

    /// The angler's voice is a fifth higher.
    fn roar(&self, semitones: i8, field: &mut Field) {
        field.feedback.pitched(assets::VOICE_WHALE, semitones + 7 * self.villain as i8);
    }

    fn arrive(&mut self, body: &mut Body, field: &mut Field) {
        if self.age == 1 {
            self.roar(self.phase as i8 * 2, field);
        }
        body.at = body.at.lerp(self.place(0), fix!(0.1));
        if self.age == ARRIVAL_FRAMES {
            (self.mood, self.age) = (Mood::Fighting, 0);
        }
    }

    /// The damage that counts, of what was taken since the last update.
    fn take_wound(&mut self) -> i32 {
        let wound = core::mem::take(&mut self.wound);
        if wound == 0 || self.phase + 1 < PHASES {
            return wound;
        }
        if self.flurry_frames == 0 {
            self.flurry = 0;
            self.flurry_frames = FLURRY_FRAMES;
        }
        let wound = wound.min(FLURRY_DAMAGE - self.flurry);
        self.flurry += wound;
        wound
    }

    fn suffer(&mut self, body: &Body, field: &mut Field, pool: &mut Pool) {
        let wound = self.take_wound();
        if wound == 0 || !field.is_playing() {
            return;
        }
        (self.health, self.flinch) = ((self.health - wound).max(0), 8);
        field.feedback.sound(assets::SFX_THUD);
        field.feedback.shake(wound.min(8) as u8 + 2);
        if self.health > 0 {
            return;
        }
        for task in pool.iter_mut() {
            if matches!(&task.kind, Kind::Shot(shot) if shot.is_hostile()) {
                (task.kind, task.size) =
                    (Kind::Particle(Particle::new(assets::SPARKLE, 20)), Vec2::ZERO);
            }
        }
        emit(pool, body.at, Particle::new(assets::POP, 28).burst(8, fix!(5)));
        field.feedback.sound(assets::SFX_BOOM);
        field.feedback.pause(4);
        field.feedback.shake(20);
        if self.phase + 1 < PHASES {
            field.boss_phase += 1;
            *self = Self { flinch: 30, ..Self::arriving(self.villain, field.boss_phase) };
        } else {
            (self.mood, self.age) = (Mood::Sinking, 0);
            self.roar(-4, field);
        }
    }

    fn sink(&mut self, body: &mut Body, field: &mut Field, pool: &mut Pool) {
        body.at.y = (body.at.y + fix!(1.2)).min(Fix::int(FLOOR_Y));
        if self.age < SINKING_FRAMES && self.age.is_multiple_of(9) {
            let beside = (field.rng.range(-36..=36), field.rng.range(-24..=20));
            emit(pool, body.at + beside, [Particle::new(assets::POP, 24)]);
            let freed =
                if self.villain == Villain::Whale { assets::CARRIER } else { assets::BUBBLE };
            emit(pool, body.at - (0, 30), [Particle::new(freed, 50).drifting((beside.0 / 8, -6))]);
            field.feedback.pitched(assets::SFX_POP, (self.age / 9) as i8);
            field.feedback.shake(6);
        }
        if self.age == SINKING_FRAMES && field.is_playing() {
            field.fate = Fate::Cleared(0);
            field.feedback.sound(assets::VOICE_HOWL);
        }
    }
}
