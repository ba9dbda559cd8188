//! The answers to what happens at the table: the wave, sparks, sounds, faces and remarks.

use kyotai::prelude::*;
use kyotai_kit::{Feedback, Particle};

use super::wave::{DROP_FRAMES, Disc, TURN_FRAMES, Wave};
use crate::assets;
use crate::layout::{center_of, column_of};
use crate::rules::{CORNERS, Game, Side, Square, squares};

/// A move that flips this many discs, or takes a corner, is a blow.
const BLOW_FLIPS: u32 = 7;
const REACH_FRAMES: u32 = 22;
const BLOW_FRAMES: u32 = 80;
const GREETING_FRAMES: u32 = 90;
const REMARK_FRAMES: u32 = 130;
/// Each ring of the wave sounds a step higher on a pentatonic scale.
const RING_SEMITONES: [i8; 8] = [0, 0, 2, 5, 7, 9, 12, 14];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mood {
    Calm,
    Thinking,
    Reaching,
    Glad,
    Stung,
    Sad,
}

/// What a rival has a line for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Remark {
    Greeting,
    Gloat,
    Groan,
    Won,
    Lost,
}

/// Something that holds for a number of frames.
#[derive(Clone, Copy)]
pub(crate) struct Spell<T>(T, u32);

impl<T: Copy> Spell<T> {
    pub(crate) fn get(self) -> Option<T> {
        (self.1 > 0).then_some(self.0)
    }

    const fn tick(&mut self) {
        self.1 = self.1.saturating_sub(1);
    }
}

#[derive(Clone)]
pub(crate) struct Show {
    pub(crate) wave: Wave,
    pub(crate) sparks: Tasks<Particle, 48>,
    pub(crate) feedback: Feedback,
    pub(crate) moods: [Spell<Mood>; 2],
    pub(crate) remark: Spell<Remark>,
    /// Where the people's cursor and the rival's have glided to.
    pub(crate) cursors: [Vec2; 2],
    /// Frames left of the cursor's shake at a move that is refused.
    pub(crate) refusal: u32,
    /// The last press was on a square with no dot.
    pub(crate) is_wrong_square: bool,
    /// The side whose move, now in the air, is a blow.
    blow: Option<Side>,
}

impl Show {
    pub(super) const QUIET: Self = Self {
        wave: Wave::still([0; 2]),
        sparks: Tasks::EMPTY,
        feedback: Feedback::CALM,
        moods: [Spell(Mood::Calm, 0); 2],
        remark: Spell(Remark::Greeting, 0),
        cursors: [Vec2::pixels(WIDTH / 2, HEIGHT / 2); 2],
        refusal: 0,
        is_wrong_square: false,
        blow: None,
    };

    pub(super) fn open(&mut self, game: &Game, is_new: bool) {
        *self = Self::QUIET;
        if is_new {
            self.wave.begin(game.discs(), Square::at(3, 3));
            self.remark = Spell(Remark::Greeting, GREETING_FRAMES);
        } else {
            self.wave = Wave::still(game.discs());
        }
    }

    pub(crate) const fn say(&mut self, remark: Remark) {
        self.remark = Spell(remark, REMARK_FRAMES);
    }

    pub(super) fn refuse(&mut self) {
        self.feedback.sound(assets::SFX_REFUSE);
        self.refusal = 10;
    }

    pub(super) fn place(&mut self, game: &Game, side: Side, square: Square, by_rival: bool) {
        self.wave.begin(game.discs(), square);
        self.moods[side as usize] = Spell(Mood::Reaching, REACH_FRAMES);
        if square.bit() & CORNERS != 0 || self.wave.changing().count_ones() > BLOW_FLIPS {
            self.blow = Some(side);
            self.say(if by_rival { Remark::Gloat } else { Remark::Groan });
        }
    }

    pub(super) fn take_back(&mut self, game: &Game, square: Square) {
        self.wave.begin(game.discs(), square);
        self.feedback.sound(assets::SFX_UNDO);
        (self.blow, self.remark.1) = (None, 0);
        self.moods = Self::QUIET.moods;
    }

    pub(super) fn look_back(&mut self, game: &Game) {
        self.wave = Wave::still(game.discs());
        self.feedback.pitched(assets::SFX_COUNT, (game.played() / 5) as i8);
    }

    pub(super) fn pass(&mut self, side: Side) {
        self.feedback.sound(assets::SFX_PASS);
        self.moods[side as usize] = Spell(Mood::Sad, BLOW_FRAMES);
    }

    /// Lays the discs out again to be counted, up to `laid` of each side: Black's from the top left
    /// and White's from the bottom right.
    pub(super) fn stack(&mut self, game: &Game, laid: u32) {
        let [black, white] = game.counts().map(|count| count.min(laid));
        self.wave = Wave::still([!u64::MAX.unbounded_shl(black), !u64::MAX.unbounded_shr(white)]);
        self.feedback.pitched(assets::SFX_COUNT, (laid / 3) as i8);
    }

    pub(crate) fn celebrate(&mut self, side: Side, rng: &mut Rng) {
        let at = Vec2::pixels(column_of(side) + rng.range(-18..=18), rng.range(110..170));
        self.burst(at, 6, fix!(1.6));
    }

    pub(crate) fn update(&mut self, io: &mut Io) {
        self.wave.advance();
        for square in squares(self.wave.changing()) {
            match self.wave.disc(square) {
                Some(Disc::Dropping(_, age)) if age == DROP_FRAMES - 1 => self.land(square),
                Some(Disc::Turning(_, age)) if age == TURN_FRAMES / 2 => {
                    let ring = self.wave.origin.distance(square) as usize;
                    self.feedback.pitched(assets::SFX_FLIP, RING_SEMITONES[ring]);
                    self.spark(Particle::new(assets::SPARK, 14), center_of(square) + (7, -10));
                }
                _ => {}
            }
        }
        self.sparks.update(|spark, _| {
            if !spark.kind.update(&mut spark.at) {
                spark.destroy();
            }
        });
        self.moods.iter_mut().for_each(Spell::tick);
        self.remark.tick();
        self.refusal = self.refusal.saturating_sub(1);
        self.feedback.tick();
        self.feedback.deliver(io);
    }

    fn land(&mut self, square: Square) {
        self.feedback.sound(assets::SFX_PLACE);
        let Some(side) = self.blow.take() else {
            return self.burst(center_of(square), 4, fix!(1.8));
        };
        self.burst(center_of(square), 10, fix!(3));
        self.feedback.sound(assets::SFX_BLOW);
        self.feedback.shake(10);
        self.moods[side as usize] = Spell(Mood::Glad, BLOW_FRAMES);
        self.moods[side.other() as usize] = Spell(Mood::Stung, BLOW_FRAMES);
    }

    fn burst(&mut self, at: Vec2, count: u16, speed: Fix) {
        for spark in Particle::new(assets::SPARK, 20).burst(count, speed) {
            self.spark(spark, at);
        }
    }

    /// One spark fewer is not worth a mark on the meter.
    fn spark(&mut self, spark: Particle, at: Vec2) {
        if self.sparks.free() > 0 {
            self.sparks.spawn(Task::new(spark, at));
        }
    }
}
