//! When to write.

const SECOND: u32 = 60;

/// Says when something that has changed is to be written: the first change at once, a burst at
/// gaps that double, and a failure again until it works.
#[derive(Clone, Copy, Debug)]
pub struct Pace {
    shortest_frames: u32,
    gap_frames: u32,
    frames_since_try: u32,
    is_waiting: bool,
    is_failing: bool,
}

impl Pace {
    /// For storage that does not wear out.
    pub const BRISK: Self = Self::new(SECOND / 2);
    /// For flash, which does, and which stops the game while it is erased.
    pub const SPARING: Self = Self::new(Self::LONGEST_FRAMES);

    /// The gap that a long burst settles at.
    const LONGEST_FRAMES: u32 = 5 * SECOND;
    /// A burst is over after this long with no write.
    const QUIET_FRAMES: u32 = 2 * Self::LONGEST_FRAMES;

    const fn new(shortest_frames: u32) -> Self {
        Self {
            shortest_frames,
            gap_frames: shortest_frames,
            frames_since_try: u32::MAX,
            is_waiting: false,
            is_failing: false,
        }
    }

    /// There is something to write.
    pub const fn ask(&mut self) {
        self.is_waiting = true;
    }

    /// Time has passed.
    pub const fn pass(&mut self, frames: u32) {
        self.frames_since_try = self.frames_since_try.saturating_add(frames);
    }

    /// It is time to write. A player who pauses may switch off next, so then nothing is gathered.
    pub const fn is_due(&self, is_paused: bool) -> bool {
        let has_waited = self.frames_since_try >= self.gap_frames;
        self.is_waiting && (has_waited || is_paused && !self.is_failing)
    }

    /// A write was tried.
    pub fn tried(&mut self, has_worked: bool) {
        self.gap_frames = match self.frames_since_try {
            ..Self::QUIET_FRAMES => (2 * self.gap_frames).min(Self::LONGEST_FRAMES),
            _ => self.shortest_frames,
        };
        self.frames_since_try = 0;
        self.is_waiting = !has_worked;
        self.is_failing = !has_worked;
    }

    /// Something is not written yet.
    pub const fn is_waiting(&self) -> bool {
        self.is_waiting
    }

    /// The last try failed.
    pub const fn is_failing(&self) -> bool {
        self.is_failing
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The frames in which it writes, when `asks` says in which there is a change.
    fn writes(asks: impl Fn(u32) -> bool, works_from: u32) -> heapless::Vec<u32, 16> {
        let mut pace = Pace::BRISK;
        let is_written = |&frame: &u32| {
            pace.pass(1);
            if asks(frame) {
                pace.ask();
            }
            pace.is_due(false).then(|| pace.tried(frame >= works_from)).is_some()
        };
        (0..2000).filter(is_written).collect()
    }

    #[test]
    fn a_burst_is_written_at_once_then_ever_less_often_and_once_after_its_end() {
        assert_eq!(writes(|frame| frame < 800, 0), [0, 30, 90, 210, 450, 750, 1050]);
    }

    #[test]
    fn after_a_quiet_spell_it_is_brisk_again() {
        let asks = |frame| frame < 100 || frame == 900 || frame == 901;
        assert_eq!(writes(asks, 0), [0, 30, 90, 210, 900, 930]);
    }

    #[test]
    fn a_failure_is_tried_again_until_it_works() {
        assert_eq!(writes(|frame| frame == 0, 600), [0, 30, 90, 210, 450, 750]);
    }

    #[test]
    fn a_pause_hurries_a_write_but_not_a_retry() {
        let mut pace = Pace::BRISK;
        pace.tried(true);
        pace.ask();
        assert!(pace.is_due(true) && !pace.is_due(false));
        pace.tried(false);
        assert!(!pace.is_due(true));
    }
}
