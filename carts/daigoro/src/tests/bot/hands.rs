//! Carries a plan out, with each press and release a little early or late.

use kyotai::prelude::*;

use super::Skill;
use super::plan::Plan;
use crate::rules::Controls;

/// The d-pad and the three buttons, each as a way to copy it from one `Controls` to another.
const FINGERS: [fn(&mut Controls, Controls); 4] = [
    |to, from| to.run = from.run,
    |to, from| to.jump = from.jump,
    |to, from| to.favourite = from.favourite,
    |to, from| to.retweet = from.retweet,
];

/// A finger's movement, with the frames that it was meant for and will come in.
struct Stroke {
    finger: usize,
    to: Controls,
    meant: i32,
    due: i32,
}

pub(super) struct Hands {
    skill: Skill,
    now: i32,
    held: Controls,
    /// What will be held once every stroke is made.
    promised: Controls,
    strokes: Vec<Stroke>,
}

impl Hands {
    pub(super) fn new(skill: Skill) -> Self {
        Self { skill, now: 0, held: Controls::NONE, promised: Controls::NONE, strokes: Vec::new() }
    }

    /// Starts the strokes that it is now too late to call off, and returns what is held.
    pub(super) fn follow(&mut self, plan: &mut Plan, dice: &mut Rng) -> Controls {
        let ahead = self.skill.reaction_frames;
        let (to, meant) = (plan.0[ahead], self.now + ahead as i32);
        for (finger, copy) in FINGERS.into_iter().enumerate() {
            let before = self.promised;
            copy(&mut self.promised, to);
            if self.promised != before {
                let last = self.strokes.iter().rfind(|stroke| stroke.finger == finger);
                let due = meant + (bell_curve(dice) * self.skill.error_frames).round();
                let due = due.max(last.map_or(self.now, |stroke| stroke.due + 1));
                self.strokes.push(Stroke { finger, to, meant, due });
            }
        }
        for stroke in self.strokes.extract_if(.., |stroke| stroke.due <= self.now) {
            FINGERS[stroke.finger](&mut self.held, stroke.to);
            // A finger that moved early is known to have moved.
            for step in &mut plan.0[..(stroke.meant - self.now).max(0) as usize] {
                FINGERS[stroke.finger](step, stroke.to);
            }
        }
        self.now += 1;
        self.held
    }
}

/// Close to a normal distribution with a standard deviation of 1.
fn bell_curve(dice: &mut Rng) -> Fix {
    dice.between(-1, 1) + dice.between(-1, 1) + dice.between(-1, 1)
}
