//! The sound chip: eight voices, shared between the music and the effects.
//!
//! Scores come from carts that nobody has checked, so every read from ROM can fail, and any value
//! must be safe in the arithmetic. What comes out is part of every replay's trace.

mod conductor;
mod echo;
mod filter;
mod sampler;
mod tape;
mod track;
mod tracker;
mod voice;
mod wave;
mod work;

use bytemuck::{Pod, Zeroable};
use kyotai_format::limits::{FRAME_SAMPLES, VOICES};
use kyotai_format::output::{EchoFrame, Effect, SoundCommand};
use kyotai_format::rom::{AssetId, Bank, Kind, Rom};
use kyotai_format::score::{BLOCK_SAMPLES, ScoreHeader};

use conductor::Conductor;
use echo::Delay;
use tape::Tape;
use track::{Playing, Track};
pub use tracker::Tracker;
pub(crate) use tracker::module;

/// One frame of sound: left and right.
pub type Samples = [[i16; 2]; FRAME_SAMPLES];

/// One block of one voice.
type Block = [i32; BLOCK_SAMPLES];
/// One block of all the voices.
type Mix = [[i32; 2]; BLOCK_SAMPLES];

const FRAME_BLOCKS: u32 = (FRAME_SAMPLES / BLOCK_SAMPLES) as u32;
/// Unchanged loudness.
const UNITY: i32 = 1 << 15;
/// The mix is bent towards full scale from here up.
const KNEE: i32 = 24_576;

/// The sound chip. It is plain data, so a copy is a snapshot of all but the sound in its echo.
#[derive(Clone)]
pub struct SoundChip {
    /// These keep time while an effect has their voice.
    music: [Track; VOICES],
    effects: [Track; VOICES],
    fade: Option<Fade>,
    /// The last output of voices that were cut off. It dies away, where a step would click.
    tail: [i32; 2],
    effects_played: u32,
    /// A bit for each track of the music.
    muted: u8,
    conductor: Conductor,
    delay: Delay,
    /// Those of a module that were last heard, for the estimate.
    tracker_voices: u8,
}

#[derive(Clone, Copy)]
struct Fade {
    blocks_left: u32,
    blocks: u32,
}

/// What an effect would displace on a voice, from the best to take to the worst.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Loss {
    Nothing,
    SameEffect { youth: u32 },
    Music,
    OtherEffect { priority: u8, youth: u32 },
}

impl SoundChip {
    /// A chip that plays nothing.
    pub const SILENT: Self = Self {
        music: [Track::SILENT; VOICES],
        effects: [Track::SILENT; VOICES],
        fade: None,
        tail: [0; 2],
        effects_played: 0,
        muted: 0,
        conductor: Conductor::IDLE,
        delay: Delay::NONE,
        tracker_voices: 0,
    };

    /// Carries out a command. Its assets are in `rom`, the cart's bank.
    pub fn command(&mut self, command: SoundCommand, rom: Rom<'_>) {
        self.conductor.command(command, rom);
        match command {
            SoundCommand::Effect(effect) => self.start_effect(effect, rom),
            SoundCommand::Change(number, change) => {
                for track in &mut self.effects {
                    track.change(number, change, &mut self.tail);
                }
            }
            SoundCommand::MuteTracks(tracks) => self.muted = tracks,
            SoundCommand::Echo(echo) => self.delay.set(echo, &mut self.tail),
            SoundCommand::StopEffect(asset) => {
                for track in self.effects.iter_mut().filter(|track| track.plays(asset)) {
                    track.stop(&mut self.tail);
                }
            }
            SoundCommand::Music(asset) => self.start_music(asset, rom),
            SoundCommand::StopMusic(0) => self.stop_music(),
            SoundCommand::StopMusic(frames) => {
                // A cart may ask on every frame, and that must not start the fade again.
                let blocks = u32::from(frames) * FRAME_BLOCKS;
                match self.fade {
                    Some(fade) if fade.blocks_left <= blocks => {}
                    Some(fade) => {
                        let whole = u64::from(fade.blocks) * u64::from(blocks);
                        let whole = (whole / u64::from(fade.blocks_left)) as u32;
                        self.fade = Some(Fade { blocks_left: blocks, blocks: whole });
                    }
                    None => self.fade = Some(Fade { blocks_left: blocks, blocks }),
                }
            }
        }
    }

