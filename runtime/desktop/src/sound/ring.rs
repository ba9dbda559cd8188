//! The ring between the game's clock and the sound card's, and what keeps it at one level.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::Duration;

use kyotai_format::limits::SAMPLE_RATE;
use rtrb::{Consumer, Producer, RingBuffer};

use super::resampler::Resampler;

/// How late an update can be before the sound runs dry.
const MARGIN_SECONDS: f64 = 0.015;
/// A ring that stays this far over its level is cut back at once, not by steering.
const EXCESS_SECONDS: f64 = 0.010;
const EXCESS_FRAMES: u32 = 4;
/// The most that steering changes the pitch: twice what following a display can need.
const MAX_STEER: f64 = 0.01;
/// The error in level at which steering reaches its limit.
const FULL_STEER_SECONDS: f64 = 0.008;
/// The level jumps as the device takes its blocks; unsmoothed, that would be vibrato.
const SMOOTHING_FRAMES: f64 = 32.0;
/// A jump in the wave is spread over about this long.
const DECLICK_SECONDS: f64 = 0.003;

/// The level that the ring is kept at.
pub(super) fn delay(rate: u32, block: u32) -> Duration {
    Duration::from_secs_f64(MARGIN_SECONDS + f64::from(block) / f64::from(rate) / 2.0)
}

/// Makes a ring for a device that takes `block` samples at a time, `rate` a second.
pub(super) fn ring(rate: u32, block: u32) -> (Feed, Playback) {
    let (producer, consumer) = RingBuffer::new((rate / 4 + 2 * block) as usize);
    let target = delay(rate, block).as_secs_f64() * f64::from(rate);
    let rate = f64::from(rate);
    let usual_step = f64::from(SAMPLE_RATE) / rate;
    let to_skip = Arc::new(AtomicUsize::new(0));
    let feed = Feed {
        producer,
        resampler: Resampler::new(usual_step),
        rate,
        usual_step,
        target,
        // The level swings by a block, which is more than the excess on some devices.
        ceiling: target + (EXCESS_SECONDS * rate).max(f64::from(block)),
        level: target,
        frames_over: 0,
        to_skip: Arc::clone(&to_skip),
    };
    let lead_in = (MARGIN_SECONDS * rate) as usize;
    let playback = Playback {
        consumer,
        to_skip,
        lead_in,
        silence_left: lead_in,
        playing: false,
        last: [0.0; 2],
        offset: [0.0; 2],
        decay: (-1.0 / (DECLICK_SECONDS * rate)).exp() as f32,
    };
    (feed, playback)
}

/// The game's end. Levels are in the device's samples.
pub(super) struct Feed {
    producer: Producer<[f32; 2]>,
    resampler: Resampler,
    rate: f64,
    usual_step: f64,
    target: f64,
    ceiling: f64,
    level: f64,
    frames_over: u32,
    to_skip: Arc<AtomicUsize>,
}

impl Feed {
    /// Reads the level at its lowest: just before a run of updates refills the ring.
    pub(super) fn steer(&mut self) {
        let queued = self.queued() as f64;
        self.frames_over = if queued > self.ceiling { self.frames_over + 1 } else { 0 };
        if self.frames_over >= EXCESS_FRAMES {
            self.to_skip.store((queued - self.target) as usize, Relaxed);
            self.frames_over = 0;
        }
        self.level += (queued.min(self.ceiling) - self.level) / SMOOTHING_FRAMES;
    }

    pub(super) fn push(&mut self, samples: &[[i16; 2]]) {
        let step = self.step();
        // Only a device that has stopped lets the ring fill up.
        self.resampler.run(samples, step, |sample| _ = self.producer.push(sample));
    }

    fn queued(&self) -> usize {
        let queued = self.producer.buffer().capacity() - self.producer.slots();
        queued.saturating_sub(self.to_skip.load(Relaxed))
    }

