//! Mining, throwing, dashing, the gauges and the aim.

use kyotai::prelude::*;

use super::*;
use crate::assets;
use crate::rules::line::FAULT_DAMAGE;
use crate::rules::player::{DOWN_FRAMES, FULL_HP, STOCK_SIZE};
use crate::rules::{CHAIN_LINKS, FULL_CHARGE, FULL_HEAT, Focus, PICK_DAMAGE, REACTOR};

const NEAR: Cell = STAND.moved(0, 2);

#[test]
fn a_tap_mines_the_top_voxel_into_stock() {
    let mut world = arena();
    pile(&mut world, NEAR, Material::Soil, 2);
    pile(&mut world, NEAR, Material::Crystal, 3);
    tap(&mut world, Hand::Mine, NEAR);
    assert_eq!(world.field.players[0].stock.voxels(), [Material::Crystal]);
    assert_eq!(world.field.terrain.voxels(NEAR), [Material::Soil]);
}

#[test]
fn a_button_acts_in_the_frame_that_it_goes_down_and_an_early_press_is_kept() {
    let mut world = arena();
    pile(&mut world, STAND.moved(0, 1), Material::Soil, 3);
    let mining = Controls { mine: true, ..Controls::default() };
    run(&mut world, mining, 1);
    assert_eq!(world.field.players[0].stock.voxels().len(), 1);
    wait(&mut world, 1);
    run(&mut world, mining, 1);
    wait(&mut world, REST_FRAMES.into());
    assert_eq!(world.field.players[0].stock.voxels().len(), 2);
}

#[test]
fn the_base_layer_and_the_reactors_plinth_cannot_be_mined() {
    let mut world = arena();
    world.field.players[0].spot.at = REACTOR.moved(0, 1).center();
    tap(&mut world, Hand::Mine, REACTOR);
    hold(&mut world, Hand::Mine, REACTOR.moved(1, 1));
    assert_eq!(world.field.terrain, crate::rules::Terrain::BARE);
    assert_eq!(world.field.players[0].stock.voxels(), []);
}

#[test]
fn a_voxel_that_the_stock_has_no_room_for_is_left_as_a_pick_up() {
    let mut world = arena();
    carry(&mut world, Material::Soil, STOCK_SIZE);
    pile(&mut world, NEAR, Material::Stone, 2);
    tap(&mut world, Hand::Mine, NEAR);
    assert_eq!(world.field.pickups.iter().count(), 1);
}

#[test]
fn the_pick_hits_the_part_under_the_pointer() {
    let mut world = arena();
    let id = dummy(&mut world, Species::Strider, NEAR);
    let leg = enemy(&world, id).parts_of(PartKind::Leg).last().unwrap();
    let spot = enemy(&world, id).spot(NEAR.center(), leg);
    press(&mut world, Hand::Mine, 2, Some(spot));
    assert_eq!((enemy(&world, id).hp[leg], wounds(&world, id)), (0, PICK_DAMAGE));
}

#[test]
fn a_throw_spends_stock_and_stacks_where_it_lands() {
    let (mut world, far) = (arena(), STAND.moved(5, 0));
    carry(&mut world, Material::Stone, 1);
    for _ in 0..2 {
        tap(&mut world, Hand::Throw, far);
        assert_eq!(world.field.terrain.voxels(far), [Material::Stone]);
        assert_eq!(world.field.players[0].stock.voxels(), []);
    }
}

#[test]
fn a_throw_that_hits_an_enemy_hurts_it_and_does_not_stack() {
    let (mut world, far) = (arena(), STAND.moved(0, 5));
    let id = dummy(&mut world, Species::Beetle, far);
    carry(&mut world, Material::Soil, 1);
    tap_ahead(&mut world, Hand::Throw);
    assert!(wounds(&world, id) > 0);
    assert_eq!(height(&world, far), 1);
}

#[test]
fn mining_becomes_a_cross_after_exactly_eight_tenths_of_a_second() {
    for (frames, mined) in [(47, 0), (48, 5)] {
        let mut world = arena();
        for cell in NEAR.around(1) {
            pile(&mut world, cell, Material::Soil, 2);
        }
        let top = world.field.terrain.surface(NEAR);
        pile(&mut world, NEAR, Material::Soil, 3);
        press(&mut world, Hand::Mine, frames, Some(top));
        let bare: Vec<_> = NEAR.around(1).filter(|&cell| height(&world, cell) == 1).collect();
        // The press itself takes the first.
        assert_eq!([bare.len(), world.field.players[0].stock.voxels().len()], [mined, mined + 1]);
        assert!(bare.iter().all(|cell| NEAR.cross().contains(cell)));
    }
}

#[test]
fn held_mining_chains_from_part_to_part_beyond_the_picks_reach() {
    let mut world = arena();
    let mites = [NEAR, NEAR.moved(0, 2)].map(|cell| dummy(&mut world, Species::Mite, cell));
    for id in mites {
        enemy_mut(&mut world, id).hp[..3].fill(50);
    }
    press(&mut world, Hand::Mine, HOLD_FRAMES, None);
    let hit = mites.map(|id| enemy(&world, id).hp[..3].iter().filter(|&&hp| hp < 50).count());
    assert_eq!(hit, [3, CHAIN_LINKS - 3]);
}

