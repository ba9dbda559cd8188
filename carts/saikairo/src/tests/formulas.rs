//! The offer, and each formula against the same play without it.

use std::collections::HashSet;

use kyotai::prelude::*;

use super::collapse::crush;
use super::*;
use crate::rules::line::{BEAM_FRAMES, FAULT_DAMAGE};
use crate::rules::missile::Missile;
use crate::rules::{CORE, FULL_CHARGE, FULL_HEAT, Formula, REACTOR, SIDE};

/// What `play` gives without the formula, and with it.
fn compare<T>(formula: Formula, play: impl Fn(World) -> T) -> [T; 2] {
    let mut with = arena();
    with.field.formulas.add(formula);
    [play(arena()), play(with)]
}

fn thrown_damage(mut world: World, material: Material) -> i32 {
    let id = dummy(&mut world, Species::Colossus, STAND.moved(0, 5));
    carry(&mut world, material, 1);
    tap_ahead(&mut world, Hand::Throw);
    wounds(&world, id)
}

#[test]
fn an_offer_is_three_different_formulas_and_the_unique_ones_come_once() {
    let (mut formulas, mut rng) = (arena().field.formulas, Rng::new(0));
    for remaining in [14, 10] {
        let mut offered = HashSet::new();
        for turn in 0..100 {
            let offer = formulas.offer(&mut rng, turn % 2 == 0).map(|formula| formula as usize);
            assert_eq!(HashSet::from(offer).len(), 3);
            offered.extend(offer);
        }
        assert_eq!(offered, (0..remaining).collect());
        Formula::ALL.into_iter().for_each(|formula| formulas.add(formula));
    }
}

#[test]
fn mining_range() {
    let mined = compare(Formula::MiningRange, |mut world| {
        pile(&mut world, STAND.moved(2, 2), Material::Soil, 2);
        tap(&mut world, Hand::Mine, STAND.moved(2, 2));
        world.field.players[0].stock.voxels().len()
    });
    assert_eq!(mined, [0, 1]);
}

#[test]
fn collapse_damage() {
    let [plain, more] = compare(Formula::CollapseDamage, |world| crush(world, Material::Soil));
    assert_eq!(more, 2 * plain);
}

#[test]
fn pickup_reach() {
    let gathered = compare(Formula::PickupReach, |mut world| {
        world.field.drop_voxel(Spot::new(STAND.moved(3, 0).center(), 1), Material::Stone);
        wait(&mut world, 60);
        world.field.players[0].stock.voxels().len()
    });
    assert_eq!(gathered, [0, 1]);
}

#[test]
fn stone_power() {
    let [plain, more] = compare(Formula::StonePower, |world| {
        let thrown = [Material::Soil, Material::Stone].map(|one| thrown_damage(world.clone(), one));
        [thrown[0], thrown[1], crush(world, Material::Stone)]
    });
    assert_eq!(more, [plain[0], 2 * plain[1], 2 * plain[2]]);
}

#[test]
fn the_twin_causal_core_doubles_the_hits_of_both_buttons() {
    let [plain, twin] = compare(Formula::TwinCausalCore, |world| {
        let (mut digging, mut striking) = (world.clone(), world.clone());
        pile(&mut digging, STAND.moved(0, 1), Material::Soil, 3);
        tap(&mut digging, Hand::Mine, STAND.moved(0, 1));
        let id = dummy(&mut striking, Species::Beetle, STAND.moved(0, 2));
        tap_ahead(&mut striking, Hand::Mine);
        let mined = digging.field.players[0].stock.voxels().len() as i32;
        [mined, wounds(&striking, id), thrown_damage(world, Material::Soil)]
    });
    assert!(plain.iter().all(|&hits| hits > 0));
    assert_eq!(twin, plain.map(|hits| 2 * hits));
}

/// Fires along the reactor's row, from the rim.
fn fire_cannon(world: &mut World) {
    world.field.formulas.add(Formula::TerminalFaultCannon);
    let player = &mut world.field.players[0];
    (player.spot.at, player.facing) = (Cell::new(0, REACTOR.y).center(), Vec2::pixels(1, 0));
    world.field.charge = FULL_CHARGE;
    run(world, Controls { mine: true, throw: true, ..Controls::default() }, 1);
}

#[test]
fn the_cannon_destroys_all_on_its_line_but_the_base_the_reactors_cell_and_the_players() {
    let mut world = arena();
    for cell in Cell::all().filter(|cell| cell.is_open()) {
        pile(&mut world, cell, Material::Stone, 3);
    }
    fire_cannon(&mut world);
    wait(&mut world, BEAM_FRAMES + 10);
    assert!(world.beam.is_none());
    let row = |y| (0..SIDE).map(|x| height(&world, Cell::new(x, y))).collect::<Vec<_>>();
    assert_eq!(row(REACTOR.y), [3, 1, 1, 1, 1, 1, 1, 2, 1, 1, 1, 1, 1, 1, 1]);
    assert_eq!((row(REACTOR.y + 1), row(REACTOR.y + 2)), (vec![1; 15], vec![3; 15]));
}

