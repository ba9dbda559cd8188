//! How enemies walk, dig, shoot and bite.

use kyotai::prelude::*;

use super::body::{Body, CORE, MOST_PARTS};
use super::missile::{Missile, Missiles};
use super::player::Player;
use super::special::MEND_FRAMES;
use super::{Cell, Field, Formula, PartKind, REACTOR, Species, within};
use crate::assets;
use crate::iso::Spot;

/// How long a beacon marks the place before an enemy lands on it.
pub(crate) const ARRIVAL_FRAMES: u16 = 70;
pub(crate) const BITE_FRAMES: u16 = 70;
/// A column this much higher is dug, not climbed.
const WALL: i32 = 2;
const FIRING_RANGE: Fix = fix!(5.5);
/// Armed enemies come no nearer than this. The colossus never stops.
const STANDOFF: Fix = fix!(3.7);
/// Every third shot is for a player who is this near.
const GUARD_RANGE: Fix = fix!(3.5);
/// The share of its speed that an enemy loses with all its legs.
const LAMENESS: Fix = fix!(0.85);
/// What digging out a voxel costs, for each level of the formula.
const THORN_DAMAGE: i32 = 12;
const CLIMB_SPEED: Fix = fix!(0.15);

pub(crate) type Enemies = Tasks<Enemy, 12>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Doing {
    Arriving,
    Walking,
    Standing,
    Digging,
    Biting,
}

#[derive(Clone, Debug)]
pub(crate) struct Enemy {
    pub(crate) species: Species,
    pub(crate) hp: [i16; MOST_PARTS],
    /// It came for two players.
    has_hard_core: bool,
    /// It came for two players, or in a meltdown.
    has_hard_armour: bool,
    pub(crate) z: Fix,
    pub(crate) heading: Vec2,
    pub(crate) doing: Doing,
    /// Frames spent on what it is doing.
    pub(crate) timer: u16,
    pub(crate) stun_frames: u8,
    /// The part that was last hit, and for how much longer that shows.
    pub(crate) flash: (usize, u8),
    /// Frames since it last fired.
    pub(crate) reload: u16,
    shots: u8,
    /// The cell that it stands on or is making for, which no other enemy will take.
    pub(super) goal: Cell,
}

impl Enemy {
    pub(crate) fn task(species: Species, cell: Cell, field: &Field) -> Task<Self> {
        let is_for_two = field.is_pair() && !field.is_shielded;
        let mut enemy = Self {
            species,
            hp: [0; MOST_PARTS],
            has_hard_core: is_for_two,
            has_hard_armour: is_for_two || field.peril > 0,
            z: Fix::int(field.terrain.height(cell)),
            heading: (REACTOR.center() - cell.center()).with_length(1),
            doing: Doing::Arriving,
            timer: 0,
            stun_frames: 0,
            flash: (CORE, 0),
            reload: 0,
            shots: 0,
            goal: cell,
        };
        for part in 0..species.body().parts.len() {
            enemy.hp[part] = enemy.full_hp(part);
        }
        Task::new(enemy, cell.center())
    }

    pub(crate) const fn full_hp(&self, part: usize) -> i16 {
        let kind = self.body().parts[part].kind;
        let hp = self.body().hp[kind as usize];
        let is_hard = match kind {
            PartKind::Core => self.has_hard_core,
            PartKind::Armour => self.has_hard_armour,
            PartKind::Weapon | PartKind::Leg => false,
        };
        if is_hard { hp * 3 / 2 } else { hp }
    }

