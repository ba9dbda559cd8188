//! The exhibitor's file. fixtures/kiosk.toml explains every key.

use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result};
use kyotai::{Button, Language};
use kyotai_console::Display;
use kyotai_format::limits::FRAME_RATE;
use kyotai_host::{SettingsFile, TypedName, fold, parse_toml, read_text};
use qrcodegen::{QrCode, QrCodeEcc};
use serde::de::Error;
use serde::{Deserialize, Deserializer};
use toml::Spanned;

use crate::hours::Hours;

/// How a stand is to run.
#[derive(Clone, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Config {
    pub(crate) carts: Option<Spanned<Vec<Spanned<String>>>>,
    #[serde(deserialize_with = "SettingsFile::read_language")]
    pub(crate) language: Option<Language>,
    #[serde(deserialize_with = "SettingsFile::read_volume")]
    pub(crate) volume: u8,
    #[serde(deserialize_with = "SettingsFile::read_display")]
    pub(crate) display: Display,
    pub(crate) calm: bool,
    #[serde(rename = "demo_seconds", deserialize_with = "frames::<_, 5, 600>")]
    pub(crate) demo_frames: u32,
    pub(crate) demo_sound: bool,
    pub(crate) take_over: bool,
    #[serde(rename = "idle_seconds", deserialize_with = "frames::<_, 5, 3600>")]
    pub(crate) idle_frames: u32,
    /// 0 is no limit.
    #[serde(rename = "time_limit_seconds", deserialize_with = "frames::<_, 0, 7200>")]
    pub(crate) limit_frames: u32,
    pub(crate) free_play: bool,
    pub(crate) coin_key: CoinKey,
    pub(crate) hours: Hours,
    pub(crate) vote: Ballot,
    pub(crate) banner: Banner,
    pub(crate) banner_ja: Banner,
    pub(crate) qr: Option<Qr>,
    pub(crate) operator_buttons: Combination,
    pub(crate) pin: Option<Pin>,
    pub(crate) blocked_names: Vec<TypedName>,
    #[serde(rename = "watchdog_seconds", deserialize_with = "watchdog")]
    pub(crate) watchdog: Duration,
    /// The file and its text, for relative paths and the lines of later errors.
    #[serde(skip)]
    pub(crate) origin: (PathBuf, String),
}

impl Default for Config {
    fn default() -> Self {
        Self {
            carts: None,
            language: None,
            volume: 8,
            display: Display::Fill,
            calm: false,
            demo_frames: 30 * FRAME_RATE,
            demo_sound: true,
            take_over: true,
            idle_frames: 45 * FRAME_RATE,
            limit_frames: 0,
            free_play: true,
            coin_key: CoinKey::Digit(5),
            hours: Hours::default(),
            vote: Ballot::Stars,
            banner: Banner::default(),
            banner_ja: Banner::default(),
            qr: None,
            operator_buttons: Combination(vec![Button::L, Button::R, Button::Start]),
            pin: None,
            blocked_names: Vec::new(),
            watchdog: Duration::from_millis(1500),
            origin: Default::default(),
        }
    }
}

impl Config {
    /// Reads a file. An error names the line and the fix.
    pub fn read(path: &Path) -> Result<Self> {
        let text = read_text(path, 1)?;
        let config: Self = parse_toml(&text).with_context(|| path.display().to_string())?;
        Ok(Self { origin: (path.to_owned(), text), ..config })
    }

    /// What a visitor will meet, a line for each matter.
    pub fn summary(&self) -> String {
        let limit = match self.limit_frames / FRAME_RATE {
            0 => "none".into(),
            seconds => format!("{seconds} s"),
        };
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
        format!(
            "play        {play}\ntime limit  {limit}\nidle        {idle} s\nhours       {hours}\n\
             vote        {vote}\noperator    hold {operator}"
        )
    }
}

fn within<'de, D: Deserializer<'de>>(from: D, range: RangeInclusive<f64>) -> Result<f64, D::Error> {
    let seconds = f64::deserialize(from).ok().filter(|seconds| range.contains(seconds));
    let (least, most) = range.into_inner();
    seconds.ok_or_else(|| {
        Error::custom(format!("write seconds from {least} to {most}, without quotes"))
    })
}

fn frames<'de, D: Deserializer<'de>, const LEAST: u32, const MOST: u32>(
    from: D,
) -> Result<u32, D::Error> {
    within(from, LEAST.into()..=MOST.into()).map(|seconds| (seconds * f64::from(FRAME_RATE)) as u32)
}

