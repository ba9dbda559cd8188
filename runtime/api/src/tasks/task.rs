use crate::{Rect, Vec2};

/// Names a task. Once the task is destroyed it finds nothing, whatever takes over the slot.
///
/// ```
/// # use kyotai::prelude::*;
/// let mut tasks: Tasks<&str, 1> = Tasks::EMPTY;
/// let bat = tasks.spawn(Task::new("bat", (0, 0))).unwrap();
/// tasks.destroy(bat);
/// tasks.update(|_, _| {});
/// tasks.spawn(Task::new("ghost", (0, 0))).unwrap();
/// assert!(tasks.get(bat).is_none());
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct TaskId {
    pub(super) slot: u16,
    pub(super) generation: u32,
}

/// One object in a game: the fields that all share, and `kind`, an enum of your own.
///
/// ```
/// # use kyotai::prelude::*;
/// let coin = Task::new("coin", (100, 50)).size((16, 16));
/// assert_eq!(coin.area(), Rect::pixels(92, 42, 16, 16));
/// ```
#[derive(Clone, Debug)]
pub struct Task<K> {
    /// Its centre.
    pub at: Vec2,
    /// The width and height of its box. With no size, it overlaps nothing.
    pub size: Vec2,
    /// Lower orders run first; within one, older tasks do. A change counts from the next pass.
    pub order: u8,
    /// What it is, and the data of that kind.
    pub kind: K,
    pub(super) id: TaskId,
    pub(super) destroyed: bool,
}

impl<K> Task<K> {
    /// A task of no size and order 0, ready for [`Tasks::spawn`](crate::Tasks::spawn).
    pub fn new(kind: K, at: impl Into<Vec2>) -> Self {
        let id = TaskId { slot: u16::MAX, generation: 0 };
        Self { at: at.into(), size: Vec2::ZERO, order: 0, kind, id, destroyed: false }
    }

    /// With a box of this size.
    #[must_use]
    pub fn size(mut self, size: impl Into<Vec2>) -> Self {
        self.size = size.into();
        self
    }

    /// With this run order.
    #[must_use]
    pub const fn order(mut self, order: u8) -> Self {
        self.order = order;
        self
    }

    /// Its handle. Before it is spawned, the handle finds nothing.
    pub const fn id(&self) -> TaskId {
        self.id
    }

    /// Its box.
    pub fn area(&self) -> Rect {
        Rect::around(self.at, self.size)
    }

    /// Takes it out of the game at once. Its slot is free after the pass.
    pub const fn destroy(&mut self) {
        self.destroyed = true;
    }
}
