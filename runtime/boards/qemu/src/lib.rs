//! Firmware that plays a cart's demo in QEMU, and reports its trace, instructions and peak stack.
#![no_std]
#![cfg(target_os = "none")]

#[cfg_attr(target_arch = "arm", path = "cortex_m.rs")]
#[cfg_attr(target_arch = "riscv32", path = "riscv.rs")]
mod counter;
mod stack;

use core::fmt::{self, Write};

use kyotai_boards::{Cart, Console, Emulator};
use semihosting::io::{self, Stdout, Write as _};

use counter::Counter;

struct Qemu {
    counter: Counter,
    output: Stdout,
}

impl Write for Qemu {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.output.write_all(text.as_bytes()).map_err(|_| fmt::Error)
    }
}

impl Emulator for Qemu {
    fn lap(&mut self) -> u32 {
        self.counter.lap()
    }
}

/// Measures the cart, and ends QEMU.
pub fn start(console: &'static mut Console<impl Cart>) -> ! {
    stack::paint();
    let output = io::stdout().expect("QEMU was started with semihosting");
    let mut qemu = Qemu { counter: Counter::new(), output };
    let written =
        console.measure(&mut qemu).and_then(|()| writeln!(qemu, "stack {}", stack::peak()));
    semihosting::process::exit(written.is_err().into())
}
