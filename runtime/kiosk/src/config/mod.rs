//! The exhibitor's file. fixtures/kiosk.toml explains every key.

mod mistakes;
mod values;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::time::Duration;

use kyotai::{Button, Language};
use kyotai_console::Display;
use kyotai_format::limits::FRAME_RATE;
use kyotai_host::{Renderer, SettingsFile, TypedName, fold, parse_toml};
use serde::Deserialize;
use toml::Spanned;

pub(crate) use self::values::{Ballot, CoinKey, Pin, Qr};
use self::values::{
    Banner, CabinetName, Combination, Limit, frames, quarter_turns, renderer, watchdog,
    whole_seconds,
};
use crate::hours::Hours;
use crate::{Membership, Rules, StandAddress, StandKey};

/// How a stand is to run.
#[derive(Clone, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Config {
    pub(crate) cabinet: Option<CabinetName>,
    pub(crate) carts: Option<Spanned<Vec<Spanned<String>>>>,
    #[serde(deserialize_with = "SettingsFile::read_language")]
    pub(crate) language: Option<Language>,
    #[serde(deserialize_with = "SettingsFile::read_volume")]
    pub(crate) volume: u8,
    #[serde(deserialize_with = "SettingsFile::read_display")]
    pub(crate) display: Display,
    #[serde(rename = "rotation", deserialize_with = "quarter_turns")]
    pub(crate) turns: u8,
    /// Which video chip draws.
    #[serde(deserialize_with = "renderer")]
    pub renderer: Renderer,
    pub(crate) sound_device: String,
    pub(crate) calm: bool,
    #[serde(rename = "demo_seconds", deserialize_with = "frames::<_, 5, 600>")]
    pub(crate) demo_frames: u32,
    pub(crate) demo_sound: bool,
    pub(crate) take_over: bool,
    #[serde(rename = "idle_seconds", deserialize_with = "frames::<_, 5, 3600>")]
    pub(crate) idle_frames: u32,
    #[serde(rename = "time_limit_seconds")]
    limit: Limit,
    /// By the cart's id.
    pub(crate) time_limits: BTreeMap<String, Limit>,
    pub(crate) free_play: bool,
    pub(crate) coin_key: CoinKey,
    pub(crate) hours: Hours,
    pub(crate) vote: Ballot,
    #[serde(deserialize_with = "whole_seconds")]
    pub(crate) shortest_go_seconds: u32,
    pub(crate) banner: Banner,
    pub(crate) banner_ja: Banner,
    pub(crate) qr: Option<Qr>,
    pub(crate) operator_buttons: Combination,
    pub(crate) pin: Option<Pin>,
    pub(crate) blocked_names: Vec<TypedName>,
    /// Where a USB stick appears, if not in one of the usual places.
    pub(crate) usb: Option<String>,
    #[serde(rename = "watchdog_seconds", deserialize_with = "watchdog")]
    pub(crate) watchdog: Duration,
    stand: Option<StandAddress>,
    stand_key: Option<StandKey>,
    /// Those two together.
    #[serde(skip)]
    pub(crate) membership: Option<Membership>,
    /// The file and its text, for relative paths and the lines of later errors.
    #[serde(skip)]
    pub(crate) origin: (PathBuf, String),
}

impl Default for Config {
    fn default() -> Self {
        Self {
            cabinet: None,
            carts: None,
            language: None,
            volume: 8,
            display: Display::Fill,
            turns: 0,
            renderer: Renderer::Auto,
            sound_device: String::new(),
            calm: false,
            demo_frames: 30 * FRAME_RATE,
            demo_sound: true,
            take_over: true,
            idle_frames: 45 * FRAME_RATE,
            limit: Limit::default(),
            time_limits: BTreeMap::new(),
            free_play: true,
            coin_key: CoinKey::Digit(5),
            hours: Hours::default(),
            vote: Ballot::Stars,
            shortest_go_seconds: Rules::default().shortest_go_seconds,
            banner: Banner::default(),
            banner_ja: Banner::default(),
            qr: None,
            operator_buttons: Combination(vec![Button::L, Button::R, Button::Start]),
            pin: None,
            blocked_names: Vec::new(),
            usb: None,
            watchdog: Duration::from_millis(1500),
            stand: None,
            stand_key: None,
            membership: None,
            origin: Default::default(),
        }
    }
}

impl Config {
    /// Of the text of a file; or else each of its mistakes, with its line and its fix.
    pub(crate) fn parse(path: &Path, text: String) -> Result<Self, Vec<String>> {
        let in_file = |mistake| format!("{}: {mistake}", path.display());
        match parse_toml::<Self>(&text) {
            Ok(config) => match Membership::of(config.stand.as_ref(), config.stand_key.as_ref()) {
                Ok(membership) => {
                    Ok(Self { membership, origin: (path.to_owned(), text), ..config })
                }
                Err(mistake) => Err(vec![in_file(mistake.into())]),
            },
            Err(_) => Err(mistakes::in_text(&text).into_iter().map(in_file).collect()),
        }
    }

    /// Relative paths start from here.
    pub(crate) fn folder(&self) -> &Path {
        self.origin.0.parent().unwrap_or(Path::new(""))
    }

    /// The longest go of a cart, in frames.
    pub(crate) fn limit_of(&self, cart: &str) -> Option<u32> {
        let own = self.time_limits.iter().find(|(id, _)| fold(id) == cart);
        Some(own.map_or(self.limit, |(_, &limit)| limit).0).filter(|&frames| frames > 0)
    }

    /// How the cabinet itself counts the vote.
    pub(crate) fn rules(&self) -> Rules {
        Rules { shortest_go_seconds: self.shortest_go_seconds, ..Rules::default() }
    }

    /// What a visitor will meet, a line for each matter.
    pub(crate) fn summary(&self) -> String {
        let own = self.time_limits.iter().map(|(id, limit)| format!(", {} {limit}", fold(id)));
        let limit = format!("{}{}", self.limit, own.collect::<String>());
        let play = match (self.free_play, self.coin_key) {
            (true, _) => "free".into(),
            (_, CoinKey::Select) => "a credit a go, from Select".into(),
            (_, CoinKey::Digit(key)) => format!("a credit a go, from the key {key}"),
        };
        let vote = match self.vote {
            Ballot::Stars => "one to five stars",
            Ballot::Vote => "for a game, or not",
            Ballot::Off => "off",
        };
        let (idle, hours) = (self.idle_frames / FRAME_RATE, &self.hours);
        let operator = &self.operator_buttons;
        let name = self.cabinet.as_ref().map_or("", |name| &name.0);
        let stand = self.stand.as_ref().map(StandAddress::to_string).unwrap_or_default();
        let named = [
            ("cabinet", name),
            ("stand", &stand),
            ("banner", &self.banner.0),
            ("banner_ja", &self.banner_ja.0),
        ];
        let given = named.into_iter().filter(|(_, words)| !words.is_empty());
        let given: String = given.map(|(key, words)| format!("\n{key:12}{words}")).collect();
        format!(
            "play        {play}\ntime limit  {limit}\nidle        {idle} s\nhours       {hours}\n\
             vote        {vote}\noperator    hold {operator}{given}"
        )
    }
}
