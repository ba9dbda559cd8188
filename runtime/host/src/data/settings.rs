//! What the player chose in the system menu.

use kyotai_format::input::Language;
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Merge, Remaps, fold, if_changed};

/// The contents of [`Settings::FILE`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Settings {
    /// From 0 to [`Self::FULL_VOLUME`].
    #[serde(deserialize_with = "Settings::read_volume")]
    pub volume: u8,
    /// `None` follows the system.
    #[serde(deserialize_with = "Settings::read_language", serialize_with = "write_language")]
    #[serde(skip_serializing_if = "Option::is_none")]
    pub language: Option<Language>,
    /// Less shake and flashing.
    pub calm: bool,
    /// How the frame is shown.
    pub display: Display,
    /// On gamepads, A trades places with B, and X with Y.
    pub swap_buttons: bool,
    /// The players' own bindings.
    #[serde(skip_serializing_if = "Remaps::is_empty")]
    pub buttons: Remaps,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            volume: Self::FULL_VOLUME,
            language: None,
            calm: false,
            display: Display::Sharp,
            swap_buttons: false,
            buttons: Remaps::default(),
        }
    }
}

impl Settings {
    /// Its name in the data folder.
    pub const FILE: &str = "settings.toml";
    /// The volume that leaves the sound as it is.
    pub const FULL_VOLUME: u8 = 10;

    /// Reads a volume, for serde.
    pub fn read_volume<'de, D: Deserializer<'de>>(from: D) -> Result<u8, D::Error> {
        let volume = u8::deserialize(from).ok().filter(|&volume| volume <= Self::FULL_VOLUME);
        volume.ok_or_else(|| Error::custom("write a volume from 0 to 10"))
    }

    /// Reads a language's code, for serde.
    pub fn read_language<'de, D: Deserializer<'de>>(from: D) -> Result<Option<Language>, D::Error> {
        let code = fold(&String::deserialize(from)?);
        let language = Language::ALL.into_iter().find(|language| language.code() == code);
        language.map(Some).ok_or_else(|| Error::custom("write \"en\" or \"ja\""))
    }
}

impl Merge for Settings {
    fn merged(&self, base: &Self, theirs: Self) -> Self {
        Self {
            volume: if_changed(&self.volume, &base.volume, theirs.volume),
            language: if_changed(&self.language, &base.language, theirs.language),
            calm: if_changed(&self.calm, &base.calm, theirs.calm),
            display: if_changed(&self.display, &base.display, theirs.display),
            swap_buttons: if_changed(&self.swap_buttons, &base.swap_buttons, theirs.swap_buttons),
            buttons: self.buttons.merged(&base.buttons, theirs.buttons),
        }
    }
}

fn write_language<S: Serializer>(language: &Option<Language>, to: S) -> Result<S::Ok, S::Error> {
    language.map(Language::code).serialize(to)
}

/// How the frame is shown in the window.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase", try_from = "String")]
#[non_exhaustive]
pub enum Display {
    /// At the largest whole scale that fits.
    #[default]
    Sharp,
    /// As large as fits.
    Fill,
    /// As large as fits, with scan lines, a shadow mask and glow.
    Crt,
}

impl TryFrom<String> for Display {
    type Error = &'static str;

    fn try_from(word: String) -> Result<Self, Self::Error> {
        match fold(&word).as_str() {
            "sharp" => Ok(Self::Sharp),
            "fill" => Ok(Self::Fill),
            "crt" => Ok(Self::Crt),
            _ => Err("write \"sharp\", \"fill\" or \"crt\""),
        }
    }
}
