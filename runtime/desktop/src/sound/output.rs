//! One open sound device.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc;
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use rodio::cpal::traits::{DeviceTrait, StreamTrait};
use rodio::cpal::{self, BufferSize, Device, ErrorKind, StreamConfig, SupportedStreamConfig};
use rodio::{ChannelCount, DeviceSinkBuilder, MixerDeviceSink, SampleRate, Source};

use super::ring::{self, Feed, Playback, ring};

/// Bluetooth devices and sound servers can take this long to ask for their first samples.
const STARTING: Duration = Duration::from_secs(4);
/// A device that takes no samples for this long is gone.
const STALLED: Duration = Duration::from_millis(900);
/// Block sizes at 48 kHz, best first. 256 crackles under load, and rodio's own choice is 2,048.
const BLOCKS: [u32; 3] = [512, 1024, 2048];
/// How long a device is watched, to learn its block and its delay.
const WATCHING: Duration = Duration::from_millis(400);

pub(super) struct Output {
    sink: MixerDeviceSink,
    device: Device,
    config: SupportedStreamConfig,
    pulled: Arc<AtomicBool>,
    given_up_at: Instant,
}

impl Output {
    pub(super) fn open(device: Device) -> Result<(Self, Feed)> {
        let config = device.default_output_config()?;
        let open = |size| {
            DeviceSinkBuilder::default()
                .with_device(device.clone())
                .with_supported_config(&config)
                .with_buffer_size(size)
                .with_error_callback(rest_after_error)
                .open_stream()
        };
        let fixed = BLOCKS.into_iter().find_map(|block| {
            let block = (block * (config.sample_rate() / 100) / 480).max(1);
            Some((open(BufferSize::Fixed(block)).ok()?, block))
        });
        let (mut sink, block) = match fixed {
            Some(opened) => opened,
            None => {
                let (block, _) = watch(&device, &config, BufferSize::Default)?;
                (open(BufferSize::Default)?, block)
            }
        };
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
        Ok((Self { sink, device, config, pulled, given_up_at: Instant::now() + STARTING }, feed))
    }

    /// Healthy streams report errors too, so the sign of loss is that no samples are taken.
    pub(super) fn is_alive(&mut self) -> bool {
        if self.pulled.swap(false, Relaxed) {
            self.given_up_at = Instant::now() + STALLED;
        }
        Instant::now() < self.given_up_at
    }

    /// From an update to its sound: the ring's level, and what the device says of itself.
    pub(super) fn into_delay(self) -> Result<Duration> {
        let size = *self.sink.config().buffer_size();
        drop(self.sink);
        let (block, delay) = watch(&self.device, &self.config, size)?;
        Ok(ring::delay(self.config.sample_rate(), block) + delay)
    }
}

/// Plays silence for a moment, and gives the device's usual block and delay.
fn watch(
    device: &Device,
    config: &SupportedStreamConfig,
    buffer_size: BufferSize,
) -> Result<(u32, Duration)> {
    let (sender, blocks) = mpsc::sync_channel(256);
    let channels = usize::from(config.channels());
    let note = move |data: &mut cpal::Data, info: &cpal::OutputCallbackInfo| {
        let delay = info.timestamp().playback.saturating_duration_since(info.timestamp().callback);
        let _ = sender.try_send(((data.len() / channels) as u32, delay));
    };
    let stream_config = StreamConfig { buffer_size, ..config.config() };
    let format = config.sample_format();
    let stream =
        device.build_output_stream_raw(stream_config, format, note, rest_after_error, None)?;
    stream.play()?;
    let first = blocks.recv_timeout(STARTING).context("it takes no samples")?;
    thread::sleep(WATCHING);
    drop(stream);
    let (mut sizes, mut delays): (Vec<_>, Vec<_>) = blocks.try_iter().chain([first]).unzip();
    sizes.sort();
    delays.sort();
    Ok((sizes[sizes.len() / 2], delays[delays.len() / 2]))
}

/// Once the sound server is gone, errors come as fast as this returns.
fn rest_after_error(error: cpal::Error) {
    silence_alsa();
    if error.kind() != ErrorKind::Xrun {
        thread::sleep(Duration::from_millis(2));
    }
}

/// alsa-lib prints several lines at each failure. This sends the thread's to a new buffer instead.
pub(super) fn silence_alsa() {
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
