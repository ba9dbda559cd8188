//! Equipment, stats, cores, burst, arts, ailments, mining and fishing.

use super::{HALL, give, log, on, place, redraw, turn};
use crate::data::{Ailment, Effect, Element, Key, Part, Passive, Stat, Stats, items};
use crate::rules::{BURST_TURNS, Command, Cue, Fuel, Game, Implant, Known, SCAR, Tone, Who};
use crate::terrain::Dir;

/// The hero, with `extra` stats, beside a slime that neither can kill.
pub(super) fn sparring(extra: Stats) -> Box<Game> {
    let mut game = on(HALL);
    game.hero.base += extra;
    game.hero.base += stats![MaxLife 9000, MaxEnergy 900];
    (game.hero.body.life, game.hero.body.energy) = (9000, 900);
    place(&mut game, "Moss Slime", (1, 0));
    (game.enemies[0].vigor, game.enemies[0].body.life) = (60_000, 7000);
    game
}

/// The damage that 200 of a command do to the slime.
pub(super) fn dealt(game: &Game, command: Command) -> i32 {
    let mut game = Box::new(game.clone());
    let once = |_| {
        (game.enemies[0].body.life, game.hero.body.energy) = (7000, 900);
        game.act(command);
        7000 - i32::from(game.enemies[0].body.life)
    };
    (0..200).map(once).sum()
}

/// The damage that the hero takes in 40 turns beside an enemy.
fn taken(kind: &str, extra: Stats) -> i32 {
    let mut game = sparring(extra);
    game.enemies.clear();
    place(&mut game, kind, (1, 0));
    game.enemies[0].vigor = 500;
    let mut total = 0;
    for _ in 0..40 {
        game.hero.body.life = 9000;
        game.enemies.truncate(1);
        let mut beat = game.act(Command::Wait);
        while beat.is_some() {
            total += game
                .cues
                .iter()
                .map(|cue| if let Cue::Number(_, damage, Tone::Wound) = *cue { damage } else { 0 })
                .sum::<i32>();
            beat = game.next_beat();
        }
    }
    total
}

fn fit(game: &mut Game, core: &str) {
    let core = give(game, core);
    let host = game.worn(Part::Hand).unwrap() as u8;
    game.act(Command::Fit { core, host }).expect("the weapon has a slot");
}

pub(super) fn with_passive(passive: Passive) -> Box<Game> {
    let mut game = sparring(stats![Magic 20, Hit 50]);
    game.learn(Key::of("Firebolt"));
    game.hero.own_passives = 1 << passive as u8;
    game
}

#[test]
fn equipment_goes_on_five_parts_one_thing_each() {
    let mut game = on(HALL);
    for kind in ["Leather Cap", "Steel Sword", "Hide Armour", "Iron Boots", "Life Ring"] {
        let place = give(&mut game, kind);
        turn(&mut game, Command::Wear(place));
    }
    assert!(Part::ALL.iter().all(|&part| game.worn(part).is_some()));
    assert_eq!(game.hero.bag.iter().filter(|item| item.is_worn).count(), 5);
    assert_eq!(game.hero_stats().get(Stat::Physical), 3 + 15);
    assert_eq!(game.hero_stats().get(Stat::MaxLife), 44 + 6 + 16 + 8 + 30);
}

#[test]
fn clearing_the_first_dungeon_leaves_base_stats_as_they_were() {
    let mut game = super::in_town(1);
    let base = game.hero.base;
    super::bot::run_trip(&mut game);
    assert!(game.trip.kills > 10);
    assert_eq!(game.hero.base, base);
}

#[test]
fn every_stat_of_attack_adds_damage() {
    let plain = dealt(&sparring(Stats::ZERO), Command::Strike);
    let elements = Element::ALL.into_iter().filter_map(Element::attack);
    for stat in elements.chain([Stat::Physical, Stat::Hit, Stat::Critical, Stat::Multihit]) {
        let more = dealt(&sparring(Stats::ZERO.with(stat, 60)), Command::Strike);
        assert!(more > plain * 105 / 100, "{stat:?}: {more} against {plain}");
    }
    let cast = |extra| {
        let mut game = sparring(extra);
        game.learn(Key::of("Firebolt"));
        dealt(&game, Command::Cast(1))
    };
    assert!(cast(stats![Magic 10]) > 3 * cast(stats![Physical 10]));
}

