//! Plays the people's sides through their pads.

use kyotai::prelude::*;
use kyotai_test::{Console, Input};

use super::is_ready;
use crate::Tetroad;
use crate::computer::{Level, Pace, Pilot};
use crate::scene::Scene;

/// A guess at a person: 3 s to look at a new turn, 6 presses a second, 1.25 s over each action.
pub(super) const PERSON: Pace = Pace { looking: 180, aiming: 9, deciding: 75 };

pub(super) struct Bot {
    pilot: Pilot,
    levels: [Level; 2],
    rng: Rng,
}

impl Bot {
    pub(super) fn new(levels: [Level; 2], pace: Pace, seed: u64) -> Self {
        Self { pilot: Pilot::new(pace), levels, rng: Rng::new(!seed) }
    }

    pub(super) fn step(&mut self, console: &mut Console<Tetroad>) {
        let (play, mut input) = (&console.cart().play, Input::default());
        if is_ready(console.cart()) && play.computer().is_none() {
            let side = play.position().mover as usize;
            let press =
                self.pilot.press(play.position(), play.cursor, self.levels[side], &mut self.rng);
            input.pads[side].buttons = press.map_or(0, Button::bit);
        }
        console.step(input);
    }

    /// Plays until the result screen, showing each frame to `watch`. No press may be refused.
    pub(super) fn finish(
        &mut self,
        console: &mut Console<Tetroad>,
        mut watch: impl FnMut(&Console<Tetroad>),
    ) {
        while console.cart().scene == Scene::Play {
            self.step(console);
            assert!(!console.cart().play.remark.is_some_and(|(it, _)| it.is_complaint()));
            assert!(console.frame() < 60 * 60 * 60, "the game is stuck");
            watch(console);
        }
    }
}
