//! Collapse.

use kyotai::prelude::*;

use super::*;
use crate::rules::collapse::{MOVES_PER_STEP, STEP_FRAMES, THRESHOLD, step};
use crate::rules::{Focus, MAX_HEIGHT, Terrain};

const CLIFF: Cell = STAND.moved(0, 4);

fn is_stable(terrain: &Terrain) -> bool {
    Cell::all().filter(|cell| cell.is_open()).all(|cell| {
        let mut beside = cell.neighbours().into_iter().filter(|other| other.is_open());
        beside.all(|other| terrain.height(cell) - terrain.height(other) <= THRESHOLD)
    })
}

#[test]
fn a_column_stands_at_the_threshold_and_past_it_sheds_to_its_lowest_neighbour() {
    let mut world = arena();
    let [first, second, lowest, last] = CLIFF.neighbours();
    for cell in [first, second, last] {
        pile(&mut world, cell, Material::Soil, 2);
    }
    pile(&mut world, CLIFF, Material::Soil, 1 + THRESHOLD);
    let standing = world.field.terrain.clone();
    wait(&mut world, 3 * STEP_FRAMES);
    assert_eq!(world.field.terrain, standing);

    pile(&mut world, CLIFF, Material::Crystal, 2 + THRESHOLD);
    wait(&mut world, 3 * STEP_FRAMES);
    assert_eq!(world.field.terrain.voxels(lowest), [Material::Crystal]);
    assert_eq!(height(&world, CLIFF), 1 + THRESHOLD);
}

#[test]
fn a_collapse_always_ends_keeps_every_voxel_and_has_a_cap_on_each_step() {
    let total = |terrain: &Terrain| Cell::all().map(|cell| terrain.height(cell)).sum::<i32>();
    for seed in 0..40 {
        let (mut terrain, mut rng) = (Terrain::BARE, Rng::new(seed));
        for cell in Cell::all() {
            for _ in 0..rng.range(0..MAX_HEIGHT) {
                terrain.stack(cell, Material::Soil);
            }
        }
        let (voxels, mut busiest) = (total(&terrain), 0);
        let ended = (0..1000).any(|_| {
            let before = terrain.clone();
            step(&mut terrain, |_| false);
            let moved = Cell::all().map(|cell| (before.height(cell) - terrain.height(cell)).max(0));
            busiest = busiest.max(moved.sum::<i32>() as usize);
            terrain == before
        });
        assert!(ended && is_stable(&terrain), "seed {seed}");
        assert_eq!((total(&terrain), busiest), (voxels, MOVES_PER_STEP));
    }
}

#[test]
fn new_land_is_stable() {
    let mut world = World::EMPTY;
    for seed in 0..200 {
        world.begin(Run::of(Course::FiveWaves), seed);
        assert!(is_stable(&world.field.terrain), "seed {seed}");
    }
}

/// Topples a voxel onto a colossus, and returns the damage.
pub(super) fn crush(mut world: World, material: Material) -> i32 {
    let id = spawn(&mut world, Species::Colossus, CLIFF.moved(0, 1));
    pile(&mut world, CLIFF, material, 2 + THRESHOLD);
    wait(&mut world, 2 * STEP_FRAMES);
    assert!(enemy(&world, id).stun_frames > 0);
    wounds(&world, id)
}

#[test]
fn a_voxel_that_lands_on_an_enemy_damages_and_stuns_and_stone_does_more() {
    let [soil, stone] = [Material::Soil, Material::Stone].map(|material| crush(arena(), material));
    assert!(0 < soil && soil < stone);
}

#[test]
fn with_the_focus_on_terrain_a_throw_finds_the_marked_cliff() {
    let mut world = arena();
    pile(&mut world, CLIFF, Material::Soil, 1 + THRESHOLD);
    assert_eq!(world.brinks().count(), 0);
    dummy(&mut world, Species::Beetle, CLIFF.moved(-1, 0));
    assert_eq!(world.brinks().collect::<Vec<_>>(), [CLIFF]);

    world.field.players[0].focus = Focus::Terrain;
    carry(&mut world, Material::Stone, 1);
    tap_ahead(&mut world, Hand::Throw);
    wait(&mut world, 2 * STEP_FRAMES);
    assert_eq!(world.field.tally.crushes, 1);
}
