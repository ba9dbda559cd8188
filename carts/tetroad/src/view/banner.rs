//! Announcements over the field.

use kyotai::prelude::*;
use kyotai_kit::ease;

use super::pawn::{self, Pose};
use super::{color, slate};
use crate::play::{Play, Rival, Show};
use crate::rules::{Outcome, Side};
use crate::text;

const SIZE: (i32, i32) = (132, 36);

pub(super) fn draw(screen: &mut Screen, play: &Play) {
    match (play.show, play.position().outcome) {
        (Show::Banner, _) => draw_turn(screen, play),
        (Show::Over, Some(Outcome::Arrived(_))) => shout(screen, text::GOAL, play.age, 3),
        (Show::Over, _) => shout(screen, text::TIME_UP, play.age, 3),
        (Show::Flood, _) if play.effect.flood.sent_back.contains(&true) => {
            shout(screen, text::SWEPT, play.age.saturating_sub(12), 2);
        }
        _ => {}
    }
}

/// Slides in from the mover's bank, and out by the other.
fn draw_turn(screen: &mut Screen, play: &Play) {
    let (position, frames) = (play.position(), play.show_frames());
    let side = position.mover;
    let leaving = ease::linear(play.age, frames - 7..frames);
    let travel = ease::out(play.age, 0..9) - 1 + leaving * leaving;
    let middle = Vec2::pixels(WIDTH / 2, 86) + (travel * 230 * side.forward(), 0);
    slate(Some(side)).draw(screen, Rect::around(middle, SIZE.into()));
    screen.sprite(pawn::picture(side, Pose::Point), middle - (45, 0)).centered();
    let words = match (side, play.rival) {
        _ if position.turns_left() < 2 => text::LAST_TURN,
        (Side::Left, Rival::Computer(_)) => text::YOUR_TURN,
        _ => text::TURN_OF[side as usize],
    };
    screen.text(words, middle + (14, -6)).center().color(color::light(side));
}

fn shout(screen: &mut Screen, words: Phrase, age: u32, scale: i32) {
    let y = ease::overshoot(age, 0..16) * 110 - 40;
    screen.text(words, (WIDTH / 2, y)).center().scale(scale).color(color::GOLD).outline(color::INK);
}