#[test]
fn every_stat_of_defence_takes_damage_off() {
    for (stat, kind) in [
        (Stat::PlainDef, "Moss Slime"),
        (Stat::Avoid, "Moss Slime"),
        (Stat::FireDef, "Magma Slime"),
        (Stat::IceDef, "Snow Wolf"),
        (Stat::ThunderDef, "Survey Drone"),
        (Stat::HolyDef, "Stone Seraph"),
        (Stat::DarknessDef, "Lost One"),
    ] {
        assert!(
            taken(kind, Stats::ZERO.with(stat, 200)) < taken(kind, Stats::ZERO) * 95 / 100,
            "{stat:?}"
        );
    }
    assert_eq!([50, 0, -25].map(crate::rules::share_taken), [50, 100, 150]);
}

#[test]
fn a_core_fits_a_free_slot_and_works_only_while_that_is_worn() {
    let mut game = on(HALL);
    fit(&mut game, "Vampire Core");
    assert!(game.has(Passive::Vampire) && game.hero_stats().get(Stat::Darkness) == 2);
    let (core, host) = (give(&mut game, "Flame Core"), game.worn(Part::Hand).unwrap() as u8);
    assert_eq!(game.act(Command::Fit { core, host }), None);
    game.act(Command::Wear(host));
    assert!(!game.has(Passive::Vampire));
    game.act(Command::Unfit(host));
    assert!(game.hero.bag.iter().any(|item| item.kind == Key::of("Vampire Core")));
}

#[test]
fn a_burst_overwhelms_then_destroys_the_weapon_and_its_cores_and_strains() {
    let mut game = sparring(Stats::ZERO);
    assert_eq!(game.act(Command::Burst(Fuel::Weapon)), None, "it has no core");
    fit(&mut game, "Titan Core");
    let (usual, held) = (dealt(&game, Command::Strike), game.hero.bag.len());
    game.enemies[0].body.ailments[Ailment::Sleep as usize] = 99;
    turn(&mut game, Command::Burst(Fuel::Weapon));
    assert!(dealt(&game, Command::Strike) > 4 * usual);
    let weapon = game.worn(Part::Hand).unwrap() as u8;
    assert_eq!(
        [Command::Wear(weapon), Command::Unfit(weapon)].map(|command| game.act(command)),
        [None; 2]
    );
    for _ in 0..BURST_TURNS {
        assert!(game.trip.burst.is_some());
        turn(&mut game, Command::Wait);
    }
    assert_eq!(
        (game.trip.burst, game.worn(Part::Hand), game.hero.bag.len()),
        (None, None, held - 1)
    );
    assert!(game.hero.body.has(Ailment::Strain));
}

#[test]
fn a_burst_is_once_a_floor_and_three_times_a_dungeon() {
    let mut game = on(HALL);
    let burst = |game: &mut Game| {
        redraw(game, HALL);
        let place = give(game, "Bronze Sword");
        game.hero.bag[usize::from(place)].slots = 3;
        game.act(Command::Wear(place));
        fit(game, "Flame Core");
        let has_burst = !turn(game, Command::Burst(Fuel::Weapon)).is_empty();
        (0..BURST_TURNS).for_each(|_| drop(turn(game, Command::Wait)));
        has_burst
    };
    assert_eq!([burst(&mut game), burst(&mut game)], [true, false]);
    for is_allowed in [true, true, false] {
        game.hero.body.put(game.trip.stairs);
        game.act(Command::Descend);
        assert_eq!(burst(&mut game), is_allowed);
    }
}

#[test]
fn a_core_in_the_body_slowly_becomes_the_heros_own() {
    let mut game = on(HALL);
    let core = give(&mut game, "Moss Core");
    assert_eq!(game.act(Command::Implant(core)), None, "there is no body slot");
    game.hero.body_slots = 1;
    game.act(Command::Implant(core));
    for _ in 0..crate::rules::ABSORB_TURNS {
        assert_eq!(game.hero.base.get(Stat::MaxLife), 44);
        game.enemies.clear();
        turn(&mut game, Command::Wait);
    }
    assert!(game.hero.implants.is_empty() && game.has(Passive::Regrowth));
    assert_eq!(game.hero.base.get(Stat::MaxLife), 44 + 8);
}

#[test]
fn a_body_burst_costs_its_cores_a_slot_and_life_even_if_the_hero_leaves_first() {
    let mut game = on(HALL);
    game.hero.body_slots = 2;
    let core = crate::rules::Core { id: 99, kind: Key::of("Flame Core"), grade: 0 };
    game.hero.implants.push(Implant { core, turns: 0 }).unwrap();
    turn(&mut game, Command::Burst(Fuel::Body));
    let scroll = give(&mut game, "Homeward Scroll");
    turn(&mut game, Command::Use(scroll));
    game.go_home();
    assert_eq!((game.hero.implants.len(), game.hero.body_slots), (0, 1));
    assert_eq!(game.hero.base.get(Stat::MaxLife), 44 - SCAR);
    assert!(game.worn(Part::Hand).is_some());
}

