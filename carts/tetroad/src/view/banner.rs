//! Announcements over the field.

use kyotai::prelude::*;
use kyotai_kit::ease;

use super::pawn::{self, Pose};
use super::{color, heading, letter, slate};
use crate::play::{Play, Rival, Show};
use crate::rules::{Outcome, Side};
use crate::text;

const SIZE: (i32, i32) = (132, 36);

pub(super) fn draw(screen: &mut Screen, play: &Play) {
    match (play.show, play.position().outcome) {
        (Show::Banner, _) => draw_turn(screen, play),
        (Show::Over, Some(Outcome::Arrived(_))) => shout(screen, text::GOAL, play.age),
        (Show::Over, _) => shout(screen, text::TIME_UP, play.age),
        (Show::Flood, _) if play.effect.flood.sent_back.contains(&true) => {
            shout(screen, text::SWEPT, play.age.saturating_sub(12));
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
    let lesson = play.lesson.filter(|_| position.turn == 0);
    let words = match (lesson, side, play.rival) {
        (Some(lesson), ..) => text::lesson::TITLES[usize::from(lesson.number)],
        _ if position.turns_left() < 2 => text::LAST_TURN,
        (_, Side::Left, Rival::Computer(_)) => text::YOUR_TURN,
        _ => text::TURN_OF[side as usize],
    };
    letter(screen, words, middle + (14, -6)).center().color(color::light(side));
}

fn shout(screen: &mut Screen, words: Phrase, age: u32) {
    let y = ease::overshoot(age, 0..16) * 100 - 40;
    heading(screen, words, (WIDTH / 2, y)).center().color(color::GOLD).outline(color::INK);
}
