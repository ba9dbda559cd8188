//! The static task pool.

mod task;
#[cfg(test)]
mod tests;
mod timers;

use core::fmt::Debug;

use kyotai_format::output::TaskMeter;

pub use task::{Task, TaskId};
use timers::Timers;

use crate::Rect;

/// A fixed pool of `N` [`Task`]s of kind `K`, with 32 timers for events of type `E`.
///
/// ```
/// # use kyotai::prelude::*;
/// #[derive(Clone, Debug, PartialEq)]
/// enum Kind {
///     Shot,
///     Bat { life: i32 },
/// }
///
/// let mut tasks: Tasks<Kind, 64> = Tasks::EMPTY;
/// let bat = tasks.spawn(Task::new(Kind::Bat { life: 3 }, (20, 0)).size((16, 16))).unwrap();
/// tasks.spawn(Task::new(Kind::Shot, (8, 0)).size((4, 4)));
///
/// tasks.update(|me, others| {
///     if me.kind == Kind::Shot {
///         me.at.x += 4;
///         for other in others.overlapping_mut(me.area()) {
///             if let Kind::Bat { life } = &mut other.kind {
///                 *life -= 1;
///                 me.destroy();
///             }
///         }
///     }
/// });
/// assert_eq!(tasks.get(bat).unwrap().kind, Kind::Bat { life: 2 });
/// assert_eq!(tasks.iter().count(), 1);
/// ```
#[derive(Clone)]
pub struct Tasks<K, const N: usize, E = ()> {
    slots: [Slot<K>; N],
    /// Every slot number: the `used` ones in run order, then the free ones up to `usable`, then
    /// those whose generations have run out.
    sequence: [u16; N],
    used: u16,
    usable: u16,
    refused: u32,
    in_pass: bool,
    timers: Timers<E>,
}

#[derive(Clone)]
struct Slot<K> {
    /// Empty while the slot is free, and while its task is the one being updated.
    task: Option<Task<K>>,
    generation: u32,
    /// Destroyed through its handle while it was being updated.
    doomed: bool,
}

impl<K, const N: usize, E> Tasks<K, N, E> {
    /// A pool with no tasks or timers.
    pub const EMPTY: Self = {
        assert!(N < u16::MAX as usize, "a pool holds fewer than 65,535 tasks");
        let mut sequence = [0; N];
        let mut slot = 0;
        while slot < N {
            sequence[slot] = slot as u16;
            slot += 1;
        }
        Self {
            slots: [const { Slot { task: None, generation: 0, doomed: false } }; N],
            sequence,
            used: 0,
            usable: N as u16,
            refused: 0,
            in_pass: false,
            timers: Timers::NONE,
        }
    };

    /// Adds a task, in constant time. One spawned during a pass first runs in the next. A full
    /// pool returns `None` and counts it on the meter: raise `N`, or check [`free`](Self::free).
    pub fn spawn(&mut self, task: Task<K>) -> Option<TaskId> {
        if self.used == self.usable {
            self.refused = self.refused.saturating_add(1);
            return None;
        }
        let number = self.sequence[usize::from(self.used)];
        self.used += 1;
        let slot = &mut self.slots[usize::from(number)];
        let id = TaskId { slot: number, generation: slot.generation };
        slot.task = Some(Task { id, destroyed: false, ..task });
        Some(id)
    }

    /// How many more tasks fit.
    pub const fn free(&self) -> usize {
        (self.usable - self.used) as usize
    }

    /// Runs one pass: counts the timers down, calls `update` for each task in run order, and
    /// frees the slots of destroyed tasks. `update` gets the task, and the pool without it.
    /// A pass started from inside a pass does nothing.
    pub fn update(&mut self, mut update: impl FnMut(&mut Task<K>, &mut Self)) {
        if core::mem::replace(&mut self.in_pass, true) {
            return;
        }
        self.timers.tick();
        self.sort();
        for place in 0..usize::from(self.used) {
            let number = usize::from(self.sequence[place]);
            if let Some(mut task) = self.slots[number].task.take_if(|task| !task.destroyed) {
                let id = task.id;
                update(&mut task, self);
                // `update` may have replaced the whole task, to turn it into something else.
                task.id = id;
                task.destroyed |= self.slots[number].doomed;
                self.slots[number].task = Some(task);
            }
        }
        self.in_pass = false;
        self.reclaim();
    }

    /// An insertion sort: stable, and quick on a sequence that is nearly in order already.
    fn sort(&mut self) {
        let order = |slot: u16| self.slots[usize::from(slot)].task.as_ref().map(|task| task.order);
        for mut place in 1..usize::from(self.used) {
            let slot = self.sequence[place];
            while place > 0 && order(self.sequence[place - 1]) > order(slot) {
                self.sequence[place] = self.sequence[place - 1];
                place -= 1;
            }
            self.sequence[place] = slot;
        }
    }