#[test]
fn a_held_throw_builds_a_cross_with_a_shock_wave_round_it() {
    let (mut world, middle) = (arena(), STAND.moved(4, 0));
    let near = dummy(&mut world, Species::Beetle, middle.moved(0, 2));
    let far = dummy(&mut world, Species::Beetle, middle.moved(4, 0));
    carry(&mut world, Material::Soil, 7);
    hold(&mut world, Hand::Throw, middle);
    for cell in middle.around(1) {
        let thrown = i32::from(cell == middle) + i32::from(middle.cross().contains(&cell));
        assert_eq!(height(&world, cell), 1 + thrown);
    }
    assert_eq!(world.field.players[0].stock.voxels().len(), 1);
    assert!(wounds(&world, near) > 0 && wounds(&world, far) == 0);
}

#[test]
fn a_dash_goes_further_than_a_walk_and_nothing_hurts_it() {
    let [walked, dashed] = [false, true].map(|dash| {
        let mut world = arena();
        run(&mut world, Controls { walk: Vec2::pixels(0, 1), dash, ..Controls::default() }, 8);
        world.field.hurt_player(0, Vec2::ZERO);
        ((world.field.players[0].spot.at - STAND.center()).length(), world.field.players[0].hp)
    });
    assert!(dashed.0 > walked.0 * 2);
    assert_eq!([walked.1, dashed.1], [FULL_HP - 1, FULL_HP]);
}

#[test]
fn the_player_is_rebuilt_after_losing_every_pip() {
    let mut world = arena();
    world.field.players[0].hp = 1;
    world.field.hurt_player(0, Vec2::ZERO);
    assert!(!world.field.players[0].is_up());
    wait(&mut world, u32::from(DOWN_FRAMES) + 5);
    assert!(world.field.players[0].is_up() && world.field.players[0].hp == FULL_HP);
}

#[test]
fn mining_charges_the_fault_wave_which_hits_along_a_line() {
    let mut world = arena();
    let on = [4, 7].map(|down| dummy(&mut world, Species::Beetle, STAND.moved(0, down)));
    let off = dummy(&mut world, Species::Beetle, STAND.moved(3, 4));
    world.field.charge = FULL_CHARGE - 1;
    tap(&mut world, Hand::Both, NEAR);
    assert_eq!(wounds(&world, on[0]), 0);

    pile(&mut world, NEAR, Material::Soil, 2);
    tap(&mut world, Hand::Mine, NEAR);
    tap(&mut world, Hand::Both, NEAR);
    assert_eq!([on[0], on[1], off].map(|id| wounds(&world, id)), [FAULT_DAMAGE, FAULT_DAMAGE, 0]);
    assert_eq!(world.field.charge, 0);
}

#[test]
fn a_kill_that_fills_the_gauge_starts_a_short_burst_of_speed_and_power() {
    let mut world = arena();
    world.field.heat = FULL_HEAT - 1;
    let mite = dummy(&mut world, Species::Mite, NEAR);
    enemy_mut(&mut world, mite).hp[0] = 1;
    let mut plain = arena();
    tap_ahead(&mut world, Hand::Mine);

    let [driven, usual] = [&mut world, &mut plain].map(|world| {
        let id = dummy(world, Species::Beetle, NEAR);
        tap_ahead(world, Hand::Mine);
        run(world, Controls { walk: Vec2::pixels(1, 1) / 2, ..Controls::default() }, 30);
        (wounds(world, id), world.field.players[0].spot.at.x)
    });
    assert!(driven.0 > usual.0 && driven.1 > usual.1);
    wait(&mut world, 6 * 60);
    assert_eq!(world.field.overdrive_frames, 0);
}

#[test]
fn the_focus_chooses_the_kind_of_part_and_slows_the_world_for_a_moment() {
    let mut world = arena();
    let id = dummy(&mut world, Species::Gunner, STAND.moved(1, 4));
    for kind in [Some(PartKind::Weapon), Some(PartKind::Leg), None, Some(PartKind::Core)] {
        let before = world.field.frames;
        run(&mut world, Controls { next_focus: true, ..Controls::default() }, 1);
        wait(&mut world, 29);
        assert!((8..=11).contains(&(world.field.frames - before)));
        assert_eq!(
            world.field.players[0]
                .aim
                .part
                .map(|aim| enemy(&world, id).body().parts[aim.part].kind),
            kind
        );
    }
    assert_eq!(world.field.players[0].focus, Focus::Core);
}

#[test]
fn each_material_breaks_with_its_own_sound() {
    let sounds = [
        (Material::Soil, assets::SFX_SOIL),
        (Material::Stone, assets::SFX_STONE),
        (Material::Crystal, assets::SFX_CRYSTAL),
    ];
    for (material, _) in sounds {
        let mut console = start(Course::FiveWaves, seeded(0));
        console.wait(1);
        let world = &mut console.cart_mut().world;
        let ahead = world.field.players[0].aim.cell;
        pile(world, ahead, material, height(world, ahead) + 1);
        console.hold(&[Button::A], 1);
        for (other, sound) in sounds {
            assert_eq!(console.played(sound), other == material);
        }
    }
}
