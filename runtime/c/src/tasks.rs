//! The task pool. The tasks are a C array; which of them live, and in what order, is kept here, where
//! copying or clearing a struct cannot upset it.

use core::fmt;

use bytemuck::{Pod, Zeroable};
use kyotai::host::TaskView;
use kyotai::{Rect, TaskList, Tasks};
use kyotai_format::output::TaskMeter;

use crate::values::{TaskAt, TaskId, vec2};
use crate::{Memory, Program};

/// The size of `KY_TASK_HEAD`.
pub const TASK_HEAD_BYTES: usize = size_of::<Head>();
/// What each task takes of the state, besides its struct.
pub const TASK_LEDGER_BYTES: usize = size_of::<Row>();
/// An id is a generation above so many bits of a slot. The state has no room for more slots.
const SLOT_BITS: u32 = 11;

/// What `KY_TASKS` declared. The array has a spare at its end.
pub struct Pool {
    /// Of the array.
    pub address: u32,
    /// The size of a task.
    pub stride: u32,
    /// The name of each kind.
    pub kinds: &'static [&'static str],
}

/// `KY_TASK_HEAD`.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(crate) struct Head {
    pub(crate) kind: i32,
    pub(crate) at: [i32; 2],
    pub(crate) size: [i32; 2],
    pub(crate) order: i32,
}

impl Head {
    pub(crate) fn area(self) -> Rect {
        Rect::around(vec2(self.at), vec2(self.size))
    }
}

impl Pool {
    pub(crate) fn task(&self, slot: usize) -> TaskAt {
        TaskAt(self.address + slot as u32 * self.stride)
    }
}

/// About one slot, and about the same place in the run order.
#[derive(Clone, Copy)]
pub(crate) struct Row {
    /// Never 0, so that no id is.
    generation: u32,
    is_alive: bool,
    /// Of this slot.
    place: u16,
    /// At this place: those in use come first.
    slot: u16,
}

#[derive(Clone)]
pub(crate) struct Ledger<Rows: ?Sized> {
    used: usize,
    refused: u32,
    is_in_pass: bool,
    pub(crate) running: Option<usize>,
    pub(crate) timers: Tasks<(), 0, i32>,
    rows: Rows,
}

impl<const TASKS: usize> Ledger<[Row; TASKS]> {
    pub(crate) const EMPTY: Self = {
        assert!(TASKS <= 1 << SLOT_BITS);
        let mut rows = [Row { generation: 1, is_alive: false, place: 0, slot: 0 }; TASKS];
        let mut number = 0;
        while number < TASKS {
            rows[number].place = number as u16;
            rows[number].slot = number as u16;
            number += 1;
        }
        Self { used: 0, refused: 0, is_in_pass: false, running: None, timers: Tasks::EMPTY, rows }
    };
}

impl Ledger<[Row]> {
    pub(crate) fn free(&self) -> usize {
        self.rows.len() - self.used
    }

    /// The slot for a new task, which in a full pool is the spare.
    pub(crate) fn take(&mut self) -> usize {
        if self.free() == 0 {
            self.refused = self.refused.saturating_add(1);
            return self.rows.len();
        }
        let slot = self.slot_at(self.used);
        self.rows[slot].is_alive = true;
        self.used += 1;
        slot
    }

    /// `None` for the spare and for a null pointer.
    pub(crate) fn slot_of(&self, memory: &Memory, task: TaskAt) -> Option<usize> {
        let pool = &memory.program.pool;
        let offset = Some(task.0.wrapping_sub(pool.address)).filter(|_| task.0 != 0)?;
        let slot = (offset / pool.stride) as usize;
        if slot > self.rows.len() || !offset.is_multiple_of(pool.stride) {
            memory.stop("this is given a task that is not in the pool");
        }
        (slot < self.rows.len()).then_some(slot)
    }

    pub(crate) fn id(&self, slot: usize) -> TaskId {
        let Row { generation, is_alive, .. } = self.rows[slot];
        TaskId(if is_alive { generation << SLOT_BITS | slot as u32 } else { 0 })
    }

    pub(crate) fn find(&self, id: TaskId) -> Option<usize> {
        let slot = (id.0 % (1 << SLOT_BITS)) as usize;
        let row = self.rows.get(slot)?;
        (row.is_alive && row.generation == id.0 >> SLOT_BITS).then_some(slot)
    }

    pub(crate) fn destroy(&mut self, slot: usize) {
        self.rows[slot].is_alive = false;
    }

    pub(crate) fn clear(&mut self) {
        self.rows.iter_mut().for_each(|row| row.is_alive = false);
        self.timers.clear();
        if !self.is_in_pass {
            self.reclaim();
        }
    }

    fn slot_at(&self, place: usize) -> usize {
        self.rows[place].slot.into()
    }

    pub(crate) fn living_at(&self, place: usize) -> Option<usize> {
        Some(self.slot_at(place)).filter(|&slot| self.rows[slot].is_alive)
    }

    /// The slots of the living, in run order, from the first or from after one.
    pub(crate) fn living(&self, after: Option<usize>) -> impl Iterator<Item = usize> {
        let start = after.map_or(0, |slot| usize::from(self.rows[slot].place) + 1);
        (start..self.used).filter_map(|place| self.living_at(place))
    }

    /// Gives how many places it has. One that is begun inside another is none.
    pub(crate) fn begin_pass(&mut self, memory: &Memory) -> Option<usize> {
        if core::mem::replace(&mut self.is_in_pass, true) {
            return None;
        }
        self.timers.update(|_, _| {});
        let order = |slot| memory.read::<Head>(memory.program.pool.task(slot).0).order;
        for mut place in 1..self.used {
            while place > 0 && order(self.slot_at(place - 1)) > order(self.slot_at(place)) {
                self.swap(place - 1, place);
                place -= 1;
            }
        }
        Some(self.used)
    }

    pub(crate) fn end_pass(&mut self) {
        self.is_in_pass = false;
        self.running = None;
        self.reclaim();
    }

    fn swap(&mut self, first: usize, second: usize) {
        for (place, slot) in [(first, self.slot_at(second)), (second, self.slot_at(first))] {
            self.rows[place].slot = slot as u16;
            self.rows[slot].place = place as u16;
        }
    }

    fn reclaim(&mut self) {
        let mut kept = 0;
        for place in 0..self.used {
            let row = &mut self.rows[self.slot_at(place)];
            if row.is_alive {
                self.swap(kept, place);
                kept += 1;
            } else {
                row.generation = row.generation % (u32::MAX >> SLOT_BITS) + 1;
            }
        }
        self.used = kept;
    }

    pub(crate) fn meter(&self) -> TaskMeter {
        let refused = self.refused.saturating_add(self.timers.__meter().refused);
        TaskMeter { used: self.used as u32, capacity: self.rows.len() as u32, refused }
    }

    pub(crate) fn visit(&self, program: &Program, ram: &[u8], visit: &mut dyn FnMut(TaskView)) {
        for slot in self.living(None) {
            let start = (program.pool.task(slot).0 - program.ram_start) as usize;
            let head: Head = bytemuck::pod_read_unaligned(&ram[start..][..TASK_HEAD_BYTES]);
            let kind = fmt::from_fn(|out| match program.pool.kinds.get(head.kind as usize) {
                Some(name) => out.write_str(name),
                None => write!(out, "kind {}", head.kind),
            });
            visit(TaskView { slot: slot as u16, area: head.area(), kind: &kind });
        }
    }
}
