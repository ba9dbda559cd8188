//! Every screen in both languages, and the pictures of the manual.

use std::path::Path;

use kyotai::prelude::*;

use super::bot::{self, Bot};
use super::{LAIRS, Machine, custom, layers, saves, start_story, switched_on, with_examples};
use crate::assets::{HEADINGS, LETTERS};
use crate::data::{Calling, Part, Place, Theme};
use crate::menu::{Page, Row};
use crate::rules::{Command, Item, Outcome};
use crate::save;
use crate::state::{Mode, Scene};
use crate::terrain::Dir;
use crate::words::Text;

const MANUAL: [&str; 14] = [
    "lord-Mine-en",
    "lord-Spire-ja",
    "lesson-en",
    "title-ja",
    "town-en",
    "mine-ja",
    "burst-en",
    "Arts-en",
    "Bag-en",
    "Guild-ja",
    "result-en",
    "kana-ja",
    "pantry-en",
    "problem-en",
];

/// Checks the meters. Set `KYOTAI_SCREENS` to a folder to be given every picture.
fn shoot(console: &Machine, name: &str) {
    console.look(name);
    for (language, code) in [(Language::English, "en"), (Language::Japanese, "ja")] {
        let (mut console, name) = (console.fork(), format!("{name}-{code}"));
        console.set_language(language);
        if MANUAL.contains(&name.as_str()) {
            console.assert_picture(format!(
                "../../docs/games/doomsday-prequel/{}.png",
                name.to_lowercase()
            ));
        }
    }
}

fn later(console: &Machine, frames: u32) -> Machine {
    let mut console = console.fork();
    console.wait(frames);
    console
}

fn shoot_page(console: &Machine, page: Page, downs: usize) {
    let mut console = console.fork();
    console.cart_mut().menu.logged = console.cart().game.logged;
    console.cart_mut().menu.open(page);
    (0..downs).for_each(|_| console.press(Button::Down));
    shoot(&later(&console, 20), &format!("{page:?}"));
}

#[test]
fn the_screens_before_play() {
    let console = later(&switched_on(1), 90);
    shoot(&console, "title");
    let mut dated = console.fork();
    dated.set_date(20_261_229);
    (0..2).for_each(|_| dated.press(Button::Down));
    shoot(&dated, "daily");
    dated.cart_mut().records.enter(Some(20_261_229), 7_000);
    shoot(&dated, "daily-best");
    let mut naming = console.fork();
    naming.cart_mut().menu.open(Page::Name);
    [Button::X, Button::A, Button::X, Button::Down, Button::A]
        .into_iter()
        .for_each(|it| naming.press(it));
    shoot(&naming, "kana");
    [Page::Slots, Page::Create, Page::Name, Page::Options, Page::Files]
        .into_iter()
        .for_each(|page| shoot_page(&console, page, 0));
    for (page, scene) in
        [Scene::Opening(0), Scene::Opening(1), Scene::Opening(2)].into_iter().enumerate()
    {
        let mut console = console.fork();
        console.cart_mut().curtain.shut(scene);
        shoot(&later(&console, 200), &format!("opening-{page}"));
    }
    let mut console = custom::indexed(&custom::folder([(
        "swords/big.item",
        "name: Big Sword\nicon: sword_steel\nphysical_atack: 9",
    )]));
    bot::pick(&mut console, &[Row::Open(Page::Files)]);
    console.press(Button::Down);
    shoot(&later(&console, 20), "problem");
}

