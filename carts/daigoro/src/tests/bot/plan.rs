//! What a bot means to hold in each of the next frames, and the search that improves it.

use kyotai::prelude::*;

use crate::rules::boss::PHASE_HEALTH;
use crate::rules::{Controls, Fate, Villain, World};

/// About as long as he takes to run to the edge of the screen.
const HORIZON: usize = 104;
/// A good plan also works with its buttons this much early, or late.
const MARGIN_FRAMES: isize = 4;

/// Worths are in pixels of ground gained.
const BONE_WORTH: i32 = 10;
const BALL_WORTH: i32 = 50;
const DAMAGE_WORTH: i32 = 14;
const STROKE_COST: i32 = 3;
const MISS_COST: i32 = 400;
/// A miss costs this much more for each frame sooner that it comes.
const URGENCY_COST: i32 = 4;

#[derive(Clone, Copy, PartialEq)]
pub(super) struct Plan(pub(super) [Controls; HORIZON]);

/// How a plan turned out.
#[derive(Clone, Copy)]
struct Outlook {
    gain: i32,
    /// The frame of the miss, if there was one.
    miss: Option<usize>,
}

impl Outlook {
    fn risk(self) -> i32 {
        self.miss.map_or(0, |frame| MISS_COST + (HORIZON - frame) as i32 * URGENCY_COST)
    }
}

impl Plan {
    pub(super) const IDLE: Self = Self([Controls::NONE; HORIZON]);

    /// Simply runs towards the goal, from the frame `from` on.
    pub(super) fn onward(world: &World, from: usize) -> Self {
        let mut plan = Self::IDLE;
        plan.0[from..].fill(Controls { run: way_on(world), ..Controls::NONE });
        plan
    }

    pub(super) fn advance(&mut self) {
        self.0.copy_within(1.., 0);
    }

    /// Tries random changes from the frame `fixed` on, and keeps those that help. It uses only
    /// the buttons that are down in `known`.
    pub(super) fn improve(&mut self, world: &World, fixed: usize, known: Controls, dice: &mut Rng) {
        let mut world = world.clone();
        world.field.rng = Rng::new(dice.bits().into());
        let way = way_on(&world);
        let mut outlook = self.imagine(&world, 0);
        let mut best = self.worth(outlook) - self.frailty(&world);
        for tried in 0..90 {
            let enough = match outlook.miss {
                Some(frame) => frame <= fixed,
                None => tried >= if best > HORIZON as i32 * 3 / 2 { 6 } else { 36 },
            };
            if enough {
                break;
            }
            let mut other = *self;
            let mut at = dice.range(fixed as i32..outlook.miss.unwrap_or(HORIZON) as i32) as usize;
            for _ in 0..dice.range(1..=3) {
                if world.field.stage.villain() == Villain::Angler && dice.chance(1, 2) {
                    other.combine(at, world.field.stage.is_underwater(), dice);
                } else {
                    other.change(at, way, dice);
                }
                at = (at + dice.range(0..30) as usize).min(HORIZON - 1);
            }
            for step in &mut other.0 {
                step.jump &= known.jump;
                step.favourite &= known.favourite;
                step.retweet &= known.retweet;
            }
            if other == *self {
                continue;
            }
            let hoped = other.imagine(&world, 0);
            if other.worth(hoped) > best {
                let worth = other.worth(hoped) - other.frailty(&world);
                if worth > best {
                    (*self, outlook, best) = (other, hoped, worth);
                }
            }
        }
    }

