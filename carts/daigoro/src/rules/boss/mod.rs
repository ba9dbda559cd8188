//! The over-capacity whale. Each of his three phases asks for one of Daigoro's moves.

use kyotai::prelude::*;
use kyotai_kit::{Particle, ease};

use super::shot::{Blow, Shot};
use super::{Body, Fate, Field, Kind, Pool, emit};
use crate::assets;

const SIZE: (i32, i32) = (68, 40);
pub(crate) const PHASES: u8 = 3;
pub(crate) const PHASE_HEALTH: i32 = 32;
const STOMP_DAMAGE: i32 = 8;
const ARRIVAL_FRAMES: u32 = 50;
const SINKING_FRAMES: u32 = 90;
/// After a stomp he is harmless, and proof against another, for this long.
const DAZED_FRAMES: u8 = 30;

const VOLLEY_PERIOD: u32 = 84;
/// When in that period he spits.
const VOLLEY: [u32; 5] = [42, 51, 60, 69, 78];
/// A charge: sinking to the floor at one side, trembling, and crossing to the other.
const CHARGE_PERIOD: u32 = 124;
const CHARGE_START: u32 = 60;
const RING_PERIOD: u32 = 58;
const RING_SHOTS: u16 = 22;
/// His mouth opens this long before he shoots.
const GAPE_FRAMES: u32 = 20;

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
pub(crate) struct Whale {
    /// 0: spits volleys. 1: charges along the roof. 2: rains rings of shots from out of reach.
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
}

impl Whale {
    pub(super) fn task(phase: u8) -> Task<Kind> {
        Kind::Whale(Self::arriving(phase)).task(Vec2::pixels(360, 20), SIZE)
    }

