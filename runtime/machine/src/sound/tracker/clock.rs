//! Counts a module's ticks out in samples, and goes from section to section.

use bytemuck::{Pod, Zeroable};
use kyotai_format::tracker::{Header, SONG_LANES, Section};

use super::lane::Lane;

/// Bounds the ticks in a frame. At a tempo of 255, one has 432 samples.
const SHORTEST_TICK: i32 = 256;

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(super) struct Clock {
    /// Of this tick.
    pub(super) samples_left: u32,
    /// Of this section, after this one.
    ticks_left: u32,
    has_begun: u32,
    lanes: [Lane; SONG_LANES],
}

pub(super) enum Tick {
    First(Section),
    Later,
}

impl Clock {
    /// Starts the next tick, or gives `None` where the song ends.
    pub(super) fn tick(&mut self, header: &Header, module: &[u8]) -> Option<Tick> {
        let mut tick = Tick::Later;
        if self.ticks_left == 0 {
            let section = header.sections[usize::from(self.has_begun != 0)];
            self.has_begun = 1;
            self.ticks_left = section.ticks;
            Lane::start_all(&mut self.lanes, module, section.lanes)?;
            tick = Tick::First(section);
        }
        self.ticks_left = self.ticks_left.checked_sub(1)?;
        for lane in &mut self.lanes {
            lane.tick(module)?;
        }
        let [length, _] = &self.lanes;
        self.samples_left = length.value.max(SHORTEST_TICK) as u32;
        Some(tick)
    }

    /// Moves on, into the tick that holds the sample after these.
    pub(super) fn pass(&mut self, mut samples: u32, header: &Header, module: &[u8]) -> Option<()> {
        while samples >= self.samples_left {
            samples -= self.samples_left;
            self.tick(header, module)?;
        }
        self.samples_left -= samples;
        Some(())
    }

    /// In a score's ticks.
    pub(super) fn position(&self) -> u32 {
        let [_, position] = &self.lanes;
        position.value.max(0) as u32
    }
}
