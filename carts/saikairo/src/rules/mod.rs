//! The rules. Nothing here draws, or reads a device.

mod action;
mod aim;
mod body;
pub(crate) mod collapse;
mod damage;
pub(crate) mod effect;
mod enemy;
mod field;
mod formula;
mod hands;
mod land;
pub(crate) mod line;
pub(crate) mod missile;
pub(crate) mod player;
mod terrain;
pub(crate) mod wave;

use kyotai::prelude::*;

pub(crate) use action::REST_FRAMES;
pub(crate) use aim::Focus;
pub(crate) use body::{CORE, MOST_PARTS, PartKind, Species};
pub(crate) use effect::Tone;
pub(crate) use enemy::{ARRIVAL_FRAMES, BITE_FRAMES, Doing, Enemies, Enemy};
pub(crate) use field::{Field, PICKUP_FRAMES, REACTOR_CRITICAL, REACTOR_HP};
pub(crate) use formula::Formula;
pub(crate) use hands::HOLD_FRAMES;
pub(crate) use terrain::{Cell, MAX_HEIGHT, Material, REACTOR, SIDE, Terrain};
#[cfg(test)]
pub(crate) use {action::*, aim::*};

use crate::{assets, iso};
use hands::Trigger;
use line::{Band, Beam};
use wave::{Event, LULL_FRAMES, Phase, WAVES, Wave};

/// Changing the focus slows the world for this long, to give time to look.
const SLOW_FRAMES: u8 = 30;
const SLOW_FACTOR: u8 = 3;
/// The camera moves by this fraction of the player's way from the middle: enough to see the corners.
const CAMERA_DIVISOR: i32 = 7;
const CAMERA_LIFT: i32 = 9;

/// What the player asks for in one frame. Directions are the screen's.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Controls {
    pub(crate) walk: Vec2,
    pub(crate) stick: Vec2,
    pub(crate) pointer: Option<Vec2>,
    /// These two are held; the rest are presses.
    pub(crate) mine: bool,
    pub(crate) throw: bool,
    pub(crate) dash: bool,
    pub(crate) next_focus: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Course {
    FiveWaves,
    /// The last wave alone, with the four unique formulas.
    Colossus,
}

#[derive(Clone)]
pub(crate) struct World {
    pub(crate) field: Field,
    pub(crate) enemies: Enemies,
    pub(crate) missiles: missile::Missiles,
    pub(crate) slides: collapse::Slides,
    pub(crate) beam: Option<Beam>,
    pub(crate) band: Option<Band>,
    pub(crate) aim: aim::Aim,
    pub(crate) wave: Wave,
    pub(crate) course: Course,
    pub(crate) camera: Vec2,
    pub(crate) slow_frames: u8,
    /// Frames of play, with hit pauses and slow motion.
    pub(crate) clock: u32,
    /// The terrain as it was made.
    land: Terrain,
}

impl World {
    pub(crate) const EMPTY: Self = Self {
        field: Field::EMPTY,
        enemies: Tasks::EMPTY,
        missiles: Tasks::EMPTY,
        slides: collapse::Slides::NONE,
        beam: None,
        band: None,
        aim: aim::Aim::NONE,
        wave: Wave::FIRST,
        course: Course::FiveWaves,
        camera: Vec2::ZERO,
        slow_frames: 0,
        clock: 0,
        land: Terrain::BARE,
    };

    /// Starts a run. A short one has shorter waves.
    pub(crate) fn begin(&mut self, course: Course, is_short: bool, seed: u32) {
        *self = Self::EMPTY;
        (self.course, self.wave.is_short) = (course, is_short);
        let field = &mut self.field;
        field.rng = Rng::new(seed.into());
        land::raise(&mut self.land, &mut field.rng);
        field.terrain.clone_from(&self.land);
        let mut provisions = 4;
        if course == Course::Colossus {
            (self.wave.number, self.wave.age) = (WAVES - 1, LULL_FRAMES - 100);
            (field.player.charge, provisions) = (player::FULL_CHARGE, 12);
            for formula in Formula::ALL.into_iter().filter(|formula| formula.is_unique()) {
                field.formulas.add(formula);
            }
        }
        for _ in 0..provisions {
            field.player.stock.push(Material::Soil);
        }
        self.take_aim(&Controls::default());
    }

