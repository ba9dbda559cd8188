//! The opening and the ending. Each is a function of its age, so either can be left at any frame.

use kyotai::prelude::*;
use kyotai_kit::ease;

use crate::rules::Villain;
use crate::view::{FLOOR, INK, PANEL, draw_cage, heading, letter, scenery};
use crate::{assets, text};

const VILLAIN_COMES: u32 = 120;
const VILLAIN_RISES: u32 = 220;
const CAGE_DROPS: u32 = 240;
const CAGE_LANDS: u32 = 254;
const VILLAIN_LEAVES: u32 = 280;
const DOG_VOWS: u32 = 360;
const DOG_RUNS: u32 = 420;
pub(super) const OPENING_FRAMES: u32 = 490;

const CAGE_OPENS: u32 = 40;
const HUG: u32 = 90;
pub(super) const REUNION_FRAMES: u32 = 310;
pub(super) const WAY_HOME_FRAMES: u32 = 280;

const FEET: (i32, i32) = (16, 32);

pub(super) fn sound_opening(io: &mut Io, villain: Villain, age: u32) {
    let sound = match age {
        VILLAIN_COMES => {
            io.music(assets::JINGLE_TROUBLE);
            assets::VOICE_WHALE
        }
        CAGE_LANDS => assets::SFX_BOOM,
        VILLAIN_LEAVES => assets::VOICE_CALL,
        DOG_VOWS | DOG_RUNS => assets::VOICE_BARK,
        _ => return,
    };
    let is_shrill = age == VILLAIN_COMES && villain == Villain::Angler;
    io.play(sound).pitch(if is_shrill { 7 } else { 0 });
}

pub(super) fn draw_opening(screen: &mut Screen, villain: Villain, age: u32) {
    let script = text::script(villain);
    let (place, idle, open) = match villain {
        Villain::Whale => (&scenery::MEADOW, assets::WHALE_IDLE, assets::WHALE_OPEN),
        Villain::Angler => (&scenery::COAST, assets::ANGLER_IDLE, assets::ANGLER_OPEN),
    };
    place.draw_lane(screen, age.min(VILLAIN_COMES) / 2);
    let pose = match age {
        ..VILLAIN_COMES => assets::DOG_RUN.frame(age / 3),
        VILLAIN_COMES..CAGE_LANDS => assets::DOG_IDLE.looped(age),
        CAGE_LANDS..VILLAIN_LEAVES => assets::DOG_SKID.looped(age),
        VILLAIN_LEAVES..DOG_VOWS => assets::DOG_SAD.frame(age / 12),
        DOG_VOWS..DOG_RUNS => assets::DOG_CHARGE.looped(age),
        _ => assets::DOG_RUN.frame(age / 2),
    };
    let blown_back = ease::out(age, CAGE_LANDS..CAGE_LANDS + 30) * 36;
    let x = ease::linear(age, DOG_RUNS..OPENING_FRAMES) * 250 - blown_back + 128;
    screen.sprite(pose, (x, FLOOR)).origin(FEET);

    // The villain swells on coming out of the distance, and takes the cage off to the right.
    let near = ease::smooth(age, VILLAIN_COMES..VILLAIN_RISES);
    let risen = ease::smooth(age, VILLAIN_RISES..CAGE_DROPS);
    let away = ease::smooth(age, VILLAIN_LEAVES..DOG_VOWS);
    let carried = Vec2::new(away * 220, away * -50);
    let captor = Vec2::pixels(300, 110)
        .lerp(Vec2::pixels(224, 118), near)
        .lerp(Vec2::pixels(176, 84), risen)
        + carried;
    let feet = Vec2::pixels(176, FLOOR) + carried;
    if age < CAGE_LANDS {
        let pose = if age < VILLAIN_COMES { assets::ERITAN_WALK } else { assets::ERITAN_STARTLED };
        screen.sprite(pose, feet).origin(FEET);
    }
    if age >= CAGE_DROPS {
        let cage = feet - (0, (Fix::ONE - ease::linear(age, CAGE_DROPS..CAGE_LANDS)) * 50);
        screen.line(captor, cage - (0, 62), INK);
        draw_cage(screen, cage, (age >= CAGE_LANDS).then_some(assets::ERITAN_STARTLED));
    }
    if age >= VILLAIN_COMES {
        let sheet = if age < VILLAIN_LEAVES { open } else { idle };
        screen.sprite(sheet, captor).centered().flip_x_if(age < VILLAIN_LEAVES).scale(near);
    }

    let eritan = |mood| (assets::PORTRAIT_ERITAN.frame(mood), text::ERITAN);
    let dog = (assets::PORTRAIT_DOG.frame(0), text::DAIGORO);
    match age {
        ..VILLAIN_COMES => PANEL.speech(screen, 8, eritan(0), script.outing, age),
        VILLAIN_COMES..VILLAIN_RISES => {
            PANEL.speech(screen, 8, eritan(1), script.alarm, age - VILLAIN_COMES)
        }
        VILLAIN_RISES..DOG_VOWS => {}
        _ => PANEL.speech(screen, 8, dog, script.vow, age - DOG_VOWS),
    }
    letter(screen, text::SKIP, (WIDTH - 8, 222)).right().buttons(&[Button::A]).outline(INK);
}

