//! The projection, picking, and seeing behind columns.

use std::collections::HashSet;

use kyotai::prelude::*;
use kyotai_test::{Console, Input};

use super::*;
use crate::iso::{self, ORIGIN, TILE_HEIGHT, TILE_WIDTH, VOXEL_HEIGHT};
use crate::rules::Terrain;

fn pixels() -> impl Iterator<Item = (usize, usize)> {
    (0..HEIGHT as usize).flat_map(|y| (0..WIDTH as usize).map(move |x| (x, y)))
}

fn showing(world: World) -> Console<Saikairo> {
    let mut console = start(Course::FiveWaves, seeded(0));
    console.wait(20);
    console.cart_mut().world = world;
    console
}

/// Without a banner, or the player and their marks.
fn scenery() -> World {
    let mut world = World::EMPTY;
    world.wave.phase = Phase::Over(Ending::Lost);
    world.field.players[0].down_frames = 100;
    world
}

#[test]
fn a_place_is_projected_by_the_isometric_formula() {
    for (x, y, z) in [(0, 0, 0), (3, 11, 2), (15, 0, 7)] {
        let expected = Vec2::pixels(
            ORIGIN.0 + (x - y) * TILE_WIDTH / 2,
            ORIGIN.1 + (x + y) * TILE_HEIGHT / 2 - z * VOXEL_HEIGHT,
        );
        assert_eq!(Spot::new(Vec2::pixels(x, y), z).pixel(), expected);
    }
}

#[test]
fn a_shake_moves_the_world() {
    let mut world = scenery();
    pile(&mut world, Cell::new(9, 9), Material::Stone, 3);
    let still = showing(world.clone()).picture();
    world.field.feedback.shake(11);
    let (by_x, by_y) = world.field.feedback.jolt().floor();
    let shaken = showing(world).picture();
    assert_ne!((by_x, by_y), (0, 0));
    for (x, y) in (140..180).zip(120..160) {
        assert_eq!(
            shaken.pixel((x - by_x) as usize, (y - by_y) as usize),
            still.pixel(x as usize, y as usize)
        );
    }
}

#[test]
fn a_voxel_has_three_faces_in_three_shades() {
    let cell = Cell::new(10, 10);
    for material in [Material::Soil, Material::Stone, Material::Crystal] {
        let mut world = scenery();
        pile(&mut world, cell, material, 2);
        let (picture, (x, y)) = (showing(world).picture(), iso::middle(cell, 2));
        let light = |(across, down): (i32, i32)| -> u16 {
            let patch = (0..9).map(|n| (x + across + n % 3, y + down + n / 3));
            patch.map(|(x, y)| picture.pixel(x as usize, y as usize).bits() >> 5 & 63).sum()
        };
        let [top, left, right] = [(-1, -1), (-7, 7), (4, 7)].map(light);
        assert!(top > right && left > right && top >= left, "{material:?}: {top} {left} {right}");
    }
}

/// The same land, all soil but for one crystal.
fn with_crystal(land: &Terrain, voxel: Option<(Cell, i32)>) -> World {
    let mut world = scenery();
    for cell in Cell::all().filter(|cell| cell.is_open()) {
        for level in 1..land.height(cell) {
            let is_it = voxel == Some((cell, level));
            world.field.terrain.stack(cell, if is_it { Material::Crystal } else { Material::Soil });
        }
    }
    world
}

#[test]
fn the_pointer_picks_the_voxel_that_is_drawn_under_it() {
    // Columns of any height, collapsed or not, where neither the reactor nor a plate is drawn.
    let (mut land, mut rng) = (Terrain::BARE, Rng::new(5));
    let patch: Vec<_> = Cell::new(4, 10).around(2).filter(|cell| cell.y - cell.x > 2).collect();
    for &cell in &patch {
        for _ in 0..rng.range(0..6) {
            land.stack(cell, Material::Soil);
        }
    }
    let picked: Vec<_> =
        pixels().map(|(x, y)| iso::pick(&land, Vec2::pixels(x as i32, y as i32))).collect();
    let plain = showing(with_crystal(&land, None)).picture();
    let mut seen = 0;
    for (cell, level) in
        patch.iter().flat_map(|&cell| (1..land.height(cell)).map(move |n| (cell, n)))
    {
        let marked = showing(with_crystal(&land, Some((cell, level)))).picture();
        for ((x, y), &pick) in pixels().zip(&picked) {
            let is_drawn = marked.pixel(x, y) != plain.pixel(x, y);
            assert_eq!(is_drawn, pick == Some((cell, level)), "{cell:?} {level} at {x},{y}");
            seen += u32::from(is_drawn);
        }
    }
    assert!(seen > 3000);
}

#[test]
fn a_click_mines_the_column_under_the_pointer_wherever_the_camera_is() {
    let (mut world, cell) = (arena(), STAND.moved(1, 1));
    pile(&mut world, cell, Material::Stone, 3);
    wait(&mut world, 90);
    assert!(world.camera.y < -4);
    let (x, y) = (Spot::new(cell.center(), 1).pixel() - world.camera).floor();
    (world.wave.phase, world.wave.age) = (Phase::Lull, 0);
    let mut console = showing(world);
    let mut input = Input::default();
    (input.pointer.at, input.pointer.present) = ([x as i16, y as i16], 1);
    for buttons in [0, PointerButton::Primary.bit(), 0] {
        input.pointer.buttons = buttons;
        console.step(input);
    }
    assert_eq!(console.cart().world.field.players[0].stock.voxels(), [Material::Stone]);
}

#[test]
fn an_enemy_and_the_player_show_through_a_tall_column() {
    let (behind, mut walled) = (Cell::new(9, 9), scenery());
    for cell in behind.moved(2, 2).around(1) {
        pile(&mut walled, cell, Material::Stone, 7);
    }
    let (mut with_enemy, mut with_player) = (walled.clone(), walled.clone());
    spawn(&mut with_enemy, Species::Mite, behind);
    let player = &mut with_player.field.players[0];
    (player.spot, player.down_frames) = (Spot::new(behind.center(), 1), 0);

    let middle = Spot::new(behind.center(), 2).pixel();
    let cover = iso::pick(&walled.field.terrain, middle).map(|(cell, _)| cell);
    assert!(cover.is_some_and(|cell| cell.x > behind.x));
    let (x, y) = middle.floor();
    let colour = |world| showing(world).picture().pixel(x as usize, y as usize);
    assert_eq!(HashSet::from([walled, with_enemy, with_player].map(colour)).len(), 3);
}
