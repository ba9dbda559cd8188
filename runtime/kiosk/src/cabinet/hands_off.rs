//! The page between a game and all that follows it. It takes no press, and stays for as long as
//! anyone goes on playing.

use kyotai::host::ShownScore;
use kyotai::prelude::*;
use kyotai_console::{About, Controls};
use kyotai_format::input::PadInput;
use kyotai_format::limits::{FRAME_RATE, PADS};
use kyotai_shell::look;

use super::Stand;
use super::afterwards::Played;
use crate::records::Outcome;

const QUIET_FRAMES: u32 = 90;
/// A button that is down for this long, with nothing else going on, is stuck.
const STUCK_FRAMES: u32 = 5 * FRAME_RATE;
const LEANING: u8 = 48;

#[derive(Default)]
pub(super) struct HandsOff {
    held: [u32; PADS + 1],
    /// Frames since that changed.
    still: u32,
}

fn held(pad: PadInput) -> u32 {
    let leans = pad.left_stick.into_iter().chain(pad.right_stick);
    let ways = leans
        .flat_map(|lean| [-1, 1].map(|way| lean.signum() == way && lean.unsigned_abs() > LEANING));
    ways.fold(pad.buttons.into(), |held, is_leaning| held << 1 | u32::from(is_leaning))
}

impl HandsOff {
    /// Returns whether everyone has let go.
    pub(super) fn update(&mut self, controls: &Controls) -> bool {
        let (pads, pointer) = (controls.input.pads, controls.input.pointer);
        let now =
            std::array::from_fn(|it| pads.get(it).map_or(pointer.buttons.into(), |&pad| held(pad)));
        let has_changed = std::mem::replace(&mut self.held, now) != now || controls.home;
        self.still = if has_changed { 0 } else { self.still + 1 };
        self.still >= self.wanted()
    }

    fn wanted(&self) -> u32 {
        if self.held == [0; PADS + 1] { QUIET_FRAMES } else { STUCK_FRAMES }
    }

    pub(super) fn draw(&self, screen: &mut Screen, stand: &mut Stand, played: &Played) {
        let (x, y) = look::card(screen, stand.carts[played.cart].info.title(), 232, 104);
        let words = match played.outcome {
            Outcome::TimeUp => Phrase::new("Time's up!", "じかんです！"),
            Outcome::Crash => Phrase::new("Sorry, it broke!", "ごめんなさい！"),
            _ => Phrase::new("Well played!", "おつかれさま！"),
        };
        let top = y + if played.score.is_some() { 6 } else { 20 };
        screen.text(words, (WIDTH / 2, top)).center().scale(2).color(look::GOLD).outline(look::INK);
        if let Some(score) = played.score.map(ShownScore) {
            screen.text(score, (WIDTH / 2, y + 38)).center().scale(2).outline(look::INK);
        }
        let ask = Phrase::new("Let go of the buttons", "ボタンから てを はなしてね");
        screen.text(ask, (WIDTH / 2, y + 76)).center().color(look::MINT);
        look::gauge(
            screen,
            (x + 46, y + 94, 140, 4),
            self.still.into(),
            self.wanted().into(),
            look::MINT,
        );
        look::footer(screen, &[]);
    }
}
