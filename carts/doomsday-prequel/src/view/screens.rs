//! The title, the page of help, and the tale.

use kyotai::prelude::*;
use kyotai_kit::{Medal, ease};

use super::{CYAN, DUSK, GOLD, INK, MIST, PANEL, Pose, RED, Say, hero_sprite, ledger, prompts};
use crate::assets;
use crate::data::Calling;
use crate::menu::{Go, Page, Row};
use crate::rules::KEEPERS;
use crate::save::{DIVE_MEDALS, Daily};
use crate::state::DoomsdayPrequel;
use crate::terrain::Dir;
use crate::text::{headings, names, story, ui};
use crate::words::{Filler, Text};

/// Where the hero stands in the pictures of the sky.
const CLIFF: (i32, i32) = (44, 166);

pub(super) fn sky(screen: &mut Screen, picture: Sprite, calling: Calling, age: u32) {
    screen.sprite(picture, (0, 0));
    // Motes rise towards the ring.
    for mote in 0..12 {
        let rise = (age / 2 + mote * 53) % 190;
        let x = ease::sway(age + mote * 31, 200, 6) + (mote * 97 % 300 + 10) as i32;
        screen.sprite(assets::FX_MOTE.frame(1 + rise / 64), (x, 200 - rise as i32));
    }
    let pose = if age % 80 < 40 { Pose::Stand } else { Pose::Left };
    screen.sprite(hero_sprite(calling, Dir::NorthEast, pose), CLIFF).origin((12, 27));
}

/// What is behind the title and its menus.
pub(super) fn dusk(screen: &mut Screen, age: u32) {
    sky(screen, assets::SKY_DUSK, Calling::Fighter, age);
}

pub(super) fn title(screen: &mut Screen, cart: &DoomsdayPrequel) {
    dusk(screen, cart.age);
    let logo =
        if screen.language() == Language::Japanese { assets::LOGO_JA } else { assets::LOGO_EN };
    screen.sprite(logo, (WIDTH / 2, ease::out(cart.age, 0..40) * 110 - 40)).centered();
    let library = &cart.game.library;
    if !library.is_ready() {
        screen
            .say(fill!(ui::READING, library.progress() as i32), (WIDTH / 2, 170))
            .center()
            .outline(INK);
        return;
    }
    ledger::choices(screen, cart, Page::Title);
    screen.rect((0, 224, WIDTH, 16), INK);
    match (cart.chosen(Page::Title), cart.today) {
        (Some(Row::Go(Go::DailyDive)), Some(date)) => {
            daily_record(screen, cart.records.daily, date)
        }
        _ if library.problem_count > 0 && !cart.is_kiosk => {
            screen
                .say(fill!(ui::PROBLEMS, library.problem_count as i32), (WIDTH / 2, 226))
                .center()
                .color(RED);
        }
        _ if cart.records.best > 0 => {
            screen.say(fill!(ui::BEST, cart.records.best as i32), (WIDTH / 2, 226)).center();
            if let Some(medal) = DIVE_MEDALS.earned(cart.records.best) {
                medal.draw(screen, (112, 231));
            }
        }
        _ => drop(screen.say(ui::TAGLINE, (WIDTH / 2, 226)).center().color(MIST)),
    }
}

/// Today's dive, and beside the menu the medals of all the days so far.
fn daily_record(screen: &mut Screen, daily: Daily, date: u32) {
    let (best, calling) = (daily.best_on(date), names::calling(Calling::of_date(date)).0);
    let note = if best > 0 { ui::DAILY_NOTE } else { ui::DAILY_FRESH };
    screen
        .say(fill!(note, Filler::Date(date), calling, best as i32), (WIDTH / 2, 226))
        .center()
        .color(CYAN);
    PANEL.draw(screen, (250, 137, 62, 84));
    for medal in Medal::ALL {
        let y = 205 - 23 * medal as i32;
        medal.draw(screen, (267, y));
        screen.say(Filler::Number(daily.medals[medal as usize].into()), (302, y - 7)).right();
    }
}

