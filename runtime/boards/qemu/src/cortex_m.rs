//! Counting instructions on the MPS2 board, with SysTick.

use cortex_m::peripheral::syst::SystClkSource;
use cortex_m::peripheral::{Peripherals, SYST};
use cortex_m_rt as _;

/// With `-icount shift=0` an instruction takes a nanosecond, and the core clock runs at 25 MHz.
const INSTRUCTIONS_A_TICK: u32 = 40;
const MOST_TICKS: u32 = 0xff_ffff;

pub(crate) struct Counter {
    last: u32,
}

impl Counter {
    pub(crate) fn new() -> Self {
        let mut timer = Peripherals::take().expect("nothing else takes them").SYST;
        timer.set_clock_source(SystClkSource::Core);
        timer.set_reload(MOST_TICKS);
        timer.clear_current();
        timer.enable_counter();
        Self { last: 0 }
    }

    pub(crate) fn lap(&mut self) -> u32 {
        let before = core::mem::replace(&mut self.last, SYST::get_current());
        (before.wrapping_sub(self.last) & MOST_TICKS) * INSTRUCTIONS_A_TICK
    }
}