#[test]
fn the_cannon_keeps_hitting_enemies_on_its_line_and_erases_shots() {
    let mut world = arena();
    let on = dummy(&mut world, Species::Colossus, Cell::new(12, REACTOR.y));
    let off = dummy(&mut world, Species::Beetle, Cell::new(12, 1));
    for y in [REACTOR.y + 1, REACTOR.y + 4] {
        let [from, to] = [13, 1].map(|x| Spot::new(Cell::new(x, y).center(), 2));
        Missile::fire(&mut world.missiles, from, to);
    }
    fire_cannon(&mut world);
    let mut dealt = 0;
    for _ in 0..5 {
        wait(&mut world, BEAM_FRAMES / 5);
        assert!(wounds(&world, on) > dealt);
        dealt = wounds(&world, on);
        assert_eq!(world.missiles.iter().count(), 1);
    }
    assert!(dealt > FAULT_DAMAGE && wounds(&world, off) == 0);
}

#[test]
fn the_death_core_chain_makes_a_kill_strike_nearby_enemies() {
    let hurt = compare(Formula::DeathCoreChain, |mut world| {
        let [victim, near, far] =
            [0, 2, 7].map(|x| dummy(&mut world, Species::Beetle, Cell::new(x, 12)));
        enemy_mut(&mut world, victim).hp[CORE] = 0;
        wait(&mut world, 10);
        [near, far].map(|id| wounds(&world, id) > 0)
    });
    assert_eq!(hurt, [[false, false], [true, false]]);
}

#[test]
fn the_phase_cut_makes_the_dashs_trail_hit_many_times() {
    let hits = compare(Formula::PhaseCut, |mut world| {
        let id = dummy(&mut world, Species::Beetle, STAND.moved(1, 1));
        run(&mut world, Controls { dash: true, ..Controls::default() }, 1);
        let hit = |_: &u32| {
            let before = wounds(&world, id);
            wait(&mut world, 1);
            wounds(&world, id) > before
        };
        (0..90).filter(hit).count()
    });
    assert!(hits[0] == 0 && hits[1] >= 5, "{hits:?}");
}

#[test]
fn thorns_hurt_an_enemy_that_digs() {
    let hurt = compare(Formula::Thorns, |mut world| {
        pile(&mut world, REACTOR.moved(0, 4), Material::Soil, 3);
        let id = spawn(&mut world, Species::Beetle, REACTOR.moved(0, 5));
        wait(&mut world, 150);
        wounds(&world, id)
    });
    assert_eq!(hurt, [0, 12]);
}

#[test]
fn shrapnel_hits_the_enemy_beside_the_one_that_is_hit() {
    let hurt = compare(Formula::Shrapnel, |mut world| {
        let [_, beside] = [4, 5].map(|y| dummy(&mut world, Species::Beetle, STAND.moved(0, y)));
        carry(&mut world, Material::Soil, 1);
        tap_ahead(&mut world, Hand::Throw);
        wounds(&world, beside)
    });
    assert_eq!(hurt, [0, 3]);
}

#[test]
fn the_sentry_strikes_only_what_is_near_the_reactor() {
    let hurt = compare(Formula::Sentry, |mut world| {
        let ids = [2, 6].map(|x| dummy(&mut world, Species::Beetle, REACTOR.moved(x, 0)));
        wait(&mut world, 100);
        ids.map(|id| wounds(&world, id))
    });
    assert_eq!(hurt, [[0, 0], [4, 0]]);
}

fn after_mining_crystal(mut world: World) -> (i32, u8) {
    world.field.reactor = 50;
    pile(&mut world, STAND.moved(0, 1), Material::Crystal, 2);
    tap_ahead(&mut world, Hand::Mine);
    (world.field.reactor, world.field.charge)
}

#[test]
fn the_graft_mends_and_the_capacitor_charges() {
    assert_eq!(compare(Formula::CrystalGraft, after_mining_crystal), [(50, 1), (54, 1)]);
    assert_eq!(compare(Formula::Capacitor, after_mining_crystal), [(50, 1), (50, 2)]);
}

#[test]
fn afterburn_keeps_overdrive_going() {
    let is_on = compare(Formula::Afterburn, |mut world| {
        world.field.heat = FULL_HEAT;
        wait(&mut world, 9 * 60);
        world.field.is_overdriven()
    });
    assert_eq!(is_on, [false, true]);
}
