//! What keeps a fight readable.

use kyotai::prelude::*;
use kyotai_test::{Boot, Console};

use super::*;
use crate::rules::lesson::{Lesson, Need, Step};
use crate::rules::{CORE, REACTOR, REACTOR_CRITICAL};

/// A console that shows a world, in a fight.
fn showing(mut world: World) -> Console<Saikairo> {
    let mut console = start(Course::FiveWaves, seeded(0));
    console.wait(20);
    (world.wave.phase, world.wave.age) = (Phase::Fight, 100);
    console.cart_mut().world = world;
    console
}

fn color_at(world: &World, spot: Spot) -> Color {
    let (x, y) = (spot.pixel() - world.camera).floor();
    showing(world.clone()).picture().pixel(x as usize, y as usize)
}

#[test]
fn a_queue_for_the_reactor_leaves_gaps() {
    let mut world = arena();
    world.wave.phase = Phase::Fight;
    world.field.is_shielded = true;
    let ids = [9, 11, 13].map(|y| spawn(&mut world, Species::Beetle, Cell::new(REACTOR.x, y)));
    for _ in 0..400 {
        world.wave.age = 0;
        wait(&mut world, 1);
    }
    let cells = ids.map(|id| Cell::of(world.enemies.get(id).unwrap().at));
    assert_eq!(cells[0].steps_to(REACTOR), 1);
    for (one, other) in [(0, 1), (0, 2), (1, 2)] {
        assert!(cells[one].steps_to(cells[other]) > 1, "{cells:?}");
    }
}

#[test]
fn an_enemy_beside_the_target_is_in_shade() {
    let mut world = arena();
    world.field.players[0].spot = Spot::new(Cell::new(4, 11).center(), 1);
    dummy(&mut world, Species::Mite, Cell::new(5, 11));
    let beside = dummy(&mut world, Species::Mite, Cell::new(6, 9));
    wait(&mut world, 1);
    let core = enemy(&world, beside).spot(Cell::new(6, 9).center(), CORE).raised(fix!(0.1));
    let red = |world: &World| color_at(world, core).bits() >> 11;
    let shaded = red(&world);
    world.field.players[0].aim.part = None;
    assert!(shaded + 6 < red(&world));
}

#[test]
fn a_player_behind_the_colossus_shows_whole() {
    let mut world = arena();
    world.field.players[0].spot = Spot::new(Cell::new(2, 9).center(), 1);
    let chest = world.field.players[0].chest();
    let alone = color_at(&world, chest);
    dummy(&mut world, Species::Colossus, Cell::new(5, 12));
    assert_eq!(color_at(&world, chest), alone);
}

#[test]
fn two_players_on_one_spot_stand_side_by_side() {
    let mut world = arena();
    world.field.players[1] = world.field.players[0].clone();
    let screen = showing(world).read();
    let tag = |words| screen.captions.iter().rfind(|it| it.words == words).unwrap().area;
    assert!(tag("1P").right() <= tag("2P").left());
}

#[test]
fn a_failing_reactor_and_an_empty_stock_are_said_in_words() {
    let mut world = arena();
    world.field.reactor = REACTOR_CRITICAL;
    let console = showing(world.clone());
    console.look("danger");
    assert!(console.read().says("Reactor low") && console.read().says("Mine for ammo"));
    world.field.reactor += 1;
    carry(&mut world, Material::Soil, 1);
    let screen = showing(world).read();
    assert!(!screen.says("Reactor low") && !screen.says("Mine for ammo"));
}

#[test]
fn the_lesson_begins_with_no_gauge_that_it_has_not_taught() {
    let screen = start(Course::FiveWaves, Boot::default()).read();
    assert!(["Aim", "Kills", "Mined", "Wave"].iter().all(|words| !screen.says(words)));
    assert!(screen.find("The land").unwrap().area.bottom() < 32);
}

#[test]
fn beside_the_reactor_the_lesson_asks_for_the_wall_whichever_way_one_faces() {
    for cell in REACTOR.around(1) {
        let mut world = arena();
        world.lesson = Some(Lesson { step: Step::Wall, age: 1, is_done: false });
        world.field.players[0].spot = Spot::new(cell.center(), 1);
        wait(&mut world, 1);
        assert_eq!(world.need(Step::Wall, 0), Need::Act, "{cell:?}");
    }
}

#[test]
fn each_land_has_its_own_shape_and_enough_to_mine() {
    let [canyon, pillars, mesas] = [0, 1, 2].map(|seed| {
        let mut world = World::EMPTY;
        world.begin(Run::of(Course::FiveWaves), seed);
        world.wave.number = seed as usize + 1;
        showing(world.clone()).look(&format!("land-{seed}"));
        let voxels: i32 = Cell::all().map(|cell| height(&world, cell) - 1).sum();
        assert!(voxels > 80, "{voxels}");
        let is_cliff = |cell: &Cell| height(&world, *cell) > 2;
        let is_lone = |cell: &Cell| !cell.neighbours().iter().any(is_cliff);
        let is_on_a_crest = |cell: &Cell| [cell.x, cell.y].iter().any(|at| [2, 12].contains(at));
        let cliffs = || Cell::all().filter(is_cliff);
        (cliffs().filter(is_on_a_crest).count(), cliffs().filter(is_lone).count())
    });
    assert!(canyon.0 > 20 && pillars.1 > 25 && mesas.1 < 10, "{canyon:?} {pillars:?} {mesas:?}");
}
