//! The machine that runs ahead, and is rolled back when a guess proves wrong.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use anyhow::Result;
use kyotai_format::input::{Boot, Input, View};
use kyotai_machine::{Canvas, SoundChip};
use kyotai_net::MOST_GUESSES;

use crate::CartImage;
use crate::cart::AnyMachine;

const SNAPSHOTS: usize = MOST_GUESSES + 1;

/// It never mixes, which nothing that a cart sees depends on.
pub struct Guess {
    machine: AnyMachine,
    sounds: Vec<SoundChip>,
    sure_frames: usize,
    /// What it has run after those.
    ran: VecDeque<Input>,
    /// The last of them stopped the cart.
    has_faulted: bool,
}

impl Guess {
    /// While a computer player thinks, frames are too slow to be run again at every rollback. Then
    /// fewer are guessed, so that an update takes no longer than this.
    pub const BUDGET: Duration = Duration::from_millis(3);

    /// From power-on.
    pub fn start(cart: &CartImage, boot: &Boot) -> Result<Self> {
        let mut machine = cart.machine(None, SNAPSHOTS)?;
        Ok(Self {
            has_faulted: machine.reset(boot).is_err(),
            machine,
            sounds: vec![SoundChip::SILENT; SNAPSHOTS],
            sure_frames: 0,
            ran: VecDeque::with_capacity(2 * SNAPSHOTS),
        })
    }

    /// Runs the frames that have become sure, and as many of the guesses after them as the budget
    /// allows. Gives how many it ran.
    pub fn follow(
        &mut self,
        sure: &[Input],
        guesses: impl Iterator<Item = Input> + Clone,
        budget: Duration,
    ) -> usize {
        let started = Instant::now();
        let wanted = sure.iter().copied().chain(guesses.take(MOST_GUESSES));
        let right = self.ran.iter().zip(wanted.clone()).take_while(|(a, b)| *a == b).count();
        if right < self.ran.len() {
            let snapshot = (self.sure_frames + right) % SNAPSHOTS;
            self.machine.program.restore(snapshot);
            self.machine.sound.clone_from(&self.sounds[snapshot]);
            self.ran.truncate(right);
            self.has_faulted = false;
        }
        let mut slowest = Duration::ZERO;
        for (place, input) in wanted.enumerate().skip(right) {
            let (is_guess, before) = (place >= sure.len(), started.elapsed());
            if self.has_faulted || is_guess && before + slowest > budget {
                break;
            }
            if is_guess {
                let snapshot = (self.sure_frames + place) % SNAPSHOTS;
                self.machine.program.store(snapshot);
                self.sounds[snapshot].clone_from(&self.machine.sound);
            }
            self.has_faulted = self.machine.update(&input).is_err();
            self.ran.push_back(input);
            slowest = slowest.max(started.elapsed() - before);
        }
        let count = self.ran.len() - right;
        self.ran.drain(..sure.len().min(self.ran.len()));
        self.sure_frames += sure.len();
        count
    }

    /// Puts its list on the canvas, and says whether it could. A wrong guess may crash a cart.
    pub(super) fn draw(&mut self, view: View, canvas: &mut Canvas) -> bool {
        let has_run = self.sure_frames + self.ran.len() > 0;
        has_run && !self.has_faulted && self.machine.program.draw(view, &mut canvas.screen).is_ok()
    }
}
