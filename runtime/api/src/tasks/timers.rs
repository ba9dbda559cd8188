use heapless::Vec;

/// Timers that one pool can hold.
const TIMERS: usize = 32;

/// Events, with the passes left until each is due, oldest first.
#[derive(Clone)]
pub(super) struct Timers<E>(Vec<(u32, E), TIMERS>);

impl<E> Timers<E> {
    pub(super) const NONE: Self = Self(Vec::new());

    pub(super) fn add(&mut self, passes: u32, event: E) -> bool {
        self.0.push((passes, event)).is_ok()
    }

    pub(super) fn tick(&mut self) {
        for (left, _) in &mut self.0 {
            *left = left.saturating_sub(1);
        }
    }

    pub(super) fn take_due(&mut self) -> Option<E> {
        let due = self.0.iter().position(|(left, _)| *left == 0)?;
        Some(self.0.remove(due).1)
    }

    pub(super) fn cancel(&mut self, mut matches: impl FnMut(&E) -> bool) {
        self.0.retain(|(_, event)| !matches(event));
    }
}