    fn step(&self) -> f64 {
        let error = (self.level - self.target) / (FULL_STEER_SECONDS * self.rate);
        self.usual_step * (1.0 + MAX_STEER * error.clamp(-1.0, 1.0))
    }
}

/// The device's end.
pub(super) struct Playback {
    consumer: Consumer<[f32; 2]>,
    to_skip: Arc<AtomicUsize>,
    /// After running dry, new sound is held back this long, which restores the margin.
    lead_in: usize,
    silence_left: usize,
    playing: bool,
    last: [f32; 2],
    /// What is left of the last jump.
    offset: [f32; 2],
    decay: f32,
}

impl Playback {
    pub(super) fn next_sample(&mut self) -> [f32; 2] {
        let skipped = self.skip();
        let sample = self.pop();
        let jumped = skipped || sample.is_some() != self.playing;
        self.playing = sample.is_some();
        for (side, level) in sample.unwrap_or_default().into_iter().enumerate() {
            let offset =
                if jumped { self.last[side] - level } else { self.offset[side] * self.decay };
            // Denormal numbers are slow.
            self.offset[side] = if offset.abs() < 1e-6 { 0.0 } else { offset };
            self.last[side] = (level + offset).clamp(-1.0, 1.0);
        }
        self.last
    }

    fn skip(&mut self) -> bool {
        if self.to_skip.load(Relaxed) == 0 {
            return false;
        }
        let count = self.to_skip.swap(0, Relaxed).min(self.consumer.slots());
        self.consumer.read_chunk(count).map(|chunk| chunk.commit_all()).is_ok()
    }

    fn pop(&mut self) -> Option<[f32; 2]> {
        if self.consumer.is_empty() {
            self.silence_left = self.lead_in;
        } else if self.silence_left > 0 {
            self.silence_left -= 1;
            return None;
        }
        self.consumer.pop().ok()
    }
}

#[cfg(test)]
mod tests {
    use kyotai_format::limits::FRAME_SAMPLES;

    use super::*;

    const RATE: u32 = 48_000;
    const BLOCK: u32 = 512;

    /// A game and a sound card, each on its own clock.
    struct Rig {
        feed: Feed,
        playback: Playback,
        tone: [[i16; 2]; FRAME_SAMPLES],
        card_rate: f64,
        block: u32,
        now: f64,
        blocks: f64,
        noise: u32,
        heard: Heard,
    }

    #[derive(Debug, Default)]
    struct Heard {
        dry_samples: usize,
        skips: usize,
        largest_jump: f32,
        longest_delay: f64,
        largest_steer: f64,
    }

    impl Rig {
        fn new(card_rate: f64) -> Self {
            Self::with_block(card_rate, BLOCK)
        }

        fn with_block(card_rate: f64, block: u32) -> Self {
            let (feed, playback) = ring(RATE, block);
            // 60 Hz, so that frames join up, and far from zero where they do.
            let angle = |at| at as f64 / FRAME_SAMPLES as f64 * std::f64::consts::TAU;
            let tone = std::array::from_fn(|at| [(angle(at).cos() * 20_000.0) as i16; 2]);
            let heard = Heard::default();
            Self { feed, playback, tone, card_rate, block, now: 0.0, blocks: 0.0, noise: 1, heard }
        }

        fn next_block_at(&self) -> f64 {
            self.blocks * f64::from(self.block) / self.card_rate
        }

        /// Lets `seconds` pass, then runs `updates` up to 4 ms late.
        fn frame(&mut self, seconds: f64, updates: usize) {
            self.now += seconds;
            self.noise = self.noise.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
            let now = self.now + 0.004 * f64::from(self.noise) / f64::from(u32::MAX);
            while self.next_block_at() < now {
                self.blocks += 1.0;
                self.heard.skips += usize::from(self.playback.to_skip.load(Relaxed) > 0);
                for _ in 0..self.block {
                    let before = self.playback.last[0];
                    let jump = (self.playback.next_sample()[0] - before).abs();
                    self.heard.largest_jump = self.heard.largest_jump.max(jump);
                    self.heard.dry_samples += usize::from(!self.playback.playing);
                }
            }
            self.feed.steer();
            // The card plays a block while it holds the next.
            let ahead = self.feed.queued() as f64 + f64::from(self.block);
            let delay = self.next_block_at() - now + ahead / self.card_rate;
            self.heard.longest_delay = self.heard.longest_delay.max(delay);
            let steer = (self.feed.step() / self.feed.usual_step - 1.0).abs();
            self.heard.largest_steer = self.heard.largest_steer.max(steer);
            for _ in 0..updates {
                self.feed.push(&self.tone);
            }
        }

