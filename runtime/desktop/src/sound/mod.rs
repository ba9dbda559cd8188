//! Sound: the frame loop resamples into a ring, and the device's thread plays from it.

mod keeper;
mod output;
mod resampler;
mod ring;
mod speakers;

use std::sync::mpsc::{Receiver, Sender};

use anyhow::Result;
use kyotai_host::{News, Tick};

pub(crate) use self::keeper::examine;
use self::keeper::{Answer, Request};
use self::ring::Feed;

/// The frame loop's end. Nothing here blocks, and with no device it does nothing.
pub(crate) struct Sound {
    feed: Option<Feed>,
    /// As the keeper was last told.
    wanted: Option<String>,
    /// Dropping this closes the device.
    requests: Sender<Request>,
    answers: Receiver<Answer>,
}

impl Sound {
    pub(crate) fn start() -> Result<Self> {
        let (requests, answers) = keeper::start()?;
        Ok(Self { feed: None, wanted: None, requests, answers })
    }

    /// Takes up a device that has been opened, and gives what the console should know.
    pub(crate) fn news(&mut self) -> impl Iterator<Item = News> {
        self.answers.try_iter().filter_map(|answer| match answer {
            Answer::News(news) => Some(news),
            Answer::Opened(feed) => {
                self.feed = Some(*feed);
                None
            }
        })
    }

    /// Call before each run of updates.
    pub(crate) fn steer(&mut self) {
        if let Some(feed) = &mut self.feed {
            feed.steer();
        }
    }

    pub(crate) fn play(&mut self, tick: &Tick) {
        if self.wanted.as_deref() != Some(tick.speaker) {
            self.wanted = Some(tick.speaker.into());
            let _ = self.requests.send(Request::Use(tick.speaker.into()));
        }
        if tick.lists_speakers {
            let _ = self.requests.send(Request::List);
        }
        if let Some(feed) = &mut self.feed {
            feed.push(tick.samples);
        }
    }
}
