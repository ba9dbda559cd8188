//! Floors, and how enemies move on them.

use kyotai::Rng;

use super::{HALL, inside, on, place, turn};
use crate::data::{Ailment, Place, Stat};
use crate::rules::{Command, Game};
use crate::terrain::{Cell, Dir, Distances, Floor, LEAST_PART, Pos, dig};

/// By a flood of its own, along rows and columns only.
fn is_connected(floor: &Floor) -> bool {
    let (mut left, mut stack) = (floor.clone(), vec![floor.rooms[0].area.first]);
    while let Some(at) = stack.pop() {
        if left.is_open(at) {
            left.set(at, Cell::Wall);
            stack.extend([(0, 1), (1, 0), (0, -1), (-1, 0)].map(|by| at.moved(by)));
        }
    }
    Pos::all().all(|at| !left.is_open(at))
}

#[test]
fn ten_thousand_floors_are_connected_with_one_room_in_each_part() {
    let mut floor = Floor::ROCK;
    for seed in 0..10_000 {
        let size = (24 + seed % 13, 17 + seed % 8);
        let parts = dig(&mut floor, &mut Rng::new(seed as u64), size);
        assert!(is_connected(&floor), "seed {seed}");
        assert!(parts.len() >= 4 && parts.len() == floor.rooms.len());
        for (part, room) in parts.iter().zip(&floor.rooms) {
            let (width, height) = part.size();
            assert!(width >= LEAST_PART[0] && height >= LEAST_PART[1]);
            assert!(
                width <= 2 * LEAST_PART[0] && height <= 2 * LEAST_PART[1],
                "it could be split again"
            );
            assert!(room.area.grown(1).cells().all(|at| part.contains(at)));
            let openings =
                room.area.grown(1).cells().filter(|&at| floor.cell(at) == Cell::Corridor);
            assert!(openings.eq(room.doorways.iter().copied()) && !room.doorways.is_empty());
        }
    }
}

#[test]
fn stocked_floors_have_stairs_that_can_be_reached() {
    for seed in 0..300 {
        let game = inside([Place::Forest, Place::Mine, Place::Spire][seed as usize % 3], seed);
        assert!(is_connected(&game.floor));
        assert_eq!(Pos::all().filter(|&at| game.floor.cell(at) == Cell::Stairs).count(), 1);
        assert!(game.ground.iter().all(|heap| game.floor.is_open(heap.at)));
    }
}

#[test]
fn a_dungeon_changes_at_every_entry() {
    let mut game = inside(Place::Forest, 1);
    let first = game.floor.cells;
    game.go_home();
    game.act(Command::Enter(Place::Forest));
    assert!(game.floor.cells != first);
}

#[test]
fn the_fog_lifts_from_a_whole_room_but_only_near_in_a_corridor() {
    let mut game = on(&["@......,,,,,,.>"]);
    let seen = |game: &Game| (0..15).filter(|&x| game.floor.is_seen(Pos::new(x, 0))).count();
    assert_eq!(seen(&game), 8);
    (0..8).for_each(|_| drop(turn(&mut game, Command::Step(Dir::East))));
    assert_eq!(seen(&game), 11);
    assert!(!game.sight().covers(Pos::new(0, 0)));
}

/// The cells that the first enemy goes through while the hero waits.
fn track(game: &mut Game, turns: usize) -> Vec<(i8, i8)> {
    let step = |_| {
        turn(game, Command::Wait);
        (game.enemies[0].body.at.x, game.enemies[0].body.at.y)
    };
    (0..turns).map(step).collect()
}

#[test]
fn an_enemy_within_five_steps_takes_the_shortest_way_round_a_wall() {
    let mut game = on(&["@#.>", ".#.#", "...#"]);
    place(&mut game, "Moss Slime", (2, 1));
    assert_eq!(track(&mut game, 5), [(2, 2), (1, 2), (0, 2), (0, 1), (0, 1)]);
}

#[test]
fn enemies_step_diagonally() {
    let mut game = on(HALL);
    let at = place(&mut game, "Moss Slime", (3, 3));
    assert_eq!(track(&mut game, 2), [(at.x - 1, at.y - 1), (at.x - 2, at.y - 2)]);
}

