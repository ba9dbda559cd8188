//! Counting instructions on RISC-V, which `-icount` makes exact.

use riscv::register::minstret;
use riscv_rt as _;

pub(crate) struct Counter {
    last: usize,
}

impl Counter {
    pub(crate) fn new() -> Self {
        Self { last: minstret::read() }
    }

    pub(crate) fn lap(&mut self) -> u32 {
        let before = core::mem::replace(&mut self.last, minstret::read());
        self.last.wrapping_sub(before) as u32
    }
}
