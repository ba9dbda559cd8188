use kyotai::{Button, Fix, Io, Pad, Pointer, PointerButton, Vec2};
use kyotai_format::limits::PADS;

use crate::values::{Cell, VecRoom, bits};

/// `KY_ANYONE`.
const ANYONE: i32 = -1;

/// The pointer's buttons have the bits above the pad's.
fn any(
    io: &Io,
    (player, buttons): (i32, i32),
    on_pad: impl Fn(&Pad, Button) -> bool,
    on_pointer: impl Fn(&Pointer, PointerButton) -> bool,
) -> bool {
    let is_down = |player: usize| {
        let asked = |button: &Button| buttons as u16 & button.bit() != 0;
        Button::ALL.into_iter().filter(asked).any(|button| on_pad(&io.pad(player), button))
    };
    let clicks = (buttons >> Button::ALL.len()) as u16;
    let is_clicked =
        |button: PointerButton| clicks & button.bit() != 0 && on_pointer(&io.pointer(), button);
    is_clicked(PointerButton::Primary)
        || is_clicked(PointerButton::Secondary)
        || if player == ANYONE { (0..PADS).any(is_down) } else { is_down(player as usize) }
}

calls! { call;
    fn ky_held(player: i32, buttons: i32) -> bool {
        any(call.io(), (player, buttons), Pad::held, Pointer::held)
    }
    fn ky_pressed(player: i32, buttons: i32) -> bool {
        any(call.io(), (player, buttons), Pad::pressed, Pointer::pressed)
    }
    fn ky_released(player: i32, buttons: i32) -> bool {
        any(call.io(), (player, buttons), Pad::released, Pointer::released)
    }
    fn ky_repeated(player: i32, buttons: i32) -> bool {
        any(call.io(), (player, buttons), Pad::repeated, Pointer::repeated)
    }
    fn ky_direction(player: i32) -> Vec2 { call.io().pad(player as usize).direction() }
    fn ky_left_stick(player: i32) -> Vec2 { call.io().pad(player as usize).left_stick() }
    fn ky_right_stick(player: i32) -> Vec2 { call.io().pad(player as usize).right_stick() }
    fn ky_dpad(player: i32) -> Cell { call.io().pad(player as usize).dpad() }
    fn ky_steps(player: i32) -> Cell { call.io().pad(player as usize).steps() }
    fn ky_pointer(at: VecRoom) -> bool {
        call.io().pointer().at().map(|place| call.memory.write(at.0, bits(place))).is_some()
    }
    fn ky_pointer_moved() -> bool { call.io().pointer().moved() }
    fn ky_rumble(player: i32, strength: Fix, frames: u8) {
        call.io().rumble(player as usize, strength, frames);
    }
}
