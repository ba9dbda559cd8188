//! Kon the fox, who starts on the left, and Mimi the rabbit.

use kyotai::prelude::*;
use kyotai_kit::ease;

use super::color;
use crate::assets;
use crate::rules::Side;

/// The point of a frame that is over the middle of the pawn's cell.
const STANCE: (i32, i32) = (13, 20);

/// In the order of the sheets' frames.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Pose {
    Stand,
    Crouch,
    Blink,
    Leap,
    Point,
    Scared,
    Hurt,
    Cheer,
    Slump,
}

impl Pose {
    pub(crate) const fn idle(age: u32) -> Self {
        match (age % 200, age % 40) {
            (0..6, _) => Self::Blink,
            (_, 0..20) => Self::Stand,
            _ => Self::Crouch,
        }
    }
}

/// The height of a jump that lasts `frames`.
pub(crate) fn arc(age: u32, frames: u32, height: i32) -> Fix {
    let share = ease::linear(age, 0..frames);
    share * (Fix::ONE - share) * 4 * height
}

pub(crate) const fn picture(side: Side, pose: Pose) -> Sprite {
    match side {
        Side::Left => assets::KON.frame(pose as u32),
        Side::Right => assets::MIMI.frame(pose as u32),
    }
}

/// A pawn `lift` pixels above its shadow, facing its goal.
pub(crate) fn draw(screen: &mut Screen, side: Side, pose: Pose, at: Vec2, lift: Fix) {
    screen.ellipse(at + (0, 3), (7, 2), color::INK).alpha(12);
    screen
        .sprite(picture(side, pose), at - (0, lift))
        .origin(STANCE)
        .flip_x_if(side == Side::Right);
}
