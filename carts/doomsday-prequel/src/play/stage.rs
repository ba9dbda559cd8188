//! Giving each beat its time on the screen, and turning its cues into sparks and sounds.

use kyotai::prelude::*;
use kyotai_kit::{Feedback, Particle};

use super::{Camera, middle};
use crate::assets;
use crate::data::Key;
use crate::rules::{Beat, Command, Cue, Game, Omen, Tone};
use crate::save::Options;
use crate::terrain::Pos;

/// Time is counted in eighths of a frame, so that a step need not last a whole number of frames.
pub(crate) const TICKS: i32 = 8;
pub(crate) const WALK_TICKS: i32 = 15 * TICKS / 2;
const WIND_UP_TICKS: i32 = 4 * TICKS;
const FLIGHT_TICKS_A_CELL: i32 = 2 * TICKS;
const RECOVERY_TICKS: i32 = 9 * TICKS;
/// How long a warning is shown before the hero may answer it.
const WARNING_TICKS: i32 = 14 * TICKS;
const NUMBER_FRAMES: i32 = 26;
const DASH_SPEED: i32 = 4;

/// Something that only decorates, and its age in frames.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Spark {
    Particle(Particle),
    /// Numbers on one cell take turns, by starting at a negative age.
    Number {
        value: i32,
        tone: Tone,
        age: i32,
    },
    Fall {
        kind: Key,
        age: i32,
    },
    Shockwave {
        age: i32,
    },
    Eruption {
        omen: Omen,
        age: i32,
    },
}

#[derive(Clone)]
pub(crate) struct Stage {
    pub(crate) beat: Beat,
    /// Ticks into the beat, at which its blows land, and at which it ends.
    pub(crate) clock: i32,
    impact: i32,
    length: i32,
    pub(crate) has_landed: bool,
    pub(crate) sparks: Tasks<Spark, 48>,
    pub(crate) feedback: Feedback,
    pub(crate) camera: Camera,
    is_paused: bool,
    /// Frames since the last beat, the last line of the log, and the arrival on this floor.
    pub(crate) idle_frames: u32,
    pub(crate) log_frames: u32,
    pub(crate) floor_frames: u32,
    logged: u32,
    /// The life that the gauge shows. It follows the hero's, slowly.
    pub(crate) shown_life: i32,
}

impl Stage {
    pub(crate) const EMPTY: Self = Self {
        beat: Beat::Free,
        clock: 0,
        impact: 0,
        length: 0,
        has_landed: true,
        sparks: Tasks::EMPTY,
        feedback: Feedback::CALM,
        camera: Camera::FOLLOWING,
        is_paused: false,
        idle_frames: 0,
        log_frames: 0,
        floor_frames: 0,
        logged: 0,
        shown_life: 0,
    };

    pub(crate) fn reset(&mut self, game: &Game) {
        self.sparks.clear();
        self.camera = Camera::on(game);
        (self.beat, self.clock, self.length, self.has_landed) = (Beat::Free, 0, 0, true);
        (self.idle_frames, self.log_frames, self.floor_frames) = (0, 0, 0);
        (self.logged, self.shown_life) = (game.logged, game.hero.body.life.into());
    }

    pub(crate) const fn is_idle(&self) -> bool {
        self.length == 0
    }

    pub(crate) fn is_warning(&self, game: &Game) -> bool {
        !self.is_idle() && game.cues.iter().any(|cue| matches!(cue, Cue::Warning))
    }

    /// How far the walkers have come, or those who were pushed.
    pub(crate) fn travel(&self) -> Fix {
        match self.beat {
            Beat::Free => Fix::ONE,
            Beat::Walk => Fix::ratio(self.clock, self.length),
            Beat::Action => self.recovery(),
        }
    }

    /// From 0 to 1 while a blow or a shot is on its way.
    pub(crate) fn approach(&self) -> Fix {
        if self.has_landed { Fix::ONE } else { Fix::ratio(self.clock, self.impact) }
    }

    /// From 0 to 1 after it has landed.
    pub(crate) fn recovery(&self) -> Fix {
        Fix::ratio((self.clock - self.impact).clamp(0, RECOVERY_TICKS), RECOVERY_TICKS)
    }

    /// Moves on what goes by the frame, even under a menu.
    pub(crate) fn age(&mut self, io: &mut Io) {
        self.is_paused = !self.feedback.tick();
        self.feedback.deliver(io);
        for frames in [&mut self.idle_frames, &mut self.log_frames, &mut self.floor_frames] {
            *frames = frames.saturating_add(1);
        }
        self.sparks.update(|spark, _| {
            let lives = match &mut spark.kind {
                Spark::Particle(particle) => particle.update(&mut spark.at),
                Spark::Number { age, .. } => {
                    *age += 1;
                    *age < NUMBER_FRAMES
                }
                Spark::Fall { age, .. }
                | Spark::Shockwave { age }
                | Spark::Eruption { age, .. } => {
                    *age += 1;
                    *age < 36
                }
            };
            if !lives {
                spark.destroy();
            }
        });
    }

    /// Plays a frame's worth of the turn. When the turn is over, `next` is asked for a command,
    /// which gets whatever time is left over.
    pub(crate) fn run(
        &mut self,
        io: &mut Io,
        options: &Options,
        game: &mut Game,
        is_hurried: bool,
        next: impl FnOnce(&Game) -> Option<Command>,
    ) {
        if self.is_paused {
            return;
        }
        self.clock += TICKS * if is_hurried && self.beat != Beat::Action { DASH_SPEED } else { 1 };
        let mut next = Some(next);
        loop {
            if !self.has_landed && self.clock >= self.impact {
                self.land(io, options, game);
            }
            if self.clock < self.length {
                self.idle_frames = 0;
                break;
            }
            self.clock -= self.length;
            let beat = game.next_beat().or_else(|| {
                let command = next.take()?(game)?;
                Some(game.act(command).unwrap_or(Beat::Free))
            });
            let Some(beat) = beat else {
                (self.beat, self.clock, self.length) = (Beat::Free, 0, 0);
                break;
            };
            self.begin(game, beat);
        }
        let gap = i32::from(game.hero.body.life) - self.shown_life;
        self.shown_life +=
            if gap > 0 { gap } else { gap / 16 + gap.signum() * (io.frame() % 2) as i32 };
    }

