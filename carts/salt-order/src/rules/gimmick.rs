//! How Gimmick moves. He never walks off an edge: only a jump or a flight takes him over one.

use kyotai::prelude::*;
use kyotai_kit::{Grace, ease, slide};

use super::cargo::{FLING_SPEED, Husk, PUSH_SPEED};
use super::cell::{Cell, Way, approach};
use super::floor::{Floor, Ground, Weight};
use super::show::Show;
use super::skill::{Skill, Time};
use super::{Controls, News};
use crate::assets;

/// Cells in the HP gauge, and in the battery.
pub(crate) const FULL: u8 = 10;
const HIT_DAMAGE: u8 = 2;
const FALL_DAMAGE: u8 = 1;

// Pixels a frame. Wind is faster than any of the others.
const WALK_SPEED: Fix = fix!(1.5);
const SLOW_SPEED: Fix = fix!(1.125);
const BOUNCE_SPEED: Fix = fix!(0.375);
const WIND_SPEED: i32 = 2;
const GRIP: Fix = fix!(0.5);

/// A jump covers 36 pixels. With `LANDING_MERCY` that clears two cells, and never three.
const JUMP_FRAMES: u32 = 24;
const JUMP_HEIGHT: i32 = 20;
/// Pixels by which a landing may fall short.
const LANDING_MERCY: i32 = 6;
const BOUNCE_FRAMES: u32 = 18;
const FLIGHT_HEIGHT: i32 = 16;
/// The end of a flight, in which he comes down.
const DESCENT_FRAMES: u16 = 8;
pub(super) const SLAM_FRAMES: u32 = 16;
pub(crate) const WARP_FRAMES: u32 = 20;
pub(crate) const FALL_FRAMES: u32 = 30;
pub(crate) const MERCY_FRAMES: u8 = 80;
pub(super) const FINALE_STOMP_FRAME: u32 = 36;
const FINALE_FRAMES: u32 = 70;

const BODY: Vec2 = Vec2::pixels(10, 10);
const FEET: Vec2 = Vec2::pixels(4, 4);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Motion {
    Arrive,
    Walk,
    Jump,
    /// Off a stomped enemy.
    Bounce,
    /// After a crate, into its cell.
    Push(Cell),
    Lift,
    Throw,
    Fly,
    Dash,
    /// Braced, while the magnet brings something in.
    Pull(TaskId),
    /// Drawn by the magnet to the cell before a post.
    Zip(Cell),
    Slam,
    Fall,
    Warp(Cell),
    Leave {
        secret: bool,
    },
    Down,
    /// Up onto Pepper's head, and back.
    Finale {
        from: Vec2,
        over: Vec2,
    },
    Cheer,
}

/// Presses that have not been answered yet.
#[derive(Clone)]
pub(super) struct Wants {
    pub(super) jump: Grace,
    pub(super) lift: Grace,
    pub(super) skill: Grace,
}

#[derive(Clone)]
pub(crate) struct Gimmick {
    /// The place on the floor that he is on, or over.
    pub(crate) at: Vec2,
    pub(crate) velocity: Vec2,
    pub(crate) facing: Way,
    pub(crate) motion: Motion,
    /// Frames since the motion began.
    pub(crate) age: u32,
    pub(crate) hp: u8,
    pub(crate) battery: u8,
    /// Cells of battery used in this room.
    pub(crate) spent: u8,
    /// Data taken in this room.
    pub(crate) chips: u8,
    pub(crate) carrying: Option<Husk>,
    /// What is left of the active skill.
    pub(crate) time: Option<Time>,
    /// Frames for which nothing can hurt him.
    pub(crate) mercy: u8,
    /// Frames for which he has been pressing against something.
    pub(crate) leaning: u8,
    /// He has pushed a crate onto a plate, and pushes no more until the d-pad is let go.
    pub(super) is_halted: bool,
    /// Frames for which to show that the battery was too low.
    pub(crate) drained: u8,
    /// Where a fall puts him back.
    safe: Cell,
    pub(super) wants: Wants,
}

