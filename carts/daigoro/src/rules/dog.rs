//! Daigoro: running, jumping, swimming, Favourite and Retweet.

use kyotai::prelude::*;
use kyotai_kit::{Grace, Particle, slide};

use super::fixture::{Fixture, Part, Support};
use super::shot::Shot;
use super::{Body, Fate, Field, Kind, Pool, emit, sparkle};
use crate::assets;

const SIZE: (i32, i32) = (14, 20);
/// What hurts him must come this far inside his box.
const HURT_INSET: i32 = 2;
const RUN_SPEED: Fix = fix!(2.0);
const ACCELERATION: Fix = fix!(2.0 / 5.9);
const GRAVITY: Fix = fix!(0.36);
/// Slower than this, with the button held, gravity is halved.
const APEX_SPEED: Fix = fix!(0.9);
const FALL_SPEED: Fix = fix!(5.0);
const JUMP_SPEED: Fix = fix!(3.4);
const JUMP_HOLD_FRAMES: u8 = 12;
const BOUNCE_SPEED: Fix = fix!(4.0);
const BOUNCE_HOLD_FRAMES: u8 = 8;
const SPRING_SPEED: Fix = fix!(8.4);
/// A hoop throws him this far above itself, wherever he caught it.
const HOOP_HEIGHT: i32 = 60;
const SWIM_SPEED: Fix = fix!(1.6);
const PADDLE_SPEED: Fix = fix!(2.1);
const WATER_GRAVITY: Fix = fix!(0.09);
const SINK_SPEED: Fix = fix!(1.5);
const VENT_PUSH: Fix = fix!(0.26);
const VENT_SPEED: Fix = fix!(2.6);
/// He swims no higher than this, which is under the counters.
const SURFACE_Y: i32 = 34;
/// He slips round a corner that he misses by this many pixels.
const CORNER_PIXELS: i32 = 4;
/// Feet this far below an enemy's top still stomp it.
const STOMP_DEPTH: i32 = 9;
pub(crate) const THROW_FRAMES: u8 = 14;
pub(crate) const CHARGE_FRAMES: u8 = 36;
pub(crate) const SPIN_FRAMES: u8 = 24;
const SPIN_REST_FRAMES: u8 = 24;
pub(crate) const SPIN_RADIUS: i32 = 26;

/// What the player holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Controls {
    /// -1, 0 or 1.
    pub(crate) run: i32,
    pub(crate) jump: bool,
    pub(crate) favourite: bool,
    pub(crate) retweet: bool,
}

impl Controls {
    pub(crate) const NONE: Self = Self { run: 0, jump: false, favourite: false, retweet: false };