    const fn arriving(phase: u8) -> Self {
        let mood = Mood::Arriving;
        Self {
            phase,
            health: PHASE_HEALTH,
            mood,
            age: 0,
            facing: -1,
            flinch: 0,
            dazed: 0,
            wound: 0,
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

    /// Says whether the blow hurt him. While he charges, he shrugs small stars off.
    pub(super) fn strike(&mut self, blow: Blow) -> bool {
        let damage = match blow {
            _ if self.mood != Mood::Fighting => 0,
            Blow::Star => i32::from(self.phase == 0),
            Blow::BigStar => 4,
            Blow::Returned => 2,
        };
        self.wound += damage;
        damage > 0
    }

    /// Whether his mouth is open: the warning that he is about to attack.
    pub(crate) fn gapes(&self) -> bool {
        self.mood == Mood::Fighting
            && match self.phase {
                0 => self.age % VOLLEY_PERIOD >= VOLLEY[0] - GAPE_FRAMES,
                1 => self.age % CHARGE_PERIOD >= CHARGE_START - GAPE_FRAMES,
                _ => self.age % RING_PERIOD >= RING_PERIOD - GAPE_FRAMES,
            }
    }

    pub(super) fn update(&mut self, body: &mut Body, field: &mut Field, pool: &mut Pool) {
        self.age += 1;
        self.flinch = self.flinch.saturating_sub(1);
        self.dazed = self.dazed.saturating_sub(1);
        match self.mood {
            Mood::Arriving => self.arrive(body, field),
            Mood::Fighting => {
                body.at = self.place(self.age);
                self.attack(body, field, pool);
                self.suffer(body, field, pool);
            }
            Mood::Sinking => self.sink(body, field, pool),
        }
    }

    /// Where he is after so many frames of fighting.
    fn place(&self, age: u32) -> Vec2 {
        match self.phase {
            0 => Vec2::new(ease::sway(age, 260, 16) + 256, ease::sway(age, 170, 36) + 124),
            1 => {
                let (pass, age) = (age / CHARGE_PERIOD, age % CHARGE_PERIOD);
                let (from, to) = if pass % 2 == 0 { (RIGHT_X, LEFT_X) } else { (LEFT_X, RIGHT_X) };
                let across = ease::smooth(age, CHARGE_START..CHARGE_PERIOD);
                let low = ease::smooth(age, 10..CHARGE_START - 10)
                    - ease::smooth(age, CHARGE_PERIOD - 16..CHARGE_PERIOD);
                Vec2::new(across * (to - from) + from, low * 64 + FLOOR_Y - 64)
            }
            _ => Vec2::new(ease::sway(age, 420, 84) + 160, ease::sway(age, 100, 4) + 66),
        }
    }

    fn arrive(&mut self, body: &mut Body, field: &mut Field) {
        if self.age == 1 {
            field.feedback.pitched(assets::VOICE_WHALE, self.phase as i8 * 2);
        }
        body.at = body.at.lerp(self.place(0), fix!(0.1));
        if self.age == ARRIVAL_FRAMES {
            (self.mood, self.age) = (Mood::Fighting, 0);
        }
    }

    fn attack(&mut self, body: &Body, field: &mut Field, pool: &mut Pool) {
        let mouth = body.at + (self.facing * 24, 8);
        let aim = field.dog.center() - mouth;
        match self.phase {
            0 if VOLLEY.contains(&(self.age % VOLLEY_PERIOD)) => {
                let stray = Angle::degrees(field.rng.range(-9..=9));
                pool.spawn(Shot::hostile(mouth, aim.with_length(fix!(2.8)).rotated(stray)));
                field.feedback.sound(assets::SFX_SHOOT);
            }
            1 => {
                let age = self.age % CHARGE_PERIOD;
                self.facing = if (self.age / CHARGE_PERIOD).is_multiple_of(2) { -1 } else { 1 };
                if [CHARGE_START - GAPE_FRAMES, CHARGE_START - 6].contains(&age) {
                    pool.spawn(Shot::hostile(mouth, aim.with_length(fix!(2.4))));
                    field.feedback.sound(assets::SFX_SHOOT);
                }
                if age == CHARGE_START {
                    field.feedback.sound(assets::SFX_CHARGE);
                    field.feedback.shake(10);
                }
                if age > CHARGE_START && age.is_multiple_of(3) {
                    let wake = Particle::new(assets::DUST, 24).drifting((-self.facing, -1));
                    emit(pool, body.feet() - (self.facing * 30, 4), [wake]);
                }
            }
            2 if self.age.is_multiple_of(RING_PERIOD) => {
                let first = field.rng.angle();
                for ray in 0..RING_SHOTS {
                    let way = (first + Angle::cycle(ray.into(), RING_SHOTS)).direction();
                    pool.spawn(Shot::hostile(body.at + way * 20, way * fix!(1.8)));
                }
                pool.spawn(Shot::hostile(mouth, aim.with_length(fix!(2.2))));
                field.feedback.sound(assets::SFX_RING);
            }
            2 if self.age % RING_PERIOD == 1 => self.facing = field.way_to_dog(body.at.x),
            _ => {}
        }
    }

    fn suffer(&mut self, body: &Body, field: &mut Field, pool: &mut Pool) {
        let wound = core::mem::take(&mut self.wound);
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
            field.whale_phase += 1;
            *self = Self { flinch: 30, ..Self::arriving(field.whale_phase) };
        } else {
            (self.mood, self.age) = (Mood::Sinking, 0);
            field.feedback.pitched(assets::VOICE_WHALE, -4);
        }
    }

    fn sink(&mut self, body: &mut Body, field: &mut Field, pool: &mut Pool) {
        body.at.y = (body.at.y + fix!(1.2)).min(Fix::int(FLOOR_Y));
        if self.age < SINKING_FRAMES && self.age.is_multiple_of(9) {
            let beside = (field.rng.range(-36..=36), field.rng.range(-24..=20));
            emit(pool, body.at + beside, [Particle::new(assets::POP, 24)]);
            emit(
                pool,
                body.at - (0, 30),
                [Particle::new(assets::CARRIER, 50).drifting((beside.0 / 8, -6))],
            );
            field.feedback.pitched(assets::SFX_POP, (self.age / 9) as i8);
            field.feedback.shake(6);
        }
        if self.age == SINKING_FRAMES && field.is_playing() {
            field.fate = Fate::Cleared(0);
            field.feedback.sound(assets::VOICE_HOWL);
        }
    }
}
