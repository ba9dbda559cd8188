//! Bots that play through the pad.
//!
//! A bot keeps a plan of the next moments and improves it by trying changes on a copy of the
//! world. It knows how everything moves, but not the boss's dice. What makes it like a person is
//! its [`Skill`]: it cannot change what it is just about to do, and its hands miss their moment.

mod hands;
mod plan;

use kyotai::prelude::*;
use kyotai_test::{Console, Input};

use crate::Daigoro;
use crate::rules::{Controls, Fate, World};
use crate::scene::Scene;
use hands::Hands;
use plan::Plan;

/// Frames between two looks at the screen.
const GLANCE_FRAMES: u32 = 6;

#[derive(Clone, Copy, Debug)]
pub(super) struct Skill {
    /// From seeing something to acting on it.
    pub(super) reaction_frames: usize,
    /// The standard deviation of the moment at which a button goes down or comes up.
    pub(super) error_frames: Fix,
}

impl Skill {
    const PERFECT: Self = Self { reaction_frames: 0, error_frames: Fix::ZERO };
}

pub(super) struct Bot {
    skill: Skill,
    dice: Rng,
    plan: Plan,
    hands: Hands,
    frames: u32,
    /// The buttons that the screen has told it of.
    known: Controls,
}

impl Bot {
    pub(super) fn new(skill: Skill, seed: u64) -> Self {
        let (dice, hands) = (Rng::new(seed), Hands::new(skill));
        Self { skill, dice, plan: Plan::IDLE, hands, frames: 0, known: Controls::NONE }
    }

    /// Learns the buttons that the screen pictures. It presses no others.
    pub(super) fn read(&mut self, console: &Console<Daigoro>) {
        let known = self.known;
        if console.frame().is_multiple_of(20) && !(known.jump && known.favourite && known.retweet) {
            let reading = console.read();
            let shown = reading.prompts().into_iter().filter(|it| it.area.right() <= WIDTH);
            for button in shown.flat_map(|prompt| prompt.buttons) {
                self.known.jump |= *button == Button::A;
                self.known.favourite |= *button == Button::X;
                self.known.retweet |= *button == Button::B;
            }
        }
    }

    /// What to hold for the next update.
    pub(super) fn play(&mut self, world: &World) -> Input {
        if !world.field.is_playing() {
            (self.hands, self.frames) = (Hands::new(self.skill), 0);
            return Input::holding(&[]);
        }
        if self.frames == 0 {
            self.plan = Plan::onward(world, self.skill.reaction_frames);
        }
        if self.frames.is_multiple_of(GLANCE_FRAMES) {
            self.plan.improve(world, self.skill.reaction_frames, self.known, &mut self.dice);
        }
        self.frames += 1;
        let held = self.hands.follow(&mut self.plan, &mut self.dice);
        self.plan.advance();
        on_the_pad(held)
    }
}

fn on_the_pad(controls: Controls) -> Input {
    let buttons = [
        (controls.run < 0, Button::Left),
        (controls.run > 0, Button::Right),
        (controls.jump, Button::A),
        (controls.favourite, Button::X),
        (controls.retweet, Button::B),
    ];
    let held: Vec<_> = buttons.into_iter().filter(|each| each.0).map(|each| each.1).collect();
    Input::holding(&held)
}

/// Plays the go to its end without a miss, by rehearsing each stretch and using a quick try.
/// `watch` sees every frame of the real go.
pub(super) fn play_flawlessly(
    console: &mut Console<Daigoro>,
    mut watch: impl FnMut(&Console<Daigoro>),
) {
    assert_eq!(console.cart().scene, Scene::Play);
    let mut reader = Bot::new(Skill::PERFECT, 0);
    while console.result().is_none() {
        let field = &console.cart().world.field;
        let tries = (0..40).filter_map(|seed| rehearse(console.fork(), reader.known, seed));
        let inputs = tries.take(3).min_by_key(Vec::len);
        for input in
            inputs.unwrap_or_else(|| panic!("no way on from {:?} in {:?}", field.dog, field.stage))
        {
            console.step(input);
            reader.read(console);
            watch(console);
        }
    }
}

/// The inputs that lead to firm ground past the next checkpoint, if this try gets there briskly.
fn rehearse(mut console: Console<Daigoro>, known: Controls, seed: u64) -> Option<Vec<Input>> {
    const PATIENCE_FRAMES: usize = 1200;
    let place = |world: &World| (world.field.stage, world.field.checkpoint, world.field.boss_phase);
    let start = place(&console.cart().world);
    let (mut bot, mut inputs) = (Bot { known, ..Bot::new(Skill::PERFECT, seed) }, Vec::new());
    while inputs.len() < PATIENCE_FRAMES {
        bot.read(&console);
        let input = bot.play(&console.cart().world);
        inputs.push(input);
        console.step(input);
        let world = &console.cart().world;
        if matches!(world.field.fate, Fate::Fallen(_)) {
            return None;
        }
        let is_firm = super::dog(world).1.grounded || world.field.stage.is_underwater();
        if console.result().is_some() || place(world) != start && is_firm {
            return Some(inputs);
        }
    }
    None
}
