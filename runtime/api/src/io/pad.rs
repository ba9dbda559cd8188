use kyotai_format::input::{Button, PadInput};

use super::buttons::Buttons;
use crate::{Fix, Vec2, fix};

/// How far the left stick must lean to press a direction, and come back to release it.
const STICK_PRESS: i32 = 56;
const STICK_RELEASE: i32 = 40;

/// One player's pad in this update. The left stick also presses the d-pad.
///
/// ```
/// # use kyotai::prelude::*;
/// # fn update(io: &mut Io, at: &mut Vec2, row: &mut i32) {
/// let pad = io.pad(0);
/// *at += pad.direction() * if pad.held(Button::B) { 3 } else { 2 };
/// *row += pad.steps().1; // a menu cursor
/// # }
/// ```
#[derive(Clone, Copy, Debug, Default)]
pub struct Pad {
    buttons: Buttons,
    input: PadInput,
}

impl Pad {
    pub(crate) const IDLE: Self = Self {
        buttons: Buttons::UP,
        input: PadInput { buttons: 0, left_stick: [0; 2], right_stick: [0; 2] },
    };

    pub(crate) fn advance(&mut self, input: PadInput) {
        let [x, y] = input.left_stick.map(i32::from);
        let mut held = input.buttons & ((1 << Button::ALL.len()) - 1);
        let leans = [(Button::Up, -y), (Button::Down, y), (Button::Left, -x), (Button::Right, x)];
        for (button, lean) in leans {
            if lean >= if self.held(button) { STICK_RELEASE } else { STICK_PRESS } {
                held |= button.bit();
            }
        }
        self.buttons.advance(held);
        self.input = input;
    }

    /// The button is down.
    pub const fn held(&self, button: Button) -> bool {
        self.buttons.held & button.bit() != 0
    }

    /// The button went down in this update.
    pub const fn pressed(&self, button: Button) -> bool {
        self.buttons.pressed & button.bit() != 0
    }

    /// The button came up in this update.
    pub const fn released(&self, button: Button) -> bool {
        self.buttons.released & button.bit() != 0
    }

    /// As [`pressed`](Self::pressed), and again after 18 updates and every 5 while it is held.
    pub const fn repeated(&self, button: Button) -> bool {
        self.buttons.repeated & button.bit() != 0
    }

    /// Some button, or a direction, went down in this update.
    pub const fn any_pressed(&self) -> bool {
        self.buttons.pressed != 0
    }

    /// The held directions, each of x and y being -1, 0 or 1.
    pub fn dpad(&self) -> (i32, i32) {
        axes(self.buttons.held)
    }

    /// As [`dpad`](Self::dpad), for the directions that [`repeated`](Self::repeated).
    pub fn steps(&self) -> (i32, i32) {
        axes(self.buttons.repeated)
    }

    /// Where the d-pad points, or else the left stick, with a length of at most 1.
    pub fn direction(&self) -> Vec2 {
        match axes(self.input.buttons) {
            (0, 0) => self.left_stick(),
            (x, y) if x != 0 && y != 0 => {
                Vec2::pixels(x, y) * fix!(core::f64::consts::FRAC_1_SQRT_2)
            }
            (x, y) => Vec2::pixels(x, y),
        }
    }

    /// The left stick, with a length of at most 1.
    pub fn left_stick(&self) -> Vec2 {
        stick(self.input.left_stick)
    }

    /// The right stick, with a length of at most 1.
    pub fn right_stick(&self) -> Vec2 {
        stick(self.input.right_stick)
    }
}

fn axes(buttons: u16) -> (i32, i32) {
    let is = |button: Button| i32::from(buttons & button.bit() != 0);
    (is(Button::Right) - is(Button::Left), is(Button::Down) - is(Button::Up))
}

fn stick(lean: [i8; 2]) -> Vec2 {
    let [x, y] = lean.map(|lean| Fix::int(lean.into()) / 127);
    let lean = Vec2::new(x, y);
    if lean.dot(lean) > 1 { lean.with_length(1) } else { lean }
}