impl Gimmick {
    pub(super) const fn arriving(cell: Cell, hp: u8) -> Self {
        Self {
            at: cell.center(),
            velocity: Vec2::ZERO,
            facing: Way::South,
            motion: Motion::Arrive,
            age: 0,
            hp,
            battery: FULL,
            spent: 0,
            chips: 0,
            carrying: None,
            time: None,
            mercy: 0,
            leaning: 0,
            is_halted: false,
            drained: 0,
            safe: cell,
            wants: Wants { jump: Grace::OVER, lift: Grace::OVER, skill: Grace::OVER },
        }
    }

    pub(crate) const fn cell(&self) -> Cell {
        Cell::at(self.at)
    }

    pub(crate) fn skill(&self) -> Option<Skill> {
        self.carrying.map(|husk| husk.skill)
    }

    pub(crate) fn active_skill(&self) -> Option<Skill> {
        self.time.and(self.skill())
    }

    pub(crate) const fn is_airborne(&self) -> bool {
        matches!(self.motion, Motion::Jump | Motion::Bounce | Motion::Fly | Motion::Zip(_))
    }

    /// He has won the room, or lost it.
    pub(crate) const fn is_done(&self) -> bool {
        use Motion::{Cheer, Down, Finale, Leave};
        matches!(self.motion, Leave { .. } | Down | Finale { .. } | Cheer)
    }

    pub(super) fn is_coming_down(&self) -> bool {
        match self.motion {
            Motion::Jump => self.age > JUMP_FRAMES / 2,
            Motion::Bounce => self.age > BOUNCE_FRAMES / 2,
            Motion::Fly => self.time.is_none_or(|time| time.left < DESCENT_FRAMES),
            _ => false,
        }
    }

    /// Pixels above the floor.
    pub(crate) fn height(&self) -> Fix {
        let arc = |frames: u32, peak: i32| {
            let share = ease::linear(self.age, 0..frames);
            share * (Fix::ONE - share) * (4 * peak)
        };
        match self.motion {
            Motion::Jump => arc(JUMP_FRAMES, JUMP_HEIGHT),
            Motion::Bounce => {
                arc(BOUNCE_FRAMES, 12) + (Fix::ONE - ease::linear(self.age, 0..BOUNCE_FRAMES)) * 12
            }
            Motion::Slam => arc(SLAM_FRAMES, 16),
            Motion::Zip(_) => Fix::int(4),
            Motion::Fly => {
                let left = self.time.map_or(0, |time| time.left.into());
                let descent = ease::linear(left, 0..DESCENT_FRAMES.into());
                ease::out(self.age, 0..10).min(descent) * FLIGHT_HEIGHT
            }
            Motion::Finale { .. } => {
                let up = ease::overshoot(self.age, 0..FINALE_STOMP_FRAME);
                let down = ease::linear(self.age, FINALE_STOMP_FRAME..FINALE_FRAMES);
                (up - down * down) * 56 + FLIGHT_HEIGHT * i32::from(self.age < FINALE_STOMP_FRAME)
            }
            _ => Fix::ZERO,
        }
    }

    pub(super) const fn begin(&mut self, motion: Motion) {
        (self.motion, self.age, self.leaning) = (motion, 0, 0);
    }

    pub(super) const fn listen(&mut self, controls: Controls) {
        self.wants.jump.update(controls.jump);
        self.wants.lift.update(controls.lift);
        self.wants.skill.update(controls.skill);
    }

    pub(super) fn mark(&self, floor: &mut Floor) {
        for cell in Cell::under(Rect::around(self.at, BODY)) {
            floor.mark(cell).occupied = true;
        }
        if !self.is_airborne() {
            floor.weigh_down(self.cell(), Weight::Light);
        }
    }

    pub(super) fn tick(&mut self) {
        self.age = self.age.saturating_add(1);
        self.mercy = self.mercy.saturating_sub(1);
        self.drained = self.drained.saturating_sub(1);
        self.time = self.time.and_then(Time::later);
    }

