//! What every screen of a cabinet works with.

use anyhow::Result;
use jiff::Zoned;
use jiff::civil::Time;
use kyotai::prelude::*;
use kyotai_console::{About, Controls, Hotkey, Settings};
use kyotai_host::{DataDir, Home, Listing, Shared};
use kyotai_shell::{Labels, Stage, look};

use crate::config::CoinKey;
use crate::ledger::Ledger;
use crate::memory::{Memory, logged};
use crate::records::Event;
use crate::{Clock, Config, hours};

const MOST_CREDITS: u32 = 99;
const RETRY_FRAMES: u32 = 10 * 60;

pub(crate) struct Stand {
    pub(crate) home: Home,
    pub(crate) stage: Box<Stage>,
    pub(super) labels: Box<Labels>,
    pub(crate) config: Config,
    pub(crate) carts: Vec<Listing>,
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
        carts: Vec<Listing>,
        data: DataDir,
        clock: Clock,
    ) -> Result<Self> {
        let (memory, ledger) = (Memory::open(&data)?, Ledger::with_reserve(&data)?);
        let mut home = Home::open(data)?;
        let chosen = memory.volume.filter(|&(of_config, _)| of_config == config.volume);
        let volume = chosen.map_or(config.volume, |(_, volume)| volume.min(Settings::FULL_VOLUME));
        let (Config { language, display, calm, .. }, usual) = (&config, home.settings.get());
        home.settings.set(Settings {
            volume,
            language: *language,
            display: *display,
            calm: *calm,
            ..usual
        });
        let (now, pin_delay) =
            (hours::believed(clock()), crate::operator::pin_delay(memory.wrong_pins));
        let (stage, labels) = Default::default();
        let mut stand = Self {
            home,
            stage,
            labels,
            config,
            carts,
            memory,
            ledger,
            clock,
            now,
            idle: 0,
            pin_delay,
        };
        if stand.now.is_none() {
            stand.fault(
                None,
                "the clock is not set, so opening hours are ignored and records have no time",
            );
        }
        Ok(stand)
    }

    pub(super) fn begin(&mut self, controls: &Controls) {
        self.stage.begin(controls, self.home.settings());
        // Visitors are not shown the stand's troubles.
        self.home.pass(None);
        let stage = &self.stage;
        let is_active = stage.pad().any_pressed() || stage.pointer().moved() || stage.confirmed();
        self.idle = if is_active || controls.home { 0 } else { self.idle.saturating_add(1) };
        self.pin_delay = self.pin_delay.saturating_sub(1);
        let frame = stage.frame();
        if frame.is_multiple_of(60) {
            self.now = hours::believed((self.clock)());
        }
        if frame.is_multiple_of(RETRY_FRAMES) {
            self.ledger.retry();
        }
        logged(|notices| self.memory.tick(notices));
    }

    pub(super) fn is_disk_failing(&self) -> bool {
        self.ledger.is_failing() || self.memory.is_failing() || self.home.is_failing()
    }

    pub(super) fn close(&mut self) -> Result<()> {
        let memory = logged(|notices| self.memory.close(notices));
        kyotai_host::all_of([self.ledger.close(), memory, self.home.close()])
    }

    pub(super) fn take_coin(&mut self, controls: &Controls) {
        let dropped = match self.config.coin_key {
            CoinKey::Digit(key) => controls.hotkey == Some(Hotkey::Digit(key)),
            CoinKey::Select => self.stage.pad().pressed(Button::Select),
        };
        if dropped && !self.config.free_play {
            self.memory.credits = self.memory.credits.saturating_add(1).min(MOST_CREDITS);
            self.keep_memory();
            self.record(Event::Coin);
            self.stage.play(look::COIN);
            self.idle = 0;
        }
    }

    pub(crate) fn id(&self, cart: usize) -> String {
        self.carts[cart].info.id.clone()
    }

    pub(super) fn cartridge(
        &mut self,
        screen: &mut Screen,
        cart: usize,
        at: (i32, i32),
        shade: i32,
    ) {
        let listing = &self.carts[cart];
        look::cartridge(
            screen,
            (cart, listing.label(&mut self.labels), listing.info.title()),
            at,
            shade,
        );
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
        let id = &self.id(cart);
        self.fault(Some(id), &format!("{error:#}"));
        if let Some(Err(error)) = replay.map(|replay| self.home.data.keep_crash(id, replay)) {
            kyotai_host::warn(error);
        }
        self.memory.strike(id);
        self.keep_memory();
    }

    /// The first cart that is on, going from `from` in steps of 1 or -1.
    pub(super) fn cart_from(&self, from: isize, step: isize) -> Option<usize> {
        let count = self.carts.len() as isize;
        let mut round = (0..count).map(|steps| (from + steps * step).rem_euclid(count) as usize);
        round.find(|&cart| self.memory.is_on(&self.carts[cart].info.id))
    }

    pub(super) fn closed_until(&self) -> Option<Time> {
        self.config.hours.closed_until(self.now.as_ref()?.time())
    }
}