#[test]
fn more_energy_is_stronger_with_diminishing_returns_past_a_point_that_proficiency_raises() {
    let mut game = sparring(stats![Hit 50]);
    let (novice, art) = game.known(0).unwrap();
    let gain = |known: Known, from| known.strength(&art, from + 3) - known.strength(&art, from);
    assert_eq!([0, 3].map(|from| gain(novice, from)), [50, 50]);
    assert!(gain(novice, 6) < 50 && gain(novice, 9) < gain(novice, 6) && gain(novice, 9) > 0);
    assert_eq!(gain(Known { uses: 32, ..novice }, 9), 50);

    let usual = dealt(&game, Command::Cast(0));
    game.act(Command::Tune(0, -3));
    assert!((dealt(&game, Command::Cast(0)) * 2 - usual).abs() < usual / 10);
    game.act(Command::Cast(0));
    assert_eq!((game.hero.body.energy, game.hero.arts[0].uses), (897, 1));
    game.hero.body.energy = 2;
    assert_eq!(game.act(Command::Cast(0)), None);
}

#[test]
fn shapes_reach_whom_they_say() {
    for (art, hit) in [
        ("Heavy Blow", [true, false, false, false]),
        ("Firebolt", [true, false, false, false]),
        ("Pierce", [true, true, false, false]),
        ("Whirlwind", [true, false, true, false]),
        ("Tempest", [true; 4]),
    ] {
        let mut game = sparring(stats![Hit 50]);
        [(3, 0), (-1, -1), (-5, 2)]
            .into_iter()
            .for_each(|by| _ = place(&mut game, "Moss Slime", by));
        game.enemies.iter_mut().for_each(|enemy| enemy.body.life = 500);
        game.hero.arts.clear();
        game.learn(Key::of(art));
        game.act(Command::Cast(0));
        assert!(game.enemies.iter().map(|enemy| enemy.body.life < 500).eq(hit), "{art}");
    }
}

#[test]
fn each_ailment_hinders_as_it_says_and_wears_off() {
    let afflicted = |ailment| {
        let mut game = sparring(stats![Physical 20]);
        game.apply(Effect::Inflict(ailment), 3, Who::Hero);
        game
    };
    let usual = dealt(&sparring(stats![Physical 20]), Command::Strike);
    for (ailment, percent) in [
        (Ailment::Blind, 50),
        (Ailment::Confusion, 50),
        (Ailment::Strain, 50),
        (Ailment::Might, 150),
    ] {
        let share = dealt(&afflicted(ailment), Command::Strike) * 100 / usual;
        assert!((share - percent).abs() < 15, "{ailment:?}: {share}%");
    }
    assert_eq!(afflicted(Ailment::Seal).act(Command::Cast(0)), None);

    let mut game = afflicted(Ailment::Bind);
    game.enemies.clear();
    game.apply(Effect::Inflict(Ailment::Poison), 3, Who::Hero);
    let start = game.hero.body.at;
    (0..5).for_each(|_| drop(turn(&mut game, Command::Step(Dir::West))));
    assert_eq!(game.hero.body.at, start.step(Dir::West));
    assert!(log(&game).contains("bound") && !game.hero.body.has(Ailment::Poison));

    let mut game = with_passive(Passive::Ward);
    game.apply(Effect::Inflict(Ailment::Sleep), 3, Who::Hero);
    assert!(!game.hero.body.has(Ailment::Sleep));
}

#[test]
fn mining_and_fishing_yield_things_and_improve_with_practice() {
    for (sign, hauls, craft) in [("@*", items::ORES, 0), ("@~", items::FISH, 1)] {
        let mut game = on(HALL);
        for _ in 0..16 {
            redraw(&mut game, &[sign, ">#"]);
            assert!(game.act(Command::Gather).is_some());
            assert_eq!(game.act(Command::Gather), None, "it is used up");
        }
        assert!(game.hero.bag.iter().filter(|item| hauls.contains(&item.kind)).count() > 5);
        assert_eq!(game.hero.level(crate::rules::Craft::ALL[craft]), 5);
    }
}

#[test]
fn a_thrown_potion_works_on_whoever_it_hits_and_a_miss_can_be_picked_up() {
    let mut game = sparring(Stats::ZERO);
    let potion = give(&mut game, "Life Potion");
    game.act(Command::Throw(potion));
    assert_eq!(game.enemies[0].body.life, 7050);
    game.enemies.clear();
    let knife = give(&mut game, "Throwing Knife");
    game.act(Command::Throw(knife));
    assert_eq!(game.ground[0].at, game.hero.body.at.moved((7, 0)));
}
