//! The kinds of value that a config has. Each refuses a wrong one by saying what to write.

use std::ops::RangeInclusive;
use std::time::Duration;

use kyotai::Button;
use kyotai_format::limits::FRAME_RATE;
use kyotai_host::{Renderer, fold, printable};
use qrcodegen::{QrCode, QrCodeEcc};
use serde::de::Error;
use serde::{Deserialize, Deserializer};
use unicode_normalization::UnicodeNormalization;

fn within<'de, D: Deserializer<'de>>(from: D, range: RangeInclusive<f64>) -> Result<f64, D::Error> {
    let seconds = f64::deserialize(from).ok().filter(|seconds| range.contains(seconds));
    let (least, most) = range.into_inner();
    seconds.ok_or_else(|| {
        Error::custom(format!("write seconds from {least} to {most}, without quotes"))
    })
}

pub(super) fn frames<'de, D: Deserializer<'de>, const LEAST: u32, const MOST: u32>(
    from: D,
) -> Result<u32, D::Error> {
    within(from, LEAST.into()..=MOST.into()).map(|seconds| (seconds * f64::from(FRAME_RATE)) as u32)
}

pub(super) fn watchdog<'de, D: Deserializer<'de>>(from: D) -> Result<Duration, D::Error> {
    within(from, 0.5..=600.0).map(Duration::from_secs_f64)
}

pub(super) fn whole_seconds<'de, D: Deserializer<'de>>(from: D) -> Result<u32, D::Error> {
    within(from, 0.0..=3600.0).map(|seconds| seconds as u32)
}

pub(super) fn quarter_turns<'de, D: Deserializer<'de>>(from: D) -> Result<u8, D::Error> {
    match i32::deserialize(from) {
        Ok(degrees @ (-90 | 0 | 90 | 180 | 270)) => Ok((degrees.rem_euclid(360) / 90) as u8),
        _ => Err(Error::custom("write 0, 90, 180 or 270 degrees clockwise, without quotes")),
    }
}

pub(super) fn renderer<'de, D: Deserializer<'de>>(from: D) -> Result<Renderer, D::Error> {
    match fold(&String::deserialize(from)?).as_str() {
        "auto" => Ok(Renderer::Auto),
        "gpu" => Ok(Renderer::Gpu),
        "cpu" => Ok(Renderer::Cpu),
        _ => Err(Error::custom("write \"auto\", \"gpu\" or \"cpu\"")),
    }
}

/// The longest go, in frames. 0 is no limit.
#[derive(Clone, Copy, Default, Deserialize)]
pub(crate) struct Limit(#[serde(deserialize_with = "frames::<_, 0, 7200>")] pub(super) u32);

impl std::fmt::Display for Limit {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        match self.0 / FRAME_RATE {
            0 => f.write_str("none"),
            seconds => write!(f, "{seconds} s"),
        }
    }
}

#[derive(Clone, Deserialize)]
#[serde(try_from = "Typed")]
pub(crate) struct CabinetName(pub(crate) String);

impl TryFrom<Typed> for CabinetName {
    type Error = &'static str;

    fn try_from(name: Typed) -> Result<Self, Self::Error> {
        let name = match name {
            Typed::Number(number) => number.to_string(),
            Typed::Text(text) => printable(text.trim()).nfc().collect(),
        };
        let fits = (1..=32).contains(&name.chars().count());
        if fits { Ok(Self(name)) } else { Err("write a name of 1 to 32 characters") }
    }
}

/// Something that people write with quotes or without.
#[derive(Deserialize)]
#[serde(untagged, expecting = "write it in quotes")]
pub(crate) enum Typed {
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
        // A Mac may part a kana from its voicing mark, which the font lacks.
        let line: String = line.nfc().collect();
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
pub(crate) struct Combination(pub(super) Vec<Button>);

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
