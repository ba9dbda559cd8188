//! What the player aims at: by pointer, by the right stick, or by facing, with help.

use kyotai::prelude::*;

use super::body::CORE;
use super::lesson::Step;
use super::{
    Cell, Controls, Enemies, Enemy, Field, PartKind, REACTOR, Species, World, apart, within,
};
use crate::iso::{self, Spot};

pub(crate) const THROW_RANGE: Fix = fix!(6.5);
/// The stick moves a free cursor from the nearest cell out to `THROW_RANGE`. From this lean on it
/// seeks enemies instead.
pub(crate) const FULL_LEAN: Fix = fix!(0.9);
pub(crate) const NEAREST_CURSOR: Fix = fix!(0.6);
/// How far ahead the cursor is when nothing aims it.
const AHEAD: Fix = fix!(1.2);
/// The cosines of the widest angles at which the stick, and facing, find an enemy.
const STICK_CONE: Fix = fix!(0.9);
const FACING_CONE: Fix = fix!(0.5);
/// How far from the cursor the pick looks for something to mine.
const DIG_HELP: Fix = fix!(1.6);
/// Facing the reactor with the cursor this near to it aims at it, for a wall on every side.
const REACTOR_HELP: Fix = fix!(1.3);
/// While the lesson asks for that wall, it is enough to stand this near.
const LESSON_HELP: Fix = fix!(2.6);
/// How near to a part the pointer has to be.
const POINTER_PIXELS: i32 = 9;

/// What the aim assist goes for. It stays chosen, so parts need not be picked under fire.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Focus {
    Core,
    Weapons,
    Legs,
    Terrain,
}

impl Focus {
    pub(crate) const ALL: [Self; 4] = [Self::Core, Self::Weapons, Self::Legs, Self::Terrain];

