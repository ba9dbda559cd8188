//! The lords: their arenas, wards and great attacks.

use kyotai::prelude::*;

use super::{LAIRS, before_lord, bot, inside, log, press_on, switched_on, turn};
use crate::data::{Ailment, Effect, Key, Part, Place, Stat};
use crate::play::{CELL, VIEW_BOTTOM, VIEW_TOP, middle};
use crate::rules::{BURST_TURNS, Command, Core, Fuel, Game, Rank, Stance, WARDS, Who};
use crate::terrain::Pos;

/// Alone with a lord, and with life to spare.
fn duel(place: Place) -> Box<Game> {
    let mut game = inside(Place::Forest, 1);
    before_lord(&mut game, place);
    game.enemies.retain(|enemy| enemy.rank == Rank::Lord);
    game.hero.base = game.hero.base.with(Stat::MaxLife, 5000);
    game.hero.body.life = 5000;
    game
}

fn await_omen(game: &mut Game) {
    while game.duel.omen.is_none() {
        assert!(game.trip.turns < 20);
        turn(game, Command::Wait);
    }
}

#[test]
fn each_lord_has_an_arena_and_attacks_of_its_own() {
    for (number, place) in LAIRS.into_iter().enumerate() {
        assert_eq!(duel(place).floor.rooms.len(), 1, "{place:?} is all in sight");
        let lair = place.lair();
        for other in LAIRS[..number].iter().map(|other| other.lair()) {
            assert_ne!(lair.arena, other.arena);
            assert!(
                lair.attacks.iter().all(|a| other.attacks.iter().all(|b| a.pattern != b.pattern))
            );
        }
    }
}

#[test]
fn from_any_cell_each_great_attack_marks_the_hero_and_leaves_time_to_get_away() {
    let mut traps = vec![];
    for place in LAIRS {
        let start = duel(place);
        let cells = || Pos::all().filter(|&at| start.floor.is_open(at));
        let mut game = start.clone();
        for (hero, lord) in cells().flat_map(|hero| {
            cells().filter(move |&lord| hero.distance(lord) <= 3).map(move |lord| (hero, lord))
        }) {
            game.distances.search(&start.floor, hero, 3);
            if !(1..=3).contains(&game.distances.at(lord)) {
                continue;
            }
            for is_second in [false, true] {
                game.hero.body.put(hero);
                game.enemies[0].body.put(lord);
                let omen = game.mark(lord, is_second);
                assert!(game.is_marked(hero), "{place:?} {omen:?}");
                let is_cornered =
                    crate::terrain::Dir::ALL.iter().all(|&dir| !game.is_free(hero, dir));
                if !is_cornered && game.way_out().is_none_or(|(_, steps)| steps > omen.turns) {
                    traps.push(format!("{place:?} {is_second} {lord:?} {hero:?}"));
                }
            }
        }
    }
    assert!(traps.is_empty(), "{}", traps.join("\n"));
}

#[test]
fn a_great_attack_hurts_whoever_stays_and_nobody_who_leaves() {
    for place in LAIRS {
        let mut game = duel(place);
        await_omen(&mut game);
        let (mut stayer, life) = (game.clone(), game.hero.body.life);
        let attack = game.stats_of(Who::Enemy(0)).get(Stat::Physical);
        while game.duel.omen.is_some() {
            let way = game.way_out().filter(|_| game.is_marked(game.hero.body.at));
            turn(&mut game, way.map_or(Command::Wait, |(dir, _)| Command::Step(dir)));
            turn(&mut stayer, Command::Wait);
        }
        assert!(game.hero.body.life >= life && log(&game).contains("Dodged"), "{place:?}");
        let blows = log(&stayer);
        let damage: i32 = blows
            .rsplit_once("hits TEST for ")
            .unwrap()
            .1
            .split('.')
            .next()
            .unwrap()
            .parse()
            .unwrap();
        assert!(2 * damage > 3 * attack, "{place:?}: {blows}");
        assert_eq!(game.duel.stance, Stance::Reeling);
    }
}

#[test]
fn sleep_breaks_off_a_great_attack() {
    let mut game = duel(Place::Mine);
    await_omen(&mut game);
    game.apply(Effect::Inflict(Ailment::Sleep), 8, Who::Enemy(0));
    assert_eq!(game.duel.omen, None);
}

#[test]
fn no_burst_however_strong_ends_a_lord_unless_it_is_kept_for_later() {
    for (place, wards) in LAIRS.into_iter().flat_map(|place| [(place, WARDS), (place, 1)]) {
        let mut game = duel(place);
        game.hero.base = game.hero.base.with(Stat::Physical, 900).with(Stat::Multihit, 100);
        let weapon = game.worn(Part::Hand).unwrap();
        game.hero.bag[weapon].fitted[0] =
            Some(Core { id: 0, kind: Key::of("Lance Core"), grade: 0 });
        game.enemies[0].body.life = game.enemies[0].body.life * wards as i16 / WARDS as i16;
        assert!(!turn(&mut game, Command::Burst(Fuel::Weapon)).is_empty());
        for _ in 0..BURST_TURNS {
            let command = bot::decide(&game);
            turn(&mut game, command);
        }
        assert_eq!(game.trip.is_lord_dead, wards == 1, "{place:?}\n{}", log(&game));
    }
}

#[test]
fn no_gauge_or_word_lies_on_an_arenas_floor() {
    let mut console = switched_on(1);
    press_on(&mut console);
    for place in LAIRS {
        let cart = console.cart_mut();
        before_lord(&mut cart.game, place);
        cart.stage.reset(&cart.game);
        console.wait(20);
        let (cart, reading) = (console.cart(), console.read());
        let camera = cart.stage.camera.corner(middle(cart.game.hero.body.at));
        for at in Pos::all().filter(|&at| cart.game.floor.is_open(at)) {
            let cell = Rect::around(middle(at) - camera, Vec2::pixels(CELL, CELL));
            assert!(cell.top() >= VIEW_TOP && cell.bottom() <= VIEW_BOTTOM);
            assert!(reading.captions.iter().all(|it| !it.area.overlaps(cell)), "{reading}");
        }
    }
}

#[test]
fn a_held_button_does_not_walk_into_a_great_attack() {
    let mut console = switched_on(1);
    press_on(&mut console);
    let game = &mut console.cart_mut().game;
    before_lord(game, Place::Dive);
    game.enemies.truncate(1);
    console.hold(&[Button::Left], 120);
    assert_eq!(
        console.cart().game.duel.omen.map(|omen| omen.aim),
        Some(console.cart().game.hero.body.at)
    );
}

#[test]
fn a_lord_on_the_top_row_is_clear_of_its_plate() {
    let mut console = super::switched_on(0);
    super::press_on(&mut console);
    let cart = console.cart_mut();
    super::before_lord(&mut cart.game, Place::Dive);
    cart.stage.reset(&cart.game);
    console.wait(40);
    for column in [1, 5, 6, 11] {
        let body = &mut console.cart_mut().game.enemies[0].body;
        body.at = crate::terrain::Pos::new(column, 1);
        body.from = body.at;
        let (name, middle) = (console.read().find("Zero Hunter").unwrap().area, 24 * column + 16);
        assert!(name.right() < middle - 20 || name.left() > middle + 20, "column {column}");
    }
    let game = &mut console.cart_mut().game;
    let body = &mut game.enemies[0].body;
    body.at = game.hero.body.at.moved((0, -1));
    body.from = body.at;
    console.press(kyotai::Button::Y);
    console.wait(22);
    console.look("duel");
}
