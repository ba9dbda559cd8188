//! Whole games, played by the bot.

use kyotai::prelude::*;
use kyotai_test::{Console, Monkey};

use super::bot::{self, Bot};
use super::{Machine, boot, in_town, press_on, start_story, switched_on, with_examples};
use crate::data::{Calling, Place};
use crate::menu::Page;
use crate::rules::{Game, Outcome};
use crate::scene::DIVE_FRAMES;
use crate::state::{Mode, Scene};

fn is_over(console: &Machine) -> bool {
    console.result().is_some()
}

fn clears_first_dungeon(seed: u64, calling: Calling) -> bool {
    let mut game = Box::new(Game::EMPTY);
    game.begin_story(seed << 32, *b"BOT   ", calling);
    bot::run_trip(&mut game);
    assert_eq!(game.trip.place, Place::Forest);
    game.trip.outcome == Some(Outcome::Cleared)
}

#[test]
fn the_bot_clears_the_first_dungeon_at_its_first_try_on_most_seeds() {
    for calling in Calling::ALL {
        let cleared = (0..10).filter(|&seed| clears_first_dungeon(seed, calling)).count();
        assert!(cleared > 6, "{calling:?} cleared {cleared} of 10");
    }
}

#[test]
fn the_bot_reaches_the_ending_through_the_pad() {
    let mut console = start_story(switched_on(1), Calling::Fighter);
    let mut has_seen_ending = false;
    Bot::QUICK.play(&mut console, |console| {
        has_seen_ending |= console.cart().scene == Scene::Ending(2);
        is_over(console)
    });
    assert!(has_seen_ending);
    assert_eq!(console.result().unwrap().ending, Ending::Finished);
    Bot::QUICK.play(&mut console, |console| console.cart().game.is_in_town());
    assert_eq!(console.cart().game.town.cleared, 4);
}

#[test]
fn the_bot_clears_a_quick_dive_in_time() {
    let mut console = switched_on(2);
    Bot { pause: 12 }.play(&mut console, is_over);
    assert_eq!(console.result().unwrap().ending, Ending::Finished);
    assert_eq!(console.cart().records.best, console.result().unwrap().score);
}

#[test]
fn a_kiosk_go_starts_in_one_press_and_ends_in_three_minutes_even_in_a_menu() {
    let mut console: Machine = Console::booted(kyotai_test::Boot { kiosk: true, ..boot(1) });
    console.press(Button::A);
    console.wait(12);
    assert_eq!(console.cart().scene, Scene::Play);
    console.press(Button::X);
    console.wait(DIVE_FRAMES - 60);
    assert!(console.cart().menu.is_open() && !is_over(&console));
    console.wait(180);
    assert_eq!(console.result().unwrap().ending, Ending::Lost);
    press_on(&mut console);
    assert!(
        matches!(console.cart().mode, Mode::Dive { frames_left, .. } if frames_left > DIVE_FRAMES - 9)
    );
}

/// A dive up to the lord's last ward, if this seed gives one of a good length.
fn demo(seed: u64) -> Option<Machine> {
    let mut console = switched_on(seed);
    console.wait(60);
    press_on(&mut console);
    Bot { pause: 14 }
        .play(&mut console, |console| is_over(console) || console.cart().game.wards().0 == 1);
    console.wait(50);
    ((2100..=3000).contains(&console.frame()) && !is_over(&console)).then_some(console)
}

#[test]
fn the_demo_stops_before_the_lord_falls() {
    (0..100).find_map(demo).expect("no seed makes a demo").assert_demo();
}

#[test]
fn the_heaviest_scenes_are_a_dives_floors_and_a_burst_among_great_attacks() {
    let heavy = |seed| {
        let mut console = switched_on(seed);
        Bot::QUICK.play(&mut console, is_over);
        console.wait(120);
        let trip = console.cart().game.trip;
        (trip.has_burst_here && trip.is_lord_dead && console.frame() < 3000).then_some(console)
    };
    (0..100).find_map(heavy).expect("no seed has them all").assert_heaviest();
}

