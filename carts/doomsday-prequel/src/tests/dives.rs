//! Lingering on a floor, and the daily dive.

use kyotai::prelude::*;

use super::bot::{self, Bot};
use super::{HALL, Machine, inside, log, on, place, press_on, switched_on, turn};
use crate::data::{Place, Stat};
use crate::menu::{Go, Page, Row};
use crate::rules::{Command, FLOOR_TURNS, Game, Outcome, Stay};
use crate::save::Records;

#[test]
fn a_foe_that_comes_late_carries_nothing_and_scores_nothing() {
    for (is_late, pays) in [(false, true), (true, false)] {
        let mut game = on(HALL);
        if is_late {
            game.stay = Stay::new(game.last_id);
        }
        for _ in 0..40 {
            place(&mut game, "Moss Slime", (1, 0));
            game.enemies[0].body.life = 0;
            turn(&mut game, Command::Wait);
        }
        assert_eq!([game.trip.score > 0, !game.ground.is_empty()], [pays; 2]);
    }
}

#[test]
fn a_floor_warns_three_times_and_then_drops_the_hero_with_half_their_life() {
    let mut game = on(HALL);
    (1..FLOOR_TURNS).for_each(|_| drop(turn(&mut game, Command::Wait)));
    assert_eq!((game.trip.floor, log(&game).matches("trembles").count()), (1, 3));
    turn(&mut game, Command::Wait);
    assert_eq!((game.trip.floor, game.trip.score, game.stay.turns_left), (2, 0, FLOOR_TURNS));
    assert_eq!(game.hero.body.life, (game.hero_stats()[Stat::MaxLife] + 1) / 2);
}

#[test]
fn resting_and_striking_on_one_spot_ends_in_a_fall() {
    let mut game = inside(Place::Forest, 1);
    while game.trip.outcome.is_none() {
        assert!(game.trip.turns < 5 * u32::from(FLOOR_TURNS));
        turn(&mut game, Command::Strike);
    }
    assert_eq!(game.trip.outcome, Some(Outcome::Fell));
}

#[test]
fn a_held_rest_stops_at_the_first_tremor() {
    let mut console = switched_on(1);
    press_on(&mut console);
    super::redraw(&mut console.cart_mut().game, HALL);
    console.hold(&[Button::B, Button::A], 1500);
    assert!(console.cart().game.trip.floor == 1 && console.read().says("falls in 200 turns"));
}

fn daily(seed: u64, date: u32) -> Machine {
    let mut console = switched_on(seed);
    console.set_date(date);
    console.wait(1);
    bot::pick(&mut console, &[Row::Go(Go::DailyDive)]);
    press_on(&mut console);
    console
}

fn floor(game: &Game) -> String {
    let foes: Vec<_> = game.enemies.iter().map(|foe| (foe.kind, foe.body, foe.vigor)).collect();
    let things: Vec<_> =
        game.ground.iter().map(|it| (it.at, it.gold, it.item.map(|it| it.kind))).collect();
    format!("{:?}", (game.floor.cells, game.hero.body.at, foes, things))
}

#[test]
fn a_date_gives_the_same_floors_to_everyone_however_they_play() {
    let floors = |seed, date, waits| {
        let mut game = Box::new(daily(seed, date).cart().game.clone());
        [(); 3].map(|()| {
            let arrived = floor(&game);
            (0..waits).for_each(|_| drop(turn(&mut game, Command::Wait)));
            game.hero.body.put(game.trip.stairs);
            game.act(Command::Descend);
            arrived
        })
    };
    assert_eq!(floors(1, 20_261_229, 0), floors(2, 20_261_229, 3));
    assert_ne!(floors(1, 20_261_229, 0)[0], floors(1, 20_261_230, 0)[0]);
}

#[test]
fn with_no_calendar_there_is_no_daily_dive() {
    let mut console = switched_on(1);
    console.wait(1);
    assert!(!console.cart().rows(Page::Title).contains(&Row::Go(Go::DailyDive)));
}

#[test]
fn a_daily_dive_keeps_its_own_record_and_its_date_past_midnight() {
    let mut console = daily(1, 20_261_229);
    console.set_date(20_261_230);
    Bot::QUICK.play(&mut console, |console| console.result().is_some());
    let score = console.result().unwrap().score;
    console.reboot();
    console.wait(1);
    let records = console.cart().records;
    assert_eq!((records.best, records.daily.best_on(20_261_229)), (0, score));
    assert_eq!(records.daily.best_on(20_261_230), 0);
}

#[test]
fn a_day_counts_for_its_best_medal_alone() {
    let mut records = Records::NONE;
    let entries = [(1, 2_500), (1, 9_500), (1, 7_000), (2, 7_000)];
    assert_eq!(
        entries.map(|(date, score)| records.enter(Some(date), score)),
        [true, true, false, true]
    );
    assert_eq!(records.daily.medals, [0, 1, 1]);
}
