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
pub(crate) mod lesson;
pub(crate) mod line;
pub(crate) mod missile;
pub(crate) mod player;
mod raid;
mod special;
mod terrain;
pub(crate) mod wave;

use kyotai::prelude::*;

pub(crate) use action::REST_FRAMES;
pub(crate) use aim::Focus;
pub(crate) use body::{CORE, MOST_PARTS, PartKind, Species};
pub(crate) use effect::Tone;
pub(crate) use enemy::{ARRIVAL_FRAMES, BITE_FRAMES, Doing, Enemies, Enemy};
pub(crate) use field::{
    FULL_CHARGE, FULL_HEAT, Field, PICKUP_FRAMES, REACTOR_CRITICAL, REACTOR_HP,
};
pub(crate) use formula::Formula;
pub(crate) use hands::HOLD_FRAMES;
pub(crate) use player::PLAYERS;
pub(crate) use raid::Raid;
pub(crate) use terrain::{Cell, MAX_HEIGHT, Material, REACTOR, SIDE, Terrain};
#[cfg(test)]
pub(crate) use {action::*, aim::*, special::MEND_FRAMES};

use crate::{assets, iso};
use land::Land;
use lesson::{Lesson, Step};
use line::{Band, Beam};
use wave::{Event, LULL_FRAMES, Phase, WAVES, Wave};

/// Changing the focus slows a lone player's world for this long, to give time to look.
const SLOW_FRAMES: u8 = 30;
const SLOW_FACTOR: u8 = 3;
/// The camera moves by this fraction of the player's way from the middle: enough to see the corners.
const CAMERA_DIVISOR: i32 = 7;
const CAMERA_LIFT: i32 = 9;

/// What a player asks for in one frame. Directions are the screen's.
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
    /// Five waves of larger, harder squads that come sooner, and a reactor that is frailer and mends less.
    Meltdown,
    /// The last wave alone, with the four unique formulas.
    Colossus,
}

impl Course {
    pub(crate) const ALL: [Self; 3] = [Self::FiveWaves, Self::Meltdown, Self::Colossus];
}

/// What a run is to be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Run {
    pub(crate) course: Course,
    /// The first wave is the lesson.
    pub(crate) teaches: bool,
    /// The waves are shorter.
    pub(crate) is_short: bool,
}

impl Run {
    pub(crate) const fn of(course: Course) -> Self {
        Self { course, teaches: false, is_short: false }
    }
}

