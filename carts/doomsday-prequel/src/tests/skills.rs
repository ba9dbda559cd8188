//! Passive skills, and the habits of enemies.

use super::fighting::{dealt, sparring, with_passive};
use super::{HALL, log, on, place, turn};
use crate::data::{Ailment, Effect, Key, Passive, Stat, Stats};
use crate::rules::{Command, Game, Who};
use crate::terrain::{Dir, Pos};

/// Plays the same turns without a skill and with it, and measures both games.
fn without_and_with(passive: Passive, measure: impl Fn(&mut Game) -> i32) -> [i32; 2] {
    [0, 1 << passive as u8].map(|passives| {
        let mut game = with_passive(passive);
        game.hero.own_passives = passives;
        measure(&mut game)
    })
}

fn wait(game: &mut Game, turns: u32) {
    (0..turns).for_each(|_| drop(turn(game, Command::Wait)));
}

#[test]
fn spellblade_turns_magic_into_physical_attack() {
    let stats = with_passive(Passive::Spellblade).hero_stats();
    assert_eq!((stats.get(Stat::Physical), stats.get(Stat::Magic)), (9 + 23, 0));
}

#[test]
fn double_cast_casts_twice_in_a_turn_for_one_cost() {
    let mut game = with_passive(Passive::DoubleCast);
    game.act(Command::Cast(1));
    assert_eq!((log(&game).matches("uses Firebolt").count(), game.hero.body.energy), (2, 895));
}

#[test]
fn a_phoenix_rises_once_a_dungeon() {
    let mut game = with_passive(Passive::Phoenix);
    for has_fallen in [false, true] {
        game.apply(Effect::DamageLife, 9999, Who::Hero);
        game.act(Command::Face(Dir::North));
        assert_eq!(game.trip.outcome.is_some(), has_fallen);
    }
}

#[test]
fn a_vampire_gains_life_from_a_blow() {
    let [usual, vampire] = without_and_with(Passive::Vampire, |game| {
        game.act(Command::Strike);
        game.hero.body.life.into()
    });
    assert!(usual == 9000 && vampire > usual);
}

#[test]
fn regrowth_and_spring_double_recovery() {
    let rested = |game: &mut Game| {
        game.enemies.clear();
        (game.hero.body.life, game.hero.body.energy) = (1, 0);
        wait(game, 20);
        game.hero.body
    };
    for [usual, doubled] in [
        without_and_with(Passive::Regrowth, |game| rested(game).life.into()),
        without_and_with(Passive::Spring, |game| rested(game).energy.into()),
    ] {
        assert!(usual > 50 && (doubled - 2 * usual).abs() <= 2, "{usual} and {doubled}");
    }
}

#[test]
fn thorns_hurt_an_attacker() {
    let [usual, pricked] = without_and_with(Passive::Thorns, |game| {
        game.enemies[0].vigor = 1000;
        wait(game, 10);
        game.enemies[0].body.life.into()
    });
    assert!(usual == 7000 && pricked < usual);
}

#[test]
fn venom_poisons_and_poison_drains_life() {
    let losses = without_and_with(Passive::Venom, |game| {
        (0..30).for_each(|_| _ = game.act(Command::Strike));
        let before = game.enemies[0].body.life;
        wait(game, 1);
        (before - game.enemies[0].body.life).into()
    });
    assert_eq!(losses, [0, 12]);
}

#[test]
fn reach_strikes_two_cells_ahead() {
    let [usual, reaching] = without_and_with(Passive::Reach, |game| {
        game.enemies[0].body.put(game.hero.body.at.moved((2, 0)));
        dealt(game, Command::Strike)
    });
    assert!(usual == 0 && reaching > 0);
}

#[test]
fn fortune_doubles_what_enemies_leave() {
    let [usual, lucky] = without_and_with(Passive::Fortune, |game| {
        let kill = |_| {
            game.enemies.clear();
            game.ground.clear();
            place(game, "Moss Slime", (1, 0));
            game.enemies[0].body.life = 0;
            game.act(Command::Face(Dir::East));
            game.ground.len() as i32
        };
        (0..1000).map(kill).sum()
    });
    assert!((170..230).contains(&(lucky * 100 / usual)), "{usual} and {lucky}");
}

