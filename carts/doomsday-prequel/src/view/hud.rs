//! The bar of gauges above the floor, and speech.

use kyotai::prelude::*;
use kyotai_kit::{Wipe, ease};

use super::{BLUE, CYAN, DUSK, GOLD, GREEN, INK, MIST, NIGHT, PANEL, PAPER, RED, Say, map, strip};
use crate::assets;
use crate::data::Stat;
use crate::play::VIEW_TOP;
use crate::rules::{BURST_TURNS, BURSTS_A_DUNGEON, FLOOR_TURNS, Fuel, Game, Speech};
use crate::state::{DoomsdayPrequel, Mode};
use crate::text::ui;
use crate::words::Line;

const CRUMBLE_FRAMES: u32 = 14;

pub(super) fn draw(screen: &mut Screen, cart: &DoomsdayPrequel) {
    let (game, stage) = (&cart.game, &cart.stage);
    if !game.is_in_town() {
        if !game.is_lords_floor() {
            map::small(screen, game, super::world::corner(cart));
        }
        // As the scene opens, the curtain does this.
        if cart.age > CRUMBLE_FRAMES {
            Wipe::Crumble.draw(
                screen,
                INK,
                Fix::ONE - ease::linear(stage.floor_frames, 0..CRUMBLE_FRAMES),
            );
        }
    }
    gauges(screen, cart);
    match game.speech.filter(|_| stage.is_idle()) {
        Some(speech) => {
            strip::backing(screen);
            speak(screen, speech, stage.idle_frames);
        }
        None => strip::draw(screen, cart),
    }
}

/// `trail` is a recent value that is still draining away.
pub(super) fn gauge(
    screen: &mut Screen,
    (x, y, width): (i32, i32, i32),
    now: i32,
    trail: i32,
    most: i32,
    color: Color,
) {
    let length = |value: i32| (value.clamp(0, most) * (width - 2) + most - 1) / most.max(1);
    screen.rect((x, y, width, 6), INK);
    screen.rect((x + 1, y + 1, width - 2, 4), DUSK);
    screen.rect((x + 1, y + 1, length(trail), 4), PAPER);
    screen.rect((x + 1, y + 1, length(now), 4), color);
    screen.rect((x + 1, y + 1, length(now), 1), color.mix(PAPER, 16));
}

pub(super) fn gauges(screen: &mut Screen, cart: &DoomsdayPrequel) {
    let (game, body, stats) = (&cart.game, cart.game.hero.body, cart.game.hero_stats());
    screen.rect((0, 0, WIDTH, VIEW_TOP - 1), NIGHT);
    screen.rect((0, VIEW_TOP - 1, WIDTH, 1), DUSK);
    if game.is_in_town() {
        screen.sprite(assets::UI_HOME, (20, 10)).centered();
    } else {
        let floor =
            fill!(t!("{0}/{1}F", ""), i32::from(game.trip.floor), i32::from(game.dungeon().floors));
        screen.say(floor, (6, 0));
        // How long the floor will last.
        let color = if game.stay.is_trembling() { RED } else { MIST };
        gauge(screen, (4, 11, 32), game.stay.turns_left.into(), 0, FLOOR_TURNS.into(), color);
    }
    let (life, most) = (i32::from(body.life), stats.get(Stat::MaxLife));
    let is_low = life * 4 <= most;
    let meters = [
        (40, life, cart.stage.shown_life, most, if is_low { RED } else { GREEN }),
        (132, body.energy.into(), 0, stats.get(Stat::MaxEnergy), BLUE),
    ];
    for (frame, (x, now, trail, most, color)) in (0..).zip(meters) {
        let throb = i32::from(frame == 0 && is_low && screen.frame() % 40 < 8);
        screen.sprite(assets::UI_SIGNS.frame(frame), (x, 4 - throb));
        screen.text(format_args!("{now}/{most}"), (x + 15, 2)).font(Font::Small).color(PAPER);
        gauge(screen, (x + 14, 11, if frame == 0 { 72 } else { 52 }), now, trail, most, color);
    }
    bursts(screen, game);
    if let Mode::Dive { frames_left, .. } = cart.mode {
        let seconds = frames_left.div_ceil(60);
        screen.sprite(assets::UI_SIGNS.frame(5), (272, 4));
        let color = if seconds <= 20 { RED } else { PAPER };
        screen
            .text(format_args!("{}:{:02}", seconds / 60, seconds % 60), (WIDTH - 8, 3))
            .font(assets::LETTERS)
            .right()
            .color(color);
    } else {
        screen.sprite(assets::UI_SIGNS.frame(4), (WIDTH - 17, 4));
        screen.text(game.hero.gold, (WIDTH - 20, 3)).font(assets::LETTERS).right().color(GOLD);
    }
}

/// Those that are left, or the turns of the one under way.
fn bursts(screen: &mut Screen, game: &Game) {
    if let Some(burst) = game.trip.burst {
        screen
            .say(fill!(ui::BURSTING, i32::from(burst.turns.min(BURST_TURNS))), (204, 3))
            .color(GOLD);
        return;
    }
    let dimming = if game.may_burst(Fuel::Weapon).is_ok() { 0 } else { 12 };
    screen.text("BURST", (221, 1)).font(Font::Small).center().color(MIST);
    for pip in 0..BURSTS_A_DUNGEON {
        let is_spent = pip + game.trip.bursts >= BURSTS_A_DUNGEON;
        screen
            .sprite(assets::UI_SIGNS.frame(2 + u32::from(is_spent)), (204 + 11 * i32::from(pip), 8))
            .tint(NIGHT, dimming);
    }
}

fn speak(screen: &mut Screen, speech: Speech, age: u32) {
    let left = if speech.look.is_some() { 66 } else { 16 };
    let (words, wrap) = (Line::from(speech.words), WIDTH - 14 - left);
    let height =
        screen.say(words, (0, 0)).wrap(wrap).line_gap(1).measure().y.floor().clamp(38, 170) + 32;
    let top = HEIGHT - 4 - height;
    PANEL.draw(screen, (4, top, WIDTH - 8, height));
    screen.set_clip((12, top + 4, WIDTH - 24, height - 10));
    if let Some(look) = speech.look {
        let sprite = look.frame(age / 20 % 2);
        screen.sprite(sprite, (37, top + 35)).centered().scale(if sprite.width() > 24 {
            1
        } else {
            2
        });
    }
    screen.say(speech.name, (left, top + 8)).color(CYAN);
    screen.say(words, (left, top + 23)).wrap(wrap).line_gap(1).reveal(age.saturating_mul(3));
    screen.set_clip(Rect::SCREEN);
    let bob = (age / 20 % 2) as i32;
    screen.text("", (WIDTH - 10, top + 6 + bob)).right().buttons(&[Button::A]);
}
