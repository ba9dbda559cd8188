//! Holds on to presses until an update has seen them.

use kyotai_format::input::Button;

const HOME_CHORD: u16 = Button::Start.bit() | Button::Select.bit();

/// A set of buttons that changes at any time and is read once a frame.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Latch {
    held: u16,
    unseen_presses: u16,
    last_sample: u16,
}

impl Latch {
    pub(super) fn held(&self) -> u16 {
        self.held
    }

    pub(super) fn set(&mut self, held: u16) {
        self.unseen_presses |= held & !self.held;
        self.held = held;
    }

    pub(super) fn sample(&mut self) -> u16 {
        // A button let go and pressed again within a frame is up for one update, then down.
        let pressed_again = self.unseen_presses & self.last_sample;
        self.last_sample = (self.held | self.unseen_presses) & !pressed_again;
        self.unseen_presses = pressed_again;
        self.last_sample
    }
}

/// One player's buttons on one device, where Start with Select is Home.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Buttons {
    latch: Latch,
    /// The parts of the chord that are still down, which the cart must not see.
    swallowed: u16,
}

impl Buttons {
    /// Returns whether this completes the Home chord.
    pub(super) fn set(&mut self, held: u16) -> bool {
        let home = held & HOME_CHORD == HOME_CHORD && self.swallowed != HOME_CHORD;
        if home {
            self.swallowed = HOME_CHORD;
            self.latch.unseen_presses &= !HOME_CHORD;
        }
        self.swallowed &= held;
        self.latch.set(held & !self.swallowed);
        home
    }

    pub(super) fn sample(&mut self) -> u16 {
        self.latch.sample()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_tap_between_updates_lasts_one_update() {
        let mut latch = Latch::default();
        latch.set(1);
        latch.set(0);
        assert_eq!([latch.sample(), latch.sample()], [1, 0]);
    }

    #[test]
    fn a_quick_second_press_is_a_second_press() {
        let mut latch = Latch::default();
        latch.set(1);
        assert_eq!(latch.sample(), 1);
        latch.set(0);
        latch.set(1);
        assert_eq!([latch.sample(), latch.sample(), latch.sample()], [0, 1, 1]);
    }

    #[test]
    fn start_with_select_is_home_once_and_neither_reaches_the_cart() {
        let (start, a) = (Button::Start.bit(), Button::A.bit());
        let mut buttons = Buttons::default();
        assert!(!buttons.set(start));
        assert!(buttons.set(HOME_CHORD));
        assert!(!buttons.set(HOME_CHORD | a));
        assert_eq!(buttons.sample(), a);
        buttons.set(start);
        assert_eq!(buttons.sample(), 0);
        buttons.set(0);
        buttons.set(start);
        assert_eq!(buttons.sample(), start);
    }
}
