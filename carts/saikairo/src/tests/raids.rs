//! The kinds of wave, and the enemies and weather that only they have.

use std::collections::HashSet;

use super::*;
use crate::rules::wave::WAVES;
use crate::rules::{CORE, Formula, MEND_FRAMES, REACTOR, REACTOR_HP, Raid};

#[test]
fn runs_differ_and_every_raid_comes_up() {
    let (mut world, mut runs) = (World::EMPTY, HashSet::new());
    for seed in 0..60 {
        world.begin(Run::of(Course::FiveWaves), seed);
        let mut raids = vec![world.wave.raid as usize];
        for _ in 1..WAVES {
            world.choose(Formula::MiningRange);
            raids.push(world.wave.raid as usize);
        }
        runs.insert(raids);
    }
    assert!(runs.len() > 12);
    assert_eq!(runs.iter().flatten().collect::<HashSet<_>>().len(), Raid::CHOICES.concat().len());
}

#[test]
fn a_firing_line_all_lands_on_the_side_that_was_marked() {
    let mut world = arena();
    (world.wave.raid, world.wave.phase) = (Raid::FiringLine, Phase::Fight);
    let (marked, mut landed) = (world.wave.rim(0).y, 0);
    while world.wave.phase == Phase::Fight {
        wait(&mut world, 1);
        for enemy in world.enemies.iter() {
            assert_eq!(Cell::of(enemy.at).y, marked);
            landed += 1;
        }
        world.enemies.clear();
    }
    assert_eq!(landed, 11);
}

#[test]
fn a_sapper_blows_up_on_the_reactor_or_on_a_wall() {
    for (wall, reactor) in [(1, REACTOR_HP - 12), (3, REACTOR_HP)] {
        let (mut world, way) = (arena(), REACTOR.moved(0, 2));
        pile(&mut world, way, Material::Stone, wall);
        let id = spawn(&mut world, Species::Sapper, REACTOR.moved(0, 3));
        wait(&mut world, 240);
        assert!(world.enemies.get(id).is_none());
        assert_eq!((world.field.reactor, height(&world, way)), (reactor, 1));
    }
}

#[test]
fn a_sapper_that_is_killed_takes_its_neighbours_with_it() {
    let mut world = arena();
    let kinds = [(Species::Sapper, 0), (Species::Gunner, 1), (Species::Mite, 4)];
    let ids = kinds.map(|(species, x)| dummy(&mut world, species, Cell::new(x, 12)));
    enemy_mut(&mut world, ids[0]).hp[CORE] = 0;
    wait(&mut world, 20);
    assert_eq!(ids.map(|id| world.enemies.get(id).is_some()), [false, false, true]);
}

#[test]
fn a_mender_gives_a_neighbour_its_weapon_back() {
    let mut world = arena();
    let gunner = dummy(&mut world, Species::Gunner, Cell::new(12, 12));
    strip(&mut world, gunner, PartKind::Weapon, 1);
    spawn(&mut world, Species::Mender, Cell::new(13, 13));
    wait(&mut world, MEND_FRAMES);
    assert!(enemy(&world, gunner).fire_interval().is_some());
}

#[test]
fn falling_stars_leave_crystal() {
    let mut world = arena();
    (world.wave.raid, world.wave.phase) = (Raid::Starfall, Phase::Fight);
    wait(&mut world, 6 * 60);
    assert!(Cell::all().any(|cell| world.field.terrain.voxels(cell) == [Material::Crystal]));
}

#[test]
fn a_mender_gives_the_colossus_its_weapon_back() {
    let mut world = arena();
    let colossus = dummy(&mut world, Species::Colossus, Cell::new(11, 11));
    strip(&mut world, colossus, PartKind::Weapon, 3);
    spawn(&mut world, Species::Mender, Cell::new(13, 12));
    wait(&mut world, MEND_FRAMES);
    assert!(enemy(&world, colossus).fire_interval().is_some());
}
