//! Newcomers who know only what the screen has told them.

use kyotai::prelude::*;

use super::{Machine, before_lord, press_on, switched_on};

use crate::data::Place;

/// Does the first of these things that the screen offers, and crosses off what it has read.
fn obey(console: &mut Machine, verbs: &[&str], unseen: &mut Vec<&str>) {
    console.wait(40);
    let screen = console.read();
    unseen.retain(|lesson| !screen.says(lesson));
    let offered = verbs.iter().find_map(|verb| screen.buttons_for(verb));
    console.hold(offered.unwrap_or_else(|| panic!("nothing to do:\n{screen}")), 4);
}

#[test]
fn a_newcomer_who_does_as_the_screen_says_learns_the_first_floor() {
    for seed in 0..4 {
        let mut console = switched_on(seed);
        let mut unseen =
            vec!["Nothing moves", "A foe!", "Firebolt can hit", "what you wear", "no floor lasts"];
        while !console.read().says("2/4F") {
            assert!(console.frame() < 60 * 60, "{}", console.read());
            let verbs = ["Quick Dive", "Attack", "Firebolt", "Equip", "Take the stairs", "Walk"];
            obey(&mut console, &verbs, &mut unseen);
        }
        assert!(unseen.is_empty(), "{unseen:?}");
        console.reboot();
        press_on(&mut console);
        assert!(!console.read().says("Nothing moves"), "it is taught once");
    }
}

/// Swings its sword, as the first floor taught it, unless the screen urges one of these things.
fn beats_the_lord(seed: u64, heeded: &[(&str, &str)]) -> bool {
    let mut console = switched_on(seed);
    press_on(&mut console);
    let cart = console.cart_mut();
    before_lord(&mut cart.game, Place::Dive);
    cart.stage.reset(&cart.game);
    while console.cart().game.trip.outcome.is_none() {
        console.wait(30);
        while !console.cart().stage.is_idle() {
            console.wait(1);
        }
        let screen = console.read();
        let verb = heeded.iter().find(|it| screen.says(it.0)).map_or("Choose", |it| it.1);
        console.hold(screen.buttons_for(verb).unwrap_or(&[Button::A]), 4);
    }
    console.cart().game.trip.is_lord_dead
}

#[test]
fn a_newcomer_who_heeds_the_screen_beats_the_lord_and_one_who_only_swings_does_not() {
    let advice = [("red cells", "Dodge"), ("last ward", "Burst"), ("Life is low", "Menu")];
    let wins = [&advice[..], &[]]
        .map(|heeded| (0..8).filter(|&seed| beats_the_lord(seed, heeded)).count());
    println!("{wins:?} of 8");
    assert!(wins[0] >= 6 && wins[1] == 0, "{wins:?}");
}

#[test]
fn the_arts_page_foretells_the_damage_and_keeps_proficiency_for_later() {
    let mut console = switched_on(0);
    press_on(&mut console);
    console.wait(40);
    let game = &mut console.cart_mut().game;
    super::redraw(game, super::HALL);
    super::place(game, "slime", (3, 0));
    game.enemies[0].body.life = 999;
    let (_, known, art) = game.favourite().unwrap();
    let usual = game.usual_damage(&art, 100);
    let defence = game.enemies[0].stats(&game.library).get(art.element.defence());
    let mut page = console.fork();
    page.press(Button::L);
    page.wait(10);
    page.look("first-arts");
    assert!(page.read().says(&format!("About {usual} damage for {} energy", known.energy)));
    assert!(!page.read().says("Proficiency"));

    console.press(Button::Y);
    console.wait(4);
    console.look("bolt");
    let dealt = 999 - i32::from(console.cart().game.enemies[0].body.life);
    let expected = usual * crate::rules::share_taken(defence) / 100;
    assert!((dealt - expected).abs() <= expected / 10 + 1, "{dealt} against {expected}");
}

#[test]
fn a_foe_that_has_walked_into_the_unknown_is_not_drawn_there() {
    let mut console = switched_on(0);
    press_on(&mut console);
    console.wait(60);
    let game = &mut console.cart_mut().game;
    let hero = game.hero.body.at;
    let unknown = (1..).map(|x| hero.moved((x, 0))).find(|&at| !game.floor.is_seen(at)).unwrap();
    (game.enemies[0].body.from, game.enemies[0].body.at) = (unknown.moved((-1, 0)), unknown);
    let mut without = console.fork();
    without.cart_mut().game.enemies.remove(0);
    let [with, without] = [console, without].map(|console| console.picture());
    // Below the minimap.
    let mut pixels = (0..320).flat_map(|x| (70..210).map(move |y| (x, y)));
    assert!(pixels.all(|(x, y)| with.pixel(x, y) == without.pixel(x, y)));
}
