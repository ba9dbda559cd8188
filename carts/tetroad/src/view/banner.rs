//! Announcements, above and below the field so that they hide none of it.

use kyotai::prelude::*;
use kyotai_kit::ease;

use super::pawn::{self, Pose};
use super::{color, heading, hud, letter, slate};
use crate::play::{Play, Rival, Show};
use crate::rules::{Outcome, Side};
use crate::{assets, text};

const SIZE: (i32, i32) = (168, 28);
/// In a lesson, Tetra's praise follows the news.
const LESSON_NEWS_FRAMES: u32 = 60;
const CHEQUER: i32 = 8;

/// What takes the place of the panels for a moment.
pub(super) fn news(play: &Play) -> Option<Phrase> {
    Some(match (play.show, play.position().outcome) {
        (Show::Over, _) if play.lesson.is_some() && play.age >= LESSON_NEWS_FRAMES => return None,
        (Show::Over, Some(Outcome::Arrived(_))) => text::GOAL,
        (Show::Over, _) => text::TIME_UP,
        (Show::Flood, _) if play.effect.flood.sent_back.contains(&true) => text::SWEPT,
        (Show::Flood, _) => text::FLOOD,
        _ => return None,
    })
}

/// Slides in from the mover's bank, and out by the other.
pub(super) fn draw_turn(screen: &mut Screen, play: &Play) {
    let (position, frames) = (play.position(), play.show_frames());
    let side = position.mover;
    let leaving = ease::linear(play.age, frames - 7..frames);
    let travel = ease::out(play.age, 0..9) - 1 + leaving * leaving;
    let middle = Vec2::pixels(WIDTH / 2, HEIGHT - SIZE.1 / 2) + (travel * 230 * side.forward(), 0);
    slate(Some(side)).draw(screen, Rect::around(middle, SIZE.into()));
    screen.sprite(pawn::picture(side, Pose::Point), middle - (60, 2)).centered();
    let lesson = play.lesson.filter(|_| position.turn == 0);
    let words = match (lesson, side, play.rival) {
        (Some(lesson), ..) => text::lesson::TITLES[usize::from(lesson.number)],
        _ if position.turns_left() < 2 => text::LAST_TURN,
        (_, Side::Left, Rival::Computer(_)) => text::YOUR_TURN,
        _ => text::TURN_OF[side as usize],
    };
    letter(screen, words, middle + (14, -6)).center().color(color::light(side));
}

/// Right across the screen: waves for a flood, and a chequered ribbon for the end.
pub(super) fn shout(screen: &mut Screen, play: &Play, words: Phrase) {
    let (age, middle) = (play.age, hud::HEIGHT / 2);
    if play.show == Show::Flood {
        screen.rect((0, 0, WIDTH, hud::HEIGHT), color::DEEP);
        for (place, x) in (0..).zip([16, 40, WIDTH - 40, WIDTH - 16]) {
            let bob = ease::sway(age + 5 * place, 20, 4).round();
            screen.sprite(assets::WAVE, (x, middle + bob)).centered();
        }
    } else {
        let winner = play.position().outcome.and_then(Outcome::winner);
        screen.rect((0, 0, WIDTH, hud::HEIGHT), color::SLATE);
        let (ink, slide) = (winner.map_or(color::DIM, color::light), age as i32 % (2 * CHEQUER));
        for x in (-2 * CHEQUER..WIDTH + CHEQUER).step_by(2 * CHEQUER as usize) {
            screen.rect((x + slide, 0, CHEQUER, CHEQUER), ink);
            screen.rect((x - slide, hud::HEIGHT - CHEQUER, CHEQUER, CHEQUER), ink);
        }
        if let Some(side) = winner {
            let y = middle + 2 - pawn::arc(age % 24, 20, 6).round();
            for x in [40, 76, WIDTH - 76, WIDTH - 40] {
                screen.sprite(pawn::picture(side, Pose::Cheer), (x, y)).centered();
            }
        }
    }
    let y = ease::overshoot(age, 0..10) * 40 - 24;
    heading(screen, words, (WIDTH / 2, y)).center().color(color::GOLD).outline(color::INK);
}
