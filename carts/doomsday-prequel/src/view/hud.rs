//! What lies over the world: gauges, the minimap, the log, prompts and speech.

use kyotai::prelude::*;
use kyotai_kit::ease;

use super::{BLUE, CYAN, DUSK, GOLD, GREEN, INK, MIST, NIGHT, PANEL, PAPER, RED, Say, map};
use crate::assets;
use crate::data::Stat;
use crate::rules::{BURSTS_A_DUNGEON, Fuel, Game, Prospect, Rank, Service, Speech};
use crate::state::{DoomsdayPrequel, Mode};
use crate::text::{story, ui};
use crate::words::Line;

pub(super) const BAR_HEIGHT: i32 = 20;
/// How long the log and a floor's name stay on the screen.
const LOG_FRAMES: u32 = 240;
const BANNER_FRAMES: u32 = 100;

pub(super) fn draw(screen: &mut Screen, cart: &DoomsdayPrequel) {
    let (game, stage) = (&cart.game, &cart.stage);
    gauges(screen, cart);
    match game.enemies.iter().find(|enemy| enemy.rank == Rank::Lord) {
        Some(lord) => {
            let most = lord.stats(&game.library).get(Stat::MaxLife);
            screen.say(game.library.creature(lord.kind).name, (WIDTH - 8, 23)).right().outline(INK);
            gauge(screen, (WIDTH - 128, 37, 120), lord.body.life.into(), 0, most, RED);
        }
        None if game.is_in_town() => {}
        None => map::small(screen, game),
    }
    let warning = match (game.trip.burst, game.trip.fading) {
        (Some(burst), _) => {
            Some(fill!(ui::BURSTING, i32::from(burst.turns.min(crate::rules::BURST_TURNS))))
        }
        (_, Some(turns)) => Some(fill!(ui::FADING, i32::from(turns))),
        _ => None,
    };
    if let Some(warning) = warning {
        screen.say(warning, (8, 24)).scale(2).color(GOLD).outline(INK);
    }
    match game.speech.filter(|_| stage.is_idle()) {
        Some(speech) => speak(screen, speech, stage.idle_frames),
        None => {
            banner(screen, game, stage.floor_frames);
            if stage.log_frames < LOG_FRAMES {
                log(screen, game, 0, 198, HEIGHT - 2);
            } else {
                reminders(screen, game);
            }
            prompt(screen, game);
        }
    }
    if !game.is_in_town() {
        kyotai_kit::wipe(screen, INK, Fix::ONE - ease::linear(stage.floor_frames, 0..12));
    }
}

/// `trail` is a recent value that is still draining away.
fn gauge(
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
    screen.rect((0, 0, WIDTH, BAR_HEIGHT - 1), NIGHT);
    screen.rect((0, BAR_HEIGHT - 1, WIDTH, 1), DUSK);
    if game.is_in_town() {
        screen.sprite(assets::UI_HOME, (20, 10)).centered();
    } else {
        screen
            .text(format_args!("{}/{}F", game.trip.floor, game.dungeon().floors), (6, 4))
            .color(PAPER);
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
    for pip in 0..BURSTS_A_DUNGEON {
        let is_spent = pip + game.trip.bursts >= BURSTS_A_DUNGEON;
        let dimming = if game.may_burst(Fuel::Weapon).is_ok() { 0 } else { 12 };
        screen
            .sprite(assets::UI_SIGNS.frame(2 + u32::from(is_spent)), (204 + 11 * i32::from(pip), 4))
            .tint(NIGHT, dimming);
    }
    if let Mode::Dive { frames_left } = cart.mode {
        let seconds = frames_left.div_ceil(60);
        screen.sprite(assets::UI_SIGNS.frame(5), (272, 4));
        let color = if seconds <= 20 { RED } else { PAPER };
        screen
            .text(format_args!("{}:{:02}", seconds / 60, seconds % 60), (WIDTH - 8, 4))
            .right()
            .color(color);
    } else {
        screen.sprite(assets::UI_SIGNS.frame(4), (WIDTH - 17, 4));
        screen.text(game.hero.gold, (WIDTH - 20, 4)).right().color(GOLD);
    }
}

/// As many lines as fit between `top` and `bottom`, the newest lowest, leaving out the last `skip`.
pub(super) fn log(screen: &mut Screen, game: &Game, skip: usize, top: i32, mut bottom: i32) {
    const WRAP: i32 = WIDTH - 20;
    for (age, &line) in game.log.iter().rev().skip(skip).enumerate() {
        bottom -= screen.say(line, (0, 0)).wrap(WRAP).line_gap(1).measure().y.floor() + 1;
        if bottom < top {
            break;
        }
        let color = if age == 0 { PAPER } else { MIST.mix(PAPER, 18) };
        screen.say(line, (10, bottom)).wrap(WRAP).line_gap(1).color(color).outline(INK);
    }
}

/// The buttons that open things, while the log is quiet.
fn reminders(screen: &mut Screen, game: &Game) {
    use crate::menu::Page;
    let all: [(&'static [Button], _); 3] = [
        (&[Button::X], Page::Main.title()),
        (&[Button::L], Page::Arts.title()),
        (&[Button::Select], Page::Burst.title()),
    ];
    super::prompts(screen, HEIGHT - 16, &all[..if game.is_in_town() { 1 } else { 3 }]);
}

/// What the action button would do, where that is not obvious.
fn prompt(screen: &mut Screen, game: &Game) {
    let (buttons, words): (&'static [Button], _) = match game.prospect() {
        _ if game.trip.outcome.is_some() => return,
        _ if game.is_lords_floor()
            && !game.trip.is_lord_dead
            && game.may_burst(Fuel::Weapon).is_ok() =>
        {
            (&[Button::Select], crate::menu::Page::Burst.title())
        }
        Prospect::Strike if game.trip.kills == 0 && game.target(1).is_some() => {
            (&[Button::A], ui::ATTACK)
        }
        Prospect::Strike => return,
        Prospect::Descend => (&[Button::A], ui::DESCEND),
        Prospect::Mine => (&[Button::A], ui::MINE),
        Prospect::Fish => (&[Button::A], ui::FISH),
        Prospect::Talk => (&[Button::A], ui::TALK),
        Prospect::Gate => (&[Button::A], story::GATE),
        Prospect::Visit(Service::Shop) => (&[Button::A], story::SHOP),
        Prospect::Visit(Service::Guild) => (&[Button::A], story::GUILD),
        Prospect::Visit(Service::Clinic) => (&[Button::A], story::CLINIC),
        Prospect::Visit(Service::Sage) => (&[Button::A], story::SAGE),
    };
    let width = screen.say(words, (0, 0)).buttons(buttons).measure().x.floor() + 16;
    PANEL.draw(screen, (WIDTH - 4 - width, 172, width, 25));
    screen.say(words, (WIDTH + 4 - width, 179)).buttons(buttons);
}

fn banner(screen: &mut Screen, game: &Game, age: u32) {
    if age >= BANNER_FRAMES || game.is_in_town() {
        return;
    }
    let slide = (Fix::ONE - ease::out(age, 4..24)
        + ease::smooth(age, BANNER_FRAMES - 16..BANNER_FRAMES))
        * 220;
    let (x, dungeon) = (10 - slide.round(), game.dungeon());
    screen.say(dungeon.name, (x, 50)).scale(2).color(GOLD).outline(INK);
    let floor = fill!(ui::FLOOR, i32::from(game.trip.floor), i32::from(dungeon.floors));
    screen.say(floor, (x, 77)).outline(INK);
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
