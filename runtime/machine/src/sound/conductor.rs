//! Follows the music's first track, for the cart to ask where it is.
//!
//! It moves with the updates and not with the mixing, which a host may leave out.

use kyotai_format::output::SoundCommand;
use kyotai_format::rom::{AssetId, Kind, Rom};
use kyotai_format::score::Event;

use super::tape::{Tape, carry};
use super::track::{EVENTS_PER_BLOCK, pass_block};
use super::{FRAME_BLOCKS, Start, read, starts};

#[derive(Clone)]
pub(super) struct Conductor {
    asset: AssetId,
    /// The place of the next event in the score; 0 when there is none.
    next: u32,
    again: u32,
    /// How far into the score each of those is.
    next_ticks: u32,
    again_ticks: u32,
    tempo: u16,
    spare_time: u32,
    wait_ticks: i32,
    /// Until it has faded out; 0 if it is not fading.
    fade_frames: u16,
}

impl Conductor {
    pub(super) const IDLE: Self = Self {
        asset: AssetId::NONE,
        next: 0,
        again: 0,
        next_ticks: 0,
        again_ticks: 0,
        tempo: 0,
        spare_time: 0,
        wait_ticks: 0,
        fade_frames: 0,
    };

    pub(super) fn carry(&mut self, tape: &mut Tape) {
        let Self {
            asset,
            next,
            again,
            next_ticks,
            again_ticks,
            tempo,
            spare_time,
            wait_ticks,
            fade_frames,
        } = self;
        carry!(tape: asset, next, again, next_ticks, again_ticks);
        carry!(tape: tempo, spare_time, wait_ticks, fade_frames);
    }

    pub(super) fn ticks(&self) -> Option<u32> {
        let ticks = self.next_ticks.saturating_sub_signed(self.wait_ticks);
        (self.next != 0).then_some(ticks.min(i32::MAX as u32))
    }

    pub(super) fn command(&mut self, command: SoundCommand, rom: Rom<'_>) {
        let is_fading = self.fade_frames > 0;
        match command {
            SoundCommand::Music(asset) if asset != self.asset || is_fading => {
                let Some(mut tracks) = starts(asset, rom) else { return };
                *self = match tracks.next() {
                    Some((_, Start::Score { first, again })) => {
                        Self { asset, next: first, again, ..Self::IDLE }
                    }
                    _ => Self::IDLE,
                };
            }
            SoundCommand::StopMusic(0) => *self = Self::IDLE,
            SoundCommand::StopMusic(frames) if !is_fading || frames < self.fade_frames => {
                self.fade_frames = frames;
            }
            _ => {}
        }
    }

    pub(super) fn pass_frame(&mut self, rom: Rom<'_>) {
        if self.next != 0 && self.follow(rom).is_none() {
            *self = Self::IDLE;
        }
    }

    /// Gives `None` where the music ends.
    fn follow(&mut self, rom: Rom<'_>) -> Option<()> {
        (self.fade_frames != 1).then_some(())?;
        self.fade_frames = self.fade_frames.saturating_sub(1);
        let score = rom.get(self.asset.index(), Kind::SCORE)?.data;
        for _ in 0..FRAME_BLOCKS {
            let ticks = pass_block(&mut self.spare_time, self.tempo);
            self.wait_ticks = self.wait_ticks.saturating_sub(ticks.into());
            for _ in 0..EVENTS_PER_BLOCK {
                if self.wait_ticks > 0 {
                    break;
                }
                self.run(read(score, self.next)?)?;
            }
        }
        Some(())
    }

    fn run(&mut self, event: Event) -> Option<()> {
        if self.next == self.again {
            self.again_ticks = self.next_ticks;
        }
        self.next += size_of::<Event>() as u32;
        self.next_ticks = self.next_ticks.saturating_add(event.wait_ticks.into());
        self.wait_ticks += i32::from(event.wait_ticks);
        match event.op {
            Event::END if self.again == 0 => return None,
            Event::END => (self.next, self.next_ticks) = (self.again, self.again_ticks),
            Event::TEMPO => self.tempo = event.value,
            _ => {}
        }
        Some(())
    }
}
