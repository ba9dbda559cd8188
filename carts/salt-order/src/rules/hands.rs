//! Lifting, throwing and pushing.

use kyotai::prelude::*;

use super::cargo::{Cargo, Husk, Load, PUSH_SPEED};
use super::cell::{Cell, within};
use super::device::Device;
use super::gimmick::Motion;
use super::{News, Room, Thing};
use crate::assets;

/// Pixels.
const LIFT_REACH: i32 = 22;
/// A throw from the brink clears a pit of three cells.
const THROW_CELLS: usize = 4;
/// How long he presses against something before it answers.
const LEAN_FRAMES: u8 = 8;

impl Room {
    /// The nearest husk that Gimmick could lift, and its task.
    pub(crate) fn husk_in_reach(&self) -> Option<(&Task<Thing>, Husk)> {
        let at = self.gimmick.at;
        let husks = self.things.iter().filter_map(|task| match &task.kind {
            Thing::Cargo(cargo) if within(task.at, at, LIFT_REACH) => {
                Some((task, cargo.liftable()?))
            }
            _ => None,
        });
        husks.min_by_key(|(task, _)| (task.at - at).length())
    }

    /// Where a throw would come down: on the first plate, or else on the furthest floor in reach.
    /// Only with no floor ahead does it go into a pit.
    pub(crate) fn landing(&self) -> Cell {
        let (floor, here) = (&self.floor, self.gimmick.cell());
        let path = || {
            let reach = here.ray(self.gimmick.facing).take(THROW_CELLS);
            reach.take_while(|&cell| !floor.is_solid(cell))
        };
        let plate = path().find(|&cell| floor.marks(cell).catches);
        let furthest = path().filter(|&cell| floor.is_footing(cell)).last();
        plate.or(furthest).or(path().last()).unwrap_or(here)
    }

    pub(super) fn lift_or_throw(&mut self) {
        if let Some(husk) = self.gimmick.carrying.take() {
            let (from, to) = (self.gimmick.at, self.landing());
            self.things.spawn(Thing::Cargo(Cargo::thrown(husk, from, to)).task(from));
            self.gimmick.time = None;
            self.gimmick.begin(Motion::Throw);
            self.show.sound(assets::SFX_THROW);
        } else if let Some((id, husk)) = self.husk_in_reach().map(|(task, husk)| (task.id(), husk))
        {
            self.things.destroy(id);
            self.gimmick.carrying = Some(husk);
            self.gimmick.begin(Motion::Lift);
            self.show.sound(assets::SFX_LIFT);
            self.show.burst(assets::FX_SPARKLE, self.gimmick.at - (0, 24), 4);
        }
    }

    /// Pressing against a crate pushes it, against a terminal asks it, and against a beam hurts.
    pub(super) fn lean(&mut self, direction: Vec2) {
        let Self { floor, things, gimmick, show, news } = self;
        let way = gimmick.facing;
        let cell = Cell::at(gimmick.at + way.vector() * 6);
        let pressing = direction.dot(way.vector()) > fix!(0.75) && floor.bars(cell);
        gimmick.leaning = if pressing { gimmick.leaning.saturating_add(1) } else { 0 };
        if gimmick.leaning != LEAN_FRAMES || gimmick.is_halted {
            return;
        }
        if floor.marks(cell).beam {
            gimmick.hurt(gimmick.at + way.vector(), show);
            gimmick.leaning = 0;
        }
        for task in things.overlapping_mut(cell.probe()) {
            match &mut task.kind {
                Thing::Device(Device::Terminal) => *news = Some(News::Hint),
                Thing::Cargo(cargo) if cargo.load == Load::Iron => show.sound(assets::SFX_CLANK),
                Thing::Cargo(cargo)
                    if cargo.load == Load::Wood
                        && cargo.is_resting()
                        && floor.is_footing(cell)
                        && floor.has_room_for_a_crate(cell.next(way)) =>
                {
                    cargo.send(cell.next(way), PUSH_SPEED);
                    gimmick.begin(Motion::Push(cell));
                    gimmick.is_halted = floor.marks(cell.next(way)).catches;
                    show.sound(assets::SFX_PUSH);
                }
                Thing::Cargo(cargo)
                    if cargo.load == Load::Wood
                        && floor.is_solid(cell.next(way))
                        && !floor.marks(cell).catches =>
                {
                    *news = Some(News::Jammed);
                }
                _ => {}
            }
        }
    }
}