    pub(crate) fn update(&mut self, controls: &Controls) -> Option<Event> {
        self.clock += 1;
        self.listen(controls);
        self.slow_frames = self.slow_frames.saturating_sub(1);
        if !self.field.feedback.tick() || !self.slow_frames.is_multiple_of(SLOW_FACTOR) {
            return None;
        }
        self.field.frames += 1;
        self.field.alarm_frames = self.field.alarm_frames.saturating_sub(1);
        self.field.effects.update();
        if self.wave.phase != Phase::Over(Ending::Lost) {
            self.move_player(controls);
            self.burn_beam();
            self.cut_band();
            self.move_others();
        }
        self.collapse();
        let middle = iso::Spot::new(REACTOR.center(), 1).pixel();
        let wanted = (self.field.player.spot.pixel() - middle) / CAMERA_DIVISOR;
        // It never looks down, which would put the far hills behind the plates.
        let wanted = Vec2::new(wanted.x, wanted.y.min(Fix::ZERO) - CAMERA_LIFT);
        self.camera = self.camera.lerp(wanted, fix!(0.08));
        self.run_wave()
    }

    /// Forgets buttons that are down, which belong to another screen.
    pub(crate) const fn drop_presses(&mut self) {
        let player = &mut self.field.player;
        (player.mine, player.throw) = (Trigger::SPENT, Trigger::SPENT);
    }

    /// Takes in the controls. This goes on through hit pauses, so that no press is lost.
    fn listen(&mut self, controls: &Controls) {
        let Field { player, feedback, .. } = &mut self.field;
        player.mine.update(controls.mine);
        player.throw.update(controls.throw);
        player.dash.update(controls.dash);
        if [player.mine, player.throw].iter().any(|button| button.charge() == HOLD_FRAMES) {
            feedback.sound(assets::SFX_CHARGED);
        }
        if controls.next_focus {
            player.focus = player.focus.next();
            feedback.pitched(assets::SFX_MOVE, 2 * player.focus as i8);
            // Topped up in whole beats, so that pressing again and again cannot stop the world.
            self.slow_frames = SLOW_FRAMES + self.slow_frames % SLOW_FACTOR;
        }
        self.take_aim(controls);
    }

    fn move_player(&mut self, controls: &Controls) {
        self.field.tend_player();
        let Field { player, terrain, feedback, effects, formulas, .. } = &mut self.field;
        if !player.is_up() {
            return;
        }
        let way = iso::steer(controls.walk);
        if self.beam.is_some() {
            // Rooted, but free to steer the beam with the d-pad.
            player.facing = if way == Vec2::ZERO { player.facing } else { way.with_length(1) };
            return player.walk(Vec2::ZERO, terrain);
        }
        player.walk(way, terrain);
        if player.start_dash() {
            feedback.sound(assets::SFX_DASH);
            effects.dust(player.spot);
            let band = Band { from: player.spot.at, to: player.spot.at, age: 0 };
            self.band = formulas.has(Formula::PhaseCut).then_some(band);
        }
        self.try_fault();
        self.use_hands();
    }

    fn move_others(&mut self) {
        let Self { enemies, missiles, field, .. } = self;
        missiles.update(|me, _| {
            if !me.kind.update(&mut me.at, enemies, field) {
                me.destroy();
            }
        });
        enemies.update(|me, others| {
            if me.kind.hp[CORE] > 0 {
                me.kind.update(&mut me.at, others, missiles, field);
            } else {
                me.kind.die(me.at, others, field);
                me.destroy();
            }
        });
        field.move_pickups();
    }
}

/// The square of the distance between two places on the board.
pub(crate) fn apart(one: Vec2, other: Vec2) -> Fix {
    let off = one - other;
    off.dot(off)
}

pub(crate) fn within(one: Vec2, other: Vec2, distance: Fix) -> bool {
    apart(one, other) <= distance * distance
}

/// The share of the way along a line at which it passes nearest to `point`.
fn nearest_on(from: Vec2, to: Vec2, point: Vec2) -> Fix {
    let (ahead, whole) = ((point - from).dot(to - from), apart(from, to));
    ahead.clamp(Fix::ZERO, whole) / whole
}
