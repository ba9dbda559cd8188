//! The console's half of its talk with the supervisor: it writes a line a few times a second, and
//! stops when its input is closed.

use std::io::{self, Write};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;
use std::{env, thread};

use anyhow::Result;
use kyotai_console::Controls;
use kyotai_host::{Console, News, Picture, Tick, VideoChip};
use serde::{Deserialize, Serialize};

use crate::Cabinet;
use crate::config::Pin;
use crate::records::Record;

const BEAT_FRAMES: u32 = 10;
/// Carries a PIN that the supervisor has printed and could not write.
pub(crate) const PIN_VARIABLE: &str = "KYOTAI_NEW_PIN";

/// A line from the console.
#[derive(Serialize, Deserialize)]
pub(crate) enum Word {
    /// It is alive, and running this cart.
    Beat(Option<String>),
    /// What the supervisor needs of the config that it has taken up.
    Configured { watchdog: Duration, cabinet: String },
    /// It has this record only in memory, so the supervisor must hold a copy.
    Unwritten(Record),
    /// It has no such record any more.
    AllWritten,
    /// The operator has quit.
    Quit,
}

impl Word {
    /// Drivers print things too, which shows that the console is alive.
    pub(crate) fn parse(line: &str) -> Self {
        serde_json::from_str(line).unwrap_or(Self::Beat(None))
    }

    pub(crate) fn update(self, unwritten: &mut Vec<Record>) {
        match self {
            Self::Unwritten(record) => unwritten.push(record),
            Self::AllWritten => unwritten.clear(),
            Self::Beat(_) | Self::Configured { .. } | Self::Quit => {}
        }
    }

    fn say(&self) -> Result<()> {
        Ok(writeln!(io::stdout(), "{}", serde_json::to_string(self)?)?)
    }
}

/// A cabinet that answers to [`supervise`](crate::supervise).
pub struct Supervised {
    cabinet: Cabinet,
    dismissed: Arc<AtomicBool>,
    frames: u32,
    /// The id of the newest record that the supervisor holds.
    handed_over: Option<String>,
    /// As the supervisor was last told.
    configured: (Duration, String),
}

impl Supervised {
    /// Takes over standard input and output.
    pub fn new(mut cabinet: Cabinet) -> Result<Self> {
        let dismissed = Arc::<AtomicBool>::default();
        let flag = Arc::clone(&dismissed);
        thread::Builder::new().name("supervisor".into()).spawn(move || {
            let _ = io::copy(&mut io::stdin(), &mut io::sink());
            flag.store(true, Ordering::Relaxed);
        })?;
        if let (None, Ok(pin)) = (&cabinet.stand.memory.pin, env::var(PIN_VARIABLE)) {
            cabinet.stand.memory.pin = Some(Pin(pin));
            cabinet.stand.keep_memory();
        }
        Ok(Self {
            cabinet,
            dismissed,
            frames: 0,
            handed_over: None,
            configured: Default::default(),
        })
    }

    fn hand_over_records(&mut self) -> Result<()> {
        let newest_first = self.cabinet.stand.ledger.only_in_memory().rev();
        let is_new = |record: &&Record| Some(&record.id) != self.handed_over.as_ref();
        let new: Vec<_> = newest_first.clone().take_while(is_new).cloned().collect();
        if newest_first.count() == 0 && self.handed_over.take().is_some() {
            Word::AllWritten.say()?;
        }
        for record in new.into_iter().rev() {
            self.handed_over = Some(record.id.clone());
            Word::Unwritten(record).say()?;
        }
        Ok(())
    }
}

impl Console for Supervised {
    fn update(&mut self, controls: &Controls, video: &mut dyn VideoChip) -> Result<Tick<'_>> {
        self.hand_over_records()?;
        let (watchdog, cabinet) =
            (self.cabinet.stand.config.watchdog, &self.cabinet.stand.ledger.cabinet);
        if (watchdog, cabinet) != (self.configured.0, &self.configured.1) {
            self.configured = (watchdog, cabinet.clone());
            Word::Configured { watchdog, cabinet: cabinet.clone() }.say()?;
        }
        if self.frames.is_multiple_of(BEAT_FRAMES) {
            Word::Beat(self.cabinet.running_cart()).say()?;
        }
        self.frames = self.frames.wrapping_add(1);
        let mut tick = self.cabinet.update(controls, video)?;
        if tick.quit {
            Word::Quit.say()?;
        }
        tick.quit |= self.dismissed.load(Ordering::Relaxed);
        Ok(tick)
    }

    fn hear(&mut self, news: News) {
        self.cabinet.hear(news);
    }

    fn picture(&mut self) -> Picture<'_> {
        self.cabinet.picture()
    }

    fn close(&mut self, video: &mut dyn VideoChip) -> Result<()> {
        let closed = self.cabinet.close(video);
        self.hand_over_records().and(closed)
    }
}