        fn play(&mut self, seconds: f64, hertz: f64, updates: &[usize]) -> Heard {
            for &updates in updates.iter().cycle().take((seconds * hertz) as usize) {
                self.frame(1.0 / hertz, updates);
            }
            std::mem::take(&mut self.heard)
        }
    }

    fn stays_in_step(seconds: f64, card_rate: f64, hertz: f64, updates: &[usize]) -> Heard {
        let mut rig = Rig::new(card_rate);
        rig.play(10.0, hertz, updates);
        let heard = rig.play(seconds, hertz, updates);
        let clean = heard.dry_samples == 0 && heard.skips == 0;
        assert!(clean && heard.longest_delay < 0.050, "{heard:?} at {card_rate} and {hertz} Hz");
        heard
    }

    #[test]
    fn clocks_that_differ_neither_run_dry_nor_fall_behind() {
        for card_rate in [47_950.0, 48_000.0, 48_050.0] {
            for hertz in [59.7, 59.94, 60.3] {
                stays_in_step(60.0, card_rate, hertz, &[1]);
            }
            stays_in_step(60.0, card_rate, 30.0, &[2]);
            stays_in_step(60.0, card_rate, 50.0, &[1, 1, 1, 1, 2]);
        }
    }

    #[test]
    fn a_device_that_takes_only_large_blocks_is_late_but_whole() {
        for block in [2048, 4096, 12_000] {
            let mut rig = Rig::with_block(48_010.0, block);
            rig.play(30.0, 60.0, &[1]);
            let heard = rig.play(30.0, 60.0, &[1]);
            assert!(heard.dry_samples == 0 && heard.skips == 0, "{heard:?} with {block}");
        }
    }

    #[test]
    fn steering_is_too_slight_to_hear() {
        let heard = stays_in_step(60.0, 48_000.0, 60.0, &[1]);
        let cents = 1200.0 * (1.0 + heard.largest_steer).log2();
        assert!(cents < 3.0, "{heard:?}");
    }

    #[test]
    fn playing_allocates_nothing() {
        let mut rig = Rig::new(48_000.0);
        let allocations = allocation_counter::measure(|| _ = rig.play(2.0, 60.0, &[1, 0, 6]));
        assert_eq!(allocations.count_total, 0);
    }

    #[test]
    #[ignore = "plays eight hours of sound"]
    fn soak_no_drift_in_hours() {
        stays_in_step(4.0 * 3600.0, 48_020.0, 59.94, &[1]);
        stays_in_step(4.0 * 3600.0, 47_980.0, 60.0, &[1]);
    }

    #[test]
    fn a_stall_makes_no_click_and_leaves_no_lag() {
        for (stall, catch_up) in [(0.05, 3), (0.1, 6), (2.0, 1)] {
            let mut rig = Rig::new(48_000.0);
            rig.play(2.0, 60.0, &[1]);
            rig.frame(stall, catch_up);
            let during = rig.play(0.2, 60.0, &[1]);
            // The tone itself moves by up to 0.005 a sample; a cut would be 0.6.
            assert!(during.dry_samples > 0 && during.largest_jump < 0.02, "{during:?}");
            let after = rig.play(5.0, 60.0, &[1]);
            assert!(after.dry_samples == 0 && after.longest_delay < 0.050, "{after:?}");
        }
    }
}