    pub(super) fn walk(&mut self, direction: Vec2, floor: &Floor, show: &mut Show) {
        let heavy = self.active_skill() == Some(Skill::Heavy);
        self.steer(direction, if heavy { SLOW_SPEED } else { WALK_SPEED });
        let drift = if heavy { Vec2::ZERO } else { self.wind(floor) + self.belt(floor) };
        let before = self.at;
        self.shift(self.velocity + drift, floor, true);
        if self.at == before && direction != Vec2::ZERO {
            self.round_corner(floor);
        } else if direction != Vec2::ZERO && self.age.is_multiple_of(14) {
            show.sound(if heavy { assets::SFX_THUD } else { assets::SFX_STEP });
        }
        let cell = self.cell();
        if !floor.is_footing(cell) {
            self.fall(show);
        } else if floor.marks(cell).beam {
            self.hurt(cell.center(), show);
        } else if floor.ground(cell) == Ground::Plain {
            self.safe = cell;
        }
    }

    pub(super) fn jump(&mut self, show: &mut Show) {
        if self.active_skill() == Some(Skill::Heavy) {
            show.impact(assets::SFX_CLANK, 0, 3);
        } else {
            show.sound(assets::SFX_JUMP);
            show.flash(assets::FX_DUST, self.at);
            self.begin(Motion::Jump);
        }
    }

    pub(super) fn soar(&mut self, direction: Vec2, floor: &Floor, show: &mut Show) {
        let bouncing = self.motion == Motion::Bounce;
        self.steer(direction, if bouncing { BOUNCE_SPEED } else { WALK_SPEED });
        self.shift(self.velocity + self.wind(floor), floor, bouncing);
        if self.age >= if bouncing { BOUNCE_FRAMES } else { JUMP_FRAMES } {
            self.land(floor, show);
        }
    }

    pub(super) fn fly(&mut self, direction: Vec2, floor: &Floor, show: &mut Show) {
        self.steer(direction, SLOW_SPEED);
        self.shift(self.velocity + self.wind(floor), floor, false);
        // A second press lands early, but not in a pit, nor as a bounce of the first.
        let lands = self.wants.skill.take() && floor.is_footing(self.cell()) && self.age > 20;
        let Some(time) = &mut self.time else { return self.land(floor, show) };
        if lands {
            time.left = time.left.min(DESCENT_FRAMES);
        }
        if self.age % 10 == 1 {
            show.feedback.pitched(assets::SFX_FLAP, (time.left / 12) as i8);
        }
    }

    /// The motions that run their course, whatever is pressed.
    pub(super) fn carry_on(&mut self, floor: &Floor, show: &mut Show) -> Option<News> {
        let age = self.age;
        self.velocity = Vec2::ZERO;
        match self.motion {
            Motion::Arrive | Motion::Leave { .. } if age == 1 => show.teleport(self.at),
            Motion::Arrive if age >= WARP_FRAMES => self.begin(Motion::Walk),
            Motion::Lift | Motion::Throw if age >= 9 => self.begin(Motion::Walk),
            Motion::Push(to) => self.travel(to, PUSH_SPEED, show),
            Motion::Zip(to) if floor.marks(self.cell()).beam && to != self.cell() => {
                self.fall(show);
            }
            Motion::Zip(to) => self.travel(to, FLING_SPEED, show),
            Motion::Pull(_) if self.time.is_none() => self.begin(Motion::Walk),
            Motion::Pull(_) => self.at = approach(self.at, self.cell().center(), 2),
            Motion::Warp(to) if age >= WARP_FRAMES / 2 => self.appear(to),
            Motion::Fall if age >= FALL_FRAMES => {
                self.appear(self.safe);
                self.lose(FALL_DAMAGE);
            }
            Motion::Leave { secret } if age >= WARP_FRAMES => return Some(News::Left { secret }),
            Motion::Down if age >= 70 => return Some(News::Down),
            Motion::Finale { from, over } => self.finale(from, over),
            _ => {}
        }
        None
    }

    pub(super) fn hurt(&mut self, from: Vec2, show: &mut Show) {
        if self.mercy > 0 || !matches!(self.motion, Motion::Walk | Motion::Jump | Motion::Fly) {
            return;
        }
        if self.motion == Motion::Walk {
            self.velocity = (self.at - from).with_length(3);
        }
        show.impact(assets::SFX_HURT, 4, 10);
        show.shatter(assets::FX_SCRAP, self.at - (0, 10));
        self.lose(HIT_DAMAGE);
    }

