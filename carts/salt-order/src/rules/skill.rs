//! The five skills. Gimmick has the skill of the husk that he carries.

use kyotai::prelude::*;
use kyotai_kit::slide::CELL;

use super::boss::Guard;
use super::cargo::{Cargo, FLING_SPEED, Load};
use super::cell::{Cell, Way, approach};
use super::device::Device;
use super::enemy::{self, Species};
use super::floor::{Floor, Ground};
use super::gimmick::{Motion, SLAM_FRAMES};
use super::show::Effect;
use super::{Room, Thing};
use crate::assets::{self, Object};

/// A flight covers 108 pixels: it crosses six cells, and never eight.
const FLIGHT_FRAMES: u16 = 96;
const DASH_FRAMES: u16 = 20;
pub(crate) const SPARK_FRAMES: u16 = 200;
const HEAVY_FRAMES: u16 = 200;
/// Pixels that a spark leaps: three cells, and a little.
const SPARK_REACH: i32 = 52;
/// Conductors in one chain, Gimmick included.
const SPARK_LINKS: usize = 12;
/// Cells around Gimmick that a slam shakes.
pub(crate) const SLAM_REACH: i32 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Skill {
    Flight,
    Dash,
    Magnet,
    Spark,
    Heavy,
}

impl Skill {
    /// That of an enemy on a map.
    pub(crate) const fn of(object: Object) -> Option<Self> {
        Some(match object {
            Object::Owl => Self::Flight,
            Object::Rocket => Self::Dash,
            Object::Imp => Self::Magnet,
            Object::Bulb => Self::Spark,
            Object::Weight => Self::Heavy,
            _ => return None,
        })
    }

    /// Cells of battery for each use.
    pub(crate) const fn cost(self) -> u8 {
        if matches!(self, Self::Flight) { 4 } else { 2 }
    }
}

/// The frames of a skill in use, as the TIME gauge shows them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Time {
    pub(crate) left: u16,
    pub(crate) total: u16,
}

impl Time {
    pub(super) fn later(self) -> Option<Self> {
        (self.left > 1).then(|| Self { left: self.left - 1, ..self })
    }
}

impl Room {
    pub(super) fn use_skill(&mut self) {
        let Some(skill) = self.gimmick.skill() else { return self.lift_or_throw() };
        if self.gimmick.battery < skill.cost() {
            self.gimmick.drained = 60;
            return self.show.sound(assets::SFX_REFUSE);
        }
        let (motion, frames, sound) = match skill {
            Skill::Flight => (Motion::Fly, FLIGHT_FRAMES, assets::SFX_FLY),
            Skill::Dash => (Motion::Dash, DASH_FRAMES, assets::SFX_DASH),
            Skill::Heavy => (Motion::Slam, HEAVY_FRAMES, assets::SFX_JUMP),
            Skill::Spark => {
                self.discharge();
                (Motion::Walk, SPARK_FRAMES, assets::SFX_SPARK)
            }
            Skill::Magnet => match self.attract() {
                Some((motion, frames)) => (motion, frames, assets::SFX_MAGNET),
                None => return self.show.sound(assets::SFX_REFUSE),
            },
        };
        self.gimmick.battery -= skill.cost();
        self.gimmick.spent = self.gimmick.spent.saturating_add(skill.cost());
        self.gimmick.time = Some(Time { left: frames, total: frames });
        self.gimmick.begin(motion);
        self.show.sound(sound);
    }

    /// A flight may start in a jump. It is the shorter for it, so that it reaches no further.
    pub(super) fn take_off(&mut self) {
        let (jumping, spent) = (self.gimmick.motion == Motion::Jump, self.gimmick.age);
        let can_fly = self.gimmick.skill() == Some(Skill::Flight);
        if jumping && can_fly && self.gimmick.wants.skill.take() {
            self.use_skill();
            if let Some(time) = &mut self.gimmick.time {
                time.left -= spent as u16;
                self.gimmick.age = spent;
            }
        }
    }

    /// Runs straight ahead, through cracked blocks, until something else is in the way.
    pub(super) fn dash(&mut self) {
        let Self { floor, things, gimmick, show, .. } = self;
        let way = gimmick.facing;
        let lane = approach(gimmick.at, gimmick.cell().center(), 3);
        if way.is_upright() {
            gimmick.at.x = lane.x
        } else {
            gimmick.at.y = lane.y
        }
        gimmick.shift(way.vector() * FLING_SPEED, floor, true);
        if gimmick.age % 3 == 1 {
            show.flash(assets::FX_DUST, gimmick.at - way.vector() * 8);
        }
        let ahead = Cell::at(gimmick.at + way.vector() * 7);
        let mut stopped = !floor.is_walkable(ahead);
        for task in things.overlapping_mut(ahead.probe()) {
            match &mut task.kind {
                Thing::Device(Device::Cracked) => {
                    show.impact(assets::SFX_SMASH, 3, 8);
                    show.shatter(assets::FX_RUBBLE, task.at - (0, 6));
                    show.flash(assets::FX_HIT, task.at - (0, 6));
                    task.destroy();
                    stopped = false;
                }
                Thing::Cargo(cargo) if cargo.is_resting() && cargo.liftable().is_none() => {
                    cargo.send(end_of_slide(floor, ahead, way), FLING_SPEED);
                    show.impact(assets::SFX_CLANK, 3, 6);
                    show.flash(assets::FX_HIT, gimmick.at + way.vector() * 8 - (0, 6));
                }
                Thing::Boss(boss) => _ = boss.strike(Guard::Stone, task.at, show),
                _ => {}
            }
        }
        if stopped || gimmick.time.is_none() {
            (gimmick.time, gimmick.velocity) = (None, Vec2::ZERO);
            show.sound(assets::SFX_LAND);
            gimmick.begin(Motion::Walk);
        }
    }

