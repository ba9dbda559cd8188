//! Save slots.

use kyotai::Saved;
use kyotai::prelude::*;
use kyotai_test::{Boot, Console};

use super::bot::{self, Bot};
use super::{Machine, boot, press_on, start_story, switched_on};
use crate::data::{Calling, Key, Part, Place, Stat};
use crate::menu::{Go, Page, Row};
use crate::rules::{Core, Game, Heap, Implant, Item, Known, Omen, Rank};
use crate::save::{self, Age, Options, Slot};
use crate::save::{Daily, Records};
use crate::terrain::{Cell, Room};
use crate::words::Filler;

/// Everything that bears on what happens next.
fn state(game: &Game) -> String {
    let Game { hero, town, trip, floor, enemies, ground, last_id, seed, stay, duel, .. } = game;
    format!("{:?}", (hero, town, trip, floor, enemies, ground, last_id, seed, stay, duel))
}

pub(super) fn save_and_quit(console: &mut Machine) -> Vec<u8> {
    console.wait(60);
    while console.cart().game.speech.is_some() || console.cart().menu.is_open() {
        console.press(Button::B);
    }
    console.press(Button::X);
    bot::pick(console, &[Row::Go(Go::Title)]);
    console.wait(20);
    console.saved().unwrap().bytes.to_vec()
}

/// Another seed, as on another day.
pub(super) fn holding(bytes: &[u8]) -> Boot<'_> {
    Boot { save: Some(Saved { version: save::VERSION, bytes }), ..boot(777) }
}

pub(super) fn load(mut console: Machine) -> Machine {
    console.wait(10);
    bot::pick(&mut console, &[Row::Open(Page::Slots), Row::Slot(0), Row::Go(Go::Load)]);
    press_on(&mut console);
    console
}

#[test]
fn saving_and_loading_at_random_turns_goes_on_to_the_same_game() {
    let (mut console, mut rng) = (start_story(switched_on(5), Calling::Mage), Rng::new(5));
    for _ in 0..25 {
        let until = console.frame() + rng.range(1..1500) as u32;
        Bot::QUICK.play(&mut console, |console| {
            let cart = console.cart();
            let is_free =
                cart.stage.is_idle() && !cart.game.hero.body.has(crate::data::Ailment::Sleep);
            console.frame() > until && is_free && cart.game.trip.outcome.is_none()
        });
        let mut kept = console.fork();
        let loaded = load(Console::booted(holding(&save_and_quit(&mut kept))));
        let mut games = [kept, loaded].map(|console| Box::new(console.cart().game.clone()));
        for game in &mut games {
            for _ in 0..120 {
                let command = bot::decide(game);
                super::turn(game, command);
            }
        }
        assert_eq!(state(&games[0]), state(&games[1]));
    }
}

#[test]
fn a_damaged_save_is_reported_and_kept_and_the_previous_one_offered() {
    let mut console = start_story(switched_on(1), Calling::Scout);
    console.cart_mut().game.hero.gold = 4321;
    let mut bytes = save_and_quit(&mut console);
    let latest = save::bank(0, Age::Latest);
    bytes[latest.start + 40] ^= 1;

    let mut console: Machine = Console::booted(holding(&bytes));
    console.wait(1);
    assert!(matches!(console.cart().slots, [Slot::Damaged(Some(_)), Slot::Empty, Slot::Empty]));
    let mut console = load(console);
    assert_eq!(
        (console.cart().game.hero.gold, console.cart().game.hero.calling),
        (100, Calling::Scout)
    );
    assert!(save_and_quit(&mut console)[save::KEPT] == bytes[latest]);
    assert!(matches!(console.cart().slots[0], Slot::Sound(_)));
}

#[test]
fn a_save_that_is_cut_short_or_foreign_is_damaged_and_not_empty() {
    let bytes = save_and_quit(&mut start_story(switched_on(1), Calling::Scout));
    for bytes in [&bytes[..200], &[0xa5; 300]] {
        let mut console: Machine = Console::booted(holding(bytes));
        console.wait(1);
        assert_eq!(console.cart().slots[0], Slot::Damaged(None));
    }
}

#[test]
fn slots_are_created_with_a_name_and_erased_each_by_itself() {
    let mut console = start_story(switched_on(1), Calling::Fighter);
    save_and_quit(&mut console);
    bot::pick(&mut console, &[Row::Open(Page::Slots), Row::Slot(2), Row::Open(Page::Name)]);
    (0..3).for_each(|_| console.press(Button::B));
    [
        Button::Right,
        Button::A,
        Button::Down,
        Button::A,
        Button::Up,
        Button::Left,
        Button::Left,
        Button::A,
    ]
    .into_iter()
    .for_each(|button| console.press(button));
    bot::pick(&mut console, &[Row::Go(Go::Begin)]);
    press_on(&mut console);
    save_and_quit(&mut console);
    bot::pick(
        &mut console,
        &[Row::Open(Page::Slots), Row::Slot(0), Row::Open(Page::Erase), Row::Go(Go::Erase)],
    );
    console.reboot();
    console.wait(1);
    let slots = console.cart().slots;
    assert!(
        matches!(slots, [Slot::Empty, Slot::Empty, Slot::Sound(hero)] if &hero.name == b"BL    "),
        "{slots:?}"
    );
}

