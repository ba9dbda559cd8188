//! The settings, as they are stored.

use kyotai_console::{Display, Merge, Settings, if_changed};
use kyotai_format::input::Language;
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Remaps, fold};

const DISPLAYS: [&str; Display::ALL.len()] = ["sharp", "fill", "crt"];

/// The contents of [`SettingsFile::FILE`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct SettingsFile {
    #[serde(deserialize_with = "SettingsFile::read_volume")]
    volume: u8,
    #[serde(deserialize_with = "SettingsFile::read_language", serialize_with = "write_language")]
    #[serde(skip_serializing_if = "Option::is_none")]
    language: Option<Language>,
    calm: bool,
    #[serde(deserialize_with = "SettingsFile::read_display", serialize_with = "write_display")]
    display: Display,
    swap_buttons: bool,
    /// The players' own bindings.
    #[serde(skip_serializing_if = "Remaps::is_empty")]
    pub buttons: Remaps,
}

impl Default for SettingsFile {
    fn default() -> Self {
        Self::new(Settings::default(), Remaps::default())
    }
}

impl SettingsFile {
    /// Its name in the data folder.
    pub const FILE: &str = "settings.toml";

    fn new(settings: Settings, buttons: Remaps) -> Self {
        let Settings { volume, language, calm, display, swap_buttons } = settings;
        Self { volume, language, calm, display, swap_buttons, buttons }
    }

    /// All but the bindings.
    pub fn get(&self) -> Settings {
        let Self { volume, language, calm, display, swap_buttons, .. } = *self;
        Settings { volume, language, calm, display, swap_buttons }
    }

    /// Replaces those.
    pub fn set(&mut self, settings: Settings) {
        *self = Self::new(settings, std::mem::take(&mut self.buttons));
    }

    /// Reads a volume, for serde.
    pub fn read_volume<'de, D: Deserializer<'de>>(from: D) -> Result<u8, D::Error> {
        let volume = u8::deserialize(from).ok().filter(|&volume| volume <= Settings::FULL_VOLUME);
        volume.ok_or_else(|| Error::custom("write a volume from 0 to 10"))
    }

    /// Reads a language's code, for serde.
    pub fn read_language<'de, D: Deserializer<'de>>(from: D) -> Result<Option<Language>, D::Error> {
        let code = fold(&String::deserialize(from)?);
        let language = Language::ALL.into_iter().find(|language| language.code() == code);
        language.map(Some).ok_or_else(|| Error::custom("write \"en\" or \"ja\""))
    }

    /// Reads a display's name, for serde.
    pub fn read_display<'de, D: Deserializer<'de>>(from: D) -> Result<Display, D::Error> {
        let name = fold(&String::deserialize(from)?);
        let display = Display::ALL.into_iter().find(|&display| DISPLAYS[display as usize] == name);
        display.ok_or_else(|| Error::custom("write \"sharp\", \"fill\" or \"crt\""))
    }
}

impl Merge for SettingsFile {
    fn merged(&self, base: &Self, theirs: Self) -> Self {
        let settings = self.get().merged(&base.get(), theirs.get());
        Self::new(settings, self.buttons.merged(&base.buttons, theirs.buttons))
    }
}

fn write_language<S: Serializer>(language: &Option<Language>, to: S) -> Result<S::Ok, S::Error> {
    language.map(Language::code).serialize(to)
}

fn write_display<S: Serializer>(display: &Display, to: S) -> Result<S::Ok, S::Error> {
    DISPLAYS[*display as usize].serialize(to)
}

/// The contents of [`Habits::FILE`]: how the console was left.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Habits {
    /// The player chose full screen in the settings.
    pub fullscreen: bool,
    /// The id of the last game played from the launcher.
    pub last_game: String,
    /// The id of the sound device that the player chose, if they did.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub sound_device: String,
}

impl Habits {
    /// Its name in the data folder.
    pub const FILE: &str = "habits.toml";
}

impl Merge for Habits {
    fn merged(&self, base: &Self, theirs: Self) -> Self {
        Self {
            fullscreen: if_changed(&self.fullscreen, &base.fullscreen, theirs.fullscreen),
            last_game: if_changed(&self.last_game, &base.last_game, theirs.last_game),
            sound_device: if_changed(&self.sound_device, &base.sound_device, theirs.sound_device),
        }
    }
}
