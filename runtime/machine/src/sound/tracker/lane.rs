//! Reads a lane of a module, a tick at a time.

use bytemuck::{Pod, Zeroable};
use kyotai_format::tracker::REPEAT_DEPTH;

use crate::sound::read;

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(super) struct Lane {
    pub(super) value: i32,
    next: u32,
    wait_ticks: u32,
    /// For each repeat that is open, from the innermost: where to go on, and after how many steps.
    returns: [u32; REPEAT_DEPTH],
    steps_left: [u16; REPEAT_DEPTH],
}

impl Lane {
    /// Starts lanes from the places that are listed at `table`.
    pub(super) fn start_all(lanes: &mut [Self], module: &[u8], mut table: u32) -> Option<()> {
        for lane in lanes {
            *lane = Self { next: read(module, table)?, ..Self::zeroed() };
            table += size_of::<u32>() as u32;
        }
        Some(())
    }

    /// Says whether it took a step, or gives `None` if the lane is damaged.
    pub(super) fn tick(&mut self, module: &[u8]) -> Option<bool> {
        if self.wait_ticks > 1 {
            self.wait_ticks -= 1;
            return Some(false);
        }
        // Each level may go round a cycle, and then open the next.
        for _ in 0..2 * (REPEAT_DEPTH + 1) {
            let start = self.next;
            let code = self.number(module)?;
            if code & 1 == 0 {
                self.wait_ticks = if code & 2 == 0 { 1 } else { self.number(module)? };
                let change = (code >> 3) as i32 ^ -((code >> 2 & 1) as i32);
                self.value = self.value.wrapping_add(change);
                self.count_step();
                return Some(true);
            }
            let from = start.checked_sub(self.number(module)?)?;
            self.open_repeat((code >> 1) as u16);
            self.next = from;
        }
        None
    }

    fn open_repeat(&mut self, steps: u16) {
        // One that outlasts the repeat around it is never come back from.
        if (1..=steps).contains(&self.steps_left[0]) {
            return;
        }
        self.steps_left[0] = self.steps_left[0].saturating_sub(steps);
        for outer in (1..REPEAT_DEPTH).rev() {
            self.returns[outer] = self.returns[outer - 1];
            self.steps_left[outer] = self.steps_left[outer - 1];
        }
        self.returns[0] = self.next;
        self.steps_left[0] = steps;
    }

    fn count_step(&mut self) {
        if self.steps_left[0] != 1 {
            self.steps_left[0] = self.steps_left[0].saturating_sub(1);
            return;
        }
        self.next = self.returns[0];
        for outer in 1..REPEAT_DEPTH {
            self.returns[outer - 1] = self.returns[outer];
            self.steps_left[outer - 1] = self.steps_left[outer];
        }
        self.steps_left[REPEAT_DEPTH - 1] = 0;
    }

    fn number(&mut self, module: &[u8]) -> Option<u32> {
        let mut number = 0;
        for shift in [0, 7, 14, 21, 28] {
            let byte = *module.get(self.next as usize)?;
            self.next += 1;
            number |= u32::from(byte & 0x7f) << shift;
            if byte < 0x80 {
                return Some(number);
            }
        }
        None
    }
}