    pub(super) const fn with_buttons_of(self, other: Self) -> Self {
        Self {
            run: self.run,
            jump: self.jump | other.jump,
            favourite: self.favourite | other.favourite,
            retweet: self.retweet | other.retweet,
        }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Dog {
    pub(crate) velocity: Vec2,
    pub(crate) facing: i32,
    pub(crate) grounded: bool,
    /// Frames for which Favourite has been held.
    pub(crate) charge: u8,
    /// Frames since he last did each of these.
    pub(crate) since_throw: u8,
    pub(crate) since_spin: u8,
    pub(crate) since_landing: u8,
    pub(crate) since_takeoff: u8,
    /// Ground covered, which paces the run cycle.
    pub(crate) stride: Fix,
    held: Controls,
    footing: Grace,
    jump_press: Grace,
    throw_press: Grace,
    spin_press: Grace,
    /// Frames for which holding the button still keeps him rising.
    lift_frames: u8,
    ride: Option<TaskId>,
    /// Stomps and hoops since he last landed, each a tone higher.
    chain: i8,
}

impl Dog {
    pub(super) fn task(feet: Vec2) -> Task<Kind> {
        let dog = Self {
            velocity: Vec2::ZERO,
            facing: 1,
            grounded: true,
            charge: 0,
            since_throw: u8::MAX,
            since_spin: u8::MAX,
            since_landing: u8::MAX,
            since_takeoff: u8::MAX,
            stride: Fix::ZERO,
            // A button still held from before he came back is not a press.
            held: Controls { run: 0, jump: true, favourite: true, retweet: true },
            footing: Grace::OVER,
            jump_press: Grace::OVER,
            throw_press: Grace::OVER,
            spin_press: Grace::OVER,
            lift_frames: 0,
            ride: None,
            chain: 0,
        };
        Kind::Dog(dog).standing(feet, SIZE)
    }

    pub(crate) const fn is_spinning(&self) -> bool {
        self.since_spin < SPIN_FRAMES
    }

    pub(super) fn update(
        &mut self,
        body: &mut Body,
        controls: Controls,
        field: &mut Field,
        pool: &mut Pool,
    ) {
        let controls = match field.fate {
            Fate::Playing => controls,
            Fate::Cleared(_) => Controls::NONE,
            Fate::Fallen(_) => return,
        };
        self.read(controls);
        self.run(body, field, pool);
        if field.stage.is_underwater() {
            self.swim(body, field, pool);
        } else {
            self.jump(body, field, pool);
        }
        let feet_before = body.feet().y;
        self.move_sideways(body, field, pool);
        self.move_vertically(body, field, pool);
        self.favourite(body, field, pool);
        self.retweet(body, field, pool);
        self.meet_enemies(body, feet_before, field, pool);
        field.dog = body.area();
        if field.is_deadly(body.area().grown(-HURT_INSET)) || body.at.y > HEIGHT + 8 {
            field.fell_dog();
        }
    }

    fn read(&mut self, controls: Controls) {
        let before = core::mem::replace(&mut self.held, controls);
        self.jump_press.update(controls.jump && !before.jump);
        self.throw_press.update(controls.favourite && !before.favourite);
        self.spin_press.update(controls.retweet && !before.retweet);
        self.footing.update(self.grounded);
        for since in [
            &mut self.since_throw,
            &mut self.since_spin,
            &mut self.since_landing,
            &mut self.since_takeoff,
        ] {
            *since = since.saturating_add(1);
        }
    }

    fn run(&mut self, body: &Body, field: &Field, pool: &mut Pool) {
        let way = self.held.run;
        if way != 0 {
            self.facing = way;
        }
        let speed = if field.stage.is_underwater() { SWIM_SPEED } else { RUN_SPEED };
        self.velocity.x = self.velocity.x.approach(speed * way, ACCELERATION);
        self.stride = if way == 0 { Fix::ZERO } else { self.stride + self.velocity.x.abs() };
        let skidding = self.velocity.x * way < 0;
        let every = if skidding { 2 } else { 12 };
        if self.grounded && way != 0 && field.attempt_frames.is_multiple_of(every) {
            let puff = Particle::new(assets::DUST, 16).drifting((fix!(-0.4) * way, fix!(-0.3)));
            emit(pool, body.feet() - (way * 8, 4), [puff]);
        }
    }

    fn jump(&mut self, body: &Body, field: &mut Field, pool: &mut Pool) {
        if self.footing.holds() && self.jump_press.take() {
            self.take_off(JUMP_SPEED, JUMP_HOLD_FRAMES);
            field.feedback.sound(assets::SFX_JUMP);
            kick_up_dust(pool, body.feet());
        }
        if self.lift_frames > 0 && self.held.jump {
            self.lift_frames -= 1;
            return;
        }
        self.lift_frames = 0;
        let floats = self.held.jump && self.velocity.y.abs() < APEX_SPEED;
        let gravity = if floats { GRAVITY / 2 } else { GRAVITY };
        self.velocity.y = (self.velocity.y + gravity).min(FALL_SPEED);
    }

    fn swim(&mut self, body: &Body, field: &mut Field, pool: &mut Pool) {
        if self.jump_press.take() {
            self.take_off(PADDLE_SPEED, 0);
            field.feedback.sound(assets::SFX_PADDLE);
            let bubble = Particle::new(assets::BUBBLE, 24).drifting((-self.facing, 0));
            emit(pool, body.feet(), [bubble]);
        }
        self.velocity.y = (self.velocity.y + WATER_GRAVITY).min(SINK_SPEED);
        let is_vent =
            |task: &Task<Kind>| matches!(&task.kind, Kind::Fixture(it) if it.part == Part::Vent);
        if pool.overlapping(body.area()).any(is_vent) {
            self.velocity.y = (self.velocity.y - VENT_PUSH).max(-VENT_SPEED);
        }
        self.velocity.y = self.velocity.y.max((-body.at.y + SURFACE_Y).min(Fix::ZERO));
        self.grounded &= self.velocity.y >= 0;
    }

    fn take_off(&mut self, speed: Fix, lift_frames: u8) {
        (self.velocity.y, self.lift_frames, self.since_takeoff) = (-speed, lift_frames, 0);
        (self.grounded, self.footing, self.ride) = (false, Grace::OVER, None);
    }

    fn move_sideways(&mut self, body: &mut Body, field: &Field, pool: &Pool) {
        let carried = match self.ride.and_then(|id| pool.get(id)).map(|task| &task.kind) {
            Some(Kind::Fixture(fixture)) => fixture.moved,
            _ => Vec2::ZERO,
        };
        body.at.y += carried.y;
        let wanted = self.velocity.x + carried.x;
        let slide = |area| slide::sideways(area, wanted, |x, y| field.is_solid(x, y));
        if slide(body.area()) != wanted && !self.grounded {
            let clears = |&up: &i32| slide(body.area().moved((0, -up))) == wanted;
            body.at.y -= (1..=CORNER_PIXELS).find(clears).unwrap_or(0);
        }
        body.at.x += slide(body.area());
        body.at.x = body.at.x.clamp(field.rear + 10, field.stage.map().size.x - 10);
    }

    fn move_vertically(&mut self, body: &mut Body, field: &mut Field, pool: &mut Pool) {
        let wanted = self.velocity.y;
        if wanted < 0 {
            let slide = |area| slide::vertically(area, wanted, |x, y| field.is_solid(x, y));
            let mut asides = (0..=CORNER_PIXELS).flat_map(|aside| [aside, -aside]);
            match asides.find(|&aside| slide(body.area().moved((aside, 0))) == wanted) {
                Some(aside) => body.at += (aside, wanted),
                None => {
                    body.at.y += slide(body.area());
                    (self.velocity.y, self.lift_frames) = (Fix::ZERO, 0);
                }
            }
            return;
        }
        let fall = slide::vertically(body.area(), wanted, |x, y| field.is_floor(x, y));
        let support = Support::under(body.area(), fall, field, pool);
        body.at.y += support.map_or(fall, |support| support.drop);
        self.ride = support.map(|support| support.id);
        if support.is_some_and(|support| support.springs) {
            return self.take_off(SPRING_SPEED, 0);
        }
        let landed = support.is_some() || fall != wanted;
        if landed && wanted > 2 {
            self.since_landing = 0;
            field.feedback.sound(assets::SFX_LAND);
            kick_up_dust(pool, body.feet());
        }
        if landed {
            (self.velocity.y, self.chain) = (Fix::ZERO, 0);
        }
        self.grounded = landed;
    }

    /// A press throws a star at once, and letting go after a long hold throws a big one.
    fn favourite(&mut self, body: &Body, field: &mut Field, pool: &mut Pool) {
        let big = !self.held.favourite && self.charge >= CHARGE_FRAMES;
        if big || self.since_throw >= THROW_FRAMES && self.throw_press.take() {
            pool.spawn(Shot::star(body.at, self.facing, big));
            self.since_throw = 0;
            field.is_blue ^= !big;
            field.feedback.sound(if big { assets::SFX_BIG_STAR } else { assets::SFX_STAR });
        }
        if big {
            field.feedback.sound(assets::VOICE_BARK);
        }
        self.charge = if self.held.favourite { self.charge.saturating_add(1) } else { 0 };
        if self.charge == CHARGE_FRAMES {
            field.feedback.sound(assets::SFX_CHARGED);
            sparkle(pool, body.at, 5);
        }
    }

    fn retweet(&mut self, body: &Body, field: &mut Field, pool: &mut Pool) {
        if self.since_spin >= SPIN_FRAMES + SPIN_REST_FRAMES && self.spin_press.take() {
            self.since_spin = 0;
            field.feedback.sound(assets::SFX_SPIN);
        }
        if self.is_spinning() {
            Shot::return_those_near(body.at, SPIN_RADIUS, field, pool);
            if let Some(hoop) = Fixture::take_hoop(body.at, field, pool) {
                self.ride_hoop(body.at.y - hoop.y + HOOP_HEIGHT, field);
                emit(pool, hoop, [Particle::new(assets::RING, 14)]);
                sparkle(pool, hoop, 5);
            }
        }
    }

    /// He rises by `height`, and can Retweet again at once.
    fn ride_hoop(&mut self, height: Fix, field: &mut Field) {
        self.take_off((GRAVITY * 2 * height).sqrt(), 0);
        self.since_spin = SPIN_FRAMES + SPIN_REST_FRAMES;
        field.feedback.pitched(assets::SFX_HOOP, self.chain * 2);
        field.feedback.pause(2);
        self.chain = (self.chain + 1).min(6);
    }

    fn meet_enemies(&mut self, body: &Body, feet_before: Fix, field: &mut Field, pool: &mut Pool) {
        let (mut stomped, mut hurt) = (false, false);
        for other in pool.overlapping_mut(body.area()) {
            let area = other.area();
            let from_above = !self.grounded && feet_before <= area.top() + STOMP_DEPTH;
            let (bounces, harms) = match &mut other.kind {
                Kind::Enemy(enemy) => (from_above && enemy.stomp(), true),
                Kind::Boss(boss) => (from_above && boss.stomp(), boss.is_dangerous()),
                Kind::Shot(shot) => (false, shot.is_hostile()),
                _ => continue,
            };
            stomped |= bounces;
            hurt |= harms && !bounces && area.overlaps(body.area().grown(-HURT_INSET));
        }
        if stomped {
            self.take_off(BOUNCE_SPEED, BOUNCE_HOLD_FRAMES);
            field.feedback.pitched(assets::SFX_STOMP, self.chain * 2);
            field.feedback.pause(3);
            self.chain = (self.chain + 1).min(6);
        } else if hurt {
            field.fell_dog();
        }
    }
}

fn kick_up_dust(pool: &mut Pool, feet: Vec2) {
    let puff = |way| Particle::new(assets::DUST, 14).drifting((fix!(1.3) * way, 0));
    emit(pool, feet - (0, 4), [-1, 1].map(puff));
}
