//! Two players together.

use kyotai::prelude::*;
use kyotai_test::Input;

use super::*;
use crate::rules::player::FULL_HP;

#[test]
fn the_second_pad_helps_the_mouse_until_it_joins_and_then_has_its_own_miner() {
    for mover in 0..2 {
        let mut console = start(Course::FiveWaves, seeded(0));
        if mover == 1 {
            press_on_second_pad(&mut console, Button::Start);
        }
        let places = |console: &Console<Saikairo>| {
            console.cart().world.field.players.each_ref().map(|player| player.spot.at)
        };
        let (before, mut input) = (places(&console), Input::default());
        input.pads[1].buttons = Button::Down.bit();
        console.step(input);
        let after = places(&console);
        assert!(after[mover] != before[mover] && after[1 - mover] == before[1 - mover]);
    }
}

#[test]
fn a_partner_joins_at_the_title_stays_for_the_run_and_can_leave() {
    let mut console = Console::<Saikairo>::booted(seeded(0));
    console.wait(20);
    press_on_second_pad(&mut console, Button::A);
    let mut leaving = console.fork();
    console.play("1 a\n20");
    assert!(console.cart().scene == Scene::Play && console.cart().world.field.is_pair());
    press_on_second_pad(&mut leaving, Button::Select);
    assert!(!leaving.cart().world.field.is_pair());
}

#[test]
fn over_a_network_the_guest_is_seated_and_after_leaving_does_not_steer_the_host() {
    let mut console = Console::<Saikairo>::booted(seeded(0));
    console.sit_apart(0);
    console.wait(20);
    assert!(console.cart().world.field.is_pair());
    press_on_second_pad(&mut console, Button::Select);
    console.play("1 a\n40");
    let place = |console: &Console<Saikairo>| console.cart().world.field.players[0].spot.at;
    let before = place(&console);
    press_on_second_pad(&mut console, Button::Down);
    assert!(console.cart().scene == Scene::Play && place(&console) == before);
    console.press(Button::Down);
    assert!(place(&console) != before);
}

#[test]
fn a_pair_meets_more_enemies() {
    let [alone, pair] = [start, start_pair].map(|start| {
        let mut console = start(Course::FiveWaves, seeded(0));
        console.wait(5);
        console.cart().world.enemies_left()
    });
    assert!(2 * pair > 3 * alone, "{alone} {pair}");
}

#[test]
fn a_pair_meets_harder_cores_but_weapons_still_break_at_a_blow() {
    let mut world = arena();
    world.field.players[1].is_present = true;
    let id = spawn(&mut world, Species::Gunner, Cell::new(12, 12));
    assert_eq!(enemy(&world, id).hp[..2], [18, 3]);
}

#[test]
fn each_has_a_stock_and_both_charge_one_fault_wave() {
    let mut world = arena();
    world.field.players[1].is_present = true;
    for (who, material) in [Material::Soil, Material::Stone].into_iter().enumerate() {
        let ahead = Cell::of(world.field.players[who].spot.at).moved(0, 1);
        pile(&mut world, ahead, material, 2);
    }
    wait(&mut world, 1);
    world.update(&[Controls { mine: true, ..Controls::default() }; 2]);
    let [first, second] = &world.field.players;
    assert_eq!(
        [first.stock.voxels(), second.stock.voxels()],
        [[Material::Soil], [Material::Stone]]
    );
    assert_eq!(world.field.charge, 2);
}

#[test]
fn a_partner_who_reaches_a_fallen_player_rebuilds_them_at_once() {
    let mut world = arena();
    world.field.players[1].is_present = true;
    world.field.players[0].hp = 1;
    world.field.hurt_player(0, Vec2::ZERO);
    wait(&mut world, 30);
    assert!(!world.field.players[0].is_up());
    world.field.players[1].spot = world.field.players[0].spot;
    wait(&mut world, 1);
    let player = &world.field.players[0];
    assert_eq!((player.is_up(), player.hp, Cell::of(player.spot.at)), (true, FULL_HP, STAND));
}
