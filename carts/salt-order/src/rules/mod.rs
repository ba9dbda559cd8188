//! The rules of one room. Nothing here sees the screen or the pad.

pub(crate) mod boss;
pub(crate) mod cargo;
pub(crate) mod cell;
pub(crate) mod device;
pub(crate) mod enemy;
pub(crate) mod floor;
pub(crate) mod gimmick;
mod hands;
mod layout;
pub(crate) mod show;
pub(crate) mod skill;

use kyotai::prelude::*;

use crate::assets::{self, Map};
use boss::{Boss, Guard};
use cargo::Cargo;
use cell::Cell;
use device::Device;
use enemy::{Enemy, Shot};
use floor::{CHANNELS, Floor};
use gimmick::{Gimmick, Motion};
use show::Show;

pub(crate) type Things = Tasks<Thing, 64>;

#[derive(Clone, Debug)]
pub(crate) enum Thing {
    Device(Device),
    Cargo(Cargo),
    Enemy(Enemy),
    Shot(Shot),
    Boss(Boss),
}

impl Thing {
    fn task(self, at: Vec2) -> Task<Self> {
        let side = match self {
            Self::Shot(_) => 8,
            Self::Boss(_) => 48,
            _ => 16,
        };
        Task::new(self, at).size((side, side))
    }
}

/// What the player asks for in a frame. The buttons are presses, not holds.
#[derive(Clone, Copy, Default)]
pub(crate) struct Controls {
    pub(crate) direction: Vec2,
    pub(crate) jump: bool,
    pub(crate) lift: bool,
    pub(crate) skill: bool,
}

/// What a room tells the game around it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum News {
    Left {
        secret: bool,
    },
    Down,
    Saved,
    Hint,
    /// He pushes a crate that is against a wall.
    Jammed,
    Data,
    Crystal,
    GuardBroken(Guard),
    Won,
}

#[derive(Clone)]
pub(crate) struct Room {
    pub(crate) floor: Floor,
    pub(crate) things: Things,
    pub(crate) gimmick: Gimmick,
    pub(crate) show: Show,
    news: Option<News>,
}

/// The rest of the room, as a thing sees it while it updates.
struct Around<'a> {
    floor: &'a mut Floor,
    others: &'a mut Things,
    gimmick: &'a mut Gimmick,
    show: &'a mut Show,
    news: &'a mut Option<News>,
}

/// What becomes of a thing after its update.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Fate {
    Stays,
    Goes,
    ShutsDown,
}

impl Room {
    pub(crate) const EMPTY: Self = Self {
        floor: Floor::EMPTY,
        things: Things::EMPTY,
        gimmick: Gimmick::arriving(Cell(0, 0), 0),
        show: Show::NONE,
        news: None,
    };

    /// Sets everything out as the map has it, and brings Gimmick in with a full battery.
    pub(crate) fn enter(&mut self, map: &Map, hp: u8) {
        self.floor.lay(map);
        self.things.clear();
        self.show.effects.clear();
        let start = layout::furnish(map, &mut self.floor, &mut self.things);
        (self.gimmick, self.news) = (Gimmick::arriving(start, hp), None);
        self.survey();
    }

    pub(crate) fn update(&mut self, controls: Controls) -> Option<News> {
        self.gimmick.listen(controls);
        if self.show.tick() {
            self.survey();
            self.move_gimmick(controls.direction);
            self.move_things();
        }
        self.news.take()
    }

    pub(crate) fn data_left(&self) -> usize {
        self.things.iter().filter(|task| matches!(task.kind, Thing::Device(Device::Data))).count()
    }

    /// Marks the floor with what is on it, and then lets the devices answer.
    fn survey(&mut self) {
        self.floor.clear_marks();
        self.gimmick.mark(&mut self.floor);
        for task in self.things.iter() {
            match &task.kind {
                Thing::Device(device) => device.mark(Cell::at(task.at), &mut self.floor),
                Thing::Cargo(cargo) => cargo.mark(task.area(), &mut self.floor),
                Thing::Enemy(_) => enemy::mark(task.area(), &mut self.floor),
                Thing::Boss(_) => boss::mark(Cell::at(task.at), &mut self.floor),
                Thing::Shot(_) => {}
            }
        }
        let mut powered = [true; CHANNELS];
        for task in self.things.iter_mut() {
            if let Thing::Device(device) = &mut task.kind {
                device.sense(Cell::at(task.at), &mut self.floor, &mut self.show);
                if let Some(channel) = device.channel_held_off() {
                    powered[usize::from(channel)] = false;
                }
            }
        }
        if powered.iter().zip(self.floor.powered).any(|(&now, before)| now && !before) {
            self.show.sound(assets::SFX_POWER);
        }
        self.floor.powered = powered;
    }

    fn move_gimmick(&mut self, direction: Vec2) {
        let Self { gimmick, floor, show, .. } = self;
        gimmick.tick();
        gimmick.is_halted &= direction.dot(gimmick.facing.vector()) > 0;
        match gimmick.motion {
            Motion::Walk => {
                gimmick.walk(direction, floor, show);
                self.obey(direction);
            }
            Motion::Jump | Motion::Bounce => {
                gimmick.soar(direction, floor, show);
                self.take_off();
            }
            Motion::Fly => gimmick.fly(direction, floor, show),
            Motion::Dash => self.dash(),
            Motion::Slam => self.slam(),
            _ => self.news = gimmick.carry_on(floor, show),
        }
    }

    /// Does what was last asked of Gimmick, if he is still on his feet.
    fn obey(&mut self, direction: Vec2) {
        if self.gimmick.motion != Motion::Walk {
            return;
        }
        if self.gimmick.wants.jump.take() {
            self.gimmick.jump(&mut self.show);
        } else if self.gimmick.wants.lift.take() {
            self.lift_or_throw();
        } else if self.gimmick.wants.skill.take() {
            self.use_skill();
        } else {
            self.lean(direction);
        }
    }

    fn move_things(&mut self) {
        let Self { floor, things, gimmick, show, news } = self;
        things.update(|task, others| {
            let around = &mut Around { floor, others, gimmick, show, news };
            let fate = match &mut task.kind {
                Thing::Device(device) => device.update(task.at, around),
                Thing::Cargo(cargo) => cargo.update(&mut task.at, around),
                Thing::Enemy(enemy) => enemy.update(&mut task.at, around),
                Thing::Shot(shot) => shot.update(&mut task.at, around),
                Thing::Boss(boss) => boss.update(task.at, around),
            };
            match fate {
                Fate::Stays => {}
                Fate::Goes => task.destroy(),
                Fate::ShutsDown => enemy::shut_down(task, around.show),
            }
        });
    }
}