    fn reclaim(&mut self) {
        let (before, mut kept) = (usize::from(self.used), 0);
        for place in 0..before {
            let number = self.sequence[place];
            let slot = &mut self.slots[usize::from(number)];
            match &mut slot.task {
                Some(task) if !task.destroyed => {
                    task.id = TaskId { slot: number, generation: slot.generation };
                    self.sequence.swap(kept, place);
                    kept += 1;
                }
                _ => *slot = Slot { task: None, generation: slot.generation + 1, doomed: false },
            }
        }
        self.used = kept as u16;
        // A slot is retired rather than let its generation wrap and revive an old handle.
        for place in (kept..before).rev() {
            if self.slots[usize::from(self.sequence[place])].generation == u32::MAX {
                self.usable -= 1;
                self.sequence.swap(place, self.usable.into());
            }
        }
    }

    fn slot(&mut self, id: TaskId) -> Option<&mut Slot<K>> {
        self.slots.get_mut(usize::from(id.slot)).filter(|slot| slot.generation == id.generation)
    }

    /// The task, unless it was destroyed or is the one being updated.
    pub fn get(&self, id: TaskId) -> Option<&Task<K>> {
        let slot = self.slots.get(usize::from(id.slot))?;
        slot.task.as_ref().filter(|task| slot.generation == id.generation && !task.destroyed)
    }

    /// As [`get`](Self::get), to change it.
    pub fn get_mut(&mut self, id: TaskId) -> Option<&mut Task<K>> {
        self.slot(id)?.task.as_mut().filter(|task| !task.destroyed)
    }

    /// Destroys the task, if it is still there.
    pub fn destroy(&mut self, id: TaskId) {
        let in_pass = self.in_pass;
        match self.slot(id) {
            Some(Slot { task: Some(task), .. }) => task.destroy(),
            Some(slot) => slot.doomed = in_pass,
            None => {}
        }
    }

    /// Destroys every task and cancels every timer, in place. Outside a pass, the slots are free
    /// at once.
    pub fn clear(&mut self) {
        for &slot in &self.sequence[..self.used.into()] {
            match &mut self.slots[usize::from(slot)] {
                Slot { task: Some(task), .. } => task.destroy(),
                running => running.doomed = true,
            }
        }
        self.timers.cancel(|_| true);
        if !self.in_pass {
            self.reclaim();
        }
    }

    /// The tasks, in the order of the last pass, then those spawned since.
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = &Task<K>> {
        let slots = self.sequence[..self.used.into()].iter();
        slots
            .filter_map(|&slot| self.slots[usize::from(slot)].task.as_ref())
            .filter(|task| !task.destroyed)
    }

    /// The tasks, to change them, in the order of their slots.
    pub fn iter_mut(&mut self) -> impl Iterator<Item = &mut Task<K>> {
        let tasks = self.slots.iter_mut().filter_map(|slot| slot.task.as_mut());
        tasks.filter(|task| !task.destroyed)
    }

    /// The tasks whose boxes overlap `area`.
    pub fn overlapping(&self, area: Rect) -> impl Iterator<Item = &Task<K>> {
        self.iter().filter(move |task| task.area().overlaps(area))
    }

    /// As [`overlapping`](Self::overlapping), to change them.
    pub fn overlapping_mut(&mut self, area: Rect) -> impl Iterator<Item = &mut Task<K>> {
        self.iter_mut().filter(move |task| task.area().overlaps(area))
    }

    /// Makes `event` [`due`](Self::due) after so many passes. With 32 timers waiting, it returns
    /// `false` and counts it on the meter.
    ///
    /// ```
    /// # use kyotai::prelude::*;
    /// let mut tasks: Tasks<(), 8, &str> = Tasks::EMPTY;
    /// tasks.after(2, "boom");
    /// tasks.update(|_, _| {});
    /// assert_eq!(tasks.due(), None);
    /// tasks.update(|_, _| {});
    /// assert_eq!(tasks.due(), Some("boom"));
    /// ```
    pub fn after(&mut self, frames: u32, event: E) -> bool {
        let added = self.timers.add(frames, event);
        self.refused = self.refused.saturating_add((!added).into());
        added
    }

    /// Takes the oldest event whose time has come: `while let Some(event) = tasks.due()`.
    pub fn due(&mut self) -> Option<E> {
        self.timers.take_due()
    }

    /// Cancels the timers whose events match.
    pub fn cancel(&mut self, matches: impl FnMut(&E) -> bool) {
        self.timers.cancel(matches);
    }
}

/// A task as the inspector shows it.
pub struct TaskView<'a> {
    /// Its slot in the pool.
    pub slot: u16,
    /// Its box.
    pub area: Rect,
    /// Its kind.
    pub kind: &'a dyn Debug,
}

/// A pool as the meters and the inspector see it. [`Tasks`] is one if its kind is `Debug`.
pub trait TaskList {
    #[doc(hidden)]
    fn __meter(&self) -> TaskMeter;

    #[doc(hidden)]
    fn __visit(&self, visit: &mut dyn FnMut(TaskView));
}

impl<K: Debug, const N: usize, E> TaskList for Tasks<K, N, E> {
    fn __meter(&self) -> TaskMeter {
        TaskMeter { used: self.used.into(), capacity: self.usable.into(), refused: self.refused }
    }

    fn __visit(&self, visit: &mut dyn FnMut(TaskView)) {
        for task in self.iter() {
            visit(TaskView { slot: task.id.slot, area: task.area(), kind: &task.kind });
        }
    }
}