#[test]
fn the_screens_of_a_story() {
    let mut console = start_story(switched_on(1), Calling::Fighter);
    shoot(&later(&console, 30), "town");
    let is_fighting = |console: &Machine, theme| {
        let (game, stage) = (&console.cart().game, &console.cart().stage);
        let is_landing = stage.beat == crate::rules::Beat::Action && stage.recovery() > fix!(0.3);
        game.theme() == theme
            && game.foes_in_sight().count() > 1
            && is_landing
            && game.floor.room_at(game.hero.body.at).is_some()
            && stage.floor_frames > 100
            && !game.is_lords_floor()
    };
    for (theme, name) in [(Theme::Forest, "forest"), (Theme::Mine, "mine"), (Theme::Spire, "spire")]
    {
        Bot::QUICK.play(&mut console, |console| is_fighting(console, theme));
        shoot(&console, name);
    }
    Bot::QUICK.play(&mut console, |console| console.cart().stage.is_idle());
    shoot_page(&console, Page::Main, 0);
    let mut in_bag = console.fork();
    let game = &console.cart().game;
    let is_spare = |item: &Item| game.def(item).part() == Some(Part::Hand) && !item.is_worn;
    let spare = game.hero.bag.iter().position(is_spare).expect("the bot keeps a spare weapon");
    in_bag.press(Button::X);
    bot::pick(&mut in_bag, &[Row::Open(Page::Bag), Row::Item(spare as u8)]);
    shoot(&later(&in_bag, 20), "Item");
    in_bag.press(Button::B);
    shoot(&later(&in_bag, 20), "Bag");
    for (page, downs) in [
        (Page::Arts, 0),
        (Page::Burst, 0),
        (Page::Status, 9),
        (Page::Skills, 0),
        (Page::Quests, 0),
        (Page::Map, 0),
        (Page::Log, 0),
    ] {
        shoot_page(&console, page, downs);
    }
    Bot::QUICK
        .play(&mut console, |console| console.cart().game.is_in_town() && console.cart().age > 20);
    for (page, downs) in [
        (Page::Shop, 0),
        (Page::Buy, 7),
        (Page::Sell, 0),
        (Page::Guild, 0),
        (Page::Sage, 4),
        (Page::Clinic, 0),
        (Page::Gate, 1),
    ] {
        shoot_page(&console, page, downs);
    }
    Bot::QUICK.play(&mut console, |console| {
        let game = &console.cart().game;
        game.trip.place == Place::Rift && game.is_lords_floor()
    });
    shoot(&later(&console, 90), "last-lord");
    for page in 0..3 {
        Bot::QUICK.play(&mut console, |console| console.cart().scene == Scene::Ending(page));
        shoot(&later(&console, if page == 0 { 90 } else { 200 }), &format!("ending-{page}"));
    }
}

#[test]
fn the_screens_of_a_dive() {
    let mut console = switched_on(2);
    super::press_on(&mut console);
    shoot(&later(&console, 40), "lesson");
    shoot_page(&console, Page::Help, 0);
    shoot_page(&later(&console, 40), Page::GiveUp, 0);
    let mut fitting = later(&console, 60);
    let core = super::give(&mut fitting.cart_mut().game, "Titan Core");
    fitting.press(Button::X);
    bot::pick(&mut fitting, &[Row::Open(Page::Bag), Row::Item(core), Row::Open(Page::Fit)]);
    assert_eq!(fitting.cart().menu.page(), Some(Page::Fit));
    shoot(&later(&fitting, 20), "Fit");
    Bot::QUICK.play(&mut console, |console| {
        let (game, stage) = (&console.cart().game, &console.cart().stage);
        game.trip.burst.is_some_and(|burst| burst.turns < 6)
            && game.cues.iter().any(|cue| matches!(cue, crate::rules::Cue::Quake))
            && stage.recovery() > fix!(0.3)
    });
    shoot(&console, "burst");
    Bot::QUICK.play(&mut console, |console| console.result().is_some());
    shoot(&later(&console, 120), "result");

    let mut console = start_story(with_examples(3), Calling::Mage);
    console.cart_mut().game.act(Command::Enter(Place::Forest));
    shoot(&later(&console, 60), "pantry");
}