    /// Makes one random change that starts at the frame `at`. `way` is where the goal lies.
    fn change(&mut self, at: usize, way: i32, dice: &mut Rng) {
        let rest = &mut self.0[at..];
        let left = rest.len();
        let mut frames = |from, to| (dice.range(from..=to) as usize).min(left);
        let (short, long) = (frames(1, 8), frames(6, 40));
        let run = dice.range(-1..=1);
        let mut hold = |frames: usize, button: fn(&mut Controls) -> &mut bool| {
            for (frame, step) in rest.iter_mut().enumerate().take(frames + 8) {
                *button(step) = (1..=frames).contains(&frame);
            }
        };
        match dice.range(0..15) {
            0..=3 => hold(long, |step| &mut step.jump),
            4 => hold(if short < 6 { 5 } else { 44 }, |step| &mut step.favourite),
            5 => hold(5, |step| &mut step.retweet),
            6 => rest[..long]
                .iter_mut()
                .for_each(|step| *step = Controls { run: step.run, ..Controls::NONE }),
            7 => rest[..long].iter_mut().for_each(|step| step.run = run),
            8 => rest[..short].iter_mut().for_each(|step| step.run = run),
            9 => rest.fill(Controls::NONE),
            10 => rest.fill(Controls { run: way, ..Controls::NONE }),
            11 => rest.copy_within(short.., 0),
            12 => rest.copy_within(..left - short, short),
            13 => rest.iter_mut().for_each(|step| (step.favourite, step.retweet) = (false, false)),
            _ => {
                rest.copy_within(..left - long, long);
                rest[..long].fill(Controls::NONE);
            }
        }
    }

    /// Makes one of the second world's moves from the frame `at`: paddling to a beat, or a tap of
    /// Favourite or Retweet that may follow a jump.
    fn combine(&mut self, at: usize, swims: bool, dice: &mut Rng) {
        let beat = dice.range(10..60) as usize;
        let tap = dice.range(2..28) as usize;
        let (jumps, retweets) = (dice.chance(2, 3), dice.chance(1, 2));
        for (frame, step) in self.0[at..].iter_mut().enumerate() {
            if swims && jumps {
                step.jump = (1..5).contains(&(frame % beat));
            } else if frame < 40 {
                step.jump = jumps && (1..beat).contains(&frame);
                let button = if retweets { &mut step.retweet } else { &mut step.favourite };
                *button = (tap..tap + 5).contains(&frame);
            }
        }
    }

    fn worth(&self, outlook: Outlook) -> i32 {
        let strokes = self.0.windows(2).filter(|pair| pair[0] != pair[1]).count() as i32;
        outlook.gain - outlook.risk() - strokes * STROKE_COST
    }

    /// What it costs that the plan fails when it is played a little off.
    fn frailty(&self, world: &World) -> i32 {
        (self.imagine(world, MARGIN_FRAMES).risk() + self.imagine(world, -MARGIN_FRAMES).risk()) / 6
    }

    /// Plays the plan on a copy of the world, with its buttons `late` frames late.
    fn imagine(&self, world: &World, late: isize) -> Outlook {
        let (mut world, before) = (world.clone(), standing(world));
        let mut sum = 0;
        for (frame, step) in self.0.iter().enumerate() {
            let buttons = self.0[frame.saturating_add_signed(-late).min(HORIZON - 1)];
            world.update(Controls { run: step.run, ..buttons });
            match world.field.fate {
                Fate::Playing if frame % 8 == 7 => sum += standing(&world) - before,
                Fate::Playing => {}
                Fate::Fallen(_) => {
                    return Outlook { gain: standing(&world) - before, miss: Some(frame) };
                }
                Fate::Cleared(_) => return Outlook { gain: 1000 - frame as i32, miss: None },
            }
        }
        // The mean along the way counts too, so that sooner is better.
        Outlook { gain: (standing(&world) - before) * 3 / 4 + sum * 4 / HORIZON as i32, miss: None }
    }
}

fn way_on(world: &World) -> i32 {
    (!world.field.stage.is_arena()).into()
}

/// How well the go stands.
fn standing(world: &World) -> i32 {
    let (field, tally) = (&world.field, world.field.tally);
    let progress = match world.boss() {
        Some(boss) => (i32::from(boss.phase) * PHASE_HEALTH - boss.health) * DAMAGE_WORTH,
        None => field.dog.left().floor(),
    };
    progress + tally.bones as i32 * BONE_WORTH + tally.balls as i32 * BALL_WORTH
}
