//! The bot in town.

use super::tactics::{dress, head_for};
use crate::data::places::STORY;
use crate::data::{Effect, Key, Part, Place, Stat};
use crate::rules::{Command, Game, Item, KEEPERS, Prospect, SURGERY_RANK, Service};
use crate::terrain::Dir;

const LESSONS: [&str; 3] = ["Heavy Blow", "Mend", "Whirlwind"];
/// The defence with which it dares each dungeon of the story. With less, it goes to a phantom one.
const READY: [i32; 4] = [0, 18, 36, 55];

pub(super) fn decide(game: &Game) -> Command {
    dress(game).unwrap_or_else(|| match errand(game) {
        Some((service, command)) if game.prospect() == Prospect::Visit(service) => command,
        Some((service, _)) => {
            let counter = KEEPERS[service as usize].0.step(Dir::South);
            head_for(game, |at| at == counter).unwrap_or(Command::Face(Dir::North))
        }
        None if game.prospect() == Prospect::Gate => Command::Enter(destination(game)),
        None => head_for(game, |at| at == game.trip.stairs).expect("the gate can be reached"),
    })
}

fn destination(game: &Game) -> Place {
    let next = usize::from(game.town.cleared).min(STORY.len() - 1);
    let is_ready = game.hero_stats().get(Stat::PlainDef) >= READY[next];
    if is_ready && game.town.day % 4 != 3 || game.town.phantom.is_none() {
        STORY[next]
    } else {
        Place::Phantom
    }
}

fn errand(game: &Game) -> Option<(Service, Command)> {
    let (hero, town) = (&game.hero, &game.town);
    let affords = |price: Option<i32>| price.is_some_and(|price| price <= hero.gold);
    let heals = |item: &Item| game.def(item).effect == Effect::RecoverLife;
    let best_spare =
        hero.bag.iter().filter(|item| !item.is_worn && game.def(item).part() == Some(Part::Hand));
    let best_spare = best_spare.max_by_key(|item| item.merit(&game.library)).map(|item| item.id);
    let is_kept = |item: &Item| {
        let is_handy = heals(item)
            || matches!(game.def(item).effect, Effect::Inflict(ailment) if ailment.is_boon());
        item.is_worn || Some(item.id) == best_spare || is_handy && hero.bag.len() < 18
    };
    let junk =
        hero.bag.iter().position(|item| !is_kept(item) && game.selling_price(item).is_some());
    let potion = usize::from(town.cleared >= 2);
    let is_short =
        hero.bag.iter().filter(|item| heals(item)).count() < 4 + usize::from(town.cleared);
    let is_wanted = |&(place, item): &(usize, &Item)| {
        (place == potion && is_short || game.is_upgrade(item))
            && affords(game.buying_price(item))
            && !hero.bag.is_full()
    };
    let ware = town.stock.iter().enumerate().find(is_wanted);
    let quest = town
        .quests
        .iter()
        .position(|quest| !quest.is_accepted || game.progress(quest) == quest.needed);
    let lesson = LESSONS.map(Key::of).into_iter().find(|&key| {
        hero.arts.iter().all(|known| known.key != key)
            && affords(game.library.art(key).map(|art| art.price))
    });
    let may_operate = hero.rank() >= SURGERY_RANK && affords(game.surgery_price());
    [
        quest.map(|place| (Service::Guild, Command::Quest(place as u8))),
        junk.map(|place| (Service::Shop, Command::Sell(place as u8))),
        ware.map(|(place, _)| (Service::Shop, Command::Buy(place as u8))),
        may_operate.then_some((Service::Clinic, Command::Operate)),
        lesson.map(|key| (Service::Sage, Command::Study(key))),
    ]
    .into_iter()
    .flatten()
    .next()
}
