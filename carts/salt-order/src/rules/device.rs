//! The things that stay where the map puts them.

use kyotai::prelude::*;

use super::cell::{Cell, Way, within};
use super::floor::{Floor, Marks, Weight};
use super::gimmick::{FULL, Motion};
use super::show::Show;
use super::{Around, Fate, News, Thing};
use crate::assets;

/// How far a gate sinks, at a step a frame.
pub(crate) const GATE_DEPTH: u8 = 6;
/// A save point reaches to where Gimmick comes in, so that none is missed.
const SAVE_REACH: i32 = 40;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Device {
    Prop,
    Cracked,
    Post,
    Terminal,
    Healer,
    Charger,
    /// `lit` is the frames since it saved.
    SavePoint {
        lit: Option<u8>,
    },
    Data,
    Crystal,
    /// A warp floor to another room, which lights when all of this one's data is taken.
    Exit {
        secret: bool,
        lit: bool,
    },
    Warp {
        to: Cell,
    },
    /// A heavy one needs an iron crate, or a slam, which leaves it `stuck` down.
    Plate {
        channel: u8,
        heavy: bool,
        down: bool,
        stuck: bool,
    },
    Socket {
        channel: u8,
        frames_left: u16,
    },
    Gate {
        channel: u8,
        sunk: u8,
    },
    /// `reach` is the cells that its beam covers.
    Emitter {
        way: Way,
        reach: usize,
    },
    Fan {
        way: Way,
        reach: usize,
    },
}

impl Device {
    pub(super) fn mark(&self, cell: Cell, floor: &mut Floor) {
        let marks = floor.mark(cell);
        match *self {
            Self::Plate { heavy, .. } => marks.catches = !heavy,
            Self::Gate { sunk, .. } => marks.blocked |= sunk < GATE_DEPTH,
            Self::Charger | Self::Data | Self::Crystal | Self::Exit { .. } | Self::Warp { .. } => {
                marks.reserved = true;
            }
            _ => marks.blocked = true,
        }
    }

    /// Answers the marks on the floor, and adds beams and wind to them.
    pub(super) fn sense(&mut self, cell: Cell, floor: &mut Floor, show: &mut Show) {
        match self {
            Self::Plate { heavy, down, stuck, .. } => {
                let needed = if *heavy { Weight::Iron } else { Weight::Light };
                let pressed = *stuck || floor.marks(cell).weight >= needed;
                if pressed != *down {
                    show.feedback.pitched(assets::SFX_PLATE, if pressed { 0 } else { -5 });
                }
                *down = pressed;
            }
            Self::Emitter { way, reach } => {
                *reach = cast(floor, cell, *way, |marks| marks.beam = true);
            }
            Self::Fan { way, reach } => {
                *reach = cast(floor, cell, *way, |marks| marks.wind = Some(*way));
            }
            _ => {}
        }
    }

    /// Its channel, if it is a switch that is off.
    pub(super) const fn channel_held_off(&self) -> Option<u8> {
        match *self {
            Self::Plate { channel, down: false, .. } | Self::Socket { channel, frames_left: 0 } => {
                Some(channel)
            }
            _ => None,
        }
    }

    pub(super) fn update(&mut self, at: Vec2, around: &mut Around) -> Fate {
        let Around { floor, others, gimmick, show, news } = around;
        let cell = Cell::at(at);
        let stood_on = gimmick.motion == Motion::Walk && gimmick.cell() == cell;
        match self {
            Self::Data | Self::Crystal if within(at, gimmick.at, 12) => {
                if *self == Self::Data {
                    gimmick.chips += 1;
                    **news = Some(News::Data);
                    show.feedback.pitched(assets::SFX_DATA, gimmick.chips as i8 * 2 - 2);
                } else {
                    **news = Some(News::Crystal);
                }
                show.burst(assets::FX_SPARKLE, at - (0, 6), 6);
                return Fate::Goes;
            }
            Self::Exit { lit: lit @ false, .. } => {
                *lit = !others.iter().any(|task| matches!(task.kind, Thing::Device(Self::Data)));
                if *lit {
                    show.burst(assets::FX_SPARKLE, at, 6);
                }
            }
            &mut Self::Exit { secret, .. } if stood_on => gimmick.begin(Motion::Leave { secret }),
            &mut Self::Warp { to } if stood_on => {
                show.teleport(at);
                gimmick.begin(Motion::Warp(to));
            }
            Self::Charger if within(at, gimmick.at, 13) && gimmick.battery < FULL => {
                refill(&mut gimmick.battery, gimmick.age, assets::SFX_CHARGE, at, show);
            }
            Self::Healer if within(at, gimmick.at, 26) && (1..FULL).contains(&gimmick.hp) => {
                refill(&mut gimmick.hp, gimmick.age, assets::SFX_HEAL, gimmick.at, show);
            }
            Self::SavePoint { lit: Some(age) } => *age = age.saturating_add(1),
            Self::SavePoint { lit }
                if gimmick.motion == Motion::Walk && within(at, gimmick.at, SAVE_REACH) =>
            {
                (*lit, **news) = (Some(0), Some(News::Saved));
                show.sound(assets::SFX_SAVE);
                show.burst(assets::FX_SPARKLE, at - (0, 12), 5);
            }
            Self::Socket { frames_left: frames_left @ 1.., .. } => {
                *frames_left -= 1;
                if frames_left.is_multiple_of(20) {
                    show.feedback.pitched(assets::SFX_TICK, (*frames_left / 20) as i8);
                }
            }
            Self::Gate { channel, sunk } => {
                let propped = *sunk == GATE_DEPTH && floor.marks(cell).occupied;
                let open = propped || floor.is_powered(*channel);
                if *sunk == if open { 0 } else { GATE_DEPTH } {
                    show.sound(assets::SFX_GATE);
                }
                *sunk = if open { GATE_DEPTH.min(*sunk + 1) } else { sunk.saturating_sub(1) };
            }
            Self::Emitter { .. } if !floor.holds(cell) => {
                show.drop_into_pit(assets::EMITTER.frame(0), at);
                return Fate::Goes;
            }
            _ => {}
        }
        Fate::Stays
    }
}

/// Marks the cells from `from` up to the first solid one, and counts them.
fn cast(floor: &mut Floor, from: Cell, way: Way, mark: impl Fn(&mut Marks)) -> usize {
    let reach = from.ray(way).take_while(|&cell| !floor.is_solid(cell)).count();
    for cell in from.ray(way).take(reach) {
        mark(floor.mark(cell));
    }
    reach
}

/// Fills a gauge by a cell every other frame, on a rising scale.
fn refill(gauge: &mut u8, clock: u32, sound: Sound, at: Vec2, show: &mut Show) {
    if clock.is_multiple_of(2) {
        *gauge += 1;
        show.feedback.pitched(sound, *gauge as i8);
        show.flash(
            assets::FX_SPARKLE,
            at + (i32::from(*gauge) % 3 * 7 - 7, i32::from(*gauge) * -2),
        );
    }
}
