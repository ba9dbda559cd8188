//! Swept shots, and the walls that they wear out.

use kyotai::prelude::*;

use super::*;
use crate::rules::missile::{Flight, Missile, SHOT_DAMAGE};
use crate::rules::player::FULL_HP;
use crate::rules::{REACTOR, REACTOR_HP, SIDE, Terrain};

/// A level shot that flies `speed` cells a frame towards the reactor, from the rim.
fn shoot(world: &mut World, z: Fix, speed: Fix) {
    let flight = Flight::Shot { velocity: Vec2::new(speed, Fix::ZERO), climb: Fix::ZERO };
    world
        .missiles
        .spawn(Task::new(Missile { z, age: 0, flight }, Cell::new(0, REACTOR.y).center()));
    wait(world, 100);
}

#[test]
fn a_shot_of_any_speed_breaks_the_first_voxel_into_a_pick_up_of_its_material() {
    for speed in [fix!(0.1), fix!(1), fix!(2.7), fix!(14)] {
        let (mut world, first, second) = (arena(), REACTOR.moved(-4, 0), REACTOR.moved(-2, 0));
        pile(&mut world, first, Material::Crystal, 2);
        pile(&mut world, first, Material::Soil, 3);
        pile(&mut world, second, Material::Stone, 3);
        shoot(&mut world, fix!(1.5), speed);
        assert_eq!(world.field.terrain.voxels(first), [Material::Soil]);
        assert_eq!((height(&world, second), world.field.reactor), (3, REACTOR_HP));
        let dropped: Vec<_> = world.field.pickups.iter().map(|one| one.kind.material).collect();
        assert_eq!(dropped, [Material::Crystal]);
        assert_eq!(world.missiles.iter().count(), 0);
    }
}

#[test]
fn a_wall_stops_one_shot_for_each_voxel_and_then_the_reactor_is_hit() {
    let mut world = arena();
    pile(&mut world, REACTOR.moved(-1, 0), Material::Stone, 3);
    for left in [REACTOR_HP, REACTOR_HP, REACTOR_HP - SHOT_DAMAGE] {
        shoot(&mut world, fix!(1.5), fix!(0.5));
        assert_eq!(world.field.reactor, left);
    }
}

#[test]
fn a_fast_shot_hits_a_player_in_its_way_but_not_one_behind_a_wall() {
    for (wall, hp) in [(1, FULL_HP - 1), (3, FULL_HP)] {
        let mut world = arena();
        world.field.players[0].spot.at = REACTOR.moved(-3, 0).center();
        pile(&mut world, REACTOR.moved(-5, 0), Material::Soil, wall);
        shoot(&mut world, fix!(1.5), fix!(9));
        assert_eq!((world.field.players[0].hp, world.field.reactor), (hp, REACTOR_HP));
    }
}

#[test]
fn a_sweep_never_passes_a_voxel_that_fine_steps_would_meet() {
    let (mut terrain, mut rng) = (Terrain::BARE, Rng::new(2));
    for _ in 0..160 {
        terrain.stack(Cell::new(rng.range(0..SIDE), rng.range(0..SIDE)), Material::Soil);
    }
    let is_solid = |spot: Spot| spot.z < terrain.solid_height(Cell::of(spot.at));
    let mut hits = 0;
    for _ in 0..2000 {
        let [from, to] = [(); 2].map(|()| {
            Spot::new(Vec2::new(rng.between(0, SIDE), rng.between(0, SIDE)), rng.between(1, 5))
        });
        let impact = terrain.sweep(from, to);
        let mut steps = (0..=1024).map(|step| Fix::ratio(step, 1024));
        if let Some(met) = steps.find(|&share| is_solid(from.lerp(to, share))) {
            assert!(
                impact.is_some_and(|impact| impact.share <= met + fix!(0.001)),
                "{from:?} {to:?}"
            );
            hits += 1;
        }
        if let Some(impact) = impact {
            let off = from.lerp(to, impact.share).at - impact.cell.center();
            assert!(impact.level < terrain.solid_height(impact.cell));
            assert!(off.x.abs().max(off.y.abs()) < fix!(0.501));
        }
    }
    assert!((500..1900).contains(&hits));
}
