//! How a kart drives.

use kyotai::prelude::*;

use crate::assets::{Object, TRACK, TileClass};

const THRUST: Fix = fix!(0.05);
/// The share of its speed that a kart keeps in each update.
const GLIDE: Fix = fix!(0.984);
const GLIDE_IN_THE_ROUGH: Fix = fix!(0.95);
/// Of a whole turn, for each pixel driven.
const STEERING: Fix = fix!(0.002);
/// A point of the route counts as passed from this near.
const REACH: i32 = 56;

/// One player's.
#[derive(Clone, Copy)]
pub struct Kart {
    /// Where it is on the map.
    pub at: Vec2,
    /// Which way it faces.
    pub heading: Angle,
    /// Which way its player looks, which lags behind.
    pub gaze: Angle,
    /// Pixels of the map in an update.
    pub speed: Fix,
    /// Points of the route so far.
    pub passed: usize,
}

impl Kart {
    pub(crate) const fn on_the_grid(x: i32, y: i32) -> Self {
        let north = Angle::degrees(270);
        Self { at: Vec2::pixels(x, y), heading: north, gaze: north, speed: Fix::ZERO, passed: 0 }
    }

    /// Whole ones so far.
    pub fn laps(&self) -> usize {
        self.passed / route().len()
    }

    /// `steer` runs from -1, left, to 1.
    pub(crate) fn drive(&mut self, is_thrusting: bool, steer: Fix) {
        // The ground repeats without end, and so does the map.
        let lap = |along: Fix| Fix::from_bits(along.bits().rem_euclid(TRACK.size.x.bits()));
        let (column, row) = TRACK.cell_at(self.at);
        let is_rough = TRACK.class(column, row) == Some(TileClass::Rough);
        self.speed += THRUST * i32::from(is_thrusting);
        self.speed *= if is_rough { GLIDE_IN_THE_ROUGH } else { GLIDE };
        self.heading += Angle::turns(steer * STEERING * self.speed);
        self.gaze += Angle::turns((self.heading - self.gaze).to_turns() / 8);
        let at = self.at + self.heading.direction() * self.speed;
        self.at = Vec2::new(lap(at.x), lap(at.y));
        if (self.target() - self.at).length() < REACH {
            self.passed += 1;
        }
    }

    /// How the computer would steer.
    pub fn steer_by_route(&self) -> Fix {
        let off = ((self.target() - self.at).angle() - self.heading).to_turns();
        (off * 20).clamp(-1, 1)
    }

    fn target(&self) -> Vec2 {
        route()[self.passed % route().len()]
    }
}

fn route() -> &'static [Vec2] {
    let route = TRACK.objects.iter().rfind(|object| object.kind == Object::Route);
    route.expect("the map has a Route").points
}
