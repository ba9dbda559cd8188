//! The shop, the guild, the clinic, and coming home.

use super::{HALL, give, in_town, inside, place, redraw, turn};
use crate::data::{Key, Place, Stat, items};
use crate::rules::{Command, Game, Goal, Outcome, RANKS, Rank, SURGERY_RANK};
use crate::terrain::Dir;

fn defeat_the_lord(game: &mut Game) {
    game.trip.floor = game.dungeon().floors;
    game.arrive();
    game.enemies.retain(|enemy| enemy.rank == Rank::Lord);
    game.enemies[0].body.life = 0;
    game.act(Command::Face(Dir::North));
}

#[test]
fn the_shop_sells_for_gold_and_buys_for_less() {
    let mut game = in_town(1);
    let (price, held) = (game.buying_price(&game.town.stock[0]).unwrap(), game.hero.bag.len());
    game.hero.gold = price - 1;
    assert_eq!(game.act(Command::Buy(0)), None);
    game.hero.gold = price;
    game.act(Command::Buy(0));
    assert_eq!(
        (game.hero.gold, game.hero.bag.len(), game.town.stock[0].kind),
        (0, held + 1, items::POTION)
    );
    game.act(Command::Sell(0));
    assert_eq!((game.hero.gold, game.hero.bag.len()), (12, held));
    let priceless = give(&mut game, "Null Blade");
    assert_eq!(game.act(Command::Sell(priceless)), None);
}

#[test]
fn a_hunt_counts_once_accepted_and_pays_gold_and_merit() {
    let mut game = in_town(1);
    let quest = game.town.quests[0];
    assert_eq!(quest.goal, Goal::Hunt);
    game.act(Command::Quest(0));
    assert_eq!(game.act(Command::Quest(0)), None);
    game.act(Command::Enter(Place::Forest));
    redraw(&mut game, HALL);
    for _ in 0..quest.needed {
        game.spawn(quest.subject, game.trip.stairs, Rank::Common);
        game.enemies[0].body.life = 0;
        game.act(Command::Face(Dir::North));
    }
    game.go_home();
    game.act(Command::Quest(0));
    assert_eq!((game.hero.gold, game.hero.merit), (100 + i32::from(quest.reward), 1));
}

#[test]
fn surgery_waits_for_the_middle_rank_and_adds_up_to_three_slots() {
    let mut game = in_town(1);
    (game.hero.gold, game.hero.merit) = (99_999, RANKS[SURGERY_RANK] - 1);
    assert_eq!(game.act(Command::Operate), None);
    game.hero.merit += 1;
    assert_eq!([(); 4].map(|()| game.act(Command::Operate).is_some()), [true, true, true, false]);
    assert_eq!((game.hero.body_slots, SURGERY_RANK), (3, RANKS.len() / 2));
}

#[test]
fn a_fall_costs_half_the_gold_and_all_that_is_not_worn() {
    let mut game = inside(Place::Forest, 1);
    redraw(&mut game, HALL);
    place(&mut game, "Moss Slime", (1, 0));
    game.hero.base = game.hero.base.with(Stat::MaxLife, 1);
    game.hero.body.life = 1;
    (0..9).for_each(|_| drop(turn(&mut game, Command::Wait)));
    assert_eq!(game.trip.outcome, Some(Outcome::Fell));
    game.go_home();
    assert_eq!((game.hero.gold, game.hero.bag.len(), game.hero.body.life), (50, 2, 1));
}

#[test]
fn clearing_a_dungeon_opens_the_next() {
    let mut game = in_town(1);
    assert_eq!(game.act(Command::Enter(Place::Mine)), None);
    game.act(Command::Enter(Place::Forest));
    defeat_the_lord(&mut game);
    game.go_home();
    assert!(game.destinations().eq([Place::Forest, Place::Mine, Place::Phantom]));
}

#[test]
fn a_phantom_dungeon_holds_a_core_fades_soon_after_it_is_cleared_and_comes_again() {
    let mut game = inside(Place::Phantom, 1);
    defeat_the_lord(&mut game);
    let is_core = |kind: Key| game.library.item(kind).class() == crate::data::Class::Core;
    assert!(game.ground.iter().any(|heap| heap.item.is_some_and(|item| is_core(item.kind))));
    (0..20).for_each(|_| drop(turn(&mut game, Command::Wait)));
    assert_eq!(game.trip.outcome, Some(Outcome::Cleared));
    game.go_home();
    assert_eq!(game.town.phantom, None);
    game.act(Command::Enter(Place::Forest));
    game.go_home();
    assert!(game.town.phantom.is_some());
}

#[test]
fn a_delve_counts_stairs_and_a_fetch_takes_its_things() {
    let mut game = in_town(1);
    let find = |game: &Game, goal| game.town.quests.iter().position(|quest| quest.goal == goal);
    let [delve, fetch] = [Goal::Delve, Goal::Fetch].map(|goal| find(&game, goal).unwrap());
    for place in [delve, fetch] {
        game.act(Command::Quest(place as u8));
    }
    let (subject, held) = (game.town.quests[fetch].subject, game.hero.bag.len());
    for _ in 0..2 {
        assert_eq!(game.act(Command::Quest(fetch as u8)), None);
        let item = game.plain_item(subject);
        game.stow(item);
    }
    game.act(Command::Quest(fetch as u8));
    assert_eq!((find(&game, Goal::Fetch), game.hero.bag.len(), game.hero.merit), (None, held, 1));

    game.act(Command::Enter(Place::Forest));
    for flights in 0..3 {
        assert_eq!(game.progress(&game.town.quests[delve]), flights);
        game.hero.body.put(game.trip.stairs);
        game.act(Command::Descend);
    }
}