    /// Follows the commands of each update, whether or not its sound is mixed.
    pub fn end_update(&mut self, rom: Rom<'_>) {
        self.conductor.pass_frame(rom);
    }

    /// How far into its score the music is. This follows from the commands and the updates alone.
    pub fn music_ticks(&self) -> Option<u32> {
        self.conductor.ticks()
    }

    /// Adds the echo to a frame that was just mixed. `room` must be the same each time. An echo
    /// that is longer than the room is not heard.
    pub fn add_echo(&mut self, room: &mut [EchoFrame], samples: &mut Samples) {
        self.delay.apply(room, samples);
    }

    /// How many frames at the start of that room are part of its state.
    pub fn echo_frames(&self) -> usize {
        self.delay.frames_held()
    }

    /// Makes the next frame of sound.
    pub fn mix(&mut self, rom: Rom<'_>, out: &mut Samples) {
        for out in out.as_chunks_mut::<BLOCK_SAMPLES>().0 {
            let mut mix = [[0; 2]; BLOCK_SAMPLES];
            let music_gain = self.step_fade();
            for (voice, (music, effect)) in self.music.iter_mut().zip(&mut self.effects).enumerate()
            {
                music.step(rom, &mut self.tail);
                effect.step(rom, &mut self.tail);
                if effect.is_active() {
                    music.mute(&mut self.tail);
                    effect.render(rom, UNITY, &mut mix, &mut self.tail);
                } else if self.muted >> voice & 1 != 0 {
                    music.mute(&mut self.tail);
                } else {
                    music.render(rom, music_gain, &mut mix, &mut self.tail);
                }
            }
            if self.tail != [0; 2] {
                for sum in &mut mix {
                    for (sum, tail) in sum.iter_mut().zip(&mut self.tail) {
                        *tail = *tail * 63 / 64;
                        *sum += *tail;
                    }
                }
            }
            for (out, sum) in out.as_flattened_mut().iter_mut().zip(mix.as_flattened()) {
                *out = saturate(*sum);
            }
        }
    }

    /// Voices that the music or an effect holds, resting or not.
    pub fn voices_in_use(&self) -> usize {
        let voices = self.music.iter().zip(&self.effects);
        voices.filter(|(music, effect)| music.is_active() || effect.is_active()).count()
    }

    /// Gives its state to `out`, in parts. The layout is stored, in moments.
    pub fn write_state(&self, out: &mut dyn FnMut(&[u8])) {
        let (mut chip, mut tape) = (self.clone(), Tape(&mut |field| out(field)));
        chip.carry(&mut tape);
        chip.carry_later_fields(&mut tape);
    }

    /// The chip that wrote the start of these bytes, and the rest of them. Any others of that length
    /// give one that is safe to run.
    pub fn from_state(mut bytes: &[u8]) -> Option<(Self, &[u8])> {
        let mut chip = Self::SILENT;
        Tape::read(&mut bytes, |tape| chip.carry(tape))?;
        // The first version of a moment ends here.
        if !bytes.is_empty() {
            Tape::read(&mut bytes, |tape| chip.carry_later_fields(tape))?;
        }
        Some((chip, bytes))
    }

    fn carry_later_fields(&mut self, tape: &mut Tape) {
        self.effects.iter_mut().for_each(|track| track.carry_handle(tape));
        tape.carry(&mut self.effects_played);
        tape.carry(&mut self.muted);
        self.conductor.carry(tape);
        self.delay.carry(tape);
    }

    fn carry(&mut self, tape: &mut Tape) {
        let Self {
            music,
            effects,
            fade,
            tail,
            effects_played: _,
            muted: _,
            conductor: _,
            delay: _,
            tracker_voices: _,
        } = self;
        music.iter_mut().chain(effects).for_each(|track| track.carry(tape));
        let [blocks_left, blocks] =
            tape.through(fade.map_or([0; 2], |fade| [fade.blocks_left, fade.blocks]));
        *fade = (blocks_left > 0).then_some(Fade { blocks_left, blocks: blocks.max(blocks_left) });
        tape.carry(tail);
    }