/// Random input. Every so often, B alone must lead out of whatever menu is open.
fn monkey(mut console: Machine, seed: u64, frames: u32) {
    let mut monkey = Monkey::new(seed);
    console.set_language([Language::English, Language::Japanese][seed as usize % 2]);
    for frame in 0..frames {
        console.step(monkey.next_input());
        console.assert_clean();
        if frame % 500 == 0 {
            let mut copy = console.fork();
            (0..14).for_each(|_| copy.press(Button::B));
            let page = copy.cart().menu.page();
            assert!(matches!(page, None | Some(Page::Title | Page::Again)), "stuck on {page:?}");
        }
    }
}

fn monkeys(seed: u64, frames: u32) {
    monkey(switched_on(seed), seed, frames);
    let mut console = start_story(with_examples(seed), Calling::Mage);
    monkey(console.fork(), seed, frames);
    Bot::QUICK.play(&mut console, |console| console.cart().game.trip.floor == 2);
    monkey(console, seed, frames);
}

#[test]
fn random_input_keeps_the_meters_clean() {
    monkeys(1, 4_000);
}

#[test]
#[ignore = "long: cargo xtask soak"]
fn soak_a_million_frames_of_random_input() {
    (0..34).for_each(|seed| monkeys(seed, 10_000));
}

#[test]
#[ignore = "long: cargo xtask soak"]
fn soak_the_bot_plays_many_seeds() {
    for calling in Calling::ALL {
        let cleared = (0..200).filter(|&seed| clears_first_dungeon(seed, calling)).count();
        println!("{calling:?} clears Mossgrave at the first try: {cleared} of 200");
        assert!(cleared > 100);
    }
    let dives = (0..100).filter(|&seed| {
        let mut console = switched_on(seed);
        console.cart_mut().records.lessons = u8::MAX;
        Bot { pause: 12 }.play(&mut console, is_over);
        console.cart().game.trip.is_lord_dead
    });
    println!("quick dives cleared: {} of 100", dives.count());
    let mut dailies = [0; 3];
    for date in 20_270_101..20_270_191 {
        let mut game = Box::new(Game::EMPTY);
        game.begin_daily_dive(date);
        bot::run_trip(&mut game);
        dailies[game.hero.calling as usize] += u32::from(game.trip.is_lord_dead);
    }
    println!("daily dives cleared by each calling: {dailies:?} of 30");
    let mut tally = std::collections::BTreeMap::<_, [u32; 2]>::new();
    for seed in 0..40 {
        let mut game = in_town(seed);
        while game.town.cleared < 4 {
            assert!(game.town.day < 80, "seed {seed} never ends");
            bot::run_trip(&mut game);
            let [cleared, trips] = tally.entry(format!("{:?}", game.trip.place)).or_default();
            (*cleared, *trips) = (*cleared + u32::from(game.trip.is_lord_dead), *trips + 1);
            game.go_home();
        }
    }
    println!("cleared and made, of the trips in 40 whole stories: {tally:?}");
}

#[test]
fn the_kept_replay_reaches_the_ending() {
    if std::env::var_os("KYOTAI_BLESS").is_some() {
        let mut console = start_story(switched_on(1), Calling::Fighter);
        Bot::QUICK.play(&mut console, is_over);
        // Without its checks it is a tenth of the size, and outlasts changes to the pictures.
        let replay = console.replay();
        let inputs = replay.split_inclusive('\n').filter(|line| !line.starts_with("check"));
        std::fs::write("ending.replay", inputs.collect::<String>()).unwrap();
    }
    let (mut console, replay) = (switched_on(1), std::fs::read_to_string("ending.replay").unwrap());
    console.play(replay.split_once('\n').unwrap().1);
    assert!(console.cart().has_won() && is_over(&console), "test with KYOTAI_BLESS=1");
}
