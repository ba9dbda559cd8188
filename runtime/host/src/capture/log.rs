//! A cart's log on standard error, within a bound.

use std::io::{self, Write};

use kyotai_format::limits::FRAME_RATE;
use kyotai_machine::Fault;

use crate::warn;

/// After so many lines, one is printed for each second of play.
const FREE_LINES: u64 = 10_000;

#[derive(Default)]
pub(super) struct Log {
    frames: u64,
    printed: u64,
    left_out: u64,
}

impl Log {
    pub(super) fn add(&mut self, frame: u32, text: &str) {
        self.frames += 1;
        let allowed = FREE_LINES + self.frames / u64::from(FRAME_RATE);
        for line in text.lines() {
            if self.printed < allowed {
                self.printed += 1;
                // A fault's text cannot steer the terminal, and is made without allocating.
                let _ = writeln!(io::stderr(), "frame {frame}: {}", Fault::new(line));
                continue;
            }
            if self.left_out == 0 {
                warn("the cart's log is too long; from here on it gets one line a second");
            }
            self.left_out += 1;
        }
    }
}

impl Drop for Log {
    fn drop(&mut self) {
        if self.left_out > 0 {
            warn(format_args!("lines left out of the cart's log: {}", self.left_out));
        }
    }
}
