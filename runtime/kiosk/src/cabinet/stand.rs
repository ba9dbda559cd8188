//! What every screen of a cabinet works with.

use std::rc::Rc;

use anyhow::Result;
use jiff::Zoned;
use jiff::civil::{Date, Time};
use kyotai::prelude::*;
use kyotai_console::{About, Controls, Hotkey, Settings};
use kyotai_host::{DataDir, Home, News, Shared};
use kyotai_net::Network;
use kyotai_shell::{Labels, Stage, look};

use crate::config::CoinKey;
use crate::ledger::Ledger;
use crate::memory::{Memory, SWITCHED_ON, logged, note_switched_off};
use crate::programme::Exhibit;
use crate::records::{Event, Titled};
use crate::sharing::Sharing;
use crate::{Clock, Config, Programme, hours};

const MOST_CREDITS: u32 = 99;
const RETRY_FRAMES: u32 = 10 * 60;

pub(crate) struct Stand {
    pub(crate) home: Home,
    pub(crate) stage: Box<Stage>,
    pub(super) labels: Box<Labels>,
    pub(super) programme: Programme,
    /// The programme's files have changed, and have not been read yet.
    pub(super) has_changes: bool,
    pub(crate) config: Config,
    pub(crate) carts: Vec<Exhibit>,
    /// Those of the lineup.
    pub(crate) mistakes: Vec<String>,
    pub(crate) notes: Vec<String>,
    /// The day whose records say that these carts are shown.
    pub(super) listed_on: Option<Option<Date>>,
    pub(crate) memory: Shared<Memory>,
    pub(crate) ledger: Ledger,
    clock: Clock,
    /// As last read; `None` while the clock is unset.
    pub(crate) now: Option<Zoned>,
    /// Frames since anyone pressed anything.
    pub(crate) idle: u32,
    /// Frames until a PIN may be tried.
    pub(crate) pin_delay: u32,
    /// Some player's pad is.
    pub(crate) is_unplugged: bool,
    /// Why it is mute, or not heard where it should be.
    pub(crate) sound_trouble: Option<String>,
    pub(crate) sharing: Sharing,
    pub(super) network: Option<Rc<dyn Network>>,
}

impl Stand {
    pub(super) fn open(mut programme: Programme, data: DataDir, clock: Clock) -> Result<Self> {
        let lineup = programme.read(Some(&data))?;
        let memory = Memory::open(&data)?;
        let mut stand = Self {
            ledger: Ledger::with_reserve(&data)?,
            home: Home::open(data)?,
            stage: Box::default(),
            labels: Box::default(),
            programme,
            has_changes: false,
            config: Config::default(),
            carts: Vec::new(),
            mistakes: Vec::new(),
            notes: Vec::new(),
            listed_on: None,
            pin_delay: crate::operator::pin_delay(memory.wrong_pins),
            memory,
            now: hours::believed(clock()),
            clock,
            idle: 0,
            is_unplugged: false,
            sound_trouble: None,
            sharing: Sharing::default(),
            network: None,
        };
        stand.take_up(lineup);
        if stand.home.data.path(SWITCHED_ON).exists() {
            stand.record(Event::PowerCut);
        } else {
            stand.home.data.write(SWITCHED_ON, b"").unwrap_or_else(kyotai_host::warn);
        }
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
        self.is_unplugged = controls.unplugged.contains(&true);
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

    pub(super) fn hear(&mut self, news: News) {
        match news {
            News::Sound(trouble) => {
                trouble.iter().for_each(kyotai_host::warn);
                self.sound_trouble = trouble;
            }
            News::Graphics(trouble) => self.fault(None, &trouble),
            _ => {}
        }
    }

    /// A stand that is meant to be silent needs no device.
    pub(crate) fn is_sound_failing(&self) -> bool {
        self.sound_trouble.is_some() && self.home.settings().volume > 0
    }

    pub(crate) fn is_disk_failing(&self) -> bool {
        self.ledger.is_failing() || self.memory.is_failing() || self.home.is_failing()
    }

    pub(super) fn close(&mut self) -> Result<()> {
        note_switched_off(&self.home.data);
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

    pub(super) fn place_of(&self, id: &str) -> Option<usize> {
        self.carts.iter().position(|cart| cart.info.id == id)
    }

    pub(super) fn is_on(&self, cart: usize) -> bool {
        self.memory.is_on(&self.carts[cart].info.id)
    }

    /// Puts back what the last visitor chose.
    pub(super) fn forget_the_visitor(&mut self) {
        self.home.passing_language = None;
        let stored = self.home.settings.get();
        self.home.settings.set(Settings { calm: self.config.calm, ..stored });
    }

    pub(super) fn other_language(&self) -> Language {
        Language::ALL[(self.stage.view().language as usize + 1) % Language::ALL.len()]
    }

    /// X changes to it.
    pub(super) fn offer_the_other_language(&mut self) {
        if self.stage.pad().pressed(Button::X) {
            self.home.passing_language = Some(self.other_language());
            self.stage.play(look::MOVE);
        }
    }

    /// Once a day, so that the report knows of the games that nobody chose.
    pub(super) fn record_what_is_shown(&mut self) {
        let today = self.now.as_ref().map(Zoned::date);
        if self.listed_on.replace(today) != Some(today) {
            let shown = self.carts.iter().filter(|cart| self.memory.is_on(&cart.info.id));
            let events = shown.map(|cart| Event::Shown(Titled::of(&*cart.info)));
            self.ledger.add_all(self.now.as_ref(), events);
        }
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

    /// A with these words, or with what it needs.
    pub(super) fn prompt_to_play(&self, words: Phrase) -> look::Prompt {
        let coin = Phrase::new("Needs a coin", "コインが いります");
        (&[Button::A], if self.may_play() { words } else { coin })
    }

    pub(crate) fn keep_memory(&mut self) {
        logged(|notices| self.memory.keep(notices));
    }

    pub(crate) fn record(&mut self, event: Event) -> String {
        self.ledger.add(self.now.as_ref(), event)
    }

    pub(super) fn fault(&mut self, cart: Option<&str>, message: &str) {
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
        round.find(|&cart| self.is_on(cart))
    }

    pub(super) fn closed_until(&self) -> Option<Time> {
        self.config.hours.closed_until(self.now.as_ref()?.time())
    }
}
