//! The sequencer: one track of a score, and the voice that it plays.

use kyotai_format::output::{Change, Effect};
use kyotai_format::rom::{AssetId, Kind, Rom};
use kyotai_format::score::{
    BLOCK_RATE, Event, HELD, Instrument, MIDDLE_C, NO_REPEAT, SEMITONE, ScoreHeader,
    WHOLE_NOTE_TICKS, Wave,
};

use super::tape::{Tape, carry};
use super::voice::Voice;
use super::{Mix, Start, read};

/// Bounds the work on a loop that takes no time. Events past it run late.
pub(super) const EVENTS_PER_BLOCK: usize = 16;
const BLOCKS_PER_MINUTE: u32 = BLOCK_RATE * 60;
const QUARTER_NOTE_TICKS: u32 = WHOLE_NOTE_TICKS / 4;
const CENTER_TO_SIDE: i32 = 127;

/// The whole ticks in one more block. What is left over stays in `spare_time`.
#[inline]
pub(super) fn pass_block(spare_time: &mut u32, tempo: u16) -> u16 {
    let time = spare_time.wrapping_add(u32::from(tempo) * QUARTER_NOTE_TICKS);
    *spare_time = time % BLOCKS_PER_MINUTE;
    (time / BLOCKS_PER_MINUTE) as u16
}

/// What a sound was started as.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Playing {
    Music,
    /// With its number.
    Effect(u32),
}

#[derive(Clone)]
pub(super) struct Track {
    request: Effect,
    /// Which of the cart's effects it plays, or 0.
    number: u32,
    bend: i16,
    age_blocks: u32,
    /// The place of the next event in the score; 0 when there is none.
    next: u32,
    again: u32,
    tempo: u16,
    /// Time short of a whole tick. It is never rounded, so the tempo is exact.
    spare_time: u32,
    wait_ticks: i32,
    gate_ticks: u16,
    instrument: u16,
    volume: u8,
    pan: i16,
    detune: i16,
    key: u8,
    slide: Slide,
    voice: Voice,
}

#[derive(Clone, Copy)]
struct Slide {
    semitones: i16,
    ticks: u16,
    done_ticks: u16,
}

impl Slide {
    const NONE: Self = Self { semitones: 0, ticks: 1, done_ticks: 0 };

    fn pitch(self) -> i32 {
        let progress = (u32::from(self.done_ticks) << 15) / u32::from(self.ticks);
        (i32::from(self.semitones) * SEMITONE * progress as i32) >> 15
    }
}

impl Track {
    pub(super) const SILENT: Self = Self {
        request: Effect { asset: AssetId::NONE, volume: 0, pan: 0, pitch: 0, priority: 0 },
        number: 0,
        bend: 0,
        age_blocks: 0,
        next: 0,
        again: 0,
        tempo: 0,
        spare_time: 0,
        wait_ticks: 0,
        gate_ticks: HELD,
        instrument: 0,
        volume: u8::MAX,
        pan: 0,
        detune: 0,
        key: MIDDLE_C,
        slide: Slide::NONE,
        voice: Voice::SILENT,
    };

    /// Starts a track that is stopped.
    pub(super) fn start(&mut self, request: Effect, start: Start, playing: Playing, rom: Rom<'_>) {
        self.request = request;
        if let Playing::Effect(number) = playing {
            self.number = number;
        }
        match start {
            Start::Score { first, again } => (self.next, self.again) = (first, again),
            Start::Sample => {
                let recording = Instrument {
                    wave: Wave::SAMPLE,
                    sample: request.asset.index() as u16,
                    repeat_from: if playing == Playing::Music { 0 } else { NO_REPEAT },
                    ..Instrument::PLAIN
                };
                self.voice.strike(recording, rom);
            }
        }
    }

    pub(super) fn carry(&mut self, tape: &mut Tape) {
        let Self {
            request,
            number: _,
            bend: _,
            age_blocks,
            next,
            again,
            tempo,
            spare_time,
            wait_ticks,
            gate_ticks,
            instrument,
            volume,
            pan,
            detune,
            key,
            slide,
            voice,
        } = self;
        carry!(tape: &mut request.asset, &mut request.volume, &mut request.pan);
        carry!(tape: &mut request.pitch, &mut request.priority);
        carry!(tape: age_blocks, next, again, tempo, spare_time, wait_ticks, gate_ticks);
        carry!(tape: instrument, volume, pan, detune, key);
        carry!(tape: &mut slide.semitones, &mut slide.done_ticks);
        slide.ticks = tape.through(slide.ticks).max(1);
        voice.carry(tape);
    }

    /// The fields that the first version of a moment lacks.
    pub(super) fn carry_handle(&mut self, tape: &mut Tape) {
        carry!(tape: &mut self.number, &mut self.bend);
    }

