//! Digging, and what each kind of part does.

use kyotai::prelude::*;

use super::*;
use crate::rules::{CORE, REACTOR, REACTOR_HP};

const RIM: Cell = Cell::new(REACTOR.x, 13);

#[test]
fn an_enemy_digs_a_column_two_higher_and_the_voxel_is_lost() {
    let (mut world, wall) = (arena(), RIM.moved(0, -1));
    pile(&mut world, wall, Material::Stone, 3);
    let id = spawn(&mut world, Species::Mite, RIM);
    wait(&mut world, u32::from(Species::Mite.body().dig_frames) - 2);
    assert_eq!((height(&world, wall), world.enemies.get(id).unwrap().at), (3, RIM.center()));
    wait(&mut world, 90);
    assert_eq!(height(&world, wall), 2);
    assert!(world.enemies.get(id).unwrap().at.y < wall.center().y);
    assert_eq!(world.field.pickups.iter().count() + world.field.players[0].stock.voxels().len(), 0);
}

#[test]
fn an_enemy_climbs_a_column_one_higher() {
    let (mut world, step) = (arena(), RIM.moved(0, -1));
    pile(&mut world, step, Material::Stone, 2);
    let id = spawn(&mut world, Species::Mite, RIM);
    wait(&mut world, 60);
    assert_eq!((height(&world, step), enemy(&world, id).z), (2, Fix::int(2)));
}

#[test]
fn every_enemy_reaches_the_reactor_and_harms_it() {
    for species in [Species::Mite, Species::Gunner, Species::Beetle, Species::Strider] {
        let mut world = arena();
        let id = spawn(&mut world, species, Cell::new(14, 11));
        strip(&mut world, id, PartKind::Weapon, usize::MAX);
        wait(&mut world, 25 * 60);
        assert!(world.field.reactor < REACTOR_HP, "{species:?}");
    }
}

#[test]
fn speed_falls_with_the_share_of_legs_destroyed() {
    let walked = |species: Species, lost| {
        let mut world = arena();
        let id = spawn(&mut world, species, RIM);
        strip(&mut world, id, PartKind::Leg, lost);
        wait(&mut world, 40);
        (RIM.center().y - world.enemies.get(id).unwrap().at.y) / (species.body().speed * 40)
    };
    let beetle: Vec<_> = (0..=6).map(|lost| walked(Species::Beetle, lost)).collect();
    assert!(beetle[0] == 1 && beetle.is_sorted_by(|more, fewer| more > fewer), "{beetle:?}");
    // One leg of two is the same share as three of six.
    assert!((walked(Species::Mite, 1) - beetle[3]).abs() < fix!(0.01));
}

#[test]
fn an_enemy_stops_shooting_when_all_its_weapons_are_gone() {
    for (lost, shoots) in [(0, true), (1, true), (2, false)] {
        let mut world = arena();
        let id = spawn(&mut world, Species::Strider, REACTOR.moved(0, 3));
        strip(&mut world, id, PartKind::Weapon, lost);
        let shot = (0..300).any(|_| {
            wait(&mut world, 1);
            world.missiles.iter().count() > 0
        });
        assert_eq!(shot, shoots);
    }
}

#[test]
fn the_nearest_armour_takes_hits_aimed_at_the_core_while_any_remains() {
    let mut world = arena();
    let id = dummy(&mut world, Species::Beetle, RIM);
    let (at, mut beetle) = (RIM.center(), enemy(&world, id).clone());
    let whole = beetle.hp[CORE];
    for armour in beetle.clone().parts_of(PartKind::Armour) {
        let (mut fresh, from) =
            (enemy(&world, id).clone(), at + (beetle.spot(at, armour).at - at) * 4);
        fresh.strike(at, CORE, from, 1, &mut world.field);
        assert_eq!(fresh.hp[armour], beetle.hp[armour] - 1);

        beetle.strike(at, CORE, from, 99, &mut world.field);
        assert_eq!((beetle.hp[armour], beetle.hp[CORE]), (0, whole));
    }
    beetle.strike(at, CORE, at, 1, &mut world.field);
    assert_eq!(beetle.hp[CORE], whole - 1);
}

#[test]
fn a_destroyed_part_is_gone_and_only_the_core_kills() {
    let mut world = arena();
    let id = dummy(&mut world, Species::Gunner, RIM);
    for part in enemy(&world, id).parts().collect::<Vec<_>>().into_iter().rev() {
        assert!(enemy(&world, id).parts().any(|other| other == part));
        let task = world.enemies.get_mut(id).unwrap();
        task.kind.strike(task.at, part, task.at, 99, &mut world.field);
        assert!(enemy(&world, id).parts().all(|other| other != part));
        wait(&mut world, 5);
        assert_eq!(world.enemies.get(id).is_none(), part == CORE);
    }
    assert_eq!(world.field.tally.kills, 1);
}

#[test]
fn leg_counts_differ_and_the_colossus_has_eight_and_three_weapons() {
    let count = |species: Species, kind| {
        species.body().parts.iter().filter(|part| part.kind == kind).count()
    };
    let all =
        [Species::Mite, Species::Gunner, Species::Strider, Species::Beetle, Species::Colossus];
    assert_eq!(all.map(|species| count(species, PartKind::Leg)), [2, 3, 4, 6, 8]);
    assert_eq!(count(Species::Colossus, PartKind::Weapon), 3);
}