    pub(crate) const fn body(&self) -> &'static Body {
        self.species.body()
    }

    /// Whether it has landed, and is not dead.
    pub(crate) fn is_live(&self) -> bool {
        self.doing != Doing::Arriving && self.hp[CORE] > 0
    }

    /// The parts that it still has.
    pub(crate) fn parts(&self) -> impl Iterator<Item = usize> {
        (0..self.body().parts.len()).filter(|&part| self.hp[part] > 0)
    }

    pub(crate) fn parts_of(&self, kind: PartKind) -> impl Iterator<Item = usize> {
        self.parts().filter(move |&part| self.body().parts[part].kind == kind)
    }

    /// Where a part is, when the enemy is `at`.
    pub(crate) fn spot(&self, at: Vec2, part: usize) -> Spot {
        let (part, way) = (self.body().parts[part], self.heading);
        let offset = way * part.offset.x + Vec2::new(-way.y, way.x) * part.offset.y;
        Spot::new(at + offset, self.z + part.up)
    }

    pub(crate) fn speed(&self) -> Fix {
        let body = self.body();
        let legs = body.parts.iter().filter(|part| part.kind == PartKind::Leg).count() as i32;
        let lost = legs - self.parts_of(PartKind::Leg).count() as i32;
        body.speed * (Fix::ONE - LAMENESS * lost / legs)
    }

    /// Frames between its shots, unless it has no weapon left.
    pub(crate) fn fire_interval(&self) -> Option<u16> {
        self.body().reload_frames.checked_div(self.parts_of(PartKind::Weapon).count() as u16)
    }

    pub(super) fn update(
        &mut self,
        at: &mut Vec2,
        others: &mut Enemies,
        missiles: &mut Missiles,
        field: &mut Field,
    ) {
        self.flash.1 = self.flash.1.saturating_sub(1);
        self.z = self.z.approach(Fix::int(field.terrain.height(Cell::of(*at))), CLIMB_SPEED);
        if self.stun_frames > 0 {
            self.stun_frames -= 1;
            return;
        }
        self.timer = self.timer.wrapping_add(1);
        if self.doing == Doing::Arriving {
            return self.arrive(*at, field);
        }
        if *at == self.goal.center() {
            self.decide(*at, others, field);
        }
        if *at != self.goal.center() {
            self.advance(at, field);
        }
        self.shoot(*at, missiles, field);
        if self.species == Species::Mender && field.frames.is_multiple_of(MEND_FRAMES) {
            self.mend(*at, others, field);
        }
        field.hurt_players_near(Spot::new(*at, self.z), self.body().radius + fix!(0.15));
    }

    fn start(&mut self, doing: Doing) {
        if self.doing != doing {
            (self.doing, self.timer) = (doing, 0);
        }
    }

    fn arrive(&mut self, at: Vec2, field: &mut Field) {
        if self.timer >= ARRIVAL_FRAMES {
            self.start(Doing::Standing);
            field.effects.dust(Spot::new(at, self.z));
            field.feedback.sound(assets::SFX_LAND);
            if self.species == Species::Colossus {
                field.effects.shock(Spot::new(at, self.z));
                field.feedback.sound(assets::SFX_BLAST);
                field.feedback.shake(30);
            }
        }
    }

    /// In the middle of a cell: bite, hold its ground, or choose the next one.
    fn decide(&mut self, at: Vec2, others: &Enemies, field: &mut Field) {
        if self.goal.steps_to(REACTOR) <= self.body().bite_steps {
            self.start(Doing::Biting);
            if self.timer >= BITE_FRAMES {
                self.timer = 0;
                field.hurt_reactor(self.body().bite);
                self.spend_charge();
            }
            return self.turn(REACTOR.center() - at);
        }
        let holds = self.species != Species::Colossus
            && self.fire_interval().is_some()
            && within(at, REACTOR.center(), STANDOFF);
        let is_free = |cell: &Cell| cell.is_open() && others.iter().all(|e| !e.kind.bars(*cell));
        match self.steps().into_iter().filter(|_| !holds).find(is_free) {
            Some(next) => self.goal = next,
            None => {
                self.start(Doing::Standing);
                self.turn(REACTOR.center() - at);
            }
        }
    }

    /// Whether another enemy must keep off a cell: its own, and those right behind it. Nobody
    /// waits for one who is further from the reactor, so a crowd cannot lock.
    fn bars(&self, cell: Cell) -> bool {
        let is_ahead = self.goal.steps_to(REACTOR) < cell.steps_to(REACTOR);
        let room = if is_ahead { self.body().bite_steps } else { 0 };
        self.goal.steps_to(cell) <= room
    }

    /// The step along its longer way to the reactor, and the one across that.
    fn steps(&self) -> [Cell; 2] {
        let (x, y) = (REACTOR.x - self.goal.x, REACTOR.y - self.goal.y);
        let sign = |way: i32| if way < 0 { -1 } else { 1 };
        let (along_x, along_y) = (self.goal.moved(sign(x), 0), self.goal.moved(0, sign(y)));
        if x.abs() >= y.abs() { [along_x, along_y] } else { [along_y, along_x] }
    }

    fn advance(&mut self, at: &mut Vec2, field: &mut Field) {
        let (terrain, to) = (&mut field.terrain, self.goal.center());
        self.turn(to - *at);
        if terrain.height(self.goal) - terrain.height(Cell::of(*at)) < WALL {
            self.start(Doing::Walking);
            let speed = self.speed();
            *at = Vec2::new(at.x.approach(to.x, speed), at.y.approach(to.y, speed));
            return;
        }
        self.start(Doing::Digging);
        if self.timer >= self.body().dig_frames
            && let Some(material) = terrain.take(self.goal)
        {
            self.timer = 0;
            field.shatter(field.terrain.surface(self.goal), material);
            self.smash(*at, to, THORN_DAMAGE * field.formulas.level(Formula::Thorns), field);
            self.spend_charge();
        }
    }

    /// A sapper blows itself up on the first thing that stops it.
    fn spend_charge(&mut self) {
        if self.species == Species::Sapper {
            self.hp[CORE] = 0;
        }
    }

    fn turn(&mut self, towards: Vec2) {
        let side = self.heading.x * towards.y - self.heading.y * towards.x;
        let ahead = self.heading.dot(towards);
        if side.abs() * 16 > ahead {
            let step = Angle::degrees(if side < 0 { -4 } else { 4 });
            self.heading = self.heading.rotated(step).with_length(1);
        }
    }

    fn shoot(&mut self, at: Vec2, missiles: &mut Missiles, field: &mut Field) {
        let Some(interval) = self.fire_interval() else { return };
        if !within(at, REACTOR.center(), FIRING_RANGE + self.body().radius) {
            return;
        }
        self.reload += 1;
        if self.reload < interval {
            return;
        }
        (self.reload, self.shots) = (0, self.shots.wrapping_add(1));
        let turn = usize::from(self.shots) % self.parts_of(PartKind::Weapon).count();
        let weapon = self.parts_of(PartKind::Weapon).nth(turn).unwrap_or(CORE);
        let muzzle = self.spot(at, weapon);
        let guard = field.players.iter().find(|player| {
            self.shots.is_multiple_of(3)
                && player.is_up()
                && within(at, player.spot.at, GUARD_RANGE)
        });
        // Low, so that every voxel of a wall is in the way.
        let target = guard.map_or(Spot::new(REACTOR.center(), fix!(1.4)), Player::chest);
        Missile::fire(missiles, muzzle, target);
        field.effects.spark(muzzle);
        field.feedback.sound(assets::SFX_SHOOT);
    }
}
