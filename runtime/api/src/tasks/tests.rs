extern crate std;

use std::vec::Vec;

use super::*;
use crate::{Rng, Vec2};

type Pool = Tasks<char, 3, u8>;

fn task(kind: char) -> Task<char> {
    Task::new(kind, Vec2::ZERO)
}

fn pass(pool: &mut Pool) -> Vec<char> {
    let mut ran = Vec::new();
    pool.update(|me, _| ran.push(me.kind));
    ran
}

#[test]
fn a_full_pool_refuses_and_counts() {
    let mut pool = Pool::EMPTY;
    let ids = ['a', 'b', 'c', 'd'].map(|kind| pool.spawn(task(kind)));
    assert_eq!(ids.map(|id| id.is_some()), [true, true, true, false]);
    assert_eq!(pool.__meter(), TaskMeter { used: 3, capacity: 3, refused: 1 });
    assert_eq!(pass(&mut pool), ['a', 'b', 'c']);
}

#[test]
fn tasks_run_by_order_then_age() {
    let mut pool = Pool::EMPTY;
    let old = pool.spawn(task('x')).unwrap();
    pool.spawn(task('b').order(2));
    pool.destroy(old);
    pass(&mut pool);
    pool.spawn(task('c').order(2));
    pool.spawn(task('a').order(1));
    assert_eq!(pass(&mut pool), ['a', 'b', 'c']);
}

#[test]
fn a_destroyed_task_is_gone_at_once_and_its_slot_after_the_pass() {
    let mut pool = Pool::EMPTY;
    let [_, b, _] = ['a', 'b', 'c'].map(|kind| pool.spawn(task(kind)).unwrap());
    let mut ran = Vec::new();
    pool.update(|me, others| {
        ran.push(me.kind);
        others.destroy(b);
        assert!(others.get(b).is_none());
        assert!(others.spawn(task('d')).is_none());
    });
    assert_eq!(ran, ['a', 'c']);
    assert!(pool.spawn(task('d')).is_some());
    assert!(pool.get(b).is_none());
}

#[test]
fn a_task_spawned_in_a_pass_is_seen_at_once_and_runs_in_the_next() {
    let mut pool = Pool::EMPTY;
    pool.spawn(task('a'));
    pool.update(|me, others| {
        assert_eq!(me.kind, 'a');
        let child = others.spawn(task('b')).unwrap();
        others.get_mut(child).unwrap().kind = 'c';
    });
    assert_eq!(pass(&mut pool), ['a', 'c']);
}

#[test]
fn the_running_task_can_be_destroyed_through_the_pool() {
    let mut pool = Pool::EMPTY;
    pool.spawn(task('a'));
    pool.update(|me, others| others.destroy(me.id()));
    assert_eq!(pool.free(), 3);

    pool.spawn(task('a'));
    pool.spawn(task('b'));
    pool.update(|_, others| {
        others.clear();
        others.spawn(task('c'));
    });
    assert_eq!(pass(&mut pool), ['c']);
}

#[test]
fn a_task_replaced_whole_keeps_its_handle() {
    let mut pool = Pool::EMPTY;
    let id = pool.spawn(task('a')).unwrap();
    pool.update(|me, _| *me = task('b'));
    assert_eq!(pool.get(id).map(|task| (task.kind, task.id())), Some(('b', id)));
}

#[test]
fn a_stale_handle_finds_nothing_when_the_generations_run_out() {
    let mut pool = Pool::EMPTY;
    let first = pool.spawn(task('a')).unwrap();
    pool.clear();
    pool.slots[usize::from(first.slot)].generation = u32::MAX - 2;
    let mut stale = std::vec![first];
    for _ in 0..6 {
        let id = pool.spawn(task('b')).unwrap();
        assert!(stale.iter().all(|&old| pool.get(old).is_none()));
        stale.push(id);
        pool.clear();
    }
    assert_eq!(pool.free(), 2, "the worn-out slot is retired");
}

#[test]
fn overlap_queries_use_boxes_around_the_centre() {
    let mut pool = Pool::EMPTY;
    pool.spawn(Task::new('a', (10, 10)).size((4, 4)));
    pool.spawn(Task::new('b', (14, 10)).size((4, 4)));
    pool.spawn(Task::new('c', (10, 10)));
    let hits: Vec<_> = pool.overlapping(Rect::pixels(0, 0, 12, 12)).map(|task| task.kind).collect();
    assert_eq!(hits, ['a']);
    assert_eq!(pool.overlapping_mut(Rect::pixels(0, 0, 13, 12)).count(), 2);
}

#[test]
fn timers_fire_in_order_survive_a_copy_and_refuse_when_full() {
    let mut pool = Pool::EMPTY;
    for event in 0..32 {
        assert!(pool.after(if event % 2 == 0 { 2 } else { 1 }, event));
    }
    assert!(!pool.after(1, 99));
    assert_eq!(pool.__meter().refused, 1);
    pool.cancel(|&event| event > 3);
    let mut copy = pool.clone();
    let fired = [(); 3].map(|()| {
        pass(&mut copy);
        core::iter::from_fn(|| copy.due()).collect::<Vec<_>>()
    });
    assert_eq!(fired, [&[1, 3][..], &[0, 2], &[]]);
}

#[test]
fn random_use_agrees_with_a_plain_list() {
    let (mut rng, mut pool) = (Rng::new(1), Tasks::<u32, 8>::EMPTY);
    let (mut live, mut dead) = (Vec::new(), Vec::new());
    for serial in 0..5000 {
        let order = rng.range(0..3) as u8;
        if rng.chance(1, 2) {
            let id = pool.spawn(Task::new(serial, Vec2::ZERO).order(order));
            assert_eq!(id.is_some(), live.len() < 8);
            live.extend(id.map(|id| (order, serial, id)));
        } else if !live.is_empty() {
            let (_, _, id) = live.remove(rng.range(0..live.len() as i32) as usize);
            pool.destroy(id);
            dead.push(id);
        }
        live.sort_by_key(|&(order, serial, _)| (order, serial));
        let mut ran = Vec::new();
        pool.update(|me, _| ran.push((me.order, me.kind, me.id())));
        assert_eq!(ran, live);
        assert!(dead.iter().rev().take(20).all(|&id| pool.get(id).is_none()));
    }
}
