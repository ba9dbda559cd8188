use kyotai_format::input::Button;

/// Updates that a button is held before it repeats, and between repeats.
const REPEAT_DELAY: u8 = 18;
const REPEAT_EVERY: u8 = 5;

/// A set of buttons, and how it changed in this update.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Buttons {
    pub(super) held: u16,
    pub(super) pressed: u16,
    pub(super) released: u16,
    pub(super) repeated: u16,
    until_repeat: [u8; Button::ALL.len()],
}

impl Buttons {
    pub(super) const UP: Self = Self {
        held: 0,
        pressed: 0,
        released: 0,
        repeated: 0,
        until_repeat: [0; Button::ALL.len()],
    };

    pub(super) fn advance(&mut self, held: u16) {
        self.pressed = held & !self.held;
        self.released = self.held & !held;
        self.repeated = self.pressed;
        self.held = held;
        if held == 0 {
            return;
        }
        for (number, wait) in self.until_repeat.iter_mut().enumerate() {
            let bit = 1 << number;
            if self.pressed & bit != 0 {
                *wait = REPEAT_DELAY;
            } else if held & bit != 0 {
                *wait -= 1;
                if *wait == 0 {
                    *wait = REPEAT_EVERY;
                    self.repeated |= bit;
                }
            }
        }
    }
}