pub(super) fn help(screen: &mut Screen) {
    screen.clear(INK);
    PANEL.draw(screen, (2, 2, WIDTH - 4, 220));
    screen.say(ui::CARD_GOAL, (WIDTH / 2, 11)).center().color(GOLD);
    PANEL.controls(screen, ui::CONTROLS, (122, 48), 17);
    screen.rect((12, 41, WIDTH - 24, 1), DUSK);
    screen.rect((12, 184, WIDTH - 24, 1), DUSK);
    screen.say(ui::CARD_TIP, (WIDTH / 2, 189)).center().color(CYAN);

    // A little fight, over and over.
    let beat = screen.frame() % 70;
    let (pose, foe, lunge) =
        if beat < 14 { (Pose::Act, 3, 5) } else { (Pose::walking(beat / 14), beat / 16 % 2, 0) };
    screen.sprite(assets::ENEMY_SLIME.frame(foe), (42, 150)).centered().scale(2);
    screen
        .sprite(hero_sprite(Calling::Fighter, Dir::South, pose), (42, 92 + lunge * 3))
        .centered()
        .scale(2);
    if beat < 18 {
        screen.sprite(assets::FX_PLAIN.frame(beat / 3), (42, 148)).centered().scale(2);
    }

    prompts(screen, HEIGHT - 15, &[(&[Button::B], ui::BACK)]);
}

fn narrate(screen: &mut Screen, words: Text, age: u32) {
    PANEL.draw(screen, (4, 174, WIDTH - 8, 62));
    let typed = if screen.language() == Language::Japanese { age } else { age.saturating_mul(2) };
    screen.say(words, (14, 183)).wrap(WIDTH - 44).line_gap(3).reveal(typed);
    screen.text("", (WIDTH - 10, 216 + (age / 20 % 2) as i32)).right().buttons(&[Button::A]);
}

/// The square, with its keepers at their doors.
fn square(screen: &mut Screen, crowd: &[(Sheet, (i32, i32))], is_glad: bool) {
    screen.sprite(assets::TOWN, (0, 0));
    let keepers = KEEPERS.map(|(at, _, sheet)| (sheet, (crate::play::middle(at) + (4, 9)).floor()));
    for (place, &(sheet, at)) in (0..).zip(keepers.iter().chain(crowd)) {
        let beat = screen.frame() / if is_glad { 12 } else { 28 } + place;
        let hop = if is_glad { beat as i32 % 2 * 3 } else { 0 };
        screen.sprite(sheet.frame(beat % 2), at).origin((12, 27 + hop));
    }
}

pub(super) fn opening(screen: &mut Screen, cart: &DoomsdayPrequel, page: usize) {
    let calling = cart.game.hero.calling;
    if page < 2 {
        sky(screen, [assets::SKY_DAWN, assets::SKY_DUSK][page], calling, cart.age);
    } else {
        square(screen, &[], false);
        let y = 200 - cart.age.min(130) as i32 / 2;
        screen
            .sprite(hero_sprite(calling, Dir::North, Pose::walking(cart.age / 8)), (160, y))
            .origin((12, 27));
    }
    narrate(screen, story::OPENING[page], cart.age);
}

pub(super) fn ending(screen: &mut Screen, cart: &DoomsdayPrequel, page: usize) {
    let calling = cart.game.hero.calling;
    if page == 1 {
        let walk = cart.age.min(100) as i32 / 2;
        let crowd = [
            (assets::FOLK_BROTHER, (160, 76 + walk)),
            (assets::FOLK_CHILD, (92 + walk, 128)),
            (assets::FOLK_ANGLER, (250, 134)),
        ];
        square(screen, &crowd, true);
        screen.sprite(hero_sprite(calling, Dir::West, Pose::Stand), (200, 128)).origin((12, 27));
    } else {
        sky(screen, if page == 0 { assets::SKY_DUSK } else { assets::SKY_DAWN }, calling, cart.age);
    }
    if page == 0 {
        // The Assessor goes home.
        let away = ease::smooth(cart.age, 20..200);
        screen
            .sprite(assets::BOSS_ASSESSOR.frame(3), (160, Fix::int(130) - away * 62))
            .centered()
            .scale(Fix::ONE - away);
    } else if page == 2 {
        screen
            .say(headings::THE_END, (WIDTH / 2, 56))
            .center()
            .font(assets::HEADINGS)
            .outline(INK)
            .alpha(cart.age.min(96) as i32 / 3);
    }
    narrate(screen, story::ENDING[page], cart.age);
}
