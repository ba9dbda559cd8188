//! Plays a tracker module, on voices of its own, in room that the cart's program lends.
//!
//! The room's first slot is the song's, and the rest are voices. Its contents may come from a moment
//! that nobody has checked, so any bits must be safe to run.

mod clock;
mod lane;
mod playhead;
mod voice;

use bytemuck::{Pod, Zeroable};
use kyotai::host::TrackerRoom;
use kyotai_format::limits::FRAME_SAMPLES;
use kyotai_format::output::SoundCommand;
use kyotai_format::rom::{Asset, AssetId, Bank, Kind, Rom};
use kyotai_format::tracker::{Header, SONG_LANES, Slot, UNITY_GAIN, VOICE_LANES};

use super::{Samples, SoundChip, read, saturate, starts};
use clock::{Clock, Tick};
use lane::Lane;
use voice::Voice;

/// The most that is mixed at once.
const CHUNK_SAMPLES: usize = 105;
/// The bits of a fade's progress.
const FADE_BITS: u32 = 12;
/// More than all the voices can leave when they are cut.
const LOUDEST_TAIL: i32 = 1 << 23;

/// The part of the sound chip that plays modules. It is reached through `dyn`, so that the firmware
/// of a cart with no module has none of its code.
pub trait Tracker {
    /// Carries out a command that the chip is given too.
    fn command(&mut self, command: SoundCommand, rom: Rom<'_>);

    /// Follows the commands of each update, whether or not its sound is mixed.
    fn end_update(&mut self, rom: Rom<'_>);

    /// How far into its module it is. This follows from the commands and the updates alone.
    fn music_ticks(&self) -> Option<u32>;

    /// Adds to a frame that `chip` has just mixed.
    fn mix(&mut self, chip: &mut SoundChip, rom: Rom<'_>, samples: &mut Samples);

    /// Lends a copy of itself.
    fn with_copy(&self, run: &mut dyn FnMut(&mut dyn Tracker));

    /// The start of its room, as far as that is in use. The layout is stored, in moments.
    fn state(&self) -> &[u8];

    /// All of its room. With zeros in it, nothing plays.
    fn room(&mut self) -> &mut [u8];
}

impl<R: TrackerRoom> Tracker for R {
    fn command(&mut self, command: SoundCommand, rom: Rom<'_>) {
        if let Some((song, voices)) = split(self.as_mut()) {
            song.command(voices, command, rom);
        }
    }

    fn end_update(&mut self, rom: Rom<'_>) {
        if let Some((song, voices)) = split(self.as_mut()) {
            song.end_update(voices, rom);
        }
    }

    fn music_ticks(&self) -> Option<u32> {
        let song: &Song = bytemuck::must_cast_ref(self.as_ref().first()?);
        (song.is_conducted != 0).then(|| song.conductor.position())
    }

    fn mix(&mut self, chip: &mut SoundChip, rom: Rom<'_>, samples: &mut Samples) {
        if let Some((song, voices)) = split(self.as_mut()) {
            chip.tracker_voices = song.mix(voices, rom, chip.muted, samples);
        }
    }

    fn with_copy(&self, run: &mut dyn FnMut(&mut dyn Tracker)) {
        run(&mut self.clone());
    }

    fn state(&self) -> &[u8] {
        let slots = self.as_ref();
        let last_used = slots.iter().rposition(|slot| *slot != Slot::zeroed());
        bytemuck::must_cast_slice(&slots[..last_used.map_or(0, |last| last + 1)])
    }

    fn room(&mut self) -> &mut [u8] {
        bytemuck::must_cast_slice_mut(self.as_mut())
    }
}

fn split(room: &mut [Slot]) -> Option<(&mut Song, &mut [Voice])> {
    let (song, voices) = room.split_first_mut()?;
    Some((bytemuck::must_cast_mut(song), bytemuck::must_cast_slice_mut(voices)))
}

/// The asset, if it is a module.
#[inline]
pub(crate) fn module(asset: AssetId, rom: Rom<'_>) -> Option<Asset<'_>> {
    rom.get(asset.index(), Kind::MODULE).filter(|_| asset.bank() == Bank::Cart as usize)
}

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct Song {
    /// Its place in the ROM's table.
    index: u32,
    /// The conductor moves with the updates, and the player with the mixing.
    is_conducted: u32,
    conductor: Clock,
    is_played: u32,
    player: Clock,
    /// 0 if it is not fading.
    fade_frames_left: u32,
    /// The loudness that the fade has come down to, before it is squared.
    fade_level: u32,
    /// The last output of voices that were cut off.
    tail: [i32; 2],
    spare: [u32; 11],
}

impl Song {
    fn command(&mut self, voices: &mut [Voice], command: SoundCommand, rom: Rom<'_>) {
        match command {
            SoundCommand::Music(asset) if module(asset, rom).is_some() => {
                let index = asset.index() as u32;
                if self.is_conducted == 0 || index != self.index || self.fade_frames_left != 0 {
                    self.stop(voices);
                    *self = Self { index, is_conducted: 1, is_played: 1, ..*self };
                    self.fade_level = u32::MAX;
                }
            }
            SoundCommand::Music(asset) if starts(asset, rom).is_some() => self.stop(voices),
            SoundCommand::StopMusic(0) => self.stop(voices),
            // A cart may ask on every frame, and that must not start the fade again.
            SoundCommand::StopMusic(frames) if self.is_conducted != 0 => {
                self.fade_frames_left = match self.fade_frames_left {
                    0 => frames.into(),
                    left => left.min(frames.into()),
                };
            }
            _ => {}
        }
    }

    fn stop(&mut self, voices: &mut [Voice]) {
        self.silence(voices);
        *self = Self { tail: self.tail, ..Self::zeroed() };
    }

    fn silence(&mut self, voices: &mut [Voice]) {
        self.is_played = 0;
        for voice in voices {
            voice.cut(&mut self.tail);
            *voice = Voice::zeroed();
        }
    }

    fn open<'a>(&self, rom: Rom<'a>) -> Option<(Header, Asset<'a>)> {
        let module = rom.get(self.index as usize, Kind::MODULE)?;
        Some((read(module.data, 0)?, module))
    }

    fn end_update(&mut self, voices: &mut [Voice], rom: Rom<'_>) {
        match self.fade_frames_left {
            0 => {}
            1 => self.stop(voices),
            frames => {
                self.fade_level -= self.fade_level / frames;
                self.fade_frames_left -= 1;
            }
        }
        if self.is_conducted != 0 {
            let goes_on = self.open(rom).and_then(|(header, module)| {
                self.conductor.pass(FRAME_SAMPLES as u32, &header, module.data)
            });
            self.is_conducted = goes_on.is_some().into();
        }
    }

    /// Gives the number of voices that are heard at its end.
    fn mix(&mut self, voices: &mut [Voice], rom: Rom<'_>, muted: u8, samples: &mut Samples) -> u8 {
        let mut rest = &mut samples[..];
        while !rest.is_empty() && (self.is_played != 0 || self.tail != [0; 2]) {
            let mut mix = [[0; 2]; CHUNK_SAMPLES];
            let mut len = rest.len().min(CHUNK_SAMPLES);
            if self.is_played != 0 {
                match self.play(voices, rom, muted, &mut mix[..len]) {
                    Some(played) => len = played,
                    None => self.silence(voices),
                }
            }
            let (chunk, later) = rest.split_at_mut(len);
            self.add_tail(&mut mix[..len]);
            for (out, sum) in chunk.as_flattened_mut().iter_mut().zip(mix.as_flattened()) {
                *out = saturate(i32::from(*out) + sum);
            }
            rest = later;
        }
        voices.iter().filter(|voice| voice.is_heard()).count() as u8
    }

    fn add_tail(&mut self, mix: &mut [[i32; 2]]) {
        if self.tail != [0; 2] {
            let mut tail = self.tail.map(|side| side.clamp(-LOUDEST_TAIL, LOUDEST_TAIL));
            for sum in mix {
                tail = tail.map(|side| side * 31 / 32);
                *sum = [sum[0] + tail[0], sum[1] + tail[1]];
            }
            self.tail = tail;
        }
    }

    /// Fills `mix` as far as the next tick, and says how far that is. Gives `None` where the song ends.
    fn play(
        &mut self,
        voices: &mut [Voice],
        rom: Rom<'_>,
        muted: u8,
        mix: &mut [[i32; 2]],
    ) -> Option<usize> {
        let (header, Asset { entry, data: module }) = self.open(rom)?;
        let voices = voices.get_mut(..entry.frames.into())?;
        let channels = module.get(header.channels as usize..)?;
        if self.player.samples_left == 0 {
            self.tick(voices, &header, module)?;
        }
        let len = mix.len().min(self.player.samples_left as usize);
        self.player.samples_left -= len as u32;
        // Squared, which the ear hears as even.
        let fade = u64::from((self.fade_level >> (u32::BITS - FADE_BITS)) + 1).pow(2);
        let gain = ((u64::from(header.gain.min(UNITY_GAIN)) * fade) >> (2 * FADE_BITS)) as i32;
        for (voice, &channel) in voices.iter_mut().zip(channels) {
            let is_muted = muted.unbounded_shr(channel.into()) & 1 != 0;
            let gain = if is_muted { 0 } else { gain };
            voice.render(&header, module, gain, &mut mix[..len], &mut self.tail);
        }
        Some(len)
    }

    fn tick(&mut self, voices: &mut [Voice], header: &Header, module: &[u8]) -> Option<()> {
        let tick = self.player.tick(header, module)?;
        for (number, voice) in voices.iter_mut().enumerate() {
            if let Tick::First(section) = tick {
                let before = (SONG_LANES + number * VOICE_LANES) * size_of::<u32>();
                Lane::start_all(&mut voice.lanes, module, section.lanes + before as u32)?;
            }
            voice.tick(header, module, self.player.samples_left, &mut self.tail)?;
        }
        Some(())
    }
}
