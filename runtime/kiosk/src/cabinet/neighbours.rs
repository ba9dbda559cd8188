//! Waiting for visitors at the stand's other cabinets, who have chosen the same game.
//!
//! The stand's key is the code. Whoever finds a host joins it, and whoever finds none becomes one.

use std::rc::Rc;

use anyhow::{Context, Result};
use kyotai::prelude::*;
use kyotai_console::About;
use kyotai_format::limits::FRAME_RATE;
use kyotai_host::{CartImage, Hosting, Invitation, Joining, Meeting, Setup, Trouble, seats};
use kyotai_net::{Finder, Network};
use kyotai_shell::look;
use sha2::{Digest, Sha256};

use super::card::Card;
use super::go::{self, Go};
use super::{Scene, Stand};

/// What the card says of it.
pub(super) const PROMPT: look::Prompt =
    (&[Button::R], Phrase::new("Play another cabinet", "ほかの だいと あそぶ"));
const LOOKING_FRAMES: u32 = FRAME_RATE;
const PATIENCE_FRAMES: u32 = 60 * FRAME_RATE;

pub(super) struct Neighbours {
    cart: usize,
    image: CartImage,
    network: Rc<dyn Network>,
    invitation: Invitation,
    finder: Finder,
    meeting: Option<Meeting>,
    age: u32,
}

fn setup() -> Setup {
    go::setup(None)
}

impl Neighbours {
    /// The network and the stand's key, if this cart can be played across them.
    pub(super) fn means(stand: &Stand, cart: usize) -> Option<(Rc<dyn Network>, String)> {
        let membership = stand.config.membership.as_ref();
        let key = membership.filter(|_| stand.carts[cart].info.players() > 1)?.key.clone();
        Some((stand.network.clone()?, key.into()))
    }

    pub(super) fn open(stand: &mut Stand, cart: usize) -> Option<Scene> {
        let opened = Self::start(stand, cart, Self::means(stand, cart)?);
        stand.stage.swallow();
        opened
            .map(|it| Scene::Neighbours(Box::new(it)))
            .map_err(|it| give_up(stand, it.into()))
            .ok()
    }

    fn start(
        stand: &Stand,
        cart: usize,
        (network, key): (Rc<dyn Network>, String),
    ) -> Result<Self> {
        let image = stand.carts[cart].load()?;
        let (id, language) = (&image.info.id, stand.stage.view().language);
        // It is said aloud on the network, and must not lead back to the key.
        let hash = Sha256::digest(format!("kyotai stand: playing {id}: {key}"));
        let mut invitation = Invitation::new(key, image.info.players(), language);
        invitation.circle = hash[..8].iter().fold(0, |all, &byte| all << 8 | u64::from(byte));
        invitation.frames_left = stand.config.limit_of(id).unwrap_or(0);
        let finder = Finder::start(&*network, invitation.circle).context("there is no network")?;
        Ok(Self { cart, image, network, invitation, finder, meeting: None, age: 0 })
    }

    pub(super) fn update(&mut self, stand: &mut Stand) -> Option<Scene> {
        if stand.idle > PATIENCE_FRAMES || stand.closed_until().is_some() {
            return Some(Scene::rest(stand, self.cart));
        }
        if stand.stage.cancelled() {
            stand.stage.play(look::BACK);
            return Some(Scene::Card(Card::open(stand, self.cart, None)));
        }
        self.meet(stand).unwrap_or_else(|trouble| {
            give_up(stand, trouble);
            Some(Scene::Card(Card::open(stand, self.cart, None)))
        })
    }

    fn meet(&mut self, stand: &mut Stand) -> Result<Option<Scene>, Trouble> {
        self.age = self.age.saturating_add(1);
        self.finder.poll();
        // Of two that began to host at once, the one with the higher number gives way.
        let gives_way_below = match &self.meeting {
            None => u64::MAX,
            Some(Meeting::Hosting(own)) if !own.room().has_guests() => own.room().advert().number,
            Some(_) => 0,
        };
        let network = &*self.network;
        if let Some(host) = self.finder.found().iter().find(|it| it.advert.number < gives_way_below)
        {
            let (host, carts) =
                ((host.address, &*self.invitation.secret), vec![self.image.clone().into()]);
            let joining = Joining::call(network, host, carts, false, setup())?;
            self.meeting = Some(Meeting::Joining(Box::new(joining)));
        } else if self.meeting.is_none() && self.age > LOOKING_FRAMES {
            let hosting = Hosting::open(network, &self.invitation, &self.image, setup())?;
            self.meeting = Some(Meeting::Hosting(Box::new(hosting)));
        }
        let is_full = self.meeting.as_mut().map_or(Ok(false), |it| it.poll(kyotai_host::warn))?;
        let is_time = is_full || self.may_start() && stand.stage.confirmed();
        let Some(meeting) = self.meeting.take_if(|_| is_time) else { return Ok(None) };
        Ok(Some(Go::start(stand, self.cart, Some(Box::new(meeting.begin()?)), None)))
    }

    fn may_start(&self) -> bool {
        matches!(&self.meeting, Some(Meeting::Hosting(own)) if own.room().players() > 1)
    }

    pub(super) fn draw(&self, screen: &mut Screen) {
        look::wall(screen);
        look::dim(screen);
        let (_, y) = look::card(screen, self.image.info.title(), 250, 84);
        let ask = Phrase::new(
            "At another cabinet,\nchoose this game and press",
            "ほかの だいで\nおなじ ゲームを えらんで",
        );
        screen.text(ask, (WIDTH / 2, y + 4)).center().wrap(250);
        screen.text(PROMPT.1, (WIDTH / 2, y + 32)).buttons(PROMPT.0).center().color(look::MINT);
        let players = self.meeting.as_ref().map_or(1, Meeting::players);
        seats(screen, y + 56, players, self.invitation.seats);
        let start: look::Prompt = (&[Button::A], Phrase::new("Start", "スタート"));
        look::footer(screen, &[start, look::RETURN][usize::from(!self.may_start())..]);
    }
}

fn give_up(stand: &mut Stand, trouble: Trouble) {
    stand.stage.play(look::REFUSE);
    stand.stage.say(trouble.text());
    kyotai_host::warn(trouble);
}
