//! The title, the how-to-play card, the tale and the result.

use kyotai::prelude::*;
use kyotai_kit::ease;

use super::{
    CYAN, DUSK, GOLD, INK, MIST, PANEL, PAPER, Pose, RED, Say, hero_sprite, ledger, prompts,
};
use crate::assets;
use crate::data::Calling;
use crate::menu::Page;
use crate::rules::{KEEPERS, Outcome};
use crate::scene::COUNTED_FRAMES;
use crate::state::{DoomsdayPrequel, Mode, Scene};
use crate::terrain::Dir;
use crate::text::{story, ui};
use crate::words::Text;

/// Where the hero stands in the pictures of the sky.
const CLIFF: (i32, i32) = (44, 166);

fn sky(screen: &mut Screen, picture: Sprite, calling: Calling, age: u32) {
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
    ledger::choices(screen, cart, Page::Title, if cart.is_kiosk { 170 } else { 140 });
    if library.problem_count > 0 && !cart.is_kiosk {
        screen
            .say(fill!(ui::PROBLEMS, library.problem_count as i32), (WIDTH / 2, 225))
            .center()
            .color(RED)
            .outline(INK);
    } else if cart.options.best > 0 {
        screen
            .say(fill!(ui::BEST, cart.options.best as i32), (WIDTH / 2, 225))
            .center()
            .outline(INK);
    }
}

pub(super) fn card(screen: &mut Screen, cart: &DoomsdayPrequel) {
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
    let onward = if cart.scene == Scene::Card { ui::START } else { ui::BACK };
    prompts(screen, HEIGHT - 15, &[(&[Button::A], onward)]);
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
            .say(ui::THE_END, (WIDTH / 2, 56))
            .center()
            .scale(3)
            .outline(INK)
            .alpha(cart.age.min(96) as i32 / 3);
    }
    narrate(screen, story::ENDING[page], cart.age);
}

pub(super) fn result(screen: &mut Screen, cart: &DoomsdayPrequel, is_record: bool) {
    let (trip, age) = (&cart.game.trip, cart.age);
    let outcome = trip.outcome.unwrap_or(Outcome::Escaped);
    let is_good = matches!(outcome, Outcome::Cleared | Outcome::Escaped);
    sky(
        screen,
        if is_good { assets::SKY_DAWN } else { assets::SKY_DUSK },
        cart.game.hero.calling,
        age,
    );
    if !is_good {
        // The ring would glare through the heading.
        screen.rect((0, 0, WIDTH, 50), INK).alpha(22);
    }
    let y = (ease::overshoot(age, 6..30) * 44).round() - 36;
    let heading = screen.say(ui::OUTCOMES[outcome as usize], (WIDTH / 2, y)).center().scale(3);
    heading.color(if is_good { GOLD } else { RED }).outline(INK);

    PANEL.draw(screen, (76, 52, 168, 116));
    let time = match cart.mode {
        Mode::Dive { frames_left } => (ui::SECONDS, frames_left / 60),
        Mode::Story { .. } => (ui::TURNS, trip.turns),
    };
    let lines =
        [(ui::FLOORS, trip.floor.into()), (ui::KILLS, trip.kills), (ui::GOLD, trip.gold), time];
    for (row, (words, total)) in (0..).zip(lines) {
        let y = 62 + 16 * row as i32;
        screen.say(words, (88, y)).color(MIST);
        screen
            .text(ease::count(total, age, 10 + 12 * row..34 + 12 * row), (232, y))
            .right()
            .color(PAPER);
    }
    screen.rect((86, 127, 148, 1), DUSK);
    screen
        .say(if is_record && age >= COUNTED_FRAMES { ui::RECORD } else { ui::SCORE }, (88, 140))
        .color(GOLD);
    screen
        .text(ease::count(cart.score(), age, 50..COUNTED_FRAMES), (232, 134))
        .right()
        .scale(2)
        .color(GOLD);
    let is_robbed = outcome == Outcome::Fell && matches!(cart.mode, Mode::Story { .. });
    screen.rect((0, 170, WIDTH, 16), INK).alpha(24);
    screen.say(if is_robbed { ui::LOSSES } else { ui::SCORE_NOTE }, (WIDTH / 2, 172)).center();
    if age >= COUNTED_FRAMES {
        ledger::choices(screen, cart, Page::Again, 188);
    }
}
