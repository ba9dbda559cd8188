//! Daigoro's animation.

use kyotai::prelude::*;
use kyotai_kit::ease;

use super::{GOLD, INK, letter};
use crate::rules::dog::{CHARGE_FRAMES, SPIN_FRAMES, SPIN_RADIUS, THROW_FRAMES};
use crate::rules::{Dog, Fate};
use crate::{assets, race, text};

/// Ground covered by one frame of the run cycle.
const STRIDE_PIXELS: i32 = 4;
/// A hold shorter than this is a tap, and shows no charge.
const TAP_FRAMES: u8 = 10;

pub(super) fn draw(screen: &mut Screen, dog: &Dog, area: Rect, fate: Fate) {
    let (middle, age) = (area.center(), screen.frame());
    let sprite = match fate {
        Fate::Fallen(frames) => return draw_tumble(screen, dog, middle, frames),
        Fate::Cleared(frames) if dog.grounded => assets::DOG_CHEER.frame(frames / 3),
        _ => pose(dog, age),
    };
    let charged = dog.charge >= CHARGE_FRAMES;
    if dog.charge > TAP_FRAMES {
        let size = ease::overshoot(dog.charge.into(), TAP_FRAMES.into()..CHARGE_FRAMES.into());
        let at = middle + (dog.facing * 18, -8);
        if charged {
            screen.circle(at, ease::sway(age, 20, 2).round() + 13, GOLD).lighten(10);
        }
        screen
            .sprite(assets::STAR.frame(0), at)
            .centered()
            .scale(size)
            .rotate(Angle::cycle(age, 30));
    }
    if dog.is_spinning() {
        let (since, end) = (dog.since_spin.into(), SPIN_FRAMES.into());
        let reach = (ease::out(since, 0..4) - ease::linear(since, end - 3..end) / 2) * SPIN_RADIUS;
        screen.circle(middle, reach.round(), Color::hex(0x68f050)).alpha(13);
        draw_arrows(screen, middle, reach - 4, since);
    }
    // He stretches as he leaves the ground, and squashes as he meets it.
    let spring = |since: u8| Fix::ONE - ease::out(since.into(), 0..10);
    let tall = (spring(dog.since_takeoff) - spring(dog.since_landing) / 2) / 4;
    let glow = if charged { ease::sway(age, 20, 5).round() + 6 } else { 0 };
    screen
        .sprite(sprite, (middle.x, area.bottom()))
        .origin((16, 32))
        .flip_x_if(dog.facing < 0)
        .stretch((Fix::ONE - tall, Fix::ONE + tall))
        .tint(Color::WHITE, glow);
}

pub(crate) fn pose(dog: &Dog, age: u32) -> Sprite {
    let over = |sheet: Sheet, since: u8, frames: u8| {
        sheet.frame(u32::from(since) * sheet.frames() / u32::from(frames))
    };
    let running = dog.velocity.x != 0;
    if dog.is_spinning() {
        over(assets::DOG_SPIN, dog.since_spin, SPIN_FRAMES)
    } else if dog.since_throw < THROW_FRAMES && !(running && dog.grounded && dog.since_throw > 5) {
        over(assets::DOG_THROW, dog.since_throw, THROW_FRAMES)
    } else if !dog.grounded {
        assets::DOG_JUMP.frame(((dog.velocity.y + 4) * fix!(0.75)).floor().clamp(0, 5) as u32)
    } else if dog.velocity.x * dog.facing < 0 {
        assets::DOG_SKID.frame(age / 3)
    } else if running {
        assets::DOG_RUN.frame((dog.stride.floor() / STRIDE_PIXELS) as u32)
    } else if dog.since_landing < 9 {
        over(assets::DOG_LAND, dog.since_landing, 9)
    } else if dog.charge > TAP_FRAMES {
        assets::DOG_CHARGE.frame(age / 3)
    } else {
        assets::DOG_IDLE.frame(age / 4)
    }
}

/// The best run so far, which is named as the race begins.
pub(super) fn draw_ghost(screen: &mut Screen, feet: Vec2, pose: u8, age: u32) {
    const PALE: Color = Color::hex(0xd8f0ff);
    let sprite = match (pose & race::FLIES, pose & race::RUNS) {
        (0, 0) => assets::DOG_IDLE.frame(age / 4),
        (0, _) => assets::DOG_RUN.frame(age / 2),
        _ => assets::DOG_JUMP.frame(2),
    };
    screen
        .sprite(sprite, feet)
        .origin((16, 32))
        .flip_x_if(pose & race::FACES_LEFT != 0)
        .tint(Color::hex(0xc8b4f8), 15)
        .alpha(25);
    if age < 120 {
        letter(screen, text::GHOST, feet - (0, 44)).center().color(PALE).outline(INK);
    }
}

/// Retweet's two arrows, chasing each other round `center`.
pub(crate) fn draw_arrows(screen: &mut Screen, center: Vec2, radius: Fix, age: u32) {
    for side in [Angle::ZERO, Angle::HALF] {
        let angle = Angle::cycle(age, 18) + side;
        let at = center + angle.direction() * radius;
        screen.sprite(assets::RETWEET_ARROW, at).centered().rotate(angle + Angle::QUARTER);
    }
}

/// After a miss he freezes, pops up, and tumbles off the screen.
fn draw_tumble(screen: &mut Screen, dog: &Dog, from: Vec2, frames: u32) {
    let flown = frames.saturating_sub(6) as i32;
    let at = from + (-dog.facing * flown / 2, flown * flown / 5 - flown * 6);
    if frames < 15 {
        screen.sprite(assets::RING.frame(frames / 3), from).centered();
    }
    screen
        .sprite(assets::DOG_HURT.frame((flown > 0).into()), at)
        .centered()
        .flip_x_if(dog.facing < 0)
        .rotate(Angle::degrees(-dog.facing * flown * 12))
        .tint(Color::WHITE, 24 - frames as i32 * 4);
}
