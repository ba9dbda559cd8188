//! What every screen of a cabinet works with.

use anyhow::Result;
use jiff::Zoned;
use jiff::civil::Time;
use kyotai::prelude::*;
use kyotai_host::{CartImage, Controls, DataDir, Hotkey, Shared};
use kyotai_shell::{Shell, look};

use crate::config::CoinKey;
use crate::ledger::Ledger;
use crate::memory::{Memory, logged};
use crate::records::Event;
use crate::{Clock, Config, hours};

const MOST_CREDITS: u32 = 99;
const RETRY_FRAMES: u32 = 10 * 60;

pub(crate) struct Stand {
    pub(crate) shell: Shell,
    pub(crate) config: Config,
    pub(crate) carts: Vec<CartImage>,
    pub(crate) memory: Shared<Memory>,
    pub(crate) ledger: Ledger,
    clock: Clock,
    /// As last read; `None` while the clock is unset.
    pub(crate) now: Option<Zoned>,
    /// Frames since anyone pressed anything.
    pub(crate) idle: u32,
    /// Frames until a PIN may be tried.
    pub(crate) pin_delay: u32,
}

impl Stand {
    pub(super) fn open(
        config: Config,
        carts: Vec<CartImage>,
        data: DataDir,
        clock: Clock,
    ) -> Result<Self> {
        let (memory, ledger) = (Memory::open(&data)?, Ledger::with_reserve(&data)?);
        let mut shell = Shell::open(data)?;
        shell.is_discreet = true;
        shell.stage.shelve(&carts);
        let chosen = memory.volume.filter(|&(of_config, _)| of_config == config.volume);
        let settings = &mut *shell.settings;
        settings.volume = chosen.map_or(config.volume, |(_, volume)| volume.min(10));
        (settings.language, settings.display, settings.calm) =
            (config.language, config.display, config.calm);
        let (now, pin_delay) =
            (hours::believed(clock()), crate::operator::pin_delay(memory.wrong_pins));
        let mut stand =
            Self { shell, config, carts, memory, ledger, clock, now, idle: 0, pin_delay };
        if stand.now.is_none() {
            stand.fault(
                None,
                "the clock is not set, so opening hours are ignored and records have no time",
            );
        }
        Ok(stand)
    }

    pub(super) fn begin(&mut self, controls: &Controls) {
        self.shell.begin(controls);
        let io = &self.shell.stage.io;
        let is_active =
            io.pad(0).any_pressed() || io.pointer().moved() || self.shell.stage.confirmed();
        self.idle = if is_active || controls.home { 0 } else { self.idle.saturating_add(1) };
        self.pin_delay = self.pin_delay.saturating_sub(1);
        let frame = io.frame();
        if frame.is_multiple_of(60) {
            self.now = hours::believed((self.clock)());
        }
        if frame.is_multiple_of(RETRY_FRAMES) {
            self.ledger.retry();
        }
        logged(|notices| self.memory.tick(notices));
    }

    pub(super) fn is_disk_failing(&self) -> bool {
        self.ledger.is_failing() || self.memory.is_failing() || self.shell.is_failing()
    }

    pub(super) fn close(&mut self) -> Result<()> {
        let memory = logged(|notices| self.memory.close(notices));
        kyotai_host::all_of([self.ledger.close(), memory, self.shell.close()])
    }

    pub(super) fn take_coin(&mut self, controls: &Controls) {
        let dropped = match self.config.coin_key {
            CoinKey::Digit(key) => controls.hotkey == Some(Hotkey::Digit(key)),
            CoinKey::Select => self.shell.stage.io.pad(0).pressed(Button::Select),
        };
        if dropped && !self.config.free_play {
            self.memory.credits = self.memory.credits.saturating_add(1).min(MOST_CREDITS);
            self.keep_memory();
            self.record(Event::Coin);
            self.shell.stage.io.play(look::COIN);
            self.idle = 0;
        }
    }

    pub(super) fn may_play(&self) -> bool {
        self.config.free_play || self.memory.credits > 0
    }

    pub(crate) fn keep_memory(&mut self) {
        logged(|notices| self.memory.keep(notices));
    }

    pub(crate) fn record(&mut self, event: Event) -> String {
        self.ledger.add(self.now.as_ref(), event)
    }

    fn fault(&mut self, cart: Option<&str>, message: &str) {
        kyotai_host::warn(message);
        self.record(Event::Fault { cart: cart.map(Into::into), message: message.into() });
    }

    /// Notes a cart's failure, and keeps the replay that leads to it.
    pub(super) fn blame(&mut self, cart: usize, error: &anyhow::Error, replay: Option<&str>) {
        let id = self.carts[cart].info.id;
        self.fault(Some(id), &format!("{error:#}"));
        if let Some(Err(error)) = replay.map(|replay| self.shell.data.keep_crash(id, replay)) {
            kyotai_host::warn(error);
        }
        self.memory.strike(id);
        self.keep_memory();
    }

    /// The first cart that is on, going from `from` in steps of 1 or -1.
    pub(super) fn cart_from(&self, from: isize, step: isize) -> Option<usize> {
        let count = self.carts.len() as isize;
        let mut round = (0..count).map(|steps| (from + steps * step).rem_euclid(count) as usize);
        round.find(|&cart| self.memory.is_on(self.carts[cart].info.id))
    }

    pub(super) fn closed_until(&self) -> Option<Time> {
        self.config.hours.closed_until(self.now.as_ref()?.time())
    }
}
