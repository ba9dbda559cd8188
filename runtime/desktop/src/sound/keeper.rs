//! A thread that keeps the best sound device open, and says when that is not the one wanted.

use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::Duration;

use anyhow::{Context, Result, anyhow};
use kyotai_host::{News, Speaker};
use rodio::cpal::traits::HostTrait;
use rodio::cpal::{self, Device};

use super::output::{Output, silence_alsa};
use super::ring::Feed;
use super::speakers::{self, describe};
use crate::doctor;

const CHECK_INTERVAL: Duration = Duration::from_secs(1);
/// To list the devices takes a while, so it is done only at every so many checks.
const CHECKS_PER_LISTING: u32 = 5;

pub(super) enum Request {
    /// As [`kyotai_host::Tick::speaker`]. Nothing is opened before the first.
    Use(String),
    List,
}

pub(super) enum Answer {
    Opened(Box<Feed>),
    News(News),
}

pub(super) fn start() -> Result<(Sender<Request>, Receiver<Answer>)> {
    let (requests, requested) = mpsc::channel();
    let (answers, answered) = mpsc::channel();
    thread::Builder::new().name("sound device".into()).spawn(move || {
        let mut keeper: Option<Keeper> = None;
        let mut told = None;
        loop {
            silence_alsa();
            match requested.recv_timeout(CHECK_INTERVAL) {
                Ok(Request::Use(wanted)) => keeper = Some(Keeper::new(wanted)),
                Ok(Request::List) => _ = answers.send(Answer::News(News::Speakers(listed()))),
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => break,
            }
            let Some(keeper) = &mut keeper else { continue };
            if let Some(feed) = keeper.check() {
                let _ = answers.send(Answer::Opened(Box::new(feed)));
            }
            // A server's reasons change from one try to the next.
            let state = keeper.trouble.is_some().then(|| keeper.playing().cloned());
            if std::mem::replace(&mut told, state.clone()) != state {
                let _ = answers.send(Answer::News(News::Sound(keeper.trouble.clone())));
            }
        }
    })?;
    Ok((requests, answered))
}

fn listed() -> Vec<Speaker> {
    speakers::all().into_iter().map(|(speaker, _)| speaker).collect()
}

/// What a console that wants this device would play on.
pub(crate) fn examine(wanted: &str) -> doctor::Sound {
    silence_alsa();
    let mut keeper = Keeper { checks: CHECKS_PER_LISTING, ..Keeper::new(wanted.into()) };
    keeper.check();
    let device = keeper.playing().cloned();
    let delay = keeper.open.and_then(|(_, output)| output.into_delay().ok());
    doctor::Sound {
        device,
        delay_milliseconds: delay.map(|delay| delay.as_millis() as u32),
        trouble: keeper.trouble,
        devices: listed(),
    }
}

struct Keeper {
    wanted: String,
    open: Option<(Speaker, Output)>,
    /// Why what is open, if anything, is not what is wanted.
    trouble: Option<String>,
    /// The system's choice, while that is what is open.
    follows_default: bool,
    /// To take a card would lock its sound server out. So one that restarts is waited for, and at
    /// the start there is a round of checks for one to come.
    has_default_worked: bool,
    checks: u32,
}

impl Keeper {
    fn new(wanted: String) -> Self {
        Self {
            wanted,
            open: None,
            trouble: None,
            follows_default: false,
            has_default_worked: false,
            checks: 0,
        }
    }

    fn playing(&self) -> Option<&Speaker> {
        self.open.as_ref().map(|(speaker, _)| speaker)
    }

    /// Gives the feed of a device that it has opened.
    fn check(&mut self) -> Option<Feed> {
        let may_list = self.checks.is_multiple_of(CHECKS_PER_LISTING);
        self.checks = self.checks.wrapping_add(1);
        let default = cpal::default_host().default_output_device();
        // Plugging in headphones changes the default on Windows and macOS.
        let has_moved =
            self.follows_default && default.as_ref().map(describe).as_ref() != self.playing();
        // Some devices can only be open once, so it is closed before any is opened.
        let was_lost = self.open.take_if(|(_, output)| has_moved || !output.is_alive()).is_some();
        if self.open.is_some() && (self.trouble.is_none() || !may_list) {
            return None;
        }
        self.open_the_best(default, may_list || was_lost)
    }

    /// The one that is wanted, else the system's choice, else any. One that is open stays so,
    /// unless a better one opens.
    fn open_the_best(&mut self, default: Option<Device>, may_list: bool) -> Option<Feed> {
        let is_chosen = !self.wanted.trim().is_empty();
        if is_chosen && !may_list {
            return None;
        }
        let mut all = None;
        let default = default.map(|device| (describe(&device), device));
        let default = default.context("the system has no sound device");
        let (first, second) = if is_chosen {
            let chosen = speakers::find(all.insert(speakers::all()), &self.wanted).cloned();
            let missing = || anyhow!("there is no sound device \"{}\"", self.wanted);
            (chosen.ok_or_else(missing), default.ok())
        } else {
            (default, None)
        };
        let refusal = match first.and_then(|first| self.take_up(first, !is_chosen)) {
            Ok(feed) => {
                self.trouble = None;
                return Some(feed);
            }
            Err(_) if self.open.is_some() => return None,
            Err(refusal) => refusal,
        };
        let mut feed = second.and_then(|default| self.take_up(default, true).ok());
        if feed.is_none()
            && may_list
            && !self.has_default_worked
            && self.checks > CHECKS_PER_LISTING
        {
            let mut others = all.unwrap_or_else(speakers::all).into_iter();
            feed = others.find_map(|other| self.take_up(other, false).ok());
        }
        self.trouble = Some(match self.playing() {
            Some(other) => format!("the sound is on {}, since {refusal:#}", other.name),
            None => format!("there is no sound, since {refusal:#}"),
        });
        feed
    }

    fn take_up(&mut self, (speaker, device): (Speaker, Device), is_default: bool) -> Result<Feed> {
        let opened = Output::open(device);
        let (output, feed) = opened.with_context(|| format!("{} does not open", speaker.name))?;
        self.open = Some((speaker, output));
        self.follows_default = is_default;
        self.has_default_worked |= is_default;
        Ok(feed)
    }
}