#[derive(Clone)]
pub(crate) struct World {
    pub(crate) field: Field,
    pub(crate) enemies: Enemies,
    pub(crate) missiles: missile::Missiles,
    pub(crate) slides: collapse::Slides,
    pub(crate) beam: Option<Beam>,
    pub(crate) lesson: Option<Lesson>,
    pub(crate) wave: Wave,
    pub(crate) run: Run,
    pub(crate) camera: Vec2,
    pub(crate) slow_frames: u8,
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
        lesson: None,
        wave: Wave::FIRST,
        run: Run::of(Course::FiveWaves),
        camera: Vec2::ZERO,
        slow_frames: 0,
        land: Terrain::BARE,
    };

    /// Starts a run. A second player who has joined stays.
    pub(crate) fn begin(&mut self, run: Run, seed: u32) {
        let is_pair = self.field.is_pair();
        *self = Self::EMPTY;
        self.run = run;
        let field = &mut self.field;
        field.players[1].is_present = is_pair;
        field.rng = Rng::new(seed.into());
        let is_staged = run.teaches || run.course == Course::Colossus;
        let land = if is_staged { Land::Mesas } else { Land::ALL[seed as usize % Land::ALL.len()] };
        land::raise(&mut self.land, land, &mut field.rng);
        field.terrain.clone_from(&self.land);
        let mut provisions = 4;
        if run.course == Course::Colossus {
            field.charge = FULL_CHARGE;
            provisions = 12;
            for formula in Formula::ALL.into_iter().filter(|formula| formula.is_unique()) {
                field.formulas.add(formula);
            }
            self.prepare_wave(WAVES - 1);
            self.wave.raid = Raid::Colossus;
            self.wave.age = LULL_FRAMES - 100;
        } else if run.teaches {
            provisions = 0;
            field.is_shielded = true;
            self.lesson = Some(Lesson::at(Step::Mine));
            self.wave.phase = Phase::Lesson;
        } else {
            self.prepare_wave(0);
        }
        for who in 0..PLAYERS {
            for _ in 0..provisions {
                self.field.players[who].stock.push(Material::Soil);
            }
            self.take_aim(who, &Controls::default());
        }
    }

    pub(crate) fn update(&mut self, controls: &[Controls; PLAYERS]) -> Option<Event> {
        let present = self.field.headcount();
        for (who, controls) in controls.iter().enumerate().take(present) {
            self.listen(who, controls);
        }
        self.slow_frames = self.slow_frames.saturating_sub(1);
        if !self.field.feedback.tick() || !self.slow_frames.is_multiple_of(SLOW_FACTOR) {
            return None;
        }
        self.field.frames += 1;
        self.field.alarm_frames = self.field.alarm_frames.saturating_sub(1);
        self.field.effects.update();
        if self.wave.phase != Phase::Over(Ending::Lost) {
            self.field.tend_overdrive();
            for (who, controls) in controls.iter().enumerate().take(present) {
                self.move_player(who, controls);
                self.cut_band(who);
            }
            self.burn_beam();
            self.run_sentry();
            self.move_others();
        }
        self.collapse();
        self.follow_players();
        self.run_wave()
    }

    fn follow_players(&mut self) {
        let players = &self.field.players;
        let between = players[0].spot.lerp(players[self.field.headcount() - 1].spot, fix!(0.5));
        let middle = iso::Spot::new(REACTOR.center(), 1).pixel();
        let wanted = (between.pixel() - middle) / CAMERA_DIVISOR;
        // It never looks down, which would put the far hills behind the plates.
        let wanted = Vec2::new(wanted.x, wanted.y.min(Fix::ZERO) - CAMERA_LIFT);
        self.camera = self.camera.lerp(wanted, fix!(0.08));
    }

    /// Forgets buttons that are down, which belong to another screen.
    pub(crate) fn drop_presses(&mut self) {
        self.field.players.iter_mut().for_each(player::Player::drop_presses);
    }

    /// The lesson lends it.
    pub(crate) const fn has_cannon(&self) -> bool {
        self.lesson.is_some() || self.field.formulas.has(Formula::TerminalFaultCannon)
    }

    pub(crate) fn is_beaming(&self, who: usize) -> bool {
        self.beam.is_some_and(|beam| beam.who == who)
    }

    /// Takes in the controls. This goes on through hit pauses, so that no press is lost.
    fn listen(&mut self, who: usize, controls: &Controls) {
        let is_alone = !self.field.is_pair();
        let player = &mut self.field.players[who];
        player.mine.update(controls.mine);
        player.throw.update(controls.throw);
        player.dash.update(controls.dash);
        if controls.next_focus {
            player.focus = player.focus.next();
            self.field.feedback.pitched(assets::SFX_MOVE, 2 * player.focus as i8);
            if is_alone {
                // Topped up in whole beats, so that pressing again and again cannot stop the world.
                self.slow_frames = SLOW_FRAMES + self.slow_frames % SLOW_FACTOR;
            }
        }
        self.take_aim(who, controls);
    }

    fn move_player(&mut self, who: usize, controls: &Controls) {
        self.field.tend_player(who);
        let (is_beaming, is_overdriven) = (self.is_beaming(who), self.field.is_overdriven());
        let Field { players, terrain, feedback, effects, formulas, .. } = &mut self.field;
        let player = &mut players[who];
        if !player.is_up() {
            return player.drop_presses();
        }
        let way = iso::steer(controls.walk);
        if is_beaming {
            // Rooted, but free to steer the beam with the d-pad.
            player.facing = if way == Vec2::ZERO { player.facing } else { way.with_length(1) };
            player.drop_presses();
            return player.walk(Vec2::ZERO, terrain, false);
        }
        player.walk(way, terrain, is_overdriven);
        if player.start_dash() {
            feedback.sound(assets::SFX_DASH);
            effects.dust(player.spot);
            let band = Band { from: player.spot.at, to: player.spot.at, age: 0 };
            player.band = formulas.has(Formula::PhaseCut).then_some(band);
        }
        self.try_fault(who);
        self.use_hands(who);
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