    pub(super) const fn next(self) -> Self {
        Self::ALL[(self as usize + 1) % Self::ALL.len()]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct PartRef {
    pub(crate) enemy: TaskId,
    pub(crate) part: usize,
}

impl PartRef {
    /// Where it is, or was, while its enemy lives.
    pub(crate) fn spot(self, enemies: &Enemies) -> Option<Spot> {
        let enemy = enemies.get(self.enemy).filter(|enemy| enemy.kind.is_live())?;
        Some(enemy.kind.spot(enemy.at, self.part))
    }

    /// Hits it as either button does: once, or twice with the Twin Causal Core.
    pub(super) fn strike(self, from: Vec2, damage: i32, enemies: &mut Enemies, field: &mut Field) {
        if let Some(enemy) = enemies.get_mut(self.enemy) {
            for _ in 0..field.formulas.hits() {
                enemy.kind.strike(enemy.at, self.part, from, damage, field);
            }
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Aim {
    /// Of length 1.
    pub(crate) way: Vec2,
    /// Where a throw lands, unless it follows `part`.
    pub(crate) cell: Cell,
    pub(crate) part: Option<PartRef>,
    /// The column that the pick takes from, unless `part` is in reach.
    pub(crate) dig: Option<Cell>,
    pub(crate) pointer: Option<Vec2>,
}

impl Aim {
    pub(super) const NONE: Self =
        Self { way: Vec2::pixels(0, 1), cell: REACTOR, part: None, dig: None, pointer: None };
}

impl World {
    pub(super) fn take_aim(&mut self, who: usize, controls: &Controls) {
        let from = self.field.players[who].spot.at;
        let (point, part, dig) = match controls.pointer {
            Some(pointer) => self.under_pointer(who, pointer + self.camera),
            None => self.assisted(who, iso::steer(controls.stick)),
        };
        let point = part.and_then(|part| self.enemies.get(part.enemy)).map_or(point, |e| e.at);
        let way = if point == from {
            self.field.players[who].aim.way
        } else {
            (point - from).with_length(1)
        };
        let landing =
            if within(from, point, THROW_RANGE) { point } else { from + way * THROW_RANGE };
        self.field.players[who].aim =
            Aim { way, cell: Cell::nearest(landing), part, dig, pointer: controls.pointer };
    }

    /// The aimed part, if the pick reaches its enemy.
    pub(crate) fn part_in_reach(&self, who: usize) -> Option<PartRef> {
        self.field.players[who]
            .aim
            .part
            .filter(|part| self.enemies.get(part.enemy).is_some_and(|e| self.reaches(who, e)))
    }

    pub(crate) fn reaches(&self, who: usize, enemy: &Task<Enemy>) -> bool {
        let reach = self.field.formulas.reach() + enemy.kind.body().radius;
        within(self.field.players[who].spot.at, enemy.at, reach)
    }

    pub(crate) fn can_dig(&self, who: usize, cell: Cell) -> bool {
        let field = &self.field;
        field.terrain.can_mine(cell)
            && within(field.players[who].spot.at, cell.center(), field.formulas.reach())
    }

    fn targets(&self, who: usize) -> impl Iterator<Item = &Task<Enemy>> {
        let player = &self.field.players[who];
        self.enemies.iter().filter(move |enemy| {
            player.focus != Focus::Terrain
                && enemy.kind.is_live()
                && within(player.spot.at, enemy.at, THROW_RANGE)
        })
    }

    fn under_pointer(&self, who: usize, pixel: Vec2) -> (Vec2, Option<PartRef>, Option<Cell>) {
        let parts = self.targets(who).flat_map(|enemy| {
            let size = if enemy.kind.species == Species::Colossus { 2 } else { 1 };
            enemy.kind.parts().filter_map(move |part| {
                let off = enemy.kind.spot(enemy.at, part).pixel() - pixel;
                let is_near = off.x.abs().max(off.y.abs()) <= POINTER_PIXELS * size;
                is_near.then(|| (off.dot(off), PartRef { enemy: enemy.id(), part }))
            })
        });
        let part = parts.min_by_key(|&(off, _)| off).map(|(_, part)| part);
        let cell = iso::pick(&self.field.terrain, pixel).map(|(cell, _)| cell);
        let point = cell.map_or_else(|| iso::floor_at(pixel), Cell::center);
        (point, part, cell.filter(|&cell| self.can_dig(who, cell)))
    }

    fn assisted(&self, who: usize, stick: Vec2) -> (Vec2, Option<PartRef>, Option<Cell>) {
        let (player, reach) = (&self.field.players[who], self.field.formulas.reach());
        let (from, lean) = (player.spot.at, stick.length());
        let is_facing = stick == Vec2::ZERO;
        let (way, out) = match is_facing {
            true => (player.facing, AHEAD),
            false => {
                (stick / lean, NEAREST_CURSOR.lerp(THROW_RANGE, lean.min(FULL_LEAN) / FULL_LEAN))
            }
        };
        let (cursor, near) = (from + way * out, from + way * out.min(reach));
        let in_cone = |at: Vec2, cone: Fix| {
            let ahead = (at - from).dot(way);
            ahead > 0 && ahead * ahead >= apart(at, from) * cone * cone
        };
        let is_found = |enemy: &&Task<Enemy>| match (is_facing, lean < FULL_LEAN) {
            (true, _) => self.reaches(who, enemy) || in_cone(enemy.at, FACING_CONE),
            (false, true) => within(enemy.at, cursor, fix!(0.55)),
            (false, false) => in_cone(enemy.at, STICK_CONE),
        };
        let enemy = self.targets(who).filter(is_found).min_by_key(|enemy| apart(enemy.at, near));
        let part = enemy.map(|enemy| {
            let kind = match player.focus {
                Focus::Weapons => PartKind::Weapon,
                Focus::Legs => PartKind::Leg,
                Focus::Core | Focus::Terrain => PartKind::Core,
            };
            let part = enemy.kind.nearest(enemy.at, kind, from).unwrap_or(CORE);
            PartRef { enemy: enemy.id(), part }
        });
        let diggable =
            |&cell: &Cell| self.can_dig(who, cell) && within(cell.center(), near, DIG_HELP);
        let dig = Cell::of(near).around(1).filter(diggable).min_by_key(|c| apart(c.center(), near));
        let is_asked = self.lesson.is_some_and(|lesson| lesson.step == Step::Wall)
            && within(from, REACTOR.center(), LESSON_HELP);
        let is_ahead = within(cursor, REACTOR.center(), REACTOR_HELP)
            && in_cone(REACTOR.center(), FACING_CONE);
        let is_at_reactor = is_facing && (is_asked || is_ahead);
        let mut point = if is_at_reactor { REACTOR.center() } else { cursor };
        if player.focus == Focus::Terrain && (is_facing || lean >= FULL_LEAN) {
            let brinks =
                self.brinks().map(Cell::center).filter(|&at| within(from, at, THROW_RANGE));
            point = brinks.min_by_key(|&at| apart(at, near)).unwrap_or(point);
        }
        (point, part, dig)
    }
}
