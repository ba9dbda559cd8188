//! Pepper, the voice's owner. Each of his guards gives way to one skill, and to nothing else.

use kyotai::prelude::*;

use super::cell::{Cell, within};
use super::enemy::Shot;
use super::floor::Floor;
use super::gimmick::{FINALE_STOMP_FRAME, FULL, Motion};
use super::show::Show;
use super::{Around, Fate, News, Thing};
use crate::assets;

/// The channel of the sockets that overload his shield.
const SHIELD_CHANNEL: u8 = 2;
pub(crate) const VOLLEY_FRAMES: u32 = 170;
/// Pixels from his middle at which a flight turns into the last stomp.
const KNOB_REACH: i32 = 40;
pub(crate) const COLLAPSE_FRAMES: u32 = 120;
const BEATEN_FRAMES: u32 = COLLAPSE_FRAMES + 110;

/// What stands between Gimmick and the data, from the outside in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) enum Guard {
    Shield,
    Iron,
    Stone,
    /// He is stunned, but his off switch is on top of his head.
    Height,
    Beaten,
}

#[derive(Clone, Debug)]
pub(crate) struct Boss {
    pub(crate) guard: Guard,
    /// Frames since he lost the last one.
    pub(crate) age: u32,
    just_lost: Option<Guard>,
}

impl Boss {
    pub(super) const NEW: Self = Self { guard: Guard::Shield, age: 0, just_lost: None };

    /// Breaks `guard` if it is the one that he has up, and says whether it was.
    pub(super) fn strike(&mut self, guard: Guard, at: Vec2, show: &mut Show) -> bool {
        if guard != self.guard {
            show.impact(assets::SFX_CLANK, 2, 4);
            return false;
        }
        let (next, pieces) = match guard {
            Guard::Shield => (Guard::Iron, assets::FX_SPARKLE),
            Guard::Iron => (Guard::Stone, assets::FX_SCRAP),
            Guard::Stone => (Guard::Height, assets::FX_RUBBLE),
            Guard::Height | Guard::Beaten => (Guard::Beaten, assets::FX_SCRAP),
        };
        *self = Self { guard: next, age: 0, just_lost: Some(guard) };
        show.impact(assets::SFX_BLAST, 4, 16);
        show.shatter(pieces, at);
        show.flash(assets::FX_BLAST, at);
        true
    }

    pub(super) fn update(&mut self, at: Vec2, around: &mut Around) -> Fate {
        self.age += 1;
        if let Some(guard) = self.just_lost.take() {
            *around.news = Some(News::GuardBroken(guard));
            around.gimmick.battery = FULL;
            for task in around.others.iter_mut().filter(|task| matches!(task.kind, Thing::Shot(_)))
            {
                around.show.flash(assets::FX_DUST, task.at);
                task.destroy();
            }
        }
        let Around { floor, gimmick, show, .. } = around;
        match (self.guard, gimmick.motion) {
            (Guard::Shield, _) if floor.is_powered(SHIELD_CHANNEL) => {
                self.strike(Guard::Shield, at, show);
            }
            (Guard::Height, Motion::Fly) if within(at, gimmick.at, KNOB_REACH) => {
                gimmick.begin(Motion::Finale { from: gimmick.at, over: at + (0, 24) });
            }
            (Guard::Height, Motion::Finale { .. }) if gimmick.age >= FINALE_STOMP_FRAME => {
                self.strike(Guard::Height, at - (0, 48), show);
            }
            (Guard::Height, _) => {}
            (Guard::Beaten, _) => self.collapse(at, around),
            _ if self.age.is_multiple_of(VOLLEY_FRAMES) => self.volley(at, around),
            _ => {}
        }
        Fate::Stays
    }

    /// A fan of peppercorns, wider for each guard that he has lost.
    fn volley(&self, at: Vec2, around: &mut Around) {
        let from = at + (0, 26);
        let (aim, spread) = ((around.gimmick.at - from).angle(), self.guard as i32 + 1);
        for ray in -spread..=spread {
            Shot::fire(from, aim + Angle::degrees(ray * 28), true, around);
        }
    }

    fn collapse(&self, at: Vec2, around: &mut Around) {
        if self.age < COLLAPSE_FRAMES && self.age.is_multiple_of(10) {
            let place = Angle::degrees(self.age as i32 * 14).direction() * 22;
            around.show.impact(assets::SFX_BLAST, 0, 6);
            around.show.flash(assets::FX_BLAST, at + place - (0, 14));
        } else if self.age == COLLAPSE_FRAMES {
            around.show.burst(assets::PICKUP_DATA, at, 12);
        } else if self.age == BEATEN_FRAMES {
            *around.news = Some(News::Won);
        }
    }
}

/// He fills three cells by three.
pub(super) fn mark(middle: Cell, floor: &mut Floor) {
    for place in 0..9 {
        floor.mark(Cell(middle.0 + place % 3 - 1, middle.1 + place / 3 - 1)).blocked = true;
    }
}
