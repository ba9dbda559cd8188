//! One voice of a module: its lanes, and its way into the mix.

use bytemuck::{Pod, Zeroable};
use kyotai_format::score::SEMITONE;
use kyotai_format::tracker::{
    FILTER_BITS, FULL_VOLUME, Filter, Header, PITCH_STEPS, RIGHT, Strike, UNITY_GAIN, VOICE_LANES,
};

use super::CHUNK_SAMPLES;
use super::lane::Lane;
use super::playhead::{FASTEST_STEP, Playhead, Route};
use crate::sound::read;
use crate::sound::wave::transpose;

/// A gain moves over at least this long, since a step would click.
const RAMP_SAMPLES: u32 = 24;
/// The bits that gains and the filter keep below their units.
const SPARE_BITS: u32 = 8;
const GAIN_BITS: u32 = UNITY_GAIN.ilog2();
/// Resonance may take a value to twice full scale.
const FILTER_PEAK: i32 = 0xffff << SPARE_BITS;
const FURTHEST_PITCH: i32 = 16 * 12 * PITCH_STEPS;

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(super) struct Voice {
    pub(super) lanes: [Lane; VOICE_LANES],
    /// The place of what it plays, or 0.
    wave: u32,
    struck_step: u32,
    playhead: Playhead,
    gains: [i32; 2],
    targets: [i32; 2],
    ramp_left: u32,
    /// What each side last put out.
    last: [i32; 2],
    /// The filter's last two outputs, for each side of the wave.
    filtered: [[i32; 2]; 2],
}

/// An entry of a table whose entries are numbered from 1.
fn numbered<T: Pod>(module: &[u8], table: u32, number: i32) -> Option<T> {
    let before = (number as u32).checked_sub(1)?.checked_mul(size_of::<T>() as u32)?;
    read(module, table.checked_add(before)?)
}

impl Voice {
    /// Starts a tick of so many samples.
    pub(super) fn tick(
        &mut self,
        header: &Header,
        module: &[u8],
        samples: u32,
        tail: &mut [i32; 2],
    ) -> Option<()> {
        let [strikes, others @ ..] = &mut self.lanes;
        for lane in others {
            lane.tick(module)?;
        }
        let is_sudden = strikes.tick(module)?;
        self.ramp_left = if is_sudden { RAMP_SAMPLES } else { samples };
        if !is_sudden || strikes.value == 0 {
            return Some(());
        }
        let strike: Strike = numbered(module, header.strikes, strikes.value)?;
        if strike.from != Strike::CARRY_ON {
            self.cut(tail);
            self.playhead = Playhead::at(strike.from);
            self.filtered = [[0; 2]; 2];
        } else if self.wave == 0 {
            return Some(());
        } else {
            self.playhead.leave(&Route::read(module, self.wave)?);
        }
        self.wave = strike.wave;
        self.struck_step = strike.step;
        Some(())
    }

    /// Ends the note, and hands its last output to `tail`.
    pub(super) fn cut(&mut self, tail: &mut [i32; 2]) {
        *tail = [0, 1].map(|side| tail[side].saturating_add(self.last[side]));
        self.wave = 0;
        self.last = [0; 2];
        self.gains = [0; 2];
        self.targets = [0; 2];
    }

    pub(super) fn is_heard(&self) -> bool {
        self.wave != 0 && (self.gains != [0; 2] || self.targets != [0; 2])
    }

    /// Adds to `mix`, with a gain up to [`UNITY_GAIN`].
    pub(super) fn render(
        &mut self,
        header: &Header,
        module: &[u8],
        gain: i32,
        mix: &mut [[i32; 2]],
        tail: &mut [i32; 2],
    ) {
        if self.wave != 0 && self.play(header, module, gain, mix).is_none() {
            self.cut(tail);
        }
    }

    /// Gives `None` once the wave is over.
    fn play(
        &mut self,
        header: &Header,
        module: &[u8],
        gain: i32,
        mix: &mut [[i32; 2]],
    ) -> Option<()> {
        let [_, pitch, volume, pan, filter] = self.lanes.each_ref().map(|lane| lane.value);
        self.aim(gain * volume.clamp(0, FULL_VOLUME) / FULL_VOLUME, pan.clamp(0, RIGHT));
        let pitch = pitch.clamp(-FURTHEST_PITCH, FURTHEST_PITCH) * (SEMITONE / PITCH_STEPS);
        let step = transpose(self.struck_step, pitch, 0).min(FASTEST_STEP);
        let route = Route::read(module, self.wave)?;
        if self.is_heard() {
            let mut values = [0; CHUNK_SAMPLES];
            let values = &mut values[..mix.len()];
            for side in 0..2 {
                // In mono, the right side has the left's values.
                if let Some(&place) = route.sides().get(side) {
                    self.playhead.fill(&route, module, place, step, values)?;
                    if let Some(filter) = numbered(module, header.filters, filter) {
                        resonate(filter, &mut self.filtered[side], values);
                    }
                }
                self.add(side, values, mix);
            }
            self.ramp_left = self.ramp_left.saturating_sub(mix.len() as u32);
        }
        self.playhead.advance(&route, step, mix.len())
    }

    fn aim(&mut self, level: i32, pan: i32) {
        let targets = [RIGHT - pan, pan].map(|share| (level * share / RIGHT) << SPARE_BITS);
        if targets != self.targets {
            let is_sudden = targets == [0; 2] || self.gains == [0; 2];
            self.ramp_left =
                if is_sudden { RAMP_SAMPLES } else { self.ramp_left.max(RAMP_SAMPLES) };
            self.targets = targets;
        }
    }

    #[inline(never)]
    fn add(&mut self, side: usize, values: &[i32], mix: &mut [[i32; 2]]) {
        let side = side & 1;
        let target = self.targets[side];
        let mut gain = self.gains[side].clamp(0, (UNITY_GAIN << SPARE_BITS) as i32);
        let ramp_left = if gain == target { 0 } else { usize::from(self.ramp_left as u16) };
        let slope = (target - gain) / ramp_left.max(1) as i32;
        let scale = |value: i32, gain: i32| (value * (gain >> SPARE_BITS)) >> GAIN_BITS;
        let (ramped, steady) = values.split_at(ramp_left.min(values.len()));
        for (sum, &value) in mix.iter_mut().zip(ramped) {
            gain += slope;
            sum[side] += scale(value, gain);
        }
        if ramped.len() == ramp_left {
            gain = target;
        }
        if gain != 0 {
            for (sum, &value) in mix[ramped.len()..].iter_mut().zip(steady) {
                sum[side] += scale(value, gain);
            }
        }
        self.gains[side] = gain;
        self.last[side] = values.last().map_or(0, |&value| scale(value, gain));
    }
}

#[inline(never)]
fn resonate(filter: Filter, outputs: &mut [i32; 2], values: &mut [i32]) {
    let [mut last, mut before] = *outputs;
    let share = |value: i32, of: usize| i64::from(value) * i64::from(filter[of]);
    for value in values {
        let sum = share(*value << SPARE_BITS, 0).wrapping_add(share(last, 1));
        let sum = sum.wrapping_add(share(before, 2)) >> FILTER_BITS;
        before = last;
        last = (sum as i32).clamp(-FILTER_PEAK, FILTER_PEAK);
        *value = last >> SPARE_BITS;
    }
    *outputs = [last, before];
}