fn watchdog<'de, D: Deserializer<'de>>(from: D) -> Result<Duration, D::Error> {
    within(from, 0.5..=600.0).map(Duration::from_secs_f64)
}

/// Something that people write with quotes or without.
#[derive(Deserialize)]
#[serde(untagged, expecting = "write it in quotes")]
enum Typed {
    Number(u32),
    Text(String),
}

impl Typed {
    fn folded(self) -> String {
        match self {
            Self::Number(number) => number.to_string(),
            Self::Text(text) => fold(&text),
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(try_from = "Typed")]
pub(crate) enum CoinKey {
    Digit(u8),
    Select,
}

impl TryFrom<Typed> for CoinKey {
    type Error = &'static str;

    fn try_from(key: Typed) -> Result<Self, Self::Error> {
        match key.folded().as_bytes() {
            b"select" => Ok(Self::Select),
            &[digit @ b'0'..=b'9'] => Ok(Self::Digit(digit - b'0')),
            _ => Err("write a key of the number row, \"0\" to \"9\", or \"select\""),
        }
    }
}

/// What visitors are asked after a go.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(try_from = "String")]
pub(crate) enum Ballot {
    Stars,
    Vote,
    Off,
}

impl TryFrom<String> for Ballot {
    type Error = &'static str;

    fn try_from(word: String) -> Result<Self, Self::Error> {
        match &*fold(&word) {
            "stars" => Ok(Self::Stars),
            "vote" => Ok(Self::Vote),
            "off" => Ok(Self::Off),
            _ => Err("write \"stars\", \"vote\" or \"off\""),
        }
    }
}

#[derive(Clone, Default, Deserialize)]
#[serde(try_from = "String")]
pub(crate) struct Banner(pub(crate) String);

impl TryFrom<String> for Banner {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        let line = text.split_whitespace().collect::<Vec<_>>().join(" ");
        let cells: usize = line.chars().map(kyotai_format::font::cells).sum();
        let too_long = "the banner holds 140 Latin or 70 Japanese characters; shorten it";
        if cells <= 140 { Ok(Self(line)) } else { Err(too_long) }
    }
}

#[derive(Clone, Deserialize)]
#[serde(try_from = "String")]
pub(crate) struct Qr(pub(crate) QrCode);

impl TryFrom<String> for Qr {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        let text = Some(text.trim()).filter(|text| (1..=120).contains(&text.len()));
        let code = text.and_then(|text| QrCode::encode_text(text, QrCodeEcc::Low).ok());
        code.map(Self)
            .ok_or("the QR code holds 1 to 120 bytes; use a shorter address, or delete this line")
    }
}

#[derive(Clone, Deserialize)]
#[serde(try_from = "Vec<String>")]
pub(crate) struct Combination(Vec<Button>);

impl Combination {
    pub(crate) fn is_in(&self, held: u16) -> bool {
        self.0.iter().all(|button| held & button.bit() != 0)
    }
}

impl std::fmt::Display for Combination {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        let names: Vec<_> = self.0.iter().map(|button| format!("{button:?}")).collect();
        f.write_str(&names.join(" + "))
    }
}

impl TryFrom<Vec<String>> for Combination {
    type Error = &'static str;

    fn try_from(names: Vec<String>) -> Result<Self, Self::Error> {
        let names: Vec<_> = names.iter().map(|name| fold(name)).collect();
        let is_named = |button: &Button| names.iter().any(|name| name == button.name());
        let buttons: Vec<_> = Button::ALL.into_iter().filter(is_named).collect();
        if buttons.len() < names.len().max(2) {
            return Err(
                "write two or more different ones of up, down, left, right, a, b, x, y, l, r, start and select",
            );
        }
        if buttons.contains(&Button::Start) && buttons.contains(&Button::Select) {
            return Err("Start with Select is Home; leave one of them out");
        }
        Ok(Self(buttons))
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Deserialize, serde::Serialize)]
#[serde(try_from = "Typed")]
pub(crate) struct Pin(pub(crate) String);

impl TryFrom<Typed> for Pin {
    type Error = &'static str;

    fn try_from(pin: Typed) -> Result<Self, Self::Error> {
        let pin = pin.folded();
        let is_pin =
            (4..=8).contains(&pin.len()) && pin.bytes().all(|digit| digit.is_ascii_digit());
        if is_pin { Ok(Self(pin)) } else { Err("write 4 to 8 digits, in quotes") }
    }
}
