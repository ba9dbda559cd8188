//! Pads, keys and the pointer, as a set of controls for each player.

use kyotai::prelude::*;

use crate::rules::{Controls, PLAYERS};

/// Remembers whether the first player last aimed with the pointer.
#[derive(Clone, Copy)]
pub(crate) struct Devices {
    pointing: bool,
}

impl Devices {
    pub(crate) const PAD: Self = Self { pointing: false };

    pub(crate) fn read(&mut self, io: &Io, is_pair: bool) -> [Controls; PLAYERS] {
        let (mut first, pointer) = (from_pad(io, 0), io.pointer());
        let clicks = [PointerButton::Primary, PointerButton::Secondary].map(|b| pointer.held(b));
        if pointer.moved() || clicks.contains(&true) {
            self.pointing = true;
        } else if first.mine || first.throw || first.stick != Vec2::ZERO {
            self.pointing = false;
        }
        first.pointer = pointer.at().filter(|_| self.pointing);
        first.mine |= clicks[0];
        first.throw |= clicks[1];
        if !is_pair && !io.is_apart() {
            // The second pad is W A S D, with Q and E for L and R: the left hand beside a mouse.
            let keys = io.pad(1);
            if first.walk == Vec2::ZERO {
                first.walk = keys.direction();
            }
            first.dash |= keys.pressed(Button::R);
            first.next_focus |= keys.pressed(Button::L);
        }
        [first, from_pad(io, 1)]
    }
}

fn from_pad(io: &Io, who: usize) -> Controls {
    let pad = io.pad(who);
    Controls {
        walk: pad.direction(),
        stick: pad.right_stick(),
        pointer: None,
        mine: pad.held(Button::A) || pad.held(Button::R),
        throw: pad.held(Button::B) || pad.held(Button::L),
        dash: pad.pressed(Button::X),
        next_focus: pad.pressed(Button::Y),
    }
}
