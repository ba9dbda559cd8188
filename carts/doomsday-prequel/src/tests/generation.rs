//! The trees, the rarity formula, random parameters and ids.

use std::collections::{BTreeMap, BTreeSet};

use super::{bot, in_town, inside};
use crate::data::{Class, Effect, Habit, Key, Path, Place, arts, creatures, items, places};
use crate::rules::Rank;

const DRAWS: u32 = 40_000;

/// Within four and a half standard deviations.
fn assert_frequency(count: u32, chance: f64, what: impl std::fmt::Debug) {
    let (mean, deviation) =
        (f64::from(DRAWS) * chance, (f64::from(DRAWS) * chance * (1.0 - chance)).sqrt());
    assert!(
        (f64::from(count) - mean).abs() < 4.5 * deviation,
        "{what:?}: {count}, not about {mean:.0}"
    );
}

#[test]
fn an_items_weight_is_one_over_rarity_plus_correction() {
    for (place, group, correction) in
        [(Place::Forest, "ancient/forest", 30), (Place::Spire, "ancient/spire", 140)]
    {
        let mut game = inside(place, 3);
        assert_eq!(game.correction(), correction);
        for class in Class::ALL {
            let mut counts = BTreeMap::new();
            (0..DRAWS)
                .for_each(|_| *counts.entry(game.draw_kind(class).unwrap().0).or_insert(0) += 1);
            let local = items::ALL.iter().filter(|def| {
                def.class() == class && [Path::ROOT, Path::of(group)].contains(&def.group)
            });
            let weight = |rarity: u32| 1.0 / f64::from(rarity + correction);
            let total: f64 = local.clone().map(|def| weight(def.rarity)).sum();
            assert_eq!(counts.len(), local.clone().count(), "it draws from its own group alone");
            local.for_each(|def| {
                assert_frequency(counts[&def.key.0], weight(def.rarity) / total, def.name)
            });
        }
    }
}

#[test]
fn tools_equipment_and_cores_each_have_their_own_chance() {
    for (place, chances) in
        [(Place::Forest, [0.62, 0.35, 0.03]), (Place::Phantom, [0.52, 0.28, 0.20])]
    {
        let (mut game, mut counts) = (inside(place, 1), [0; 3]);
        (0..DRAWS).for_each(|_| counts[game.draw_class() as usize] += 1);
        counts
            .into_iter()
            .zip(chances)
            .for_each(|(count, chance)| assert_frequency(count, chance, place));
    }
}

#[test]
fn a_dungeon_draws_from_its_own_genre_and_its_own_enemies() {
    let mut game = inside(Place::Phantom, 1);
    for _ in 0..200 {
        let kind = game.draw_kind(Class::Equipment).unwrap();
        assert_eq!(game.library.item(kind).genre, Path::of("weapon"));
    }
    let mut game = inside(Place::Rift, 1);
    let drawn: BTreeSet<_> = (0..200).map(|_| game.draw_enemy().unwrap().0).collect();
    assert_eq!(
        drawn,
        ["Survey Drone", "Zero Trooper", "Zero Officer"].map(|name| Key::of(name).0).into()
    );
}

#[test]
fn a_path_holds_what_is_under_it() {
    let (beast, wolf) = (Path::of("home/beast"), Path::of("Root / Home/beast/low/"));
    assert!(Path::of("root").holds(beast) && beast.holds(wolf) && !wolf.holds(beast));
    assert!(wolf.shares_branch(beast) && !wolf.shares_branch(Path::of("home/ooze")));
}

#[test]
fn equipment_cores_enemies_and_shops_have_random_parameters() {
    fn kinds<T: Ord>(mut roll: impl FnMut(u64) -> T) -> usize {
        (0..40).map(&mut roll).collect::<BTreeSet<_>>().len()
    }
    let mut game = inside(Place::Mine, 1);
    assert!(kinds(|_| game.make_item(Key::of("Steel Sword")).grade) > 2);
    assert_eq!(kinds(|_| game.make_item(Key::of("Steel Sword")).slots), 3);
    assert!(
        kinds(|_| game.make_item(Key::of("Steel Sword")).bonus.map(|(stat, _)| stat as u8)) > 5
    );
    assert!(kinds(|_| game.make_item(Key::of("Eye Core")).grade) > 2);
    let life = |_| {
        game.enemies.clear();
        game.spawn(Key::of("Bone Miner"), game.trip.stairs, Rank::Common);
        game.enemies[0].body.life
    };
    assert!(kinds(life) > 4);
    assert!(kinds(|seed| in_town(seed).town.markup) > 10);
    assert!(kinds(|seed| in_town(seed).town.stock[4].kind.0) > 5);
}

#[test]
fn no_two_things_share_an_id() {
    let (mut game, mut owners) = (in_town(4), BTreeMap::new());
    for _ in 0..4000 {
        let ground = game.ground.iter().filter_map(|heap| heap.item.as_ref());
        let items = game.hero.bag.iter().chain(&game.town.stock).chain(ground);
        let things = items.flat_map(|item| {
            item.cores().map(|core| (core.id, core.kind)).chain([(item.id, item.kind)])
        });
        let things: Vec<_> =
            things.chain(game.enemies.iter().map(|enemy| (enemy.id, enemy.kind))).collect();
        assert_eq!(things.iter().map(|thing| thing.0).collect::<BTreeSet<_>>().len(), things.len());
        assert!(things.into_iter().all(|(id, kind)| *owners.entry(id).or_insert(kind) == kind));
        let command = bot::decide(&game);
        super::turn(&mut game, command);
        if game.trip.outcome.is_some() {
            game.go_home();
        }
    }
    assert!(owners.len() > 200);
}

#[test]
fn the_tables_are_full_and_name_only_what_exists() {
    let game = in_town(1);
    let library = &game.library;
    let class = |class| items::ALL.iter().filter(|def| def.class() == class).count();
    assert!(class(Class::Core) >= 12 && class(Class::Tool) + class(Class::Equipment) >= 50);
    assert!(arts::ALL.iter().filter(|art| art.price >= 0).count() >= 12);
    assert_eq!(
        items::ALL.iter().map(|def| def.key.0).collect::<BTreeSet<_>>().len(),
        items::ALL.len()
    );
    let enemies = creatures::ALL.iter().filter(|def| !def.is_townsperson);
    let ways =
        enemies.clone().map(|def| format!("{:?}", (def.habit, def.art, def.ailment, def.sight)));
    assert!(ways.collect::<BTreeSet<_>>().len() >= 20);
    assert!(Habit::ALL.iter().all(|&habit| enemies.clone().any(|def| def.habit == habit)));
    for def in enemies {
        assert!(def.art.is_none_or(|key| library.art(key).is_some()), "{:?}", def.name);
        assert!(def.drop.is_none_or(|key| library.item(key).key == key), "{:?}", def.name);
    }
    assert!(
        items::ALL
            .iter()
            .all(|def| !matches!(def.effect, Effect::Cast(key) if library.art(key).is_none()))
    );
    for place in places::STORY.into_iter().chain([Place::Phantom, Place::Dive]) {
        assert_eq!(library.creature(place.dungeon().lord).key, place.dungeon().lord);
    }
}