#[test]
fn the_font_has_every_character_of_the_games_words() {
    let is_written = |it: &char| it.is_alphanumeric() || !it.is_ascii();
    let words = ["data", "text", "words", "menu.rs"]
        .map(|name| layers::sources(&Path::new("src").join(name)));
    // The wide ASCII is in a rule for reading files, and is never shown.
    let lacks = |it: &char| !LETTERS.has(*it) && !include_str!("../words/source.rs").contains(*it);
    assert_eq!(words.concat().chars().filter(is_written).filter(lacks).collect::<String>(), "");
    assert!(
        include_str!("../text/headings.rs").chars().filter(is_written).all(|it| HEADINGS.has(it))
    );
}

#[test]
fn a_custom_name_may_have_characters_that_the_games_font_lacks() {
    assert!(!LETTERS.has('鯨'));
    let mut console = custom::indexed(&custom::folder([("a.item", "name: 鯨\nicon: gem")]));
    super::press_on(&mut console);
    super::give(&mut console.cart_mut().game, "鯨");
    console.cart_mut().menu.open(Page::Bag);
    console.assert_clean();
    assert!(console.read().says("鯨"));
}

#[test]
fn every_line_of_advice_and_news_fits_the_screen() {
    let mut console = switched_on(1);
    super::press_on(&mut console);
    console.cart_mut().game.finish(Outcome::Fell);
    let sources = concat!(include_str!("../text/advice.rs"), include_str!("../text/log.rs"));
    for words in sources.split('"').skip(1).step_by(2) {
        let phrase = Box::leak(Box::new(Phrase::new(words, "")));
        console.cart_mut().game.note(fill!(
            Text::BuiltIn(phrase),
            "Furnace Drake",
            "Heavy Blow",
            999
        ));
        let reading = console.read();
        assert!(reading.captions.iter().all(|it| it.area.left() >= 0), "{words}");
    }
}

#[test]
fn the_screens_of_the_lords() {
    let mut console = switched_on(1);
    super::press_on(&mut console);
    for place in LAIRS {
        let mut console = console.fork();
        let cart = console.cart_mut();
        cart.mode = Mode::Story { slot: 0 };
        cart.game.hero.base = stats![MaxLife 400, Physical 20, PlainDef 120];
        cart.game.hero.body.life = 400;
        super::before_lord(&mut cart.game, place);
        cart.stage.reset(&cart.game);
        for (is_second, name) in [(false, "lord"), (true, "second")] {
            Bot::QUICK.play(&mut console, |console| {
                let (game, stage) = (&console.cart().game, &console.cart().stage);
                game.duel.omen.is_some_and(|omen| omen.is_second == is_second) && stage.is_idle()
            });
            shoot(&later(&console, 30), &format!("{name}-{place:?}"));
        }
        Bot::QUICK.play(&mut console, |console| console.cart().game.duel.omen.is_none());
        shoot(&later(&console, 13), &format!("eruption-{place:?}"));
    }
}

#[test]
fn the_screens_of_saves_speech_and_defeat() {
    let mut console = start_story(switched_on(1), Calling::Scout);
    let game = &mut console.cart_mut().game;
    let at = game.townsfolk().next().unwrap().0;
    game.hero.body.put(at.moved((1, 0)));
    game.hero.body.facing = Dir::West;
    console.wait(30);
    console.press(Button::A);
    shoot(&later(&console, 90), "speech");

    let mut bytes = saves::save_and_quit(&mut console);
    shoot_page(&console, Page::Slot, 0);
    shoot_page(&console, Page::Erase, 0);
    bytes[save::bank(0, save::Age::Latest).start] ^= 1;
    let mut damaged = later(&Machine::booted(saves::holding(&bytes)), 20);
    bot::pick(&mut damaged, &[Row::Open(Page::Slots), Row::Slot(0)]);
    shoot(&later(&damaged, 20), "damaged");

    let mut console = saves::load(Machine::booted(saves::holding(&bytes)));
    console.cart_mut().game.go_home();
    console.cart_mut().game.act(Command::Enter(Place::Phantom));
    Bot::QUICK.play(&mut console, |console| console.cart().game.foes_in_sight().count() > 0);
    shoot(&console, "phantom");
    console.cart_mut().game.finish(Outcome::Fell);
    shoot(&later(&console, 240), "fallen");
}
