//! The input that a cart plays by itself.

use kyotai::host::Info;
use kyotai_console::Room;
use kyotai_format::input::{Boot, View};
use kyotai_machine::Monkey;
use kyotai_machine::replay::{Replay, Step};

/// How long a cart with no demo is measured for.
const MONKEY_FRAMES: u32 = 1_800;

/// A cart's demo, and random input after it or in its place.
pub(crate) struct Script {
    demo: Option<Replay<&'static str>>,
    monkey: Monkey,
}

impl Script {
    pub(crate) fn of(about: &Info) -> Self {
        Self::parse(about.demo, "demo")
    }

    /// What the budget is measured on.
    pub(crate) fn heaviest(about: &Info) -> Self {
        match about.heaviest {
            "" => Self::of(about),
            text => Self::parse(text, "heaviest"),
        }
    }

    fn parse(text: &'static str, name: &str) -> Self {
        let demo = (!text.is_empty())
            .then(|| Replay::parse(text).unwrap_or_else(|error| panic!("{name}.replay: {error}")));
        Self { demo, monkey: Monkey::new(0) }
    }

    pub(crate) fn frames(&self) -> u32 {
        self.demo.as_ref().map_or(MONKEY_FRAMES, |demo| demo.header().frames)
    }

    pub(crate) fn boot<'a>(&self, room: &'a mut Room) -> Boot<'a> {
        self.demo.as_ref().map(|demo| demo.boot(room)).unwrap_or_default()
    }

    pub(crate) fn next_step(&mut self) -> Step {
        let step = self.demo.as_mut().and_then(Replay::next_step);
        step.unwrap_or_else(|| Step { input: self.monkey.next_input(), view: View::DEFAULT })
    }

    pub(crate) fn check(&mut self, frame: u32) -> Option<u16> {
        self.demo.as_mut()?.check(frame)
    }
}
