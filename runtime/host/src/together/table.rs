//! A session's place in a shared game.

use std::collections::VecDeque;
use std::thread;
use std::time::Duration;

use kyotai_format::input::{Input, Language, PadInput, Prompts, View};
use kyotai_format::limits::{FRAME_RATE, PADS};
use kyotai_format::output::Rumble;
use kyotai_machine::Canvas;
use kyotai_net::{Exchange, Hand, Parting, Presence};

use super::Guess;

/// Sure frames come in fits, and wait their turn so that the sound is even. If this many have been
/// to spare for [`TRIM_EVERY`] updates, two are run in one.
const SPARE_FRAMES: usize = 2;
const TRIM_EVERY: u32 = 5 * FRAME_RATE;

pub(crate) struct Table {
    pub(crate) exchange: Exchange,
    guess: Option<Guess>,
    /// Sure, and not yet run.
    due: VecDeque<Input>,
    /// One that the exchange has not taken yet.
    held_over: Option<Hand>,
    /// Of this console's pads, the one last used.
    lead: usize,
    has_played: bool,
    pub(super) age: u32,
    fewest_due: usize,
}

impl Table {
    pub(super) fn new(exchange: Exchange, guess: Option<Guess>) -> Self {
        Self {
            exchange,
            guess,
            due: VecDeque::new(),
            held_over: None,
            lead: 0,
            has_played: false,
            age: 0,
            fewest_due: 0,
        }
    }

    /// Any of this console's pads plays its seat. A tap while the game waits is not lost.
    pub(crate) fn play_live(&mut self, input: Input) {
        let in_use = input.pads.iter().position(|pad| *pad != PadInput::default());
        self.lead = in_use.unwrap_or(self.lead);
        let pads = input.pads.into_iter().chain(self.held_over.map(|hand| hand.pad));
        let buttons = pads.fold(0, |all, pad| all | pad.buttons);
        let pad = PadInput { buttons, ..input.pads[self.lead] };
        self.play(Hand { pad, pointer: input.pointer, presence: Presence::Playing });
    }

    /// Each frame of a script is played once, however the network behaves.
    pub(crate) fn play_scripted(&mut self, next: impl FnOnce() -> Input) {
        let hand = self.held_over.unwrap_or_else(|| {
            let Input { pads: [pad, ..], pointer, .. } = next();
            Hand { pad, pointer, presence: Presence::Playing }
        });
        self.play(hand);
    }

    fn play(&mut self, hand: Hand) {
        self.held_over = (!self.update(hand)).then_some(hand);
        self.has_played = true;
    }

    /// Ends an update. If nobody here played in it, the others are asked to wait.
    pub(crate) fn keep_in_touch(&mut self, is_unplugged: bool) {
        if !std::mem::take(&mut self.has_played) {
            let presence = if is_unplugged { Presence::Unplugged } else { Presence::Paused };
            self.update(Hand { presence, ..Hand::default() });
        }
    }

    fn update(&mut self, hand: Hand) -> bool {
        self.age = self.age.wrapping_add(1);
        let is_taken = self.exchange.update(hand);
        let sure = self.exchange.take_sure();
        if let Some(guess) = &mut self.guess {
            guess.follow(&sure, self.exchange.guesses(), Guess::BUDGET);
        }
        self.due.extend(sure);
        is_taken
    }

    /// The most that are to be run in this update.
    pub(crate) fn frames_to_run(&mut self) -> u32 {
        self.fewest_due = self.fewest_due.min(self.due.len());
        let is_time = self.age.is_multiple_of(TRIM_EVERY);
        let lags = is_time && std::mem::replace(&mut self.fewest_due, usize::MAX) > SPARE_FRAMES;
        1 + u32::from(lags)
    }

    pub(crate) fn next_frame(&mut self) -> Option<Input> {
        self.due.pop_front()
    }

    /// Once every sure frame has been run.
    pub(crate) fn parting(&self) -> Option<Parting> {
        self.exchange.parting().filter(|_| self.due.is_empty())
    }

    /// That of traces and recordings, the same on every console.
    pub(crate) fn shared_view(&self) -> View {
        let language = Language::ALL.get(usize::from(self.exchange.terms().language));
        View { language: language.copied().unwrap_or_default(), ..View::DEFAULT }
    }

    /// That of this screen.
    pub(crate) fn own_view(&self, view: View) -> View {
        let mut prompts = [Prompts::Away; PADS];
        prompts[self.exchange.seat()] = view.prompts[self.lead];
        View { prompts, ..view }
    }

    /// Puts the guessed frame's list on the canvas, and says whether there is one.
    pub(crate) fn draw_guess(&mut self, view: View, canvas: &mut Canvas) -> bool {
        let view = self.own_view(view);
        self.guess.as_mut().is_some_and(|guess| guess.draw(view, canvas))
    }

    pub(crate) fn own_rumble(&self, asked: [Option<Rumble>; PADS]) -> [Option<Rumble>; PADS] {
        std::array::from_fn(|pad| asked[self.exchange.seat()].filter(|_| pad == self.lead))
    }
}

/// Stays until the others know that this console has left, for two seconds at most.
pub(crate) fn see_off(mut exchange: Exchange) {
    exchange.leave();
    for _ in 0..250 {
        exchange.update(Hand::default());
        if exchange.is_over() {
            return;
        }
        thread::sleep(Duration::from_millis(8));
    }
}