    /// Carries out a command from a menu, and says whether it was accepted. In town nothing waits.
    pub(crate) fn perform(
        &mut self,
        io: &mut Io,
        options: &Options,
        game: &mut Game,
        command: Command,
    ) -> bool {
        let beat = game.act(command);
        self.begin(game, beat.filter(|_| !game.is_in_town()).unwrap_or(Beat::Free));
        if self.is_idle() {
            self.land(io, options, game);
        }
        beat.is_some()
    }

    fn begin(&mut self, game: &Game, beat: Beat) {
        let cells =
            |cue: &Cue| if let Cue::Shot { from, to, .. } = *cue { from.distance(to) } else { 0 };
        let impact =
            WIND_UP_TICKS + FLIGHT_TICKS_A_CELL * game.cues.iter().map(cells).max().unwrap_or(0);
        (self.beat, self.has_landed) = (beat, false);
        (self.impact, self.length) = match beat {
            Beat::Free => (0, 0),
            Beat::Walk => (0, WALK_TICKS),
            Beat::Action => (impact, impact + RECOVERY_TICKS),
        };
        if self.is_warning(game) {
            self.length += WARNING_TICKS;
        }
        self.camera.reframe(game);
    }

    fn land(&mut self, io: &mut Io, options: &Options, game: &Game) {
        self.has_landed = true;
        if game.speech.is_some() {
            self.idle_frames = 0;
        }
        if core::mem::replace(&mut self.logged, game.logged) != game.logged {
            self.log_frames = 0;
        }
        if self.beat == Beat::Walk && game.hero.body.at != game.hero.body.from {
            options.play(io, assets::SFX_STEP);
        }
        for (place, &cue) in game.cues.iter().enumerate() {
            let before = &game.cues[..place];
            match cue {
                Cue::Sound(sound) => {
                    if !before.iter().any(|cue| matches!(*cue, Cue::Sound(other) if other == sound))
                    {
                        options.play(io, sound);
                    }
                }
                Cue::Number(at, value, tone) => {
                    let queue = before
                        .iter()
                        .filter(|cue| matches!(cue, Cue::Number(other, ..) if *other == at))
                        .count() as i32;
                    if queue == 0 {
                        self.clear_numbers(at);
                    }
                    self.spark(game, at, Spark::Number { value, tone, age: -9 * queue });
                    if self.beat == Beat::Action
                        && matches!(tone, Tone::Damage | Tone::Critical | Tone::Wound)
                    {
                        self.feedback.pause(if tone == Tone::Critical { 4 } else { 2 });
                        self.feedback.shake(if tone == Tone::Wound { 5 } else { 0 });
                    }
                }
                Cue::Blast(at, element) => {
                    let sheet = crate::data::pictures::BLASTS[element as usize];
                    self.spark(game, at, Spark::Particle(Particle::new(sheet, 18)));
                }
                Cue::Glitter(at) => {
                    self.spark(game, at, Spark::Particle(Particle::new(assets::FX_GLITTER, 24)))
                }
                Cue::Puff(at) => {
                    self.spark(game, at, Spark::Particle(Particle::new(assets::FX_PUFF, 20)))
                }
                Cue::Fall(at, kind) => {
                    self.spark(game, at, Spark::Fall { kind, age: 0 });
                    for mote in Particle::new(assets::FX_MOTE, 22).burst(5, fix!(1.8)) {
                        self.spark(game, at, Spark::Particle(mote));
                    }
                }
                Cue::Quake => self.feedback.shake(10),
                Cue::Eruption(omen) => {
                    self.feedback.shake(12);
                    self.spark(game, omen.aim, Spark::Eruption { omen, age: 0 });
                }
                Cue::Shatter(at) => {
                    self.feedback.pause(8);
                    self.feedback.shake(12);
                    for shard in Particle::new(assets::FX_SHARD, 26).burst(10, fix!(2.4)) {
                        self.spark(game, at, Spark::Particle(shard));
                    }
                }
                Cue::Burst => {
                    options.play(io, assets::SFX_BURST);
                    self.feedback.shake(16);
                    self.spark(game, game.hero.body.at, Spark::Shockwave { age: 0 });
                }
                Cue::Arrival => {
                    self.camera = Camera::on(game);
                    self.sparks.clear();
                    (self.floor_frames, self.idle_frames) = (0, 0);
                }
                Cue::Lunge(_) | Cue::Gesture(_) | Cue::Shot { .. } | Cue::Warning => {}
            }
        }
    }

    /// Those of earlier beats would lie under a new one.
    fn clear_numbers(&mut self, at: Pos) {
        for spark in self.sparks.iter_mut() {
            if spark.at == middle(at) && matches!(spark.kind, Spark::Number { .. }) {
                spark.destroy();
            }
        }
    }

    /// What happens out of sight, or with the pool full, goes unshown.
    fn spark(&mut self, game: &Game, at: Pos, spark: Spark) {
        let is_seen = game.is_in_town() || game.sight().covers(at) || self.beat == Beat::Action;
        if is_seen && self.sparks.free() > 0 {
            self.sparks.spawn(Task::new(spark, middle(at)));
        }
    }
}
