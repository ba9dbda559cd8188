//! Crates and shut-down enemies: the things that are moved from cell to cell.

use kyotai::prelude::*;

use super::cell::{Cell, approach};
use super::floor::{Floor, Ground, Weight};
use super::skill::Skill;
use super::{Around, Fate};
use crate::assets;

/// Pixels a frame.
pub(super) const PUSH_SPEED: i32 = 1;
pub(super) const FLING_SPEED: i32 = 4;

/// A shut-down enemy. It cannot be lost: from a pit, it returns to where it first stood.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Husk {
    pub(crate) skill: Skill,
    pub(crate) home: Cell,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Load {
    Wood,
    /// Too heavy to push: a magnet pulls it and a dash kicks it.
    Iron,
    Husk(Husk),
}

/// A move to a cell. Nothing falls until it has arrived.
#[derive(Clone, Copy, Debug)]
struct Glide {
    to: Cell,
    speed: i32,
    /// The length of a throw, in pixels; zero along the ground.
    lob: Fix,
}

#[derive(Clone, Debug)]
pub(crate) struct Cargo {
    pub(crate) load: Load,
    glide: Option<Glide>,
    pub(crate) age: u32,
}

impl Cargo {
    pub(super) const fn new(load: Load) -> Self {
        Self { load, glide: None, age: 0 }
    }

    pub(super) fn thrown(husk: Husk, from: Vec2, to: Cell) -> Self {
        let lob = (to.center() - from).length().max(Fix::ONE);
        Self { load: Load::Husk(husk), glide: Some(Glide { to, speed: 3, lob }), age: u32::MAX }
    }

    pub(super) const fn send(&mut self, to: Cell, speed: i32) {
        self.glide = Some(Glide { to, speed, lob: Fix::ZERO });
    }

    pub(crate) const fn is_resting(&self) -> bool {
        self.glide.is_none()
    }

    /// The husk that it is, unless that is in mid-flight.
    pub(crate) fn liftable(&self) -> Option<Husk> {
        match self.load {
            Load::Husk(husk) if self.glide.is_none_or(|glide| glide.speed == PUSH_SPEED) => {
                Some(husk)
            }
            _ => None,
        }
    }

    /// How far above the floor it is. A throw starts from over Gimmick's head.
    pub(crate) fn height(&self, at: Vec2) -> Fix {
        let Some(glide) = self.glide.filter(|glide| glide.lob > 0) else { return Fix::ZERO };
        let left = (glide.to.center() - at).length() / glide.lob;
        left * 20 + left * (Fix::ONE - left) * 48
    }

    pub(super) fn mark(&self, area: Rect, floor: &mut Floor) {
        let is_crate = !matches!(self.load, Load::Husk(_));
        for cell in Cell::under(area) {
            floor.mark(cell).occupied = true;
            floor.mark(cell).blocked |= is_crate;
        }
        let weight = if self.load == Load::Iron { Weight::Iron } else { Weight::Light };
        match self.glide {
            Some(glide) => floor.mark(glide.to).occupied = true,
            None => floor.weigh_down(Cell::at(area.center()), weight),
        }
    }

    pub(super) fn update(&mut self, at: &mut Vec2, around: &mut Around) -> Fate {
        self.age = self.age.saturating_add(1);
        if let Some(glide) = self.glide {
            *at = approach(*at, glide.to.center(), glide.speed);
            if *at != glide.to.center() {
                return Fate::Stays;
            }
            self.glide = None;
            if glide.speed > PUSH_SPEED && around.floor.holds(glide.to) {
                let shake_frames = if self.load == Load::Iron { 6 } else { 0 };
                around.show.impact(assets::SFX_THUD, 0, shake_frames);
                around.show.burst(assets::FX_DUST, *at, 3);
            }
        }
        self.rest(at, around)
    }

    fn rest(&mut self, at: &mut Vec2, Around { floor, show, .. }: &mut Around) -> Fate {
        let cell = Cell::at(*at);
        match (self.load, floor.ground(cell)) {
            (Load::Husk(husk), _) if !floor.is_footing(cell) => {
                show.flash(assets::FX_POP, *at);
                *at = husk.home.center();
                show.teleport(*at);
            }
            _ if !floor.holds(cell) => {
                floor.set_ground(cell, Ground::Filled { iron: self.load == Load::Iron });
                show.impact(assets::SFX_SINK, 0, 8);
                show.burst(assets::FX_DUST, *at, 5);
                return Fate::Goes;
            }
            (Load::Husk(_), Ground::Belt(way)) if !floor.is_solid(cell.next(way)) => {
                self.send(cell.next(way), PUSH_SPEED);
            }
            // The marks still show this crate in the cells that it came by, never in the next.
            (_, Ground::Belt(way)) if floor.has_room_for_a_crate(cell.next(way)) => {
                self.send(cell.next(way), PUSH_SPEED);
            }
            _ => {}
        }
        Fate::Stays
    }
}