    /// The first iron in line with Gimmick. Pits and beams do not hide it.
    pub(crate) fn magnet_target(&self) -> Option<(&Task<Thing>, Cell)> {
        let is_iron = |task: &&Task<Thing>| match &task.kind {
            Thing::Cargo(cargo) => cargo.load != Load::Wood,
            Thing::Enemy(enemy) => matches!(enemy.species, Species::Bearer(_)),
            kind => matches!(kind, Thing::Device(Device::Post) | Thing::Boss(_)),
        };
        for cell in self.gimmick.cell().ray(self.gimmick.facing) {
            let found = self.things.overlapping(cell.probe()).find(is_iron);
            if found.is_some() || self.floor.is_solid(cell) {
                return found.map(|task| (task, cell));
            }
        }
        None
    }

    /// Starts the magnet's work, and returns Gimmick's part in it and how long it takes.
    fn attract(&mut self) -> Option<(Motion, u16)> {
        let (mut id, cell) = self.magnet_target().map(|(task, cell)| (task.id(), cell))?;
        let (here, way) = (self.gimmick.cell(), self.gimmick.facing);
        let frames = (cell.distance(here) * CELL / FLING_SPEED) as u16;
        let task = self.things.get_mut(id)?;
        match &mut task.kind {
            Thing::Device(_) => return Some((Motion::Zip(cell.next(way.back())), frames)),
            Thing::Boss(boss) => {
                // His plate needs a cell to come off into.
                let in_front = cell.next(way.back());
                if in_front == here || !boss.strike(Guard::Iron, task.at, &mut self.show) {
                    return None;
                }
                let plate = Thing::Cargo(Cargo::new(Load::Iron)).task(cell.center());
                id = self.things.spawn(plate)?;
            }
            _ => enemy::shut_down(task, &mut self.show),
        }
        if let Thing::Cargo(cargo) = &mut self.things.get_mut(id)?.kind {
            let is_crate = cargo.load == Load::Iron;
            let has_room = |&near: &Cell| {
                let beside = near == here.next(way) && !self.floor.marks(near).reserved;
                near == cell || beside || self.floor.has_room_for_a_crate(near)
            };
            cargo.send(if is_crate { here.ray(way).find(has_room)? } else { here }, FLING_SPEED);
        }
        Some((Motion::Pull(id), frames + 2))
    }

    /// Leaps from Gimmick to all iron in reach, and on from that. Walls do not stop it.
    fn discharge(&mut self) {
        let mut links = [None; SPARK_LINKS];
        links[0] = Some(self.gimmick.at);
        self.show.flash(assets::FX_DISCHARGE, self.gimmick.at - (0, 12));
        self.show.feedback.shake(4);
        for link in 0..SPARK_LINKS {
            let Some(from) = links[link] else { break };
            for task in self.things.iter_mut() {
                if (task.at - from).length() > SPARK_REACH || links.contains(&Some(task.at)) {
                    continue;
                }
                match &mut task.kind {
                    Thing::Device(Device::Socket { frames_left, .. }) => {
                        *frames_left = SPARK_FRAMES;
                    }
                    Thing::Device(Device::Post) | Thing::Cargo(Cargo { load: Load::Iron, .. }) => {}
                    _ => continue,
                }
                self.show.add(Effect::Bolt { to: task.at, age: 0 }, from);
                if let Some(free) = links.iter_mut().find(|link| link.is_none()) {
                    *free = Some(task.at);
                }
            }
        }
    }

    /// Comes down hard enough to drive heavy plates home, break panes and stop any enemy.
    pub(super) fn slam(&mut self) {
        let Self { floor, things, gimmick, show, .. } = self;
        if gimmick.age < SLAM_FRAMES {
            return;
        }
        let middle = gimmick.cell();
        let is_near = |cell: Cell| cell.distance(middle) <= SLAM_REACH;
        for cell in Cell::all().filter(|&cell| is_near(cell)) {
            if floor.ground(cell) == Ground::Pane {
                floor.set_ground(cell, Ground::Pit);
                show.drop_into_pit(assets::PANE, cell.center());
            }
        }
        for task in things.iter_mut().filter(|task| is_near(Cell::at(task.at))) {
            match &mut task.kind {
                Thing::Device(Device::Plate { heavy: true, stuck, .. }) => *stuck = true,
                Thing::Enemy(_) => enemy::shut_down(task, show),
                _ => {}
            }
        }
        show.impact(assets::SFX_SLAM, 3, 14);
        show.flash(assets::FX_SHOCKWAVE, gimmick.at);
        show.burst(assets::FX_DUST, gimmick.at, 6);
        gimmick.velocity = Vec2::ZERO;
        gimmick.begin(Motion::Walk);
    }
}

/// Where a kicked crate stops: against something, or over the first pit.
fn end_of_slide(floor: &Floor, from: Cell, way: Way) -> Cell {
    let mut end = from;
    while floor.holds(end) && floor.has_room_for_a_crate(end.next(way)) {
        end = end.next(way);
    }
    end
}
