//! A search of everything that walking, pushing and jumping can do, over the real rules.
//!
//! Gimmick is healed after every frame, so no way is missed for being painful.

use std::collections::{HashSet, VecDeque};

use kyotai::prelude::*;

use super::routes::{self, Step};
use super::{bot, cargo_cells, visit};
use crate::rules::boss::Guard;
use crate::rules::cargo::Load;
use crate::rules::gimmick::{FULL, Motion};
use crate::rules::{Controls, News, Room};
use crate::world::{CELLAR, PLACES};

/// Frames of walking, and then the frames of a jump for which the direction stays held.
const MOVES: [(u32, Option<u32>); 5] =
    [(4, None), (12, None), (0, Some(24)), (9, Some(24)), (0, Some(12))];
const DIRECTIONS: [(i32, i32); 8] =
    [(0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1)];

/// Makes one move, and says whether it brought the `prize`.
fn make_move(
    room: &mut Room,
    direction: Vec2,
    (walk, jump): (u32, Option<u32>),
    prize: fn(News) -> bool,
) -> bool {
    let held = walk + jump.unwrap_or(0);
    for frame in 0.. {
        if frame >= held && room.gimmick.motion == Motion::Walk {
            break;
        }
        let direction = if frame < held { direction } else { Vec2::ZERO };
        let jump = jump.is_some() && frame == walk;
        room.gimmick.hp = FULL;
        match room.update(Controls { direction, jump, ..Controls::default() }) {
            Some(news) if prize(news) => return true,
            Some(News::Left { .. }) => break,
            _ => {}
        }
    }
    false
}

/// Whether the `prize` can be had on foot. Places `grain` pixels apart are told apart.
fn is_won_on_foot(start: &Room, grain: i32, prize: fn(News) -> bool) -> bool {
    let (mut seen, mut queue) = (HashSet::new(), VecDeque::from([start.clone()]));
    while let Some(room) = queue.pop_front() {
        for (direction, kind) in DIRECTIONS.into_iter().flat_map(|way| MOVES.map(|it| (way, it))) {
            let mut next = room.clone();
            if make_move(&mut next, Vec2::from(direction).with_length(1), kind, prize) {
                return true;
            }
            let (x, y) = next.gimmick.at.floor();
            let crates = cargo_cells(&next, |load| !matches!(load, Load::Husk(_)));
            let state = (x / grain, y / grain, crates, next.floor.powered, next.gimmick.chips);
            if !next.gimmick.is_done() && seen.insert(state) {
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
        let won = is_won_on_foot(&visit(place.number).cart().room, grain, prize);
        assert!(!won, "room {} needs no skill", place.number);
    }
}

#[test]
fn no_room_after_the_first_is_left_by_walking_and_jumping() {
    assert_that_every_room_needs_a_skill(16);
}

#[test]
fn the_search_does_find_the_way_once_a_skill_has_opened_it() {
    for room in ["1-6", "2-2", "2-3"] {
        let (mut game, route) = (visit(room), routes::of(room));
        let last_use = route.iter().rposition(|step| matches!(step, Step::Use(_))).unwrap();
        bot::follow(&mut game, &route[..=last_use], |_| {});
        assert!(is_won_on_foot(&game.cart().room, 16, is_a_way_out), "{room}");
    }
}

#[test]
#[ignore = "long: cargo xtask soak"]
fn soak_a_finer_search_solves_the_first_room_and_no_other() {
    assert!(is_won_on_foot(&visit("1-1").cart().room, 16, is_a_way_out));
    assert_that_every_room_needs_a_skill(4);
}
