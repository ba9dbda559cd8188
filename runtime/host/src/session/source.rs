//! Where each frame's input comes from.

use std::borrow::Cow;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use kyotai_format::input::Language;
use kyotai_machine::Monkey;
use kyotai_machine::replay::{Replay, Step};

use crate::{CartImage, Info};

/// Room for 24 hours in which every pad changes in every frame.
const REPLAY_MIB: u64 = 2048;

/// Who plays.
pub struct Source(pub(super) Player);

pub(super) enum Player {
    Live,
    Monkey(u64, Monkey),
    Replay(Box<Playback>),
}

pub(super) struct Playback {
    pub(super) replay: Replay<Cow<'static, str>>,
    /// Replaces the recorded language.
    language: Option<Language>,
    /// Compare frames with the recorded checks; off after the first that differs.
    pub(super) checked: bool,
    /// Draw with the player's language and prompts.
    pub(super) as_attract: bool,
}

impl Source {
    /// The pads.
    pub fn live() -> Self {
        Self(Player::Live)
    }

    /// Seeded random input.
    pub fn monkey(seed: u64) -> Self {
        Self(Player::Monkey(seed, Monkey::new(seed)))
    }

    /// The cart's demo, as it was recorded.
    pub fn demo(cart: &CartImage) -> Result<Self> {
        let (id, demo) = (&cart.info.id, cart.demo());
        ensure!(!demo.is_empty(), "{id} has no demo; record one as demo.replay in its folder");
        Self::text(demo.to_owned().into(), &cart.info).with_context(|| format!("the demo of {id}"))
    }

    /// The replay in a file.
    pub fn file(path: &Path, cart: &Info) -> Result<Self> {
        let text = crate::read_text(path, REPLAY_MIB)?;
        Self::text(text.into(), cart).with_context(|| path.display().to_string())
    }

    /// The replay in a text.
    pub fn text(text: Cow<'static, str>, cart: &Info) -> Result<Self> {
        let replay = Replay::parse(text)?;
        if let Some(id) = &replay.header().cart {
            let (id, here) = (id.escape_debug().to_string(), &cart.id);
            ensure!(id == *here, "this replay is for the cart {id}, not {here}; run that one");
        }
        let playback = Playback { replay, language: None, checked: true, as_attract: false };
        Ok(Self(Player::Replay(Box::new(playback))))
    }

    /// A replay drawn in this language, if one is given, whatever it was recorded in.
    #[must_use]
    pub fn in_language(mut self, language: Option<Language>) -> Self {
        if let Player::Replay(playback) = &mut self.0 {
            playback.language = language;
        }
        self
    }

    /// A replay drawn with the player's language and prompts, and compared with nothing.
    #[must_use]
    pub fn as_attract(mut self) -> Self {
        if let Player::Replay(playback) = &mut self.0 {
            (playback.as_attract, playback.checked) = (true, false);
        }
        self
    }

    /// How many frames a replay has.
    pub fn frames(&self) -> Option<u32> {
        self.playback().map(|playback| playback.replay.header().frames)
    }

    pub(super) fn playback(&self) -> Option<&Playback> {
        match &self.0 {
            Player::Replay(playback) => Some(playback),
            _ => None,
        }
    }

    /// The next step, and the check that its frame should give. Past its end, a replay leaves the
    /// input to the pads.
    pub(super) fn next(&mut self, frame: u32, live: Step) -> (Step, Option<u16>) {
        let playback = match &mut self.0 {
            Player::Live => return (live, None),
            Player::Monkey(_, monkey) => {
                return (Step { input: monkey.next_input(), ..live }, None);
            }
            Player::Replay(playback) => playback,
        };
        let Some(recorded) = playback.replay.next_step() else { return (live, None) };
        let mut step = recorded;
        step.view.language = playback.language.unwrap_or(step.view.language);
        if playback.as_attract {
            step.view = live.view;
        }
        let comparable = playback.checked && step == recorded;
        (step, comparable.then(|| playback.replay.check(frame)).flatten())
    }

    /// Makes `frame` the next.
    pub(super) fn seek(&mut self, frame: u32) {
        match &mut self.0 {
            Player::Live => {}
            Player::Monkey(seed, monkey) => {
                *monkey = Monkey::new(*seed);
                (0..frame).for_each(|_| _ = monkey.next_input());
            }
            Player::Replay(playback) => {
                playback.replay.rewind();
                (0..frame).for_each(|_| _ = playback.replay.next_step());
            }
        }
    }
}