    /// Moves as far as walls allow, and if he is `guarded`, no further than the floor goes.
    pub(super) fn shift(&mut self, by: Vec2, floor: &Floor, guarded: bool) {
        let wall = |column, row| floor.bars(Cell(column, row));
        let brink = |column, row| guarded && !floor.is_footing(Cell(column, row));
        let x = slide::sideways(Rect::around(self.at, BODY), by.x, wall);
        self.at.x += slide::sideways(Rect::around(self.at, FEET), x, brink);
        let y = slide::vertically(Rect::around(self.at, BODY), by.y, wall);
        self.at.y += slide::vertically(Rect::around(self.at, FEET), y, brink);
    }

    fn steer(&mut self, direction: Vec2, speed: Fix) {
        self.velocity = approach(self.velocity, direction * speed, GRIP);
        // On a diagonal he keeps looking the way that he was, so that aiming is steady.
        let ahead = direction.dot(self.facing.vector());
        if ahead * 10 < direction.x.abs().max(direction.y.abs()) * 9 {
            self.facing = Way::of(direction);
        }
    }

    fn wind(&self, floor: &Floor) -> Vec2 {
        floor.marks(self.cell()).wind.map_or(Vec2::ZERO, |way| way.vector() * WIND_SPEED)
    }

    fn belt(&self, floor: &Floor) -> Vec2 {
        match floor.ground(self.cell()) {
            Ground::Belt(way) => way.vector() * PUSH_SPEED,
            _ => Vec2::ZERO,
        }
    }

    /// Eases him into an opening that he has nearly found.
    fn round_corner(&mut self, floor: &Floor) {
        if floor.is_walkable(self.cell().next(self.facing)) {
            let middle = approach(self.at, self.cell().center(), 1);
            if self.facing.is_upright() { self.at.x = middle.x } else { self.at.y = middle.y }
        }
    }

    fn land(&mut self, floor: &Floor, show: &mut Show) {
        let reach = Rect::around(self.at, Vec2::pixels(2, 2) * LANDING_MERCY);
        let beside = Cell::under(reach).into_iter().find(|&cell| floor.is_walkable(cell));
        let below = Some(self.cell()).filter(|&cell| floor.is_footing(cell));
        let Some(cell) = below.or(beside) else { return self.fall(show) };
        let inside = approach(cell.center(), self.at, (-FEET.x + slide::CELL) / 2);
        self.shift(inside - self.at, floor, false);
        show.sound(assets::SFX_LAND);
        show.flash(assets::FX_DUST, self.at);
        self.begin(Motion::Walk);
    }

    fn fall(&mut self, show: &mut Show) {
        show.sound(assets::SFX_FALL);
        self.time = None;
        self.begin(Motion::Fall);
    }

    fn travel(&mut self, to: Cell, speed: i32, show: &mut Show) {
        self.at = approach(self.at, to.center(), speed);
        if self.at == to.center() {
            if speed > PUSH_SPEED {
                show.impact(assets::SFX_CLANK, 2, 5);
            }
            self.begin(Motion::Walk);
        }
    }

    fn appear(&mut self, cell: Cell) {
        self.at = cell.center();
        self.begin(Motion::Arrive);
    }

    fn lose(&mut self, hp: u8) {
        (self.hp, self.mercy) = (self.hp.saturating_sub(hp), MERCY_FRAMES);
        if self.hp == 0 {
            self.time = None;
            self.begin(Motion::Down);
        }
    }

    fn finale(&mut self, from: Vec2, over: Vec2) {
        let back = ease::linear(self.age, FINALE_STOMP_FRAME..FINALE_FRAMES);
        let out = from.lerp(over, ease::out(self.age, 0..FINALE_STOMP_FRAME));
        (self.at, self.time) = (out.lerp(self.safe.center(), back), None);
        if self.age >= FINALE_FRAMES {
            self.carrying = None;
            self.begin(Motion::Cheer);
        }
    }
}
