//! Sound: the frame loop resamples into a ring, and the device's thread plays from it.

mod device;
mod resampler;
mod ring;

use std::sync::mpsc::Receiver;

use anyhow::Result;
use kyotai_machine::Samples;

use self::ring::Feed;

/// The frame loop's end. Nothing here blocks, and with no device it does nothing.
pub(crate) struct Sound {
    feed: Option<Feed>,
    /// One arrives each time that a device is opened.
    new_feeds: Receiver<Feed>,
    _device: device::Keeper,
}

impl Sound {
    pub(crate) fn start() -> Result<Self> {
        let (device, new_feeds) = device::Keeper::start()?;
        Ok(Self { feed: None, new_feeds, _device: device })
    }

    /// Call before each run of updates.
    pub(crate) fn steer(&mut self) {
        if let Ok(feed) = self.new_feeds.try_recv() {
            self.feed = Some(feed);
        }
        if let Some(feed) = &mut self.feed {
            feed.steer();
        }
    }

    pub(crate) fn play(&mut self, samples: &Samples) {
        if let Some(feed) = &mut self.feed {
            feed.push(samples);
        }
    }
}