#[test]
fn far_sight_puts_unseen_foes_on_the_minimap() {
    let mut console = super::switched_on(1);
    super::press_on(&mut console);
    let game = &mut console.cart_mut().game;
    super::redraw(game, &["@,,,,,,,,,,,,,,,,,>"]);
    game.hero.bag.clear();
    place(game, "Moss Slime", (15, 0));
    console.wait(30);
    let dots = [0, 1 << Passive::FarSight as u8].map(|passives| {
        console.cart_mut().game.hero.own_passives = passives;
        let picture = console.picture();
        (244..320).any(|x| picture.pixel(x, 25) == kyotai::Color::hex(0xf05a5a))
    });
    assert_eq!(dots, [false, true]);
}

/// The hero, who cannot fall, and an enemy so far away.
fn against(kind: &str, by: (i32, i32)) -> (Box<Game>, Pos) {
    let mut game = sparring(Stats::ZERO);
    game.enemies.clear();
    let at = place(&mut game, kind, by);
    (game, at)
}

#[test]
fn a_thief_leaves_what_it_stole_when_it_falls() {
    let (mut game, _) = against("Pocket Imp", (1, 0));
    let thief = game.enemies[0].id;
    wait(&mut game, 4);
    let stolen = 100 - game.hero.gold;
    game.enemies.retain(|enemy| enemy.id == thief);
    game.enemies[0].body.life = 0;
    game.act(Command::Face(Dir::East));
    assert!(stolen > 0 && i32::from(game.ground[0].gold) == stolen);
}

#[test]
fn a_wounded_splitter_divides() {
    let (mut game, _) = against("Magma Slime", (1, 0));
    game.enemies[0].body.life = 7000;
    (0..20).for_each(|_| game.apply(Effect::DamageLife, 1, Who::Enemy(0)));
    assert!(game.enemies.len() > 1);
    assert!(game.enemies.iter().all(|enemy| enemy.kind == Key::of("Magma Slime")));
}

#[test]
fn an_exploder_hurts_only_its_neighbours() {
    for (cells, is_hurt) in [(1, true), (2, false)] {
        let (mut game, _) = against("Fuse Beetle", (cells, 0));
        game.enemies[0].body.life = 0;
        game.act(Command::Face(Dir::East));
        assert_eq!(game.hero.body.life < 9000, is_hurt);
    }
}

#[test]
fn a_regrower_heals_and_others_do_not() {
    for (kind, heals) in [("Bone Miner", true), ("Moss Slime", false)] {
        let (mut game, _) = against(kind, (1, 0));
        game.enemies[0].body.life = 1;
        wait(&mut game, 5);
        assert_eq!(game.enemies[0].body.life > 1, heals);
    }
}

#[test]
fn a_coward_runs_only_when_badly_hurt() {
    for is_hurt in [false, true] {
        let (mut game, at) = against("Goblin Archer", (1, 0));
        if is_hurt {
            game.enemies[0].body.life = 1;
        }
        wait(&mut game, 4);
        assert_eq!(game.enemies[0].body.at != at, is_hurt);
    }
}

#[test]
fn a_summoner_calls_others() {
    let (mut game, _) = against("Zero Officer", (1, 0));
    wait(&mut game, 44);
    assert!(game.enemies.len() > 1);
}

#[test]
fn a_sleeper_lies_still_until_the_hero_is_beside_it() {
    let mut game = on(HALL);
    let at = place(&mut game, "Mimic", (2, 0));
    wait(&mut game, 10);
    assert!(game.enemies[0].body.at == at && game.enemies[0].body.has(Ailment::Sleep));
    turn(&mut game, Command::Step(Dir::East));
    assert!(!game.enemies[0].body.has(Ailment::Sleep));
}
