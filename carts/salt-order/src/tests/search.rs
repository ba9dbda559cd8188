//! A search of everything that walking, pushing and jumping can do, over the real rules. If Gimmick
//! starts with a husk, he uses its skill too, but never puts it down.
//!
//! He is healed and charged after every frame, so no way is missed for being painful or costly.

use std::collections::{HashSet, VecDeque};
use std::hash::Hash;

use kyotai::prelude::*;
use kyotai_kit::slide::CELL;

use super::routes::{self, Step};
use super::{bot, cargo_cells, visit};
use crate::rules::boss::Guard;
use crate::rules::cargo::{Husk, Load};
use crate::rules::cell::Cell;
use crate::rules::floor::Ground;
use crate::rules::gimmick::{FULL, Motion};
use crate::rules::skill::Skill;
use crate::rules::{Controls, News, Room};
use crate::world::{CELLAR, PLACES, Place, STORY_ROOMS};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Press {
    Nothing,
    Jump,
    Skill,
}

/// Frames of walking, a press, and the frames for which the direction then stays held.
type Move = (u32, Press, u32);

const MOVES: [Move; 7] = [
    (4, Press::Nothing, 0),
    (12, Press::Nothing, 0),
    (0, Press::Jump, 24),
    (9, Press::Jump, 24),
    (0, Press::Jump, 12),
    (0, Press::Skill, 1),
    (9, Press::Skill, 96),
];
const DIRECTIONS: [(i32, i32); 8] =
    [(0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1)];

/// Makes one move, and says whether it brought the `prize`.
fn make_move(
    room: &mut Room,
    direction: Vec2,
    (walk, press, after): Move,
    prize: fn(News) -> bool,
) -> bool {
    let held = walk + after;
    for frame in 0.. {
        let is_moving =
            room.gimmick.motion != Motion::Walk || press == Press::Skill && !bot::is_settled(room);
        if frame >= held && !is_moving {
            break;
        }
        let direction = if frame < held { direction } else { Vec2::ZERO };
        let [jump, skill] = [Press::Jump, Press::Skill].map(|it| it == press && frame == walk);
        (room.gimmick.hp, room.gimmick.battery) = (FULL, FULL);
        match room.update(Controls { direction, jump, skill, lift: false }) {
            Some(news) if prize(news) => return true,
            Some(News::Left { .. }) => break,
            _ => {}
        }
    }
    false
}

/// With whole cells for places, he jumps only where there is something to jump over.
fn is_worth_trying(room: &Room, (x, y): (i32, i32), press: Press, grain: i32) -> bool {
    let Cell(column, row) = room.gimmick.cell();
    let is_brink = |(x, y): (i32, i32)| !room.floor.is_footing(Cell(column + x, row + y));
    match press {
        Press::Nothing => true,
        Press::Jump => grain < CELL || [(x, y), (x, 0), (0, y)].into_iter().any(is_brink),
        Press::Skill => room.gimmick.carrying.is_some(),
    }
}

/// What tells one state of the search from another.
fn gist(room: &Room, grain: i32) -> impl Hash + Eq + use<> {
    let (gimmick, (x, y)) = (&room.gimmick, room.gimmick.at.floor());
    let crates = cargo_cells(room, |load| !matches!(load, Load::Husk(_)));
    let changes = gimmick.carrying.map(|_| {
        let pits = Cell::all().filter(|&cell| room.floor.ground(cell) == Ground::Pit);
        (pits.collect::<Vec<_>>(), room.things.iter().count(), gimmick.time.is_some())
    });
    (x / grain, y / grain, crates, room.floor.powered, gimmick.chips, changes)
}

/// Whether the `prize` can be had. Places `grain` pixels apart are told apart.
fn is_won(start: &Room, grain: i32, prize: fn(News) -> bool) -> bool {
    let (mut seen, mut queue) = (HashSet::new(), VecDeque::from([start.clone()]));
    while let Some(room) = queue.pop_front() {
        for (direction, kind) in DIRECTIONS.into_iter().flat_map(|way| MOVES.map(|it| (way, it))) {
            if !is_worth_trying(&room, direction, kind.1, grain) {
                continue;
            }
            let mut next = room.clone();
            if make_move(&mut next, Vec2::from(direction).with_length(1), kind, prize) {
                return true;
            }
            if !next.gimmick.is_done() && seen.insert(gist(&next, grain)) {
                queue.push_back(next);
            }
        }
    }
    false
}

fn is_a_way_out(news: News) -> bool {
    matches!(news, News::Left { .. } | News::GuardBroken(Guard::Shield))
}

fn assert_that_every_room_needs_a_skill(grain: i32) {
    for (index, place) in PLACES.iter().enumerate().skip(1) {
        // The cellar may be left at any time, but not with its crystal.
        let prize = if index == CELLAR { |news| news == News::Crystal } else { is_a_way_out };
        let won = is_won(&visit(place.number).cart().room, grain, prize);
        assert!(!won, "room {} needs no skill", place.number);
    }
}

fn yields_to(place: &Place, skill: Skill) -> bool {
    let mut room = visit(place.number).cart().room.clone();
    room.gimmick.carrying = Some(Husk { skill, home: room.gimmick.cell() });
    is_won(&room, CELL, is_a_way_out)
}

#[test]
fn no_room_after_the_first_is_left_by_walking_and_jumping() {
    assert_that_every_room_needs_a_skill(CELL);
}

#[test]
fn the_search_does_find_the_way_once_a_skill_has_opened_it() {
    for room in ["1-6", "2-2", "2-3", "4-7"] {
        let (mut game, route) = (visit(room), routes::of(room));
        let last_use = route.iter().rposition(|step| matches!(step, Step::Use(_))).unwrap();
        bot::follow(&mut game, &route[..=last_use], |_| {});
        let mut opened = game.cart().room.clone();
        (opened.gimmick.carrying, opened.gimmick.time) = (None, None);
        assert!(is_won(&opened, CELL, is_a_way_out), "{room}");
    }
}

#[test]
#[ignore = "long: cargo xtask soak"]
fn soak_a_finer_search_solves_the_first_room_and_no_other() {
    assert!(is_won(&visit("1-1").cart().room, CELL, is_a_way_out));
    assert_that_every_room_needs_a_skill(4);
}

#[test]
#[ignore = "long: cargo xtask soak"]
fn soak_one_skill_solves_the_room_that_teaches_it_but_no_side_order() {
    for place in [1, 4, 7, 10, 13].map(|room| &PLACES[room]) {
        assert!(place.skills().all(|skill| yields_to(place, skill)), "{}", place.number);
    }
    for place in &PLACES[STORY_ROOMS..] {
        assert_eq!(place.skills().find(|&skill| yields_to(place, skill)), None, "{}", place.number);
    }
}
