//! The enemy programs, and their shots.

use kyotai::prelude::*;

use super::cargo::{Cargo, Husk, Load, PUSH_SPEED};
use super::cell::{Cell, Way, within};
use super::floor::{Floor, Ground};
use super::gimmick::Motion;
use super::show::Show;
use super::skill::Skill;
use super::{Around, Fate, Thing};
use crate::assets;

/// Cells that an enemy strays from its home.
const LEASH: i32 = 2;
const TURN_FRAMES: u8 = 36;
/// Pixels. A stomp reaches further than a touch, so a near miss goes Gimmick's way.
const TOUCH_REACH: i32 = 9;
const STOMP_REACH: i32 = 14;
/// Only over floor: a bounce over a pit would end in it.
const SHORT_STOMP_REACH: i32 = 22;
const TURRET_REACH: i32 = 72;
pub(crate) const RELOAD_FRAMES: u32 = 130;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Species {
    /// One whose skill Gimmick can borrow.
    Bearer(Skill),
    /// Too sharp to stomp.
    Thorn,
    Turret,
    /// A turret that has been shut down.
    Wreck,
}

#[derive(Clone, Debug)]
pub(crate) struct Enemy {
    pub(crate) species: Species,
    home: Cell,
    pub(crate) way: Way,
    /// Frames for which it has still to stand at the end of its beat.
    pub(crate) resting: u8,
    /// A turret's frames since it last fired.
    pub(crate) charge: u32,
}

impl Enemy {
    pub(super) const fn new(species: Species, home: Cell, way: Way) -> Self {
        Self { species, home, way, resting: TURN_FRAMES, charge: 0 }
    }

    pub(super) fn update(&mut self, at: &mut Vec2, around: &mut Around) -> Fate {
        match self.species {
            Species::Wreck => return Fate::Stays,
            Species::Turret => self.fire(*at, around),
            Species::Bearer(_) | Species::Thorn => self.patrol(at, around.floor),
        }
        let Around { gimmick, show, floor, .. } = around;
        let is_landing =
            gimmick.is_coming_down() && gimmick.height() < 8 && floor.is_footing(gimmick.cell());
        if !within(*at, gimmick.at, if is_landing { SHORT_STOMP_REACH } else { STOMP_REACH }) {
            return Fate::Stays;
        }
        if gimmick.motion == Motion::Dash {
            return Fate::ShutsDown;
        }
        let blunt = self.species != Species::Thorn;
        if blunt && gimmick.is_coming_down() {
            gimmick.begin(Motion::Bounce);
            return Fate::ShutsDown;
        }
        let clear = if blunt { gimmick.is_airborne() } else { gimmick.height() > 6 };
        if !clear && within(*at, gimmick.at, TOUCH_REACH) {
            gimmick.hurt(*at, show);
        }
        Fate::Stays
    }

    fn patrol(&mut self, at: &mut Vec2, floor: &Floor) {
        if self.resting > 0 {
            self.resting -= 1;
            return;
        }
        let cell = Cell::at(*at);
        let ahead = cell.next(self.way);
        let open = floor.ground(ahead) == Ground::Plain && !floor.bars(ahead);
        if *at == cell.center() && (!open || ahead.distance(self.home) > LEASH) {
            (self.way, self.resting) = (self.way.back(), TURN_FRAMES);
        } else {
            *at += self.way.vector() * fix!(0.5);
        }
    }

    fn fire(&mut self, at: Vec2, around: &mut Around) {
        self.charge = if within(at, around.gimmick.at, TURRET_REACH) { self.charge + 1 } else { 0 };
        if self.charge == RELOAD_FRAMES {
            self.charge = 0;
            Shot::fire(at, (around.gimmick.at - at).angle(), false, around);
        }
    }
}

pub(super) fn mark(area: Rect, floor: &mut Floor) {
    for cell in Cell::under(area) {
        floor.mark(cell).occupied = true;
    }
}

/// Leaves a husk or a wreck, or of a thorn, nothing. Other things are not touched.
pub(super) fn shut_down(task: &mut Task<Thing>, show: &mut Show) {
    let Thing::Enemy(enemy) = &mut task.kind else { return };
    match enemy.species {
        Species::Wreck => return,
        Species::Turret => enemy.species = Species::Wreck,
        Species::Thorn => {
            show.flash(assets::FX_POP, task.at - (0, 6));
            task.destroy();
        }
        Species::Bearer(skill) => {
            let mut cargo = Cargo::new(Load::Husk(Husk { skill, home: enemy.home }));
            cargo.send(Cell::at(task.at), PUSH_SPEED);
            task.kind = Thing::Cargo(cargo);
        }
    }
    show.impact(assets::SFX_STOMP, 4, 5);
    show.flash(assets::FX_HIT, task.at - (0, 10));
}

/// Slow, and low enough to jump.
#[derive(Clone, Debug)]
pub(crate) struct Shot {
    velocity: Vec2,
    pub(crate) peppercorn: bool,
}

impl Shot {
    pub(super) fn fire(from: Vec2, angle: Angle, peppercorn: bool, around: &mut Around) {
        let shot = Self { velocity: angle.direction(), peppercorn };
        around.others.spawn(Thing::Shot(shot).task(from));
        around.show.sound(assets::SFX_SHOT);
    }

    pub(super) fn update(&mut self, at: &mut Vec2, around: &mut Around) -> Fate {
        *at += self.velocity;
        let hits = within(*at, around.gimmick.at, 7) && !around.gimmick.is_airborne();
        if hits {
            around.gimmick.hurt(*at, around.show);
        }
        if hits || around.floor.is_solid(Cell::at(*at)) {
            around.show.flash(assets::FX_DUST, *at - (0, 6));
            return Fate::Goes;
        }
        Fate::Stays
    }
}
