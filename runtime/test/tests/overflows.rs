//! A test is told where a `Fix` overflowed.

use kyotai::host::{Declared, Info};
use kyotai::prelude::*;
use kyotai_format::output::EchoFrame;
use kyotai_test::Console;

#[derive(Clone)]
struct Runaway {
    at: Vec2,
    is_hit: bool,
}

const UPDATE_LINE: u32 = line!() + 6;
impl Cart for Runaway {
    const POWER_ON: Self = Self { at: Vec2::ZERO, is_hit: false };

    fn update(&mut self, _: &mut Io) {
        self.at.x += 1;
        self.is_hit = self.at.dot(self.at) < 1;
    }

    fn draw(&self, screen: &mut Screen) {
        screen.circle(self.at * 180, 1, Color::RED);
    }
}

impl Declared for Runaway {
    const INFO: Info = Info::new("runaway", None, 0, "");

    type EchoRoom = [EchoFrame; 0];
    type TrackerRoom = [kyotai_format::tracker::Slot; 0];

    fn rom() -> &'static [u8] {
        hello::Hello::rom()
    }
}

#[test]
fn the_carts_lines_are_named_once_and_its_results_are_as_ever() {
    let told = |line| format!("{}:{line}: a Fix went past 32768 and wrapped round", file!());
    let mut console = Console::<Runaway>::new();
    assert_eq!(Fix::MAX + 1 - 1, Fix::MAX, "the test's own are not the cart's");
    console.wait(181);
    console.meter();
    assert!(console.overflows().is_empty() && !console.cart().is_hit);
    console.wait(5);
    assert!(console.cart().is_hit);
    assert_eq!(console.overflows(), [told(UPDATE_LINE)]);
    console.meter();
    assert_eq!(console.overflows(), [UPDATE_LINE, UPDATE_LINE + 4].map(told));
}