    pub(super) fn change(&mut self, number: u32, change: Change, tail: &mut [i32; 2]) {
        match change {
            _ if number != self.number || !self.is_active() => {}
            Change::Bend(pitch) => self.bend = pitch,
            Change::Volume(volume) => self.request.volume = volume,
            Change::Pan(pan) => self.request.pan = pan,
            Change::Stop => self.stop(tail),
        }
    }

    pub(super) fn voice(&self) -> &Voice {
        &self.voice
    }

    pub(super) fn stop(&mut self, tail: &mut [i32; 2]) {
        self.voice.cut(tail);
        *self = Self::SILENT;
    }

    pub(super) fn is_active(&self) -> bool {
        self.next != 0 || self.voice.is_sounding()
    }

    pub(super) fn plays(&self, asset: AssetId) -> bool {
        self.is_active() && self.request.asset == asset
    }

    pub(super) fn priority(&self) -> u8 {
        self.request.priority
    }

    pub(super) fn age_blocks(&self) -> u32 {
        self.age_blocks
    }

    /// Moves on by one block, heard or not.
    pub(super) fn step(&mut self, rom: Rom<'_>, tail: &mut [i32; 2]) {
        if !self.is_active() {
            return;
        }
        self.age_blocks = self.age_blocks.saturating_add(1);
        if self.next != 0 {
            self.pass_time();
        }
        for _ in 0..EVENTS_PER_BLOCK {
            if self.next == 0 || self.wait_ticks > 0 {
                break;
            }
            if self.run_event(rom, tail).is_none() {
                self.next = 0;
                self.voice.release();
            }
        }
        self.voice.step(tail);
    }

    fn pass_time(&mut self) {
        let ticks = pass_block(&mut self.spare_time, self.tempo);
        self.wait_ticks = self.wait_ticks.saturating_sub(ticks.into());
        self.slide.done_ticks = self.slide.done_ticks.saturating_add(ticks).min(self.slide.ticks);
        if self.gate_ticks != HELD {
            self.gate_ticks = self.gate_ticks.saturating_sub(ticks);
            if self.gate_ticks == 0 {
                self.voice.release();
            }
        }
    }

    /// Gives `None` where the track ends.
    fn run_event(&mut self, rom: Rom<'_>, tail: &mut [i32; 2]) -> Option<()> {
        let score = rom.get(self.request.asset.index(), Kind::SCORE)?.data;
        let event: Event = read(score, self.next)?;
        self.next += size_of::<Event>() as u32;
        self.wait_ticks += i32::from(event.wait_ticks);
        match event.op {
            Event::END if self.again == 0 => return None,
            Event::END if event.key != 0 && self.number != 0 => return None,
            Event::END => self.next = self.again,
            Event::NOTE | Event::SLUR => {
                (self.key, self.gate_ticks, self.slide) = (event.key, event.value, Slide::NONE);
                if event.op == Event::NOTE {
                    let before = usize::from(self.instrument) * size_of::<Instrument>();
                    let instrument = read(score, (size_of::<ScoreHeader>() + before) as u32)?;
                    self.voice.cut(tail);
                    self.voice.strike(instrument, rom);
                }
            }
            Event::SLIDE => {
                let semitones = i16::from(event.key) - i16::from(self.key);
                self.slide = Slide { semitones, ticks: event.value.max(1), done_ticks: 0 };
            }
            Event::INSTRUMENT => self.instrument = event.value,
            Event::VOLUME => self.volume = event.value.min(255) as u8,
            Event::PAN => self.pan = event.value as i16,
            Event::DETUNE => self.detune = event.value as i16,
            Event::TEMPO => self.tempo = event.value,
            _ => {}
        }
        Some(())
    }

    /// Is not heard in this block.
    pub(super) fn mute(&mut self, tail: &mut [i32; 2]) {
        self.voice.mute(tail);
    }

    /// Adds this block to `mix`.
    pub(super) fn render(&mut self, rom: Rom<'_>, gain: i32, mix: &mut Mix, tail: &mut [i32; 2]) {
        if !self.voice.is_sounding() {
            return;
        }
        let key = i32::from(self.key) + i32::from(self.request.pitch);
        let pitch = key * SEMITONE + i32::from(self.detune) + self.slide.pitch();
        let pitch = pitch + i32::from(self.bend);
        let gain = gain * i32::from(self.volume) * i32::from(self.request.volume) / (255 * 255);
        let pan = i32::from(self.pan) + i32::from(self.request.pan);
        let pan = pan.clamp(-CENTER_TO_SIDE, CENTER_TO_SIDE);
        // A parabola is close to constant power: each side has three quarters in the middle.
        let side = |distance: i32| {
            const WIDTH: i32 = 2 * CENTER_TO_SIDE;
            gain * (WIDTH * WIDTH - distance * distance) / (WIDTH * WIDTH)
        };
        let gains = [side(CENTER_TO_SIDE + pan), side(CENTER_TO_SIDE - pan)];
        self.voice.render(rom, pitch, gains, mix, tail);
    }
}