#[test]
fn the_fullest_game_fits_its_bank() {
    let mut console = start_story(switched_on(1), Calling::Fighter);
    console.wait(60);
    let game = &mut console.cart_mut().game;
    let (core, at) = (Core { id: 1, kind: Key::of("Flame Core"), grade: 1 }, game.trip.stairs);
    let ware = Item { bonus: Some((Stat::Hit, 1)), ..core.into() };
    let item = Item { fitted: [Some(core); 3], ..ware };
    game.hero.bag = [item; 24].into();
    game.hero.arts = [Known { key: Key(0), uses: 0, energy: 1 }; 32].into();
    game.hero.implants = [Implant { core, turns: 0 }; 3].into();
    game.town.stock = [ware; 11].into();
    game.town.quests = [game.town.quests[0]; 4].into();
    game.ground = [Heap { at, item: Some(item), gold: 0 }; 20].into();
    let room = Room { area: game.floor.rooms[0].area, doorways: [at; 8].into() };
    game.floor.rooms = std::iter::repeat_n(room, game.floor.rooms.capacity()).collect();
    game.spawn(Key::of("Moss Slime"), at, Rank::Common);
    game.duel.omen = Some(Omen { is_second: true, origin: at, aim: at, turns: 1 });
    game.enemies = [crate::rules::Enemy { goal: Some(at), ..game.enemies[0] }; 16].into();
    assert!(
        game.hero.bag.is_full()
            && game.hero.arts.is_full()
            && game.ground.is_full()
            && game.enemies.is_full()
    );
    let bytes = save_and_quit(&mut console);
    let used = bytes[save::bank(0, Age::Latest)].iter().rposition(|&byte| byte != 0).unwrap();
    assert!(
        matches!(console.cart().slots[0], Slot::Sound(_)) && used + 32 < save::BANK_BYTES,
        "{used}"
    );
}

#[test]
fn the_sample_of_the_first_version_opens_whole() {
    let io = kyotai_test::io_with_save(
        1,
        include_bytes!("../../../../fixtures/cart-saves-1/doomsday-prequel.bin"),
    );
    let (options, records) = save::load_profile(&io);
    assert_eq!(options, Options { sensitivity: 4, music: 3, effects: 4 });
    assert_eq!(records, Records { best: 10_776, ..Records::NONE });
    assert!(matches!(save::slots(&io), [Slot::Sound(_), Slot::Empty, Slot::Empty]));
    let mut game = Box::new(Game::EMPTY);
    save::load(&io, 0, &mut game).unwrap();
    let Game { hero, town, trip, .. } = &*game;
    assert_eq!((&hero.name, hero.calling, hero.gold), (b"ASH   ", Calling::Mage, 432));
    assert_eq!((hero.bag.len(), hero.arts[0].uses, town.quests[1].reward), (19, 35, 300));
    assert_eq!((trip.place, trip.floor, trip.turns), (Place::Mine, 3, 378));
    let weapon = hero.bag[game.worn(Part::Hand).unwrap()];
    assert_eq!((weapon.kind, weapon.cores().count()), (Key::of("Ruby Rod"), 3));
    assert_eq!((game.enemies.len(), game.ground.len(), game.last_id), (6, 7, 192));
    assert_eq!(game.floor.cell(trip.stairs), Cell::Stairs);
    assert!(game.enemies.iter().all(|enemy| game.stay.is_native(enemy)));
    bot::run_trip(&mut game);
    assert!(game.trip.floor > 3, "the suspended trip goes on");
}

#[test]
fn a_name_can_be_spelt_in_both_kinds_of_kana() {
    let mut console = switched_on(1);
    console.wait(1);
    bot::pick(&mut console, &[Row::Open(Page::Slots), Row::Slot(0), Row::Open(Page::Name)]);
    use Button::{A, B, Down, Left, Right, Up, X};
    for button in [B, B, B, X, Down, A, X, Right, A, Up, Left, A, Right, A] {
        console.press(button);
    }
    bot::pick(&mut console, &[Row::Go(Go::Begin)]);
    press_on(&mut console);
    let console = load(Console::booted(holding(&save_and_quit(&mut console))));
    let game = &console.cart().game;
    assert_eq!(super::english(Filler::Name(game.hero.name).into(), game), "さイー");
}

#[test]
fn the_sample_of_the_second_version_opens_whole() {
    let bytes = std::fs::read("../../fixtures/cart-saves-2/doomsday-prequel.bin").unwrap();
    let io = kyotai_test::io_with_save(2, bytes.leak());
    let daily = Daily { date: 20_261_229, best: 7_000, medals: [0, 1, 0] };
    assert_eq!(save::load_profile(&io).1, Records { best: 9_500, daily, lessons: 0b110_0011 });
    let mut game = Box::new(Game::EMPTY);
    save::load(&io, 0, &mut game).unwrap();
    assert_eq!(super::english(Filler::Name(game.hero.name).into(), &game), "あイー");
    assert_eq!((game.trip.place, game.wards().0), (Place::Forest, 2));
    assert!(game.duel.guard_turns > 0 && game.is_marked(game.hero.body.at));
}