pub(super) fn sound_reunion(io: &mut Io, age: u32) {
    match age {
        CAGE_OPENS => {
            io.music(assets::JINGLE_WIN);
            io.play(assets::SFX_PRIZE);
        }
        HUG => _ = io.play(assets::VOICE_THANKS),
        _ => {}
    }
}

pub(super) fn draw_reunion(screen: &mut Screen, villain: Villain, age: u32) {
    let (place, defeated) = match villain {
        Villain::Whale => (&scenery::CASTLE, assets::WHALE_DEFEATED),
        Villain::Angler => (&scenery::COAST, assets::ANGLER_DEFEATED),
    };
    place.draw_lane(screen, 0);
    screen.sprite(defeated.frame(age / 16), (272, FLOOR + 6)).origin((48, 80)).flip_x();
    let cage = Vec2::new(Fix::int(72), ease::smooth(age, 0..CAGE_OPENS) * 100 + FLOOR - 100);
    if age < CAGE_OPENS {
        draw_cage(screen, cage, Some(assets::ERITAN_WAVE));
    } else {
        screen.sprite(assets::CAGE.frame(1), cage).origin((24, 64));
    }
    if age < HUG {
        let met = ease::linear(age, CAGE_OPENS..HUG);
        let pose = if age < CAGE_OPENS {
            assets::DOG_CHEER.frame(age / 4)
        } else {
            assets::DOG_RUN.frame(age / 2)
        };
        screen.sprite(pose, (met * -46 + 204, FLOOR)).origin(FEET).flip_x();
        if age >= CAGE_OPENS {
            screen.sprite(assets::ERITAN_WALK.frame(age / 3), (met * 68 + 72, FLOOR)).origin(FEET);
        }
        return;
    }
    screen.sprite(assets::ERITAN_HUG.frame(age / 10), (148, FLOOR)).origin((28, 32));
    for heart in 0..5 {
        let risen = (age - HUG).saturating_sub(heart * 16) % 80;
        let size = ease::overshoot(risen, 0..16) - ease::linear(risen, 64..80);
        let x = ease::sway(risen + heart * 20, 70, 6) + [148, 124, 170, 136, 162][heart as usize];
        screen.sprite(assets::HEART.frame(0), (x, 160 - risen as i32)).centered().scale(size);
    }
    let eritan = (assets::PORTRAIT_ERITAN.frame(0), text::ERITAN);
    PANEL.speech(screen, 8, eritan, text::script(villain).thanks, age - HUG);
}

pub(super) fn draw_way_home(screen: &mut Screen, age: u32) {
    const HOME: u32 = 190;
    let walked = age.min(HOME);
    scenery::DAWN.draw_lane(screen, walked / 2);
    screen.sprite(assets::MEADOW_DOGHOUSE, (430 - walked as i32 / 2 * 2, FLOOR)).origin((24, 48));
    let (eritan, dog) = if age < HOME {
        (assets::ERITAN_WALK.looped(age), assets::DOG_RUN.frame(age / 3))
    } else {
        (assets::ERITAN_WAVE.looped(age), assets::DOG_CHEER.frame(age / 4))
    };
    screen.sprite(eritan, (140, FLOOR)).origin(FEET);
    screen.sprite(dog, (178, FLOOR)).origin(FEET);
    for bird in 0..5 {
        let at = (
            age as i32 - bird * 22,
            ease::sway(age + bird as u32 * 14, 90, 5) + 96 + bird % 2 * 12,
        );
        screen.sprite(assets::CARRIER, at);
    }
    heading(screen, text::THE_END, (ease::overshoot(age, 50..90) * 80).round() - 32);
}
