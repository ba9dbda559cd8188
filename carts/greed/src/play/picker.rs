//! How a person chooses a card: with a cursor, or by a code when others see the same screen.

use kyotai::prelude::*;

use crate::assets;
use crate::rules::{Hand, Move, TURNS};
use crate::seating::Seating;

pub(crate) const ARROWS: [Button; 4] = [Button::Left, Button::Up, Button::Right, Button::Down];

/// The two [`ARROWS`] that name a slot.
pub(crate) const fn code_of(slot: usize) -> [usize; 2] {
    if slot == TURNS - 1 { [3, 3] } else { [slot / 4, slot % 4] }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Picker {
    Cursor(usize),
    NoArrow,
    OneArrow(usize),
    /// The code of this slot is in. Nothing that is drawn or heard may depend on which.
    Coded(usize),
}

impl Picker {
    pub(super) fn fresh(io: &Io, seating: &Seating) -> Self {
        let is_watched = seating.is_shared() && (!io.is_apart() || seating.shares_a_pad());
        if is_watched { Self::NoArrow } else { Self::Cursor(TURNS / 2) }
    }

    /// The slot that a press of A would lay.
    pub(crate) const fn slot(self) -> Option<usize> {
        match self {
            Self::Cursor(slot) | Self::Coded(slot) => Some(slot),
            Self::NoArrow | Self::OneArrow(_) => None,
        }
    }

    /// Readies it for a new choice from `hand`.
    pub(super) fn reset(&mut self, hand: &Hand) {
        *self = match *self {
            Self::Cursor(at) => {
                Self::Cursor(hand.slots().min_by_key(|slot| slot.abs_diff(at)).unwrap_or(at))
            }
            _ => Self::NoArrow,
        };
    }

    /// Follows the d-pad, and B.
    pub(super) fn steer(&mut self, io: &mut Io, pad: Pad, hand: &Hand, is_overheard: bool) {
        if let Self::Cursor(at) = self {
            let step = pad.steps().0;
            let along = |far: i32| (*at as i32 + far * step).rem_euclid(TURNS as i32) as usize;
            let next = (1..TURNS as i32).map(along).find(|&slot| hand.holds(slot));
            if let Some(slot) = next.filter(|_| step != 0) {
                *at = slot;
                // Every console has the same sound, and others could count the steps.
                if !is_overheard {
                    io.play(assets::SFX_MOVE).pitch(slot as i32);
                }
            }
            return;
        }
        let (next, sound) = match (*self, lone_arrow(pad)) {
            _ if pad.pressed(Button::B) => (Self::NoArrow, assets::SFX_BACK),
            (Self::NoArrow, Some(first)) => (Self::OneArrow(first), assets::SFX_MOVE),
            (Self::OneArrow(first), Some(second)) => {
                match hand.slots().find(|&slot| code_of(slot) == [first, second]) {
                    Some(slot) => (Self::Coded(slot), assets::SFX_CODED),
                    None => (Self::NoArrow, assets::SFX_REFUSE),
                }
            }
            _ => return,
        };
        *self = next;
        io.play(sound);
    }

    /// The move, once A or X makes it.
    pub(super) fn confirm(self, io: &mut Io, pad: Pad) -> Option<Move> {
        let face_up = pad.pressed(Button::X);
        if !face_up && !pad.pressed(Button::A) {
            return None;
        }
        if self.slot().is_none() {
            io.play(assets::SFX_REFUSE);
        }
        self.slot().map(|slot| Move { slot, face_up })
    }
}

/// A direction pressed by itself. A stick that strays onto a diagonal must not enter two arrows,
/// since its owner cannot see what went in.
fn lone_arrow(pad: Pad) -> Option<usize> {
    let held = ARROWS.iter().filter(|&&arrow| pad.held(arrow)).count();
    ARROWS.iter().position(|&arrow| pad.pressed(arrow)).filter(|_| held == 1)
}
