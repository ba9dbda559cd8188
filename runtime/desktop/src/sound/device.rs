//! A thread that keeps the default sound device open, for as long as there is one.

use std::convert::Infallible;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc::{Receiver, RecvTimeoutError, SyncSender, sync_channel};
use std::thread;
use std::time::Duration;

use anyhow::Result;
use rodio::cpal::traits::{DeviceTrait, HostTrait};
use rodio::cpal::{self, BufferSize, DeviceId, ErrorKind};
use rodio::{ChannelCount, DeviceSinkBuilder, MixerDeviceSink, SampleRate, Source};

use super::ring::{Feed, Playback, ring};

const CHECK_INTERVAL: Duration = Duration::from_secs(1);
/// Bluetooth devices and sound servers can take this long to ask for their first samples.
const CHECKS_TO_START: u32 = 4;
/// Block sizes at 48 kHz, best first. 256 crackles under load, and rodio's own choice is 2,048.
const BLOCKS: [u32; 3] = [512, 1024, 2048];

/// Dropping this closes the device.
pub(super) struct Keeper {
    _alive: SyncSender<Infallible>,
}

impl Keeper {
    pub(super) fn start() -> Result<(Self, Receiver<Feed>)> {
        let (alive, dropped) = sync_channel(0);
        let (feeds, new_feeds) = sync_channel(1);
        thread::Builder::new().name("sound device".into()).spawn(move || {
            let mut output: Option<Output> = None;
            loop {
                silence_alsa();
                if !output.as_mut().is_some_and(Output::is_healthy) {
                    // Some devices can only be open once.
                    drop(output.take());
                    output = Output::open(&feeds);
                }
                if dropped.recv_timeout(CHECK_INTERVAL) != Err(RecvTimeoutError::Timeout) {
                    break;
                }
            }
        })?;
        Ok((Self { _alive: alive }, new_feeds))
    }
}

struct Output {
    _sink: MixerDeviceSink,
    device: Option<DeviceId>,
    pulled: Arc<AtomicBool>,
    checks_left: u32,
}

impl Output {
    fn open(feeds: &SyncSender<Feed>) -> Option<Self> {
        let device = cpal::default_host().default_output_device()?;
        let config = device.default_output_config().ok()?;
        let (mut sink, block) = BLOCKS.into_iter().find_map(|block| {
            let block = (block * (config.sample_rate() / 100) / 480).max(1);
            let builder = DeviceSinkBuilder::default()
                .with_device(device.clone())
                .with_supported_config(&config)
                .with_buffer_size(BufferSize::Fixed(block))
                .with_error_callback(rest_after_error);
            Some((builder.open_stream().ok()?, block))
        })?;
        sink.log_on_drop(false);

        let (rate, channels) = (sink.config().sample_rate(), sink.config().channel_count());
        let (feed, playback) = ring(rate.get(), block);
        let pulled = Arc::new(AtomicBool::new(false));
        sink.mixer().add(Interleaved {
            playback,
            rate,
            channels,
            sample: [0.0; 2],
            channel: 0,
            pulled: Arc::clone(&pulled),
        });
        feeds.send(feed).ok()?;
        Some(Self { _sink: sink, device: device.id().ok(), pulled, checks_left: CHECKS_TO_START })
    }

    /// Healthy streams report errors too, so the sign of loss is that no samples are taken.
    fn is_healthy(&mut self) -> bool {
        self.checks_left = if self.pulled.swap(false, Relaxed) { 1 } else { self.checks_left - 1 };
        // Plugging in headphones changes the default on Windows and macOS.
        let default = cpal::default_host().default_output_device();
        self.checks_left > 0 && default.and_then(|device| device.id().ok()) == self.device
    }
}

/// Once the sound server is gone, errors come as fast as this returns.
fn rest_after_error(error: cpal::Error) {
    silence_alsa();
    if error.kind() != ErrorKind::Xrun {
        thread::sleep(Duration::from_millis(2));
    }
}

/// alsa-lib prints several lines at each failure. This sends the thread's to a new buffer instead.
fn silence_alsa() {
    #[cfg(target_os = "linux")]
    let _ = alsa::Output::local_error_handler();
}

/// The ring in the device's own rate and channels, which leaves rodio nothing to convert.
struct Interleaved {
    playback: Playback,
    rate: SampleRate,
    channels: ChannelCount,
    sample: [f32; 2],
    channel: u16,
    pulled: Arc<AtomicBool>,
}

impl Iterator for Interleaved {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        let channel = self.channel;
        self.channel = (channel + 1) % self.channels.get();
        if channel == 0 {
            self.sample = self.playback.next_sample();
            self.pulled.store(true, Relaxed);
        }
        Some(match self.channels.get() {
            1 => self.sample[0].midpoint(self.sample[1]),
            _ => self.sample.get(usize::from(channel)).copied().unwrap_or(0.0),
        })
    }
}

impl Source for Interleaved {
    fn current_span_len(&self) -> Option<usize> {
        None
    }

    fn channels(&self) -> ChannelCount {
        self.channels
    }

    fn sample_rate(&self) -> SampleRate {
        self.rate
    }

    fn total_duration(&self) -> Option<Duration> {
        None
    }
}
