//! RetroPads and the pointer, as the machine's input.

use std::ffi::{CStr, c_uint};

use kyotai_format::input::{Button, Input, PadInput, PointerButton, PointerInput};
use kyotai_format::limits::{HEIGHT, PADS, WIDTH};

use crate::abi::{
    DEVICE_ANALOG, DEVICE_JOYPAD, DEVICE_MOUSE, DEVICE_POINTER, InputState, MOUSE_RIGHT,
};

/// By a RetroPad's ids. Its face buttons are where ours are, under other letters.
const BUTTONS: [(Button, &CStr); 12] = [
    (Button::A, c"A (bottom)"),
    (Button::X, c"X (left)"),
    (Button::Select, c"Select"),
    (Button::Start, c"Start"),
    (Button::Up, c"Up"),
    (Button::Down, c"Down"),
    (Button::Left, c"Left"),
    (Button::Right, c"Right"),
    (Button::B, c"B (right)"),
    (Button::Y, c"Y (top)"),
    (Button::L, c"L"),
    (Button::R, c"R"),
];
const AXES: [&CStr; 4] = [c"Left stick X", c"Left stick Y", c"Right stick X", c"Right stick Y"];
pub(crate) const NAMED: usize = PADS * (BUTTONS.len() + AXES.len());
const FULL: i64 = 0x7fff;
/// Frontends pass a stick's drift on.
const DEAD_ZONE: i64 = FULL / 5;

/// Each control's port, device, index and id, with its name.
pub(crate) fn names() -> impl Iterator<Item = ([c_uint; 4], &'static CStr)> {
    (0..PADS as c_uint).flat_map(|port| {
        let buttons = (0..).zip(BUTTONS).map(move |(id, it)| ([port, DEVICE_JOYPAD, 0, id], it.1));
        let axes = (0..).zip(AXES).map(move |(id, it)| ([port, DEVICE_ANALOG, id / 2, id % 2], it));
        buttons.chain(axes)
    })
}

/// It keeps nothing between frames, so that a state holds all that a game depends on.
pub(crate) fn read(state: InputState, uses_pointer: bool) -> Input {
    let pads = std::array::from_fn(|port| pad(state, port as c_uint));
    let pointer = uses_pointer.then(|| pointer(state)).flatten();
    Input { pads, pointer: pointer.unwrap_or_default(), ..Input::IDLE }
}

fn pad(state: InputState, port: c_uint) -> PadInput {
    let held = (0..).zip(BUTTONS).filter(|&(id, _)| state(port, DEVICE_JOYPAD, 0, id) != 0);
    let [left_stick, right_stick] = [0, 1].map(|stick| {
        let lean = [0, 1].map(|axis| i64::from(state(port, DEVICE_ANALOG, stick, axis)));
        let length = (lean[0].pow(2) + lean[1].pow(2)).isqrt().max(1);
        let reach = (length.clamp(DEAD_ZONE, FULL) - DEAD_ZONE) * 127 / (FULL - DEAD_ZONE);
        lean.map(|part| (part * reach / length) as i8)
    });
    PadInput { buttons: held.fold(0, |all, (_, it)| all | it.0.bit()), left_stick, right_stick }
}

fn pointer(state: InputState) -> Option<PointerInput> {
    let [x, y, is_pressed] = [0, 1, 2].map(|id| i64::from(state(0, DEVICE_POINTER, 0, id)));
    // With no pointer, all three are 0. Off the picture, an axis is past its range.
    if [x, y, is_pressed] == [0; 3] || x.min(y) < -FULL {
        return None;
    }
    let at = [(x, WIDTH), (y, HEIGHT)]
        .map(|(it, side)| ((it + FULL) * side as i64 / (2 * FULL + 1)) as i16);
    let is_secondary = state(0, DEVICE_MOUSE, 0, MOUSE_RIGHT) != 0;
    let buttons = u16::from(is_pressed != 0) * PointerButton::Primary.bit()
        + u16::from(is_secondary) * PointerButton::Secondary.bit();
    Some(PointerInput { at, buttons, present: 1 })
}