    fn start_music(&mut self, asset: AssetId, rom: Rom<'_>) {
        let Some(starts) = starts(asset, rom) else { return };
        if self.fade.is_none() && self.music.iter().any(|track| track.plays(asset)) {
            return;
        }
        self.stop_music();
        let as_written = Effect { asset, volume: u8::MAX, pan: 0, pitch: 0, priority: 0 };
        for (number, start) in starts {
            self.music[number].start(as_written, start, Playing::Music, rom);
        }
    }

    fn stop_music(&mut self) {
        self.fade = None;
        for track in &mut self.music {
            track.stop(&mut self.tail);
        }
    }

    fn start_effect(&mut self, effect: Effect, rom: Rom<'_>) {
        self.effects_played = self.effects_played.wrapping_add(1);
        let playing = Playing::Effect(self.effects_played);
        let mut taken = [false; VOICES];
        for (_, start) in starts(effect.asset, rom).into_iter().flatten() {
            // From the last voice down, since a tune has its lead and bass on the first.
            let voices = (0..VOICES).rev().filter(|&voice| !taken[voice]);
            let losses = voices.filter_map(|voice| Some((voice, self.loss(voice, effect)?)));
            let Some((voice, _)) = losses.min_by(|a, b| a.1.cmp(&b.1)) else { return };
            taken[voice] = true;
            self.effects[voice].stop(&mut self.tail);
            self.effects[voice].start(effect, start, playing, rom);
        }
    }

    /// What is lost if `effect` takes a voice, unless it may not.
    fn loss(&self, voice: usize, effect: Effect) -> Option<Loss> {
        let holder = &self.effects[voice];
        let (priority, youth) = (holder.priority(), !holder.age_blocks());
        if !holder.is_active() {
            Some(if self.music[voice].is_active() { Loss::Music } else { Loss::Nothing })
        } else if priority > effect.priority {
            None
        } else if holder.plays(effect.asset) {
            Some(Loss::SameEffect { youth })
        } else {
            Some(Loss::OtherEffect { priority, youth })
        }
    }

    /// The loudness of the music for the next block.
    fn step_fade(&mut self) -> i32 {
        let Some(fade) = &mut self.fade else { return UNITY };
        fade.blocks_left -= 1;
        let left = ((fade.blocks_left << 12) / fade.blocks) as i32;
        if fade.blocks_left == 0 {
            self.stop_music();
        }
        // Squared, which the ear hears as even.
        (left * left) >> 9
    }
}

/// Where a track begins.
#[derive(Clone, Copy)]
enum Start {
    Score { first: u32, again: u32 },
    Sample,
}

/// The tracks of an asset and their numbers, if it is a sound. A module has none.
fn starts(asset: AssetId, rom: Rom<'_>) -> Option<impl Iterator<Item = (usize, Start)>> {
    if asset.bank() != Bank::Cart as usize {
        return None;
    }
    let header: Option<ScoreHeader> = match rom.get(asset.index(), Kind::SAMPLE) {
        Some(_) => None,
        None if module(asset, rom).is_some() => Some(ScoreHeader::zeroed()),
        None => Some(read(rom.get(asset.index(), Kind::SCORE)?.data, 0)?),
    };
    Some((0..VOICES).filter_map(move |number| match &header {
        Some(header) => {
            let (first, again) = (header.starts[number], header.loops[number]);
            (first != 0).then_some((number, Start::Score { first, again }))
        }
        None => (number == 0).then_some((number, Start::Sample)),
    }))
}

#[inline]
fn read<T: Pod>(data: &[u8], at: u32) -> Option<T> {
    Some(bytemuck::pod_read_unaligned(data.get(at as usize..)?.get(..size_of::<T>())?))
}

/// Unchanged up to the knee, then a parabola that levels off at full scale.
#[inline]
fn saturate(sum: i32) -> i16 {
    if (-KNEE..=KNEE).contains(&sum) {
        return sum as i16;
    }
    let room = i32::from(i16::MAX) - KNEE;
    let over = (sum.abs() - KNEE).min(2 * room);
    ((KNEE + over - over * over / (4 * room)) * sum.signum()) as i16
}