#[test]
fn how_far_an_enemy_sees_is_its_own_number() {
    for (kind, steps, chases) in
        [("Moss Slime", 5, true), ("Moss Slime", 6, false), ("Grey Wolf", 14, true)]
    {
        let mut game = on(&["@,,,,,,,,,,,,,,,,,>"]);
        place(&mut game, kind, (steps, 0));
        game.enemies[0].body.facing = Dir::East;
        assert_eq!(
            i32::from(track(&mut game, 1)[0].0),
            if chases { steps - 1 } else { steps + 1 },
            "{kind}"
        );
    }
}

#[test]
fn one_search_serves_every_enemy_and_goes_no_further_than_the_keenest_sees() {
    let mut game = on(&["@,,,,,,,,,,,,,,,,,>"]);
    let searched = |game: &mut Game| {
        turn(game, Command::Wait);
        Pos::all().filter(|&at| game.distances.at(at) != Distances::FAR).count()
    };
    place(&mut game, "Moss Slime", (17, 0));
    assert_eq!(searched(&mut game), 1 + 5);
    place(&mut game, "Grey Wolf", (12, 0));
    assert_eq!(searched(&mut game), 1 + 14);
}

#[test]
fn a_wanderer_leaves_a_room_by_a_random_doorway() {
    let exits: std::collections::BTreeSet<_> = (0..20)
        .map(|seed| {
            let mut game = on(&[
                "@>,,,,,,,,,,,#####",
                "############,#####",
                "##########.....###",
                "########,,.....,,,",
            ]);
            game.seed = seed << 8;
            place(&mut game, "Moss Slime", (12, 3));
            let is_outside = |&(x, y): &(i8, i8)| !(10..15).contains(&x) || y < 2;
            track(&mut game, 3)
                .into_iter()
                .find(is_outside)
                .expect("no doorway is over three steps away")
        })
        .collect();
    assert!(exits.into_iter().eq([(9, 3), (12, 1), (15, 3)]));
}

#[test]
fn in_a_corridor_it_goes_straight_then_turns_then_backs_up() {
    let mut game = on(&["@>,,,,,,,,,,,", "##########,#,", "############,"]);
    place(&mut game, "Moss Slime", (9, 0));
    game.enemies[0].body.facing = Dir::East;
    assert_eq!(track(&mut game, 6), [(10, 0), (11, 0), (12, 0), (12, 1), (12, 2), (12, 1)]);
}

#[test]
fn no_enemy_with_a_free_cell_beside_it_freezes() {
    watch_for_freezing(40);
}

#[test]
#[ignore = "long: cargo xtask soak"]
fn soak_no_enemy_freezes_in_100_000_turns() {
    watch_for_freezing(200);
}

/// For 500 turns on each floor.
fn watch_for_freezing(floors: u64) {
    let mut rng = Rng::new(9);
    for seed in 0..floors {
        let mut game = inside(
            [Place::Forest, Place::Mine, Place::Spire, Place::Phantom][seed as usize % 4],
            seed,
        );
        game.hero.base = game.hero.base.with(Stat::MaxLife, 20_000);
        let mut idle = std::collections::BTreeMap::new();
        for _ in 0..500 {
            game.hero.body.life = 20_000;
            let (before, mut actors) = (game.enemies.clone(), Vec::new());
            let dir = Dir::ALL[rng.range(0..8) as usize];
            let walks = seed % 2 == 0 && game.can_walk(dir);
            let mut beat = game.act(if walks { Command::Step(dir) } else { Command::Wait });
            while beat.is_some() {
                actors.extend(game.cues.iter().filter_map(|cue| match *cue {
                    crate::rules::Cue::Lunge(at) | crate::rules::Cue::Gesture(at) => Some(at),
                    _ => None,
                }));
                beat = game.next_beat();
            }
            for enemy in &game.enemies {
                let at = enemy.body.at;
                let has_moved = before.iter().all(|old| old.id != enemy.id || old.body.at != at);
                let is_free = Dir::ALL.into_iter().any(|dir| game.is_free(at, dir));
                let is_excused =
                    has_moved || actors.contains(&at) || !is_free || enemy.body.has(Ailment::Sleep);
                let turns = idle.entry(enemy.id).or_insert(0);
                *turns = if is_excused { 0 } else { *turns + 1 };
                assert!(*turns <= 6, "seed {seed}: {enemy:?}");
            }
        }
        assert_eq!(game.trip.turns, 500);
    }
}
