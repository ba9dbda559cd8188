//! Plays for the people at the table, through their pads alone.

use kyotai::prelude::*;
use kyotai_test::{Console, Input};

use super::pressing;
use crate::Greed;
use crate::computer::{Rival, Thought};
use crate::play::picker::{ARROWS, Picker, code_of};
use crate::play::{PAID, Phase, Play};
use crate::rules::{Move, Open};
use crate::scene::Scene;

/// Frames from one press to the next, to look like a person.
const PACE: u32 = 6;
const READING_FRAMES: u32 = 60;

pub(super) fn think(rival: Rival, seat: usize, open: &Open, dice: &mut Rng) -> Move {
    conclude(Thought::new(rival, seat), open, dice)
}

pub(super) fn conclude(mut thought: Thought, open: &Open, dice: &mut Rng) -> Move {
    core::iter::repeat_with(|| thought.step(open, dice)).flatten().next().expect("it is endless")
}

/// The next frame's input.
pub(super) fn input(play: &Play) -> Input {
    match play.phase {
        _ if !play.age.is_multiple_of(PACE) || play.age < 3 * PACE => Input::default(),
        Phase::Paying(_) if play.age >= PAID + READING_FRAMES => pressing(0, Button::A),
        Phase::Choosing(seat) => match play.seating.pad(seat) {
            Some(pad) => pressing(pad, button(play, seat)),
            None => Input::default(),
        },
        _ => Input::default(),
    }
}

fn button(play: &Play, seat: usize) -> Button {
    let open = play.game.open();
    let own = || think(Rival::Fox, seat, open, &mut Rng::new(open.turn as u64));
    let wanted = play.asked().unwrap_or_else(own);
    match play.picker {
        Picker::Cursor(at) if at < wanted.slot => Button::Right,
        Picker::Cursor(at) if at > wanted.slot => Button::Left,
        Picker::NoArrow => ARROWS[code_of(wanted.slot)[0]],
        Picker::OneArrow(_) => ARROWS[code_of(wanted.slot)[1]],
        _ if wanted.face_up => Button::X,
        _ => Button::A,
    }
}

/// Plays until `done`, and says whether that came before the result screen.
pub(super) fn play_until(
    console: &mut Console<Greed>,
    mut done: impl FnMut(&Console<Greed>) -> bool,
) -> bool {
    while console.cart().scene == Scene::Play {
        if done(console) {
            return true;
        }
        assert!(console.cart().age < 20_000, "the game is stuck");
        console.step(input(&console.cart().play));
    }
    false
}

pub(super) fn finish(console: &mut Console<Greed>) {
    play_until(console, |_| false);
}
