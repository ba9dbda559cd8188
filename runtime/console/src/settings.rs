//! What the player chose in the system menu.

use kyotai::Language;

use crate::{Blob, Merge, if_changed};

/// How the frame is shown in a window.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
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

impl Display {
    /// Every one.
    pub const ALL: [Self; 3] = [Self::Sharp, Self::Fill, Self::Crt];
}

/// The settings that are the same on every host.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Settings {
    /// From 0 to [`Self::FULL_VOLUME`].
    pub volume: u8,
    /// `None` follows the system.
    pub language: Option<Language>,
    /// Less shake and flashing.
    pub calm: bool,
    /// How the frame is shown.
    pub display: Display,
    /// On gamepads, A trades places with B, and X with Y.
    pub swap_buttons: bool,
}

impl Settings {
    /// The volume that leaves the sound as it is.
    pub const FULL_VOLUME: u8 = 10;
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            volume: Self::FULL_VOLUME,
            language: None,
            calm: false,
            display: Display::Sharp,
            swap_buttons: false,
        }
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
        }
    }
}

impl Blob for Settings {
    fn write(&self, out: &mut dyn FnMut(&[u8])) {
        let language = self.language.map_or(u8::MAX, |language| language as u8);
        out(&[
            self.volume,
            language,
            self.calm.into(),
            self.display as u8,
            self.swap_buttons.into(),
        ]);
    }

    fn read(bytes: &[u8]) -> Option<Self> {
        let &[volume, language, calm, display, swap_buttons] = bytes else { return None };
        Some(Self {
            volume: volume.min(Self::FULL_VOLUME),
            language: Language::ALL.get(usize::from(language)).copied(),
            calm: calm != 0,
            display: *Display::ALL.get(usize::from(display))?,
            swap_buttons: swap_buttons != 0,
        })
    }
}
