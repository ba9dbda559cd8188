//! Pads, keys and the pointer, as one set of controls.

use kyotai::prelude::*;

use crate::rules::Controls;

/// Remembers whether the player last aimed with the pointer.
#[derive(Clone, Copy)]
pub(crate) struct Devices {
    pointing: bool,
}

impl Devices {
    pub(crate) const PAD: Self = Self { pointing: false };

    pub(crate) fn read(&mut self, io: &Io) -> Controls {
        // The second pad is W A S D, with Q and E for L and R: the left hand beside a mouse.
        let (pad, keys, pointer) = (io.pad(0), io.pad(1), io.pointer());
        let mine = pad.held(Button::A) || pad.held(Button::R);
        let throw = pad.held(Button::B) || pad.held(Button::L);
        let clicks = [PointerButton::Primary, PointerButton::Secondary].map(|b| pointer.held(b));
        if pointer.moved() || clicks.contains(&true) {
            self.pointing = true;
        } else if mine || throw || pad.right_stick() != Vec2::ZERO {
            self.pointing = false;
        }
        Controls {
            walk: if pad.direction() == Vec2::ZERO { keys.direction() } else { pad.direction() },
            stick: pad.right_stick(),
            pointer: pointer.at().filter(|_| self.pointing),
            mine: mine || clicks[0],
            throw: throw || clicks[1],
            dash: pad.pressed(Button::X) || keys.pressed(Button::R),
            next_focus: pad.pressed(Button::Y) || keys.pressed(Button::L),
        }
    }
}
