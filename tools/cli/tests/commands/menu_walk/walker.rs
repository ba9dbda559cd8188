//! A port whose buttons press themselves, and whose panel prints a hash.
#![no_std]

mod walk;

use cortex_m_rt as _;
use kyotai_boards::{Board, Cart, Console, Controls, Strip};

#[derive(Default)]
struct Walker {
    /// Frames that have fallen due.
    clock: u32,
    shown: walk::Shown,
}

impl Board for Walker {
    const KEPT_SAVES: u8 = 2;

    fn show(&mut self, strip: Strip) {
        self.shown.show(strip.top, strip.pixels);
    }

    fn controls(&mut self) -> Controls {
        let mut controls = Controls::default();
        (controls.input, controls.home) = walk::held(self.clock - 1);
        controls
    }

    fn clock(&mut self) -> u32 {
        self.clock
    }

    fn wait(&mut self) {
        if self.clock.checked_sub(1).is_some_and(walk::is_seen) {
            semihosting::println!("{:08x}", self.shown.hash());
        }
        if self.clock == walk::FRAMES {
            semihosting::process::exit(0);
        }
        self.clock += 1;
    }
}

pub fn start(console: &mut Console<impl Cart>) -> ! {
    console.play(&mut Walker::default(), 0)
}
